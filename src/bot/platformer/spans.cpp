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

Spans within(const Spans& spans, const Spans& mask) {
    Spans result;
    for_overlaps(spans, mask, [&](Span span, Spans::const_iterator part) {
        result.push_back({std::max(span.low, part->low), std::min(span.high, part->high)});
    });
    return result;
}

void remove(Spans& spans, const Spans& mask) {
    if (mask.empty()) return;
    // The result is built behind the spans and then moved up, so that their memory serves again.
    const std::ptrdiff_t count = std::ssize(spans);
    auto part = mask.begin();
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        auto [low, high] = spans[index];
        part = first_reaching(mask, low, part);
        for (auto cut = part; cut != mask.end() && cut->low <= high; ++cut) {
            if (low < cut->low) spans.push_back({low, cut->low - 1});
            low = cut->high + 1;
        }
        if (low <= high) spans.push_back({low, high});
    }
    spans.erase(spans.begin(), spans.begin() + count);
}

int insert(Spans& spans, const Spans& more) {
    const std::ptrdiff_t before = std::ssize(spans);
    for (Span span : more) {
        const auto first = first_reaching(spans, span.low - 1);
        auto last = first;
        for (; last != spans.end() && last->low <= span.high + 1; ++last) {
            span = {std::min(span.low, last->low), std::max(span.high, last->high)};
        }
        spans.insert(spans.erase(first, last), span);
    }
    return static_cast<int>(std::ssize(spans) - before);
}

} // namespace burrowbound::platformer::piloting
