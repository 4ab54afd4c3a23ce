#pragma once

#include <cstdint>
#include <string_view>

namespace lightcone {

/// What a record's words say that it does.
enum class Verb : std::uint8_t { Other, Send, Receive, Deliver };

/// By the first such word of the label, in English, Vietnamese or Chinese, and in any letter case.
Verb verbOf(std::string_view label);

} // namespace lightcone
