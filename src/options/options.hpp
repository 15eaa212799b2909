#pragma once

#include "base/enum_names.hpp"
#include "formats/level_legend.hpp"
#include "sim/adventure/terms.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <cstdint>
#include <functional>
#include <string>

namespace CLI { // NOLINT(readability-identifier-naming)
class App;
class Option;
} // namespace CLI

/// The parts of the command line that both programs share.
namespace burrowbound {

inline constexpr int exit_success = 0;
inline constexpr int exit_negative_verdict = 1;
inline constexpr int exit_bad_input = 2;

/// Gives the options a fresh seed, and has parsing fill in whatever the user typed. Whether the
/// request can be met is for validate() to say.
void add_generator_options(CLI::App& command, DungeonOptions& dungeon);
void add_generator_options(CLI::App& command, LevelOptions& level);
/// Its pack is the adventure's, unless --pack names another.
void add_generator_options(CLI::App& command, AdventureOptions& adventure);
void add_terms_options(CLI::App& command, Terms& terms);
/// For a command that takes either kind. Both get the options that they have in common.
void add_generator_options(CLI::App& command, DungeonOptions& dungeon, LevelOptions& level);

/// --pack, for a command without a generator's options. It names the files that go unused.
CLI::Option* add_pack_option(CLI::App& command, std::function<void(const Pack&)> store);
void add_legend_option(CLI::App& command, Legend& legend);
/// Says so if a built-in pack's name is also that of a pack in the working folder.
void warn_of_hidden_pack(std::string_view program, const std::string& name);

/// An option with one value, shown in the help as `type`. `read` may throw InputError.
CLI::Option* add_text_option(CLI::App& command, const std::string& name, const std::string& type,
                             std::function<void(const std::string&)> read,
                             const std::string& description);
/// An option that takes a decimal whole number from `least` to `most`, and nothing else.
CLI::Option* add_number_option(CLI::App& command, const std::string& name, std::int64_t least,
                               std::int64_t most, std::function<void(std::int64_t)> store,
                               const std::string& description);

/// Throws InputError, which lists the names, if the text is none of them.
int place_among(const std::vector<std::string>& names, const std::string& text);
/// An option that takes one of these names, and gives its place among them.
CLI::Option* add_choice_option(CLI::App& command, const std::string& name,
                               const std::vector<std::string>& names,
                               std::function<void(int)> store, const std::string& description);
template <class Enum>
CLI::Option* add_enum_option(CLI::App& command, const std::string& name, Enum& value,
                             const std::string& description) {
    const auto store = [&value](int place) { value = static_cast<Enum>(place); };
    return add_choice_option(command, name, enum_names<Enum>(), store, description);
}

/// Parses the arguments and returns what `run` returns. It answers --help and --version itself. A
/// mistake in the arguments, or an exception from `run`, is reported and gives exit_bad_input.
int run_program(CLI::App& program, int argc, const char* const* argv,
                const std::function<int()>& run);

/// Writes "program: message" to stderr, as one line whatever the message holds.
void report_error(std::string_view program, std::string message);

} // namespace burrowbound
