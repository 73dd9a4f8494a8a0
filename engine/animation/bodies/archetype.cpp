#include "bodies/archetype.h"

#include "anim/detail_bones.h"
#include "anim/humanoid.h"

namespace populace {

const Archetype& archetypeOf(Form form) {
    constexpr std::array stock{humanoid, quadruped, bird, fish};
    return stock.at(static_cast<std::size_t>(form))();
}

Archetype archetypeOf(Rig bones) {
    bones.insert(bones.end(), fullBones().begin() + BoneCount, fullBones().end());
    const Archetype& stock = humanoid();
    return {.rig = std::move(bones),
            .size = stock.size,
            .head = Head,
            .legs = stock.legs,
            .footLength = stock.footLength,

            .scaleJoints = [](const Genes&, std::span<Vec3>) {},
            .outfit = stock.outfit,
            .basePose = stock.basePose};
}

} // namespace populace
