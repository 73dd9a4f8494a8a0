#pragma once

#include "anim/humanoid.h"

// Edits to a clip that is on the humanoid's bones.
namespace populace {

/// Keeps the frames between two times, at least one. The result starts at the origin.
Clip trimmed(Clip clip, double from, double to);

/// Swaps left and right.
Clip mirrored(Clip clip);

/// Rotates the clip about the vertical axis. A positive angle turns it toward +X.
Clip rotatedClip(Clip clip, float angle);

/// Moves the clip along the ground.
Clip shiftedClip(Clip clip, Vec2 offset);

/// A fitted clip with this many of the humanoid's bones. The detail bones that it lacked rest.
Clip withBoneCount(const Clip& clip, std::size_t count);

/// Rotates one bone in its local space in every frame. Its children follow.
Clip withBoneRotated(Clip clip, Bone bone, const Quat& turn);

/// The total root motion on the ground, from where the hips start to where they end.
Vec2 rootMotionOf(const Clip& clip);

} // namespace populace
