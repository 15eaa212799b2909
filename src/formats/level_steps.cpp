#include "formats/level_steps.hpp"

#include "base/enum_names.hpp"
#include "formats/json_text.hpp"
#include "formats/level_json.hpp"
#include "formats/text_level.hpp"

#include <fmt/format.h>

namespace burrowbound {
namespace {

std::string_view phase_of(const ColumnReport& report) {
    return report.filled() ? "fill" : "column";
}

/// Rounded down, so that it is never printed as 1.
std::string roll_text(const Roll& roll) {
    return fmt::format("0.{:04}", std::uint64_t{roll.value} * 10'000 >> 32U);
}

std::string step_opening(const GameLevel& level, int step, std::string_view phase) {
    return fmt::format(R"({{"seed":{},"step":{},"phase":"{}")",
                       json_seed(level.seed.value_or(Seed{})), step, phase);
}

} // namespace

void write_step_text(std::string& out, const LevelMaker& maker, int step) {
    if (step == 1) {
        out += fmt::format("seed {}{}\n\n", maker.level().seed.value_or(Seed{}).text(),
                           level_steps_heading);
    }
    const ColumnReport report = maker.report();
    out += fmt::format("step {}: {} {}:", step, phase_of(report), report.column);
    for (const Roll& roll : report.rolls) {
        if (!roll.made) continue;
        out += fmt::format(" {} {}{}", name(roll.feature), roll_text(roll), roll.hit() ? '*' : ' ');
    }
    out += report.piece.empty() ? fmt::format(" -> {}", name(report.shape))
                                : fmt::format(" -> piece {}", report.piece);
    for (const Repair repair : report.repairs) out += fmt::format(", {}", name(repair));
    out += '\n';
}

void write_step_json(std::string& out, const LevelMaker& maker, int step) {
    const ColumnReport report = maker.report();
    out += step_opening(maker.level(), step, phase_of(report));
    out += fmt::format(R"(,"column":{},"rolls":[)", report.column);
    for (const Roll& roll : report.rolls) {
        if (!roll.made) continue;
        out += fmt::format(R"({}{{"feature":"{}","roll":{},"chance":"{}","hit":{}}})",
                           out.back() == '[' ? "" : ",", name(roll.feature), roll_text(roll),
                           roll.chance.text(), roll.hit());
    }
    out += report.piece.empty() ? fmt::format(R"(],"shape":"{}")", name(report.shape))
                                : R"(],"piece":)" + json_string(report.piece);
    out += R"(,"repairs":)";
    append_json_array(out, report.repairs,
                      [&](Repair repair) { out += json_string(enum_name(repair)); });
    out += "}\n";
}

void write_last_step_text(std::string& out, const GameLevel& level, int step) {
    out += fmt::format("step {}: done, with the enemy pass\n", step);
    write_text_level(out, level);
}

void write_last_step_json(std::string& out, const GameLevel& level, int step) {
    out += step_opening(level, step, "done") + R"(,"level":)";
    write_level_json(out, level);
    out += "}\n";
}

} // namespace burrowbound
