#include "states/play/summary.hpp"

#include "states/wording.hpp"

namespace burrowbound {
namespace {

struct Figure {
    Icon icon;
    std::string label;
    std::string value;
};

constexpr int figure_height = 13;

void draw_figures(const Canvas& canvas, const UiArt& ui, std::span<const Figure> figures,
                  Rect area) {
    ui.draw_panel(canvas, area, Panel::Inset);
    int y = area.y + (area.height - figure_height * static_cast<int>(figures.size())) / 2;
    for (const Figure& figure : figures) {
        canvas.draw(ui.icon(figure.icon), {area.x + 4, y});
        const int label_x = area.x + 8 + UiArt::icon_size;
        const int label_end =
            label_x + ui.font.draw(canvas, figure.label, {label_x, y + 3}, {palette::ink[4]});
        const int value_end = area.right() - 5;
        ui.font.draw(canvas, ui.font.fit(figure.value, value_end - label_end - 6),
                     {value_end, y + 3}, {palette::white, Align::Right});
        y += figure_height;
    }
}

} // namespace

DialogSpec summary_dialog(const Context& context, std::string title, const Run& run,
                          std::optional<Vignette> picture, std::vector<MenuItem> items) {
    std::vector<Figure> figures{{Icon::Clock, run.tally().assisted ? "Time (assisted)" : "Time",
                                 clock_text(run.tally().ticks)},
                                {Icon::Gem, "Score", std::to_string(run.score())}};
    if (picture) {
        const int lost_now = run.status() == Status::Lost ? 1 : 0;
        figures.push_back({Icon::Skull, "Tumbles", std::to_string(run.deaths() + lost_now)});
    }
    if (const auto seed = seed_of(run.spec()))
        figures.push_back({Icon::Seed, "Seed", seed->text()});

    const UiArt& ui = context.ui;
    const Rect picture_area = picture ? ui.vignette(*picture).area : Rect{};
    const int indent = picture ? picture_area.width + 4 : 0;
    const int height =
        std::max(picture_area.height, figure_height * static_cast<int>(figures.size()) + 4);
    return {.title = std::move(title),
            .items = std::move(items),
            .width = indent + 150,
            .drawing_height = height + 4,
            .drawing = [&ui, figures, picture, indent, height](const Canvas& canvas, Rect area) {
                if (picture) canvas.draw(ui.vignette(*picture), area.corner());
                draw_figures(canvas, ui, figures,
                             {area.x + indent, area.y, area.width - indent, height});
            }};
}

} // namespace burrowbound
