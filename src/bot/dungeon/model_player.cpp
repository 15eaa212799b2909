#include "bot/dungeon/model_player.hpp"

#include "bot/dungeon/navigator.hpp"
#include "bot/dungeon/pilot.hpp"
#include "bot/dungeon/tactics.hpp"

#include <deque>

namespace burrowbound::bot {
namespace {

using FloorPlayer = ModelPlayer<dungeon::World>;

/// Gives up on a floor in which it has seen no new room for too long.
class Perseverance {
public:
    explicit Perseverance(int minutes) : limit_{minutes * 60 * ticks_per_second} {}

    bool lasts(const dungeon::World& world) {
        fruitless_ = world.rooms_entered() > rooms_ ? 0 : fruitless_ + 1;
        rooms_ = world.rooms_entered();
        return fruitless_ < limit_;
    }

private:
    int limit_;
    int rooms_ = 0;
    int fruitless_ = 0;
};

/// Moves each press, whole, up to `jitter` ticks either way. Buttons that go down together slip
/// together. It is told what is meant `jitter` ticks ahead, so that a press can come early.
class Fingers {
public:
    explicit Fingers(int jitter) : jitter_{jitter}, coming_(2 * jitter + 1) {}

    /// Returns the buttons of this tick.
    Input press(Input meant, Rng& rng) {
        const Input pressed = meant.pressed_since(std::exchange(meant_, meant));
        const int slip = pressed == Input{} ? 0 : rng.between(-jitter_, jitter_);
        for (int number = 0; number < button_count; ++number) {
            const auto button = static_cast<Button>(number);
            if (pressed.holds(button)) places_[number] = after_release(button, jitter_ + slip);
            if (meant.holds(button)) coming_[places_[number]] = coming_[places_[number]] | button;
        }
        last_ = coming_.front();
        coming_.pop_front();
        coming_.emplace_back();
        return last_;
    }

    /// For a change of plan: gives up the presses that have not begun, and returns the buttons of
    /// the next `jitter` ticks.
    std::vector<Input> commit() {
        for (int number = 0; number < button_count; ++number) {
            const auto button = static_cast<Button>(number);
            for (int at = places_[number]; meant_.holds(button) && at < jitter_; ++at) {
                coming_[at] = coming_[at] | button;
            }
        }
        places_.fill(jitter_);
        std::fill(coming_.begin() + jitter_, coming_.end(), Input{});
        meant_ = jitter_ > 0 ? coming_[jitter_ - 1] : last_;
        return {coming_.begin(), coming_.begin() + jitter_};
    }

private:
    /// Two presses of one button never run into one.
    int after_release(Button button, int place) const {
        for (int at = 2 * jitter_; at >= 0; --at) {
            if (coming_[at].holds(button)) return std::clamp(at + 2, place, 2 * jitter_);
        }
        return std::max(place, int{last_.holds(button)});
    }

    int jitter_;
    std::deque<Input> coming_;
    /// By button: where in `coming_` its press goes on.
    std::array<int, button_count> places_{};
    Input meant_;
    Input last_;
};

/// The bot, with a person's eyes and hands. It works out the present from what it saw a while ago
/// and the buttons that it has pressed since, and has to guess every choice that the enemies have
/// made meanwhile or will make.
class LatePlayer final : public FloorPlayer {
public:
    LatePlayer(const dungeon::World& world, Reflexes reflexes, Rng rng)
        : reflexes_{reflexes}, rng_{rng}, fingers_{reflexes.jitter}, seen_{world}, guess_{world} {
        guess_again();
    }

    std::optional<Input> choose(const dungeon::World& world) override {
        if (!perseverance_.lasts(world)) return std::nullopt;
        // What it means now is for `jitter` ticks hence, and follows from `lag` ticks before that.
        if (std::ssize(unseen_) > reflexes_.lag - reflexes_.jitter) look();
        const Input meant = pilot_.choose(guess_);
        imagine(meant);
        return unseen_.emplace_back(fingers_.press(meant, rng_));
    }

private:
    /// With no surprise, it still checks its guess this often.
    static constexpr int fighting_glance = 12;
    static constexpr int calm_glance = 30;

    void imagine(Input input) {
        guess_.step(input);
        expected_.push_back(guess_.hero().position);
    }

    void look() {
        // Only that an enemy drew is looked at: the generator itself is replaced.
        const Rng luck = seen_.live().luck;
        const int damage = seen_.live().damage_taken;
        seen_.step(unseen_.front());
        unseen_.pop_front();
        const int off_course = dungeon::gap(seen_.hero().position, expected_.front());
        expected_.pop_front();
        const int glance = seen_.live().room.enemies.empty() ? calm_glance : fighting_glance;
        if (++guess_age_ >= glance || seen_.live().luck != luck ||
            seen_.live().damage_taken != damage ||
            off_course > (reflexes_.jitter + 1) * dungeon::gear_tuning.dive_speed) {
            guess_again();
        }
    }

    void guess_again() {
        guess_ = seen_.with_luck(Rng{rng_.next()});
        guess_age_ = 0;
        expected_.clear();
        for (const Input input : unseen_) imagine(input);
        for (const Input input : fingers_.commit()) imagine(input);
    }

    Reflexes reflexes_;
    Rng rng_;
    Fingers fingers_;
    DungeonPilot pilot_{Curiosity::Thorough};
    Perseverance perseverance_{5};
    dungeon::World seen_;
    std::deque<Input> unseen_;
    dungeon::World guess_;
    int guess_age_ = 0;
    /// Where the guess has the hero after each tick that is yet to be seen.
    std::deque<Point> expected_;
};

/// It knows its way and the puzzles as the bot does, so that it is the fights that it is measured
/// by, but a fence stops it.
class FloorMasher final : public FloorPlayer {
public:
    std::optional<Input> choose(const dungeon::World& world) override {
        using namespace dungeon::piloting;
        if (!perseverance_.lasts(world)) return std::nullopt;
        if (has_fight_on(world)) {
            const Button sword = world.hero_spec().sword ? Button::Sword : Button::Jump;
            return tactics_.rush(world) | tap(world, sword);
        }
        navigator_.think(world);
        const Input input = tactics_.choose(world, navigator_.exit(world));
        return input.pressed_since(Button::Burrow);
    }

private:
    dungeon::piloting::Navigator navigator_;
    dungeon::piloting::Tactics tactics_;
    Perseverance perseverance_{3};
};

} // namespace

std::unique_ptr<FloorPlayer> model_player(const dungeon::World& world, Player player, Rng rng) {
    if (player == Player::Masher) return std::make_unique<FloorMasher>();
    return std::make_unique<LatePlayer>(world, reflexes_of(player), rng);
}

} // namespace burrowbound::bot
