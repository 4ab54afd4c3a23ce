#include "import/log/layouts/json_splitter.h"

#include "import/log/log_faults.h"

namespace lightcone {

void JsonSplitter::read(LineReader& lines, const TakeJsonChunk& take) {
    if (!isByLine_) {
        while (const std::optional<std::string_view> piece = lines.nextPiece()) {
            feed(*piece, lines.line(), take);
        }
        return;
    }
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
}

void JsonSplitter::finish(const TakeJsonChunk& take) {
    beginLine(line_, take);
    if (!object_.empty()) {
        handOver(take);
    }
}

void JsonSplitter::feed(std::string_view piece, qsizetype line, const TakeJsonChunk& take) {
    if (line != line_) {
        beginLine(line, take);
    }
    for (const char byte : piece) {
        const bool isSign = !isInString_;
        isInString_ = isInString_ != (byte == '"' && !isEscaped_);
        isEscaped_ = isInString_ && !isEscaped_ && byte == '\\';
        follow(byte, isSign, take);
    }
    if (object_.size() + outside_.size() > longestLineInMiB << 20U) {
        throw FaultError(
            {.cause = faults::LineTooLong{.limitInMiB = longestLineInMiB}, .place = {.line = firstLine_, .column = 1}});
    }
}

void JsonSplitter::follow(char byte, bool isSign, const TakeJsonChunk& take) {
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
            handOver(take);
        }
    }
}

void JsonSplitter::beginLine(qsizetype line, const TakeJsonChunk& take) {
    if (!trimmed(outside_).empty()) {
        take({.text = trimmed(outside_), .line = line_});
    }
    outside_.clear();
    object_ += object_.empty() ? "" : "\n";
    isInString_ = isEscaped_ = false;
    line_ = line;
}

void JsonSplitter::handOver(const TakeJsonChunk& take) {
    take({.text = object_, .line = firstLine_, .lines = line_ - firstLine_ + 1});
    object_.clear();
}

void splitJson(LineReader& lines, JsonNesting nesting, const TakeJsonChunk& take) {
    JsonSplitter splitter(nesting);
    splitter.read(lines, take);
    splitter.finish(take);
}

} // namespace lightcone
