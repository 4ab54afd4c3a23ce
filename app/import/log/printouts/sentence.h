#pragma once

#include "import/log/printouts/stamp_text.h"
#include "import/record_parts.h"

#include <span>

namespace lightcone::printouts {

/// A record's text, cut into words and the stamps that could be its clock. It is reused from record to record, and
/// points into the text that it last read.
class Sentence {
public:
    /// Letters and digits, with the signs inside a time, an address or a name such as node-1.
    struct Word {
        TextRange range;
        std::size_t numberAt = 0; ///< Where the number that ends it starts; its end if there is none.
    };
    struct Stamp {
        TextRange range;
        std::size_t wordsBefore = 0;
        std::size_t firstEntry = 0;
        std::size_t entries = 0;
    };

    void read(std::string_view text, StampNotation notation);

    [[nodiscard]] std::string_view text() const { return text_; }
    [[nodiscard]] std::span<const Word> words() const { return words_; }
    /// A Lamport stamp is a word too.
    [[nodiscard]] std::span<const Stamp> stamps() const { return stamps_; }
    [[nodiscard]] std::span<const StampEntry> entriesOf(const Stamp& stamp) const {
        return std::span(entries_).subspan(stamp.firstEntry, stamp.entries);
    }

    /// Empty if there is no such word.
    [[nodiscard]] std::string_view word(std::size_t index) const {
        return index < words_.size() ? words_[index].range.in(text_) : std::string_view();
    }
    [[nodiscard]] std::string_view wordBefore(std::size_t index) const {
        return index > 0 ? word(index - 1) : std::string_view();
    }
    /// The digits that end the word, if any.
    [[nodiscard]] std::string_view numberOf(std::size_t index) const {
        return text_.substr(words_[index].numberAt, words_[index].range.end - words_[index].numberAt);
    }
    [[nodiscard]] bool isNumber(std::size_t index) const { return words_[index].numberAt == words_[index].range.begin; }
    /// What the number that ends the word is a number of: "P" in P1 and in "P 1". Empty if it ends in none.
    [[nodiscard]] std::string_view nounOf(std::size_t index) const;
    /// The word that introduces the stamp.
    [[nodiscard]] std::string_view cueOf(const Stamp& stamp) const;
    /// It is the end of a word, as in m1.
    [[nodiscard]] bool isGlued(const Stamp& stamp) const {
        return stamp.wordsBefore < words_.size() && words_[stamp.wordsBefore].range.begin < stamp.range.begin;
    }
    /// The word has no digit, and is more than a letter.
    [[nodiscard]] bool isPlain(std::size_t index) const;

private:
    std::size_t addStamp(std::size_t at, StampNotation notation);
    std::size_t addWord(std::size_t at, std::size_t end);
    void addNumbers();

    std::string_view text_;
    std::vector<Word> words_;
    std::vector<Stamp> stamps_;
    std::vector<StampEntry> entries_;
};

} // namespace lightcone::printouts
