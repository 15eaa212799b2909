#include "view/dungeon/map_legend.hpp"

#include <algorithm>

namespace burrowbound::dungeon {
namespace {

constexpr int legend_pitch = 12;
constexpr int legend_indent = 20;
constexpr int legend_padding = 2;

struct LegendRow {
    /// None for the colour of a room that has not been entered.
    std::optional<Sprite> sprite;
    std::string text;
};

std::vector<LegendRow> legend_rows(const Words& words, std::span<const MapMark> marks) {
    constexpr std::array<std::string_view, 11> meanings{
        "map.boss",     "map.miniboss", "map.key",  "map.lock",     "map.gate",    "map.seal",
        "map.treasure", "map.shrine",   "map.cage", "map.shortcut", "map.landmark"};
    std::vector<LegendRow> rows{{std::nullopt, words.say("map.unentered")}};
    for (const std::string_view meaning : meanings) {
        const auto mark = std::ranges::find(marks, meaning, &MapMark::meaning);
        if (mark != marks.end()) rows.push_back({mark->sprite, words.say(meaning)});
    }
    return rows;
}

} // namespace

void draw_map_legend(const Canvas& room, const UiArt& ui, std::span<const MapMark> marks,
                     Rect map) {
    const std::vector<LegendRow> rows = legend_rows(ui.words, marks);
    int width = 0;
    for (const LegendRow& row : rows)
        width = std::max(width, legend_indent + ui.font.width(row.text) + 2 * legend_padding);
    const bool on_right = map.centre().x < room_area.centre().x;
    const Rect area{on_right ? map.right() + 1 : map.x - 1 - width, map.y, width,
                    legend_pitch * static_cast<int>(rows.size()) + 2 * legend_padding + 1};
    room.fill(area.grown(1), palette::black);
    room.fill(area, palette::ink[1]);
    room.outline(area, palette::earth[3]);
    for (Rect line{area.x + legend_indent, area.y + legend_padding, width - legend_indent,
                   legend_pitch};
         const LegendRow& row : rows) {
        const Point middle{area.x + legend_indent / 2, line.centre().y};
        if (row.sprite) {
            draw_centred(room, *row.sprite, middle);
        } else {
            room.fill({middle.x - 5, middle.y - 3, 11, 7}, Minimap::unentered_colour);
        }
        ui.font.draw_in(room, row.text, line, {palette::ink[5]});
        line.y += legend_pitch;
    }
}

} // namespace burrowbound::dungeon
