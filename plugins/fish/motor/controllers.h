#pragma once

#include "schema/property.h"
#include "soft_body.h"

// The motor controllers, which turn a wanted velocity into contractions. Each member of the two
// described structs is documented by its schema row's help.

namespace populace::fish {

/// A wave of contraction that runs along the body.
struct SwimController {
    float frequency = 2;
    Vec3 amplitudes{0.5F};
    Vec2 lags{60};
    float speed = 1;

    static const Schema& schema();
};

/// A bend toward the turn, which is added to that wave.
struct TurnController {
    Vec3 bends{0.5F};
    float gain = 1;
    float damping = 0;
    float stroke = 1;

    static const Schema& schema();
};

/// All that changes in a swimming fish.
struct SwimState {
    BodyState body;
    Actuation actuation;
    float phase = 0;
    float effort = 0;
    float bend = 0; ///< The share of a full turn to the left.
    float trim = 0; ///< Effort that makes up for a lasting error of speed.
    // These two are smoothed, since the body yaws with each stroke.
    float heading = 0;
    float turnRate = 0;
};

struct Swimmer {
    const SoftBody& body;
    SwimController swim;
    TurnController turn;

    SwimState atRest(float heading) const {
        return {.body = body.atRest(heading), .heading = heading};
    }
    /// Swims toward a velocity, in body lengths a second, for one tick.
    void advance(SwimState& state, const Vec3& wish, bool inWater, float seconds) const;
};

} // namespace populace::fish
