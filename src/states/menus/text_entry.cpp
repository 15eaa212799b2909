#include "states/menus/text_entry.hpp"

#include "base/pasted_text.hpp"
#include "base/text.hpp"
#include "states/menus/dialog.hpp"

#include <burrowbound/error.hpp>

namespace burrowbound {
namespace {

/// A text field with a keyboard on screen for pads and the mouse.
class TextEntry final : public State {
public:
    TextEntry(Context& context, std::string title, std::string text, TextTaker take)
        : context_{context}, title_{std::move(title)}, text_{std::move(text)},
          take_{std::move(take)} {}

    /// From where the next character will be.
    std::optional<Rect> text_field() const override {
        const int x = std::max(field_.x, text_start() + context_.ui.font.width(kept_text()));
        return Rect{x, field_.y, field_.right() - x, field_.height};
    }
    bool is_dialog() const override { return true; }

    Transition update(const Frame& frame) override {
        ++ticks_;
        composing_ = frame.composing;
        if (frame.pressed(Command::Back) || (frame.clicked && !frame.clicked_in(panel_))) {
            context_.speaker.play(Cue::Back);
            return pop();
        }
        if (!frame.text.empty()) insert(frame.text);
        if (frame.pressed(Command::Paste)) insert(as_it_looks(context_.host.clipboard()));
        if (frame.pressed(Command::Copy)) context_.host.set_clipboard(text_);
        if (frame.pressed_or_repeated(Key::Backspace) || frame.pressed_or_repeated(PadButton::X)) {
            erase();
        }
        if (frame.pressed(Key::Enter, PadButton::Start)) return accept();
        return use_screen_keyboard(frame);
    }

    void draw(const Canvas& canvas) const override {
        const UiArt& ui = context_.ui;
        draw_dialog_frame(canvas, ui, panel_, title_);
        draw_field(canvas);
        for (int key = 0; key < key_total; ++key) {
            const Rect area = key_area(key);
            const bool chosen = key == cursor_;
            ui.draw_panel(canvas, area, chosen ? Panel::Highlight : Panel::Button);
            ui.font.draw_in(canvas, key_label(key), area, {palette::white, Align::Centre});
        }
        const int below = key_area(key_total - 1).bottom() + 4;
        ui.font.draw_wrapped(canvas, error_, {field_.x, below, field_.width, error_height()},
                             {palette::fire[3], Align::Centre});
        std::vector<Prompt> prompts{
            {context_.keycap(Key::Enter, PadButton::Start), context_.say("entry.done")},
            {context_.keycap(Command::Back), context_.say("entry.cancel")}};
        if (context_.controls.using_pad()) {
            prompts.push_back({context_.keycap(PadButton::A), context_.say("entry.type")});
            prompts.push_back({context_.keycap(PadButton::X), context_.say("entry.erase")});
        } else {
            prompts.push_back({context_.keycap(Command::Paste), context_.say("entry.paste")});
        }
        draw_bottom_prompts(canvas, ui, prompts);
    }

private:
    static constexpr std::string_view letters = "1234567890/.%abcdefghijklmnopqrstuvwxyz";
    static constexpr int columns = 13;
    static constexpr int first_wide_key = letters.size();
    enum class WideKey : std::uint8_t { Dash, Space, Shift, Erase, Done };
    static constexpr std::array wide_labels{"entry.dash", "entry.space", "entry.shift",
                                            "entry.erase", "entry.done"};
    static constexpr int wide_keys = wide_labels.size();
    static constexpr int key_total = first_wide_key + wide_keys;

    int error_height() const { return 2 * context_.ui.font.line_height(); }

    Rect key_area(int key) const {
        const Point corner{field_.x, field_.bottom() + 4};
        if (key < first_wide_key) {
            return Rect{key % columns * key_pitch_.x, key / columns * key_pitch_.y,
                        key_pitch_.x - 1, key_pitch_.y - 2}
                .moved(corner);
        }
        const int pitch = (field_.width + 2) / wide_keys;
        return Rect{(key - first_wide_key) * pitch, 3 * key_pitch_.y, pitch - 1, key_pitch_.y - 2}
            .moved(corner);
    }

    std::string key_label(int key) const {
        if (key >= first_wide_key) return context_.say(wide_labels[key - first_wide_key]);
        const char letter = letters[key];
        return {capitals_ && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter};
    }

    void point_at(Point at) {
        for (int key = 0; key < key_total; ++key) {
            if (!key_area(key).grown(1).contains(at) || key == cursor_) continue;
            cursor_ = key;
            context_.speaker.play(Cue::Move);
            return;
        }
    }

