#pragma once

#include "anim/pose.h"

#include <optional>

namespace populace {

/// Inertialization: hides a jump from one motion to another without playing both. The difference in
/// pose at the jump, and the rate of that difference, are added to the new motion and die away.
class Inertializer {
public:
    /// It works on the rotations of this many first joints, and on the root's translation.
    explicit Inertializer(std::size_t joints) : joints_(joints), offsets_(joints + 1) {}

    /// Forgets the poses so far.
    void reset();
    /// Call this before `apply` when the motion jumps, `seconds` after the last pose. `later` is
    /// the new motion's pose `interval` seconds after `pose`.
    void jump(const Pose& pose, const Pose& later, float interval, float seconds);
    /// Call this with every pose.
    void apply(Pose& pose, float seconds);

private:
    struct Offset {
        Vec3 value{0};
        Vec3 rate{0};
    };

    std::size_t joints_;
    std::vector<Offset> offsets_; ///< For each joint's rotation, and then for the root's position.
    std::optional<float> sinceJump_; ///< Nothing once the offsets have died away.
    // The last two results, and the time between them.
    Pose last_;
    Pose beforeLast_;
    float lastStep_ = 0;
};

} // namespace populace
