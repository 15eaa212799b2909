#pragma once

#include "states/menus/menu.hpp"

namespace burrowbound {

/// For the deaf_ticks of a dialog that breaks into play.
inline constexpr int reading_ticks = 45;

struct DialogSpec {
    std::string title;
    std::vector<MenuItem> items;
    /// The least width of the contents.
    int width = 130;
    /// What stands between the title and the menu: text, then a drawing.
    std::string text;
    int drawing_height = 0;
    std::function<void(const Canvas&, Rect)> drawing;
    /// Whether Back, Pause or a click outside closes it.
    bool dismissible = true;
    /// Input is ignored until the attack button has been left alone for this long.
    int deaf_ticks = 0;
};

/// A titled panel with a menu, over the dimmed screen.
class Dialog : public State {
public:
    Dialog(Context& context, DialogSpec spec);
    /// For one that can be open when the language changes, and is then made again.
    Dialog(Context& context, std::function<DialogSpec()> make);

    Transition update(const Frame& frame) override;
    void draw(const Canvas& canvas) const override;
    bool is_dialog() const override { return true; }
    void reword() override;

private:
    void lay_out();

    Context& context_;
    std::function<DialogSpec()> make_;
    DialogSpec spec_;
    Menu menu_;
    Rect panel_;
    Rect text_area_;
    int calm_ticks_ = 0;
};

/// Dims the screen and draws a panel with a heading. Contents start dialog_title_height() below the
/// panel's top.
void draw_dialog_frame(const Canvas& canvas, const UiArt& ui, Rect panel, std::string_view title);
int dialog_title_height(const UiArt& ui);
/// Centres a panel in the screen above the prompts.
Rect centred_panel(const UiArt& ui, int width, int height);

/// A question whose safe answer comes first.
Transition confirm(Context& context, std::string title, std::string text, MenuItem safe_answer,
                   MenuItem risky_answer);
Transition tell(Context& context, std::string title, std::string text);

} // namespace burrowbound
