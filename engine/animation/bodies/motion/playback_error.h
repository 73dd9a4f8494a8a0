#pragma once

#include "bodies/actor.h"
#include "retarget/fit_error.h"

// Plays captured motion as a world does, and measures the poses that come out.

namespace populace {

/// A humanoid to play on.
struct TrialBody {
    const Archetype& archetype;
    Genes genes;
    float stature = 1.72F;
};

/// The foot slide and the depth under the floor while a body performs a clip: through one loop and
/// on into the next, and for at most two minutes.
FitError measurePlaybackError(const Mocap& mocap, const TrialBody& body);

/// The same while it sets off, turns both ways and stops, by these gaits and at this top speed.
FitError measureGaitError(const Gaits& gaits, const TrialBody& body, float speed);

} // namespace populace
