#pragma once

#include <lightcone/lattice/formula.h>

namespace lightcone::lattice {

/// What a part of a condition comes to at one cut: text, a whole number, both, or nothing while a variable is unset.
/// True and false are 1 and 0.
struct Datum {
    /// So that no condition's sum overflows.
    static constexpr std::size_t mostDigits = 15;

    const std::string* text = nullptr;
    std::optional<std::int64_t> whole;

    /// The text, if there is any, must outlive it.
    static Datum of(const std::string* text);
    static Datum ofTruth(bool truth) { return {.whole = truth ? 1 : 0}; }

    [[nodiscard]] bool isSet() const { return text != nullptr || whole; }
    /// It is set, and neither 0, `false` nor empty.
    [[nodiscard]] bool isTrue() const { return whole ? *whole != 0 : isSet() && !text->empty() && *text != "false"; }
};

/// An operator with one operand takes `right`. A comparison with something unset is false, and a sum is unset.
Datum applied(Operator sign, const Datum& left, const Datum& right);

constexpr bool takesOneOperand(Operator sign) {
    return sign == Operator::Not || sign >= Operator::Negate;
}

} // namespace lightcone::lattice
