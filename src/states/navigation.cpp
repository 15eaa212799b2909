#include "states/navigation.hpp"

#include "states/play/play_state.hpp"
#include "states/title/start_state.hpp"

namespace burrowbound {

Transition to_title(Context& context) { return go_to<StartState>(context); }

Transition to_play(Context& context, const DungeonOptions& options) {
    return go_to<PlayState>(context, Run{options}, PlayOptions{});
}

Transition to_play(Context& context, const LevelOptions& options) {
    return go_to<PlayState>(context, Run{played_by(options, context.hero)}, PlayOptions{});
}

} // namespace burrowbound
