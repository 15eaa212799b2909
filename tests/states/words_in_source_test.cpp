// Holds en.txt against the source, which reaches the screens that no test does.
#include "support/catalogue_lines.hpp"
#include "support/catch.hpp"

#include "formats/files.hpp"
#include "sim/adventure/hardships.hpp"
#include "sim/adventure/siblings.hpp"
#include "states/lab/sampler.hpp"

#include <burrowbound/game_level.hpp>

#include <algorithm>
#include <regex>
#include <set>

namespace burrowbound::words_in_source_test {
namespace {

using Names = std::set<std::string>;

struct Literal {
    std::string text;
    std::string file;
    /// The innermost call of say, join or Refusal around it, by its place in the file, or 0.
    std::size_t call = 0;
    /// Whether it begins a pair, as an argument's name does.
    bool names_argument = false;
    /// Whether more is passed after it.
    bool has_comma = false;
    /// Whether it is in a statement that no screen shows.
    bool internal = false;
};

bool opens_call(std::string_view before) {
    return before.ends_with("say") || before.ends_with("Refusal");
}

/// The string literals of a file, outside its comments and includes.
void add_literals(std::vector<Literal>& literals, const std::filesystem::path& file) {
    const std::string source = read_file(file);
    std::vector<std::size_t> calls{0};
    std::size_t statement = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const std::string_view before{source.data(), at};
        const std::string_view rest = std::string_view{source}.substr(at);
        if (rest.starts_with("//") || rest.starts_with("#include")) {
            at = source.find('\n', at);
        } else if (rest.starts_with("R\"(")) {
            at = source.find(")\"", at) + 1;
        } else if (rest[0] == '\'' && (rest[1] == '\\' || rest[2] == '\'')) {
            at = source.find('\'', at + (rest[1] == '\\' ? 3 : 2));
        } else if (rest[0] == '"') {
            std::size_t end = 1;
            while (rest[end] != '"') end += rest[end] == '\\' ? 2 : 1;
            const auto has = [&](std::string_view mark) {
                return before.find(mark, statement) != std::string_view::npos;
            };
            literals.push_back({std::string{rest.substr(1, end - 1)}, file.generic_string(),
                                calls.back(),
                                before.ends_with('{') && !opens_call(before.substr(0, at - 1)) &&
                                    rest[end + 1] == ',',
                                rest[end + 1] == ',',
                                has("static_assert") || has("Refusal{") || before.ends_with('U')});
            at += end;
        } else if (rest[0] == '(' || rest[0] == '{') {
            calls.push_back(opens_call(before) ? at : calls.back());
        } else if ((rest[0] == ')' || rest[0] == '}') && calls.size() > 1) {
            calls.pop_back();
        } else if (rest[0] == ';') {
            statement = at;
        }
    }
}

const std::vector<Literal>& literals() {
    static const auto all = [] {
        std::vector<Literal> found;
        for (const char* folder : {"src", "include"}) {
            for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
                if (entry.path().extension().string().ends_with("pp"))
                    add_literals(found, entry.path());
            }
        }
        return found;
    }();
    return all;
}

bool draws_screens(const Literal& literal) {
    return literal.file.starts_with("src/view/") || literal.file.starts_with("src/states/");
}

Names arguments_of(const std::string& line) {
    Names names;
    for (auto at = line.find('{'); at != std::string::npos; at = line.find('{', at + 1))
        names.insert(line.substr(at + 1, line.find_first_of("|}", at) - at - 1));
    return names;
}

/// Whether a literal is the key or, like "dungeon.found_", its beginning.
bool stands_for(const std::string& literal, const std::string& key) {
    return key == literal || (literal.ends_with('_') && key.starts_with(literal));
}

std::string family_of(const std::string& key) { return key.substr(0, key.rfind('.')); }

} // namespace

