#include "states/menus/options.hpp"

#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {
namespace {

MenuItem volume_item(Context& context, std::string label, Icon icon, int& volume) {
    constexpr int track = Speaker::max_volume * UiArt::pip_width;
    const auto set = [&context, &volume](int level) {
        volume = std::clamp(level, 0, Speaker::max_volume);
        context.speaker.set_volumes(context.settings.music_volume, context.settings.effects_volume);
    };
    return {.label = std::move(label),
            .icon = icon,
            .adjust = [set, &volume](int change) { set(volume + change); },
            .draw_value =
                [&context, &volume](const Canvas& canvas, Point right, bool) {
                    context.ui.draw_pips(
                        canvas, right + Point{-track, context.ui.font.cap_height() / 2 - 3}, volume,
                        Speaker::max_volume);
                },
            .click =
                [set](int from_right) {
                    if (from_right < track + 12)
                        set(Speaker::max_volume - from_right / UiArt::pip_width);
                    return Transition{};
                }};
}

MenuItem window_size_item(Context& context) {
    const auto scale = [&context] {
        return std::min(context.settings.window_scale, context.host.largest_window_scale());
    };
    const auto adjust = [&context, scale](int change) {
        context.settings.window_scale =
            1 + cycled(scale() - 1, change, context.host.largest_window_scale());
    };
    const auto size = [scale] {
        return fmt::format("{}×{}", screen.width * scale(), screen.height * scale());
    };
    return {.label = context.say("options.window_size"),
            .icon = Icon::Screen,
            .adjust = adjust,
            .draw_value = TextValue{context.ui, size}};
}

/// From a language that is not built in, it steps as from the first.
void change_language(Context& context, int change) {
    const auto files = Words::built_in();
    std::vector<std::string> codes;
    std::string present;
    for (const auto& [code, text] : files) {
        codes.push_back(code);
        if (Words{text}.say("language.name") == context.say("language.name")) present = code;
    }
    context.settings.language = next_among(codes, present, change);
    context.ui.speak(Words{files.at(context.settings.language)});
}

MenuItem language_item(Context& context) {
    return {.label = context.say("options.language"),
            .icon = Icon::Book,
            .adjust = [&context](int change) { change_language(context, change); },
            .draw_value =
                TextValue{context.ui, [&context] { return context.say("language.name"); }}};
}

DialogSpec options_dialog(Context& context) {
    Settings& settings = context.settings;
    DialogSpec spec{
        .title = context.say("options.title"),
        .items =
            {
                language_item(context),
                volume_item(context, context.say("options.music"), Icon::Music,
                            settings.music_volume),
                volume_item(context, context.say("options.effects"), Icon::Speaker,
                            settings.effects_volume),
                switch_item(context, context.say("options.fullscreen"), Icon::Screen,
                            settings.fullscreen),
                window_size_item(context),
                switch_item(context, context.say("options.shake"), Icon::Again, settings.shake),
                switch_item(context, context.say("options.flash"), Icon::Star, settings.flash),
                switch_item(context, context.say("options.slow"), Icon::Clock, settings.slow_game,
                            context.say("options.slow_hint")),
                switch_item(context, context.say("options.no_damage"), Icon::Heart,
                            settings.no_damage, context.say("options.no_damage_hint")),
                {context.say("options.controls"), Icon::Gamepad,
                 [&context] { return open_controls(context); }},
                {context.say("menu.back"), Icon::Exit, pop},
            },
        .width = 190};
    if (!context.host.has_own_window()) {
        const std::string size = context.say("options.window_size");
        std::erase_if(spec.items, [&](const MenuItem& item) { return item.label == size; });
    }
    return spec;
}

} // namespace

MenuItem switch_item(Context& context, std::string label, Icon icon, bool& on, std::string hint) {
    return {.label = std::move(label),
            .icon = icon,
            .hint = std::move(hint),
            .adjust = [&on](int) { on = !on; },
            .draw_value =
                [&context, &on](const Canvas& canvas, Point right, bool) {
                    canvas.draw(context.ui.icon(on ? Icon::Ticked : Icon::Unticked),
                                right +
                                    Point{-UiArt::icon_size, context.ui.font.cap_height() / 2 - 6});
                }};
}

Transition open_options(Context& context) {
    return push<Dialog>(context, [&context] { return options_dialog(context); });
}

} // namespace burrowbound
