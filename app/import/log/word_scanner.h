#pragma once

#include "import/log/vocabulary.h"

namespace lightcone {

struct LabelWord {
    enum class Shape : std::uint8_t {
        Letters,
        Number,
        Id,     ///< Letters and digits: m1, msg-7.
        Quoted, ///< Any text, without its quotes.
        Time,   ///< 09:15:01
    };

    std::string_view text;
    Shape shape = Shape::Letters;
    WordRole role = WordRole::Unknown;
};

/// Splits a label into words, in scripts with spaces and without.
class WordScanner {
public:
    explicit WordScanner(std::string_view label) : label_(label) {}

    /// Its text is empty after the last.
    LabelWord next();

private:
    LabelWord takeSpelt();
    LabelWord takeChinese();
    /// Its text is empty if no quotation starts here.
    LabelWord takeQuoted();

    std::string_view label_;
    std::size_t at_ = 0;
};

} // namespace lightcone
