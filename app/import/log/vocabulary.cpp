#include "import/log/vocabulary.h"

#include "base/strings.h"

#include <QStringList>

#include <algorithm>
#include <array>
#include <vector>

namespace lightcone {
namespace {

struct WordList {
    WordRole role;
    std::string_view words;
};

constexpr auto wordLists = std::to_array<WordList>({
    {.role = WordRole::Send,
     .words = "send sends sending sent snd tx transmit transmits transmitted transmitting forwards forwarded "
              "forwarding resend resends resent dispatches dispatched emits emitted unicast unicasts "
              "gửi gởi gui goi truyền 发送 发出 发给 发往 发至 转发 发了 發送 傳送 传送"},
    {.role = WordRole::Broadcast,
     .words = "broadcast broadcasts broadcasting broadcasted bcast multicast multicasts multicasting multicasted "
              "mcast quảng 广播 组播 多播 群发 廣播"},
    {.role = WordRole::Receive,
     .words = "receive receives receiving received recieve recieves recieving recieved receipt recv recvs recvd rcv "
              "rcvd rx got gets arrives arrived nhận nhan 接收 接收到 收到 接受 接到 收取"},
    {.role = WordRole::Deliver,
     .words = "deliver delivers delivering delivered delivery giao 交付 投递 递交 传递 投遞"},
    {.role = WordRole::Veto,
     .words =
         "not cannot can't couldn't never failed fails unable waiting waits wait delay delays delayed delaying "
         "postpones postponed buffering total không chưa chờ đợi xác chấp người bên 未 不 不能 无法 等待 延迟 暂缓"},
    {.role = WordRole::Agent, .words = "by from bởi từ 的"},
    {.role = WordRole::Pointer,
     .words = "to sender receiver src dst dest source destination target peer process proc node host pid rank machine "
              "thread worker cho đến tới toi tu den trình trinh nút máy 给 向 到 至 从 来自 进程 节点 进程号 "
              "发送方 发送者 接收方 接收者 進程 節點 從 給"},
    {.role = WordRole::Everyone, .words = "all everyone everybody others tất mọi 所有 全部 其他"},
    {.role = WordRole::Time,
     .words = "at time timestamp ts stamp clock clk lamport lc vc vt vector tick lúc gian hồ 时间 时间戳 时钟 向量"},
    {.role = WordRole::Filler,
     .words = "a an the is was has been be of with and on in for it its now new message messages msg packet event id "
              "content text data payload type action local logical updated successfully info debug "
              "tin nhắn thông điệp gói tiến tien đã được một với và là có thể cả bá chuyển thời đồng sự kiện nội dung "
              "消息 信息 报文 事件 内容 了 已 被 一条 一个 条 为 成功 逻辑 当前 本地 訊息"},
});

constexpr char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Words on shelves by their ends and their length, so that a look-up nearly always compares one word or none.
class Vocabulary {
public:
    Vocabulary() {
        for (const auto& [role, words] : wordLists) {
            for (const QString& word : fromUtf8(words).split(' ')) {
                // A look-up folds only ASCII, so the other spellings of accented letters are kept as well.
                for (const QString& cased : {word, word.toUpper(), word.left(1).toUpper() + word.mid(1)}) {
                    add(cased.toStdString(), role);
                    add(cased.normalized(QString::NormalizationForm_D).toStdString(), role);
                }
            }
        }
    }

    [[nodiscard]] WordRole find(std::string_view word) const {
        for (const Known& known : shelves_[shelfOf(word)]) {
            if (std::ranges::equal(word, known.letters, {}, lowered)) {
                return known.role;
            }
        }
        return WordRole::Unknown;
    }

private:
    static constexpr std::size_t shelfCount = 4096;

    struct Known {
        std::string letters;
        WordRole role;
    };

    static std::size_t shelfOf(std::string_view word) {
        const auto code = [](char letter) { return std::size_t{static_cast<unsigned char>(lowered(letter))}; };
        return ((code(word.front()) * 409) + (code(word.back()) * 17) + word.size()) % shelfCount;
    }

    void add(std::string letters, WordRole role) {
        std::ranges::transform(letters, letters.begin(), lowered);
        if (find(letters) == WordRole::Unknown) {
            shelves_[shelfOf(letters)].push_back({.letters = letters, .role = role});
        }
    }

    std::vector<std::vector<Known>> shelves_{shelfCount};
};

} // namespace

WordRole roleOf(std::string_view word) {
    static const Vocabulary vocabulary;
    return word.empty() ? WordRole::Unknown : vocabulary.find(word);
}

KnownWord chineseWordAt(std::string_view text) {
    constexpr std::size_t character = 3;
    constexpr std::size_t longestWord = 3;
    for (std::size_t size = std::min(text.size() / character, longestWord) * character; size > 0; size -= character) {
        if (const WordRole role = roleOf(text.substr(0, size)); role != WordRole::Unknown) {
            return {.size = size, .role = role};
        }
    }
    return {};
}

} // namespace lightcone
