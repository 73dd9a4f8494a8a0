#include "bodies/archetype.h"

#include "anim/detail_bones.h"
#include "anim/humanoid.h"
#include "retarget/native_rig.h"

namespace populace {
namespace {

/// The parts of the trunk overlap, so that there is no waist between two of them.
std::vector<BodyVolume> volumesOf(const HumanBuild& build) {
    std::vector<BodyVolume> volumes;
    for (const Bone bone : {Hips, Spine, Chest, Head}) {
        if (const BoundingBox& bounds = build.bounds.at(bone); !bounds.isEmpty()) {
            const Vec3 stretch(1, bone == Head ? 1 : 1.6F, 1);
            volumes.push_back({bone, {bounds.centre(), stretch * bounds.size() / 2.F}});
        }
    }
    return volumes;
}

/// A foot that has no toes rolls on its tip.
Vec3 ballOfFoot(const Rig& bones, const HumanBuild& build) {
    const BoundingBox& foot = build.bounds[LeftFoot];
    const float height = restPosition(bones, LeftFoot).y;
    return build.toes.value_or(
        Vec3(0, -height, foot.isEmpty() ? height : std::max(0.85F * foot.high.z, 0.02F)));
}

} // namespace

const Archetype& archetypeOf(Form form) {
    constexpr std::array stock{humanoid, quadruped, bird, fish};
    return stock.at(static_cast<std::size_t>(form))();
}

Archetype archetypeOf(Rig bones, const HumanBuild& build) {
    bones.insert(bones.end(), fullBones().begin() + BoneCount, fullBones().end());
    const Vec3 ball = ballOfFoot(bones, build);
    bones[toesBone(0)].rest.translation = bones[toesBone(1)].rest.translation = {0, ball.y, ball.z};
    const Archetype& stock = humanoid();
    return {.rig = std::move(bones),
            .size = stock.size,
            .head = Head,
            .legs = stock.legs,
            .footLength = stock.footLength,
            .volumes = volumesOf(build),
            .scaleJoints = [](const Genes&, std::span<Vec3>) {},
            .outfit = stock.outfit,
            .basePose = stock.basePose};
}

} // namespace populace
