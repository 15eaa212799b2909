#include "gen/level_plan.hpp"

#include "gen/pieces.hpp"
#include "gen/stages.hpp"

#include <algorithm>
#include <bitset>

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
/// A stage of the run goes back this many stages for older trials, so that it keeps getting harder.
constexpr int stages_revisited = 5;
constexpr int shortest_classroom_run = 2;
constexpr int longest_classroom_run = 5;
/// What the narrowest pieces of these roles take.
constexpr int narrowest_checkpoint = 5;
constexpr int narrowest_key = 3;
constexpr int narrowest_finish = 4;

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
        : rng_{Rng::stream(options.seed.value(), Stream::Pieces, options.stage)},
          columns_{options.column_count()}, rows_{options.row_count()},
          newest_{std::min(options.stage, level_stages)},
          featured_{stage_design(options.stage).featured}, endless_{options.stage > level_stages} {}

    std::vector<PieceSite> plan() {
        sites_.reserve(columns_ / (newest_ == 1 ? checkpoint_spacing : 12) + 5);
        place(0, *landmark(PieceRole::Start, columns_ - narrowest_key - narrowest_finish));
        const Piece& finish = *landmark(PieceRole::Finish, columns_ - end_ - narrowest_key);
        finish_at_ = columns_ - finish.tiles.width();
        key_ = landmark(PieceRole::Key, finish_at_ - end_);
        const int key_share = rng_.between(35, 70);
        const int tallest =
            std::max({rows_for_pieces, key_->tiles.height(), finish.tiles.height()});
        highest_lift_ = std::min(rows_ - tallest, greatest_lift);
        key_due_ = std::min(columns_ * key_share / 100, finish_at_ - key_->tiles.width());

        if (newest_ == 1) {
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
            if (key_ != nullptr && key_due_ < x) {
                place_key(std::clamp(key_due_, end_, x - key_->tiles.width()));
            }
            place(x, *library_.find(PieceRole::Checkpoint, 1, 1).data());
        }
    }

    void plan_drawn() {
        int checkpoint = 0;
        // The endless stages have nothing left to teach.
        for (std::size_t turn = endless_ ? 1 : 0;;) {
            const int x = end_ + rng_.between(shortest_classroom_run, longest_classroom_run);
            const int room = finish_at_ - x - (key_ != nullptr ? key_->tiles.width() : 0);
            const Beat beat = beat_at(turn);
            const bool taught = turn >= opening_beats.size() - 1;
            const int leg = beat == Beat::Rest ? shortest_leg : usual_leg;
            if (taught && x - checkpoint >= leg && finish_at_ - x >= shortest_leg &&
                room >= narrowest_checkpoint) {
                place(x, *landmark(PieceRole::Checkpoint, room));
                checkpoint = x;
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

    /// What the beat asks for or, when none of those fits, something gentler.
    const Piece* piece_for(Beat beat, int room) {
        const Piece* piece = nullptr;
        if (beat == Beat::Lesson) piece = draw(PieceRole::Lesson, featured_, featured_, room);
        if (beat == Beat::Slope) piece = draw(PieceRole::Slope, 2, newest_, room);
        if (beat == Beat::New) piece = draw(PieceRole::Trial, featured_, featured_, room);
        if (piece == nullptr && beat != Beat::Rest) {
            const int oldest = endless_ ? 2 : std::max(2, newest_ - stages_revisited);
            piece =
                draw(PieceRole::Trial, oldest, endless_ ? newest_ : std::max(2, newest_ - 1), room);
        }
        return piece != nullptr ? piece : draw(PieceRole::Rest, 2, newest_, room);
    }

    /// A piece that every level needs. The key and the finish show off the featured thing, and
    /// plainer ones stand in where those do not fit.
    const Piece* landmark(PieceRole role, int room) {
        const bool themed = role == PieceRole::Key || role == PieceRole::Finish;
        const Piece* piece = themed ? draw(role, featured_, featured_, room) : nullptr;
        if (piece == nullptr) piece = draw(role, 1, newest_, room);
        return piece != nullptr ? piece : draw(role, 0, 0, room);
    }

    /// Like a deck of cards: no drawing comes twice until all that fit have come once.
    const Piece* draw(PieceRole role, int first_stage, int last_stage, int room) {
        const auto deck = library_.find(role, first_stage, last_stage);
        const auto available = [&](const Piece& piece) {
            return piece.tiles.width() <= room && fits_upright(piece) && !used_.test(piece.drawing);
        };
        auto count = std::ranges::count_if(deck, available);
        if (count == 0) {
            for (const Piece& piece : deck) used_.reset(piece.drawing);
            count = std::ranges::count_if(deck, available);
        }
        int pick = rng_.below(static_cast<int>(count));
        for (const Piece& piece : deck) {
            if (!available(piece) || pick-- > 0) continue;
            used_.set(piece.drawing);
            return &piece;
        }
        return nullptr;
    }

    bool fits_upright(const Piece& piece) const {
        const int bottom = lift_ - piece.entry;
        const bool may_climb = lift_ < greatest_lift / 2 && bottom + piece.exit <= highest_lift_;
        return bottom >= 0 && bottom + piece.tiles.height() <= rows_ &&
               (piece.exit == 0 || may_climb);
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

    const PieceLibrary& library_ = PieceLibrary::built_in();
    Rng rng_;
    int columns_;
    int rows_;
    /// The last stage whose pieces may be used.
    int newest_;
    int featured_;
    bool endless_;

    std::vector<PieceSite> sites_;
    std::bitset<PieceLibrary::max_drawings> used_;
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

std::vector<PieceSite> plan_pieces(const LevelOptions& options) {
    if (options.raw) return {{nullptr, options.column_count(), options.column_count()}};
    return LevelPlanner{options}.plan();
}

} // namespace burrowbound
