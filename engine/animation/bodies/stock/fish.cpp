#include "bodies/stock/animal.h"

#include "bodies/motion/spine_bending.h"
#include "world/main_colour.h"

namespace populace::fish_parts {
namespace {

using namespace animal;

enum FishJoint : std::uint8_t {
    Trunk,
    Skull,
    Snout,
    Back,
    Waist,
    Tail,
    BackFin,
    LeftFin,
    RightFin
};

constexpr Vec3 fishCentre{0, 0.5F, 0};
constexpr Ellipsoid fishSkull{{0, 0.5F, 0.22F}, {0.2F, 0.27F, 0.3F}};
constexpr Ellipsoid snout{{0, 0.42F, 0.45F}, {0.1F, 0.075F, 0.085F}};
constexpr Vec3 fishTailRoot{0, 0.5F, -0.45F};

/// Each bit of `stripes` paints one band of its length.
Skin fishBody(unsigned stripes) {
    const auto band = [&](unsigned bit) {
        return (stripes >> bit & 1U) != 0 ? Paint::Bottom : Paint::Top;
    };
    Skin skin;
    skin.addLimb({sectionAt(-0.5F, {0.025F, 0.055F}, bindTo(Tail, Paint::Top)),
                  sectionAt(-0.38F, {0.06F, 0.1F}, bindBetween(Waist, Tail, band(0))),
                  sectionAt(-0.26F, {0.11F, 0.18F}, bindBetween(Back, Waist, band(1))),
                  sectionAt(-0.13F, {0.16F, 0.245F}, bindBetween(Trunk, Back, band(2))),
                  sectionAt(0, {0.188F, 0.275F}, bindTo(Trunk, band(3))),
                  sectionAt(0.12F, {0.196F, 0.275F}, bindBetween(Trunk, Skull, band(4))),
                  sectionAt(0.22F, {0.19F, 0.26F}, bindTo(Skull, Paint::Top))},
                 14, alignedWith(toFront, fishCentre));
    skin.addBall(fishSkull, bindTo(Skull, Paint::Top), 18);
    skin.addBall(snout, bindTo(Snout, Paint::Skin), 12);
    skin.addBall({fishCentre + Vec3(0, 0.25F, -0.03F), {0.016F, 0.14F, 0.23F}},
                 bindTo(BackFin, Paint::Hair), 8, white, turned(-0.45F, toLeft));
    for (const auto& [fin, side] : {std::pair(LeftFin, 1.F), std::pair(RightFin, -1.F)}) {
        skin.addBall({fishCentre + Vec3(side * 0.24F, -0.12F, 0), {0.014F, 0.075F, 0.14F}},
                     bindTo(fin, Paint::Hair), 8, white,
                     turned(-0.55F * side, toTop) * turned(-0.4F, toLeft));
    }
    return skin;
}

Skin tailOf(std::initializer_list<float> angles, Vec2 widthAndLength) {
    Skin skin;
    for (const float angle : angles) {
        const Quat tilt = turned(angle, toLeft);
        skin.addBall({fishTailRoot - tilt * toFront * (0.8F * widthAndLength.y),
                      Vec3(0.016F, widthAndLength)},
                     bindTo(Tail, Paint::Hair), 10, white, tilt);
    }
    return skin;
}

void scaleFishJoints(const Genes& genes, std::span<Vec3> joints) {
    const Vec2 girth(geneFactor(genes.build, 0.2F), geneFactor(genes.shoulders, 0.15F));
    joints[Trunk] = joints[Back] = joints[Waist] = Vec3(girth, geneFactor(genes.legs, 0.25F));
    joints[Skull] = Vec3(girth, 1) * glm::mix(Vec3(1), headStretch(genes), 0.6F);
    joints[Snout] = joints[Skull] * geneFactor(genes.nose, 0.25F);
    joints[BackFin] = {1, geneFactor(genes.ears, 0.45F), 1};
    joints[Tail] = joints[LeftFin] = joints[RightFin] = Vec3(geneFactor(genes.arms, 0.28F));
}

Outfit fishOutfit(const Genes& genes) {
    constexpr std::array lips{rgb(0xfbe6c8), rgb(0xf6c49a), rgb(0xe89a7c)};
    constexpr std::array fins{rgb(0xfbe9c4), rgb(0xf5c542), rgb(0xe2603c), rgb(0x3c4f72)};
    constexpr std::array stripes{rgb(0xfffaee), rgb(0xf7dc8c), rgb(0x3a3a4a)};
    return {pickByGene(genes.skinColour, lips), pickByGene(genes.hairColour, fins),
            topColourOf(Form::Fish, genes), pickByGene(genes.bottomColour, stripes)};
}

void poseByMuscles(Poser& poser, const MotionState& motion) {
    // Genes stretch the body, so its ends follow from where its joints are.
    const float head = poser.at(Skull).translation.z;
    const float length =
        (head - poser.at(Tail).translation.z) / (spineStations[4] - spineStations[1]);
    const float nose = head + spineStations[1] * length;
    bendAlongSpine(poser.rig(), poser.pose(), {nose, nose - length, {0, fishCentre.y}},
                   motion.spine, motion.pitch);
    for (const FishJoint fin : {LeftFin, RightFin}) {
        poser.pose()[fin].rotation *= turned(-SpinePose::angleOf(motion.spine.fins), toLeft);
    }
}

void poseFish(Poser& poser, const MotionState& motion) {
    if (motion.spine.isSet) {
        poseByMuscles(poser, motion);
        return;
    }
    const float stroke = 2 * pi * motion.phase;
    const float vigour = 0.4F + 0.6F * glm::smoothstep(0.F, 2.F, glm::length(motion.velocity));
    const float bend = std::clamp(-0.15F * motion.turnRate, -0.4F, 0.4F);
    poser.root().y += 0.02F * smoothNoise(motion.random["bob"], 0.7 * motion.seconds);
    poser.set(Trunk,
              turned(-motion.pitch, toLeft) * turned(0.08F * vigour * std::sin(stroke + 1), toTop));
    poser.pose()[Back].rotation = turned(bend + 0.35F * vigour * std::sin(stroke), toTop);
    poser.pose()[Tail].rotation = turned(bend + 0.55F * vigour * std::sin(stroke - 1), toTop);
    poser.pose()[LeftFin].rotation = turned(0.35F * std::sin(stroke), toTop);
    poser.pose()[RightFin].rotation = turned(0.35F * std::sin(stroke + 0.5F), toTop);
}

} // namespace
} // namespace populace::fish_parts

