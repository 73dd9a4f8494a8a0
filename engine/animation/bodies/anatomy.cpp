#include "bodies/anatomy.h"

namespace populace {

Anatomy::Anatomy(const Archetype& kind, const Genes& genes)
    : archetype(&kind), rig(kind.rig), jointScales(rig.size(), Vec3(1)), size(kind.size) {
    kind.scaleJoints(genes, jointScales);
    for (Joint& joint : std::span(rig).subspan(1)) {
        joint.rest.translation *= jointScales[static_cast<std::size_t>(joint.parent)];
    }
    if (!kind.legs.empty()) {
        const std::size_t foot = kind.legs.front().upper + 2U;
        rig.front().rest.translation.y +=
            restPosition(kind.rig, foot).y * jointScales[foot].y - restPosition(rig, foot).y;
        size = restPosition(rig, kind.head).y +
               (kind.size - restPosition(kind.rig, kind.head).y) * jointScales[kind.head].y;
    }
    if (kind.face) {
        face = withGenes(*kind.face, genes);
    }
    if (face && kind.nose != 0) {
        const Vec3 root = restPosition(kind.rig, kind.nose);
        const Vec3 growth = jointScales[kind.nose] / jointScales[kind.head];
        face->muzzle = {root + (face->muzzle.centre - root) * growth, face->muzzle.radii * growth};
    }
}

std::vector<Affine> Anatomy::skinning(const Pose& pose) const {
    std::vector<Affine> moves;
    for (std::size_t joint = 0; const Transform& place : toModelSpace(rig, pose)) {
        glm::mat3 shape = glm::mat3_cast(place.rotation);
        for (int axis = 0; axis < 3; ++axis) {
            shape[axis] *= jointScales[joint][axis];
        }
        moves.emplace_back(shape[0], shape[1], shape[2],
                           place.translation - shape * restPosition(archetype->rig, joint++));
    }
    return moves;
}

} // namespace populace
