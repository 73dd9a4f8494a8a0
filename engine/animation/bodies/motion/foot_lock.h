#pragma once

#include "anim/easing.h"
#include "bodies/motion/step_planner.h"
#include "retarget/footing.h"

namespace populace {

/// Foot locking for captured motion. While a foot is down, its heel or ball, whichever it rolls on,
/// stays fixed in the world. Once it lifts, it eases back to where the motion has it. A foot that
/// the motion has pulled too far from takes a small step of its own. All is in metres, in the
/// world.
class FootLock {
public:
    FootLock(const Sole& sole, float legLength) : sole_(sole), leg_(legLength) {}

    /// A leg as the motion poses it, on level ground at the height of `level`.
    struct PosedLeg {
        Transform ankle;
        Vec3 hip{0};
        float level = 0;
        FootState state;
        bool otherIsLocked =
            true; ///< It is slower to step while it is all that the body stands on.
    };

    /// Forgets where the foot was.
    void reset() { source_ = Source::None; }
    /// Returns where the ankle goes, on the real floor.
    const Transform& lock(const PosedLeg& leg, float seconds, const GroundHeight& floor);
    /// For a foot that is placed by other means. It only hides the jump from where it was locked.
    const Transform& follow(const Transform& placed, float seconds);

    const Sole& sole() const { return sole_; }
    const Transform& ankle() const { return ankle_; }
    const Vec3& velocity() const { return velocity_; }
    bool isLocked() const { return locked_; }
    /// How far the toes must bend up to stay out of the floor.
    float toeBend() const { return toeBend_; }

private:
    enum class Source : std::uint8_t { None, Placed, Captured };

    /// The floor under a foot.
    struct Support {
        float height = 0;
        float pitch = 0; ///< Across the edge of a stair it is level, at the higher tread.
    };

    Support supportUnder(Vec2 ankle, Vec2 facing, const GroundHeight& floor) const;
    void takeOver(const PosedLeg& leg, float height, const GroundHeight& floor);
    Quat levelRotation(const PosedLeg& leg, float seconds);
    /// The turn about the ball that brings a trailing ankle within reach of its hip.
    Quat heelLift(const PosedLeg& leg, const Quat& rotation, float seconds) const;
    bool isStrained(const PosedLeg& leg) const;
    void followFloor(Vec2 place, Vec2 facing, Vec2 posedVelocity, float seconds,
                     const GroundHeight& floor);
    void moveTo(const Transform& ankle, float seconds);

    Sole sole_;
    float leg_;
    Source source_ = Source::None;
    Transform ankle_;
    Vec3 velocity_{0};
    Transform posed_; ///< The last that was given.
    // What is added to the posed foot: to its place and its height over the floor, and to its turn.
    Spring<Vec3> offset_;
    float yaw_ = 0;
    Quat tilt_{1, 0, 0, 0};
    float clearance_ = 0; ///< The height of its lowest point over the floor.
    float grip_ = 0;      ///< Rises to 1 as it lands.
    Support support_;     ///< Smoothed.
    // What it landed on, and one point of that, which a lift may move.
    Support landing_;
    Vec3 landingPoint_{0};
    float sinceChange_ = 0; ///< Since it landed, or began a step of its own.
    float toeBend_ = 0;
    bool locked_ = false;
    bool stepping_ = false;
};

} // namespace populace
