#include "base/enum_names.hpp"
#include "base/utf8_path.hpp"
#include "cli/commands.hpp"
#include "cli/streams.hpp"
#include "formats/guarantee_caveat.hpp"
#include "formats/hero_file.hpp"
#include "formats/os.hpp"
#include "formats/refuse.hpp"
#include "options/options.hpp"

#include <CLI/CLI.hpp>

#include <csignal>

namespace burrowbound::cli {
namespace {

constexpr std::int64_t max_count = 1'000'000'000'000;

constexpr const char* overview_examples = R"(Examples:
  burrowgen dungeon --seed 7                    draw a dungeon
  burrowgen level --seed 7 --format json        a level as JSON
  burrowgen level --format tmj -o level.tmj     a level to edit in Tiled
  burrowgen level --raw | burrowgen check -     can this level be finished?
  burrowgen survey level --count 1000 --chasm 1/2
  burrowgen check level.tmj --record win.replay && burrowgen replay win.replay

Each command has its own --help.
Exit status: 0 success, 1 a negative verdict, 2 bad usage or input.)";

constexpr const char* adventure_examples = R"(Examples:
  burrowgen adventure --seed 7 --stage 2
  burrowgen adventure --seed 7 --format json | burrowgen check -)";

constexpr const char* dungeon_examples = R"(Examples:
  burrowgen dungeon --seed carrot --rooms 30 --order stack
  burrowgen dungeon --seed 7 --steps
  burrowgen dungeon --seed 1 --count 100 --format json -o dungeons.jsonl)";

constexpr const char* level_examples = R"(Examples:
  burrowgen level --seed 7 --width 60 --chasm 25%
  burrowgen level --seed 7 --raw --dice shared --steps
  burrowgen level --seed 7 --stage 5 --format tmj -o level.tmj)";

constexpr const char* check_examples =
    R"(A verdict is proven (a win was found and replayed), unbeatable (shown to be
impossible) or unknown (the search ran out). The exit status is 1 unless all are proven.

Examples:
  burrowgen check levels --measure --format csv > levels.csv
  burrowgen check corpus --hero mario-ai --legend mario-ai --plot range.svg
  burrowgen level --raw --count 10 | burrowgen check --walk -
  burrowgen check level.tmj --record win.replay)";

constexpr const char* convert_examples = R"(Examples:
  burrowgen convert level.txt -o level.tmx
  burrowgen convert world.tmx --legend legend.json -o -)";

constexpr const char* pack_examples = R"(The exit status of check is 1 if there is a problem.

Examples:
  burrowgen pack copy classic mine
  burrowgen pack check mine
  burrowgen level --pack mine --stage 2)";

constexpr const char* survey_examples =
    R"(Levels are proven with plain jumps. The exit status is 1 unless all are proven.

Examples:
  burrowgen survey level --count 10000 --raw
  burrowgen survey dungeon --count 500 --skip 0.9 --format json
  burrowgen survey dungeon --count 100 --whole-run
  burrowgen survey adventure --count 100 --player steady --mode rogue)";

constexpr const char* replay_examples =
    R"(The exit status is 1 if a tick differs, and the first such tick is named.

Examples:
  burrowbound platformer --record run.replay
  burrowgen replay run.replay)";

constexpr const char* hero_examples = R"(Examples:
  burrowgen hero rabbit > mine.json
  burrowgen hero mine.json --format json
  burrowgen check level.txt --hero mine.json)";

/// The command line, and the requests that parsing fills in.
class CommandLine {
public:
    CommandLine() {
        program_.set_version_flag("--version", std::string{program_name} + " " BURROWBOUND_VERSION);
        program_.footer(overview_examples)->require_subcommand(0, 1);
        add_generate_commands();
        add_adventure_command();
        add_check_command();
        add_convert_command();
        add_survey_command();
        add_hero_command();
        add_pack_commands();
        auto& replaying = add_command(program_, "replay", "Verify a replay, without a display",
                                      replay_examples, [this] { return replay(file_, format_); });
        replaying.add_option("FILE", file_, "A replay, or - for stdin")->required()->type_name("");
        add_format(replaying, format_);
    }

