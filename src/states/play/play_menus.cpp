#include "states/play/play_menus.hpp"

#include "formats/command_options.hpp"
#include "states/adventure/book.hpp"
#include "states/adventure/story.hpp"
#include "states/adventure/summary.hpp"
#include "states/adventure/warren_state.hpp"
#include "states/menus/options.hpp"
#include "states/navigation.hpp"
#include "states/play/show_me.hpp"
#include "states/play/summary.hpp"
#include "states/title/saved_runs.hpp"
#include "states/troubles.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

/// A seed that has only been looked at for this long can be passed over without a question.
constexpr int browsing_ticks = 10 * ticks_per_second;

/// What the ending may truthfully say, if anything.
std::optional<std::string_view> closing_line(const Run& run) {
    if (const auto* const floor = std::get_if<dungeon::World>(&run.world())) {
        const auto is_mole_king = [](const dungeon::Post& post) {
            return post.kind->name == "mole_king";
        };
        if (std::ranges::any_of(floor->terrain().interior.enemies, is_mole_king))
            return "ending.mole_king";
    } else if (run.spec().pack()) {
        return "ending.home";
    }
    return std::nullopt;
}

} // namespace

PlayMenus::PlayMenus(Context& context, Session& session, Actions actions)
    : context_{context}, session_{session}, actions_{std::move(actions)} {}

MenuItem PlayMenus::item(std::string_view key, Icon icon,
                         std::function<Transition()> choose) const {
    return {context_.say(key), icon, std::move(choose)};
}

MenuItem PlayMenus::restart_item(std::function<Transition()> choose) const {
    if (can_reseed()) return item("play.new_seed", Icon::Seed, std::move(choose));
    return item(session_.options().replay ? "play.watch_again" : "play.start_again", Icon::Again,
                std::move(choose));
}

MenuItem PlayMenus::start_over_item() {
    return restart_item([this] { return start_over(); });
}

MenuItem PlayMenus::title_item() const {
    const bool kept = session_.options().saves && !run().perished() &&
                      (!run().finished() || run().has_next_stage());
    return item(kept ? "play.save_and_title" : "play.title", Icon::Exit,
                [this] { return to_title(context_); });
}

bool PlayMenus::has_something_to_lose() const {
    if (run().adventure() && (run().finished() || run().perished())) return false;
    if (!can_reseed())
        return !session_.options().watched() && run().has_progress() && !run().finished();
    return session_.options().saves || run().has_progress() || run().deaths() > 0 ||
           run().status() != Status::Playing || run().tally().ticks > browsing_ticks;
}

Transition PlayMenus::start_over() {
    const auto again = [this] {
        if (!can_reseed()) return actions_.restart(run().spec());
        const Seed seed = context_.host.fresh_seed();
        context_.notify(context_.say("play.seed", {{"seed", seed.text()}}));
        return actions_.restart(reseeded(run().spec(), seed));
    };
    if (!has_something_to_lose()) return again();
    std::vector<std::string> text{
        context_.say(can_reseed() ? "play.start_over.seed" : "play.start_over.run")};
    if (const auto warning = session_.secure()) text.push_back(warning->text);
    return confirm(context_, context_.say("play.start_over"),
                   context_.ui.words.join("join.lines", text), item("play.keep", Icon::Play, pop),
                   restart_item(again));
}

Transition PlayMenus::pause() {
    context_.speaker.play(Cue::Pause);
    return push<Dialog>(context_, [this] { return pause_dialog(); });
}

DialogSpec PlayMenus::pause_dialog() {
    std::vector items{item("play.resume", Icon::Play, pop)};
    if (run().adventure())
        items.push_back(
            item("satchel.title", Icon::Gem, [this] { return open_satchel(context_, run()); }));
    if (!session_.options().watched() && run().status() == Status::Playing && !run().choice() &&
        run().inventory().health > 0) {
        items.push_back(item("play.show_me", Icon::Bot, [this] {
            actions_.hold();
            return show_me(context_, session_);
        }));
        items.back().hint = context_.say("play.show_me.hint");
    }
    items.push_back(item("title.options", Icon::Gear, [this] { return open_options(context_); }));
    const std::string command = play_command(run().spec());
    if (!command.empty() && context_.host.link_to(command)) {
        items.push_back(item("web.copy_link", Icon::Book, [this, command] {
            context_.copy_command(command);
            return Transition{};
        }));
    } else if (const auto seed = seed_of(run().spec())) {
        items.push_back(item("play.copy_seed", Icon::Book, [this, seed] {
            context_.host.set_clipboard(seed->text());
            context_.notify(context_.say("play.copied"));
            return Transition{};
        }));
    }
    if (has_lab(run()))
        items.push_back(
            item("play.to_lab", Icon::Flask, [this] { return to_lab(context_, run()); }));
    items.push_back(start_over_item());
    items.push_back(title_item());
    const auto dialog = run().adventure() ? adventure_dialog : summary_dialog;
    return dialog(context_, context_.say("play.paused"), run(), {}, std::move(items));
}

