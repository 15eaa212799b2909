#pragma once

#include <burrowbound/drawings.hpp>
#include <burrowbound/error.hpp>
#include <burrowbound/pattern.hpp>
#include <burrowbound/setting.hpp>

#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace burrowbound {

/// Enemies that go well together. The last is repeated while a room's threat lasts.
using Fight = std::vector<Excerpt>;

/// Who lives on a floor. Enemies and puzzles go by name, and a name is in a list once for each time
/// that it may be drawn.
struct Encounter {
    static constexpr int longest_roam = 600;
    /// Half of a room's posts, so that a second wave has as many.
    static constexpr int largest_fight = Layout::max_posts / 2;

    Excerpt name;
    int fewest_enemies = 0;
    int most_enemies = 0;
    /// An enemy roams for between this and twice this before it attacks.
    int roam_ticks = 0;
    int heart_drop_percent = 0;
    /// A room's enemies are of two kinds drawn from these.
    std::vector<Excerpt> enemies;
    /// The same for the rooms nearest the start.
    std::vector<Excerpt> opening;
    /// The first of `bosses`, from which the seed draws one.
    Excerpt boss;
    std::vector<Excerpt> bosses;
    std::vector<Excerpt> puzzles;

    /// If there are any, rooms are dealt these, and `enemies` lists all who are in them.
    std::vector<Fight> fights;
    /// A room's budget, from beside the start to the deepest room. Over `wave_threat` it is spent
    /// in two waves.
    int least_threat = 0;
    int most_threat = 0;
    int wave_threat = 0;
    /// The chance that an elite leads a wave in the deepest room.
    int elite_percent = 0;
    /// Coins dropped for each 100 of threat.
    int coin_percent = 0;
    /// Empty for none.
    Excerpt miniboss;
};

inline constexpr std::array<std::string_view, 3> floor_look_names{"burrow", "crypt", "deep"};

/// What a floor can teach.
inline constexpr std::array<std::string_view, 4> obstacle_names{"pit", "spikes", "water", "fence"};

struct FloorDesign {
    /// The rooms that a floor with a tool needs for its shape, and the most that it may have.
    static constexpr int fewest_shaped_rooms = 10;
    static constexpr int most_shaped_rooms = 100;
    /// It has these besides.
    static constexpr int secret_rooms = 2;

    Excerpt title;
    int rooms = 0;
    int locks = 0;
    /// Its place in floor_look_names. It never affects play.
    int look = 0;
    /// It is dealt the layouts drawn for this floor, which is usually itself.
    int layouts = 1;
    const Encounter* encounter = nullptr;
    /// From 1, or 0 in a pack without acts.
    int act = 0;
    /// The item that it is built round. Without one, it is a classic floor.
    Excerpt tool;
    /// Places in obstacle_names. Each is met alone on the main way before it is mixed with others.
    std::vector<int> teaches;

    bool has_tool() const { return !tool.text.empty(); }
    bool is_dealt(const Layout& layout) const {
        const bool for_tool = layout.open || layout.role > RoomRole::Boss;
        if (layout.role != RoomRole::Boss && for_tool != has_tool()) return false;
        return layout.floors.empty() || std::ranges::count(layout.floors, layouts) > 0;
    }
};

struct LevelDesign {
    Excerpt title;
    int columns = 0;
    int rows = 0;
    /// The set of pieces that it is built around. With 1, it is the classroom's level.
    int featured = 1;
    /// The last set that it may use: the highest that it or a level before it features.
    int newest = 1;
    bool endless = false;
    /// From 1, or 0 in a pack without acts.
    int act = 0;
    /// The roads that lead through it. None for a level whose look is left to chance.
    std::vector<Biome> biomes;
    /// The seed picks one. None means open.
    std::vector<LevelShape> shapes;
    /// For a level made of patterns, how many lie between its lessons and its flourish. Such a
    /// level has the size that they give it, and features no set. Otherwise 0.
    int length = 0;
    /// It opens with a lesson on each of these that has one in its biome, and is built on the last.
    std::vector<Excerpt> ideas;
    /// See GameLevel::collapse.
    int collapse = 0;
};

