#pragma once

#include <cstdint>
#include <functional>

namespace burrowbound::cli {

struct Headway {
    std::int64_t done = 0;
    std::int64_t total = 0;
};

/// Calls `work` on each of `jobs` threads, or on one a core for 0, but on no more than `most`.
/// Meanwhile a terminal is shown the `headway`, if that is given. Rethrows what `work` throws.
void share_work(int jobs, std::int64_t most, const std::function<void()>& work,
                const std::function<Headway()>& headway);

} // namespace burrowbound::cli
