#pragma once

#include <lightcone/trace/operation_names.h>
#include <lightcone/trace/units.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lightcone {

/// Something an event does to its clock or its data, such as `jump(-2000)` or `add(milk)`.
struct Operation {
    std::string name;
    std::vector<std::string> arguments;

    /// The argument as a whole number, if it is given and is one.
    [[nodiscard]] std::optional<std::int64_t> number(std::size_t argument) const;
    /// The argument is that lower-case keyword, in any letter case.
    [[nodiscard]] bool chooses(std::size_t argument, std::string_view keyword) const;

    bool operator==(const Operation&) const = default;
};

struct Parameter {
    std::string_view name;
    std::optional<Range> range;            ///< Set for a number.
    std::vector<std::string_view> choices; ///< Set for a keyword. With neither, it takes any words.
    bool isOptional = false;               ///< Only last ones are.
};

struct Signature {
    std::string_view name;
    std::vector<Parameter> parameters;
    std::vector<std::string_view> dataTypes; ///< Empty if it acts on a clock, and so needs no data.
    bool repeats = true;                     ///< One event may perform it twice.
    bool isLogFlaw = false;                  ///< It records what a log got wrong, and is not offered for drawing.
};

/// Every operation that a trace may hold: those on clocks, then those that `dataKinds()` take.
std::span<const Signature> signatures();
const Signature* findSignature(std::string_view name);
/// Every value that `data` may have.
std::vector<std::string_view> dataTypes();

} // namespace lightcone
