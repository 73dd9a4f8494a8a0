#pragma once

#include "asset/asset.h"
#include "retarget/retarget.h"
#include "world/clip_entry.h"

// Retargets a world's clip as its entry says.

namespace populace {

/// Those that an entry lists.
FootContacts editedContactsOf(const ClipEntry& entry);

/// What a joint is called in a `BoneEdit`.
std::string jointLabel(const Rig& rig, std::size_t joint);

/// Retargets the whole clip to `bones`, with its entry's import settings and bone edits.
Result<Fit> fitEntry(const Asset& asset, const ClipEntry& entry, const Rig& bones = stockBones());

/// Trims, retimes and mirrors a fitted clip as its entry says. Root motion is kept.
Clip applyCut(Clip fitted, const ClipEntry& entry);

/// The frame of a fitted clip that its cut begins with.
std::size_t firstCutFrame(const Clip& fitted, const ClipEntry& entry);

/// The mean speed of the root motion of a clip on the stock bones, in m/s to the centimetre.
float rootMotionSpeedOf(const Clip& clip);

} // namespace populace