Transition PlayMenus::outcome(DialogSpec spec) {
    spec.dismissible = false;
    spec.deaf_ticks = reading_ticks;
    return push<Dialog>(context_, std::move(spec));
}

Transition PlayMenus::results() {
    if (run().adventure()) {
        if (run().finished()) return homecoming();
        return run().perished() ? end_of_adventure() : next_in_adventure();
    }
    if (run().finished()) return ending();
    if (run().status() == Status::Lost) {
        return outcome(summary_dialog(
            context_, context_.say("play.lost"), run(), Vignette::Defeat,
            {item("play.retry", Icon::Again, actions_.go_on), start_over_item(), title_item()}));
    }
    const bool floor = run().game() == Game::Dungeon;
    return outcome(summary_dialog(
        context_,
        context_.say(floor ? "play.floor_clear" : "play.level_clear",
                     {{"number", run().tally().stage}}),
        run(), {},
        {item(floor ? "play.next_floor" : "play.next_level", Icon::Play, actions_.go_on),
         title_item()}));
}

Transition PlayMenus::next_in_adventure() {
    const auto* const floor = std::get_if<dungeon::World>(&run().world());
    const auto captive = kings_captive(session_.live().home_before(), run().journey().freed);
    if (run().status() != Status::Won || !floor || !captive) return actions_.go_on();
    return play_getaway(context_, *captive, *floor, actions_.go_on_from_dark);
}

Siblings PlayMenus::rescued() const {
    return rescued_by_a_win(session_.live().home_before(), run().journey().freed);
}

Transition PlayMenus::homecoming() {
    return play_homecoming(context_, rescued(), session_.live().home_before(),
                           [this] { return end_of_adventure(); });
}

Transition PlayMenus::end_of_adventure() {
    std::vector items{start_over_item(), title_item()};
    if (can_reseed()) items.front().label = context_.say("ending.set_out");
    items.front().hint = context_.say("ending.not_kept");
    if (session_.options().saves) {
        const Plan plan = Plan::after(run().adventure()->terms);
        items = {
            item("ending.to_warren", Icon::Rabbit,
                 [this, plan] { return go_to<WarrenState>(context_, plan); }),
            item("ending.set_out", Icon::Again, [this, plan] { return set_out(context_, plan); })};
        const Siblings home = context_.storage.load_records().progress.home;
        items.front().hint =
            context_.say("warren.home", {{"count", home.size()}, {"all", sibling_count}});
    }
    if (!run().finished()) {
        return outcome(adventure_dialog(context_, context_.say("ending.perished"), run(),
                                        Vignette::Defeat, std::move(items)));
    }
    const auto title = session_.take_new_record() ? "ending.record" : "ending.title";
    return outcome(
        homecoming_dialog(context_, context_.say(title), run(), rescued(), std::move(items)));
}

Transition PlayMenus::ending() {
    if (run().adventure()) return end_of_adventure();
    std::vector<MenuItem> items;
    if (run().has_next_stage() && !session_.options().watched()) {
        items.push_back(item("ending.go_on", Icon::Play, actions_.go_on));
    }
    items.push_back(start_over_item());
    items.push_back(title_item());

    const auto title = session_.take_new_record() ? "ending.record" : "ending.title";
    const bool dungeon = run().game() == Game::Dungeon;
    DialogSpec spec = summary_dialog(context_, context_.say(title), run(),
                                     dungeon ? Vignette::DungeonEnding : Vignette::PlatformerEnding,
                                     std::move(items));
    if (const auto line = closing_line(run())) spec.text = context_.say(*line);
    return outcome(std::move(spec));
}

Transition PlayMenus::end_of_watching(std::string closing_words) {
    if (run().finished()) return ending();
    DialogSpec spec = summary_dialog(context_, context_.say("watch.end"), run(), {},
                                     {start_over_item(), title_item()});
    spec.text = std::move(closing_words);
    spec.width = 220;
    return outcome(std::move(spec));
}

Transition PlayMenus::save_trouble(const Trouble& trouble) {
    actions_.hold();
    Warning warning = warning_of(context_, trouble);
    std::vector items{item("trouble.play_on", Icon::Play, pop)};
    if (trouble.kind == Trouble::Kind::Conflict) {
        const Slot slot = session_.rival_slot();
        items[0].hint = describe_save(context_, run());
        if (const auto theirs = context_.storage.load_run(slot)) {
            items.push_back(resume_item(context_, context_.say("trouble.switch"), slot, *theirs));
        }
    }
    return outcome({.title = std::move(warning.title),
                    .items = std::move(items),
                    .width = 260,
                    .text = std::move(warning.text)});
}

} // namespace burrowbound
