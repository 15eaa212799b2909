#include "states/title/start_state.hpp"

#include "formats/storage/storage.hpp"
#include "states/adventure/story.hpp"
#include "states/lab/labs.hpp"
#include "states/menus/dialog.hpp"
#include "states/menus/options.hpp"
#include "states/title/records_screen.hpp"
#include "states/title/saved_runs.hpp"
#include "states/wording.hpp"

#include <burrowbound/level_maker.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int demo_ticks = 25 * ticks_per_second;
constexpr int title_menu_width = 112;

/// The demos go platformer, platformer, dungeon, through a spread of stages.
RunSpec demo_spec(const Context& context, int number, const Seed& seed) {
    const Pack pack = context.pack_for(number % 3 == 2 ? Game::Dungeon : Game::Platformer);
    if (number % 3 == 2)
        return DungeonOptions{
            .seed = seed, .stage = 1 + number / 3 % pack.floor_count(), .pack = pack};
    GameLevel level = generate_level(
        {.seed = seed, .stage = 1 + (2 * number + 1) % pack.level_count(), .pack = pack});
    // Play mixes the looks at random. Here each is shown whole, beginning with the meadow.
    const int look = number - number / 3;
    level.theme = Theme::outdoors(look % Theme::tilesets, look % Theme::toppersets);
    return std::make_shared<const GameLevel>(std::move(level));
}

} // namespace

StartState::StartState(Context& context) : context_{context}, pack_watch_{context, context.pack} {
    begin_demo();
}

void StartState::begin_demo() {
    demo_.emplace(context_, Run{demo_spec(context_, demos_begun_++, context_.host.fresh_seed())});
    pilot_ = bot::RunPilot{};
}

std::vector<MenuItem> StartState::menu_items() {
    Context& context = context_;
    std::vector<MenuItem> items;
    if (auto resume = continue_item(context)) items.push_back(std::move(*resume));
    const auto add = [&](const std::string& key, Icon icon, std::function<Transition()> choose) {
        items.push_back({context.say(key), icon, std::move(choose), context.say(key + ".hint")});
    };
    add("title.adventure", game_icon(Game::Adventure),
        [&context] { return to_adventure(context); });
    for (const Game game : both_games) {
        add(game == Game::Dungeon ? "title.dungeon" : "title.platformer", game_icon(game),
            [&context, game] { return start_saved_run(context, game, context.host.fresh_seed()); });
        if (context.pack_for(game) != Pack{}) items.back().hint = context.say("title.own_pack");
    }
    add("title.lab", Icon::Flask, [&context] {
        return lab::open_lab(context, DungeonOptions{.seed = context.host.fresh_seed(),
                                                     .pack = context.pack_for(Game::Dungeon)});
    });
    add("title.records", Icon::Trophy, [&context] { return open_records(context); });
    add("title.options", Icon::Gear, [&context] { return open_options(context); });
    if (context.host.has_own_window())
        add("title.quit", Icon::Exit, [] { return Transition{Transition::Kind::Quit}; });
    return items;
}

void StartState::enter() {
    pack_watch_.reload([](const Pack&) {});
    menu_.emplace(context_, menu_items());
    lay_out();
}

void StartState::reword() {
    menu_->reword(menu_items());
    lay_out();
}

void StartState::lay_out() {
    constexpr int margins = 2 * UiArt::panel_margin;
    const UiArt& ui = context_.ui;
    const Rect logo = ui.logo().area;
    const int bottom = screen.height - ui.keycap_height() - 5;
    // The last row of the logo's picture is clear.
    const int below_logo = bottom - (logo.height - 1) - margins;
    // Chinese has taller rows and shorter words, so its menu stands beside the logo.
    const int beside_logo = screen.width - logo.width - margins - 10;
    const bool beside = menu_->height() > below_logo && menu_->narrowest_width() <= beside_logo;
    const int room = beside ? bottom - margins : below_logo;
    menu_->squeeze_into(room);
    const int width = beside ? beside_logo : std::max(title_menu_width, menu_->narrowest_width());
    const int height = menu_->height(room) + margins;
    logo_left_ = beside ? 2 : (screen.width - logo.width) / 2;
    panel_ = {screen.width - width - margins - 8, bottom - height, width + margins, height};
    menu_->place(panel_.corner() + Point{UiArt::panel_margin, UiArt::panel_margin}, width, room);
}

Transition StartState::update(const Frame& frame) {
    play_demo();
    return menu_->update(frame);
}

Transition StartState::update_covered() {
    play_demo();
    return {};
}

/// The game's name, where a language writes it in another script than the logo's.
std::string StartState::caption() const {
    const std::string name = context_.say("title.name");
    return context_.ui.small.can_spell(name) ? "" : name;
}

void StartState::play_demo() {
    pack_watch_.update([](const Pack&) {});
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
    canvas.draw(ui.logo(), {logo_left_, 3});
    ui.heading.draw(canvas, caption(), ui.logo().area.centre() + Point{logo_left_, 32},
                    {palette::fire[4], Align::Centre, Edge::Outline});
    ui.draw_panel(canvas, panel_);
    menu_->draw(canvas);
    const std::array prompts{Prompt{context_.keycap(Command::Confirm), menu_->selected().hint}};
    draw_bottom_prompts(canvas, ui, prompts);
}

} // namespace burrowbound
