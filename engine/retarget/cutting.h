#pragma once

#include "anim/humanoid.h"

// Changes to a clip that is on the humanoid's bones.
namespace populace {

/// The frames between two times, of which there is always one. It starts at the origin.
Clip trimmed(Clip clip, double from, double to);

/// Left for right.
Clip mirrored(Clip clip);

/// Turned about the origin, toward +X.
Clip rotatedClip(Clip clip, float angle);

/// With one bone turned in its own axes in every frame, and those below it carried along.
Clip withBoneRotated(Clip clip, Bone bone, const Quat& turn);

/// From where its hips start to where they end.
Vec2 rootMotionOf(const Clip& clip);

/// The outline of all the ground that its hands, feet and head pass over.
std::vector<Vec2> footprintOf(const Rig& rig, const Clip& clip);

} // namespace populace
