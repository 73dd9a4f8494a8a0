#pragma once

#include "asset/asset.h"
#include "retarget/retarget.h"
#include "world/clip_entry.h"

// Retargets a world's clip as its entry says.

namespace populace {

/// What a joint is called in a `BoneEdit`.
std::string jointLabel(const Rig& rig, std::size_t joint);

/// Retargets the whole clip to `bones`, with its entry's import settings and bone edits.
Result<Fit> fitEntry(const Asset& asset, const ClipEntry& entry, const Rig& bones = stockBones());

/// Trims, retimes and mirrors a fitted clip as its entry says. Root motion is kept.
Clip applyCut(Clip fitted, const ClipEntry& entry);

/// The mean speed of the root motion of a clip on the stock bones, in m/s to the centimetre.
float rootMotionSpeedOf(const Clip& clip);

/// The same for an entry's cut of an asset, or 0 if that cannot be retargeted. Ticks depend on the
/// result, so nothing on the way to it may use the C library's trigonometry.
float measureRootMotion(const Asset& asset, const ClipEntry& entry);

} // namespace populace
