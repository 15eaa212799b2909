#include "states/menus/menu.hpp"

#include "states/cycle.hpp"

#include <algorithm>
#include <span>

namespace burrowbound {
namespace {

constexpr int menu_padding = 4;
constexpr int menu_icon_room = UiArt::icon_size + 4;

} // namespace

void TextValue::operator()(const Canvas& canvas, Point right, bool /*selected*/) const {
    ui.font.draw(canvas, ui.font.fit(text(), room), right, {palette::white, Align::Right});
}

Menu::Menu(Context& context, std::vector<MenuItem> items)
    : context_{&context}, items_{std::move(items)}, row_height_{context.ui.row_height()} {}

void Menu::squeeze_into(int room) {
    const int tightest = std::max(UiArt::icon_size, context_->ui.font.line_height());
    const int shown = room / count() >= tightest ? count() : std::max(count() - 1, 1);
    if (room / shown >= tightest) row_height_ = std::min(row_height_, room / shown);
}

void Menu::place(Point corner, int width, int room) {
    area_ = {corner.x, corner.y, width, height(room)};
    first_shown_ = std::max(0, selected_ - rows_shown() + 1);
}

void Menu::reword(std::vector<MenuItem> items) {
    items_ = std::move(items);
    selected_ = std::min(selected_, count() - 1);
    row_height_ = context_->ui.row_height();
}

int Menu::height(int room) const {
    return row_height_ * std::min(std::max(room / row_height_, 1), count());
}

int Menu::narrowest_width() const {
    int widest = 0;
    for (const MenuItem& item : items_)
        widest = std::max(widest, context_->ui.font.width(item.label));
    return widest + menu_icon_room + 2 * menu_padding;
}

int Menu::value_end() const { return area_.right() - menu_padding; }

void Menu::select(int index) {
    if (index != selected_) context_->speaker.play(Cue::Move);
    selected_ = index;
    if (selected().on_select) selected().on_select();
    first_shown_ = std::clamp(first_shown_, index - rows_shown() + 1, index);
}

Transition Menu::update(const Frame& frame) {
    ++ticks_;
    if (frame.pressed(Command::Up)) select(cycled(selected_, -1, count()));
    if (frame.pressed(Command::Down)) select(cycled(selected_, 1, count()));
    if (frame.pointer && area_.contains(*frame.pointer)) {
        select(first_shown_ + (frame.pointer->y - area_.y) / row_height_);
    }
    const bool scrolls = rows_shown() < count();
    if (scrolls) select(std::clamp(selected_ - frame.scrolled_up, 0, count() - 1));

    const MenuItem& item = selected();
    const bool clicked = frame.clicked_in(area_);
    const bool chosen = clicked || frame.pressed(Command::Confirm);
    if (clicked && item.click) {
        Transition transition = item.click(value_end() - frame.pointer->x);
        context_->speaker.play(Cue::Move);
        return transition;
    }
    if (chosen && item.choose) {
        context_->speaker.play(Cue::Confirm);
        return item.choose();
    }
    const int change = int{chosen || frame.pressed(Command::Right)} -
                       int{frame.pressed(Command::Left)} + (scrolls ? 0 : frame.scrolled_up);
    if (change != 0 && item.adjust) {
        item.adjust(change > 0 ? 1 : -1);
        context_->speaker.play(Cue::Move);
    }
    return {};
}

void Menu::draw(const Canvas& canvas) const {
    const UiArt& ui = context_->ui;
    Rect row{area_.x, area_.y, area_.width, row_height_};
    for (const MenuItem& item : std::span{items_}.subspan(first_shown_, rows_shown())) {
        const bool chosen = &item == &selected();
        Point text{row.x + menu_padding, row.y + (row.height - ui.font.cap_height()) / 2};
        if (chosen) {
            // A squeezed row borrows the gaps beside it, so that its frame clears the text.
            const int height = row.height == ui.row_height()
                                   ? row.height
                                   : ui.font.cap_height() + 2 * ui.leading();
            ui.draw_panel(canvas,
                          {row.x, text.y - (height - ui.font.cap_height()) / 2, row.width, height},
                          Panel::Highlight);
            ui.draw_cursor(canvas, {row.x, row.centre().y}, ticks_);
        }
        if (item.icon) {
            canvas.draw(ui.icon(*item.icon), {text.x, row.y + (row.height - UiArt::icon_size) / 2});
            text.x += menu_icon_room;
        }
        ui.font.draw(canvas, item.label, text, {chosen ? palette::white : palette::ink[5]});
        if (item.draw_value) item.draw_value(canvas, {value_end(), text.y}, chosen);
        row.y += row.height;
    }
    draw_scroll_bar(canvas, {area_.right(), area_.y, 2, area_.height}, first_shown_, rows_shown(),
                    count());
}

} // namespace burrowbound
