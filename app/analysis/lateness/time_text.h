#pragma once

#include <chrono>
#include <optional>
#include <string_view>

namespace lightcone {

/// A time as a log wrote it.
struct WrittenTime {
    enum class Kind : std::uint8_t {
        Instant,   ///< From the start of 1970.
        TimeOfDay, ///< From some midnight.
        Number,    ///< In a unit that is not known, and kept as if it were milliseconds.
    };

    Kind kind = Kind::Instant;
    std::chrono::nanoseconds time{}; ///< From 0 to 2^62.
};

/// A number alone, whose size may show it to count seconds, milli-, micro- or nanoseconds from 1970; or else the first
/// `H:MM:SS` in the text, with any fraction, zone and date `YYYY-MM-DD` beside it.
std::optional<WrittenTime> readWrittenTime(std::string_view text);

} // namespace lightcone
