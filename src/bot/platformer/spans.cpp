#include "bot/platformer/spans.hpp"

#include <algorithm>

namespace burrowbound::platformer::piloting {

void append(Spans& spans, Span span) {
    if (!spans.empty() && span.low <= spans.back().high + 1) {
        spans.back().high = std::max(spans.back().high, span.high);
    } else {
        spans.push_back(span);
    }
}

Spans::const_iterator first_reaching(const Spans& spans, int x) {
    return std::ranges::lower_bound(spans, x, {}, &Span::high);
}

Spans within(const Spans& spans, const Spans& mask) {
    Spans result;
    for (const auto [low, high] : spans) {
        for (auto part = first_reaching(mask, low); part != mask.end() && part->low <= high;
             ++part) {
            result.push_back({std::max(low, part->low), std::min(high, part->high)});
        }
    }
    return result;
}

Spans outside(const Spans& spans, const Spans& mask) {
    Spans result;
    for (auto [low, high] : spans) {
        for (auto part = first_reaching(mask, low); part != mask.end() && part->low <= high;
             ++part) {
            if (low < part->low) result.push_back({low, part->low - 1});
            low = part->high + 1;
        }
        if (low <= high) result.push_back({low, high});
    }
    return result;
}

Spans united(const Spans& a, const Spans& b) {
    Spans both(a.size() + b.size());
    std::ranges::merge(a, b, both.begin(), {}, &Span::low, &Span::low);
    Spans result;
    for (const Span span : both) append(result, span);
    return result;
}

bool SpanSet::contains(int x) const {
    const auto span = low_by_high_.lower_bound(x);
    return span != low_by_high_.end() && span->second <= x;
}

Spans SpanSet::claim(const Spans& spans) {
    Spans fresh;
    for (const Span span : spans) {
        auto old = low_by_high_.lower_bound(span.low - 1);
        if (old != low_by_high_.end() && old->second <= span.low && span.high <= old->first)
            continue;
        Span merged = span;
        int from = span.low;
        while (old != low_by_high_.end() && old->second <= span.high + 1) {
            const auto [high, low] = *old;
            if (from < low) fresh.push_back({from, low - 1});
            from = std::max(from, high + 1);
            merged = {std::min(merged.low, low), std::max(merged.high, high)};
            old = low_by_high_.erase(old);
        }
        if (from <= span.high) fresh.push_back({from, span.high});
        low_by_high_.emplace_hint(old, merged.high, merged.low);
    }
    return fresh;
}

} // namespace burrowbound::platformer::piloting
