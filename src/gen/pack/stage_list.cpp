#include "gen/pack/fields.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <algorithm>

namespace burrowbound {
namespace {

constexpr int pack_version = 1;
constexpr std::size_t longest_title = 64;
constexpr int most_threat = 100;
/// A level of a pack is played, so it is far smaller than what can be asked of the generator.
constexpr int widest_level = 100'000;
/// With its lessons, a tower of so many chunks is still no higher than a level may be.
constexpr int longest_course = 50;
constexpr int most_ideas = 10;
/// A level of patterns has this size when it is made by the classroom rules alone.
constexpr Point classroom_size{100, 10};

bool begins_section(const PackLine& line) {
    const std::string_view key = field_in(line).value_or(PackField{}).key.text;
    return key == "level" || key == "endless" || key == "floor" || key == "encounter";
}

class StageListReader {
public:
    StageListReader(Pack::Content& pack, PackProblems& problems)
        : pack_{pack}, problems_{problems} {}

    void read(std::span<const PackLine> lines) {
        const Excerpt top{.file = "pack.txt"};
        auto end = std::ranges::find_if(lines, begins_section);
        PackFields head{top, {lines.begin(), end}, problems_};
        const int version = head.number("version", 1, Pack::max_stages, pack_version);
        if (version != pack_version) {
            throw PackError{pack_.name, {{top, "this pack is for a newer version of Burrowbound"}}};
        }
        pack_.hero = head.find("hero").value_or(Excerpt{"rabbit", top.file});
        head.refuse_the_rest();

        for (int sections = 1; end != lines.end(); ++sections) {
            const auto heading = end;
            end = std::find_if(heading + 1, lines.end(), begins_section);
            if (sections > Pack::max_stages) {
                problems_.emplace_back(*heading, "a pack has at most " +
                                                     std::to_string(Pack::max_stages) +
                                                     " sections");
                break;
            }
            PackFields fields{*heading, {heading + 1, end}, problems_};
            read_section(field_in(*heading).value_or(PackField{}), fields);
            fields.refuse_the_rest();
        }
        link_stages();
        if (pack_.stages.empty()) problems_.emplace_back(top, "a pack needs a level or a floor");
        if (pack_.levels.empty() && !pack_.endless.empty()) {
            problems_.emplace_back(pack_.endless[0].title, "endless levels need a level to follow");
        }
    }

private:
    void read_section(const PackField& heading, PackFields& fields) {
        const Excerpt& title = heading.value;
        if (title.text.empty() || title.text.size() > longest_title) {
            problems_.emplace_back(title, "a name of 1 to " + std::to_string(longest_title) +
                                              " bytes must follow the colon");
        }
        if (heading.key.text == "encounter") return read_encounter(title, fields);
        if (heading.key.text == "floor") return read_floor(title, fields);

        LevelDesign level{.title = title, .endless = heading.key.text == "endless"};
        if (!level.endless) level.length = fields.number("length", 2, longest_course, 0);
        if (level.length == 0) level.featured = fields.number("featured", 1, Pack::max_stages);
        if (level.endless) return pack_.endless.push_back(level);
        level.act = fields.number("act", 0, Pack::max_stages, level.length > 0 ? 1 : 0);
        level.biomes = fields.choices<Biome>("biomes", biome_names);
        if (level.length > 0) {
            read_course(level, fields);
        } else {
            level.columns = fields.number("columns", LevelOptions::min_width, widest_level);
            level.rows = fields.number("rows", LevelOptions::min_height, TileMap::max_height);
        }
        level.newest = newest_ = std::max(newest_, level.featured);
        pack_.stages.emplace_back(level);
    }

    void read_course(LevelDesign& level, PackFields& fields) {
        level.columns = classroom_size.x;
        level.rows = classroom_size.y;
        level.shapes = fields.choices<LevelShape>("shapes", level_shape_names);
        level.ideas = fields.list("ideas");
        level.collapse = fields.number("collapse", 0, Pattern::slowest_collapse, 0);
        if (level.biomes.empty()) level.biomes = {Biome::Meadow};
        if (std::ssize(level.ideas) <= most_ideas) return;
        problems_.emplace_back(level.ideas[most_ideas],
                               "a level has at most " + std::to_string(most_ideas) + " ideas");
    }

