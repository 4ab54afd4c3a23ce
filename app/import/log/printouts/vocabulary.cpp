#include "import/log/printouts/vocabulary.h"

#include "import/log/printouts/letters.h"

#include <array>
#include <vector>

namespace lightcone::printouts::vocabulary {
namespace {

/// Words in lower case, parted by spaces. One that ends in * stands for all that start so.
class WordList {
public:
    explicit WordList(std::string_view words) {
        while (!words.empty()) {
            const std::string_view word = words.substr(0, words.find(' '));
            byInitial_.at(static_cast<unsigned char>(word.front())).push_back(word);
            words.remove_prefix(std::min(words.size(), word.size() + 1));
        }
    }

    [[nodiscard]] bool has(std::string_view word) const {
        return std::ranges::any_of(startingAs(word), [word](std::string_view known) {
            return known.ends_with('*')
                       ? areSameWord(word.substr(0, known.size() - 1), known.substr(0, known.size() - 1))
                       : areSameWord(word, known);
        });
    }

    [[nodiscard]] std::size_t lengthAtStartOf(std::string_view text) const {
        for (const std::string_view known : startingAs(text)) {
            if (text.size() > 1 && known[1] == text[1] && text.starts_with(known)) {
                return known.size();
            }
        }
        return 0;
    }

private:
    [[nodiscard]] const std::vector<std::string_view>& startingAs(std::string_view word) const {
        return byInitial_.at(word.empty() ? 0 : static_cast<unsigned char>(smallLetter(word.front())));
    }

    std::array<std::vector<std::string_view>, 256> byInitial_;
};

} // namespace

bool namesHost(std::string_view word) {
    static const WordList words("p n pid proc* node* host* rank worker thread machine vm server client replica site "
                                "actor agent peer trình nút máy luồng 进程 节点 线程 主机 服务器 客户端");
    return words.has(word);
}

bool namesClock(std::string_view word) {
    static const WordList words("clock* clk vc vclock vec vect* véc* vt vts lamport* logic* lc lt lclock local_clock "
                                "localclock đồng Đồng hồ 时钟 向量 逻辑 矢量");
    return words.has(word);
}

bool namesTime(std::string_view word) {
    static const WordList words("time timestamp* stamp* ts t l c v counter map nhãn thời gian 时间 时间戳");
    return words.has(word);
}

bool leadsToClock(std::string_view word) {
    static const WordList words("with at is now its my and new old updated current before after was value của là với "
                                "mới 当前 为 的 更新");
    return words.has(word);
}

bool marksReport(std::string_view word) {
    static const WordList words("final* init* start* end ends ended finish* terminat* exit* summary result* total "
                                "current cuối thúc khởi đầu 最终 最后 初始 初始化 结束 启动 当前");
    return words.has(word);
}

bool marksEvent(std::string_view word) {
    static const WordList words("local internal event work* comput* kiện nội cục 本地 内部 事件");
    return words.has(word);
}

bool marksPeer(std::string_view word, Verb verb) {
    static const WordList senders("from sender src source từ 从 来自 收到");
    static const WordList receivers("to receiver dst dest* target cho đến tới 给 向 到");
    return verb != Verb::Other && (verb == Verb::Send ? receivers : senders).has(word);
}

bool namesLabel(std::string_view key) {
    static const WordList words("event event_type eventtype action type kind op operation label text desc* what "
                                "message msg sự hành loại 事件 类型 动作 操作 消息");
    return words.has(key.substr(0, key.find(' ')));
}

bool startsHostNoun(std::string_view word) {
    static const WordList words("tiến tiểu quá");
    return words.has(word);
}

std::size_t chineseWordAt(std::string_view text) {
    static const WordList words("进程 节点 线程 主机 服务器 客户端 发送 接收 收到 广播 交付 执行 发生 处理 本地 内部 "
                                "事件 消息 来自 时钟 向量 矢量 逻辑 时间戳 时间 当前 更新 最终 最后 初始化 初始 结束 "
                                "启动 向 从 给 到 的 在 为");
    return words.lengthAtStartOf(text);
}

} // namespace lightcone::printouts::vocabulary
