#include "formats/level_legend.hpp"

#include "base/enum_names.hpp"
#include "base/lines.hpp"
#include "base/text.hpp"
#include "formats/files.hpp"
#include "formats/json_field.hpp"
#include "formats/json_text.hpp"
#include "formats/refuse.hpp"
#include "formats/text_title.hpp"

#include <burrowbound/legend.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace burrowbound {
namespace {

constexpr auto built_in_legends = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "legends.inc"
});

struct NamedCharacter {
    std::string_view name;
    char character;
};

/// A cannon is both a tile and an enemy, and its name means the one that fires.
std::vector<NamedCharacter> our_names() {
    std::vector<NamedCharacter> names{{"gem_block", '?'},
                                      {"shield_block", '@'},
                                      {"star_block", 'L'},
                                      {"hidden_shield_block", '1'},
                                      {"cannon_body", legend::character(Tile::Cannon)}};
    for (const legend::Meaning& meaning : legend::meanings) {
        const std::string_view name = meaning.entity   ? enum_name(*meaning.entity)
                                      : meaning.object ? enum_name(*meaning.object)
                                                       : enum_name(meaning.tile);
        const bool cannon_body = meaning.tile == Tile::Cannon && !meaning.entity;
        if (cannon_body || std::ranges::count(names, name, &NamedCharacter::name) > 0) continue;
        names.push_back({name, meaning.characters.front()});
    }
    return names;
}

bool stands_free(char enemy) {
    const legend::Meaning* const meaning = legend::find(enemy);
    return meaning != nullptr && meaning->entity && meaning->tile == Tile::Sky;
}

void read_rules(JsonField json, Legend& legend) {
    for (const std::string_view key : json.keys()) {
        if (key == "start") {
            legend.starts_in_first_column =
                json[key].place_among(name_list("guess", "first_column")) == 1;
        } else if (key == "flag") {
            legend.ends_in_last_column =
                json[key].place_among(name_list("guess", "last_column")) == 1;
        } else if (key == "flag_rule") {
            legend.flag_rule = json[key].choice<FlagRule>();
        } else if (key == "bounce_over_void") {
            legend.bounce_over_void = json[key].text();
            if (!std::ranges::all_of(legend.bounce_over_void, stands_free))
                json[key].fail(
                    "must be made of our characters for walking enemies, such as \"kr\"");
        } else {
            json.fail(
                fmt::format("may hold start, flag, flag_rule and bounce_over_void, but not {}",
                            json_string(key)));
        }
    }
}

std::size_t length_of(std::string_view line) {
    return line.size() - std::ranges::count_if(line, continues_character);
}

/// For each mark of one byte, our character, or 0 if it has none.
using ByteMeanings = std::array<char, 256>;

ByteMeanings byte_meanings(const Legend& legend) {
    ByteMeanings meanings{};
    for (std::size_t byte = 0; byte < meanings.size(); ++byte) {
        if (legend::by_character[byte] != nullptr) meanings[byte] = static_cast<char>(byte);
    }
    for (const auto& [mark, character] : legend.marks) {
        if (mark.size() == 1) meanings[static_cast<unsigned char>(mark[0])] = character;
    }
    return meanings;
}

/// The line in our characters, and whether every one of its own was known.
std::pair<std::string, bool> in_our_characters(std::string_view line, const Legend& legend,
                                               const ByteMeanings& bytes) {
    std::string ours{line};
    for (char& c : ours) c = bytes[static_cast<unsigned char>(c)];
    if (ours.find('\0') == std::string::npos) return {ours, true};

    ours.clear();
    bool known = true;
    while (!line.empty()) {
        const std::string_view mark{
            line.begin(), std::find_if_not(line.begin() + 1, line.end(), continues_character)};
        line.remove_prefix(mark.size());
        if (const auto character = legend.find(mark)) {
            ours += *character;
            continue;
        }
        ours += mark;
        known = known && legend::find(mark.front()) != nullptr;
    }
    return {ours, known};
}

bool holds(const GameLevel& level, ObjectType type) {
    return std::ranges::count(level.objects, type, &LevelObject::type) > 0;
}

/// -1 if the column is a void from top to bottom.
int lowest_floor_in(std::span<const std::string_view> rows, int x) {
    for (int y = static_cast<int>(rows.size()) - 1; y >= 0; --y) {
        if (x >= std::ssize(rows[y])) continue;
        const legend::Meaning& meaning = *legend::find(rows[y][x]);
        if (is_solid(meaning.tile) || meaning.tile == Tile::Platform ||
            meaning.tile == Tile::Ladder || meaning.object == ObjectType::Block ||
            meaning.object == ObjectType::Lock)
            return y;
    }
    return -1;
}

