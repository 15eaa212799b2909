#include "view/ui/words.hpp"

#include "base/lines.hpp"
#include "base/text.hpp"

#include <burrowbound/error.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace burrowbound {
namespace {

/// Removes and returns what comes before the separator, or everything if there is none.
std::string_view take_until(std::string_view& text, char separator) {
    const std::string_view part = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(part.size() + 1, text.size()));
    return part;
}

/// Replaces each `{name}` or `{name|forms}` with what `fill(name, forms)` gives.
template <class Fill>
std::string filled_in(std::string_view line, Fill fill) {
    std::string text{take_until(line, '{')};
    while (!line.empty()) {
        std::string_view forms = take_until(line, '}');
        const std::string_view name = take_until(forms, '|');
        text += fill(name, forms);
        text += take_until(line, '{');
    }
    return text;
}

/// Whether a number fits patterns such as "*1 !*11". The last one that matches decides.
bool fits_patterns(std::string_view number, std::string_view patterns) {
    bool fits = false;
    while (!patterns.empty()) {
        std::string_view pattern = take_until(patterns, ' ');
        const bool exception = pattern.starts_with('!');
        if (exception) pattern.remove_prefix(1);
        if (pattern.starts_with('*') ? number.ends_with(pattern.substr(1)) : number == pattern)
            fits = !exception;
    }
    return fits;
}

std::string replaced(std::string_view text, std::string_view mark, std::string_view with) {
    std::string whole;
    for (auto at = text.find(mark); at != std::string_view::npos; at = text.find(mark)) {
        whole.append(text.substr(0, at)).append(with);
        text.remove_prefix(at + mark.size());
    }
    return whole.append(text);
}

std::string plural_form(std::string_view number, std::string_view forms, std::string_view rule) {
    if (forms.starts_with("0:")) {
        const std::string_view none = take_until(forms, '|').substr(2);
        if (number == "0") return std::string{none};
    }
    std::string_view form = take_until(forms, '|');
    while (!forms.empty() && !fits_patterns(number, take_until(rule, '|')))
        form = take_until(forms, '|');
    return replaced(form, "#", number);
}

bool braces_pair_up(std::string_view line) {
    int depth = 0;
    for (const char letter : line) {
        depth += int{letter == '{'} - int{letter == '}'};
        if (depth < 0 || depth > 1) return false;
    }
    return depth == 0;
}

} // namespace

std::map<std::string, std::string_view> Words::built_in() {
    const std::map<std::string_view, std::string_view> files{
#include "words.inc"
    };
    std::map<std::string, std::string_view> languages;
    for (const auto& [file, text] : files) languages.emplace(file.substr(0, file.rfind('.')), text);
    return languages;
}

Words::Lines Words::read_lines(std::string_view text, const Lines* english) {
    Lines lines;
    text = without_byte_order_mark(text);
    for (int number = 1; !text.empty(); ++number) {
        const auto fault = [number](std::string_view why) {
            return InputError{fmt::format("line {}: {}", number, why)};
        };
        std::string_view line = trimmed(take_line(text));
        if (line.empty() || line.starts_with('#')) continue;
        if (plain_text_length(line) < line.size()) throw fault("this is not UTF-8");
        if (line.find('=') == std::string_view::npos) throw fault("expected: key = text");
        const std::string key{trimmed(take_until(line, '='))};
        if (trimmed(line).empty()) throw fault(key + " has no text");
        if (!braces_pair_up(line)) throw fault("its { and } do not pair up");
        if (!lines.emplace(key, replaced(trimmed(line), "\\n", "\n")).second)
            throw fault(key + " is given twice");
        if (english == nullptr) continue;
        if (!english->contains(key)) throw fault("there is no key " + key);
        filled_in(line, [&](std::string_view name, std::string_view /*forms*/) {
            const auto has = [&](char end) {
                return english->at(key).find(fmt::format("{{{}{}", name, end)) != std::string::npos;
            };
            if (!has('}') && !has('|')) throw fault(fmt::format("{} has no {{{}}}", key, name));
            return name;
        });
    }
    return lines;
}

Words::Words() {
    static const auto english =
        std::make_shared<const Lines>(read_lines(built_in().at("en"), nullptr));
    own_ = english_ = english;
}

Words::Words(std::string_view file_text) : Words{} {
    own_ = std::make_shared<const Lines>(read_lines(file_text, english_.get()));
    if (!own_->contains("language.name")) throw InputError{"it has no line language.name = ..."};
}

std::string Words::say(std::string_view key, const Arguments& arguments) const {
    const Lines& lines = own_->contains(key) ? *own_ : *english_;
    const auto line = lines.find(key);
    if (line == lines.end()) return std::string{key};
    return filled_in(line->second, [&](std::string_view name, std::string_view forms) {
        const auto argument = std::ranges::find(arguments, name, &Argument::name);
        if (argument == arguments.end()) return fmt::format("{{{}}}", name);
        if (forms.empty()) return argument->text;
        const auto rule = lines.find("language.plural");
        return plural_form(argument->text, forms,
                           rule == lines.end() ? std::string_view{} : rule->second);
    });
}

std::string Words::name(std::string_view family, std::string_view member) const {
    const std::string key = fmt::format("{}.{}", family, member);
    return english_->contains(key) ? say(key) : std::string{member};
}

std::string Words::explain(const InputError& error) const {
    const auto* const refusal = dynamic_cast<const Refusal*>(&error);
    return refusal == nullptr ? error.what() : say(refusal->key, refusal->arguments);
}

std::string Words::join(std::string_view key, std::span<const std::string> parts) const {
    if (parts.empty()) return {};
    std::string whole = parts.front();
    for (const std::string& part : parts.subspan(1))
        whole = say(key, {{"first", whole}, {"second", part}});
    return whole;
}

} // namespace burrowbound
