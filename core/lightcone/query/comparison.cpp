#include <lightcone/query/comparison.h>
#include <lightcone/query/letters.h>

#include <tuple>

namespace lightcone {

Comparison::Comparison(Sign sign, std::string typed)
    : sign_(sign), typed_(std::move(typed)), number_(decimalOf(typed_)) {}

/// An exponent is not read, or an id such as 12e4 would equal 120000.
std::optional<Comparison::Decimal> Comparison::decimalOf(std::string_view text) {
    const bool isNegative = text.starts_with('-');
    text.remove_prefix(isNegative || text.starts_with('+') ? 1 : 0);
    const std::string_view whole = text.substr(0, text.find('.'));
    const std::string_view fraction = text.substr(std::min(text.size(), whole.size() + 1));
    if (whole.size() + fraction.size() == 0 || !std::ranges::all_of(whole, isDigit) ||
        !std::ranges::all_of(fraction, isDigit)) {
        return std::nullopt;
    }
    std::string digits(whole);
    digits += fraction;
    const std::size_t zeros = digits.find_first_not_of('0');
    if (zeros == std::string::npos) {
        return Decimal{};
    }
    digits.erase(digits.find_last_not_of('0') + 1).erase(0, zeros);
    return Decimal{.sign = isNegative ? -1 : 1,
                   .magnitude = static_cast<std::int64_t>(whole.size()) - static_cast<std::int64_t>(zeros),
                   .digits = std::move(digits)};
}

std::partial_ordering Comparison::orderOf(std::string_view value) const {
    if (!number_) {
        return value <=> std::string_view(typed_);
    }
    const std::optional<Decimal> own = decimalOf(value);
    if (!own) {
        return std::partial_ordering::unordered;
    }
    if (own->sign != number_->sign) {
        return own->sign <=> number_->sign;
    }
    const auto ownSize = std::tie(own->magnitude, own->digits);
    const auto typedSize = std::tie(number_->magnitude, number_->digits);
    return own->sign < 0 ? typedSize <=> ownSize : ownSize <=> typedSize;
}

bool Comparison::holdsOf(std::string_view value) const {
    const std::partial_ordering order = orderOf(value);
    switch (sign_) {
    case Sign::Equal: return std::is_eq(order);
    case Sign::Unequal: return !std::is_eq(order);
    case Sign::Less: return std::is_lt(order);
    case Sign::AtMost: return std::is_lteq(order);
    case Sign::More: return std::is_gt(order);
    case Sign::AtLeast: return std::is_gteq(order);
    }
    return false;
}

} // namespace lightcone
