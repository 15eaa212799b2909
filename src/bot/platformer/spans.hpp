#pragma once

#include <vector>

namespace burrowbound::platformer::piloting {

/// The whole numbers from `low` to `high`, both included.
struct Span {
    int low = 0;
    int high = 0;
};

/// In rising order, with room between each and the next.
using Spans = std::vector<Span>;

/// Adds a span that starts no earlier than the last one does.
void append(Spans& spans, Span span);

/// The first span that ends at or after `x`.
Spans::const_iterator first_reaching(const Spans& spans, int x);

/// These take time in proportion to the first list, and to the part of the second that it meets.
Spans within(const Spans& spans, const Spans& mask);
void remove(Spans& spans, const Spans& mask);

/// Adds spans from anywhere, and returns by how much the list has grown.
int insert(Spans& spans, const Spans& more);

} // namespace burrowbound::platformer::piloting
