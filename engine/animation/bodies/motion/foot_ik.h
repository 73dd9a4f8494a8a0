#pragma once

#include "bodies/anatomy.h"
#include "bodies/motion/step_planner.h"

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
};

StepPlanner makeStepPlanner(const Anatomy& anatomy, float scale);

/// Foot IK. Bends each leg to its foot's position, and lowers the body if one would not reach. As
/// `footIkOverride` goes to 1, the feet stay where the pose has them, and only rise and fall with
/// the ground.
void plantFeet(Poser& poser, const Anatomy& anatomy, const RootTransform& rootTransform,
               const StepPlanner& stride, float footIkOverride, const GroundHeight& floor);

} // namespace populace
