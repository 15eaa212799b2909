#pragma once

#include "host/bindings.hpp"

namespace burrowbound {

/// Binds a key or a pad button. An action that had it gets the one it replaces, so that none is
/// left without. Where the slot is empty and the key is another action's only one, returns false.
bool rebind(Bindings& bindings, Bindable action, std::size_t slot, Key key);
void rebind(Bindings& bindings, Bindable action, PadButton button);

/// Turns bindings made by the letters of a Nintendo pad, where A and B have changed places and so
/// have X and Y, into positions. A pair that the player left alone stays as the defaults have it.
void place_nintendo_letters(Bindings& bindings);

} // namespace burrowbound
