#include "states/play/live_run.hpp"

#include "formats/storage/storage.hpp"
#include "states/play/prompt_strip.hpp"

namespace burrowbound {

LiveRun::LiveRun(const Context& context, Run run) : context_{context}, run_{std::move(run)} {
    set_scene();
    if (!run_.adventure()) return;
    home_ = context.storage.load_records().progress.home;
    interlude_.emplace(context.platformer_art, context.ui, run_, home_);
}

auto LiveRun::with_scene(auto& live, const auto& act) {
    if (live.dungeon_scene_)
        return act(*live.dungeon_scene_, std::get<dungeon::World>(live.run_.world()));
    return act(*live.platformer_scene_, std::get<platformer::World>(live.run_.world()));
}

void LiveRun::set_scene() {
    dungeon_scene_.reset();
    platformer_scene_.reset();
    freeze_ticks_ = 0;
    if (const auto* floor = std::get_if<dungeon::World>(&run_.world())) {
        dungeon_scene_.emplace(context_.dungeon_art, context_.ui, *floor);
    } else {
        platformer_scene_.emplace(context_.platformer_art, context_.ui,
                                  std::get<platformer::World>(run_.world()),
                                  run_.spec().as<SharedLevel>() != nullptr);
    }
}

void LiveRun::update_scene(const Events& events) {
    freeze_ticks_ = with_scene(*this, [&](auto& scene, const auto& world) {
        scene.update(world, events);
        return scene.effects().take_freeze();
    });
}

bool LiveRun::frozen() {
    if (interlude_ && interlude_->lingers(run_)) return true;
    if (freeze_ticks_ == 0) return false;
    --freeze_ticks_;
    return true;
}

Events LiveRun::step(Input input) {
    const bool leaps = run_.status() != Status::Playing || input == back_to_safe_point;
    const bool choosing = run_.choice() != nullptr;
    const bool returns = run_.status() == Status::Lost || input == back_to_safe_point;
    const Stage before = run_.stage();
    const Events events = run_.step(input);
    if (leaps || run_.stage() != before) {
        const auto resume = [](auto& scene, const auto& world) { return scene.resume(world); };
        if (!returns || run_.stage() != before || !with_scene(*this, resume)) set_scene();
    } else if (!choosing) {
        update_scene(events);
    }
    if (interlude_) interlude_->update(run_, events);
    return events;
}

void LiveRun::idle() {
    update_scene({});
    if (interlude_) interlude_->update(run_, {});
}

void LiveRun::draw(const Canvas& canvas, const SceneOptions& options) const {
    if (choice_scene()) return interlude_->draw(canvas, options);
    SceneOptions shown = options;
    if (interlude_ && interlude_->has_news()) shown.hints = false;
    if (interlude_) shown.captive = interlude_->captive();
    with_scene(*this,
               [&](const auto& scene, const auto& world) { scene.draw(canvas, world, shown); });
    if (interlude_) interlude_->draw(canvas, options);
}

void LiveRun::draw_without_hud(const Canvas& canvas) const {
    SceneOptions options = context_.scene_options();
    options.hud = false;
    draw(canvas, options);
}

void LiveRun::draw_over(const Canvas& canvas, const std::function<void()>& overlay) const {
    // The top of a room is its wall.
    if (dungeon_scene_ || choice_scene()) return overlay();
    platformer_scene_->draw_over(canvas, std::get<platformer::World>(run_.world()),
                                 {.shake = context_.settings.shake}, screen.height / 3, overlay);
}

void LiveRun::draw_prompt(const Canvas& canvas, const Prompt& prompt, bool map_open) const {
    draw_over(canvas, [&] {
        draw_prompt_strip(canvas, context_.ui, prompt, run_.spec().hero.hearts && !map_open);
    });
}

Tune LiveRun::tune() const {
    if (run_.status() != Status::Playing)
        return run_.status() == Status::Won ? Tune::Victory : Tune::Defeat;
    const auto* const floor = std::get_if<dungeon::World>(&run_.world());
    const auto counting_from = [](Tune first, std::size_t place) {
        return static_cast<Tune>(index_of(first) + place);
    };
    if (run_.choice() && run_.journey().open.front().kind == Choice::Kind::Shop) return Tune::Shop;
    if (run_.choice() && run_.choice()->kind != Choice::Kind::Shrine) return Tune::Title;
    if (!floor) {
        const std::optional<Biome> biome = std::get<SharedLevel>(run_.stage())->biome;
        return biome ? counting_from(Tune::Meadow, index_of(*biome)) : Tune::Overworld;
    }
    if (floor->in_boss_fight()) return Tune::Boss;
    return run_.spec().hero.hearts ? counting_from(Tune::Burrow, floor->rules().look)
                                   : Tune::Dungeon;
}

} // namespace burrowbound
