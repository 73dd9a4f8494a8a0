#pragma once

#include "asset/rig.h"

namespace populace {

/// One transform for each joint of a rig.
using Pose = std::vector<Transform>;

Pose restPose(const Rig& rig);

/// Converts a pose from local (parent) space to model space.
Pose toModelSpace(const Rig& rig, std::span<const Transform> local);

/// Samples the clip at a time, clamped to its ends.
Pose sample(const Clip& clip, double seconds);

/// Moves `pose` toward `other`, all the way at a weight of 1.
void blend(std::span<Transform> pose, std::span<const Transform> other, float weight);

/// Turns and scales a rig about the origin.
Rig reframed(Rig rig, const Quat& turn, float scale);

/// Adds a joint at a position in the figure's own axes.
void addJoint(Rig& rig, std::string name, int parent, const Vec3& position);

Vec3 restPosition(const Rig& rig, std::size_t joint);

} // namespace populace
