#include "states/play/summary.hpp"

#include "states/wording.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

struct Figure {
    Icon icon;
    std::string label;
    std::string value;
};

int figure_pitch(const UiArt& ui) { return std::max(UiArt::icon_size + 1, ui.font.line_height()); }

void draw_figures(const Canvas& canvas, const UiArt& ui, std::span<const Figure> figures,
                  Rect area) {
    ui.draw_panel(canvas, area, Panel::Inset);
    const int figure_height = figure_pitch(ui);
    int y = area.y + (area.height - figure_height * static_cast<int>(figures.size())) / 2;
    for (const Figure& figure : figures) {
        canvas.draw(ui.icon(figure.icon), {area.x + 4, y + (figure_height - UiArt::icon_size) / 2});
        Rect row{area.x + 8 + UiArt::icon_size, y, area.width - 13 - UiArt::icon_size,
                 figure_height};
        const int taken = ui.font.draw_in(canvas, figure.label, row, {palette::ink[4]}) + 6;
        row.x += taken;
        row.width -= taken;
        ui.font.draw_in(canvas, figure.value, row, {palette::white, Align::Right});
        y += figure_height;
    }
}

} // namespace

DialogSpec summary_dialog(const Context& context, std::string title, const Run& run,
                          std::optional<Vignette> picture, std::vector<MenuItem> items) {
    std::vector<Figure> figures{
        {Icon::Clock, context.say(run.tally().assisted ? "summary.time_assisted" : "summary.time"),
         clock_text(run.tally().ticks)},
        {Icon::Star, context.say("summary.score"), std::to_string(run.score())}};
    if (picture) {
        const int lost_now = run.status() == Status::Lost ? 1 : 0;
        figures.push_back(
            {Icon::Skull, context.say("summary.tumbles"), std::to_string(run.deaths() + lost_now)});
    }
    if (const auto seed = seed_of(run.spec()))
        figures.push_back({Icon::Seed, context.say("summary.seed"), seed->text()});

    const UiArt& ui = context.ui;
    const Rect picture_area = picture ? ui.vignette(*picture).area : Rect{};
    const int indent = picture ? picture_area.width + 4 : 0;
    const int height =
        std::max(picture_area.height, figure_pitch(ui) * static_cast<int>(figures.size()) + 4);
    return {.title = std::move(title),
            .items = std::move(items),
            .width = indent + 150,
            .drawing_height = height + 2 * ui.leading() - 2,
            .drawing = [&ui, figures, picture, indent, height](const Canvas& canvas, Rect area) {
                if (picture) canvas.draw(ui.vignette(*picture), area.corner());
                draw_figures(canvas, ui, figures,
                             {area.x + indent, area.y, area.width - indent, height});
            }};
}

} // namespace burrowbound
