#include "trial/course_trial.hpp"

#include "bot/platformer/scouting/route_search.hpp"
#include "sim/platformer/clock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <tuple>

namespace burrowbound::trial {
namespace {

namespace scouting = platformer::scouting;
using scouting::Traveller;
using Way = std::vector<Input>;

constexpr std::int64_t trial_patience = 200'000;
constexpr int ticks_between_phases = 20;

scouting::RouteSearch searched(const Traveller& start, scouting::Terms terms) {
    scouting::RouteSearch search{start, std::move(terms)};
    for (std::int64_t work = 0; !search.run(work);) work = std::numeric_limits<int>::max();
    return search;
}

/// The runs of firm floor that the hero can stand on and walk along.
class Ledges {
public:
    Ledges(const platformer::World& world, const scouting::Itinerary& itinerary)
        : width_{world.terrain().width()}, height_{world.terrain().height()},
          ledge_at_(static_cast<std::size_t>(width_) * height_, -1) {
        const auto distance = [&](Point cell) {
            return itinerary.distance(0, platformer::feet_in(cell));
        };
        for (Point cell; cell.y < height_; ++cell.y) {
            bool open = false;
            for (cell.x = 0; cell.x < width_; ++cell.x) {
                const bool extends = open;
                open =
                    can_stand(world, cell) && !itinerary.is_walled_off(platformer::feet_in(cell));
                if (!open) continue;
                if (!extends) starts_.push_back(cell);
                if (distance(cell) < distance(starts_.back())) starts_.back() = cell;
                ledge_at_[slot(cell)] = static_cast<int>(starts_.size()) - 1;
            }
        }
        leads_on_.resize(starts_.size());
        std::ranges::sort(starts_, {},
                          [&](Point cell) { return std::pair{distance(cell), slot(cell)}; });
    }

    /// A cell of each, from the nearest to the flag to the farthest.
    const std::vector<Point>& starts() const { return starts_; }
    bool leads_on(Point cell) const {
        const int ledge = ledge_at(cell);
        return ledge >= 0 && leads_on_[ledge];
    }
    bool holds_safely(const Traveller& traveller) const {
        return traveller.has_won() || (stands(traveller) && leads_on(cell_under(traveller)));
    }
    /// Of a way that is known to end well.
    void approve(Traveller traveller, const Way& way) {
        for (const Input input : way) {
            const int ledge = stands(traveller) ? ledge_at(cell_under(traveller)) : -1;
            if (ledge >= 0) leads_on_[ledge] = true;
            traveller.step(input);
        }
    }

private:
    static bool can_stand(const platformer::World& world, Point cell) {
        namespace trait = platformer::trait;
        const platformer::Terrain& terrain = world.terrain();
        constexpr platformer::Traits unfit =
            trait::solid | trait::spikes | trait::spring | trait::shifting;
        const platformer::Traits floor = terrain.at(cell.x, cell.y + 1);
        return (terrain.at(cell.x, cell.y) & unfit) == 0 && (floor & trait::floor) != 0 &&
               (floor & trait::bouncy) == 0 &&
               world.surroundings().has_room(platformer::feet_in(cell));
    }
    static bool stands(const Traveller& traveller) {
        return traveller.has_footing() && traveller.body().position.y % platformer::tile == 0;
    }
    static Point cell_under(const Traveller& traveller) {
        return platformer::cell_of(traveller.body().position);
    }
    std::size_t slot(Point cell) const {
        return static_cast<std::size_t>(cell.y) * width_ + cell.x;
    }
    int ledge_at(Point cell) const {
        return Rect{0, 0, width_, height_}.contains(cell) ? ledge_at_[slot(cell)] : -1;
    }

    int width_;
    int height_;
    std::vector<int> ledge_at_;
    std::vector<Point> starts_;
    std::vector<bool> leads_on_;
};

class Course {
public:
    Course(const GameLevel& level, const Hero& hero, CourseTrial::Memory& memory)
        : level_{level}, hero_{hero}, memory_{memory}, world_{world_of(level)}, itinerary_{world_},
          ledges_{world_, itinerary_}, taken_(level.objects.size()) {}

    std::optional<Fault> fault() {
        if (!can_wait()) return Fault{start_cell(), "the hero cannot wait at the start unharmed"};
        // Ahead of a collapse there is no waiting for the right moment.
        const int phases = level_.collapse > 0 && keeps_time() ? platformer::clock_period : 1;
        for (int phase = 0; phase < phases; phase += ticks_between_phases) {
            if (auto found = route_fault(phase)) return found;
        }
        for (const Point cell : ledges_.starts()) {
            if (!ledges_.leads_on(cell) && !can_escape(cell)) {
                return Fault{cell, "no way leads on from here unharmed, once the enemies are gone"};
            }
        }
        for (const auto& [type, name] : {std::pair{ObjectType::GoldenCarrot, "golden carrot"},
                                         std::pair{ObjectType::Coin, "coin"}}) {
            for (std::size_t index = 0; index < taken_.size(); ++index) {
                const LevelObject object = level_.objects[index];
                if (object.type != type || taken_[index] || can_fetch(index)) continue;
                return Fault{object.cell,
                             fmt::format("this {} cannot be had and left unharmed", name)};
            }
        }
        return std::nullopt;
    }

private:
    platformer::World world_of(GameLevel level) const {
        return platformer::World{std::make_shared<const GameLevel>(std::move(level)), {}, hero_};
    }
    Point start_cell() const { return level_.objects[world_.terrain().start()].cell; }

    bool keeps_time() const {
        return std::ranges::any_of(ledges_.starts(),
                                   [&](Point cell) { return itinerary_.going().is_timed(cell); });
    }

