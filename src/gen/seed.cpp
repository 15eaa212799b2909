#include <burrowbound/seed.hpp>

#include "base/pasted_text.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <random>

namespace burrowbound {

Seed Seed::parse(std::string_view text) { return stored(as_it_looks(text)); }

Seed Seed::stored(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) throw Refusal{"a seed cannot be empty", "refusal.empty_seed"};
    if (text.size() > max_text_bytes) {
        throw Refusal{"a seed is at most " + std::to_string(max_text_bytes) + " bytes long",
                      "refusal.long_seed",
                      {{"most", max_text_bytes}}};
    }
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
        throw Refusal{"a seed cannot hold a line break, a tab or another control character",
                      "refusal.control_in_seed"};
    }
    if (const auto number = whole_number<std::uint64_t>(text)) return Seed{*number};

    Seed seed;
    for (const unsigned char byte : text) seed.value_ = scramble(seed.value_ + Rng::stride + byte);
    seed.text_ = text;
    return seed;
}

Seed Seed::fresh() { return Seed{std::random_device{}() % 1'000'000'000U}; }

} // namespace burrowbound
