#pragma once

#include "states/play/session.hpp"

namespace burrowbound {

/// The bot plays a copy of the run from its last safe point, until it wins or a button is pressed.
/// The player then goes on from there or from where they were, and every menu closes.
Transition show_me(Context& context, Session& session);

} // namespace burrowbound
