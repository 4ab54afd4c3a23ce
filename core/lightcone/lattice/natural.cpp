#include <lightcone/lattice/natural.h>

#include <numeric>

namespace lightcone::lattice {
namespace {

/// How often the prime divides the factorial.
std::size_t powerInFactorial(std::size_t prime, std::size_t number) {
    std::size_t power = 0;
    for (number /= prime; number > 0; number /= prime) {
        power += number;
    }
    return power;
}

} // namespace

Natural::Natural(std::uint64_t value) {
    for (; value > 0; value /= base) {
        limbs_.push_back(static_cast<Limb>(value % base));
    }
}

Natural::Natural(std::span<const Limb> limbs) : limbs_(limbs.begin(), limbs.end()) {
    trim();
}

/// The multinomial coefficient, from its prime factors, which needs no division.
Natural Natural::shuffles(std::span<const std::size_t> lengths) {
    const std::size_t total = std::accumulate(lengths.begin(), lengths.end(), std::size_t{0});
    std::vector<bool> isComposite(total + 1);
    Natural product = 1;
    std::uint64_t pending = 1;
    for (std::size_t prime = 2; prime <= total; ++prime) {
        if (isComposite[prime]) {
            continue;
        }
        for (std::size_t multiple = 2 * prime; multiple <= total; multiple += prime) {
            isComposite[multiple] = true;
        }
        std::size_t power = powerInFactorial(prime, total);
        for (const std::size_t length : lengths) {
            power -= powerInFactorial(prime, length);
        }
        for (; power > 0; --power) {
            if (pending * prime >= base) {
                product *= pending;
                pending = 1;
            }
            pending *= prime;
        }
    }
    return product *= pending;
}

void Natural::add(std::span<Limb> sum, std::span<const Limb> more) {
    Limb carry = 0;
    for (std::size_t index = 0; index < more.size() || carry > 0; ++index) {
        const Limb whole = sum[index] + carry + (index < more.size() ? more[index] : 0);
        carry = whole >= base ? 1 : 0;
        sum[index] = whole - (carry * base);
    }
}

Natural& Natural::operator*=(const Natural& factor) {
    std::vector<Limb> product(limbs_.size() + factor.limbs_.size());
    for (std::size_t shift = 0; shift < factor.limbs_.size(); ++shift) {
        std::uint64_t carry = 0;
        for (std::size_t index = 0; index < limbs_.size(); ++index) {
            carry += product[shift + index] + (std::uint64_t{limbs_[index]} * factor.limbs_[shift]);
            product[shift + index] = static_cast<Limb>(carry % base);
            carry /= base;
        }
        product[shift + limbs_.size()] = static_cast<Limb>(carry);
    }
    limbs_ = std::move(product);
    trim();
    return *this;
}

std::string Natural::digits() const {
    std::string text = std::to_string(limbs_.empty() ? 0 : limbs_.back());
    for (std::size_t index = limbs_.size(); index > 1; --index) {
        text += std::to_string(base + limbs_[index - 2]).substr(1); // Keeps its leading zeros.
    }
    return text;
}

void Natural::trim() {
    while (!limbs_.empty() && limbs_.back() == 0) {
        limbs_.pop_back();
    }
}

} // namespace lightcone::lattice
