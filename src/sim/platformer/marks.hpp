#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace burrowbound::platformer {

/// A set of indices whose copies share their memory, so that copying a world costs the same however
/// many coins have been taken. Adding an index copies only the few nodes that lead to it.
class Marks {
public:
    bool has(int index) const;
    void add(int index);
    /// Depends on the members alone, not on the order in which they came.
    std::uint64_t hash() const { return hash_; }
    /// In rising order.
    std::vector<int> list() const;

private:
    struct Node;

    std::shared_ptr<const Node> root_;
    std::uint64_t hash_ = 0;
};

} // namespace burrowbound::platformer