    void read_floor(const Excerpt& title, PackFields& fields) {
        const int number = static_cast<int>(floor_encounters_.size()) + 1;
        FloorDesign floor{title};
        floor.tool = fields.find("tool").value_or(Excerpt{});
        floor.rooms = floor.has_tool() ? fields.number("rooms", FloorDesign::fewest_shaped_rooms,
                                                       FloorDesign::most_shaped_rooms)
                                       : fields.number("rooms", 1, DungeonOptions::max_rooms);
        if (floor.has_tool()) floor.teaches = fields.choices<int>("teaches", obstacle_names);
        floor.locks = fields.number("locks", 0, max_locks);
        floor.look = fields.choice("look", floor_look_names,
                                   (number - 1) % static_cast<int>(floor_look_names.size()));
        floor.layouts = fields.number("layouts", 1, Pack::max_stages, number);
        floor.act = fields.number("act", 0, Pack::max_stages, 0);
        floor_encounters_.push_back(fields.text("meets"));
        pack_.stages.emplace_back(floor);
    }

    void read_encounter(const Excerpt& name, PackFields& fields) {
        if (encounter_named(name) != nullptr) {
            problems_.emplace_back(name, "there is already an encounter called " + quoted(name));
        }
        Encounter& encounter = pack_.encounters.emplace_back(Encounter{name});
        const auto first_fight = fields.find("fight");
        if (!first_fight) {
            encounter.fewest_enemies = fields.number("fewest", 0, Layout::max_posts);
            encounter.most_enemies =
                fields.number("most", encounter.fewest_enemies, Layout::max_posts);
        }
        encounter.roam_ticks = fields.number("roam ticks", 1, Encounter::longest_roam);
        encounter.heart_drop_percent = fields.number("heart percent", 0, 100);
        if (first_fight) {
            read_fights(encounter, first_fight, fields);
        } else {
            encounter.enemies = fields.deck("enemies");
            encounter.opening = fields.deck("opening");
        }
        encounter.bosses = fields.deck("boss");
        if (!encounter.bosses.empty()) encounter.boss = encounter.bosses[0];
        encounter.puzzles = fields.deck("puzzles");
    }

    void read_fights(Encounter& encounter, std::optional<Excerpt> line, PackFields& fields) {
        for (; line; line = fields.find("fight")) {
            const Fight fight = split_at(*line, " ,\t");
            const int size = static_cast<int>(fight.size());
            if (!line->text.empty() && (size == 0 || size > Encounter::largest_fight)) {
                problems_.emplace_back(*line, "a fight names 1 to " +
                                                  std::to_string(Encounter::largest_fight) +
                                                  " enemies");
            }
            encounter.fights.push_back(fight);
            encounter.enemies.insert(encounter.enemies.end(), fight.begin(), fight.end());
            encounter.most_enemies = std::max(encounter.most_enemies, size);
        }
        encounter.opening = encounter.enemies;
        encounter.least_threat = fields.number("least threat", 1, most_threat);
        encounter.most_threat = fields.number("most threat", encounter.least_threat, most_threat);
        encounter.wave_threat = fields.number("wave threat", 1, most_threat, most_threat);
        encounter.elite_percent = fields.number("elite percent", 0, 100, 0);
        encounter.coin_percent = fields.number("coin percent", 0, 1000, 0);
        encounter.miniboss = fields.find("miniboss").value_or(Excerpt{});
    }

    const Encounter* encounter_named(const Excerpt& name) const {
        const auto found = std::ranges::find_if(
            pack_.encounters, [&](const Encounter& other) { return other.name.text == name.text; });
        return found == pack_.encounters.end() ? nullptr : &*found;
    }

    /// Comes last, when the lists have stopped growing.
    void link_stages() {
        for (StageDesign& stage : pack_.stages) {
            auto* const floor = std::get_if<FloorDesign>(&stage);
            if (floor == nullptr) {
                pack_.levels.push_back(&std::get<LevelDesign>(stage));
                continue;
            }
            const Excerpt& name = floor_encounters_[pack_.floors.size()];
            floor->encounter = encounter_named(name);
            if (floor->encounter == nullptr && !name.text.empty()) {
                problems_.emplace_back(name, "there is no encounter called " + quoted(name));
            }
            pack_.floors.push_back(floor);
        }
        for (LevelDesign& level : pack_.endless) level.newest = std::max(newest_, level.featured);
    }

    Pack::Content& pack_;
    PackProblems& problems_;
    int newest_ = 1;
    std::vector<Excerpt> floor_encounters_;
};

} // namespace

void read_stage_list(std::span<const PackLine> lines, Pack::Content& pack, PackProblems& problems) {
    StageListReader{pack, problems}.read(lines);
}

} // namespace burrowbound
