#include "gen/level_plan.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int checkpoint_spacing = 48;
/// In a drawn stage, a checkpoint comes at the first chance after this many columns.
constexpr int usual_leg = 44;
/// A checkpoint nearer than this to the last one, or to the finish, saves nothing worth having.
constexpr int shortest_leg = 28;
/// The ground rises only so far as to leave this many rows, which most pieces fit in.
constexpr int rows_for_pieces = 11;
/// Any higher, and the ground would hide the backdrop.
constexpr int greatest_lift = 5;
/// A stage of the run goes back this many sets for older trials, so that it keeps getting harder.
constexpr int sets_revisited = 5;
constexpr int shortest_classroom_run = 2;
constexpr int longest_classroom_run = 5;

/// What a drawn stage asks for next. New is a trial of the featured thing, Old of any other.
enum class Beat : std::uint8_t { Lesson, New, Old, Slope, Rest };

constexpr std::array opening_beats{Beat::Lesson, Beat::New, Beat::Rest};
constexpr std::array repeating_beats{Beat::Slope, Beat::New, Beat::Old, Beat::Slope,
                                     Beat::New,   Beat::Old, Beat::New, Beat::Rest};

constexpr Beat beat_at(std::size_t turn) {
    if (turn < opening_beats.size()) return opening_beats[turn];
    return repeating_beats[(turn - opening_beats.size()) % repeating_beats.size()];
}

class LevelPlanner {
public:
    explicit LevelPlanner(const LevelOptions& options)
        : pack_{options.pack}, design_{pack_.level(options.stage)},
          rng_{Rng::stream(options.seed.value(), Stream::Pieces, options.stage)},
          columns_{options.width.value_or(design_.columns)},
          rows_{options.height.value_or(design_.rows)}, used_(pack_.piece_drawings()) {}

    /// A pack has a start, a key and a finish that fit the smallest level, so leaving room for
    /// those is enough for each of the three to be found.
    std::vector<PieceSite> plan() {
        const bool classroom = design_.featured == 1;
        const int narrowest_key = narrowest_stand_in(pack_.pieces(PieceRole::Key, 0, 1));
        const int narrowest_finish = narrowest_stand_in(pack_.pieces(PieceRole::Finish, 0, 1));
        sites_.reserve(columns_ / (classroom ? checkpoint_spacing : 12) + 5);
        place(0, *landmark(PieceRole::Start, columns_ - narrowest_key - narrowest_finish));
        const Piece& finish = *landmark(PieceRole::Finish, columns_ - end_ - narrowest_key);
        finish_at_ = columns_ - finish.tiles.width();
        key_ = landmark(PieceRole::Key, finish_at_ - end_);
        const int key_share = rng_.between(35, 70);
        const int tallest =
            std::max({rows_for_pieces, key_->tiles.height(), finish.tiles.height()});
        highest_lift_ = std::min(rows_ - tallest, greatest_lift);
        key_due_ = std::min(columns_ * key_share / 100, finish_at_ - key_->tiles.width());

        if (classroom) {
            plan_classroom();
        } else {
            plan_drawn();
        }
        if (key_ != nullptr) place_key(std::max(end_, key_due_));
        place(finish_at_, finish);
        sites_.push_back({nullptr, columns_, columns_});
        return std::move(sites_);
    }

private:
    /// Checkpoints keep to fixed columns, so the key's place moves nothing else.
    void plan_classroom() {
        for (int x = checkpoint_spacing; x + shortest_leg <= finish_at_; x += checkpoint_spacing) {
            if (key_ != nullptr && key_due_ < x && end_ + key_->tiles.width() <= x) {
                place_key(std::clamp(key_due_, end_, x - key_->tiles.width()));
            }
            if (const Piece* checkpoint = x >= end_ ? checkpoint_at(x) : nullptr) {
                place(x, *checkpoint);
            }
        }
    }

    void plan_drawn() {
        int last_checkpoint = 0;
        // The endless stages have nothing left to teach.
        for (std::size_t turn = design_.endless ? 1 : 0;;) {
            const int x = end_ + rng_.between(shortest_classroom_run, longest_classroom_run);
            const int room = room_from(x);
            const Beat beat = beat_at(turn);
            const bool taught = turn >= opening_beats.size() - 1;
            const int leg = beat == Beat::Rest ? shortest_leg : usual_leg;
            const bool due = taught && x - last_checkpoint >= leg && finish_at_ - x >= shortest_leg;
            if (const Piece* checkpoint = due ? checkpoint_at(x) : nullptr) {
                place(x, *checkpoint);
                last_checkpoint = x;
                if (beat == Beat::Rest) ++turn;
            } else if (key_ != nullptr && x >= key_due_ && turn >= opening_beats.size() &&
                       room >= 0) {
                place_key(x);
            } else if (const Piece* piece = piece_for(beat, room)) {
                place(x, *piece);
                ++turn;
            } else {
                return;
            }
        }
    }

