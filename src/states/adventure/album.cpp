#include "states/adventure/album.hpp"

#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"
#include "view/platformer/art.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int album_columns = 12;
constexpr int album_cell = 24;
constexpr int album_left = (screen.width - album_columns * album_cell) / 2;
constexpr int portrait_room = 50;

/// Of a picture that is too tall, the head is shown.
void draw_entry(const Canvas& canvas, const Album::Entry& entry, Rect area, int lift) {
    const Sprite picture = adventure::trimmed(entry.picture);
    const int sunk = std::max(0, picture.area.height - area.height) / 4;
    draw_centred(canvas.clipped(area), picture, area.centre() + Point{0, sunk - lift},
                 {.tint = entry.known ? 0 : palette::ink[2]});
}

} // namespace

Album::Album(Context& context, std::vector<Page> pages)
    : context_{context}, pages_{std::move(pages)} {}

Rect Album::tab_of(int number) const {
    const int width = album_columns * album_cell / static_cast<int>(pages_.size());
    return {album_left + width * number, 8, width - 1, context_.ui.row_height()};
}

Rect Album::card_area() const {
    const int height = std::max(portrait_room + 4, 4 * context_.ui.font.line_height() + 7);
    return {album_left - 6, screen.height - context_.ui.keycap_height() - 9 - height,
            album_columns * album_cell + 12, height};
}

int Album::rows_shown() const { return (card_area().y - tab_of(0).bottom() - 3) / album_cell; }

Rect Album::cell_of(int index) const {
    const int row = index / album_columns - first_row_;
    if (row < 0 || row >= rows_shown()) return {};
    const int top = (tab_of(0).bottom() + card_area().y - rows_shown() * album_cell) / 2;
    return {album_left + index % album_columns * album_cell, top + row * album_cell, album_cell - 1,
            album_cell - 1};
}

void Album::turn_to(int number) {
    if (pages_.size() > 1) context_.speaker.play(Cue::Map);
    page_ = number;
    selected_ = first_row_ = 0;
}

void Album::select(int index) {
    if (index != selected_) context_.speaker.play(Cue::Move);
    selected_ = index;
    const int row = index / album_columns;
    first_row_ = std::clamp(first_row_, row - rows_shown() + 1, row);
}

void Album::follow_pointer(const Frame& frame) {
    for (int index = 0; index < count() && frame.pointer; ++index) {
        if (cell_of(index).contains(*frame.pointer)) select(index);
    }
    for (int number = 0; number < std::ssize(pages_); ++number) {
        if (frame.clicked_in(tab_of(number))) turn_to(number);
    }
}

Transition Album::update(const Frame& frame) {
    ++ticks_;
    if (frame.backs_out()) {
        context_.speaker.play(Cue::Back);
        return pop();
    }
    follow_pointer(frame);
    if (frame.pressed(Command::Confirm) && pages_.size() > 1)
        turn_to(cycled(page_, 1, static_cast<int>(pages_.size())));
    const int down = frame.way(Command::Down, Command::Up) - frame.scrolled_up;
    const int row = std::clamp(selected_ / album_columns + down, 0, (count() - 1) / album_columns);
    const int index = std::min(row * album_columns + selected_ % album_columns, count() - 1);
    select(cycled(index, frame.way(Command::Right, Command::Left), count()));
    return {};
}

void Album::draw_tabs(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    for (int number = 0; number < std::ssize(pages_); ++number) {
        const auto& [title, entries] = pages_[number];
        const std::string label =
            pages_.size() == 1
                ? title
                : context_.say("book.tab",
                               {{"title", title},
                                {"count", std::ranges::count(entries, true, &Entry::known)},
                                {"all", std::ssize(entries)}});
        ui.draw_panel(canvas, tab_of(number), number == page_ ? Panel::Highlight : Panel::Button);
        ui.font.draw_in(canvas, label, tab_of(number), {palette::white, Align::Centre});
    }
}

void Album::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    const Rect card = card_area();
    canvas.fill(screen, with_alpha(palette::black, 150));
    ui.draw_panel(canvas, {card.x - UiArt::panel_margin, 2, card.width + 2 * UiArt::panel_margin,
                           card.bottom() + UiArt::panel_margin - 3});
    draw_tabs(canvas);
    const int first = first_row_ * album_columns;
    for (int index = first; index < first + rows_shown() * album_columns; ++index) {
        const Rect cell = cell_of(index);
        ui.draw_panel(canvas, cell, Panel::Inset);
        if (index >= count()) continue;
        const bool chosen = index == selected_;
        if (chosen) adventure::draw_plate(canvas, cell.grown(1), palette::fire[4]);
        const Entry& entry = page().entries[index];
        if (entry.known || entry.picture.area.width <= album_cell) {
            draw_entry(canvas, entry, cell.grown(-1), chosen ? platformer::hover(ticks_) / 2 : 0);
        } else {
            // The shadow of a boss would only fill its cell.
            draw_centred(canvas, ui.adventure.icon(Token::Unknown), cell.centre());
        }
    }
    const Point margin{card.right() - 3, card.y - 12};
    if (first + rows_shown() * album_columns < count())
        ui.font.draw(canvas, arrow(Side::Down), margin, {palette::fire[4], Align::Centre});

    const Entry& entry = page().entries[selected_];
    const int indent = std::max(album_cell + 2, entry.picture.area.width);
    adventure::draw_card(canvas, ui, entry.card, card, indent, entry.known);
    draw_entry(canvas, entry, {card.x + 3, card.y + 2, indent, card.height - 4}, 0);

    std::vector<Prompt> prompts;
    if (pages_.size() > 1)
        prompts.push_back({context_.keycap(Command::Confirm), context_.say("book.turn")});
    prompts.push_back({context_.keycap(Command::Back), context_.say("menu.back")});
    draw_bottom_prompts(canvas, ui, prompts);
}

} // namespace burrowbound
