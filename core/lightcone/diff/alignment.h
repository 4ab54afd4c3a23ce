#pragma once

#include <lightcone/causality/execution.h>
#include <lightcone/diff/outline.h>

#include <array>
#include <expected>

namespace lightcone::diff {

enum class Side : std::uint8_t { First, Second };
inline constexpr std::array sides{Side::First, Side::Second};

constexpr Side opposite(Side side) {
    return side == Side::First ? Side::Second : Side::First;
}

/// One for each of the two runs.
template <class Value>
struct Both {
    Value first{};
    Value second{};

    Value& operator[](Side side) { return side == Side::First ? first : second; }
    const Value& operator[](Side side) const { return side == Side::First ? first : second; }
};

/// An event of either run, or one of each on the same process.
using Row = Both<EventId>;

/// Two runs side by side.
struct Alignment {
    std::vector<LanePair> lanes;
    /// The same event in the other run. As few as can be have none.
    Both<Table<EventId, EventId>> twins;
    /// Every event once, below all of its causes. Twins share a row, as do events that take each other's place, unless
    /// the two runs order them in opposite ways.
    std::vector<Row> rows;
    Both<Table<EventId, std::uint32_t>> rowOf;

    /// It is an event, and only that run has it.
    [[nodiscard]] bool isAlone(Side side, EventId event) const { return event && !twins[side][event]; }
    [[nodiscard]] bool differs(Row row) const {
        return isAlone(Side::First, row.first) || isAlone(Side::Second, row.second);
    }
};

/// The first run's process at which the `Effort` ran out.
struct TooUnlike {
    ProcessId process;
};

std::expected<Alignment, TooUnlike> align(const Both<Execution>& runs, const Both<Outline>& outlines,
                                          const Effort& effort = {});

} // namespace lightcone::diff
