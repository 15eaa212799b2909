#include "states/lab/floor_board.hpp"

#include "states/lab/marks.hpp"
#include "view/dungeon/art.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr Point widest_floor_pitch{28, 24};
constexpr int least_pitch_with_marks = 10;
constexpr Colour main_way_colour = palette::fire[4];
constexpr Colour side_door_colour = palette::earth[3];

// clang-format off
enum class FloorMark : std::uint8_t {
    MainWay, Dropped, Ring, ShutOff, Hidden, Puzzle, Fight,
    Boss, Miniboss, Seal, Shrine, Key, Lock, Shortcut, Treasure, Sibling,
};
constexpr std::array floor_mark_names{
    "main_way", "dropped", "ring", "shut_off", "hidden", "puzzle", "fight",
    "boss", "miniboss", "seal", "shrine", "key", "lock", "shortcut", "treasure", "sibling"};
// clang-format on

std::vector<FloorMark> legend_of(Phase phase) {
    using enum FloorMark;
    switch (phase) {
    case Phase::Loop: return {Ring};
    case Phase::Ways: return {MainWay, Dropped, Boss};
    case Phase::Tool: return {Seal, ShutOff, Miniboss};
    case Phase::Shrine: return {Shrine};
    case Phase::Locks: return {Key, Lock, ShutOff};
    case Phase::Shortcut: return {Shortcut, Ring};
    case Phase::Roles: return {Fight, Puzzle, Treasure, Seal};
    case Phase::Secrets: return {Hidden, Treasure, Sibling};
    default: return {Boss, Miniboss, Key, Lock, Seal, Shrine};
    }
}

void draw_room_box(const Canvas& canvas, Rect box, const palette::Ramp& ramp) {
    canvas.fill(box, ramp[2]);
    canvas.fill(box.grown(-1), ramp[1]);
}

/// `number` is a key's or a lock's, or the Side that a shortcut leads to.
void draw_floor_mark(const Canvas& canvas, const Context& context, FloorMark mark, Point centre,
                     int number = 1, KeyNumber boss_key = 0) {
    const Emblems& emblems = context.dungeon_art.emblems;
    const Rect square = dot_at(centre).grown(3);
    const auto emblem = [&](Sprite sprite) { draw_centred(canvas, sprite, centre); };
    const auto sign = [&](std::string_view text, Colour colour) {
        context.ui.small.draw(canvas, text, centre + Point{1, -3},
                              {colour, Align::Centre, Edge::Outline});
    };
    using enum FloorMark;
    switch (mark) {
    case MainWay: return canvas.fill({square.x, centre.y - 1, square.width, 3}, main_way_colour);
    case Dropped: return sign("×", palette::fire[2]);
    case Ring: return draw_room_box(canvas, square, palette::water);
    case ShutOff: return draw_room_box(canvas, square, palette::candy);
    case Hidden:
        canvas.fill(square.grown(-1), palette::black);
        for (const Point by : {Point{}, Point{1, 1}, Point{1, -1}, Point{-1, 1}, Point{-1, -1}})
            canvas.fill(dot_at(centre + by * 2), palette::candy[3]);
        return;
    case Puzzle: return sign("?", palette::water[4]);
    case Fight: return sign("!", palette::fire[3]);
    case Boss: return emblem(emblems.boss());
    case Miniboss: return emblem(emblems.miniboss());
    case Seal: return emblem(emblems.seal());
    case Shrine: return emblem(emblems.shrine());
    case Key: return emblem(emblems.key(static_cast<KeyNumber>(number), boss_key));
    case Lock: return emblem(emblems.lock(static_cast<KeyNumber>(number), boss_key));
    case Shortcut: return emblem(emblems.shortcut(static_cast<Side>(number)));
    case Treasure: return emblem(emblems.treasure());
    case Sibling: return emblem(emblems.cage());
    }
}

