#include "states/lab/dungeon_notes.hpp"

#include "states/lab/dungeon_board.hpp"
#include "states/lab/wording.hpp"
#include "view/dungeon/art.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr int directions_top = 1;
constexpr int queue_top = 26;
constexpr int legend_top = 53;

std::string cell_text(Point cell) { return fmt::format("{},{}", cell.x, cell.y); }

const Room& current_room(const DungeonGenerator& generator) {
    return *std::ranges::find(generator.dungeon().rooms, generator.current(), &Room::cell);
}

std::string describe_push(const DungeonGenerator& generator, const DungeonOptions& options) {
    const auto built = std::ssize(generator.dungeon().rooms);
    const auto queued = std::ranges::count(generator.attempts(), Fate::Queued, &Attempt::fate);
    if (const auto regrown = generator.regrown()) {
        return fmt::format("Nothing is left waiting, so the guarantee regrows from {}, a free "
                           "neighbour of a room.",
                           cell_text(*regrown));
    }
    if (generator.growing()) {
        return fmt::format(
            "Shuffled the four directions, skipped each with a chance of {}, and {} {}.",
            options.skip.text(), options.order == Order::Queue ? "queued" : "stacked",
            counted(queued, "neighbour"));
    }
    if (built < options.room_count()) {
        return fmt::format("Nothing is left waiting, so growth stops at {} of the {} asked for.",
                           counted(built, "room"), options.room_count());
    }
    return fmt::format("The limit of {} is reached, which leaves {} visited but never built.",
                       counted(built, "room"),
                       counted(std::ssize(generator.queue()) - generator.head(), "cell"));
}

std::string describe_result(const Dungeon& dungeon, const DungeonOptions& options) {
    const auto built = std::ssize(dungeon.rooms);
    if (built < options.room_count()) {
        return fmt::format("Only {} of {} rooms were built: the guarantee would have regrown.",
                           built, options.room_count());
    }
    if (options.raw) {
        return fmt::format("Finished with {}. The classroom rules place no locks.",
                           counted(built, "room"));
    }
    const auto keys =
        std::ranges::count_if(dungeon.rooms, [](const Room& room) { return room.key; });
    return fmt::format("Finished with {}, the boss and {}{}", counted(built, "room"),
                       counted(keys, "key"),
                       keys == 0 ? "." : ". No key lies behind its own lock.");
}

struct DirectionNote {
    std::string_view sign = "?";
    std::string_view outcome;
    Colour colour = palette::ink[3];
};

std::array<DirectionNote, 4> direction_notes(const DungeonGenerator& generator) {
    constexpr std::array fate_colours{palette::fire[3], palette::ink[4], palette::leaf[3],
                                      palette::fire[4]};
    std::array<DirectionNote, 4> notes{};
    for (std::size_t turn = 0; turn < notes.size(); ++turn) {
        if (generator.phase() == Phase::Push) {
            const auto [way, fate] = generator.attempts()[turn];
            notes[turn] = {arrow(way), name(fate), fate_colours[index_of(fate)]};
        } else if (generator.phase() == Phase::Doorways) {
            const bool door = current_room(generator).doors[turn].leads_to != no_room;
            notes[turn] = {arrow(all_sides[turn]), door ? "door" : "wall",
                           door ? palette::earth[4] : palette::ink[4]};
        }
    }
    return notes;
}

void draw_directions(const Canvas& canvas, const UiArt& ui, const DungeonGenerator& generator) {
    const int pitch = (canvas.bounds().width + 1) / 4;
    Rect tile{0, directions_top, pitch - 1, 22};
    for (const auto& [sign, outcome, colour] : direction_notes(generator)) {
        ui.draw_panel(canvas, tile, Panel::Inset);
        const TextStyle style{colour, Align::Centre};
        ui.font.draw(canvas, sign, {tile.centre().x, tile.y + (outcome.empty() ? 8 : 3)}, style);
        ui.font.draw(canvas, outcome, {tile.centre().x, tile.y + 11}, style);
        tile.x += pitch;
    }
}

void draw_emblem_legend(const Canvas& canvas, const Context& context) {
    const Emblems& emblems = context.dungeon_art.emblems;
    const std::array<std::pair<Sprite, std::string_view>, 4> entries{
        {{emblems.key(1, 0), "key"},
         {emblems.lock(1, 0), "lock"},
         {emblems.boss(), "boss"},
         {emblems.treasure(), "treasure"}}};
    const int pitch = (canvas.bounds().width + 1) / 4;
    Rect tile{0, directions_top, pitch - 1, 22};
    for (const auto& [sprite, label] : entries) {
        context.ui.draw_panel(canvas, tile, Panel::Inset);
        draw_centred(canvas, sprite, {tile.centre().x, tile.y + 7});
        context.ui.font.draw(canvas, label, {tile.centre().x, tile.y + 12},
                             {palette::ink[5], Align::Centre});
        tile.x += pitch;
    }
}

