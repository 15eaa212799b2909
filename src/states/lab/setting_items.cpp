#include "states/lab/setting_items.hpp"

#include "base/pasted_text.hpp"
#include "base/refusal.hpp"
#include "base/text.hpp"
#include "states/cycle.hpp"
#include "states/menus/text_entry.hpp"

#include <algorithm>

namespace burrowbound::lab {
namespace {

constexpr std::array<Chance, 16> usual_chances{{{0, 1},
                                                {1, 20},
                                                {1, 10},
                                                {1, 8},
                                                {1, 7},
                                                {1, 5},
                                                {1, 4},
                                                {1, 3},
                                                {2, 5},
                                                {1, 2},
                                                {3, 5},
                                                {2, 3},
                                                {3, 4},
                                                {4, 5},
                                                {9, 10},
                                                {1, 1}}};

/// A value stands between two arrows, each of which can be clicked.
constexpr int spinner_width = 62;
constexpr int spinner_arrow = 4;
constexpr int seed_room = 80;

bool is_less(int a, int b) { return a < b; }
bool is_less(Chance a, Chance b) {
    return std::uint64_t{a.numerator()} * b.denominator() <
           std::uint64_t{b.numerator()} * a.denominator();
}

/// The nearest of the usual values above or below `value`, if there is one.
template <class Value>
Value next_usual(std::span<const Value> usual, Value value, int direction) {
    Value below = value;
    for (const Value candidate : usual) {
        if (is_less(candidate, value)) below = candidate;
        if (direction > 0 && is_less(value, candidate)) return candidate;
    }
    return direction > 0 ? value : below;
}

int parse_count(std::string_view text) {
    const auto number = whole_number<int>(as_it_looks(text));
    if (!number) throw Refusal{"not a whole number", "refusal.number"};
    return *number;
}

std::string text_of(int number) { return std::to_string(number); }
std::string text_of(const auto& value) { return value.text(); }

MenuItem named_item(const Words& words, std::string_view name) {
    return {.label = words.name("lab.setting", name), .hint = words.name("lab.hint", name)};
}

template <class Value>
MenuItem typed_item(Context& context, const Setting<Value>& setting,
                    Value (*parse)(std::string_view)) {
    const auto take = [setting, parse](const std::string& text) {
        setting.set(parse(text));
        return Transition{};
    };
    MenuItem item = named_item(context.ui.words, setting.name);
    item.choose = [&context, label = item.label, get = setting.get, take] {
        return ask_for_text(context, label, text_of(get()), take);
    };
    return item;
}

MenuItem with_spinner(Context& context, MenuItem item, std::function<std::string()> text) {
    item.draw_value = [&context, text = std::move(text)](const Canvas& canvas, Point right,
                                                         bool selected) {
        const Font& font = context.ui.font;
        const Colour arrows = selected ? palette::fire[4] : palette::ink[3];
        font.draw(canvas, "◀", right - Point{spinner_width, 0}, {arrows});
        font.draw(canvas, "▶", right, {arrows, Align::Right});
        font.draw(canvas, font.fit(text(), spinner_width - 2 * spinner_arrow - 4),
                  right - Point{spinner_width / 2, 0}, {palette::white, Align::Centre});
    };
    item.click = [adjust = item.adjust, choose = item.choose](int from_right) {
        constexpr int reach = 3 * spinner_arrow;
        const bool on_left = std::abs(from_right - spinner_width) < reach;
        if (choose && !on_left && from_right >= reach) return choose();
        adjust(on_left ? -1 : 1);
        return Transition{};
    };
    return item;
}

template <class Value>
MenuItem stepped_item(Context& context, const Setting<Value>& setting,
                      Value (*parse)(std::string_view), std::span<const Value> usual) {
    MenuItem item = typed_item(context, setting, parse);
    item.adjust = [setting, usual](int direction) {
        setting.set(next_usual(usual, setting.get(), direction));
    };
    return with_spinner(context, std::move(item), [get = setting.get] { return text_of(get()); });
}

} // namespace

MenuItem seed_item(Context& context, const Setting<Seed>& setting) {
    MenuItem item = typed_item(context, setting, &Seed::parse);
    item.adjust = [setting](int direction) {
        const Seed seed = setting.get();
        if (direction > 0 || seed.value() > 0) setting.set(seed.value() + direction);
    };
    item.draw_value =
        TextValue{context.ui, [get = setting.get] { return get().text(); }, seed_room};
    return item;
}

MenuItem number_item(Context& context, const Setting<int>& setting, std::span<const int> usual) {
    return stepped_item(context, setting, &parse_count, usual);
}

MenuItem chance_item(Context& context, const Setting<Chance>& setting) {
    return stepped_item<Chance>(context, setting, &Chance::parse, usual_chances);
}

MenuItem choice_item(Context& context, const Setting<int>& setting,
                     std::span<const std::string_view> names) {
    MenuItem item = named_item(context.ui.words, setting.name);
    item.adjust = [setting, count = static_cast<int>(names.size())](int direction) {
        setting.set(cycled(setting.get(), direction, count));
    };
    return with_spinner(context, std::move(item), [&context, get = setting.get, names] {
        return context.ui.words.name("lab.choice", names[get()]);
    });
}

} // namespace burrowbound::lab
