#pragma once

#include "asset/rig.h"
#include "sdk/import_warnings.h"

namespace populace::bvh {

/// Gives every joint a name of its own. `marks` says where each joint was declared.
void makeNamesUnique(Rig& rig, std::span<const SourceLocation> marks,
                     ImportWarnings& importWarnings);

} // namespace populace::bvh
