#include "states/adventure/summary.hpp"

#include "states/play/summary.hpp"
#include "view/adventure/scenery.hpp"

namespace burrowbound {
namespace {

constexpr int figures_width = 132;
constexpr int findings_width = 140;

/// The road, and under it the siblings and the relics.
void draw_findings(const Canvas& canvas, const Context& context, const Run& run, Siblings freed,
                   Rect area) {
    constexpr int road_height = 17;
    constexpr int sibling_pitch = 13;
    const UiArt& ui = context.ui;
    ui.draw_panel(canvas, area, Panel::Inset);
    adventure::draw_road(canvas, context.platformer_art, ui, run,
                         {area.x + 2, area.y + 2, area.width - 4, road_height});
    Rect rest{area.x + 3, area.y + road_height + 4, area.width - 6, area.height - road_height - 6};
    const int pitch = std::min(sibling_pitch, area.width / 3 / std::max(1, freed.size()));
    if (!freed.empty()) rest.width -= 7;
    for (const Sibling sibling : freed.members()) {
        platformer::stand(canvas, ui.adventure.sibling(sibling, SiblingPose::Idle, 0),
                          {rest.right() - 2, area.bottom() - 2}, {.mirror = true});
        rest.width -= pitch;
    }
    if (run.inventory().relics.empty())
        ui.font.draw_in(canvas, context.say("satchel.no_relics"), rest,
                        {palette::ink[3], Align::Centre});
    adventure::draw_relics(canvas, ui, run.inventory().relics, rest);
}

/// Under the figures if they have a picture, and otherwise beside them.
DialogSpec with_findings(DialogSpec spec, const Context& context, const Run& run, Siblings freed,
                         bool has_picture) {
    constexpr int gap = 4;
    constexpr int strip_height = 41;
    Rect findings{0, spec.drawing_height - 2, spec.width, strip_height};
    if (has_picture) {
        spec.drawing_height += strip_height;
    } else {
        spec.width = figures_width;
        findings = {spec.width + gap, 0, findings_width, strip_height + 2};
        spec.width += findings_width + gap;
    }
    spec.drawing = [&context, run, freed, findings, figures = spec.drawing](const Canvas& canvas,
                                                                            Rect area) {
        draw_findings(canvas, context, run, freed, findings.moved(area.corner()));
        if (findings.x > 0) area.width = findings.x - gap;
        figures(canvas, area);
    };
    return spec;
}

} // namespace

DialogSpec adventure_dialog(const Context& context, std::string title, const Run& run,
                            std::optional<Vignette> picture, std::vector<MenuItem> items) {
    return with_findings(summary_dialog(context, std::move(title), run, picture, std::move(items)),
                         context, run, run.journey().freed, picture.has_value());
}

DialogSpec homecoming_dialog(const Context& context, std::string title, const Run& run,
                             Siblings rescued, std::vector<MenuItem> items) {
    // Only its frame stays in sight.
    constexpr Vignette framed = Vignette::PlatformerEnding;
    DialogSpec spec = summary_dialog(context, std::move(title), run, framed, std::move(items));
    spec.drawing = [&context, rescued, figures = spec.drawing](const Canvas& canvas, Rect area) {
        figures(canvas, area);
        const Rect frame = context.ui.vignette(framed).area;
        adventure::draw_doorstep(canvas, context.platformer_art, context.ui, rescued,
                                 Rect{area.x, area.y, frame.width, frame.height}.grown(-2));
    };
    return with_findings(std::move(spec), context, run, rescued, true);
}

} // namespace burrowbound
