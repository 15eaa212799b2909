#include "states/play/play_state.hpp"

#include "base/utf8_path.hpp"
#include "formats/command_options.hpp"
#include "formats/document.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/saves_file.hpp"
#include "states/navigation.hpp"
#include "states/wording.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int ticks_before_results = 75;

Document document_in(Context& context, const UserFiles::Path& path, std::string_view bytes) {
    UserFiles& files = context.host.files();
    ReadOptions options{context.pack, context.legend};
    options.read_other = [&files](const UserFiles::Path& other) {
        return files.read_ordinary(other);
    };
    options.note = [&context](const std::string& text) { context.notify(text); };
    return read_document(bytes, to_utf8(path), options);
}

/// A file that names no theme gets one from its terrain, which would change with every edit.
RunSpec in_the_same_look(const RunSpec& edited, const RunSpec& before) {
    const auto* const level = edited.as<SharedLevel>();
    const auto* const old = before.as<SharedLevel>();
    if (!level || !old || (*level)->theme != usual_theme(**level)) return edited;
    auto kept = std::make_shared<GameLevel>(**level);
    kept->theme = (*old)->theme;
    return {SharedLevel{std::move(kept)}, edited.hero};
}

/// Such a floor's map cannot be read at a glance, so play waits for it.
bool is_below_in_an_adventure(const Run& run) {
    return run.adventure() && run.game() == Game::Dungeon;
}

/// Whether an adventure's map, which nothing shows through, might hide something that hurts.
bool is_in_danger_below(const Run& run) {
    if (!is_below_in_an_adventure(run)) return false;
    const dungeon::Live& live = std::get<dungeon::World>(run.world()).live();
    return !live.room.enemies.empty() || !live.hazards.empty();
}

/// Only for a generated level. In a drawn one the hero may stand on a block, or steer to ground.
bool starts_over_chasm(const Run& run) {
    if (!run.spec().as<LevelOptions>()) return false;
    const auto& world = std::get<platformer::World>(run.world());
    const auto column = world.level().tiles.column(platformer::cell_of(world.hero().position).x);
    return std::ranges::count(column, Tile::Sky) == std::ssize(column);
}

} // namespace

PlayState::PlayState(Context& context, Run run, PlayOptions options)
    : context_{context}, session_{context, std::move(run), std::move(options)},
      menus_{context, session_, menu_actions()} {
    if (const auto& file = session_.options().file)
        file_watch_.emplace(context.host.files(), *file);
    const RunSpec& spec = session_.run().spec();
    if (spec.pack() && !session_.options().replay) pack_watch_.emplace(context, *spec.pack());
    if (pack_watch_ && session_.options().continues) {
        // The saved stage plays as it was saved. Those after it come from the pack as it is now.
        pack_watch_->reload([&](const Pack& pack) {
            repacked(spec, pack).stage(session_.run().tally().stage);
            session_.live().use_pack(pack);
        });
    }
    begin();
    holding_ = session_.options().continues || session_.run().tally().ticks > 0;
}

PlayMenus::Actions PlayState::menu_actions() {
    const auto restart = [this](const RunSpec& spec) {
        return behind_wipe([this, spec] {
            session_.restart(Run{spec});
            begin();
        });
    };
    return {.restart = restart,
            .go_on =
                [this] {
                    return behind_wipe([this] {
                        // No dialog stands between an adventure's defeat and the next try.
                        holding_ = run().adventure() && run().status() == Status::Lost;
                        step({});
                    });
                },
            .go_on_from_dark =
                [this] {
                    wipe_.start_dark();
                    step({});
                    return pop_all();
                },
            .hold = [this] { holding_ = true; }};
}

void PlayState::begin() {
    if (session_.options().bot) autoplay_ = bot_autoplay();
    if (session_.options().replay) autoplay_ = replay_autoplay(session_.options().replay);
    ticks_since_end_ = 0;
}

std::optional<Warning> PlayState::prepare_to_leave(bool quitting) {
    holding_ = true;
    if (auto warning = session_.secure()) return warning;
    const PlayOptions& options = session_.options();
    if (quitting || options.saves || options.watched() || run().finished() || !run().has_progress())
        return std::nullopt;
    return Warning{context_.say("leave.unsaved"), context_.say("leave.unsaved.text"), true};
}

std::string PlayState::caption() const {
    const auto& file = session_.options().file;
    const std::string what =
        file ? to_utf8(file->filename())
             : context_.say("play.caption",
                            {{"game", game_title(context_.ui.words, game_of(run().spec()))},
                             {"stage", stage_name(context_.ui.words, run())}});
    const auto seed = seed_of(run().spec());
    return seed ? context_.say("play.caption.seed", {{"what", what}, {"seed", seed->text()}})
                : what;
}

std::string PlayState::command() const {
    // A saved run is opened again from the title.
    const PlayOptions& options = session_.options();
    const std::string plays = options.saves || options.replay ? "" : play_command(run().spec());
    return plays.empty() || !options.bot ? plays : plays + " --bot";
}

