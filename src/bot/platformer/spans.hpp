#pragma once

#include <burrowbound/grid.hpp>

#include <algorithm>
#include <vector>

namespace burrowbound::platformer::piloting {

/// The whole numbers from `low` to `high`, both included.
struct Span {
    int low = 0;
    int high = 0;
};

/// From its left side to its right.
constexpr Span span_of(Rect box) { return {box.x, box.right() - 1}; }

/// In rising order, with room between each and the next.
using Spans = std::vector<Span>;

/// Adds a span that starts no earlier than the last one does.
void append(Spans& spans, Span span);

/// The first span that ends at or after `x`, looking from `from` on. It is mostly a near one.
inline Spans::const_iterator first_reaching(const Spans& spans, int x, Spans::const_iterator from) {
    for (int steps = 0; steps < 4; ++steps, ++from) {
        if (from == spans.end() || from->high >= x) return from;
    }
    return std::ranges::lower_bound(from, spans.end(), x, {}, &Span::high);
}
inline Spans::const_iterator first_reaching(const Spans& spans, int x) {
    return first_reaching(spans, x, spans.begin());
}

/// Calls `visit(span, part)` for each span and each part of the mask that it overlaps.
template <class Visit>
void for_overlaps(const Spans& spans, const Spans& mask, Visit visit) {
    auto first = mask.begin();
    for (const Span span : spans) {
        first = first_reaching(mask, span.low, first);
        if (first == mask.end()) return;
        for (auto part = first; part != mask.end() && part->low <= span.high; ++part) {
            visit(span, part);
        }
    }
}

/// These take time in proportion to the first list, and to the part of the second that it meets.
Spans within(const Spans& spans, const Spans& mask);
void remove(Spans& spans, const Spans& mask);

/// Adds spans from anywhere, and returns by how much the list has grown.
int insert(Spans& spans, const Spans& more);

} // namespace burrowbound::platformer::piloting
