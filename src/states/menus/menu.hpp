#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

#include <algorithm>
#include <functional>

namespace burrowbound {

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
};

/// A column of rows to pick from with keys, a pad or the mouse.
class Menu {
public:
    static constexpr int row_height = 13;

    Menu(Context& context, std::vector<MenuItem> items);

    int height() const { return row_height * shown_; }
    /// The rows then scroll, if they do not all fit.
    void limit_height(int room) { shown_ = std::clamp(room / row_height, 1, shown_); }
    int narrowest_width() const;
    void place(Point corner, int width) { area_ = {corner.x, corner.y, width, height()}; }
    const MenuItem& selected() const { return items_[selected_]; }

    Transition update(const Frame& frame);
    void draw(const Canvas& canvas) const;

private:
    void select(int index);
    int value_end() const;

    Context* context_;
    std::vector<MenuItem> items_;
    Rect area_;
    int shown_;
    int first_shown_ = 0;
    int selected_ = 0;
    int ticks_ = 0;
};

} // namespace burrowbound
