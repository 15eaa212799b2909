#include "view/dungeon/light.hpp"

#include "view/dungeon/art.hpp"

namespace burrowbound::dungeon {
namespace {

/// Light falls in a few bands with dithered edges, as drawn light would.
constexpr int light_bands = 13;
constexpr int band_depth = 32;
constexpr int neutral_band = 6;
constexpr int wall_shadow_bands = 3;
constexpr Point wall_shadow{3, 5};
constexpr int torch_radius = 58;

struct Mood {
    Colour darkest;
    Colour neutral;
    Colour brightest;
    bool sunlit = false;
};

constexpr std::array<Mood, floor_look_names.size()> moods{{
    {0x383858, 0x7c7c80, 0xc0bc90, true},
    {0x2c3850, 0x707880, 0xffac6c},
    {0x443c5c, 0x807c80, 0xe8ac78},
}};

using Levels = std::vector<std::int16_t>;

/// Adds a pool that fades from `strength` at its centre to nothing at its radii.
void add_pool(Levels& levels, Point centre, Point radii, int strength) {
    std::array<std::int16_t, room_area.width> across{};
    const int left = std::max(centre.x - radii.x, 0);
    const int right = std::min(centre.x + radii.x, room_area.width);
    const auto falloff = [](int from, int radius) {
        return static_cast<std::int16_t>((2 * from + 1) * (2 * from + 1) * 45 / (radius * radius));
    };
    for (int x = left; x < right; ++x) across[x] = falloff(x - centre.x, radii.x);
    const int bottom = std::min(centre.y + radii.y, room_area.height);
    for (int y = std::max(centre.y - radii.y, 0); y < bottom; ++y) {
        const int peak = 180 - falloff(y - centre.y, radii.y);
        std::int16_t* const row = &levels[y * room_area.width];
        for (int x = left; x < right; ++x) {
            const int near = std::max(peak - across[x], 0);
            row[x] = static_cast<std::int16_t>(row[x] + (near * near * strength >> 15));
        }
    }
}

/// Daylight slanting in through a hole in the turf.
void add_sunbeam(Levels& levels, int left, int width) {
    constexpr int length = 120;
    for (int y = 0; y < length; ++y) {
        const int first = left + y / 2;
        for (int x = first; x < std::min(first + width + y / 12, room_area.width); ++x) {
            std::int16_t& level = levels[y * room_area.width + x];
            level = static_cast<std::int16_t>(level + std::min(length - y, 2 * band_depth + 8));
        }
    }
}

Image gains_of(const Levels& levels, const Mood& mood) {
    std::array<Colour, light_bands> bands{};
    for (int band = 0; band < light_bands; ++band) {
        bands[band] = mix(mood.neutral, band < neutral_band ? mood.darkest : mood.brightest,
                          magnitude(band - neutral_band) * 256 / neutral_band);
    }
    constexpr Rect ground = pixels_of(room_floor);
    Image gains{room_area.width, room_area.height};
    for (int y = 0; y < room_area.height; ++y) {
        const auto fill = [&](int from, int to, int darkening) {
            for (int x = from; x < to; ++x) {
                const int band = (levels[y * room_area.width + x] + (x + y) % 2 * 6) / band_depth;
                gains.row(y)[x] = bands[std::clamp(band - darkening, 0, light_bands - 1)];
            }
        };
        fill(0, room_area.width, 0);
        if (y < ground.y || y >= ground.bottom()) continue;
        fill(ground.x, y < ground.y + wall_shadow.y ? ground.right() : ground.x + wall_shadow.x,
             wall_shadow_bands);
    }
    return gains;
}

} // namespace

RoomLight::RoomLight(int look, int room_index, std::span<const Point> torches,
                     const std::array<DoorView, 4>& doors) {
    Levels ambient(std::size_t{room_area.width} * room_area.height, 3 * band_depth + 8);
    add_pool(ambient, room_area.centre(), {250, 150}, 3 * band_depth + 8);
    for (const Side side : all_sides) {
        if (!doors[index_of(side)].shows()) continue;
        add_pool(ambient, to_pixels(door_position(side)), {40, 40}, 2 * band_depth);
    }
    if (moods[look].sunlit) {
        const int left = 8 + static_cast<int>(scramble(room_index + 1) % 200);
        add_sunbeam(ambient, left, 18);
        add_sunbeam(ambient, left + 32, 5);
    }
    // Many torches share the work, so that they never wash the room out.
    const int strength = 7 * band_depth - 13 * std::min(static_cast<int>(torches.size()), 10);
    for (int flicker = 0; flicker < flickers; ++flicker) {
        Levels levels = ambient;
        for (int turn = flicker; const Point torch : torches) {
            const int radius = torch_radius + ++turn % 2 * 2;
            add_pool(levels, torch, {radius, radius * 7 / 8}, strength);
        }
        gains_[flicker] = gains_of(levels, moods[look]);
    }
}

void RoomLight::shine(const Canvas& room, int flicker) const {
    const Rect seen = room.clipped(room_area).bounds();
    if (seen.width == 0) return;
    for (int y = seen.y; y < seen.bottom(); ++y) {
        // Byte by byte, which compilers turn into vector instructions. The gain of alpha is nearly
        // 2, so that it stays opaque.
        auto* const out = reinterpret_cast<std::uint8_t*>(room.pixel({seen.x, y}));
        const auto* const gain =
            reinterpret_cast<const std::uint8_t*>(gains_[flicker].row(y) + seen.x);
        for (int i = 0; i < seen.width * 4; ++i) {
            const auto lit =
                static_cast<std::int16_t>(static_cast<std::uint16_t>(out[i] * gain[i]) >> 7U);
            out[i] = static_cast<std::uint8_t>(std::min<std::int16_t>(lit, 255));
        }
    }
}

} // namespace burrowbound::dungeon
