#include "view/platformer/level_strip.hpp"

#include "view/platformer/camera.hpp"
#include "view/platformer/hud.hpp"

namespace burrowbound::platformer {
namespace {

constexpr Point largest_strip{300, 22};
constexpr Point strip_pixels_per_tile{3, 2};

Colour strip_colour(Tile kind, bool on_top) {
    switch (kind) {
    case Tile::Ground: return on_top ? palette::leaf[3] : palette::earth[2];
    case Tile::Pipe:
    case Tile::Cannon: return palette::ink[4];
    case Tile::Ladder: return palette::earth[3];
    case Tile::Spikes: return palette::fire[2];
    case Tile::Sky:
    case Tile::Support: return 0;
    default: return palette::earth[4];
    }
}

} // namespace

LevelStrip::LevelStrip(const TileMap& tiles)
    : level_size_{Point{tiles.width(), tiles.height()} * tile_size},
      terrain_{std::min(largest_strip.x, tiles.width() * strip_pixels_per_tile.x),
               std::min(largest_strip.y, tiles.height() * strip_pixels_per_tile.y)} {
    for (int x = 0; x < terrain_.width; ++x) {
        Tile above = Tile::Sky;
        for (int y = 0; y < terrain_.height; ++y) {
            const Tile kind = tiles.at({(2 * x + 1) * tiles.width() / (2 * terrain_.width),
                                        (2 * y + 1) * tiles.height() / (2 * terrain_.height)});
            terrain_.at({x, y}) = strip_colour(kind, above != kind);
            above = kind;
        }
    }
}

Point LevelStrip::shrunk(Point at) const {
    const auto scale = [](std::int64_t value, int from, int to) {
        return static_cast<int>(std::clamp<std::int64_t>(value * to / from, 0, to));
    };
    return {scale(at.x, level_size_.x, terrain_.width),
            scale(at.y, level_size_.y, terrain_.height)};
}

void LevelStrip::draw(const Canvas& canvas, const PlatformerArt& art, const UiArt& ui,
                      const World& world, Rect view) const {
    constexpr int margin = 5;
    const int below_hud = hud_bottom(ui) + 3;
    const int top = has_deep_floor(world.level()) ? screen.height - 1 - margin - terrain_.height
                                                  : below_hud + margin;
    const Rect area = terrain_.bounds().moved({(screen.width - terrain_.width) / 2, top});
    ui.draw_panel(canvas, area.grown(margin));
    const Canvas strip = canvas.shifted(area.corner());
    const int left = shrunk(view.corner()).x;
    strip.fill({left, 0, shrunk({view.right(), 0}).x - left, area.height}, palette::water[1]);
    strip.draw(terrain_, {});

    const auto mark = [&](std::optional<int> object, ObjectPicture picture) {
        if (!object || (picture != ObjectPicture::FlagMark && world.is_used(*object))) return;
        stand(strip, art.sprite(picture), shrunk(foot_of(world.level().objects[*object].cell)));
    };
    mark(world.terrain().flag(), ObjectPicture::FlagMark);
    mark(world.terrain().lock(), ObjectPicture::LockMark);
    mark(world.terrain().key(), ObjectPicture::KeyMark);
    stand(strip, art.sprite(ObjectPicture::HeroMark), shrunk(to_pixels(world.hero().position)));
}

} // namespace burrowbound::platformer
