#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace burrowbound {

/// What stands for `{name}` in a line.
struct Argument {
    Argument(std::string_view argument_name, std::string_view value)
        : name{argument_name}, text{value} {}
    Argument(std::string_view argument_name, std::int64_t value)
        : name{argument_name}, text{std::to_string(value)} {}

    std::string_view name;
    std::string text;
};
using Arguments = std::vector<Argument>;

/// Everything that the screens say, in one language. Immutable, and cheap to copy.
/// docs/languages.md has the format of its file.
class Words {
public:
    /// English.
    Words();
    /// A translation. Throws InputError naming the line at fault.
    explicit Words(std::string_view file_text);

    /// The files of assets/words, by their names without ".txt".
    static std::map<std::string, std::string_view> built_in();

    /// For example, say("lab.rooms", {{"count", 3}}). An unknown key gives the key itself.
    std::string say(std::string_view key, const Arguments& arguments = {}) const;
    /// For what a pack may add, which comes with a name of its own.
    std::string say_or(std::string_view key, std::string_view otherwise) const;
    /// Joins from the left with a line that has `{first}` and `{second}`.
    std::string join(std::string_view key, std::span<const std::string> parts) const;

private:
    using Lines = std::map<std::string, std::string, std::less<>>;

    static Lines read_lines(std::string_view text, const Lines* english);

    std::shared_ptr<const Lines> english_;
    std::shared_ptr<const Lines> own_;
};

} // namespace burrowbound
