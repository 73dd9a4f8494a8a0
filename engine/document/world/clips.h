#pragma once

#include "world/motion_meter.h"
#include "world/project.h"

namespace populace {

/// Whether two rigs have joints of the same names and parents.
bool isSameSkeleton(const Rig& a, const Rig& b);

/// The ids of the clips whose files were read, a list for each skeleton, in the world's order.
std::vector<std::vector<std::string>> clipsBySkeleton(const Project& project);

/// The clip whose bone edits apply to this one: itself if it has any, else the first clip of the
/// same skeleton that has, else itself.
Handle boneEditsOwner(const Project& project, Handle clip);

/// Resolves a clip's entry, with the bone edits that apply to it.
ClipEntry clipEntryOf(const Project& project, Handle clip);

/// Nothing for an id that names no clip whose file was read.
std::optional<ClipSource> clipSourceOf(const Project& project, const std::string& id);

/// The approximate length of one loop in seconds, without retargeting the clip.
double loopDuration(const Asset& asset, const ClipEntry& entry);

} // namespace populace