    Transition use_screen_keyboard(const Frame& frame) {
        for (const Side side : all_sides) {
            if (!frame.pressed(command_toward(side))) continue;
            const Rect from = key_area(cursor_);
            const Point way = offset(side);
            point_at(from.centre() + Point{way.x * (from.width / 2 + 6), way.y * key_pitch_.y});
        }
        if (frame.pointer) point_at(*frame.pointer);
        if (!frame.pressed(PadButton::A) && !frame.clicked_in(key_area(cursor_))) return {};

        if (cursor_ < first_wide_key) {
            insert(key_label(cursor_));
            return {};
        }
        switch (static_cast<WideKey>(cursor_ - first_wide_key)) {
        case WideKey::Dash: insert("-"); break;
        case WideKey::Space: insert(" "); break;
        case WideKey::Shift: capitals_ = !capitals_; break;
        case WideKey::Erase: erase(); break;
        case WideKey::Done: return accept();
        }
        return {};
    }

    void begin_edit() {
        if (all_selected_) text_.clear();
        all_selected_ = false;
        error_.clear();
        context_.speaker.play(Cue::Type);
    }

    void insert(std::string_view more) {
        if ((all_selected_ ? 0 : text_.size()) + more.size() > Seed::max_text_bytes) {
            error_ = context_.say("entry.too_long");
            context_.speaker.play(Cue::Refuse);
            return;
        }
        begin_edit();
        text_ += more;
    }

    void erase() {
        begin_edit();
        while (!text_.empty() && continues_character(text_.back())) text_.pop_back();
        if (!text_.empty()) text_.pop_back();
    }

    Transition accept() {
        try {
            Transition next = take_(text_);
            context_.speaker.play(Cue::Confirm);
            return next ? std::move(next) : pop();
        } catch (const InputError& error) {
            error_ = context_.ui.words.explain(error);
            context_.speaker.play(Cue::Refuse);
            return {};
        }
    }

    /// Unfinished text hides the selection that it would replace.
    std::string kept_text() const { return all_selected_ && !composing_.empty() ? "" : text_; }

    /// Long text scrolls so that its end stays in view.
    int text_start() const {
        return std::min(field_.x + 4,
                        field_.right() - 6 - context_.ui.font.width(kept_text() + composing_));
    }

    void draw_field(const Canvas& canvas) const {
        const Font& font = context_.ui.font;
        context_.ui.draw_panel(canvas, field_, Panel::Inset);
        const Canvas clipped =
            canvas.clipped({field_.x + 3, field_.y + 1, field_.width - 6, field_.height - 2});
        const std::string shown = kept_text() + composing_;
        const Point at{text_start(), field_.y + (field_.height - font.cap_height()) / 2};
        const int end = at.x + font.width(shown);
        const Rect band{at.x - 1, field_.y + 2, end - at.x + 2, field_.height - 4};
        if (all_selected_ && composing_.empty() && !text_.empty())
            clipped.fill(band, palette::water[1]);
        font.draw(clipped, shown, at);
        const int unfinished = font.width(composing_);
        clipped.fill({end - unfinished, band.bottom() - 1, unfinished, 1}, palette::fire[4]);
        if (ticks_ % 60 < 40)
            clipped.fill({end + 1, band.y + 1, 1, band.height - 2}, palette::fire[4]);
    }

    Context& context_;
    std::string title_;
    std::string text_;
    std::string composing_;
    TextTaker take_;
    std::string error_;
    Point key_pitch_{18, context_.ui.row_height() + 2};
    /// The field and four rows of keys lie between the title and the error.
    Rect panel_ =
        centred_panel(context_.ui, columns* key_pitch_.x + 2 * UiArt::panel_margin,
                      dialog_title_height(context_.ui) + 5 * key_pitch_.y + error_height() + 11);
    Rect field_{panel_.x + UiArt::panel_margin, panel_.y + dialog_title_height(context_.ui),
                columns* key_pitch_.x, key_pitch_.y};
    /// The text that the field opened with is replaced by the first thing typed.
    bool all_selected_ = true;
    bool capitals_ = false;
    int cursor_ = 0;
    int ticks_ = 0;
};

} // namespace

Transition ask_for_text(Context& context, std::string title, std::string text, TextTaker take) {
    return push<TextEntry>(context, std::move(title), std::move(text), std::move(take));
}

} // namespace burrowbound
