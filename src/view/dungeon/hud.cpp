#include "view/dungeon/hud.hpp"

#include <fmt/core.h>

#include <bit>

namespace burrowbound::dungeon {
namespace {

constexpr int hud_text_y = 6;

constexpr int keys_right = 226;
constexpr int key_slots = 5;
constexpr int key_pitch = 11;
constexpr int boss_bar_width = 120;
constexpr std::array boss_names{"Slime King", "Bone Warden", "Mole King"};

int bar_length(BossHealth boss) {
    return (boss.health * boss_bar_width + boss.max_health - 1) / boss.max_health;
}

} // namespace

Hud::Hud(const UiArt& ui, const World& world)
    : ui_{&ui}, key_count_{std::ranges::max(world.dungeon().rooms, {}, &Room::key).key},
      shown_score_{world.score()}, health_{world.carry().health} {}

void Hud::update(const World& world) {
    const int owed = world.score() - shown_score_;
    shown_score_ += owed / 6 + sign(owed);
    const auto boss = world.boss();
    const int bar = boss ? bar_length(*boss) : 0;
    if (bar > shown_boss_bar_) shown_boss_bar_ = std::min(bar, shown_boss_bar_ + 2);
    if (bar < shown_boss_bar_)
        shown_boss_bar_ -= boss ? int{world.ticks() % 4 == 0} : shown_boss_bar_;
    hearts_jolt_ = world.carry().health != health_ ? 16 : std::max(hearts_jolt_ - 1, 0);
    health_ = world.carry().health;
}

void Hud::draw(const Canvas& canvas, const Painter& painter, const World& world,
               const SceneOptions& options) const {
    canvas.fill({0, 0, screen.width, hud_height - 1}, palette::ink[1]);
    canvas.fill({0, hud_height - 2, screen.width, 1}, palette::ink[2]);
    draw_hearts(canvas, painter, world.carry());
    // The sword gives up its place once hearts and keys crowd the strip.
    int x = std::max(5 * world.carry().max_health, 50) + 10;
    const int limit = keys_right - key_pitch * std::min(key_count_, key_slots) - 4;
    const auto tool_width = [&](Button button) {
        return tile_size + ui_->keycap_width(options.keycaps[index_of(button)]) + 4;
    };
    const auto draw_tool = [&](Prop prop, Button button) {
        canvas.draw(painter.art.prop(prop), {x, 1});
        ui_->draw_keycap(canvas, options.keycaps[index_of(button)], {x + tile_size, 3});
        x += tool_width(button);
    };
    const bool boomerang = world.carry().boomerang;
    if (x + tool_width(Button::Jump) + (boomerang ? tool_width(Button::Run) : 0) <= limit)
        draw_tool(Prop::Sword, Button::Jump);
    if (boomerang) draw_tool(Prop::Boomerang, Button::Run);
    draw_keys(canvas, painter, world);
    canvas.draw(painter.art.prop(Prop::LargeGem), {keys_right + 3, 1});
    ui_->font.draw(canvas, std::to_string(shown_score_), {keys_right + 19, hud_text_y},
                   {shown_score_ == world.score() ? palette::white : palette::fire[4]});
    ui_->font.draw(canvas, fmt::format("Floor {}", world.dungeon().stage),
                   {screen.width - 4, hud_text_y}, {palette::ink[4], Align::Right});
    if (const auto boss = world.boss(); boss && !world.scroll()) draw_boss_bar(canvas, *boss);
}

void Hud::draw_hearts(const Canvas& canvas, const Painter& painter, Carry carry) const {
    for (int heart = 0; 2 * heart < carry.max_health; ++heart) {
        const int halves = std::clamp(carry.health - 2 * heart, 0, 2);
        const bool last_beat = carry.health <= 2 && halves > 0 && painter.frame(8, 4) == 0;
        const bool jolted = hearts_jolt_ > 0 && (hearts_jolt_ / 2 + heart) % 2 == 0;
        canvas.draw(painter.art.prop(Prop::WholeHeart, 2 - halves),
                    {4 + 10 * heart, 4 - int{last_beat || jolted}});
    }
}

/// Keys still to be found show as empty shapes. A long row moves along with the latest found.
void Hud::draw_keys(const Canvas& canvas, const Painter& painter, const World& world) const {
    const int slots = std::min(key_count_, key_slots);
    const int last =
        std::clamp(static_cast<int>(std::bit_width(world.live().keys)), slots, key_count_);
    for (int key = last - slots + 1; key <= last; ++key) {
        const bool held = world.has_key(static_cast<KeyNumber>(key));
        canvas.draw(painter.art.prop(Prop::Key, key_design(key, painter.boss_key)),
                    {keys_right - tile_size - (last - key) * key_pitch, 1},
                    {.tint = held ? 0 : with_alpha(palette::ink[1], 190)});
    }
}

void Hud::draw_boss_bar(const Canvas& canvas, BossHealth boss) const {
    const std::string_view name = boss_names[index_of(boss.kind) - index_of(EnemyKind::SlimeKing)];
    const int width = ui_->font.width(name) + boss_bar_width + 18;
    const Rect plate{(screen.width - width) / 2, screen.height - 14, width, 13};
    ui_->draw_panel(canvas, plate, Panel::Button);
    ui_->font.draw(canvas, name, plate.corner() + Point{6, 3});
    Rect bar{plate.right() - 6 - boss_bar_width, plate.y + 4, boss_bar_width, 5};
    canvas.fill(bar.grown(1), palette::black);
    bar.width = shown_boss_bar_;
    canvas.fill(bar, palette::fire[4]);
    bar.width = std::min(shown_boss_bar_, bar_length(boss));
    canvas.fill(bar, palette::fire[1]);
    canvas.fill({bar.x, bar.y, bar.width, 2}, palette::fire[2]);
}

} // namespace burrowbound::dungeon
