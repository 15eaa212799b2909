#include "formats/command_options.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {
namespace {

std::string shell_word(const std::string& text) {
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view{"-_./+"}.find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, is_plain)) return text;
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? R"('\'')" : std::string(1, c);
    return word + "'";
}

template <class Options>
std::string common_words(const Options& options) {
    const std::string seed = options.seed.text();
    std::string words = (seed.starts_with('-') ? "--seed=" : "--seed ") + shell_word(seed);
    if (options.raw) words += " --raw";
    if (options.stage != 1) words += fmt::format(" --stage {}", options.stage);
    return words;
}

std::string number_words(std::string_view option, std::optional<int> number) {
    return number ? fmt::format(" --{} {}", option, *number) : "";
}

std::string chance_words(std::string_view option, Chance chance, Chance usual) {
    return chance != usual ? fmt::format(" --{} {}", option, chance.text()) : "";
}

} // namespace

std::string command_options(const DungeonOptions& options) {
    return common_words(options) + number_words("rooms", options.rooms) +
           number_words("grid", options.grid) + number_words("locks", options.locks) +
           chance_words("skip", options.skip, DungeonOptions{}.skip) +
           (options.order == Order::Stack ? " --order stack" : "");
}

std::string command_options(const LevelOptions& options) {
    const LevelOptions usual;
    return common_words(options) + number_words("width", options.width) +
           number_words("height", options.height) +
           chance_words("chasm", options.chasm, usual.chasm) +
           chance_words("pillar", options.pillar, usual.pillar) +
           chance_words("block", options.block, usual.block) +
           chance_words("bush", options.bush, usual.bush) +
           chance_words("snail", options.snail, usual.snail);
}

} // namespace burrowbound
