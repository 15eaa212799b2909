#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

namespace burrowbound {

/// A short list held inline, so that copying a world allocates nothing.
template <class T, std::size_t Capacity>
class FixedVector {
public:
    using value_type = T;

    static constexpr std::size_t max_size() { return Capacity; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    T* begin() { return items_.data(); }
    T* end() { return begin() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return begin() + size_; }
    T& operator[](std::size_t index) { return items_[index]; }
    const T& operator[](std::size_t index) const { return items_[index]; }

    /// A full list stays as it is.
    void push_back(const T& item) {
        if (!full()) items_[size_++] = item;
    }
    void clear() { size_ = 0; }
    template <class Predicate>
    void erase_if(Predicate remove) {
        size_ = static_cast<std::uint32_t>(std::remove_if(begin(), end(), remove) - begin());
    }

    friend bool operator==(const FixedVector& a, const FixedVector& b) {
        return std::equal(a.begin(), a.end(), b.begin(), b.end());
    }

private:
    std::uint32_t size_ = 0;
    std::array<T, Capacity> items_;
};

} // namespace burrowbound
