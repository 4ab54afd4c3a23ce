#include "import/log/layouts/json_splitter.h"

#include "import/log/log_faults.h"

namespace lightcone {
namespace {

/// Counts braces outside strings. What lies between them is left to the JSON library.
class BraceCounter {
public:
    BraceCounter(int nesting, const std::function<void(const JsonChunk&)>& take) : nesting_(nesting), take_(&take) {}

    void feed(std::string_view piece, qsizetype line) {
        if (line != line_) {
            beginLine(line);
        }
        for (const char byte : piece) {
            const bool isSign = !isInString_;
            isInString_ = isInString_ != (byte == '"' && !isEscaped_);
            isEscaped_ = isInString_ && !isEscaped_ && byte == '\\';
            follow(byte, isSign);
        }
        if (object_.size() + outside_.size() > longestLineInMiB << 20U) {
            throw FaultError({.cause = faults::LineTooLong{.limitInMiB = longestLineInMiB},
                              .place = {.line = firstLine_, .column = 1}});
        }
    }

    void finish() {
        beginLine(line_);
        if (!object_.empty()) {
            handOver();
        }
    }

private:
    void follow(char byte, bool isSign) {
        depth_ += isSign && byte == '{' ? 1 : 0;
        if (depth_ > nesting_) {
            firstLine_ = object_.empty() ? line_ : firstLine_;
            object_ += byte;
        } else if (depth_ == 0 && byte != '[' && byte != ']' && byte != ',') {
            outside_ += byte;
        }
        if (isSign && byte == '}' && depth_ > 0) {
            --depth_;
            if (depth_ == nesting_) {
                handOver();
            }
        }
    }

    void beginLine(qsizetype line) {
        if (!trimmed(outside_).empty()) {
            (*take_)({.text = trimmed(outside_), .line = line_});
        }
        outside_.clear();
        object_ += object_.empty() ? "" : "\n";
        isInString_ = isEscaped_ = false;
        line_ = line;
    }

    void handOver() {
        (*take_)({.text = object_, .line = firstLine_, .lines = line_ - firstLine_ + 1});
        object_.clear();
    }

    int nesting_;
    const std::function<void(const JsonChunk&)>* take_;
    std::string object_;
    std::string outside_;
    qsizetype line_ = 0;
    qsizetype firstLine_ = 1;
    int depth_ = 0;
    bool isInString_ = false;
    bool isEscaped_ = false;
};

} // namespace

void splitJson(LineReader& lines, JsonNesting nesting, const std::function<void(const JsonChunk&)>& take) {
    if (!nesting) {
        while (const std::optional<std::string_view> line = lines.next()) {
            // A bracket alone is that of an array around the records.
            if (const std::string_view text = trimmed(*line); text.size() > 1) {
                const std::size_t start = text.ends_with('}') ? std::min(text.find('{'), text.size() - 1) : 0;
                const std::string_view prefix = trimmed(text.substr(0, start));
                take({.text = text.substr(start),
                      .line = lines.line(),
                      .prefix = prefix == "," || prefix == "[" ? "" : prefix});
            }
        }
        return;
    }
    BraceCounter counter(*nesting, take);
    while (const std::optional<std::string_view> piece = lines.nextPiece()) {
        counter.feed(*piece, lines.line());
    }
    counter.finish();
}

} // namespace lightcone
