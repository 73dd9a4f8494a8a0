#pragma once

#include "body_plan.h"
#include "vocabulary/spine.h"

// The dynamics of a fish's masses, in body lengths and seconds. Each mass weighs 1.

namespace populace::fish {

/// The masses in the world's axes.
struct BodyState {
    MassVectors positions{};
    MassVectors velocities{};
};

/// What the motor controllers set.
struct Actuation {
    /// For each segment, from -1 to 1. A positive one contracts the left side.
    std::array<float, muscleSegments> muscles{};
    float finAngle = 0; ///< Positive lifts the nose.
    float brake = 0;    ///< From 0 to 1: how far the fins are spread against the flow.
};

/// From 0 to 1.
inline float activationOf(const BodyPlan::Spring& spring, const Actuation& actuation) {
    return std::max(spring.side * actuation.muscles[spring.segment], 0.F);
}

struct Tissue {
    float stiffness = 1;
    float contraction = 0; ///< The share of its rest length that a muscle can give up.
    float finArea = 0;
};

class SoftBody {
public:
    SoftBody(const Proportions& proportions, const Tissue& tissue)
        : plan_(proportions), tissue_(tissue) {}

    const BodyPlan& plan() const { return plan_; }
    BodyState atRest(float heading) const;
    /// One step of semi-implicit Euler, which is stable up to `longestStep`.
    void integrate(BodyState& state, const Actuation& actuation, bool inWater, float seconds) const;

    static constexpr float longestStep = 1.F / 480;

private:
    void pullSprings(BodyState& state, const Actuation& actuation, float seconds) const;
    void resistFolding(BodyState& state, float seconds) const;
    void pushWater(BodyState& state, float seconds) const;
    void workFins(BodyState& state, const Actuation& actuation, float seconds) const;

    BodyPlan plan_;
    Tissue tissue_;
};

Vec3 meanOf(const MassVectors& vectors);
/// The unit direction from the back of the body to its front.
Vec3 axisOf(const BodyState& state);
/// The heading of each segment of its spine.
std::array<float, spineSegments> segmentHeadingsOf(const BodyState& state);

} // namespace populace::fish