Transition PlayState::update(const Frame& frame) {
    pause_asked_ =
        pause_asked_ || frame.pressed(Command::Pause) || (frame.interrupted && !autoplay_);
    if (wipe_.update()) std::exchange(after_wipe_, {})();
    if (wipe_.closing()) return {};
    reload();
    context_.speaker.play(session_.live().tune());

    if (const auto trouble = session_.take_trouble()) return menus_.save_trouble(*trouble);
    if (frame.pressed(Command::Map)) {
        map_open_ = !map_open_;
        context_.speaker.play(Cue::Map);
        if (map_open_ && !autoplay_ && is_below_in_an_adventure(run())) {
            holding_ = true;
            return {};
        }
    }
    if (frame.pressed(Command::Regenerate)) return menus_.start_over();
    if (std::exchange(pause_asked_, false)) return menus_.pause();
    return autoplay_ ? watch(frame) : play(frame);
}

Transition PlayState::update_covered() {
    if (!wipe_.closing()) wipe_.update();
    if (!still_when_covered()) session_.live().idle();
    if (!reload()) return {};
    // The player is in the editor. The new level waits for them, with no stale menu over it.
    holding_ = true;
    return pop_all();
}

bool PlayState::lingers() {
    if (++ticks_since_end_ >= ticks_before_results) return false;
    session_.live().idle();
    return true;
}

Transition PlayState::play(const Frame& frame) {
    const bool playing = run().status() == Status::Playing;
    holding_ = holding_ && playing && !run().choice() && !frame.any_press();
    if (!playing) return lingers() ? Transition{} : menus_.results();
    if (holding_) return {};
    if (is_in_danger_below(run())) map_open_ = false;
    if (const auto input = player_.next(frame, context_.settings, session_.live())) step(*input);
    return {};
}

Transition PlayState::watch(const Frame& frame) {
    for (int due = watch_controls_.update(frame); due > 0; --due) {
        const bool playing = run().status() == Status::Playing;
        if (!playing && lingers()) continue;
        if (session_.live().frozen() && !watch_controls_.paused()) continue;
        if (!autoplay_->ready(run())) break;
        const std::optional<Input> input = autoplay_->next(run());
        if (!input) return menus_.end_of_watching(autoplay_->closing_words(context_.ui.words));
        if (!playing) return behind_wipe([this, input] { step(*input); });
        step(*input);
    }
    return {};
}

void PlayState::step(Input input) {
    ticks_since_end_ = 0;
    const Events events = session_.step(input);
    if (autoplay_) autoplay_->observe(run());
    if (watch_controls_.audible()) context_.sound(events);
    if (events.has(Event::Respawned) && starts_over_chasm(run())) {
        context_.notify(context_.say("play.over_chasm"));
    }
}

Transition PlayState::behind_wipe(std::function<void()> change) {
    after_wipe_ = std::move(change);
    wipe_.start();
    return pop_all();
}

bool PlayState::reload() {
    const auto use = [this](const Pack& pack) { session_.restart_stage(pack); };
    if (!reload_file() && !(pack_watch_ && pack_watch_->update(use))) return false;
    begin();
    return true;
}

bool PlayState::reload_file() {
    if (!file_watch_ || !file_watch_->changed()) return false;
    try {
        const UserFiles::Path& path = file_watch_->path();
        const Document document = document_in(context_, path, context_.host.files().read(path));
        const auto* const spec = std::get_if<RunSpec>(&document);
        if (!spec) {
            throw InputError{context_.say("play.now_a_replay", {{"file", to_utf8(path)}})};
        }
        session_.restart(Run{in_the_same_look(played_by(*spec, run().spec().hero), run().spec())});
        context_.notify(context_.say("play.reloaded"));
        return true;
    } catch (const InputError& error) {
        context_.notify(context_.ui.words.explain(error));
        return false;
    }
}

void PlayState::draw(const Canvas& canvas) const {
    SceneOptions options = context_.scene_options();
    options.map = map_open_;
    options.legend = map_open_ && holding_ && run().adventure();
    options.stage_title = !holding_;
    session_.live().draw(canvas, options);

    if (autoplay_) {
        draw_over(canvas, [&] {
            watch_controls_.draw(canvas, context_, autoplay_->label(context_.ui.words));
        });
    } else if (holding_) {
        session_.live().draw_prompt(
            canvas, {context_.keycap(Button::Jump), context_.say("play.carry_on")}, map_open_);
    }
    wipe_.draw(canvas);
}

std::unique_ptr<State> play_file(Context& context, const UserFiles::Path& path,
                                 PlayOptions options) {
    const std::string bytes = context.host.files().read(path);
    if (is_saves_file(bytes)) {
        within(to_utf8(path), [&] { add_saves_file(bytes, context.storage.store()); });
        context.notify(context.say("saves.added"));
        return to_title(context).next;
    }
    Document document = document_in(context, path, bytes);
    if (auto* const replay = std::get_if<std::shared_ptr<const Replay>>(&document)) {
        if (options.hero) throw InputError{context.say("play.replay_has_hero")};
        options.replay = *replay;
        return std::make_unique<PlayState>(context, Run{(*replay)->spec}, std::move(options));
    }
    options.file = path;
    Run run{played_by(std::get<RunSpec>(document), options.hero)};
    return std::make_unique<PlayState>(context, std::move(run), std::move(options));
}

} // namespace burrowbound
