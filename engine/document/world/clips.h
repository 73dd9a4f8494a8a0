#pragma once

#include "world/clip_entry.h"
#include "world/project.h"

namespace populace {

/// The clip whose bone edits apply to this one: itself if it has any, else the first clip of the
/// same skeleton that has, else itself.
Handle boneEditsOwner(const Project& project, Handle clip);

/// Resolves a clip's entry, with the bone edits that apply to it.
ClipEntry clipEntryOf(const Project& project, Handle clip);

/// The approximate length of one loop in seconds, without retargeting the clip.
double loopDuration(const Asset& asset, const ClipEntry& entry);

} // namespace populace
