#include "states/title/start_state.hpp"

#include "formats/storage/storage.hpp"
#include "states/lab/dungeon_gen_state.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"
#include "states/title/records_screen.hpp"
#include "states/title/saved_runs.hpp"
#include "states/wording.hpp"

#include <burrowbound/level_maker.hpp>

namespace burrowbound {
namespace {

constexpr int demo_ticks = 25 * ticks_per_second;
constexpr int title_menu_width = 112;

/// The demos go platformer, platformer, dungeon, through a spread of stages.
RunSpec demo_spec(int number, const Seed& seed) {
    if (number % 3 == 2)
        return DungeonOptions{.seed = seed, .stage = 1 + number / 3 % Pack{}.floor_count()};
    GameLevel level =
        generate_level({.seed = seed, .stage = 1 + (2 * number + 1) % Pack{}.level_count()});
    // Play mixes the looks at random. Here each is shown whole, beginning with the meadow.
    const int look = number - number / 3;
    level.theme = Theme::outdoors(look % Theme::tilesets, look % Theme::toppersets);
    return std::make_shared<const GameLevel>(std::move(level));
}

} // namespace

StartState::StartState(Context& context) : context_{context} { begin_demo(); }

void StartState::begin_demo() {
    demo_.emplace(context_, Run{demo_spec(demos_begun_++, context_.host.fresh_seed())});
    pilot_ = {};
}

std::vector<MenuItem> StartState::menu_items() {
    Context& context = context_;
    std::vector<MenuItem> items;
    if (auto resume = continue_item(context)) items.push_back(std::move(*resume));
    for (const Game game : both_games) {
        items.push_back(
            {game_title(game), game_icon(game),
             [&context, game] { return start_saved_run(context, game, context.host.fresh_seed()); },
             game == Game::Dungeon ? "Three floors of locks, keys and bosses"
                                   : "Nine levels across the countryside"});
    }
    items.push_back({"Generator lab", Icon::Flask,
                     [&context] {
                         return go_to<DungeonGenState>(
                             context, DungeonOptions{.seed = context.host.fresh_seed()});
                     },
                     "Watch dungeons and levels grow, step by step"});
    items.push_back({"Seeds and records", Icon::Trophy,
                     [&context] { return open_records(context); },
                     "The daily seed, a friend's seed, and your best runs"});
    items.push_back({"Options", Icon::Gear, [&context] { return open_options(context); },
                     "Sound, screen, assists and controls"});
    items.push_back(
        {"Quit", Icon::Exit, [] { return Transition{Transition::Kind::Quit}; }, "See you soon"});
    return items;
}

void StartState::enter() {
    menu_.emplace(context_, menu_items());
    const int height = menu_->height() + 2 * UiArt::panel_margin;
    const int width = title_menu_width + 2 * UiArt::panel_margin;
    panel_ = {screen.width - width - 8, screen.height - 17 - height, width, height};
    menu_->place(panel_.corner() + Point{UiArt::panel_margin, UiArt::panel_margin},
                 title_menu_width);
}

Transition StartState::update(const Frame& frame) {
    play_demo();
    return menu_->update(frame);
}

Transition StartState::update_covered() {
    play_demo();
    return {};
}

void StartState::play_demo() {
    context_.speaker.play(Tune::Title);
    if (wipe_.update()) begin_demo();
    if (demo_->frozen() || !pilot_.think(demo_->run())) return;
    const Run& run = demo_->run();
    const auto input = run.status() == Status::Playing ? pilot_.choose(run) : std::nullopt;
    if (input) demo_->step(*input);
    if ((!input || run.tally().ticks > demo_ticks) && !wipe_.closing()) wipe_.start();
}

void StartState::draw_covered(const Canvas& canvas) const {
    demo_->draw(canvas, {.shake = false, .flash = false, .hud = false});
    wipe_.draw(canvas);
}

void StartState::draw(const Canvas& canvas) const {
    const UiArt& ui = context_.ui;
    draw_covered(canvas);
    canvas.draw(ui.logo(), {(screen.width - ui.logo().area.width) / 2, 3});
    ui.draw_panel(canvas, panel_);
    menu_->draw(canvas);
    const std::array prompts{Prompt{context_.keycap(Command::Confirm), menu_->selected().hint}};
    draw_bottom_prompts(canvas, ui, prompts);
}

} // namespace burrowbound
