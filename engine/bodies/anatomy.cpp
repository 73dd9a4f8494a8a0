#include "bodies/anatomy.h"

namespace populace {

Anatomy::Anatomy(const Breed& kind, const Genes& genes)
    : breed(&kind), rig(kind.rig), stretches(rig.size(), Vec3(1)), size(kind.size) {
    kind.stretch(genes, stretches);
    for (Joint& joint : std::span(rig).subspan(1)) {
        joint.rest.translation *= stretches[static_cast<std::size_t>(joint.parent)];
    }
    if (!kind.legs.empty()) {
        const std::size_t foot = kind.legs.front().upper + 2U;
        rig.front().rest.translation.y +=
            restPosition(kind.rig, foot).y * stretches[foot].y - restPosition(rig, foot).y;
        size = restPosition(rig, kind.head).y +
               (kind.size - restPosition(kind.rig, kind.head).y) * stretches[kind.head].y;
    }
    if (kind.face) {
        face = withGenes(*kind.face, genes);
    }
    if (face && kind.nose != 0) {
        const Vec3 root = restPosition(kind.rig, kind.nose);
        const Vec3 growth = stretches[kind.nose] / stretches[kind.head];
        face->muzzle = {root + (face->muzzle.centre - root) * growth, face->muzzle.radii * growth};
    }
}

std::vector<Affine> Anatomy::skinning(const Pose& pose) const {
    std::vector<Affine> moves;
    for (std::size_t joint = 0; const Transform& place : placed(rig, pose)) {
        glm::mat3 shape = glm::mat3_cast(place.rotation);
        for (int axis = 0; axis < 3; ++axis) {
            shape[axis] *= stretches[joint][axis];
        }
        moves.emplace_back(shape[0], shape[1], shape[2],
                           place.translation - shape * restPosition(breed->rig, joint++));
    }
    return moves;
}

} // namespace populace
