#include "formats/run_spec_json.hpp"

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
std::string option_json(std::optional<int> size) { return size ? std::to_string(*size) : "null"; }
std::string option_json(Chance chance) { return json_string(chance.text()); }
std::string option_json(const auto& plain) { return fields_to_json(plain); }

/// A folder's files go along, since it may change or be on another machine.
std::string pack_json(const Pack& pack, PackName naming) {
    if (Pack::built_in(pack.name()) == pack) return json_string(pack.name());
    const std::string name = naming == PackName::WithPath
                                 ? pack.name()
                                 : to_utf8(path_from_utf8(pack.name()).filename());
    std::string out = fmt::format(R"({{"name":{},"files":)", json_string(name));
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

void read_option(JsonField json, Seed& seed) { seed = json.seed(); }
void read_option(JsonField json, std::optional<int>& size) { size = json.integer(); }
void read_option(JsonField json, Chance& chance) { chance = Chance::parse(json.text()); }
void read_option(JsonField json, auto& plain) { read_fields(json, plain); }

template <class Options>
void write_options_json(std::string& out, std::string_view kind, const Options& options,
                        PackName naming) {
    out += fmt::format(R"({{"kind":"{}")", kind);
    each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
        append_key(out, row.name);
        if constexpr (std::is_same_v<decltype(member), Pack Options::*>) {
            out += pack_json(options.*member, naming);
        } else {
            out += option_json(options.*member);
        }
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

void write_source_json(std::string& out, const RunSpec::Source& source, PackName naming) {
    std::visit(Overloaded{[&](const DungeonOptions& all) {
                              write_options_json(out, dungeon_options_kind, all, naming);
                          },
                          [&](const LevelOptions& all) {
                              write_options_json(out, level_options_kind, all, naming);
                          },
                          [&](const AdventureOptions& all) {
                              write_options_json(out, adventure_options_kind, all, naming);
                          },
                          [&](const SharedDungeon& dungeon) { write_dungeon_json(out, *dungeon); },
                          [&](const SharedLevel& level) { write_level_json(out, *level); }},
               source);
}

void write_run_spec_json(std::string& out, const RunSpec& spec, PackName naming) {
    out += R"("run":)";
    write_source_json(out, spec.source, naming);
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
