#include "base/limits.hpp"
#include "gen/pack/content.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr std::string_view classic_name = "classic";
constexpr std::string_view adventure_name = "adventure";
constexpr int endless_extra_columns = 10;
constexpr int endless_max_columns = 1'000;

/// Every built-in pack, as "NAME/pack.txt" and so on.
constexpr auto built_in_files = std::to_array<std::pair<std::string_view, std::string_view>>({
#include "packs.inc"
});

std::vector<PackFile> files_of_built_in(std::string_view name) {
    std::vector<PackFile> files;
    for (const auto& [path, text] : built_in_files) {
        if (path.substr(0, path.find('/')) != name) continue;
        files.push_back({std::string{path.substr(name.size() + 1)}, std::string{text}});
    }
    return files;
}

// DungeonGenerator::generate inlines all that it calls, which must not take in the whole reader.
[[gnu::noinline]] Pack read_built_in(std::string_view name) {
    return Pack::read(std::string{name}, files_of_built_in(name));
}

[[noreturn, gnu::noinline]] void refuse_stage(const Pack& pack, const char* kind, const char* what,
                                              int number, int last) {
    if (last > 0) require_within(what, number, 1, last);
    throw InputError{"the pack " + pack.name() + " has no " + kind};
}

std::string first_problem(std::string_view pack_name, const std::vector<PackProblem>& problems) {
    const std::size_t more = problems.size() - 1;
    return problems.front().text(pack_name) +
           (more == 0 ? ""
                      : " (and " + std::to_string(more) + " more: see 'burrowgen pack check')");
}

} // namespace

std::string PackProblem::text(std::string_view pack_name) const {
    return std::string{pack_name} + "/" + file + ":" + std::to_string(line) + ":" +
           std::to_string(column) + ": " + cause;
}

PackError::PackError(std::string_view pack_name, std::vector<PackProblem> problems)
    : InputError{first_problem(pack_name, problems)},
      problems_{std::make_shared<const std::vector<PackProblem>>(std::move(problems))} {}

std::optional<Pack> Pack::built_in(std::string_view name) {
    if (name == classic_name) return Pack{};
    if (name != adventure_name) return std::nullopt;
    static const Pack adventure = read_built_in(adventure_name);
    return adventure;
}

const Pack::Content& Pack::content() const {
    if (content_) return *content_;
    static const Pack classic = read_built_in(classic_name);
    return *classic.content_;
}

const std::string& Pack::name() const { return content().name; }
std::uint64_t Pack::fingerprint() const { return content().fingerprint; }
const Excerpt& Pack::hero() const { return content().hero; }
std::span<const PackFile> Pack::files() const { return content().files; }
std::span<const PackProblem> Pack::unused() const { return content().unused; }
std::span<const Layout> Pack::layouts() const { return content().layouts; }
std::span<const Piece> Pack::pieces() const { return content().pieces; }
std::span<const Pattern> Pack::patterns() const { return content().patterns; }
int Pack::piece_drawings() const { return content().drawings; }
std::span<const Encounter> Pack::encounters() const { return content().encounters; }
std::span<const StageDesign> Pack::stages() const { return content().stages; }
int Pack::floor_count() const { return static_cast<int>(content().floors.size()); }
int Pack::level_count() const { return static_cast<int>(content().levels.size()); }

std::span<const Piece> Pack::pieces(PieceRole role, int first_set, int last_set) const {
    return content().pieces_of(role, first_set, last_set);
}

int Pack::last_level() const {
    return content().endless.empty() ? level_count() : max_endless_stage;
}

const FloorDesign& Pack::floor(int number) const {
    const auto& floors = content().floors;
    if (in_range(number, 1, std::ssize(floors))) return *floors[number - 1];
    refuse_stage(*this, "floors", "a dungeon's stage", number, floor_count());
}

LevelDesign Pack::level(int number) const {
    const Content& pack = content();
    if (in_range(number, 1, std::ssize(pack.levels))) return *pack.levels[number - 1];
    if (!in_range(number, 1, last_level())) {
        refuse_stage(*this, "levels", "a level's stage", number, last_level());
    }
    const LevelDesign& last = *pack.levels.back();
    const int beyond = number - level_count();
    LevelDesign level = pack.endless[(beyond - 1) % pack.endless.size()];
    level.columns = std::min(last.columns + endless_extra_columns * beyond,
                             std::max(last.columns, endless_max_columns));
    level.rows = last.rows;
    return level;
}

} // namespace burrowbound