namespace populace {

const Archetype& fish() {
    using namespace fish_parts;
    static const Archetype built = [] {
        constexpr FaceLayout face{.skull = fishSkull,
                                  .muzzle = snout,
                                  .eye = {0.78F, 0.2F},
                                  .eyeRadius = 0.07F,
                                  .mouth = {0.6F, 0},
                                  .browWeight = 0.6F};
        Archetype archetype{
            .form = Form::Fish,
            .head = Skull,
            .nose = Snout,
            .maxNeckAngle = 0,
            .bodies = {fishBody(0b00001), fishBody(0b10100), fishBody(0b10101), fishBody(0b01110)},
            .hairs = {tailOf({0.7F, -0.7F}, {0.085F, 0.2F}), tailOf({0}, {0.22F, 0.17F}),
                      tailOf({0.75F, 0, -0.75F}, {0.09F, 0.24F})},
            .face = face,
            .faceColour = Paint::Top,
            .plainFace = lowDetailFace(face, Skull),
            .scaleJoints = scaleFishJoints,
            .outfit = fishOutfit,
            .basePose = poseFish};
        Rig& rig = archetype.rig;
        addJoint(rig, "trunk", noJoint, fishCentre);
        addJoint(rig, "head", Trunk, fishCentre + 0.15F * toFront);
        addJoint(rig, "snout", Skull, snout.centre);
        addJoint(rig, "back", Trunk, fishCentre - 0.12F * toFront);
        addJoint(rig, "waist", Back, fishCentre - 0.29F * toFront);
        addJoint(rig, "tail", Waist, fishTailRoot);
        addJoint(rig, "backFin", Trunk, fishCentre + 0.24F * toTop);
        addJoint(rig, "leftFin", Trunk, fishCentre + Vec3(0.18F, -0.08F, 0.1F));
        addJoint(rig, "rightFin", Trunk, fishCentre + Vec3(-0.18F, -0.08F, 0.1F));
        return archetype;
    }();
    return built;
}

} // namespace populace
