#include "view/dungeon/hud.hpp"

#include <fmt/format.h>

#include <bit>

namespace burrowbound::dungeon {
namespace {

constexpr int hearts_in_a_row = 5;
/// The part of the strip right of the hearts, which shows the floor's title at first.
constexpr Rect hud_belt{58, 0, screen.width - 58, hud_height - 2};
constexpr int floor_title_ticks = 130;
constexpr int longest_tool_label = 34;
constexpr int key_pitch = 11;
constexpr int boss_bar_width = 120;

int text_top(const Font& font) { return (hud_height - font.cap_height()) / 2; }

int bar_length(BossHealth boss) {
    return (boss.health * boss_bar_width + boss.max_health - 1) / boss.max_health;
}

} // namespace

Hud::Hud(const UiArt& ui, const World& world)
    : ui_{&ui}, key_count_{std::ranges::max(world.dungeon().rooms, {}, &Room::key).key},
      shown_score_{world.score()}, health_{world.inventory().health} {}

void Hud::update(const World& world) {
    const int owed = world.score() - shown_score_;
    shown_score_ += owed / 6 + sign(owed);
    const auto boss = world.boss();
    const int bar = boss ? bar_length(*boss) : 0;
    if (bar > shown_boss_bar_) shown_boss_bar_ = std::min(bar, shown_boss_bar_ + 2);
    if (bar < shown_boss_bar_)
        shown_boss_bar_ -= boss ? int{world.ticks() % 4 == 0} : shown_boss_bar_;
    hearts_jolt_ = world.inventory().health != health_ ? 16 : std::max(hearts_jolt_ - 1, 0);
    health_ = world.inventory().health;
}

void Hud::draw(const Canvas& canvas, const Painter& painter, const World& world,
               const SceneOptions& options) const {
    canvas.fill({0, 0, screen.width, hud_height - 1}, palette::ink[1]);
    canvas.fill({0, hud_height - 2, screen.width, 1}, palette::ink[2]);
    draw_hearts(canvas, painter, world.inventory());

    const Canvas belt = canvas.clipped(hud_belt);
    const int age = std::min(world.ticks(), floor_title_ticks);
    const bool arriving =
        options.floor_title && world.live().previous_room == no_room && !world.boss();
    const int rolled =
        arriving ? away(age + hud_belt.height, floor_title_ticks + hud_belt.height, hud_belt.height)
                 : hud_belt.height;
    if (rolled < hud_belt.height) {
        ui_->heading.draw(
            belt, ui_->words.name("stage_title", world.rules().title),
            {screen.width / 2, (hud_belt.height - ui_->heading.cap_height()) / 2 - rolled},
            {palette::fire[4], Align::Centre});
    }
    const int floor_width =
        ui_->font.draw(canvas, ui_->words.say("hud.floor", {{"number", world.dungeon().stage}}),
                       {screen.width - 4, text_top(ui_->font)}, {palette::ink[4], Align::Right});
    if (rolled == 0) return;
    const Canvas kit = belt.shifted({0, hud_belt.height - rolled});
    const int score_left = draw_score(kit, world, screen.width - floor_width - 10);
    draw_keys(kit, painter, world, draw_tools(kit, painter, world, options), score_left - 2);
}

/// Returns where they end.
int Hud::draw_tools(const Canvas& canvas, const Painter& painter, const World& world,
                    const SceneOptions& options) const {
    int x = hud_belt.x + 2;
    const auto draw_tool = [&](Prop prop, Button button) {
        Keycap keycap = options.keycaps[index_of(button)];
        keycap.label = ui_->font.fit(keycap.label, longest_tool_label);
        canvas.draw(painter.art.prop(prop), {x, 1});
        x += tile_size +
             ui_->draw_keycap(canvas, keycap,
                              {x + tile_size, (hud_belt.height - ui_->keycap_height()) / 2}) +
             4;
    };
    draw_tool(Prop::Sword, Button::Jump);
    if (world.inventory().has("boomerang")) draw_tool(Prop::Boomerang, Button::Run);
    return x;
}

/// Returns where it begins.
int Hud::draw_score(const Canvas& canvas, const World& world, int right) const {
    const std::string score = std::to_string(shown_score_);
    const int left =
        right - ui_->font.width(std::string(std::max<std::size_t>(score.size(), 5), '0'));
    // A word, since any picture beside the number would make it a count of things to spend.
    const int label =
        ui_->font.draw(canvas, ui_->words.say("hud.score"), {left - 4, text_top(ui_->font)},
                       {palette::ink[4], Align::Right});
    ui_->font.draw(canvas, score, {left, text_top(ui_->font)},
                   {shown_score_ == world.score() ? palette::white : palette::fire[4]});
    return left - 4 - label;
}

void Hud::draw_hearts(const Canvas& canvas, const Painter& painter, Inventory inventory) const {
    const bool two_rows = inventory.max_health > 2 * hearts_in_a_row;
    for (int heart = 0; 2 * heart < inventory.max_health; ++heart) {
        const int halves = std::clamp(inventory.health - 2 * heart, 0, 2);
        const bool throbs = inventory.health <= 2 && halves > 0 && painter.frame(8, 4) == 0;
        const bool jolted = hearts_jolt_ > 0 && (hearts_jolt_ / 2 + heart) % 2 == 0;
        const int y = two_rows ? heart / hearts_in_a_row * 8 : 4;
        canvas.draw(painter.art.prop(Prop::WholeHeart, 2 - halves),
                    {4 + 10 * (heart % hearts_in_a_row), y - int{throbs || jolted}});
    }
}

/// Keys still to be found show as empty shapes. A row too long for its room moves along with the
/// latest found, after a count of them all.
void Hud::draw_keys(const Canvas& canvas, const Painter& painter, const World& world, int left,
                    int right) const {
    const auto room_for = [&](int width) {
        return std::max((width - tile_size + key_pitch) / key_pitch, 0);
    };
    int slots = key_count_;
    if (slots > room_for(right - left)) {
        const std::string count =
            fmt::format("{}/{}", std::popcount(world.live().keys), key_count_);
        slots = room_for(right - left - ui_->font.width("00/00"));
        ui_->font.draw(canvas, count, {right - key_pitch * slots - 4, text_top(ui_->font)},
                       {palette::ink[4], Align::Right});
    }
    const int last =
        std::clamp(static_cast<int>(std::bit_width(world.live().keys)), slots, key_count_);
    for (int key = last - slots + 1; key <= last; ++key) {
        const bool held = world.has_key(static_cast<KeyNumber>(key));
        canvas.draw(painter.art.prop(Prop::Key, key_design(key, painter.boss_key)),
                    {right - tile_size - (last - key) * key_pitch, 1},
                    {.tint = held ? 0 : with_alpha(palette::ink[1], 190)});
    }
}

void Hud::draw_boss_bar(const Canvas& canvas, const World& world) const {
    const auto health = world.boss();
    if (!health || world.scroll()) return;
    const BossHealth boss = *health;
    const std::string name = ui_->words.name("enemy", boss.kind->name);
    const int width = ui_->font.width(name) + boss_bar_width + 18;
    const Rect plate{(screen.width - width) / 2, screen.height - ui_->row_height() - 1, width,
                     ui_->row_height()};
    ui_->draw_panel(canvas, plate, Panel::Button);
    ui_->font.draw(canvas, name, plate.corner() + Point{6, 3});
    Rect bar{plate.right() - 6 - boss_bar_width, plate.centre().y - 2, boss_bar_width, 5};
    canvas.fill(bar.grown(1), palette::black);
    bar.width = shown_boss_bar_;
    canvas.fill(bar, palette::fire[4]);
    bar.width = std::min(shown_boss_bar_, bar_length(boss));
    canvas.fill(bar, palette::fire[1]);
    canvas.fill({bar.x, bar.y, bar.width, 2}, palette::fire[2]);
}

} // namespace burrowbound::dungeon
