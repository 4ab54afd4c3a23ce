#pragma once

#include <lightcone/trace/units.h>

#include <string>
#include <tuple>
#include <variant>
#include <vector>

/// Protocols that run. Processes are numbered from 0 here, except inside an `Argument`.
namespace lightcone::protocol {

/// A number or a word. A process is its number from 1, as a script sees it.
using Argument = std::variant<std::int64_t, std::string>;

/// An input or an output, such as `request(300)` or `enter`.
struct Call {
    std::string name;
    std::vector<Argument> arguments;

    bool operator==(const Call&) const = default;
    bool operator<(const Call& other) const {
        return std::tie(name, arguments) < std::tie(other.name, other.arguments);
    }
};

/// The inputs of every problem.
inline constexpr std::string_view crashInput = "crash";
inline constexpr std::string_view restartInput = "restart";

inline std::string textOf(const Argument& argument) {
    const auto* word = std::get_if<std::string>(&argument);
    return word != nullptr ? *word : std::to_string(std::get<std::int64_t>(argument));
}

} // namespace lightcone::protocol
