#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"
#include "states/rebinding.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

template <std::size_t Count>
std::size_t first_set(const std::bitset<Count>& bits) {
    std::size_t index = 0;
    while (!bits[index]) ++index;
    return index;
}

/// A row for each action, with a column for each of its two keys and one for the pad.
class ControlsScreen final : public State {
public:
    explicit ControlsScreen(Context& context)
        : context_{context}, column_{context.controls.using_pad() ? pad_column : 0},
          dialog_{context,
                  {.title = context.say("controls.title"), .items = rows(), .width = 276}} {}

    bool is_dialog() const override { return true; }

    Transition update(const Frame& frame) override {
        if (!listening_) return dialog_.update(frame);
        Bindings& bindings = context_.settings.bindings;
        const Bindings before = bindings;
        if (frame.pressed(Command::Pause) || frame.clicked || --patience_ == 0) {
            context_.speaker.play(Cue::Back);
            listening_.reset();
            return {};
        }
        if (column_ == pad_column) {
            if (frame.pad_buttons.none()) return {};
            rebind(bindings, *listening_, static_cast<PadButton>(first_set(frame.pad_buttons)));
        } else {
            if (frame.keys.none()) return {};
            // NOLINTNEXTLINE(clang-analyzer-optin.core.EnumCastOutOfRange): most keys have no name
            const auto key = static_cast<Key>(first_set(frame.keys));
            if (!rebind(bindings, *listening_, column_, key)) {
                context_.notify(context_.say("controls.only_key"));
            }
        }
        context_.speaker.play(bindings == before ? Cue::Refuse : Cue::Confirm);
        context_.controls.stop_repeating();
        listening_.reset();
        return {};
    }

    void draw(const Canvas& canvas) const override { dialog_.draw(canvas); }

private:
    static constexpr int pad_column = 2;
    static constexpr int column_count = 3;
    static constexpr int column_width = 60;

    Transition listen(Bindable action) {
        listening_ = action;
        patience_ = 6 * ticks_per_second;
        return {};
    }

    void draw_binding(const Canvas& canvas, Bindable action, Point right, bool selected) const {
        const UiArt& ui = context_.ui;
        const Binding& binding = context_.settings.bindings.of(action);
        const int top = right.y - (ui.row_height() - ui.font.cap_height()) / 2;
        for (int column = 0; column < column_count; ++column) {
            const Rect cell{right.x - (column_count - column) * column_width, top, column_width,
                            ui.row_height()};
            const Point middle{cell.centre().x, right.y};
            const bool chosen = selected && column == column_;
            if (chosen) canvas.fill(cell.grown(-1), palette::fire[4]);
            if (chosen && listening_) {
                ui.font.draw(canvas, context_.say("controls.press"), middle,
                             {palette::black, Align::Centre, Edge::None});
            } else if (column == pad_column ? binding.pad == PadButton::None
                                            : binding.keys[column] == Key::None) {
                ui.font.draw(canvas, "·", middle, {palette::ink[3], Align::Centre, Edge::None});
            } else {
                Keycap cap = column == pad_column ? context_.keycap(binding.pad)
                                                  : context_.keycap(binding.keys[column]);
                cap.label = ui.font.fit(cap.label, column_width - 10);
                const int width = ui.keycap_width(cap);
                const Rect area{middle.x - width / 2, cell.y + 1, width, cell.height - 1};
                ui.draw_keycap(canvas, cap, area.corner());
                if (selected && !chosen) canvas.fill(area, with_alpha(palette::fire[1], 90));
            }
        }
    }

    std::string hint_for(const BindableRow& row) const {
        if (row.meaning == Bindable{Button::Jump}) return context_.say("controls.jump.hint");
        if (row.scope == Scope::Everywhere) return {};
        return context_.say(row.scope == Scope::Classic ? "controls.classic"
                                                        : "controls.adventure");
    }

    std::vector<MenuItem> rows() {
        std::vector<MenuItem> items;
        for (const BindableRow& row : bindables) {
            const Bindable action = row.meaning;
            items.push_back({
                .label = context_.say(row.label),
                .choose = [this, action] { return listen(action); },
                .hint = hint_for(row),
                .adjust = [this](int change) { column_ = cycled(column_, change, column_count); },
                .draw_value =
                    [this, action](const Canvas& canvas, Point right, bool selected) {
                        draw_binding(canvas, action, right, selected);
                    },
                .click =
                    [this, action](int from_right) {
                        column_ = std::max(0, pad_column - from_right / column_width);
                        return listen(action);
                    },
            });
        }
        items.push_back({context_.say("controls.restore"), Icon::Again, [this] {
                             context_.settings.bindings = default_bindings;
                             return Transition{};
                         }});
        return items;
    }

    Context& context_;
    int column_;
    Dialog dialog_;
    std::optional<Bindable> listening_;
    /// Listening gives up by itself, for a player whose device cannot fill the chosen column.
    int patience_ = 0;
};

} // namespace

Transition open_controls(Context& context) { return push<ControlsScreen>(context); }

} // namespace burrowbound
