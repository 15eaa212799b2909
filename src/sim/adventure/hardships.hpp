#pragma once

#include "base/enum_names.hpp"
#include "base/enum_set.hpp"

#include <cstdint>
#include <string>

namespace burrowbound {

/// They stack in this order. The catalogue's `hardship.NAME.text` says what each does.
enum class Hardship : std::uint8_t {
    DearShops,
    MoreElites,
    HardFalls,
    LeanOffers,
    Restless,
    FewHearts,
    NoRest,
    ToughBosses,
    Frail,
    HeavyBlows,
};
inline constexpr int hardship_count = 10;

using Hardships = EnumSet<Hardship>;

inline const std::string& name(Hardship hardship) { return enum_name(hardship); }

} // namespace burrowbound