using StageDesign = std::variant<LevelDesign, FloorDesign>;

struct PackFile {
    /// From the pack's folder, such as "rooms/vault.txt".
    std::string name;
    std::string text;
};

struct PackProblem {
    PackProblem(const Excerpt& where, std::string what)
        : file{where.file}, line{where.line}, column{where.column}, cause{std::move(what)} {}

    /// "folder/file:line:column: cause", as editors and terminals understand it.
    std::string text(std::string_view pack_name) const;

    std::string file;
    int line;
    int column;
    std::string cause;

    friend auto operator<=>(const PackProblem&, const PackProblem&) = default;
};

/// The message is the first problem.
class PackError : public InputError {
public:
    PackError(std::string_view pack_name, std::vector<PackProblem> problems);

    const std::vector<PackProblem>& problems() const { return *problems_; }

private:
    std::shared_ptr<const std::vector<PackProblem>> problems_;
};

/// The rooms, pieces, encounters and stages that games are made from; docs/packs.md gives the
/// format. It never changes, and its copies share one content. `Pack{}` is the classic pack.
class Pack {
public:
    static constexpr std::size_t max_bytes = std::size_t{4} << 20U;
    static constexpr int max_drawings = 10'000;
    static constexpr int max_piece_side = 1'000;
    /// Also the highest number of a set of pieces.
    static constexpr int max_stages = 1'000;
    static constexpr int max_endless_stage = 1'000'000;

    Pack() = default;

    /// Throws PackError, with every problem, unless the generators can use all of it. The order of
    /// the files does not matter.
    static Pack read(std::string name, std::vector<PackFile> files);
    /// For a checker: whatever can be read, with the problems of the rest. Generate nothing from it
    /// if there are any. Throws PackError only for a pack that is too large or too new, or that has
    /// no pack.txt.
    static Pack salvage(std::string name, std::vector<PackFile> files,
                        std::vector<PackProblem>& problems);
    static std::optional<Pack> built_in(std::string_view name);
    /// Whether `read` needs the text of the file with this name.
    static bool reads(std::string_view file_name);

    /// A built-in name, or what `read` was given: for a folder, its absolute path.
    const std::string& name() const;
    /// Changes with the content, but not with notes, blanks, line endings or the pack's name.
    std::uint64_t fingerprint() const;
    /// The name of the hero who plays it unless another is asked for.
    const Excerpt& hero() const;
    /// The files that were read, in order of name.
    std::span<const PackFile> files() const;
    /// The other files that look as if they were meant for it.
    std::span<const PackProblem> unused() const;

    /// In order of name.
    std::span<const Layout> layouts() const;
    /// By role, then set. A drawing that works either way is here twice.
    std::span<const Piece> pieces() const;
    std::span<const Piece> pieces(PieceRole role, int first_set, int last_set) const;
    /// In order of file, then line.
    std::span<const Pattern> patterns() const;
    /// Pieces and patterns, without mirror images.
    int piece_drawings() const;
    std::span<const Encounter> encounters() const;

    /// Levels and floors, in the order of play. The endless levels are not among them.
    std::span<const StageDesign> stages() const;
    int floor_count() const;
    int level_count() const;
    /// The highest number of a level: level_count(), unless there are endless ones.
    int last_level() const;
    /// Floors and levels are each counted from 1. Both throw InputError if there is no such one.
    const FloorDesign& floor(int number) const;
    LevelDesign level(int number) const;

    friend bool operator==(const Pack& a, const Pack& b) {
        return a.fingerprint() == b.fingerprint() && a.name() == b.name();
    }

    struct Content;

private:
    const Content& content() const;

    /// Null for the classic pack, which is read when it is first needed.
    std::shared_ptr<const Content> content_;
};

} // namespace burrowbound
