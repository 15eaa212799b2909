#include "view/platformer/scene.hpp"

#include "view/platformer/dressing.hpp"
#include "view/platformer/enemy_view.hpp"
#include "view/platformer/fight_view.hpp"
#include "view/platformer/hint_view.hpp"
#include "view/platformer/peephole.hpp"

#include <cmath>
#include <vector>

namespace burrowbound {
namespace {

constexpr int strike_ticks = 20;
constexpr int iris_ticks = 14;

constexpr bool earns_points(Event event) {
    using enum Event;
    return event == CoinTaken || event == GemTaken || event == EnemyKilled || event == Stomped ||
           event == KeyTaken || event == LockOpened || event == ShieldTaken || event == StarTaken ||
           event == StageWon;
}

Sprite pickup_picture(const PlatformerArt& art, Prize prize, int tick) {
    using enum platformer::ObjectPicture;
    if (prize == Prize::Shield) return art.sprite(Shield);
    return art.sprite(prize == Prize::Star ? Star : Gem, tick / 10 % 2);
}

/// The pictures of all that can hurt in a part of the level, in pixels.
std::vector<Rect> dangers_in(const platformer::World& world, Rect area) {
    using namespace platformer;
    std::vector<Rect> dangers;
    const auto add = [&](Rect picture) {
        if (picture.grown(tile_size / 2).overlaps(area)) dangers.push_back(picture);
    };
    const auto add_body = [&](Rect box) {
        const Point size = to_pixels(Point{box.width, box.height});
        add(Rect{0, 0, size.x, size.y}.moved(to_pixels(box.corner())).grown(3));
    };
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.mode < EnemyMode::Defeated) add_body(enemy.box());
    }
    for (const Shot& shot : world.shots()) add_body(shot.box());
    for (int x = area.x / tile_size - 1; x <= area.right() / tile_size; ++x) {
        for (int y = area.y / tile_size - 1; y <= area.bottom() / tile_size; ++y) {
            if (world.level().tiles.at({x, y}) == Tile::Spikes) add(pixels_of({x, y}));
        }
    }
    return dangers;
}

int bottom_of(const GameLevel& level, bool from_file) {
    return from_file || level.shape != LevelShape::Open ? level.tiles.height() * tile_size
                                                        : platformer::visible_bottom(level);
}

constexpr bool is_strike(Event event) {
    using enum Event;
    return event == BlockOpened || event == Sprung || event == LockOpened || event == LockRefused ||
           event == MushroomBounced || event == MushroomPounded || event == JellyRebounded;
}

} // namespace

PlatformerScene::PlatformerScene(const PlatformerArt& art, const UiArt& ui,
                                 const platformer::World& world, bool from_file)
    : art_{&art}, ui_{&ui}, effects_{art.effects},
      camera_{world.level().tiles, bottom_of(world.level(), from_file), world.hero()}, hero_{world},
      hud_{art, ui, world}, strip_{world.level().tiles}, score_{world.score()},
      flag_height_{world.is_flag_raised() ? platformer::flag_travel : 0} {
    if (world.hero_spec().has_adventure_moves()) {
        roaming_ = Roaming{
            {world, bottom_of(world.level(), from_file)}, platformer::LevelChart{world}, {}};
        roaming_->chart.explore(steady_view());
    }
}

void PlatformerScene::update(const platformer::World& world, const Events& events) {
    ++tick_;
    if (events.has(Event::Respawned)) {
        hero_ = platformer::HeroView{world};
        respawn_tick_ = tick_;
        effects_.clear();
    }
    hero_.update(world, events);
    move_camera(world, events);
    secrets_.update(world);
    if (roaming_) {
        roaming_->chart.explore(steady_view());
        roaming_->lessons.update(world, events);
        bool& low = roaming_->hints_are_low;
        low = !roaming_->lessons.shown() || low != hides_a_danger(world, low);
    }
    hud_.update(world);
    effects_.update();
    effects_.add(events);
    note_strikes(events);
    show_points(world, events);
    raise_flag(world);
}

bool PlatformerScene::resume(const platformer::World& world) {
    if (!roaming_) return false;
    Events events;
    events.add(Event::Respawned, platformer::to_pixels(world.hero().position));
    update(world, events);
    return true;
}

