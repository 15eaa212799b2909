#pragma once

#include <burrowbound/rng.hpp>

#include <utility>

namespace burrowbound {

/// Brings `count` cards to the top, each drawn from those that are left.
template <class Deck>
void shuffle_top(Deck& deck, int count, Rng& rng) {
    const int last = static_cast<int>(deck.size()) - 1;
    for (int card = 0; card < count; ++card) std::swap(deck[card], deck[rng.between(card, last)]);
}

template <class Deck>
void shuffle_deck(Deck& deck, Rng& rng) {
    shuffle_top(deck, static_cast<int>(deck.size()) - 1, rng);
}

/// The card at `place` in a shuffled deck that is dealt over and over, so that none repeats before
/// all have been seen.
template <class Deck>
auto dealt_card(Deck deck, int place, Rng rng) {
    place %= static_cast<int>(deck.size());
    shuffle_top(deck, place + 1, rng);
    return deck[place];
}

} // namespace burrowbound
