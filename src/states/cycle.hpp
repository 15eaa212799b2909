#pragma once

#include <algorithm>
#include <iterator>

/// Stepping through choices, by 1 or -1, where the first follows the last.
namespace burrowbound {

constexpr int cycled(int place, int change, int count) { return (place + change + count) % count; }

template <class Choices>
auto next_among(const Choices& choices, const typename Choices::value_type& now, int change) {
    const auto place = std::ranges::find(choices, now) - choices.begin();
    return choices[cycled(static_cast<int>(place), change, static_cast<int>(std::size(choices)))];
}

} // namespace burrowbound
