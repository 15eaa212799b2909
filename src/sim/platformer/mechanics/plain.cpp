#include "sim/platformer/mechanic.hpp"

namespace burrowbound::platformer {

// What these do follows from their traits, or is a rule of the level as a whole.
const Mechanic mechanics::sky{.modelled = true};
const Mechanic mechanics::ground{.modelled = true};
const Mechanic mechanics::pipe{.modelled = true};
const Mechanic mechanics::cannon{.modelled = true};
const Mechanic mechanics::platform{.traits = trait::one_way, .modelled = true};
const Mechanic mechanics::support{.modelled = true};
const Mechanic mechanics::ladder{.traits = trait::ladder | trait::one_way, .modelled = true};
const Mechanic mechanics::start{.modelled = true};
const Mechanic mechanics::flag{.modelled = true};
const Mechanic mechanics::block{.traits = trait::solid, .modelled = true};
const Mechanic mechanics::hidden_block{.traits = trait::hidden, .modelled = true};
const Mechanic mechanics::bush{.modelled = true};
const Mechanic mechanics::spring{.traits = trait::spring, .modelled = true};
const Mechanic mechanics::checkpoint{.modelled = true};

} // namespace burrowbound::platformer
