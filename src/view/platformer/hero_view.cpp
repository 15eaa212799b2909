#include "view/platformer/hero_view.hpp"

#include "view/relics/relic_view.hpp"

#include <cstdlib>

namespace burrowbound::platformer {
namespace {

/// Faster than this looks like running, also for a hero with no Run.
constexpr int running_look = 3 * pixel / 2;

constexpr std::array star_colours{palette::fire[4], palette::fire[3], palette::candy[2],
                                  palette::fire[2]};

/// The star's glow comes and goes, slowly enough not to flicker, while it is running out.
bool star_glows(int ticks_left) {
    return ticks_left > tuning.star_warning_ticks || (ticks_left > 0 && ticks_left / 12 % 2 == 0);
}

/// A hero much taller than the rabbit is drawn larger, by a whole number to keep pixels square.
int zoom_for(const Hero& hero) {
    const int rabbit = classic_hero().size.y;
    return std::max(1, (hero.size.y + rabbit / 3) / rabbit);
}

/// Keeps the pixels in `store`.
Sprite zoomed(Sprite sprite, int zoom, Image& store) {
    if (zoom == 1) return sprite;
    store = Image{sprite.area.width * zoom, sprite.area.height * zoom};
    for (Point at; at.y < store.height; ++at.y) {
        for (at.x = 0; at.x < store.width; ++at.x) store.at(at) = sprite.at(at / zoom);
    }
    return {&store, store.bounds()};
}

} // namespace

HeroView::HeroView(const World& world) : key_{world.hero().position} {
    trail_.fill(to_pixels(world.hero().position));
}

RabbitPose HeroView::next_pose(const World& world, const Events& events) const {
    const Body& hero = world.hero();
    if (world.status() == Status::Won) return RabbitPose::Win;
    if (world.is_dying() || world.timers().mercy > tuning.mercy_ticks - 14) return RabbitPose::Hurt;
    if (hero.stance == Stance::Ladder) return RabbitPose::Climb;
    const bool wades =
        hero.velocity.y == 0 && world.level().tiles.at(cell_of(hero.position)) == Tile::Quicksand;
    if (hero.stance == Stance::Air && !wades) {
        return hero.velocity.y < 0 ? RabbitPose::Jump : RabbitPose::Fall;
    }
    if (hero.skidding) return RabbitPose::Skid;
    // On the move the squash is cut short, or the rabbit would seem to slide.
    const int landing_ticks = rabbit_landing_ticks / (hero.velocity.x == 0 ? 1 : 2);
    if (events.has(Event::Landed) ||
        (pose_ == RabbitPose::Land && pose_ticks_ + 1 < landing_ticks)) {
        return RabbitPose::Land;
    }
    if (hero.velocity.x == 0) return RabbitPose::Idle;
    return std::abs(hero.velocity.x) > std::min(world.hero_spec().walk_speed, running_look)
               ? RabbitPose::Run
               : RabbitPose::Walk;
}

Point HeroView::next_feet(const World& world) const {
    const Point real = to_pixels(world.hero().position);
    if (world.is_dying()) {
        // A pause, then a hop and a fall off the screen.
        const int length = world.hero_spec().hearts ? tuning.falling_ticks : tuning.dying_ticks;
        const int gone =
            world.status() == Status::Lost ? lost_ticks_ : length - world.timers().dying;
        const int flown = std::max(0, gone - 6);
        const bool in_chasm = real.y > world.level().tiles.height() * tile_size;
        return in_chasm ? real : real + Point{0, flown * (flown - 26) / 6};
    }
    if (world.status() != Status::Won) return real;
    // Down the pole, as far as its foot.
    const Point from = pose_ticks_ == 0 ? real : feet();
    const int floor = world.terrain().finish().bottom() * tile_size;
    return {from.x, std::clamp(floor, from.y, from.y + 2)};
}

void HeroView::update(const World& world, const Events& events) {
    ++tick_;
    lost_ticks_ =
        world.status() == Status::Lost ? std::min(lost_ticks_ + 1, 2 * tuning.dying_ticks) : 0;
    moves_.update(world, events);
    const RabbitPose pose = next_pose(world, events);
    const bool hangs = pose == RabbitPose::Climb && to_pixels(world.hero().position) == feet();
    pose_ticks_ = pose != pose_ ? 0 : pose_ticks_ + (hangs ? 0 : 1);
    pose_ = pose;
    const Point now = next_feet(world);
    std::ranges::rotate(trail_, trail_.end() - 1);
    trail_.front() = now;

    const Point beside = world.hero().position + Point{-18 * world.hero().facing, -14} * pixel;
    key_ = world.has_key() ? key_ + (beside - key_) / 10 : world.hero().position;
}

void HeroView::draw(const Canvas& canvas, const PlatformerArt& art, const World& world,
                    const SceneOptions& options) const {
    const int zoom = zoom_for(world.hero_spec());
    Image large_rabbit;
    Image large_bubble;
    Image recoloured;
    const auto& figure = moves_.figure();
    const Sprite plain =
        figure ? art.moves.cell(figure->cell) : rabbit_frame(art.rabbit, pose_, pose_ticks_);
    const Sprite frame = zoomed(moves_.with_scarf(plain, world, recoloured), zoom, large_rabbit);
    const bool mirror = figure ? figure->mirror : world.hero().facing < 0;
    const Timers& timers = world.timers();
    const Point corner = figure ? figure->middle - Point{frame.area.width, frame.area.height} / 2
                                : feet() - rabbit_feet * zoom;
    const bool alive = !world.is_dying();

    if (world.has_key() && !world.is_flag_raised()) {
        stand(canvas, art.sprite(ObjectPicture::Key), to_pixels(key_) - Point{0, hover(tick_)},
              {.mirror = mirror});
    }
    if (alive && world.inventory().has("shield")) {
        stand(canvas, zoomed(prop(art, Prop::Bubble, tick_ / 16 % 2), zoom, large_bubble),
              feet() + Point{0, 3 * zoom});
    }
    moves_.draw_behind(canvas, art, world, options);
    DrawStyle style{.mirror = mirror};
    if (alive && star_glows(timers.star)) {
        const auto colour = [&](std::size_t turn) {
            return star_colours[(turn + (options.flash ? tick_ / 8 : 0)) % star_colours.size()];
        };
        for (std::size_t echo = 3; echo > 0; --echo) {
            canvas.draw(frame, corner + trail_[echo * echo_ticks] - feet(),
                        {mirror, false, colour(echo), static_cast<std::uint8_t>(250 - 55 * echo)});
        }
        for (const int reach : {2, 1}) {
            for (const Point side : side_offsets) {
                canvas.draw(frame, corner + side * reach,
                            {.mirror = mirror, .tint = reach == 1 ? palette::white : colour(0)});
            }
        }
    }
    if (alive && timers.mercy > 0 && (!options.flash || tick_ / 4 % 2 == 0)) style.opacity = 120;
    canvas.draw(frame, corner, style);
    moves_.draw_in_front(canvas, art, world);
    if (!alive || !world.has_relics()) return;
    relics::RelicView{canvas, art.relic_effects, tick_}.draw_charms(
        world.bearer(), world.magic(), world.inventory(), world.fencing().sword);
}

} // namespace burrowbound::platformer
