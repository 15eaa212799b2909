#include "states/lab/level_notes.hpp"

#include "base/enum_names.hpp"
#include "states/lab/pages.hpp"
#include "states/wording.hpp"

#include <burrowbound/column_rules.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int note_rows_top = 4;

std::string describe_classroom_column(const Context& context, const GameLevel& level,
                                      const ColumnReport& report) {
    const Words& words = context.ui.words;
    const int column = counted(context, report.column);
    const auto is_chasm = [&](int x) {
        return x >= 0 && level.tiles.at({x, level.tiles.height() - 1}) == Tile::Sky;
    };
    const auto hit = [&](Feature feature) { return report.rolls[index_of(feature)].hit(); };
    if (hit(Feature::Chasm)) {
        if (report.column == 0) return words.say("lab.level.chasm_at_start", {{"column", column}});
        int gap = 1;
        while (gap <= column_rules::widest_gap && is_chasm(report.column - gap)) ++gap;
        return words.say(gap > column_rules::widest_gap ? "lab.level.wide_chasm"
                                                        : "lab.level.chasm",
                         {{"column", column}});
    }
    std::vector<std::string> things;
    // Read from the level, because the start and the flag take a bush's place.
    for (const LevelObject object : in_column(level.objects, report.column)) {
        if (object.type == ObjectType::Block) things.push_back(words.say("lab.level.a_block"));
        if (object.type == ObjectType::Bush) things.push_back(words.say("lab.level.a_bush"));
    }
    const bool pillar = hit(Feature::Pillar);
    if (!things.empty()) {
        return words.say(pillar ? "lab.level.pillar_with" : "lab.level.ground_with",
                         {{"column", column}, {"things", words.join("join.and", things)}});
    }
    if (std::ranges::none_of(report.rolls, &Roll::hit))
        return words.say("lab.level.all_missed", {{"column", column}});
    return words.say(pillar ? "lab.level.pillar" : "lab.level.ground", {{"column", column}});
}

std::string describe_verdict(const Context& context, const LevelStudy& study) {
    const Words& words = context.ui.words;
    const bot::Proof* proof = study.proof();
    if (proof == nullptr)
        return words.say("lab.level.too_wide", {{"most", LevelStudy::max_proved_width}});
    if (proof->verdict == bot::Verdict::Proven) {
        return words.say(
            "lab.level.won",
            {{"seconds", (std::ssize(proof->inputs) + ticks_per_second / 2) / ticks_per_second}});
    }
    return words.say("lab.level.stuck", {{"column", counted(context, proof->stuck_at.x)},
                                         {"reason", reason_text(words, proof->reason)}});
}

/// The lit part of the bar is the chance, and the needle is the roll.
void draw_roll(const Canvas& canvas, const UiArt& ui, int top, const Roll& roll, bool rolled) {
    const Font& font = ui.font;
    const std::uint64_t chance =
        (std::uint64_t{roll.chance.numerator()} << 32U) / roll.chance.denominator();
    const bool hit = rolled && roll.hit();
    const Colour colour = hit ? palette::fire[4] : palette::ink[4];
    constexpr int column = 31;
    const int spare = canvas.bounds().width - column - font.width(".000 < .000") - 1;
    const Rect bar{column, top + font.cap_height() / 2 - 1, std::min(column, spare), 4};
    const auto along = [&](std::uint64_t share) {
        return static_cast<int>(share * bar.width >> 32U);
    };
    font.draw(canvas, ui.words.name("lab.roll", name(roll.feature)), {0, top},
              {hit ? colour : palette::ink[5]});
    canvas.fill(bar, palette::black);
    canvas.fill({bar.x, bar.y, along(chance), bar.height},
                hit ? palette::fire[3] : palette::leaf[2]);
    std::string figures = share_text(chance);
    if (rolled) {
        canvas.fill({bar.x + along(roll.value), bar.y - 2, 1, 8}, palette::white);
        figures = fmt::format("{} {} {}", share_text(roll.value), hit ? '<' : '>', figures);
    }
    font.draw(canvas, figures, {canvas.bounds().width, top}, {colour, Align::Right});
}