/// Whether a hint would, along the bottom or the top.
bool PlatformerScene::hides_a_danger(const platformer::World& world, bool low) const {
    const Rect plate{screen.width / 5, platformer::prompt_plate_top(*ui_, low) + 4,
                     screen.width * 3 / 5, ui_->keycap_height() - 8};
    return !dangers_in(world, plate.moved(steady_view().corner())).empty();
}

void PlatformerScene::move_camera(const platformer::World& world, const Events& events) {
    if (events.has(Event::Respawned))
        roaming_ ? roaming_->camera.cut_to(world) : camera_.cut_to(world.hero());
    if (world.is_dying()) return;
    if (roaming_) return roaming_->camera.follow(world);
    if (world.status() != Status::Won) return camera_.follow(world.hero());
    camera_.follow({.position = hero_.feet() * platformer::pixel});
}

void PlatformerScene::note_strikes(const Events& events) {
    strikes_.erase_if(
        [&](platformer::Strike strike) { return tick_ - strike.tick >= strike_ticks; });
    for (const PlacedEvent& placed : events) {
        if (is_strike(placed.event)) strikes_.push_back({placed.at(), tick_});
    }
}

void PlatformerScene::show_points(const platformer::World& world, const Events& events) {
    const int points = world.score() - score_;
    score_ = world.score();
    if (world.hero_spec().hearts) return;
    const auto cause = std::ranges::find_if(events, earns_points, &PlacedEvent::event);
    // Coins come in long rows, and a number over each would hide the way ahead.
    if (points <= platformer::tuning.coin_score || cause == events.end()) return;
    const int over_ears = hero_.feet().y - 24;
    effects_.add_text(std::to_string(points),
                      {cause->at().x, std::min(cause->at().y - tile_size, over_ears)},
                      palette::fire[4]);
}

/// The flag waits until it is on the screen, so that it is seen to rise.
void PlatformerScene::raise_flag(const platformer::World& world) {
    const int pole = world.level().objects[world.terrain().flag()].cell.x * tile_size;
    const bool seen = std::abs(pole - steady_view().centre().x) < screen.width / 2;
    if (world.is_flag_raised() && seen && flag_height_ < platformer::flag_travel) ++flag_height_;
}

platformer::ObjectLook PlatformerScene::look_of(const platformer::World& world,
                                                const LevelObject& object) const {
    platformer::ObjectLook look{
        .tick = tick_,
        .used = world.is_used(static_cast<int>(&object - world.level().objects.data())),
        .key_held = world.has_key(),
        .flag_height = flag_height_};
    // A hero who lands on the very edge of a spring has the middle of the feet outside its cell.
    const Rect reach = platformer::pixels_of(object.cell).grown(5);
    for (const platformer::Strike& strike : strikes_) {
        if (reach.contains(strike.at)) look.struck = tick_ - strike.tick;
    }
    return look;
}

void PlatformerScene::draw_things(const Canvas& level, const platformer::World& world,
                                  bool behind) const {
    using namespace platformer;
    for (const LevelObject& object : within_sight(world.level().objects, level.bounds())) {
        if (is_scenery(object.type) != behind) continue;
        draw_object(level, *art_, world.level(), object, look_of(world, object));
    }
    for (const Enemy& enemy : world.enemies()) {
        if (lurks(enemy.type) == behind) draw_enemy(level, *art_, enemy, tick_);
    }
}

Rect PlatformerScene::view_of(const GameLevel& level, const SceneOptions& options) const {
    Rect view = steady_view().moved(effects_.shake(options));
    // A shake must not show what lies past the level's edges.
    view.x = std::clamp(view.x, std::min(0, steady_view().x),
                        std::max(level.tiles.width() * tile_size - screen.width, steady_view().x));
    view.y = std::min(view.y, level.tiles.height() * tile_size - screen.height);
    return view;
}

void PlatformerScene::draw_over(const Canvas& canvas, const platformer::World& world,
                                const SceneOptions& options, int depth,
                                const std::function<void()>& overlay) const {
    const Rect view = view_of(world.level(), options);
    const Canvas inside = platformer::level_canvas(canvas, view);
    std::vector<platformer::Peephole> peepholes;
    for (const Rect danger : dangers_in(world, {view.x, view.y, view.width, depth}))
        peepholes.emplace_back(inside, danger);
    overlay();
    for (const platformer::Peephole& peephole : peepholes) peephole.open(inside);
}

