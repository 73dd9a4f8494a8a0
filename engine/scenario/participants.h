#pragma once

#include "sim/state.h"

// Those whom a sentence can be about: the inhabitants, and then the props that fields move.

namespace populace {

struct Participant {
    const std::string& id;
    Vec3 position{0}; ///< The middle of its base.
    Vec3 velocity{0};
};

/// `nobody` for one who is unknown or absent.
Inhabitant findParticipant(const State& state, const std::string& id);
Participant participantAt(const State& state, Inhabitant index);

} // namespace populace
