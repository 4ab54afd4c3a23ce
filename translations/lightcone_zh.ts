<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QAbstractFileIconProvider</name>
    <message>
        <source>Drive</source>
        <translation>驱动器</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
</context>
<context>
    <name>QAbstractSpinBox</name>
    <message>
        <source>&amp;Select All</source>
        <translation>全选(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Step up</source>
        <translation>增加(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;down</source>
        <translation>减少(&amp;D)</translation>
    </message>
</context>
<context>
    <name>QCommandLineParser</name>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>[options]</source>
        <translation>[选项]</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>选项：</translation>
    </message>
    <message>
        <source>Arguments:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>Unknown option &apos;%1&apos;.</source>
        <translation>未知选项“%1”。</translation>
    </message>
    <message>
        <source>Unknown options: %1.</source>
        <translation>未知选项：%1。</translation>
    </message>
    <message>
        <source>Missing value after &apos;%1&apos;.</source>
        <translation>“%1”后缺少值。</translation>
    </message>
    <message>
        <source>Unexpected value after &apos;%1&apos;.</source>
        <translation>“%1”后不应有值。</translation>
    </message>
</context>
<context>
    <name>QFileDialog</name>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>文件名(&amp;N)：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>文件夹：</translation>
    </message>
    <message>
        <source>Directories</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>选择(&amp;C)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Parent Directory</source>
        <translation>上一级文件夹</translation>
    </message>
    <message>
        <source>Create New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>List View</source>
        <translation>列表视图</translation>
    </message>
    <message>
        <source>Detail View</source>
        <translation>详细视图</translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新文件夹</translation>
    </message>
    <message>
        <source>&amp;New Folder</source>
        <translation>新建文件夹(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Show </source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Show &amp;hidden files</source>
        <translation>显示隐藏文件(&amp;H)</translation>
    </message>
    <message>
        <source>Recent Places</source>
        <translation>最近的位置</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 已存在。
要替换它吗？</translation>
    </message>
    <message>
        <source>%1
File not found.
Please verify the correct file name was given.</source>
        <translation>%1
找不到文件。
请检查文件名。</translation>
    </message>
    <message>
        <source>%1
Directory not found.
Please verify the correct directory name was given.</source>
        <translation>%1
找不到文件夹。
请检查文件夹名。</translation>
    </message>
    <message>
        <source>Are you sure you want to delete &apos;%1&apos;?</source>
        <translation>确定要删除“%1”吗？</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is write protected.
Do you want to delete it anyway?</source>
        <translation>“%1”有写保护。
仍要删除吗？</translation>
    </message>
    <message>
        <source>Could not delete directory.</source>
        <translation>无法删除文件夹。</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>修改日期</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>计算机</translation>
    </message>
</context>
<context>
    <name>QGnomeTheme</name>
    <message>
        <source>&amp;OK</source>
        <translation>确定(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Close without Saving</source>
        <translation>关闭且不保存</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>是(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>否(&amp;N)</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 不接受“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>Wrong number of arguments. Write %1.</source>
        <translation>参数个数不对。应写作 %1。</translation>
    </message>
    <message>
        <source>The clocks to show, with commas: %1.</source>
        <translation>要显示的时钟，以逗号分隔：%1。</translation>
    </message>
    <message>
        <source>Commands, which need no display:</source>
        <translation>命令（无需显示器）：</translation>
    </message>
    <message>
        <source>Add --help to a command for its options.</source>
        <translation>在命令后加 --help 可查看其选项。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>The language of messages and labels.</source>
        <translation>提示和标签所用的语言。</translation>
    </message>
    <message>
        <source>See time and causality in distributed systems.</source>
        <translation>看清分布式系统中的时间与因果关系。</translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file.</source>
        <translation>“%1”既不是命令，也不是文件。</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>没有可用来打开窗口的显示器。</translation>
    </message>
    <message>
        <source>See %1 --help.</source>
        <translation>请参阅 %1 --help。</translation>
    </message>
    <message>
        <source>Shade an event’s past and future. Give it twice to compare two events.</source>
        <translation>标出一个事件的过去和未来。使用两次可比较两个事件。</translation>
    </message>
    <message>
        <source>The colours.</source>
        <translation>配色。</translation>
    </message>
    <message>
        <source>Leave the background out.</source>
        <translation>不画背景。</translation>
    </message>
    <message>
        <source>--scale takes a number from 0.1 to 16.</source>
        <translation>--scale 需要 0.1 到 16 之间的数。</translation>
    </message>
    <message>
        <source>--highlight takes one or two events.</source>
        <translation>--highlight 只接受一个或两个事件。</translation>
    </message>
    <message>
        <source>Name the file to write with -o.</source>
        <translation>请用 -o 指定要写入的文件。</translation>
    </message>
    <message>
        <source>Say whether one event is before, after or concurrent with another, and why.</source>
        <translation>判断一个事件先于、后于还是并发于另一个事件，并说明原因。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Sends</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Receives</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>List every event with its stamps.</source>
        <translation>列出所有事件及其时间戳。</translation>
    </message>
    <message>
        <source>The form of the output.</source>
        <translation>输出的形式。</translation>
    </message>
    <message>
        <source>past of %1</source>
        <translation>%1 的过去</translation>
    </message>
    <message>
        <source>future of %1</source>
        <translation>%1 的未来</translation>
    </message>
    <message>
        <source> (lost)</source>
        <comment>after the name of a message</comment>
        <translation>（丢失）</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>… %1 more links …</source>
        <translation>… 另有 %1 环 …</translation>
    </message>
    <message>
        <source>%1 → %2: message %3</source>
        <translation>%1 → %2：消息 %3</translation>
    </message>
    <message>
        <source>%1 → %2: in order on %3</source>
        <translation>%1 → %2：%3 上的先后顺序</translation>
    </message>
    <message>
        <source>%1. Under these rules not every event ticks, so a cause need not have a smaller stamp.</source>
        <translation>%1。按这些规则，并非每个事件都递增，所以原因的时间戳不一定更小。</translation>
    </message>
    <message>
        <source>%1, as it must be. That rules out %3 → %2, but alone it cannot tell “before” from “concurrent”.</source>
        <translation>%1，这是必然的。它排除了 %3 → %2，但仅凭它无法区分“先于”和“并发”。</translation>
    </message>
    <message>
        <source>%1. A cause always has a smaller stamp, so equal stamps do prove concurrency.</source>
        <translation>%1。原因的时间戳总是更小，所以时间戳相等确实能证明并发。</translation>
    </message>
    <message>
        <source>%1 looks like “%2 first”, but a smaller Lamport stamp proves no cause. It only rules out %3 → %2.</source>
        <translation>%1，看似“%2 在先”，但 Lamport 时间戳更小并不能证明因果关系，只能排除 %3 → %2。</translation>
    </message>
    <message>
        <source>This is one event, picked twice.</source>
        <translation>这是同一个事件，被选了两次。</translation>
    </message>
    <message>
        <source>No chain of messages leads from either event to the other.</source>
        <translation>没有任何消息链能从其中一个事件通向另一个。</translation>
    </message>
    <message>
        <source>%1 happens before %2, by this chain:</source>
        <translation>%1 先于 %2，依据是这条链：</translation>
    </message>
    <message>
        <source>Under this trace’s rules the vectors mislead here; the arrows decide.</source>
        <translation>按此执行轨迹的规则，这里的向量会造成误导；应以箭头为准。</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>先于</translation>
    </message>
    <message>
        <source>After</source>
        <translation>后于</translation>
    </message>
    <message>
        <source>Concurrent</source>
        <translation>并发</translation>
    </message>
    <message>
        <source>Same event</source>
        <translation>同一事件</translation>
    </message>
    <message>
        <source>%1 is ahead on %2 and behind nowhere.</source>
        <translation>%1 在 %2 上领先，且没有落后的分量。</translation>
    </message>
    <message>
        <source>The vectors are equal in every entry.</source>
        <translation>两个向量的每个分量都相等。</translation>
    </message>
    <message>
        <source>%1 is ahead on %2, %3 on %4.</source>
        <translation>%1 在 %2 上领先，%3 在 %4 上领先。</translation>
    </message>
    <message>
        <source>%1 is a local event.</source>
        <translation>%1 是本地事件。</translation>
    </message>
    <message>
        <source>%1 receives %2.</source>
        <translation>%1 接收 %2。</translation>
    </message>
    <message>
        <source>%1 sends %2.</source>
        <translation>%1 发送 %2。</translation>
    </message>
    <message>
        <source>%1 receives %2 and sends %3.</source>
        <translation>%1 接收 %2 并发送 %3。</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1 文件 (*.%2)</translation>
    </message>
    <message>
        <source>move event</source>
        <translation>移动事件</translation>
    </message>
    <message>
        <source>move process</source>
        <translation>移动进程</translation>
    </message>
    <message>
        <source>click to add · drag to send</source>
        <translation>单击添加 · 拖动发送</translation>
    </message>
    <message>
        <source>Add &amp;process</source>
        <translation>添加进程(&amp;P)</translation>
    </message>
    <message>
        <source>Add &amp;event</source>
        <translation>添加事件(&amp;E)</translation>
    </message>
    <message>
        <source>Send &amp;message</source>
        <translation>发送消息(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Rename or label</source>
        <translation>重命名或加标签(&amp;R)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>删除(&amp;L)</translation>
    </message>
    <message>
        <source>+ Process</source>
        <translation>+ 进程</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do %1</source>
        <translation>重做%1(&amp;D)</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>提前</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>推后</translation>
    </message>
    <message>
        <source>Select message %1</source>
        <translation>选择消息 %1</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>左移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>Deliver it</source>
        <translation>让它送达</translation>
    </message>
    <message>
        <source>Add a receiver</source>
        <translation>添加接收方</translation>
    </message>
    <message>
        <source>Lose it before %1</source>
        <translation>让它在到达 %1 前丢失</translation>
    </message>
    <message>
        <source>add process</source>
        <translation>添加进程</translation>
    </message>
    <message>
        <source>add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>delete event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>delete message</source>
        <translation>删除消息</translation>
    </message>
    <message>
        <source>delete process</source>
        <translation>删除进程</translation>
    </message>
    <message>
        <source>lose message</source>
        <translation>丢失消息</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>edit name or label</source>
        <translation>修改名称或标签</translation>
    </message>
    <message>
        <source>rename process</source>
        <translation>重命名进程</translation>
    </message>
    <message>
        <source>send message</source>
        <translation>发送消息</translation>
    </message>
    <message>
        <source>arrows aim · Enter sends · X loses it · Esc cancels</source>
        <translation>方向键瞄准 · Enter 发送 · X 丢失 · Esc 取消</translation>
    </message>
    <message>
        <source>release here to lose the message</source>
        <translation>在此松开，消息将丢失</translation>
    </message>
    <message>
        <source>Copied as an image. Paste it into your slide.</source>
        <translation>已复制为图像，可粘贴到幻灯片中。</translation>
    </message>
    <message>
        <source>The figure could not be copied.</source>
        <translation>无法复制插图。</translation>
    </message>
    <message>
        <source>Dark theme</source>
        <translation>深色主题</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>透明背景</translation>
    </message>
    <message>
        <source>With the current highlight</source>
        <translation>包含当前高亮</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export...</source>
        <translation>导出...</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Too many events for a preview.</source>
        <translation>事件太多，无法预览。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Sharp at any size, with real text.</source>
        <translation>任意缩放都清晰，文字仍是文本。</translation>
    </message>
    <message>
        <source>The figure could not be exported.</source>
        <translation>无法导出插图。</translation>
    </message>
    <message>
        <source>&amp;Export...</source>
        <translation>导出(&amp;E)...</translation>
    </message>
    <message>
        <source>&amp;Copy as image</source>
        <translation>复制为图像(&amp;C)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open...</source>
        <translation>打开(&amp;O)...</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Save &amp;As...</source>
        <translation>另存为(&amp;A)...</translation>
    </message>
    <message>
        <source>The file could not be opened.</source>
        <translation>无法打开文件。</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The trace could not be saved.</source>
        <translation>无法保存执行轨迹。</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>Relation</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>To</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Pointer</source>
        <translation>鼠标</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Click a line</source>
        <translation>单击一条线</translation>
    </message>
    <message>
        <source>Send a message</source>
        <translation>发送消息</translation>
    </message>
    <message>
        <source>Drag from a line or an event to another</source>
        <translation>从一条线或一个事件拖到另一处</translation>
    </message>
    <message>
        <source>M, arrows, Enter</source>
        <translation>M、方向键、Enter</translation>
    </message>
    <message>
        <source>Lose a message</source>
        <translation>丢失消息</translation>
    </message>
    <message>
        <source>Release it in open space</source>
        <translation>在空白处松开</translation>
    </message>
    <message>
        <source>M, then X</source>
        <translation>先按 M，再按 X</translation>
    </message>
    <message>
        <source>Multicast</source>
        <translation>多播</translation>
    </message>
    <message>
        <source>Drag again from the sender; with Shift for a separate message</source>
        <translation>从发送事件再拖一次；按住 Shift 则另发一条消息</translation>
    </message>
    <message>
        <source>M on the sender</source>
        <translation>在发送事件上按 M</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Click an event, then another</source>
        <translation>单击一个事件，再单击另一个</translation>
    </message>
    <message>
        <source>Arrows walk, Space picks, Esc clears</source>
        <translation>方向键移动，空格选取，Esc 清除</translation>
    </message>
    <message>
        <source>Move an event</source>
        <translation>移动事件</translation>
    </message>
    <message>
        <source>Drag it along its line</source>
        <translation>沿所在的线拖动</translation>
    </message>
    <message>
        <source>Alt+arrows</source>
        <translation>Alt+方向键</translation>
    </message>
    <message>
        <source>Reorder processes</source>
        <translation>调整进程顺序</translation>
    </message>
    <message>
        <source>Drag the name</source>
        <translation>拖动名称</translation>
    </message>
    <message>
        <source>Rename or label</source>
        <translation>重命名或加标签</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Right-click</source>
        <translation>右键单击</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Ctrl+wheel, or pinch</source>
        <translation>Ctrl+滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>+ and -; 0 fits</source>
        <translation>+ 和 -；0 适合窗口</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Wheel, or drag the background</source>
        <translation>滚轮，或拖动背景</translation>
    </message>
    <message>
        <source>The view follows the arrows</source>
        <translation>视图跟随方向键</translation>
    </message>
    <message>
        <source>Gestures and keys</source>
        <translation>手势与按键</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Gestures and keys</source>
        <translation>手势与按键(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;About Lightcone</source>
        <translation>关于 Lightcone(&amp;A)</translation>
    </message>
    <message>
        <source>The Vietnamese and Chinese texts are model-labelled, and no native speaker has checked them.</source>
        <translation>越南语和中文文本由模型翻译，尚未经母语者核对。</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Show or hide this clock’s stamps</source>
        <translation>显示或隐藏此时钟的时间戳</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Tidy the spacing</source>
        <translation>整理间距(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Add a process to begin.</source>
        <translation>先添加一个进程。</translation>
    </message>
    <message>
        <source>Double-click the name to change it · drag it to reorder · E adds an event</source>
        <translation>双击名称可修改 · 拖动可调整顺序 · 按 E 添加事件</translation>
    </message>
    <message>
        <source>Double-click the message to label it · right-click to lose it · Delete removes it</source>
        <translation>双击消息可加标签 · 右键可让它丢失 · 按 Delete 删除</translation>
    </message>
    <message>
        <source>Double-click to label · drag along the line to move · drag to another line to send</source>
        <translation>双击加标签 · 沿线拖动可移动 · 拖到另一条线可发送消息</translation>
    </message>
    <message>
        <source>Click a line to add an event · drag between lines to send a message · click two events to compare</source>
        <translation>单击一条线添加事件 · 在两条线之间拖动发送消息 · 单击两个事件进行比较</translation>
    </message>
    <message>
        <source>What the vectors say</source>
        <translation>向量怎么说</translation>
    </message>
    <message>
        <source>What Lamport says</source>
        <translation>Lamport 怎么说</translation>
    </message>
    <message>
        <source>Before, after or concurrent?</source>
        <translation>先于、后于还是并发？</translation>
    </message>
    <message>
        <source>Click an event to see its past and its future. Click a second one to learn how the two are related, and why.</source>
        <translation>单击一个事件，查看它的过去和未来。再单击另一个，了解两者的关系及原因。</translation>
    </message>
    <message>
        <source>Click a second event to compare the two.</source>
        <translation>再单击一个事件进行比较。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Events before %1: %2</source>
        <translation>先于 %1 的事件：%2</translation>
    </message>
    <message>
        <source>Events after %1: %2</source>
        <translation>后于 %1 的事件：%2</translation>
    </message>
    <message>
        <source>Events concurrent with %1: %2</source>
        <translation>与 %1 并发的事件：%2</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外 %1 项</translation>
    </message>
    <message>
        <source>Space-time diagram</source>
        <translation>时空图</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>该文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read. Check its permissions.</source>
        <translation>无法读取该文件。请检查其权限。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 MiB.</source>
        <translation>文件超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Nothing was written: the folder does not exist.</source>
        <translation>未写入任何内容：文件夹不存在。</translation>
    </message>
    <message>
        <source>Nothing was written: the file or its folder cannot be written to.</source>
        <translation>未写入任何内容：该文件或其所在文件夹不可写。</translation>
    </message>
    <message>
        <source>Writing failed, perhaps on a full disk. Any old file is unchanged.</source>
        <translation>写入失败，可能是磁盘已满。原有文件未被改动。</translation>
    </message>
    <message>
        <source>The file is empty: it holds no statement.</source>
        <translation>文件是空的：没有任何语句。</translation>
    </message>
    <message>
        <source>These bytes are not text. Save the file as UTF-8.</source>
        <translation>这些字节不是文本。请将文件保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The file has format version %1, which needs a newer Lightcone.</source>
        <translation>文件的格式版本为 %1，需要更新的 Lightcone。</translation>
    </message>
    <message>
        <source>This quote is not closed on its line.</source>
        <translation>这个引号没有在本行内闭合。</translation>
    </message>
    <message>
        <source>This string holds the unknown escape %1. Write a backslash as \\.</source>
        <translation>此字符串含有未知的转义 %1。反斜杠应写作 \\。</translation>
    </message>
    <message>
        <source>“%1” starts no statement. An event is written “PROCESS: name”, a process name with spaces or signs needs quotes, and a comment starts with #.</source>
        <translation>“%1”不能作为语句的开头。事件应写作“进程: 名称”，含空格或符号的进程名需加引号，注释以 # 开头。</translation>
    </message>
    <message>
        <source>“%1” cannot stand here. A label needs quotes, and a name with spaces or signs needs quotes for a process or backquotes for an event or a message.</source>
        <translation>“%1”不能出现在这里。标签需加引号；含空格或符号的名称，进程用引号，事件或消息用反引号。</translation>
    </message>
    <message>
        <source>A name is expected here.</source>
        <translation>这里应当是一个名称。</translation>
    </message>
    <message>
        <source>Text in quotes is expected here.</source>
        <translation>这里应当是带引号的文本。</translation>
    </message>
    <message>
        <source>A whole number is expected here.</source>
        <translation>这里应当是一个整数。</translation>
    </message>
    <message>
        <source>“%1” is expected here.</source>
        <translation>这里应当是“%1”。</translation>
    </message>
    <message>
        <source>One of these is expected here: %1.</source>
        <translation>这里应当是下列之一：%1。</translation>
    </message>
    <message>
        <source>A name is expected here. To use “%1” as one, put it in backquotes.</source>
        <translation>这里应当是一个名称。若要用“%1”作名称，请加反引号。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>This is a second text in the same language.</source>
        <translation>这是同一种语言的第二段文本。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be from %2 to %3.</source>
        <translation>%1 超出范围：必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>Unknown process “%1”: no “process” line declares it.</source>
        <translation>未知进程“%1”：没有任何“process”行声明它。</translation>
    </message>
    <message>
        <source>There is no event “%1”.</source>
        <translation>没有事件“%1”。</translation>
    </message>
    <message>
        <source>No event sends the message “%1”.</source>
        <translation>没有事件发送消息“%1”。</translation>
    </message>
    <message>
        <source>The message “%1” is sent twice, first on line %2.</source>
        <translation>消息“%1”被发送了两次，第一次在第 %2 行。</translation>
    </message>
    <message>
        <source>The name “%1” is used twice, first on line %2.</source>
        <translation>名称“%1”被使用了两次，第一次在第 %2 行。</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>名称“%1”已被使用。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A causal loop: %1. No event can happen before itself.</source>
        <translation>因果循环：%1。任何事件都不能先于自身。</translation>
    </message>
    <message>
        <source>%1 at %2 ms cannot be earlier than its cause %3 at %4 ms.</source>
        <translation>%1（%2 ms）不能早于它的原因 %3（%4 ms）。</translation>
    </message>
    <message>
        <source>The vector of “%1” has length %2, but the number of processes is %3.</source>
        <translation>“%1”的向量长度为 %2，但进程数为 %3。</translation>
    </message>
    <message>
        <source>The trace is too large. The limits are %1 processes, %2 events, and %3 for events times processes.</source>
        <translation>执行轨迹太大。上限为 %1 个进程、%2 个事件，且事件数乘以进程数不超过 %3。</translation>
    </message>
    <message>
        <source>Unknown operation “%1”. These exist: %2.</source>
        <translation>未知操作“%1”。现有操作：%2。</translation>
    </message>
    <message>
        <source>“%1” needs a “data” line with one of these types: %2.</source>
        <translation>“%1”需要一行“data”，类型为下列之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is not an operation of the data type “%2”.</source>
        <translation>“%1”不是数据类型“%2”的操作。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The file name must end in one of these: %1.</source>
        <translation>文件名必须以下列之一结尾：%1。</translation>
    </message>
    <message>
        <source>The figure would measure %1 × %2, too large for this format. Choose SVG or a smaller scale.</source>
        <translation>插图尺寸将达到 %1 × %2，对此格式来说太大。请改用 SVG 或更小的倍率。</translation>
    </message>
    <message>
        <source>That would close a causal loop: no event can happen before itself.</source>
        <translation>这会形成因果循环：任何事件都不能先于自身。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>one sentence after another</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Lamport</source>
        <translation>Lamport</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>向量</translation>
    </message>
    <message>
        <source>Say whether a cut is consistent, and which messages cross it.</source>
        <translation>判断割集是否一致，以及哪些消息穿过它。</translation>
    </message>
    <message>
        <source>For each process, how many of its events lie inside.</source>
        <translation>每个进程有多少个事件位于割集之内。</translation>
    </message>
    <message>
        <source>--steps takes its highlights from the narration, so it cannot go with --highlight.</source>
        <translation>--steps 的高亮取自讲解，不能与 --highlight 一起使用。</translation>
    </message>
    <message>
        <source>From %1 to %2; the default is %3.</source>
        <translation>取值 %1 到 %2；默认为 %3。</translation>
    </message>
    <message>
        <source>A trace whose rules and notation the sheets follow.</source>
        <translation>练习卷沿用此执行轨迹的规则和记法。</translation>
    </message>
    <message>
        <source>The PDF of the answer key. The default is OUT with -key before its ending.</source>
        <translation>参考答案的 PDF。默认是在 OUT 的扩展名前加上 -key。</translation>
    </message>
    <message>
        <source>The first sheet’s seed.</source>
        <translation>第一份练习卷的种子。</translation>
    </message>
    <message>
        <source>Processes in each trace.</source>
        <translation>每条执行轨迹的进程数。</translation>
    </message>
    <message>
        <source>Events in each trace.</source>
        <translation>每条执行轨迹的事件数。</translation>
    </message>
    <message>
        <source>The key needs a file of its own.</source>
        <translation>参考答案需要单独的文件。</translation>
    </message>
    <message>
        <source>orphan</source>
        <translation>孤儿消息</translation>
    </message>
    <message>
        <source>in transit</source>
        <translation>在途</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Give each event’s Lamport stamp (L) and vector stamp (V).</source>
        <translation>写出每个事件的 Lamport 时间戳（L）和向量时间戳（V）。</translation>
    </message>
    <message>
        <source>Write → (before), ← (after) or ∥ (concurrent) in each pair.</source>
        <translation>在每一对中填入 →（先于）、←（后于）或 ∥（并发）。</translation>
    </message>
    <message>
        <source>Name any orphans and messages in transit.</source>
        <translation>如有孤儿消息或在途消息，请写出。</translation>
    </message>
    <message>
        <source>local events</source>
        <translation>本地事件</translation>
    </message>
    <message>
        <source>sends</source>
        <translation>发送事件</translation>
    </message>
    <message>
        <source>receives</source>
        <translation>接收事件</translation>
    </message>
    <message>
        <source>Only %1 tick.</source>
        <translation>递增的事件只有：%1。</translation>
    </message>
    <message>
        <source>A receive ticks first, then merges.</source>
        <translation>接收时先递增，再合并。</translation>
    </message>
    <message>
        <source>Lamport step: %1.</source>
        <translation>Lamport 步长：%1。</translation>
    </message>
    <message>
        <source>Lamport start: %1.</source>
        <translation>Lamport 初值：%1。</translation>
    </message>
    <message>
        <source>Start vector: %1.</source>
        <translation>初始向量：%1。</translation>
    </message>
    <message>
        <source>%1, yet %2.</source>
        <translation>%1，却有 %2。</translation>
    </message>
    <message>
        <source>%1 is an orphan: %2 receives it inside the cut, but %3 sends it outside.</source>
        <translation>%1 是孤儿消息：%2 在割集内接收它，%3 却在割集外发送它。</translation>
    </message>
    <message>
        <source>Orphans: %1.</source>
        <translation>孤儿消息：%1。</translation>
    </message>
    <message>
        <source>Consistent cut</source>
        <translation>一致割集</translation>
    </message>
    <message>
        <source>Inconsistent cut</source>
        <translation>不一致割集</translation>
    </message>
    <message>
        <source>Every message received inside the cut was also sent inside it.</source>
        <translation>在割集内接收的每条消息，也都是在割集内发送的。</translation>
    </message>
    <message>
        <source>No message is in transit.</source>
        <translation>没有在途消息。</translation>
    </message>
    <message>
        <source>In transit: %1.</source>
        <translation>在途消息：%1。</translation>
    </message>
    <message>
        <source>Together, its last events know of %1 events: exactly those inside.</source>
        <translation>它的各个末尾事件合起来知道 %1 个事件：恰好是割集内的那些。</translation>
    </message>
    <message>
        <source>Together, its last events know of %1 events: more than are inside.</source>
        <translation>它的各个末尾事件合起来知道 %1 个事件：比割集内的多。</translation>
    </message>
    <message>
        <source>You forgot the tick: this event advances its own clock too.</source>
        <translation>你忘了递增：这个事件也会推进自己的时钟。</translation>
    </message>
    <message>
        <source>You ticked, but under these rules this kind of event does not.</source>
        <translation>你递增了，但按这些规则，此类事件不递增。</translation>
    </message>
    <message>
        <source>You copied the message’s stamp. Take the max, so that the process keeps what it knew.</source>
        <translation>你照抄了消息的时间戳。应取最大值，进程才能保留已知的内容。</translation>
    </message>
    <message>
        <source>You left out the message: a receive merges the stamp that it carries.</source>
        <translation>你漏掉了消息：接收事件要合并消息携带的时间戳。</translation>
    </message>
    <message>
        <source>You trusted Lamport order, but a smaller stamp proves no cause.</source>
        <translation>你轻信了 Lamport 顺序，但时间戳更小并不能证明因果关系。</translation>
    </message>
    <message>
        <source>They are ordered, but the other way round.</source>
        <translation>它们有先后，但方向相反。</translation>
    </message>
    <message>
        <source>You missed a chain. It may pass through other processes.</source>
        <translation>你漏掉了一条链。链可以经过其他进程。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 正确。</translation>
    </message>
    <message>
        <source>✗ Not quite.</source>
        <translation>✗ 不对。</translation>
    </message>
    <message>
        <source>Fill in Lamport stamps</source>
        <translation>填写 Lamport 时间戳</translation>
    </message>
    <message>
        <source>Fill in vector stamps</source>
        <translation>填写向量时间戳</translation>
    </message>
    <message>
        <source>Relate two events</source>
        <translation>判断两个事件的关系</translation>
    </message>
    <message>
        <source>Find concurrent events</source>
        <translation>找出并发事件</translation>
    </message>
    <message>
        <source>Judge a cut</source>
        <translation>判断割集</translation>
    </message>
    <message>
        <source>What is the Lamport stamp of %1?</source>
        <translation>%1 的 Lamport 时间戳是多少？</translation>
    </message>
    <message>
        <source>What is the vector stamp of %1?</source>
        <translation>%1 的向量时间戳是什么？</translation>
    </message>
    <message>
        <source>Is %1 before, after or concurrent with %2?</source>
        <translation>%1 是先于、后于还是并发于 %2？</translation>
    </message>
    <message>
        <source>Which events are concurrent with %1?</source>
        <translation>哪些事件与 %1 并发？</translation>
    </message>
    <message>
        <source>Is the dashed cut consistent?</source>
        <translation>虚线所示的割集一致吗？</translation>
    </message>
    <message>
        <source>Missed: %1.</source>
        <translation>漏选：%1。</translation>
    </message>
    <message>
        <source>Not concurrent: %1.</source>
        <translation>并非并发：%1。</translation>
    </message>
    <message>
        <source>A message in transit does not break a cut; only an orphan does.</source>
        <translation>在途消息不会破坏割集的一致性，只有孤儿消息才会。</translation>
    </message>
    <message>
        <source>%1, with no tick</source>
        <translation>%1，不递增</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>还没有任何事件发生。</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>What do you predict? The next click shows it.</source>
        <translation>你的预测是什么？再单击一次即可揭晓。</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1，然后 %2</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>要替换 %1 吗？</translation>
    </message>
    <message>
        <source>Every step, with its narration</source>
        <translation>每一步及其讲解</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace its changes?</source>
        <translation>另一个程序修改了“%1”。要覆盖那些更改吗？</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>割集</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Walk through</source>
        <translation>分步讲解</translation>
    </message>
    <message>
        <source>Back, Play, Next, or the slider</source>
        <translation>上一步、播放、下一步，或滑块</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>A clicker</source>
        <translation>翻页笔</translation>
    </message>
    <message>
        <source>F5; F7 predicts, Esc leaves</source>
        <translation>F5；F7 预测，Esc 退出</translation>
    </message>
    <message>
        <source>Equal vectors</source>
        <translation>向量相等</translation>
    </message>
    <message>
        <source>Or compare two vectors</source>
        <translation>或者比较两个向量</translation>
    </message>
    <message>
        <source>Place a cut</source>
        <translation>放置割集</translation>
    </message>
    <message>
        <source>Move the cut</source>
        <translation>移动割集</translation>
    </message>
    <message>
        <source>Drag its handles, or draw a new line across the lanes from open space. Or type how many events of each process lie inside:</source>
        <translation>拖动手柄，或从空白处画一条穿过各进程的新线。也可以输入每个进程位于割集内的事件数：</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>事件对</translation>
    </message>
    <message>
        <source>Total order (L, process)</source>
        <translation>全序（L，进程）</translation>
    </message>
    <message>
        <source>Concurrent pairs</source>
        <translation>并发事件对</translation>
    </message>
    <message>
        <source>By stamp, then by process. Being earlier here does not mean happening before.</source>
        <translation>先按时间戳，再按进程。排在前面并不表示先于。</translation>
    </message>
    <message>
        <source>Concurrent pairs: %1.</source>
        <translation>并发事件对：%1。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>只列出前 %1 对。</translation>
    </message>
    <message>
        <source>change rules</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>of a Lamport clock</comment>
        <translation>步长</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>初值</translation>
    </message>
    <message>
        <source>Start vector</source>
        <translation>初始向量</translation>
    </message>
    <message>
        <source>Which events tick</source>
        <translation>哪些事件递增</translation>
    </message>
    <message>
        <source>A receive</source>
        <translation>接收时</translation>
    </message>
    <message>
        <source>merges, then ticks</source>
        <translation>先合并，再递增</translation>
    </message>
    <message>
        <source>ticks, then merges</source>
        <translation>先递增，再合并</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>记法</translation>
    </message>
    <message>
        <source>Time runs</source>
        <translation>时间方向</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>本地</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Receive</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Open with the clocks now shown</source>
        <translation>打开时显示当前这些时钟</translation>
    </message>
    <message>
        <source>Under these rules the stamps disagree with the arrows.</source>
        <translation>按这些规则，时间戳与箭头不符。</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>练习卷</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>份数</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程数</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The worksheets could not be written.</source>
        <translation>无法写入练习卷。</translation>
    </message>
    <message>
        <source>&amp;Practice</source>
        <translation>练习(&amp;P)</translation>
    </message>
    <message>
        <source>Answer &amp;questions...</source>
        <translation>答题(&amp;Q)...</translation>
    </message>
    <message>
        <source>Print &amp;worksheets...</source>
        <translation>打印练习卷(&amp;W)...</translation>
    </message>
    <message>
        <source>A generated trace</source>
        <translation>生成的轨迹</translation>
    </message>
    <message>
        <source>The open trace</source>
        <translation>当前的轨迹</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Click each of them.</source>
        <translation>请逐个单击。</translation>
    </message>
    <message>
        <source>Question %1 of %2 · right so far: %3</source>
        <translation>第 %1 题，共 %2 题 · 已答对：%3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done. Right: %1 of %2.</source>
        <translation>完成。共 %2 题，答对 %1 题。</translation>
    </message>
    <message>
        <source>This trace has no question of that kind.</source>
        <translation>此执行轨迹没有这类问题。</translation>
    </message>
    <message>
        <source>Another trace</source>
        <translation>换一条轨迹</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>A lesson opens as a copy, which you are free to edit.</source>
        <translation>课程以副本打开，可以随意编辑。</translation>
    </message>
    <message>
        <source>Show the current picks and cut during these</source>
        <translation>在这些步骤中显示当前选取的事件和割集</translation>
    </message>
    <message>
        <source>Narration for %1</source>
        <translation>%1 的讲解</translation>
    </message>
    <message>
        <source>Title and opening</source>
        <translation>标题与开场白</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>edit narration</source>
        <translation>编辑讲解</translation>
    </message>
    <message>
        <source>Write a n&amp;ote...</source>
        <translation>写说明(&amp;O)...</translation>
    </message>
    <message>
        <source>Click two events to compare them. Esc leaves.</source>
        <translation>单击两个事件进行比较。按 Esc 退出。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>&amp;Lessons...</source>
        <translation>课程(&amp;L)...</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>演示(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>教学(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>Pla&amp;y or pause</source>
        <translation>播放或暂停(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Next step</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>预测(&amp;D)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Note...</source>
        <translation>说明...</translation>
    </message>
    <message>
        <source>Hide each stamp and verdict until the next click</source>
        <translation>隐藏每个时间戳和结论，直到下一次单击</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>The walkthrough has %1 steps; at most %2 can be exported.</source>
        <translation>分步讲解共有 %1 步，最多只能导出 %2 步。</translation>
    </message>
    <message>
        <source>The vector has length %1, but should have length %2.</source>
        <translation>向量长度为 %1，但应为 %2。</translation>
    </message>
    <message>
        <source>The cut takes %1 events of “%2”, which has only %3.</source>
        <translation>割集取了“%2”的 %1 个事件，但它只有 %3 个。</translation>
    </message>
    <message>
        <source>A cut needs one count for each process: %2, not %1.</source>
        <translation>割集需要为每个进程给出一个数：应为 %2 个，而不是 %1 个。</translation>
    </message>
    <message>
        <source>Says %1.</source>
        <translation>判定 %1。</translation>
    </message>
    <message>
        <source>Equal stamps say that neither caused the other.</source>
        <translation>时间戳相等，说明二者互不为因。</translation>
    </message>
    <message>
        <source>Puts %1 first, but cannot see that they are concurrent.</source>
        <translation>把 %1 排在前面，但看不出二者并发。</translation>
    </message>
    <message>
        <source>Puts %1 first.</source>
        <translation>把 %1 排在前面。</translation>
    </message>
    <message>
        <source>Equal readings tell no order.</source>
        <translation>读数相等，看不出顺序。</translation>
    </message>
    <message>
        <source>In true time they are simultaneous.</source>
        <translation>按真实时间，二者在同一时刻。</translation>
    </message>
    <message>
        <source>In true time %1 is %2 ms earlier.</source>
        <translation>按真实时间，%1 早 %2 ms。</translation>
    </message>
    <message>
        <source>Wall clock</source>
        <translation>挂钟</translation>
    </message>
    <message>
        <source>Monotonic</source>
        <translation>单调时钟</translation>
    </message>
    <message>
        <source>Hybrid (HLC)</source>
        <translation>混合逻辑时钟（HLC）</translation>
    </message>
    <message>
        <source>Interval tree (ITC)</source>
        <translation>区间树时钟（ITC）</translation>
    </message>
    <message>
        <source>To scale: the ruler gives true time, and each line its own wall clock.</source>
        <translation>按比例绘制：标尺是真实时间，每条线上是它自己的挂钟。</translation>
    </message>
    <message>
        <source>Skew: %1.</source>
        <translation>偏移：%1。</translation>
    </message>
    <message>
        <source>Drift: %1.</source>
        <translation>漂移：%1。</translation>
    </message>
    <message>
        <source>wall %1</source>
        <translation>挂钟 %1</translation>
    </message>
    <message>
        <source>%1, %2 ms ahead of its wall clock</source>
        <translation>%1，比挂钟超前 %2 ms</translation>
    </message>
    <message>
        <source>born with an id from its sender, %1</source>
        <translation>从发送方得到 id 而诞生，%1</translation>
    </message>
    <message>
        <source>%1, then gives its id away</source>
        <translation>%1，随后交出 id</translation>
    </message>
    <message>
        <source>%1, the true time</source>
        <translation>%1，即真实时间</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>skew</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>corrections</source>
        <translation>校正</translation>
    </message>
    <message>
        <source>NTP estimates %1 = %2 ms; the real offset is %3 ms.</source>
        <translation>NTP 估计 %1 = %2 ms；实际偏移为 %3 ms。</translation>
    </message>
    <message>
        <source>arrives %1 ms “before” it left</source>
        <translation>比发出还“早” %1 ms 到达</translation>
    </message>
    <message>
        <source>Readings from two machines cannot be compared.</source>
        <translation>两台机器的读数无法比较。</translation>
    </message>
    <message>
        <source>✓ right</source>
        <translation>✓ 正确</translation>
    </message>
    <message>
        <source>✗ wrong</source>
        <translation>✗ 错误</translation>
    </message>
    <message>
        <source>? cannot tell</source>
        <translation>? 无法判断</translation>
    </message>
    <message>
        <source>It measures %1.</source>
        <translation>它测得 %1。</translation>
    </message>
    <message>
        <source>%1; commits at %2 and waits %3 ms</source>
        <translation>%1；以 %2 提交并等待 %3 ms</translation>
    </message>
    <message>
        <source>%1, but the clock is %2 ms off, more than it admits</source>
        <translation>%1，但时钟误差达 %2 ms，超过了它声明的不确定度</translation>
    </message>
    <message>
        <source>The intervals overlap.</source>
        <translation>两个区间重叠。</translation>
    </message>
    <message>
        <source>The commit stamps are %1 and %2.</source>
        <translation>提交时间戳为 %1 和 %2。</translation>
    </message>
    <message>
        <source>leaves during the commit wait</source>
        <translation>在提交等待期间发出</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>edit operations</source>
        <translation>编辑操作</translation>
    </message>
    <message>
        <source>Add &amp;operation</source>
        <translation>添加操作(&amp;O)</translation>
    </message>
    <message>
        <source>Set the true time...</source>
        <translation>设置真实时间...</translation>
    </message>
    <message>
        <source>Change %1...</source>
        <translation>修改 %1...</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>True time (ms)</source>
        <translation>真实时间（ms）</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>What each clock claims</source>
        <translation>各时钟的判断</translation>
    </message>
    <message>
        <source>change clock</source>
        <translation>更改时钟</translation>
    </message>
    <message>
        <source>Clock of</source>
        <translation>时钟所属</translation>
    </message>
    <message>
        <source>Skew (ms)</source>
        <translation>偏移（ms）</translation>
    </message>
    <message>
        <source>Drift (ppm)</source>
        <translation>漂移（ppm）</translation>
    </message>
    <message>
        <source>TrueTime uncertainty (ms)</source>
        <translation>TrueTime 不确定度（ms）</translation>
    </message>
    <message>
        <source>Each wall clock’s error (ms) over true time</source>
        <translation>各挂钟的误差（ms）随真实时间的变化</translation>
    </message>
    <message>
        <source>Time axis</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>fits the labels</source>
        <translation>适应标签</translation>
    </message>
    <message>
        <source>to scale</source>
        <translation>按比例</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>The jumps and slews add up to more than the limit of %1 ms.</source>
        <translation>跳变与渐调的总量超过了 %1 ms 的上限。</translation>
    </message>
    <message>
        <source>%1 has “ntp”, so it must receive a reply: a message from a process that has heard from its own.</source>
        <translation>%1 带有“ntp”，因此必须接收一条应答：其发送方此前收到过本进程的消息。</translation>
    </message>
    <message>
        <source>%1 has “retire”, so it must send a message and be the last event of its process.</source>
        <translation>%1 带有“retire”，因此必须发送消息，并且是其进程的最后一个事件。</translation>
    </message>
    <message>
        <source>“%1” cannot be shown: the trace is too large for it, or lacks what it needs.</source>
        <translation>无法显示“%1”：执行轨迹对它而言太大，或缺少它所需的内容。</translation>
    </message>
    <message>
        <source>Step the wall clock</source>
        <translation>让挂钟跳变</translation>
    </message>
    <message>
        <source>Correct the wall clock gradually</source>
        <translation>逐渐校正挂钟</translation>
    </message>
    <message>
        <source>Set the wall clock from this reply</source>
        <translation>根据这条应答校正挂钟</translation>
    </message>
    <message>
        <source>Take a TrueTime stamp and wait</source>
        <translation>取 TrueTime 时间戳并等待</translation>
    </message>
    <message>
        <source>Leave, and hand the ITC id over</source>
        <translation>退出并交出 ITC 的 id</translation>
    </message>
    <message>
        <source>Write a value</source>
        <translation>写入一个值</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>增加计数</translation>
    </message>
    <message>
        <source>Count down</source>
        <translation>减少计数</translation>
    </message>
    <message>
        <source>Add to the set</source>
        <translation>加入集合</translation>
    </message>
    <message>
        <source>Remove from the set</source>
        <translation>从集合中删除</translation>
    </message>
    <message>
        <source>Insert text</source>
        <translation>插入文本</translation>
    </message>
    <message>
        <source>Delete text</source>
        <translation>删除文本</translation>
    </message>
    <message>
        <source>By (ms)</source>
        <translation>幅度（ms）</translation>
    </message>
    <message>
        <source>Slew rate (ppm)</source>
        <translation>渐调速率（ppm）</translation>
    </message>
    <message>
        <source>How</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Position, from 0</source>
        <translation>位置（从 0 起）</translation>
    </message>
    <message>
        <source>A box is a TrueTime interval and a solid bar a commit wait; ! marks an interval that misses the true time.</source>
        <translation>方框是 TrueTime 区间，实心条是提交等待；! 表示区间没有包含真实时间。</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>List the replicated value at every event, and the writes that are lost.</source>
        <translation>列出每个事件处副本的值，以及丢失的写入。</translation>
    </message>
    <message>
        <source>The data type, in place of the file’s own: %1.</source>
        <translation>数据类型，用于替代文件中的类型：%1。</translation>
    </message>
    <message>
        <source>%1 lost to %2</source>
        <translation>%1 被 %2 覆盖而丢失</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>数据：%1。</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it: both are stamped %3, and the later process wins.</source>
        <translation>%1 被未见过它的 %2 覆盖而丢失：两者的时间戳都是 %3，排在后面的进程胜出。</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it: stamp %3 beats %4.</source>
        <translation>%1 被未见过它的 %2 覆盖而丢失：时间戳 %3 胜过 %4。</translation>
    </message>
    <message>
        <source>Yet %1 was written %2 ms later.</source>
        <translation>可 %1 其实晚写了 %2 ms。</translation>
    </message>
    <message>
        <source>%1 is lost to %2, which had not seen it and leads term %3.</source>
        <translation>%1 因 %2 而丢失：后者未见过它，且是任期 %3 的领导者。</translation>
    </message>
    <message>
        <source>“%1” of %2 is a false sibling: %3 had seen it.</source>
        <translation>%2 的“%1”是假的兄弟版本：%3 已经见过它。</translation>
    </message>
    <message>
        <source>At %1 the counter is %2, below its floor of %3.</source>
        <translation>在 %1 处计数器为 %2，低于下限 %3。</translation>
    </message>
    <message>
        <source>%1 takes revision %2.</source>
        <translation>%1 获得修订号 %2。</translation>
    </message>
    <message>
        <source>The swap of %1 fails: it expects revision %2 and finds %3.</source>
        <translation>%1 的交换失败：它期望修订号 %2，实际却是 %3。</translation>
    </message>
    <message>
        <source>%1 reads revision %2: %3.</source>
        <translation>%1 读取修订号 %2：%3。</translation>
    </message>
    <message>
        <source>%1 lists the changes since revision %2: %3.</source>
        <translation>%1 列出修订号 %2 之后的变更：%3。</translation>
    </message>
    <message>
        <source>%1 asks for revision %2, but %3 has only reached %4.</source>
        <translation>%1 请求修订号 %2，但 %3 只到了 %4。</translation>
    </message>
    <message>
        <source>%1 keeps old data: its revision %2 is no lower than the %3 of the newer data from %4.</source>
        <translation>%1 保留了旧数据：它的修订号 %2 不低于 %4 发来的新数据的修订号 %3。</translation>
    </message>
    <message>
        <source>%1 is in term %2, and rejects what %3 sent in term %4.</source>
        <translation>%1 处于任期 %2，拒绝了 %3 在任期 %4 发出的消息。</translation>
    </message>
    <message>
        <source>%1 meets the leader of term %2 and steps down.</source>
        <translation>%1 遇到任期 %2 的领导者，于是退位。</translation>
    </message>
    <message>
        <source>The write of %1 is refused: %2 does not lead term %3.</source>
        <translation>%1 的写入被拒绝：%2 不是任期 %3 的领导者。</translation>
    </message>
    <message>
        <source>Converged: every replica ends with %1.</source>
        <translation>已收敛：所有副本最终都是 %1。</translation>
    </message>
    <message>
        <source>Not converged: %1.</source>
        <translation>尚未收敛：%1。</translation>
    </message>
    <message>
        <source>rejected: stale term</source>
        <translation>被拒绝：任期过时</translation>
    </message>
    <message>
        <source>newer, but ignored</source>
        <translation>较新，却被忽略</translation>
    </message>
    <message>
        <source>change data</source>
        <translation>更改数据</translation>
    </message>
    <message>
        <source>Da&amp;ta type</source>
        <translation>数据类型(&amp;T)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Act on a clock or on data</source>
        <translation>操作时钟或数据</translation>
    </message>
    <message>
        <source>Right-click an event</source>
        <translation>右键单击事件</translation>
    </message>
    <message>
        <source>Each strategy’s ending</source>
        <translation>各策略的结果</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>丢失</translation>
    </message>
    <message>
        <source>Siblings</source>
        <translation>兄弟版本</translation>
    </message>
    <message>
        <source>%1, %2 false</source>
        <translation>%1，%2 个为假</translation>
    </message>
    <message>
        <source>Entries kept</source>
        <translation>保留的分量数</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>主节点</translation>
    </message>
    <message>
        <source>Inside %1 after %2</source>
        <translation>%2 之后 %1 的内部</translation>
    </message>
    <message>
        <source>Click an event to look inside its replica. Right-click one to add an operation.</source>
        <translation>单击事件可查看其副本的内部。右键单击可添加操作。</translation>
    </message>
    <message>
        <source>Metadata entries: %1</source>
        <translation>元数据项数：%1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Last write wins, by wall clock</source>
        <translation>最后写入胜出（挂钟）</translation>
    </message>
    <message>
        <source>Last write wins, by HLC</source>
        <translation>最后写入胜出（HLC）</translation>
    </message>
    <message>
        <source>Last write wins, by Lamport</source>
        <translation>最后写入胜出（Lamport）</translation>
    </message>
    <message>
        <source>Siblings, by version vector</source>
        <translation>兄弟版本（版本向量）</translation>
    </message>
    <message>
        <source>Siblings, by dotted vector</source>
        <translation>兄弟版本（点分版本向量）</translation>
    </message>
    <message>
        <source>Siblings, by pruned vector</source>
        <translation>兄弟版本（剪枝的向量）</translation>
    </message>
    <message>
        <source>Record, merged by field</source>
        <translation>记录（按字段合并）</translation>
    </message>
    <message>
        <source>Record, replaced whole</source>
        <translation>记录（整体替换）</translation>
    </message>
    <message>
        <source>Store with revisions</source>
        <translation>带修订号的存储</translation>
    </message>
    <message>
        <source>Leader with terms</source>
        <translation>带任期的领导者</translation>
    </message>
    <message>
        <source>G-Counter</source>
        <translation>只增计数器</translation>
    </message>
    <message>
        <source>PN-Counter</source>
        <translation>增减计数器</translation>
    </message>
    <message>
        <source>OR-Set</source>
        <translation>观察删除集合</translation>
    </message>
    <message>
        <source>Text (RGA)</source>
        <translation>文本（RGA）</translation>
    </message>
    <message>
        <source>stamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>sibling</source>
        <translation>兄弟版本</translation>
    </message>
    <message>
        <source>false sibling</source>
        <translation>假的兄弟版本</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>tags seen</source>
        <translation>已见过的标签</translation>
    </message>
    <message>
        <source>share</source>
        <translation>份额</translation>
    </message>
    <message>
        <source>letters</source>
        <translation>字符</translation>
    </message>
    <message>
        <source>tombstone</source>
        <translation>墓碑标记</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>修订号</translation>
    </message>
    <message>
        <source>on its way home</source>
        <translation>正在发往主节点</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>领导者</translation>
    </message>
    <message>
        <source>%1 writes with the context “%2”, so a “read” of that name must happen before it.</source>
        <translation>%1 使用上下文“%2”写入，因此必须有同名的“read”先于它发生。</translation>
    </message>
    <message>
        <source>Another “read” already names its context “%1”.</source>
        <translation>另一个“read”已将其上下文命名为“%1”。</translation>
    </message>
    <message>
        <source>The trace has no data to replay. Give it a “data” line, or use --data.</source>
        <translation>此轨迹没有可重放的数据。请添加“data”行，或使用 --data。</translation>
    </message>
    <message>
        <source>The trace has too many operations and messages to replay as “%1”.</source>
        <translation>此轨迹的操作和消息太多，无法按“%1”重放。</translation>
    </message>
    <message>
        <source>Erase the value</source>
        <translation>删除值</translation>
    </message>
    <message>
        <source>Read, and keep the context</source>
        <translation>读取并保留上下文</translation>
    </message>
    <message>
        <source>Write with a read’s context, or none</source>
        <translation>带某次读取的上下文写入，或不带</translation>
    </message>
    <message>
        <source>Resolve the siblings by union</source>
        <translation>取并集以消解兄弟版本</translation>
    </message>
    <message>
        <source>Set a field</source>
        <translation>设置字段</translation>
    </message>
    <message>
        <source>Compare and swap</source>
        <translation>比较并交换</translation>
    </message>
    <message>
        <source>Read at a revision</source>
        <translation>按修订号读取</translation>
    </message>
    <message>
        <source>List the changes since a revision</source>
        <translation>列出某修订号之后的变更</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>Start a higher term</source>
        <translation>开始更高的任期</translation>
    </message>
    <message>
        <source>Name of the context</source>
        <translation>上下文名称</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>修订号</translation>
    </message>
    <message>
        <source>%1 had even seen %2.</source>
        <translation>%1 甚至已经见过 %2。</translation>
    </message>
    <message>
        <source>merge(%1)</source>
        <translation>合并(%1)</translation>
    </message>
    <message>
        <source>The file to write. Its ending picks the format: %1.</source>
        <translation>要写入的文件。扩展名决定格式：%1。</translation>
    </message>
    <message>
        <source>Which of a log’s executions to read, from 1.</source>
        <translation>读取日志中的第几次执行，从 1 起。</translation>
    </message>
    <message>
        <source>Only log files can be read together.</source>
        <translation>只有日志文件可以一起读取。</translation>
    </message>
    <message>
        <source>Reading...</source>
        <translation>正在读取...</translation>
    </message>
    <message>
        <source>Hidden: %1.</source>
        <translation>已隐藏：%1。</translation>
    </message>
    <message>
        <source>Only what lies between %1 and %2 is shown.</source>
        <translation>仅显示 %1 与 %2 之间的部分。</translation>
    </message>
    <message>
        <source>Only the past of %1 is shown.</source>
        <translation>仅显示 %1 的过去。</translation>
    </message>
    <message>
        <source>+N stands for N more local events.</source>
        <translation>+N 表示还有 N 个本地事件。</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺 %1 条</translation>
    </message>
    <message>
        <source>A vector shows its own entry and those that have just risen.</source>
        <translation>向量只显示自身分量和刚增大的分量。</translation>
    </message>
    <message>
        <source>The whole diagram is too large, so the part in view was copied.</source>
        <translation>整张图太大，已复制当前可见的部分。</translation>
    </message>
    <message>
        <source>The file was written.</source>
        <translation>文件已写入。</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>Open a &amp;folder of logs...</source>
        <translation>打开日志文件夹(&amp;F)...</translation>
    </message>
    <message>
        <source>Open a log with a &amp;pattern...</source>
        <translation>按模式打开日志(&amp;P)...</translation>
    </message>
    <message>
        <source>Open from the clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>Give a pattern...</source>
        <translation>指定模式...</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Arranging the events...</source>
        <translation>正在排列事件...</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Write a regular expression for one record, with the groups host, clock and event. Other named groups become fields. With none, the layout is recognised.</source>
        <translation>请为一条记录写一个正则表达式，含 host、clock 和 event 分组。其他命名分组成为字段。留空则自动识别布局。</translation>
    </message>
    <message>
        <source>The start of the log</source>
        <translation>日志开头</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Records in the start of the log: %1.</source>
        <translation>日志开头的记录数：%1。</translation>
    </message>
    <message>
        <source>&amp;Hide this process</source>
        <translation>隐藏此进程(&amp;H)</translation>
    </message>
    <message>
        <source>Only this event’s p&amp;ast</source>
        <translation>仅此事件的过去(&amp;A)</translation>
    </message>
    <message>
        <source>Only what lies &amp;between the two</source>
        <translation>仅两者之间的部分(&amp;B)</translation>
    </message>
    <message>
        <source>Fold &amp;runs of local events</source>
        <translation>折叠连续的本地事件(&amp;R)</translation>
    </message>
    <message>
        <source>Show &amp;everything</source>
        <translation>全部显示(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Processes</source>
        <translation>进程(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Find...</source>
        <translation>查找(&amp;F)...</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>Find in labels and fields</source>
        <translation>在标签和字段中查找</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配：%1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Edit menu</source>
        <translation>“编辑”菜单</translation>
    </message>
    <message>
        <source>Ctrl+F; F3 next, Shift+F3 back</source>
        <translation>Ctrl+F；F3 下一个，Shift+F3 上一个</translation>
    </message>
    <message>
        <source>Show less</source>
        <translation>精简显示</translation>
    </message>
    <message>
        <source>Right-click a name or an event</source>
        <translation>右键单击名称或事件</translation>
    </message>
    <message>
        <source>H hides a process; Shift+H shows all</source>
        <translation>H 隐藏进程；Shift+H 全部显示</translation>
    </message>
    <message>
        <source>Click two events to compare · Ctrl+F finds · right-click a name or an event to show less</source>
        <translation>单击两个事件进行比较 · Ctrl+F 查找 · 右键单击名称或事件可精简显示</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Records: %1. The arrows are inferred from their clocks.</source>
        <translation>记录数：%1。箭头由其时钟推断得出。</translation>
    </message>
    <message>
        <source>Saving makes a new file, and leaves the original as it is.</source>
        <translation>保存时会新建文件，原文件保持不变。</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Problems and simplifications: %1</source>
        <translation>问题与简化：%1</translation>
    </message>
    <message>
        <source>Logged</source>
        <translation>日志值</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>in full</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>brief</source>
        <translation>简略</translation>
    </message>
    <message>
        <source>Opening was cancelled.</source>
        <translation>已取消打开。</translation>
    </message>
    <message>
        <source>Nothing was written: the trace was read from this file. Choose another name.</source>
        <translation>未写入任何内容：执行轨迹正是从此文件读取的。请换一个名称。</translation>
    </message>
    <message>
        <source>This line is longer than the limit of %1 MiB.</source>
        <translation>此行超过 %1 MiB 的长度上限。</translation>
    </message>
    <message>
        <source>There is no execution %1: the log holds %2.</source>
        <translation>没有第 %1 次执行：日志中只有 %2 次。</translation>
    </message>
    <message>
        <source>The pattern is not a regular expression: %1.</source>
        <translation>该模式不是正则表达式：%1。</translation>
    </message>
    <message>
        <source>The pattern needs a group (?&lt;%1&gt;…).</source>
        <translation>模式需要分组 (?&lt;%1&gt;…)。</translation>
    </message>
    <message>
        <source>The pattern backtracks too much, and was stopped. Avoid a repeat within a repeat.</source>
        <translation>模式回溯过多，已被终止。请避免在重复中嵌套重复。</translation>
    </message>
    <message>
        <source>The pattern matches no record with a readable clock.</source>
        <translation>该模式没有匹配到任何时钟可读的记录。</translation>
    </message>
    <message>
        <source>“%1” is not a statement of a sequence diagram. A message is written A-&gt;&gt;B: text.</source>
        <translation>“%1”不是时序图的语句。消息应写作 A-&gt;&gt;B: 文本。</translation>
    </message>
    <message>
        <source>Text that belongs to no record is left out. Lines: %1.</source>
        <translation>不属于任何记录的文本已略去。行数：%1。</translation>
    </message>
    <message>
        <source>This record is left out: its clock is cut short, or is not made of hosts and whole numbers up to 10¹⁵.</source>
        <translation>此记录已略去：其时钟不完整，或不是由主机名和不超过 10¹⁵ 的整数组成。</translation>
    </message>
    <message>
        <source>This file holds no record, and is left out.</source>
        <translation>此文件没有记录，已略去。</translation>
    </message>
    <message>
        <source>The pattern in this header fits no record, so the layout was recognised without it.</source>
        <translation>文件头中的模式不匹配任何记录，因此未用它而自动识别了布局。</translation>
    </message>
    <message>
        <source>Text stands both above the first clock and below the last. Each label is taken to follow its clock; if not, give a pattern.</source>
        <translation>第一个时钟之上和最后一个时钟之下都有文本。现按标签位于其时钟之后处理；若非如此，请指定模式。</translation>
    </message>
    <message>
        <source>The last record, of “%1”, has no label. The log may be cut short.</source>
        <translation>最后一条记录（属于“%1”）没有标签。日志可能被截断了。</translation>
    </message>
    <message>
        <source>The clock of “%1” has no count for its own host. Is a name misspelt? It is taken as record %2.</source>
        <translation>“%1”的时钟没有自身主机的计数。名称是否拼错？现将其视为第 %2 条记录。</translation>
    </message>
    <message>
        <source>“%1” uses its counter %2 again; it should rise by 1 with each record.</source>
        <translation>“%1”再次使用了计数 %2；计数应随每条记录加 1。</translation>
    </message>
    <message>
        <source>The records of “%1” from %2 to %3 are missing; its counter should rise by 1 with each.</source>
        <translation>缺少“%1”的第 %2 至 %3 条记录；计数应随每条记录加 1。</translation>
    </message>
    <message>
        <source>This clock cites record %2 of “%1”, whose records end at %3.</source>
        <translation>此时钟引用了“%1”的第 %2 条记录，但其记录止于第 %3 条。</translation>
    </message>
    <message>
        <source>This clock cites “%1”, which has no record. Is a file absent, or a name misspelt?</source>
        <translation>此时钟引用了没有任何记录的“%1”。是否缺少文件或名称拼错？</translation>
    </message>
    <message>
        <source>On “%1”, the entry for “%2” falls from %3 to %4. Entries never fall, so the larger is kept.</source>
        <translation>在“%1”上，“%2”的分量从 %3 降到了 %4。分量不会减小，因此保留较大值。</translation>
    </message>
    <message>
        <source>“%1” cites record %3 of “%2”, yet knows less of “%4” than that record does. A receive takes the max of every entry.</source>
        <translation>“%1”引用了“%2”的第 %3 条记录，对“%4”的了解却比该记录少。接收时应按分量取最大值。</translation>
    </message>
    <message>
        <source>The log holds %1 executions; this is number %2.</source>
        <translation>日志含 %1 次执行；这是第 %2 次。</translation>
    </message>
    <message>
        <source>Further warnings, not listed: %1.</source>
        <translation>未列出的其他警告：%1 条。</translation>
    </message>
    <message>
        <source>Every branch of this “%1” is read, one after another.</source>
        <translation>此“%1”的每个分支都依次读取。</translation>
    </message>
    <message>
        <source>This “%1” is read as happening once.</source>
        <translation>此“%1”按发生一次读取。</translation>
    </message>
    <message>
        <source>A note over several participants is no event, so it becomes narration.</source>
        <translation>跨多个参与者的注释不是事件，因此成为讲解。</translation>
    </message>
    <message>
        <source>This two-headed arrow is read as one message, from left to right.</source>
        <translation>此双向箭头按一条从左到右的消息读取。</translation>
    </message>
    <message>
        <source>This “%1” has no “end”.</source>
        <translation>此“%1”没有“end”。</translation>
    </message>
    <message>
        <source>The file holds %1 sequence diagrams; this is number %2.</source>
        <translation>文件含 %1 张时序图；这是第 %2 张。</translation>
    </message>
    <message>
        <source>Mermaid draws every arrow level, so it cannot show these messages crossing others: %1. The notes keep the true stamps.</source>
        <translation>Mermaid 的箭头都是水平的，无法画出这些消息与其他消息交叉：%1。注释中保留了正确的时间戳。</translation>
    </message>
    <message>
        <source>ShiViz needs counters that rise by 1, so repeats and very large gaps are renumbered.</source>
        <translation>ShiViz 要求计数逐一递增，因此重复的计数和很大的缺口已重新编号。</translation>
    </message>
    <message>
        <source>The whole diagram is too large for a figure, so this one shows the part from %1 to %2.</source>
        <translation>整张图太大，无法作为插图，因此只显示从 %1 到 %2 的部分。</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Stand in for missing records</source>
        <translation>代替缺失的记录</translation>
    </message>
    <message>
        <source>Repeat the vector’s own counter</source>
        <translation>重复向量自身的计数</translation>
    </message>
    <message>
        <source>counter repeated</source>
        <translation>计数重复</translation>
    </message>
    <message>
        <source>Problems and simplifications: %1. The Import tab lists them.</source>
        <translation>问题与简化：%1。详见“导入”页。</translation>
    </message>
    <message>
        <source>The text has %1 characters. Mermaid refuses more than %2 unless its maxTextSize is raised.</source>
        <translation>文本有 %1 个字符。除非调高 maxTextSize，否则 Mermaid 会拒绝超过 %2 个字符的文本。</translation>
    </message>
    <message>
        <source>Unsaved work could not be backed up.</source>
        <translation>无法备份未保存的工作。</translation>
    </message>
    <message>
        <source>typing</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 上的 %1</translation>
    </message>
    <message>
        <source>%1 leaves %2 and is lost.</source>
        <translation>%1 从 %2 发出后丢失。</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 从 %2 发往 %3。</translation>
    </message>
    <message>
        <source>It happens before %1.</source>
        <translation>它先于 %1。</translation>
    </message>
    <message>
        <source>It happens after %1.</source>
        <translation>它后于 %1。</translation>
    </message>
    <message>
        <source>It is concurrent with %1.</source>
        <translation>它与 %1 并发。</translation>
    </message>
    <message>
        <source>It is picked for comparing.</source>
        <translation>已选中它用于比较。</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>Events: %1</source>
        <translation>事件数：%1</translation>
    </message>
    <message>
        <source>Message %1</source>
        <translation>消息 %1</translation>
    </message>
    <message>
        <source>Another program has changed “%1”, and you have unsaved changes here. If you reload, Undo brings yours back.</source>
        <translation>另一个程序修改了“%1”，而你在这里还有未保存的更改。重新加载后，可用“撤销”找回你的更改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的更改</translation>
    </message>
    <message>
        <source>Reloaded, since another program changed the file.</source>
        <translation>另一个程序修改了文件，已重新加载。</translation>
    </message>
    <message>
        <source>The file has changed, but could not be reloaded.</source>
        <translation>文件已更改，但无法重新加载。</translation>
    </message>
    <message>
        <source>Lightcone stopped with unsaved changes to “%1”, last made at %2. Recover them?</source>
        <translation>Lightcone 停止时，“%1”还有未保存的更改，最后修改于 %2。要恢复吗？</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>The changes could not be recovered.</source>
        <translation>无法恢复这些更改。</translation>
    </message>
    <message>
        <source>Text si&amp;ze</source>
        <translation>文字大小(&amp;Z)</translation>
    </message>
    <message>
        <source>No &amp;motion</source>
        <translation>关闭动画(&amp;M)</translation>
    </message>
    <message>
        <source>Reach a message</source>
        <translation>选择消息</translation>
    </message>
    <message>
        <source>Click its arrow</source>
        <translation>单击它的箭头</translation>
    </message>
    <message>
        <source>Menu key or Shift+F10 on its event</source>
        <translation>在其事件上按菜单键或 Shift+F10</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>On the diagram</source>
        <translation>在图上</translation>
    </message>
    <message>
        <source>All shortcuts</source>
        <translation>全部快捷键</translation>
    </message>
    <message>
        <source>&amp;Keyboard focus</source>
        <translation>键盘焦点(&amp;K)</translation>
    </message>
    <message>
        <source>To the &amp;diagram</source>
        <translation>移到图上(&amp;D)</translation>
    </message>
    <message>
        <source>To the side &amp;panel</source>
        <translation>移到侧栏(&amp;P)</translation>
    </message>
    <message>
        <source>The trace as text</source>
        <translation>执行轨迹的文本</translation>
    </message>
    <message>
        <source>Te&amp;xt beside the diagram</source>
        <translation>在图旁显示文本(&amp;X)</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Text is shown for up to %1 events.</source>
        <translation>最多 %1 个事件时才显示文本。</translation>
    </message>
    <message>
        <source>&amp;Clocks</source>
        <translation>时钟(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Side panel</source>
        <translation>侧栏(&amp;S)</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Nothing was changed.</source>
        <translation>内存不足，无法完成此操作。没有任何内容被更改。</translation>
    </message>
    <message>
        <source>Nothing was written: this is the same file as “%1”, and each needs its own.</source>
        <translation>未写入任何内容：它与“%1”是同一个文件，而每个输出都需要单独的文件。</translation>
    </message>
    <message>
        <source>A log of clocks cannot show a message that is lost, overtaken or brings no news. These are left out: %1.</source>
        <translation>时钟日志无法表示丢失、被超越或没有带来新信息的消息。以下消息被略去：%1。</translation>
    </message>
    <message>
        <source>A log cannot show a process with no event. These are left out: %1.</source>
        <translation>日志无法表示没有事件的进程。以下进程被略去：%1。</translation>
    </message>
    <message>
        <source>ShiViz cannot take some names, so they are changed: %1.</source>
        <translation>ShiViz 不接受某些名称，因此已改名：%1。</translation>
    </message>
    <message>
        <source>A label or a field of a log is one plain line, so those of these events are changed: %1.</source>
        <translation>日志的标签或字段只能是一行纯文本，因此以下事件的内容有改动：%1。</translation>
    </message>
    <message>
        <source>There are too many fields for a ShiViz header. These are left out: %1.</source>
        <translation>字段太多，ShiViz 文件头容纳不下。以下字段被略去：%1。</translation>
    </message>
    <message>
        <source>ShiViz needs standard vector clocks, so the log’s differ from those that this trace shows or was logged with.</source>
        <translation>ShiViz 需要标准的向量时钟，因此日志中的时钟与此轨迹显示或原先记录的不同。</translation>
    </message>
    <message>
        <source>A log holds no narration, operations or labels of messages, so those are left out.</source>
        <translation>日志不包含讲解、操作或消息的标签，因此它们被略去。</translation>
    </message>
    <message>
        <source>No receive in this log raises its own host’s counter, so it is read under the rule that receives do not tick.</source>
        <translation>此日志中的接收事件都没有增加本主机的计数器，因此按“接收不计数”的规则读取。</translation>
    </message>
    <message>
        <source>The counter of “%1” is still 0 here; it should be 1 in its first record.</source>
        <translation>“%1”的计数器在此仍为 0；它在第一条记录中应为 1。</translation>
    </message>
    <message>
        <source>LaTeX has no command for %1. Each prints as “?” unless you use XeLaTeX with a font that has it.</source>
        <translation>LaTeX 没有对应 %1 的命令。除非使用 XeLaTeX 且字体包含这些字符，否则它们会印成“?”。</translation>
    </message>
    <message>
        <source>narration</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>translations</source>
        <translation>译文</translation>
    </message>
    <message>
        <source>course rules</source>
        <translation>课程规则</translation>
    </message>
    <message>
        <source>physical time</source>
        <translation>物理时间</translation>
    </message>
    <message>
        <source>operations</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>the log’s fields</source>
        <translation>日志字段</translation>
    </message>
    <message>
        <source>The comment about “%1” no longer fits this line, which is read as it is drawn.</source>
        <translation>关于“%1”的注释已与这一行不符，这一行按图中所画读取。</translation>
    </message>
    <message>
        <source>This message is marked to arrive at “%1”, which its receiver lacks, so it arrives last.</source>
        <translation>这条消息标记为在“%1”到达，但接收方没有该事件，因此它最后到达。</translation>
    </message>
    <message>
        <source>A log is read-only. To change it, choose Edit ▸ Edit a copy.</source>
        <translation>日志是只读的。如需修改，请选择“编辑 ▸ 编辑副本”。</translation>
    </message>
    <message>
        <source>The text has an error, and drawing would replace it. Correct the text first, or undo.</source>
        <translation>文本有错误，继续绘制会替换它。请先改正文本，或撤销。</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>You are editing a copy. The log itself stays as it is.</source>
        <translation>正在编辑副本。日志本身保持不变。</translation>
    </message>
    <message>
        <source>Edit &amp;a copy</source>
        <translation>编辑副本(&amp;A)</translation>
    </message>
    <message>
        <source>The text has an error, so the last diagram without one was copied.</source>
        <translation>文本有错误，因此复制的是最近一次无误的图。</translation>
    </message>
    <message>
        <source>The text has an error. This is the last diagram without one, and lacks what was typed since.</source>
        <translation>文本有错误。这是最近一次无误的图，不含此后输入的内容。</translation>
    </message>
    <message>
        <source>The text was saved as it is, with its error.</source>
        <translation>文本已按原样保存，错误仍在。</translation>
    </message>
    <message>
        <source>They were made on the computer “%1”, where they may still be open.</source>
        <translation>这些更改是在计算机“%1”上做的，可能仍在那里打开着。</translation>
    </message>
    <message>
        <source>Correct the text to go on drawing. It can be saved as it is.</source>
        <translation>改正文本后才能继续绘制。也可以按原样保存。</translation>
    </message>
    <message>
        <source>Edit a copy</source>
        <translation>编辑副本</translation>
    </message>
    <message>
        <source>A bar stays on one line, but “%1” is on another process.</source>
        <translation>区段只能位于一条线上，但“%1”在另一个进程上。</translation>
    </message>
    <message>
        <source>move events</source>
        <translation>移动多个事件</translation>
    </message>
    <message>
        <source>delete events</source>
        <translation>删除多个事件</translation>
    </message>
    <message>
        <source>duplicate events</source>
        <translation>创建事件副本</translation>
    </message>
    <message>
        <source>change style</source>
        <translation>更改样式</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>创建副本(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Select all events</source>
        <translation>选择所有事件(&amp;S)</translation>
    </message>
    <message>
        <source>Select several events</source>
        <translation>选择多个事件</translation>
    </message>
    <message>
        <source>Ctrl+click, or Shift+drag the background</source>
        <translation>Ctrl+单击，或 Shift+拖动背景</translation>
    </message>
    <message>
        <source>Shift+Space</source>
        <translation>Shift+空格</translation>
    </message>
    <message>
        <source>Style, or pin a label</source>
        <translation>设置样式或固定标签</translation>
    </message>
    <message>
        <source>Right-click; drag the label</source>
        <translation>右击；拖动标签</translation>
    </message>
    <message>
        <source>Events selected: %1 · drag one to move all · right-click to style, duplicate or delete</source>
        <translation>已选 %1 个事件 · 拖动其一可全部移动 · 右击可设置样式、创建副本或删除</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Crashes here</source>
        <translation>在此崩溃</translation>
    </message>
    <message>
        <source>Restarts here</source>
        <translation>在此重启</translation>
    </message>
    <message>
        <source>Unpin the label</source>
        <translation>取消固定标签</translation>
    </message>
    <message>
        <source>Add a bar from here</source>
        <translation>从这里添加区段</translation>
    </message>
    <message>
        <source>To %1...</source>
        <translation>到 %1...</translation>
    </message>
    <message>
        <source>To the end of the line...</source>
        <translation>到线的末端...</translation>
    </message>
    <message>
        <source>Bar “%1”</source>
        <translation>区段“%1”</translation>
    </message>
    <message>
        <source>Change its words...</source>
        <translation>修改文字...</translation>
    </message>
    <message>
        <source>Bar</source>
        <translation>区段</translation>
    </message>
    <message>
        <source>Add a note to the figure...</source>
        <translation>在图中添加注释...</translation>
    </message>
    <message>
        <source>Note “%1”</source>
        <translation>注释“%1”</translation>
    </message>
    <message>
        <source>Its words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>全部显示</translation>
    </message>
    <message>
        <source>Hide generated ones</source>
        <translation>隐藏自动生成的名称</translation>
    </message>
    <message>
        <source>Hide all</source>
        <translation>全部隐藏</translation>
    </message>
    <message>
        <source>Keep this cut in the figure...</source>
        <translation>在图中保留此割集...</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Remove the cut “%1”</source>
        <translation>移除割集“%1”</translation>
    </message>
    <message>
        <source>Colour of “%1”</source>
        <translation>“%1”的颜色</translation>
    </message>
    <message>
        <source>Line of “%1”</source>
        <translation>“%1”的线型</translation>
    </message>
    <message>
        <source>Its words in the legend...</source>
        <translation>图例中的文字...</translation>
    </message>
    <message>
        <source>Kind of message</source>
        <translation>消息种类</translation>
    </message>
    <message>
        <source>No kind</source>
        <translation>不分种类</translation>
    </message>
    <message>
        <source>New kind...</source>
        <translation>新种类...</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Dot</source>
        <translation>圆点</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>正方形</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>点线</translation>
    </message>
    <message>
        <source>Dashes and dots</source>
        <translation>点划线</translation>
    </message>
    <message>
        <source>Thick</source>
        <translation>粗线</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双线</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>细线</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>样式</translation>
    </message>
    <message>
        <source>%1 (was %2)</source>
        <translation>%1（原为 %2）</translation>
    </message>
    <message>
        <source>; </source>
        <comment>between the items of a list</comment>
        <translation>；</translation>
    </message>
    <message>
        <source>No verdict has changed.</source>
        <translation>没有结论发生变化。</translation>
    </message>
    <message>
        <source>Verdicts changed (%1): %2</source>
        <translation>结论变化（%1）：%2</translation>
    </message>
    <message>
        <source>Only the last %1 events were compared.</source>
        <translation>只比较了最后 %1 个事件。</translation>
    </message>
    <message>
        <source>No stamp has changed.</source>
        <translation>没有时间戳发生变化。</translation>
    </message>
    <message>
        <source>Stamps changed (%1): %2</source>
        <translation>时间戳变化（%1）：%2</translation>
    </message>
    <message>
        <source>The whole diagram</source>
        <translation>完整的时空图</translation>
    </message>
    <message>
        <source>What if…</source>
        <translation>假如……</translation>
    </message>
    <message>
        <source>Lecturer’s notes</source>
        <translation>讲者备注</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Coming next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Drag an arrow or an event to ask “what if?” · Esc goes back · S swaps the screens · N hides the notes</source>
        <translation>拖动箭头或事件来问“假如……” · Esc 返回 · S 交换屏幕 · N 隐藏备注</translation>
    </message>
    <message>
        <source>Esc goes back to the lesson. Nothing here is saved.</source>
        <translation>按 Esc 返回课程。这里的改动不会保存。</translation>
    </message>
    <message>
        <source>Still to find: %1. Picked wrongly: %2.</source>
        <translation>还差 %1 个，错选 %2 个。</translation>
    </message>
    <message>
        <source>Rule out every event that leads to %1, and every event that it leads to.</source>
        <translation>排除所有能到达 %1 的事件，以及它能到达的所有事件。</translation>
    </message>
    <message>
        <source>Look at each arrow that crosses the cut. Is any received inside it but sent outside?</source>
        <translation>看看穿过割集的每个箭头。有没有在割集内接收、却在割集外发送的消息？</translation>
    </message>
    <message>
        <source>Leave the stamps aside. Follow lines and arrows forwards from %1, through any process: can you reach %2? Then try from %2.</source>
        <translation>先不看时间戳。从 %1 出发，沿进程线和箭头向前走，可经过任何进程：能到达 %2 吗？再从 %2 出发试一试。</translation>
    </message>
    <message>
        <source>Start from the stamp of %1.</source>
        <translation>从 %1 的时间戳开始。</translation>
    </message>
    <message>
        <source>Start from what the clock of %1 reads before its first event.</source>
        <translation>从 %1 的时钟在第一个事件之前的值开始。</translation>
    </message>
    <message>
        <source>Take the max with what was sent at %1.</source>
        <translation>与 %1 发送的值取最大值。</translation>
    </message>
    <message>
        <source>Does this event tick, and by how much?</source>
        <translation>这个事件是否递增时钟？递增多少？</translation>
    </message>
    <message>
        <source>Lay the figure out again for a slide or a column.</source>
        <translation>为幻灯片或文本栏重新布局。</translation>
    </message>
    <message>
        <source>With --steps to .tex: one picture with Beamer overlays.</source>
        <translation>与 --steps 一起输出 .tex 时：生成一幅带 Beamer 叠层的图。</translation>
    </message>
    <message>
        <source>--overlays needs --steps and a .tex file.</source>
        <translation>--overlays 需要 --steps 和 .tex 文件。</translation>
    </message>
    <message>
        <source>Ask about FILE itself, with its names and styles, instead of generated traces.</source>
        <translation>就 FILE 本身出题，保留其名称和样式，而不使用生成的轨迹。</translation>
    </message>
    <message>
        <source>--figure takes its size from FILE, so it cannot go with --processes or --events.</source>
        <translation>--figure 的规模取自 FILE，因此不能与 --processes 或 --events 同用。</translation>
    </message>
    <message>
        <source>A worksheet takes a figure of 1 to %1 events, on at most %2 processes.</source>
        <translation>练习卷中的图须有 1 到 %1 个事件，且最多 %2 个进程。</translation>
    </message>
    <message>
        <source>A wide slide, 16:9</source>
        <translation>宽屏幻灯片，16:9</translation>
    </message>
    <message>
        <source>A slide, 4:3</source>
        <translation>幻灯片，4:3</translation>
    </message>
    <message>
        <source>A column of text</source>
        <translation>文本栏</translation>
    </message>
    <message>
        <source>Logical clocks</source>
        <translation>逻辑时钟</translation>
    </message>
    <message>
        <source>As Beamer overlays in one picture</source>
        <translation>合为一幅带 Beamer 叠层的图</translation>
    </message>
    <message>
        <source>As on screen</source>
        <translation>与屏幕一致</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>版式</translation>
    </message>
    <message>
        <source>Drawing the preview...</source>
        <translation>正在绘制预览...</translation>
    </message>
    <message>
        <source>The step in the preview</source>
        <translation>预览中的步骤</translation>
    </message>
    <message>
        <source>after a hint: %1</source>
        <translation>提示后答对：%1</translation>
    </message>
    <message>
        <source>After a hint: %1 more.</source>
        <translation>另有 %1 题在提示后答对。</translation>
    </message>
    <message>
        <source>Not yet. Try once more.</source>
        <translation>还不对，再试一次。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Each sheet has a trace of its own, under the open trace’s rules.</source>
        <translation>每份练习卷各有一条执行轨迹，沿用当前轨迹的规则。</translation>
    </message>
    <message>
        <source>Every sheet shows the open trace, and the seed picks its questions.</source>
        <translation>每份练习卷都使用当前轨迹，题目由种子决定。</translation>
    </message>
    <message>
        <source>The answer key goes into a second PDF, and only the key shows the seed.</source>
        <translation>参考答案写入另一个 PDF，种子只印在参考答案上。</translation>
    </message>
    <message>
        <source>More changes are still to come.</source>
        <translation>后面还有更多变化。</translation>
    </message>
    <message>
        <source>Yes</source>
        <comment>it happens before</comment>
        <translation>是的</translation>
    </message>
    <message>
        <source>No</source>
        <comment>it does not happen before</comment>
        <translation>不是</translation>
    </message>
    <message>
        <source>[May be out of date]</source>
        <translation>[可能已过时]</translation>
    </message>
    <message>
        <source>“%1” is not a reference, as {L(a1)} is. Write a plain brace twice.</source>
        <translation>“%1”不是 {L(a1)} 这样的引用。普通的花括号请连写两次。</translation>
    </message>
    <message>
        <source>All chapters</source>
        <translation>全部章节</translation>
    </message>
    <message>
        <source>Search the lessons</source>
        <translation>搜索课程</translation>
    </message>
    <message>
        <source>Chapter</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已学完</translation>
    </message>
    <message>
        <source>No lesson has all these words.</source>
        <translation>没有同时包含这些词的课程。</translation>
    </message>
    <message>
        <source>Order without a clock</source>
        <translation>不看时间的顺序</translation>
    </message>
    <message>
        <source>Vectors and cuts</source>
        <translation>向量与割集</translation>
    </message>
    <message>
        <source>Clocks in real systems</source>
        <translation>真实系统中的时钟</translation>
    </message>
    <message>
        <source>Conflicting writes</source>
        <translation>相互冲突的写入</translation>
    </message>
    <message>
        <source>One writer in charge</source>
        <translation>由一方主持写入</translation>
    </message>
    <message>
        <source>Data that merges itself</source>
        <translation>自动合并的数据</translation>
    </message>
    <message>
        <source>Braces quote the diagram, as in {L(a1)=} or {relate(a1, b1)}</source>
        <translation>花括号引用图中内容，如 {L(a1)=} 或 {relate(a1, b1)}</translation>
    </message>
    <message>
        <source>May be out of date since an edit</source>
        <translation>编辑之后可能已过时</translation>
    </message>
    <message>
        <source>This is the end.</source>
        <translation>已到结尾。</translation>
    </message>
    <message>
        <source>Ask “what if?” in Present</source>
        <translation>演示时问“假如……”</translation>
    </message>
    <message>
        <source>Drag an arrow or an event</source>
        <translation>拖动箭头或事件</translation>
    </message>
    <message>
        <source>Esc goes back</source>
        <translation>Esc 返回</translation>
    </message>
    <message>
        <source>The run does not end by itself. It was stopped after %1 timers with no new input; an “until” line chooses its end.</source>
        <translation>运行不会自行结束。在没有新输入的情况下触发 %1 次定时器后已停止；可用“until”行指定结束时间。</translation>
    </message>
    <message>
        <source>The run was stopped after %1 steps, at the limit on its steps, messages, memory or work.</source>
        <translation>运行在 %1 步后停止，已达到步数、消息数、内存或计算量的上限。</translation>
    </message>
    <message>
        <source>%1 delivers %2 twice.</source>
        <translation>%1 把 %2 投递了两次。</translation>
    </message>
    <message>
        <source>%1 delivers %2, which nobody has multicast.</source>
        <translation>%1 投递了 %2，但没有进程多播过它。</translation>
    </message>
    <message>
        <source>%1 delivers %3 without %4, which %2 had before it multicast %3.</source>
        <translation>%1 投递 %3 时还缺少 %4，而 %2 在多播 %3 之前已有它。</translation>
    </message>
    <message>
        <source>%1 delivers %3 before %4, but %2 delivers %4 before %3.</source>
        <translation>%1 先投递 %3 再投递 %4，而 %2 先投递 %4 再投递 %3。</translation>
    </message>
    <message>
        <source>%2 has %3, but %1 never delivers it.</source>
        <translation>%2 已有 %3，但 %1 始终没有投递它。</translation>
    </message>
    <message>
        <source>The snapshot %1 counts %2 tokens, but there are %3.</source>
        <translation>快照 %1 记录了 %2 个令牌，但实际有 %3 个。</translation>
    </message>
    <message>
        <source>%1 never finishes the snapshot %2.</source>
        <translation>%1 始终没有完成快照 %2。</translation>
    </message>
    <message>
        <source>%1 enters while %2 is still inside.</source>
        <translation>%2 还在临界区内，%1 就进入了。</translation>
    </message>
    <message>
        <source>%1 asks to enter, and waits for ever.</source>
        <translation>%1 请求进入，却一直在等待。</translation>
    </message>
    <message>
        <source>%1 never learns who leads.</source>
        <translation>%1 始终不知道谁是领导者。</translation>
    </message>
    <message>
        <source>%1 takes %3 for the leader, but %2 takes %4.</source>
        <translation>%1 认为领导者是 %3，而 %2 认为是 %4。</translation>
    </message>
    <message>
        <source>%1 takes %2 for the leader, but %2 is down.</source>
        <translation>%1 认为领导者是 %2，但 %2 已崩溃。</translation>
    </message>
    <message>
        <source>%1 commits, but %2 aborts.</source>
        <translation>%1 提交了，而 %2 中止了。</translation>
    </message>
    <message>
        <source>%1 commits without a yes from %2.</source>
        <translation>%1 在没有 %2 赞成票的情况下提交了。</translation>
    </message>
    <message>
        <source>%1 votes yes and never learns the decision, so it is blocked.</source>
        <translation>%1 投了赞成票却始终不知道决定，因此被阻塞。</translation>
    </message>
    <message>
        <source>%1 and %2 both lead in term %3.</source>
        <translation>%1 和 %2 都是任期 %3 的领导者。</translation>
    </message>
    <message>
        <source>At index %3, %1 commits %4 but %2 commits %5.</source>
        <translation>在索引 %3 处，%1 提交了 %4，而 %2 提交了 %5。</translation>
    </message>
    <message>
        <source>not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>被违反</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>成立</translation>
    </message>
    <message>
        <source>The run is cut short at %1 ms, with more still to happen.</source>
        <translation>运行在 %1 ms 处被截断，之后还有事情未发生。</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Messages: %1</source>
        <translation>消息数：%1</translation>
    </message>
    <message>
        <source>Run a scenario, and list its outputs and which properties hold.</source>
        <translation>运行场景，列出其输出以及哪些性质成立。</translation>
    </message>
    <message>
        <source>A scenario, or - for standard input.</source>
        <translation>场景文件，- 表示标准输入。</translation>
    </message>
    <message>
        <source>“%1” belongs in a scenario, but this file has no “protocol” line.</source>
        <translation>“%1”只能用于场景，但此文件没有“protocol”行。</translation>
    </message>
    <message>
        <source>In a scenario the protocol sends the messages. Give a process an input, as in A: request(300) at 100.</source>
        <translation>在场景中，消息由协议发送。请给进程一个输入，如 A: request(300) at 100。</translation>
    </message>
    <message>
        <source>An event of a scenario has exactly one input, as in A: request(300) at 100.</source>
        <translation>场景中的每个事件恰好有一个输入，如 A: request(300) at 100。</translation>
    </message>
    <message>
        <source>“%1” is no input of the problem “%2”, which has: %3.</source>
        <translation>“%1”不是问题“%2”的输入，它的输入有：%3。</translation>
    </message>
    <message>
        <source>This input is written %1. Its numbers are whole, and not negative.</source>
        <translation>此输入应写作 %1，其中的数须为非负整数。</translation>
    </message>
    <message>
        <source>A run starts at time 0, so no input can come before that.</source>
        <translation>运行从时刻 0 开始，输入不能早于此时。</translation>
    </message>
    <message>
        <source>The protocol has no flaw “%1”, nor any other.</source>
        <translation>协议没有缺陷“%1”，也没有其他可选缺陷。</translation>
    </message>
    <message>
        <source>The protocol has no flaw “%1”. It has: %2.</source>
        <translation>协议没有缺陷“%1”。可选的有：%2。</translation>
    </message>
    <message>
        <source>The partition ends before it begins.</source>
        <translation>网络分区的结束时间早于开始时间。</translation>
    </message>
    <message>
        <source>A scenario needs from 1 to %1 processes.</source>
        <translation>场景需要 1 到 %1 个进程。</translation>
    </message>
    <message>
        <source>A scenario cannot be run here.</source>
        <translation>此处无法运行场景。</translation>
    </message>
    <message>
        <source>This is no scenario: it has no “protocol” line.</source>
        <translation>这不是场景：它没有“protocol”行。</translation>
    </message>
    <message>
        <source>There is no built-in protocol “%1”. Name a file that ends in .lua, or one of: %2.</source>
        <translation>没有内置协议“%1”。请指定以 .lua 结尾的文件，或以下之一：%2。</translation>
    </message>
    <message>
        <source>The script “%1” must be a file in the scenario’s own folder.</source>
        <translation>脚本“%1”必须是场景所在文件夹中的文件。</translation>
    </message>
    <message>
        <source>A script may hold at most %1 KiB.</source>
        <translation>脚本最大为 %1 KiB。</translation>
    </message>
    <message>
        <source>wanting</source>
        <translation>等待进入</translation>
    </message>
    <message>
        <source>inside</source>
        <translation>在临界区内</translation>
    </message>
    <message>
        <source>leader of term %1</source>
        <translation>任期 %1 的领导者</translation>
    </message>
    <message>
        <source>%1 waits for %2</source>
        <translation>%1 等待 %2</translation>
    </message>
    <message>
        <source>crashed</source>
        <translation>已崩溃</translation>
    </message>
    <message>
        <source>%1 waits its turn</source>
        <translation>%1 排队等待</translation>
    </message>
    <message>
        <source>Messages may overtake each other.</source>
        <translation>消息可能互相超越。</translation>
    </message>
    <message>
        <source>Flaw: %1.</source>
        <translation>缺陷：%1。</translation>
    </message>
    <message>
        <source>A partition cuts off %1 from %2 to %3 ms.</source>
        <translation>从 %2 到 %3 ms，网络分区隔离了 %1。</translation>
    </message>
    <message>
        <source>The script has an error, so the scenario cannot be run. Correct the script first, or undo.</source>
        <translation>脚本有错误，场景无法运行。请先改正脚本，或撤销。</translation>
    </message>
    <message>
        <source>copy script</source>
        <translation>复制脚本</translation>
    </message>
    <message>
        <source>open counterexample</source>
        <translation>打开反例</translation>
    </message>
    <message>
        <source>You are editing a copy of the script. It is saved beside the scenario.</source>
        <translation>你正在编辑脚本的副本。它会保存在场景旁边。</translation>
    </message>
    <message>
        <source>add input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>change input</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>duplicate message</source>
        <translation>重复消息</translation>
    </message>
    <message>
        <source>restore usual timing</source>
        <translation>恢复通常的时间</translation>
    </message>
    <message>
        <source>change partition</source>
        <translation>更改网络分区</translation>
    </message>
    <message>
        <source>change channels</source>
        <translation>更改通道</translation>
    </message>
    <message>
        <source>change flaw</source>
        <translation>更改缺陷</translation>
    </message>
    <message>
        <source>change end of run</source>
        <translation>更改运行的结束时间</translation>
    </message>
    <message>
        <source>typing in the script</source>
        <translation>在脚本中输入</translation>
    </message>
    <message>
        <source>The protocol makes this event. To change it, change an input, a message’s way or the script.</source>
        <translation>此事件由协议产生。要改变它，请更改输入、消息的传递或脚本。</translation>
    </message>
    <message>
        <source>The protocol sends the messages and says what they are. You can delay, lose or duplicate one.</source>
        <translation>消息由协议发送，内容也由协议决定。你可以延迟、丢失或重复一条消息。</translation>
    </message>
    <message>
        <source>A scenario has inputs, but no operations and no data type.</source>
        <translation>场景有输入，但没有操作和数据类型。</translation>
    </message>
    <message>
        <source>That input would never happen: the process is down or still waiting, or the run has ended.</source>
        <translation>该输入永远不会发生：进程已崩溃或仍在等待，或者运行已经结束。</translation>
    </message>
    <message>
        <source>Only a process that is down can restart, before the run ends.</source>
        <translation>只有已崩溃的进程才能重启，且须在运行结束之前。</translation>
    </message>
    <message>
        <source>A partition loses this message. Change or remove the partition.</source>
        <translation>此消息因网络分区而丢失。请更改或删除该分区。</translation>
    </message>
    <message>
        <source>This message can only reach %1.</source>
        <translation>此消息只能到达 %1。</translation>
    </message>
    <message>
        <source>A partition needs a process on each side, and must last a while.</source>
        <translation>网络分区的两侧都要有进程，并且要持续一段时间。</translation>
    </message>
    <message>
        <source>The folder has a file “%1” that differs from this scenario’s script.</source>
        <translation>文件夹中已有文件“%1”，且与此场景的脚本不同。</translation>
    </message>
    <message>
        <source>States: %1</source>
        <translation>状态数：%1</translation>
    </message>
    <message>
        <source>States: %1, random schedules: %2</source>
        <translation>状态数：%1，随机调度数：%2</translation>
    </message>
    <message>
        <source>Found a schedule that breaks %1.</source>
        <translation>找到了违反 %1 的调度。</translation>
    </message>
    <message>
        <source>No failure exists within these bounds.</source>
        <translation>在这些界限内不存在违例。</translation>
    </message>
    <message>
        <source>Time ran out before the search finished. A failure may still exist.</source>
        <translation>搜索完成前时间已用完。仍可能存在违例。</translation>
    </message>
    <message>
        <source>Memory ran out before the search finished. A failure may still exist.</source>
        <translation>搜索完成前内存已用完。仍可能存在违例。</translation>
    </message>
    <message>
        <source>The search was cancelled. A failure may still exist.</source>
        <translation>搜索已取消。仍可能存在违例。</translation>
    </message>
    <message>
        <source>No property was checked, because the script promises none.</source>
        <translation>脚本没有承诺任何性质，因此未检查任何性质。</translation>
    </message>
    <message>
        <source>Properties checked: %1.</source>
        <translation>检查的性质：%1。</translation>
    </message>
    <message>
        <source>Processes: %1. Inputs: %2, in each process’s own order and at any times.</source>
        <translation>进程数：%1。输入数：%2，各进程内保持顺序，时间任意。</translation>
    </message>
    <message>
        <source>Each channel keeps its messages in order.</source>
        <translation>每条通道保持消息的顺序。</translation>
    </message>
    <message>
        <source>Messages arrive in any order.</source>
        <translation>消息以任意顺序到达。</translation>
    </message>
    <message>
        <source>At most, in one schedule: losses %1, duplicates %2, crashes %3, timeouts %4.</source>
        <translation>每个调度至多：丢失 %1 次，重复 %2 次，崩溃 %3 次，超时 %4 次。</translation>
    </message>
    <message>
        <source>A timer fires only when no message is in flight.</source>
        <translation>仅当没有在途消息时定时器才会触发。</translation>
    </message>
    <message>
        <source>Some schedules stopped with a timer still set, so their ends were not judged.</source>
        <translation>有些调度停止时仍有定时器未触发，因此未判定其结局。</translation>
    </message>
    <message>
        <source>Every schedule stopped with a timer still set, so no end was judged. Allow more timeouts.</source>
        <translation>所有调度停止时都仍有定时器未触发，因此未判定任何结局。请允许更多次超时。</translation>
    </message>
    <message>
        <source>A property to check; repeat it for more. The default is those that the script promises.</source>
        <translation>要检查的性质，可重复给出。默认为脚本承诺的性质。</translation>
    </message>
    <message>
        <source>How many messages one schedule may lose.</source>
        <translation>一个调度可以丢失多少条消息。</translation>
    </message>
    <message>
        <source>How many messages one schedule may duplicate.</source>
        <translation>一个调度可以重复多少条消息。</translation>
    </message>
    <message>
        <source>How many crashes one schedule may add.</source>
        <translation>一个调度可以加入多少次崩溃。</translation>
    </message>
    <message>
        <source>How many timers may fire in one schedule.</source>
        <translation>一个调度中可以触发多少个定时器。</translation>
    </message>
    <message>
        <source>List the distinct results at the end.</source>
        <translation>列出结束时各种不同的结果。</translation>
    </message>
    <message>
        <source>How long to search at most. The default is %1.</source>
        <translation>最长搜索时间。默认为 %1。</translation>
    </message>
    <message>
        <source>The file to write a counterexample to.</source>
        <translation>写入反例的文件。</translation>
    </message>
    <message>
        <source>Outcomes: %1</source>
        <translation>结果数：%1</translation>
    </message>
    <message>
        <source>The outcomes are not listed, because the search did not finish.</source>
        <translation>搜索未完成，因此未列出结果。</translation>
    </message>
    <message>
        <source>Try every schedule of a scenario, to find one that breaks a property.</source>
        <translation>尝试场景的每一种调度，找出违反某个性质的调度。</translation>
    </message>
    <message>
        <source>The script failed: %1</source>
        <translation>脚本出错：%1</translation>
    </message>
    <message>
        <source>This is not valid Lua: %1</source>
        <translation>这不是有效的 Lua 代码：%1</translation>
    </message>
    <message>
        <source>The script does too much work in one step. Look for a loop or a search that does not end.</source>
        <translation>脚本在一步中的工作量过大。请检查是否有不会结束的循环或查找。</translation>
    </message>
    <message>
        <source>Calls are nested too deeply. Look for a recursion that does not end.</source>
        <translation>调用嵌套过深。请检查是否有不会结束的递归。</translation>
    </message>
    <message>
        <source>The script takes too much memory: it may use %1 MiB in one step, and %2 MiB for a string.</source>
        <translation>脚本占用内存过多：一步最多可用 %1 MiB，一个字符串最多 %2 MiB。</translation>
    </message>
    <message>
        <source>One step may make at most %1 messages, outputs and timers.</source>
        <translation>一步最多可产生 %1 个消息、输出和定时器。</translation>
    </message>
    <message>
        <source>A script may not use “%1”, because every run must be the same.</source>
        <translation>脚本不能使用“%1”，因为每次运行都必须相同。</translation>
    </message>
    <message>
        <source>A handler changes “%1”, but may remember things only in state and disk. Keep it there, or make it local to the handler.</source>
        <translation>处理函数修改了“%1”，但只能在 state 和 disk 中保存数据。请把它存放在那里，或在处理函数内用 local 声明。</translation>
    </message>
    <message>
        <source>Both state and disk are empty at first. Fill them in start().</source>
        <translation>state 和 disk 最初都是空的。请在 start() 中填充它们。</translation>
    </message>
    <message>
        <source>“%1” is not plain data: numbers, strings, booleans, and tables of these with no metatable and no table as a key.</source>
        <translation>“%1”不是纯数据：数字、字符串、布尔值，以及由它们组成、没有元表且不以表为键的表。</translation>
    </message>
    <message>
        <source>“%1” is a table that holds itself.</source>
        <translation>“%1”是一个包含自身的表。</translation>
    </message>
    <message>
        <source>“%1” may hold at most %2 KiB, in tables at most %3 deep. A table counts each time it appears.</source>
        <translation>“%1”最多可容纳 %2 KiB，表最多嵌套 %3 层。一个表每出现一次就计算一次。</translation>
    </message>
    <message>
        <source>Set “%1” as in: %1 = %2</source>
        <translation>请按此形式设置“%1”：%1 = %2</translation>
    </message>
    <message>
        <source>A script must set “problem”, which is %1 here, to one of: %2.</source>
        <translation>脚本必须把“problem”（此处为 %1）设为以下之一：%2。</translation>
    </message>
    <message>
        <source>“%1” is no property of the problem “%2”, which has: %3.</source>
        <translation>“%1”不是问题“%2”的性质，该问题有：%3。</translation>
    </message>
    <message>
        <source>The script has no function “%1”.</source>
        <translation>脚本中没有函数“%1”。</translation>
    </message>
    <message>
        <source>“%1” can be called only from start() or a handler.</source>
        <translation>只能在 start() 或处理函数中调用“%1”。</translation>
    </message>
    <message>
        <source>A message is sent to %1, but the processes are the numbers 1 to %2.</source>
        <translation>消息被发往 %1，但进程的编号是 1 到 %2。</translation>
    </message>
    <message>
        <source>There is no link from %1 to %2.</source>
        <translation>没有从 %1 到 %2 的链路。</translation>
    </message>
    <message>
        <source>A timer’s delay is a whole number of milliseconds, from 0 to %1.</source>
        <translation>定时器的延迟是 0 到 %1 之间的整数毫秒。</translation>
    </message>
    <message>
        <source>%1 does not fit the problem “%2”.</source>
        <translation>%1 不符合问题“%2”。</translation>
    </message>
    <message>
        <source>%1 does not fit the problem “%2”, which has: %3.</source>
        <translation>%1 不符合问题“%2”，该问题有：%3。</translation>
    </message>
    <message>
        <source>When is each message delivered?</source>
        <translation>每条消息何时投递？</translation>
    </message>
    <message>
        <source>What does this snapshot record?</source>
        <translation>这次快照记录了什么？</translation>
    </message>
    <message>
        <source>Who enters next?</source>
        <translation>下一个谁进入？</translation>
    </message>
    <message>
        <source>%1 reaches %2 at %3. When is it delivered?</source>
        <translation>%1 在 %3 到达 %2。它何时被投递？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永不</translation>
    </message>
    <message>
        <source>%1 delivers %2 at %3.</source>
        <translation>%1 在 %3 投递 %2。</translation>
    </message>
    <message>
        <source>%1 never delivers %2.</source>
        <translation>%1 始终不会投递 %2。</translation>
    </message>
    <message>
        <source>What had %1 multicast or delivered before %2? See when %3 has all of that.</source>
        <translation>在 %2 之前，%1 多播或投递过什么？看看 %3 何时才有这一切。</translation>
    </message>
    <message>
        <source>Only what %1 itself multicast before %2 counts. See when %3 has all of that.</source>
        <translation>只需考虑 %1 自己在 %2 之前多播的消息。看看 %3 何时才有这一切。</translation>
    </message>
    <message>
        <source>At which event is each message delivered?</source>
        <translation>每条消息在哪个事件处投递？</translation>
    </message>
    <message>
        <source>%1 at %2:</source>
        <comment>a message at a process</comment>
        <translation>%1 在 %2：</translation>
    </message>
    <message>
        <source>The multicast is causal, and a sender delivers its own message at once.</source>
        <translation>这是因果多播，发送方立即投递自己的消息。</translation>
    </message>
    <message>
        <source>The multicast is FIFO, and a sender delivers its own message at once.</source>
        <translation>这是 FIFO 多播，发送方立即投递自己的消息。</translation>
    </message>
    <message>
        <source>It lacks nothing that %1 had multicast or delivered before %2, so there is no wait.</source>
        <translation>%1 在 %2 之前多播或投递过的消息它都不缺，所以无需等待。</translation>
    </message>
    <message>
        <source>It lacks nothing that %1 had multicast before %2. FIFO order waits for no other sender.</source>
        <translation>%1 在 %2 之前多播的消息它都不缺。FIFO 顺序不等待其他发送方。</translation>
    </message>
    <message>
        <source>%1 is held back for %2, which %3 had multicast or delivered before it.</source>
        <translation>%1 被保留以等待 %2，因为 %3 此前已多播或投递过后者。</translation>
    </message>
    <message>
        <source>%1 is held back for %2, which %3 had multicast before it.</source>
        <translation>%1 被保留以等待 %2，因为 %3 先多播了后者。</translation>
    </message>
    <message>
        <source>Who enters first?</source>
        <translation>谁最先进入？</translation>
    </message>
    <message>
        <source>%1 has had its turn. Who enters next?</source>
        <translation>%1 已经轮过了。下一个谁进入？</translation>
    </message>
    <message>
        <source>%1 enters, with the stamp %2.</source>
        <translation>%1 进入，其时间戳为 %2。</translation>
    </message>
    <message>
        <source>%2 has the same stamp, and %1 wins the tie as the earlier process.</source>
        <translation>%2 的时间戳相同，%1 因排在前面而优先。</translation>
    </message>
    <message>
        <source>Every other request that is left has a larger stamp.</source>
        <translation>其余请求的时间戳都更大。</translation>
    </message>
    <message>
        <source>Who asked first in true time does not matter.</source>
        <translation>按真实时间谁先请求并不重要。</translation>
    </message>
    <message>
        <source>Stamp each request first. Only the requests that have already reached its process count.</source>
        <translation>先算出每个请求的时间戳。只考虑已经到达该进程的请求。</translation>
    </message>
    <message>
        <source>Compare the stamps of the requests that are left, and not where they stand in time.</source>
        <translation>比较其余请求的时间戳，而不是它们在时间轴上的位置。</translation>
    </message>
    <message>
        <source>Who enters at each turn?</source>
        <translation>每一轮由谁进入？</translation>
    </message>
    <message>
        <source>Turn %1:</source>
        <translation>第 %1 轮：</translation>
    </message>
    <message>
        <source>Only the requests of a mutual exclusion are drawn.</source>
        <translation>图中只画出进入临界区的请求。</translation>
    </message>
    <message>
        <source>Each is stamped one above the largest stamp that its process has sent or received.</source>
        <translation>每个请求的时间戳，是该进程发送或收到过的最大时间戳加一。</translation>
    </message>
    <message>
        <source>On a tie, the earlier process wins.</source>
        <translation>平局时，排在前面的进程优先。</translation>
    </message>
    <message>
        <source>How many tokens does the snapshot record in the channel %1?</source>
        <translation>快照在通道 %1 中记录了多少个令牌？</translation>
    </message>
    <message>
        <source>How many tokens does the snapshot record for %1?</source>
        <translation>快照为 %1 记录了多少个令牌？</translation>
    </message>
    <message>
        <source>Find where %1 records, and where the marker from %2 reaches it. What comes from %2 in between?</source>
        <translation>找出 %1 做记录的位置，以及 %2 的标记消息到达的位置。其间从 %2 来了什么？</translation>
    </message>
    <message>
        <source>%1 records when it starts the snapshot or meets its first marker. Count only the transfers before that.</source>
        <translation>%1 在发起快照或收到第一条标记消息（marker）时做记录。只计算此前的转账。</translation>
    </message>
    <message>
        <source>How many tokens does it record in each of these channels?</source>
        <translation>快照在下列各通道中记录了多少个令牌？</translation>
    </message>
    <message>
        <source>How many tokens does each process record?</source>
        <translation>每个进程记录了多少个令牌？</translation>
    </message>
    <message>
        <source>A Chandy-Lamport snapshot is taken. Tokens at the start: %1.</source>
        <translation>系统进行一次 Chandy-Lamport 快照。初始令牌数：%1。</translation>
    </message>
    <message>
        <source>%1 records at %2, where it starts the snapshot. Later transfers do not count.</source>
        <translation>%1 在 %2 发起快照并做记录。之后的转账不计入。</translation>
    </message>
    <message>
        <source>%1 records at %2, where its first marker arrives. Later transfers do not count.</source>
        <translation>%1 在 %2 收到第一条标记消息并做记录。之后的转账不计入。</translation>
    </message>
    <message>
        <source>This channel’s marker is what makes %1 record, at %2, so the channel is empty.</source>
        <translation>正是这条通道的标记消息让 %1 在 %2 做记录，所以通道为空。</translation>
    </message>
    <message>
        <source>The channel holds what arrives on it after %1 records at %2, and before its marker at %3.</source>
        <translation>通道状态是 %1 在 %2 记录之后、该通道的标记消息在 %3 到达之前，经它到达的内容。</translation>
    </message>
    <message>
        <source>--problem takes one of: %1.</source>
        <translation>--problem 的取值为以下之一：%1。</translation>
    </message>
    <message>
        <source>--problem has a size of its own, so it cannot go with --processes or --events.</source>
        <translation>--problem 有固定的规模，不能与 --processes 或 --events 同用。</translation>
    </message>
    <message>
        <source>Ask about a protocol’s run instead of clocks: %1.</source>
        <translation>就协议的一次运行出题，而不是时钟：%1。</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Delivering in order</source>
        <translation>按序投递</translation>
    </message>
    <message>
        <source>Snapshots and mutual exclusion</source>
        <translation>快照与互斥</translation>
    </message>
    <message>
        <source>Leaders and agreement</source>
        <translation>领导者与达成一致</translation>
    </message>
    <message>
        <source>Sends %1 to %2.</source>
        <translation>向 %2 发送 %1。</translation>
    </message>
    <message>
        <source>It is duplicated, and arrives at %1 ms.</source>
        <translation>它被复制，于 %1 ms 到达。</translation>
    </message>
    <message>
        <source>It arrives at %1 ms.</source>
        <translation>于 %1 ms 到达。</translation>
    </message>
    <message>
        <source>It is lost to a partition.</source>
        <translation>它因网络分区而丢失。</translation>
    </message>
    <message>
        <source>It is still on its way when the run stops.</source>
        <translation>运行停止时它仍在途中。</translation>
    </message>
    <message>
        <source>It is lost.</source>
        <translation>它丢失了。</translation>
    </message>
    <message>
        <source>It arrives while its receiver is down, and is lost.</source>
        <translation>它到达时接收方已宕机，因而丢失。</translation>
    </message>
    <message>
        <source>%1 crashes.</source>
        <translation>%1 崩溃。</translation>
    </message>
    <message>
        <source>%1 restarts, with only its disk.</source>
        <translation>%1 重启，只保留磁盘上的内容。</translation>
    </message>
    <message>
        <source>%1 gets the input %2.</source>
        <translation>%1 收到输入 %2。</translation>
    </message>
    <message>
        <source>%1 receives %2 from %3.</source>
        <translation>%1 收到来自 %3 的 %2。</translation>
    </message>
    <message>
        <source>The timer %2 fires at %1.</source>
        <translation>%1 的定时器 %2 触发。</translation>
    </message>
    <message>
        <source>%1 starts.</source>
        <translation>%1 启动。</translation>
    </message>
    <message>
        <source>Outputs %1.</source>
        <translation>输出 %1。</translation>
    </message>
    <message>
        <source>Sets the timer %1.</source>
        <translation>设置定时器 %1。</translation>
    </message>
    <message>
        <source>%1, message %2 from %3 to %4</source>
        <translation>%1，从 %3 到 %4 的第 %2 条消息</translation>
    </message>
    <message>
        <source>It is sent at %1 ms.</source>
        <translation>于 %1 ms 发送。</translation>
    </message>
    <message>
        <source>Nothing is delivered twice.</source>
        <translation>任何消息都不会投递两次。</translation>
    </message>
    <message>
        <source>A sender’s messages keep their order.</source>
        <translation>同一发送方的消息保持顺序。</translation>
    </message>
    <message>
        <source>A cause is delivered before its effect.</source>
        <translation>原因先于结果投递。</translation>
    </message>
    <message>
        <source>All deliver in the same order.</source>
        <translation>所有进程按相同顺序投递。</translation>
    </message>
    <message>
        <source>In the end, all have every message.</source>
        <translation>最终，所有进程都有每条消息。</translation>
    </message>
    <message>
        <source>A snapshot counts every token once.</source>
        <translation>快照对每个令牌恰好计数一次。</translation>
    </message>
    <message>
        <source>In the end, every snapshot is done.</source>
        <translation>最终，每个快照都完成。</translation>
    </message>
    <message>
        <source>No two are inside at once.</source>
        <translation>不会有两个进程同时在临界区内。</translation>
    </message>
    <message>
        <source>In the end, every request has entered.</source>
        <translation>最终，每个请求都得以进入。</translation>
    </message>
    <message>
        <source>In the end, all name one live leader.</source>
        <translation>最终，所有进程认定同一个存活的领导者。</translation>
    </message>
    <message>
        <source>No two decide differently.</source>
        <translation>不会有两个进程做出不同决定。</translation>
    </message>
    <message>
        <source>A commit needs a yes from all.</source>
        <translation>提交需要全体赞成。</translation>
    </message>
    <message>
        <source>In the end, whoever voted yes has decided.</source>
        <translation>最终，投赞成票的进程都已决定。</translation>
    </message>
    <message>
        <source>A term has at most one leader.</source>
        <translation>每个任期至多有一个领导者。</translation>
    </message>
    <message>
        <source>All commit the same value at an index.</source>
        <translation>在同一索引处，所有进程提交相同的值。</translation>
    </message>
    <message>
        <source>holds so far</source>
        <translation>目前成立</translation>
    </message>
    <message>
        <source>Logs</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The logs are empty.</source>
        <translation>日志均为空。</translation>
    </message>
    <message>
        <source>is down</source>
        <translation>已宕机</translation>
    </message>
    <message>
        <source>remembers nothing</source>
        <translation>没有任何状态</translation>
    </message>
    <message>
        <source>At %1 ms: %2</source>
        <translation>%1 ms 时：%2</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>At the end. Click an event to look earlier.</source>
        <translation>结束时。点击事件可查看更早的状态。</translation>
    </message>
    <message>
        <source>Lines that ran: %1</source>
        <translation>执行过的行：%1</translation>
    </message>
    <message>
        <source>Term and value. A solid box is committed.</source>
        <translation>任期和值。实线框表示已提交。</translation>
    </message>
    <message>
        <source>promised</source>
        <translation>已承诺</translation>
    </message>
    <message>
        <source>not promised</source>
        <translation>未承诺</translation>
    </message>
    <message>
        <source>Show the events that break it</source>
        <translation>显示违反它的事件</translation>
    </message>
    <message>
        <source>FIFO channels</source>
        <translation>FIFO 通道</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Flaw: %1</source>
        <translation>缺陷：%1</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Running the script...</source>
        <translation>正在运行脚本...</translation>
    </message>
    <message>
        <source>A built-in script stays as it is. Edit a copy to change it.</source>
        <translation>内置脚本不可更改。请编辑副本。</translation>
    </message>
    <message>
        <source>The run was stopped after %1 steps and messages. Do its messages ever end?</source>
        <translation>运行在 %1 个步骤和消息后被停止。它的消息会有尽头吗？</translation>
    </message>
    <message>
        <source>Lost messages</source>
        <translation>丢失的消息</translation>
    </message>
    <message>
        <source>Duplicated messages</source>
        <translation>重复的消息</translation>
    </message>
    <message>
        <source>Crashes</source>
        <translation>崩溃次数</translation>
    </message>
    <message>
        <source>Timeouts</source>
        <translation>超时次数</translation>
    </message>
    <message>
        <source>Find a failure</source>
        <translation>查找反例</translation>
    </message>
    <message>
        <source>Bounds</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>Searching...</source>
        <translation>正在搜索...</translation>
    </message>
    <message>
        <source>At most, in one schedule</source>
        <translation>一次调度中至多</translation>
    </message>
    <message>
        <source>Properties to break</source>
        <translation>要检验的性质</translation>
    </message>
    <message>
        <source>Choose a property to break, under Bounds.</source>
        <translation>请在“界限”中选择要检验的性质。</translation>
    </message>
    <message>
        <source>The search was stopped, since the scenario changed.</source>
        <translation>场景已改变，搜索已停止。</translation>
    </message>
    <message>
        <source>The search ended in an error.</source>
        <translation>搜索因出错而结束。</translation>
    </message>
    <message>
        <source>This is the counterexample. Undo brings your scenario back.</source>
        <translation>这就是反例。撤销即可回到你的场景。</translation>
    </message>
    <message>
        <source>This is the last run that had no error.</source>
        <translation>这是最近一次没有出错的运行。</translation>
    </message>
    <message>
        <source>Script beside the dia&amp;gram</source>
        <translation>在图旁显示脚本(&amp;G)</translation>
    </message>
    <message>
        <source>click for an input · drag to partition</source>
        <translation>单击添加输入 · 拖动以分区</translation>
    </message>
    <message>
        <source>New &amp;diagram</source>
        <translation>新建图(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Protocol</source>
        <translation>协议(&amp;P)</translation>
    </message>
    <message>
        <source>To keep both, the script is saved under another name.</source>
        <translation>若保留两者，脚本将以另一个名称保存。</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>保留两者</translation>
    </message>
    <message>
        <source>Replace that file</source>
        <translation>替换该文件</translation>
    </message>
    <message>
        <source>Ordered multicast</source>
        <translation>有序多播</translation>
    </message>
    <message>
        <source>Snapshots</source>
        <translation>全局快照</translation>
    </message>
    <message>
        <source>Mutual exclusion</source>
        <translation>互斥</translation>
    </message>
    <message>
        <source>Elections</source>
        <translation>选举</translation>
    </message>
    <message>
        <source>Atomic commit</source>
        <translation>原子提交</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自己编写</translation>
    </message>
    <message>
        <source>Add an input</source>
        <translation>添加输入</translation>
    </message>
    <message>
        <source>Crash or restart</source>
        <translation>崩溃或重启</translation>
    </message>
    <message>
        <source>Change an input</source>
        <translation>更改输入</translation>
    </message>
    <message>
        <source>Move an input or a timer</source>
        <translation>移动输入或定时器</translation>
    </message>
    <message>
        <source>Delay a message</source>
        <translation>延迟消息</translation>
    </message>
    <message>
        <source>Drag its head along the line</source>
        <translation>沿线拖动箭头</translation>
    </message>
    <message>
        <source>Deliver a lost message</source>
        <translation>让丢失的消息到达</translation>
    </message>
    <message>
        <source>Drag it to the line</source>
        <translation>把它拖到接收方的线上</translation>
    </message>
    <message>
        <source>Duplicate the message</source>
        <translation>重复该消息</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>网络分区</translation>
    </message>
    <message>
        <source>Drag over the lines to cut off</source>
        <translation>拖过要隔离的线</translation>
    </message>
    <message>
        <source>FIFO, flaws, the end</source>
        <translation>FIFO、缺陷、结束时间</translation>
    </message>
    <message>
        <source>Right-click the background</source>
        <translation>右键单击背景</translation>
    </message>
    <message>
        <source>In a scenario</source>
        <translation>在场景中</translation>
    </message>
    <message>
        <source>Double-click the name to change it · drag it to reorder · E adds an input</source>
        <translation>双击名称可更改 · 拖动可调整顺序 · E 添加输入</translation>
    </message>
    <message>
        <source>Drag the arrow’s head to delay it, or into open space to lose it · X loses · M duplicates or delivers</source>
        <translation>拖动箭头可延迟，拖到空白处则丢失 · X 丢失 · M 重复或使其到达</translation>
    </message>
    <message>
        <source>Drag the input to move it · Shift+E changes it · double-click to label · Delete removes it</source>
        <translation>拖动输入可移动 · Shift+E 更改 · 双击添加标签 · Delete 删除</translation>
    </message>
    <message>
        <source>Drag along the line to make it happen earlier or later · double-click to label</source>
        <translation>沿线拖动可使其提前或推后 · 双击添加标签</translation>
    </message>
    <message>
        <source>Click a line to give an input · drag an arrow to delay or lose it · drag along a line to partition</source>
        <translation>单击一条线添加输入 · 拖动箭头可延迟或丢失消息 · 沿线拖动以分区</translation>
    </message>
    <message>
        <source>Multicast a message</source>
        <translation>多播一条消息</translation>
    </message>
    <message>
        <source>Transfer tokens</source>
        <translation>转移令牌</translation>
    </message>
    <message>
        <source>Start a snapshot</source>
        <translation>发起快照</translation>
    </message>
    <message>
        <source>Ask to enter</source>
        <translation>请求进入临界区</translation>
    </message>
    <message>
        <source>Call an election</source>
        <translation>发起选举</translation>
    </message>
    <message>
        <source>Time out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Propose a value</source>
        <translation>提议一个值</translation>
    </message>
    <message>
        <source>Begin the commit</source>
        <translation>开始提交</translation>
    </message>
    <message>
        <source>Refuse to commit</source>
        <translation>拒绝提交</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Cut off from the rest</source>
        <translation>与其余进程隔离</translation>
    </message>
    <message>
        <source>From (ms)</source>
        <translation>起始（ms）</translation>
    </message>
    <message>
        <source>Until (ms)</source>
        <translation>截止（ms）</translation>
    </message>
    <message>
        <source>Add a partition...</source>
        <translation>添加网络分区...</translation>
    </message>
    <message>
        <source>Partition from %1 to %2 ms</source>
        <translation>网络分区：%1 至 %2 ms</translation>
    </message>
    <message>
        <source>Change it...</source>
        <translation>更改...</translation>
    </message>
    <message>
        <source>Flaw “%1”</source>
        <translation>缺陷“%1”</translation>
    </message>
    <message>
        <source>Usual time of a message...</source>
        <translation>消息的通常用时...</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>A message takes (ms)</source>
        <translation>每条消息用时（ms）</translation>
    </message>
    <message>
        <source>End of the run...</source>
        <translation>运行的结束时间...</translation>
    </message>
    <message>
        <source>at %1 ms</source>
        <translation>在 %1 ms</translation>
    </message>
    <message>
        <source>FIFO: it waits for the message before it</source>
        <translation>FIFO：它要等前一条消息</translation>
    </message>
    <message>
        <source>takes %1 ms</source>
        <translation>用时 %1 ms</translation>
    </message>
    <message>
        <source>release on the line of %1 to deliver it</source>
        <translation>在 %1 的线上松开即可到达</translation>
    </message>
    <message>
        <source>Lose the message</source>
        <translation>丢失该消息</translation>
    </message>
    <message>
        <source>Restore its usual timing</source>
        <translation>恢复通常的时间</translation>
    </message>
    <message>
        <source>Change the input...</source>
        <translation>更改输入...</translation>
    </message>
    <message>
        <source>This receive comes before its own send, through a loop of messages. Its arrow is left out.</source>
        <translation>经由一圈消息，这次接收先于它自己的发送。它的箭头已略去。</translation>
    </message>
    <message>
        <source>No record sends the message that this one receives, so it has no arrow.</source>
        <translation>没有任何记录发送这条记录所接收的消息，因此它没有箭头。</translation>
    </message>
    <message>
        <source>No arrows are drawn: without vector clocks, the sending and the receiving line must name their message or their peer.</source>
        <translation>未画出箭头：没有向量时钟时，发送行和接收行必须写明消息名称或对方。</translation>
    </message>
    <message>
        <source>This clock does not follow from the message that its record names. The arrows follow the names; checking the log lists every slip.</source>
        <translation>这个时钟与其记录所指名的消息不符。箭头以名称为准；检查日志可列出每处错误。</translation>
    </message>
    <message>
        <source>Records that repeat an earlier one, clock and all, are left out: %1, from this line on.</source>
        <translation>与先前记录完全相同（包括时钟）的记录已略去：从本行起共 %1 条。</translation>
    </message>
    <message>
        <source>No reading has the host and the clock that were chosen on this line. A clock is a list of whole numbers, a map from hosts to them, or one such number.</source>
        <translation>没有任何读法符合在本行选定的主机和时钟。时钟应是一列整数、从主机到整数的映射，或单个整数。</translation>
    </message>
    <message>
        <source>A trace, a sequence diagram or logs to open in the window.</source>
        <translation>要在窗口中打开的执行轨迹、时序图或日志。</translation>
    </message>
    <message>
        <source>Write the diagram as a figure, a trace, a ShiViz log, Mermaid or PlantUML.</source>
        <translation>将时空图写成插图、执行轨迹、ShiViz 日志、Mermaid 或 PlantUML。</translation>
    </message>
    <message>
        <source>A trace, a sequence diagram, a log or a folder of logs; - is standard input.</source>
        <translation>执行轨迹、时序图、日志或日志文件夹；- 表示标准输入。</translation>
    </message>
    <message>
        <source>%1 has no place for %2. The file opens again without that.</source>
        <translation>%1 无法保存%2，再次打开该文件时不会有这些内容。</translation>
    </message>
    <message>
        <source>At most %1 slanted arrows can overlap, so these messages are drawn level: %2. The notes keep the true stamps.</source>
        <translation>最多只能有 %1 个斜箭头相互重叠，因此这些消息画成水平的：%2。注释中保留了正确的时间戳。</translation>
    </message>
    <message>
        <source>“%1” is not a statement of a sequence diagram. A message is written A -&gt; B : text.</source>
        <translation>“%1”不是时序图的语句。消息应写成 A -&gt; B : 文本。</translation>
    </message>
    <message>
        <source>“%1” belongs to another kind of PlantUML diagram. Only sequence diagrams can be opened.</source>
        <translation>“%1”属于另一种 PlantUML 图。只能打开时序图。</translation>
    </message>
    <message>
        <source>This “%1” has no “%2”.</source>
        <translation>这个“%1”缺少“%2”。</translation>
    </message>
    <message>
        <source>This “%1” belongs to no open block.</source>
        <translation>这个“%1”不属于任何未结束的块。</translation>
    </message>
    <message>
        <source>There is no message above for this “return” to answer.</source>
        <translation>上方没有可供这个“return”应答的消息。</translation>
    </message>
    <message>
        <source>Blocks and macros nest at most %1 deep.</source>
        <translation>块和宏最多嵌套 %1 层。</translation>
    </message>
    <message>
        <source>Macros may add at most %1 characters.</source>
        <translation>宏最多只能展开出 %1 个字符。</translation>
    </message>
    <message>
        <source>“%1” is not included: no other file or address is ever read.</source>
        <translation>未包含“%1”：不会读取任何其他文件或网址。</translation>
    </message>
    <message>
        <source>“%1” is left out. It may be a macro from a file that is not included.</source>
        <translation>已略去“%1”。它可能是未包含的文件中的宏。</translation>
    </message>
    <message>
        <source>“%1” is not computed, and stays as it is written.</source>
        <translation>不计算“%1”，按原样保留。</translation>
    </message>
    <message>
        <source>The condition “%1” is not computed, and is taken as true.</source>
        <translation>不计算条件“%1”，视其为真。</translation>
    </message>
    <message>
        <source>There is no Mermaid or PlantUML sequence diagram with a participant here.</source>
        <translation>这里没有含参与者的 Mermaid 或 PlantUML 时序图。</translation>
    </message>
    <message>
        <source>This note is on no one participant, so it becomes narration.</source>
        <translation>这条注释不属于某一个参与者，因此成为讲解。</translation>
    </message>
    <message>
        <source>This message has no sender in the diagram, so it becomes a local event.</source>
        <translation>这条消息在图中没有发送方，因此成为本地事件。</translation>
    </message>
    <message>
        <source>This message leaves the diagram, so nobody receives it.</source>
        <translation>这条消息发往图外，因此没有接收方。</translation>
    </message>
    <message>
        <source>Traces, logs and sequence diagrams</source>
        <translation>执行轨迹、日志和时序图</translation>
    </message>
    <message>
        <source>%1 ms after the time of %2, as this instance’s own clock recorded it</source>
        <translation>%2 的时间之后 %1 ms，按此实例自己的时钟记录</translation>
    </message>
    <message>
        <source>No time was recorded.</source>
        <translation>没有记录时间。</translation>
    </message>
    <message>
        <source>Traces: %1. This is the first; --run N chooses another.</source>
        <translation>执行轨迹：%1 条。这是第一条；用 --run N 选择其他。</translation>
    </message>
    <message>
        <source>%1 (%2; spans: %3; errors: %4)</source>
        <translation>%1（%2；跨度：%3；错误：%4）</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1 must stand here.</source>
        <translation>JSON 无效：此处应为 %1。</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string, a number, an object, a list, true, false or null must stand here.</source>
        <translation>JSON 无效：此处应为字符串、数字、对象、列表、true、false 或 null。</translation>
    </message>
    <message>
        <source>This is not valid JSON: a string holds a line break, a control character or an unknown escape.</source>
        <translation>JSON 无效：字符串中含有换行、控制字符或未知的转义。</translation>
    </message>
    <message>
        <source>The JSON ends before all its brackets are closed. Is the file cut short?</source>
        <translation>JSON 在括号全部闭合之前就结束了。文件是否被截断？</translation>
    </message>
    <message>
        <source>The JSON is nested more deeply than the limit of %1 levels.</source>
        <translation>JSON 的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>In a file of spans, an object in { } must stand here.</source>
        <translation>在跨度文件中，此处应为 { } 括起的对象。</translation>
    </message>
    <message>
        <source>In a file of spans, a list in [ ] must stand here.</source>
        <translation>在跨度文件中，此处应为 [ ] 括起的列表。</translation>
    </message>
    <message>
        <source>An id must stand here, as a string.</source>
        <translation>此处应为字符串形式的 ID。</translation>
    </message>
    <message>
        <source>A time from 1970 to 2115 must stand here, as a number: nanoseconds in OTLP, microseconds in Jaeger and Zipkin.</source>
        <translation>此处应为 1970 至 2115 年间的时间，以数字表示：OTLP 用纳秒，Jaeger 和 Zipkin 用微秒。</translation>
    </message>
    <message>
        <source>These spans are in Zipkin’s v1 format.</source>
        <translation>这些跨度是 Zipkin v1 格式。</translation>
    </message>
    <message>
        <source>This OpenTelemetry file holds metrics or logs, but no spans.</source>
        <translation>此 OpenTelemetry 文件含有指标或日志，但没有跨度。</translation>
    </message>
    <message>
        <source>This is a Chrome trace.</source>
        <translation>这是 Chrome 的执行轨迹。</translation>
    </message>
    <message>
        <source>This JSON holds no spans and no records with clocks.</source>
        <translation>此 JSON 中既没有跨度，也没有带时钟的记录。</translation>
    </message>
    <message>
        <source>The JSON that Lightcone reads is spans from OpenTelemetry (OTLP), Jaeger or Zipkin v2, and logs whose records each have a host and a clock.</source>
        <translation>Lightcone 能读取的 JSON 有：OpenTelemetry（OTLP）、Jaeger 或 Zipkin v2 的跨度，以及每条记录都带主机和时钟的日志。</translation>
    </message>
    <message>
        <source>This file holds no span, and is left out.</source>
        <translation>此文件不含跨度，已略去。</translation>
    </message>
    <message>
        <source>The file ends within this JSON value, which is left out.</source>
        <translation>文件在这个 JSON 值的中途结束，该值已略去。</translation>
    </message>
    <message>
        <source>The parent of the span “%1” is missing: no span of this trace has the id %2.</source>
        <translation>跨度“%1”的父跨度缺失：此执行轨迹中没有 ID 为 %2 的跨度。</translation>
    </message>
    <message>
        <source>The span “%1” is its own ancestor, so it is drawn without its parent.</source>
        <translation>跨度“%1”是它自己的祖先，因此绘制时不带父跨度。</translation>
    </message>
    <message>
        <source>The span “%1” has no start time, so its place on its line is a guess.</source>
        <translation>跨度“%1”没有开始时间，它在线上的位置只是推测。</translation>
    </message>
    <message>
        <source>The arrow from the span “%1” to “%2” is left out: with the order on each line, it would close a loop. Did a clock jump, or do two instances share a name?</source>
        <translation>从跨度“%1”到“%2”的箭头已略去：它与各条线上的顺序会构成环。是否有时钟跳变，或两个实例同名？</translation>
    </message>
    <message>
        <source>The clock of “%1” is at least %2 behind that of “%3”.</source>
        <translation>“%1”的时钟比“%3”至少慢 %2。</translation>
    </message>
    <message>
        <source>By their timestamps, a message arrives that long before it left.</source>
        <translation>按它们的时间戳，有一条消息的到达比发出还早这么久。</translation>
    </message>
    <message>
        <source>Messages the other way show that the skew is at most %1.</source>
        <translation>反方向的消息表明，时钟偏移至多为 %1。</translation>
    </message>
    <message>
        <source>The times are shown as recorded; the order comes from the arrows.</source>
        <translation>时间按记录原样显示；顺序由箭头决定。</translation>
    </message>
    <message>
        <source>Root span</source>
        <translation>根跨度</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Traces in this file</source>
        <translation>此文件中的执行轨迹</translation>
    </message>
    <message>
        <source>A pattern to start from:</source>
        <translation>可以从这个模式入手：</translation>
    </message>
    <message>
        <source>It does not hold text.</source>
        <translation>其内容不是文本。</translation>
    </message>
    <message>
        <source>No line has a clock, such as [1, 0, 2], {&quot;db&quot;:1} or a number that rises on each host.</source>
        <translation>没有任何一行带有时钟，例如 [1, 0, 2]、{&quot;db&quot;:1} 或在每个主机上递增的数字。</translation>
    </message>
    <message>
        <source>Its lines have clocks, but no word that tells whose they are.</source>
        <translation>各行带有时钟，但没有词表明它们属于哪个主机。</translation>
    </message>
    <message>
        <source>Its clocks differ in length: line %1 has %2 entries, where most have %3.</source>
        <translation>时钟长度不一致：第 %1 行有 %2 个分量，而多数有 %3 个。</translation>
    </message>
    <message>
        <source>The clock in line %1 has a count above 10¹⁵.</source>
        <translation>第 %1 行的时钟中有计数超过 10¹⁵。</translation>
    </message>
    <message>
        <source>A number rises on each host as a Lamport stamp does, but no words say which lines send and receive a message.</source>
        <translation>有一个数字像 Lamport 时间戳一样在每个主机上递增，但没有词表明哪些行发送、哪些行接收消息。</translation>
    </message>
    <message>
        <source>Its lines seem to have hosts and clocks, but under no reading do these obey the clock rules.</source>
        <translation>各行似乎有主机和时钟，但无论怎样解读都不符合时钟规则。</translation>
    </message>
    <message>
        <source>This is no trace, diagram or log that can be read.</source>
        <translation>这不是可以读取的执行轨迹、图或日志。</translation>
    </message>
    <message>
        <source>This record has more than one host or clock that could be its own, and the clock rules allow either.</source>
        <translation>这条记录中有不止一个主机或时钟可能属于它，而且都符合时钟规则。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>时钟</translation>
    </message>
    <message>
        <source>Line %1: host “%2”, clock “%3”.</source>
        <translation>第 %1 行：主机“%2”，时钟“%3”。</translation>
    </message>
    <message>
        <source>This is the &amp;host</source>
        <translation>这是主机(&amp;H)</translation>
    </message>
    <message>
        <source>This is the &amp;clock</source>
        <translation>这是时钟(&amp;C)</translation>
    </message>
    <message>
        <source>This is the &amp;label</source>
        <translation>这是标签(&amp;L)</translation>
    </message>
    <message>
        <source>The &amp;file’s name is the host</source>
        <translation>文件名就是主机(&amp;F)</translation>
    </message>
    <message>
        <source>Click the host and the clock in one line, and the other lines are read alike.</source>
        <translation>请在某一行中点击主机和时钟，其他行会照此读取。</translation>
    </message>
    <message>
        <source>No record can be read that way. A clock is a whole number, or a list or map of them.</source>
        <translation>这样读不出任何记录。时钟是一个整数，或由整数组成的列表或映射。</translation>
    </message>
    <message>
        <source>Now click the clock.</source>
        <translation>现在请点击时钟。</translation>
    </message>
    <message>
        <source>Now click the host.</source>
        <translation>现在请点击主机。</translation>
    </message>
    <message>
        <source>These marks are right</source>
        <translation>这些标记是对的</translation>
    </message>
    <message>
        <source>Take back my correction</source>
        <translation>撤回我的更正</translation>
    </message>
    <message>
        <source>Two readings fit this log equally well. Is this the right one?</source>
        <translation>有两种解读同样符合这份日志。这一种对吗？</translation>
    </message>
    <message>
        <source>If a mark is wrong, click the right part.</source>
        <translation>如果标记有误，请点击正确的部分。</translation>
    </message>
    <message>
        <source>Spans: %1. The arrows are their calls and answers; timestamps never order two services.</source>
        <translation>跨度数：%1。箭头是它们的调用和应答；时间戳从不决定两个服务之间的先后。</translation>
    </message>
    <message>
        <source>Records: %1, with Lamport stamps only. The arrows join the lines that name the same message.</source>
        <translation>记录数：%1，只有 Lamport 时间戳。箭头连接提到同一消息的行。</translation>
    </message>
    <message>
        <source>Records: %1. The arrows join the lines that name the same message.</source>
        <translation>记录数：%1。箭头连接提到同一消息的行。</translation>
    </message>
    <message>
        <source>Split where the counters restart</source>
        <translation>在计数器重新开始处拆分</translation>
    </message>
    <message>
        <source>A log’s layout: a regular expression with the groups host, clock or lamport, event, send and receive.</source>
        <translation>日志的格式：一个正则表达式，含分组 host、clock 或 lamport、event、send 和 receive。</translation>
    </message>
    <message>
        <source>Begin another execution wherever a log’s counters start again.</source>
        <translation>在日志的计数器重新开始之处，开始另一次执行。</translation>
    </message>
    <message>
        <source>This clock of “%1” makes an event happen before itself. A host adds 1 to its own entry, and takes the others only from messages. The arrows that would close the loop are left out.</source>
        <translation>“%1”的这个时钟使某个事件先于它自己发生。主机只给自己的分量加 1，其余分量只取自消息。会构成环的箭头已略去。</translation>
    </message>
    <message>
        <source>“%1” adds 1 to the sender’s entry here, as other receives do, so the clocks form a loop. A receive raises only its own entry. Each arrow starts one record before the one cited.</source>
        <translation>“%1”在这里给发送方的分量加了 1，其他接收也是如此，因此时钟构成了环。接收时只应增加自己的分量。每个箭头都从被引用记录的前一条出发。</translation>
    </message>
    <message>
        <source>The counters start again here, as if the program ran more than once. To see one run at a time, split the log in the Import tab or with --split.</source>
        <translation>计数器从这里重新开始，程序似乎运行了不止一次。要逐次查看，请在“导入”选项卡中或用 --split 拆分日志。</translation>
    </message>
    <message>
        <source>This is an excerpt: it begins after the start of the run. Stand-ins take the place of the earlier records.</source>
        <translation>这是一段节选：它开始于运行启动之后。更早的记录由占位事件代替。</translation>
    </message>
    <message>
        <source>A log’s records all have vector clocks, or all Lamport stamps, or all none.</source>
        <translation>一份日志的记录要么都有向量时钟，要么都有 Lamport 时间戳，要么都没有。</translation>
    </message>
    <message>
        <source>No merge</source>
        <translation>未合并</translation>
    </message>
    <message>
        <source>No tick</source>
        <translation>未递增</translation>
    </message>
    <message>
        <source>Foreign tick</source>
        <translation>递增了他人的分量</translation>
    </message>
    <message>
        <source>Odd tick</source>
        <translation>递增异常</translation>
    </message>
    <message>
        <source>Out of FIFO order</source>
        <translation>违反 FIFO 顺序</translation>
    </message>
    <message>
        <source>Out of causal order</source>
        <translation>违反因果顺序</translation>
    </message>
    <message>
        <source>Out of total order</source>
        <translation>违反全序</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>logged %1</source>
        <translation>记录为 %1</translation>
    </message>
    <message>
        <source>due %1</source>
        <translation>应为 %1</translation>
    </message>
    <message>
        <source>%1’s own counter falls from %2 to %3, and a clock never goes back.</source>
        <translation>%1 自己的计数器从 %2 降到 %3，而时钟不能倒退。</translation>
    </message>
    <message>
        <source>%1 must raise its own counter at this event, and leaves it at %2.</source>
        <translation>%1 在此事件应递增自己的计数器，却仍为 %2。</translation>
    </message>
    <message>
        <source>%1’s own counter goes from %2 to %3, and the rules give %4.</source>
        <translation>%1 自己的计数器从 %2 变为 %3，而按规则应为 %4。</translation>
    </message>
    <message>
        <source>%1 raises the entry of %2 to %3, and no message told it so. A process ticks only its own entry.</source>
        <translation>%1 把 %2 的分量增至 %3，却没有消息带来这个值。进程只能递增自己的分量。</translation>
    </message>
    <message>
        <source>%1 receives a message stamped %2 (%3), and its clock does not catch up. A receive takes the larger of the two stamps.</source>
        <translation>%1 收到时间戳为 %2 的消息（%3），时钟却没有跟上。接收时应取两个时间戳中的较大者。</translation>
    </message>
    <message>
        <source>%1 receives a message (%2) that has %3 for %4, and logs %5. A receive takes the larger of each entry.</source>
        <translation>%1 收到的消息（%2）中 %4 的分量为 %3，却记录为 %5。接收时应按分量取最大值。</translation>
    </message>
    <message>
        <source>%1’s entry for %2 falls from %3 to %4. A clock keeps the larger of each entry.</source>
        <translation>%1 的时钟中 %2 的分量从 %3 降到 %4。时钟应保留每个分量的最大值。</translation>
    </message>
    <message>
        <source>%1 at least, as the log lacks a cause</source>
        <translation>至少为 %1，因为日志缺少一个前因</translation>
    </message>
    <message>
        <source>the message of %1</source>
        <translation>%1 的消息</translation>
    </message>
    <message>
        <source>%1 delivers %2 first (%3), and all must keep one order.</source>
        <translation>%1 先投递了 %2（%3），而所有进程必须保持同一顺序。</translation>
    </message>
    <message>
        <source>%1 sent %2 first (%3), and %4 later (%5).</source>
        <translation>%1 先发送 %2（%3），后发送 %4（%5）。</translation>
    </message>
    <message>
        <source>The sending of %1 (%2) happens before that of %3 (%4).</source>
        <translation>%1 的发送（%2）先于 %3 的发送（%4）。</translation>
    </message>
    <message>
        <source>%1 delivers %2 before %3.</source>
        <translation>%1 在 %3 之前投递了 %2。</translation>
    </message>
    <message>
        <source>%1 overtakes %2</source>
        <translation>%1 抢在 %2 之前</translation>
    </message>
    <message>
        <source>Rules as given: %1 tick.</source>
        <translation>指定的规则：%1会递增时钟。</translation>
    </message>
    <message>
        <source>Rules that fit best: %1 tick.</source>
        <translation>最吻合的规则：%1会递增时钟。</translation>
    </message>
    <message>
        <source>Counters start at 0.</source>
        <translation>计数器从 0 开始。</translation>
    </message>
    <message>
        <source>Findings: %1</source>
        <translation>发现的错误：%1</translation>
    </message>
    <message>
        <source>No findings in the clocks or in the order of delivery</source>
        <translation>时钟和投递顺序均未发现错误</translation>
    </message>
    <message>
        <source>No findings in the order of delivery</source>
        <translation>投递顺序未发现错误</translation>
    </message>
    <message>
        <source>No findings in the clocks</source>
        <translation>时钟未发现错误</translation>
    </message>
    <message>
        <source>No logged clocks to check</source>
        <translation>没有可检查的时钟记录</translation>
    </message>
    <message>
        <source>Counters that rise by another amount than is due: %1, first at %2. Events that were not logged may explain them.</source>
        <translation>计数器增量与规则不符：%1 处，首次在 %2。可能是有事件未被记录。</translation>
    </message>
    <message>
        <source>The events that tick, with commas: local, send, receive. Default: those that fit best.</source>
        <translation>会递增时钟的事件，用逗号分隔：local、send、receive。默认：最吻合的。</translation>
    </message>
    <message>
        <source>The order in which messages must be delivered.</source>
        <translation>消息必须遵守的投递顺序。</translation>
    </message>
    <message>
        <source>Count warnings, and counters that leap, as findings.</source>
        <translation>把警告和跳变的计数器也算作错误。</translation>
    </message>
    <message>
        <source>Say where a log’s clocks, or the order of delivery, went wrong.</source>
        <translation>指出日志的时钟或投递顺序错在何处。</translation>
    </message>
    <message>
        <source>What ticks</source>
        <translation>递增的事件</translation>
    </message>
    <message>
        <source>Delivery order</source>
        <translation>投递顺序</translation>
    </message>
    <message>
        <source>As fits best</source>
        <translation>最吻合的</translation>
    </message>
    <message>
        <source>every event</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>Any order</source>
        <translation>任意顺序</translation>
    </message>
    <message>
        <source>Causal</source>
        <translation>因果顺序</translation>
    </message>
    <message>
        <source>Total order</source>
        <translation>全序</translation>
    </message>
    <message>
        <source>Checking...</source>
        <translation>正在检查...</translation>
    </message>
    <message>
        <source>%1 more, which “lightcone check” lists</source>
        <translation>另有 %1 处，可用“lightcone check”列出</translation>
    </message>
    <message>
        <source>Check</source>
        <comment>a tab that lists a log&apos;s slips</comment>
        <translation>检查</translation>
    </message>
    <message>
        <source>The query is empty.</source>
        <translation>查询为空。</translation>
    </message>
    <message>
        <source>This phrase has no closing quote.</source>
        <translation>此短语缺少右引号。</translation>
    </message>
    <message>
        <source>This regular expression has no closing /. To seek a path, put it in quotes.</source>
        <translation>此正则表达式缺少结尾的 /。若要查找路径，请加上引号。</translation>
    </message>
    <message>
        <source>Text follows the regular expression %1. To seek a path, put it in quotes.</source>
        <translation>正则表达式 %1 后面紧跟着文字。若要查找路径，请加上引号。</translation>
    </message>
    <message>
        <source>This bracket is not closed.</source>
        <translation>此括号没有闭合。</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>此括号没有对应的左括号。</translation>
    </message>
    <message>
        <source>A term is missing beside “%1”. To seek that itself, put it in quotes.</source>
        <translation>“%1”旁边缺少条件。若要查找它本身，请加上引号。</translation>
    </message>
    <message>
        <source>“%1” needs a field’s name before it.</source>
        <translation>“%1”前面需要字段名。</translation>
    </message>
    <message>
        <source>“%1” needs a value after it.</source>
        <translation>“%1”后面需要一个值。</translation>
    </message>
    <message>
        <source>A regular expression goes with = or != only.</source>
        <translation>正则表达式只能与 = 或 != 连用。</translation>
    </message>
    <message>
        <source>Write “%1%1” to join terms, or put “%1” in quotes.</source>
        <translation>请用“%1%1”连接条件，或给“%1”加上引号。</translation>
    </message>
    <message>
        <source>A query can have up to %1 terms.</source>
        <translation>一个查询最多可有 %1 个条件。</translation>
    </message>
    <message>
        <source>No event has the field “%1”.</source>
        <translation>没有事件带有字段“%1”。</translation>
    </message>
    <message>
        <source>None of the matching events has the field “%1”, so no two can share it.</source>
        <translation>匹配的事件都没有字段“%1”，因此无法按它配对。</translation>
    </message>
    <message>
        <source>Only the matches of “%1” are shown.</source>
        <translation>只显示与“%1”匹配的事件。</translation>
    </message>
    <message>
        <source>A dotted arrow with a hollow head passes through hidden events.</source>
        <translation>空心箭头的点线经过被隐藏的事件。</translation>
    </message>
    <message>
        <source>No difference. Events in both: %1.</source>
        <translation>没有差异。两者共有的事件：%1。</translation>
    </message>
    <message>
        <source>Events only in the first: %1. Only in the second: %2. In both: %3.</source>
        <translation>仅第一次运行有的事件：%1。仅第二次有：%2。两者共有：%3。</translation>
    </message>
    <message>
        <source>Alike</source>
        <translation>相同数</translation>
    </message>
    <message>
        <source>Executions</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Begins with</source>
        <translation>开始于</translation>
    </message>
    <message>
        <source>Executions: %1. Shapes: %2.</source>
        <translation>执行：%1 次。形态：%2 种。</translation>
    </message>
    <message>
        <source>No two are alike. Ignore what always differs.</source>
        <translation>没有任何两次相同。请忽略总是不同的部分。</translation>
    </message>
    <message>
        <source>The runs differ too much on %1. Beyond %2 events a process, about %3 may differ. Ignore what always differs, or compare shorter runs.</source>
        <translation>两次运行在 %1 上差异过大。进程的事件超过 %2 个时，最多约 %3 个可以不同。请忽略总是不同的部分，或比较较短的运行。</translation>
    </message>
    <message>
        <source>--runs takes two numbers, such as 1,2, in place of --run.</source>
        <translation>--runs 接受两个数字（如 1,2），用来代替 --run。</translation>
    </message>
    <message>
        <source>Durations and the names of instances count too, unless you add --ignore times,instances.</source>
        <translation>时长和实例名称也参与比较，除非加上 --ignore times,instances。</translation>
    </message>
    <message>
        <source>Some events have no label. Add --actions to compare what they send, receive and perform.</source>
        <translation>有些事件没有标签。加上 --actions 可比较它们发送、接收和执行的内容。</translation>
    </message>
    <message>
        <source>%1, execution %2</source>
        <translation>%1，第 %2 次执行</translation>
    </message>
    <message>
        <source>Which execution to read of each file, from 1.</source>
        <translation>读取每个文件的第几次执行，从 1 开始。</translation>
    </message>
    <message>
        <source>List the events that only one of two runs has.</source>
        <translation>列出两次运行中仅一方才有的事件。</translation>
    </message>
    <message>
        <source>This command reads every execution, so it takes no --run.</source>
        <translation>此命令读取每一次执行，因此不接受 --run。</translation>
    </message>
    <message>
        <source>To see how the rarest differs from a usual one:</source>
        <translation>查看最少见的执行与常见执行有何不同：</translation>
    </message>
    <message>
        <source>Group a file’s executions by shape, to find the odd one.</source>
        <translation>按形态对文件中的执行分组，找出异常的一次。</translation>
    </message>
    <message>
        <source>What always differs, with commas: numbers, ids, times, instances; or none.</source>
        <translation>总是不同的部分，用逗号分隔：numbers、ids、times、instances；或 none。</translation>
    </message>
    <message>
        <source>Leave out of labels what this matches. It may repeat.</source>
        <translation>从标签中去掉与之匹配的部分。可以重复。</translation>
    </message>
    <message>
        <source>Also compare what events send, receive and perform.</source>
        <translation>同时比较事件发送、接收和执行的内容。</translation>
    </message>
    <message>
        <source>Only this run has it.</source>
        <translation>仅此次运行有该事件。</translation>
    </message>
    <message>
        <source>The other run has it as %1, in another causal order.</source>
        <translation>它在另一次运行中是 %1，但因果顺序不同。</translation>
    </message>
    <message>
        <source>%1, as it was</source>
        <translation>%1（修改前）</translation>
    </message>
    <message>
        <source>Its other &amp;executions</source>
        <translation>此文件的其他执行(&amp;E)</translation>
    </message>
    <message>
        <source>What I &amp;change from now on</source>
        <translation>此后所做的修改(&amp;C)</translation>
    </message>
    <message>
        <source>Co&amp;mpare with</source>
        <translation>比较对象(&amp;M)</translation>
    </message>
    <message>
        <source>A &amp;file...</source>
        <translation>文件(&amp;F)...</translation>
    </message>
    <message>
        <source>A folder of &amp;logs...</source>
        <translation>日志文件夹(&amp;L)...</translation>
    </message>
    <message>
        <source>A regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Leave out of labels what this matches</source>
        <translation>从标签中去掉与之匹配的部分</translation>
    </message>
    <message>
        <source>Ignore:</source>
        <translation>忽略：</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Any digits agree with any others.</source>
        <translation>任何数字都视为相同。</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>标识符</translation>
    </message>
    <message>
        <source>UUIDs and long words of hex digits.</source>
        <translation>UUID 和较长的十六进制串。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Dates, times of day and durations.</source>
        <translation>日期、时刻和时长。</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Processes of one service, or whose names differ only in ids and numbers, may take each other’s place.</source>
        <translation>同一服务的进程，或名称仅标识符和数字不同的进程，可以互相替代。</translation>
    </message>
    <message>
        <source>Compare messages and operations</source>
        <translation>比较消息和操作</translation>
    </message>
    <message>
        <source>%1, as it is now</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Where the differences are</source>
        <translation>差异所在位置</translation>
    </message>
    <message>
        <source>Rows that agree: %1</source>
        <translation>相同的行：%1</translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation>并排显示的两次运行</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>只看差异</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>比较运行</translation>
    </message>
    <message>
        <source>Comparing...</source>
        <translation>正在比较...</translation>
    </message>
    <message>
        <source>First difference</source>
        <translation>第一处差异</translation>
    </message>
    <message>
        <source>Swap sides</source>
        <translation>左右互换</translation>
    </message>
    <message>
        <source>Executions by shape</source>
        <translation>按形态分组的执行</translation>
    </message>
    <message>
        <source>Find the odd execution</source>
        <translation>找出异常的执行</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>上一处差异</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>下一处差异</translation>
    </message>
    <message>
        <source>%1 more. Narrow the query to see them.</source>
        <translation>另有 %1 项。缩小查询范围即可看到。</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>事件对：%1</translation>
    </message>
    <message>
        <source>No event matches</source>
        <translation>没有匹配的事件</translation>
    </message>
    <message>
        <source>No races</source>
        <translation>没有竞态</translation>
    </message>
    <message>
        <source>Races: %1</source>
        <translation>竞态：%1</translation>
    </message>
    <message>
        <source>Matching events: %1. In a race: %2.</source>
        <translation>匹配的事件：%1。处于竞态的：%2。</translation>
    </message>
    <message>
        <source>Left out, as they have no “%1”: %2.</source>
        <translation>因没有“%1”而略去的：%2。</translation>
    </message>
    <message>
        <source>(rarer labels)</source>
        <translation>（较少见的标签）</translation>
    </message>
    <message>
        <source>(no label)</source>
        <translation>（无标签）</translation>
    </message>
    <message>
        <source>values of %1: %2</source>
        <translation>%1 的取值数：%2</translation>
    </message>
    <message>
        <source>Events checked: %1.</source>
        <translation>已检查的事件：%1。</translation>
    </message>
    <message>
        <source>The rule holds</source>
        <translation>规则成立</translation>
    </message>
    <message>
        <source>Exceptions: %1</source>
        <translation>例外：%1</translation>
    </message>
    <message>
        <source>The request is lost.</source>
        <translation>请求丢失了。</translation>
    </message>
    <message>
        <source>The answer is lost.</source>
        <translation>响应丢失了。</translation>
    </message>
    <message>
        <source>No instances</source>
        <translation>没有实例</translation>
    </message>
    <message>
        <source>Instances: %1</source>
        <translation>实例：%1</translation>
    </message>
    <message>
        <source>There may be more: the shape can fit in too many ways to try them all.</source>
        <translation>可能还有更多：这个形状的匹配方式太多，无法全部尝试。</translation>
    </message>
    <message>
        <source>No event matches “%1”, so the rule checks nothing.</source>
        <translation>没有事件匹配“%1”，所以这条规则什么也没有检查。</translation>
    </message>
    <message>
        <source>Exception to the rule</source>
        <translation>规则的例外</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>竞态</translation>
    </message>
    <message>
        <source>%1 has no “%2” with %3 in its past.</source>
        <translation>%1 的因果过去中没有带 %3 的“%2”。</translation>
    </message>
    <message>
        <source>%1 has no “%2” in its past.</source>
        <translation>%1 的因果过去中没有“%2”。</translation>
    </message>
    <message>
        <source>%1 has no field “%2”, so no “%3” can share it.</source>
        <translation>%1 没有字段“%2”，所以没有“%3”能与它相同。</translation>
    </message>
    <message>
        <source>One comes after it (%1).</source>
        <translation>有一个后于它（%1）。</translation>
    </message>
    <message>
        <source>One is concurrent with it (%1).</source>
        <translation>有一个与它并发（%1）。</translation>
    </message>
    <message>
        <source>The log lacks some records of that past.</source>
        <translation>日志缺少这段过去中的一些记录。</translation>
    </message>
    <message>
        <source>no “%1” in its past</source>
        <translation>过去中没有“%1”</translation>
    </message>
    <message>
        <source>%1 is concurrent with %2.</source>
        <translation>%1 与 %2 并发。</translation>
    </message>
    <message>
        <source>%1 is concurrent with %2, and both have %3.</source>
        <translation>%1 与 %2 并发，且两者都有 %3。</translation>
    </message>
    <message>
        <source>Earlier matches that race with it: %1.</source>
        <translation>排在前面且与它构成竞态的匹配：%1。</translation>
    </message>
    <message>
        <source>No findings, and every rule holds</source>
        <translation>没有发现问题，所有规则都成立</translation>
    </message>
    <message>
        <source>--same needs --before or --no-race.</source>
        <translation>--same 需要与 --before 或 --no-race 一起使用。</translation>
    </message>
    <message>
        <source>Every match of the second query must have one of the first in its past.</source>
        <translation>第二个查询的每个匹配，其因果过去中都必须有第一个查询的匹配。</translation>
    </message>
    <message>
        <source>No two matches may be concurrent.</source>
        <translation>任何两个匹配都不得并发。</translation>
    </message>
    <message>
        <source>Count two events as a pair only if this field is equal.</source>
        <translation>仅当此字段相等时，两个事件才算一对。</translation>
    </message>
    <message>
        <source>%1 takes two values.</source>
        <translation>%1 需要两个值。</translation>
    </message>
    <message>
        <source>The events among which to look for races.</source>
        <translation>要在其中查找竞态的事件。</translation>
    </message>
    <message>
        <source>Count and group the concurrent pairs among a query’s matches.</source>
        <translation>统计查询的匹配中并发的事件对，并将其分组。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Position in the list</source>
        <translation>在列表中的位置</translation>
    </message>
    <message>
        <source>Next page (%1 more)</source>
        <translation>下一页（另有 %1 项）</translation>
    </message>
    <message>
        <source>Find this shape</source>
        <translation>查找此形状</translation>
    </message>
    <message>
        <source>Which events race?</source>
        <translation>哪些事件存在竞态？</translation>
    </message>
    <message>
        <source>Does a rule hold?</source>
        <translation>规则是否成立？</translation>
    </message>
    <message>
        <source>Where does a shape occur?</source>
        <translation>形状出现在哪里？</translation>
    </message>
    <message>
        <source>Find the selected shape</source>
        <translation>查找所选形状</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>A picture of the shape</source>
        <translation>形状示意图</translation>
    </message>
    <message>
        <source>Looking...</source>
        <translation>正在查找...</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无法回答</translation>
    </message>
    <message>
        <source>Two events race if neither knew of the other. To find a lost update, look among the writes of the same key.</source>
        <translation>两个事件互不知晓，就构成竞态。要找丢失更新，请在同一个键的写入中查找。</translation>
    </message>
    <message>
        <source>Among</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>of the same</source>
        <translation>相同字段</translation>
    </message>
    <message>
        <source>Fill in the sentence, and each exception is marked.</source>
        <translation>填好这句话，每个例外都会被标出。</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每个</translation>
    </message>
    <message>
        <source>has some</source>
        <translation>都有一个</translation>
    </message>
    <message>
        <source>in its past.</source>
        <translation>在它的因果过去中。</translation>
    </message>
    <message>
        <source>a field (optional)</source>
        <translation>字段（可选）</translation>
    </message>
    <message>
        <source>Click an arrow, or Ctrl+click some events, and then find that shape. It may lie on any processes.</source>
        <translation>单击一个箭头，或按住 Ctrl 单击几个事件，然后查找该形状。它可以位于任意进程上。</translation>
    </message>
    <message>
        <source>With like labels</source>
        <translation>标签也要相似</translation>
    </message>
    <message>
        <source>a query (optional)</source>
        <translation>查询（可选）</translation>
    </message>
    <message>
        <source>Matching</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>响应为</translation>
    </message>
    <message>
        <source>Fewest peers</source>
        <translation>最少对端数</translation>
    </message>
    <message>
        <source>Extra messages</source>
        <translation>额外消息数</translation>
    </message>
    <message>
        <source>How many more sends and receives may come between two of its events.</source>
        <translation>它的两个事件之间还可以多出几次发送和接收。</translation>
    </message>
    <message>
        <source>Request and response</source>
        <translation>请求与响应</translation>
    </message>
    <message>
        <source>Request with no answer</source>
        <translation>没有响应的请求</translation>
    </message>
    <message>
        <source>Broadcast</source>
        <translation>广播</translation>
    </message>
    <message>
        <source>Gather</source>
        <translation>收集</translation>
    </message>
    <message>
        <source>Broadcast, then gather</source>
        <translation>先广播后收集</translation>
    </message>
    <message>
        <source>Picked from the diagram</source>
        <translation>从图中选取</translation>
    </message>
    <message>
        <source>A shape can have at most %1 events.</source>
        <translation>一个形状最多包含 %1 个事件。</translation>
    </message>
    <message>
        <source>These events are not joined by lines and arrows. Select those that link them too.</source>
        <translation>这些事件没有被线和箭头连在一起。请把连接它们的事件也选上。</translation>
    </message>
    <message>
        <source>Ask a &amp;question</source>
        <translation>提问(&amp;Q)</translation>
    </message>
    <message>
        <source>An event’s name, PROCESS#N for the N-th on a process, or HOST@N for a logged counter.</source>
        <translation>事件的名称；PROCESS#N 表示某进程的第 N 个事件；HOST@N 表示日志中计数为 N 的记录。</translation>
    </message>
    <message>
        <source>by message %1</source>
        <translation>经消息 %1</translation>
    </message>
    <message>
        <source>later on the same host</source>
        <translation>同一主机，随后</translation>
    </message>
    <message>
        <source>Chain of causes</source>
        <translation>因果链</translation>
    </message>
    <message>
        <source>Concurrent with</source>
        <translation>与之并发</translation>
    </message>
    <message>
        <source>Bring this record into view</source>
        <translation>滚动到这条记录</translation>
    </message>
    <message>
        <source>Go to an event</source>
        <translation>转到事件</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to an event...</source>
        <translation>转到事件(&amp;G)...</translation>
    </message>
    <message>
        <source>Source</source>
        <comment>a record&apos;s file and line</comment>
        <translation>来源</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>One record in %1; zoom in for all</source>
        <translation>每 %1 条记录显示一条；放大可查看全部</translation>
    </message>
    <message>
        <source>The records have no fields</source>
        <translation>记录没有字段</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Choose the fields to show as columns</source>
        <translation>选择要显示为列的字段</translation>
    </message>
    <message>
        <source>Nobody receives it.</source>
        <translation>没有进程接收它。</translation>
    </message>
    <message>
        <source>Copy the record</source>
        <translation>复制记录</translation>
    </message>
    <message>
        <source>The whole run. Click to go there.</source>
        <translation>整个运行。点击即可跳转。</translation>
    </message>
    <message>
        <source>&amp;Log view</source>
        <translation>日志视图(&amp;L)</translation>
    </message>
    <message>
        <source>Words, &quot;a phrase&quot;, /regex/, field=value, and, or, not</source>
        <translation>词语、&quot;短语&quot;、/正则/、字段=值、and、or、not</translation>
    </message>
    <message>
        <source>List the events that match a query.</source>
        <translation>列出与查询匹配的事件。</translation>
    </message>
    <message>
        <source>%1, and %2 hidden</source>
        <translation>%1，另有 %2 个已隐藏</translation>
    </message>
    <message>
        <source>Only matches</source>
        <translation>仅显示匹配项</translation>
    </message>
    <message>
        <source>%1 came %2 after %3.</source>
        <translation>%1 比 %3 晚 %2。</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 个单位</translation>
    </message>
    <message>
        <source>%1 on the way from %2 to %3</source>
        <translation>%1 用于从 %2 到 %3 的传输</translation>
    </message>
    <message>
        <source>%1 in “%2” on %3</source>
        <translation>%1 用于 %3 上的“%2”</translation>
    </message>
    <message>
        <source>Times are read from the field “%1”.</source>
        <translation>时间取自字段“%1”。</translation>
    </message>
    <message>
        <source>Clocks disagree, so they are shifted just enough that no message arrives before it left.</source>
        <translation>各时钟不一致，已做最小平移，使消息不会在发出之前到达。</translation>
    </message>
    <message>
        <source>Times earlier than a cause’s, and moved up to it: %1.</source>
        <translation>早于其原因、已推迟到与原因相同的时间：%1 个。</translation>
    </message>
    <message>
        <source>An event with no time counts as following its cause at once.</source>
        <translation>没有时间的事件视为紧随其原因发生。</translation>
    </message>
    <message>
        <source>This run has no times.</source>
        <translation>这次运行没有时间信息。</translation>
    </message>
    <message>
        <source>They come from spans, from a log’s field such as “time” or “timestamp”, or from “at” in a trace.</source>
        <translation>时间来自跨度、日志中“time”或“timestamp”之类的字段，或执行轨迹中的“at”。</translation>
    </message>
    <message>
        <source>%1 has no time that can be read.</source>
        <translation>%1 没有可读取的时间。</translation>
    </message>
    <message>
        <source>%1 waited for nothing that has a time.</source>
        <translation>%1 没有等待任何带时间的事件。</translation>
    </message>
    <message>
        <source>Nothing earlier on the path matches, so all of it is shown.</source>
        <translation>路径上没有更早的匹配项，因此显示整条路径。</translation>
    </message>
    <message>
        <source>Why so late?</source>
        <translation>为什么这么晚？</translation>
    </message>
    <message>
        <source>Click an event, and ask what it had to wait for.</source>
        <translation>点击一个事件，看看它等待了什么。</translation>
    </message>
    <message>
        <source>Ask about the selected event</source>
        <translation>分析所选事件</translation>
    </message>
    <message>
        <source>List the steps in order of time</source>
        <translation>按时间顺序列出各步</translation>
    </message>
    <message>
        <source>Since the last</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The open run has no such event.</source>
        <translation>当前打开的运行中没有该事件。</translation>
    </message>
    <message>
        <source>Only the processes that talk to this one</source>
        <translation>仅显示与此进程通信的进程</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>Reloaded.</source>
        <translation>已重新加载。</translation>
    </message>
    <message>
        <source>Follow the lo&amp;g as it grows</source>
        <translation>跟踪日志的新记录(&amp;G)</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Not following</source>
        <translation>未跟踪</translation>
    </message>
    <message>
        <source>Waiting for records</source>
        <translation>正在等待记录</translation>
    </message>
    <message>
        <source>The input has ended · records: %1</source>
        <translation>输入已结束 · 记录数：%1</translation>
    </message>
    <message>
        <source>Following · records: %1</source>
        <translation>正在跟踪 · 记录数：%1</translation>
    </message>
    <message>
        <source>This log has no records yet. They appear as they are written.</source>
        <translation>此日志还没有记录。记录写入后即会显示。</translation>
    </message>
    <message>
        <source>More text that belongs to no record is left out, from here on. Places: %1. Lines: %2.</source>
        <translation>自此往后，还有不属于任何记录的文本已略去。处数：%1。行数：%2。</translation>
    </message>
    <message>
        <source>The input could not be read.</source>
        <translation>无法读取输入。</translation>
    </message>
    <message>
        <source>%1 spent on %2</source>
        <translation>%1 用于 %2</translation>
    </message>
    <message>
        <source>In each pair, is the first event before, after or concurrent with the second?</source>
        <translation>在每一对中，第一个事件是先于、后于还是并发于第二个事件？</translation>
    </message>
    <message>
        <source>How many tokens does it record for each of these processes and channels?</source>
        <translation>快照为下列各进程和通道记录了多少个令牌？</translation>
    </message>
    <message>
        <source>Give the Lamport stamp of each of these events.</source>
        <translation>写出下列各事件的 Lamport 时间戳。</translation>
    </message>
    <message>
        <source>Give the vector stamp of each of these events, with its entries in the order %1.</source>
        <translation>写出下列各事件的向量时间戳，各分量按 %1 的顺序排列。</translation>
    </message>
    <message>
        <source>Rebuild the arrows</source>
        <translation>还原箭头</translation>
    </message>
    <message>
        <source>Find the wrong stamp</source>
        <translation>找出错误的时间戳</translation>
    </message>
    <message>
        <source>Give a valid order</source>
        <translation>给出一个合法顺序</translation>
    </message>
    <message>
        <source>List the consistent cuts</source>
        <translation>列出一致割集</translation>
    </message>
    <message>
        <source>NTP’s offset and delay</source>
        <translation>NTP 的偏移与延迟</translation>
    </message>
    <message>
        <source>Fill in HLC stamps</source>
        <translation>填写 HLC 时间戳</translation>
    </message>
    <message>
        <source>Siblings after a merge</source>
        <translation>合并后的兄弟版本</translation>
    </message>
    <message>
        <source>Give the sender and the receiver of each.</source>
        <translation>请给出每个箭头的发送事件和接收事件。</translation>
    </message>
    <message>
        <source>Sender → receiver, sender → receiver, …</source>
        <translation>发送 → 接收，发送 → 接收，…</translation>
    </message>
    <message>
        <source>Not sent: %1.</source>
        <translation>并未发送：%1。</translation>
    </message>
    <message>
        <source>Draw them, or list them as sender → receiver.</source>
        <translation>请画出它们，或按“发送事件 → 接收事件”列出。</translation>
    </message>
    <message>
        <source>From which event does each one receive a message, if any?</source>
        <translation>每个事件从哪个事件接收消息（如果有）？</translation>
    </message>
    <message>
        <source>Each event shows its vector stamp, and every event ticks. Arrows rubbed out: %1.</source>
        <translation>每个事件都标有向量时间戳，且每个事件都使时钟递增。图中擦去了 %1 个箭头。</translation>
    </message>
    <message>
        <source>%1, since the stamp of %2 is %3.</source>
        <translation>%1，因为 %2 的时间戳是 %3。</translation>
    </message>
    <message>
        <source>No message</source>
        <translation>没有消息</translation>
    </message>
    <message>
        <source>List all the consistent cuts, with the empty one and the full one.</source>
        <translation>列出所有一致割集，包括空割集和包含全部事件的割集。</translation>
    </message>
    <message>
        <source>Not consistent: %1.</source>
        <translation>不一致：%1。</translation>
    </message>
    <message>
        <source>Grow each cut by one event at a time. A receive may join once its send is inside.</source>
        <translation>每次给割集增加一个事件。发送事件已在割集内时，接收事件才能加入。</translation>
    </message>
    <message>
        <source>Which of these cuts are consistent?</source>
        <translation>下列哪些割集是一致的？</translation>
    </message>
    <message>
        <source>A cut is written as how many events it holds of %1, in that order.</source>
        <translation>割集记为它依次包含 %1 的多少个事件。</translation>
    </message>
    <message>
        <source>A cut that holds %1 must hold %2: if %3, then %4.</source>
        <translation>包含 %1 的割集必须包含 %2：若 %3，则 %4。</translation>
    </message>
    <message>
        <source>That leaves %1 cuts.</source>
        <translation>因此共有 %1 个割集。</translation>
    </message>
    <message>
        <source>pt is what a process’s wall clock reads. Each hybrid logical clock starts at (0,0).</source>
        <translation>pt 是进程挂钟的读数。每个混合逻辑时钟都从 (0,0) 开始。</translation>
    </message>
    <message>
        <source>l is the largest of the process’s last l, the l of any message received, and pt.</source>
        <translation>l 取进程上一个 l、所收消息的 l 以及 pt 三者中的最大值。</translation>
    </message>
    <message>
        <source>l is right. c is 0 if pt alone gave l, and else one more than the largest c that came with that l.</source>
        <translation>l 是对的。若 l 仅来自 pt，则 c 为 0；否则 c 等于与该 l 一起出现的最大 c 加 1。</translation>
    </message>
    <message>
        <source>What offset does NTP estimate, in ms?</source>
        <translation>NTP 估计的偏移是多少 ms？</translation>
    </message>
    <message>
        <source>What is the round-trip delay, in ms?</source>
        <translation>往返延迟是多少 ms？</translation>
    </message>
    <message>
        <source>T2 − T1 is the offset plus the way there, and T3 − T4 is the offset less the way back. NTP takes the two ways to be equal.</source>
        <translation>T2 − T1 是偏移加上去程，T3 − T4 是偏移减去回程。NTP 假定两程相等。</translation>
    </message>
    <message>
        <source>How long did the client wait, and how much of that did the server take?</source>
        <translation>客户端等了多久？其中有多少是服务器用掉的？</translation>
    </message>
    <message>
        <source>What does NTP estimate?</source>
        <translation>NTP 的估计值是多少？</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Round-trip delay</source>
        <translation>往返延迟</translation>
    </message>
    <message>
        <source>%1 asks %2 for the time. T1 to T4 are each process’s own clock, in ms, and the offset is how far %2 is ahead of %1.</source>
        <translation>%1 向 %2 询问时间。T1 至 T4 是各进程自己时钟的读数（ms），偏移指 %2 比 %1 快多少。</translation>
    </message>
    <message>
        <source>Round it down.</source>
        <translation>结果向下取整。</translation>
    </message>
    <message>
        <source>It is exact if both ways took equally long, and at most %1 ms wrong if not.</source>
        <translation>若往返两程耗时相同，则结果准确；否则误差至多 %1 ms。</translation>
    </message>
    <message>
        <source>Each difference is taken on one clock, so the offset drops out.</source>
        <translation>每个差值都取自同一个时钟，因此偏移被抵消。</translation>
    </message>
    <message>
        <source>You counted the time that the server took, too.</source>
        <translation>你把服务器用掉的时间也算进去了。</translation>
    </message>
    <message>
        <source>Mind the sign: the offset is positive if the server is ahead.</source>
        <translation>注意符号：服务器更快时偏移为正。</translation>
    </message>
    <message>
        <source>You forgot to halve the sum.</source>
        <translation>你忘了把和除以 2。</translation>
    </message>
    <message>
        <source>One way alone mixes the offset with that way’s delay.</source>
        <translation>只看单程会把偏移和该程的延迟混在一起。</translation>
    </message>
    <message>
        <source>List all the events in an order in which they could have happened.</source>
        <translation>按一种可能的发生顺序列出所有事件。</translation>
    </message>
    <message>
        <source>First event, second event, …</source>
        <translation>第一个事件，第二个事件，…</translation>
    </message>
    <message>
        <source>One valid order: %1.</source>
        <translation>一个合法顺序：%1。</translation>
    </message>
    <message>
        <source>All is well until %1. What must have happened before it?</source>
        <translation>直到 %1 之前都没有问题。在它之前必须先发生什么？</translation>
    </message>
    <message>
        <source>In which of these orders could the events have happened?</source>
        <translation>这些事件可能按下列哪些顺序发生？</translation>
    </message>
    <message>
        <source>Each line shows one process’s events in their order, but the lines are not in step.</source>
        <translation>每条线按顺序画出一个进程的事件，但各条线的时间并未对齐。</translation>
    </message>
    <message>
        <source>Any order is valid that keeps the order of each line and puts each send before its receive: %1.</source>
        <translation>只要保持每条线上的顺序，且每次发送都在对应的接收之前，任何顺序都合法：%1。</translation>
    </message>
    <message>
        <source>%2 comes after %1 on its own line.</source>
        <translation>在同一条线上，%2 排在 %1 之后。</translation>
    </message>
    <message>
        <source>%2 cannot receive before %1 has sent.</source>
        <translation>%1 尚未发送，%2 不可能接收。</translation>
    </message>
    <message>
        <source>Take the writes that lead to %1, and strike out each that another of them had read.</source>
        <translation>找出通向 %1 的写入，再划掉已被其中另一次写入读到的那些。</translation>
    </message>
    <message>
        <source>Which writes does the replica hold after each of these merges?</source>
        <translation>在下列每次合并之后，副本持有哪些写入？</translation>
    </message>
    <message>
        <source>Each process is a replica of one key and keeps siblings. A write replaces all that its replica holds, and a message carries all that its sender knows.</source>
        <translation>每个进程都是同一个键的副本，并保留兄弟版本。写入会取代该副本持有的全部内容，消息携带发送方所知的一切。</translation>
    </message>
    <message>
        <source>A put replaces only what the read that it names had seen.</source>
        <translation>put 只取代它所指名的那次 read 见过的内容。</translation>
    </message>
    <message>
        <source>Which writes does %1 hold after the merge at %2?</source>
        <translation>在 %2 合并之后，%1 持有哪些写入？</translation>
    </message>
    <message>
        <source>%1 replaced %2.</source>
        <translation>%1 取代了 %2。</translation>
    </message>
    <message>
        <source>The writes that lead here are %1.</source>
        <translation>通向此处的写入有 %1。</translation>
    </message>
    <message>
        <source>Nothing here replaced %1, so they are siblings.</source>
        <translation>其中没有写入取代 %1，因此它们是兄弟版本。</translation>
    </message>
    <message>
        <source>Only %1 is left.</source>
        <translation>只剩下 %1。</translation>
    </message>
    <message>
        <source>Give every event. Still to place: %1.</source>
        <translation>请列出所有事件。还差：%1。</translation>
    </message>
    <message>
        <source>Each arrow needs two events: its sender, then its receiver.</source>
        <translation>每个箭头需要两个事件：先写发送事件，再写接收事件。</translation>
    </message>
    <message>
        <source>The name of an event is expected here.</source>
        <translation>此处应为事件名称。</translation>
    </message>
    <message>
        <source>The stamp that was shown lacks the event’s own tick.</source>
        <translation>题中的时间戳漏掉了该事件自身的递增。</translation>
    </message>
    <message>
        <source>The stamp that was shown copies the message’s instead of taking the max.</source>
        <translation>题中的时间戳照抄了消息的时间戳，而不是取最大值。</translation>
    </message>
    <message>
        <source>The stamp that was shown leaves out what the message carries.</source>
        <translation>题中的时间戳漏掉了消息携带的内容。</translation>
    </message>
    <message>
        <source>The stamp that was shown adds the entries up instead of taking the max.</source>
        <translation>题中的时间戳把分量相加了，而不是取最大值。</translation>
    </message>
    <message>
        <source>The stamp that was shown knows more of another process than any message has told it.</source>
        <translation>题中的时间戳对另一个进程的了解超出了任何消息告诉它的内容。</translation>
    </message>
    <message>
        <source>Exactly one vector stamp is wrong. Whose is it, and what should it be?</source>
        <translation>恰有一个向量时间戳是错的。它属于哪个事件？正确的值是什么？</translation>
    </message>
    <message>
        <source>That is the event. Work its stamp out again from the stamps that lead to it.</source>
        <translation>事件找对了。请根据通向它的时间戳重新推算。</translation>
    </message>
    <message>
        <source>That event’s stamp is right. Work the stamps out from the start, until one differs.</source>
        <translation>该事件的时间戳是对的。请从头推算时间戳，直到发现不符之处。</translation>
    </message>
    <message>
        <source>Exactly one vector stamp is wrong. Whose is it?</source>
        <translation>恰有一个向量时间戳是错的。它属于哪个事件？</translation>
    </message>
    <message>
        <source>“%1” is no kind of exercise. --kinds takes “all” alone, or some of: %2.</source>
        <translation>“%1”不是题型。--kinds 只接受单独的“all”，或下列各项：%2。</translation>
    </message>
    <message>
        <source>--kinds cannot go with --problem. Its kinds delivery, snapshot and entry ask the same.</source>
        <translation>--kinds 不能与 --problem 同用。题型 delivery、snapshot 和 entry 问的是相同的内容。</translation>
    </message>
    <message>
        <source>These kinds have sizes of their own, so they cannot go with --processes or --events.</source>
        <translation>这些题型有自己的规模，不能与 --processes 或 --events 同用。</translation>
    </message>
    <message>
        <source>The exercises to set, each with its number of questions if you like, as in relation=6,arrows. Give “all”, or some of: %1.</source>
        <translation>要出的题型，可附上题数，如 relation=6,arrows。填“all”，或从中选择：%1。</translation>
    </message>
    <message>
        <source>This trace has no question of the kind “%1”.</source>
        <translation>此执行轨迹没有“%1”类型的题目。</translation>
    </message>
    <message>
        <source>This trace has only %2 of the kind “%1”.</source>
        <translation>此执行轨迹只有 %2 道“%1”类型的题目。</translation>
    </message>
    <message>
        <source>“%1” and “%2” cannot be set on the same trace: one’s figure would give the other’s answer away.</source>
        <translation>“%1”和“%2”不能出在同一条执行轨迹上：一道题的图会泄露另一道题的答案。</translation>
    </message>
    <message>
        <source>That would take %1 figures, and the limit is %2. Ask for fewer variants or questions.</source>
        <translation>这需要 %1 幅图，而上限是 %2。请减少份数或题数。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Usual</source>
        <comment>a number of questions</comment>
        <translation>默认</translation>
    </message>
    <message>
        <source>How many questions. The usual number is what suits one figure.</source>
        <translation>题目数量。默认数量以适合一幅图为准。</translation>
    </message>
    <message>
        <source>Tick at least one kind of exercise.</source>
        <translation>请至少勾选一种题型。</translation>
    </message>
    <message>
        <source>One of each kind</source>
        <translation>每种题型一题</translation>
    </message>
    <message>
        <source>More of what I missed</source>
        <translation>再练做错的题型</translation>
    </message>
    <message>
        <source>Click an event to write its name.</source>
        <translation>点击事件即可填入其名称。</translation>
    </message>
    <message>
        <source>Nothing has been missed. Pick any exercise above.</source>
        <translation>没有做错的题型。请在上方任选一种练习。</translation>
    </message>
    <message>
        <source>Your last score in each kind</source>
        <translation>各题型的最近成绩</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>答对</translation>
    </message>
    <message>
        <source>After a hint</source>
        <translation>提示后答对</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>答错</translation>
    </message>
    <message>
        <source>Kinds of your choice</source>
        <translation>自选题型</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>An event receives where another process’s entry rises. Its sender, on another line, already has every entry that rose, and none larger than the receiver’s.</source>
        <translation>其他进程的分量增大之处就是接收事件。发送事件在另一条线上，已具有所有增大的分量，且没有任何分量大于接收事件的分量。</translation>
    </message>
    <message>
        <source>Traces, a page for each. The default is the built-in lessons.</source>
        <translation>执行轨迹，每条一页。默认为内置课程。</translation>
    </message>
    <message>
        <source>The folder to write the site into.</source>
        <translation>网站要写入的文件夹。</translation>
    </message>
    <message>
        <source>Write the lessons, or your own traces, as a static web site.</source>
        <translation>把课程或你自己的执行轨迹写成静态网站。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Arrow keys move between events. Enter picks one, and Escape clears the picks.</source>
        <translation>方向键在事件之间移动。按 Enter 选中，按 Esc 取消选择。</translation>
    </message>
    <message>
        <source>Fit the whole diagram</source>
        <translation>缩放至整张图</translation>
    </message>
    <message>
        <source>Narration</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从头再看</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Clear the picks</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Tap an event to see its past and its future. Tap a second one to compare the two.</source>
        <translation>点一个事件，查看它的过去和未来；再点一个，即可比较两者。</translation>
    </message>
    <message>
        <source>Tap a second event to compare the two.</source>
        <translation>再点一个事件，即可比较两者。</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>性质</translation>
    </message>
    <message>
        <source>committed</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>To step through this diagram, open the file in a recent web browser, with JavaScript on.</source>
        <translation>要逐步查看这张图，请用较新的浏览器打开此文件，并启用 JavaScript。</translation>
    </message>
    <message>
        <source>A web page takes at most %3 events on %4 processes; this trace has %1 on %2. Export it as SVG or PDF instead.</source>
        <translation>网页最多容纳 %4 个进程上的 %3 个事件；这条执行轨迹有 %2 个进程、%1 个事件。请改为导出 SVG 或 PDF。</translation>
    </message>
    <message>
        <source>A web page with the walkthrough and every verdict, in three languages. It needs no network.</source>
        <translation>一个网页，含分步讲解和每对事件的判定，有三种语言，无需联网。</translation>
    </message>
    <message>
        <source>What is the HLC stamp (l,c) of %1?</source>
        <translation>%1 的 HLC 时间戳 (l,c) 是什么？</translation>
    </message>
    <message>
        <source>Give the HLC stamp (l,c) of each of these events.</source>
        <translation>写出下列每个事件的 HLC 时间戳 (l,c)。</translation>
    </message>
    <message>
        <source>Pixels for each unit in a PNG or a GIF, from 0.1 to 16. The default is 2.</source>
        <translation>PNG 或 GIF 中每单位的像素数，从 0.1 到 16。默认为 2。</translation>
    </message>
    <message>
        <source>Every step of the walkthrough: numbered files, pages, slides, or an animation with its narration.</source>
        <translation>分步讲解的每一步：带编号的文件、各页、幻灯片，或带讲解的动画。</translation>
    </message>
    <message>
        <source>--%1 has no effect on this format.</source>
        <translation>--%1 对此格式不起作用。</translation>
    </message>
    <message>
        <source>The diagram had to shrink to %1% of its size, so its words are hard to read. Show fewer processes or clocks.</source>
        <translation>图已缩小到原大小的 %1%，文字难以辨认。请减少显示的进程或时钟。</translation>
    </message>
    <message>
        <source>The animation would measure %1 × %2 pixels; a side may have %3. Choose a smaller scale.</source>
        <translation>动画将达到 %1 × %2 像素，而每边最多 %3 像素。请选择更小的倍率。</translation>
    </message>
    <message>
        <source>A space-time diagram of %1.</source>
        <translation>%1 的时空图。</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>说明文字</translation>
    </message>
    <message>
        <source>Slide number</source>
        <translation>幻灯片编号</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>时空图</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>线条 %1</translation>
    </message>
    <message>
        <source>Arrow %1</source>
        <translation>箭头 %1</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>形状 %1</translation>
    </message>
    <message>
        <source>Slides of shapes and text that you can edit. The narration is in the notes.</source>
        <translation>幻灯片中的形状和文字均可编辑，讲解在备注中。</translation>
    </message>
    <message>
        <source>An animation of the messages in flight, which plays in a loop.</source>
        <translation>展示消息传递过程的动画，循环播放。</translation>
    </message>
    <message>
        <source>The condition is empty.</source>
        <translation>条件为空。</translation>
    </message>
    <message>
        <source>“%1” has no meaning in a condition. The signs are = != &lt; &lt;= &gt; &gt;= + - &amp;&amp; || !</source>
        <translation>“%1”在条件中没有意义。可用的符号：= != &lt; &lt;= &gt; &gt;= + - &amp;&amp; || !</translation>
    </message>
    <message>
        <source>A value is missing beside “%1”.</source>
        <translation>“%1”旁边缺少一个值。</translation>
    </message>
    <message>
        <source>“and”, “or” or a sign is missing before “%1”. Put text with spaces in quotes.</source>
        <translation>“%1”前缺少“and”“or”或运算符。含空格的文本要加引号。</translation>
    </message>
    <message>
        <source>Compare two values at a time, and join comparisons with “and”.</source>
        <translation>每次只比较两个值，多个比较用“and”连接。</translation>
    </message>
    <message>
        <source>“%1” is not a function. These are: %2.</source>
        <translation>“%1”不是函数。可用的函数：%2。</translation>
    </message>
    <message>
        <source>count, sum, all and any cannot stand inside one another.</source>
        <translation>count、sum、all 和 any 不能相互嵌套。</translation>
    </message>
    <message>
        <source>There is no variable “%1”. A label such as x=1 sets one, and text goes in quotes. The variables: %2.</source>
        <translation>没有变量“%1”。x=1 这样的标签可以给变量赋值，文本则要加引号。现有变量：%2。</translation>
    </message>
    <message>
        <source>Several processes have “%1”. Put a process’s name and a dot before it, or write any(…), all(…), count(…) or sum(…).</source>
        <translation>多个进程都有“%1”。请在它前面加上进程名和一个点，或写成 any(…)、all(…)、count(…) 或 sum(…)。</translation>
    </message>
    <message>
        <source>Only whole numbers of up to %3 digits can be added, and %1 can be “%2”.</source>
        <translation>只能对不超过 %3 位的整数做加减，而 %1 可能是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is neither true nor false. Compare it with something.</source>
        <translation>“%1”没有真假可言。请将它与某个值比较。</translation>
    </message>
    <message>
        <source>The condition is too long for a run of this size.</source>
        <translation>对这种规模的运行来说，条件太长。</translation>
    </message>
    <message>
        <source>“%1” is taken as text, which that variable never holds.</source>
        <translation>“%1”被当作文本，而该变量从未取过这个值。</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>yes</source>
        <comment>it held</comment>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <comment>it did not hold</comment>
        <translation>否</translation>
    </message>
    <message>
        <source>It holds at the cut %1.</source>
        <translation>条件在割集 %1 上成立。</translation>
    </message>
    <message>
        <source>It holds at no consistent cut, so it never held, whatever the order.</source>
        <translation>条件在任何一致割集上都不成立，所以无论顺序如何，它从未成立。</translation>
    </message>
    <message>
        <source>Every order passes a cut where it holds.</source>
        <translation>每种顺序都会经过条件成立的割集。</translation>
    </message>
    <message>
        <source>There is an order in which it never holds.</source>
        <translation>存在一种顺序，使条件始终不成立。</translation>
    </message>
    <message>
        <source>There are too many cuts to search. Name fewer processes, or join parts on one process each with “and”.</source>
        <translation>割集太多，无法搜索。请减少涉及的进程，或用“and”连接各自只涉及一个进程的部分。</translation>
    </message>
    <message>
        <source>Consistent cuts: %1</source>
        <translation>一致割集数：%1</translation>
    </message>
    <message>
        <source>Orders (linearisations): %1</source>
        <translation>顺序（线性化走向）数：%1</translation>
    </message>
    <message>
        <source>Possibly: %1</source>
        <translation>可能成立：%1</translation>
    </message>
    <message>
        <source>Definitely: %1</source>
        <translation>必然成立：%1</translation>
    </message>
    <message>
        <source>Cuts are counted in runs of up to %1 events.</source>
        <translation>只统计不超过 %1 个事件的运行的割集。</translation>
    </message>
    <message>
        <source>Cuts are counted while events × processes is at most %1.</source>
        <translation>只有事件数 × 进程数不超过 %1 时才统计割集。</translation>
    </message>
    <message>
        <source>Counting the orders would pass the limit of %1 steps, about one for each cut.</source>
        <translation>统计顺序会超过 %1 步的上限，每个割集约需一步。</translation>
    </message>
    <message>
        <source>Counting the cuts would pass the limit of %1 steps.</source>
        <translation>统计割集会超过 %1 步的上限。</translation>
    </message>
    <message>
        <source>Say whether this possibly and definitely held, as in “A.x = 1 and B.y &gt; 2”.</source>
        <translation>判断该条件是否可能成立、是否必然成立，例如“A.x = 1 and B.y &gt; 2”。</translation>
    </message>
    <message>
        <source>Count the consistent cuts, and the orders in which the run could have happened.</source>
        <translation>统计一致割集，以及这次运行可能的发生顺序。</translation>
    </message>
    <message>
        <source>Play this order</source>
        <translation>播放当前顺序</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Show that cut</source>
        <translation>显示该割集</translation>
    </message>
    <message>
        <source>Play that order</source>
        <translation>播放该顺序</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Lattice of cuts</source>
        <translation>割集的格</translation>
    </message>
    <message>
        <source>Counting...</source>
        <translation>正在统计...</translation>
    </message>
    <message>
        <source>The lattice is drawn for up to %1 cuts, and this run has more.</source>
        <translation>最多只绘制含 %1 个割集的格，而这次运行的割集更多。</translation>
    </message>
    <message>
        <source>Condition, as %1</source>
        <translation>条件，如 %1</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>第 %1 列：%2</translation>
    </message>
    <message>
        <source>Cuts where it holds (■): %1.</source>
        <translation>条件成立的割集（■）：%1 个。</translation>
    </message>
    <message>
        <source>The condition holds here.</source>
        <translation>条件在此处成立。</translation>
    </message>
    <message>
        <source>The condition does not hold here.</source>
        <translation>条件在此处不成立。</translation>
    </message>
    <message>
        <source>Walk the lattice</source>
        <translation>在格中移动</translation>
    </message>
    <message>
        <source>Click a cut in the Cut tab, or drag a path</source>
        <translation>在“割集”标签页单击割集，或拖出一条路径</translation>
    </message>
    <message>
        <source>Arrows; Space plays</source>
        <translation>方向键；空格键播放</translation>
    </message>
    <message>
        <source>What could have happened</source>
        <translation>可能发生过什么</translation>
    </message>
    <message>
        <source>The sheets as .pdf, or a quiz: .xml for Moodle, .zip for Canvas.</source>
        <translation>练习卷（.pdf），或测验：Moodle 用 .xml，Canvas 用 .zip。</translation>
    </message>
    <message>
        <source>How many different variants, from %1 to %2. The default is %3 on paper and %4 in a quiz.</source>
        <translation>不同版本的数量，从 %1 到 %2。默认纸质为 %3，测验为 %4。</translation>
    </message>
    <message>
        <source>A quiz holds its own answers, so it cannot go with --key.</source>
        <translation>测验自带答案，不能与 --key 同用。</translation>
    </message>
    <message>
        <source>Print different worksheets and their key, or write a quiz for Moodle or Canvas.</source>
        <translation>打印各不相同的练习卷及参考答案，或生成 Moodle、Canvas 测验。</translation>
    </message>
    <message>
        <source>A question would take %1 characters, and Canvas has room for %2. Shorten the figure’s names and labels.</source>
        <translation>有一道题将长达 %1 个字符，而 Canvas 只能容纳 %2 个。请缩短图中的名称和标签。</translation>
    </message>
    <message>
        <source>Time and causality</source>
        <translation>时间与因果关系</translation>
    </message>
    <message>
        <source>The figure in words</source>
        <translation>图的文字描述</translation>
    </message>
    <message>
        <source>Type one whole number in each box.</source>
        <translation>在每个框中输入一个整数。</translation>
    </message>
    <message>
        <source>Choose all that apply. A wrong choice cancels a right one.</source>
        <translation>选出所有正确的选项。每选错一项，抵消一项选对的得分。</translation>
    </message>
    <message>
        <source>Moodle quiz (XML)</source>
        <translation>Moodle 测验（XML）</translation>
    </message>
    <message>
        <source>Import the file into Moodle’s question bank, then add a random question from each of its categories to a quiz.</source>
        <translation>请将文件导入 Moodle 题库，再从它的每个类别中向测验添加一道随机题。</translation>
    </message>
    <message>
        <source>Canvas quiz (QTI)</source>
        <translation>Canvas 测验（QTI）</translation>
    </message>
    <message>
        <source>Import the file into a Canvas course as a QTI .zip file. Its quiz draws each student’s questions from the variants.</source>
        <translation>请将文件作为 QTI .zip 文件导入 Canvas 课程。测验会从各版本中为每位学生抽题。</translation>
    </message>
    <message>
        <source>%1 has no events.</source>
        <translation>%1 没有事件。</translation>
    </message>
    <message>
        <source>The events of %1, in order: %2.</source>
        <translation>%1 的事件依次为：%2。</translation>
    </message>
    <message>
        <source>An arrow from %1 to %2</source>
        <translation>从 %1 到 %2 的箭头</translation>
    </message>
    <message>
        <source>An arrow from %1 that never arrives</source>
        <translation>从 %1 发出但未到达的箭头</translation>
    </message>
    <message>
        <source>It crosses %1 at its start.</source>
        <translation>它在起点处穿过 %1。</translation>
    </message>
    <message>
        <source>It crosses %1 just after %2.</source>
        <translation>它在紧接 %2 之后穿过 %1。</translation>
    </message>
    <message>
        <source>A dashed cut is drawn.</source>
        <translation>图中有一个用虚线画出的割集。</translation>
    </message>
    <message>
        <source>A space-time diagram of %1. It is put into words below.</source>
        <translation>%1 的时空图。下方有文字描述。</translation>
    </message>
    <message>
        <source>Paper (PDF)</source>
        <translation>纸质（PDF）</translation>
    </message>
    <message>
        <source>The quiz asks the same questions, and marks itself.</source>
        <translation>测验的题目与此相同，并会自动评分。</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>测验</translation>
    </message>
    <message>
        <source>Nothing was written: another program has locked the file. Close it there, or choose another name.</source>
        <translation>未写入任何内容：另一个程序锁定了该文件。请在那里关闭它，或换一个名称。</translation>
    </message>
    <message>
        <source>Writing failed half-way while another program had the file open. Write it again, under another name.</source>
        <translation>另一个程序打开着该文件，写入中途失败。请换一个名称重新写入。</translation>
    </message>
</context>
</TS>
