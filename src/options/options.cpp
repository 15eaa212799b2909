#include "options/options.hpp"

#include "base/enum_names.hpp"
#include "base/pasted_text.hpp"
#include "base/text.hpp"
#include "base/utf8_path.hpp"
#include "formats/generator_options.hpp"
#include "formats/os.hpp"
#include "formats/pack_folder.hpp"
#include "formats/refuse.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

namespace burrowbound {
namespace {

constexpr int any_size = std::numeric_limits<int>::max();

CLI::Option* add_row(CLI::App& command, const OptionRow& row, const auto& store,
                     const auto& usual) {
    using Value = std::remove_cvref_t<decltype(usual)>;
    const std::string name = fmt::format("--{}", row.name);
    const std::string help{row.help};
    if constexpr (std::is_same_v<Value, bool>) {
        return command.add_flag_callback(name, [store] { store(true); }, help);
    } else if constexpr (std::is_same_v<Value, Seed>) {
        store(Seed::fresh());
        const auto read = [store](const std::string& text) { store(Seed::parse(text)); };
        return add_text_option(command, name, "S", read, help);
    } else if constexpr (std::is_same_v<Value, Chance>) {
        const auto read = [store](const std::string& text) { store(Chance::parse(text)); };
        return add_text_option(command, name, "P", read,
                               fmt::format("{} (default {})", help, usual.text()));
    } else if constexpr (IsEnum<Value>) {
        const auto read = [store](int place) { store(static_cast<Value>(place)); };
        return add_choice_option(command, name, enum_names<Value>(), read, help);
    } else if constexpr (std::is_same_v<Value, Pack>) {
        return add_pack_option(command, store);
    } else {
        const auto read = [store](std::int64_t number) { store(static_cast<int>(number)); };
        return add_number_option(command, name, row.least, row.most, read, help);
    }
}

/// `changed` is called after each option is stored.
template <class Options>
auto row_adder(
    CLI::App& command, Options& options, const char* group,
    const std::function<void()>& changed = [] {}) {
    return [&, group, changed](const OptionRow& row, auto member, auto... /*in_effect*/) {
        const auto store = [&options, member, changed](const auto& value) {
            options.*member = value;
            changed();
        };
        add_row(command, row, store, options.*member)->group(group);
    };
}

constexpr const char* common_group = "Generator options";
constexpr const char* dungeon_group = "Dungeon options";
constexpr const char* level_group = "Level options (a chance is 1/7, 0.14 or 14%)";

/// CLI11 takes "[a,b]" for a list and "[[aa]]" for an escape, so a word that ends in a bracket goes
/// through it with this after it. No real argument can hold the character.
constexpr char bracket_guard = '\0';

std::string unguarded(std::string word) {
    std::erase(word, bracket_guard);
    return word;
}

void unguard_every_option(CLI::App& command) {
    for (CLI::Option* option : command.get_options()) option->transform(unguarded);
    for (CLI::App* inner : command.get_subcommands({})) unguard_every_option(*inner);
}

CLI::App& innermost_command(CLI::App& command) {
    const std::vector<CLI::App*> inner = command.get_subcommands();
    return inner.empty() ? command : innermost_command(*inner.front());
}

/// Newer versions of CLI11 reflow a footer as a paragraph, which would run its examples together.
int print_help(CLI::App& program) {
    CLI::App& command = innermost_command(program);
    const std::string examples = command.get_footer();
    command.footer(std::string{});
    std::string help = program.help();
    help.erase(help.find_last_not_of('\n') + 1);
    os::print(stdout, help + (examples.empty() ? "" : "\n\n") + examples + '\n');
    return exit_success;
}

/// CLI11 looks for what is missing before what is unknown, but a misspelt word is the real cause.
std::string usage_mistake(const CLI::App& program, const CLI::ParseError& error) {
    std::string command = program.get_name();
    for (const CLI::App* inner = &program; !inner->get_subcommands().empty();) {
        inner = inner->get_subcommands().front();
        command += " " + inner->get_name();
    }
    std::string cause = error.what();
    auto unknown = program.remaining(true);
    std::erase(unknown, "--");
    if (!unknown.empty()) {
        const std::string word = unguarded(unknown.front());
        cause = fmt::format("{} '{}'", word.starts_with('-') ? "unknown option" : "unexpected word",
                            word);
    }
    return fmt::format("{}; see '{} --help'", cause, command);
}

} // namespace

int place_among(const std::vector<std::string>& names, const std::string& text) {
    std::string name{as_it_looks(text)};
    std::ranges::replace(name, '-', '_');
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) refuse("'{}' is not one of {}", text, fmt::join(names, ", "));
    return static_cast<int>(found - names.begin());
}

void add_generator_options(CLI::App& command, AdventureOptions& adventure) {
    // The pack is read only for this command. Options are stored later, so --pack replaces it.
    command.preparse_callback(
        [&adventure](std::size_t /*words*/) { adventure.pack = adventure_pack(); });
    each_common_option<AdventureOptions>(row_adder(command, adventure, common_group));
}

