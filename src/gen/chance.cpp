#include <burrowbound/chance.hpp>

#include "base/pasted_text.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

std::optional<Chance> fraction(std::optional<std::uint32_t> top,
                               std::optional<std::uint32_t> bottom) {
    if (!top || !bottom || *bottom == 0 || *top > *bottom) return std::nullopt;
    return Chance{*top, *bottom};
}

/// Digits past the ninth place are finer than a roll can tell apart, and are dropped.
std::optional<Chance> decimal(std::string_view text, bool percent) {
    const auto point = std::min(text.find('.'), text.size());
    std::string places{text.substr(std::min(point + 1, text.size()))};
    if (point == 0 && places.empty()) return std::nullopt;
    if (places.find_first_not_of("0123456789") != std::string::npos) return std::nullopt;
    places.resize(percent ? 7 : 9, '0');
    const std::string billionths = std::string{text.substr(0, point)} + places;
    return fraction(whole_number<std::uint32_t>(billionths), 1'000'000'000U);
}

std::optional<Chance> read_chance(std::string_view text) {
    if (const auto slash = text.find('/'); slash != std::string_view::npos) {
        return fraction(whole_number<std::uint32_t>(trimmed(text.substr(0, slash))),
                        whole_number<std::uint32_t>(trimmed(text.substr(slash + 1))));
    }
    const bool percent = text.ends_with('%');
    return decimal(percent ? trimmed(text.substr(0, text.size() - 1)) : text, percent);
}

} // namespace

Chance Chance::parse(std::string_view text) {
    if (const auto chance = read_chance(as_it_looks(text))) return *chance;
    throw Refusal{"'" + std::string{text} +
                      "' is not a chance from 0 to 1; write it like 1/7, 0.14 or 14%",
                  "refusal.chance",
                  {{"text", text}}};
}

std::string Chance::text() const {
    const std::string top = std::to_string(numerator_);
    return denominator_ == 1 ? top : top + "/" + std::to_string(denominator_);
}

} // namespace burrowbound
