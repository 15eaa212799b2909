#include "formats/run_spec_json.hpp"

#include "formats/dungeon_json.hpp"
#include "formats/json_text.hpp"
#include "formats/level_json.hpp"

namespace burrowbound {
namespace {

constexpr std::string_view dungeon_options_kind = "dungeon_options";
constexpr std::string_view level_options_kind = "level_options";

/// Calls `visit` with the name and the member of each option, for both writing and reading.
template <class Options, class Visit>
void each_option(Options& options, Visit visit) {
    visit("seed", options.seed);
    visit("raw", options.raw);
    visit("stage", options.stage);
    if constexpr (std::is_same_v<std::remove_const_t<Options>, DungeonOptions>) {
        visit("rooms", options.rooms);
        visit("grid", options.grid);
        visit("locks", options.locks);
        visit("skip", options.skip);
        visit("order", options.order);
    } else {
        visit("width", options.width);
        visit("height", options.height);
        visit("chasm", options.chasm);
        visit("pillar", options.pillar);
        visit("block", options.block);
        visit("bush", options.bush);
        visit("snail", options.snail);
    }
}

std::string option_json(const Seed& seed) { return json_seed(seed); }
std::string option_json(bool flag) { return flag ? "true" : "false"; }
std::string option_json(int number) { return std::to_string(number); }
std::string option_json(std::optional<int> size) { return size ? option_json(*size) : "null"; }
std::string option_json(Chance chance) { return json_string(chance.text()); }
std::string option_json(Order order) { return json_string(name_in_files(order)); }

void read_option(JsonField json, Seed& seed) { seed = json.seed(); }
void read_option(JsonField json, bool& flag) { flag = json.flag(); }
void read_option(JsonField json, int& number) { number = json.integer(); }
void read_option(JsonField json, std::optional<int>& size) { size = json.integer(); }
void read_option(JsonField json, Chance& chance) { chance = Chance::parse(json.text()); }
void read_option(JsonField json, Order& order) { order = json.choice<Order>(); }

template <class Options>
void write_options_json(std::string& out, std::string_view kind, const Options& options) {
    out += fmt::format(R"({{"kind":"{}")", kind);
    each_option(options, [&](std::string_view key, const auto& value) {
        out += fmt::format(R"(,"{}":{})", key, option_json(value));
    });
    out += '}';
}

template <class Options>
Options read_options_json(JsonField json) {
    Options options;
    each_option(options, [&](std::string_view key, auto& value) {
        if (const auto member = json.find(key)) read_option(*member, value);
    });
    options.validate();
    return options;
}

} // namespace

void write_run_spec_json(std::string& out, const RunSpec& spec) {
    if (const auto* dungeon_options = std::get_if<DungeonOptions>(&spec)) {
        write_options_json(out, dungeon_options_kind, *dungeon_options);
    } else if (const auto* level_options = std::get_if<LevelOptions>(&spec)) {
        write_options_json(out, level_options_kind, *level_options);
    } else if (const auto* dungeon = std::get_if<std::shared_ptr<const Dungeon>>(&spec)) {
        write_dungeon_json(out, **dungeon);
    } else {
        write_level_json(out, *std::get<std::shared_ptr<const GameLevel>>(spec));
    }
}

RunSpec read_run_spec_json(JsonField json) {
    const std::string& kind = json["kind"].text();
    if (kind == dungeon_options_kind) return read_options_json<DungeonOptions>(json);
    if (kind == level_options_kind) return read_options_json<LevelOptions>(json);
    if (kind == "dungeon") return std::make_shared<const Dungeon>(read_dungeon_json(json));
    if (kind == "level") return std::make_shared<const GameLevel>(read_level_json(json));
    json["kind"].fail(fmt::format("is {}, which is not a level or a dungeon", json_string(kind)));
}

} // namespace burrowbound
