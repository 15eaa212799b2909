#include "formats/command_options.hpp"

#include "base/enum_names.hpp"
#include "base/pasted_text.hpp"
#include "formats/generator_options.hpp"
#include "formats/shell_word.hpp"
#include "sim/hero_design.hpp"

#include <fmt/format.h>

namespace burrowbound {
namespace {

std::string option_text(int number) { return std::to_string(number); }
std::string option_text(std::optional<int> size) { return option_text(size.value_or(0)); }
std::string option_text(bool /*flag*/) { return ""; }
std::string option_text(Chance chance) { return chance.text(); }
std::string option_text(IsEnum auto choice) { return enum_name(choice); }
std::string option_text(const Pack& pack) { return pack.name(); }

/// A stored seed may hold blanks that typing it would drop, or marks that a shell would change. Its
/// number gives the same worlds.
std::string option_text(const Seed& seed) {
    const bool typable = as_it_looks(seed.text()) == seed.text() && survives_the_shell(seed.text());
    return typable ? seed.text() : std::to_string(seed.value());
}

std::string term_words(const Terms& terms) {
    std::string words = terms.mode == RunMode::Rogue ? " --mode rogue" : "";
    for (const Relic relic : terms.given.members()) words += " --relic " + name(relic);
    if (terms.hardships > 0) words += fmt::format(" --hardships {}", terms.hardships);
    return words;
}

void add_option(std::string& words, std::string_view name, const std::string& value) {
    words += fmt::format("{}--{}", words.empty() ? "" : " ", name);
    if (!value.empty()) words += (value.starts_with('-') ? '=' : ' ') + shell_word(value);
}

template <class Options>
std::string option_words(const Options& options) {
    const Options usual{options.seed.plus(1)};
    std::string words;
    each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
        if (options.*member == usual.*member) return;
        if constexpr (std::is_same_v<decltype(member), Terms AdventureOptions::*>) {
            words += term_words(options.*member);
        } else {
            add_option(words, row.name, option_text(options.*member));
        }
    });
    return words;
}

} // namespace

std::string command_options(const DungeonOptions& options) { return option_words(options); }
std::string command_options(const LevelOptions& options) { return option_words(options); }
std::string command_options(const AdventureOptions& options) { return option_words(options); }

std::string play_command(const RunSpec& spec) {
    const HeroDesign* const hero = built_in_hero(spec.hero.name);
    if (!spec.pack() || Pack::built_in(spec.pack()->name()) != *spec.pack()) return {};
    if (!hero || hero->hero() != spec.hero) return {};
    const auto* const dungeon = spec.as<DungeonOptions>();
    const auto* const level = spec.as<LevelOptions>();
    return fmt::format("burrowbound {} {}{}", name(game_of(spec)),
                       dungeon ? command_options(*dungeon)
                       : level ? command_options(*level)
                               : command_options(*spec.as<AdventureOptions>()),
                       spec.hero == spec.usual_hero() ? "" : " --hero " + hero->name);
}

} // namespace burrowbound
