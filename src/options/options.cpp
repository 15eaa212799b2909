#include "options/options.hpp"

#include "base/text.hpp"

#include <burrowbound/error.hpp>
#include <burrowbound/game_level.hpp>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace burrowbound {
namespace {

constexpr int any_size = std::numeric_limits<int>::max();

CLI::Option* add_size(CLI::App& command, const std::string& name, int least, int most,
                      std::optional<int>& size, const std::string& description) {
    const auto store = [&size](std::int64_t number) { size = static_cast<int>(number); };
    return add_number_option(command, name, least, most, store, description);
}

CLI::Option* add_chance(CLI::App& command, const std::string& name, Chance& chance,
                        std::string_view of_what) {
    const auto read = [&chance](const std::string& text) { chance = Chance::parse(text); };
    return add_text_option(command, name, "P", read,
                           fmt::format("Chance of {} (default {})", of_what, chance.text()));
}

template <class... Options>
void add_common_options(CLI::App& command, Options&... options) {
    const auto set_seed = [&options...](const Seed& seed) { ((options.seed = seed), ...); };
    set_seed(Seed::fresh());
    const std::array added{
        add_text_option(
            command, "--seed", "S",
            [set_seed](const std::string& text) { set_seed(Seed::parse(text)); },
            "A 64-bit number or any text (default: a new one)"),
        command.add_flag_callback(
            "--raw", [&options...] { ((options.raw = true), ...); },
            "The classroom rules, with no guarantee"),
        add_number_option(
            command, "--stage", 1, any_size,
            [&options...](std::int64_t n) { ((options.stage = static_cast<int>(n)), ...); },
            "The Nth level or floor of the run (default 1)"),
    };
    for (CLI::Option* option : added) option->group("Generator options");
}

void add_dungeon_options(CLI::App& command, DungeonOptions& dungeon) {
    const auto read_order = [&dungeon](const std::string& text) {
        if (text != "queue" && text != "stack") {
            throw InputError{fmt::format("'{}' is neither queue nor stack", text)};
        }
        dungeon.order = text == "queue" ? Order::Queue : Order::Stack;
    };
    const std::array added{
        add_size(command, "--rooms", 1, DungeonOptions::max_rooms, dungeon.rooms,
                 "Rooms (default 10, at most 100000)"),
        add_size(command, "--grid", 1, DungeonOptions::max_grid, dungeon.grid,
                 "Side of the grid (default 10, or four cells a room)"),
        add_chance(command, "--skip", dungeon.skip, "skipping a neighbour"),
        add_text_option(command, "--order", "queue|stack", read_order,
                        "Which waiting cell is built next (default queue)"),
        add_size(command, "--locks", 0, any_size, dungeon.locks,
                 "Locks, counting the boss's (default 2)"),
    };
    for (CLI::Option* option : added) option->group("Dungeon options");
}

void add_level_options(CLI::App& command, LevelOptions& level) {
    const std::array added{
        add_size(command, "--width", 1, TileMap::max_width, level.width,
                 "Columns (default 100, at most 1000000)"),
        add_size(command, "--height", 1, TileMap::max_height, level.height, "Rows (default 10)"),
        add_chance(command, "--chasm", level.chasm, "a chasm in a column"),
        add_chance(command, "--pillar", level.pillar, "a pillar"),
        add_chance(command, "--block", level.block, "a block"),
        add_chance(command, "--bush", level.bush, "a bush"),
        add_chance(command, "--snail", level.snail, "a snail"),
    };
    for (CLI::Option* option : added) option->group("Level options (a chance is 1/7, 0.14 or 14%)");
}

/// CLI11 looks for what is missing before what is unknown, but a misspelt word is the real cause.
std::string usage_mistake(const CLI::App& program, const CLI::ParseError& error) {
    std::string command = program.get_name();
    const CLI::App* innermost = &program;
    while (!innermost->get_subcommands().empty()) {
        innermost = innermost->get_subcommands().front();
        command += " " + innermost->get_name();
    }
    std::string cause = error.what();
    auto unknown = program.remaining(true);
    std::erase(unknown, "--");
    if (!unknown.empty()) {
        const std::string& word = unknown.front();
        cause = fmt::format("{} '{}'", word.starts_with('-') ? "unknown option" : "unexpected word",
                            word);
    }
    return fmt::format("{}; see '{} --help'", cause, command);
}

} // namespace

void add_generator_options(CLI::App& command, DungeonOptions& dungeon) {
    add_common_options(command, dungeon);
    add_dungeon_options(command, dungeon);
}

void add_generator_options(CLI::App& command, LevelOptions& level) {
    add_common_options(command, level);
    add_level_options(command, level);
}

void add_generator_options(CLI::App& command, DungeonOptions& dungeon, LevelOptions& level) {
    add_common_options(command, dungeon, level);
    add_dungeon_options(command, dungeon);
    add_level_options(command, level);
}

CLI::Option* add_text_option(CLI::App& command, const std::string& name, const std::string& type,
                             std::function<void(const std::string&)> read,
                             const std::string& description) {
    const auto read_or_blame = [name, read = std::move(read)](const std::string& text) {
        try {
            read(text);
        } catch (const InputError& error) {
            throw InputError{name + ": " + error.what()};
        }
    };
    return command.add_option_function<std::string>(name, read_or_blame, description)
        ->type_name(type)
        ->take_last();
}

CLI::Option* add_number_option(CLI::App& command, const std::string& name, std::int64_t least,
                               std::int64_t most, std::function<void(std::int64_t)> store,
                               const std::string& description) {
    const auto read = [least, most, store = std::move(store)](const std::string& text) {
        const auto number = whole_number<std::int64_t>(trimmed(text));
        if (number && *number >= least && *number <= most) return store(*number);
        // A bound that is only the size of the type is no help to someone who typed too little.
        const bool open_ended = most >= any_size && number.value_or(0) <= most && text.size() < 19;
        throw InputError{
            open_ended
                ? fmt::format("'{}' is not a whole number of {} or more", text, least)
                : fmt::format("'{}' is not a whole number from {} to {}", text, least, most)};
    };
    return add_text_option(command, name, "N", read, description);
}

int run_program(CLI::App& program, int argc, const char* const* argv,
                const std::function<int()>& run) {
    try {
        program.parse(argc, argv);
        return run();
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        report_error(program.get_name(), usage_mistake(program, error));
    } catch (const std::bad_alloc&) {
        report_error(program.get_name(), "there is not enough memory for this");
    } catch (const std::exception& error) {
        report_error(program.get_name(), error.what());
    }
    return exit_bad_input;
}

void report_error(std::string_view program, std::string message) {
    std::ranges::replace_if(message, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
    std::fflush(stdout);
    std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
}

} // namespace burrowbound
