#pragma once

#include "import/log/layouts/json_splitter.h"

#include <variant>
#include <vector>

namespace lightcone::printouts {

/// Some text that may be one record. A table's row and a JSON object are spelled as `key: value` lines.
struct Passage {
    std::string_view text;
    qsizetype line = 0;
    qsizetype lines = 1; ///< Of the file.
};

using TakePassage = std::function<void(const Passage&)>;

struct LineFraming {};

/// Several lines to a record. A blank line or a rule always ends one.
struct BlockFraming {
    enum class Edge : std::uint8_t { None, First, Last };

    Edge edge = Edge::None; ///< Which line of a block is the marked one.
    std::string mark;       ///< The letters that it starts with. If empty, it is any line with a vector.
};

struct TableFraming {
    char separator = ',';
    std::vector<std::string> keys; ///< Each column's. They are empty if there is no header row.
    std::size_t firstEntry = 0;    ///< The columns that are the entries of one clock.
    std::size_t entries = 0;
};

struct JsonFraming {
    JsonNesting nesting;
};

/// How a file is cut into passages.
using Framing = std::variant<LineFraming, BlockFraming, TableFraming, JsonFraming>;

/// Cuts a file's lines into passages, in as many lots as they come. Throws `FaultError`.
class PassageSplitter {
public:
    /// The framing must outlive it.
    explicit PassageSplitter(const Framing& framing);

    void read(LineReader& lines, const TakePassage& take);
    void finish(const TakePassage& take);

private:
    void readBlocks(LineReader& lines, const BlockFraming& framing, const TakePassage& take);
    void endBlock(const TakePassage& take);

    const Framing* framing_;
    JsonSplitter json_;
    std::string block_;
    qsizetype blockLine_ = 0;
    qsizetype blockLines_ = 0;
};

/// Of a text that ends where the lines do.
void splitPassages(LineReader& lines, const Framing& framing, const TakePassage& take);

/// The framings that may suit a file which starts so, other than blocks. The likeliest is first.
std::vector<Framing> framingsOf(std::string_view sample);
std::vector<Framing> blockFramingsOf(std::string_view sample);

/// A line of a passage. Its key is empty if it is not `key: value`.
struct KeyedLine {
    std::string_view key;
    std::string_view value;
};
KeyedLine keyedLine(std::string_view line);

} // namespace lightcone::printouts