void draw_tally(const Canvas& canvas, const UiArt& ui, const LevelStudy& study) {
    const Font& font = ui.font;
    int top = note_rows_top;
    const auto row = [&](std::string_view key, std::string_view value,
                         Colour colour = palette::white) {
        font.draw(canvas, ui.words.say(key), {0, top}, {palette::ink[4]});
        font.draw(canvas, value, {canvas.bounds().width, top}, {colour, Align::Right});
        top += font.line_height();
    };
    row("lab.tally.columns", std::to_string(study.columns()));
    row("lab.tally.repairs", std::to_string(study.repairs(0, study.columns()).size()));
    row("lab.tally.enemies", std::to_string(study.level().entities.size()));
    const bot::Proof* proof = study.proof();
    if (proof == nullptr) return;
    if (study.phase() == LevelPhase::Done) {
        row("lab.tally.verdict", ui.words.name("verdict", name(proof->verdict)),
            proof->verdict == bot::Verdict::Proven ? palette::leaf[3] : palette::fire[2]);
    } else {
        row("lab.tally.time",
            ui.words.say("lab.tally.seconds",
                         {{"seconds", std::ssize(study.path()) / ticks_per_second}}));
    }
}

} // namespace

std::string_view code_of(Repair repair) { return enum_name(repair); }

std::string share_text(std::uint64_t share) {
    const std::uint64_t thousandths = (share * 1000 + (1U << 31U)) >> 32U;
    return thousandths == 1000 ? "1" : fmt::format(".{:03}", thousandths);
}

std::array<Roll, 4> unrolled(const LevelOptions& options) {
    return {{{Feature::Chasm, 0, options.chasm},
             {Feature::Pillar, 0, options.pillar},
             {Feature::Block, 0, options.block},
             {Feature::Bush, 0, options.bush}}};
}

std::string describe_column(const Context& context, const GameLevel& level,
                            const ColumnReport& report) {
    const Words& words = context.ui.words;
    if (report.repairs.size() == 1)
        return words.name("repair.sentence", code_of(report.repairs.front()));
    if (!report.repairs.empty()) {
        std::vector<std::string> repairs;
        repairs.reserve(report.repairs.size());
        for (const Repair repair : report.repairs) {
            repairs.push_back(words.say(
                "lab.level.repair", {{"name", words.name("repair.name", code_of(repair))},
                                     {"reason", words.name("repair.reason", code_of(repair))}}));
        }
        return words.say("lab.level.repairs", {{"count", std::ssize(repairs)},
                                               {"list", words.join("join.list", repairs)}});
    }
    if (!report.piece.empty())
        return words.say("lab.level.piece", {{"column", counted(context, report.column)},
                                             {"piece", words.name("piece", report.piece)}});
    return describe_classroom_column(context, level, report);
}

std::string describe_scan(const Context& context, const LevelStudy& study, int column) {
    const auto ground = first_ground(study.level().tiles, column);
    if (!ground) return context.say("story.scan.chasm");
    const std::uint32_t roll = snail_roll(study.options(), column);
    const bool placed = !in_column(study.level().entities, column).empty();
    return context.say(placed                               ? "story.scan.snail"
                       : study.options().snail.hit_by(roll) ? "story.scan.cleared"
                                                            : "story.scan.missed",
                       {{"row", counted(context, *ground)}, {"roll", share_text(roll)}});
}

std::string describe_step(const Context& context, const LevelStudy& study) {
    const Words& words = context.ui.words;
    const bool shared = study.options().dice == Dice::Shared;
    switch (study.phase()) {
    case LevelPhase::Ready:
        return words.say(shared ? "lab.level.ready_shared" : "lab.level.ready",
                         {{"columns", study.columns()}});
    case LevelPhase::Column:
    case LevelPhase::Fill: {
        const ColumnReport report = study.report();
        std::string done = describe_column(context, study.level(), report);
        if (report.rolls_made == 0) return done;
        return words.join(
            "join.lines",
            std::array{done, words.say("lab.level.shared", {{"count", report.rolls_made},
                                                            {"first", report.rolls_before + 1}})});
    }
    case LevelPhase::Enemies:
        return words.say("lab.level.enemies", {{"chance", study.options().snail.text()}});
    case LevelPhase::Bot: return words.say("lab.level.bot");
    case LevelPhase::Done: break;
    }
    return describe_verdict(context, study);
}

void draw_level_notes(const Canvas& canvas, const UiArt& ui, const LevelStudy& study) {
    canvas.fill({0, 0, canvas.bounds().width, 1}, palette::ink[2]);
    if (study.phase() > LevelPhase::Column) {
        draw_tally(canvas, ui, study);
        return;
    }
    const bool rolled = study.phase() == LevelPhase::Column;
    int top = note_rows_top;
    for (const Roll& roll : rolled ? study.report().rolls : unrolled(study.options())) {
        draw_roll(canvas, ui, top, roll, rolled && roll.made);
        top += ui.font.line_height();
    }
}

} // namespace burrowbound::lab
