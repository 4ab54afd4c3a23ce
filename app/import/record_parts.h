#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightcone {

/// Some bytes of a record's text.
struct TextRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
    [[nodiscard]] bool empty() const { return begin == end; }
    [[nodiscard]] bool overlaps(TextRange other) const { return begin < other.end && other.begin < end; }
    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const TextRange&) const = default;
};

/// A record as its file has it.
struct RecordText {
    QString file;
    qsizetype line = 0; ///< Its first, from 1.
    std::string text;   ///< UTF-8. It has line feeds if the record is a block of lines.

    bool operator==(const RecordText&) const = default;
};

/// How a record was read, and how else it could be.
struct RecordParts {
    RecordText record;
    TextRange host;                         ///< Empty if the file's name or the clock alone tells it.
    TextRange clock;                        ///< Empty if it has none.
    std::vector<TextRange> label;           ///< What is left of the sentence, in pieces.
    std::vector<TextRange> hostCandidates;  ///< The one taken among them.
    std::vector<TextRange> clockCandidates; ///< The same.
};

/// The first records of a log whose reading was chosen by the clock rules; none if a pattern or header gave it.
struct ReadingShown {
    std::vector<RecordParts> records;
    bool isTied = false; ///< Another reading fits just as well. The record that they first differ on is shown.
};

/// The user's word on one record, which the reading of the whole log must agree with. Parts not given are guessed.
struct Correction {
    RecordText record;
    std::optional<TextRange> host; ///< An empty one says that it is not in the text.
    std::optional<TextRange> clock;
    std::optional<TextRange> label;

    bool operator==(const Correction&) const = default;
};

} // namespace lightcone
