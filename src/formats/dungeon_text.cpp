#include "formats/dungeon_text.hpp"

#include "formats/visited_cells.hpp"
#include "sheets/dungeon_sheets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {
namespace {

/// Characters, written anywhere in any order.
class TextPicture {
public:
    explicit TextPicture(int height) : lines_(height) {}

    void put(Point at, std::string_view text) {
        std::string& line = lines_[at.y];
        if (line.size() < at.x + text.size()) line.resize(at.x + text.size(), ' ');
        std::ranges::copy(text, line.begin() + at.x);
    }
    void append_to(std::string& out) const {
        for (const std::string& line : lines_) out.append(line) += '\n';
    }

private:
    std::vector<std::string> lines_;
};

std::string room_label(const Room& room, bool start) {
    std::string label;
    if (start) label += 'S';
    if (room.boss) label += 'B';
    // By role, from the miniboss on. A fight is the usual thing.
    const char letter = std::string_view{"   M .PG&?"}[index_of(room.role)];
    if (letter != ' ') label += letter;
    if (room.key != 0) label += fmt::format("k{}", room.key);
    if (room.treasure && room.key == 0 && !room.boss && !start) label += '$';
    return label;
}

/// For the door to the right or below. Nothing for a plain one.
std::string door_label(const Dungeon& dungeon, const Room& room, Side side) {
    const Doorway& door = room.door(side);
    const DoorKind back = dungeon.rooms[door.leads_to].door(opposite(side)).kind;
    if (door.lock != 0) return fmt::format("L{}", door.lock);
    if (door.kind == DoorKind::Barred) return side == Side::Right ? "<<" : "^";
    if (back == DoorKind::Barred) return side == Side::Right ? ">>" : "v";
    const DoorKind kind = std::max(door.kind, back);
    return kind == DoorKind::Hidden ? "?" : kind == DoorKind::Sealed ? "#" : "";
}

void draw_text_room(TextPicture& picture, Point corner, const Dungeon& dungeon, const Room& room) {
    picture.put(corner, "[   ]");
    const std::string label = room_label(room, room.cell == dungeon.start());
    picture.put(corner + Point{label.size() == 1 ? 2 : 1, 0}, label);
    if (room.door(Side::Right)) {
        picture.put(corner + Point{5, 0}, "----");
        picture.put(corner + Point{6, 0}, door_label(dungeon, room, Side::Right));
    }
    if (room.door(Side::Down)) {
        picture.put(corner + Point{2, 1}, "|");
        picture.put(corner + Point{2, 1}, door_label(dungeon, room, Side::Down));
    }
}

std::string what_the_step_did(const DungeonGenerator& generator) {
    if (generator.done()) return "done";
    const Point at = generator.current();
    std::string text = fmt::format("{} ({}, {})", name(generator.phase()), at.x, at.y);
    if (generator.phase() != Phase::Push) return text;
    for (char separator = ':'; const Attempt attempt : generator.attempts()) {
        text += fmt::format("{} {} {}", separator, name(attempt.side), name(attempt.fate));
        separator = ',';
    }
    if (const auto cell = generator.regrown()) {
        text += fmt::format("; the queue ran dry and regrew at ({}, {})", cell->x, cell->y);
    }
    return text;
}

void append_step_grid(std::string& out, const DungeonGenerator& generator) {
    constexpr int largest_whole_grid = 20;
    const int grid = generator.dungeon().grid;
    // A waiting cell is next to a room.
    const Rect shown = grid <= largest_whole_grid
                           ? Rect{0, 0, grid, grid}
                           : dungeon::bounds_of(generator.dungeon()).grown(1);
    TextPicture picture{shown.height};
    const auto mark = [&](Point cell, std::string_view sign) {
        picture.put({2 * (cell.x - shown.x), cell.y - shown.y}, sign);
    };
    for (int y = shown.y; y < shown.bottom(); ++y) {
        for (int x = shown.right() - 1; x >= shown.x; --x) {
            if (Rect{0, 0, grid, grid}.contains({x, y})) mark({x, y}, ".");
        }
    }
    const std::string_view unbuilt = generator.growing() ? "o" : "x";
    for (const Point cell : generator.queue()) mark(cell, unbuilt);
    for (const Room& room : generator.dungeon().rooms) mark(room.cell, "#");
    mark(generator.current(), "@");
    picture.append_to(out);
}

} // namespace

void write_dungeon_text(std::string& out, const Dungeon& dungeon) {
    const Rect used = dungeon::bounds_of(dungeon);
    const std::size_t rooms = dungeon.rooms.size();
    out += fmt::format("{}{}, stage {}: {} room{}, drawn from ({}, {}) of a {}x{} grid\n",
                       dungeon_picture_opening, dungeon.seed.text(), dungeon.stage, rooms,
                       rooms == 1 ? "" : "s", used.x, used.y, dungeon.grid, dungeon.grid);
    TextPicture picture{2 * used.height - 1};
    for (const Room& room : dungeon.rooms) {
        const Point cell = room.cell - used.corner();
        draw_text_room(picture, {9 * cell.x, 2 * cell.y}, dungeon, room);
    }
    picture.append_to(out);
    out += "S start, B boss, $ treasure, k1 the key to each lock L1\n";
    const auto has_role = [](const Room& room) { return room.role != RoomRole::Room; };
    if (std::ranges::none_of(dungeon.rooms, has_role)) return;
    out += "M miniboss, G gate, P puzzle, . crossing, & shrine, ? secret, # sealed, >> one way\n";
}

void write_step_text(std::string& out, const DungeonGenerator& generator, int step) {
    if (step == 1) {
        out += fmt::format("{}{}: @ current, # built, o waiting, x never built\n\n",
                           dungeon_picture_opening, generator.dungeon().seed.text());
    }
    out += fmt::format("step {}: {}\n", step, what_the_step_did(generator));
    if (generator.phase() > Phase::Doorways) return write_dungeon_text(out, generator.dungeon());
    append_step_grid(out, generator);
    const VisitedCells visited{generator};
    out += fmt::format("head {}, queue", visited.head);
    for (int index = 0; const Point cell : visited.cells) {
        fmt::format_to(std::back_inserter(out), " {}({},{})", index++ == visited.head ? ">" : "",
                       cell.x, cell.y);
    }
    out += "\n\n";
}

} // namespace burrowbound
