#include "bodies/matching/features.h"

namespace populace {
namespace {

// Each group's weight over its usual spread in a set of walks and runs. The spread of the set at
// hand would not do: that of one straight walk is nearly zero.
constexpr float placeScale = 1 / 0.22F;
constexpr float facingScale = 1.5F / 0.4F;
constexpr float footScale = 0.75F / 0.13F;
constexpr float footVelocityScale = 1 / 0.9F;
constexpr float hipVelocityScale = 1 / 0.5F;

} // namespace

void Features::setTrajectory(const Trajectory& trajectory) {
    for (std::size_t i = 0; const auto& [position, heading] : trajectory) {
        for (const Vec2 pair : {position * placeScale, direction(heading) * facingScale}) {
            values_.at(i++) = pair.x;
            values_.at(i++) = pair.y;
        }
    }
}

void Features::setPose(const PoseFeatures& pose) {
    for (std::size_t i = trajectoryCount;
         const Vec3& triple :
         {pose.feet[0] * footScale, pose.feet[1] * footScale,
          pose.footVelocities[0] * footVelocityScale, pose.footVelocities[1] * footVelocityScale,
          pose.hipVelocity * hipVelocityScale}) {
        for (int axis = 0; axis < 3; ++axis) {
            values_.at(i++) = triple[axis];
        }
    }
}

void Features::addToBox(Features& low, Features& high) const {
    for (std::size_t i = 0; i < count; ++i) {
        low.values_[i] = std::min(low.values_[i], values_[i]);
        high.values_[i] = std::max(high.values_[i], values_[i]);
    }
}

} // namespace populace
