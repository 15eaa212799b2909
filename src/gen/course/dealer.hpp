#pragma once

#include <burrowbound/pack.hpp>
#include <burrowbound/rng.hpp>

namespace burrowbound {

/// What a level asks for at one place.
struct ArcBeat {
    PatternRole role = PatternRole::Development;
    /// The idea that it should be about. Empty for a change from the level's own.
    std::string_view idea;
};

/// The openings that a pattern must have, as it is drawn or mirrored.
struct Way {
    std::optional<Side> entry;
    std::optional<Side> exit;
    std::optional<Side> spare;
};

struct Dealt {
    const Pattern* pattern = nullptr;
    int variant = 0;
    bool mirrored = false;

    explicit operator bool() const { return pattern != nullptr; }
    Piece drawn() const { return pattern->drawn(variant, mirrored); }
};

/// Where a level of this shape goes when it is not turning.
constexpr Side forward_in(LevelShape shape) {
    return shape == LevelShape::Tower ? Side::Up : Side::Right;
}

/// Deals the patterns that suit one level. None comes twice while another would do.
class Dealer {
public:
    Dealer(std::span<const Pattern> patterns, const LevelDesign& design, Biome biome,
           LevelShape shape, Rng rng);

    /// From the start to the finish: the lessons, developments, twists and a flourish, with three
    /// forks and a rest among them.
    std::vector<ArcBeat> arc() const;
    bool has(PatternRole role, const Way& way, std::string_view idea = {}) const;
    /// A development, a twist and a rest stand in for each other and for a flourish.
    Dealt deal(const ArcBeat& beat, const Way& way);

private:
    struct Card {
        const Pattern* pattern;
        int uses = 0;
    };

    /// How badly a card would serve, or nothing if it cannot.
    std::optional<int> misfit(const Card& card, const ArcBeat& beat) const;

    std::vector<Card> cards_;
    int length_;
    Way straight_on_;
    /// Those that have a lesson here. The last is the level's own.
    std::vector<std::string_view> ideas_;
    Rng rng_;
};

bool suits(const Pattern& pattern, const LevelDesign& design, Biome biome, LevelShape shape);

/// What a level needs and the patterns lack, such as "a start to right". Empty if there is nothing.
std::string missing_pattern(std::span<const Pattern> patterns, const LevelDesign& design,
                            Biome biome, LevelShape shape);

} // namespace burrowbound