std::optional<FloorMark> mark_of(const Room& room, Phase phase) {
    using enum FloorMark;
    if (room.boss) return Boss;
    if (room.treasure && (phase != Phase::Roles || room.role != RoomRole::Puzzle)) return Treasure;
    if (phase == Phase::Roles && room.role == RoomRole::Puzzle) return Puzzle;
    if (phase == Phase::Roles && room.role == RoomRole::Fight) return Fight;
    if (room.key != 0) return Key;
    if (room.role == RoomRole::Miniboss) return Miniboss;
    if (room.role == RoomRole::Shrine) return Shrine;
    if (room.role == RoomRole::Secret) return Sibling;
    return std::nullopt;
}

class FloorPainter {
public:
    FloorPainter(const Canvas& canvas, const Context& context, const FloorFrame& frame,
                 const ShapingStep& step)
        : canvas_{canvas}, context_{context}, frame_{frame}, step_{step}, rooms_{step.floor.rooms},
          tree_{step.floor}, boss_key_{dungeon::boss_key_of(step.floor)} {}

    void paint() const {
        for (const Room& room : step_.earlier) canvas_.outline(box_of(room), palette::ink[3]);
        each_door(rooms_, [&](int room, Side side) { paint_door(room, side); });
        for (const Room& room : rooms_) draw_room_box(canvas_, box_of(room), palette::leaf);
        for (const int room : step_.ring())
            draw_room_box(canvas_, box_of(rooms_[room]), palette::water);
        for (const int room : step_.shut_off())
            draw_room_box(canvas_, box_of(rooms_[room]), palette::candy);
        for (int room = 0; room < std::ssize(rooms_); ++room) {
            if (is_news(room)) canvas_.outline(box_of(rooms_[room]), palette::white);
        }
        if (!has_room_for_marks()) return;
        draw_centred(canvas_, context_.dungeon_art.emblems.hero(), centre_of(rooms_.front()));
        for (const Room& room : rooms_) {
            if (const auto mark = mark_of(room, step_.phase))
                draw_floor_mark(canvas_, context_, *mark, centre_of(room), room.key, boss_key_);
        }
        each_door(rooms_, [&](int room, Side side) { mark_door(rooms_[room], side); });
        if (step_.phase != Phase::Ways) return;
        each_door(step_.earlier, [&](int room, Side side) {
            if (rooms_[room].door(side)) return;
            draw_floor_mark(canvas_, context_, FloorMark::Dropped, doorway_of(rooms_[room], side));
        });
    }

private:
    template <class Visit>
    static void each_door(std::span<const Room> rooms, Visit visit) {
        for (int room = 0; room < std::ssize(rooms); ++room) {
            for (const Side side : all_sides) {
                if (rooms[room].door(side)) visit(room, side);
            }
        }
    }

    Point centre_of(const Room& room) const { return frame_.centre_of(room.cell); }
    Rect box_of(const Room& room) const { return frame_.box_of(room.cell); }
    bool has_room_for_marks() const { return frame_.pitch().y >= least_pitch_with_marks; }
    /// The same from both of its rooms.
    Point doorway_of(const Room& room, Side side) const {
        return (centre_of(room) + frame_.centre_of(room.cell + offset(side))) / 2;
    }

    /// Whether the step dug the room, moved it or gave it a key.
    bool is_news(int room) const {
        if (room >= std::ssize(step_.earlier)) return true;
        const Room& was = step_.earlier[room];
        return was.cell != rooms_[room].cell || was.key != rooms_[room].key;
    }

    void paint_door(int room, Side side) const {
        const int beyond = rooms_[room].door(side).leads_to;
        if (tree_.depth(beyond) < tree_.depth(room)) return;
        const bool main = tree_.parent(beyond) == room && tree_.on_main_way(beyond);
        const Rect line = line_between(centre_of(rooms_[room]), centre_of(rooms_[beyond]));
        canvas_.fill(line.grown(has_room_for_marks() ? 1 : 0),
                     main ? main_way_colour : side_door_colour);
    }