    /// The columns from x on that neither the finish nor the key needs.
    int room_from(int x) const {
        return finish_at_ - x - (key_ != nullptr ? key_->tiles.width() : 0);
    }

    /// Null, with no roll spent, if none fits.
    const Piece* checkpoint_at(int x) {
        const int room = room_from(x);
        const auto fits_here = [&](const Piece& piece) { return fits(piece, room); };
        const auto deck = pack_.pieces(PieceRole::Checkpoint, 0, design_.newest);
        return std::ranges::any_of(deck, fits_here) ? landmark(PieceRole::Checkpoint, room)
                                                    : nullptr;
    }

    /// What the beat asks for or, when none of those fits, something gentler.
    const Piece* piece_for(Beat beat, int room) {
        const int featured = design_.featured;
        const int newest = design_.newest;
        const Piece* piece = nullptr;
        if (beat == Beat::Lesson) piece = draw(PieceRole::Lesson, featured, featured, room);
        if (beat == Beat::Slope) piece = draw(PieceRole::Slope, 2, newest, room);
        if (beat == Beat::New) piece = draw(PieceRole::Trial, featured, featured, room);
        if (piece == nullptr && beat != Beat::Rest) {
            const int oldest = design_.endless ? 2 : std::max(2, newest - sets_revisited);
            const int latest = design_.endless ? newest : std::max(2, newest - 1);
            piece = draw(PieceRole::Trial, oldest, latest, room);
        }
        return piece != nullptr ? piece : draw(PieceRole::Rest, 2, newest, room);
    }

    /// A piece that every level needs. The key and the finish show off the featured thing, and
    /// plainer ones stand in where those do not fit.
    const Piece* landmark(PieceRole role, int room) {
        const bool themed = role == PieceRole::Key || role == PieceRole::Finish;
        const Piece* piece =
            themed ? draw(role, design_.featured, design_.featured, room) : nullptr;
        if (piece == nullptr) piece = draw(role, 1, design_.newest, room);
        return piece != nullptr ? piece : draw(role, 0, 0, room);
    }

    /// Like a deck of cards: no drawing comes twice until all that fit have come once.
    const Piece* draw(PieceRole role, int first_set, int last_set, int room) {
        const auto deck = pack_.pieces(role, first_set, last_set);
        const auto available = [&](const Piece& piece) {
            return fits(piece, room) && !used_[piece.drawing];
        };
        auto count = std::ranges::count_if(deck, available);
        if (count == 0) {
            for (const Piece& piece : deck) used_[piece.drawing] = false;
            count = std::ranges::count_if(deck, available);
        }
        int pick = rng_.below(static_cast<int>(count));
        for (const Piece& piece : deck) {
            if (!available(piece) || pick-- > 0) continue;
            used_[piece.drawing] = true;
            return &piece;
        }
        return nullptr;
    }

    bool fits(const Piece& piece, int room) const {
        const int bottom = lift_ - piece.entry;
        const bool may_climb = lift_ < greatest_lift / 2 && bottom + piece.exit <= highest_lift_;
        return piece.tiles.width() <= room && bottom >= 0 &&
               bottom + piece.tiles.height() <= rows_ && (piece.exit == 0 || may_climb);
    }

    void place(int x, const Piece& piece) {
        end_ = x + piece.tiles.width();
        sites_.push_back({&piece, x, end_, lift_});
        lift_ += piece.exit - piece.entry;
    }

    void place_key(int x) {
        place(x, *key_);
        key_ = nullptr;
    }

    const Pack& pack_;
    LevelDesign design_;
    Rng rng_;
    int columns_;
    int rows_;

    std::vector<PieceSite> sites_;
    /// By drawing.
    std::vector<bool> used_;
    /// The column after the latest piece.
    int end_ = 0;
    int lift_ = 0;
    int highest_lift_ = 0;
    int finish_at_ = 0;
    /// Null once it is placed.
    const Piece* key_ = nullptr;
    int key_due_ = 0;
};

} // namespace

int narrowest_stand_in(std::span<const Piece> pieces) {
    int narrowest = TileMap::max_width + 1;
    for (const Piece& piece : pieces) {
        if (piece.tiles.height() > LevelOptions::min_height) continue;
        narrowest = std::min(narrowest, piece.tiles.width());
    }
    return narrowest;
}

std::vector<PieceSite> plan_pieces(const LevelOptions& options) {
    if (options.raw) return {{nullptr, options.column_count(), options.column_count()}};
    return LevelPlanner{options}.plan();
}

} // namespace burrowbound