void add_terms_options(CLI::App& command, Terms& terms) {
    add_enum_option(command, "--mode", terms.mode,
                    "With no hearts left: go on for half the purse (default), or end the run");
    const auto give = [&terms](const std::vector<std::string>& names) {
        for (const std::string& name : names) {
            const int place =
                within("--relic", [&] { return place_among(enum_names<Relic>(), name); });
            terms.given.add(static_cast<Relic>(place));
        }
    };
    command
        .add_option_function<std::vector<std::string>>("--relic", give,
                                                       "Set out with this relic; may be repeated")
        ->type_name("NAME");
    add_number_option(
        command, "--hardships", 0, hardship_count,
        [&terms](std::int64_t count) { terms.hardships = static_cast<int>(count); },
        "Turn on the first N hardships");
}

void add_generator_options(CLI::App& command, DungeonOptions& dungeon) {
    each_common_option<DungeonOptions>(row_adder(command, dungeon, common_group));
    each_own_option<DungeonOptions>(row_adder(command, dungeon, dungeon_group));
}

void add_generator_options(CLI::App& command, LevelOptions& level) {
    each_common_option<LevelOptions>(row_adder(command, level, common_group));
    each_own_option<LevelOptions>(row_adder(command, level, level_group));
}

void add_generator_options(CLI::App& command, DungeonOptions& dungeon, LevelOptions& level) {
    const auto share = [&] { copy_common_options(dungeon, level); };
    each_common_option<DungeonOptions>(row_adder(command, dungeon, common_group, share));
    each_own_option<DungeonOptions>(row_adder(command, dungeon, dungeon_group));
    each_own_option<LevelOptions>(row_adder(command, level, level_group));
}

CLI::Option* add_pack_option(CLI::App& command, std::function<void(const Pack&)> store) {
    const auto read = [&command, store = std::move(store)](const std::string& name) {
        const CLI::App* program = &command;
        while (program->get_parent() != nullptr) program = program->get_parent();
        warn_of_hidden_pack(program->get_name(), name);
        const Pack pack = open_pack(name);
        for (const PackProblem& file : pack.unused()) {
            report_error(program->get_name(), file.text(pack.name()));
        }
        store(pack);
    };
    // A problem begins with its file's path, so that an editor can go there.
    return command
        .add_option_function<std::string>(
            "--pack", read, "The rooms, pieces and stages: classic, adventure or a folder")
        ->type_name("NAME|DIR")
        ->take_last();
}

void add_legend_option(CLI::App& command, Legend& legend) {
    add_text_option(
        command, "--legend", "NAME|FILE",
        [&legend](const std::string& text) { legend = find_legend(text); },
        "What a file's marks mean: burrowbound, mario-ai, vglc-mario or a JSON file");
}

void warn_of_hidden_pack(std::string_view program, const std::string& name) {
    std::error_code ignored;
    if (!Pack::built_in(name) || !exists(path_from_utf8(name) / "pack.txt", ignored)) return;
    report_error(program,
                 fmt::format("'{0}' is the built-in pack; for the folder, write ./{0}", name));
}

CLI::Option* add_text_option(CLI::App& command, const std::string& name, const std::string& type,
                             std::function<void(const std::string&)> read,
                             const std::string& description) {
    const auto read_or_blame = [name, read = std::move(read)](const std::string& text) {
        within(name, [&] { read(text); });
    };
    return command.add_option_function<std::string>(name, read_or_blame, description)
        ->type_name(type)
        ->take_last();
}

CLI::Option* add_number_option(CLI::App& command, const std::string& name, std::int64_t least,
                               std::int64_t most, std::function<void(std::int64_t)> store,
                               const std::string& description) {
    const auto read = [least, most, store = std::move(store)](const std::string& text) {
        const auto number = whole_number<std::int64_t>(as_it_looks(text));
        if (number && *number >= least && *number <= most) return store(*number);
        // A bound that is only the size of the type is no help to someone who typed too little.
        const bool open_ended = most >= any_size && number.value_or(0) <= most &&
                                text.size() <= std::numeric_limits<std::int64_t>::digits10;
        if (open_ended) refuse("'{}' is not a whole number of {} or more", text, least);
        refuse("'{}' is not a whole number from {} to {}", text, least, most);
    };
    return add_text_option(command, name, "N", read, description);
}

CLI::Option* add_choice_option(CLI::App& command, const std::string& name,
                               const std::vector<std::string>& names,
                               std::function<void(int)> store, const std::string& description) {
    const auto read = [names, store = std::move(store)](const std::string& text) {
        store(place_among(names, text));
    };
    return add_text_option(command, name, fmt::format("{}", fmt::join(names, "|")), read,
                           description);
}

int run_program(CLI::App& program, int argc, const char* const* argv,
                const std::function<int()>& run) {
    try {
        // CLI11 takes the words from the back.
        std::vector<std::string> words;
        for (int index = argc - 1; index > 0; --index) {
            if (words.emplace_back(argv[index]).ends_with(']')) words.back() += bracket_guard;
        }
        unguard_every_option(program);
        program.parse(words);
        return run();
    } catch (const CLI::CallForHelp&) {
        return print_help(program);
    } catch (const CLI::CallForVersion& request) {
        os::print(stdout, fmt::format("{}\n", request.what()));
        return exit_success;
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
    os::print(stderr, fmt::format("{}: {}\n", program, message));
}

} // namespace burrowbound
