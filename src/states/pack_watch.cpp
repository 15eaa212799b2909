#include "states/pack_watch.hpp"

#include "base/utf8_path.hpp"

#include <utility>

namespace burrowbound {

PackWatch::PackWatch(Context& context, Pack pack) : context_{context}, pack_{std::move(pack)} {
    if (!Pack::built_in(pack_.name()))
        folder_.emplace(context.host.files(), path_from_utf8(pack_.name()));
}

bool PackWatch::reload(const Use& use) {
    if (!folder_) return false;
    std::erase(context_.notices, std::exchange(complaint_, {}));
    try {
        const Pack saved = context_.host.files().read_pack(folder_->path());
        if (saved == pack_) return false;
        use(saved);
        if (context_.pack.name() == saved.name()) context_.pack = saved;
        pack_ = saved;
        return true;
    } catch (const PackError& error) {
        // Without the folder's path, there is room on screen for the cause.
        complaint_ = error.problems().front().text(to_utf8(folder_->path().filename()));
    } catch (const InputError& error) {
        complaint_ = context_.ui.words.explain(error);
    }
    complaint_ = context_.say("pack.refused", {{"cause", complaint_}});
    context_.notify(complaint_);
    return false;
}

bool PackWatch::update(const Use& use) {
    if (!folder_ || !folder_->changed()) return false;
    const bool changed = reload(use);
    if (complaint_.empty()) context_.notify(context_.say("pack.reloaded"));
    return changed;
}

} // namespace burrowbound
