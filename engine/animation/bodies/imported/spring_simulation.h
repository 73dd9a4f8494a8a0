#pragma once

#include "bodies/imported/spring_rig.h"
#include "bodies/motion/foot_ik.h"

namespace populace {

/// How a body is moving, besides its pose.
struct SpringInput {
    int clip = noClip; ///< The asset's clip that the pose is from.
    RootTransform root;
    Vec3 velocity{0}; ///< In its own axes and units.
    bool airborne = false;
};

/// Swings one body's springs, as VRM's spring bones do, but alike at any frame rate. Each call
/// takes an animated pose of the rig and turns the springs' joints in it. The rig and its springs
/// must outlive it.
class SpringSimulation {
public:
    SpringSimulation(const Rig& rig, const SpringRig& springs)
        : rig_(rig), springs_(springs), tails_(springs.links.size()) {}

    /// Puts them where they would stay if the body kept this pose and velocity.
    void settle(Pose& pose, const SpringInput& input);
    /// It must have been settled once. After a jump in position, it settles again.
    void advance(Pose& pose, const SpringInput& input, float seconds);

private:
    /// The end of a link's bone, in the body's axes. Its velocity includes the body's own.
    struct Tail {
        Vec3 position{0};
        Vec3 velocity{0};
        float weight = 1; ///< Falls to 0 while a clip moves its chain.
    };

    /// Moves the tail of each link to where `move` says, within its limits, and turns its joint
    /// after it. `places` has the other joints in model space.
    template <class Move>
    void solve(const Pose& pose, Pose& places, float seconds, const Vec3& velocity, Move move);
    Vec3 limited(const SpringLink& link, const Vec3& head, Vec3 tail) const;
    bool isAnimated(const SpringLink& link) const;
    void writeRotations(Pose& pose, const Pose& places) const;

    const Rig& rig_;
    const SpringRig& springs_;
    std::vector<Tail> tails_;
    std::vector<SpringCollider> colliders_; ///< In model space.
    Pose places_;                           ///< The last animated pose, in model space.
    SpringInput input_;
};

} // namespace populace
