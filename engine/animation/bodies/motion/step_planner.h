#pragma once

#include "core/maths.h"

#include <functional>
#include <span>
#include <vector>

namespace populace {

/// The height of the ground at a point.
using GroundHeight = std::function<float(Vec2)>;

/// Where a body is going, in the world.
struct GroundMotion {
    Vec2 position{0};
    Vec2 velocity{0};
    float heading = 0;
    float turnRate = 0;
};

/// How many strides a second go with a speed, on legs of this length.
float cadenceOf(float speed, float legLength);

/// Procedural foot placement. A planted foot stays fixed in the world, so it cannot slide, however
/// the body speeds up, turns or is pushed.
class StepPlanner {
public:
    struct Foot {
        Vec2 home{0};          ///< Where it stands, in the body's axes.
        float phaseOffset = 0; ///< The fraction of a stride by which it leads.

        Vec3 place{0}; ///< The position of its sole.
        float heading = 0;
        float roll = 0; ///< Lifts the heel; below zero, the toes.
        bool down = true;
        float bearsWeight = 1; ///< Falls to 0 in the air, and rises again before it lands.

        // Its state at the last lift-off.
        Vec3 from{0};
        float fromHeading = 0;
        float fromRoll = 0;
        float fromPhase = 0;
    };

    StepPlanner(std::vector<Foot> feet, float legLength)
        : feet_(std::move(feet)), legLength_(legLength) {}

    /// Puts every foot where it would be at this phase of a steady walk.
    void start(const GroundMotion& body, float phase, const GroundHeight& floor);
    void advance(const GroundMotion& body, float seconds, const GroundHeight& floor);
    /// Carries on from feet that were placed by other means. Of each, only its `place`, `heading`
    /// and `down` count.
    void takeOver(const GroundMotion& body, std::span<const Foot> feet, float phase);

    const std::vector<Foot>& feet() const { return feet_; }
    /// From 0 to 1. The first foot lands at 0.
    float phase() const { return phase_; }

private:
    struct GaitTiming {
        float cadence = 0;
        float duty = 0; ///< The fraction of a stride for which a foot is down.
        float lift = 0;
        float roll = 0;
        bool moving = false;
    };

    GaitTiming timingOf(const GroundMotion& body) const;
    /// How far a foot is from its home position. At 1 it must step.
    float strainOf(const Foot& foot, const GroundMotion& body) const;
    void step(const GroundMotion& body, float seconds, const GroundHeight& floor);
    static void swing(Foot& foot, const GroundMotion& body, const GaitTiming& timing, float phase,
                      const GroundHeight& floor);

    std::vector<Foot> feet_;
    float legLength_;
    float phase_ = 0;
    bool stepping_ = false;
};

} // namespace populace
