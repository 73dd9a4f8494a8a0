#pragma once

#include "play/theatre.h"

namespace populace {

/// A picture of an inhabitant's head, turned by `heading`. A wide one has its whole figure too.
QImage renderPortrait(SceneRenderer& sceneRenderer, const Profile& profile, QSize pixels,
                      float heading);

} // namespace populace
