#pragma once

#include "formats/models/source_scene.h"

namespace populace::models {

/// For each node, whether an animation has keys for it as a part of the scene's main figure.
std::vector<bool> findAnimated(const SourceScene& scene);

/// For each node, whether an animation moves it and it carries a mesh that has no skin.
std::vector<bool> findMovingParts(const SourceScene& scene);

/// Whether a scene with no skin is still a figure: its parts are jointed, its shape is animated, or
/// it has a gait. A building whose doors open is not.
bool isRigidFigure(const SourceScene& scene, const std::vector<bool>& movingParts);

} // namespace populace::models
