#pragma once

#include "play/scene_renderer.h"

namespace populace {

/// Renders a portrait of an inhabitant's head, turned by `heading`. A wide image also shows the
/// whole figure.
QImage renderPortrait(SceneRenderer& sceneRenderer, const Profile& profile, QSize pixels,
                      float heading);

} // namespace populace