void PlatformerScene::draw_hud(const Canvas& canvas, const platformer::World& world,
                               const SceneOptions& options) const {
    if (!options.hud && !options.map) return;
    const bool deep = options.map || hud_.has_more_than_plates();
    draw_over(canvas, world, options, deep ? screen.height : platformer::hud_bottom(*ui_), [&] {
        if (options.hud) hud_.draw(canvas, world, options);
        if (options.map && !roaming_)
            strip_.draw(canvas, *art_, *ui_, world, view_of(world.level(), options));
    });
    // An enemy seen through the chart would read as part of it.
    if (options.map && roaming_) roaming_->chart.draw(canvas, *art_, *ui_, world, secrets_);
}

/// A circle closes on the hero after a death, and opens again at the checkpoint.
void PlatformerScene::draw_iris(const Canvas& canvas, const platformer::World& world) const {
    const int open = world.is_dying() ? world.timers().dying - 1
                     : respawn_tick_  ? tick_ - *respawn_tick_ + 3
                                      : iris_ticks;
    if (open >= iris_ticks) return;
    const int radius = screen.width * open * open / (iris_ticks * iris_ticks);
    Point middle = hero_.feet() - steady_view().corner() - Point{0, 10};
    middle.y = std::clamp(middle.y, 0, screen.height);
    for (int y = 0; y < screen.height; ++y) {
        const int squared = radius * radius - (y - middle.y) * (y - middle.y);
        const int half = static_cast<int>(std::sqrt(std::max(0, squared)));
        canvas.fill({0, y, middle.x - half, 1}, palette::black);
        canvas.fill({middle.x + half, y, screen.width, 1}, palette::black);
    }
}

void PlatformerScene::draw(const Canvas& canvas, const platformer::World& world,
                           const SceneOptions& options, const Scenery& scenery) const {
    using namespace platformer;
    const GameLevel& level = world.level();
    const int level_width = level.tiles.width() * tile_size;
    const Rect view = view_of(level, options);
    const Canvas inside = level_canvas(canvas, view);

    draw_backdrop(canvas, *art_, level, view, tick_);
    draw_dressing(inside, *art_, level, tick_);
    if (scenery) scenery(inside);
    draw_things(inside, world, true);
    for (const Shot& shot : world.shots()) draw_shot(inside, *art_, shot, tick_);
    const LandLook land{world.ticks(),
                        tick_,
                        world.land().cracks,
                        world.hero_box(),
                        {strikes_.begin(), strikes_.end()},
                        &secrets_};
    draw_land(inside, *art_, level, land);
    draw_movers(inside, *art_, world.terrain().movers(), world.ticks());
    shade_depths(inside, level);
    hero_.draw_tunnel(inside, *art_, world);
    for (const Pickup& pickup : world.pickups()) {
        stand(inside, pickup_picture(*art_, pickup.prize, tick_),
              to_pixels(pickup.position) - Point{0, pickup.emerging > 0 ? 0 : hover(tick_)});
    }
    draw_things(inside, world, false);
    if (world.terrain().is_lively() || level.shape != LevelShape::Open)
        draw_cover(inside, *art_, level, land);
    if (level.collapse != 0)
        draw_collapse(inside, art_->collapse, to_pixels(world.land().edge), tick_);
    // A level narrower than the screen stands between dark walls.
    inside.fill({view.x, view.y, -view.x, view.height}, palette::black);
    inside.fill({level_width, view.y, screen.width, view.height}, palette::black);
    draw_loot_and_relics(inside, *art_, world, tick_);
    effects_.draw(canvas, view.corner());
    if (roaming_ && options.hud && options.hints && !options.map && roaming_->lessons.shown()) {
        const bool low = roaming_->hints_are_low;
        if (!hides_a_danger(world, low))
            draw_lesson(canvas, roaming_->lessons, view, prompt_plate_top(*ui_, low), *ui_,
                        options);
    }
    draw_hud(canvas, world, options);
    // Nothing may hide the hero, not even the level's banner at the top of a jump.
    hero_.draw(inside, *art_, world, options);
    draw_sand_over(inside, *art_, world);
    effects_.draw_flash(canvas, options);
    draw_iris(canvas, world);
}

} // namespace burrowbound
