#pragma once

#include "import/line_reader.h"

namespace lightcone {

/// A stretch of a JSON log: an object that may be a record, or a line that is outside all of them.
struct JsonChunk {
    std::string_view text;
    qsizetype line = 0;
    qsizetype lines = 1;
    std::string_view prefix; ///< What a logger put before the object, on its line.
};

/// Where a log keeps its records: one a line if unset, or else inside so many objects, and any number of arrays.
using JsonNesting = std::optional<int>;

using TakeJsonChunk = std::function<void(const JsonChunk&)>;

/// Hands out the chunks as the file is read, so that neither its size nor a broken record matters to the rest.
/// It counts braces outside strings, and leaves what lies between them to the JSON library.
class JsonSplitter {
public:
    explicit JsonSplitter(JsonNesting nesting) : isByLine_(!nesting), nesting_(nesting.value_or(0)) {}

    void read(LineReader& lines, const TakeJsonChunk& take);
    void finish(const TakeJsonChunk& take);

private:
    void feed(std::string_view piece, qsizetype line, const TakeJsonChunk& take);
    void follow(char byte, bool isSign, const TakeJsonChunk& take);
    void beginLine(qsizetype line, const TakeJsonChunk& take);
    void handOver(const TakeJsonChunk& take);

    bool isByLine_;
    int nesting_;
    std::string object_;
    std::string outside_;
    qsizetype line_ = 0;
    qsizetype firstLine_ = 1;
    int depth_ = 0;
    bool isInString_ = false;
    bool isEscaped_ = false;
};

/// Of a text that ends where the lines do.
void splitJson(LineReader& lines, JsonNesting nesting, const TakeJsonChunk& take);

} // namespace lightcone
