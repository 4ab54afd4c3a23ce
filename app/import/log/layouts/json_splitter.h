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

/// Hands out the chunks as the file is read, so that neither its size nor a broken record matters to the rest.
void splitJson(LineReader& lines, JsonNesting nesting, const std::function<void(const JsonChunk&)>& take);

} // namespace lightcone
