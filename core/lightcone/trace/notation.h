#pragma once

#include <cstdint>

namespace lightcone {

enum class TimeDirection : std::uint8_t { Right, Down, Up };
/// [2,1,0], (2,1,0), ⟨2,1,0⟩ or {A:2, B:1}.
enum class VectorStyle : std::uint8_t { Square, Round, Angle, Named };
/// A Lamport stamp alone, as (3,A) or as 3.1.
enum class TieStyle : std::uint8_t { None, Pair, Decimal };

/// 36000200 or 10:00:00.200.
enum class TimeStyle : std::uint8_t { Milliseconds, Clock };
/// Stretched where labels need room, or in strict proportion to true time.
enum class AxisStyle : std::uint8_t { Elastic, ToScale };

/// Everything in full, or as suits a log: events on one line each, and messages without their names.
enum class LabelStyle : std::uint8_t { Full, Brief };

/// Every name; only those that the author gave, and a message's only if it has no label; or none.
enum class NameStyle : std::uint8_t { All, Given, None };

/// How a course draws and writes things. It changes no stamp and no verdict.
struct Notation {
    TimeDirection direction = TimeDirection::Right;
    VectorStyle vectors = VectorStyle::Square;
    TieStyle ties = TieStyle::None;
    TimeStyle times = TimeStyle::Milliseconds;
    AxisStyle axis = AxisStyle::Elastic;
    LabelStyle labels = LabelStyle::Full;
    NameStyle names = NameStyle::All;

    bool operator==(const Notation&) const = default;
};

} // namespace lightcone
