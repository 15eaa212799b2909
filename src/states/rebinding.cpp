#include "states/rebinding.hpp"

#include <algorithm>
#include <vector>

namespace burrowbound {
namespace {

/// The bindings that may change when the action takes this key or button: those of its own game,
/// unless that would move an action that every game has.
std::vector<Binding*> rivals(Bindings& bindings, Bindable action, auto source) {
    Scope scope = bindables[row_of(action)].scope;
    for (const BindableRow& row : bindables) {
        if (row.scope == Scope::Everywhere && bindings.of(row.meaning).has(source))
            scope = row.scope;
    }
    std::vector<Binding*> found;
    for (const BindableRow& row : bindables) {
        if (overlap(row.scope, scope)) found.push_back(&bindings.of(row.meaning));
    }
    return found;
}

template <class Source>
void exchange(Source& bound, Source taken, Source given_up, Source none) {
    if (bound == taken) {
        bound = given_up;
    } else if (bound == given_up && bound != none) {
        bound = taken;
    }
}

} // namespace

bool rebind(Bindings& bindings, Bindable action, std::size_t slot, Key key) {
    Key& target = bindings.of(action).keys[slot];
    const std::vector<Binding*> others = rivals(bindings, action, key);
    for (const Binding* other : others) {
        if (target == Key::None && other->keys == std::array{key, Key::None}) return false;
    }
    const Key replaced = target;
    for (Binding* other : others) {
        for (Key& bound : other->keys) exchange(bound, key, replaced, Key::None);
    }
    target = key;
    for (Binding& other : bindings) {
        if (other.keys[0] == Key::None) std::swap(other.keys[0], other.keys[1]);
    }
    return true;
}

void rebind(Bindings& bindings, Bindable action, PadButton button) {
    PadButton& target = bindings.of(action).pad;
    const PadButton replaced = target;
    for (Binding* other : rivals(bindings, action, button)) {
        exchange(other->pad, button, replaced, PadButton::None);
    }
    target = button;
}

void place_nintendo_letters(Bindings& bindings) {
    using enum PadButton;
    for (const std::array pair : {std::array{A, B}, std::array{X, Y}}) {
        const auto in_pair = [&](const Binding& one) {
            return one.has(pair[0]) || one.has(pair[1]);
        };
        const auto place = [&](const Binding& one) { return in_pair(one) ? one.pad : None; };
        if (std::ranges::equal(bindings, default_bindings, {}, place, place)) continue;
        for (Binding& binding : bindings) {
            if (in_pair(binding)) binding.pad = pair[binding.pad == pair[0] ? 1 : 0];
        }
    }
}

} // namespace burrowbound
