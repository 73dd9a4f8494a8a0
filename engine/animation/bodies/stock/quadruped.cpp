#include "bodies/stock/animal.h"

#include "world/main_colour.h"

namespace populace::quadruped_parts {
namespace {

using namespace animal;

enum QuadrupedJoint : std::uint8_t {
    Rump,
    Ribs,
    Scruff,
    Skull,
    Muzzle,
    LeftEar,
    RightEar,
    Tail,
    TailTip
};

constexpr Ellipsoid quadrupedSkull{{0, 0.815F, 0.4F}, {0.19F, 0.175F, 0.175F}};
constexpr Ellipsoid muzzle{{0, 0.735F, 0.55F}, {0.1F, 0.078F, 0.115F}};
constexpr Vec3 tailRoot{0, 0.56F, -0.37F};
constexpr Vec3 tailDirection{0, 0.6F, -0.8F};

enum class Markings : std::uint8_t { Bib, Socks, Saddle, Bands };

void addQuadrupedTrunk(Skin& skin, Markings markings) {
    const Paint middle =
        markings == Markings::Saddle || markings == Markings::Bands ? Paint::Hair : Paint::Top;
    const Paint between = markings == Markings::Saddle ? Paint::Hair : Paint::Top;
    skin.addLimb({sectionAt(-0.42F, {0.04F, 0.04F}, bindTo(Rump, Paint::Top)),
                  sectionAt(-0.37F, {0.115F, 0.11F}, bindTo(Rump, Paint::Top)),
                  sectionAt(-0.26F, {0.155F, 0.145F}, bindTo(Rump, Paint::Top)),
                  sectionAt(-0.17F, {0.152F, 0.142F}, bindTo(Rump, middle)),
                  sectionAt(-0.06F, {0.15F, 0.145F}, bindBetween(Rump, Ribs, between)),
                  sectionAt(0.04F, {0.162F, 0.165F}, bindTo(Ribs, middle), -0.01F),
                  sectionAt(0.18F, {0.168F, 0.178F}, bindTo(Ribs, Paint::Top), -0.01F),
                  sectionAt(0.3F, {0.125F, 0.14F}, bindTo(Ribs, Paint::Top)),
                  sectionAt(0.36F, {0.05F, 0.06F}, bindTo(Ribs, Paint::Top))},
                 12, alignedWith(toFront, {0, 0.5F, 0}));
    skin.addBall({{0, 0.48F, 0.27F}, {0.11F, 0.14F, 0.1F}}, bindTo(Ribs, Paint::Bottom), 10);
    skin.addLimb({sectionAt(0, {0.13F, 0.13F}, bindTo(Ribs, Paint::Top)),
                  sectionAt(0.15F, {0.115F, 0.115F}, bindTo(Scruff, Paint::Top)),
                  sectionAt(0.3F, {0.1F, 0.1F}, bindTo(Skull, Paint::Top))},
                 10, alignedWith({0, 0.85F, 0.55F}, {0, 0.52F, 0.2F}));
    skin.addLimb({sectionAt(-0.04F, {0.035F, 0.035F}, bindTo(Rump, Paint::Top)),
                  sectionAt(0.08F, {0.042F, 0.042F}, bindTo(Tail, Paint::Top)),
                  sectionAt(0.18F, {0.055F, 0.055F}, bindBetween(Tail, TailTip, Paint::Top), 0.01F),
                  sectionAt(0.28F, {0.042F, 0.042F}, bindTo(TailTip, Paint::Hair), 0.04F),
                  sectionAt(0.36F, {0.005F, 0.005F}, bindTo(TailTip, Paint::Bottom), 0.09F)},
                 8, alignedWith(tailDirection, tailRoot));
}

Skin quadrupedBody(const Archetype& archetype, Markings markings) {
    Skin skin;
    addQuadrupedTrunk(skin, markings);
    skin.addBall(quadrupedSkull, bindTo(Skull, Paint::Top), 18);
    skin.addBall(muzzle, bindTo(Muzzle, Paint::Skin), 14);
    skin.addBall({muzzle.at(0, 0.45F), {0.036F, 0.026F, 0.026F}}, bindTo(Muzzle), 8, ink);
    for (const Leg& leg : archetype.legs) {
        const auto lower = static_cast<std::uint8_t>(leg.upper + 1);
        const Vec3 under = restPosition(archetype.rig, leg.upper) * Vec3(1, 0, 1);
        const Paint sock = markings == Markings::Socks ? Paint::Bottom : Paint::Top;
        skin.addLimb({{{{0, 0.04F, 0}, Vec2(0.042F)}, bindTo(lower, sock)},
                      {{{0, 0.19F, 0}, Vec2(0.044F)}, bindTo(lower, sock)},
                      {{{0, 0.25F, 0}, Vec2(0.05F)}, bindBetween(leg.upper, lower, Paint::Top)},
                      {{{0, 0.42F, 0}, {0.07F, 0.095F}}, bindTo(leg.upper, Paint::Top)},
                      {{{0, 0.55F, 0}, {0.03F, 0.05F}}, bindTo(leg.upper, Paint::Top)}},
                     8, {under});
        skin.addBall({under + Vec3(0, 0.038F, 0.02F), {0.054F, 0.04F, 0.072F}},
                     bindTo(static_cast<std::uint8_t>(lower + 1), Paint::Bottom), 8);
    }
    return skin;
}

/// `droop` is from upright, toward its side.
Skin earsOf(const Vec3& radii, float droop, bool horns = false) {
    Skin skin;
    for (const auto& [ear, side] : {std::pair(LeftEar, 1.F), std::pair(RightEar, -1.F)}) {
        const Quat tilt = turned(-side * droop, toFront);
        skin.addBall(
            {quadrupedSkull.at(side * 1.6F, 0.75F) + tilt * toTop * (0.75F * radii.y), radii},
            bindTo(ear, Paint::Hair), 8, white, tilt);
        if (horns) {
            skin.add(cone(quadrupedSkull.at(side * 1.1F, 1.1F) - 0.02F * toTop,
                          {0.06F, 0.17F, 0.06F}, rgb(0xf2e4c4), 6),
                     bindTo(Skull));
        }
    }
    return skin;
}

void scaleQuadrupedJoints(const Genes& genes, std::span<Vec3> joints) {
    const float stout = geneFactor(genes.build, 0.22F);
    const float chest = stout * geneFactor(genes.shoulders, 0.14F);
    joints[Rump] = {stout, stout, 1};
    joints[Ribs] = {chest, chest, 1};
    joints[Skull] = headStretch(genes);
    joints[Muzzle] = joints[Skull] * Vec3(1, 1, geneFactor(genes.nose, 0.4F));
    joints[LeftEar] = joints[RightEar] = Vec3(geneFactor(genes.ears, 0.3F));
    joints[Tail] = joints[TailTip] = Vec3(geneFactor(genes.arms, 0.35F));
    for (std::size_t leg = TailTip + 1; leg < joints.size(); leg += 3) {
        joints[leg] = joints[leg + 1] = {stout, geneFactor(genes.legs, 0.28F), stout};
    }
}

Outfit quadrupedOutfit(const Genes& genes) {
    constexpr std::array muzzles{rgb(0xfbf0dc), rgb(0xeed2ac), rgb(0xcfa57c), rgb(0x9a7a62)};
    constexpr std::array manes{rgb(0x3a3032), rgb(0x5f3d28), rgb(0x99572c), rgb(0xe6cfa6)};
    constexpr std::array bibs{rgb(0xfffaee), rgb(0xf5e2bc), rgb(0xdcc09a)};
    return {pickByGene(genes.skinColour, muzzles), pickByGene(genes.hairColour, manes),
            topColourOf(Form::Quadruped, genes), pickByGene(genes.bottomColour, bibs)};
}

void poseQuadruped(Poser& poser, const MotionState& motion) {
    const float vigour = glm::smoothstep(0.02F, 1.F, glm::length(motion.velocity));
    const float beat = 2 * pi * motion.phase;
    const float bend = std::clamp(0.08F * motion.turnRate, -0.3F, 0.3F);
    poser.root().y += 0.004F * smoothNoise(motion.random["breath"], 2 * motion.seconds) - 0.012F -
                      vigour * (0.025F + 0.012F * std::cos(2 * beat));
    poser.set(Rump, turned(0.06F * vigour * std::sin(beat) - bend / 2, toTop) *
                        turned(-motion.pitch, toLeft));
    poser.turn(Ribs, turned(bend - 0.1F * vigour * std::sin(beat), toTop));
    poser.turn(Scruff, turned(0.25F * vigour +
                                  0.08F * smoothNoise(motion.random["neck"], 0.4 * motion.seconds),
                              toLeft));
    const auto wag =
        static_cast<float>(std::sin(15 * motion.seconds)) * std::max(motion.cheer, 0.F);
    poser.turn(Tail, turned(0.6F * wag + 0.3F * smoothNoise(motion.random["tail"], motion.seconds),
                            toTop) *
                         turned(1.4F * std::min(motion.cheer, 0.F), toLeft));
}

} // namespace
} // namespace populace::quadruped_parts

