#include "launch/launch.hpp"

#include "base/utf8_path.hpp"
#include "formats/files.hpp"
#include "formats/generator_options.hpp"
#include "formats/guarantee_caveat.hpp"
#include "formats/hero_file.hpp"
#include "formats/refuse.hpp"
#include "options/options.hpp"
#include "states/lab/lessons.hpp"
#include "states/navigation.hpp"

#include <CLI/CLI.hpp>

namespace burrowbound {
namespace {

constexpr std::int64_t most_screenshot_ticks = 100'000'000;

constexpr const char* launch_examples = R"(Examples:
  burrowbound                                   the title screen
  burrowbound adventure --mode rogue            straight into an adventure
  burrowbound dungeon --seed carrot             straight into a dungeon
  burrowbound platformer --stage 5 --bot        watch the bot play level 5
  burrowbound dungeon --pack mine               play your own rooms, reloading them when saved
  burrowbound lab dungeon --order stack         watch a dungeon grow
  burrowbound lab level --raw --chasm 1/3       see what the guarantee prevents
  burrowbound lab --lesson 1                    the first of eight short lessons
  burrowbound my-level.txt                      play a file, reloading it when it changes
  burrowbound dungeon --record run.replay       record, then watch with: burrowbound run.replay
  burrowbound platformer --bot --poster map.png draw the level with the bot's path

Arrows or WASD move. In the adventure Z or Space jumps or lifts, X is the sword, C or Shift
burrows and V is the tool. In the classic games Z or Space jumps or swings, X or Shift runs or
throws the boomerang, and E lifts and opens. M is the map, R a new seed, Esc pause and F11
fullscreen.)";

void add_path_option(CLI::App& command, const std::string& name,
                     std::optional<std::filesystem::path>& path, const std::string& kind,
                     const std::string& description) {
    const auto store = [&path](const std::string& text) { path = path_from_utf8(text); };
    add_text_option(command, name, kind, store, description);
}

void add_language_option(CLI::App& command, std::optional<Words>& words) {
    std::string names;
    for (const auto& [name, text] : Words::built_in()) names += name + ", ";
    const auto choose = [&words, names](const std::string& name) {
        const auto languages = Words::built_in();
        const auto file = path_from_utf8(name);
        if (!languages.contains(name) && !file.has_extension())
            refuse("expected {}or a file of your own, not '{}'", names, name);
        const std::string text{languages.contains(name) ? languages.at(name) : read_file(file)};
        words = within(name, [&] { return Words{text}; });
    };
    add_text_option(command, "--lang", "NAME|FILE", choose,
                    "The language: " + names + "or a file of your own");
}

/// Each command has its own copy, so that its help lists them.
void add_launch_options(CLI::App& command, Launch& launch) {
    command.add_flag_callback(
        "--bot", [&] { launch.bot = true; }, "Let the bot play; with --poster, draw its path");
    add_text_option(
        command, "--hero", "NAME|FILE",
        [&](const std::string& text) { launch.hero = find_hero(text).hero(); },
        "Who plays a level: rabbit, classroom, burrower, mario-ai or a hero file");
    add_path_option(command, "--record", launch.record, "FILE", "Write a replay of the play");
    command.add_flag_callback("--fullscreen", [&] { launch.fullscreen = true; }, "Fill the screen");
    command.add_flag_callback("--mute", [&] { launch.mute = true; }, "Play no sound");
    add_language_option(command, launch.words);
    add_path_option(command, "--assets", launch.assets, "DIR",
                    "Use the sheets and sounds in DIR in place of ours");
    add_path_option(command, "--screenshot", launch.screenshot, "PNG",
                    "Save a frame and quit; - is stdout; needs no display");
    add_number_option(
        command, "--ticks", 0, most_screenshot_ticks,
        [&](std::int64_t ticks) { launch.ticks = ticks; },
        "Run this many ticks, 60 to a second, before the screenshot");
    add_path_option(command, "--poster", launch.poster, "PNG",
                    "Draw the whole map and quit; - is stdout; needs no display");
}

/// What the commands fill in, of which one at most becomes the launch's spec.
struct Requests {
    DungeonOptions dungeon;
    LevelOptions level;
    /// Its pack is read only if it is asked for.
    AdventureOptions adventure{.pack = Pack{}};
    /// The one that the lab was asked for by name, if any.
    std::string generator;
};

void add_lab_options(CLI::App& lab, Requests& requests, std::optional<int>& lesson) {
    add_generator_options(lab, requests.dungeon, requests.level);
    lab.add_option("GENERATOR", requests.generator,
                   "Which generator; by default the one whose options are given, or else dungeon")
        ->check(CLI::IsMember({"dungeon", "level"}));
    const auto teach = [&lesson](std::int64_t number) { lesson = static_cast<int>(number); };
    CLI::Option* const option =
        add_number_option(lab, "--lesson", 1, lab::lesson_count, teach, "Open one of the lessons");
    for (CLI::Option* const other : lab.get_options()) {
        if (other != option && other != lab.get_help_ptr()) option->excludes(other);
    }
}

void add_commands(CLI::App& program, Requests& requests, Launch& launch) {
    auto& adventure = *program.add_subcommand("adventure", "Play the adventure");
    auto& dungeon = *program.add_subcommand("dungeon", "Play the dungeon");
    auto& level = *program.add_subcommand("platformer", "Play the platformer")->alias("level");
    auto& lab = *program.add_subcommand("lab", "Watch a generator, step by step");
    add_generator_options(adventure, requests.adventure);
    add_terms_options(adventure, requests.adventure.terms);
    add_generator_options(dungeon, requests.dungeon);
    add_generator_options(level, requests.level);
    add_lab_options(lab, requests, launch.lesson);
    for (CLI::App* const command : {&program, &adventure, &dungeon, &level, &lab})
        add_launch_options(*command, launch);
}

bool lab_shows_level(const Requests& requests) {
    const auto& [dungeon, level, adventure, generator] = requests;
    LevelOptions usual_level;
    DungeonOptions usual_dungeon;
    copy_common_options(level, usual_level);
    copy_common_options(dungeon, usual_dungeon);
    const bool level_options = level != usual_level;
    const bool dungeon_options = dungeon != usual_dungeon;
    const bool shows_level =
        generator.empty() ? level_options || dungeon.pack.floor_count() == 0 : generator == "level";
    if (shows_level ? dungeon_options : level_options) {
        refuse("the {} lab takes no options of the other generator",
               shows_level ? "level" : "dungeon");
    }
    return shows_level;
}

RunSpec spec_for(const std::string& command, const Requests& requests) {
    if (command == "adventure") {
        requests.adventure.validate();
        return requests.adventure;
    }
    if (command == "lab" ? lab_shows_level(requests) : command == "platformer") {
        requests.level.validate();
        return {requests.level, hero_for(requests.level)};
    }
    requests.dungeon.validate();
    return requests.dungeon;
}

void check_combination(const Launch& launch) {
    const bool plays =
        launch.screen == Launch::Screen::Play || launch.screen == Launch::Screen::File;
    for (const auto& [given, option] : {std::pair{launch.bot, "--bot"},
                                        {launch.record.has_value(), "--record"},
                                        {launch.poster.has_value(), "--poster"}}) {
        if (given && !plays)
            refuse("{} needs something to play: adventure, dungeon, platformer or a file", option);
    }
    if (launch.hero && launch.screen == Launch::Screen::Lab) refuse("the lab takes no --hero");
    if (launch.ticks > 0 && !launch.screenshot) refuse("--ticks needs --screenshot");
    if (launch.poster && (launch.screenshot || launch.record)) {
        refuse("--poster cannot be combined with --screenshot or --record");
    }
}

} // namespace

