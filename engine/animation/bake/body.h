#pragma once

#include "bodies/anatomy.h"
#include "sdk/writer.h"

// Bakes an archetype's shared skins into the meshes of one body, in its rig's rest pose.

namespace populace {

/// The body's flesh, clothes and hair.
BakedMesh bakedBody(const Anatomy& anatomy, const Genes& genes, const Outfit& outfit);

/// The same as it is modelled, for bodies of any genes to share. It has a material for each colour
/// of an `Outfit`, which is white. `hair` may be null.
BakedMesh unpaintedBody(const Skin& body, const Skin* hair);

/// A face with blend shapes. `frames` holds what `Actor::faceSkinning` gave for the body at rest,
/// frame after frame.
BakedPart bakedFace(const Anatomy& anatomy, const Outfit& outfit, std::span<const Affine> frames);

} // namespace populace
