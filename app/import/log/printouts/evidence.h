#pragma once

#include "import/log/printouts/wording.h"

#include <deque>

namespace lightcone::printouts {

/// The start of one of a printout's files.
struct FileSample {
    QString file;
    std::string_view text;
};

/// The first passages of some files, under one framing.
struct Excerpt {
    struct Item {
        RecordText record;
        std::size_t file = 0;
        std::size_t times = 1;                ///< That its file has this text.
        std::optional<Correction> correction; ///< The user's, in this record's own offsets.
    };

    Framing framing;
    std::size_t files = 0;
    std::deque<Item> items; ///< Without repeats.
};

Excerpt excerptOf(std::span<const FileSample> samples, const Framing& framing,
                  const std::optional<Correction>& correction);

/// The notations of vectors that the excerpt may be in, the commonest first.
std::vector<StampNotation> vectorNotationsOf(const Excerpt& excerpt);

/// The passages of an excerpt that have a stamp in one notation, prepared so that a reading is quick to judge.
class Evidence {
public:
    struct Line {
        const Excerpt::Item* item = nullptr;
        Sentence sentence;
        Verb verb = Verb::Other;
        std::size_t firstStamp = 0; ///< Among those of all lines.
    };

    Evidence(const Excerpt& excerpt, StampNotation notation);

    [[nodiscard]] const Excerpt& excerpt() const { return *excerpt_; }
    [[nodiscard]] StampNotation notation() const { return notation_; }
    [[nodiscard]] const std::vector<Line>& lines() const { return lines_; }
    /// How many passages were looked at to find them.
    [[nodiscard]] std::size_t passages() const { return passages_; }
    /// How often those of them that have no stamp are repeated.
    [[nodiscard]] std::size_t echoes() const { return echoes_; }
    /// How many entries each clock has here: a list's, or one for each key of any map.
    [[nodiscard]] std::size_t width() const { return width_; }
    [[nodiscard]] const std::vector<std::string_view>& keys() const { return keys_; }
    [[nodiscard]] std::span<const Count> clock(std::size_t line, std::size_t stamp) const {
        return std::span(counts_).subspan((lines_[line].firstStamp + stamp) * width_, width_);
    }

private:
    void tabulate();

    const Excerpt* excerpt_;
    StampNotation notation_;
    std::vector<Line> lines_;
    std::size_t passages_ = 0;
    std::size_t echoes_ = 0;
    std::size_t width_ = 1;
    std::vector<std::string_view> keys_;
    std::vector<Count> counts_;
};

} // namespace lightcone::printouts
