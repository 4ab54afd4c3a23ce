#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace lightcone {

/// Sets fields' values against one that was typed. Numbers compare as numbers, digit for digit however long they are,
/// and other text by code point. Text is neither less nor more than a number.
class Comparison {
public:
    enum class Sign : std::uint8_t { Equal, Unequal, Less, AtMost, More, AtLeast };

    Comparison(Sign sign, std::string typed);

    [[nodiscard]] bool holdsOf(std::string_view value) const;

private:
    /// 0.digits × 10^magnitude. The digits neither start nor end with 0, so zero has none.
    struct Decimal {
        int sign = 0;
        std::int64_t magnitude = 0;
        std::string digits;
    };

    static std::optional<Decimal> decimalOf(std::string_view text);
    [[nodiscard]] std::partial_ordering orderOf(std::string_view value) const;

    Sign sign_;
    std::string typed_;
    std::optional<Decimal> number_;
};

} // namespace lightcone
