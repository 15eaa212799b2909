#pragma once

#include "base/refusal.hpp"

#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace burrowbound {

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
    /// The line `family.member`, or else the member itself, such as the title of a pack's own
    /// level.
    std::string name(std::string_view family, std::string_view member) const;
    /// A Refusal in this language, and any other error as it is.
    std::string explain(const InputError& error) const;
    /// Joins from the left with a line that has `{first}` and `{second}`.
    std::string join(std::string_view key, std::span<const std::string> parts) const;

    /// True of copies.
    friend bool operator==(const Words&, const Words&) = default;

private:
    using Lines = std::map<std::string, std::string, std::less<>>;

    static Lines read_lines(std::string_view text, const Lines* english);

    std::shared_ptr<const Lines> english_;
    std::shared_ptr<const Lines> own_;
};

} // namespace burrowbound
