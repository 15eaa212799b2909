#include "gen/pack/fields.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace burrowbound {
namespace {

constexpr std::size_t longest_quote = 40;
constexpr int most_cards = 1'000;

} // namespace

std::vector<Excerpt> split_at(Excerpt rest, std::string_view separators) {
    std::vector<Excerpt> items;
    while (!rest.text.empty()) {
        const std::size_t end = std::min(rest.text.find_first_of(separators), rest.text.size());
        const Excerpt item = trimmed(rest.part(0, end));
        if (!item.text.empty()) items.push_back(item);
        rest = rest.part(std::min(end + 1, rest.text.size()));
    }
    return items;
}

Excerpt trimmed(const Excerpt& excerpt) {
    const std::string_view text = trimmed(excerpt.text);
    return excerpt.part(text.empty() ? 0 : text.data() - excerpt.text.data(), text.size());
}

std::string quoted(const Excerpt& excerpt) {
    std::size_t end = std::min(excerpt.text.size(), longest_quote);
    while (end < excerpt.text.size() && continues_character(excerpt.text[end])) ++end;
    return "'" + std::string{excerpt.text.substr(0, end)} +
           (end < excerpt.text.size() ? "...'" : "'");
}

std::optional<PackField> field_in(const Excerpt& line) {
    const std::size_t colon = line.text.find(':');
    if (colon == std::string_view::npos) return std::nullopt;
    return PackField{trimmed(line.part(0, colon)), trimmed(line.part(colon + 1))};
}

PackFields::PackFields(const Excerpt& heading, std::span<const PackLine> lines,
                       PackProblems& problems)
    : heading_{heading}, problems_{problems} {
    for (const PackLine& line : lines) {
        if (const auto field = field_in(line)) {
            unread_.push_back(*field);
        } else {
            problems_.emplace_back(line, "expected 'name: value', or a note that starts with ';'");
        }
    }
}

std::optional<Excerpt> PackFields::find(std::string_view key) {
    if (std::ranges::count(asked_, key) == 0) asked_.push_back(key);
    const auto found = std::ranges::find_if(
        unread_, [&](const PackField& field) { return field.key.text == key; });
    if (found == unread_.end()) return std::nullopt;
    const Excerpt value = found->value;
    unread_.erase(found);
    if (value.text.empty()) problems_.emplace_back(value, "a value must follow the colon");
    return value;
}

Excerpt PackFields::text(std::string_view key) {
    if (const auto value = find(key)) return *value;
    problems_.emplace_back(heading_, "a line '" + std::string{key} + ": ...' is missing");
    return heading_.part(0, 0);
}

int PackFields::number_in(const Excerpt& value, std::string_view what, int least, int most) {
    const auto number = whole_number<int>(value.text);
    if (number && in_range(*number, least, most)) return *number;
    if (value.text.empty()) return least;
    problems_.emplace_back(value, std::string{what} + " must be a whole number from " +
                                      std::to_string(least) + " to " + std::to_string(most) +
                                      ", not " + quoted(value));
    return least;
}

int PackFields::number(std::string_view key, int least, int most, std::optional<int> usual) {
    if (!usual) return number_in(text(key), key, least, most);
    const auto value = find(key);
    return value ? number_in(*value, key, least, most) : *usual;
}

int PackFields::choice(std::string_view key, std::span<const std::string_view> names,
                       std::optional<int> usual) {
    const Excerpt value = usual ? find(key).value_or(Excerpt{}) : text(key);
    return choice_in(value, key, names).value_or(usual.value_or(0));
}

std::optional<int> PackFields::choice_in(const Excerpt& value, std::string_view key,
                                         std::span<const std::string_view> names) {
    const auto place = named_among<int>(names, value.text);
    if (!place && !value.text.empty()) {
        problems_.emplace_back(value, std::string{key} + " must be " + either_of(names) + ", not " +
                                          quoted(value));
    }
    return place;
}

std::vector<Excerpt> PackFields::list(std::string_view key) {
    return split_at(find(key).value_or(Excerpt{}), " ,\t");
}

std::vector<int> PackFields::numbers(std::string_view key, int least, int most) {
    std::vector<int> found;
    for (const Excerpt& item : list(key)) {
        found.push_back(number_in(item, "each of the " + std::string{key}, least, most));
    }
    return found;
}

std::vector<Excerpt> PackFields::deck(std::string_view key) {
    const Excerpt value = text(key);
    std::vector<Excerpt> cards;
    for (const Excerpt& item : split_at(value, ",")) {
        const std::size_t blank = std::min(item.text.find_first_of(" \t"), item.text.size());
        const int count = number_in(trimmed(item.part(blank)), "a count", 1, most_cards);
        cards.insert(cards.end(), count, item.part(0, blank));
        if (std::ssize(cards) > most_cards) break;
    }
    if (!value.text.empty() && !in_range(std::ssize(cards), 1, most_cards)) {
        problems_.emplace_back(value, "the counts must add up to between 1 and " +
                                          std::to_string(most_cards));
    }
    return cards;
}

void PackFields::refuse_the_rest() {
    for (const auto& [key, value] : unread_) {
        const bool known = std::ranges::count(asked_, key.text) > 0;
        problems_.emplace_back(key, known ? quoted(key) + " is given twice"
                                          : "expected " + either_of(asked_) + " here, not " +
                                                quoted(key));
    }
}

} // namespace burrowbound
