#include "formats/level_json.hpp"

#include "base/enum_names.hpp"
#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"

#include <burrowbound/legend.hpp>

namespace burrowbound {
namespace {

void append_json_rows(std::string& out, const TileMap& tiles) {
    // Each row is its tiles between quotes, and then a comma.
    const std::size_t stride = static_cast<std::size_t>(tiles.width()) + 3;
    out += '[';
    const std::size_t first = out.size();
    out.resize(first + stride * tiles.height(), '"');
    legend::draw_terrain(tiles, out.data() + first + 1, stride);
    for (int y = 1; y <= tiles.height(); ++y) out[first + y * stride - 1] = ',';
    out.back() = ']';
}

template <class Item>
void append_type_and_cell(std::string& out, Item item) {
    append_short(out, FMT_COMPILE(R"({{"type":"{}","x":{},"y":{})"), enum_name(item.type),
                 item.cell.x, item.cell.y);
}

/// The members that a classic level does without.
std::string setting_json(const GameLevel& level) {
    std::string out;
    if (level.old_limits) out += R"(,"old_limits":true)";
    if (level.act != 0) out += fmt::format(R"(,"act":{})", level.act);
    if (level.biome) out += R"(,"biome":)" + json_string(enum_name(*level.biome));
    if (level.shape != LevelShape::Open)
        out += R"(,"shape":)" + json_string(enum_name(level.shape));
    if (level.collapse != 0) out += fmt::format(R"(,"collapse":{})", level.collapse);
    if (level.flag_rule != FlagRule::UnderRoof) {
        out += R"(,"flag_rule":)" + json_string(enum_name(level.flag_rule));
    }
    return out;
}

TileMap read_json_rows(JsonField json) {
    const JsonField rows = json["rows"];
    const auto first_row_size = rows.size() == 0 ? 0 : rows.at(0).text().size();
    TileMap tiles = checked_tile_map(json.integer_or("width", static_cast<int>(first_row_size)),
                                     json.integer_or("height", static_cast<int>(rows.size())));
    if (std::ssize(rows) != tiles.height()) {
        rows.fail(fmt::format("has {} rows, but the height is {}", rows.size(), tiles.height()));
    }
    for (int y = 0; y < tiles.height(); ++y) {
        const std::string& row = rows.at(y).text();
        if (std::ssize(row) != tiles.width()) {
            rows.at(y).fail(
                fmt::format("has {} columns, but the width is {}", row.size(), tiles.width()));
        }
        for (int x = 0; x < tiles.width(); ++x) {
            const legend::Meaning* const meaning = legend::find(row[x]);
            if (meaning == nullptr || meaning->object || meaning->entity) {
                rows.at(y).fail(fmt::format("has {} at x = {}, which is not terrain",
                                            json_string(row.substr(x, 1)), x));
            }
            tiles.set({x, y}, meaning->tile);
        }
    }
    return tiles;
}

} // namespace

void write_level_json(std::string& out, const GameLevel& level, std::string_view hero) {
    const std::string setting = setting_json(level);
    append_short(out, FMT_COMPILE(R"({{"version":{},"kind":"level","seed":)"),
                 setting.empty() && hero.empty() ? json_version : extended_stage_version);
    out += level.seed ? json_seed(*level.seed) : "null";
    if (!level.title.empty()) out += R"(,"title":)" + json_string(level.title);
    out += setting;
    append_short(out,
                 FMT_COMPILE(R"(,"stage":{},"width":{},"height":{},"tileset":{},"topperset":{},)"
                             R"("backdrop":{},"rows":)"),
                 level.stage, level.tiles.width(), level.tiles.height(), level.theme.tileset,
                 level.theme.topperset, level.theme.backdrop);
    append_json_rows(out, level.tiles);
    out += R"(,"objects":)";
    append_json_array(out, level.objects, [&](LevelObject object) {
        append_type_and_cell(out, object);
        if (object.prize != Prize::None) {
            append_short(out, FMT_COMPILE(R"(,"prize":"{}")"), enum_name(object.prize));
        }
        out += '}';
    });
    out += R"(,"entities":)";
    append_json_array(out, level.entities, [&](Entity entity) {
        append_type_and_cell(out, entity);
        out += '}';
    });
    if (!hero.empty()) out += R"(,"hero":)" + json_string(hero);
    out += '}';
}

GameLevel read_level_json(JsonField json) {
    GameLevel level;
    if (const auto seed = json.find("seed")) level.seed = seed->seed();
    level.title = json.text_or("title");
    level.stage = json.integer_or("stage", 1);
    if (const auto rule = json.find("flag_rule")) level.flag_rule = rule->choice<FlagRule>();
    level.old_limits = json.flag_or("old_limits", false);
    level.act = json.integer_or("act", 0);
    if (const auto biome = json.find("biome")) level.biome = biome->choice<Biome>();
    if (const auto shape = json.find("shape")) level.shape = shape->choice<LevelShape>();
    level.collapse = json.integer_or("collapse", 0);
    level.tiles = read_json_rows(json);
    const Theme usual = usual_theme(level);
    level.theme = {json.integer_or("tileset", usual.tileset),
                   json.integer_or("topperset", usual.topperset),
                   json.integer_or("backdrop", usual.backdrop)};
    if (const auto objects = json.find("objects")) {
        objects->for_each([&](JsonField object) {
            const auto prize = object.find("prize");
            level.objects.push_back({object["type"].choice<ObjectType>(),
                                     prize ? prize->choice<Prize>() : Prize::None, object.point()});
        });
    }
    if (const auto entities = json.find("entities")) {
        entities->for_each([&](JsonField entity) {
            level.entities.push_back({entity["type"].choice<EntityType>(), entity.point()});
        });
    }
    complete_level(level);
    return level;
}

} // namespace burrowbound
