#pragma once

#include "sim/crowd.h"

namespace populace {

/// Collision resolution between bodies. Whoever walked into another gives that step back, so nobody
/// is pushed. Each new contact is a bump.
void resolveContacts(State& state, Crowd& crowd, const Intents& intents,
                     std::vector<Event>& events);

} // namespace populace
