#pragma once

#include "formats/storage/trouble.hpp"
#include "states/context.hpp"
#include "states/state.hpp"

#include <array>

namespace burrowbound {

/// The trouble in the player's language.
inline Warning warning_of(const Context& context, const Trouble& trouble) {
    using Kind = Trouble::Kind;
    constexpr std::array keys{"trouble.unwritable",   "trouble.unreadable", "trouble.newer",
                              "trouble.no_free_slot", "trouble.damaged",    "trouble.mended",
                              "trouble.conflict"};
    const Arguments facts{
        {"file", trouble.file}, {"cause", trouble.cause}, {"kept_as", trouble.kept_as}};
    const bool failed = trouble.kind <= Kind::NoFreeSlot;
    return {context.say(trouble.kind == Kind::Conflict ? "trouble.title.conflict"
                        : failed                       ? "trouble.title.not_saved"
                                                       : "trouble.title.damaged"),
            context.say(keys[index_of(trouble.kind)], facts), failed};
}

} // namespace burrowbound
