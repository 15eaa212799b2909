#include "states/lab/many_seeds.hpp"

#include "base/enum_names.hpp"
#include "formats/command_options.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int sheet_width = 144;
/// Two rows of dungeons stay in sight over the settings.
constexpr int sheet_above_settings = 48;
constexpr int tag_width = 9;

/// Each option of the command, without the seed that it begins with.
std::vector<std::string> options_in(const Subject& subject) {
    const std::string words = std::visit(
        [](const auto& options) { return command_options(options); }, with_seed(subject, {}));
    std::vector<std::string> options;
    for (auto at = words.find(" --"); at != std::string::npos;) {
        const auto next = words.find(" --", at + 1);
        options.push_back(words.substr(at + 1, next - at - 1));
        at = next;
    }
    return options;
}

} // namespace

Rect ManySeeds::foot_area() const {
    const int height = context_.ui.keycap_height() - 1;
    return {2, screen.height - height, screen.width - 4, height};
}

Rect ManySeeds::sheet_area() const {
    const int top = context_.ui.keycap_height() + 7;
    return {2, top, sheet_width, foot_area().y - context_.ui.keycap_height() - 2 - top};
}

Rect ManySeeds::settings_area() const {
    const Rect sheet = sheet_area();
    const int row = context_.ui.row_height();
    const int height = (sheet.height - sheet_above_settings - 4) / row * row + 8;
    return {sheet.x, sheet.bottom() - height, sheet.width, height};
}

Rect ManySeeds::page_area() const {
    const Rect sheet = sheet_area();
    return {sheet.right() + 2, sheet.y, screen.width - 4 - sheet.right(), sheet.height};
}

Rect ManySeeds::spinner_area() const {
    const Rect inside = page_area().grown(-4);
    return {inside.x, inside.y, inside.width, context_.ui.row_height()};
}

Histogram ManySeeds::histogram() const {
    const int line = context_.ui.font.line_height();
    const Rect spinner = spinner_area();
    const int top = spinner.bottom() + 2 * line + 2;
    const int bottom = page_area().bottom() - 4 - line * static_cast<int>(sides_.size());
    return {sides_, set_->measure, {spinner.x, top, spinner.width, bottom - top}};
}

std::vector<PromptButton<ManySeeds::Act>> ManySeeds::buttons() const {
    const auto prompt = [this](std::string_view key, auto... pressed) {
        return Prompt{context_.keycap(pressed...), context_.say(key)};
    };
    std::vector<PromptButton<Act>> all;
    PromptRow top{context_.ui, all, 2};
    top.add_right(in_settings_ ? Act::Settings : Act::Leave,
                  prompt(in_settings_ ? "lab.close" : "lab.back", Command::Back));
    top.add_right(Act::NewSeeds, {new_seed_keycap(context_), context_.say("lab.many.new_seeds")});
    if (!in_settings_) top.add_right(Act::Open, prompt("lab.many.open", Command::Confirm));

    PromptRow bottom{context_.ui, all, sheet_area().bottom() + 1};
    bottom.add_right(Act::NextBar, prompt("lab.many.filter", Key::F, PadButton::Back));
    bottom.add_right(Act::NextMeasure,
                     prompt("lab.many.measure", Key::M, PadButton::RightShoulder));
    if (in_settings_) {
        bottom.add_left(Act::RowUp, prompt("lab.many.up", Command::Up));
        bottom.add_left(Act::RowDown, prompt("lab.many.down", Command::Down));
    } else {
        bottom.add_left(Act::Settings, prompt("lab.settings", Key::Tab, PadButton::Y));
    }
    bottom.add_left(Act::Pin,
                    prompt(set_->pinned ? "lab.many.unpin" : "lab.many.pin", Key::P, PadButton::X));
    return all;
}

void ManySeeds::draw_covered(const Canvas& canvas) const {
    draw(canvas);
    const int top = sheet_area().bottom();
    canvas.fill({0, top, screen.width, screen.height - top}, palette::black);
}

void ManySeeds::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    canvas.fill(screen, palette::black);
    draw_top_bar(canvas);
    ui.draw_panel(canvas, sheet_area());
    Rect uncovered = sheet_area().grown(-2);
    if (in_settings_) uncovered.height = settings_area().y - uncovered.y;
    sheet_.draw(canvas.clipped(uncovered), ui, set_->measure, !in_settings_);
    if (in_settings_) {
        ui.draw_panel(canvas, settings_area());
        settings_.draw(canvas);
    }
    draw_page(canvas);
    draw_buttons(canvas, ui, buttons(), pointer_);
    draw_foot(canvas);
}

void ManySeeds::draw_top_bar(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    ui.heading.draw(canvas, context_.say("lab.many"), {3, 2}, {palette::fire[4]});
    Rect bar{2, ui.keycap_height() + 4, screen.width - 4, 2};
    canvas.fill(bar, palette::ink[1]);
    bar.width =
        bar.width * std::min(sides_.front().count(), sides_.back().count()) / Sampler::seeds;
    canvas.fill(bar, palette::fire[3]);
}

