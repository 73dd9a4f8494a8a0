#pragma once

#include "display/camera_pose.h"
#include "display/display_state.h"
#include "scene/camera.h"
#include "spatial/scenery.h"
#include "tick/frame.h"

// Cameras that follow an inhabitant.

namespace populace {

/// A camera at the figure's eyes, along its gaze. Its field of view matches the vision cone, within
/// what perspective allows.
Camera firstPerson(const Figure& figure, const Profile& profile);

/// The selected inhabitant's first-person camera. It also limits the display state to what that
/// inhabitant can see.
Camera agentViewCamera(DisplayState& display, Vec2 viewportSize);

/// A film camera's view. The viewport is as wide as its frame.
Camera cameraFrom(const CameraPose& pose, Vec2 viewportSize);
/// The size of a frame of this aspect ratio that just fits a viewport.
Vec2 frameSizeIn(Vec2 viewportSize, float aspect);
/// A film camera's view, widened so that its whole frame is in the middle of the viewport.
Camera framedCameraFrom(const CameraPose& pose, float aspect, Vec2 viewportSize);

/// Whether a camera is so near a figure's head that the figure must not be drawn.
bool isInsideBody(const Camera& camera, const Figure& figure, const Profile& profile);

/// A camera on a boom behind a first-person camera. The boom shortens to avoid the scenery.
Camera thirdPerson(Camera eyes, const Figure& figure, const Profile& profile,
                   const Scenery& scenery);

} // namespace populace
