#pragma once

#include "base/shared_map.hpp"

#include <burrowbound/rng.hpp>

#include <bit>
#include <cstdint>
#include <vector>

namespace burrowbound::platformer {

/// A set of indices whose copies share their memory, so that copying a world costs the same however
/// many coins have been taken.
class Marks {
public:
    bool has(int index) const { return (word_of(index) & bit_of(index)) != 0; }
    void add(int index) {
        if (has(index)) return;
        words_.set(index / word_size, word_of(index) | bit_of(index));
        hash_ ^= scramble(Rng::stride + static_cast<std::uint64_t>(index));
    }
    /// Depends on the members alone, not on the order in which they came.
    std::uint64_t hash() const { return hash_; }
    /// In rising order.
    std::vector<int> list() const {
        std::vector<int> indices;
        words_.for_each([&](int word, std::uint64_t bits) {
            for (; bits != 0; bits &= bits - 1)
                indices.push_back(word * word_size + std::countr_zero(bits));
        });
        return indices;
    }

private:
    static constexpr int word_size = 64;

    static std::uint64_t bit_of(int index) { return std::uint64_t{1} << (index % word_size); }
    std::uint64_t word_of(int index) const {
        const std::uint64_t* const word = words_.find(index / word_size);
        return word ? *word : 0;
    }

    SharedMap<std::uint64_t> words_;
    std::uint64_t hash_ = 0;
};

} // namespace burrowbound::platformer
