#pragma once

#include "asset/mesh.h"
#include "display/display_state.h"

namespace populace {

// Where doors, items, physical bodies, strings and blocks are shown, on screen and in an export.

/// In the world, even if someone holds it. None while that one is not shown.
std::optional<PropPose> placedPropPose(PropPose pose, const DisplayState& display);

/// A physical body at the display's time, which may be a part of a tick before its pose's.
Transform bodyTransformOf(const BodyPose& pose, const DisplayState& display);

/// A string that goes 1 m up from the origin.
Mesh stringMesh();
/// Takes that to the start of a string, and turns it toward the end.
Transform stringTransformOf(const Vec3& from, const Vec3& to);

/// A pellet, with its centre at the origin.
Mesh foodMesh();

/// With the middle of its base at the origin.
Mesh blockMesh(const BuildingBlock& block);

} // namespace populace
