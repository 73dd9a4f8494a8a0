#pragma once

#include "bodies/expression.h"
#include "bodies/skin.h"
#include "world/genes.h"

// All faces share one mesh. The joint matrices from `faceJoints` place each feature on a head and
// give it its shape.

namespace populace {

/// Where the features go on a head, as it is modelled. Angles are on the ellipsoids.
struct FaceLayout {
    Ellipsoid skull;
    Ellipsoid muzzle; ///< What the mouth is on.
    Vec2 eye{0};      ///< The left one's heading and elevation.
    float eyeRadius = 0;
    Vec2 mouth{0}; ///< Half its width, and its elevation.
    float browWeight = 1;
};

FaceLayout withGenes(FaceLayout plan, const Genes& genes);

/// Its paints are skin, brows, irises and blush.
const Skin& faceSkin();
Outfit faceOutfit(const Outfit& body, const Genes& genes);

/// `glance` is where the eyes aim, as a heading and an elevation from the head's front.
std::vector<Affine> faceJoints(const FaceLayout& plan, const Expression& expression, Vec2 glance);

/// The joints of `faceSkin` for one side, then the same for the right, then the mouth's.
enum FaceJoint : std::uint8_t {
    Socket,
    Iris,
    UpperLid,
    LowerLid,
    Brow,
    Cheek,
    JointsInSide,
    Lips = 2 * JointsInSide,
    Teeth,
    Chin,
    FaceJoints
};

/// Two dots for eyes: the level of detail (LOD) for a head that is small on screen.
Skin lowDetailFace(const FaceLayout& plan, std::uint8_t head);

} // namespace populace
