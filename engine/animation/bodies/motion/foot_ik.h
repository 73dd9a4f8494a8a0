#pragma once

#include "bodies/anatomy.h"
#include "bodies/motion/foot_lock.h"

namespace populace {

/// A body's position, heading and scale in the world.
struct RootTransform {
    Vec3 position{0};
    float heading = 0;
    float scale = 1; ///< Metres for each unit of its rig.

    Vec3 toWorld(const Vec3& point) const {
        return position + turned(heading, {0, 1, 0}) * point * scale;
    }
    Vec3 toBody(const Vec3& point) const {
        return turned(-heading, {0, 1, 0}) * (point - position) / scale;
    }
    Transform toWorld(const Transform& joint) const {
        return Transform{position, turned(heading, {0, 1, 0})} *
               Transform{joint.translation * scale, joint.rotation};
    }
    Transform toBody(const Transform& joint) const {
        const Quat back = turned(-heading, {0, 1, 0});
        return {back * (joint.translation - position) / scale, back * joint.rotation};
    }
};

/// Foot IK for one body. Its feet go where a `StepPlanner` puts them, or are locked where captured
/// motion has them, and pass from one to the other without a jump. The anatomy must outlive it.
class FootIk {
public:
    FootIk(const Anatomy& anatomy, float scale);

    /// What the feet are placed by.
    struct Input {
        const RootTransform& root;
        GroundMotion body;
        const GroundHeight& floor;
        /// If there is any, the pose is captured, and the feet are locked.
        std::optional<FootStates> footing;
        /// Otherwise, as this goes to 1 the feet stay where the pose has them, and only rise and
        /// fall with the ground.
        float keepsPose = 0;
        float phase = 0; ///< Of the stride that the pose is in.
    };

    /// Puts every foot where it would be at this phase of a steady walk.
    void reset(const GroundMotion& body, float phase, const GroundHeight& floor);
    /// Plans the next steps, unless the feet are locked.
    void plan(const GroundMotion& body, float seconds, const GroundHeight& floor);
    /// Bends each leg to its foot's place, and lowers the body if one would not reach.
    void apply(Poser& poser, const Input& input, float seconds);

    const StepPlanner& planner() const { return planner_; }
    bool isLocking() const { return locking_; }
    /// Those of a humanoid, the left one first. They know where its ankles last were.
    std::span<const FootLock> locks() const { return locks_; }

private:
    struct LegGoal {
        Transform ankle;       ///< In the body's space.
        float bearsWeight = 1; ///< The body sinks only for a foot that does.
        float kneeFollowsFoot = 0;
    };

    LegGoal plannedGoal(Poser& poser, std::size_t leg, const Input& input, float seconds);
    LegGoal lockedGoal(Poser& poser, std::size_t leg, const Input& input, float seconds);
    void handOverToPlanner(const Input& input);

    const Anatomy& anatomy_;
    StepPlanner planner_;
    std::vector<FootLock> locks_;
    std::vector<LegGoal> goals_;
    bool locking_ = false;
    float sinking_ = 0; ///< How far the body was last lowered.
};

} // namespace populace
