#include "states/lab/level_code.hpp"

#include "states/lab/jumps.hpp"
#include "states/lab/level_notes.hpp"

namespace burrowbound::lab {
namespace {

std::string roll_line(const Context& context, Chance chance, std::string_view thing) {
    return context.say("code.level.roll", {{"chance", chance.text()},
                                           {"thing", context.ui.words.name("lab.roll", thing)}});
}

void list_column(std::vector<CodeLine>& lines, const Context& context, const LevelStudy& study) {
    const LevelOptions& options = study.options();
    const bool column = study.phase() == LevelPhase::Column;
    const ColumnReport report = column ? study.report() : ColumnReport{.rolls = unrolled(options)};
    const bool rolled = column && report.piece.empty();
    const bool ground = rolled && report.shape != ColumnShape::Chasm;
    const auto add_roll = [&](int indent, Feature feature, bool reached) {
        const Roll& roll = report.rolls[index_of(feature)];
        lines.push_back({indent, roll_line(context, roll.chance, name(feature)),
                         light_if(reached, roll.hit()), share_text(roll.value)});
    };
    lines.push_back({0, context.say("code.level.each"),
                     light_if(column || study.phase() == LevelPhase::Ready, !column),
                     std::to_string(counted(context, report.column))});
    if (!options.raw)
        lines.push_back({1, context.say("code.level.piece"), light_if(column, !rolled)});
    add_roll(1, Feature::Chasm, rolled);
    if (options.gaps == Gaps::Space) {
        lines.push_back({2, context.say("code.level.space"),
                         light_if(rolled && report.rolls[0].hit(), ground)});
    }
    lines.push_back({1, context.say("code.level.ground"), light_if(ground, true)});
    for (const Feature feature : {Feature::Pillar, Feature::Block, Feature::Bush})
        add_roll(2, feature, ground);
    if (options.raw) return;
    lines.push_back(
        {1, context.say("code.level.repair"), light_if(rolled, !report.repairs.empty())});
}

void list_enemy_pass(std::vector<CodeLine>& lines, const Context& context, const LevelStudy& study,
                     int x) {
    const bool pass = study.phase() == LevelPhase::Enemies;
    const bool scanned = pass && !study.is_drawn(x);
    const auto ground = first_ground(study.level().tiles, x);
    const Chance chance = study.options().snail;
    const std::uint32_t roll = snail_roll(study.options(), x);
    lines.push_back({0, context.say("code.level.each"), light_if(pass, false),
                     std::to_string(counted(context, x))});
    lines.push_back({1, context.say("code.level.scan"), light_if(scanned, true),
                     ground ? std::to_string(counted(context, *ground)) : "-"});
    lines.push_back({1, context.say("code.level.no_ground"), light_if(scanned, !ground)});
    lines.push_back({1, roll_line(context, chance, "snail"),
                     light_if(scanned && ground, chance.hit_by(roll)), share_text(roll)});
}

std::string level_variables(const Context& context, const LevelStudy& study) {
    if (study.phase() >= LevelPhase::Enemies)
        return context.say("code.level.enemies", {{"count", std::ssize(study.level().entities)}});
    const ColumnReport report =
        study.phase() == LevelPhase::Ready ? ColumnReport{} : study.report();
    int gap = 0;
    while (gap <= report.column && study.is_chasm(report.column - gap)) ++gap;
    const bool shared = study.options().dice == Dice::Shared && !report.filled();
    return context.say(shared ? "code.level.shared_variables" : "code.level.variables",
                       {{"x", counted(context, report.column)},
                        {"gap", gap},
                        {"rolls", report.rolls_before + report.rolls_made}});
}

/// Those that counted, two to a line.
std::string rolls_text(const Words& words, const ColumnReport& report) {
    const auto text = [&](Feature feature) {
        return words.say("story.roll",
                         {{"thing", words.name("lab.roll", name(feature))},
                          {"roll", share_text(report.rolls[index_of(feature)].value)}});
    };
    if (report.shape == ColumnShape::Chasm) return text(Feature::Chasm);
    const auto both = [&](Feature first, Feature second) {
        return words.join("join.list", std::array{text(first), text(second)});
    };
    return words.join("join.lines", std::array{both(Feature::Chasm, Feature::Pillar),
                                               both(Feature::Block, Feature::Bush)});
}

} // namespace

Listing level_listing(const Context& context, const LevelStudy& study, int scanned) {
    Listing listing{{}, level_variables(context, study)};
    std::vector<CodeLine>& lines = listing.lines;
    list_column(lines, context, study);
    if (study.options().gaps == Gaps::Fill) {
        const bool fill = study.phase() == LevelPhase::Fill;
        lines.push_back({0, context.say("code.level.each"), light_if(fill, false),
                         fill ? std::to_string(counted(context, study.report().column)) : ""});
        lines.push_back({1, context.say("code.level.fill"), light_if(fill, true)});
    }
    list_enemy_pass(lines, context, study, scanned);
    lines.push_back(
        {0, context.say("code.level.bot"), light_if(study.phase() >= LevelPhase::Bot, true)});
    return listing;
}

Story column_story(const Context& context, const LevelStudy& study, const ColumnReport& report) {
    const Words& words = context.ui.words;
    const int x = report.column;
    Story story{context.say("story.column", {{"column", counted(context, x)}})};
    std::vector<Story::Entry>& entries = story.entries;
    if (x >= study.columns_made()) {
        entries.push_back({{}, context.say("story.column.unmade")});
        return story;
    }
    std::vector<std::string> making;
    if (report.piece.empty()) making.push_back(rolls_text(words, report));
    if (report.shape != ColumnShape::Chasm)
        making.push_back(describe_column(context, study.level(), report));
    entries.push_back({x + 1, words.join("join.lines", making)});
    if (const auto step = study.step_that_filled(x))
        entries.push_back({step, words.name("repair.sentence", code_of(Repair::FilledAfterwards))});
    if (study.phase() >= LevelPhase::Enemies && !study.is_drawn(x))
        entries.push_back({study.enemy_step(), describe_scan(context, study, x)});
    if (const auto jump = jump_over(study, x))
        entries.push_back({{}, describe_jump(words, study.player(), *jump)});
    return story;
}

} // namespace burrowbound::lab
