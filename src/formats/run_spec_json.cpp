#include "formats/run_spec_json.hpp"

#include "base/enum_names.hpp"
#include "base/overloaded.hpp"
#include "base/utf8_path.hpp"
#include "formats/dungeon_json.hpp"
#include "formats/generator_options.hpp"
#include "formats/json_text.hpp"
#include "formats/level_json.hpp"
#include "formats/pack_rules.hpp"
#include "formats/storage/fields_json.hpp"

namespace burrowbound {
namespace {

constexpr std::string_view dungeon_options_kind = "dungeon_options";
constexpr std::string_view level_options_kind = "level_options";
constexpr std::string_view adventure_options_kind = "adventure_options";

std::string option_json(const Seed& seed) { return json_seed(seed); }
std::string option_json(bool flag) { return flag ? "true" : "false"; }
std::string option_json(int number) { return std::to_string(number); }
std::string option_json(std::optional<int> size) { return size ? option_json(*size) : "null"; }
std::string option_json(Chance chance) { return json_string(chance.text()); }
std::string option_json(IsEnum auto choice) { return json_string(enum_name(choice)); }

std::string option_json(const Terms& terms) {
    std::string out;
    write_fields(out, terms);
    return out;
}

/// A folder's files go along, since it may change or be on another machine. Its path does not.
std::string option_json(const Pack& pack) {
    if (Pack::built_in(pack.name()) == pack) return json_string(pack.name());
    std::string out = fmt::format(R"({{"name":{},"files":)",
                                  json_string(to_utf8(path_from_utf8(pack.name()).filename())));
    append_json_array(out, pack.files(), [&](const PackFile& file) {
        write_fields(out, std::array{file.name, file.text});
    });
    return out + '}';
}

void read_option(JsonField json, Pack& pack) {
    if (json.is_text()) {
        const auto named = Pack::built_in(json.text());
        if (!named) json.fail("is not a pack that this release has");
        pack = *named;
        return;
    }
    std::vector<PackFile> files;
    json["files"].for_each(
        [&](JsonField file) { files.push_back({file.at(0).text(), file.at(1).text()}); });
    pack = Pack::read(json["name"].text(), std::move(files));
    check_playable(pack);
}

void read_option(JsonField json, Terms& terms) { read_fields(json, terms); }
void read_option(JsonField json, Seed& seed) { seed = json.seed(); }
void read_option(JsonField json, bool& flag) { flag = json.flag(); }
void read_option(JsonField json, int& number) { number = json.integer(); }
void read_option(JsonField json, std::optional<int>& size) { size = json.integer(); }
void read_option(JsonField json, Chance& chance) { chance = Chance::parse(json.text()); }
template <IsEnum Enum>
void read_option(JsonField json, Enum& choice) {
    choice = json.choice<Enum>();
}

template <class Options>
void write_options_json(std::string& out, std::string_view kind, const Options& options) {
    out += fmt::format(R"({{"kind":"{}")", kind);
    each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
        out += fmt::format(R"(,"{}":{})", row.name, option_json(options.*member));
    });
    out += '}';
}

template <class Options>
Options read_options_json(JsonField json) {
    Options options;
    each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
        if (const auto value = json.find(row.name)) read_option(*value, options.*member);
    });
    options.validate();
    return options;
}

} // namespace

void write_source_json(std::string& out, const RunSpec::Source& source) {
    std::visit(
        Overloaded{
            [&](const DungeonOptions& all) { write_options_json(out, dungeon_options_kind, all); },
            [&](const LevelOptions& all) { write_options_json(out, level_options_kind, all); },
            [&](const AdventureOptions& all) {
                write_options_json(out, adventure_options_kind, all);
            },
            [&](const SharedDungeon& dungeon) { write_dungeon_json(out, *dungeon); },
            [&](const SharedLevel& level) { write_level_json(out, *level); }},
        source);
}

void write_run_spec_json(std::string& out, const RunSpec& spec) {
    out += R"("run":)";
    write_source_json(out, spec.source);
    out += R"(,"hero":)";
    write_fields(out, spec.hero);
}

RunSpec read_run_spec_json(JsonField json) {
    RunSpec spec{read_source_json(json["run"])};
    if (const auto hero = json.find("hero")) read_fields(*hero, spec.hero);
    spec.hero.validate();
    return spec;
}

RunSpec::Source read_source_json(JsonField json, const Pack& pack) {
    const std::string& kind = json["kind"].text();
    if (kind == dungeon_options_kind) return read_options_json<DungeonOptions>(json);
    if (kind == level_options_kind) return read_options_json<LevelOptions>(json);
    if (kind == adventure_options_kind) return read_options_json<AdventureOptions>(json);
    if (kind == "dungeon") return std::make_shared<const Dungeon>(read_dungeon_json(json, pack));
    if (kind == "level") return std::make_shared<const GameLevel>(read_level_json(json));
    json["kind"].fail(fmt::format("is {}, which is not a level or a dungeon", json_string(kind)));
}

} // namespace burrowbound
