#include "bot/platformer/scouting/way_tree.hpp"

#include <algorithm>

namespace burrowbound::platformer::scouting {

WayTree::WayTree(const Traveller& start) { keep(mark(), start); }

int WayTree::ancestor_by(int way, int tick) const {
    while (ticks(way) > tick) way = parent(way);
    return way;
}

std::vector<Input> WayTree::inputs_between(int ancestor, int way) const {
    const int first = ticks(ancestor);
    std::vector<Input> inputs(ticks(way) - first);
    for (; way != ancestor; way = parent(way)) {
        const int begun = ticks(parent(way));
        std::copy_n(inputs_.begin() + ways_[way].first_input, ticks(way) - begun,
                    inputs.begin() + (begun - first));
    }
    return inputs;
}

const Traveller& WayTree::end_of(int way) {
    if (ways_[way].end < 0) {
        keep(way, ends_[ways_[parent(way)].end]);
        const int count = ticks(way) - ticks(parent(way));
        ends_.back().play(std::span{inputs_}.subspan(ways_[way].first_input, count));
        steps_ += count;
    }
    return ends_[ways_[way].end];
}

void WayTree::branch_from(int way) {
    branch_ = {.parent = way, .first_input = static_cast<int>(inputs_.size()), .ticks = ticks(way)};
}

int WayTree::mark() {
    ways_.push_back(branch_);
    ways_.back().ticks += static_cast<int>(inputs_.size()) - branch_.first_input;
    return static_cast<int>(ways_.size()) - 1;
}

void WayTree::keep(int way, const Traveller& end) {
    ways_[way].end = static_cast<int>(ends_.size());
    ends_.push_back(end);
}

int WayTree::add(int parent, std::span<const Input> inputs, const Traveller& end) {
    branch_from(parent);
    inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
    const int way = mark();
    keep(way, end);
    return way;
}

} // namespace burrowbound::platformer::scouting
