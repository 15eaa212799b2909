#include "states/lab/dungeon_notes.hpp"

#include "formats/visited_cells.hpp"
#include "states/lab/growth.hpp"
#include "states/lab/marks.hpp"
#include "states/lab/pages.hpp"
#include "view/dungeon/art.hpp"

#include <algorithm>
#include <utility>

namespace burrowbound::lab {
namespace {

/// One of the four tiles along the top of the notes, which hold two lines each.
Rect note_tile(const Canvas& canvas, const Font& font, int number) {
    const int pitch = (canvas.bounds().width + 1) / 4;
    return {number * pitch, 1, pitch - 1, 2 * font.line_height() + 2};
}

std::string describe_push(const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    const Words& words = context.ui.words;
    const auto built = std::ssize(generator.dungeon().rooms);
    if (const auto regrown = generator.regrown())
        return words.say("lab.dungeon.regrown", {{"cell", cell_text(context, *regrown)}});
    if (generator.growing()) {
        const auto queued = std::ranges::count(generator.attempts(), Fate::Queued, &Attempt::fate);
        return words.say(options.no_shuffle              ? "lab.dungeon.unshuffled"
                         : options.order == Order::Queue ? "lab.dungeon.queued"
                                                         : "lab.dungeon.stacked",
                         {{"chance", options.skip.text()}, {"count", queued}});
    }
    if (generator.taken() < options.room_count() && !options.shaped())
        return words.say("lab.dungeon.dry", {{"built", built}, {"asked", options.room_count()}});
    if (options.mark == Marking::Taken)
        return words.say("lab.dungeon.counted", {{"count", generator.taken()}, {"built", built}});
    return words.say("lab.dungeon.limit",
                     {{"built", built}, {"left", std::ssize(waiting_cells(generator))}});
}

std::string describe_result(const Words& words, const DungeonGenerator& generator,
                            const DungeonOptions& options) {
    const Dungeon& dungeon = generator.dungeon();
    const auto built = std::ssize(dungeon.rooms);
    if (built < generator.taken())
        return words.say("lab.dungeon.done_twice",
                         {{"built", built}, {"count", generator.taken() - built}});
    if (built < options.room_count())
        return words.say("lab.dungeon.done_short",
                         {{"built", built}, {"asked", options.room_count()}});
    if (options.raw) return words.say("lab.dungeon.done_raw", {{"built", built}});
    const auto keys =
        std::ranges::count_if(dungeon.rooms, [](const Room& room) { return room.key; });
    return words.say("lab.dungeon.done", {{"built", built}, {"keys", keys}});
}

struct DirectionNote {
    std::string_view sign = "?";
    std::string outcome;
    Colour colour = palette::ink[3];
};

DirectionNote direction_note(const Words& words, const DungeonGenerator& generator, int turn) {
    constexpr std::array fate_colours{palette::fire[3], palette::ink[4], palette::leaf[3],
                                      palette::fire[4]};
    if (generator.phase() == Phase::Push) {
        const auto [way, fate] = generator.attempts()[turn];
        return {arrow(way), words.name("lab.fate", name(fate)), fate_colours[index_of(fate)]};
    }
    if (generator.phase() != Phase::Doorways) return {};
    const bool door = current_room(generator).doors[turn].leads_to != no_room;
    return {arrow(all_sides[turn]), words.say(door ? "lab.door" : "lab.wall"),
            door ? palette::earth[4] : palette::ink[4]};
}

void draw_directions(const Canvas& canvas, const UiArt& ui, const DungeonGenerator& generator) {
    for (int turn = 0; turn < std::ssize(all_sides); ++turn) {
        const auto [sign, outcome, colour] = direction_note(ui.words, generator, turn);
        const Rect tile = note_tile(canvas, ui.font, turn);
        ui.draw_panel(canvas, tile, Panel::Inset);
        const TextStyle style{colour, Align::Centre};
        const int cap = ui.font.cap_height();
        const Point middle = tile.centre();
        ui.font.draw(canvas, sign, middle - Point{0, outcome.empty() ? cap / 2 : cap + 1}, style);
        ui.font.draw(canvas, outcome, middle, style);
    }
}

void draw_emblem_legend(const Canvas& canvas, const Context& context) {
    const Emblems& emblems = context.dungeon_art.emblems;
    const std::array<std::pair<Sprite, std::string_view>, 4> entries{
        {{emblems.key(1, 0), "lab.legend.key"},
         {emblems.lock(1, 0), "lab.legend.lock"},
         {emblems.boss(), "lab.legend.boss"},
         {emblems.treasure(), "lab.legend.treasure"}}};
    const Font& font = context.ui.font;
    for (int number = 0; const auto& [sprite, key] : entries) {
        const Rect tile = note_tile(canvas, font, number++);
        context.ui.draw_panel(canvas, tile, Panel::Inset);
        draw_centred(canvas, sprite, {tile.centre().x, tile.y + 7});
        font.draw(canvas, context.say(key),
                  {tile.centre().x, tile.bottom() - 3 - font.cap_height()},
                  {palette::ink[5], Align::Centre});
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
void draw_queue(const Canvas& canvas, const DungeonMoment& now, int top) {
    const auto& [context, options, generator, again] = now;
    const UiArt& ui = context.ui;
    const Font& font = ui.font;
    const auto queue = generator.queue();
    const int length = static_cast<int>(queue.size());
    const int width = canvas.bounds().width;
    const int last = generator.dungeon().grid - 1;
    const int pitch = font.width(cell_text(context, {last, last})) + 7;
    const int slots = (width + 1) / pitch;
    const bool stack = options.order == Order::Stack;
    const int marked = stack ? std::max(0, length - 1) : generator.head();
    const int first = std::max(0, marked - (stack ? slots - 1 : slots / 3));

    for (int slot = 0; slot < slots; ++slot) {
        const Rect chip{slot * pitch, top, pitch - 1, ui.row_height()};
        ui.draw_panel(canvas, chip, Panel::Inset);
        if (first + slot >= length) continue;
        const CellLook look = look_in_queue(generator, first + slot);
        canvas.fill(chip.grown(-1), colour_of(look));
        if (look == CellLook::Current) canvas.outline(chip, palette::white);
        if (options.mark == Marking::Taken && std::ranges::count(queue, queue[first + slot]) > 1)
            canvas.outline(chip, twice_colour);
        font.draw_in(canvas, cell_text(context, queue[first + slot]), chip,
                     {look == CellLook::Queued ? palette::earth[0] : palette::white, Align::Centre,
                      look == CellLook::Queued ? Edge::None : Edge::Shadow});
    }

    const Point pointer{(marked - first) * pitch + pitch / 2 - 3, top + ui.row_height() + 2};
    const bool on_left = pointer.x < width / 2;
    const std::string count =
        ui.words.say(generator.growing() ? "lab.queue.waiting" : "lab.queue.left",
                     {{"count", length - generator.head()}});
    font.draw(canvas, "↑", pointer, {palette::fire[4]});
    // The label points toward the count, which is at the far end, unless it would run into it.
    const std::string label = ui.words.say(stack ? "lab.queue.top" : "lab.queue.head");
    const int after = font.width("↑") + 3;
    const int between = (on_left ? width - pointer.x - after : pointer.x - 3) - font.width(count);
    const bool follows = on_left == (font.width(label) < between);
    font.draw(canvas, label, pointer + Point{follows ? after : -3, 0},
              {palette::fire[4], follows ? Align::Left : Align::Right});
    font.draw(canvas, count, {on_left ? width : 0, pointer.y},
              {palette::ink[4], on_left ? Align::Right : Align::Left});
}

void draw_cell_legend(const Canvas& canvas, const UiArt& ui, int top) {
    constexpr int size = 7;
    const auto entry = [&](int column, int row, std::string_view key) {
        const std::string label = ui.words.say(key);
        const int last_fitting = canvas.bounds().width - size - 3 - ui.font.width(label);
        const Point at{std::min(column * 61, last_fitting), top + row * ui.font.line_height()};
        ui.font.draw(canvas, label, at + Point{size + 3, 0}, {palette::ink[5]});
        return at + Point{0, (ui.font.cap_height() - size) / 2};
    };
    canvas.fill({0, top - 3, canvas.bounds().width, 1}, palette::ink[2]);
    canvas.draw(cell_mark(ui, CellLook::Current, size), entry(0, 0, "lab.legend.current"));
    canvas.draw(cell_mark(ui, CellLook::Room, size), entry(1, 0, "lab.legend.room"));
    canvas.draw(cell_mark(ui, CellLook::Queued, size), entry(2, 0, "lab.legend.waiting"));
    canvas.draw(cell_mark(ui, CellLook::NeverBuilt, size), entry(0, 1, "lab.legend.never_built"));
    canvas.outline(Rect{0, 0, size, size}.moved(entry(2, 1, "lab.legend.grid")), palette::white);
}

} // namespace

bool step_finds_room(DungeonGenerator& generator) {
    const std::size_t rooms = generator.dungeon().rooms.size();
    generator.step();
    return generator.phase() == Phase::Visit && generator.dungeon().rooms.size() == rooms;
}

std::vector<std::pair<Point, int>> queued_twice(const DungeonGenerator& generator) {
    std::vector<Point> cells = VisitedCells{generator}.cells;
    std::ranges::sort(cells, {}, [](Point cell) { return std::pair{cell.x, cell.y}; });
    std::vector<std::pair<Point, int>> twice;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        if (cells[index] != cells[index - 1]) continue;
        if (twice.empty() || twice.back().first != cells[index])
            twice.emplace_back(cells[index], 1);
        ++twice.back().second;
    }
    return twice;
}

std::string describe_step(const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    const Words& words = context.ui.words;
    const std::string here = cell_text(context, generator.current());
    const bool stack = options.order == Order::Stack;
    switch (generator.phase()) {
    case Phase::Ready:
        return words.say(stack ? "lab.dungeon.stack_ready" : "lab.dungeon.queue_ready",
                         {{"cell", here}, {"side", options.grid_side()}});
    case Phase::Visit:
        if (again) return words.say("lab.dungeon.again", {{"cell", here}});
        return words.say(
            stack ? "lab.dungeon.stack_visit" : "lab.dungeon.queue_visit",
            {{"cell", here}, {"built", generator.taken()}, {"asked", options.room_count()}});
    case Phase::Push: return describe_push(now);
    case Phase::Doorways:
        return words.say("lab.dungeon.doors",
                         {{"cell", here}, {"count", door_count(current_room(generator))}});
    default: break;
    }
    return describe_result(words, generator, options);
}

void draw_dungeon_notes(const Canvas& canvas, const DungeonMoment& now) {
    const auto& [context, options, generator, again] = now;
    const UiArt& ui = context.ui;
    const int queue_top = note_tile(canvas, ui.font, 0).bottom() + 3;
    const int legend_top = queue_top + 2 * ui.row_height() + 1;
    // A large font leaves no room for the legend, which is then shown before the first step.
    const bool roomy = legend_top + 2 * ui.font.line_height() <= canvas.bounds().height;
    if (generator.done()) {
        draw_emblem_legend(canvas, context);
    } else if (roomy || generator.phase() != Phase::Ready) {
        draw_directions(canvas, ui, generator);
    } else {
        draw_cell_legend(canvas, ui, 3);
    }
    draw_queue(canvas, now, queue_top);
    if (roomy) draw_cell_legend(canvas, ui, legend_top);
}

} // namespace burrowbound::lab
