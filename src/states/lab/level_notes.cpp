#include "states/lab/level_notes.hpp"

#include "states/lab/wording.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int note_rows_top = 4;
constexpr int widest_plain_gap = 2;

std::string describe_classroom_column(const GameLevel& level, const ColumnReport& report) {
    const auto is_chasm = [&](int x) {
        return x >= 0 && level.tiles.at({x, level.tiles.height() - 1}) == Tile::Sky;
    };
    const auto hit = [&](Feature feature) { return report.rolls[index_of(feature)].hit(); };
    if (hit(Feature::Chasm)) {
        if (report.column == 0) return "is a chasm, so the hero starts over nothing.";
        int gap = 1;
        while (gap <= widest_plain_gap && is_chasm(report.column - gap)) ++gap;
        return gap > widest_plain_gap ? "is a chasm, and the gap is now too wide for a plain jump."
                                      : "is a chasm, so its other rolls do not count.";
    }
    std::string text = hit(Feature::Pillar) ? "is a pillar" : "is ground";
    std::string_view joint = " with ";
    // Read from the level, because the start and the flag take a bush's place.
    for (auto object = level.objects.rbegin();
         object != level.objects.rend() && object->cell.x == report.column; ++object) {
        if (object->type != ObjectType::Block && object->type != ObjectType::Bush) continue;
        text.append(joint).append(object->type == ObjectType::Block ? "a block" : "a bush");
        joint = " and ";
    }
    return text + (std::ranges::any_of(report.rolls, &Roll::hit) ? "." : ": every roll missed.");
}

std::string describe_column(const LevelStudy& study) {
    const ColumnReport report = study.report();
    if (report.repairs.size() == 1) return std::string{explanation(report.repairs.front())};
    if (!report.repairs.empty()) {
        std::string list = counted(std::ssize(report.repairs), "repair");
        for (const Repair repair : report.repairs) {
            list += fmt::format("{} {} ({})", repair == report.repairs.front() ? ':' : ',',
                                name(repair), short_reason(repair));
        }
        return list + '.';
    }
    if (!report.piece.empty()) {
        return fmt::format("Column {} is copied from the drawn piece \"{}\".", report.column,
                           report.piece);
    }
    return fmt::format("Column {} {}", report.column,
                       describe_classroom_column(study.level(), report));
}

std::string describe_verdict(const LevelStudy& study) {
    const bot::Proof* proof = study.proof();
    if (proof == nullptr) {
        return fmt::format("The bot tries up to {} columns here. For wider levels, use burrowgen "
                           "survey.",
                           LevelStudy::max_proved_width);
    }
    if (proof->verdict == bot::Verdict::Proven) {
        return fmt::format("The bot wins in {} seconds, with plain jumps and no deaths.",
                           (proof->inputs.size() + ticks_per_second / 2) / ticks_per_second);
    }
    return fmt::format("The bot can get no further than column {}: {}.", proof->stuck_at.x,
                       phrase(proof->reason));
}

/// A share of 2^32 to three places, such as ".142".
std::string share_text(std::uint64_t share) {
    const std::uint64_t thousandths = (share * 1000 + (1U << 31U)) >> 32U;
    return thousandths == 1000 ? "1" : fmt::format(".{:03}", thousandths);
}

/// The lit part of the bar is the chance, and the needle is the roll.
void draw_roll(const Canvas& canvas, const Font& font, int top, const Roll& roll, bool rolled) {
    const std::uint64_t chance =
        (std::uint64_t{roll.chance.numerator()} << 32U) / roll.chance.denominator();
    const bool hit = rolled && roll.hit();
    const Colour colour = hit ? palette::fire[4] : palette::ink[4];
    const Rect bar{31, top + 2, 31, 4};
    const auto along = [&](std::uint64_t share) {
        return static_cast<int>(share * bar.width >> 32U);
    };
    font.draw(canvas, name(roll.feature), {0, top}, {hit ? colour : palette::ink[5]});
    canvas.fill(bar, palette::black);
    canvas.fill({bar.x, bar.y, along(chance), bar.height},
                hit ? palette::fire[3] : palette::leaf[2]);
    std::string figures = share_text(chance);
    if (rolled) {
        canvas.fill({bar.x + along(roll.value), top, 1, 8}, palette::white);
        figures = fmt::format("{} {} {}", share_text(roll.value), hit ? '<' : '>', figures);
    }
    font.draw(canvas, figures, {canvas.bounds().width, top}, {colour, Align::Right});
}

std::array<Roll, 4> unrolled(const LevelOptions& options) {
    return {{{Feature::Chasm, 0, options.chasm},
             {Feature::Pillar, 0, options.pillar},
             {Feature::Block, 0, options.block},
             {Feature::Bush, 0, options.bush}}};
}

void draw_tally(const Canvas& canvas, const Font& font, const LevelStudy& study) {
    int top = note_rows_top;
    const auto row = [&](std::string_view label, std::string_view value,
                         Colour colour = palette::white) {
        font.draw(canvas, label, {0, top}, {palette::ink[4]});
        font.draw(canvas, value, {canvas.bounds().width, top}, {colour, Align::Right});
        top += font.line_height();
    };
    row("columns", std::to_string(study.columns()));
    row("repairs", std::to_string(study.repairs(0, study.columns()).size()));
    row("enemies", std::to_string(study.level().entities.size()));
    const bot::Proof* proof = study.proof();
    if (proof == nullptr) return;
    if (study.phase() == LevelPhase::Done) {
        row("verdict", name(proof->verdict),
            proof->verdict == bot::Verdict::Proven ? palette::leaf[3] : palette::fire[2]);
    } else {
        row("bot's time", fmt::format("{} s", study.path().size() / ticks_per_second));
    }
}

} // namespace

std::string_view short_reason(Repair repair) {
    switch (repair) {
    case Repair::GapTooWide: return "too wide to jump";
    case Repair::LandingTooShort: return "too short";
    case Repair::WideGapAfterPillar: return "after a pillar";
    case Repair::PillarAfterWideGap: return "after a wide gap";
    case Repair::BlockBesideGap: return "beside a gap";
    case Repair::BlockBesidePillar: return "beside a pillar";
    case Repair::BlockAboveLevel: return "above the level";
    case Repair::Reserved: break;
    }
    return "for safe ground";
}

std::string describe_step(const LevelStudy& study) {
    switch (study.phase()) {
    case LevelPhase::Ready:
        return fmt::format("Each of the {} columns makes four rolls. A roll hits when it is below "
                           "its chance.",
                           study.columns());
    case LevelPhase::Column: return describe_column(study);
    case LevelPhase::Enemies:
        return fmt::format("A separate pass rolls {} for a snail on each ground column.",
                           study.options().snail.text());
    case LevelPhase::Bot:
        return "The bot plays the level through the same buttons as you, with plain jumps only.";
    case LevelPhase::Done: break;
    }
    return describe_verdict(study);
}

void draw_level_notes(const Canvas& canvas, const UiArt& ui, const LevelStudy& study) {
    canvas.fill({0, 0, canvas.bounds().width, 1}, palette::ink[2]);
    if (study.phase() > LevelPhase::Column) {
        draw_tally(canvas, ui.font, study);
        return;
    }
    const bool rolled = study.phase() == LevelPhase::Column;
    int top = note_rows_top;
    for (const Roll& roll : rolled ? study.report().rolls : unrolled(study.options())) {
        draw_roll(canvas, ui.font, top, roll, rolled);
        top += ui.font.line_height();
    }
}

} // namespace burrowbound::lab