    int run(int argc, const char* const* argv) {
        return run_program(program_, argc, argv, [this] {
            // An inner command was added after the one that holds it, and takes its place.
            std::function<int()> action;
            for (const auto& [command, its_action] : commands_) {
                if (command->parsed()) action = its_action;
            }
            if (action) return action();
            refuse("name a command: adventure, dungeon, level, check, convert, survey, hero, pack "
                   "or replay; see '{} --help'",
                   program_name);
        });
    }

private:
    CLI::App& add_command(CLI::App& parent, const char* name, const char* description,
                          const char* examples, std::function<int()> action) {
        CLI::App* const command = parent.add_subcommand(name, description)->footer(examples);
        commands_.emplace_back(command, std::move(action));
        return *command;
    }

    /// ascii and json, and those that are given.
    static void add_format(CLI::App& command, Format& format, std::vector<Format> formats = {}) {
        formats.insert(formats.begin(), {Format::Ascii, Format::Json});
        std::vector<std::string> names;
        names.reserve(formats.size());
        for (const Format one : formats) names.push_back(enum_name(one));
        add_choice_option(
            command, "--format", names, [&format, formats](int place) { format = formats[place]; },
            "Default ascii; json is one object a line");
    }

    static void add_jobs(CLI::App& command, int& jobs) {
        add_number_option(
            command, "--jobs", 1, max_jobs,
            [&jobs](std::int64_t number) { jobs = static_cast<int>(number); },
            "Threads (default: one a core); the answer is the same");
    }

    static void add_plot(CLI::App& command, PlotRequest& plot) {
        add_file(command, "--plot", plot.file, "Draw how two measures are spread, as SVG");
        const auto read = [&plot](const std::string& text) {
            const std::size_t comma = text.find(',');
            if (comma == std::string::npos) refuse("name two measures, as in linearity,leniency");
            const auto figure = [](const std::string& word) {
                return static_cast<Figure>(place_among(enum_names<Figure>(), word));
            };
            plot.axes = {figure(text.substr(0, comma)), figure(text.substr(comma + 1))};
        };
        add_text_option(command, "--axes", "X,Y", read, "Which two (default linearity,leniency)");
    }

    static CLI::Option* add_count(CLI::App& command, std::int64_t& count) {
        return add_number_option(
            command, "--count", 1, max_count, [&count](std::int64_t number) { count = number; },
            "Cover the seeds S, S+1, and so on");
    }

    static void add_file(CLI::App& command, const char* name, std::optional<std::string>& file,
                         const char* description) {
        add_text_option(
            command, name, "FILE", [&file](const std::string& text) { file = text; }, description);
    }

    void add_hero_option(CLI::App& command) {
        add_text_option(
            command, "--hero", "NAME|FILE",
            [this](const std::string& text) { hero_ = find_hero(text).hero(); },
            "rabbit, classroom, burrower, mario-ai or a hero file (default: the pack's)");
    }

    /// With the hero that was asked for. Says so if the guarantee does not cover it.
    RunSpec announced(const RunSpec& usual) const {
        RunSpec spec = played_by(usual, hero_);
        if (const auto caveat = guarantee_caveat(spec)) report_error(program_name, *caveat);
        return spec;
    }

    void add_hero_command() {
        auto& command =
            add_command(program_, "hero", "Print a hero to edit, with what it can clear",
                        hero_examples, [this] {
                            print(hero_file_text(find_hero(file_), format_ == Format::Json));
                            return exit_success;
                        });
        command.add_option("HERO", file_, "rabbit, classroom, burrower, mario-ai or a hero file")
            ->required()
            ->type_name("");
        add_format(command, format_);
    }