TEST_CASE("the catalogue has every key that the code names") {
    const auto lines = testing::english_lines();
    Names families;
    for (const auto& [key, line] : lines) families.insert(family_of(key));
    const std::regex key_shape{R"([a-z_]+(\.[a-z_0-9]+)+)"};
    for (const Literal& literal : literals()) {
        if (!draws_screens(literal) && literal.call == 0) continue;
        if (!std::regex_match(literal.text, key_shape) || literal.text.ends_with(".png")) continue;
        CAPTURE(literal.file, literal.text);
        const auto named = [&](const auto& line) { return stands_for(literal.text, line.first); };
        CHECK((std::ranges::any_of(lines, named) || families.contains(literal.text)));
    }
}

TEST_CASE("the code names every key of the catalogue, whole or in two parts") {
    Names written;
    for (const Literal& literal : literals()) written.insert(literal.text);
    for (const auto& members :
         {enum_names<Relic>(), enum_names<Family>(), enum_names<Hardship>(), enum_names<Sibling>(),
          enum_names<EntityType>(), enum_names<Repair>(), enum_names<lab::Measure>(),
          enum_names<Order>(), enum_names<Marking>(), enum_names<Dice>(), enum_names<Gaps>()})
        written.insert(members.begin(), members.end());
    std::string content;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{"assets/packs"}) {
        if (entry.is_regular_file()) content += read_file(entry.path());
    }
    std::string page;
    for (const auto& entry : std::filesystem::directory_iterator{"src/web/page"})
        page += read_file(entry.path());
    const auto lines = testing::english_lines();
    for (const auto& [key, line] : lines) {
        if (page.find('"' + key + '"') != std::string::npos) continue;
        // The sentence about a thing goes with its name, which is checked in its turn.
        bool named =
            written.contains(key) || (key.ends_with(".text") && lines.contains(family_of(key)) &&
                                      !written.contains(family_of(key)));
        for (std::size_t cut = 1; cut < key.size() && !named; ++cut) {
            if (!written.contains(key.substr(0, cut))) continue;
            const std::string member = key.substr(cut + 1);
            const bool exists = written.contains(member) || whole_number<int>(member) ||
                                content.find(member) != std::string::npos;
            named = written.contains(key.substr(cut)) ||
                    (key[cut] == '.' && exists && !lines.contains(key.substr(0, cut)));
        }
        CAPTURE(key);
        CHECK(named);
    }
}

TEST_CASE("each line is given the arguments that it has, and no others") {
    const auto lines = testing::english_lines();
    const auto arguments_for = [&](const Literal& literal) {
        Names names;
        for (auto line = lines.lower_bound(literal.text);
             line != lines.end() && stands_for(literal.text, line->first); ++line)
            names.merge(arguments_of(line->second));
        return names;
    };
    for (const Literal& key : literals()) {
        if (key.text.starts_with("join.") ||
            (!lines.contains(key.text) && arguments_for(key).empty()))
            continue;
        Names in_call;
        Names in_file;
        Names wanted_in_call;
        for (const Literal& other : literals()) {
            if (other.file != key.file) continue;
            const bool argument = other.names_argument && !lines.contains(other.text);
            if (argument) in_file.insert(other.text);
            if (key.call == 0 || other.call != key.call) continue;
            if (argument) in_call.insert(other.text);
            wanted_in_call.merge(arguments_for(other));
        }
        // A key from a table, or arguments from a variable, can only be held against the file.
        const bool apart = key.call == 0 || (key.has_comma && in_call.empty());
        CAPTURE(key.file, key.text, in_call);
        CHECK(std::ranges::includes(apart ? in_file : in_call, arguments_for(key)));
        CHECK(std::ranges::includes(wanted_in_call, in_call));
    }
}

TEST_CASE("the screens' code has no words of its own") {
    // These refuse a command line, which is not translated.
    const Names for_the_terminal{"src/view/ui/words.cpp", "src/view/dungeon/poster.cpp",
                                 "src/view/platformer/level_view.cpp"};
    const std::regex prose{R"([A-Z][a-z]|[a-z] | [a-z])"};
    for (const Literal& literal : literals()) {
        if (!draws_screens(literal) || literal.internal || for_the_terminal.contains(literal.file))
            continue;
        CAPTURE(literal.file, literal.text);
        CHECK(
            (literal.text.starts_with("burrowbound ") || !std::regex_search(literal.text, prose)));
    }
}

} // namespace burrowbound::words_in_source_test
