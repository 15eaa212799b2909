#include "formats/text_heading.hpp"

#include "base/enum_names.hpp"
#include "base/pasted_text.hpp"
#include "base/text.hpp"
#include "formats/json_text.hpp"
#include "formats/level_rules.hpp"
#include "formats/refuse.hpp"

#include <fmt/format.h>

#include <utility>

namespace burrowbound {
namespace {

/// Removes a word and the number that follows it from the front of the text.
bool take_number_after(std::string_view word, std::string_view& text, int& number) {
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    const auto digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    number = whole_number<int>(digits).value_or(-1);
    return number >= 0;
}

/// Removes a word and the name that follows it, if that word is next.
template <class Enum>
std::optional<Enum> take_name_after(std::string_view word, std::string_view& text) {
    if (!text.starts_with(word)) return std::nullopt;
    text.remove_prefix(word.size());
    const std::string_view name = text.substr(0, text.find_first_of(",:"));
    text.remove_prefix(name.size());
    return named_or_refused<Enum>(trimmed(word.substr(1)), name);
}

/// In any order.
void take_setting(std::string_view& text, Heading& heading) {
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        take_number_after(", act ", text, heading.act);
        take_number_after(", collapse ", text, heading.collapse);
        if (const auto biome = take_name_after<Biome>(", biome ", text)) heading.biome = biome;
        heading.shape = take_name_after<LevelShape>(", shape ", text).value_or(heading.shape);
        if (const auto rule = take_name_after<FlagRule>(", flag ", text)) heading.flag_rule = rule;
        heading.has_setting |= text.size() != before;
    }
}

std::optional<Heading> heading_in(std::string_view line) {
    constexpr std::string_view seed_word = "seed ";
    Heading heading;
    if (line.starts_with(seed_word)) {
        // A seed may be any text, so it ends where the fixed part begins.
        const auto end = line.rfind(", stage ", line.find(", theme "));
        if (end == std::string_view::npos) return std::nullopt;
        heading.seed = line.substr(seed_word.size(), end - seed_word.size());
        line.remove_prefix(end + 2);
    }
    if (!take_number_after("stage ", line, heading.stage)) return std::nullopt;
    if (line.starts_with(", theme ")) {
        Theme& theme = heading.theme.emplace();
        if (!take_number_after(", theme ", line, theme.tileset) ||
            !take_number_after("/", line, theme.topperset) ||
            !take_number_after("/", line, theme.backdrop)) {
            return std::nullopt;
        }
    } else if (!line.starts_with(", biome ")) {
        return std::nullopt;
    }
    take_setting(line, heading);
    if (line.starts_with(',')) {
        refuse("the heading cannot go on with {}; it may have act, biome, shape, collapse and "
               "flag, and then a colon before its title",
               json_string(line.substr(0, line.find_first_of(",:", 1))));
    }
    if (!line.empty() && !line.starts_with(':')) return std::nullopt;
    if (!line.empty()) heading.title = trimmed(line.substr(1));
    return heading;
}

/// With the line's mistake in place of its settings, if it has one.
std::optional<Heading> heading_or_mistake_in(std::string_view line) try {
    return heading_in(line);
} catch (const InputError& error) {
    return Heading{.mistake = error.what()};
}

/// The part of a heading that the classic levels do without.
std::string setting_of(const GameLevel& level) {
    // Without one, a top row of the later tiles, such as soil, might be read as a title.
    bool later_on_top = false;
    for (int x = 0; x < level.tiles.width(); ++x)
        later_on_top |= level.tiles.at({x, 0}) >= Tile::Soil;
    std::string text;
    if (level.act != 0) text += fmt::format(", act {}", level.act);
    if (level.biome) text += fmt::format(", biome {}", name(*level.biome));
    if (level.shape != LevelShape::Open || later_on_top)
        text += fmt::format(", shape {}", name(level.shape));
    if (level.collapse != 0) text += fmt::format(", collapse {}", level.collapse);
    if (level.flag_rule != FlagRule::UnderRoof)
        text += fmt::format(", flag {}", enum_name(level.flag_rule));
    return text;
}

} // namespace

void Heading::apply_to(GameLevel& level) const {
    if (!seed.empty()) level.seed = Seed::stored(valid_utf8(seed));
    if (level.title.empty()) level.title = title;
    level.stage = stage;
    level.act = act;
    level.biome = biome;
    level.shape = shape;
    level.collapse = collapse;
    level.flag_rule = flag_rule.value_or(level.flag_rule);
}

std::optional<Heading> read_heading(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with("seed") && !line.starts_with("stage")) return std::nullopt;
    // A seed or a title keeps the blanks that it was written with, if the rest can be read so.
    std::optional<Heading> heading = heading_or_mistake_in(line);
    return heading && heading->mistake.empty() ? heading : heading_or_mistake_in(as_it_looks(line));
}

void write_heading(std::string& out, const GameLevel& level) {
    const auto to_out = std::back_inserter(out);
    if (level.seed) fmt::format_to(to_out, "seed {}, ", level.seed->text());
    fmt::format_to(to_out, "stage {}, theme {}/{}/{}{}{}{}\n", level.stage, level.theme.tileset,
                   level.theme.topperset, level.theme.backdrop, setting_of(level),
                   level.title.empty() ? "" : ": ", level.title);
}

} // namespace burrowbound