/// On the lowest floor of the column, or at its top if it has none.
Point lowest_footing(const GameLevel& level, int x) {
    std::vector<bool> is_floor(level.tiles.height());
    for (int y = 0; y < level.tiles.height(); ++y) {
        is_floor[y] = is_solid(level.tiles.at({x, y})) || level.tiles.at({x, y}) == Tile::Platform;
    }
    for (const LevelObject object : level.objects) {
        if (object.cell.x == x && object.type == ObjectType::Block) is_floor[object.cell.y] = true;
    }
    int y = level.tiles.height() - 2;
    while (y > 0 && (is_floor[y] || !is_floor[y + 1])) --y;
    return {x, std::max(y, 0)};
}

} // namespace

std::optional<char> Legend::find(std::string_view mark) const {
    const auto found = marks.find(mark);
    return found == marks.end() ? std::nullopt : std::optional{found->second};
}

std::string Legend::translated(std::string_view text) const {
    std::string_view last = trimmed(text);
    last.remove_prefix(last.find_last_of("\r\n") + 1);
    const std::size_t width = length_of(last);
    const ByteMeanings bytes = byte_meanings(*this);
    std::string ours;
    for (bool in_rows = false; !text.empty(); ours += '\n') {
        const std::string_view line = take_line(text);
        const auto [row, known] = in_our_characters(line, *this, bytes);
        const bool has_words = !trimmed(line).empty() && length_of(line) != width &&
                               kind_of_line(line, std::array{last}) == LineKind::Title;
        // Among the rows, only words that the legend cannot spell begin another level.
        const bool title = has_words && (!in_rows || !known);
        ours += title ? line : row;
        if (!trimmed(line).empty()) in_rows = !title;
    }
    return ours;
}

void Legend::catch_falling_enemies(std::span<const std::string_view> rows, GameLevel& level) const {
    if (bounce_over_void.empty()) return;
    const int bottom = level.tiles.height() - 1;
    int column = -1;
    int lowest_floor = -1;
    std::erase_if(level.entities, [&](Entity enemy) {
        const auto [x, y] = enemy.cell;
        if (bounce_over_void.find(rows[y][x]) == std::string::npos) return false;
        if (std::exchange(column, x) != x) lowest_floor = lowest_floor_in(rows, x);
        if (y < lowest_floor) return false;
        const LevelObject spring{ObjectType::Spring, Prize::None, {x, bottom}};
        if (level.objects.empty() || level.objects.back() != spring)
            level.objects.push_back(spring);
        return true;
    });
}

void Legend::apply_rules(GameLevel& level) const {
    if (flag_rule) level.flag_rule = *flag_rule;
    if (starts_in_first_column && !holds(level, ObjectType::Start)) {
        level.objects.push_back({ObjectType::Start, Prize::None, lowest_footing(level, 0)});
        level.guessed.start = true;
    }
    if (ends_in_last_column && !holds(level, ObjectType::Flag)) {
        level.objects.push_back(
            {ObjectType::Flag, Prize::None, lowest_footing(level, level.tiles.width() - 1)});
        level.guessed.flag = true;
    }
}

Legend read_legend(std::string_view text) {
    const JsonTree tree{text};
    const std::vector<NamedCharacter> names = our_names();
    Legend legend{.chosen = true};
    for (const std::string_view mark : tree.root().keys()) {
        const JsonField meaning = tree.root()[mark];
        if (mark == "rules" && !meaning.is_text()) {
            read_rules(meaning, legend);
        } else {
            legend.marks[std::string{mark}] =
                names[meaning.place_among(names, &NamedCharacter::name)].character;
        }
    }
    return legend;
}

Legend find_legend(const std::string& name_or_file) {
    if (name_or_file == "burrowbound") return {};
    std::vector<std::string_view> names{"burrowbound"};
    for (const auto& [file, text] : built_in_legends) {
        if (names.emplace_back(file.substr(0, file.rfind('.'))) == name_or_file)
            return read_legend(text);
    }
    const std::string text = read_instead_of_built_in(name_or_file, "legend", names);
    return within(name_or_file, [&] { return read_legend(text); });
}

} // namespace burrowbound
