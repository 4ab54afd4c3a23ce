<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi_VN" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>Ổ đĩa</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Không rõ</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>&amp;Chọn tất cả</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>&amp;Tăng</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>&amp;Giảm</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Usage: %1</source>
        <translation>Cách dùng: %1</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[tùy chọn]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Tùy chọn:</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>Đối số:</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>Không rõ tùy chọn “%1”.</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>Không rõ các tùy chọn: %1.</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>Thiếu giá trị sau “%1”.</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>Thừa giá trị sau “%1”.</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>Tìm trong:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>&amp;Tên tệp:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Kiểu tệp:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>Thư mục:</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>Các thư mục</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Mở</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>&amp;Chọn</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Tiến</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>Thư mục cha</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>Tạo thư mục mới</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>Dạng danh sách</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>Dạng chi tiết</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Thư mục mới</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>Thư mục &amp;mới</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Đổi &amp;tên</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Xóa</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Gỡ bỏ</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>Hiện </translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>&amp;Hiện tệp ẩn</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>Vị trí gần đây</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 đã tồn tại.
Bạn có muốn thay thế không?</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
Không tìm thấy tệp.
Hãy kiểm tra lại tên tệp.</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
Không tìm thấy thư mục.
Hãy kiểm tra lại tên thư mục.</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>Bạn có chắc muốn xóa “%1” không?</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>“%1” đang được chống ghi.
Bạn vẫn muốn xóa chứ?</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>Không thể xóa thư mục.</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Kích thước</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Kiểu</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>Ngày sửa</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Máy tính</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>Đồng ý</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Hủy</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>Đó&amp;ng</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>Đóng mà không lưu</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Sao &amp;chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>Đồng ý</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Không lưu</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>Khôi phục mặc định</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>&amp;Có</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>&amp;Không</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cắ&amp;t</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>Sao &amp;chép</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Dán</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Chọn tất cả</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 không nhận “%2”. Hãy chọn trong: %3.</translation>
    </message>
    <message>
        <source>Wrong number of arguments. Write %1.</source>
        <translation>Sai số lượng đối số. Hãy viết %1.</translation>
    </message>
    <message>
        <source>The clocks to show, with commas: %1.</source>
        <translation>Các đồng hồ cần hiện, cách nhau bằng dấu phẩy: %1.</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>Các lệnh, không cần màn hình:</translation>
    </message>
    <message>
        <source>Add --help to a command for its options.</source>
        <translation>Thêm --help vào một lệnh để xem các tùy chọn của lệnh đó.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Hiện trợ giúp này.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Hiện phiên bản.</translation>
    </message>
    <message>
        <source>The language of messages and labels.</source>
        <translation>Ngôn ngữ của thông báo và nhãn.</translation>
    </message>
    <message>
        <source>See time and causality in distributed systems.</source>
        <translation>Quan sát thời gian và quan hệ nhân quả trong hệ phân tán.</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1” không phải là lệnh, cũng không phải là tệp.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Không có màn hình để mở cửa sổ.</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>Xem %1 --help.</translation>
    </message>
    <message>
        <source>Shade an event’s past and future. Give it twice to compare two events.</source>
        <translation>Tô quá khứ và tương lai của một sự kiện. Dùng hai lần để so sánh hai sự kiện.</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>Bảng màu.</translation>
    </message>
    <message>
        <source>Leave the background out.</source>
        <translation>Bỏ nền.</translation>
    </message>
    <message>
        <source>--scale takes a number from 0.1 to 16.</source>
        <translation>--scale nhận một số từ 0.1 đến 16.</translation>
    </message>
    <message>
        <source>--highlight takes one or two events.</source>
        <translation>--highlight nhận một hoặc hai sự kiện.</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>Hãy dùng -o để chỉ tên tệp cần ghi.</translation>
    </message>
    <message>
        <source>Say whether one event is before, after or concurrent with another, and why.</source>
        <translation>Cho biết một sự kiện xảy ra trước, xảy ra sau hay đồng thời với sự kiện khác, và vì sao.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Sự kiện</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Tiến trình</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>Nhận</translation>
    </message>
    <message>
        <source>List every event with its stamps.</source>
        <translation>Liệt kê mọi sự kiện cùng nhãn thời gian.</translation>
    </message>
    <message>
        <source>The form of the output.</source>
        <translation>Dạng của kết quả.</translation>
    </message>
    <message>
        <source>past of %1</source>
        <translation>quá khứ của %1</translation>
    </message>
    <message>
        <source>future of %1</source>
        <translation>tương lai của %1</translation>
    </message>
    <message>
        <source> (lost)</source>
        <comment>after the name of a message</comment>
        <translation> (bị mất)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Chưa đặt tên</translation>
    </message>
    <message>
        <source>… %1 more links …</source>
        <translation>… còn %1 mắt xích nữa …</translation>
    </message>
    <message>
        <source>%1 → %2: message %3</source>
        <translation>%1 → %2: thông điệp %3</translation>
    </message>
    <message>
        <source>%1 → %2: in order on %3</source>
        <translation>%1 → %2: theo thứ tự trên %3</translation>
    </message>
    <message>
        <source>%1. Under these rules not every event ticks, so a cause need not have a smaller stamp.</source>
        <translation>%1. Theo các quy tắc này không phải sự kiện nào cũng tăng đồng hồ, nên nguyên nhân chưa chắc có nhãn thời gian nhỏ hơn.</translation>
    </message>
    <message>
        <source>%1, as it must be. That rules out %3 → %2, but alone it cannot tell “before” from “concurrent”.</source>
        <translation>%1, đúng như phải có. Điều đó loại trừ %3 → %2, nhưng riêng nó không phân biệt được “xảy ra trước” với “đồng thời”.</translation>
    </message>
    <message>
        <source>%1. A cause always has a smaller stamp, so equal stamps do prove concurrency.</source>
        <translation>%1. Nguyên nhân luôn có nhãn thời gian nhỏ hơn, nên hai nhãn thời gian bằng nhau chứng minh được tính đồng thời.</translation>
    </message>
    <message>
        <source>%1 looks like “%2 first”, but a smaller Lamport stamp proves no cause. It only rules out %3 → %2.</source>
        <translation>%1 trông như “%2 trước”, nhưng nhãn thời gian Lamport nhỏ hơn không chứng minh quan hệ nhân quả. Nó chỉ loại trừ %3 → %2.</translation>
    </message>
    <message>
        <source>This is one event, picked twice.</source>
        <translation>Đây là một sự kiện được chọn hai lần.</translation>
    </message>
    <message>
        <source>No chain of messages leads from either event to the other.</source>
        <translation>Không có quan hệ nhân quả: không chuỗi thông điệp nào dẫn từ sự kiện này đến sự kiện kia.</translation>
    </message>
    <message>
        <source>%1 happens before %2, by this chain:</source>
        <translation>%1 xảy ra trước %2, theo chuỗi sau:</translation>
    </message>
    <message>
        <source>Under this trace’s rules the vectors mislead here; the arrows decide.</source>
        <translation>Theo quy tắc của vết thực thi này, các vector ở đây gây hiểu lầm; mũi tên mới là căn cứ.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Xảy ra trước</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Xảy ra sau</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>Đồng thời</translation>
    </message>
    <message>
        <source>Same event</source>
        <translation>Cùng một sự kiện</translation>
    </message>
    <message>
        <source>%1 is ahead on %2 and behind nowhere.</source>
        <translation>%1 lớn hơn ở %2 và không nhỏ hơn ở đâu cả.</translation>
    </message>
    <message>
        <source>The vectors are equal in every entry.</source>
        <translation>Hai vector bằng nhau ở mọi phần tử.</translation>
    </message>
    <message>
        <source>%1 is ahead on %2, %3 on %4.</source>
        <translation>%1 lớn hơn ở %2, còn %3 lớn hơn ở %4.</translation>
    </message>
    <message>
        <source>%1 is a local event.</source>
        <translation>%1 là sự kiện nội bộ.</translation>
    </message>
    <message>
        <source>%1 receives %2.</source>
        <translation>%1 nhận %2.</translation>
    </message>
    <message>
        <source>%1 sends %2.</source>
        <translation>%1 gửi %2.</translation>
    </message>
    <message>
        <source>%1 receives %2 and sends %3.</source>
        <translation>%1 nhận %2 và gửi %3.</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Tệp %1 (*.%2)</translation>
    </message>
    <message>
        <source>move event</source>
        <translation>di chuyển sự kiện</translation>
    </message>
    <message>
        <source>move process</source>
        <translation>di chuyển tiến trình</translation>
    </message>
    <message>
        <source>click to add · drag to send</source>
        <translation>bấm để thêm · kéo để gửi</translation>
    </message>
    <message>
        <source>Add &amp;process</source>
        <translation>Thêm &amp;tiến trình</translation>
    </message>
    <message>
        <source>Add &amp;event</source>
        <translation>Thêm &amp;sự kiện</translation>
    </message>
    <message>
        <source>Send &amp;message</source>
        <translation>&amp;Gửi thông điệp</translation>
    </message>
    <message>
        <source>&amp;Rename or label</source>
        <translation>Đổi tên hoặc gắn &amp;nhãn</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>&amp;Xóa</translation>
    </message>
    <message>
        <source>+ Process</source>
        <translation>+ Tiến trình</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Hoàn tác</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Làm lại</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Hoàn tác %1</translation>
    </message>
    <message>
        <source>Re&amp;do %1</source>
        <translation>&amp;Làm lại %1</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Dời sớm hơn</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Dời muộn hơn</translation>
    </message>
    <message>
        <source>Select message %1</source>
        <translation>Chọn thông điệp %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Chuyển lên</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Chuyển sang trái</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Chuyển xuống</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Chuyển sang phải</translation>
    </message>
    <message>
        <source>Deliver it</source>
        <translation>Cho thông điệp đến nơi</translation>
    </message>
    <message>
        <source>Add a receiver</source>
        <translation>Thêm bên nhận</translation>
    </message>
    <message>
        <source>Lose it before %1</source>
        <translation>Làm mất trước khi tới %1</translation>
    </message>
    <message>
        <source>add process</source>
        <translation>thêm tiến trình</translation>
    </message>
    <message>
        <source>add event</source>
        <translation>thêm sự kiện</translation>
    </message>
    <message>
        <source>delete event</source>
        <translation>xóa sự kiện</translation>
    </message>
    <message>
        <source>delete message</source>
        <translation>xóa thông điệp</translation>
    </message>
    <message>
        <source>delete process</source>
        <translation>xóa tiến trình</translation>
    </message>
    <message>
        <source>lose message</source>
        <translation>làm mất thông điệp</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>edit name or label</source>
        <translation>sửa tên hoặc nhãn</translation>
    </message>
    <message>
        <source>rename process</source>
        <translation>đổi tên tiến trình</translation>
    </message>
    <message>
        <source>send message</source>
        <translation>gửi thông điệp</translation>
    </message>
    <message>
        <source>arrows aim · Enter sends · X loses it · Esc cancels</source>
        <translation>phím mũi tên để nhắm · Enter để gửi · X để làm mất · Esc để hủy</translation>
    </message>
    <message>
        <source>release here to lose the message</source>
        <translation>thả ở đây để thông điệp bị mất</translation>
    </message>
    <message>
        <source>Copied as an image. Paste it into your slide.</source>
        <translation>Đã sao chép thành ảnh. Hãy dán vào trang chiếu của bạn.</translation>
    </message>
    <message>
        <source>The figure could not be copied.</source>
        <translation>Không thể sao chép hình.</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>Giao diện tối</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Nền trong suốt</translation>
    </message>
    <message>
        <source>With the current highlight</source>
        <translation>Kèm phần đang tô sáng</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>Xuất...</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Tỉ lệ</translation>
    </message>
    <message>
        <source>Too many events for a preview.</source>
        <translation>Quá nhiều sự kiện nên không xem trước được.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 điểm ảnh</translation>
    </message>
    <message>
        <source>Sharp at any size, with real text.</source>
        <translation>Sắc nét ở mọi cỡ, chữ vẫn là văn bản.</translation>
    </message>
    <message>
        <source>The figure could not be exported.</source>
        <translation>Không thể xuất hình.</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>&amp;Xuất...</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>Sao &amp;chép thành ảnh</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Tạo mới</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>&amp;Mở...</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Mở</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Mọi tệp (*)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Lưu</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Mở &amp;gần đây</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>Lưu thà&amp;nh...</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>Không thể mở tệp.</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Lưu thành</translation>
    </message>
    <message>
        <source>The trace could not be saved.</source>
        <translation>Không thể lưu vết thực thi.</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Lưu các thay đổi của “%1”?</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>Quan hệ</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>T&amp;hoát</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Tệp</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Sửa</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Xem</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Để</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>Chuột</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Bàn phím</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>Thêm sự kiện</translation>
    </message>
    <message>
        <source>Click a line</source>
        <translation>Bấm vào một đường</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>Gửi thông điệp</translation>
    </message>
    <message>
        <source>Drag from a line or an event to another</source>
        <translation>Kéo từ một đường hoặc sự kiện sang nơi khác</translation>
    </message>
    <message>
        <source>M, arrows, Enter</source>
        <translation>M, phím mũi tên, Enter</translation>
    </message>
    <message>
        <source>Lose a message</source>
        <translation>Làm mất thông điệp</translation>
    </message>
    <message>
        <source>Release it in open space</source>
        <translation>Thả vào chỗ trống</translation>
    </message>
    <message>
        <source>M, then X</source>
        <translation>M, rồi X</translation>
    </message>
    <message>
        <source>Multicast</source>
        <translation>Phát đa hướng</translation>
    </message>
    <message>
        <source>Drag again from the sender; with Shift for a separate message</source>
        <translation>Kéo tiếp từ sự kiện gửi; giữ Shift để tạo thông điệp riêng</translation>
    </message>
    <message>
        <source>M on the sender</source>
        <translation>M tại sự kiện gửi</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>Click an event, then another</source>
        <translation>Bấm một sự kiện, rồi một sự kiện khác</translation>
    </message>
    <message>
        <source>Arrows walk, Space picks, Esc clears</source>
        <translation>Mũi tên để đi, Space để chọn, Esc để bỏ</translation>
    </message>
    <message>
        <source>Move an event</source>
        <translation>Di chuyển sự kiện</translation>
    </message>
    <message>
        <source>Drag it along its line</source>
        <translation>Kéo dọc theo đường của nó</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+phím mũi tên</translation>
    </message>
    <message>
        <source>Reorder processes</source>
        <translation>Đổi thứ tự tiến trình</translation>
    </message>
    <message>
        <source>Drag the name</source>
        <translation>Kéo tên tiến trình</translation>
    </message>
    <message>
        <source>Rename or label</source>
        <translation>Đổi tên hoặc gắn nhãn</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Bấm đúp</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>Bấm chuột phải</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Thu phóng</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+con lăn, hoặc chụm ngón tay</translation>
    </message>
    <message>
        <source>+ and -; 0 fits</source>
        <translation>+ và -; 0 để vừa khung</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Cuộn</translation>
    </message>
    <message>
        <source>Wheel, or drag the background</source>
        <translation>Con lăn, hoặc kéo nền</translation>
    </message>
    <message>
        <source>The view follows the arrows</source>
        <translation>Khung nhìn đi theo phím mũi tên</translation>
    </message>
    <message>
        <source>Gestures and keys</source>
        <translation>Thao tác và phím tắt</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Trợ &amp;giúp</translation>
    </message>
    <message>
        <source>&amp;Gestures and keys</source>
        <translation>&amp;Thao tác và phím tắt</translation>
    </message>
    <message>
        <source>&amp;About Lightcone</source>
        <translation>&amp;Giới thiệu Lightcone</translation>
    </message>
    <message>
        <source>The Vietnamese and Chinese texts are model-labelled, and no native speaker has checked them.</source>
        <translation>Phần tiếng Việt và tiếng Trung do mô hình dịch, chưa được người bản ngữ kiểm tra.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Ngôn ngữ</translation>
    </message>
    <message>
        <source>Show or hide this clock’s stamps</source>
        <translation>Hiện hoặc ẩn nhãn thời gian của đồng hồ này</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Phóng to</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Thu &amp;nhỏ</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Vừa khung</translation>
    </message>
    <message>
        <source>&amp;Tidy the spacing</source>
        <translation>&amp;Chỉnh lại khoảng cách</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Giao diện tối</translation>
    </message>
    <message>
        <source>Add a process to begin.</source>
        <translation>Hãy thêm một tiến trình để bắt đầu.</translation>
    </message>
    <message>
        <source>Double-click the name to change it · drag it to reorder · E adds an event</source>
        <translation>Bấm đúp vào tên để đổi · kéo tên để đổi thứ tự · E để thêm sự kiện</translation>
    </message>
    <message>
        <source>Double-click the message to label it · right-click to lose it · Delete removes it</source>
        <translation>Bấm đúp vào thông điệp để gắn nhãn · bấm chuột phải để làm mất · Delete để xóa</translation>
    </message>
    <message>
        <source>Double-click to label · drag along the line to move · drag to another line to send</source>
        <translation>Bấm đúp để gắn nhãn · kéo dọc đường để di chuyển · kéo sang đường khác để gửi</translation>
    </message>
    <message>
        <source>Click a line to add an event · drag between lines to send a message · click two events to compare</source>
        <translation>Bấm vào đường để thêm sự kiện · kéo giữa hai đường để gửi thông điệp · bấm hai sự kiện để so sánh</translation>
    </message>
    <message>
        <source>What the vectors say</source>
        <translation>Vector cho biết gì</translation>
    </message>
    <message>
        <source>What Lamport says</source>
        <translation>Lamport cho biết gì</translation>
    </message>
    <message>
        <source>Before, after or concurrent?</source>
        <translation>Trước, sau hay đồng thời?</translation>
    </message>
    <message>
        <source>Click an event to see its past and its future. Click a second one to learn how the two are related, and why.</source>
        <translation>Bấm một sự kiện để xem quá khứ và tương lai của nó. Bấm sự kiện thứ hai để biết chúng có quan hệ gì, và vì sao.</translation>
    </message>
    <message>
        <source>Click a second event to compare the two.</source>
        <translation>Bấm sự kiện thứ hai để so sánh.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Events before %1: %2</source>
        <translation>Sự kiện xảy ra trước %1: %2</translation>
    </message>
    <message>
        <source>Events after %1: %2</source>
        <translation>Sự kiện xảy ra sau %1: %2</translation>
    </message>
    <message>
        <source>Events concurrent with %1: %2</source>
        <translation>Sự kiện đồng thời với %1: %2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mục khác</translation>
    </message>
    <message>
        <source>Space-time diagram</source>
        <translation>Biểu đồ không-thời gian</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Không có tệp này.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Đây là thư mục, không phải tệp.</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>Không đọc được tệp. Hãy kiểm tra quyền truy cập.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>Tệp lớn hơn giới hạn %1 MiB.</translation>
    </message>
    <message>
        <source>Nothing was written: the folder does not exist.</source>
        <translation>Chưa ghi gì cả: thư mục không tồn tại.</translation>
    </message>
    <message>
        <source>Nothing was written: the file or its folder cannot be written to.</source>
        <translation>Chưa ghi gì cả: không thể ghi vào tệp hoặc thư mục chứa nó.</translation>
    </message>
    <message>
        <source>Writing failed, perhaps on a full disk. Any old file is unchanged.</source>
        <translation>Ghi thất bại, có thể do đĩa đầy. Tệp cũ, nếu có, vẫn nguyên vẹn.</translation>
    </message>
    <message>
        <source>The file is empty: it holds no statement.</source>
        <translation>Tệp rỗng: không có câu lệnh nào.</translation>
    </message>
    <message>
        <source>These bytes are not text. Save the file as UTF-8.</source>
        <translation>Các byte này không phải văn bản. Hãy lưu tệp dưới dạng UTF-8.</translation>
    </message>
    <message>
        <source>The file has format version %1, which needs a newer Lightcone.</source>
        <translation>Tệp có phiên bản định dạng %1, cần bản Lightcone mới hơn.</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>Dấu nháy này chưa được đóng trên cùng dòng.</translation>
    </message>
    <message>
        <source>This string holds the unknown escape %1. Write a backslash as \\.</source>
        <translation>Chuỗi này chứa ký tự thoát lạ %1. Hãy viết dấu gạch chéo ngược là \\.</translation>
    </message>
    <message>
        <source>“%1” starts no statement. An event is written “PROCESS: name”, a process name with spaces or signs needs quotes, and a comment starts with #.</source>
        <translation>“%1” không mở đầu câu lệnh nào. Sự kiện được viết là “TIẾN_TRÌNH: tên”, tên tiến trình có dấu cách hoặc ký hiệu cần đặt trong nháy kép, còn chú thích bắt đầu bằng #.</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. A label needs quotes, and a name with spaces or signs needs quotes for a process or backquotes for an event or a message.</source>
        <translation>“%1” không thể đứng ở đây. Nhãn cần nháy kép; tên có dấu cách hoặc ký hiệu cần nháy kép nếu là tiến trình, hoặc nháy ngược nếu là sự kiện hay thông điệp.</translation>
    </message>
    <message>
        <source>A name is expected here.</source>
        <translation>Ở đây cần một tên.</translation>
    </message>
    <message>
        <source>Text in quotes is expected here.</source>
        <translation>Ở đây cần văn bản trong dấu nháy kép.</translation>
    </message>
    <message>
        <source>A whole number is expected here.</source>
        <translation>Ở đây cần một số nguyên.</translation>
    </message>
    <message>
        <source>“%1” is expected here.</source>
        <translation>Ở đây cần “%1”.</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>Ở đây cần một trong các từ: %1.</translation>
    </message>
    <message>
        <source>A name is expected here. To use “%1” as one, put it in backquotes.</source>
        <translation>Ở đây cần một tên. Muốn dùng “%1” làm tên, hãy đặt nó trong nháy ngược.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” xuất hiện hai lần.</translation>
    </message>
    <message>
        <source>This is a second text in the same language.</source>
        <translation>Đây là văn bản thứ hai trong cùng một ngôn ngữ.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 nằm ngoài phạm vi: giá trị phải từ %2 đến %3.</translation>
    </message>
    <message>
        <source>Unknown process “%1”: no “process” line declares it.</source>
        <translation>Không rõ tiến trình “%1”: không dòng “process” nào khai báo nó.</translation>
    </message>
    <message>
        <source>There is no event “%1”.</source>
        <translation>Không có sự kiện “%1”.</translation>
    </message>
    <message>
        <source>No event sends the message “%1”.</source>
        <translation>Không sự kiện nào gửi thông điệp “%1”.</translation>
    </message>
    <message>
        <source>The message “%1” is sent twice, first on line %2.</source>
        <translation>Thông điệp “%1” được gửi hai lần, lần đầu ở dòng %2.</translation>
    </message>
    <message>
        <source>The name “%1” is used twice, first on line %2.</source>
        <translation>Tên “%1” được dùng hai lần, lần đầu ở dòng %2.</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>Tên “%1” đã được dùng.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Tên không được để trống.</translation>
    </message>
    <message>
        <source>A causal loop: %1. No event can happen before itself.</source>
        <translation>Vòng lặp nhân quả: %1. Không sự kiện nào có thể xảy ra trước chính nó.</translation>
    </message>
    <message>
        <source>%1 at %2 ms cannot be earlier than its cause %3 at %4 ms.</source>
        <translation>%1 lúc %2 ms không thể sớm hơn nguyên nhân của nó là %3 lúc %4 ms.</translation>
    </message>
    <message>
        <source>The vector of “%1” has length %2, but the number of processes is %3.</source>
        <translation>Vector của “%1” dài %2, nhưng số tiến trình là %3.</translation>
    </message>
    <message>
        <source>The trace is too large. The limits are %1 processes, %2 events, and %3 for events times processes.</source>
        <translation>Vết thực thi quá lớn. Giới hạn là %1 tiến trình, %2 sự kiện, và %3 cho tích của số sự kiện với số tiến trình.</translation>
    </message>
    <message>
        <source>Unknown operation “%1”. These exist: %2.</source>
        <translation>Không rõ thao tác “%1”. Các thao tác hiện có: %2.</translation>
    </message>
    <message>
        <source>“%1” needs a “data” line with one of these types: %2.</source>
        <translation>“%1” cần một dòng “data” với một trong các kiểu: %2.</translation>
    </message>
    <message>
        <source>“%1” is not an operation of the data type “%2”.</source>
        <translation>“%1” không phải thao tác của kiểu dữ liệu “%2”.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” phải là số nguyên từ %2 đến %3.</translation>
    </message>
    <message>
        <source>The file name must end in one of these: %1.</source>
        <translation>Tên tệp phải có một trong các đuôi: %1.</translation>
    </message>
    <message>
        <source>The figure would measure %1 × %2, too large for this format. Choose SVG or a smaller scale.</source>
        <translation>Hình sẽ có kích thước %1 × %2, quá lớn đối với định dạng này. Hãy chọn SVG hoặc tỉ lệ nhỏ hơn.</translation>
    </message>
    <message>
        <source>That would close a causal loop: no event can happen before itself.</source>
        <translation>Làm vậy sẽ tạo vòng lặp nhân quả: không sự kiện nào có thể xảy ra trước chính nó.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 và %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Lamport</source>
        <translation>Lamport</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Say whether a cut is consistent, and which messages cross it.</source>
        <translation>Cho biết một lát cắt có nhất quán không, và những thông điệp nào đi qua nó.</translation>
    </message>
    <message>
        <source>For each process, how many of its events lie inside.</source>
        <translation>Với mỗi tiến trình, số sự kiện của nó nằm trong lát cắt.</translation>
    </message>
    <message>
        <source>--steps takes its highlights from the narration, so it cannot go with --highlight.</source>
        <translation>--steps lấy phần tô sáng từ lời dẫn, nên không dùng chung với --highlight được.</translation>
    </message>
    <message>
        <source>From %1 to %2; the default is %3.</source>
        <translation>Từ %1 đến %2; mặc định là %3.</translation>
    </message>
    <message>
        <source>A trace whose rules and notation the sheets follow.</source>
        <translation>Vết thực thi có quy tắc và ký hiệu mà các phiếu sẽ theo.</translation>
    </message>
    <message>
        <source>The PDF of the answer key. The default is OUT with -key before its ending.</source>
        <translation>Tệp PDF của đáp án. Mặc định là OUT có thêm -key trước phần đuôi.</translation>
    </message>
    <message>
        <source>The first sheet’s seed.</source>
        <translation>Hạt giống của phiếu đầu tiên.</translation>
    </message>
    <message>
        <source>Processes in each trace.</source>
        <translation>Số tiến trình trong mỗi vết thực thi.</translation>
    </message>
    <message>
        <source>Events in each trace.</source>
        <translation>Số sự kiện trong mỗi vết thực thi.</translation>
    </message>
    <message>
        <source>The key needs a file of its own.</source>
        <translation>Đáp án cần một tệp riêng.</translation>
    </message>
    <message>
        <source>orphan</source>
        <translation>mồ côi</translation>
    </message>
    <message>
        <source>in transit</source>
        <translation>đang truyền</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Đáp án</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Phiếu bài tập</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>Họ và tên</translation>
    </message>
    <message>
        <source>Give each event’s Lamport stamp (L) and vector stamp (V).</source>
        <translation>Ghi nhãn thời gian Lamport (L) và nhãn thời gian vector (V) của từng sự kiện.</translation>
    </message>
    <message>
        <source>Write → (before), ← (after) or ∥ (concurrent) in each pair.</source>
        <translation>Điền → (xảy ra trước), ← (xảy ra sau) hoặc ∥ (đồng thời) vào mỗi cặp.</translation>
    </message>
    <message>
        <source>Name any orphans and messages in transit.</source>
        <translation>Nêu các thông điệp mồ côi và đang truyền, nếu có.</translation>
    </message>
    <message>
        <source>local events</source>
        <translation>sự kiện nội bộ</translation>
    </message>
    <message>
        <source>sends</source>
        <translation>sự kiện gửi</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>sự kiện nhận</translation>
    </message>
    <message>
        <source>Only %1 tick.</source>
        <translation>Chỉ %1 mới tăng đồng hồ.</translation>
    </message>
    <message>
        <source>A receive ticks first, then merges.</source>
        <translation>Khi nhận thì tăng đồng hồ trước, hợp nhất sau.</translation>
    </message>
    <message>
        <source>Lamport step: %1.</source>
        <translation>Bước tăng Lamport: %1.</translation>
    </message>
    <message>
        <source>Lamport start: %1.</source>
        <translation>Giá trị đầu Lamport: %1.</translation>
    </message>
    <message>
        <source>Start vector: %1.</source>
        <translation>Vector ban đầu: %1.</translation>
    </message>
    <message>
        <source>%1, yet %2.</source>
        <translation>%1, thế mà %2.</translation>
    </message>
    <message>
        <source>%1 is an orphan: %2 receives it inside the cut, but %3 sends it outside.</source>
        <translation>%1 là thông điệp mồ côi: %2 nhận nó bên trong lát cắt, nhưng %3 gửi nó ở bên ngoài.</translation>
    </message>
    <message>
        <source>Orphans: %1.</source>
        <translation>Thông điệp mồ côi: %1.</translation>
    </message>
    <message>
        <source>Consistent cut</source>
        <translation>Lát cắt nhất quán</translation>
    </message>
    <message>
        <source>Inconsistent cut</source>
        <translation>Lát cắt không nhất quán</translation>
    </message>
    <message>
        <source>Every message received inside the cut was also sent inside it.</source>
        <translation>Mọi thông điệp được nhận bên trong lát cắt cũng đều được gửi bên trong nó.</translation>
    </message>
    <message>
        <source>No message is in transit.</source>
        <translation>Không có thông điệp nào đang truyền.</translation>
    </message>
    <message>
        <source>In transit: %1.</source>
        <translation>Đang truyền: %1.</translation>
    </message>
    <message>
        <source>Together, its last events know of %1 events: exactly those inside.</source>
        <translation>Gộp lại, các sự kiện cuối của nó biết đến %1 sự kiện: đúng bằng số nằm bên trong.</translation>
    </message>
    <message>
        <source>Together, its last events know of %1 events: more than are inside.</source>
        <translation>Gộp lại, các sự kiện cuối của nó biết đến %1 sự kiện: nhiều hơn số nằm bên trong.</translation>
    </message>
    <message>
        <source>You forgot the tick: this event advances its own clock too.</source>
        <translation>Bạn quên tăng đồng hồ: sự kiện này cũng làm tăng đồng hồ của chính nó.</translation>
    </message>
    <message>
        <source>You ticked, but under these rules this kind of event does not.</source>
        <translation>Bạn đã tăng đồng hồ, nhưng theo các quy tắc này loại sự kiện đó không tăng.</translation>
    </message>
    <message>
        <source>You copied the message’s stamp. Take the max, so that the process keeps what it knew.</source>
        <translation>Bạn đã chép nhãn thời gian của thông điệp. Hãy lấy max, để tiến trình giữ lại điều nó đã biết.</translation>
    </message>
    <message>
        <source>You left out the message: a receive merges the stamp that it carries.</source>
        <translation>Bạn đã bỏ qua thông điệp: sự kiện nhận phải hợp nhất nhãn thời gian mà thông điệp mang theo.</translation>
    </message>
    <message>
        <source>You trusted Lamport order, but a smaller stamp proves no cause.</source>
        <translation>Bạn đã tin vào thứ tự Lamport, nhưng nhãn thời gian nhỏ hơn không chứng minh quan hệ nhân quả.</translation>
    </message>
    <message>
        <source>They are ordered, but the other way round.</source>
        <translation>Chúng có thứ tự, nhưng theo chiều ngược lại.</translation>
    </message>
    <message>
        <source>You missed a chain. It may pass through other processes.</source>
        <translation>Bạn đã bỏ sót một chuỗi. Chuỗi có thể đi qua các tiến trình khác.</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ Đúng.</translation>
    </message>
    <message>
        <source>✗ Not quite.</source>
        <translation>✗ Chưa đúng.</translation>
    </message>
    <message>
        <source>Fill in Lamport stamps</source>
        <translation>Điền nhãn thời gian Lamport</translation>
    </message>
    <message>
        <source>Fill in vector stamps</source>
        <translation>Điền nhãn thời gian vector</translation>
    </message>
    <message>
        <source>Relate two events</source>
        <translation>Xét quan hệ hai sự kiện</translation>
    </message>
    <message>
        <source>Find concurrent events</source>
        <translation>Tìm sự kiện đồng thời</translation>
    </message>
    <message>
        <source>Judge a cut</source>
        <translation>Xét một lát cắt</translation>
    </message>
    <message>
        <source>What is the Lamport stamp of %1?</source>
        <translation>Nhãn thời gian Lamport của %1 là bao nhiêu?</translation>
    </message>
    <message>
        <source>What is the vector stamp of %1?</source>
        <translation>Nhãn thời gian vector của %1 là gì?</translation>
    </message>
    <message>
        <source>Is %1 before, after or concurrent with %2?</source>
        <translation>%1 xảy ra trước, xảy ra sau hay đồng thời với %2?</translation>
    </message>
    <message>
        <source>Which events are concurrent with %1?</source>
        <translation>Những sự kiện nào đồng thời với %1?</translation>
    </message>
    <message>
        <source>Is the dashed cut consistent?</source>
        <translation>Lát cắt vẽ bằng nét đứt có nhất quán không?</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>Còn thiếu: %1.</translation>
    </message>
    <message>
        <source>Not concurrent: %1.</source>
        <translation>Không đồng thời: %1.</translation>
    </message>
    <message>
        <source>A message in transit does not break a cut; only an orphan does.</source>
        <translation>Thông điệp đang truyền không làm hỏng lát cắt; chỉ thông điệp mồ côi mới làm hỏng.</translation>
    </message>
    <message>
        <source>%1, with no tick</source>
        <translation>%1, không tăng</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Chưa có gì xảy ra.</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Câu hỏi</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Trả lời</translation>
    </message>
    <message>
        <source>What do you predict? The next click shows it.</source>
        <translation>Bạn dự đoán thế nào? Bấm lần nữa để xem.</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, rồi %2</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>Thay thế %1?</translation>
    </message>
    <message>
        <source>Every step, with its narration</source>
        <translation>Mọi bước, kèm lời dẫn</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace its changes?</source>
        <translation>Một chương trình khác đã sửa “%1”. Ghi đè các thay đổi đó?</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Thứ tự</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Lát cắt</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation>Hướng dẫn từng bước</translation>
    </message>
    <message>
        <source>Back, Play, Next, or the slider</source>
        <translation>Lùi, Phát, Tiếp, hoặc thanh trượt</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Trình chiếu</translation>
    </message>
    <message>
        <source>A clicker</source>
        <translation>Bút trình chiếu</translation>
    </message>
    <message>
        <source>F5; F7 predicts, Esc leaves</source>
        <translation>F5; F7 để dự đoán, Esc để thoát</translation>
    </message>
    <message>
        <source>Equal vectors</source>
        <translation>Hai vector bằng nhau</translation>
    </message>
    <message>
        <source>Or compare two vectors</source>
        <translation>Hoặc so sánh hai vector</translation>
    </message>
    <message>
        <source>Place a cut</source>
        <translation>Đặt một lát cắt</translation>
    </message>
    <message>
        <source>Move the cut</source>
        <translation>Di chuyển lát cắt</translation>
    </message>
    <message>
        <source>Drag its handles, or draw a new line across the lanes from open space. Or type how many events of each process lie inside:</source>
        <translation>Kéo các tay nắm, hoặc từ chỗ trống vẽ một đường mới cắt qua các tiến trình. Hoặc gõ số sự kiện nằm bên trong của mỗi tiến trình:</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Cặp</translation>
    </message>
    <message>
        <source>Total order (L, process)</source>
        <translation>Thứ tự toàn phần (L, tiến trình)</translation>
    </message>
    <message>
        <source>Concurrent pairs</source>
        <translation>Các cặp đồng thời</translation>
    </message>
    <message>
        <source>By stamp, then by process. Being earlier here does not mean happening before.</source>
        <translation>Theo nhãn thời gian, rồi theo tiến trình. Đứng trước ở đây không có nghĩa là xảy ra trước.</translation>
    </message>
    <message>
        <source>Concurrent pairs: %1.</source>
        <translation>Số cặp đồng thời: %1.</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Chỉ liệt kê %1 cặp đầu.</translation>
    </message>
    <message>
        <source>change rules</source>
        <translation>đổi quy tắc</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a Lamport clock</comment>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Đầu</translation>
    </message>
    <message>
        <source>Start vector</source>
        <translation>Vector ban đầu</translation>
    </message>
    <message>
        <source>Which events tick</source>
        <translation>Sự kiện nào tăng đồng hồ</translation>
    </message>
    <message>
        <source>A receive</source>
        <translation>Khi nhận</translation>
    </message>
    <message>
        <source>merges, then ticks</source>
        <translation>hợp nhất, rồi tăng</translation>
    </message>
    <message>
        <source>ticks, then merges</source>
        <translation>tăng, rồi hợp nhất</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Ký hiệu</translation>
    </message>
    <message>
        <source>Time runs</source>
        <translation>Thời gian chạy</translation>
    </message>
    <message>
        <source>right</source>
        <translation>sang phải</translation>
    </message>
    <message>
        <source>down</source>
        <translation>xuống dưới</translation>
    </message>
    <message>
        <source>up</source>
        <translation>lên trên</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Nội bộ</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Gửi</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>Nhận</translation>
    </message>
    <message>
        <source>Open with the clocks now shown</source>
        <translation>Mở với các đồng hồ đang hiện</translation>
    </message>
    <message>
        <source>Under these rules the stamps disagree with the arrows.</source>
        <translation>Theo các quy tắc này, nhãn thời gian mâu thuẫn với các mũi tên.</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Phiếu bài tập</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Số phiếu</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Số tiến trình</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Số sự kiện</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Hạt giống</translation>
    </message>
    <message>
        <source>The worksheets could not be written.</source>
        <translation>Không thể ghi các phiếu bài tập.</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>&amp;Luyện tập</translation>
    </message>
    <message>
        <source>Answer &amp;questions...</source>
        <translation>&amp;Trả lời câu hỏi...</translation>
    </message>
    <message>
        <source>Print &amp;worksheets...</source>
        <translation>&amp;In phiếu bài tập...</translation>
    </message>
    <message>
        <source>A generated trace</source>
        <translation>Vết tự sinh</translation>
    </message>
    <message>
        <source>The open trace</source>
        <translation>Vết đang mở</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Luyện tập</translation>
    </message>
    <message>
        <source>Click each of them.</source>
        <translation>Hãy bấm vào từng sự kiện đó.</translation>
    </message>
    <message>
        <source>Question %1 of %2 · right so far: %3</source>
        <translation>Câu %1 / %2 · đã đúng: %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Tiếp</translation>
    </message>
    <message>
        <source>Done. Right: %1 of %2.</source>
        <translation>Xong. Đúng %1 trên %2.</translation>
    </message>
    <message>
        <source>This trace has no question of that kind.</source>
        <translation>Vết thực thi này không có câu hỏi loại đó.</translation>
    </message>
    <message>
        <source>Another trace</source>
        <translation>Vết khác</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Một số</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Bài học</translation>
    </message>
    <message>
        <source>A lesson opens as a copy, which you are free to edit.</source>
        <translation>Bài học được mở dưới dạng bản sao, bạn có thể sửa tùy ý.</translation>
    </message>
    <message>
        <source>Show the current picks and cut during these</source>
        <translation>Hiện các sự kiện đang chọn và lát cắt ở các bước này</translation>
    </message>
    <message>
        <source>Narration for %1</source>
        <translation>Lời dẫn cho %1</translation>
    </message>
    <message>
        <source>Title and opening</source>
        <translation>Tiêu đề và lời mở đầu</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tiêu đề</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>edit narration</source>
        <translation>sửa lời dẫn</translation>
    </message>
    <message>
        <source>Write a n&amp;ote...</source>
        <translation>Viết &amp;ghi chú...</translation>
    </message>
    <message>
        <source>Click two events to compare them. Esc leaves.</source>
        <translation>Bấm hai sự kiện để so sánh. Esc để thoát.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Dự đoán</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>&amp;Lessons...</source>
        <translation>&amp;Bài học...</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>Trình &amp;chiếu</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>Giảng &amp;dạy</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>&amp;Lùi một bước</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>&amp;Phát hoặc tạm dừng</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>Bước &amp;tiếp theo</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>&amp;Dự đoán</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Lùi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Phát</translation>
    </message>
    <message>
        <source>Note...</source>
        <translation>Ghi chú...</translation>
    </message>
    <message>
        <source>Hide each stamp and verdict until the next click</source>
        <translation>Ẩn từng nhãn thời gian và kết luận cho đến lần bấm tiếp theo</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tốc độ</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Bước</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>The walkthrough has %1 steps; at most %2 can be exported.</source>
        <translation>Phần hướng dẫn có %1 bước; chỉ xuất được tối đa %2 bước.</translation>
    </message>
    <message>
        <source>The vector has length %1, but should have length %2.</source>
        <translation>Vector dài %1, nhưng cần dài %2.</translation>
    </message>
    <message>
        <source>The cut takes %1 events of “%2”, which has only %3.</source>
        <translation>Lát cắt lấy %1 sự kiện của “%2”, nhưng tiến trình này chỉ có %3.</translation>
    </message>
    <message>
        <source>A cut needs one count for each process: %2, not %1.</source>
        <translation>Lát cắt cần một số cho mỗi tiến trình: %2 số, không phải %1.</translation>
    </message>
    <message>
        <source>Says %1.</source>
        <translation>Cho biết %1.</translation>
    </message>
    <message>
        <source>Equal stamps say that neither caused the other.</source>
        <translation>Nhãn thời gian bằng nhau nghĩa là không bên nào gây ra bên kia.</translation>
    </message>
    <message>
        <source>Puts %1 first, but cannot see that they are concurrent.</source>
        <translation>Xếp %1 trước, nhưng không nhận ra chúng đồng thời.</translation>
    </message>
    <message>
        <source>Puts %1 first.</source>
        <translation>Xếp %1 trước.</translation>
    </message>
    <message>
        <source>Equal readings tell no order.</source>
        <translation>Hai số đọc bằng nhau không cho biết thứ tự.</translation>
    </message>
    <message>
        <source>In true time they are simultaneous.</source>
        <translation>Theo thời gian thật, chúng cùng thời điểm.</translation>
    </message>
    <message>
        <source>In true time %1 is %2 ms earlier.</source>
        <translation>Theo thời gian thật, %1 sớm hơn %2 ms.</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>Đồng hồ hệ thống</translation>
    </message>
    <message>
        <source>Monotonic</source>
        <translation>Đồng hồ đơn điệu</translation>
    </message>
    <message>
        <source>Hybrid (HLC)</source>
        <translation>Logic lai (HLC)</translation>
    </message>
    <message>
        <source>Interval tree (ITC)</source>
        <translation>Cây khoảng (ITC)</translation>
    </message>
    <message>
        <source>To scale: the ruler gives true time, and each line its own wall clock.</source>
        <translation>Đúng tỉ lệ: thước ghi thời gian thật, mỗi đường ghi đồng hồ hệ thống của nó.</translation>
    </message>
    <message>
        <source>Skew: %1.</source>
        <translation>Độ lệch: %1.</translation>
    </message>
    <message>
        <source>Drift: %1.</source>
        <translation>Độ trôi: %1.</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>hệ thống %1</translation>
    </message>
    <message>
        <source>%1, %2 ms ahead of its wall clock</source>
        <translation>%1, vượt đồng hồ hệ thống %2 ms</translation>
    </message>
    <message>
        <source>born with an id from its sender, %1</source>
        <translation>sinh ra với id từ bên gửi, %1</translation>
    </message>
    <message>
        <source>%1, then gives its id away</source>
        <translation>%1, rồi trao id đi</translation>
    </message>
    <message>
        <source>%1, the true time</source>
        <translation>%1, đúng thời gian thật</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>trôi</translation>
    </message>
    <message>
        <source>skew</source>
        <translation>lệch</translation>
    </message>
    <message>
        <source>corrections</source>
        <translation>hiệu chỉnh</translation>
    </message>
    <message>
        <source>NTP estimates %1 = %2 ms; the real offset is %3 ms.</source>
        <translation>NTP ước lượng %1 = %2 ms; độ lệch thật là %3 ms.</translation>
    </message>
    <message>
        <source>arrives %1 ms “before” it left</source>
        <translation>đến “trước” lúc gửi %1 ms</translation>
    </message>
    <message>
        <source>Readings from two machines cannot be compared.</source>
        <translation>Không thể so sánh số đọc của hai máy.</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ đúng</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ sai</translation>
    </message>
    <message>
        <source>? cannot tell</source>
        <translation>? không thể biết</translation>
    </message>
    <message>
        <source>It measures %1.</source>
        <translation>Nó đo được %1.</translation>
    </message>
    <message>
        <source>%1; commits at %2 and waits %3 ms</source>
        <translation>%1; commit tại %2 và chờ %3 ms</translation>
    </message>
    <message>
        <source>%1, but the clock is %2 ms off, more than it admits</source>
        <translation>%1, nhưng đồng hồ sai %2 ms, nhiều hơn mức nó khai</translation>
    </message>
    <message>
        <source>The intervals overlap.</source>
        <translation>Hai khoảng chồng lên nhau.</translation>
    </message>
    <message>
        <source>The commit stamps are %1 and %2.</source>
        <translation>Nhãn thời gian commit là %1 và %2.</translation>
    </message>
    <message>
        <source>leaves during the commit wait</source>
        <translation>gửi đi khi còn chờ commit</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>không bắt buộc</translation>
    </message>
    <message>
        <source>edit operations</source>
        <translation>sửa thao tác</translation>
    </message>
    <message>
        <source>Add &amp;operation</source>
        <translation>Thêm tha&amp;o tác</translation>
    </message>
    <message>
        <source>Set the true time...</source>
        <translation>Đặt thời gian thật...</translation>
    </message>
    <message>
        <source>Change %1...</source>
        <translation>Sửa %1...</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Bỏ %1</translation>
    </message>
    <message>
        <source>True time (ms)</source>
        <translation>Thời gian thật (ms)</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Khác</translation>
    </message>
    <message>
        <source>What each clock claims</source>
        <translation>Mỗi đồng hồ nói gì</translation>
    </message>
    <message>
        <source>change clock</source>
        <translation>đổi đồng hồ</translation>
    </message>
    <message>
        <source>Clock of</source>
        <translation>Đồng hồ của</translation>
    </message>
    <message>
        <source>Skew (ms)</source>
        <translation>Độ lệch (ms)</translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation>Độ trôi (ppm)</translation>
    </message>
    <message>
        <source>TrueTime uncertainty (ms)</source>
        <translation>Độ bất định TrueTime (ms)</translation>
    </message>
    <message>
        <source>Each wall clock’s error (ms) over true time</source>
        <translation>Sai số (ms) của từng đồng hồ theo thời gian thật</translation>
    </message>
    <message>
        <source>Time axis</source>
        <translation>Trục thời gian</translation>
    </message>
    <message>
        <source>fits the labels</source>
        <translation>vừa với nhãn</translation>
    </message>
    <message>
        <source>to scale</source>
        <translation>đúng tỉ lệ</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Số đọc</translation>
    </message>
    <message>
        <source>The jumps and slews add up to more than the limit of %1 ms.</source>
        <translation>Tổng các bước nhảy và lần chỉnh dần vượt giới hạn %1 ms.</translation>
    </message>
    <message>
        <source>%1 has “ntp”, so it must receive a reply: a message from a process that has heard from its own.</source>
        <translation>%1 có “ntp” nên phải nhận một trả lời: thông điệp từ tiến trình đã nhận thông điệp của tiến trình này.</translation>
    </message>
    <message>
        <source>%1 has “retire”, so it must send a message and be the last event of its process.</source>
        <translation>%1 có “retire” nên phải gửi một thông điệp và là sự kiện cuối của tiến trình.</translation>
    </message>
    <message>
        <source>“%1” cannot be shown: the trace is too large for it, or lacks what it needs.</source>
        <translation>Không thể hiện “%1”: vết thực thi quá lớn đối với nó, hoặc thiếu thứ nó cần.</translation>
    </message>
    <message>
        <source>Step the wall clock</source>
        <translation>Cho đồng hồ hệ thống nhảy</translation>
    </message>
    <message>
        <source>Correct the wall clock gradually</source>
        <translation>Chỉnh dần đồng hồ hệ thống</translation>
    </message>
    <message>
        <source>Set the wall clock from this reply</source>
        <translation>Chỉnh đồng hồ theo trả lời này</translation>
    </message>
    <message>
        <source>Take a TrueTime stamp and wait</source>
        <translation>Lấy nhãn thời gian TrueTime rồi chờ</translation>
    </message>
    <message>
        <source>Leave, and hand the ITC id over</source>
        <translation>Rời đi và trao lại id ITC</translation>
    </message>
    <message>
        <source>Write a value</source>
        <translation>Ghi một giá trị</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>Tăng bộ đếm</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>Giảm bộ đếm</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>Thêm vào tập hợp</translation>
    </message>
    <message>
        <source>Remove from the set</source>
        <translation>Xóa khỏi tập hợp</translation>
    </message>
    <message>
        <source>Insert text</source>
        <translation>Chèn văn bản</translation>
    </message>
    <message>
        <source>Delete text</source>
        <translation>Xóa văn bản</translation>
    </message>
    <message>
        <source>By (ms)</source>
        <translation>Lượng (ms)</translation>
    </message>
    <message>
        <source>Slew rate (ppm)</source>
        <translation>Tốc độ chỉnh dần (ppm)</translation>
    </message>
    <message>
        <source>How</source>
        <translation>Cách</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Số lượng</translation>
    </message>
    <message>
        <source>Position, from 0</source>
        <translation>Vị trí, từ 0</translation>
    </message>
    <message>
        <source>A box is a TrueTime interval and a solid bar a commit wait; ! marks an interval that misses the true time.</source>
        <translation>Khung là khoảng TrueTime, thanh đặc là lúc chờ commit; dấu ! đánh dấu khoảng không chứa thời gian thật.</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Thao tác</translation>
    </message>
    <message>
        <source>List the replicated value at every event, and the writes that are lost.</source>
        <translation>Liệt kê giá trị của bản sao tại mỗi sự kiện và những lần ghi bị mất.</translation>
    </message>
    <message>
        <source>The data type, in place of the file’s own: %1.</source>
        <translation>Kiểu dữ liệu, thay cho kiểu ghi trong tệp: %1.</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <translation>%1 bị mất vì %2</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Dữ liệu: %1.</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it: both are stamped %3, and the later process wins.</source>
        <translation>%1 bị mất vì %2, dù %2 chưa thấy nó: cả hai cùng có nhãn thời gian %3, và tiến trình đứng sau thắng.</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it: stamp %3 beats %4.</source>
        <translation>%1 bị mất vì %2, dù %2 chưa thấy nó: nhãn thời gian %3 thắng nhãn thời gian %4.</translation>
    </message>
    <message>
        <source>Yet %1 was written %2 ms later.</source>
        <translation>Vậy mà %1 được ghi muộn hơn %2 ms.</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it and leads term %3.</source>
        <translation>%1 bị mất vì %2, vốn chưa thấy nó và đang dẫn dắt nhiệm kỳ %3.</translation>
    </message>
    <message>
        <source>“%1” of %2 is a false sibling: %3 had seen it.</source>
        <translation>“%1” của %2 là sibling giả: %3 đã thấy nó.</translation>
    </message>
    <message>
        <source>At %1 the counter is %2, below its floor of %3.</source>
        <translation>Tại %1 bộ đếm bằng %2, thấp hơn mức sàn %3.</translation>
    </message>
    <message>
        <source>%1 takes revision %2.</source>
        <translation>%1 nhận revision %2.</translation>
    </message>
    <message>
        <source>The swap of %1 fails: it expects revision %2 and finds %3.</source>
        <translation>Phép hoán đổi của %1 thất bại: nó chờ revision %2 nhưng gặp %3.</translation>
    </message>
    <message>
        <source>%1 reads revision %2: %3.</source>
        <translation>%1 đọc revision %2: %3.</translation>
    </message>
    <message>
        <source>%1 lists the changes since revision %2: %3.</source>
        <translation>%1 liệt kê các thay đổi sau revision %2: %3.</translation>
    </message>
    <message>
        <source>%1 asks for revision %2, but %3 has only reached %4.</source>
        <translation>%1 hỏi revision %2, nhưng %3 mới chỉ tới %4.</translation>
    </message>
    <message>
        <source>%1 keeps old data: its revision %2 is no lower than the %3 of the newer data from %4.</source>
        <translation>%1 giữ dữ liệu cũ: revision %2 của nó không thấp hơn revision %3 của dữ liệu mới hơn từ %4.</translation>
    </message>
    <message>
        <source>%1 is in term %2, and rejects what %3 sent in term %4.</source>
        <translation>%1 đang ở nhiệm kỳ %2 nên từ chối điều %3 gửi trong nhiệm kỳ %4.</translation>
    </message>
    <message>
        <source>%1 meets the leader of term %2 and steps down.</source>
        <translation>%1 gặp leader của nhiệm kỳ %2 và thôi làm leader.</translation>
    </message>
    <message>
        <source>The write of %1 is refused: %2 does not lead term %3.</source>
        <translation>Lần ghi của %1 bị từ chối: %2 không phải leader của nhiệm kỳ %3.</translation>
    </message>
    <message>
        <source>Converged: every replica ends with %1.</source>
        <translation>Đã hội tụ: mọi bản sao đều kết thúc với %1.</translation>
    </message>
    <message>
        <source>Not converged: %1.</source>
        <translation>Chưa hội tụ: %1.</translation>
    </message>
    <message>
        <source>rejected: stale term</source>
        <translation>bị từ chối: nhiệm kỳ cũ</translation>
    </message>
    <message>
        <source>newer, but ignored</source>
        <translation>mới hơn nhưng bị bỏ qua</translation>
    </message>
    <message>
        <source>change data</source>
        <translation>đổi dữ liệu</translation>
    </message>
    <message>
        <source>Da&amp;ta type</source>
        <translation>&amp;Kiểu dữ liệu</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dữ liệu</translation>
    </message>
    <message>
        <source>Act on a clock or on data</source>
        <translation>Tác động lên đồng hồ hoặc dữ liệu</translation>
    </message>
    <message>
        <source>Right-click an event</source>
        <translation>Bấm chuột phải vào sự kiện</translation>
    </message>
    <message>
        <source>Each strategy’s ending</source>
        <translation>Kết cục của từng cách</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Bị mất</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>Sibling</translation>
    </message>
    <message>
        <source>%1, %2 false</source>
        <translation>%1, %2 giả</translation>
    </message>
    <message>
        <source>Entries kept</source>
        <translation>Số mục giữ lại</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Mức sàn</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Nút chủ</translation>
    </message>
    <message>
        <source>Inside %1 after %2</source>
        <translation>Bên trong %1 sau %2</translation>
    </message>
    <message>
        <source>Click an event to look inside its replica. Right-click one to add an operation.</source>
        <translation>Bấm một sự kiện để xem bên trong bản sao của nó. Bấm chuột phải để thêm thao tác.</translation>
    </message>
    <message>
        <source>Metadata entries: %1</source>
        <translation>Số mục siêu dữ liệu: %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không có</translation>
    </message>
    <message>
        <source>Last write wins, by wall clock</source>
        <translation>Ghi sau cùng thắng, theo giờ hệ thống</translation>
    </message>
    <message>
        <source>Last write wins, by HLC</source>
        <translation>Ghi sau cùng thắng, theo HLC</translation>
    </message>
    <message>
        <source>Last write wins, by Lamport</source>
        <translation>Ghi sau cùng thắng, theo Lamport</translation>
    </message>
    <message>
        <source>Siblings, by version vector</source>
        <translation>Sibling, theo vector phiên bản</translation>
    </message>
    <message>
        <source>Siblings, by dotted vector</source>
        <translation>Sibling, theo dotted version vector</translation>
    </message>
    <message>
        <source>Siblings, by pruned vector</source>
        <translation>Sibling, theo vector cắt tỉa</translation>
    </message>
    <message>
        <source>Record, merged by field</source>
        <translation>Bản ghi, hợp nhất theo trường</translation>
    </message>
    <message>
        <source>Record, replaced whole</source>
        <translation>Bản ghi, thay thế toàn bộ</translation>
    </message>
    <message>
        <source>Store with revisions</source>
        <translation>Kho có revision</translation>
    </message>
    <message>
        <source>Leader with terms</source>
        <translation>Leader có nhiệm kỳ</translation>
    </message>
    <message>
        <source>G-Counter</source>
        <translation>Bộ đếm chỉ tăng</translation>
    </message>
    <message>
        <source>PN-Counter</source>
        <translation>Bộ đếm tăng giảm</translation>
    </message>
    <message>
        <source>OR-Set</source>
        <translation>Tập hợp OR-Set</translation>
    </message>
    <message>
        <source>Text (RGA)</source>
        <translation>Văn bản (RGA)</translation>
    </message>
    <message>
        <source>stamp</source>
        <translation>nhãn thời gian</translation>
    </message>
    <message>
        <source>sibling</source>
        <translation>sibling</translation>
    </message>
    <message>
        <source>false sibling</source>
        <translation>sibling giả</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>thẻ</translation>
    </message>
    <message>
        <source>tags seen</source>
        <translation>các thẻ đã thấy</translation>
    </message>
    <message>
        <source>share</source>
        <translation>phần đóng góp</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>ký tự</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>dấu xóa</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>revision</translation>
    </message>
    <message>
        <source>on its way home</source>
        <translation>đang tới nút chủ</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>leader</translation>
    </message>
    <message>
        <source>%1 writes with the context “%2”, so a “read” of that name must happen before it.</source>
        <translation>%1 ghi với ngữ cảnh “%2”, nên phải có một “read” mang tên đó xảy ra trước nó.</translation>
    </message>
    <message>
        <source>Another “read” already names its context “%1”.</source>
        <translation>Một “read” khác đã đặt tên ngữ cảnh là “%1”.</translation>
    </message>
    <message>
        <source>The trace has no data to replay. Give it a “data” line, or use --data.</source>
        <translation>Vết này không có dữ liệu để chạy lại. Hãy thêm dòng “data”, hoặc dùng --data.</translation>
    </message>
    <message>
        <source>The trace has too many operations and messages to replay as “%1”.</source>
        <translation>Vết này có quá nhiều thao tác và thông điệp để chạy lại dưới kiểu “%1”.</translation>
    </message>
    <message>
        <source>Erase the value</source>
        <translation>Xóa giá trị</translation>
    </message>
    <message>
        <source>Read, and keep the context</source>
        <translation>Đọc và giữ lại ngữ cảnh</translation>
    </message>
    <message>
        <source>Write with a read’s context, or none</source>
        <translation>Ghi kèm ngữ cảnh của một lần đọc, hoặc không kèm</translation>
    </message>
    <message>
        <source>Resolve the siblings by union</source>
        <translation>Giải quyết các sibling bằng phép hợp</translation>
    </message>
    <message>
        <source>Set a field</source>
        <translation>Đặt một trường</translation>
    </message>
    <message>
        <source>Compare and swap</source>
        <translation>So sánh rồi hoán đổi</translation>
    </message>
    <message>
        <source>Read at a revision</source>
        <translation>Đọc tại một revision</translation>
    </message>
    <message>
        <source>List the changes since a revision</source>
        <translation>Liệt kê thay đổi sau một revision</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Khởi động lại</translation>
    </message>
    <message>
        <source>Start a higher term</source>
        <translation>Bắt đầu nhiệm kỳ cao hơn</translation>
    </message>
    <message>
        <source>Name of the context</source>
        <translation>Tên ngữ cảnh</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Trường</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>%1 had even seen %2.</source>
        <translation>%1 thậm chí đã thấy %2.</translation>
    </message>
    <message>
        <source>merge(%1)</source>
        <translation>hợp nhất(%1)</translation>
    </message>
    <message>
        <source>The file to write. Its ending picks the format: %1.</source>
        <translation>Tệp cần ghi. Phần mở rộng quyết định định dạng: %1.</translation>
    </message>
    <message>
        <source>Which of a log’s executions to read, from 1.</source>
        <translation>Lần thực thi cần đọc trong nhật ký, đếm từ 1.</translation>
    </message>
    <message>
        <source>Only log files can be read together.</source>
        <translation>Chỉ các tệp nhật ký mới đọc chung được.</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>Đang đọc...</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>Đang ẩn: %1.</translation>
    </message>
    <message>
        <source>Only what lies between %1 and %2 is shown.</source>
        <translation>Chỉ hiện phần nằm giữa %1 và %2.</translation>
    </message>
    <message>
        <source>Only the past of %1 is shown.</source>
        <translation>Chỉ hiện quá khứ của %1.</translation>
    </message>
    <message>
        <source>+N stands for N more local events.</source>
        <translation>+N thay cho N sự kiện nội bộ nữa.</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>thiếu %1</translation>
    </message>
    <message>
        <source>A vector shows its own entry and those that have just risen.</source>
        <translation>Mỗi vector hiện phần tử của chính nó và các phần tử vừa tăng.</translation>
    </message>
    <message>
        <source>The whole diagram is too large, so the part in view was copied.</source>
        <translation>Toàn bộ biểu đồ quá lớn nên chỉ phần đang xem được chép.</translation>
    </message>
    <message>
        <source>The file was written.</source>
        <translation>Đã ghi tệp.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Văn bản đã dán</translation>
    </message>
    <message>
        <source>Open a &amp;folder of logs...</source>
        <translation>Mở thư mụ&amp;c nhật ký...</translation>
    </message>
    <message>
        <source>Open a log with a &amp;pattern...</source>
        <translation>Mở nhật &amp;ký theo mẫu...</translation>
    </message>
    <message>
        <source>Open from the clip&amp;board</source>
        <translation>Mở từ &amp;bảng nhớ tạm</translation>
    </message>
    <message>
        <source>Give a pattern...</source>
        <translation>Nhập mẫu...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Arranging the events...</source>
        <translation>Đang sắp xếp các sự kiện...</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Mẫu</translation>
    </message>
    <message>
        <source>Write a regular expression for one record, with the groups host, clock and event. Other named groups become fields. With none, the layout is recognised.</source>
        <translation>Hãy viết biểu thức chính quy cho một bản ghi, với các nhóm host, clock và event. Các nhóm có tên khác trở thành trường. Nếu để trống, bố cục được tự nhận biết.</translation>
    </message>
    <message>
        <source>The start of the log</source>
        <translation>Phần đầu của nhật ký</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Dòng</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Trường</translation>
    </message>
    <message>
        <source>Records in the start of the log: %1.</source>
        <translation>Số bản ghi ở phần đầu nhật ký: %1.</translation>
    </message>
    <message>
        <source>&amp;Hide this process</source>
        <translation>Ẩn t&amp;iến trình này</translation>
    </message>
    <message>
        <source>Only this event’s p&amp;ast</source>
        <translation>Chỉ &amp;quá khứ của sự kiện này</translation>
    </message>
    <message>
        <source>Only what lies &amp;between the two</source>
        <translation>Chỉ phần nằm giữa &amp;hai sự kiện</translation>
    </message>
    <message>
        <source>Fold &amp;runs of local events</source>
        <translation>Gộp các chuỗi &amp;sự kiện nội bộ</translation>
    </message>
    <message>
        <source>Show &amp;everything</source>
        <translation>Hiện &amp;tất cả</translation>
    </message>
    <message>
        <source>&amp;Processes</source>
        <translation>Tiến t&amp;rình</translation>
    </message>
    <message>
        <source>&amp;Find...</source>
        <translation>Tì&amp;m kiếm...</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>Tìm tiế&amp;p</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>Tìm &amp;về trước</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Toàn cảnh</translation>
    </message>
    <message>
        <source>Find in labels and fields</source>
        <translation>Tìm trong nhãn và trường</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Kết quả: %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Edit menu</source>
        <translation>Trình đơn Sửa</translation>
    </message>
    <message>
        <source>Ctrl+F; F3 next, Shift+F3 back</source>
        <translation>Ctrl+F; F3 tiếp, Shift+F3 lùi</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>Hiện ít hơn</translation>
    </message>
    <message>
        <source>Right-click a name or an event</source>
        <translation>Bấm phải vào tên hoặc sự kiện</translation>
    </message>
    <message>
        <source>H hides a process; Shift+H shows all</source>
        <translation>H ẩn tiến trình; Shift+H hiện tất cả</translation>
    </message>
    <message>
        <source>Click two events to compare · Ctrl+F finds · right-click a name or an event to show less</source>
        <translation>Bấm hai sự kiện để so sánh · Ctrl+F để tìm · bấm phải vào tên hoặc sự kiện để hiện ít hơn</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>Lần thực thi</translation>
    </message>
    <message>
        <source>Records: %1. The arrows are inferred from their clocks.</source>
        <translation>Số bản ghi: %1. Các mũi tên được suy ra từ đồng hồ của chúng.</translation>
    </message>
    <message>
        <source>Saving makes a new file, and leaves the original as it is.</source>
        <translation>Khi lưu sẽ tạo tệp mới và giữ nguyên tệp gốc.</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Không có vấn đề</translation>
    </message>
    <message>
        <source>Problems and simplifications: %1</source>
        <translation>Vấn đề và chỗ giản lược: %1</translation>
    </message>
    <message>
        <source>Logged</source>
        <translation>Đã ghi</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>in full</source>
        <translation>đầy đủ</translation>
    </message>
    <message>
        <source>brief</source>
        <translation>ngắn gọn</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>Đã hủy việc mở tệp.</translation>
    </message>
    <message>
        <source>Nothing was written: the trace was read from this file. Choose another name.</source>
        <translation>Chưa ghi gì: vết thực thi được đọc từ chính tệp này. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 MiB.</source>
        <translation>Dòng này dài quá giới hạn %1 MiB.</translation>
    </message>
    <message>
        <source>There is no execution %1: the log holds %2.</source>
        <translation>Không có lần thực thi %1: nhật ký chỉ có %2.</translation>
    </message>
    <message>
        <source>The pattern is not a regular expression: %1.</source>
        <translation>Mẫu không phải là biểu thức chính quy: %1.</translation>
    </message>
    <message>
        <source>The pattern needs a group (?&lt;%1&gt;…).</source>
        <translation>Mẫu cần có nhóm (?&lt;%1&gt;…).</translation>
    </message>
    <message>
        <source>The pattern backtracks too much, and was stopped. Avoid a repeat within a repeat.</source>
        <translation>Mẫu quay lui quá nhiều nên đã bị dừng. Hãy tránh phép lặp lồng trong phép lặp.</translation>
    </message>
    <message>
        <source>The pattern matches no record with a readable clock.</source>
        <translation>Mẫu không khớp với bản ghi nào có đồng hồ đọc được.</translation>
    </message>
    <message>
        <source>“%1” is not a statement of a sequence diagram. A message is written A-&gt;&gt;B: text.</source>
        <translation>“%1” không phải câu lệnh của biểu đồ tuần tự. Thông điệp được viết là A-&gt;&gt;B: nội dung.</translation>
    </message>
    <message>
        <source>Text that belongs to no record is left out. Lines: %1.</source>
        <translation>Văn bản không thuộc bản ghi nào đã bị bỏ qua. Số dòng: %1.</translation>
    </message>
    <message>
        <source>This record is left out: its clock is cut short, or is not made of hosts and whole numbers up to 10¹⁵.</source>
        <translation>Bản ghi này bị bỏ qua: đồng hồ của nó bị cắt cụt, hoặc không gồm các tên máy và số nguyên đến 10¹⁵.</translation>
    </message>
    <message>
        <source>This file holds no record, and is left out.</source>
        <translation>Tệp này không có bản ghi nào nên bị bỏ qua.</translation>
    </message>
    <message>
        <source>The pattern in this header fits no record, so the layout was recognised without it.</source>
        <translation>Mẫu trong phần đầu tệp không khớp bản ghi nào, nên bố cục được nhận biết mà không dùng nó.</translation>
    </message>
    <message>
        <source>Text stands both above the first clock and below the last. Each label is taken to follow its clock; if not, give a pattern.</source>
        <translation>Có văn bản cả phía trên đồng hồ đầu tiên lẫn phía dưới đồng hồ cuối cùng. Mỗi nhãn được coi là đứng sau đồng hồ của nó; nếu không đúng, hãy nhập mẫu.</translation>
    </message>
    <message>
        <source>The last record, of “%1”, has no label. The log may be cut short.</source>
        <translation>Bản ghi cuối cùng, của “%1”, không có nhãn. Nhật ký có thể bị cắt cụt.</translation>
    </message>
    <message>
        <source>The clock of “%1” has no count for its own host. Is a name misspelt? It is taken as record %2.</source>
        <translation>Đồng hồ của “%1” không có số đếm cho chính máy đó. Có tên nào viết sai không? Nó được coi là bản ghi %2.</translation>
    </message>
    <message>
        <source>“%1” uses its counter %2 again; it should rise by 1 with each record.</source>
        <translation>“%1” dùng lại số đếm %2; số đếm phải tăng 1 sau mỗi bản ghi.</translation>
    </message>
    <message>
        <source>The records of “%1” from %2 to %3 are missing; its counter should rise by 1 with each.</source>
        <translation>Thiếu các bản ghi của “%1” từ %2 đến %3; số đếm phải tăng 1 sau mỗi bản ghi.</translation>
    </message>
    <message>
        <source>This clock cites record %2 of “%1”, whose records end at %3.</source>
        <translation>Đồng hồ này dẫn bản ghi %2 của “%1”, trong khi các bản ghi của máy đó dừng ở %3.</translation>
    </message>
    <message>
        <source>This clock cites “%1”, which has no record. Is a file absent, or a name misspelt?</source>
        <translation>Đồng hồ này dẫn “%1”, vốn không có bản ghi nào. Có thiếu tệp hay viết sai tên không?</translation>
    </message>
    <message>
        <source>On “%1”, the entry for “%2” falls from %3 to %4. Entries never fall, so the larger is kept.</source>
        <translation>Trên “%1”, phần tử của “%2” giảm từ %3 xuống %4. Phần tử không bao giờ giảm, nên giá trị lớn hơn được giữ lại.</translation>
    </message>
    <message>
        <source>“%1” cites record %3 of “%2”, yet knows less of “%4” than that record does. A receive takes the max of every entry.</source>
        <translation>“%1” dẫn bản ghi %3 của “%2” nhưng lại biết về “%4” ít hơn bản ghi đó. Sự kiện nhận phải lấy max từng phần tử.</translation>
    </message>
    <message>
        <source>The log holds %1 executions; this is number %2.</source>
        <translation>Nhật ký có %1 lần thực thi; đây là lần thứ %2.</translation>
    </message>
    <message>
        <source>Further warnings, not listed: %1.</source>
        <translation>Số cảnh báo khác không liệt kê: %1.</translation>
    </message>
    <message>
        <source>Every branch of this “%1” is read, one after another.</source>
        <translation>Mọi nhánh của “%1” này đều được đọc, lần lượt từng nhánh.</translation>
    </message>
    <message>
        <source>This “%1” is read as happening once.</source>
        <translation>“%1” này được đọc như xảy ra một lần.</translation>
    </message>
    <message>
        <source>A note over several participants is no event, so it becomes narration.</source>
        <translation>Ghi chú trên nhiều bên tham gia không phải là sự kiện, nên trở thành lời dẫn.</translation>
    </message>
    <message>
        <source>This two-headed arrow is read as one message, from left to right.</source>
        <translation>Mũi tên hai đầu này được đọc là một thông điệp, từ trái sang phải.</translation>
    </message>
    <message>
        <source>This “%1” has no “end”.</source>
        <translation>“%1” này không có “end”.</translation>
    </message>
    <message>
        <source>The file holds %1 sequence diagrams; this is number %2.</source>
        <translation>Tệp có %1 biểu đồ tuần tự; đây là biểu đồ thứ %2.</translation>
    </message>
    <message>
        <source>Mermaid draws every arrow level, so it cannot show these messages crossing others: %1. The notes keep the true stamps.</source>
        <translation>Mermaid vẽ mọi mũi tên nằm ngang nên không thể hiện được các thông điệp này cắt nhau với thông điệp khác: %1. Các ghi chú vẫn giữ nhãn thời gian đúng.</translation>
    </message>
    <message>
        <source>ShiViz needs counters that rise by 1, so repeats and very large gaps are renumbered.</source>
        <translation>ShiViz cần số đếm tăng từng 1, nên các số lặp và khoảng trống rất lớn được đánh số lại.</translation>
    </message>
    <message>
        <source>The whole diagram is too large for a figure, so this one shows the part from %1 to %2.</source>
        <translation>Toàn bộ biểu đồ quá lớn cho một hình, nên hình này chỉ có phần từ %1 đến %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>cảnh báo: %1</translation>
    </message>
    <message>
        <source>Stand in for missing records</source>
        <translation>Thay cho các bản ghi bị thiếu</translation>
    </message>
    <message>
        <source>Repeat the vector’s own counter</source>
        <translation>Lặp lại số đếm riêng của vector</translation>
    </message>
    <message>
        <source>counter repeated</source>
        <translation>số đếm lặp lại</translation>
    </message>
    <message>
        <source>Problems and simplifications: %1. The Import tab lists them.</source>
        <translation>Vấn đề và chỗ giản lược: %1. Xem ở thẻ Nhập.</translation>
    </message>
    <message>
        <source>The text has %1 characters. Mermaid refuses more than %2 unless its maxTextSize is raised.</source>
        <translation>Văn bản có %1 ký tự. Mermaid từ chối văn bản dài hơn %2 ký tự, trừ khi tăng maxTextSize.</translation>
    </message>
    <message>
        <source>Unsaved work could not be backed up.</source>
        <translation>Không thể sao lưu phần việc chưa lưu.</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>gõ văn bản</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>nạp lại</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 trên %2</translation>
    </message>
    <message>
        <source>%1 leaves %2 and is lost.</source>
        <translation>%1 rời %2 và bị mất.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 đi từ %2 đến %3.</translation>
    </message>
    <message>
        <source>It happens before %1.</source>
        <translation>Sự kiện này xảy ra trước %1.</translation>
    </message>
    <message>
        <source>It happens after %1.</source>
        <translation>Sự kiện này xảy ra sau %1.</translation>
    </message>
    <message>
        <source>It is concurrent with %1.</source>
        <translation>Sự kiện này đồng thời với %1.</translation>
    </message>
    <message>
        <source>It is picked for comparing.</source>
        <translation>Sự kiện này được chọn để so sánh.</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>Tiến trình %1</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>Số sự kiện: %1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>Thông điệp %1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes here. If you reload, Undo brings yours back.</source>
        <translation>Một chương trình khác đã sửa “%1”, còn ở đây bạn có thay đổi chưa lưu. Nếu nạp lại, bạn vẫn có thể Hoàn tác để lấy lại thay đổi của mình.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Nạp lại</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Giữ bản của tôi</translation>
    </message>
    <message>
        <source>Reloaded, since another program changed the file.</source>
        <translation>Đã nạp lại vì một chương trình khác đã sửa tệp.</translation>
    </message>
    <message>
        <source>The file has changed, but could not be reloaded.</source>
        <translation>Tệp đã thay đổi nhưng không thể nạp lại.</translation>
    </message>
    <message>
        <source>Lightcone stopped with unsaved changes to “%1”, last made at %2. Recover them?</source>
        <translation>Lightcone đã dừng khi “%1” còn thay đổi chưa lưu, lần sửa cuối lúc %2. Khôi phục các thay đổi đó?</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>Hỏi lại lần sau</translation>
    </message>
    <message>
        <source>The changes could not be recovered.</source>
        <translation>Không thể khôi phục các thay đổi.</translation>
    </message>
    <message>
        <source>Text si&amp;ze</source>
        <translation>&amp;Kích cỡ chữ</translation>
    </message>
    <message>
        <source>No &amp;motion</source>
        <translation>Tắt ch&amp;uyển động</translation>
    </message>
    <message>
        <source>Reach a message</source>
        <translation>Chọn một thông điệp</translation>
    </message>
    <message>
        <source>Click its arrow</source>
        <translation>Bấm vào mũi tên</translation>
    </message>
    <message>
        <source>Menu key or Shift+F10 on its event</source>
        <translation>Phím Menu hoặc Shift+F10 ở sự kiện</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Trình đơn</translation>
    </message>
    <message>
        <source>On the diagram</source>
        <translation>Trên biểu đồ</translation>
    </message>
    <message>
        <source>All shortcuts</source>
        <translation>Mọi phím tắt</translation>
    </message>
    <message>
        <source>&amp;Keyboard focus</source>
        <translation>Tiêu điể&amp;m bàn phím</translation>
    </message>
    <message>
        <source>To the &amp;diagram</source>
        <translation>Đến biể&amp;u đồ</translation>
    </message>
    <message>
        <source>To the side &amp;panel</source>
        <translation>Đến &amp;bảng bên</translation>
    </message>
    <message>
        <source>The trace as text</source>
        <translation>Vết thực thi dạng văn bản</translation>
    </message>
    <message>
        <source>Te&amp;xt beside the diagram</source>
        <translation>Văn &amp;bản cạnh biểu đồ</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Dòng %1: %2</translation>
    </message>
    <message>
        <source>Text is shown for up to %1 events.</source>
        <translation>Văn bản chỉ hiện khi có tối đa %1 sự kiện.</translation>
    </message>
    <message>
        <source>&amp;Clocks</source>
        <translation>Đồng hồ (&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Side panel</source>
        <translation>Bảng bên (&amp;E)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Nothing was changed.</source>
        <translation>Không đủ bộ nhớ cho việc này. Chưa có gì bị thay đổi.</translation>
    </message>
    <message>
        <source>Nothing was written: this is the same file as “%1”, and each needs its own.</source>
        <translation>Chưa ghi gì: đây chính là tệp “%1”, mà mỗi đầu ra cần một tệp riêng.</translation>
    </message>
    <message>
        <source>A log of clocks cannot show a message that is lost, overtaken or brings no news. These are left out: %1.</source>
        <translation>Nhật ký đồng hồ không thể hiện được thông điệp bị mất, bị vượt hoặc không mang tin mới. Các thông điệp sau bị bỏ qua: %1.</translation>
    </message>
    <message>
        <source>A log cannot show a process with no event. These are left out: %1.</source>
        <translation>Nhật ký không thể hiện được tiến trình không có sự kiện. Các tiến trình sau bị bỏ qua: %1.</translation>
    </message>
    <message>
        <source>ShiViz cannot take some names, so they are changed: %1.</source>
        <translation>ShiViz không nhận một số tên, nên chúng được đổi: %1.</translation>
    </message>
    <message>
        <source>A label or a field of a log is one plain line, so those of these events are changed: %1.</source>
        <translation>Nhãn hay trường của nhật ký chỉ là một dòng thuần, nên ở các sự kiện sau chúng bị thay đổi: %1.</translation>
    </message>
    <message>
        <source>There are too many fields for a ShiViz header. These are left out: %1.</source>
        <translation>Có quá nhiều trường cho một dòng đầu ShiViz. Các trường sau bị bỏ qua: %1.</translation>
    </message>
    <message>
        <source>ShiViz needs standard vector clocks, so the log’s differ from those that this trace shows or was logged with.</source>
        <translation>ShiViz cần đồng hồ vector chuẩn, nên đồng hồ trong nhật ký khác với đồng hồ mà vết này hiển thị hoặc đã ghi.</translation>
    </message>
    <message>
        <source>A log holds no narration, operations or labels of messages, so those are left out.</source>
        <translation>Nhật ký không chứa lời dẫn, thao tác hay nhãn của thông điệp, nên chúng bị bỏ qua.</translation>
    </message>
    <message>
        <source>No receive in this log raises its own host’s counter, so it is read under the rule that receives do not tick.</source>
        <translation>Không sự kiện nhận nào trong nhật ký này tăng bộ đếm của chính máy đó, nên nhật ký được đọc theo quy tắc nhận không làm tăng đồng hồ.</translation>
    </message>
    <message>
        <source>The counter of “%1” is still 0 here; it should be 1 in its first record.</source>
        <translation>Bộ đếm của “%1” ở đây vẫn là 0; ở bản ghi đầu tiên nó phải là 1.</translation>
    </message>
    <message>
        <source>LaTeX has no command for %1. Each prints as “?” unless you use XeLaTeX with a font that has it.</source>
        <translation>LaTeX không có lệnh cho %1. Mỗi ký tự này sẽ in thành “?”, trừ khi bạn dùng XeLaTeX với phông chữ có ký tự đó.</translation>
    </message>
    <message>
        <source>narration</source>
        <translation>lời dẫn</translation>
    </message>
    <message>
        <source>translations</source>
        <translation>các bản dịch</translation>
    </message>
    <message>
        <source>course rules</source>
        <translation>quy ước của môn học</translation>
    </message>
    <message>
        <source>physical time</source>
        <translation>thời gian vật lý</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>các thao tác</translation>
    </message>
    <message>
        <source>the log’s fields</source>
        <translation>các trường của nhật ký</translation>
    </message>
    <message>
        <source>The comment about “%1” no longer fits this line, which is read as it is drawn.</source>
        <translation>Chú thích về “%1” không còn khớp với dòng này, nên dòng được đọc đúng như hình vẽ.</translation>
    </message>
    <message>
        <source>This message is marked to arrive at “%1”, which its receiver lacks, so it arrives last.</source>
        <translation>Thông điệp này được đánh dấu là đến tại “%1”, nhưng bên nhận không có sự kiện đó, nên nó đến sau cùng.</translation>
    </message>
    <message>
        <source>A log is read-only. To change it, choose Edit ▸ Edit a copy.</source>
        <translation>Nhật ký chỉ để đọc. Muốn thay đổi, hãy chọn Sửa ▸ Sửa một bản sao.</translation>
    </message>
    <message>
        <source>The text has an error, and drawing would replace it. Correct the text first, or undo.</source>
        <translation>Văn bản có lỗi, và vẽ tiếp sẽ thay thế nó. Hãy sửa văn bản trước, hoặc hoàn tác.</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Bản sao của %1</translation>
    </message>
    <message>
        <source>You are editing a copy. The log itself stays as it is.</source>
        <translation>Bạn đang sửa một bản sao. Nhật ký gốc vẫn giữ nguyên.</translation>
    </message>
    <message>
        <source>Edit &amp;a copy</source>
        <translation>Sửa một &amp;bản sao</translation>
    </message>
    <message>
        <source>The text has an error, so the last diagram without one was copied.</source>
        <translation>Văn bản có lỗi, nên sơ đồ không lỗi gần nhất đã được sao chép.</translation>
    </message>
    <message>
        <source>The text has an error. This is the last diagram without one, and lacks what was typed since.</source>
        <translation>Văn bản có lỗi. Đây là sơ đồ không lỗi gần nhất, chưa có những gì đã gõ sau đó.</translation>
    </message>
    <message>
        <source>The text was saved as it is, with its error.</source>
        <translation>Văn bản đã được lưu nguyên như vậy, kể cả lỗi.</translation>
    </message>
    <message>
        <source>They were made on the computer “%1”, where they may still be open.</source>
        <translation>Các thay đổi này được thực hiện trên máy “%1”, và có thể vẫn đang mở ở đó.</translation>
    </message>
    <message>
        <source>Correct the text to go on drawing. It can be saved as it is.</source>
        <translation>Hãy sửa văn bản để vẽ tiếp. Vẫn có thể lưu nguyên như vậy.</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>Sửa một bản sao</translation>
    </message>
    <message>
        <source>A bar stays on one line, but “%1” is on another process.</source>
        <translation>Một dải chỉ nằm trên một đường, nhưng “%1” ở tiến trình khác.</translation>
    </message>
    <message>
        <source>move events</source>
        <translation>di chuyển các sự kiện</translation>
    </message>
    <message>
        <source>delete events</source>
        <translation>xóa các sự kiện</translation>
    </message>
    <message>
        <source>duplicate events</source>
        <translation>nhân đôi sự kiện</translation>
    </message>
    <message>
        <source>change style</source>
        <translation>đổi kiểu vẽ</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>Nhân đô&amp;i</translation>
    </message>
    <message>
        <source>&amp;Select all events</source>
        <translation>Chọn toàn bộ (&amp;A)</translation>
    </message>
    <message>
        <source>Select several events</source>
        <translation>Chọn nhiều sự kiện</translation>
    </message>
    <message>
        <source>Ctrl+click, or Shift+drag the background</source>
        <translation>Ctrl+bấm, hoặc Shift+kéo trên nền</translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation>Shift+Space</translation>
    </message>
    <message>
        <source>Style, or pin a label</source>
        <translation>Đổi kiểu, hoặc ghim chú thích</translation>
    </message>
    <message>
        <source>Right-click; drag the label</source>
        <translation>Bấm chuột phải; kéo chú thích</translation>
    </message>
    <message>
        <source>Events selected: %1 · drag one to move all · right-click to style, duplicate or delete</source>
        <translation>Đã chọn %1 sự kiện · kéo một để di chuyển tất cả · bấm phải để đổi kiểu, nhân đôi hoặc xóa</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Hình dạng</translation>
    </message>
    <message>
        <source>Crashes here</source>
        <translation>Sập tại đây</translation>
    </message>
    <message>
        <source>Restarts here</source>
        <translation>Khởi động lại tại đây</translation>
    </message>
    <message>
        <source>Unpin the label</source>
        <translation>Bỏ ghim chú thích</translation>
    </message>
    <message>
        <source>Add a bar from here</source>
        <translation>Thêm dải từ đây</translation>
    </message>
    <message>
        <source>To %1...</source>
        <translation>Đến %1...</translation>
    </message>
    <message>
        <source>To the end of the line...</source>
        <translation>Đến cuối đường...</translation>
    </message>
    <message>
        <source>Bar “%1”</source>
        <translation>Dải “%1”</translation>
    </message>
    <message>
        <source>Change its words...</source>
        <translation>Sửa nội dung...</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>Dải</translation>
    </message>
    <message>
        <source>Add a note to the figure...</source>
        <translation>Thêm ghi chú vào hình...</translation>
    </message>
    <message>
        <source>Note “%1”</source>
        <translation>Ghi chú “%1”</translation>
    </message>
    <message>
        <source>Its words</source>
        <translation>Nội dung</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Hiện tất cả</translation>
    </message>
    <message>
        <source>Hide generated ones</source>
        <translation>Ẩn tên tự sinh</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>Ẩn tất cả</translation>
    </message>
    <message>
        <source>Keep this cut in the figure...</source>
        <translation>Giữ lát cắt này trong hình...</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Remove the cut “%1”</source>
        <translation>Xóa lát cắt “%1”</translation>
    </message>
    <message>
        <source>Colour of “%1”</source>
        <translation>Màu của “%1”</translation>
    </message>
    <message>
        <source>Line of “%1”</source>
        <translation>Nét của “%1”</translation>
    </message>
    <message>
        <source>Its words in the legend...</source>
        <translation>Tên trong phần chú giải...</translation>
    </message>
    <message>
        <source>Kind of message</source>
        <translation>Loại thông điệp</translation>
    </message>
    <message>
        <source>No kind</source>
        <translation>Không phân loại</translation>
    </message>
    <message>
        <source>New kind...</source>
        <translation>Loại mới...</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Tự động</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Xanh lam</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Cam</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Xanh lá</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Tím</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Đỏ</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Xanh ngọc</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Nâu</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Xám</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>Chấm tròn</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Vòng tròn</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Hình vuông</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Hình thoi</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Tam giác</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Ngôi sao</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Nét liền</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Nét đứt</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Nét chấm</translation>
    </message>
    <message>
        <source>Dashes and dots</source>
        <translation>Nét gạch chấm</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>Nét đậm</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>Nét đôi</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>Nét mảnh</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Kiểu vẽ</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1 (trước là %2)</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>; </translation>
    </message>
    <message>
        <source>No verdict has changed.</source>
        <translation>Không kết luận nào thay đổi.</translation>
    </message>
    <message>
        <source>Verdicts changed (%1): %2</source>
        <translation>Kết luận thay đổi (%1): %2</translation>
    </message>
    <message>
        <source>Only the last %1 events were compared.</source>
        <translation>Chỉ so sánh %1 sự kiện cuối.</translation>
    </message>
    <message>
        <source>No stamp has changed.</source>
        <translation>Không nhãn thời gian nào thay đổi.</translation>
    </message>
    <message>
        <source>Stamps changed (%1): %2</source>
        <translation>Nhãn thời gian thay đổi (%1): %2</translation>
    </message>
    <message>
        <source>The whole diagram</source>
        <translation>Toàn bộ biểu đồ</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>Nếu như…</translation>
    </message>
    <message>
        <source>Lecturer’s notes</source>
        <translation>Ghi chú của giảng viên</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Hiện tại</translation>
    </message>
    <message>
        <source>Coming next</source>
        <translation>Bước tiếp theo</translation>
    </message>
    <message>
        <source>Drag an arrow or an event to ask “what if?” · Esc goes back · S swaps the screens · N hides the notes</source>
        <translation>Kéo mũi tên hoặc sự kiện để hỏi “nếu như?” · Esc quay lại · S đổi màn hình · N ẩn ghi chú</translation>
    </message>
    <message>
        <source>Esc goes back to the lesson. Nothing here is saved.</source>
        <translation>Esc quay lại bài học. Các thay đổi ở đây không được lưu.</translation>
    </message>
    <message>
        <source>Still to find: %1. Picked wrongly: %2.</source>
        <translation>Còn thiếu: %1. Chọn sai: %2.</translation>
    </message>
    <message>
        <source>Rule out every event that leads to %1, and every event that it leads to.</source>
        <translation>Hãy loại mọi sự kiện dẫn đến %1, và mọi sự kiện mà nó dẫn đến.</translation>
    </message>
    <message>
        <source>Look at each arrow that crosses the cut. Is any received inside it but sent outside?</source>
        <translation>Hãy xem từng mũi tên đi qua lát cắt. Có thông điệp nào được nhận bên trong nhưng gửi từ bên ngoài không?</translation>
    </message>
    <message>
        <source>Leave the stamps aside. Follow lines and arrows forwards from %1, through any process: can you reach %2? Then try from %2.</source>
        <translation>Tạm bỏ qua nhãn thời gian. Đi xuôi theo các đường và mũi tên từ %1, qua tiến trình nào cũng được: có đến được %2 không? Rồi thử đi từ %2.</translation>
    </message>
    <message>
        <source>Start from the stamp of %1.</source>
        <translation>Bắt đầu từ nhãn thời gian của %1.</translation>
    </message>
    <message>
        <source>Start from what the clock of %1 reads before its first event.</source>
        <translation>Bắt đầu từ giá trị đồng hồ của %1 trước sự kiện đầu tiên.</translation>
    </message>
    <message>
        <source>Take the max with what was sent at %1.</source>
        <translation>Lấy max với giá trị được gửi ở %1.</translation>
    </message>
    <message>
        <source>Does this event tick, and by how much?</source>
        <translation>Sự kiện này có tăng đồng hồ không, và tăng bao nhiêu?</translation>
    </message>
    <message>
        <source>Lay the figure out again for a slide or a column.</source>
        <translation>Bố trí lại hình cho vừa trang chiếu hoặc một cột.</translation>
    </message>
    <message>
        <source>With --steps to .tex: one picture with Beamer overlays.</source>
        <translation>Khi dùng --steps với .tex: một hình duy nhất có các lớp overlay của Beamer.</translation>
    </message>
    <message>
        <source>--overlays needs --steps and a .tex file.</source>
        <translation>--overlays cần --steps và một tệp .tex.</translation>
    </message>
    <message>
        <source>Ask about FILE itself, with its names and styles, instead of generated traces.</source>
        <translation>Hỏi về chính FILE, giữ tên và kiểu vẽ của nó, thay cho các vết được sinh ra.</translation>
    </message>
    <message>
        <source>--figure takes its size from FILE, so it cannot go with --processes or --events.</source>
        <translation>--figure lấy kích thước từ FILE, nên không dùng chung được với --processes hay --events.</translation>
    </message>
    <message>
        <source>A worksheet takes a figure of 1 to %1 events, on at most %2 processes.</source>
        <translation>Phiếu bài tập nhận hình có từ 1 đến %1 sự kiện, trên tối đa %2 tiến trình.</translation>
    </message>
    <message>
        <source>A wide slide, 16:9</source>
        <translation>Trang chiếu rộng, 16:9</translation>
    </message>
    <message>
        <source>A slide, 4:3</source>
        <translation>Trang chiếu, 4:3</translation>
    </message>
    <message>
        <source>A column of text</source>
        <translation>Một cột văn bản</translation>
    </message>
    <message>
        <source>Logical clocks</source>
        <translation>Đồng hồ logic</translation>
    </message>
    <message>
        <source>As Beamer overlays in one picture</source>
        <translation>Gộp thành một hình với overlay của Beamer</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>Như trên màn hình</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Khổ hình</translation>
    </message>
    <message>
        <source>Drawing the preview...</source>
        <translation>Đang vẽ bản xem trước...</translation>
    </message>
    <message>
        <source>The step in the preview</source>
        <translation>Bước đang xem trước</translation>
    </message>
    <message>
        <source>after a hint: %1</source>
        <translation>sau gợi ý: %1</translation>
    </message>
    <message>
        <source>After a hint: %1 more.</source>
        <translation>Đúng thêm %1 câu sau gợi ý.</translation>
    </message>
    <message>
        <source>Not yet. Try once more.</source>
        <translation>Chưa đúng. Hãy thử lại một lần nữa.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Hình</translation>
    </message>
    <message>
        <source>Each sheet has a trace of its own, under the open trace’s rules.</source>
        <translation>Mỗi phiếu có một vết thực thi riêng, theo quy tắc của vết đang mở.</translation>
    </message>
    <message>
        <source>Every sheet shows the open trace, and the seed picks its questions.</source>
        <translation>Mọi phiếu đều dùng vết đang mở, và hạt giống chọn các câu hỏi.</translation>
    </message>
    <message>
        <source>The answer key goes into a second PDF, and only the key shows the seed.</source>
        <translation>Đáp án nằm trong tệp PDF thứ hai, và chỉ đáp án mới ghi hạt giống.</translation>
    </message>
    <message>
        <source>More changes are still to come.</source>
        <translation>Các bước sau còn có thêm thay đổi.</translation>
    </message>
    <message>
        <source>Yes</source>
        <comment>it happens before</comment>
        <translation>Có</translation>
    </message>
    <message>
        <source>No</source>
        <comment>it does not happen before</comment>
        <translation>Không</translation>
    </message>
    <message>
        <source>[May be out of date]</source>
        <translation>[Có thể không còn đúng]</translation>
    </message>
    <message>
        <source>“%1” is not a reference, as {L(a1)} is. Write a plain brace twice.</source>
        <translation>“%1” không phải là tham chiếu dạng {L(a1)}. Muốn viết dấu ngoặc nhọn thường, hãy gõ hai lần.</translation>
    </message>
    <message>
        <source>All chapters</source>
        <translation>Tất cả các chương</translation>
    </message>
    <message>
        <source>Search the lessons</source>
        <translation>Tìm bài học</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>Chương</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Đã học xong</translation>
    </message>
    <message>
        <source>No lesson has all these words.</source>
        <translation>Không bài học nào có đủ các từ này.</translation>
    </message>
    <message>
        <source>Order without a clock</source>
        <translation>Thứ tự không cần xem giờ</translation>
    </message>
    <message>
        <source>Vectors and cuts</source>
        <translation>Vector và lát cắt</translation>
    </message>
    <message>
        <source>Clocks in real systems</source>
        <translation>Đồng hồ trong hệ thống thực tế</translation>
    </message>
    <message>
        <source>Conflicting writes</source>
        <translation>Các lần ghi xung đột</translation>
    </message>
    <message>
        <source>One writer in charge</source>
        <translation>Một bên quyết định việc ghi</translation>
    </message>
    <message>
        <source>Data that merges itself</source>
        <translation>Dữ liệu tự hợp nhất</translation>
    </message>
    <message>
        <source>Braces quote the diagram, as in {L(a1)=} or {relate(a1, b1)}</source>
        <translation>Ngoặc nhọn trích từ biểu đồ, như {L(a1)=} hay {relate(a1, b1)}</translation>
    </message>
    <message>
        <source>May be out of date since an edit</source>
        <translation>Có thể không còn đúng sau một lần sửa</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>Đã hết.</translation>
    </message>
    <message>
        <source>Ask “what if?” in Present</source>
        <translation>Hỏi “nếu như?” khi trình chiếu</translation>
    </message>
    <message>
        <source>Drag an arrow or an event</source>
        <translation>Kéo mũi tên hoặc sự kiện</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc quay lại</translation>
    </message>
    <message>
        <source>The run does not end by itself. It was stopped after %1 timers with no new input; an “until” line chooses its end.</source>
        <translation>Lần chạy không tự kết thúc. Nó bị dừng sau %1 lần hẹn giờ mà không có đầu vào mới; dòng “until” chọn lúc kết thúc.</translation>
    </message>
    <message>
        <source>The run was stopped after %1 steps, at the limit on its steps, messages, memory or work.</source>
        <translation>Lần chạy bị dừng sau %1 bước vì chạm giới hạn về số bước, thông điệp, bộ nhớ hoặc khối lượng tính toán.</translation>
    </message>
    <message>
        <source>%1 delivers %2 twice.</source>
        <translation>%1 chuyển giao %2 hai lần.</translation>
    </message>
    <message>
        <source>%1 delivers %2, which nobody has multicast.</source>
        <translation>%1 chuyển giao %2, dù chưa ai phát nó.</translation>
    </message>
    <message>
        <source>%1 delivers %3 without %4, which %2 had before it multicast %3.</source>
        <translation>%1 chuyển giao %3 khi còn thiếu %4, thứ mà %2 đã có trước khi phát %3.</translation>
    </message>
    <message>
        <source>%1 delivers %3 before %4, but %2 delivers %4 before %3.</source>
        <translation>%1 chuyển giao %3 rồi %4, nhưng %2 chuyển giao %4 rồi %3.</translation>
    </message>
    <message>
        <source>%2 has %3, but %1 never delivers it.</source>
        <translation>%2 có %3, nhưng %1 không bao giờ chuyển giao nó.</translation>
    </message>
    <message>
        <source>The snapshot %1 counts %2 tokens, but there are %3.</source>
        <translation>Ảnh chụp %1 đếm được %2 token, nhưng thực tế có %3.</translation>
    </message>
    <message>
        <source>%1 never finishes the snapshot %2.</source>
        <translation>%1 không bao giờ hoàn tất ảnh chụp %2.</translation>
    </message>
    <message>
        <source>%1 enters while %2 is still inside.</source>
        <translation>%1 vào miền găng khi %2 vẫn còn ở trong.</translation>
    </message>
    <message>
        <source>%1 asks to enter, and waits for ever.</source>
        <translation>%1 xin vào miền găng và phải chờ mãi.</translation>
    </message>
    <message>
        <source>%1 never learns who leads.</source>
        <translation>%1 không bao giờ biết ai là leader.</translation>
    </message>
    <message>
        <source>%1 takes %3 for the leader, but %2 takes %4.</source>
        <translation>%1 coi %3 là leader, còn %2 coi %4 là leader.</translation>
    </message>
    <message>
        <source>%1 takes %2 for the leader, but %2 is down.</source>
        <translation>%1 coi %2 là leader, nhưng %2 đã sập.</translation>
    </message>
    <message>
        <source>%1 commits, but %2 aborts.</source>
        <translation>%1 cam kết, nhưng %2 hủy bỏ.</translation>
    </message>
    <message>
        <source>%1 commits without a yes from %2.</source>
        <translation>%1 cam kết khi chưa có phiếu thuận của %2.</translation>
    </message>
    <message>
        <source>%1 votes yes and never learns the decision, so it is blocked.</source>
        <translation>%1 bỏ phiếu thuận rồi không bao giờ biết quyết định, nên bị chặn.</translation>
    </message>
    <message>
        <source>%1 and %2 both lead in term %3.</source>
        <translation>Cả %1 và %2 đều là leader trong nhiệm kỳ %3.</translation>
    </message>
    <message>
        <source>At index %3, %1 commits %4 but %2 commits %5.</source>
        <translation>Ở chỉ số %3, %1 cam kết %4 nhưng %2 cam kết %5.</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>chưa xét</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>bị vi phạm</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>thỏa mãn</translation>
    </message>
    <message>
        <source>The run is cut short at %1 ms, with more still to happen.</source>
        <translation>Lần chạy bị cắt ở %1 ms, khi vẫn còn việc chưa xảy ra.</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Đầu ra</translation>
    </message>
    <message>
        <source>Messages: %1</source>
        <translation>Số thông điệp: %1</translation>
    </message>
    <message>
        <source>Run a scenario, and list its outputs and which properties hold.</source>
        <translation>Chạy một kịch bản, liệt kê đầu ra và các tính chất được thỏa mãn.</translation>
    </message>
    <message>
        <source>A scenario, or - for standard input.</source>
        <translation>Một kịch bản, hoặc - cho đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>“%1” belongs in a scenario, but this file has no “protocol” line.</source>
        <translation>“%1” chỉ dùng trong kịch bản, nhưng tệp này không có dòng “protocol”.</translation>
    </message>
    <message>
        <source>In a scenario the protocol sends the messages. Give a process an input, as in A: request(300) at 100.</source>
        <translation>Trong kịch bản, giao thức tự gửi thông điệp. Hãy cho tiến trình một đầu vào, như A: request(300) at 100.</translation>
    </message>
    <message>
        <source>An event of a scenario has exactly one input, as in A: request(300) at 100.</source>
        <translation>Mỗi sự kiện của kịch bản có đúng một đầu vào, như A: request(300) at 100.</translation>
    </message>
    <message>
        <source>“%1” is no input of the problem “%2”, which has: %3.</source>
        <translation>“%1” không phải đầu vào của bài toán “%2”. Các đầu vào là: %3.</translation>
    </message>
    <message>
        <source>This input is written %1. Its numbers are whole, and not negative.</source>
        <translation>Đầu vào này được viết là %1. Các số phải nguyên và không âm.</translation>
    </message>
    <message>
        <source>A run starts at time 0, so no input can come before that.</source>
        <translation>Lần chạy bắt đầu ở thời điểm 0, nên đầu vào không thể đến sớm hơn.</translation>
    </message>
    <message>
        <source>The protocol has no flaw “%1”, nor any other.</source>
        <translation>Giao thức không có lỗi cài sẵn “%1”, cũng không có lỗi cài sẵn nào khác.</translation>
    </message>
    <message>
        <source>The protocol has no flaw “%1”. It has: %2.</source>
        <translation>Giao thức không có lỗi cài sẵn “%1”. Nó có: %2.</translation>
    </message>
    <message>
        <source>The partition ends before it begins.</source>
        <translation>Phân mảnh mạng kết thúc trước khi bắt đầu.</translation>
    </message>
    <message>
        <source>A scenario needs from 1 to %1 processes.</source>
        <translation>Kịch bản cần từ 1 đến %1 tiến trình.</translation>
    </message>
    <message>
        <source>A scenario cannot be run here.</source>
        <translation>Không thể chạy kịch bản ở đây.</translation>
    </message>
    <message>
        <source>This is no scenario: it has no “protocol” line.</source>
        <translation>Đây không phải kịch bản: nó không có dòng “protocol”.</translation>
    </message>
    <message>
        <source>There is no built-in protocol “%1”. Name a file that ends in .lua, or one of: %2.</source>
        <translation>Không có giao thức cài sẵn “%1”. Hãy nêu một tệp có đuôi .lua, hoặc một trong: %2.</translation>
    </message>
    <message>
        <source>The script “%1” must be a file in the scenario’s own folder.</source>
        <translation>Mã lệnh “%1” phải là một tệp nằm trong thư mục của kịch bản.</translation>
    </message>
    <message>
        <source>A script may hold at most %1 KiB.</source>
        <translation>Mã lệnh dài tối đa %1 KiB.</translation>
    </message>
    <message>
        <source>wanting</source>
        <translation>đang chờ vào</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>trong miền găng</translation>
    </message>
    <message>
        <source>leader of term %1</source>
        <translation>leader nhiệm kỳ %1</translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation>%1 chờ %2</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>đã sập</translation>
    </message>
    <message>
        <source>%1 waits its turn</source>
        <translation>%1 chờ đến lượt</translation>
    </message>
    <message>
        <source>Messages may overtake each other.</source>
        <translation>Các thông điệp có thể vượt nhau.</translation>
    </message>
    <message>
        <source>Flaw: %1.</source>
        <translation>Lỗi cài sẵn: %1.</translation>
    </message>
    <message>
        <source>A partition cuts off %1 from %2 to %3 ms.</source>
        <translation>Phân mảnh mạng cô lập %1 từ %2 đến %3 ms.</translation>
    </message>
    <message>
        <source>The script has an error, so the scenario cannot be run. Correct the script first, or undo.</source>
        <translation>Mã lệnh có lỗi nên không chạy được kịch bản. Hãy sửa mã lệnh trước, hoặc hoàn tác.</translation>
    </message>
    <message>
        <source>copy script</source>
        <translation>sao chép mã lệnh</translation>
    </message>
    <message>
        <source>open counterexample</source>
        <translation>mở phản ví dụ</translation>
    </message>
    <message>
        <source>You are editing a copy of the script. It is saved beside the scenario.</source>
        <translation>Bạn đang sửa bản sao của mã lệnh. Bản sao được lưu cạnh kịch bản.</translation>
    </message>
    <message>
        <source>add input</source>
        <translation>thêm đầu vào</translation>
    </message>
    <message>
        <source>change input</source>
        <translation>đổi đầu vào</translation>
    </message>
    <message>
        <source>duplicate message</source>
        <translation>nhân đôi thông điệp</translation>
    </message>
    <message>
        <source>restore usual timing</source>
        <translation>khôi phục thời gian thường lệ</translation>
    </message>
    <message>
        <source>change partition</source>
        <translation>đổi phân mảnh mạng</translation>
    </message>
    <message>
        <source>change channels</source>
        <translation>đổi kênh</translation>
    </message>
    <message>
        <source>change flaw</source>
        <translation>đổi lỗi cài sẵn</translation>
    </message>
    <message>
        <source>change end of run</source>
        <translation>đổi lúc kết thúc lần chạy</translation>
    </message>
    <message>
        <source>typing in the script</source>
        <translation>gõ trong mã lệnh</translation>
    </message>
    <message>
        <source>The protocol makes this event. To change it, change an input, a message’s way or the script.</source>
        <translation>Sự kiện này do giao thức tạo ra. Muốn đổi nó, hãy đổi một đầu vào, đường đi của một thông điệp hoặc mã lệnh.</translation>
    </message>
    <message>
        <source>The protocol sends the messages and says what they are. You can delay, lose or duplicate one.</source>
        <translation>Giao thức gửi các thông điệp và quyết định nội dung của chúng. Bạn có thể làm trễ, làm mất hoặc nhân đôi một thông điệp.</translation>
    </message>
    <message>
        <source>A scenario has inputs, but no operations and no data type.</source>
        <translation>Kịch bản có đầu vào, nhưng không có thao tác và kiểu dữ liệu.</translation>
    </message>
    <message>
        <source>That input would never happen: the process is down or still waiting, or the run has ended.</source>
        <translation>Đầu vào đó sẽ không bao giờ xảy ra: tiến trình đã sập hoặc vẫn đang chờ, hoặc lần chạy đã kết thúc.</translation>
    </message>
    <message>
        <source>Only a process that is down can restart, before the run ends.</source>
        <translation>Chỉ tiến trình đã sập mới khởi động lại được, trước khi lần chạy kết thúc.</translation>
    </message>
    <message>
        <source>A partition loses this message. Change or remove the partition.</source>
        <translation>Thông điệp này bị mất do phân mảnh mạng. Hãy đổi hoặc xóa phân mảnh đó.</translation>
    </message>
    <message>
        <source>This message can only reach %1.</source>
        <translation>Thông điệp này chỉ có thể đến %1.</translation>
    </message>
    <message>
        <source>A partition needs a process on each side, and must last a while.</source>
        <translation>Phân mảnh mạng cần có tiến trình ở mỗi bên và phải kéo dài một lúc.</translation>
    </message>
    <message>
        <source>The folder has a file “%1” that differs from this scenario’s script.</source>
        <translation>Thư mục đã có tệp “%1” khác với mã lệnh của kịch bản này.</translation>
    </message>
    <message>
        <source>States: %1</source>
        <translation>Số trạng thái: %1</translation>
    </message>
    <message>
        <source>States: %1, random schedules: %2</source>
        <translation>Số trạng thái: %1, số lịch thực thi ngẫu nhiên: %2</translation>
    </message>
    <message>
        <source>Found a schedule that breaks %1.</source>
        <translation>Đã tìm thấy một lịch thực thi vi phạm %1.</translation>
    </message>
    <message>
        <source>No failure exists within these bounds.</source>
        <translation>Không có vi phạm nào trong các giới hạn này.</translation>
    </message>
    <message>
        <source>Time ran out before the search finished. A failure may still exist.</source>
        <translation>Hết thời gian trước khi tìm xong. Vẫn có thể có vi phạm.</translation>
    </message>
    <message>
        <source>Memory ran out before the search finished. A failure may still exist.</source>
        <translation>Hết bộ nhớ trước khi tìm xong. Vẫn có thể có vi phạm.</translation>
    </message>
    <message>
        <source>The search was cancelled. A failure may still exist.</source>
        <translation>Đã hủy việc tìm kiếm. Vẫn có thể có vi phạm.</translation>
    </message>
    <message>
        <source>No property was checked, because the script promises none.</source>
        <translation>Không tính chất nào được kiểm tra, vì mã lệnh không cam kết tính chất nào.</translation>
    </message>
    <message>
        <source>Properties checked: %1.</source>
        <translation>Các tính chất được kiểm tra: %1.</translation>
    </message>
    <message>
        <source>Processes: %1. Inputs: %2, in each process’s own order and at any times.</source>
        <translation>Số tiến trình: %1. Số đầu vào: %2, theo thứ tự riêng của từng tiến trình và vào thời điểm bất kỳ.</translation>
    </message>
    <message>
        <source>Each channel keeps its messages in order.</source>
        <translation>Mỗi kênh giữ đúng thứ tự các thông điệp.</translation>
    </message>
    <message>
        <source>Messages arrive in any order.</source>
        <translation>Thông điệp đến theo thứ tự bất kỳ.</translation>
    </message>
    <message>
        <source>At most, in one schedule: losses %1, duplicates %2, crashes %3, timeouts %4.</source>
        <translation>Tối đa trong một lịch thực thi: %1 lần mất, %2 lần lặp, %3 lần sập, %4 lần hết giờ.</translation>
    </message>
    <message>
        <source>A timer fires only when no message is in flight.</source>
        <translation>Bộ hẹn giờ chỉ kích hoạt khi không có thông điệp nào đang truyền.</translation>
    </message>
    <message>
        <source>Some schedules stopped with a timer still set, so their ends were not judged.</source>
        <translation>Một số lịch thực thi dừng khi bộ hẹn giờ còn đang đặt, nên kết thúc của chúng không được xét.</translation>
    </message>
    <message>
        <source>Every schedule stopped with a timer still set, so no end was judged. Allow more timeouts.</source>
        <translation>Mọi lịch thực thi đều dừng khi bộ hẹn giờ còn đang đặt, nên không kết thúc nào được xét. Hãy cho phép nhiều lần hết giờ hơn.</translation>
    </message>
    <message>
        <source>A property to check; repeat it for more. The default is those that the script promises.</source>
        <translation>Tính chất cần kiểm tra; lặp lại để thêm. Mặc định là các tính chất mà mã lệnh cam kết.</translation>
    </message>
    <message>
        <source>How many messages one schedule may lose.</source>
        <translation>Số thông điệp mà một lịch thực thi được làm mất.</translation>
    </message>
    <message>
        <source>How many messages one schedule may duplicate.</source>
        <translation>Số thông điệp mà một lịch thực thi được nhân đôi.</translation>
    </message>
    <message>
        <source>How many crashes one schedule may add.</source>
        <translation>Số lần sập mà một lịch thực thi được thêm vào.</translation>
    </message>
    <message>
        <source>How many timers may fire in one schedule.</source>
        <translation>Số bộ hẹn giờ được kích hoạt trong một lịch thực thi.</translation>
    </message>
    <message>
        <source>List the distinct results at the end.</source>
        <translation>Liệt kê các kết quả khác nhau khi kết thúc.</translation>
    </message>
    <message>
        <source>How long to search at most. The default is %1.</source>
        <translation>Thời gian tìm tối đa. Mặc định là %1.</translation>
    </message>
    <message>
        <source>The file to write a counterexample to.</source>
        <translation>Tệp để ghi phản ví dụ.</translation>
    </message>
    <message>
        <source>Outcomes: %1</source>
        <translation>Số kết quả: %1</translation>
    </message>
    <message>
        <source>The outcomes are not listed, because the search did not finish.</source>
        <translation>Các kết quả không được liệt kê, vì việc tìm kiếm chưa xong.</translation>
    </message>
    <message>
        <source>Try every schedule of a scenario, to find one that breaks a property.</source>
        <translation>Thử mọi lịch thực thi của một kịch bản để tìm lịch thực thi vi phạm một tính chất.</translation>
    </message>
    <message>
        <source>The script failed: %1</source>
        <translation>Mã lệnh gặp lỗi: %1</translation>
    </message>
    <message>
        <source>This is not valid Lua: %1</source>
        <translation>Đây không phải mã Lua hợp lệ: %1</translation>
    </message>
    <message>
        <source>The script does too much work in one step. Look for a loop or a search that does not end.</source>
        <translation>Mã lệnh làm quá nhiều việc trong một bước. Hãy tìm vòng lặp hoặc phép tìm kiếm không dừng.</translation>
    </message>
    <message>
        <source>Calls are nested too deeply. Look for a recursion that does not end.</source>
        <translation>Các lời gọi lồng nhau quá sâu. Hãy tìm phép đệ quy không dừng.</translation>
    </message>
    <message>
        <source>The script takes too much memory: it may use %1 MiB in one step, and %2 MiB for a string.</source>
        <translation>Mã lệnh chiếm quá nhiều bộ nhớ: chỉ được dùng %1 MiB trong một bước và %2 MiB cho một chuỗi.</translation>
    </message>
    <message>
        <source>One step may make at most %1 messages, outputs and timers.</source>
        <translation>Một bước chỉ được tạo tối đa %1 thông điệp, đầu ra và bộ hẹn giờ.</translation>
    </message>
    <message>
        <source>A script may not use “%1”, because every run must be the same.</source>
        <translation>Mã lệnh không được dùng “%1”, vì mọi lần chạy phải giống nhau.</translation>
    </message>
    <message>
        <source>A handler changes “%1”, but may remember things only in state and disk. Keep it there, or make it local to the handler.</source>
        <translation>Một hàm xử lý thay đổi “%1”, nhưng chỉ được ghi nhớ trong state và disk. Hãy lưu nó ở đó, hoặc khai báo nó là local trong hàm xử lý.</translation>
    </message>
    <message>
        <source>Both state and disk are empty at first. Fill them in start().</source>
        <translation>Ban đầu cả state và disk đều rỗng. Hãy điền chúng trong start().</translation>
    </message>
    <message>
        <source>“%1” is not plain data: numbers, strings, booleans, and tables of these with no metatable and no table as a key.</source>
        <translation>“%1” không phải dữ liệu thuần: số, chuỗi, giá trị logic và bảng gồm các giá trị đó, không có metatable và không dùng bảng làm khóa.</translation>
    </message>
    <message>
        <source>“%1” is a table that holds itself.</source>
        <translation>“%1” là một bảng chứa chính nó.</translation>
    </message>
    <message>
        <source>“%1” may hold at most %2 KiB, in tables at most %3 deep. A table counts each time it appears.</source>
        <translation>“%1” chỉ được chứa tối đa %2 KiB, với các bảng lồng nhau tối đa %3 cấp. Mỗi lần một bảng xuất hiện đều được tính.</translation>
    </message>
    <message>
        <source>Set “%1” as in: %1 = %2</source>
        <translation>Hãy đặt “%1” theo mẫu: %1 = %2</translation>
    </message>
    <message>
        <source>A script must set “problem”, which is %1 here, to one of: %2.</source>
        <translation>Mã lệnh phải đặt “problem” (ở đây là %1) thành một trong: %2.</translation>
    </message>
    <message>
        <source>“%1” is no property of the problem “%2”, which has: %3.</source>
        <translation>“%1” không phải tính chất của bài toán “%2”. Bài toán này có: %3.</translation>
    </message>
    <message>
        <source>The script has no function “%1”.</source>
        <translation>Mã lệnh không có hàm “%1”.</translation>
    </message>
    <message>
        <source>“%1” can be called only from start() or a handler.</source>
        <translation>Chỉ có thể gọi “%1” từ start() hoặc một hàm xử lý.</translation>
    </message>
    <message>
        <source>A message is sent to %1, but the processes are the numbers 1 to %2.</source>
        <translation>Một thông điệp được gửi tới %1, nhưng các tiến trình là các số từ 1 đến %2.</translation>
    </message>
    <message>
        <source>There is no link from %1 to %2.</source>
        <translation>Không có liên kết từ %1 tới %2.</translation>
    </message>
    <message>
        <source>A timer’s delay is a whole number of milliseconds, from 0 to %1.</source>
        <translation>Độ trễ của bộ hẹn giờ là một số nguyên mili giây, từ 0 đến %1.</translation>
    </message>
    <message>
        <source>%1 does not fit the problem “%2”.</source>
        <translation>%1 không phù hợp với bài toán “%2”.</translation>
    </message>
    <message>
        <source>%1 does not fit the problem “%2”, which has: %3.</source>
        <translation>%1 không phù hợp với bài toán “%2”. Bài toán này có: %3.</translation>
    </message>
    <message>
        <source>When is each message delivered?</source>
        <translation>Mỗi thông điệp được chuyển giao khi nào?</translation>
    </message>
    <message>
        <source>What does this snapshot record?</source>
        <translation>Ảnh chụp này ghi lại gì?</translation>
    </message>
    <message>
        <source>Who enters next?</source>
        <translation>Ai vào tiếp theo?</translation>
    </message>
    <message>
        <source>%1 reaches %2 at %3. When is it delivered?</source>
        <translation>%1 đến %2 tại %3. Khi nào nó được chuyển giao?</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Không bao giờ</translation>
    </message>
    <message>
        <source>%1 delivers %2 at %3.</source>
        <translation>%1 chuyển giao %2 tại %3.</translation>
    </message>
    <message>
        <source>%1 never delivers %2.</source>
        <translation>%1 không bao giờ chuyển giao %2.</translation>
    </message>
    <message>
        <source>What had %1 multicast or delivered before %2? See when %3 has all of that.</source>
        <translation>Trước %2, %1 đã phát hoặc chuyển giao những gì? Hãy xem khi nào %3 có đủ những thứ đó.</translation>
    </message>
    <message>
        <source>Only what %1 itself multicast before %2 counts. See when %3 has all of that.</source>
        <translation>Chỉ tính những gì chính %1 đã phát trước %2. Hãy xem khi nào %3 có đủ những thứ đó.</translation>
    </message>
    <message>
        <source>At which event is each message delivered?</source>
        <translation>Mỗi thông điệp được chuyển giao tại sự kiện nào?</translation>
    </message>
    <message>
        <source>%1 at %2:</source>
        <comment>a message at a process</comment>
        <translation>%1 ở %2:</translation>
    </message>
    <message>
        <source>The multicast is causal, and a sender delivers its own message at once.</source>
        <translation>Đây là phát đa hướng nhân quả, và bên gửi chuyển giao ngay thông điệp của mình.</translation>
    </message>
    <message>
        <source>The multicast is FIFO, and a sender delivers its own message at once.</source>
        <translation>Đây là phát đa hướng FIFO, và bên gửi chuyển giao ngay thông điệp của mình.</translation>
    </message>
    <message>
        <source>It lacks nothing that %1 had multicast or delivered before %2, so there is no wait.</source>
        <translation>Nó không thiếu gì trong số %1 đã phát hoặc chuyển giao trước %2, nên không phải chờ.</translation>
    </message>
    <message>
        <source>It lacks nothing that %1 had multicast before %2. FIFO order waits for no other sender.</source>
        <translation>Nó không thiếu gì trong số %1 đã phát trước %2. Thứ tự FIFO không chờ bên gửi nào khác.</translation>
    </message>
    <message>
        <source>%1 is held back for %2, which %3 had multicast or delivered before it.</source>
        <translation>%1 bị giữ lại để chờ %2, thứ mà %3 đã phát hoặc chuyển giao trước đó.</translation>
    </message>
    <message>
        <source>%1 is held back for %2, which %3 had multicast before it.</source>
        <translation>%1 bị giữ lại để chờ %2, thứ mà %3 đã phát trước đó.</translation>
    </message>
    <message>
        <source>Who enters first?</source>
        <translation>Ai vào trước tiên?</translation>
    </message>
    <message>
        <source>%1 has had its turn. Who enters next?</source>
        <translation>%1 đã xong lượt. Ai vào tiếp theo?</translation>
    </message>
    <message>
        <source>%1 enters, with the stamp %2.</source>
        <translation>%1 vào, với nhãn thời gian %2.</translation>
    </message>
    <message>
        <source>%2 has the same stamp, and %1 wins the tie as the earlier process.</source>
        <translation>%2 có cùng nhãn thời gian, và %1 thắng vì là tiến trình đứng trước.</translation>
    </message>
    <message>
        <source>Every other request that is left has a larger stamp.</source>
        <translation>Mọi yêu cầu còn lại đều có nhãn thời gian lớn hơn.</translation>
    </message>
    <message>
        <source>Who asked first in true time does not matter.</source>
        <translation>Ai yêu cầu sớm hơn theo thời gian thật thì không quan trọng.</translation>
    </message>
    <message>
        <source>Stamp each request first. Only the requests that have already reached its process count.</source>
        <translation>Hãy gán nhãn thời gian cho từng yêu cầu trước. Chỉ tính những yêu cầu đã đến tiến trình đó.</translation>
    </message>
    <message>
        <source>Compare the stamps of the requests that are left, and not where they stand in time.</source>
        <translation>Hãy so nhãn thời gian của các yêu cầu còn lại, chứ không phải vị trí của chúng trên trục thời gian.</translation>
    </message>
    <message>
        <source>Who enters at each turn?</source>
        <translation>Ở mỗi lượt, ai được vào?</translation>
    </message>
    <message>
        <source>Turn %1:</source>
        <translation>Lượt %1:</translation>
    </message>
    <message>
        <source>Only the requests of a mutual exclusion are drawn.</source>
        <translation>Biểu đồ chỉ vẽ các yêu cầu vào miền găng.</translation>
    </message>
    <message>
        <source>Each is stamped one above the largest stamp that its process has sent or received.</source>
        <translation>Nhãn thời gian của mỗi yêu cầu bằng nhãn lớn nhất mà tiến trình đó đã gửi hoặc nhận, cộng một.</translation>
    </message>
    <message>
        <source>On a tie, the earlier process wins.</source>
        <translation>Khi bằng nhau, tiến trình đứng trước thắng.</translation>
    </message>
    <message>
        <source>How many tokens does the snapshot record in the channel %1?</source>
        <translation>Ảnh chụp ghi bao nhiêu token trong kênh %1?</translation>
    </message>
    <message>
        <source>How many tokens does the snapshot record for %1?</source>
        <translation>Ảnh chụp ghi bao nhiêu token cho %1?</translation>
    </message>
    <message>
        <source>Find where %1 records, and where the marker from %2 reaches it. What comes from %2 in between?</source>
        <translation>Hãy tìm chỗ %1 ghi, và chỗ thông điệp đánh dấu từ %2 đến nó. Giữa hai chỗ đó có gì từ %2 đến?</translation>
    </message>
    <message>
        <source>%1 records when it starts the snapshot or meets its first marker. Count only the transfers before that.</source>
        <translation>%1 ghi khi nó bắt đầu chụp hoặc gặp thông điệp đánh dấu (marker) đầu tiên. Chỉ tính các khoản chuyển trước đó.</translation>
    </message>
    <message>
        <source>How many tokens does it record in each of these channels?</source>
        <translation>Ảnh chụp ghi bao nhiêu token trong mỗi kênh sau?</translation>
    </message>
    <message>
        <source>How many tokens does each process record?</source>
        <translation>Mỗi tiến trình ghi bao nhiêu token?</translation>
    </message>
    <message>
        <source>A Chandy-Lamport snapshot is taken. Tokens at the start: %1.</source>
        <translation>Hệ thống chụp ảnh trạng thái theo Chandy-Lamport. Số token ban đầu: %1.</translation>
    </message>
    <message>
        <source>%1 records at %2, where it starts the snapshot. Later transfers do not count.</source>
        <translation>%1 ghi tại %2, nơi nó bắt đầu chụp. Các khoản chuyển sau đó không được tính.</translation>
    </message>
    <message>
        <source>%1 records at %2, where its first marker arrives. Later transfers do not count.</source>
        <translation>%1 ghi tại %2, nơi thông điệp đánh dấu đầu tiên đến. Các khoản chuyển sau đó không được tính.</translation>
    </message>
    <message>
        <source>This channel’s marker is what makes %1 record, at %2, so the channel is empty.</source>
        <translation>Chính thông điệp đánh dấu của kênh này khiến %1 ghi tại %2, nên kênh rỗng.</translation>
    </message>
    <message>
        <source>The channel holds what arrives on it after %1 records at %2, and before its marker at %3.</source>
        <translation>Kênh chứa những gì đến qua nó sau khi %1 ghi tại %2, và trước thông điệp đánh dấu của kênh tại %3.</translation>
    </message>
    <message>
        <source>--problem takes one of: %1.</source>
        <translation>--problem nhận một trong các giá trị: %1.</translation>
    </message>
    <message>
        <source>--problem has a size of its own, so it cannot go with --processes or --events.</source>
        <translation>--problem có kích thước riêng, nên không dùng được cùng --processes hay --events.</translation>
    </message>
    <message>
        <source>Ask about a protocol’s run instead of clocks: %1.</source>
        <translation>Hỏi về một lần chạy giao thức thay vì về đồng hồ: %1.</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Delivering in order</source>
        <translation>Chuyển giao đúng thứ tự</translation>
    </message>
    <message>
        <source>Snapshots and mutual exclusion</source>
        <translation>Ảnh chụp và loại trừ tương hỗ</translation>
    </message>
    <message>
        <source>Leaders and agreement</source>
        <translation>Leader và sự nhất trí</translation>
    </message>
    <message>
        <source>Sends %1 to %2.</source>
        <translation>Gửi %1 đến %2.</translation>
    </message>
    <message>
        <source>It is duplicated, and arrives at %1 ms.</source>
        <translation>Nó bị nhân đôi, và đến lúc %1 ms.</translation>
    </message>
    <message>
        <source>It arrives at %1 ms.</source>
        <translation>Đến lúc %1 ms.</translation>
    </message>
    <message>
        <source>It is lost to a partition.</source>
        <translation>Nó bị mất do phân mảnh mạng.</translation>
    </message>
    <message>
        <source>It is still on its way when the run stops.</source>
        <translation>Nó vẫn đang truyền khi lần chạy dừng.</translation>
    </message>
    <message>
        <source>It is lost.</source>
        <translation>Nó bị mất.</translation>
    </message>
    <message>
        <source>It arrives while its receiver is down, and is lost.</source>
        <translation>Nó đến khi bên nhận đang sập, nên bị mất.</translation>
    </message>
    <message>
        <source>%1 crashes.</source>
        <translation>%1 bị sập.</translation>
    </message>
    <message>
        <source>%1 restarts, with only its disk.</source>
        <translation>%1 khởi động lại, chỉ còn dữ liệu trên đĩa.</translation>
    </message>
    <message>
        <source>%1 gets the input %2.</source>
        <translation>%1 nhận đầu vào %2.</translation>
    </message>
    <message>
        <source>%1 receives %2 from %3.</source>
        <translation>%1 nhận %2 từ %3.</translation>
    </message>
    <message>
        <source>The timer %2 fires at %1.</source>
        <translation>Bộ hẹn giờ %2 của %1 hết giờ.</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 khởi động.</translation>
    </message>
    <message>
        <source>Outputs %1.</source>
        <translation>Xuất ra %1.</translation>
    </message>
    <message>
        <source>Sets the timer %1.</source>
        <translation>Đặt bộ hẹn giờ %1.</translation>
    </message>
    <message>
        <source>%1, message %2 from %3 to %4</source>
        <translation>%1, thông điệp thứ %2 từ %3 đến %4</translation>
    </message>
    <message>
        <source>It is sent at %1 ms.</source>
        <translation>Gửi lúc %1 ms.</translation>
    </message>
    <message>
        <source>Nothing is delivered twice.</source>
        <translation>Không có gì được chuyển giao hai lần.</translation>
    </message>
    <message>
        <source>A sender’s messages keep their order.</source>
        <translation>Thông điệp của một bên gửi giữ đúng thứ tự.</translation>
    </message>
    <message>
        <source>A cause is delivered before its effect.</source>
        <translation>Nguyên nhân được chuyển giao trước kết quả.</translation>
    </message>
    <message>
        <source>All deliver in the same order.</source>
        <translation>Tất cả chuyển giao theo cùng thứ tự.</translation>
    </message>
    <message>
        <source>In the end, all have every message.</source>
        <translation>Cuối cùng, ai cũng có mọi thông điệp.</translation>
    </message>
    <message>
        <source>A snapshot counts every token once.</source>
        <translation>Ảnh chụp đếm mỗi token đúng một lần.</translation>
    </message>
    <message>
        <source>In the end, every snapshot is done.</source>
        <translation>Cuối cùng, mọi ảnh chụp đều hoàn tất.</translation>
    </message>
    <message>
        <source>No two are inside at once.</source>
        <translation>Mỗi lúc chỉ một tiến trình ở miền găng.</translation>
    </message>
    <message>
        <source>In the end, every request has entered.</source>
        <translation>Cuối cùng, mọi yêu cầu đều được vào.</translation>
    </message>
    <message>
        <source>In the end, all name one live leader.</source>
        <translation>Cuối cùng, tất cả nêu cùng một leader còn chạy.</translation>
    </message>
    <message>
        <source>No two decide differently.</source>
        <translation>Không có hai quyết định khác nhau.</translation>
    </message>
    <message>
        <source>A commit needs a yes from all.</source>
        <translation>Muốn cam kết phải có phiếu thuận của tất cả.</translation>
    </message>
    <message>
        <source>In the end, whoever voted yes has decided.</source>
        <translation>Cuối cùng, ai bỏ phiếu thuận đều có quyết định.</translation>
    </message>
    <message>
        <source>A term has at most one leader.</source>
        <translation>Mỗi nhiệm kỳ có tối đa một leader.</translation>
    </message>
    <message>
        <source>All commit the same value at an index.</source>
        <translation>Tại một chỉ số, tất cả cam kết cùng giá trị.</translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation>vẫn thỏa mãn</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>Nhật ký</translation>
    </message>
    <message>
        <source>The logs are empty.</source>
        <translation>Các nhật ký đang trống.</translation>
    </message>
    <message>
        <source>is down</source>
        <translation>đang sập</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>không nhớ gì</translation>
    </message>
    <message>
        <source>At %1 ms: %2</source>
        <translation>Lúc %1 ms: %2</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Lúc bắt đầu</translation>
    </message>
    <message>
        <source>At the end. Click an event to look earlier.</source>
        <translation>Lúc kết thúc. Bấm một sự kiện để xem lúc trước.</translation>
    </message>
    <message>
        <source>Lines that ran: %1</source>
        <translation>Các dòng đã chạy: %1</translation>
    </message>
    <message>
        <source>Term and value. A solid box is committed.</source>
        <translation>Nhiệm kỳ và giá trị. Ô viền liền là đã cam kết.</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>có bảo đảm</translation>
    </message>
    <message>
        <source>not promised</source>
        <translation>không bảo đảm</translation>
    </message>
    <message>
        <source>Show the events that break it</source>
        <translation>Hiện các sự kiện vi phạm tính chất này</translation>
    </message>
    <message>
        <source>FIFO channels</source>
        <translation>Kênh FIFO</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Mã lệnh</translation>
    </message>
    <message>
        <source>Flaw: %1</source>
        <translation>Lỗi cài sẵn: %1</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Giao thức</translation>
    </message>
    <message>
        <source>Running the script...</source>
        <translation>Đang chạy mã lệnh...</translation>
    </message>
    <message>
        <source>A built-in script stays as it is. Edit a copy to change it.</source>
        <translation>Mã lệnh có sẵn không sửa được. Hãy sửa một bản sao.</translation>
    </message>
    <message>
        <source>The run was stopped after %1 steps and messages. Do its messages ever end?</source>
        <translation>Lần chạy bị dừng sau %1 bước và thông điệp. Các thông điệp của nó có bao giờ dứt không?</translation>
    </message>
    <message>
        <source>Lost messages</source>
        <translation>Thông điệp bị mất</translation>
    </message>
    <message>
        <source>Duplicated messages</source>
        <translation>Thông điệp bị nhân đôi</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>Số lần sập</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>Số lần hết giờ</translation>
    </message>
    <message>
        <source>Find a failure</source>
        <translation>Tìm vi phạm</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>Giới hạn</translation>
    </message>
    <message>
        <source>Searching...</source>
        <translation>Đang tìm...</translation>
    </message>
    <message>
        <source>At most, in one schedule</source>
        <translation>Tối đa, trong một lịch thực thi</translation>
    </message>
    <message>
        <source>Properties to break</source>
        <translation>Tính chất cần tìm vi phạm</translation>
    </message>
    <message>
        <source>Choose a property to break, under Bounds.</source>
        <translation>Hãy chọn một tính chất trong mục Giới hạn.</translation>
    </message>
    <message>
        <source>The search was stopped, since the scenario changed.</source>
        <translation>Đã dừng tìm vì kịch bản thay đổi.</translation>
    </message>
    <message>
        <source>The search ended in an error.</source>
        <translation>Việc tìm kiếm dừng vì có lỗi.</translation>
    </message>
    <message>
        <source>This is the counterexample. Undo brings your scenario back.</source>
        <translation>Đây là phản ví dụ. Hoàn tác để trở lại kịch bản của bạn.</translation>
    </message>
    <message>
        <source>This is the last run that had no error.</source>
        <translation>Đây là lần chạy gần nhất không có lỗi.</translation>
    </message>
    <message>
        <source>Script beside the dia&amp;gram</source>
        <translation>Mã &amp;lệnh bên cạnh biểu đồ</translation>
    </message>
    <message>
        <source>click for an input · drag to partition</source>
        <translation>bấm để thêm đầu vào · kéo để phân mảnh</translation>
    </message>
    <message>
        <source>New &amp;diagram</source>
        <translation>&amp;Biểu đồ mới</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>Giao &amp;thức</translation>
    </message>
    <message>
        <source>To keep both, the script is saved under another name.</source>
        <translation>Để giữ cả hai, mã lệnh sẽ được lưu với tên khác.</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Giữ cả hai</translation>
    </message>
    <message>
        <source>Replace that file</source>
        <translation>Thay thế tệp đó</translation>
    </message>
    <message>
        <source>Ordered multicast</source>
        <translation>Phát đa hướng có thứ tự</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>Ảnh chụp toàn cục</translation>
    </message>
    <message>
        <source>Mutual exclusion</source>
        <translation>Loại trừ tương hỗ</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>Bầu chọn</translation>
    </message>
    <message>
        <source>Atomic commit</source>
        <translation>Cam kết nguyên tử</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>Đồng thuận</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>Tự viết giao thức</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>Thêm đầu vào</translation>
    </message>
    <message>
        <source>Crash or restart</source>
        <translation>Làm sập hoặc khởi động lại</translation>
    </message>
    <message>
        <source>Change an input</source>
        <translation>Đổi một đầu vào</translation>
    </message>
    <message>
        <source>Move an input or a timer</source>
        <translation>Dời đầu vào hoặc bộ hẹn giờ</translation>
    </message>
    <message>
        <source>Delay a message</source>
        <translation>Làm trễ thông điệp</translation>
    </message>
    <message>
        <source>Drag its head along the line</source>
        <translation>Kéo đầu mũi tên dọc theo đường</translation>
    </message>
    <message>
        <source>Deliver a lost message</source>
        <translation>Cho thông điệp bị mất đến nơi</translation>
    </message>
    <message>
        <source>Drag it to the line</source>
        <translation>Kéo nó đến đường của bên nhận</translation>
    </message>
    <message>
        <source>Duplicate the message</source>
        <translation>Nhân đôi thông điệp</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Phân mảnh mạng</translation>
    </message>
    <message>
        <source>Drag over the lines to cut off</source>
        <translation>Kéo qua các đường cần cô lập</translation>
    </message>
    <message>
        <source>FIFO, flaws, the end</source>
        <translation>FIFO, lỗi cài sẵn, lúc kết thúc</translation>
    </message>
    <message>
        <source>Right-click the background</source>
        <translation>Bấm chuột phải vào nền</translation>
    </message>
    <message>
        <source>In a scenario</source>
        <translation>Trong kịch bản</translation>
    </message>
    <message>
        <source>Double-click the name to change it · drag it to reorder · E adds an input</source>
        <translation>Bấm đúp vào tên để đổi · kéo tên để đổi thứ tự · E thêm đầu vào</translation>
    </message>
    <message>
        <source>Drag the arrow’s head to delay it, or into open space to lose it · X loses · M duplicates or delivers</source>
        <translation>Kéo đầu mũi tên để làm trễ, hoặc ra chỗ trống để làm mất · X làm mất · M nhân đôi hoặc cho đến nơi</translation>
    </message>
    <message>
        <source>Drag the input to move it · Shift+E changes it · double-click to label · Delete removes it</source>
        <translation>Kéo đầu vào để dời · Shift+E để đổi · bấm đúp để gắn nhãn · Delete để xóa</translation>
    </message>
    <message>
        <source>Drag along the line to make it happen earlier or later · double-click to label</source>
        <translation>Kéo dọc theo đường để nó xảy ra sớm hơn hoặc muộn hơn · bấm đúp để gắn nhãn</translation>
    </message>
    <message>
        <source>Click a line to give an input · drag an arrow to delay or lose it · drag along a line to partition</source>
        <translation>Bấm vào một đường để thêm đầu vào · kéo mũi tên để làm trễ hoặc làm mất · kéo dọc một đường để phân mảnh mạng</translation>
    </message>
    <message>
        <source>Multicast a message</source>
        <translation>Phát đa hướng một thông điệp</translation>
    </message>
    <message>
        <source>Transfer tokens</source>
        <translation>Chuyển token</translation>
    </message>
    <message>
        <source>Start a snapshot</source>
        <translation>Bắt đầu chụp ảnh toàn cục</translation>
    </message>
    <message>
        <source>Ask to enter</source>
        <translation>Xin vào miền găng</translation>
    </message>
    <message>
        <source>Call an election</source>
        <translation>Mở cuộc bầu chọn</translation>
    </message>
    <message>
        <source>Time out</source>
        <translation>Hết thời gian chờ</translation>
    </message>
    <message>
        <source>Propose a value</source>
        <translation>Đề xuất một giá trị</translation>
    </message>
    <message>
        <source>Begin the commit</source>
        <translation>Bắt đầu cam kết</translation>
    </message>
    <message>
        <source>Refuse to commit</source>
        <translation>Từ chối cam kết</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Sập</translation>
    </message>
    <message>
        <source>Cut off from the rest</source>
        <translation>Cô lập khỏi phần còn lại</translation>
    </message>
    <message>
        <source>From (ms)</source>
        <translation>Từ (ms)</translation>
    </message>
    <message>
        <source>Until (ms)</source>
        <translation>Đến (ms)</translation>
    </message>
    <message>
        <source>Add a partition...</source>
        <translation>Thêm phân mảnh mạng...</translation>
    </message>
    <message>
        <source>Partition from %1 to %2 ms</source>
        <translation>Phân mảnh mạng từ %1 đến %2 ms</translation>
    </message>
    <message>
        <source>Change it...</source>
        <translation>Thay đổi...</translation>
    </message>
    <message>
        <source>Flaw “%1”</source>
        <translation>Lỗi cài sẵn “%1”</translation>
    </message>
    <message>
        <source>Usual time of a message...</source>
        <translation>Thời gian truyền thường lệ...</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Kịch bản</translation>
    </message>
    <message>
        <source>A message takes (ms)</source>
        <translation>Mỗi thông điệp mất (ms)</translation>
    </message>
    <message>
        <source>End of the run...</source>
        <translation>Lúc kết thúc lần chạy...</translation>
    </message>
    <message>
        <source>at %1 ms</source>
        <translation>lúc %1 ms</translation>
    </message>
    <message>
        <source>FIFO: it waits for the message before it</source>
        <translation>FIFO: nó phải chờ thông điệp trước nó</translation>
    </message>
    <message>
        <source>takes %1 ms</source>
        <translation>truyền trong %1 ms</translation>
    </message>
    <message>
        <source>release on the line of %1 to deliver it</source>
        <translation>thả trên đường của %1 để nó đến nơi</translation>
    </message>
    <message>
        <source>Lose the message</source>
        <translation>Làm mất thông điệp</translation>
    </message>
    <message>
        <source>Restore its usual timing</source>
        <translation>Khôi phục thời gian thường lệ</translation>
    </message>
    <message>
        <source>Change the input...</source>
        <translation>Đổi đầu vào...</translation>
    </message>
    <message>
        <source>This receive comes before its own send, through a loop of messages. Its arrow is left out.</source>
        <translation>Sự kiện nhận này xảy ra trước chính sự kiện gửi của nó, qua một vòng thông điệp. Mũi tên của nó bị bỏ qua.</translation>
    </message>
    <message>
        <source>No record sends the message that this one receives, so it has no arrow.</source>
        <translation>Không bản ghi nào gửi thông điệp mà bản ghi này nhận, nên nó không có mũi tên.</translation>
    </message>
    <message>
        <source>No arrows are drawn: without vector clocks, the sending and the receiving line must name their message or their peer.</source>
        <translation>Không vẽ mũi tên nào: khi không có đồng hồ vector, dòng gửi và dòng nhận phải nêu tên thông điệp hoặc phía bên kia.</translation>
    </message>
    <message>
        <source>This clock does not follow from the message that its record names. The arrows follow the names; checking the log lists every slip.</source>
        <translation>Đồng hồ này không suy ra được từ thông điệp mà bản ghi nêu tên. Các mũi tên đi theo tên; kiểm tra nhật ký sẽ liệt kê mọi lỗi.</translation>
    </message>
    <message>
        <source>Records that repeat an earlier one, clock and all, are left out: %1, from this line on.</source>
        <translation>Các bản ghi lặp lại một bản ghi trước đó, kể cả đồng hồ, đã bị bỏ qua: %1, kể từ dòng này.</translation>
    </message>
    <message>
        <source>No reading has the host and the clock that were chosen on this line. A clock is a list of whole numbers, a map from hosts to them, or one such number.</source>
        <translation>Không có cách đọc nào khớp với máy và đồng hồ đã chọn trên dòng này. Đồng hồ là một dãy số nguyên, một ánh xạ từ máy sang số nguyên, hoặc một số nguyên.</translation>
    </message>
    <message>
        <source>A trace, a sequence diagram or logs to open in the window.</source>
        <translation>Vết thực thi, biểu đồ tuần tự hoặc nhật ký cần mở trong cửa sổ.</translation>
    </message>
    <message>
        <source>Write the diagram as a figure, a trace, a ShiViz log, Mermaid or PlantUML.</source>
        <translation>Ghi biểu đồ thành hình, vết thực thi, nhật ký ShiViz, Mermaid hoặc PlantUML.</translation>
    </message>
    <message>
        <source>A trace, a sequence diagram, a log or a folder of logs; - is standard input.</source>
        <translation>Vết thực thi, biểu đồ tuần tự, nhật ký hoặc thư mục nhật ký; - là đầu vào chuẩn.</translation>
    </message>
    <message>
        <source>%1 has no place for %2. The file opens again without that.</source>
        <translation>%1 không lưu được %2. Khi mở lại, tệp sẽ không còn phần đó.</translation>
    </message>
    <message>
        <source>At most %1 slanted arrows can overlap, so these messages are drawn level: %2. The notes keep the true stamps.</source>
        <translation>Tối đa %1 mũi tên xiên được chồng lên nhau, nên các thông điệp này được vẽ nằm ngang: %2. Các ghi chú vẫn giữ đúng nhãn thời gian.</translation>
    </message>
    <message>
        <source>“%1” is not a statement of a sequence diagram. A message is written A -&gt; B : text.</source>
        <translation>“%1” không phải câu lệnh của biểu đồ tuần tự. Thông điệp được viết là A -&gt; B : nội dung.</translation>
    </message>
    <message>
        <source>“%1” belongs to another kind of PlantUML diagram. Only sequence diagrams can be opened.</source>
        <translation>“%1” thuộc một loại biểu đồ PlantUML khác. Chỉ mở được biểu đồ tuần tự.</translation>
    </message>
    <message>
        <source>This “%1” has no “%2”.</source>
        <translation>“%1” này không có “%2”.</translation>
    </message>
    <message>
        <source>This “%1” belongs to no open block.</source>
        <translation>“%1” này không thuộc khối nào đang mở.</translation>
    </message>
    <message>
        <source>There is no message above for this “return” to answer.</source>
        <translation>Phía trên không có thông điệp nào để “return” này trả lời.</translation>
    </message>
    <message>
        <source>Blocks and macros nest at most %1 deep.</source>
        <translation>Khối và macro chỉ được lồng nhau tối đa %1 cấp.</translation>
    </message>
    <message>
        <source>Macros may add at most %1 characters.</source>
        <translation>Macro chỉ được thêm tối đa %1 ký tự.</translation>
    </message>
    <message>
        <source>“%1” is not included: no other file or address is ever read.</source>
        <translation>“%1” không được nạp: chương trình không bao giờ đọc tệp hay địa chỉ khác.</translation>
    </message>
    <message>
        <source>“%1” is left out. It may be a macro from a file that is not included.</source>
        <translation>“%1” bị bỏ qua. Đó có thể là macro của một tệp không được nạp.</translation>
    </message>
    <message>
        <source>“%1” is not computed, and stays as it is written.</source>
        <translation>“%1” không được tính, và được giữ nguyên như đã viết.</translation>
    </message>
    <message>
        <source>The condition “%1” is not computed, and is taken as true.</source>
        <translation>Điều kiện “%1” không được tính, và được coi là đúng.</translation>
    </message>
    <message>
        <source>There is no Mermaid or PlantUML sequence diagram with a participant here.</source>
        <translation>Ở đây không có biểu đồ tuần tự Mermaid hay PlantUML nào có bên tham gia.</translation>
    </message>
    <message>
        <source>This note is on no one participant, so it becomes narration.</source>
        <translation>Ghi chú này không thuộc riêng bên tham gia nào, nên trở thành lời dẫn.</translation>
    </message>
    <message>
        <source>This message has no sender in the diagram, so it becomes a local event.</source>
        <translation>Thông điệp này không có bên gửi trong biểu đồ, nên trở thành sự kiện cục bộ.</translation>
    </message>
    <message>
        <source>This message leaves the diagram, so nobody receives it.</source>
        <translation>Thông điệp này đi ra ngoài biểu đồ, nên không ai nhận.</translation>
    </message>
    <message>
        <source>Traces, logs and sequence diagrams</source>
        <translation>Vết thực thi, nhật ký và biểu đồ tuần tự</translation>
    </message>
    <message>
        <source>%1 ms after the time of %2, as this instance’s own clock recorded it</source>
        <translation>%1 ms sau thời điểm của %2, theo đồng hồ riêng của phiên bản dịch vụ này</translation>
    </message>
    <message>
        <source>No time was recorded.</source>
        <translation>Không có thời gian nào được ghi lại.</translation>
    </message>
    <message>
        <source>Traces: %1. This is the first; --run N chooses another.</source>
        <translation>Số vết thực thi: %1. Đây là vết đầu tiên; --run N chọn vết khác.</translation>
    </message>
    <message>
        <source>%1 (%2; spans: %3; errors: %4)</source>
        <translation>%1 (%2; span: %3; lỗi: %4)</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 must stand here.</source>
        <translation>JSON không hợp lệ: ở đây phải là %1.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string, a number, an object, a list, true, false or null must stand here.</source>
        <translation>JSON không hợp lệ: ở đây phải là một chuỗi, số, đối tượng, danh sách, true, false hoặc null.</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break, a control character or an unknown escape.</source>
        <translation>JSON không hợp lệ: một chuỗi chứa dấu xuống dòng, ký tự điều khiển hoặc mã thoát lạ.</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed. Is the file cut short?</source>
        <translation>JSON kết thúc khi chưa đóng hết các dấu ngoặc. Tệp có bị cắt cụt không?</translation>
    </message>
    <message>
        <source>The JSON is nested more deeply than the limit of %1 levels.</source>
        <translation>JSON lồng sâu hơn giới hạn %1 cấp.</translation>
    </message>
    <message>
        <source>In a file of spans, an object in { } must stand here.</source>
        <translation>Trong tệp span, ở đây phải là một đối tượng trong { }.</translation>
    </message>
    <message>
        <source>In a file of spans, a list in [ ] must stand here.</source>
        <translation>Trong tệp span, ở đây phải là một danh sách trong [ ].</translation>
    </message>
    <message>
        <source>An id must stand here, as a string.</source>
        <translation>Ở đây phải là một mã định danh, dạng chuỗi.</translation>
    </message>
    <message>
        <source>A time from 1970 to 2115 must stand here, as a number: nanoseconds in OTLP, microseconds in Jaeger and Zipkin.</source>
        <translation>Ở đây phải là một thời điểm từ 1970 đến 2115, dạng số: nano giây trong OTLP, micro giây trong Jaeger và Zipkin.</translation>
    </message>
    <message>
        <source>These spans are in Zipkin’s v1 format.</source>
        <translation>Các span này ở định dạng v1 của Zipkin.</translation>
    </message>
    <message>
        <source>This OpenTelemetry file holds metrics or logs, but no spans.</source>
        <translation>Tệp OpenTelemetry này chứa số đo hoặc nhật ký, nhưng không có span.</translation>
    </message>
    <message>
        <source>This is a Chrome trace.</source>
        <translation>Đây là một vết thực thi của Chrome.</translation>
    </message>
    <message>
        <source>This JSON holds no spans and no records with clocks.</source>
        <translation>JSON này không có span, cũng không có bản ghi nào mang đồng hồ.</translation>
    </message>
    <message>
        <source>The JSON that Lightcone reads is spans from OpenTelemetry (OTLP), Jaeger or Zipkin v2, and logs whose records each have a host and a clock.</source>
        <translation>Lightcone đọc được JSON là span của OpenTelemetry (OTLP), Jaeger hoặc Zipkin v2, và nhật ký mà mỗi bản ghi có tên máy và đồng hồ.</translation>
    </message>
    <message>
        <source>This file holds no span, and is left out.</source>
        <translation>Tệp này không có span nào nên bị bỏ qua.</translation>
    </message>
    <message>
        <source>The file ends within this JSON value, which is left out.</source>
        <translation>Tệp kết thúc giữa chừng giá trị JSON này, nên giá trị đó bị bỏ qua.</translation>
    </message>
    <message>
        <source>The parent of the span “%1” is missing: no span of this trace has the id %2.</source>
        <translation>Thiếu span cha của “%1”: không span nào trong vết thực thi này có mã %2.</translation>
    </message>
    <message>
        <source>The span “%1” is its own ancestor, so it is drawn without its parent.</source>
        <translation>Span “%1” là tổ tiên của chính nó, nên được vẽ không có span cha.</translation>
    </message>
    <message>
        <source>The span “%1” has no start time, so its place on its line is a guess.</source>
        <translation>Span “%1” không có thời điểm bắt đầu, nên vị trí của nó trên đường chỉ là phỏng đoán.</translation>
    </message>
    <message>
        <source>The arrow from the span “%1” to “%2” is left out: with the order on each line, it would close a loop. Did a clock jump, or do two instances share a name?</source>
        <translation>Mũi tên từ span “%1” đến “%2” bị bỏ qua: cùng với thứ tự trên từng đường, nó sẽ tạo thành vòng lặp. Có đồng hồ nào bị nhảy, hay hai phiên bản dịch vụ trùng tên không?</translation>
    </message>
    <message>
        <source>The clock of “%1” is at least %2 behind that of “%3”.</source>
        <translation>Đồng hồ của “%1” chậm hơn của “%3” ít nhất %2.</translation>
    </message>
    <message>
        <source>By their timestamps, a message arrives that long before it left.</source>
        <translation>Theo dấu thời gian của chúng, một thông điệp đến sớm hơn lúc gửi đi chừng ấy.</translation>
    </message>
    <message>
        <source>Messages the other way show that the skew is at most %1.</source>
        <translation>Các thông điệp theo chiều ngược lại cho thấy độ lệch đồng hồ nhiều nhất là %1.</translation>
    </message>
    <message>
        <source>The times are shown as recorded; the order comes from the arrows.</source>
        <translation>Thời gian được hiển thị đúng như đã ghi; thứ tự là do các mũi tên quyết định.</translation>
    </message>
    <message>
        <source>Root span</source>
        <translation>Span gốc</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Thời lượng</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Lỗi</translation>
    </message>
    <message>
        <source>Traces in this file</source>
        <translation>Các vết thực thi trong tệp này</translation>
    </message>
    <message>
        <source>A pattern to start from:</source>
        <translation>Một mẫu để bắt đầu:</translation>
    </message>
    <message>
        <source>It does not hold text.</source>
        <translation>Nội dung của nó không phải văn bản.</translation>
    </message>
    <message>
        <source>No line has a clock, such as [1, 0, 2], {&quot;db&quot;:1} or a number that rises on each host.</source>
        <translation>Không dòng nào có đồng hồ, chẳng hạn [1, 0, 2], {&quot;db&quot;:1} hay một số tăng dần trên mỗi máy.</translation>
    </message>
    <message>
        <source>Its lines have clocks, but no word that tells whose they are.</source>
        <translation>Các dòng có đồng hồ, nhưng không có từ nào cho biết chúng thuộc máy nào.</translation>
    </message>
    <message>
        <source>Its clocks differ in length: line %1 has %2 entries, where most have %3.</source>
        <translation>Các đồng hồ dài ngắn khác nhau: dòng %1 có %2 phần tử, trong khi đa số có %3.</translation>
    </message>
    <message>
        <source>The clock in line %1 has a count above 10¹⁵.</source>
        <translation>Đồng hồ ở dòng %1 có bộ đếm vượt quá 10¹⁵.</translation>
    </message>
    <message>
        <source>A number rises on each host as a Lamport stamp does, but no words say which lines send and receive a message.</source>
        <translation>Có một số tăng dần trên mỗi máy như nhãn thời gian Lamport, nhưng không có từ nào cho biết dòng nào gửi và dòng nào nhận thông điệp.</translation>
    </message>
    <message>
        <source>Its lines seem to have hosts and clocks, but under no reading do these obey the clock rules.</source>
        <translation>Các dòng dường như có tên máy và đồng hồ, nhưng không cách đọc nào khiến chúng tuân theo quy tắc đồng hồ.</translation>
    </message>
    <message>
        <source>This is no trace, diagram or log that can be read.</source>
        <translation>Đây không phải vết thực thi, biểu đồ hay nhật ký có thể đọc được.</translation>
    </message>
    <message>
        <source>This record has more than one host or clock that could be its own, and the clock rules allow either.</source>
        <translation>Bản ghi này có nhiều hơn một máy hoặc đồng hồ có thể là của nó, và quy tắc đồng hồ đều cho phép.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Máy</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Đồng hồ</translation>
    </message>
    <message>
        <source>Line %1: host “%2”, clock “%3”.</source>
        <translation>Dòng %1: máy “%2”, đồng hồ “%3”.</translation>
    </message>
    <message>
        <source>This is the &amp;host</source>
        <translation>Đây là tên &amp;máy</translation>
    </message>
    <message>
        <source>This is the &amp;clock</source>
        <translation>Đây là đồng &amp;hồ</translation>
    </message>
    <message>
        <source>This is the &amp;label</source>
        <translation>Đây là &amp;nhãn</translation>
    </message>
    <message>
        <source>The &amp;file’s name is the host</source>
        <translation>Tên &amp;tệp là tên máy</translation>
    </message>
    <message>
        <source>Click the host and the clock in one line, and the other lines are read alike.</source>
        <translation>Hãy nhấp vào tên máy và đồng hồ trong một dòng; các dòng khác sẽ được đọc tương tự.</translation>
    </message>
    <message>
        <source>No record can be read that way. A clock is a whole number, or a list or map of them.</source>
        <translation>Không đọc được bản ghi nào theo cách đó. Đồng hồ là một số nguyên, hoặc một danh sách hay ánh xạ các số nguyên.</translation>
    </message>
    <message>
        <source>Now click the clock.</source>
        <translation>Giờ hãy nhấp vào đồng hồ.</translation>
    </message>
    <message>
        <source>Now click the host.</source>
        <translation>Giờ hãy nhấp vào tên máy.</translation>
    </message>
    <message>
        <source>These marks are right</source>
        <translation>Đánh dấu như vậy là đúng</translation>
    </message>
    <message>
        <source>Take back my correction</source>
        <translation>Bỏ chỉnh sửa của tôi</translation>
    </message>
    <message>
        <source>Two readings fit this log equally well. Is this the right one?</source>
        <translation>Có hai cách đọc khớp với nhật ký này như nhau. Cách này có đúng không?</translation>
    </message>
    <message>
        <source>If a mark is wrong, click the right part.</source>
        <translation>Nếu đánh dấu sai, hãy nhấp vào phần đúng.</translation>
    </message>
    <message>
        <source>Spans: %1. The arrows are their calls and answers; timestamps never order two services.</source>
        <translation>Số span: %1. Các mũi tên là lời gọi và phản hồi của chúng; mốc thời gian không bao giờ quyết định thứ tự giữa hai dịch vụ.</translation>
    </message>
    <message>
        <source>Records: %1, with Lamport stamps only. The arrows join the lines that name the same message.</source>
        <translation>Số bản ghi: %1, chỉ có nhãn thời gian Lamport. Các mũi tên nối những dòng nêu cùng một thông điệp.</translation>
    </message>
    <message>
        <source>Records: %1. The arrows join the lines that name the same message.</source>
        <translation>Số bản ghi: %1. Các mũi tên nối những dòng nêu cùng một thông điệp.</translation>
    </message>
    <message>
        <source>Split where the counters restart</source>
        <translation>Tách ở chỗ bộ đếm bắt đầu lại</translation>
    </message>
    <message>
        <source>A log’s layout: a regular expression with the groups host, clock or lamport, event, send and receive.</source>
        <translation>Bố cục của nhật ký: một biểu thức chính quy với các nhóm host, clock hoặc lamport, event, send và receive.</translation>
    </message>
    <message>
        <source>Begin another execution wherever a log’s counters start again.</source>
        <translation>Bắt đầu một lần thực thi khác ở mỗi chỗ các bộ đếm của nhật ký bắt đầu lại.</translation>
    </message>
    <message>
        <source>This clock of “%1” makes an event happen before itself. A host adds 1 to its own entry, and takes the others only from messages. The arrows that would close the loop are left out.</source>
        <translation>Đồng hồ này của “%1” khiến một sự kiện xảy ra trước chính nó. Mỗi nút cộng 1 vào phần tử của mình, còn các phần tử khác chỉ lấy từ thông điệp. Các mũi tên khép thành vòng bị bỏ qua.</translation>
    </message>
    <message>
        <source>“%1” adds 1 to the sender’s entry here, as other receives do, so the clocks form a loop. A receive raises only its own entry. Each arrow starts one record before the one cited.</source>
        <translation>Ở đây “%1” cộng 1 vào phần tử của bên gửi, cũng như các lần nhận khác, nên các đồng hồ tạo thành vòng. Khi nhận chỉ được tăng phần tử của chính mình. Mỗi mũi tên bắt đầu từ bản ghi ngay trước bản ghi được dẫn.</translation>
    </message>
    <message>
        <source>The counters start again here, as if the program ran more than once. To see one run at a time, split the log in the Import tab or with --split.</source>
        <translation>Các bộ đếm bắt đầu lại từ đây, như thể chương trình đã chạy nhiều lần. Để xem từng lần chạy, hãy tách nhật ký trong thẻ Nhập hoặc dùng --split.</translation>
    </message>
    <message>
        <source>This is an excerpt: it begins after the start of the run. Stand-ins take the place of the earlier records.</source>
        <translation>Đây là một đoạn trích: nó bắt đầu sau khi lần chạy đã khởi đầu. Các sự kiện thay thế đứng vào chỗ những bản ghi trước đó.</translation>
    </message>
    <message>
        <source>A log’s records all have vector clocks, or all Lamport stamps, or all none.</source>
        <translation>Các bản ghi của một nhật ký phải cùng có đồng hồ vector, cùng có nhãn thời gian Lamport, hoặc cùng không có.</translation>
    </message>
    <message>
        <source>No merge</source>
        <translation>Không hợp nhất</translation>
    </message>
    <message>
        <source>No tick</source>
        <translation>Không tăng đồng hồ</translation>
    </message>
    <message>
        <source>Foreign tick</source>
        <translation>Tăng nhầm phần tử</translation>
    </message>
    <message>
        <source>Odd tick</source>
        <translation>Tăng bất thường</translation>
    </message>
    <message>
        <source>Out of FIFO order</source>
        <translation>Sai thứ tự FIFO</translation>
    </message>
    <message>
        <source>Out of causal order</source>
        <translation>Sai thứ tự nhân quả</translation>
    </message>
    <message>
        <source>Out of total order</source>
        <translation>Sai thứ tự toàn phần</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>dòng %1</translation>
    </message>
    <message>
        <source>logged %1</source>
        <translation>đã ghi %1</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>đúng ra %1</translation>
    </message>
    <message>
        <source>%1’s own counter falls from %2 to %3, and a clock never goes back.</source>
        <translation>Bộ đếm của chính %1 giảm từ %2 xuống %3, mà đồng hồ không bao giờ lùi.</translation>
    </message>
    <message>
        <source>%1 must raise its own counter at this event, and leaves it at %2.</source>
        <translation>%1 phải tăng bộ đếm của mình ở sự kiện này, nhưng vẫn để là %2.</translation>
    </message>
    <message>
        <source>%1’s own counter goes from %2 to %3, and the rules give %4.</source>
        <translation>Bộ đếm của chính %1 đi từ %2 lên %3, còn theo quy tắc phải là %4.</translation>
    </message>
    <message>
        <source>%1 raises the entry of %2 to %3, and no message told it so. A process ticks only its own entry.</source>
        <translation>%1 tăng phần tử của %2 lên %3 dù không thông điệp nào cho biết như vậy. Mỗi tiến trình chỉ tăng phần tử của chính nó.</translation>
    </message>
    <message>
        <source>%1 receives a message stamped %2 (%3), and its clock does not catch up. A receive takes the larger of the two stamps.</source>
        <translation>%1 nhận thông điệp có nhãn thời gian %2 (%3), nhưng đồng hồ của nó không theo kịp. Khi nhận phải lấy nhãn lớn hơn trong hai nhãn.</translation>
    </message>
    <message>
        <source>%1 receives a message (%2) that has %3 for %4, and logs %5. A receive takes the larger of each entry.</source>
        <translation>%1 nhận thông điệp (%2) có phần tử của %4 là %3, nhưng lại ghi %5. Khi nhận phải lấy max từng phần tử.</translation>
    </message>
    <message>
        <source>%1’s entry for %2 falls from %3 to %4. A clock keeps the larger of each entry.</source>
        <translation>Ở %1, phần tử của %2 giảm từ %3 xuống %4. Đồng hồ phải giữ max của từng phần tử.</translation>
    </message>
    <message>
        <source>%1 at least, as the log lacks a cause</source>
        <translation>ít nhất %1, vì nhật ký thiếu một nguyên nhân</translation>
    </message>
    <message>
        <source>the message of %1</source>
        <translation>thông điệp ở %1</translation>
    </message>
    <message>
        <source>%1 delivers %2 first (%3), and all must keep one order.</source>
        <translation>%1 chuyển giao %2 trước (%3), mà mọi tiến trình phải theo cùng một thứ tự.</translation>
    </message>
    <message>
        <source>%1 sent %2 first (%3), and %4 later (%5).</source>
        <translation>%1 gửi %2 trước (%3), rồi mới gửi %4 (%5).</translation>
    </message>
    <message>
        <source>The sending of %1 (%2) happens before that of %3 (%4).</source>
        <translation>Việc gửi %1 (%2) xảy ra trước việc gửi %3 (%4).</translation>
    </message>
    <message>
        <source>%1 delivers %2 before %3.</source>
        <translation>%1 chuyển giao %2 trước %3.</translation>
    </message>
    <message>
        <source>%1 overtakes %2</source>
        <translation>%1 vượt trước %2</translation>
    </message>
    <message>
        <source>Rules as given: %1 tick.</source>
        <translation>Quy tắc đã cho: %1 làm tăng đồng hồ.</translation>
    </message>
    <message>
        <source>Rules that fit best: %1 tick.</source>
        <translation>Quy tắc khớp nhất: %1 làm tăng đồng hồ.</translation>
    </message>
    <message>
        <source>Counters start at 0.</source>
        <translation>Bộ đếm bắt đầu từ 0.</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>Số lỗi tìm thấy: %1</translation>
    </message>
    <message>
        <source>No findings in the clocks or in the order of delivery</source>
        <translation>Không thấy lỗi trong đồng hồ hay thứ tự chuyển giao</translation>
    </message>
    <message>
        <source>No findings in the order of delivery</source>
        <translation>Không thấy lỗi trong thứ tự chuyển giao</translation>
    </message>
    <message>
        <source>No findings in the clocks</source>
        <translation>Không thấy lỗi trong đồng hồ</translation>
    </message>
    <message>
        <source>No logged clocks to check</source>
        <translation>Không có đồng hồ nào được ghi để kiểm tra</translation>
    </message>
    <message>
        <source>Counters that rise by another amount than is due: %1, first at %2. Events that were not logged may explain them.</source>
        <translation>Số lần bộ đếm tăng khác mức cần có: %1, lần đầu ở %2. Có thể do những sự kiện không được ghi lại.</translation>
    </message>
    <message>
        <source>The events that tick, with commas: local, send, receive. Default: those that fit best.</source>
        <translation>Các sự kiện làm tăng đồng hồ, cách nhau bằng dấu phẩy: local, send, receive. Mặc định: loại khớp nhất.</translation>
    </message>
    <message>
        <source>The order in which messages must be delivered.</source>
        <translation>Thứ tự mà các thông điệp phải được chuyển giao.</translation>
    </message>
    <message>
        <source>Count warnings, and counters that leap, as findings.</source>
        <translation>Tính cả cảnh báo và bộ đếm nhảy cóc là lỗi.</translation>
    </message>
    <message>
        <source>Say where a log’s clocks, or the order of delivery, went wrong.</source>
        <translation>Chỉ ra chỗ sai trong đồng hồ của nhật ký hoặc trong thứ tự chuyển giao.</translation>
    </message>
    <message>
        <source>What ticks</source>
        <translation>Tăng đồng hồ ở</translation>
    </message>
    <message>
        <source>Delivery order</source>
        <translation>Thứ tự chuyển giao</translation>
    </message>
    <message>
        <source>As fits best</source>
        <translation>Khớp nhất</translation>
    </message>
    <message>
        <source>every event</source>
        <translation>mọi sự kiện</translation>
    </message>
    <message>
        <source>Any order</source>
        <translation>Bất kỳ</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>Nhân quả</translation>
    </message>
    <message>
        <source>Total order</source>
        <translation>Thứ tự toàn phần</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>Đang kiểm tra...</translation>
    </message>
    <message>
        <source>%1 more, which “lightcone check” lists</source>
        <translation>Còn %1 lỗi nữa, xem bằng “lightcone check”</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a tab that lists a log&apos;s slips</comment>
        <translation>Kiểm tra</translation>
    </message>
    <message>
        <source>The query is empty.</source>
        <translation>Truy vấn đang trống.</translation>
    </message>
    <message>
        <source>This phrase has no closing quote.</source>
        <translation>Cụm từ này thiếu dấu nháy đóng.</translation>
    </message>
    <message>
        <source>This regular expression has no closing /. To seek a path, put it in quotes.</source>
        <translation>Biểu thức chính quy này thiếu dấu / đóng. Để tìm một đường dẫn, hãy đặt nó trong dấu nháy.</translation>
    </message>
    <message>
        <source>Text follows the regular expression %1. To seek a path, put it in quotes.</source>
        <translation>Có chữ đứng liền sau biểu thức chính quy %1. Để tìm một đường dẫn, hãy đặt nó trong dấu nháy.</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>Dấu ngoặc này chưa được đóng.</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Dấu ngoặc này không có dấu mở tương ứng.</translation>
    </message>
    <message>
        <source>A term is missing beside “%1”. To seek that itself, put it in quotes.</source>
        <translation>Thiếu một điều kiện bên cạnh “%1”. Để tìm chính chữ đó, hãy đặt nó trong dấu nháy.</translation>
    </message>
    <message>
        <source>“%1” needs a field’s name before it.</source>
        <translation>Trước “%1” cần có tên một trường.</translation>
    </message>
    <message>
        <source>“%1” needs a value after it.</source>
        <translation>Sau “%1” cần có một giá trị.</translation>
    </message>
    <message>
        <source>A regular expression goes with = or != only.</source>
        <translation>Biểu thức chính quy chỉ dùng được với = hoặc !=.</translation>
    </message>
    <message>
        <source>Write “%1%1” to join terms, or put “%1” in quotes.</source>
        <translation>Hãy viết “%1%1” để nối các điều kiện, hoặc đặt “%1” trong dấu nháy.</translation>
    </message>
    <message>
        <source>A query can have up to %1 terms.</source>
        <translation>Một truy vấn có tối đa %1 điều kiện.</translation>
    </message>
    <message>
        <source>No event has the field “%1”.</source>
        <translation>Không sự kiện nào có trường “%1”.</translation>
    </message>
    <message>
        <source>None of the matching events has the field “%1”, so no two can share it.</source>
        <translation>Không sự kiện khớp nào có trường “%1”, nên không có hai sự kiện nào trùng giá trị đó.</translation>
    </message>
    <message>
        <source>Only the matches of “%1” are shown.</source>
        <translation>Chỉ hiện các sự kiện khớp với “%1”.</translation>
    </message>
    <message>
        <source>A dotted arrow with a hollow head passes through hidden events.</source>
        <translation>Mũi tên chấm có đầu rỗng đi qua các sự kiện bị ẩn.</translation>
    </message>
    <message>
        <source>No difference. Events in both: %1.</source>
        <translation>Không có khác biệt. Sự kiện có ở cả hai: %1.</translation>
    </message>
    <message>
        <source>Events only in the first: %1. Only in the second: %2. In both: %3.</source>
        <translation>Sự kiện chỉ có ở lần thứ nhất: %1. Chỉ có ở lần thứ hai: %2. Có ở cả hai: %3.</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>Giống nhau</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>Các lần thực thi</translation>
    </message>
    <message>
        <source>Begins with</source>
        <translation>Bắt đầu bằng</translation>
    </message>
    <message>
        <source>Executions: %1. Shapes: %2.</source>
        <translation>Số lần thực thi: %1. Số dạng: %2.</translation>
    </message>
    <message>
        <source>No two are alike. Ignore what always differs.</source>
        <translation>Không có hai lần nào giống nhau. Hãy bỏ qua những gì luôn khác.</translation>
    </message>
    <message>
        <source>The runs differ too much on %1. Beyond %2 events a process, about %3 may differ. Ignore what always differs, or compare shorter runs.</source>
        <translation>Hai lần chạy khác nhau quá nhiều trên %1. Với tiến trình có hơn %2 sự kiện, chỉ khoảng %3 sự kiện được khác nhau. Hãy bỏ qua những gì luôn khác, hoặc so sánh các lần chạy ngắn hơn.</translation>
    </message>
    <message>
        <source>--runs takes two numbers, such as 1,2, in place of --run.</source>
        <translation>--runs nhận hai số, ví dụ 1,2, thay cho --run.</translation>
    </message>
    <message>
        <source>Durations and the names of instances count too, unless you add --ignore times,instances.</source>
        <translation>Thời lượng và tên các bản chạy cũng được tính, trừ khi bạn thêm --ignore times,instances.</translation>
    </message>
    <message>
        <source>Some events have no label. Add --actions to compare what they send, receive and perform.</source>
        <translation>Một số sự kiện không có nhãn. Thêm --actions để so sánh những gì chúng gửi, nhận và thực hiện.</translation>
    </message>
    <message>
        <source>%1, execution %2</source>
        <translation>%1, lần thực thi %2</translation>
    </message>
    <message>
        <source>Which execution to read of each file, from 1.</source>
        <translation>Đọc lần thực thi nào của mỗi tệp, tính từ 1.</translation>
    </message>
    <message>
        <source>List the events that only one of two runs has.</source>
        <translation>Liệt kê các sự kiện chỉ có ở một trong hai lần chạy.</translation>
    </message>
    <message>
        <source>This command reads every execution, so it takes no --run.</source>
        <translation>Lệnh này đọc mọi lần thực thi nên không nhận --run.</translation>
    </message>
    <message>
        <source>To see how the rarest differs from a usual one:</source>
        <translation>Để xem lần hiếm nhất khác một lần bình thường ra sao:</translation>
    </message>
    <message>
        <source>Group a file’s executions by shape, to find the odd one.</source>
        <translation>Nhóm các lần thực thi của tệp theo dạng để tìm lần khác thường.</translation>
    </message>
    <message>
        <source>What always differs, with commas: numbers, ids, times, instances; or none.</source>
        <translation>Những gì luôn khác, cách nhau bằng dấu phẩy: numbers, ids, times, instances; hoặc none.</translation>
    </message>
    <message>
        <source>Leave out of labels what this matches. It may repeat.</source>
        <translation>Bỏ khỏi nhãn phần khớp với biểu thức này. Có thể lặp lại.</translation>
    </message>
    <message>
        <source>Also compare what events send, receive and perform.</source>
        <translation>So sánh cả những gì sự kiện gửi, nhận và thực hiện.</translation>
    </message>
    <message>
        <source>Only this run has it.</source>
        <translation>Chỉ lần chạy này có sự kiện này.</translation>
    </message>
    <message>
        <source>The other run has it as %1, in another causal order.</source>
        <translation>Lần chạy kia có sự kiện này là %1, theo thứ tự nhân quả khác.</translation>
    </message>
    <message>
        <source>%1, as it was</source>
        <translation>%1, lúc trước</translation>
    </message>
    <message>
        <source>Its other &amp;executions</source>
        <translation>Các lần &amp;thực thi khác của tệp</translation>
    </message>
    <message>
        <source>What I &amp;change from now on</source>
        <translation>Những gì tôi &amp;sửa từ bây giờ</translation>
    </message>
    <message>
        <source>Co&amp;mpare with</source>
        <translation>So sánh &amp;với</translation>
    </message>
    <message>
        <source>A &amp;file...</source>
        <translation>&amp;Một tệp...</translation>
    </message>
    <message>
        <source>A folder of &amp;logs...</source>
        <translation>Một thư mục &amp;nhật ký...</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>Biểu thức chính quy</translation>
    </message>
    <message>
        <source>Leave out of labels what this matches</source>
        <translation>Bỏ khỏi nhãn phần khớp với biểu thức này</translation>
    </message>
    <message>
        <source>Ignore:</source>
        <translation>Bỏ qua:</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Số</translation>
    </message>
    <message>
        <source>Any digits agree with any others.</source>
        <translation>Mọi dãy chữ số đều được coi là giống nhau.</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>Mã định danh</translation>
    </message>
    <message>
        <source>UUIDs and long words of hex digits.</source>
        <translation>UUID và các chuỗi dài gồm chữ số thập lục phân.</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Thời gian</translation>
    </message>
    <message>
        <source>Dates, times of day and durations.</source>
        <translation>Ngày, giờ và thời lượng.</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>Bản chạy</translation>
    </message>
    <message>
        <source>Processes of one service, or whose names differ only in ids and numbers, may take each other’s place.</source>
        <translation>Các tiến trình của cùng một dịch vụ, hoặc có tên chỉ khác nhau ở mã định danh và số, có thể thay thế cho nhau.</translation>
    </message>
    <message>
        <source>Compare messages and operations</source>
        <translation>So sánh cả thông điệp và thao tác</translation>
    </message>
    <message>
        <source>%1, as it is now</source>
        <translation>%1, hiện tại</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>Vấn đề: %1</translation>
    </message>
    <message>
        <source>Where the differences are</source>
        <translation>Vị trí các khác biệt</translation>
    </message>
    <message>
        <source>Rows that agree: %1</source>
        <translation>Số hàng giống nhau: %1</translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation>Hai lần chạy đặt cạnh nhau</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>Chỉ hiện khác biệt</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>So sánh các lần chạy</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>Đang so sánh...</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>Khác biệt đầu tiên</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>Đổi bên</translation>
    </message>
    <message>
        <source>Executions by shape</source>
        <translation>Các lần thực thi theo dạng</translation>
    </message>
    <message>
        <source>Find the odd execution</source>
        <translation>Tìm lần thực thi khác thường</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>Khác biệt trước</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>Khác biệt sau</translation>
    </message>
    <message>
        <source>%1 more. Narrow the query to see them.</source>
        <translation>Còn %1 nữa. Hãy thu hẹp truy vấn để xem.</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>Số cặp: %1</translation>
    </message>
    <message>
        <source>No event matches</source>
        <translation>Không có sự kiện nào khớp</translation>
    </message>
    <message>
        <source>No races</source>
        <translation>Không có tranh đua</translation>
    </message>
    <message>
        <source>Races: %1</source>
        <translation>Số tranh đua: %1</translation>
    </message>
    <message>
        <source>Matching events: %1. In a race: %2.</source>
        <translation>Sự kiện khớp: %1. Có tranh đua: %2.</translation>
    </message>
    <message>
        <source>Left out, as they have no “%1”: %2.</source>
        <translation>Bị bỏ qua vì không có “%1”: %2.</translation>
    </message>
    <message>
        <source>(rarer labels)</source>
        <translation>(các nhãn hiếm hơn)</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>(không có nhãn)</translation>
    </message>
    <message>
        <source>values of %1: %2</source>
        <translation>số giá trị của %1: %2</translation>
    </message>
    <message>
        <source>Events checked: %1.</source>
        <translation>Số sự kiện đã kiểm tra: %1.</translation>
    </message>
    <message>
        <source>The rule holds</source>
        <translation>Quy tắc được thỏa mãn</translation>
    </message>
    <message>
        <source>Exceptions: %1</source>
        <translation>Số ngoại lệ: %1</translation>
    </message>
    <message>
        <source>The request is lost.</source>
        <translation>Yêu cầu bị mất.</translation>
    </message>
    <message>
        <source>The answer is lost.</source>
        <translation>Phản hồi bị mất.</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>Không xuất hiện lần nào</translation>
    </message>
    <message>
        <source>Instances: %1</source>
        <translation>Số lần xuất hiện: %1</translation>
    </message>
    <message>
        <source>There may be more: the shape can fit in too many ways to try them all.</source>
        <translation>Có thể còn nữa: mẫu này có quá nhiều cách khớp nên không thể thử hết.</translation>
    </message>
    <message>
        <source>No event matches “%1”, so the rule checks nothing.</source>
        <translation>Không có sự kiện nào khớp “%1”, nên quy tắc không kiểm tra gì cả.</translation>
    </message>
    <message>
        <source>Exception to the rule</source>
        <translation>Ngoại lệ của quy tắc</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Tranh đua</translation>
    </message>
    <message>
        <source>%1 has no “%2” with %3 in its past.</source>
        <translation>Trong quá khứ của %1 không có “%2” nào với %3.</translation>
    </message>
    <message>
        <source>%1 has no “%2” in its past.</source>
        <translation>Trong quá khứ của %1 không có “%2” nào.</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so no “%3” can share it.</source>
        <translation>%1 không có trường “%2”, nên không “%3” nào có thể trùng trường đó.</translation>
    </message>
    <message>
        <source>One comes after it (%1).</source>
        <translation>Có một sự kiện như vậy xảy ra sau nó (%1).</translation>
    </message>
    <message>
        <source>One is concurrent with it (%1).</source>
        <translation>Có một sự kiện như vậy đồng thời với nó (%1).</translation>
    </message>
    <message>
        <source>The log lacks some records of that past.</source>
        <translation>Nhật ký thiếu một số bản ghi của quá khứ đó.</translation>
    </message>
    <message>
        <source>no “%1” in its past</source>
        <translation>không có “%1” trong quá khứ</translation>
    </message>
    <message>
        <source>%1 is concurrent with %2.</source>
        <translation>%1 đồng thời với %2.</translation>
    </message>
    <message>
        <source>%1 is concurrent with %2, and both have %3.</source>
        <translation>%1 đồng thời với %2, và cả hai đều có %3.</translation>
    </message>
    <message>
        <source>Earlier matches that race with it: %1.</source>
        <translation>Số sự kiện khớp đứng trước và tranh đua với nó: %1.</translation>
    </message>
    <message>
        <source>No findings, and every rule holds</source>
        <translation>Không phát hiện lỗi nào, và mọi quy tắc đều được thỏa mãn</translation>
    </message>
    <message>
        <source>--same needs --before or --no-race.</source>
        <translation>--same cần có --before hoặc --no-race.</translation>
    </message>
    <message>
        <source>Every match of the second query must have one of the first in its past.</source>
        <translation>Mỗi sự kiện khớp truy vấn thứ hai phải có một sự kiện khớp truy vấn thứ nhất trong quá khứ của nó.</translation>
    </message>
    <message>
        <source>No two matches may be concurrent.</source>
        <translation>Không được có hai sự kiện khớp nào đồng thời.</translation>
    </message>
    <message>
        <source>Count two events as a pair only if this field is equal.</source>
        <translation>Chỉ tính hai sự kiện là một cặp khi trường này bằng nhau.</translation>
    </message>
    <message>
        <source>%1 takes two values.</source>
        <translation>%1 cần hai giá trị.</translation>
    </message>
    <message>
        <source>The events among which to look for races.</source>
        <translation>Các sự kiện cần tìm tranh đua.</translation>
    </message>
    <message>
        <source>Count and group the concurrent pairs among a query’s matches.</source>
        <translation>Đếm và gom nhóm các cặp đồng thời trong số sự kiện khớp một truy vấn.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Trước</translation>
    </message>
    <message>
        <source>Position in the list</source>
        <translation>Vị trí trong danh sách</translation>
    </message>
    <message>
        <source>Next page (%1 more)</source>
        <translation>Trang sau (còn %1)</translation>
    </message>
    <message>
        <source>Find this shape</source>
        <translation>Tìm mẫu này</translation>
    </message>
    <message>
        <source>Which events race?</source>
        <translation>Sự kiện nào tranh đua?</translation>
    </message>
    <message>
        <source>Does a rule hold?</source>
        <translation>Quy tắc có được thỏa mãn?</translation>
    </message>
    <message>
        <source>Where does a shape occur?</source>
        <translation>Mẫu xuất hiện ở đâu?</translation>
    </message>
    <message>
        <source>Find the selected shape</source>
        <translation>Tìm mẫu đã chọn</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Hỏi</translation>
    </message>
    <message>
        <source>A picture of the shape</source>
        <translation>Hình minh họa của mẫu</translation>
    </message>
    <message>
        <source>Looking...</source>
        <translation>Đang tìm...</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Không có câu trả lời</translation>
    </message>
    <message>
        <source>Two events race if neither knew of the other. To find a lost update, look among the writes of the same key.</source>
        <translation>Hai sự kiện tranh đua nếu không bên nào biết về bên kia. Để tìm cập nhật bị mất, hãy xét các lần ghi có cùng khóa.</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>Trong số</translation>
    </message>
    <message>
        <source>of the same</source>
        <translation>có cùng</translation>
    </message>
    <message>
        <source>Fill in the sentence, and each exception is marked.</source>
        <translation>Hãy điền vào câu trên, mỗi ngoại lệ sẽ được đánh dấu.</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Mỗi</translation>
    </message>
    <message>
        <source>has some</source>
        <translation>đều có một</translation>
    </message>
    <message>
        <source>in its past.</source>
        <translation>trong quá khứ của nó.</translation>
    </message>
    <message>
        <source>a field (optional)</source>
        <translation>một trường (tùy chọn)</translation>
    </message>
    <message>
        <source>Click an arrow, or Ctrl+click some events, and then find that shape. It may lie on any processes.</source>
        <translation>Bấm một mũi tên, hoặc Ctrl+bấm vài sự kiện, rồi tìm mẫu đó. Mẫu có thể nằm trên bất kỳ tiến trình nào.</translation>
    </message>
    <message>
        <source>With like labels</source>
        <translation>Có nhãn tương tự</translation>
    </message>
    <message>
        <source>a query (optional)</source>
        <translation>một truy vấn (tùy chọn)</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>Khớp với</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Phản hồi là</translation>
    </message>
    <message>
        <source>Fewest peers</source>
        <translation>Số bên tối thiểu</translation>
    </message>
    <message>
        <source>Extra messages</source>
        <translation>Thông điệp xen giữa</translation>
    </message>
    <message>
        <source>How many more sends and receives may come between two of its events.</source>
        <translation>Số lần gửi và nhận được phép xen thêm giữa hai sự kiện của mẫu.</translation>
    </message>
    <message>
        <source>Request and response</source>
        <translation>Yêu cầu và phản hồi</translation>
    </message>
    <message>
        <source>Request with no answer</source>
        <translation>Yêu cầu không có phản hồi</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>Quảng bá</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>Thu thập</translation>
    </message>
    <message>
        <source>Broadcast, then gather</source>
        <translation>Quảng bá rồi thu thập</translation>
    </message>
    <message>
        <source>Picked from the diagram</source>
        <translation>Chọn từ biểu đồ</translation>
    </message>
    <message>
        <source>A shape can have at most %1 events.</source>
        <translation>Một mẫu có tối đa %1 sự kiện.</translation>
    </message>
    <message>
        <source>These events are not joined by lines and arrows. Select those that link them too.</source>
        <translation>Các sự kiện này không được nối với nhau bằng đường và mũi tên. Hãy chọn cả những sự kiện nối chúng.</translation>
    </message>
    <message>
        <source>Ask a &amp;question</source>
        <translation>Hỏi về lần chạ&amp;y</translation>
    </message>
    <message>
        <source>An event’s name, PROCESS#N for the N-th on a process, or HOST@N for a logged counter.</source>
        <translation>Tên của sự kiện, PROCESS#N cho sự kiện thứ N của một tiến trình, hoặc HOST@N theo bộ đếm trong nhật ký.</translation>
    </message>
    <message>
        <source>by message %1</source>
        <translation>qua thông điệp %1</translation>
    </message>
    <message>
        <source>later on the same host</source>
        <translation>sau đó, cùng máy</translation>
    </message>
    <message>
        <source>Chain of causes</source>
        <translation>Chuỗi nhân quả</translation>
    </message>
    <message>
        <source>Concurrent with</source>
        <translation>Đồng thời với</translation>
    </message>
    <message>
        <source>Bring this record into view</source>
        <translation>Cuộn tới bản ghi này</translation>
    </message>
    <message>
        <source>Go to an event</source>
        <translation>Đi tới sự kiện</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>Cột dữ liệu (&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go to an event...</source>
        <translation>Đi tới sự kiện (&amp;D)...</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>a record&apos;s file and line</comment>
        <translation>Nguồn</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Các cột</translation>
    </message>
    <message>
        <source>One record in %1; zoom in for all</source>
        <translation>Cứ %1 bản ghi hiện một; phóng to để xem hết</translation>
    </message>
    <message>
        <source>The records have no fields</source>
        <translation>Các bản ghi không có trường nào</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bản ghi</translation>
    </message>
    <message>
        <source>Choose the fields to show as columns</source>
        <translation>Chọn các trường để hiện thành cột</translation>
    </message>
    <message>
        <source>Nobody receives it.</source>
        <translation>Không ai nhận nó.</translation>
    </message>
    <message>
        <source>Copy the record</source>
        <translation>Sao chép bản ghi</translation>
    </message>
    <message>
        <source>The whole run. Click to go there.</source>
        <translation>Toàn bộ lần chạy. Bấm để tới đó.</translation>
    </message>
    <message>
        <source>&amp;Log view</source>
        <translation>&amp;Xem dạng nhật ký</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, /regex/, field=value, and, or, not</source>
        <translation>Từ, &quot;cụm từ&quot;, /regex/, trường=giá_trị, and, or, not</translation>
    </message>
    <message>
        <source>List the events that match a query.</source>
        <translation>Liệt kê các sự kiện khớp với một truy vấn.</translation>
    </message>
    <message>
        <source>%1, and %2 hidden</source>
        <translation>%1, và %2 bị ẩn</translation>
    </message>
    <message>
        <source>Only matches</source>
        <translation>Chỉ hiện kết quả khớp</translation>
    </message>
    <message>
        <source>%1 came %2 after %3.</source>
        <translation>%1 xảy ra sau %3 một khoảng %2.</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 đơn vị</translation>
    </message>
    <message>
        <source>%1 on the way from %2 to %3</source>
        <translation>%1 trên đường từ %2 đến %3</translation>
    </message>
    <message>
        <source>%1 in “%2” on %3</source>
        <translation>%1 trong “%2” trên %3</translation>
    </message>
    <message>
        <source>Times are read from the field “%1”.</source>
        <translation>Thời gian được đọc từ trường “%1”.</translation>
    </message>
    <message>
        <source>Clocks disagree, so they are shifted just enough that no message arrives before it left.</source>
        <translation>Các đồng hồ lệch nhau, nên được dịch vừa đủ để không thông điệp nào đến trước khi được gửi.</translation>
    </message>
    <message>
        <source>Times earlier than a cause’s, and moved up to it: %1.</source>
        <translation>Số thời điểm sớm hơn nguyên nhân và đã được dời đến bằng nguyên nhân: %1.</translation>
    </message>
    <message>
        <source>An event with no time counts as following its cause at once.</source>
        <translation>Sự kiện không có thời gian được coi là xảy ra ngay sau nguyên nhân của nó.</translation>
    </message>
    <message>
        <source>This run has no times.</source>
        <translation>Lần chạy này không có thời gian.</translation>
    </message>
    <message>
        <source>They come from spans, from a log’s field such as “time” or “timestamp”, or from “at” in a trace.</source>
        <translation>Thời gian lấy từ span, từ một trường của nhật ký như “time” hay “timestamp”, hoặc từ “at” trong vết thực thi.</translation>
    </message>
    <message>
        <source>%1 has no time that can be read.</source>
        <translation>%1 không có thời gian nào đọc được.</translation>
    </message>
    <message>
        <source>%1 waited for nothing that has a time.</source>
        <translation>%1 không chờ sự kiện nào có thời gian.</translation>
    </message>
    <message>
        <source>Nothing earlier on the path matches, so all of it is shown.</source>
        <translation>Không có sự kiện nào trước đó trên đường găng khớp, nên toàn bộ đường được hiển thị.</translation>
    </message>
    <message>
        <source>Why so late?</source>
        <translation>Vì sao muộn thế?</translation>
    </message>
    <message>
        <source>Click an event, and ask what it had to wait for.</source>
        <translation>Nhấp vào một sự kiện và hỏi nó đã phải chờ những gì.</translation>
    </message>
    <message>
        <source>Ask about the selected event</source>
        <translation>Hỏi về sự kiện đã chọn</translation>
    </message>
    <message>
        <source>List the steps in order of time</source>
        <translation>Liệt kê theo thứ tự thời gian</translation>
    </message>
    <message>
        <source>Since the last</source>
        <translation>Kể từ lần cuối</translation>
    </message>
    <message>
        <source>The open run has no such event.</source>
        <translation>Lần chạy đang mở không có sự kiện này.</translation>
    </message>
    <message>
        <source>Only the processes that talk to this one</source>
        <translation>Chỉ các tiến trình trao đổi với tiến trình này</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Đầu vào chuẩn</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Nạ&amp;p lại</translation>
    </message>
    <message>
        <source>Reloaded.</source>
        <translation>Đã nạp lại.</translation>
    </message>
    <message>
        <source>Follow the lo&amp;g as it grows</source>
        <translation>Theo &amp;dõi nhật ký khi có bản ghi mới</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Đến cuối</translation>
    </message>
    <message>
        <source>Not following</source>
        <translation>Không theo dõi</translation>
    </message>
    <message>
        <source>Waiting for records</source>
        <translation>Đang chờ bản ghi</translation>
    </message>
    <message>
        <source>The input has ended · records: %1</source>
        <translation>Đầu vào đã kết thúc · số bản ghi: %1</translation>
    </message>
    <message>
        <source>Following · records: %1</source>
        <translation>Đang theo dõi · số bản ghi: %1</translation>
    </message>
    <message>
        <source>This log has no records yet. They appear as they are written.</source>
        <translation>Nhật ký này chưa có bản ghi nào. Chúng sẽ hiện ra khi được ghi.</translation>
    </message>
    <message>
        <source>More text that belongs to no record is left out, from here on. Places: %1. Lines: %2.</source>
        <translation>Từ đây trở đi còn văn bản khác không thuộc bản ghi nào đã bị bỏ qua. Số chỗ: %1. Số dòng: %2.</translation>
    </message>
    <message>
        <source>The input could not be read.</source>
        <translation>Không thể đọc đầu vào.</translation>
    </message>
    <message>
        <source>%1 spent on %2</source>
        <translation>%1 dùng trên %2</translation>
    </message>
    <message>
        <source>In each pair, is the first event before, after or concurrent with the second?</source>
        <translation>Trong mỗi cặp, sự kiện thứ nhất xảy ra trước, xảy ra sau hay đồng thời với sự kiện thứ hai?</translation>
    </message>
    <message>
        <source>How many tokens does it record for each of these processes and channels?</source>
        <translation>Ảnh chụp ghi bao nhiêu token cho mỗi tiến trình và mỗi kênh sau?</translation>
    </message>
    <message>
        <source>Give the Lamport stamp of each of these events.</source>
        <translation>Cho biết nhãn thời gian Lamport của mỗi sự kiện sau.</translation>
    </message>
    <message>
        <source>Give the vector stamp of each of these events, with its entries in the order %1.</source>
        <translation>Cho biết nhãn thời gian vector của mỗi sự kiện sau, với các thành phần theo thứ tự %1.</translation>
    </message>
    <message>
        <source>Rebuild the arrows</source>
        <translation>Dựng lại các mũi tên</translation>
    </message>
    <message>
        <source>Find the wrong stamp</source>
        <translation>Tìm nhãn thời gian sai</translation>
    </message>
    <message>
        <source>Give a valid order</source>
        <translation>Nêu một thứ tự hợp lệ</translation>
    </message>
    <message>
        <source>List the consistent cuts</source>
        <translation>Liệt kê các lát cắt nhất quán</translation>
    </message>
    <message>
        <source>NTP’s offset and delay</source>
        <translation>Độ lệch và độ trễ của NTP</translation>
    </message>
    <message>
        <source>Fill in HLC stamps</source>
        <translation>Điền nhãn thời gian HLC</translation>
    </message>
    <message>
        <source>Siblings after a merge</source>
        <translation>Phiên bản song song sau hợp nhất</translation>
    </message>
    <message>
        <source>Give the sender and the receiver of each.</source>
        <translation>Hãy nêu sự kiện gửi và sự kiện nhận của từng mũi tên.</translation>
    </message>
    <message>
        <source>Sender → receiver, sender → receiver, …</source>
        <translation>Gửi → nhận, gửi → nhận, …</translation>
    </message>
    <message>
        <source>Not sent: %1.</source>
        <translation>Không hề được gửi: %1.</translation>
    </message>
    <message>
        <source>Draw them, or list them as sender → receiver.</source>
        <translation>Hãy vẽ lại, hoặc liệt kê theo dạng sự kiện gửi → sự kiện nhận.</translation>
    </message>
    <message>
        <source>From which event does each one receive a message, if any?</source>
        <translation>Mỗi sự kiện nhận thông điệp từ sự kiện nào (nếu có)?</translation>
    </message>
    <message>
        <source>Each event shows its vector stamp, and every event ticks. Arrows rubbed out: %1.</source>
        <translation>Mỗi sự kiện có ghi nhãn thời gian vector, và sự kiện nào cũng tăng đồng hồ. Số mũi tên đã bị xóa: %1.</translation>
    </message>
    <message>
        <source>%1, since the stamp of %2 is %3.</source>
        <translation>%1, vì nhãn thời gian của %2 là %3.</translation>
    </message>
    <message>
        <source>No message</source>
        <translation>Không có thông điệp</translation>
    </message>
    <message>
        <source>List all the consistent cuts, with the empty one and the full one.</source>
        <translation>Hãy liệt kê mọi lát cắt nhất quán, kể cả lát cắt rỗng và lát cắt đầy đủ.</translation>
    </message>
    <message>
        <source>Not consistent: %1.</source>
        <translation>Không nhất quán: %1.</translation>
    </message>
    <message>
        <source>Grow each cut by one event at a time. A receive may join once its send is inside.</source>
        <translation>Hãy mở rộng mỗi lát cắt từng sự kiện một. Sự kiện nhận chỉ được thêm khi sự kiện gửi đã nằm trong.</translation>
    </message>
    <message>
        <source>Which of these cuts are consistent?</source>
        <translation>Những lát cắt nào sau đây là nhất quán?</translation>
    </message>
    <message>
        <source>A cut is written as how many events it holds of %1, in that order.</source>
        <translation>Một lát cắt được viết bằng số sự kiện nó chứa của %1, theo thứ tự đó.</translation>
    </message>
    <message>
        <source>A cut that holds %1 must hold %2: if %3, then %4.</source>
        <translation>Lát cắt chứa %1 thì phải chứa %2: nếu %3 thì %4.</translation>
    </message>
    <message>
        <source>That leaves %1 cuts.</source>
        <translation>Còn lại %1 lát cắt.</translation>
    </message>
    <message>
        <source>pt is what a process’s wall clock reads. Each hybrid logical clock starts at (0,0).</source>
        <translation>pt là số đọc trên đồng hồ hệ thống của tiến trình. Mỗi đồng hồ logic lai bắt đầu từ (0,0).</translation>
    </message>
    <message>
        <source>l is the largest of the process’s last l, the l of any message received, and pt.</source>
        <translation>l là giá trị lớn nhất trong l trước đó của tiến trình, l của thông điệp nhận được (nếu có) và pt.</translation>
    </message>
    <message>
        <source>l is right. c is 0 if pt alone gave l, and else one more than the largest c that came with that l.</source>
        <translation>l đúng rồi. c bằng 0 nếu chỉ pt cho ra l; nếu không, c lớn hơn 1 so với c lớn nhất đi kèm l đó.</translation>
    </message>
    <message>
        <source>What offset does NTP estimate, in ms?</source>
        <translation>NTP ước lượng độ lệch là bao nhiêu ms?</translation>
    </message>
    <message>
        <source>What is the round-trip delay, in ms?</source>
        <translation>Độ trễ khứ hồi là bao nhiêu ms?</translation>
    </message>
    <message>
        <source>T2 − T1 is the offset plus the way there, and T3 − T4 is the offset less the way back. NTP takes the two ways to be equal.</source>
        <translation>T2 − T1 là độ lệch cộng chiều đi, còn T3 − T4 là độ lệch trừ chiều về. NTP coi hai chiều là bằng nhau.</translation>
    </message>
    <message>
        <source>How long did the client wait, and how much of that did the server take?</source>
        <translation>Máy khách đã chờ bao lâu, và máy chủ chiếm bao nhiêu trong khoảng đó?</translation>
    </message>
    <message>
        <source>What does NTP estimate?</source>
        <translation>NTP ước lượng được gì?</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Độ lệch</translation>
    </message>
    <message>
        <source>Round-trip delay</source>
        <translation>Độ trễ khứ hồi</translation>
    </message>
    <message>
        <source>%1 asks %2 for the time. T1 to T4 are each process’s own clock, in ms, and the offset is how far %2 is ahead of %1.</source>
        <translation>%1 hỏi giờ %2. T1 đến T4 là số đọc trên đồng hồ riêng của mỗi tiến trình, tính bằng ms; độ lệch là mức %2 chạy trước %1.</translation>
    </message>
    <message>
        <source>Round it down.</source>
        <translation>Hãy làm tròn xuống.</translation>
    </message>
    <message>
        <source>It is exact if both ways took equally long, and at most %1 ms wrong if not.</source>
        <translation>Kết quả chính xác nếu hai chiều mất thời gian như nhau; nếu không thì sai tối đa %1 ms.</translation>
    </message>
    <message>
        <source>Each difference is taken on one clock, so the offset drops out.</source>
        <translation>Mỗi hiệu được tính trên cùng một đồng hồ, nên độ lệch bị triệt tiêu.</translation>
    </message>
    <message>
        <source>You counted the time that the server took, too.</source>
        <translation>Bạn đã tính cả thời gian xử lý của máy chủ.</translation>
    </message>
    <message>
        <source>Mind the sign: the offset is positive if the server is ahead.</source>
        <translation>Chú ý dấu: độ lệch là dương nếu máy chủ chạy trước.</translation>
    </message>
    <message>
        <source>You forgot to halve the sum.</source>
        <translation>Bạn quên chia đôi tổng.</translation>
    </message>
    <message>
        <source>One way alone mixes the offset with that way’s delay.</source>
        <translation>Chỉ tính một chiều thì độ lệch bị lẫn với độ trễ của chiều đó.</translation>
    </message>
    <message>
        <source>List all the events in an order in which they could have happened.</source>
        <translation>Hãy liệt kê mọi sự kiện theo một thứ tự mà chúng có thể đã xảy ra.</translation>
    </message>
    <message>
        <source>First event, second event, …</source>
        <translation>Sự kiện thứ nhất, sự kiện thứ hai, …</translation>
    </message>
    <message>
        <source>One valid order: %1.</source>
        <translation>Một thứ tự hợp lệ: %1.</translation>
    </message>
    <message>
        <source>All is well until %1. What must have happened before it?</source>
        <translation>Mọi thứ đều ổn cho đến %1. Điều gì phải xảy ra trước nó?</translation>
    </message>
    <message>
        <source>In which of these orders could the events have happened?</source>
        <translation>Các sự kiện có thể đã xảy ra theo những thứ tự nào sau đây?</translation>
    </message>
    <message>
        <source>Each line shows one process’s events in their order, but the lines are not in step.</source>
        <translation>Mỗi đường cho thấy các sự kiện của một tiến trình theo đúng thứ tự, nhưng các đường không khớp nhau về thời gian.</translation>
    </message>
    <message>
        <source>Any order is valid that keeps the order of each line and puts each send before its receive: %1.</source>
        <translation>Mọi thứ tự đều hợp lệ nếu giữ thứ tự trên từng đường và đặt mỗi lần gửi trước lần nhận tương ứng: %1.</translation>
    </message>
    <message>
        <source>%2 comes after %1 on its own line.</source>
        <translation>%2 đứng sau %1 trên cùng một đường.</translation>
    </message>
    <message>
        <source>%2 cannot receive before %1 has sent.</source>
        <translation>%2 không thể nhận khi %1 chưa gửi.</translation>
    </message>
    <message>
        <source>Take the writes that lead to %1, and strike out each that another of them had read.</source>
        <translation>Hãy lấy các lần ghi dẫn tới %1, rồi gạch bỏ lần ghi nào đã được một lần ghi khác trong số đó đọc.</translation>
    </message>
    <message>
        <source>Which writes does the replica hold after each of these merges?</source>
        <translation>Sau mỗi lần hợp nhất sau đây, bản sao giữ những lần ghi nào?</translation>
    </message>
    <message>
        <source>Each process is a replica of one key and keeps siblings. A write replaces all that its replica holds, and a message carries all that its sender knows.</source>
        <translation>Mỗi tiến trình là một bản sao của cùng một khóa và giữ các phiên bản song song (sibling). Một lần ghi thay thế mọi thứ bản sao đó đang giữ, và thông điệp mang theo mọi điều bên gửi biết.</translation>
    </message>
    <message>
        <source>A put replaces only what the read that it names had seen.</source>
        <translation>Thao tác put chỉ thay thế những gì mà lần read nó nêu tên đã thấy.</translation>
    </message>
    <message>
        <source>Which writes does %1 hold after the merge at %2?</source>
        <translation>Sau lần hợp nhất tại %2, %1 giữ những lần ghi nào?</translation>
    </message>
    <message>
        <source>%1 replaced %2.</source>
        <translation>%1 đã thay thế %2.</translation>
    </message>
    <message>
        <source>The writes that lead here are %1.</source>
        <translation>Các lần ghi dẫn tới đây là %1.</translation>
    </message>
    <message>
        <source>Nothing here replaced %1, so they are siblings.</source>
        <translation>Không lần ghi nào ở đây thay thế %1, nên chúng là các phiên bản song song.</translation>
    </message>
    <message>
        <source>Only %1 is left.</source>
        <translation>Chỉ còn lại %1.</translation>
    </message>
    <message>
        <source>Give every event. Still to place: %1.</source>
        <translation>Hãy nêu đủ mọi sự kiện. Còn thiếu: %1.</translation>
    </message>
    <message>
        <source>Each arrow needs two events: its sender, then its receiver.</source>
        <translation>Mỗi mũi tên cần hai sự kiện: sự kiện gửi, rồi sự kiện nhận.</translation>
    </message>
    <message>
        <source>The name of an event is expected here.</source>
        <translation>Ở đây cần tên của một sự kiện.</translation>
    </message>
    <message>
        <source>The stamp that was shown lacks the event’s own tick.</source>
        <translation>Nhãn trong đề thiếu lần tăng đồng hồ của chính sự kiện.</translation>
    </message>
    <message>
        <source>The stamp that was shown copies the message’s instead of taking the max.</source>
        <translation>Nhãn trong đề đã chép nhãn của thông điệp thay vì lấy max.</translation>
    </message>
    <message>
        <source>The stamp that was shown leaves out what the message carries.</source>
        <translation>Nhãn trong đề bỏ sót nhãn mà thông điệp mang theo.</translation>
    </message>
    <message>
        <source>The stamp that was shown adds the entries up instead of taking the max.</source>
        <translation>Nhãn trong đề đã cộng các phần tử thay vì lấy max.</translation>
    </message>
    <message>
        <source>The stamp that was shown knows more of another process than any message has told it.</source>
        <translation>Nhãn trong đề biết về một tiến trình khác nhiều hơn những gì các thông điệp đã mang tới.</translation>
    </message>
    <message>
        <source>Exactly one vector stamp is wrong. Whose is it, and what should it be?</source>
        <translation>Có đúng một nhãn thời gian vector bị sai. Nó thuộc sự kiện nào, và giá trị đúng là gì?</translation>
    </message>
    <message>
        <source>That is the event. Work its stamp out again from the stamps that lead to it.</source>
        <translation>Đúng sự kiện rồi. Hãy tính lại nhãn của nó từ các nhãn dẫn tới nó.</translation>
    </message>
    <message>
        <source>That event’s stamp is right. Work the stamps out from the start, until one differs.</source>
        <translation>Nhãn thời gian của sự kiện đó đúng. Hãy tính lại các nhãn từ đầu cho đến khi gặp nhãn khác với hình.</translation>
    </message>
    <message>
        <source>Exactly one vector stamp is wrong. Whose is it?</source>
        <translation>Có đúng một nhãn thời gian vector bị sai. Nó thuộc sự kiện nào?</translation>
    </message>
    <message>
        <source>“%1” is no kind of exercise. --kinds takes “all” alone, or some of: %2.</source>
        <translation>“%1” không phải là một dạng bài. --kinds nhận riêng “all”, hoặc một số trong: %2.</translation>
    </message>
    <message>
        <source>--kinds cannot go with --problem. Its kinds delivery, snapshot and entry ask the same.</source>
        <translation>Không thể dùng --kinds cùng --problem. Các dạng delivery, snapshot và entry hỏi cùng nội dung đó.</translation>
    </message>
    <message>
        <source>These kinds have sizes of their own, so they cannot go with --processes or --events.</source>
        <translation>Các dạng này có kích thước riêng, nên không thể dùng cùng --processes hoặc --events.</translation>
    </message>
    <message>
        <source>The exercises to set, each with its number of questions if you like, as in relation=6,arrows. Give “all”, or some of: %1.</source>
        <translation>Các dạng bài cần ra, có thể kèm số câu hỏi, ví dụ relation=6,arrows. Ghi “all”, hoặc chọn trong: %1.</translation>
    </message>
    <message>
        <source>This trace has no question of the kind “%1”.</source>
        <translation>Vết thực thi này không có câu hỏi dạng “%1”.</translation>
    </message>
    <message>
        <source>This trace has only %2 of the kind “%1”.</source>
        <translation>Vết thực thi này chỉ có %2 câu dạng “%1”.</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be set on the same trace: one’s figure would give the other’s answer away.</source>
        <translation>Không thể ra “%1” và “%2” trên cùng một vết thực thi: hình của bài này sẽ làm lộ đáp án của bài kia.</translation>
    </message>
    <message>
        <source>That would take %1 figures, and the limit is %2. Ask for fewer variants or questions.</source>
        <translation>Như vậy cần %1 hình, trong khi giới hạn là %2. Hãy giảm số đề hoặc số câu hỏi.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Trang %1/%2</translation>
    </message>
    <message>
        <source>Usual</source>
        <comment>a number of questions</comment>
        <translation>Mặc định</translation>
    </message>
    <message>
        <source>How many questions. The usual number is what suits one figure.</source>
        <translation>Số câu hỏi. Mặc định là số câu vừa với một hình.</translation>
    </message>
    <message>
        <source>Tick at least one kind of exercise.</source>
        <translation>Hãy chọn ít nhất một dạng bài.</translation>
    </message>
    <message>
        <source>One of each kind</source>
        <translation>Mỗi dạng một câu</translation>
    </message>
    <message>
        <source>More of what I missed</source>
        <translation>Luyện thêm phần làm sai</translation>
    </message>
    <message>
        <source>Click an event to write its name.</source>
        <translation>Nhấp vào một sự kiện để điền tên nó.</translation>
    </message>
    <message>
        <source>Nothing has been missed. Pick any exercise above.</source>
        <translation>Chưa có phần nào làm sai. Hãy chọn một bài tập ở trên.</translation>
    </message>
    <message>
        <source>Your last score in each kind</source>
        <translation>Điểm gần nhất của bạn theo từng dạng</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Đúng</translation>
    </message>
    <message>
        <source>After a hint</source>
        <translation>Sau gợi ý</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Sai</translation>
    </message>
    <message>
        <source>Kinds of your choice</source>
        <translation>Tự chọn dạng bài</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Trang</translation>
    </message>
    <message>
        <source>An event receives where another process’s entry rises. Its sender, on another line, already has every entry that rose, and none larger than the receiver’s.</source>
        <translation>Sự kiện nhận là nơi phần tử của một tiến trình khác tăng lên. Sự kiện gửi nằm trên đường khác, đã có mọi phần tử vừa tăng và không có phần tử nào lớn hơn của sự kiện nhận.</translation>
    </message>
    <message>
        <source>Traces, a page for each. The default is the built-in lessons.</source>
        <translation>Các vết thực thi, mỗi vết một trang. Mặc định là các bài học có sẵn.</translation>
    </message>
    <message>
        <source>The folder to write the site into.</source>
        <translation>Thư mục để ghi trang web vào.</translation>
    </message>
    <message>
        <source>Write the lessons, or your own traces, as a static web site.</source>
        <translation>Ghi các bài học, hoặc các vết thực thi của bạn, thành một trang web tĩnh.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Bài tiếp theo</translation>
    </message>
    <message>
        <source>Arrow keys move between events. Enter picks one, and Escape clears the picks.</source>
        <translation>Phím mũi tên di chuyển giữa các sự kiện. Enter để chọn, Esc để bỏ chọn.</translation>
    </message>
    <message>
        <source>Fit the whole diagram</source>
        <translation>Thu vừa cả biểu đồ</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>Lời dẫn</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Xem đáp án</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>Xem lại từ đầu</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Bước %1 trên %2</translation>
    </message>
    <message>
        <source>Clear the picks</source>
        <translation>Bỏ chọn</translation>
    </message>
    <message>
        <source>Tap an event to see its past and its future. Tap a second one to compare the two.</source>
        <translation>Chạm vào một sự kiện để xem quá khứ và tương lai của nó. Chạm vào sự kiện thứ hai để so sánh.</translation>
    </message>
    <message>
        <source>Tap a second event to compare the two.</source>
        <translation>Chạm vào sự kiện thứ hai để so sánh.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Tính chất</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>đã cam kết</translation>
    </message>
    <message>
        <source>To step through this diagram, open the file in a recent web browser, with JavaScript on.</source>
        <translation>Để xem biểu đồ này từng bước, hãy mở tệp bằng một trình duyệt web mới, có bật JavaScript.</translation>
    </message>
    <message>
        <source>A web page takes at most %3 events on %4 processes; this trace has %1 on %2. Export it as SVG or PDF instead.</source>
        <translation>Một trang web chứa tối đa %3 sự kiện trên %4 tiến trình; vết thực thi này có %1 sự kiện trên %2 tiến trình. Hãy xuất ra SVG hoặc PDF.</translation>
    </message>
    <message>
        <source>A web page with the walkthrough and every verdict, in three languages. It needs no network.</source>
        <translation>Một trang web có hướng dẫn từng bước và mọi kết luận, bằng ba ngôn ngữ. Không cần mạng.</translation>
    </message>
    <message>
        <source>What is the HLC stamp (l,c) of %1?</source>
        <translation>Nhãn thời gian HLC (l,c) của %1 là gì?</translation>
    </message>
    <message>
        <source>Give the HLC stamp (l,c) of each of these events.</source>
        <translation>Hãy cho biết nhãn thời gian HLC (l,c) của từng sự kiện sau.</translation>
    </message>
    <message>
        <source>Pixels for each unit in a PNG or a GIF, from 0.1 to 16. The default is 2.</source>
        <translation>Số điểm ảnh cho mỗi đơn vị trong PNG hoặc GIF, từ 0.1 đến 16. Mặc định là 2.</translation>
    </message>
    <message>
        <source>Every step of the walkthrough: numbered files, pages, slides, or an animation with its narration.</source>
        <translation>Mọi bước của phần hướng dẫn: các tệp đánh số, các trang, các trang chiếu, hoặc ảnh động kèm lời dẫn.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this format.</source>
        <translation>--%1 không có tác dụng với định dạng này.</translation>
    </message>
    <message>
        <source>The diagram had to shrink to %1% of its size, so its words are hard to read. Show fewer processes or clocks.</source>
        <translation>Biểu đồ phải thu nhỏ còn %1% kích thước nên chữ khó đọc. Hãy hiện ít tiến trình hoặc ít đồng hồ hơn.</translation>
    </message>
    <message>
        <source>The animation would measure %1 × %2 pixels; a side may have %3. Choose a smaller scale.</source>
        <translation>Ảnh động sẽ có kích thước %1 × %2 điểm ảnh; mỗi cạnh tối đa là %3. Hãy chọn tỉ lệ nhỏ hơn.</translation>
    </message>
    <message>
        <source>A space-time diagram of %1.</source>
        <translation>Biểu đồ không-thời gian của %1.</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Chú thích</translation>
    </message>
    <message>
        <source>Slide number</source>
        <translation>Số trang chiếu</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Trang chiếu</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Biểu đồ</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Đường %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>Mũi tên %1</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>Hình %1</translation>
    </message>
    <message>
        <source>Slides of shapes and text that you can edit. The narration is in the notes.</source>
        <translation>Các trang chiếu gồm hình và chữ sửa được. Lời dẫn nằm trong phần ghi chú.</translation>
    </message>
    <message>
        <source>An animation of the messages in flight, which plays in a loop.</source>
        <translation>Ảnh động cho thấy các thông điệp đang truyền, phát lặp lại.</translation>
    </message>
    <message>
        <source>The condition is empty.</source>
        <translation>Điều kiện đang trống.</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a condition. The signs are = != &lt; &lt;= &gt; &gt;= + - &amp;&amp; || !</source>
        <translation>“%1” không có nghĩa trong điều kiện. Các dấu dùng được: = != &lt; &lt;= &gt; &gt;= + - &amp;&amp; || !</translation>
    </message>
    <message>
        <source>A value is missing beside “%1”.</source>
        <translation>Thiếu một giá trị bên cạnh “%1”.</translation>
    </message>
    <message>
        <source>“and”, “or” or a sign is missing before “%1”. Put text with spaces in quotes.</source>
        <translation>Thiếu “and”, “or” hoặc một dấu trước “%1”. Văn bản có khoảng trắng phải đặt trong dấu nháy.</translation>
    </message>
    <message>
        <source>Compare two values at a time, and join comparisons with “and”.</source>
        <translation>Mỗi lần chỉ so sánh hai giá trị, và nối các phép so sánh bằng “and”.</translation>
    </message>
    <message>
        <source>“%1” is not a function. These are: %2.</source>
        <translation>“%1” không phải là hàm. Các hàm: %2.</translation>
    </message>
    <message>
        <source>count, sum, all and any cannot stand inside one another.</source>
        <translation>count, sum, all và any không thể lồng vào nhau.</translation>
    </message>
    <message>
        <source>There is no variable “%1”. A label such as x=1 sets one, and text goes in quotes. The variables: %2.</source>
        <translation>Không có biến “%1”. Một nhãn như x=1 sẽ gán biến, còn văn bản thì đặt trong dấu nháy. Các biến: %2.</translation>
    </message>
    <message>
        <source>Several processes have “%1”. Put a process’s name and a dot before it, or write any(…), all(…), count(…) or sum(…).</source>
        <translation>Nhiều tiến trình có “%1”. Hãy đặt tên tiến trình và dấu chấm phía trước, hoặc viết any(…), all(…), count(…) hay sum(…).</translation>
    </message>
    <message>
        <source>Only whole numbers of up to %3 digits can be added, and %1 can be “%2”.</source>
        <translation>Chỉ cộng được số nguyên có tối đa %3 chữ số, mà %1 có thể là “%2”.</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false. Compare it with something.</source>
        <translation>“%1” không đúng cũng không sai. Hãy so sánh nó với một giá trị.</translation>
    </message>
    <message>
        <source>The condition is too long for a run of this size.</source>
        <translation>Điều kiện quá dài đối với một lần chạy lớn như vậy.</translation>
    </message>
    <message>
        <source>“%1” is taken as text, which that variable never holds.</source>
        <translation>“%1” được hiểu là văn bản, mà biến đó không bao giờ mang giá trị này.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>chưa rõ</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>it held</comment>
        <translation>có</translation>
    </message>
    <message>
        <source>no</source>
        <comment>it did not hold</comment>
        <translation>không</translation>
    </message>
    <message>
        <source>It holds at the cut %1.</source>
        <translation>Nó đúng tại lát cắt %1.</translation>
    </message>
    <message>
        <source>It holds at no consistent cut, so it never held, whatever the order.</source>
        <translation>Nó không đúng tại lát cắt nhất quán nào, nên chưa từng đúng, dù theo thứ tự nào.</translation>
    </message>
    <message>
        <source>Every order passes a cut where it holds.</source>
        <translation>Mọi thứ tự đều đi qua một lát cắt mà nó đúng.</translation>
    </message>
    <message>
        <source>There is an order in which it never holds.</source>
        <translation>Có một thứ tự mà nó không bao giờ đúng.</translation>
    </message>
    <message>
        <source>There are too many cuts to search. Name fewer processes, or join parts on one process each with “and”.</source>
        <translation>Có quá nhiều lát cắt để tìm. Hãy nêu ít tiến trình hơn, hoặc dùng “and” nối các phần mà mỗi phần chỉ xét một tiến trình.</translation>
    </message>
    <message>
        <source>Consistent cuts: %1</source>
        <translation>Số lát cắt nhất quán: %1</translation>
    </message>
    <message>
        <source>Orders (linearisations): %1</source>
        <translation>Số thứ tự có thể (tuyến tính hóa): %1</translation>
    </message>
    <message>
        <source>Possibly: %1</source>
        <translation>Có thể: %1</translation>
    </message>
    <message>
        <source>Definitely: %1</source>
        <translation>Chắc chắn: %1</translation>
    </message>
    <message>
        <source>Cuts are counted in runs of up to %1 events.</source>
        <translation>Chỉ đếm lát cắt cho lần chạy có tối đa %1 sự kiện.</translation>
    </message>
    <message>
        <source>Cuts are counted while events × processes is at most %1.</source>
        <translation>Chỉ đếm lát cắt khi số sự kiện × số tiến trình không quá %1.</translation>
    </message>
    <message>
        <source>Counting the orders would pass the limit of %1 steps, about one for each cut.</source>
        <translation>Việc đếm thứ tự sẽ vượt giới hạn %1 bước, mỗi lát cắt khoảng một bước.</translation>
    </message>
    <message>
        <source>Counting the cuts would pass the limit of %1 steps.</source>
        <translation>Việc đếm lát cắt sẽ vượt giới hạn %1 bước.</translation>
    </message>
    <message>
        <source>Say whether this possibly and definitely held, as in “A.x = 1 and B.y &gt; 2”.</source>
        <translation>Cho biết điều này có thể và chắc chắn đã đúng hay không, ví dụ “A.x = 1 and B.y &gt; 2”.</translation>
    </message>
    <message>
        <source>Count the consistent cuts, and the orders in which the run could have happened.</source>
        <translation>Đếm các lát cắt nhất quán và các thứ tự mà lần chạy có thể đã diễn ra.</translation>
    </message>
    <message>
        <source>Play this order</source>
        <translation>Phát thứ tự này</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Phóng to</translation>
    </message>
    <message>
        <source>Show that cut</source>
        <translation>Hiện lát cắt đó</translation>
    </message>
    <message>
        <source>Play that order</source>
        <translation>Phát thứ tự đó</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Điều kiện</translation>
    </message>
    <message>
        <source>Lattice of cuts</source>
        <translation>Dàn các lát cắt</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>Đang đếm...</translation>
    </message>
    <message>
        <source>The lattice is drawn for up to %1 cuts, and this run has more.</source>
        <translation>Chỉ vẽ dàn có tối đa %1 lát cắt, mà lần chạy này có nhiều hơn.</translation>
    </message>
    <message>
        <source>Condition, as %1</source>
        <translation>Điều kiện, như %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Cột %1: %2</translation>
    </message>
    <message>
        <source>Cuts where it holds (■): %1.</source>
        <translation>Số lát cắt mà nó đúng (■): %1.</translation>
    </message>
    <message>
        <source>The condition holds here.</source>
        <translation>Điều kiện đúng ở đây.</translation>
    </message>
    <message>
        <source>The condition does not hold here.</source>
        <translation>Điều kiện không đúng ở đây.</translation>
    </message>
    <message>
        <source>Walk the lattice</source>
        <translation>Đi trong dàn</translation>
    </message>
    <message>
        <source>Click a cut in the Cut tab, or drag a path</source>
        <translation>Bấm một lát cắt trong thẻ Lát cắt, hoặc kéo thành đường đi</translation>
    </message>
    <message>
        <source>Arrows; Space plays</source>
        <translation>Phím mũi tên; Space để phát</translation>
    </message>
    <message>
        <source>What could have happened</source>
        <translation>Điều có thể đã xảy ra</translation>
    </message>
    <message>
        <source>The sheets as .pdf, or a quiz: .xml for Moodle, .zip for Canvas.</source>
        <translation>Các phiếu dạng .pdf, hoặc bài kiểm tra: .xml cho Moodle, .zip cho Canvas.</translation>
    </message>
    <message>
        <source>How many different variants, from %1 to %2. The default is %3 on paper and %4 in a quiz.</source>
        <translation>Số đề khác nhau, từ %1 đến %2. Mặc định là %3 trên giấy và %4 trong bài kiểm tra.</translation>
    </message>
    <message>
        <source>A quiz holds its own answers, so it cannot go with --key.</source>
        <translation>Bài kiểm tra đã chứa sẵn đáp án, nên không dùng được với --key.</translation>
    </message>
    <message>
        <source>Print different worksheets and their key, or write a quiz for Moodle or Canvas.</source>
        <translation>In các phiếu bài tập khác nhau kèm đáp án, hoặc tạo bài kiểm tra cho Moodle hay Canvas.</translation>
    </message>
    <message>
        <source>A question would take %1 characters, and Canvas has room for %2. Shorten the figure’s names and labels.</source>
        <translation>Một câu hỏi sẽ dài %1 ký tự, mà Canvas chỉ chứa được %2. Hãy rút ngắn các tên và nhãn trong hình.</translation>
    </message>
    <message>
        <source>Time and causality</source>
        <translation>Thời gian và quan hệ nhân quả</translation>
    </message>
    <message>
        <source>The figure in words</source>
        <translation>Mô tả hình bằng lời</translation>
    </message>
    <message>
        <source>Type one whole number in each box.</source>
        <translation>Nhập một số nguyên vào mỗi ô.</translation>
    </message>
    <message>
        <source>Choose all that apply. A wrong choice cancels a right one.</source>
        <translation>Chọn tất cả các phương án đúng. Mỗi lựa chọn sai trừ đi một lựa chọn đúng.</translation>
    </message>
    <message>
        <source>Moodle quiz (XML)</source>
        <translation>Bài kiểm tra Moodle (XML)</translation>
    </message>
    <message>
        <source>Import the file into Moodle’s question bank, then add a random question from each of its categories to a quiz.</source>
        <translation>Hãy nhập tệp vào ngân hàng câu hỏi của Moodle, rồi thêm vào bài kiểm tra một câu hỏi ngẫu nhiên từ mỗi danh mục của tệp.</translation>
    </message>
    <message>
        <source>Canvas quiz (QTI)</source>
        <translation>Bài kiểm tra Canvas (QTI)</translation>
    </message>
    <message>
        <source>Import the file into a Canvas course as a QTI .zip file. Its quiz draws each student’s questions from the variants.</source>
        <translation>Hãy nhập tệp vào khóa học Canvas dưới dạng tệp QTI .zip. Bài kiểm tra sẽ rút câu hỏi cho từng sinh viên từ các đề.</translation>
    </message>
    <message>
        <source>%1 has no events.</source>
        <translation>%1 không có sự kiện nào.</translation>
    </message>
    <message>
        <source>The events of %1, in order: %2.</source>
        <translation>Các sự kiện của %1, theo thứ tự: %2.</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2</source>
        <translation>Mũi tên từ %1 đến %2</translation>
    </message>
    <message>
        <source>An arrow from %1 that never arrives</source>
        <translation>Mũi tên từ %1 không đến nơi</translation>
    </message>
    <message>
        <source>It crosses %1 at its start.</source>
        <translation>Nó cắt %1 ngay từ đầu.</translation>
    </message>
    <message>
        <source>It crosses %1 just after %2.</source>
        <translation>Nó cắt %1 ngay sau %2.</translation>
    </message>
    <message>
        <source>A dashed cut is drawn.</source>
        <translation>Hình có một lát cắt vẽ bằng nét đứt.</translation>
    </message>
    <message>
        <source>A space-time diagram of %1. It is put into words below.</source>
        <translation>Biểu đồ không-thời gian của %1. Bên dưới có phần mô tả bằng lời.</translation>
    </message>
    <message>
        <source>Paper (PDF)</source>
        <translation>Giấy (PDF)</translation>
    </message>
    <message>
        <source>The quiz asks the same questions, and marks itself.</source>
        <translation>Bài kiểm tra hỏi đúng những câu này và tự chấm điểm.</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Bài kiểm tra</translation>
    </message>
    <message>
        <source>Nothing was written: another program has locked the file. Close it there, or choose another name.</source>
        <translation>Chưa ghi gì: một chương trình khác đã khóa tệp này. Hãy đóng tệp ở đó, hoặc chọn tên khác.</translation>
    </message>
    <message>
        <source>Writing failed half-way while another program had the file open. Write it again, under another name.</source>
        <translation>Việc ghi bị hỏng giữa chừng trong khi một chương trình khác đang mở tệp. Hãy ghi lại với tên khác.</translation>
    </message>
</context>
</TS>