    void mark_door(const Room& room, Side side) const {
        const Doorway& door = room.door(side);
        const auto mark = [&](FloorMark which, int number = 0) {
            draw_floor_mark(canvas_, context_, which, doorway_of(room, side), number, boss_key_);
        };
        if (door.kind == DoorKind::Barred)
            mark(FloorMark::Shortcut, static_cast<int>(opposite(side)));
        if (door.kind == DoorKind::Hidden) mark(FloorMark::Hidden);
        if (door.lock != 0) {
            mark(FloorMark::Lock, door.lock);
        } else if (door.kind == DoorKind::Sealed) {
            mark(FloorMark::Seal);
        }
    }

    const Canvas& canvas_;
    const Context& context_;
    const FloorFrame& frame_;
    const ShapingStep& step_;
    std::span<const Room> rooms_;
    RoomTree tree_;
    KeyNumber boss_key_;
};

} // namespace

FloorFrame::FloorFrame(std::span<const ShapingStep> steps, int board_side) {
    Dungeon all = steps.back().floor;
    all.rooms.insert(all.rooms.end(), steps.front().earlier.begin(), steps.front().earlier.end());
    const Rect cells = dungeon::bounds_of(all);
    const int space = board_side - 4;
    pitch_ = {std::clamp(space / cells.width, 1, widest_floor_pitch.x),
              std::clamp(space / cells.height, 1, widest_floor_pitch.y)};
    pitch_ = {std::min(pitch_.x, pitch_.y + 4), std::min(pitch_.y, pitch_.x)};
    origin_ = {board_side / 2 - (2 * cells.x + cells.width - 1) * pitch_.x / 2,
               board_side / 2 - (2 * cells.y + cells.height - 1) * pitch_.y / 2};
}

Rect FloorFrame::box_of(Point cell) const {
    const int gap = std::min(pitch_.y / 3, 6);
    const Point half = (pitch_ - Point{gap + 1, gap + 1}) / 2;
    return Rect{-half.x, -half.y, 2 * half.x + 1, 2 * half.y + 1}.moved(centre_of(cell));
}

Point FloorFrame::cell_at(Point on_board) const {
    const Point along = on_board - origin_ + pitch_ / 2;
    return {along.x / pitch_.x, along.y / pitch_.y};
}

void draw_floor_board(const Canvas& canvas, const Context& context, const FloorFrame& frame,
                      const ShapingStep& step) {
    context.ui.draw_panel(canvas, canvas.bounds());
    const Canvas inside = canvas.clipped(canvas.bounds().grown(-2));
    inside.fill(inside.bounds(), palette::black);
    FloorPainter{inside, context, frame, step}.paint();
}

void draw_floor_notes(const Canvas& canvas, const Context& context, const ShapingStep& step) {
    constexpr int mark_room = 13;
    const Font& font = context.ui.font;
    const Rect page = canvas.bounds();
    const int legend_top = page.height - 2 * font.line_height();
    font.draw_wrapped(canvas, explain_step(context.ui.words, step),
                      {0, 2, page.width, legend_top - 5}, {palette::ink[4]});
    canvas.fill({0, legend_top - 3, page.width, 1}, palette::ink[2]);

    const int key =
        step.phase == Phase::Locks ? std::max<int>(step.floor.rooms[step.room].key, 1) : 1;
    Point at{0, legend_top};
    for (const FloorMark mark : legend_of(step.phase)) {
        const std::string label =
            context.ui.words.name("lab.legend", floor_mark_names[index_of(mark)]);
        if (at.x + mark_room + font.width(label) > page.width) at = {0, at.y + font.line_height()};
        draw_floor_mark(canvas, context, mark, at + Point{5, font.cap_height() / 2}, key,
                        dungeon::boss_key_of(step.floor));
        at.x +=
            mark_room + font.draw(canvas, label, at + Point{mark_room, 0}, {palette::ink[5]}) + 6;
    }
}

} // namespace burrowbound::lab