void ManySeeds::draw_page(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    const int line = ui.font.line_height();
    const Rect spinner = spinner_area();
    const std::string_view measure = enum_name(set_->measure);
    ui.draw_panel(canvas, page_area());
    ui.draw_panel(canvas, spinner, Panel::Button);
    const Rect label{spinner.x + 4, spinner.y, spinner.width - 8, spinner.height};
    ui.font.draw_in(canvas, "◀", label, {palette::fire[4]});
    ui.font.draw_in(canvas, "▶", label, {palette::fire[4], Align::Right});
    ui.font.draw_in(canvas, ui.words.name("lab.measure", measure), label,
                    {palette::white, Align::Centre});
    const bool refused = std::ranges::any_of(sides_, &Sampler::too_large);
    ui.font.draw_wrapped(
        canvas, refused ? context_.say("lab.many.too_large") : ui.words.name("lab.counts", measure),
        {spinner.x + 2, spinner.bottom() + 2, spinner.width - 4, 2 * line},
        {refused ? palette::fire[3] : palette::ink[4]});
    histogram().draw(canvas, ui, set_->bar);
    for (std::size_t side = 0; side < sides_.size(); ++side) {
        const int top = page_area().bottom() - 2 - line * static_cast<int>(sides_.size() - side);
        draw_summary(canvas, side, {spinner.x + 2, top, spinner.width - 4, line});
    }
}

/// Returns the room that it takes, which is none while there is only one side.
int ManySeeds::draw_tag(const Canvas& canvas, std::size_t side, Point at) const {
    if (sides_.size() == 1) return 0;
    const int cap = context_.ui.small.cap_height();
    at.y += (context_.ui.font.cap_height() - cap) / 2;
    canvas.fill({at.x, at.y - 1, tag_width, cap + 2}, side_colours[side][3]);
    context_.ui.small.draw(canvas, side == 0 ? "A" : "B", at + Point{2, 0},
                           {palette::black, Align::Left, Edge::None});
    return tag_width + 3;
}

void ManySeeds::draw_summary(const Canvas& canvas, std::size_t side, Rect line) const {
    const Font& font = context_.ui.font;
    const Sampler& seeds = sides_[side];
    const Point at = line.corner() + Point{draw_tag(canvas, side, line.corner()), 0};
    font.draw(canvas, context_.say("lab.many.count", {{"count", seeds.count()}}),
              {line.right(), line.y}, {palette::ink[4], Align::Right});
    if (seeds.count() == 0) return;
    std::string text = context_.say("lab.many.mean", {{"mean", mean_text(seeds)}});
    if (const auto bar = set_->bar) {
        text =
            fmt::format("{} ({})", bar->count_in(seeds), percent_text(bar->count_in(seeds), seeds));
    } else if (set_->measure == Measure::Verdict) {
        constexpr int lost = index_of(bot::Verdict::Unbeatable);
        text = context_.say("lab.many.lost",
                            {{"share", percent_text(Bar{lost, lost}.count_in(seeds), seeds)}});
    }
    font.draw(canvas, text, at);
}

/// What is under the cursor, or with two sides what sets them apart.
void ManySeeds::draw_foot(const Canvas& canvas) const {
    const Font& font = context_.ui.font;
    canvas.fill(foot_area(), palette::ink[1]);
    const int sides = static_cast<int>(sides_.size());
    const int top = foot_area().y + 1 + (foot_area().height - font.cap_height()) / 4;
    int right = foot_area().right() - 3;
    if (const auto pick = sheet_.picked(); pick && !in_settings_) {
        const Sampler& side = sides_[pick->side];
        const std::string seed = seed_in(side.subject_of(pick->sample)).text();
        right -=
            6 + font.draw(
                    canvas,
                    context_.say("lab.many.picked",
                                 {{"seed", font.fit(seed, 64)},
                                  {"value", value_text(set_->measure, side[pick->sample].value)}}),
                    {right, top}, {palette::white, Align::Right});
    }
    const int room = (right - foot_area().x) / sides;
    for (int side = 0; side < sides; ++side) {
        std::vector<std::string> options = options_in(sides_[side].subject());
        const std::vector<std::string> others = options_in(sides_[sides - 1 - side].subject());
        std::ranges::sort(options, {}, [&](const std::string& option) {
            return std::pair{std::ranges::count(others, option), option};
        });
        const Point at{foot_area().x + 3 + side * room, top};
        const int tag = draw_tag(canvas, side, at);
        const std::string text = options.empty() ? context_.say("lab.many.usual")
                                                 : fmt::format("{}", fmt::join(options, " "));
        font.draw(canvas, font.fit(text, room - tag - 4), at + Point{tag, 0}, {palette::leaf[4]});
    }
}

} // namespace burrowbound::lab
