#include "gen/level_theme.hpp"

#include "base/deck.hpp"

#include <array>
#include <numeric>

namespace burrowbound {
namespace {

/// Deals a shuffled deck round and round. Each round starts `skip` cards later than the one before,
/// so decks with different skips come back in new combinations.
template <int count>
int deal_look(Rng rng, int turn, int skip) {
    static_assert(count > 3, "a skip must not lead back to the card just dealt");
    std::array<int, count> deck{};
    std::iota(deck.begin(), deck.end(), 0);
    return dealt_card(deck, turn + turn / count * skip, rng);
}

/// No part of it is the same as in the stage before.
Theme stage_theme(std::uint64_t seed, int stage) {
    const Rng rng = Rng::stream(seed, Stream::Theme);
    return Theme::outdoors(deal_look<Theme::tilesets>(rng.branch(0), stage - 1, 0),
                           deal_look<Theme::toppersets>(rng.branch(1), stage - 1, 1));
}

} // namespace

Theme theme_for(const LevelOptions& options) {
    const auto biome = options.chosen_biome();
    const Theme usual =
        biome ? Theme::of(*biome) : stage_theme(options.seed.value(), options.stage);
    return Theme::outdoors(options.tileset.value_or(usual.tileset),
                           options.topperset.value_or(usual.topperset));
}

} // namespace burrowbound
