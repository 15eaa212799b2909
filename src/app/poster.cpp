#include "app/poster.hpp"

#include "base/overloaded.hpp"
#include "bot/platformer/prover.hpp"
#include "bot/run_pilot.hpp"
#include "formats/document.hpp"
#include "view/dungeon/poster.hpp"
#include "view/platformer/level_view.hpp"

namespace burrowbound {
namespace {

Point place_on_poster(const dungeon::World& world) {
    const Point cell = world.dungeon().rooms[world.room_index()].cell;
    const Point room{cell.x * dungeon::room_columns, cell.y * dungeon::room_rows};
    return room * tile_size + dungeon::to_pixels(world.hero().position);
}

Point place_on_poster(const platformer::World& world) {
    return platformer::to_pixels(world.hero_box().centre());
}

std::vector<Point> path_of(Run run, std::span<const Input> inputs) {
    std::vector<Point> path;
    for (const Input input : inputs) {
        if (run.status() != Status::Playing) break;
        run.step(input);
        if (run.choice()) continue;
        path.push_back(
            std::visit([](const auto& world) { return place_on_poster(world); }, run.world()));
    }
    return path;
}

} // namespace

Image make_poster(const Art& art, const Launch& launch) {
    const Document document = launch.screen == Launch::Screen::File
                                  ? open_document(launch.file, {launch.pack, launch.legend})
                                  : launch.spec;
    const auto* const replay = std::get_if<std::shared_ptr<const Replay>>(&document);
    Run run{replay ? (*replay)->spec : played_by(std::get<RunSpec>(document), launch.hero)};

    std::vector<Input> inputs;
    std::vector<Point> within_reach;
    if (replay) {
        for (const ReplayTick tick : (*replay)->ticks) {
            // The road that is taken decides which stage is drawn.
            if (inputs.empty() && run.choice()) {
                run.step(tick.input);
            } else {
                inputs.push_back(tick.input);
            }
        }
    } else if (launch.bot) {
        while (run.choice()) run.step(bot::press_in_choice(run, bot::Taste::Chosen));
        const bot::Proof proof = bot::prove_for_show(run);
        inputs = proof.inputs;
        const auto* const level = std::get_if<platformer::World>(&run.world());
        if (level && proof.verdict != bot::Verdict::Proven)
            within_reach = bot::cells_within_reach(*level);
    }
    const std::vector<Point> path = path_of(run, inputs);
    return std::visit(Overloaded{[&](const dungeon::World& world) {
                                     return draw_poster(art.dungeon, world.dungeon(), path);
                                 },
                                 [&](const platformer::World& world) {
                                     return draw_poster(art.platformer, world.level(), path,
                                                        within_reach);
                                 }},
                      run.world());
}

} // namespace burrowbound