namespace populace {

const Archetype& quadruped() {
    using namespace quadruped_parts;
    static const Archetype built = [] {
        constexpr FaceLayout face{.skull = quadrupedSkull,
                                  .muzzle = muzzle,
                                  .eye = {0.46F, 0.16F},
                                  .eyeRadius = 0.044F,
                                  .mouth = {0.6F, -0.32F}};
        Archetype archetype{.form = Form::Quadruped,
                            .head = Skull,
                            .nose = Muzzle,
                            .springBones = {{Tail, 0.2F * tailDirection},
                                            {TailTip, 0.2F * tailDirection},
                                            {LeftEar, {0.15F, 0, 0}},
                                            {RightEar, {-0.15F, 0, 0}}},
                            .hairs = {earsOf({0.03F, 0.12F, 0.07F}, 2.55F),
                                      earsOf({0.055F, 0.1F, 0.025F}, 0.35F),
                                      earsOf({0.058F, 0.058F, 0.025F}, 0.6F),
                                      earsOf({0.042F, 0.1F, 0.022F}, 1.5F, true)},
                            .face = face,
                            .faceColour = Paint::Top,
                            .plainFace = lowDetailFace(face, Skull),
                            .scaleJoints = scaleQuadrupedJoints,
                            .outfit = quadrupedOutfit,
                            .basePose = poseQuadruped};
        Rig& rig = archetype.rig;
        addJoint(rig, "hips", noJoint, {0, 0.5F, -0.22F});
        addJoint(rig, "chest", Rump, {0, 0.5F, 0.1F});
        addJoint(rig, "neck", Ribs, {0, 0.58F, 0.25F});
        addJoint(rig, "head", Scruff, {0, 0.74F, 0.36F});
        addJoint(rig, "muzzle", Skull, {0, 0.735F, 0.5F});
        addJoint(rig, "leftEar", Skull, quadrupedSkull.at(1.6F, 0.75F));
        addJoint(rig, "rightEar", Skull, quadrupedSkull.at(-1.6F, 0.75F));
        addJoint(rig, "tail", Rump, tailRoot);
        addJoint(rig, "tailTip", Tail, tailRoot + 0.18F * tailDirection);
        // It trots: each foreleg goes with the hind leg on the other side.
        archetype.legs = {{addLeg(rig, "leftFore", Ribs, {0.1F, 0.5F, 0.19F}, 0.05F), 0, 1},
                          {addLeg(rig, "rightFore", Ribs, {-0.1F, 0.5F, 0.19F}, 0.05F), 0.5F, 1},
                          {addLeg(rig, "leftHind", Rump, {0.1F, 0.5F, -0.27F}, 0.05F), 0.5F, -1},
                          {addLeg(rig, "rightHind", Rump, {-0.1F, 0.5F, -0.27F}, 0.05F), 0, -1}};
        for (const Markings markings :
             {Markings::Bib, Markings::Socks, Markings::Saddle, Markings::Bands}) {
            archetype.bodies.push_back(quadrupedBody(archetype, markings));
        }
        return archetype;
    }();
    return built;
}

} // namespace populace
