#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

#include <functional>

namespace burrowbound {

/// Draws a setting's value that is a line of text, cut short to fit `room`.
struct TextValue {
    const UiArt& ui;
    std::function<std::string()> text;
    int room = screen.width;

    void operator()(const Canvas& canvas, Point right, bool selected) const;
};

struct MenuItem {
    std::string label;
    std::optional<Icon> icon;
    /// Without it, choosing the item adjusts it upward.
    std::function<Transition()> choose;
    /// A line that explains the item while it is selected.
    std::string hint;
    /// Takes -1 for left and 1 for right.
    std::function<void(int)> adjust;
    /// Draws a setting's value, ending at a point level with the top of the label.
    std::function<void(const Canvas&, Point right, bool selected)> draw_value;
    /// Takes a click, as its distance to the left of where the value ends, instead of choosing.
    std::function<Transition(int)> click;
    /// Called when the cursor comes to the item.
    std::function<void()> on_select;
};

/// A column of rows to pick from with keys, a pad or the mouse. It scrolls if it is short of room.
class Menu {
public:
    Menu(Context& context, std::vector<MenuItem> items);

    /// Of as many rows as fit in `room`, and at least one.
    int height(int room = screen.height) const;
    int narrowest_width() const;
    /// Draws the rows closer, if that shows them all in `room`, or all but the last.
    void squeeze_into(int room);
    void place(Point corner, int width, int room = screen.height);
    /// Takes the same rows in another language, and is then to be placed again.
    void reword(std::vector<MenuItem> items);
    const MenuItem& selected() const { return items_[selected_]; }

    Transition update(const Frame& frame);
    void draw(const Canvas& canvas) const;

private:
    void select(int index);
    int count() const { return static_cast<int>(items_.size()); }
    int value_end() const;
    int rows_shown() const { return area_.height / row_height_; }

    Context* context_;
    std::vector<MenuItem> items_;
    int row_height_;
    Rect area_;
    int selected_ = 0;
    int first_shown_ = 0;
    int ticks_ = 0;
};

} // namespace burrowbound
