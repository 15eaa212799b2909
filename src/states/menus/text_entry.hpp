#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

namespace burrowbound {

/// Takes the text. If it throws InputError, the field stays open and shows the message.
using TextTaker = std::function<Transition(const std::string&)>;

/// Lays a text field over the screen, which can be typed or pasted into or filled from a pad. It
/// closes once the taker accepts the text, unless the taker asks for another transition.
Transition ask_for_text(Context& context, std::string title, std::string text, TextTaker take);

} // namespace burrowbound
