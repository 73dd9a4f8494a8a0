#pragma once

#include "formats/models/clips.h"

namespace populace::models {

MorphStarts findMorphStarts(const SourceScene& scene);

/// Adds every mesh that the nodes place to the asset's one, with its parts and morph targets, and
/// its skin if the armature has joints. Fails if a vertex lies past `maxCoordinate`.
Status joinMeshes(const SourceScene& scene, const Armature& armature,
                  const MorphStarts& morphStarts, Asset& whole);

} // namespace populace::models
