#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "cli/streams.hpp"
#include "formats/json_text.hpp"
#include "formats/pack_folder.hpp"
#include "formats/pack_rules.hpp"
#include "formats/refuse.hpp"
#include "formats/shell_word.hpp"
#include "options/options.hpp"
#include "sim/adventure/terms.hpp"
#include "sim/hero_design.hpp"
#include "trial/pack_trial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

namespace burrowbound::cli {
namespace {

struct PackReport {
    std::string name;
    std::size_t rooms = 0;
    int pieces = 0;
    std::set<std::string> enemies;
    std::set<std::string> bosses;
    int relics = 0;
    trial::Problems problems;
    trial::Problems unused;
};

/// A place that an earlier check has blamed is not blamed again.
void add_new(trial::Problems& list, const trial::Problems& more) {
    std::set<std::tuple<std::string, int, int>> blamed;
    for (const PackProblem& old : list) blamed.emplace(old.file, old.line, old.column);
    std::ranges::copy_if(more, std::back_inserter(list), [&](const PackProblem& problem) {
        return !blamed.contains({problem.file, problem.line, problem.column});
    });
    std::ranges::sort(list);
}

PackReport report_on(const PackSource& source, const std::optional<std::string>& only) try {
    PackReport report{source.name};
    const Pack pack = Pack::salvage(source.name, source.files, report.problems);
    report.rooms = pack.layouts().size();
    report.pieces = pack.piece_drawings();
    for (const Encounter& encounter : pack.encounters()) {
        for (const Excerpt& name : encounter.enemies) report.enemies.emplace(name.text);
        for (const Excerpt& name : encounter.opening) report.enemies.emplace(name.text);
        for (const Excerpt& name : encounter.bosses) report.bosses.emplace(name.text);
    }
    // Relics are the game's, and are offered between the stages of a pack that has acts.
    if (!pack.stages().empty() && act_of(pack.stages().front()) > 0) report.relics = relic_count;
    report.unused.assign(pack.unused().begin(), pack.unused().end());
    // What could not be read would be reported again, as missing or as idle.
    if (report.problems.empty()) {
        add_new(report.problems, trial::missing_sets(pack));
        add_new(report.unused, trial::idle_drawings(pack));
    }
    add_new(report.problems, unknown_names(pack));
    const bool has_hero = built_in_hero(pack.hero().text) != nullptr;
    const Hero hero = has_hero ? hero_of(&pack) : classic_hero();
    if (!only) {
        add_new(report.problems, trial::try_layouts(pack));
        add_new(report.problems, trial::try_pieces(pack, hero));
    } else if (const auto found = trial::try_only(pack, hero, *only)) {
        add_new(report.problems, *found);
    } else if (report.problems.empty()) {
        refuse("--only: no drawing in {} has '{}' in its name or its file's", source.name, *only);
    }
    return report;
} catch (const PackError& error) {
    return {.name = source.name, .problems = error.problems()};
}

std::string report_json(const PackReport& report) {
    std::string out = fmt::format(
        R"({{"version":{},"kind":"pack_check","pack":{},"ok":{},"rooms":{},"pieces":{},)"
        R"("enemies":{},"bosses":{},"relics":{},"problems":)",
        json_version, json_string(report.name), report.problems.empty(), report.rooms,
        report.pieces, report.enemies.size(), report.bosses.size(), report.relics);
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

int copy_pack(const std::string& name, const std::string& folder) {
    const Pack pack = open_pack(name);
    write_pack(pack, path_from_utf8(folder));
    const std::string word = shell_word(Pack::built_in(folder) ? "./" + folder : folder);
    print(fmt::format("Wrote {0} files. Edit them, then:\n  burrowgen pack check {1}\n"
                      "  burrowbound --pack {1}\n",
                      pack.files().size(), word));
    return exit_success;
}

int check_pack(const std::string& name, Format format, const std::optional<std::string>& only) {
    warn_of_hidden_pack(program_name, name);
    const PackReport report = report_on(find_pack(name), only);
    print(format == Format::Json ? report_json(report) : report_text(report));
    return report.problems.empty() ? exit_success : exit_negative_verdict;
}

} // namespace burrowbound::cli
