#pragma once

#include "bodies/motion/clip_entry.h"
#include "world/project.h"

namespace populace {

/// The clip whose mended bones hold for this one: itself if it has any, else the first of the same
/// skeleton that has, else itself.
Handle boneEditsOwner(const Project& project, Handle clip);

/// With the mended bones that hold for it.
ClipEntry clipEntryOf(const Project& project, Handle clip);

} // namespace populace