    bool can_wait() const {
        if (level_.collapse > 0) return true;
        Traveller waiting{world_, itinerary_};
        for (int tick = 0; tick < platformer::clock_period; ++tick) waiting.step({});
        return waiting.harms == 0;
    }

    /// A remembered way that is good enough here, or else one that a search finds.
    template <class Recall, class Search>
    static const Way* way_for(CourseTrial::Ways& ways, Point key, Recall works, Search search) {
        std::vector<Way>& known = ways[{key.x, key.y}];
        for (std::size_t left = known.size(); left > 0; --left) {
            if (works(known[left - 1])) return &known[left - 1];
        }
        const scouting::RouteSearch found = search();
        return found.has_arrived() ? &known.emplace_back(found.inputs()) : nullptr;
    }

    static Traveller after(Traveller traveller, const Way& way) {
        for (std::size_t tick = 0; tick < way.size() && traveller.harms == 0; ++tick) {
            traveller.step(way[tick]);
        }
        return traveller;
    }

    void note_takings(const Traveller& end) {
        for (std::size_t index = 0; index < taken_.size(); ++index) {
            if (end.world.is_used(static_cast<int>(index))) taken_[index] = true;
        }
    }

    std::optional<Fault> route_fault(int phase) {
        platformer::World world = world_;
        if (phase > 0) {
            platformer::State state = world.state();
            state.play.ticks = phase;
            world.restore(state);
        }
        const Traveller start{world, itinerary_};
        const int slack = scouting::slack_promised_in(level_.act);
        Traveller end = start;
        bool is_recalled = true;
        const auto works = [&](const Way& way) {
            end = after(start, way);
            const auto ticks = static_cast<std::size_t>(end.world.ticks() - phase);
            return end.has_won() && end.harms == 0 &&
                   tightest_press(start, std::span{way}.first(ticks),
                                  scouting::Passage::Care::Quick, slack)
                           .slack >= slack;
        };
        const Way* const way = way_for(memory_.routes, {phase, 0}, works, [&] {
            is_recalled = false;
            return searched(start, {slack, true, trial_patience});
        });
        if (way == nullptr) return diagnosis(start, slack);
        note_takings(is_recalled ? end : after(start, *way));
        const auto stays = [](Entity entity) { return comes_back(entity.type); };
        if (std::ranges::all_of(level_.entities, stays)) ledges_.approve(start, *way);
        return std::nullopt;
    }

    /// What is wrong with the best way that there is.
    std::optional<Fault> diagnosis(Traveller traveller, int slack) const {
        scouting::RouteSearch search = searched(traveller, {slack, false, trial_patience});
        const Way way = search.inputs();
        if (!search.has_arrived() || search.end().harms > 0) {
            const Traveller end = after(traveller, way);
            return Fault{platformer::cell_of(end.body().position),
                         search.has_arrived() ? "the bot finds no way past here unharmed"
                                              : "the bot finds no way on from here"};
        }
        const auto tightest =
            tightest_press(std::move(traveller), way, scouting::Passage::Care::EveryTick, slack);
        if (tightest.slack >= slack) return std::nullopt;
        return Fault{platformer::cell_of(tightest.feet),
                     fmt::format("a press here has a slack of {}, and act {} promises {}",
                                 tightest.slack, level_.act, slack)};
    }

    scouting::Terms to_safety() const {
        return {0, true, trial_patience,
                [this](const Traveller& traveller) { return ledges_.holds_safely(traveller); }};
    }

    bool can_escape(Point cell) {
        GameLevel bare = starting_at(level_, cell);
        std::erase_if(bare.entities, [](Entity entity) { return !comes_back(entity.type); });
        const Traveller start{world_of(std::move(bare)), itinerary_};
        const auto works = [&](const Way& way) {
            const Traveller end = after(start, way);
            return end.harms == 0 && ledges_.holds_safely(end);
        };
        const Way* const way =
            way_for(memory_.escapes, cell, works, [&] { return searched(start, to_safety()); });
        if (way != nullptr) ledges_.approve(start, *way);
        return way != nullptr;
    }

    bool can_fetch(std::size_t index) {
        const Point cell = level_.objects[index].cell;
        const Traveller start{world_, itinerary_};
        const auto works = [&](const Way& way) {
            const Traveller end = after(start, way);
            if (end.harms == 0 && ledges_.holds_safely(end)) note_takings(end);
            return static_cast<bool>(taken_[index]);
        };
        std::optional<scouting::Itinerary> detour;
        const Way* const way = way_for(memory_.errands, cell, works, [&] {
            detour = itinerary_.by_way_of(world_, cell);
            return searched({world_, *detour}, to_safety());
        });
        return way != nullptr && (taken_[index] || works(*way));
    }

    const GameLevel& level_;
    const Hero& hero_;
    CourseTrial::Memory& memory_;
    platformer::World world_;
    scouting::Itinerary itinerary_;
    Ledges ledges_;
    std::vector<bool> taken_;
};

} // namespace

GameLevel starting_at(GameLevel level, Point cell) {
    std::ranges::find(level.objects, ObjectType::Start, &LevelObject::type)->cell = cell;
    std::ranges::sort(level.objects, {}, [](LevelObject object) {
        return std::tuple{object.cell.x, object.cell.y, object.type};
    });
    return level;
}

std::optional<Fault> CourseTrial::fault_in(const GameLevel& level) {
    try {
        return Course{level, hero_, memory_}.fault();
    } catch (const InputError& error) {
        return Fault{{}, error.what()};
    }
}

} // namespace burrowbound::trial
