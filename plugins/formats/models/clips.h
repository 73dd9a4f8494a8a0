#pragma once

#include "formats/models/armature.h"

namespace populace::models {

/// Where each node's morph targets start among the asset's, and then the count of them all.
using MorphStarts = std::vector<std::size_t>;

/// The scene's animations that move the armature or the morph targets. One that cannot be used
/// gives a warning. `morphStarts` is empty if no weights are wanted.
std::vector<Clip> readClips(const SourceScene& scene, const Armature& armature,
                            const MorphStarts& morphStarts, Diagnostics& warnings);

} // namespace populace::models
