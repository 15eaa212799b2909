#include "base/limits.hpp"
#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "cli/streams.hpp"
#include "formats/command_options.hpp"
#include "formats/json_text.hpp"
#include "formats/pack_folder.hpp"
#include "options/options.hpp"
#include "sim/dungeon/floor.hpp"
#include "sim/hero_design.hpp"
#include "trial/pack_trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace burrowbound::cli {
namespace {

struct PackReport {
    std::string name;
    std::size_t rooms = 0;
    int pieces = 0;
    std::set<std::string> enemies;
    std::set<std::string> bosses;
    trial::Problems problems;
    trial::Problems unused;
};

void append(trial::Problems& list, std::span<const PackProblem> more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// Without the files that cannot be read, if the rest are a pack, so that those are tried too.
std::optional<Pack> readable_part(PackSource source, trial::Problems& problems) {
    for (int attempt = 0; attempt < 2; ++attempt) {
        try {
            return Pack::read(source.name, source.files);
        } catch (const PackError& error) {
            if (problems.empty()) problems = error.problems();
        }
        std::erase_if(source.files, [&](const PackFile& file) {
            return std::ranges::count(problems, file.name, &PackProblem::file) > 0;
        });
    }
    return std::nullopt;
}

PackReport report_on(const PackSource& source) {
    PackReport report{source.name};
    const std::optional<Pack> pack = readable_part(source, report.problems);
    if (!pack) return report;
    report.rooms = pack->layouts().size();
    report.pieces = pack->piece_drawings();
    for (const Encounter& encounter : pack->encounters()) {
        for (const Excerpt& name : encounter.enemies) report.enemies.emplace(name.text);
        for (const Excerpt& name : encounter.opening) report.enemies.emplace(name.text);
        report.bosses.emplace(encounter.boss.text);
    }
    append(report.problems, unknown_names(*pack));
    append(report.problems, trial::try_layouts(*pack));
    const bool has_hero = built_in_hero(pack->hero().text) != nullptr;
    append(report.problems, trial::try_pieces(*pack, has_hero ? hero_of(&*pack) : classic_hero()));
    append(report.unused, pack->unused());
    append(report.unused, trial::idle_drawings(*pack));
    std::sort(report.problems.begin(), report.problems.end());
    std::sort(report.unused.begin(), report.unused.end());
    return report;
}

std::string report_json(const PackReport& report) {
    std::string out = fmt::format(
        R"({{"version":{},"kind":"pack_check","pack":{},"ok":{},"rooms":{},"pieces":{},)"
        R"("enemies":{},"bosses":{},"relics":0,"problems":)",
        json_version, json_string(report.name), report.problems.empty(), report.rooms,
        report.pieces, report.enemies.size(), report.bosses.size());
    const auto write = [&](const PackProblem& problem) {
        out += fmt::format(R"({{"file":{},"line":{},"column":{},"message":{}}})",
                           json_string(problem.file), problem.line, problem.column,
                           json_string(problem.cause));
    };
    append_json_array(out, report.problems, write);
    out += R"(,"unused":)";
    append_json_array(out, report.unused, write);
    return out + "}\n";
}

std::string report_text(const PackReport& report) {
    std::string out;
    for (const PackProblem& note : report.unused) out += "note: " + note.text(report.name) + '\n';
    for (const PackProblem& problem : report.problems) out += problem.text(report.name) + '\n';
    const std::size_t count = report.problems.size();
    if (count > 0) {
        return out + fmt::format("{}: {} problem{}\n", report.name, count, count == 1 ? "" : "s");
    }
    return out + fmt::format("{}: ok (rooms {}, pieces {}, enemies {}, bosses {})\n", report.name,
                             report.rooms, report.pieces, report.enemies.size(),
                             report.bosses.size());
}

} // namespace

RunSpec with_pack(RunSpec spec, const std::optional<Pack>& pack) {
    if (!pack) return spec;
    spec.hero = hero_of(&*pack);
    const auto* const plan = spec.as<SharedDungeon>();
    if (plan == nullptr || ((*plan)->written && (*plan)->written->rules)) return spec;
    require_within("the stage, with this pack,", (*plan)->stage, 1, pack->floor_count());
    auto dungeon = std::make_shared<Dungeon>(**plan);
    dungeon->pack = *pack;
    spec.source = std::move(dungeon);
    return spec;
}

int copy_pack(const std::string& name, const std::string& folder) {
    const Pack pack = open_pack(name);
    write_pack(pack, path_from_utf8(folder));
    const std::string word = shell_word(Pack::built_in(folder) ? "./" + folder : folder);
    print(fmt::format("Wrote {0} files. Edit them, then:\n  burrowgen pack check {1}\n"
                      "  burrowbound --pack {1}\n",
                      pack.files().size(), word));
    return exit_success;
}

int check_pack(const std::string& name, Format format) {
    warn_of_hidden_pack(program_name, name);
    const PackReport report = report_on(find_pack(name));
    print(format == Format::Json ? report_json(report) : report_text(report));
    return report.problems.empty() ? exit_success : exit_negative_verdict;
}

} // namespace burrowbound::cli
