#include <lightcone/lattice/datum.h>

#include <charconv>
#include <cstdlib>

namespace lightcone::lattice {
namespace {

bool isSoCompared(Operator sign, const Datum& left, const Datum& right) {
    if (left.whole && right.whole) {
        switch (sign) {
        case Operator::Equal: return *left.whole == *right.whole;
        case Operator::Unequal: return *left.whole != *right.whole;
        case Operator::Less: return *left.whole < *right.whole;
        case Operator::AtMost: return *left.whole <= *right.whole;
        case Operator::More: return *left.whole > *right.whole;
        default: return *left.whole >= *right.whole;
        }
    }
    if (!left.isSet() || !right.isSet()) {
        return false;
    }
    // Text, fractions and very long numbers compare as they do in a query, whose signs come in the same order.
    const auto spelled = [](const Datum& datum) { return datum.whole ? std::to_string(*datum.whole) : *datum.text; };
    const auto same = static_cast<Comparison::Sign>(static_cast<int>(sign) - static_cast<int>(Operator::Equal));
    return Comparison(same, spelled(right)).holdsOf(spelled(left));
}

} // namespace

Datum Datum::of(const std::string* text) {
    if (text == nullptr || text->size() > mostDigits + (text->starts_with('-') ? 1 : 0)) {
        return {.text = text};
    }
    std::int64_t whole = 0;
    const char* end = text->data() + text->size();
    const std::from_chars_result read = std::from_chars(text->data(), end, whole);
    return {.text = text, .whole = read.ec == std::errc() && read.ptr == end ? std::optional(whole) : std::nullopt};
}

Datum applied(Operator sign, const Datum& left, const Datum& right) {
    switch (sign) {
    case Operator::Or: return Datum::ofTruth(left.isTrue() || right.isTrue());
    case Operator::And: return Datum::ofTruth(left.isTrue() && right.isTrue());
    case Operator::Not: return Datum::ofTruth(!right.isTrue());
    case Operator::Plus: return left.whole && right.whole ? Datum{.whole = *left.whole + *right.whole} : Datum();
    case Operator::Minus: return left.whole && right.whole ? Datum{.whole = *left.whole - *right.whole} : Datum();
    case Operator::Negate: return right.whole ? Datum{.whole = -*right.whole} : Datum();
    case Operator::Absolute: return right.whole ? Datum{.whole = std::abs(*right.whole)} : Datum();
    case Operator::Sum: return right;
    case Operator::Count:
    case Operator::All:
    case Operator::Any: return Datum::ofTruth(right.isTrue());
    default: return Datum::ofTruth(isSoCompared(sign, left, right));
    }
}

} // namespace lightcone::lattice
