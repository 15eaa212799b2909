#include "gen/stages.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <numeric>

namespace burrowbound {
namespace {

constexpr std::array<StageDesign, level_stages> run_stages{{
    {"First Steps", 100, 10, 1},
    {"Over the Hills", 150, 15, 2},
    {"The High Road", 180, 16, 3},
    {"Mind the Thorns", 210, 16, 4},
    {"Up the Ladder", 240, 20, 5},
    {"Pipe Garden", 270, 18, 6},
    {"Spring Fever", 300, 22, 7},
    {"Hopper Country", 330, 20, 8},
    {"Cannon Ridge", 360, 20, 9},
}};

/// The stages after the run feature stages 2 to 9 in turn, among pieces of every kind.
constexpr std::array<std::string_view, level_stages - 1> endless_titles{
    "The Far Hills", "Higher Roads",   "The Briar Patch", "Ladder Land",
    "Pipe Dreams",   "Sky High Again", "Hopping Mad",     "Under Fire"};
constexpr int endless_extra_columns = 10;
constexpr int endless_max_columns = 1'000;

/// Deals a shuffled deck round and round. Each round starts `skip` cards later than the one before,
/// so decks with different skips come back in new combinations.
template <int count>
int deal_look(Rng rng, int turn, int skip) {
    static_assert(count > 3, "a skip must not lead back to the card just dealt");
    const int position = (turn + turn / count * skip) % count;
    std::array<int, count> deck{};
    std::iota(deck.begin(), deck.end(), 0);
    for (int card = 0; card <= position; ++card) {
        std::swap(deck[card], deck[rng.between(card, count - 1)]);
    }
    return deck[position];
}

} // namespace

StageDesign stage_design(int stage) {
    if (stage <= level_stages) return run_stages.at(stage - 1);
    const StageDesign& last = run_stages.back();
    const int beyond = stage - level_stages;
    const int turn = (beyond - 1) % static_cast<int>(endless_titles.size());
    const int columns =
        last.columns + endless_extra_columns * std::min(beyond, endless_max_columns);
    return {endless_titles[turn], std::min(columns, endless_max_columns), last.rows, turn + 2};
}

Theme stage_theme(std::uint64_t seed, int stage) {
    const Rng rng = Rng::stream(seed, Stream::Theme);
    return Theme::outdoors(deal_look<Theme::tilesets>(rng.branch(0), stage - 1, 0),
                           deal_look<Theme::toppersets>(rng.branch(1), stage - 1, 1));
}

} // namespace burrowbound
