#include "states/lab/pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace burrowbound::lab {
namespace {

constexpr int ticks_per_turn = 150;
constexpr int code_indent = 6;

/// Some of a page's lines.
struct LinesShown {
    int first = 0;
    int count = 0;
    int of = 0;

    auto among(const auto& lines) const { return std::span{lines}.subspan(first, count); }
};

LinesShown lines_that_fit(std::size_t lines, const Font& font, int height) {
    const int all = static_cast<int>(lines);
    return {0, std::min(all, std::max(1, height / font.line_height())), all};
}

LinesShown lines_in_turn(std::size_t lines, const Font& font, int height, int ticks) {
    LinesShown shown = lines_that_fit(lines, font, height);
    shown.first = ticks / ticks_per_turn % (shown.of - shown.count + 1);
    return shown;
}

/// In the margin, to the right of the area.
void draw_page_scroll(const Canvas& canvas, Rect area, LinesShown shown) {
    draw_scroll_bar(canvas, {area.right() + 2, area.y, 1, area.height - 2}, shown.first,
                    shown.count, shown.of);
}

void draw_code_line(const Canvas& canvas, const Font& font, const CodeLine& line, Rect row) {
    constexpr std::array inks{palette::ink[4], palette::white, palette::fire[4]};
    const Rect band{row.x - 3, row.y - 1, row.width + 4, row.height};
    if (line.light != Light::Idle) canvas.fill(band, palette::black);
    if (line.light == Light::Lit) canvas.fill({band.x, band.y, 2, band.height}, palette::fire[3]);
    const int left = row.x + line.indent * code_indent;
    const int end = left + font.draw(canvas, line.text, {left, row.y},
                                     {inks[index_of(line.light)], Align::Left, Edge::None});
    if (line.light == Light::Idle || end + 2 + font.width(line.value) > row.right()) return;
    font.draw(canvas, line.value, {row.right(), row.y},
              {palette::water[3], Align::Right, Edge::None});
}

} // namespace

std::string cell_text(const Context& context, Point cell) {
    return fmt::format("{},{}", counted(context, cell.x), counted(context, cell.y));
}

void draw_listing(const Canvas& canvas, const Font& font, const Listing& listing, Rect area) {
    const int line_height = font.line_height();
    const Rect code{area.x, area.y + 1, area.width, area.height - line_height - 2};
    LinesShown shown = lines_that_fit(listing.lines.size(), font, code.height);
    for (int index = 0; index < shown.of; ++index) {
        if (listing.lines[index].light != Light::Idle)
            shown.first = std::max(0, index + 1 - shown.count);
    }
    Rect row{code.x, code.y, code.width, line_height};
    for (const CodeLine& line : shown.among(listing.lines)) {
        draw_code_line(canvas, font, line, row);
        row.y += line_height;
    }
    draw_page_scroll(canvas, code, shown);
    canvas.fill({area.x, code.bottom() - 1, area.width, 1}, palette::ink[2]);
    font.draw(canvas, font.fit(listing.variables, area.width), {area.x, code.bottom() + 1},
              {palette::water[3]});
}

void draw_story(const Canvas& canvas, const Font& font, const Story& story, Rect area, int ticks) {
    int gutter = 0;
    for (const Story::Entry& entry : story.entries) {
        if (entry.step) gutter = std::max(gutter, font.width(std::to_string(*entry.step)) + 4);
    }
    struct Row {
        const Story::Entry* entry;
        std::string_view text;
        bool opens;
    };
    std::vector<Row> rows;
    for (const Story::Entry& entry : story.entries) {
        bool opens = true;
        for (const auto text : font.wrap(entry.text, area.width - (entry.step ? gutter : 0)))
            rows.push_back({&entry, text, std::exchange(opens, false)});
    }
    const LinesShown shown = lines_in_turn(rows.size(), font, area.height, ticks);
    Point at = area.corner();
    for (const auto& [entry, text, opens] : shown.among(rows)) {
        if (entry->step && opens) {
            font.draw(canvas, std::to_string(*entry->step), at + Point{gutter - 4, 0},
                      {palette::fire[3], Align::Right});
        }
        font.draw(canvas, text, at + Point{entry->step ? gutter : 0, 0},
                  {entry->step ? palette::white : palette::water[3]});
        at.y += font.line_height();
    }
    draw_page_scroll(canvas, area, shown);
}

void draw_in_turns(const Canvas& canvas, const Font& font, std::string_view text, Rect area,
                   int ticks, TextStyle style) {
    const auto lines = font.wrap(text, area.width);
    const LinesShown shown = lines_in_turn(lines.size(), font, area.height, ticks);
    Point at = area.corner();
    for (const std::string_view line : shown.among(lines)) {
        font.draw(canvas, line, at, style);
        at.y += font.line_height();
    }
    draw_page_scroll(canvas, area, shown);
}

} // namespace burrowbound::lab
