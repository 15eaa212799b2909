#include "states/lab/seed_sheet.hpp"

#include "states/lab/thumbnails.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr Point thumbnail_margin{2, 2};
/// Beside a strip, for its value.
constexpr int value_room = 20;

Point cell_for(const Subject& subject) {
    const auto* const level = std::get_if<LevelOptions>(&subject);
    if (level == nullptr) return dungeon_thumbnail;
    const bool open = level->raw || level->pack.level(level->stage).shapes.empty();
    return open ? open_level_thumbnail + Point{value_room, 0} : chunk_level_thumbnail;
}

} // namespace

void SeedSheet::show(std::span<const Sampler> sides, std::optional<Bar> bar) {
    sides_ = sides;
    bar_ = bar;
    cell_ = {};
    int made = 0;
    for (const Sampler& side : sides) {
        const Point cell = cell_for(side.subject()) + thumbnail_margin;
        cell_ = {std::max(cell_.x, cell.x), std::max(cell_.y, cell.y)};
        made = std::max(made, side.count());
    }
    columns_ = (area_.width - track().width) / cell_.x;
    seeds_.clear();
    for (int seed = 0; seed < made; ++seed) {
        const auto in_bar = [&](const Sampler& side) {
            return seed < side.count() && bar->holds(side[seed].value);
        };
        if (!bar || std::ranges::any_of(sides, in_bar)) seeds_.push_back(seed);
    }
}

int SeedSheet::rows_shown() const {
    const int fitting = area_.height / cell_.y;
    return stacked() ? fitting / sides() * sides() : fitting;
}

std::optional<SeedSheet::Pick> SeedSheet::at(int place) const {
    if (place >= places()) return std::nullopt;
    const Pick pick{place % sides(), seeds_[place / sides()]};
    return pick.sample < sides_[pick.side].count() ? std::optional{pick} : std::nullopt;
}

Rect SeedSheet::area_of(int place) const {
    Rect area{place % columns_ * cell_.x, (place / columns_ - first_row_) * cell_.y, cell_.x,
              cell_.y};
    const Point spare{area_.width - track().width - columns_ * cell_.x,
                      area_.height - rows_shown() * cell_.y};
    area = area.moved(area_.corner() + spare / 2).grown(-1);
    // A pair is drawn together.
    if (place % sides() == 1) area = area.moved(stacked() ? Point{0, -1} : Point{-1, 0});
    return area;
}

void SeedSheet::scroll_to(int row) {
    first_row_ = std::clamp(row, 0, std::max(0, rows() - rows_shown()));
    if (stacked()) first_row_ -= first_row_ % sides();
    const int first = first_row_ * columns_;
    cursor_ = std::clamp(cursor_, first, first + rows_shown() * columns_ - 1);
}

bool SeedSheet::update(const Frame& frame) {
    const int moved = frame.way(Command::Right, Command::Left) +
                      columns_ * (frame.way(Command::Down, Command::Up) +
                                  rows_shown() * frame.way(Key::PageDown, Key::PageUp));
    if (moved != 0 && places() > 0) {
        cursor_ = std::clamp(cursor_ + moved, 0, places() - 1);
        const int row = cursor_ / columns_;
        const int pair_end = stacked() ? row - row % sides() + sides() : row + 1;
        scroll_to(std::clamp(first_row_, pair_end - rows_shown(), row));
    }
    if (frame.scrolled_up != 0) scroll_to(first_row_ - frame.scrolled_up * (stacked() ? 2 : 1));
    if (frame.clicked_in(track().grown(2))) {
        const bool below = (frame.pointer->y - area_.y) * rows() >= first_row_ * area_.height;
        scroll_to(first_row_ + (below ? rows_shown() : -rows_shown()));
        return false;
    }
    const int first = first_row_ * columns_;
    for (int place = first; frame.pointer && place < first + rows_shown() * columns_; ++place) {
        if (!at(place) || !area_of(place).contains(*frame.pointer)) continue;
        cursor_ = place;
        return frame.clicked;
    }
    return false;
}

void SeedSheet::draw(const Canvas& canvas, const UiArt& ui, Measure measure,
                     bool with_cursor) const {
    canvas.fill(area_, palette::black);
    const int first = first_row_ * columns_;
    for (int place = first; place < first + rows_shown() * columns_; ++place) {
        const auto pick = at(place);
        if (!pick) continue;
        const auto& [value, picture] = sides_[pick->side][pick->sample];
        const Rect area = area_of(place);
        const bool faint = bar_ && !bar_->holds(value);
        canvas.fill(area,
                    mix(side_colours[pick->side][0], palette::black, pick->side == 0 ? 0 : 80));
        const Point corner = stacked() ? area.corner() + Point{0, area.height - picture.height}
                                       : area.centre() - Point{picture.width, picture.height} / 2;
        canvas.draw(picture, corner);
        if (faint) canvas.fill(area, with_alpha(palette::black, 150));
        if (!stacked()) continue;
        ui.small.draw(canvas, value_text(measure, value), {area.right() - 2, area.y + 2},
                      {faint ? palette::ink[3] : palette::white, Align::Right, Edge::Outline});
    }
    if (with_cursor && picked()) canvas.outline(area_of(cursor_).grown(1), palette::white);
    if (rows() <= rows_shown()) return;
    const int length = std::max(6, area_.height * rows_shown() / rows());
    canvas.fill(track(), palette::ink[1]);
    canvas.fill({track().x,
                 area_.y + (area_.height - length) * first_row_ / (rows() - rows_shown()),
                 track().width, length},
                palette::earth[4]);
}

} // namespace burrowbound::lab
