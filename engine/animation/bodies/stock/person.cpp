#include "bodies/stock/person.h"

#include "bodies/motion/upper_body.h"
#include "world/main_colour.h"

namespace populace::person {
namespace {

Rig personRig() {
    Rig rig(fullBones().begin(), fullBones().begin() + stockBoneCount);
    addJoint(rig, "hair", Head, skull.centre + Vec3(0, 0.05F, -0.12F));
    addJoint(rig, "nose", Head, skull.at(0, -0.22F));
    addJoint(rig, "leftEar", Head, skull.at(pi / 2, -0.1F));
    addJoint(rig, "rightEar", Head, skull.at(-pi / 2, -0.1F));
    addJoint(rig, "leftFrontSkirt", Hips, {0.08F, 0.83F, 0.05F});
    addJoint(rig, "leftBackSkirt", Hips, {0.08F, 0.83F, -0.05F});
    addJoint(rig, "rightFrontSkirt", Hips, {-0.08F, 0.83F, 0.05F});
    addJoint(rig, "rightBackSkirt", Hips, {-0.08F, 0.83F, -0.05F});
    return rig;
}

void scalePersonJoints(const Genes& genes, std::span<Vec3> joints) {
    const float stout =
        geneFactor(genes.build, 0.2F) + 0.25F * square(std::max(2 * genes.build - 1, 0.F));
    const float limbs = geneFactor(genes.build, 0.2F);
    const float chest = geneFactor(genes.build, 0.12F) * geneFactor(genes.shoulders, 0.14F);
    joints[Hips] = {glm::mix(1.F, stout, 0.8F), 1, stout};
    joints[Spine] = {glm::mix(1.F, stout, 0.85F), 1, stout * geneFactor(genes.build, 0.08F)};
    joints[Chest] = {chest, 1, limbs};
    joints[Neck] = {limbs, 1, limbs};
    const float round = geneFactor(genes.face, 0.085F);
    joints[Head] = joints[HairJoint] = geneFactor(genes.head, 0.09F) * Vec3(round, 1 / round, 1);
    joints[Nose] = geneFactor(genes.nose, 0.4F) * Vec3(round, 1 / round, 1);
    joints[LeftEar] = joints[RightEar] = Vec3(geneFactor(genes.ears, 0.35F));
    for (const Limb& arm : {leftArm, rightArm}) {
        joints[arm.upper] = joints[arm.lower] = {geneFactor(genes.arms, 0.1F), limbs, limbs};
    }
    for (const Limb& leg : {leftLeg, rightLeg}) {
        joints[leg.upper] = joints[leg.lower] = {limbs, legFactor(genes), limbs};
    }
    std::ranges::fill(joints.subspan(LeftFrontSkirt, 4),
                      joints[Hips] * Vec3(1, joints[LeftUpperLeg].y, 1));
}

Outfit personOutfit(const Genes& genes) {
    constexpr std::array skins{rgb(0xffdfc4), rgb(0xf8cda8), rgb(0xeeb88c), rgb(0xdea474),
                               rgb(0xc58a5a), rgb(0xa56c44), rgb(0x855438)};
    constexpr std::array hairs{rgb(0x2e2628), rgb(0x38303a), rgb(0x44302a), rgb(0x50342a),
                               rgb(0x5f3d28), rgb(0x84512c), rgb(0xb4552a), rgb(0xd9a04a),
                               rgb(0xeccf86), rgb(0xd8d2c8)};
    constexpr std::array bottoms{rgb(0x3c4f72), rgb(0x52698c), rgb(0x3d5f57),
                                 rgb(0x4c4246), rgb(0x7a4a3a), rgb(0xa88a5c)};
    return {pickByGene(genes.skinColour, skins), pickByGene(genes.hairColour, hairs),
            topColourOf(Form::Humanoid, genes), pickByGene(genes.bottomColour, bottoms)};
}

} // namespace
} // namespace populace::person

namespace populace {

const Archetype& humanoid() {
    using namespace person;
    constexpr FaceLayout face{.skull = skull,
                              .muzzle = skull,
                              .eye = {0.39F, 0},
                              .eyeRadius = 0.038F,
                              .mouth = {0.32F, -0.49F}};
    static const Archetype built{
        .rig = personRig(),
        .size = 1.72F,
        .head = Head,
        .legs = {{LeftUpperLeg, 0}, {RightUpperLeg, 0.5F}},
        .footLength = 0.15F,
        .springBones = {{HairJoint, {0, -0.25F, -0.08F}},
                        {LeftFrontSkirt, {0.05F, -0.4F, 0.1F}},
                        {LeftBackSkirt, {0.05F, -0.4F, -0.1F}},
                        {RightFrontSkirt, {-0.05F, -0.4F, 0.1F}},
                        {RightBackSkirt, {-0.05F, -0.4F, -0.1F}}},
        .volumes = {{Hips, {{0, -0.04F, 0}, {0.172F, 0.26F, 0.12F}}},
                    {Spine, {{0, 0.04F, 0}, {0.162F, 0.22F, 0.124F}}},
                    {Chest, {{0, 0.07F, 0}, {0.172F, 0.18F, 0.12F}}},
                    {Head, {skull.centre - restPosition(stockBones(), Head), skull.radii}}},
        .bodies = bodies(),
        .hairs = hairs(),
        .face = face,
        .plainFace = lowDetailFace(face, Head),
        .scaleJoints = scalePersonJoints,
        .outfit = personOutfit,
        .basePose = posePerson,
        .drape = drapeSkirt};
    return built;
}

} // namespace populace
