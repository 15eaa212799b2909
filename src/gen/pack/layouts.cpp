#include "gen/pack/marks.hpp"

#include <algorithm>
#include <string>

namespace burrowbound {
namespace {

/// What chance may put on a tile.
constexpr std::string_view ground_marks = ".X#TO~^=:_%I*rbt,&Lp";
/// The rest of what may be drawn. The last four are floor if there is a door on that side, and
/// otherwise wall.
constexpr std::string_view furniture_marks = "geSBCAV<>";

/// A row may hold a colon too, as the mark of loose earth.
bool is_room_row(const PackLine& line) {
    if (!field_in(line)) return true;
    return line.text.size() == Layout::width && !is_among(line.text, ' ') &&
           !line.text.starts_with("floors:");
}

class LayoutReader {
public:
    LayoutReader(std::span<const PackLine> lines, std::string_view name, PackProblems& problems)
        : lines_{lines}, head_{lines.begin(), std::ranges::find_if(lines, is_room_row)},
          rows_{lines.subspan(head_.size())}, problems_{problems}, layout_{name} {}

    Layout read() {
        read_head();
        if (read_rows()) count_furniture();
        return layout_;
    }

private:
    void read_head() {
        PackFields fields{lines_.front(), head_, problems_};
        layout_.role = static_cast<RoomRole>(fields.choice("role", room_role_names));
        layout_.floors = fields.numbers("floors", 1, Pack::max_stages);
        if (layout_.role == RoomRole::Puzzle) layout_.purpose = fields.text("puzzle");
        if (layout_.role == RoomRole::Gate) layout_.purpose = fields.text("tool");
        if (layout_.role == RoomRole::Fight || layout_.role == RoomRole::Crossing) {
            layout_.grade = fields.number("grade", 0, Layout::max_grade, 0);
        }
        for (const PackLine& line : head_) {
            const Excerpt key = field_in(line).value_or(PackField{}).key;
            const bool digits = key.text.find_first_not_of(digit_marks) == std::string_view::npos;
            if (digits && !key.text.empty()) read_chance(key, fields.list(key.text));
        }
        fields.refuse_the_rest();
    }

    void read_chance(const Excerpt& key, const std::vector<Excerpt>& options) {
        for (const char digit : key.text) {
            if (is_among(digits_, digit)) {
                problems_.emplace_back(key, std::string{"the digit "} + digit + " is set twice");
            }
            digits_ += digit;
        }
        ChanceTiles tiles{key.text, {}};
        for (const Excerpt& option : options) {
            if (option.text.size() != key.text.size() ||
                option.text.find_first_not_of(ground_marks) != std::string_view::npos) {
                problems_.emplace_back(option,
                                       "each choice needs one mark for each digit, out of " +
                                           std::string{ground_marks});
            }
            tiles.options.push_back(option.text);
        }
        if (options.empty() ||
            layout_.variant_count() * std::ssize(options) > Layout::max_variants) {
            problems_.emplace_back(key, "a room's choices must multiply to between 1 and " +
                                            std::to_string(Layout::max_variants) + " variants");
        } else {
            layout_.chances.push_back(std::move(tiles));
        }
    }

    bool read_rows() {
        if (rows_.size() != Layout::height) {
            problems_.emplace_back(rows_.size() > Layout::height ? rows_[Layout::height]
                                                                 : lines_.back(),
                                   "a room has " + std::to_string(Layout::height) + " rows, not " +
                                       std::to_string(rows_.size()));
            return false;
        }
        const auto is_known = [&](char mark) {
            return is_among(ground_marks, mark) || is_among(furniture_marks, mark) ||
                   is_among(digits_, mark);
        };
        if (!rows_are_sound(rows_, Layout::width, is_known, problems_)) return false;
        std::ranges::copy(rows_, layout_.sources.begin());
        std::ranges::transform(rows_, layout_.rows.begin(), &PackLine::text);
        return true;
    }

    void count_furniture() {
        using enum RoomRole;
        const RoomRole role = layout_.role;
        layout_.open = role == Start && std::ranges::all_of(layout_.rows, [](std::string_view row) {
                           return row.find_first_of("SC") == std::string_view::npos;
                       });
        std::string what{role == Boss ? "boss's" : room_role_names[index_of(role)]};
        if (role >= Boss) what += " room";
        const auto count = [&](const MarkRule& rule) {
            count_marks(lines_.front(), what, rows_, rule, problems_);
        };
        const bool classic = role <= Room && !layout_.open;
        count({"p", "a pot", classic ? 1 : 0, Layout::max_pots});
        count({"e", "an enemy's post", 0, Layout::max_posts});
        count({"g", "a gem", 0, Layout::max_gems - (role == Gate ? 1 : 0)});
        if (classic || role == Gate) count({"S", "the switch", 1, 1});
        if (classic || (role > Boss && role != Shrine)) count({"C", "the chest", 1, 1});
        if (role == Room) count({"B", "the block", 1, 1});
        if (role == Shrine) count({"&", "the shrine", 1, 1});
    }

    std::span<const PackLine> lines_;
    std::span<const PackLine> head_;
    std::span<const PackLine> rows_;
    PackProblems& problems_;
    Layout layout_;
    /// Those that stand for chance tiles.
    std::string digits_;
};

} // namespace

void read_layout(std::span<const PackLine> lines, std::string_view name, Pack::Content& pack,
                 PackProblems& problems) {
    const std::size_t problems_before = problems.size();
    Layout layout = LayoutReader{lines, name, problems}.read();
    if (problems.size() == problems_before) pack.layouts.push_back(std::move(layout));
}

} // namespace burrowbound
