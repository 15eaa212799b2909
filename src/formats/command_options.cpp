#include "formats/command_options.hpp"

#include "base/enum_names.hpp"
#include "base/pasted_text.hpp"
#include "formats/generator_options.hpp"
#include "formats/os.hpp"
#include "sim/hero_design.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace burrowbound {
namespace {

/// What PowerShell heeds between double quotes. The last three are curly quotes.
constexpr auto powershell_marks =
    std::to_array<std::string_view>({"$", "`", "\xe2\x80\x9c", "\xe2\x80\x9d", "\xe2\x80\x9e"});

bool needs_no_quotes(std::string_view text, std::string_view plain_marks) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               plain_marks.find(c) != std::string_view::npos;
    });
}

bool survives_the_shell(const std::string& text) {
    const auto is_in_text = [&](std::string_view mark) {
        return text.find(mark) != std::string::npos;
    };
    const bool plain = text.find_first_of(R"("%!\)") == std::string::npos &&
                       std::ranges::none_of(powershell_marks, is_in_text);
    return plain || !os::is_windows;
}

} // namespace

std::string windows_shell_word(const std::string& text) {
    if (needs_no_quotes(text, R"(-_./+:\)")) return text;
    std::string word = "\"";
    for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(1)) {
        if (std::ranges::any_of(powershell_marks,
                                [&](auto mark) { return rest.starts_with(mark); }))
            word += '`';
        // A backslash would escape the closing quote.
        const bool doubled =
            rest.front() == '"' || rest.find_first_not_of('\\') == std::string_view::npos;
        word.append(doubled ? 2 : 1, rest.front());
    }
    return word + '"';
}

std::string shell_word(const std::string& text) {
    if (os::is_windows) return windows_shell_word(text);
    if (needs_no_quotes(text, "-_./+")) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
    return word + "'";
}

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

template <class Options>
std::string option_words(const Options& options) {
    const Options usual{options.seed.plus(1)};
    std::string words;
    each_option<Options>([&](const OptionRow& row, auto member, auto... /*in_effect*/) {
        if (options.*member == usual.*member) return;
        if constexpr (std::is_same_v<decltype(member), Terms AdventureOptions::*>) {
            words += term_words(options.*member);
        } else {
            const std::string value = option_text(options.*member);
            words += fmt::format("{}--{}", words.empty() ? "" : " ", row.name);
            if (!value.empty()) words += (value.starts_with('-') ? '=' : ' ') + shell_word(value);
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
