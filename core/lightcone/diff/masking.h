#pragma once

#include <string>
#include <string_view>

namespace lightcone::diff {

/// The parts of a label that differ in every run.
struct Noise {
    bool numbers = false; ///< Any digits, with a sign and decimals.
    bool ids = false;     ///< UUIDs, `0x1f`, and words of six or more hex digits; below eight, one must be 0 to 9.
    bool times = false;   ///< Dates, times of day, Unix times, and durations such as `12.5 ms`.

    bool operator==(const Noise&) const = default;
};

/// The text with the same mark in place of each such part.
std::string masked(std::string_view text, Noise noise);

} // namespace lightcone::diff
