#pragma once

#include "states/context.hpp"

#include <string>
#include <vector>

/// What the page beside a lab's board can show, besides its notes.
namespace burrowbound::lab {

/// A coordinate or an index as the lab shows it: from 0, or from 1 if the player has chosen that.
inline int counted(const Context& context, int number) {
    return number + int{context.settings.count_from_one};
}
std::string cell_text(const Context& context, Point cell);

/// What the latest step did with a line of pseudocode: nothing, passed through it, or acted on it.
enum class Light : std::uint8_t { Idle, Passed, Lit };

constexpr Light light_if(bool passed, bool lit) {
    return !passed ? Light::Idle : lit ? Light::Lit : Light::Passed;
}

struct CodeLine {
    int indent = 0;
    std::string text;
    Light light = Light::Idle;
    /// Shown at the right, unless the line is idle.
    std::string value;
};

struct Listing {
    std::vector<CodeLine> lines;
    /// One line, under the code.
    std::string variables;
};

/// All that has happened to one cell or column so far.
struct Story {
    struct Entry {
        /// Nothing for a remark.
        std::optional<int> step;
        std::string text;
    };

    std::string title;
    std::vector<Entry> entries;
};

/// Scrolls so that the lines that ran are in view.
void draw_listing(const Canvas& canvas, const Font& font, const Listing& listing, Rect area);
/// In these two, lines that do not fit take turns as `ticks` go by.
void draw_story(const Canvas& canvas, const Font& font, const Story& story, Rect area, int ticks);
void draw_in_turns(const Canvas& canvas, const Font& font, std::string_view text, Rect area,
                   int ticks, TextStyle style = {});

} // namespace burrowbound::lab
