#include "states/adventure/plan.hpp"

#include "states/cycle.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/text_entry.hpp"
#include "states/title/saved_runs.hpp"
#include "states/wording.hpp"
#include "view/adventure/cards.hpp"

namespace burrowbound {
namespace {

constexpr int plan_width = 262;

std::string kit_name(const Context& context, std::optional<Family> kit) {
    if (!kit) return context.say("plan.no_kit");
    return context.ui.words.name("relic", name(starter_of(*kit)));
}

std::vector<std::optional<Family>> kits_from(Siblings home) {
    std::vector<std::optional<Family>> kits{std::nullopt};
    for (const Sibling sibling : home.members()) {
        if (const auto kit = gift_of(sibling).kit) kits.push_back(kit);
    }
    return kits;
}

/// Makes rows that put their explanation in one shared place while they are selected.
class PlanRows {
public:
    using Text = std::function<std::string()>;

    PlanRows(Context& context, std::shared_ptr<Text> explanation)
        : context_{context}, explanation_{std::move(explanation)} {}

    MenuItem operator()(std::string_view key, Icon icon, std::function<void(int)> adjust,
                        Text value, Text explain) const {
        return explained({.label = context_.say(key),
                          .icon = icon,
                          .adjust = std::move(adjust),
                          .draw_value = TextValue{context_.ui, std::move(value), plan_width / 2}},
                         std::move(explain));
    }
    MenuItem explained(MenuItem item, Text explain) const {
        item.on_select = [explanation = explanation_, explain = std::move(explain)] {
            *explanation = explain;
        };
        return item;
    }

private:
    Context& context_;
    std::shared_ptr<Text> explanation_;
};

MenuItem mode_item(Context& context, const PlanRows& rows, Plan& plan) {
    const auto rogue = [&plan] { return plan.mode == RunMode::Rogue; };
    return rows(
        "plan.mode", Icon::Heart,
        [&plan, rogue](int) { plan.mode = rogue() ? RunMode::Story : RunMode::Rogue; },
        [&context, &plan] { return mode_name(context.ui.words, plan.mode); },
        [&context, rogue] { return context.say(rogue() ? "plan.rogue.text" : "plan.story.text"); });
}

MenuItem kit_item(Context& context, const PlanRows& rows, Plan& plan, Siblings home) {
    const auto kits = kits_from(home);
    const auto turn = [&plan, kits](int change) { plan.kit = next_among(kits, plan.kit, change); };
    const auto explain = [&context, &plan, any = kits.size() > 1] {
        if (!plan.kit) return context.say(any ? "plan.kit.choose" : "plan.kit.locked");
        const auto card = adventure::card_of(context.ui.words, starter_of(*plan.kit), {});
        return context.say("plan.kit.price", {{"effect", card.text}});
    };
    return rows(
        "plan.kit", Icon::Sword, turn, [&context, &plan] { return kit_name(context, plan.kit); },
        explain);
}

MenuItem hardships_item(Context& context, const PlanRows& rows, Plan& plan, int open) {
    const auto explain = [&context, &plan, open] {
        return hardships_text(context.ui.words, plan.hardships, open);
    };
    return rows(
        "plan.hardships", Icon::Skull,
        [&plan, open](int change) { plan.hardships = cycled(plan.hardships, change, open + 1); },
        [&context, &plan, open] {
            if (open == 0) return context.say("plan.locked");
            return context.say("plan.hardships.count", {{"count", plan.hardships}, {"most", open}});
        },
        explain);
}

MenuItem seed_item(Context& context, const PlanRows& rows, Plan& plan) {
    const auto turn = [&context, &plan](int) {
        plan.seed = plan.seed ? std::nullopt : std::optional{Seed::parse(context.host.today())};
    };
    const auto value = [&context, &plan] {
        if (!plan.seed) return context.say("plan.seed.fresh");
        const std::string text = plan.seed->text();
        return text == context.host.today() ? context.say("plan.seed.daily") : text;
    };
    MenuItem item = rows("summary.seed", Icon::Seed, turn, value, [&context, &plan] {
        return context.say(plan.seed ? "plan.seed.shared" : "plan.seed.choose");
    });
    item.choose = [&context, &plan] {
        return ask_for_text(context, context.say("records.enter_seed"), "",
                            [&plan](const std::string& text) {
                                plan.seed = Seed::parse(text);
                                return Transition{};
                            });
    };
    return item;
}

} // namespace

Plan Plan::after(const Terms& terms) {
    Plan plan{.mode = terms.mode, .hardships = terms.hardships};
    if (!terms.kit.empty()) plan.kit = family_of(terms.kit.members().front());
    return plan;
}

Transition set_out(Context& context, const Plan& plan) {
    Terms terms{.mode = plan.mode, .hardships = plan.hardships};
    if (plan.kit) terms.kit.add(starter_of(*plan.kit));
    if (!plan.seed) terms.pool = pool_with(context.storage.load_records().progress.home);
    const Seed seed = plan.seed ? *plan.seed : context.host.fresh_seed();
    RunSpec spec =
        AdventureOptions{.seed = seed, .pack = context.pack_for(Game::Adventure), .terms = terms};
    // A hero who was chosen for the classic games could not finish the first level.
    if (context.hero && context.hero->has_adventure_moves()) spec.hero = *context.hero;
    return start_saved_run(context, spec);
}

std::string describe(const Context& context, const Plan& plan) {
    std::vector<std::string> parts{
        context.say("plan.in_mode", {{"mode", mode_name(context.ui.words, plan.mode)}})};
    if (plan.kit) parts.push_back(kit_name(context, plan.kit));
    if (plan.hardships > 0)
        parts.push_back(context.say("plan.with_hardships", {{"count", plan.hardships}}));
    if (plan.seed) parts.push_back(context.say("play.seed", {{"seed", plan.seed->text()}}));
    return context.ui.words.join("join.list", parts);
}

std::string hardships_text(const Words& words, int on, int open) {
    if (on == 0) return words.say(open > 0 ? "plan.hardships.choose" : "plan.hardships.locked");
    const std::string& latest = name(static_cast<Hardship>(on - 1));
    return words.say("plan.hardships.latest",
                     {{"name", words.name("hardship", latest)},
                      {"effect", adventure::text_of(words, "hardship", latest)},
                      {"count", on - 1}});
}

Transition open_plan(Context& context, Plan& plan, const Progress& progress) {
    const auto explanation = std::make_shared<PlanRows::Text>();
    const PlanRows rows{context, explanation};
    std::vector<MenuItem> items;
    if (auto resume = continue_item(context, std::array{Game::Adventure})) {
        std::string summary = std::exchange(resume->hint, {});
        items.push_back(rows.explained(std::move(*resume), [summary] { return summary; }));
    }
    items.push_back(rows.explained({context.say("plan.set_out"), Icon::Flag,
                                    [&context, &plan] { return set_out(context, plan); }},
                                   [&context] { return context.say("plan.set_out.text"); }));
    items.push_back(mode_item(context, rows, plan));
    items.push_back(kit_item(context, rows, plan, progress.home));
    items.push_back(hardships_item(context, rows, plan, progress.hardships_open));
    items.push_back(seed_item(context, rows, plan));
    items.front().on_select();

    const UiArt& ui = context.ui;
    const auto draw = [&ui, explanation](const Canvas& canvas, Rect area) {
        area.height -= 3;
        ui.draw_panel(canvas, area, Panel::Inset);
        const std::string text = (*explanation)();
        area = area.grown(-4);
        if (ui.font.width(text) <= area.width) area.y += ui.font.line_height() / 2;
        ui.font.draw_wrapped(canvas, text, area, {palette::ink[5], Align::Centre});
    };
    return push<Dialog>(context, DialogSpec{.title = context.say("plan.title"),
                                            .items = std::move(items),
                                            .width = plan_width,
                                            .drawing_height = 2 * ui.font.line_height() + 11,
                                            .drawing = draw});
}

} // namespace burrowbound
