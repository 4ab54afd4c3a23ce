#pragma once

#include <lightcone/trace/units.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace lightcone::printouts {

/// How a printout spells its clocks.
struct StampNotation {
    enum class Kind : std::uint8_t {
        List,     ///< In any brackets: [1, 0, 2], (1 0 2).
        BareList, ///< 1,0,2
        Map,      ///< In any brackets: {a=1}, map[a:1 b:2], [{a,1}].
        BareMap,  ///< a:1 b:2
        Number,   ///< A Lamport stamp.
    };

    Kind kind = Kind::List;
    std::size_t width = 0; ///< Of a list, which tells it from lists of data. 0 is any.

    [[nodiscard]] bool isList() const { return kind == Kind::List || kind == Kind::BareList; }
    [[nodiscard]] bool isBare() const { return kind == Kind::BareList || kind == Kind::BareMap; }
    [[nodiscard]] bool isNumber() const { return kind == Kind::Number; }
};

struct StampEntry {
    std::string_view key; ///< Empty unless it is a map's.
    Count count = 0;
};

/// Appends the entries of the stamp that starts the text, and returns its length. If there is none, it returns 0 and
/// appends nothing.
std::size_t readStamp(std::string_view text, StampNotation notation, std::vector<StampEntry>& entries);

} // namespace lightcone::printouts