CellLook look_in_queue(const DungeonGenerator& generator, int index) {
    if (index >= generator.head()) {
        return generator.growing() ? CellLook::Queued : CellLook::NeverBuilt;
    }
    const bool current = !generator.done() && generator.queue()[index] == generator.current();
    return current ? CellLook::Current : CellLook::Room;
}

/// As much of the queue as fits around its head, or of the stack below its top.
void draw_queue(const Canvas& canvas, const UiArt& ui, const DungeonGenerator& generator,
                Order order) {
    const Font& font = ui.font;
    const auto queue = generator.queue();
    const int length = static_cast<int>(queue.size());
    const int width = canvas.bounds().width;
    const int last = generator.dungeon().grid - 1;
    const int pitch = font.width(cell_text({last, last})) + 7;
    const int slots = (width + 1) / pitch;
    const bool stack = order == Order::Stack;
    const int marked = stack ? std::max(0, length - 1) : generator.head();
    const int first = std::max(0, marked - (stack ? slots - 1 : slots / 3));

    for (int slot = 0; slot < slots; ++slot) {
        const Rect chip{slot * pitch, queue_top, pitch - 1, 13};
        ui.draw_panel(canvas, chip, Panel::Inset);
        if (first + slot >= length) continue;
        const CellLook look = look_in_queue(generator, first + slot);
        canvas.fill(chip.grown(-1), colour_of(look));
        if (look == CellLook::Current) canvas.outline(chip, palette::white);
        font.draw(canvas, cell_text(queue[first + slot]), {chip.centre().x, chip.y + 3},
                  {look == CellLook::Queued ? palette::earth[0] : palette::white, Align::Centre,
                   look == CellLook::Queued ? Edge::None : Edge::Shadow});
    }

    const Point pointer{(marked - first) * pitch + pitch / 2 - 3, queue_top + 15};
    const bool on_left = pointer.x < width / 2;
    const std::string count =
        fmt::format("{} {}", length - generator.head(), generator.growing() ? "waiting" : "left");
    font.draw(canvas, "↑", pointer, {palette::fire[4]});
    font.draw(canvas, stack ? "top of stack" : "head", pointer + Point{on_left ? 8 : -3, 0},
              {palette::fire[4], on_left ? Align::Left : Align::Right});
    font.draw(canvas, count, {on_left ? width : 0, pointer.y},
              {palette::ink[4], on_left ? Align::Right : Align::Left});
}

void draw_cell_legend(const Canvas& canvas, const UiArt& ui) {
    constexpr int size = 7;
    const auto entry = [&](int column, int row, std::string_view label) {
        const Point at{column * 61, legend_top + row * ui.font.line_height()};
        ui.font.draw(canvas, label, at + Point{size + 3, 0}, {palette::ink[5]});
        return at;
    };
    canvas.fill({0, legend_top - 3, canvas.bounds().width, 1}, palette::ink[2]);
    canvas.draw(cell_mark(ui, CellLook::Current, size), entry(0, 0, "current"));
    canvas.draw(cell_mark(ui, CellLook::Room, size), entry(1, 0, "built room"));
    canvas.draw(cell_mark(ui, CellLook::Queued, size), entry(2, 0, "waiting"));
    canvas.draw(cell_mark(ui, CellLook::NeverBuilt, size), entry(0, 1, "visited, never built"));
    canvas.outline(Rect{0, 0, size, size}.moved(entry(2, 1, "grid line")), palette::white);
}

} // namespace

std::string describe_step(const DungeonGenerator& generator, const DungeonOptions& options) {
    const std::string here = cell_text(generator.current());
    const bool stack = options.order == Order::Stack;
    switch (generator.phase()) {
    case Phase::Ready:
        return fmt::format(
            "The {} starts with one cell: {}, at the bottom centre of the {}×{} grid.",
            stack ? "stack" : "queue", here, options.grid_side(), options.grid_side());
    case Phase::Visit:
        return fmt::format("Took {} from the {} and built room {} of {} there.", here,
                           stack ? "top of the stack" : "head of the queue",
                           generator.dungeon().rooms.size(), options.room_count());
    case Phase::Push: return describe_push(generator, options);
    case Phase::Doorways: {
        const auto doors = std::ranges::count_if(current_room(generator).doors,
                                                 [](Doorway door) { return bool{door}; });
        return fmt::format("The room at {} gets {}: one on each side that touches another room.",
                           here, counted(doors, "door"));
    }
    case Phase::Done: break;
    }
    return describe_result(generator.dungeon(), options);
}

void draw_dungeon_notes(const Canvas& canvas, const Context& context,
                        const DungeonGenerator& generator, Order order) {
    if (generator.done()) {
        draw_emblem_legend(canvas, context);
    } else {
        draw_directions(canvas, context.ui, generator);
    }
    draw_queue(canvas, context.ui, generator, order);
    draw_cell_legend(canvas, context.ui);
}

} // namespace burrowbound::lab
