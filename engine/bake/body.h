#pragma once

#include "bodies/anatomy.h"
#include "sdk/writer.h"

// A breed's shared skins, made into the meshes of one body. They lie in its rig's rest pose.

namespace populace {

/// Its flesh, clothes and hair. The caller supplies the breed's images.
BakedMesh bakedBody(const Anatomy& anatomy, const Genes& genes, const Outfit& outfit);

/// A face that blends from shape to shape. `frames` has what `Actor::faceSkinning` gave for the
/// body at rest, frame after frame.
BakedMesh bakedFace(const Anatomy& anatomy, const Outfit& outfit, std::span<const Affine> frames);

} // namespace populace
