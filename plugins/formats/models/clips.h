#pragma once

#include "armature.h"

namespace populace::models {

/// The scene's animations that move the armature. One that cannot be used gives a warning.
std::vector<Clip> readClips(const aiScene& scene, const Nodes& nodes, const Armature& armature,
                            Diagnostics& warnings);

} // namespace populace::models
