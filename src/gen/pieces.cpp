#include "gen/pieces.hpp"

#include "base/text.hpp"
#include "gen/column_rules.hpp"
#include "gen/legend.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>
#include <iterator>

namespace burrowbound {
namespace {

constexpr std::array<std::string_view, piece_roles> piece_role_names{
    "start", "checkpoint", "key", "finish", "lesson", "trial", "slope", "rest"};

class PieceReader {
public:
    PieceReader(std::string_view file, std::string_view text) : file_{file}, text_{text} {}

    std::vector<Piece> read() {
        const int stage = whole_number<int>(file_.substr(0, 1)).value_or(-1);
        if (stage < 0) fail("the file's name must start with a stage from 0 to 9");
        std::vector<Piece> pieces;
        for (int drawing = 0; !text_.empty();) {
            const std::string_view heading = next_line();
            if (heading.empty() || heading.starts_with(';')) continue;
            const auto colon = heading.find(':');
            std::string_view role = heading.substr(0, colon);
            constexpr std::string_view either_way = " either way";
            const bool reversible = role.ends_with(either_way);
            if (reversible) role.remove_suffix(either_way.size());
            const auto role_index =
                std::ranges::find(piece_role_names, role) - piece_role_names.begin();
            if (colon == std::string_view::npos || role_index == piece_roles) {
                fail("expected a heading such as 'trial: Twin peaks'");
            }
            const Piece blank{trimmed(heading.substr(colon + 1)),
                              static_cast<PieceRole>(role_index), stage, drawing++};
            read_rows();
            pieces.push_back(drawn(blank));
            if (!reversible) continue;
            for (std::string& row : rows_) std::ranges::reverse(row);
            pieces.push_back(drawn(blank));
        }
        return pieces;
    }

private:
    [[noreturn]] void fail(const std::string& cause) const {
        throw InputError{std::string{file_} + ":" + std::to_string(line_) + ": " + cause};
    }

    std::string_view next_line() {
        const std::string_view line = text_.substr(0, text_.find('\n'));
        text_.remove_prefix(std::min(line.size() + 1, text_.size()));
        ++line_;
        return trimmed(line);
    }

    const legend::Meaning& meaning(char letter) const {
        const legend::Meaning* found = legend::find(letter);
        if (found == nullptr) fail(std::string{"unknown character '"} + letter + "'");
        return *found;
    }

    /// Adds what a drawing leaves out: the rest of the ground, and room to stand on its top row.
    void read_rows() {
        rows_.clear();
        for (std::string_view row = next_line(); !row.empty(); row = next_line()) {
            if (!rows_.empty() && row.size() != rows_[0].size()) fail("the rows differ in length");
            rows_.emplace_back(row);
        }
        const auto drawn_ground = std::ranges::count_if(rows_, [](const std::string& row) {
            return row.starts_with('#') && row.ends_with('#');
        });
        if (drawn_ground < 1 || drawn_ground > column_rules::ground_rows) {
            fail("a piece needs one to four rows with ground at both ends");
        }
        rows_.insert(rows_.end(), column_rules::ground_rows - drawn_ground,
                     std::string{rows_.back()});
        if (rows_[0].find_first_not_of(".o&\"MF+") != std::string::npos) {
            rows_.insert(rows_.begin(), std::string(rows_[0].size(), '.'));
        }
    }

    Piece drawn(Piece piece) const {
        piece.tiles = {static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())};
        for (int x = 0; x < piece.tiles.width(); ++x) {
            for (int y = 0; y < piece.tiles.height(); ++y) {
                const legend::Meaning& here = meaning(rows_[y][x]);
                piece.tiles.set({x, y}, here.tile);
                if (here.object) piece.objects.push_back({*here.object, here.prize, {x, y}});
                // A pipe is two tiles wide and holds one plant.
                const bool pipes_right = rows_[y][x] == 'T' && x > 0 && rows_[y][x - 1] == 'T';
                if (here.entity && !pipes_right) piece.entities.push_back({*here.entity, {x, y}});
            }
        }
        const auto lift_at = [&](int x) {
            const auto depth = std::ranges::count(piece.tiles.column(x), Tile::Ground);
            return static_cast<int>(depth) - column_rules::ground_rows;
        };
        if (piece.role == PieceRole::Slope) {
            piece.entry = lift_at(0);
            piece.exit = lift_at(piece.tiles.width() - 1);
        }
        return piece;
    }

    std::string_view file_;
    std::string_view text_;
    int line_ = 0;
    std::vector<std::string> rows_;
};

constexpr auto piece_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "pieces.inc"
});

} // namespace

std::vector<Piece> read_pieces(std::string_view file, std::string_view text) {
    return PieceReader{file, text}.read();
}

const PieceLibrary& PieceLibrary::built_in() {
    static const PieceLibrary library;
    return library;
}

PieceLibrary::PieceLibrary() {
    std::array<std::array<std::vector<Piece>, level_stages + 1>, piece_roles> decks;
    int drawings = 0;
    for (const auto& [file, text] : piece_files) {
        const int first_drawing = drawings;
        for (Piece& piece : read_pieces(file, text)) {
            piece.drawing += first_drawing;
            drawings = piece.drawing + 1;
            auto& deck = decks[index_of(piece.role)][piece.stage];
            deck.push_back(std::move(piece));
        }
    }
    for (std::size_t role = 0; role < decks.size(); ++role) {
        starts_[role][0] = pieces_.size();
        for (int stage = 0; stage <= level_stages; ++stage) {
            std::ranges::move(decks[role][stage], std::back_inserter(pieces_));
            starts_[role][stage + 1] = pieces_.size();
        }
    }
}

} // namespace burrowbound
