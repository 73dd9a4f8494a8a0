#pragma once

#include "asset/asset.h"

namespace populace::vrml {

/// Converts vertex animation to bones. A Script that assembles a mesh moves whole groups of its
/// points rigidly. Where a patch's positions are of that kind, each group gets a joint instead,
/// which is far smaller to store and quicker to play. Each patch must follow one joint.
void replaceWithBones(Asset& asset);

} // namespace populace::vrml
