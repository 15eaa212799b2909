#include "states/play/play_state.hpp"

#include "base/utf8_path.hpp"
#include "formats/document.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"
#include "formats/storage/storage.hpp"
#include "states/menus/dialog.hpp"
#include "states/play/prompt_strip.hpp"
#include "states/wording.hpp"

namespace burrowbound {
namespace {

constexpr int ticks_before_results = 75;
constexpr int fastest_watch_speed = 32;
/// The slower game sits out one tick in this many.
constexpr int slow_game_period = 4;

bool beats(const Record& record, const std::vector<Record>& earlier) {
    const auto rivals = [&](auto as_good) {
        return std::ranges::any_of(earlier, [&](const Record& other) {
            return (record.assisted || !other.assisted) && as_good(other);
        });
    };
    return !rivals([&](const Record& other) { return other.ticks <= record.ticks; }) ||
           !rivals([&](const Record& other) { return other.score >= record.score; });
}

/// A file that names no theme gets one from its terrain, which would change with every edit.
RunSpec in_the_same_look(const RunSpec& edited, const RunSpec& before) {
    const auto* const level = edited.as<SharedLevel>();
    const auto* const old = before.as<SharedLevel>();
    if (!level || !old || (*level)->theme != theme_from_terrain((*level)->tiles)) return edited;
    auto kept = std::make_shared<GameLevel>(**level);
    kept->theme = (*old)->theme;
    return {SharedLevel{std::move(kept)}, edited.hero};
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
    : context_{context}, options_{std::move(options)}, holding_{run.tally().ticks > 0} {
    if (options_.record_to) recording_.emplace(*options_.record_to, run.spec());
    if (options_.file) file_watch_.emplace(*options_.file);
    begin(std::move(run));
}

void PlayState::begin(Run run) {
    live_.emplace(context_, std::move(run));
    if (options_.bot) autoplay_ = bot_autoplay();
    if (options_.replay) autoplay_ = replay_autoplay(options_.replay);
    ticks_since_end_ = 0;
}

void PlayState::enter() { save(); }

void PlayState::leave() {
    save();
    if (recording_) recording_->save();
}

bool PlayState::can_be_continued() const {
    return options_.saves && (!run().finished() || run().has_next_stage());
}

bool PlayState::has_unsaved_progress() const {
    return !options_.saves && !autoplay_ && !run().finished() && run().has_progress();
}

void PlayState::save() {
    if (can_be_continued()) context_.storage.store_run(run());
}

std::string PlayState::caption() const {
    const std::string what =
        options_.file ? to_utf8(options_.file->filename())
                      : fmt::format("{}, {}", game_title(run().game()), stage_name(run()));
    const auto seed = seed_of(run().spec());
    return seed ? fmt::format("{}, seed {}", what, seed->text()) : what;
}

Transition PlayState::update(const Frame& frame) {
    ++ticks_;
    pause_asked_ =
        pause_asked_ || frame.pressed(Command::Pause) || (frame.interrupted && !autoplay_);
    if (wipe_.update()) std::exchange(after_wipe_, {})();
    if (wipe_.closing()) return {};
    reload_file();
    context_.speaker.play(live_->tune());

    if (frame.pressed(Command::Map)) {
        map_open_ = !map_open_;
        context_.speaker.play(Cue::Map);
    }
    if (frame.pressed(Command::Regenerate)) return ask_to_regenerate();
    if (std::exchange(pause_asked_, false)) return pause();
    return autoplay_ ? watch(frame) : play(frame);
}

Transition PlayState::update_covered() {
    if (!wipe_.closing()) wipe_.update();
    if (!still_when_covered()) live_->idle();
    if (!reload_file()) return {};
    // The player is in the editor. The new level waits for them, with no stale menu over it.
    holding_ = !autoplay_;
    return pop_all();
}

Transition PlayState::play(const Frame& frame) {
    if (run().status() != Status::Playing) {
        holding_ = false;
        live_->idle();
        return ++ticks_since_end_ < ticks_before_results ? Transition{} : results();
    }
    if (holding_ && !frame.any_press()) return {};
    holding_ = false;

    const Settings& settings = context_.settings;
    if (settings.slow_game) live_->mark_assisted();
    if (live_->frozen() || (settings.slow_game && ticks_ % slow_game_period == 0)) {
        latched_ = latched_ | frame.buttons.pressed_since(previous_buttons_);
    } else {
        step(frame.buttons | std::exchange(latched_, {}) |
             (settings.no_damage ? no_damage_assist : Input{}));
    }
    previous_buttons_ = frame.buttons;
    return {};
}

Transition PlayState::watch(const Frame& frame) {
    if (frame.any_press() || frame.pointer) latest_press_tick_ = ticks_;
    if (frame.pressed(Command::Confirm)) holding_ = !holding_;
    const bool forward = frame.pressed(Command::Right);
    if (forward && !holding_) watch_speed_ = std::min(watch_speed_ * 2, fastest_watch_speed);
    if (frame.pressed(Command::Left)) watch_speed_ = std::max(watch_speed_ / 2, 1);

    for (int due = holding_ ? int{forward} : watch_speed_; due > 0; --due) {
        const bool playing = run().status() == Status::Playing;
        if (!playing && ++ticks_since_end_ < ticks_before_results) {
            live_->idle();
            continue;
        }
        if (live_->frozen() && !holding_) continue;
        if (!autoplay_->ready(run())) break;
        const std::optional<Input> input = autoplay_->next(run());
        if (!input) return end_of_watching();
        if (!playing) return behind_wipe([this, input] { step(*input); });
        step(*input);
    }
    return {};
}

void PlayState::step(Input input) {
    const bool new_stage = run().status() != Status::Playing;
    const Events events = live_->step(input);
    ticks_since_end_ = 0;
    if (autoplay_) autoplay_->observe(run());
    if (recording_) recording_->add(input, run());
    if (watch_speed_ <= 2) {
        for (const PlacedEvent& happened : events) context_.speaker.play(happened.event);
    }

    const bool ended = run().status() != Status::Playing;
    if (options_.saves && run().finished()) {
        const Record record{seed_of(run().spec())->text(), run().tally().ticks, run().score(),
                            run().tally().assisted};
        beat_record_ = beats(record, context_.storage.load_records().of(run().game()));
        context_.storage.add_record(run().game(), record);
        if (!can_be_continued()) context_.storage.clear_run(run().game());
    }
    if (new_stage || ended || events.has(Event::RoomEntered) ||
        events.has(Event::CheckpointReached)) {
        save();
    }
    if (events.has(Event::Respawned) && starts_over_chasm(run())) {
        context_.notify("This level starts over a chasm, so nobody can finish it.");
    }
    if (ended && recording_) recording_->save();
}

Transition PlayState::behind_wipe(std::function<void()> change) {
    after_wipe_ = std::move(change);
    wipe_.start();
    return pop_all();
}

Transition PlayState::go_on() {
    return behind_wipe([this] { step({}); });
}

void PlayState::restart(const RunSpec& spec) {
    // This comes first: if the recording cannot be written, the run that it holds goes on.
    if (recording_)
        context_.notify("Recording to " + to_utf8(recording_->begin_again(spec).filename()));
    begin(Run{spec});
    save();
}

bool PlayState::reload_file() {
    if (!file_watch_ || !file_watch_->changed()) return false;
    try {
        const Document document = open_document(file_watch_->path());
        const auto* const spec = std::get_if<RunSpec>(&document);
        if (!spec) refuse("{} now holds a replay", to_utf8(file_watch_->path()));
        restart(in_the_same_look(*spec, run().spec()));
        context_.notify("Loaded the changed file");
        return true;
    } catch (const InputError& error) {
        context_.notify(error.what());
        return false;
    }
}

void PlayState::draw_covered(const Canvas& canvas) const {
    SceneOptions options = context_.scene_options();
    options.hud = false;
    live_->draw(canvas, options);
}

void PlayState::draw(const Canvas& canvas) const {
    SceneOptions options = context_.scene_options();
    options.map = map_open_;
    live_->draw(canvas, options);

    if (autoplay_) {
        draw_watch_controls(canvas);
    } else if (holding_) {
        draw_prompt_strip(canvas, context_.ui, "Ready?",
                          {{context_.keycap(Button::Jump), "Carry on"}});
    }
    wipe_.draw(canvas);
}

void PlayState::draw_watch_controls(const Canvas& canvas) const {
    // They lie over the game's own captions and map, so they go when the viewer sits back.
    if (!holding_ && (map_open_ || ticks_ - latest_press_tick_ > prompt_strip_ticks)) return;
    draw_prompt_strip(canvas, context_.ui, autoplay_->label(),
                      {{context_.keycap(Command::Confirm), holding_ ? "Play" : "Pause"},
                       {context_.keycap(Command::Left), ""},
                       {context_.keycap(Command::Right),
                        holding_ ? "One tick" : fmt::format("Speed ×{}", watch_speed_)}});
}

std::unique_ptr<State> play_file(Context& context, const std::filesystem::path& path,
                                 PlayOptions options) {
    Document document = open_document(path);
    if (auto* const replay = std::get_if<std::shared_ptr<const Replay>>(&document)) {
        options.replay = *replay;
        return std::make_unique<PlayState>(context, Run{(*replay)->spec}, std::move(options));
    }
    options.file = path;
    return std::make_unique<PlayState>(context, Run{std::get<RunSpec>(document)},
                                       std::move(options));
}

} // namespace burrowbound
