#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace burrowbound {

/// A map from indices, 0 and up, whose copies share their memory. A copy costs one pointer, and
/// setting a value copies only the few nodes of the tree that lead to it.
template <class T>
class SharedMap {
public:
    /// Null if nothing is set there. Valid while any copy holds the value.
    const T* find(int index) const {
        if (!reaches(index)) return nullptr;
        const void* node = root_.get();
        for (int level = depth_; level > 0 && node != nullptr; --level) {
            node = branch(node)[digit(index, level)].get();
        }
        return static_cast<const T*>(node);
    }

    void set(int index, const T& value) {
        for (; !reaches(index); ++depth_) {
            if (root_) root_ = std::make_shared<const Branch>(Branch{root_});
        }
        root_ = with(root_.get(), depth_, index, value);
    }

    /// Calls `visit(index, value)` in rising order of index.
    template <class Visitor>
    void for_each(Visitor visit) const {
        walk(root_.get(), depth_, 0, visit);
    }

private:
    static constexpr int digit_bits = 3;
    static constexpr int branches = 1 << digit_bits;

    /// A value at level 0, and a Branch above it.
    using Link = std::shared_ptr<const void>;
    using Branch = std::array<Link, branches>;

    static const Branch& branch(const void* node) { return *static_cast<const Branch*>(node); }
    static int digit(int index, int level) {
        return index >> ((level - 1) * digit_bits) & (branches - 1);
    }
    bool reaches(int index) const {
        return std::uint64_t{static_cast<std::uint32_t>(index)} >> (depth_ * digit_bits) == 0;
    }

    static Link with(const void* node, int level, int index, const T& value) {
        if (level == 0) return std::make_shared<const T>(value);
        auto copy = node ? std::make_shared<Branch>(branch(node)) : std::make_shared<Branch>();
        Link& child = (*copy)[digit(index, level)];
        child = with(child.get(), level - 1, index, value);
        return copy;
    }

    template <class Visitor>
    static void walk(const void* node, int level, int prefix, Visitor& visit) {
        if (node == nullptr) return;
        if (level == 0) return visit(prefix, *static_cast<const T*>(node));
        for (int slot = 0; slot < branches; ++slot) {
            walk(branch(node)[slot].get(), level - 1, prefix << digit_bits | slot, visit);
        }
    }

    Link root_;
    /// Grows with the largest index, so that a small map is a shallow one.
    int depth_ = 0;
};

} // namespace burrowbound
