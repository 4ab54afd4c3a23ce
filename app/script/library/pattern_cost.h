#pragma once

#include "script/sandbox/meter.h"

#include <optional>
#include <string_view>

namespace lightcone::script {

/// Lua's matcher cannot be interrupted. This takes the same steps beforehand and pays for each, so that a slow pattern
/// is refused before Lua tries it. It stops where the pattern is malformed, which is for Lua to report.
class PatternCost {
public:
    PatternCost(std::string_view subject, std::string_view pattern, Meter& meter)
        : subject_(subject), pattern_(pattern), meter_(&meter) {}

    /// Looks for up to that many matches, one after another, and returns how many there are.
    std::uint64_t search(std::size_t from, std::uint64_t most, bool isAnchored);

private:
    struct Position {
        std::size_t subject = 0;
        std::size_t pattern = 0;
    };

    /// A repeated item, which could take another number of characters.
    struct Choice {
        std::size_t item = 0;
        Position after;
        std::size_t earliest = 0; ///< In the subject.
        bool isLazy = false;
    };

    enum class Outcome : std::uint8_t { Advanced, Failed, Malformed };

    std::optional<std::size_t> matchAt(std::size_t start);
    Outcome advance(Position& at);
    Outcome advanceByItem(Position& at);
    Outcome advanceByBalance(Position& at);
    Outcome advanceByFrontier(Position& at);
    Outcome advanceByCapture(Position& at);
    std::optional<Position> backtrack();
    /// Empty if it is malformed.
    [[nodiscard]] std::string_view itemAt(std::size_t start) const;
    bool takes(std::string_view item, std::size_t place);

    std::string_view subject_;
    std::string_view pattern_;
    Meter* meter_;
    std::vector<Choice> choices_;
    std::vector<Position> brackets_; ///< Where each `(` and `)` so far was met.
    bool isMalformed_ = false;
};

} // namespace lightcone::script
