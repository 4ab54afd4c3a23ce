#pragma once

#include <string_view>

/// What `Operation::name` may be, as constants, so that the compiler catches a misspelt one.
namespace lightcone::ops {

inline constexpr std::string_view jump = "jump";
inline constexpr std::string_view slew = "slew";
inline constexpr std::string_view ntp = "ntp";
inline constexpr std::string_view commit = "commit";
inline constexpr std::string_view retire = "retire";
inline constexpr std::string_view missing = "missing";
inline constexpr std::string_view repeat = "repeat";

inline constexpr std::string_view write = "write";
inline constexpr std::string_view erase = "erase";
inline constexpr std::string_view read = "read";
inline constexpr std::string_view put = "put";
inline constexpr std::string_view unite = "union";
inline constexpr std::string_view set = "set";
inline constexpr std::string_view cas = "cas";
inline constexpr std::string_view get = "get";
inline constexpr std::string_view changes = "changes";
inline constexpr std::string_view restart = "restart";
inline constexpr std::string_view elect = "elect";
inline constexpr std::string_view increment = "increment";
inline constexpr std::string_view decrement = "decrement";
inline constexpr std::string_view add = "add";
inline constexpr std::string_view remove = "remove";
inline constexpr std::string_view insert = "insert";
inline constexpr std::string_view deleteText = "delete";

} // namespace lightcone::ops
