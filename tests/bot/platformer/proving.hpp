#pragma once

#include "bot/platformer/reach.hpp"

#include <limits>

namespace burrowbound::testing {

template <class Task>
void run_to_end(Task& task) {
    std::int64_t work = std::numeric_limits<std::int64_t>::max();
    task.run(work);
}

inline std::optional<platformer::piloting::Impasse> find_impasse(const platformer::World& world,
                                                                 bool plain_jumps) {
    platformer::piloting::ImpasseFinder finder{world, plain_jumps};
    run_to_end(finder);
    return finder.impasse();
}

} // namespace burrowbound::testing
