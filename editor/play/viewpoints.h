#pragma once

#include "scene/camera.h"
#include "spatial/scenery.h"
#include "staging/showing.h"
#include "tick/frame.h"

// Cameras that go with an inhabitant.

namespace populace {

/// From its eyes, along its gaze, and exactly as wide as its cone where a lens allows that.
Camera firstPerson(const Figure& figure, const Profile& profile);

/// The selected one's first-person camera. The showing is cut down to what that one sees.
Camera agentViewCamera(DisplayState& display, Vec2 viewportSize);

/// From behind a first-person camera, as far as the scenery lets it.
Camera thirdPerson(Camera eyes, const Figure& figure, const Profile& profile,
                   const Scenery& scenery);

} // namespace populace
