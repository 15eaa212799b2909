#pragma once

#include <map>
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
Spans outside(const Spans& spans, const Spans& mask);

Spans united(const Spans& a, const Spans& b);

/// A set that only grows.
class SpanSet {
public:
    /// Adds the spans, and returns the parts of them that are new.
    Spans claim(const Spans& spans);
    bool contains(int x) const;

private:
    /// From each span's high end to its low end.
    std::map<int, int> low_by_high_;
};

} // namespace burrowbound::platformer::piloting
