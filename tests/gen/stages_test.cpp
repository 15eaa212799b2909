#include "gen/level_plan.hpp"
#include "support/catch.hpp"
#include <burrowbound/level_maker.hpp>

#include <algorithm>
#include <set>

namespace burrowbound {
namespace {

/// The stage that brings in the newest thing in a piece.
int stage_needed(const Piece& piece) {
    constexpr std::array by_tile{0, 0, 6, 9, 3, 3, 5, 4};
    constexpr std::array by_enemy{0, 4, 8, 8, 6, 9};
    int stage = 0;
    for (int x = 0; x < piece.tiles.width(); ++x) {
        for (const Tile tile : piece.tiles.column(x))
            stage = std::max(stage, by_tile[index_of(tile)]);
    }
    for (const Entity entity : piece.entities)
        stage = std::max(stage, by_enemy[index_of(entity.type)]);
    for (const LevelObject object : piece.objects) {
        if (object.type == ObjectType::Spring) stage = std::max(stage, 7);
    }
    return stage;
}

} // namespace

TEST_CASE("every piece fits its stage and uses nothing from a later one") {
    for (const Pack classic; const Piece& piece : classic.pieces()) {
        INFO(piece.name.text);
        CHECK(piece.tiles.height() <= LevelOptions{.stage = std::max(1, piece.set)}.row_count());
        CHECK(stage_needed(piece) <= piece.set);
    }
}

TEST_CASE(
    "each stage is longer than the last, has its own title and repeats no part of its theme") {
    std::set<std::string> titles;
    for (int seed = 0; seed < 10; ++seed) {
        GameLevel before = LevelMaker::generate({.seed = seed});
        for (int stage = 2; stage <= 40; ++stage) {
            GameLevel level = LevelMaker::generate({.seed = seed, .stage = stage});
            CHECK((level.tiles.width() > before.tiles.width() &&
                   level.theme.tileset != before.theme.tileset &&
                   level.theme.topperset != before.theme.topperset &&
                   level.theme.backdrop != before.theme.backdrop));
            if (stage <= level_stages + 1) titles.insert(before.title);
            before = std::move(level);
        }
    }
    CHECK(titles.size() == level_stages);
}

TEST_CASE("every tileset meets every topperset") {
    std::set<std::pair<int, int>> pairs;
    for (int seed = 0; seed < 500; ++seed) {
        const Theme theme = LevelMaker::generate({.seed = seed}).theme;
        pairs.emplace(theme.tileset, theme.topperset);
    }
    CHECK(pairs.size() == std::size_t{Theme::tilesets} * Theme::toppersets);
}

TEST_CASE("a stage teaches its new thing, tests it, and then gives a rest") {
    const int stage = GENERATE(range(2, level_stages + 1));
    for (int seed = 0; seed < 100; ++seed) {
        const auto sites = plan_pieces({.seed = seed, .stage = stage});
        const auto is = [&](int index, PieceRole role) {
            return sites.at(index).piece->role == role;
        };
        INFO("seed " << seed << ", stage " << stage);
        CHECK((is(1, PieceRole::Lesson) && sites[1].piece->set == stage));
        CHECK((is(2, PieceRole::Trial) && sites[2].piece->set == stage));
        CHECK((is(3, PieceRole::Checkpoint) || is(3, PieceRole::Rest)));
    }
}

TEST_CASE("a death never costs much ground") {
    for (int stage = 1; stage <= level_stages + 1; ++stage) {
        int longest = 0;
        for (int seed = 0; seed < 300; ++seed) {
            int safe = 0;
            for (const PieceSite& site : plan_pieces({.seed = seed, .stage = stage})) {
                if (site.piece == nullptr) continue;
                const PieceRole role = site.piece->role;
                if (role != PieceRole::Checkpoint && role != PieceRole::Finish) continue;
                longest = std::max(longest, site.begin - safe);
                safe = site.begin;
            }
        }
        INFO("stage " << stage);
        CHECK(longest <= 100);
    }
}

TEST_CASE("every piece turns up in some run") {
    std::set<const Piece*> used;
    for (int seed = 0; seed < 200; ++seed) {
        for (int stage = 1; stage <= level_stages; ++stage) {
            for (const PieceSite& site : plan_pieces({.seed = seed, .stage = stage})) {
                used.insert(site.piece);
            }
        }
    }
    for (const Pack classic; const Piece& piece : classic.pieces()) {
        INFO(piece.name.text);
        CHECK((piece.set == 0 || used.contains(&piece)));
    }
}

} // namespace burrowbound
