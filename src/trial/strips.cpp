#include "trial/strips.hpp"

#include <burrowbound/column_rules.hpp>

#include <algorithm>

namespace burrowbound::trial {
namespace {

using column_rules::Shape;
using Shapes = std::vector<Shape>;

constexpr std::string_view plain_letters = " gp";
constexpr std::string_view block_letters = " GP";

std::size_t shape_of(char letter) {
    return std::min(plain_letters.find(letter), block_letters.find(letter));
}

/// Each has two columns of ground before it and one after.
std::set<Shapes> emitted_terrain(int columns) {
    std::set<Shapes> terrains{{Shape::Ground, Shape::Ground}};
    for (int x = 0; x <= columns; ++x) {
        std::set<Shapes> longer;
        for (const Shapes& terrain : terrains) {
            for (int rolls = 0; rolls < 4; ++rolls) {
                Shapes next = terrain;
                next.push_back(x == columns
                                   ? Shape::Ground
                                   : column_rules::repaired_shape({terrain[x + 1], terrain[x]},
                                                                  rolls / 2 == 1, rolls % 2 == 1));
                longer.insert(next);
            }
        }
        terrains = longer;
    }
    return terrains;
}

void add_strip(GameLevel& level, int& x, const Strip& strip, int lift) {
    const int rows = level.tiles.height();
    for (const char letter : strip) {
        const std::size_t shape = shape_of(letter);
        const int top =
            rows - column_rules::solid_rows(static_cast<Shape>(shape)) - (letter == ' ' ? 0 : lift);
        for (int y = top; y < rows; ++y) level.tiles.set({x, y}, Tile::Ground);
        if (letter != plain_letters[shape]) {
            level.objects.push_back({.cell = {x, top - column_rules::free_rows_under_block - 1}});
        }
        ++x;
    }
}

} // namespace

std::set<Strip> emitted_strips(int columns) {
    std::set<Strip> all;
    for (const Shapes& terrain : emitted_terrain(columns)) {
        std::vector<Strip> strips(1);
        for (int x = 2; x < columns + 2; ++x) {
            const Shape shape = terrain[x];
            const std::size_t count = strips.size();
            const bool may_have_block =
                shape != Shape::Chasm &&
                !column_rules::block_repair(terrain[x - 1], shape, terrain[x + 1]);
            for (std::size_t index = 0; index < count; ++index) {
                if (may_have_block)
                    strips.push_back(strips[index] + block_letters[index_of(shape)]);
                strips[index] += plain_letters[index_of(shape)];
            }
        }
        all.insert(strips.begin(), strips.end());
    }
    return all;
}

std::string described(const Strip& strip) {
    constexpr std::array names{"chasm", "ground", "pillar"};
    std::string words;
    for (const char letter : strip) {
        words += std::string{words.empty() ? "" : ", "} + names[shape_of(letter)];
        if (letter != plain_letters[shape_of(letter)]) words += " with a block";
    }
    return words;
}

TrialLevel level_around(const Strip& left, const Piece* piece, const Strip& right) {
    const Piece none;
    const Piece& middle = piece != nullptr ? *piece : none;
    const bool has_start = middle.role == PieceRole::Start;
    const bool has_flag = middle.role == PieceRole::Finish;
    const Strip before = has_start ? "" : "ggg" + left;
    const Strip after = has_flag ? "" : right + "gggggg";

    const TileMap& drawn = middle.tiles;
    const int rows = std::max(10 + middle.entry + middle.exit, drawn.height());
    const int standing_row = rows - column_rules::ground_rows - 1;

    GameLevel level;
    level.tiles = {static_cast<int>(before.size() + after.size()) + drawn.width(), rows};
    if (!has_start)
        level.objects.push_back({ObjectType::Start, Prize::None, {0, standing_row - middle.entry}});
    int x = 0;
    add_strip(level, x, before, middle.entry);
    const Point corner{x, rows - drawn.height()};
    for (; x < corner.x + drawn.width(); ++x) {
        std::ranges::copy(drawn.column(x - corner.x), level.tiles.column(x).begin() + corner.y);
    }
    for (const LevelObject object : middle.objects) {
        level.objects.push_back({object.type, object.prize, object.cell + corner});
    }
    add_strip(level, x, after, middle.exit);
    if (!has_flag)
        level.objects.push_back(
            {ObjectType::Flag, Prize::None, {x - 1, standing_row - middle.exit}});
    return {std::move(level), corner};
}

} // namespace burrowbound::trial
