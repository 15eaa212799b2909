#pragma once

#include "states/context.hpp"
#include "states/state.hpp"

#include <burrowbound/dungeon_generator.hpp>
#include <burrowbound/level_options.hpp>

#include <functional>

namespace burrowbound {

Transition to_title(Context& context);

/// Into play, leaving any saved run alone.
Transition to_play(Context& context, const DungeonOptions& options);
Transition to_play(Context& context, const LevelOptions& options);

/// Takes the text. If it throws InputError, the field stays open and shows the message.
using TextTaker = std::function<Transition(const std::string&)>;

/// Lays a text field over the screen, which can be typed or pasted into or filled from a pad. It
/// closes once the taker accepts the text, unless the taker asks for another transition.
Transition ask_for_text(Context& context, std::string title, std::string text, TextTaker take);

} // namespace burrowbound
