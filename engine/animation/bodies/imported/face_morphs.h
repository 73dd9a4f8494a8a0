#pragma once

#include "asset/asset.h"
#include "world/body_entry.h"

namespace populace {

/// The morph targets that show a cue, by the names of VRM 1's expressions, VRM 0's, VRoid's morph
/// targets, Oculus's visemes or ARKit's blend shapes. Letter case and punctuation do not matter.
std::vector<MorphWeight> findFaceMorphs(const Asset& asset, FaceCue cue);

/// Those of the VRM expression that has this name, or else all that have it as their label.
std::vector<MorphWeight> morphsNamed(const Asset& asset, const std::string& name);

/// A morph target's name, or `#3` for a fourth that has none.
std::string morphLabel(const Asset& asset, std::size_t morph);

void addScaled(std::vector<MorphWeight>& to, std::span<const MorphWeight> more, float scale);

} // namespace populace
