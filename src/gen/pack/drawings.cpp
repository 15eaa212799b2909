#include "base/text.hpp"
#include "gen/pack/marks.hpp"

#include <burrowbound/column_rules.hpp>
#include <burrowbound/legend.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

bool has_ground_at(const Excerpt& row, std::size_t x) {
    return legend::find(row.text[x])->tile == Tile::Ground;
}

bool needs_headroom(const Excerpt& top_row) {
    constexpr std::string_view nothing_to_stand_on = ".o&\"MF+";
    return std::ranges::any_of(top_row.text, [&](char letter) {
        return !is_among(nothing_to_stand_on, legend::find(letter)->characters[0]);
    });
}

/// Adds what a drawing leaves out: the rest of the ground, and room to stand on its top row.
/// False if its ends have no ground to join.
bool lay_out(Piece& piece, std::span<const PackLine> rows, PackProblems& problems) {
    const auto depth_at = [&](std::size_t x) {
        const auto is_ground = [&](const Excerpt& row) { return has_ground_at(row, x); };
        return static_cast<int>(std::ranges::find_if_not(rows.rbegin(), rows.rend(), is_ground) -
                                rows.rbegin());
    };
    const int width = static_cast<int>(rows[0].text.size());
    const int left = depth_at(0);
    const int right = depth_at(width - 1);
    const int depth = std::min(left, right);
    if (depth < 1 || depth > column_rules::ground_rows) {
        problems.emplace_back(rows.back().part(left <= right ? 0 : width - 1),
                              "a piece ends in one to four rows with ground at both ends");
        return false;
    }
    if (piece.role == PieceRole::Slope) {
        piece.entry = left - depth;
        piece.exit = right - depth;
    }
    piece.rows.assign(needs_headroom(rows.front()) ? 1 : 0, rows.front());
    piece.rows.insert(piece.rows.end(), rows.begin(), rows.end());
    piece.rows.insert(piece.rows.end(), column_rules::ground_rows - depth, rows.back());
    piece.tiles = {width, static_cast<int>(piece.rows.size())};
    return true;
}

Piece drawn(Piece piece) {
    std::vector<std::string> rows;
    for (const Excerpt& row : piece.rows) {
        std::string& letters = rows.emplace_back(row.text);
        if (!piece.mirrored) continue;
        std::ranges::reverse(letters);
        std::ranges::transform(letters, letters.begin(), legend::mirrored);
    }
    if (needs_headroom(piece.rows.front())) rows.front().clear();
    GameLevel level{.tiles = std::move(piece.tiles)};
    legend::read_rows(std::vector<std::string_view>{rows.begin(), rows.end()}, level);
    piece.tiles = std::move(level.tiles);
    piece.objects = std::move(level.objects);
    piece.entities = std::move(level.entities);
    return piece;
}

void count_goals(const Excerpt& heading, const Piece& piece, std::span<const PackLine> rows,
                 PackProblems& problems) {
    const std::string role = std::string{piece_role_names[index_of(piece.role)]} + " piece";
    const auto only_in = [&](PieceRole owner, char mark, std::string_view what) {
        const int count = piece.role == owner ? 1 : 0;
        count_marks(heading, role, rows, {legend::find(mark)->characters, what, count, count},
                    problems);
    };
    only_in(PieceRole::Start, 'M', "the start");
    only_in(PieceRole::Key, '&', "the key");
    only_in(PieceRole::Finish, '$', "the lock");
    only_in(PieceRole::Finish, 'F', "the flag");
    if (piece.role == PieceRole::Checkpoint) only_in(piece.role, '+', "the checkpoint");

    const std::string_view last = rows.back().text;
    const auto thing = std::ranges::find_if_not(last, is_terrain_mark);
    if (thing == last.end()) return;
    problems.emplace_back(rows.back().part(thing - last.begin()), only_terrain_in_last_row);
}

constexpr std::string_view either_way = " either way";

/// Nothing if the line is not a piece's heading.
std::optional<PieceRole> role_in(const Excerpt& line) {
    std::string_view role = field_in(line).value_or(PackField{}).key.text;
    if (role.ends_with(either_way)) role.remove_suffix(either_way.size());
    return named_among<PieceRole>(piece_role_names, role);
}

void read_piece(const Excerpt& heading, std::span<const PackLine> rows, int set,
                Pack::Content& pack, PackProblems& problems) {
    const std::size_t problems_before = problems.size();
    const PackField field = field_in(heading).value_or(PackField{});
    const auto role = role_in(heading);
    if (!role || field.value.text.empty()) {
        problems.emplace_back(heading, "expected a heading such as 'trial: Twin peaks', with " +
                                           either_of(piece_role_names) + " before the colon");
        return;
    }
    const std::size_t width = rows.empty() ? 0 : usual_width(rows);
    if (rows.empty() || std::max(width, rows.size()) > Pack::max_piece_side) {
        problems.emplace_back(heading, "right under its heading, a piece has 1 to " +
                                           std::to_string(Pack::max_piece_side) +
                                           " rows of as many columns at most");
        return;
    }
    Piece piece{field.value, *role, set, pack.drawings++};
    if (!rows_are_sound(rows, width, legend::find, problems)) return;
    if (!lay_out(piece, rows, problems)) return;
    count_goals(heading, piece, rows, problems);
    if (problems.size() > problems_before) return;
    pack.pieces.push_back(drawn(piece));
    if (!field.key.text.ends_with(either_way)) return;
    piece.mirrored = true;
    std::swap(piece.entry, piece.exit);
    pack.pieces.push_back(drawn(std::move(piece)));
}

} // namespace

void read_pieces(std::span<const PackLine> lines, int set, Pack::Content& pack,
                 PackProblems& problems) {
    const auto ends_piece = [](const PackLine& line) { return line.after_blank || role_in(line); };
    for (auto heading = lines.begin(); heading != lines.end();) {
        const auto end = std::ranges::find_if(heading + 1, lines.end(), ends_piece);
        read_piece(*heading, {heading + 1, end}, set, pack, problems);
        heading = end;
    }
}

} // namespace burrowbound
