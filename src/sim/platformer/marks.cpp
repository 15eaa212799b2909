#include "sim/platformer/marks.hpp"

#include <burrowbound/rng.hpp>

#include <algorithm>
#include <array>

namespace burrowbound::platformer {

/// Holds one word of 64 marks. The digits of a word's number, lowest first, spell the way to it.
struct Marks::Node {
    static constexpr int word_size = 64;
    static constexpr int branches = 8;

    std::uint64_t bits = 0;
    std::array<std::shared_ptr<const Node>, branches> children;

    static std::uint64_t bit_of(int index) { return std::uint64_t{1} << (index % word_size); }

    static std::shared_ptr<const Node> with(const Node* old, int word, std::uint64_t bit) {
        auto node = old ? std::make_shared<Node>(*old) : std::make_shared<Node>();
        if (word == 0) {
            node->bits |= bit;
        } else {
            auto& child = node->children[word % branches];
            child = with(child.get(), word / branches, bit);
        }
        return node;
    }

    void collect(int word, int digit_value, std::vector<int>& indices) const {
        for (int bit = 0; bit < word_size; ++bit) {
            if ((bits & bit_of(bit)) != 0) indices.push_back(word * word_size + bit);
        }
        for (int digit = 0; digit < branches; ++digit) {
            if (const auto& child = children[digit]) {
                child->collect(word + digit * digit_value, digit_value * branches, indices);
            }
        }
    }
};

bool Marks::has(int index) const {
    const Node* node = root_.get();
    for (int word = index / Node::word_size; node && word > 0; word /= Node::branches) {
        node = node->children[word % Node::branches].get();
    }
    return node && (node->bits & Node::bit_of(index)) != 0;
}

void Marks::add(int index) {
    if (has(index)) return;
    root_ = Node::with(root_.get(), index / Node::word_size, Node::bit_of(index));
    hash_ ^= scramble(Rng::stride + static_cast<std::uint64_t>(index));
}

std::vector<int> Marks::list() const {
    std::vector<int> indices;
    if (root_) root_->collect(0, 1, indices);
    std::ranges::sort(indices);
    return indices;
}

} // namespace burrowbound::platformer
