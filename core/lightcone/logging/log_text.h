#pragma once

#include <lightcone/trace/units.h>

#include <map>
#include <optional>
#include <string>
#include <string_view>

/// How a `Logger` spells its records and stamps. All text is UTF-8.
namespace lightcone::logging {

using NamedClock = std::map<std::string, Count>;

/// ShiViz takes a file's first two lines for its layout and for what divides its executions.
inline constexpr std::string_view header = R"((?<host>\S+) (?<clock>\{.*\})\n(?<event>.*))"
                                           "\n\n";

/// One word that needs no escape in JSON. Other bytes become `%20` and the like, so different names stay different.
std::string hostName(std::string_view name);
/// On one line, and never blank.
std::string labelLine(std::string_view label);

std::string stampOf(const NamedClock& clock);
/// Nothing unless it is a JSON object from such names to counters, of which one at least is above 0.
std::optional<NamedClock> clockIn(std::string_view stamp);

} // namespace lightcone::logging