    void add_generate_commands() {
        auto& dungeon = add_command(program_, "dungeon", "Generate dungeons", dungeon_examples,
                                    [this] { return generate(dungeon_, generate_); });
        auto& level =
            add_command(program_, "level", "Generate platformer levels", level_examples, [this] {
                level_.validate();
                announced(level_);
                return generate(level_, generate_);
            });
        add_hero_option(level);
        for (CLI::App* command : {&dungeon, &level}) {
            add_count(*command, generate_.count);
            add_format(*command, generate_.format, {Format::Tmj, Format::Tmx});
            add_file(*command, "-o,--output", generate_.output,
                     "Write to this file; a Tiled map gets its sheets beside it");
            command->callback([this, command] {
                if (command->count("--format") > 0) return;
                if (generate_.interiors) generate_.format = Format::Json;
                if (!generate_.output) return;
                generate_.format =
                    format_named_by(path_from_utf8(*generate_.output)).value_or(generate_.format);
            });
        }
        dungeon.add_flag("--steps", generate_.steps, "Print every step (at most 1000 rooms)");
        level.add_flag("--steps", generate_.steps, "Print each column's rolls");
        dungeon
            .add_flag("--interiors", generate_.interiors,
                      "Write out the inside of each room, to edit")
            ->excludes("--steps");
        add_generator_options(dungeon, dungeon_);
        add_generator_options(level, level_);
    }

    void add_adventure_command() {
        auto& command = add_command(
            program_, "adventure", "Generate an adventure's ten stages", adventure_examples,
            [this] {
                const bool one = !values_of("adventure", {"--stage"}).empty();
                return generate(adventure_, one ? std::optional{adventure_.stage} : std::nullopt,
                                generate_);
            });
        add_count(command, generate_.count);
        add_format(command, generate_.format);
        add_generator_options(command, adventure_);
    }

    std::vector<std::string> values_of(const char* command,
                                       std::initializer_list<const char*> options) const {
        std::vector<std::string> values;
        for (const char* const option : options) {
            const auto& given = program_.get_subcommand(command)->get_option(option)->results();
            values.insert(values.end(), given.begin(), given.end());
        }
        return values;
    }

    void add_check_command() {
        auto& command = add_command(
            program_, "check", "Have the bot play levels and dungeons", check_examples, [this] {
                check_.hero = hero_;
                check_.settings = values_of("check", {"--hero", "--legend"});
                check_.reading = reading_files(check_.reading);
                return check(check_);
            });
        add_hero_option(command);
        command
            .add_option("FILE", check_.files,
                        "Text levels, our JSON, Tiled maps, or folders of them; - is stdin")
            ->required()
            ->type_name("");
        add_pack_option(command, [this](const Pack& pack) { check_.reading.pack = pack; });
        add_legend_option(command, check_.reading.legend);
        command.add_flag("--walk", check_.walk, "Plain jumps only: no running, no ledge grace");
        command.add_flag("--measure", check_.measure,
                         "Add jumps, slack, path, leniency, linearity and density");
        add_format(command, check_.format, {Format::Csv});
        add_jobs(command, check_.jobs);
        add_plot(command, check_.plot);
        add_file(command, "--record", check_.record,
                 "Save the win, or the best attempt, as a replay");
    }

    void add_convert_command() {
        auto& command =
            add_command(program_, "convert", "Write a level or a dungeon in another format",
                        convert_examples, [this] { return convert(convert_); });
        command.add_option("FILE", convert_.file, "Text, our JSON or a Tiled map; - is stdin")
            ->required()
            ->type_name("");
        command
            .add_option("-o,--output", convert_.output,
                        "A .txt, .json, .tmj or .tmx file; - is stdout")
            ->required()
            ->type_name("FILE");
        add_format(command, format_, {Format::Tmj, Format::Tmx});
        command.get_option("--format")->description("By default, what the output's name says");
        command.callback([this, &command] {
            if (command.count("--format") > 0) convert_.format = format_;
        });
        add_pack_option(command, [this](const Pack& pack) { convert_.reading.pack = pack; });
        add_legend_option(command, convert_.reading.legend);
    }

