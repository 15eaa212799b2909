#include "formats/storage/bindings_json.hpp"

#include "formats/storage/fields_json.hpp"

#include <vector>

namespace burrowbound {
namespace {

Binding read_binding(JsonField json) {
    const JsonField keys = json["keys"];
    Binding binding{{static_cast<Key>(keys.at(0).integer(1, key_count - 1))}};
    if (keys.size() > 1) binding.keys[1] = static_cast<Key>(keys.at(1).integer(0, key_count - 1));
    read_fields(json["pad"], binding.pad);
    return binding;
}

void move_off_clashes(Binding& binding, Scope scope, const Bindings& all) {
    const auto uses = [&](auto source) { return all.uses(source, scope); };
    auto& [first, second] = binding.keys;
    if (uses(second) > 1) second = Key::None;
    if (uses(first) > 1) first = std::exchange(second, Key::None);
    for (auto key = index_of(Key::A); first == Key::None; ++key) {
        if (uses(static_cast<Key>(key)) == 0) first = static_cast<Key>(key);
    }

    if (uses(binding.pad) <= 1) return;
    using enum PadButton;
    constexpr std::array spare{
        A,    X,          B,         Y,  RightShoulder, LeftShoulder, RightTrigger, LeftTrigger,
        Back, RightStick, LeftStick, Up, Down,          Left,         Right,        None};
    binding.pad = *std::ranges::find_if(spare, [&](PadButton one) { return uses(one) == 0; });
}

} // namespace

Bindings read_bindings(JsonField json) {
    Bindings bindings;
    std::vector<Bindable> unread;
    for (const BindableRow& row : bindables) {
        if (const auto stored = json.find(row.name)) {
            bindings.of(row.meaning) = read_binding(*stored);
        } else {
            unread.push_back(row.meaning);
        }
    }
    for (const Bindable meaning : unread)
        move_off_clashes(bindings.of(meaning), bindables[row_of(meaning)].scope, bindings);
    return bindings;
}

} // namespace burrowbound
