#pragma once

#include "states/context.hpp"
#include "states/file_watch.hpp"

#include <functional>

namespace burrowbound {

/// Follows a pack's folder. A built-in pack has none, and never changes.
class PackWatch {
public:
    /// Takes a changed pack into use, or throws InputError to refuse it.
    using Use = std::function<void(const Pack&)>;

    PackWatch(Context& context, Pack pack);

    /// Reads the folder now, and says whether `use` took a change. If the pack is gone, broken or
    /// refused, the player is told why and the last good one stays.
    bool reload(const Use& use);
    /// Call once a tick. Reloads when a file has been saved, added or removed.
    bool update(const Use& use);

private:
    Context& context_;
    Pack pack_;
    std::optional<FileWatch> folder_;
    std::string complaint_;
};

} // namespace burrowbound
