#pragma once

#include "base/fault.h"

#include <string_view>
#include <vector>

namespace lightcone::spans {

inline constexpr std::size_t deepestJson = 128;

/// Why a text cannot be read, and where in it.
struct JsonError : std::exception {
    JsonError(const char* where, Cause why) : at(where), cause(std::move(why)) {}

    const char* at;
    Cause cause;
};

/// Takes the first JSON value off the text, with the white space round it. Throws `JsonError`.
/// simdjson checks only the parts that it is asked for, and gives no place for a fault.
std::string_view takeJsonValue(std::string_view& text);

} // namespace lightcone::spans
