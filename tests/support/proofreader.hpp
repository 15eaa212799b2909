#pragma once

#include "support/catalogue_lines.hpp"
#include "support/game_driver.hpp"

#include <fmt/format.h>

#include <ranges>
#include <regex>
#include <set>

namespace burrowbound::testing {

/// Watches the text that reaches a game's fonts, and says what is wrong with it.
class Proofreader {
public:
    using Faults = std::set<std::string>;

    /// With `foreign`, a Latin word is a fault too.
    Proofreader(GameDriver& game, bool foreign)
        : game_{game}, foreign_{foreign}, fonts_{game.context.ui.font, game.context.ui.heading} {
        watch(game.context.ui.font, fonts_[0]);
        watch(game.context.ui.heading, fonts_[1]);
    }
    Proofreader(const Proofreader&) = delete;
    Proofreader& operator=(const Proofreader&) = delete;
    ~Proofreader() {
        game_.context.ui.font.proofreader = game_.context.ui.heading.proofreader = {};
    }

    /// Those that outlast the longest hit freeze, since banners slide in and things fly past. Over
    /// a level, the rabbit may pass in front of a box, and the picture may show darkly through one.
    Faults faults(bool over_level = false) {
        over_level_ = over_level;
        const Faults before = read();
        if (before.empty()) return {};
        game_.wait(16);
        Faults lasting;
        std::ranges::set_intersection(before, read(), std::inserter(lasting, lasting.end()));
        return lasting;
    }
    std::size_t lines_read() const { return lines_.size(); }

private:
    struct Line {
        const Font* font;
        Canvas canvas;
        std::string text;
        Rect area;
        Colour colour;
    };

    /// A box's frame, an icon or other text would show as a second colour.
    bool is_blank(const Canvas& canvas, Rect area) const {
        const auto plain = [&](Colour colour) {
            const bool dark =
                std::max({colour & 0xffU, colour >> 8U & 0xffU, colour >> 16U & 0xffU}) < 0x50;
            return colour == *canvas.pixel(area.corner()) || (over_level_ && dark);
        };
        for (int y = area.y; y < area.bottom(); ++y) {
            const Colour* const row = canvas.pixel({area.x, y});
            if (!std::all_of(row, row + area.width, plain)) return false;
        }
        return true;
    }

    void note(const Line& line, std::string_view fault) {
        faults_.insert(fmt::format("'{}' at {},{} {}", line.text, line.area.x, line.area.y, fault));
    }

    void check_words(const Line& line) {
        // Key caps, commands and the name of a pack's piece are the same in every language.
        static const std::regex latin_word{"[A-Za-z]{2}"};
        static const std::regex verbatim{"^(burrowbound .*|.*--.*)$|[A-Za-z ',-]*\"[A-Za-z ',-]*"};
        if (!line.font->can_spell(line.text)) note(line, "lacks a glyph");
        if (line.text.ends_with("…") && line.text != game_.context.say("controls.press"))
            note(line, "is cut short");
        if (foreign_ && line.text != game_.context.say("options.language") &&
            !legends_.contains(line.text) &&
            std::regex_search(std::regex_replace(line.text, verbatim, ""), latin_word))
            note(line, "is not from the catalogue");
    }

    void watch(Font& watched, const Font& plain) {
        watched.proofreader = [this, &plain](const Canvas& canvas, std::string_view text, Rect area,
                                             TextStyle style) {
            if (text.empty()) return;
            const Line line{&plain, canvas, std::string{text}, area, style.colour};
            check_words(line);
            const Rect room = canvas.bounds();
            if (!room.contains(area.corner()) ||
                !room.contains({area.right() - 1, area.bottom() - 1}))
                return note(line, "leaves the screen or its page");
            // Text that is outlined, or written on the dungeon's floor, has no box.
            if (style.edge == Edge::Outline ||
                (style.colour == palette::cream && &plain == &fonts_[0]))
                return;
            if (!is_blank(canvas, area)) note(line, "lies across an edge");
            lines_.push_back(line);
        };
    }

    Faults read() {
        lines_.clear();
        faults_.clear();
        game_.machine->draw();
        for (const Line& line : lines_) {
            Image alone{line.area.width, line.area.height};
            line.font->draw(Canvas{alone}, line.text, {}, {line.colour, Align::Left, Edge::None});
            const auto inked = std::ranges::count(alone.pixels, line.colour);
            int left = 0;
            int between = 0;
            for (int y = 0; y < alone.height; ++y) {
                for (int x = 0; x < alone.width; ++x) {
                    if (*line.canvas.pixel(line.area.corner() + Point{x, y}) == line.colour)
                        ++(alone.at({x, y}) == line.colour ? left : between);
                }
            }
            // What a dialog or a notice covers on purpose keeps few of its pixels, unless the
            // cover is of the ink's own colour, which then fills the gaps between strokes too.
            if (!over_level_ && left < inked && 3 * left > 2 * inked && 2 * between < left)
                note(line, "is partly covered");
        }
        return faults_;
    }

    static std::set<std::string> key_legends() {
        std::set<std::string> legends{"Key"};
        for (const auto& [key, line] : english_lines()) {
            if (!key.starts_with("key.") && !key.starts_with("pad.")) continue;
            for (const auto word : std::views::split(line, ' '))
                legends.emplace(word.begin(), word.end());
        }
        return legends;
    }

    GameDriver& game_;
    bool foreign_;
    bool over_level_ = false;
    std::array<Font, 2> fonts_;
    std::set<std::string> legends_ = key_legends();
    std::vector<Line> lines_;
    Faults faults_;
};

} // namespace burrowbound::testing
