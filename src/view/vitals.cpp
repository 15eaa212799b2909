#include "view/vitals.hpp"

#include "sheets/dungeon_sheets.hpp"

namespace burrowbound {
namespace {

constexpr int hearts_in_a_row = 5;
constexpr int coin_width = 14;

} // namespace

void Vitals::update(const Inventory& inventory) {
    ++clock_;
    hearts_jolt_ = inventory.health != health_ ? 16 : std::max(hearts_jolt_ - 1, 0);
    health_ = inventory.health;
    max_health_ = inventory.max_health;
    coins_ = inventory.count("coin");
    const int owed = coins_ - shown_coins_;
    purse_jolt_ = owed != 0 ? 8 : std::max(purse_jolt_ - 1, 0);
    shown_coins_ += owed / 6 + dungeon::sign(owed);
}

void Vitals::draw_hearts(const Canvas& canvas, const Sheet& props, Point corner) const {
    const bool two_rows = max_health_ > 2 * hearts_in_a_row;
    for (int heart = 0; 2 * heart < max_health_; ++heart) {
        const int halves = std::clamp(health_ - 2 * heart, 0, 2);
        const bool throbs = health_ <= 2 && halves > 0 && clock_ / 8 % 4 == 0;
        const bool jolted = hearts_jolt_ > 0 && (hearts_jolt_ / 2 + heart) % 2 == 0;
        const int y = two_rows ? heart / hearts_in_a_row * 8 : 4;
        canvas.draw(props.cell(static_cast<int>(dungeon::Prop::WholeHeart) + 2 - halves),
                    corner + Point{10 * (heart % hearts_in_a_row), y - int{throbs || jolted}});
    }
}

int Vitals::purse_width(const Font& font) const {
    const std::size_t digits = std::max<std::size_t>(std::to_string(shown_coins_).size(), 3);
    return coin_width + font.width(std::string(digits, '0'));
}

void Vitals::draw_purse(const Canvas& canvas, const Sheet& props, const Font& font,
                        Point corner) const {
    canvas.draw(props.cell(dungeon::items::coin->sprite), corner - Point{1, int{purse_jolt_ > 4}});
    font.draw(canvas, std::to_string(shown_coins_),
              corner + Point{coin_width, (tile_size + 2 - font.cap_height()) / 2},
              {purse_jolt_ > 0 ? palette::fire[4] : palette::white, Align::Left, Edge::Outline});
}

void draw_filling(const Canvas& canvas, Sprite icon, Point corner, int left, int full) {
    const int dark = (tile_size * left + full - 1) / full;
    canvas.draw(icon, corner, {.tint = left > 0 ? with_alpha(palette::ink[2], 70) : 0});
    canvas.draw(icon.part({0, 0, tile_size, std::min(dark, tile_size)}), corner,
                {.tint = with_alpha(palette::ink[2], 225)});
}

} // namespace burrowbound
