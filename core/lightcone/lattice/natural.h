#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace lightcone::lattice {

/// A whole number of any size, from 0.
class Natural {
public:
    /// Nine decimal digits. The least significant limb comes first.
    using Limb = std::uint32_t;
    static constexpr Limb base = 1'000'000'000;

    Natural(std::uint64_t value = 0);
    explicit Natural(std::span<const Limb> limbs);

    /// In how many ways rows of those lengths can be shuffled into one, each keeping its own order.
    static Natural shuffles(std::span<const std::size_t> lengths);
    /// `sum` has room for the result.
    static void add(std::span<Limb> sum, std::span<const Limb> more);

    Natural& operator*=(const Natural& factor);
    [[nodiscard]] std::string digits() const;

    bool operator==(const Natural&) const = default;

private:
    void trim();

    std::vector<Limb> limbs_; ///< The last is not 0.
};

} // namespace lightcone::lattice
