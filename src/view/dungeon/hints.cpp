#include "view/dungeon/hints.hpp"

#include "sim/dungeon/enemies.hpp"
#include "sim/dungeon/errands.hpp"

#include <utility>

namespace burrowbound::dungeon {
namespace {

constexpr int caption_life = 160;

/// Keys that share a design are told apart by their round of the designs: "Sun key 2".
std::string key_name(const Words& words, int key, KeyNumber boss_key) {
    const int round = std::cmp_equal(key, boss_key) ? 0 : (key - 1) / key_designs;
    const std::string name = words.name("key_name", key_looks[key_design(key, boss_key)].name);
    return round == 0 ? name
                      : words.say("dungeon.numbered_key", {{"key", name}, {"number", round + 1}});
}

/// The way down, once the boss's heart container is taken, since nobody comes back for that.
Point tile_to_seek(const World& world) {
    for (const Pickup& pickup : world.live().room.pickups) {
        if (pickup.item->name == "heart_container") return tile_of(pickup.position);
    }
    return way_down_tile;
}

void point_at(const Canvas& room, const Painter& painter, Point tile) {
    room.draw(painter.art.prop(Prop::Pointer), tile * tile_size - Point{0, 13 + painter.bob(8)});
}

} // namespace

void Hints::announce(Sprite icon, std::string text) {
    icon_ = icon;
    caption_ = std::move(text);
    caption_ticks_ = caption_life;
}

void Hints::announce_find(const Painter& painter, const Pickup& prize) {
    const Words& words = ui_->words;
    const Sprite icon = painter.art.item(prize, painter.boss_key);
    const std::string key =
        prize.item == items::key ? key_name(words, prize.value, painter.boss_key) : "";
    announce(icon, words.say("dungeon.found_" + std::string{prize.item->name},
                             {{"key", key}, {"value", prize.value}}));
}

/// Says what a puzzle asks, but never how.
void Hints::explain_room(const Painter& painter, const World& world, const Events& events) {
    const auto say = [&](Fixture icon, const char* line) {
        announce(painter.art.fixtures.cell(fixture_cell(icon, world.rules().look)),
                 ui_->words.say(line));
    };
    if (events.has(Event::PuzzleReset)) say(Fixture::Riddle, "dungeon.puzzle_reset");
    if (events.has(Event::SecretFound)) say(Fixture::MouseHole, "dungeon.secret_found");
    if (events.has(Event::ShortcutOpened)) say(Fixture::Bar, "dungeon.shortcut_opened");
    if (events.has(Event::PuzzleSolved)) caption_ticks_ = std::min(caption_ticks_, 6);
    const Body& hero = world.hero();
    if (caption_ticks_ == 0 && !world.scroll() &&
        gap(hero.position, door_position(hero.facing)) < 2 * tile_span) {
        const DoorKind door = world.door_kind(world.room_index(), hero.facing);
        if (door == DoorKind::Barred) say(Fixture::Bar, "dungeon.barred");
        if (door == DoorKind::Sealed) say(Fixture::Seal, "dungeon.sealed");
    }
    const bool always_heavy = world.rules().hits_are_heavy();
    if (!told_of_heavy_hits_ &&
        (always_heavy ? !world.live().room.enemies.empty() : is_under_a_crown(world.live().room))) {
        told_of_heavy_hits_ = true;
        announce(painter.art.attack(AttackArt::Crest),
                 ui_->words.say(always_heavy ? "dungeon.heavy_hits" : "dungeon.crowned"));
    }
    if (!events.has(Event::RoomEntered) || world.live().room.solved) return;
    const Item* const tool = world.rules().tool;
    switch (world.terrain().interior.puzzle) {
    case Puzzle::Ice:
        return announce(painter.art.prop(Prop::Switch), ui_->words.say("dungeon.goal_ice"));
    case Puzzle::TwoBlocks: return say(Fixture::Plate, "dungeon.goal_blocks");
    case Puzzle::Torches: return say(Fixture::Lamp, "dungeon.goal_lamps");
    case Puzzle::Crystals: return say(Fixture::Crystal, "dungeon.goal_crystals");
    case Puzzle::Fences: return say(Fixture::Plate, "dungeon.goal_fences");
    case Puzzle::Tool:
        if (tool == nullptr) return;
        return announce(
            painter.art.props.cell(tool->sprite),
            ui_->words.say(lacks_tool(world) ? "dungeon.needs_tool" : "dungeon.goal_tool"));
    default: return;
    }
}

void Hints::update(const Painter& painter, const World& world, const Events& events) {
    const Body& hero = world.hero();
    const RoomView view = world.room();
    caption_ticks_ = events.has(Event::RoomEntered) ? 0 : std::max(caption_ticks_ - 1, 0);
    coach_.update(world, events);
    thrown_pot_ |= events.has(Event::PotThrown);
    if (hero.pose == Pose::Cheer &&
        (events.has(Event::ChestOpened) || events.has(hero.prize.item->event))) {
        announce_find(painter, hero.prize);
    }
    if (const KeyNumber lock = view.doors[index_of(hero.facing)].lock;
        lock != 0 && events.has(Event::LockRefused)) {
        announce(painter.art.prop(Prop::Key, key_design(lock, painter.boss_key)),
                 ui_->words.say("dungeon.locked",
                                {{"key", key_name(ui_->words, lock, painter.boss_key)}}));
    }
    if (view.interior.puzzle == Puzzle::PushBlock && events.has(Event::DoorsClosed) &&
        world.live().room_clock > 0) {
        announce(painter.art.prop(Prop::PushBlock), ui_->words.say("dungeon.switch_springs_back"));
    }
    if (view.snag && caption_ticks_ == 0)
        announce(painter.art.prop(Prop::PushBlock), ui_->words.say("dungeon.block_on_spikes"));
    explain_room(painter, world, events);
    // A caption goes at the bottom, and changes ends when the hero comes near.
    if (caption_ticks_ == caption_life || hero.position.y < room_span.y / 4)
        caption_on_top_ = false;
    if (hero.position.y > room_span.y * 3 / 4) caption_on_top_ = true;
}

void Hints::draw_lesson(const Canvas& room, const Painter& painter, const RoomView& view,
                        const Hero& hero, const SceneOptions& options) const {
    const auto cap = [&](Button button) -> const Keycap& { return options.keycap(button); };
    const auto centred = [&](Button button, Point top) {
        ui_->draw_keycap(room, cap(button), top - Point{ui_->keycap_width(cap(button)) / 2, 0});
    };
    constexpr Point cluster{80, 60};
    const int row = ui_->keycap_height() + 1;
    const auto reach = [&](Button button) {
        return (ui_->keycap_width(cap(Button::Down)) + ui_->keycap_width(cap(button))) / 2 + 1;
    };
    centred(Button::Up, cluster);
    centred(Button::Down, cluster + Point{0, row});
    centred(Button::Left, cluster + Point{-reach(Button::Left), row});
    centred(Button::Right, cluster + Point{reach(Button::Right), row});
    ui_->font.draw(room, ui_->words.say("prompt.move"), cluster + Point{0, 2 * row + 3},
                   {palette::cream, Align::Centre});

    const Button sword = hero.sword ? Button::Sword : Button::Jump;
    std::vector<Prompt> lessons{{cap(sword), ui_->words.say("prompt.sword")},
                                {cap(lifting_button(hero)), ui_->words.say("prompt.lift")},
                                {options.map_keycap, ui_->words.say("prompt.map")}};
    if (hero.sword && hero.burrow_ticks > 0) {
        lessons.insert(lessons.begin() + 1, {cap(Button::Burrow), ui_->words.say("prompt.burrow")});
    }
    for (Point at{236, lessons.size() > 3 ? 51 : 58}; const Prompt& lesson : lessons) {
        ui_->draw_keycap(room, lesson.keycap, at - Point{ui_->keycap_width(lesson.keycap), 0});
        ui_->font.draw(room, lesson.label, at + Point{4, 2}, {palette::cream});
        at.y += row + 2;
    }
    if (view.interior.switch_tile && view.state.floor_switch == SwitchState::Up) {
        point_at(room, painter, *view.interior.switch_tile);
    }
}

void Hints::draw(const Canvas& room, const Painter& painter, const World& world,
                 const SceneOptions& options) const {
    if (world.room().way_down && world.hero().pose != Pose::Win && !world.scroll()) {
        point_at(room, painter, tile_to_seek(world));
    }
    const Interior& interior = world.terrain().interior;
    const bool sought = needs_thought(interior.puzzle) && !world.live().room.solved;
    if (sought && interior.switch_tile && !world.scroll())
        point_at(room, painter, *interior.switch_tile);
    draw_prompt(room, world, options);
    if (caption_ticks_ > 0) draw_caption(room, world.hero_spec().sword);
}

void Hints::draw_prompt(const Canvas& room, const World& world, const SceneOptions& options) const {
    const Interaction interaction = world.interaction();
    constexpr std::array labels{"", "prompt.lift", "prompt.throw", "prompt.open"};
    const bool at_hand =
        interaction != Interaction::None && !(interaction == Interaction::Throw && thrown_pot_);
    const std::optional<Advice> advice =
        at_hand ? Advice{lifting_button(world.hero_spec()), labels[index_of(interaction)]}
                : coach_.advice(world);
    if (!advice) return;
    const std::array prompt{Prompt{options.keycap(advice->button), ui_->words.say(advice->label)}};
    const Point hero = to_pixels(world.hero().position);
    const int half = ui_->prompts_width(prompt) / 2 + 2;
    const int rise =
        ui_->keycap_height() +
        (interaction == Interaction::Throw || world.hero().facing == Side::Up ? 26 : 20);
    const Point above{std::clamp(hero.x, half, room_area.width - half), hero.y - rise};
    const Point below{above.x, hero.y + 10};
    const auto enemies_behind = [&](Point top) {
        const Rect area = Rect{top.x - half, top.y, 2 * half, ui_->keycap_height()}.grown(10);
        return std::ranges::count_if(world.live().room.enemies, [&](const Enemy& enemy) {
            return tangible(enemy) && area.contains(to_pixels(enemy.position));
        });
    };
    const bool clearer_below = below.y + ui_->keycap_height() < room_area.height - tile_size &&
                               enemies_behind(below) < enemies_behind(above);
    ui_->draw_prompts(room, prompt, above.y <= 0 || clearer_below ? below : above,
                      {palette::white, Align::Centre, Edge::Outline});
}

void Hints::draw_caption(const Canvas& room, bool slim) const {
    const int height = slim ? tile_size : ui_->font.cap_height() + 17;
    const int width = ui_->font.width(caption_) + tile_size + 18;
    const int inset = -4 * away(caption_life - caption_ticks_, caption_life, 6);
    const Rect panel{(room_area.width - width) / 2,
                     caption_on_top_ ? inset : room_area.height - height - inset, width, height};
    ui_->draw_panel(room, panel, slim ? Panel::Inset : Panel::Dark);
    room.draw(icon_, panel.corner() + Point{6, (height - tile_size) / 2});
    ui_->font.draw(room, caption_,
                   panel.corner() + Point{tile_size + 9, (height - ui_->font.cap_height()) / 2});
}

} // namespace burrowbound::dungeon
