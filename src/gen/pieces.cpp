#include "gen/pieces.hpp"

#include "gen/column_rules.hpp"
#include "gen/text.hpp"

#include <burrowbound/error.hpp>

#include <algorithm>
#include <iterator>

namespace burrowbound {
namespace {

/// What one character of a drawing puts in its cell.
struct PieceMark {
    char letter;
    Tile tile = Tile::Sky;
    std::optional<ObjectType> object;
    std::optional<EntityType> entity;
    Prize prize = Prize::None;
};

constexpr auto piece_marks = std::to_array<PieceMark>({
    {.letter = '.'},
    {.letter = '#', .tile = Tile::Ground},
    {.letter = '%', .tile = Tile::Platform},
    {.letter = '|', .tile = Tile::Support},
    {.letter = 'H', .tile = Tile::Ladder},
    {.letter = '^', .tile = Tile::Spikes},
    {.letter = 't', .tile = Tile::Pipe},
    {.letter = 'T', .tile = Tile::Pipe, .entity = EntityType::Plant},
    {.letter = 'b', .tile = Tile::Cannon},
    {.letter = 'B', .tile = Tile::Cannon, .entity = EntityType::Cannon},
    {.letter = 'M', .object = ObjectType::Start},
    {.letter = 'F', .object = ObjectType::Flag},
    {.letter = 'P', .object = ObjectType::Checkpoint},
    {.letter = 'f', .object = ObjectType::Key},
    {.letter = '=', .object = ObjectType::Lock},
    {.letter = 'o', .object = ObjectType::Coin},
    {.letter = '"', .object = ObjectType::Bush},
    {.letter = 'Z', .object = ObjectType::Spring},
    {.letter = 'S', .object = ObjectType::Block},
    {.letter = '?', .object = ObjectType::Block, .prize = Prize::Gem},
    {.letter = '@', .object = ObjectType::Block, .prize = Prize::Shield},
    {.letter = 'U', .object = ObjectType::Block, .prize = Prize::Star},
    {.letter = '2', .object = ObjectType::HiddenBlock, .prize = Prize::Gem},
    {.letter = 'g', .entity = EntityType::Snail},
    {.letter = 'y', .entity = EntityType::Spiky},
    {.letter = 'G', .entity = EntityType::Hopper},
    {.letter = 'Y', .entity = EntityType::SpikyHopper},
});

constexpr std::array<std::string_view, piece_roles> piece_role_names{
    "start", "checkpoint", "key", "finish", "lesson", "trial", "rest"};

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

    const PieceMark& mark(char letter) const {
        const auto found = std::ranges::find(piece_marks, letter, &PieceMark::letter);
        if (found == piece_marks.end()) fail(std::string{"unknown character '"} + letter + "'");
        return *found;
    }

    /// Adds what a drawing leaves out: the rest of the ground, and room to stand on its top row.
    void read_rows() {
        rows_.clear();
        for (std::string_view row = next_line(); !row.empty(); row = next_line()) {
            if (!rows_.empty() && row.size() != rows_[0].size()) fail("the rows differ in length");
            rows_.emplace_back(row);
        }
        const auto is_ground = [](const std::string& row) { return row[0] == '#'; };
        const auto drawn_ground = std::ranges::count_if(rows_, is_ground);
        if (drawn_ground < 1 || drawn_ground > column_rules::ground_rows) {
            fail("a piece starts with one to four rows of ground");
        }
        rows_.insert(rows_.end(), column_rules::ground_rows - drawn_ground,
                     std::string{rows_.back()});
        if (rows_[0].find_first_not_of(".of\"MFP") != std::string::npos) {
            rows_.insert(rows_.begin(), std::string(rows_[0].size(), '.'));
        }
    }

    Piece drawn(Piece piece) const {
        piece.tiles = {static_cast<int>(rows_[0].size()), static_cast<int>(rows_.size())};
        for (int x = 0; x < piece.tiles.width(); ++x) {
            for (int y = 0; y < piece.tiles.height(); ++y) {
                const PieceMark& here = mark(rows_[y][x]);
                piece.tiles.set({x, y}, here.tile);
                if (here.object) piece.objects.push_back({*here.object, here.prize, {x, y}});
                // A pipe is two tiles wide and holds one plant.
                const bool pipes_right = here.letter == 'T' && x > 0 && rows_[y][x - 1] == 'T';
                if (here.entity && !pipes_right) piece.entities.push_back({*here.entity, {x, y}});
            }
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
    for (const auto& [file, text] : piece_files) {
        const int first_drawing = pieces_.empty() ? 0 : pieces_.back().drawing + 1;
        for (Piece& piece : read_pieces(file, text)) {
            piece.drawing += first_drawing;
            pieces_.push_back(std::move(piece));
        }
    }
    const auto order = [](const Piece& piece) {
        return std::pair{index_of(piece.role), piece.stage};
    };
    std::ranges::stable_sort(pieces_, {}, order);
    for (std::size_t role = 0; role < starts_.size(); ++role) {
        for (int stage = 0; stage <= level_stages + 1; ++stage) {
            starts_[role][stage] =
                std::ranges::lower_bound(pieces_, std::pair{role, stage}, {}, order) -
                pieces_.begin();
        }
    }
}

} // namespace burrowbound
