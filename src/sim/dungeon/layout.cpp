#include "sim/dungeon/layout.hpp"

#include "base/text.hpp"

#include <burrowbound/error.hpp>

#include <string>
#include <vector>

namespace burrowbound::dungeon {
namespace {

class LayoutReader {
public:
    LayoutReader(std::string_view name, std::string_view text) : name_{name}, rest_{text} {}

    std::string_view line() {
        const auto end = std::min(rest_.find('\n'), rest_.size());
        const std::string_view result = trimmed(rest_.substr(0, end));
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        ++line_number_;
        return result;
    }

    std::string_view field(std::string_view label) {
        const std::string_view text = line();
        require(text.starts_with(label), "expected \"" + std::string{label} + '"');
        return trimmed(text.substr(label.size()));
    }

    bool at_end() const { return trimmed(rest_).empty(); }

    void require(bool holds, const std::string& problem) const {
        if (holds) return;
        throw InputError{std::string{name_} + ":" + std::to_string(line_number_) + ": " + problem};
    }

private:
    std::string_view name_;
    std::string_view rest_;
    int line_number_ = 0;
};

struct EmbeddedLayout {
    std::string_view name;
    std::string_view text;
};

} // namespace

Layout parse_layout(std::string_view name, std::string_view text) {
    LayoutReader reader{name, text};
    Layout layout{.name = name};

    const std::string_view role = reader.field("role:");
    reader.require(role == "start" || role == "room" || role == "boss",
                   "the role must be start, room or boss");
    layout.role = role == "start" ? Role::Start : role == "room" ? Role::Room : Role::Boss;

    for (const char floor : reader.field("floors:")) {
        if (floor == ' ') continue;
        reader.require(floor >= '1' && floor < '1' + dungeon_stages, "a floor must be 1, 2 or 3");
        layout.on_floor[floor - '1'] = true;
    }

    std::string marks;
    for (std::string_view& row : layout.rows) {
        row = reader.line();
        reader.require(row.size() == room_floor.width, "a row must be 18 characters long");
        reader.require(row.find_first_not_of(".#TO~^pgeSBC") == std::string_view::npos,
                       "a row may hold only . # T O ~ ^ p g e S B C");
        marks += row;
    }
    reader.require(reader.at_end(), "a layout has 8 rows");

    const auto count = [&](char mark) {
        return static_cast<std::size_t>(std::ranges::count(marks, mark));
    };
    const std::string_view needed = std::array{"SC", "SCB", ""}[index_of(layout.role)];
    for (const char mark : needed) {
        reader.require(count(mark) == 1, std::string{"this role needs exactly one "} + mark);
    }
    reader.require(count('p') >= 1 && count('p') <= Pots::max_size(), "a layout has 1 to 16 pots");
    reader.require(count('e') <= Enemies::max_size(), "a layout has at most 12 enemy posts");
    reader.require(count('g') <= Pickups::max_size() / 2, "a layout has at most 8 gems");
    return layout;
}

std::span<const Layout> layouts() {
    static const std::vector<Layout> parsed = [] {
        const std::initializer_list<EmbeddedLayout> files{
#include "room_layouts.inc"
        };
        std::vector<Layout> all;
        for (const EmbeddedLayout& file : files) all.push_back(parse_layout(file.name, file.text));
        return all;
    }();
    return parsed;
}

} // namespace burrowbound::dungeon
