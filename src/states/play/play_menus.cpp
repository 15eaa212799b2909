#include "states/play/play_state.hpp"

#include "states/menus/options.hpp"
#include "states/navigation.hpp"
#include "states/play/show_me.hpp"
#include "states/play/summary.hpp"
#include "states/wording.hpp"

namespace burrowbound {
namespace {

Transition show_outcome(Context& context, DialogSpec spec) {
    spec.dismissible = false;
    spec.deaf_ticks = ticks_per_second / 4;
    return push<Dialog>(context, std::move(spec));
}

} // namespace

bool PlayState::can_reseed() const { return !options_.file && !options_.replay; }

MenuItem PlayState::restart_item() {
    const auto again = [this] {
        return behind_wipe([this] {
            restart(can_reseed() ? reseeded(run().spec(), context_.host.fresh_seed())
                                 : RunSpec{run().spec()});
            if (can_reseed()) context_.notify("Seed " + seed_of(run().spec())->text());
        });
    };
    if (can_reseed()) return {"New seed", Icon::Seed, again};
    return {options_.replay ? "Watch again" : "Start again", Icon::Again, again};
}

MenuItem PlayState::title_item() {
    return {can_be_continued() ? "Save and go to the title" : "Go to the title", Icon::Exit,
            [this] { return to_title(context_); }};
}

Transition PlayState::ask_to_regenerate() {
    if (autoplay_ || !run().has_progress()) return restart_item().choose();
    return confirm(context_, "Start over?", "What you have done in this run will be lost.",
                   {"Keep this run", Icon::Play, pop}, restart_item());
}

Transition PlayState::pause() {
    context_.speaker.play(Cue::Pause);
    std::vector<MenuItem> items{{"Resume", Icon::Play, pop}};
    if (!autoplay_ && run().status() == Status::Playing) {
        items.push_back({"Show me", Icon::Bot,
                         [this] {
                             holding_ = true;
                             return show_me(context_, run());
                         },
                         "The bot plays on from the last safe point. Nothing changes."});
    }
    items.push_back({"Options", Icon::Gear, [this] { return open_options(context_); }});
    if (const auto seed = seed_of(run().spec())) {
        items.push_back({"Copy the seed", Icon::Book, [this, seed] {
                             context_.host.set_clipboard(seed->text());
                             context_.notify("Copied");
                             return Transition{};
                         }});
    }
    items.push_back(restart_item());
    items.back().choose = [this] { return ask_to_regenerate(); };
    items.push_back(title_item());
    return push<Dialog>(context_, summary_dialog(context_, "Paused", run(), {}, std::move(items)));
}

Transition PlayState::results() {
    const auto next = [this] { return go_on(); };
    if (run().status() == Status::Lost) {
        MenuItem anew = restart_item();
        if (run().tally().stage > 1) anew.choose = [this] { return ask_to_regenerate(); };
        return show_outcome(
            context_,
            summary_dialog(context_, "Down, not out", run(), Vignette::Defeat,
                           {{"Try this floor again", Icon::Again, next}, anew, title_item()}));
    }
    if (run().on_final_stage()) return ending();
    const char* const onward = run().game() == Game::Dungeon ? "Burrow deeper" : "Bound onward";
    return show_outcome(context_, summary_dialog(context_, stage_name(run()) + " clear!", run(), {},
                                                 {{onward, Icon::Play, next}, title_item()}));
}

Transition PlayState::ending() {
    std::vector<MenuItem> items;
    if (run().has_next_stage() && !autoplay_) {
        items.push_back({"Keep bounding, without end", Icon::Play, [this] { return go_on(); }});
    }
    items.push_back(restart_item());
    items.push_back(title_item());

    const bool dungeon = run().game() == Game::Dungeon;
    DialogSpec spec = summary_dialog(
        context_, std::exchange(beat_record_, false) ? "A new record!" : "You made it!", run(),
        dungeon ? Vignette::DungeonEnding : Vignette::PlatformerEnding, std::move(items));
    if (!options_.file) {
        spec.text = dungeon ? "The Mole King is gone, and the burrows are quiet again."
                            : "Over the last hill, and home in time for supper.";
    }
    return show_outcome(context_, std::move(spec));
}

Transition PlayState::end_of_watching() {
    if (run().finished()) return ending();
    DialogSpec spec =
        summary_dialog(context_, "The end", run(), {}, {restart_item(), title_item()});
    spec.text = autoplay_->closing_words();
    spec.width = 220;
    return show_outcome(context_, std::move(spec));
}

} // namespace burrowbound