    void add_pack_commands() {
        auto& pack = add_command(
            program_, "pack", "Copy or check a pack of rooms, pieces and stages", pack_examples,
            []() -> int { refuse("say what to do with a pack: copy or check"); });
        auto& copying = add_command(pack, "copy", "Write a pack out as text, to edit",
                                    pack_examples, [this] { return copy_pack(file_, folder_); });
        copying.add_option("NAME", file_, "A built-in pack: classic or adventure")
            ->required()
            ->type_name("");
        copying.add_option("DIR", folder_, "A new folder")->required()->type_name("");
        auto& checking =
            add_command(pack, "check", "Try every drawing in the real simulation", pack_examples,
                        [this] { return check_pack(file_, format_, only_); });
        checking.add_option("PACK", file_, "A built-in pack, or a folder")
            ->required()
            ->type_name("");
        checking
            .add_option("--only", only_, "Try only the drawings with this in their name or file")
            ->type_name("TEXT");
        add_format(checking, format_);
    }

    void add_survey_command() {
        auto& command =
            add_command(program_, "survey", "Generate and prove many seeds", survey_examples,
                        []() -> int { refuse("say what to survey: adventure, dungeon or level"); });
        add_survey_of(command, "adventure", "Survey whole adventures", adventure_);
        add_survey_of(command, "dungeon", "Survey dungeons", dungeon_);
        add_survey_of(command, "level", "Survey platformer levels", level_);
    }

    template <class Options>
    void add_survey_of(CLI::App& parent, const char* name, const char* description,
                       Options& options) {
        constexpr bool adventures = std::is_same_v<Options, AdventureOptions>;
        auto& command = add_command(parent, name, description, survey_examples, [this, &options] {
            options.validate();
            survey_.first = announced(options);
            return survey(survey_);
        });
        if constexpr (std::is_same_v<Options, LevelOptions>) add_hero_option(command);
        add_count(command, survey_.count)->required();
        add_jobs(command, survey_.jobs);
        if constexpr (adventures) {
            add_terms_options(command, options.terms);
            add_enum_option(command, "--player", survey_.player,
                            "The bot (default), or a model of a person");
            add_enum_option(command, "--relics", survey_.taste,
                            "How relics are picked (default chosen)");
        } else {
            add_plot(command, survey_.plot);
            command.add_flag("--whole-run", survey_.whole_run,
                             "Go on to the last stage, with what the hero carries");
        }
        add_format(command, survey_.format);
        add_generator_options(command, options);
    }

    CLI::App program_{
        "Generates Burrowbound's dungeons and levels, and proves that they can be won.",
        std::string{program_name}};
    std::vector<std::pair<CLI::App*, std::function<int()>>> commands_;
    /// Its pack is read only if it is asked for.
    AdventureOptions adventure_{.pack = Pack{}};
    DungeonOptions dungeon_;
    LevelOptions level_;
    GenerateRequest generate_;
    CheckRequest check_;
    ConvertRequest convert_;
    SurveyRequest survey_;
    std::optional<Hero> hero_;
    std::string file_;
    std::string folder_;
    std::optional<std::string> only_;
    Format format_ = Format::Ascii;
};

} // namespace
} // namespace burrowbound::cli

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring the options could throw
int main(int argc, char** argv) {
    try {
        return burrowbound::os::run_main(argc, argv, [](int count, const char* const* words) {
            return burrowbound::cli::CommandLine{}.run(count, words);
        });
    } catch (const burrowbound::cli::Stopped& stopped) {
        std::raise(stopped.signal);
        return 128 + stopped.signal;
    }
}
