#pragma once

#include "import/log/printouts/sentence.h"

#include <set>

namespace lightcone::printouts {

/// Finds one part of a sentence: of the words or stamps of some kind, the one at some place.
struct Locator {
    enum class Kind : std::uint8_t {
        Any,
        After,    ///< Those that follow `cue`.
        Numbered, ///< Words that are a number of `cue`: P1, "P 1", P-1.
        Among,    ///< Words that are in `names`.
        File,     ///< No word: the file's name is the host's.
        Unnamed,  ///< No word: the host is that of the entry which ticks.
    };

    Kind kind = Kind::Any;
    std::string cue;
    std::set<std::string, std::less<>> names;
    int place = 0; ///< From the start, or below 0 from the end. Where there are too few, the nearest does.

    [[nodiscard]] bool isInText() const { return kind != Kind::File && kind != Kind::Unnamed; }
    [[nodiscard]] std::optional<std::size_t> wordIn(const Sentence& sentence) const;
    [[nodiscard]] std::optional<std::size_t> stampIn(const Sentence& sentence) const;
    /// What tells the host in that word from others, however the sentence spells it.
    [[nodiscard]] std::string_view idOf(const Sentence& sentence, std::size_t word) const {
        return kind == Kind::Numbered ? sentence.numberOf(word) : sentence.word(word);
    }
};

/// Where a part stands in each kind of sentence that a program prints.
struct Placement {
    struct Exception {
        std::string cue; ///< It holds for the sentences that contain this.
        Locator locator;
    };

    Locator usual;
    std::vector<Exception> exceptions; ///< The last that holds wins.

    [[nodiscard]] const Locator& in(std::string_view text) const;
};

/// The word with its noun, if it is the number in a name such as "Process 1".
TextRange nameAround(const Sentence& sentence, std::size_t word);

} // namespace lightcone::printouts
