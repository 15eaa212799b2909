#include "states/lab/dungeon_gen_state.hpp"

#include "formats/command_options.hpp"
#include "states/lab/dungeon_notes.hpp"
#include "states/lab/level_gen_state.hpp"
#include "states/lab/setting_items.hpp"
#include "states/navigation.hpp"

namespace burrowbound {
namespace {

constexpr std::array usual_room_counts{1,     2,      3,      5,      10,     15,    20,
                                       30,    50,     100,    200,    500,    1'000, 2'000,
                                       5'000, 10'000, 20'000, 50'000, 100'000};
constexpr std::array usual_lock_counts{0, 1, 2, 3, 4, 5, 6, 8, 12};
constexpr std::array usual_floors{1, 2, 3};

int count_steps(DungeonGenerator generator) {
    int steps = 0;
    for (; !generator.done(); ++steps) generator.step();
    return steps;
}

} // namespace

DungeonGenState::DungeonGenState(Context& context, const DungeonOptions& options, bool running)
    : LabState{context,
               {.name = "lab.dungeon",
                .other_lab = "lab.to_levels",
                .board_width = board_height,
                .sentence_lines = 3,
                .note_lines = 5,
                .goes_on_to_play = true}},
      options_{options}, generator_{options}, steps_{count_steps(generator_)}, board_{context} {
    board_.show(generator_, options_.order);
    begin(steps_, running, settings());
}

std::vector<MenuItem> DungeonGenState::settings() {
    using Options = DungeonOptions;
    const lab::SettingsOf<Options> of{[this]() -> const Options& { return options_; },
                                      [this](const Options& options) { apply(options); }};
    const auto order = of.through<bool>(
        "order", [](const Options& options) { return options.order == Order::Stack; },
        [](Options& options, bool stack) { options.order = stack ? Order::Stack : Order::Queue; });
    const auto rooms = of.size("rooms", &Options::rooms, &Options::room_count);
    const auto skip = of.field("skip", &Options::skip);
    const auto locks = of.size("locks", &Options::locks, &Options::lock_count);
    const auto floor = of.field("floor", &Options::stage);

    auto items = of.first_items(context());
    items.insert(items.end(),
                 {lab::number_item(context(), rooms, usual_room_counts),
                  lab::chance_item(context(), skip),
                  lab::choice_item(context(), order, "lab.order.queue", "lab.order.stack"),
                  lab::number_item(context(), locks, usual_lock_counts),
                  lab::number_item(context(), floor, usual_floors)});
    return items;
}

void DungeonGenState::apply(const DungeonOptions& options) {
    keeping_place([&] {
        generator_ = DungeonGenerator{options};
        options_ = options;
        step_ = 0;
        steps_ = count_steps(generator_);
    });
}

void DungeonGenState::set_seed(const Seed& seed) {
    DungeonOptions options = options_;
    options.seed = seed;
    apply(options);
}

void DungeonGenState::set_pack(const Pack& pack) {
    DungeonOptions options = options_;
    options.pack = pack;
    apply(options);
}

void DungeonGenState::seek(int step) {
    // Going back is starting again, which takes milliseconds at the largest size.
    if (step < step_) {
        generator_ = DungeonGenerator{options_};
        step_ = 0;
    }
    for (; step_ < step; ++step_) generator_.step();
    board_.show(generator_, options_.order);
}

Cue DungeonGenState::cue() const {
    switch (generator_.phase()) {
    case Phase::Push: return generator_.regrown() ? Cue::LabRepair : Cue::LabPush;
    case Phase::Doorways: return Cue::LabDoor;
    case Phase::Done: return Cue::LabDone;
    default: return Cue::LabVisit;
    }
}

std::string DungeonGenState::sentence() const {
    return lab::describe_step(context().ui.words, generator_, options_);
}

std::string DungeonGenState::command() const {
    return "burrowbound lab dungeon " + command_options(options_);
}

Transition DungeonGenState::play() const { return to_play(context(), options_); }

Transition DungeonGenState::to_other_lab() const {
    return go_to<LevelGenState>(context(),
                                LevelOptions{.seed = options_.seed, .raw = options_.raw});
}

void DungeonGenState::draw_board(const Canvas& canvas) const { board_.draw(canvas); }

void DungeonGenState::draw_notes(const Canvas& canvas) const {
    lab::draw_dungeon_notes(canvas, context(), generator_, options_.order);
}

} // namespace burrowbound
