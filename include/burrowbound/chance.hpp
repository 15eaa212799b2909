#pragma once

#include <cstdint>
#include <numeric>
#include <string>
#include <string_view>

namespace burrowbound {

/// A probability as an exact fraction, so that no result depends on floating point.
class Chance {
public:
    /// Needs numerator <= denominator and denominator > 0.
    constexpr Chance(std::uint32_t numerator = 0, std::uint32_t denominator = 1)
        : numerator_{numerator / std::gcd(numerator, denominator)},
          denominator_{denominator / std::gcd(numerator, denominator)},
          threshold_{(std::uint64_t{numerator} << 32U) / denominator} {}

    /// Reads "1/7", "0.14" or "14%". Throws InputError for anything else.
    static Chance parse(std::string_view text);

    constexpr std::uint32_t numerator() const { return numerator_; }
    constexpr std::uint32_t denominator() const { return denominator_; }
    /// Whether a roll, uniform over 32 bits, succeeds.
    constexpr bool hit_by(std::uint32_t roll) const { return roll < threshold_; }
    /// "0", "1" or a fraction in lowest terms.
    std::string text() const;

    friend constexpr bool operator==(Chance, Chance) = default;

private:
    std::uint32_t numerator_;
    std::uint32_t denominator_;
    std::uint64_t threshold_;
};

} // namespace burrowbound
