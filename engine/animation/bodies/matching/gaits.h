#pragma once

#include "bodies/matching/motion_database.h"

namespace populace {

/// A humanoid's captured locomotion. A gait's own clip comes before the set, and the stock motion
/// fills in where neither has anything. Any of them may be null.
struct Gaits {
    const MotionDatabase* set = nullptr;
    const MotionDatabase* idle = nullptr;
    const MotionDatabase* turn = nullptr;
    const MotionDatabase* walk = nullptr;
    const MotionDatabase* run = nullptr;

    bool isEmpty() const { return *this == Gaits(); }
    /// What it travels by at a velocity on the stock body, in its own axes. `runs` chooses between
    /// the two clips. Null for the stock motion.
    const MotionDatabase* forTravel(Vec2 velocity, bool runs) const;
    const MotionDatabase* forTurning() const;
    const MotionDatabase* forStanding() const;

    auto operator<=>(const Gaits&) const = default;
};

/// How a take is fitted to a speed: its rate of steps times their length.
struct SpeedWarp {
    float rate = 1;
    float stride = 1;
};

/// `ratio` is the wanted speed over the take's. `cadence` is a body's own liking for quick steps,
/// near 1.
SpeedWarp speedWarpFor(float ratio, float cadence = 1);

/// The size of a humanoid, as captured gaits are scaled to it.
struct GaitScale {
    GaitScale(const Rig& rig, float scale);

    /// The speed at which the stock body moves alike. A larger body takes longer and slower steps,
    /// as a pendulum does. But a figure with very short legs walks at the speeds of its height.
    Vec2 onStockBody(Vec2 velocity) const { return velocity / speedScale; }
    bool runs(float speed) const { return speed > runningSpeed; }

    float length; ///< Its leg over the stock body's.
    float speedScale;
    float timeScale; ///< Its period of a step over the stock body's.
    float runningSpeed;
};

/// The cycle that a body repeats while it stands, or goes straight ahead at a steady speed.
struct SteadyGait {
    const MotionDatabase* database = nullptr;
    const MotionDatabase::Cycle* cycle = nullptr;
    float frequency = 0; ///< Cycles a second.
    bool stands = false;
};

/// Nothing for the stock motion.
std::optional<SteadyGait> steadyGaitOf(const Gaits& gaits, const GaitScale& scale, float speed);

/// In m/s on the stock body. Below this a body stands.
constexpr float slowestMatchedTravel = 0.2F;

} // namespace populace
