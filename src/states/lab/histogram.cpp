#include "states/lab/histogram.hpp"

#include "base/round_step.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace burrowbound::lab {
namespace {

constexpr int most_bars = 20;
/// So that a measure that never varies is not one block.
constexpr int fewest_bars = 4;
/// For the means' marks, and then the labels.
constexpr int axis_height = 12;

std::int64_t sum_of(const Sampler& side) {
    std::int64_t sum = 0;
    for (const auto& [value, count] : side.tally()) sum += std::int64_t{value} * count;
    return sum;
}

std::vector<Bar> bars_for(std::span<const Sampler> sides, Measure measure) {
    if (measure == Measure::Verdict) return {{0, 0}, {1, 1}, {2, 2}};
    std::optional<Bar> all;
    for (const Sampler& side : sides) {
        if (side.tally().empty()) continue;
        const Bar own{side.tally().begin()->first, side.tally().rbegin()->first};
        all = {std::min(own.least, all.value_or(own).least),
               std::max(own.most, all.value_or(own).most)};
    }
    if (!all) return {};
    if (all->least > 0 && all->most < most_bars) all->least = 0;
    const auto step = static_cast<int>(round_step(all->least, all->most, most_bars));
    std::vector<Bar> bars;
    for (int least = all->least - (all->least % step + step) % step;
         least <= all->most || std::ssize(bars) < fewest_bars; least += step)
        bars.push_back({least, least + step - 1});
    return bars;
}

} // namespace

int Bar::count_in(const Sampler& side) const {
    int count = 0;
    for (auto each = side.tally().lower_bound(least);
         each != side.tally().end() && each->first <= most; ++each)
        count += each->second;
    return count;
}

std::string value_text(Measure measure, int value) {
    return measure == Measure::Verdict ? std::array{"✓", "×", "?"}[value] : std::to_string(value);
}

std::string mean_text(const Sampler& side) {
    const std::int64_t sum = sum_of(side);
    const std::int64_t hundredths = (200 * std::abs(sum) / side.count() + 1) / 2;
    if (hundredths >= 100'000) return std::to_string((sum < 0 ? -1 : 1) * (hundredths + 50) / 100);
    return fmt::format("{}{}.{:02}", sum < 0 && hundredths > 0 ? "-" : "", hundredths / 100,
                       hundredths % 100);
}

std::string percent_text(int count, const Sampler& side) {
    const int tenths = (2'000 * count / side.count() + 1) / 2;
    return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

Histogram::Histogram(std::span<const Sampler> sides, Measure measure, Rect area)
    : sides_{sides}, measure_{measure}, area_{area}, bars_{bars_for(sides, measure)} {}

int Histogram::baseline() const { return area_.bottom() - axis_height; }

Rect Histogram::area_of(int bar) const {
    const int count = static_cast<int>(bars_.size());
    const int pitch = area_.width / count;
    return {area_.x + (area_.width - count * pitch) / 2 + bar * pitch, area_.y, pitch,
            area_.height};
}

void Histogram::draw(const Canvas& canvas, const UiArt& ui, std::optional<Bar> chosen) const {
    canvas.fill(area_, palette::black);
    const auto per_mille = [](Bar bar, const Sampler& side) {
        const int seeds = std::max(side.count(), 1);
        return (1'000 * bar.count_in(side) + seeds - 1) / seeds;
    };
    int tallest = 1;
    for (const Bar bar : bars_) {
        for (const Sampler& side : sides_) tallest = std::max(tallest, per_mille(bar, side));
    }
    const int sides = static_cast<int>(sides_.size());
    for (int index = 0; const Bar bar : bars_) {
        const Rect slot = area_of(index++);
        if (bar == chosen)
            canvas.fill({slot.x, slot.y, slot.width, baseline() - slot.y}, palette::ink[2]);
        const int width = std::max(1, (slot.width - 1 - slot.width / 6) / sides);
        for (int side = 0; side < sides; ++side) {
            // A bar with anything in it is at least a pixel high.
            const int height =
                ((baseline() - slot.y - 2) * per_mille(bar, sides_[side]) + tallest - 1) / tallest;
            const Rect column{slot.x + (slot.width - sides * width) / 2 + side * width,
                              baseline() - height, width, height};
            canvas.fill(column, side_colours[side][2 + side]);
            if (height > 1) canvas.fill({column.x, column.y, width, 1}, side_colours[side][4]);
        }
    }
    canvas.fill({area_.x, baseline(), area_.width, 1}, palette::ink[3]);
    if (bars_.empty()) return;
    draw_labels(canvas, ui.small);
    for (std::size_t side = 0; side < sides_.size(); ++side) draw_mean(canvas, side);
}

void Histogram::draw_labels(const Canvas& canvas, const Font& font) const {
    const int step = bars_[0].most - bars_[0].least + 1;
    const int widest = std::max(font.width(value_text(measure_, bars_.front().least)),
                                font.width(value_text(measure_, bars_.back().least)));
    const auto every = round_step(0, widest + 2, area_of(0).width);
    for (int index = 0; const Bar bar : bars_) {
        const Rect slot = area_of(index++);
        if (bar.least / step % every != 0) continue;
        // A bar of several values is labelled where it begins.
        const int x = step == 1 ? slot.centre().x : slot.x;
        const std::string label = value_text(measure_, bar.least);
        const int left = x - font.width(label) / 2;
        if (left < area_.x || left + font.width(label) > area_.right()) continue;
        font.draw(canvas, label, {left, baseline() + 4},
                  {palette::ink[4], Align::Left, Edge::None});
    }
}

void Histogram::draw_mean(const Canvas& canvas, std::size_t side) const {
    const std::int64_t seeds = sides_[side].count();
    if (seeds == 0 || measure_ == Measure::Verdict) return;
    const Bar first = bars_.front();
    const std::int64_t halves_along = 2 * (sum_of(sides_[side]) - first.least * seeds) + seeds;
    const int x = area_of(0).x + static_cast<int>(halves_along * area_of(0).width /
                                                  (2 * seeds * (first.most - first.least + 1)));
    for (int row = 0; row < 3; ++row)
        canvas.fill({x - row, baseline() + row, 2 * row + 1, 1}, side_colours[side][3 + side]);
}

} // namespace burrowbound::lab