int run_command_line(int argc, const char* const* argv,
                     const std::function<void(const Launch&)>& start) {
    Launch launch;
    Requests requests;
    std::optional<std::filesystem::path> file;

    CLI::App program{"A dungeon and a platformer, from generators that you can watch.",
                     "burrowbound"};
    program.set_version_flag("--version", "burrowbound " BURROWBOUND_VERSION);
    program.footer(launch_examples);
    program.require_subcommand(0, 1);
    add_path_option(program, "FILE", file, "",
                    "A level or a dungeon to play, a replay to watch, or a browser's saves");
    add_pack_option(program, [&](const Pack& chosen) {
        requests.adventure.pack = requests.dungeon.pack = requests.level.pack = launch.pack =
            chosen;
    });
    add_legend_option(program, launch.legend);
    add_commands(program, requests, launch);

    return run_program(program, argc, argv, [&] {
        if (file && !program.get_subcommands().empty()) {
            refuse("unexpected word '{}'; give either a file or a command", to_utf8(*file));
        }
        if (file) {
            launch.screen = Launch::Screen::File;
            launch.file = *file;
        } else if (!program.get_subcommands().empty()) {
            const std::string command = program.get_subcommands().front()->get_name();
            launch.screen = command == "lab" ? Launch::Screen::Lab : Launch::Screen::Play;
            launch.spec = spec_for(command, requests);
            // The title's classic games stay classic after the built-in adventure.
            if (command != "adventure") launch.pack = *launch.spec.pack();
        }
        check_combination(launch);
        launch.spec = played_by(launch.spec, launch.hero);
        if (const auto caveat = guarantee_caveat(launch.spec)) report_error("burrowbound", *caveat);
        start(launch);
        return exit_success;
    });
}

} // namespace burrowbound
