#include "bodies/stock/animal.h"

#include "world/main_colour.h"

namespace populace::bird_parts {
namespace {

using namespace animal;

enum BirdJoint : std::uint8_t {
    Trunk,
    Breast,
    Skull,
    Beak,
    Crest,
    Tail,
    LeftWing,
    LeftWingtip,
    RightWing,
    RightWingtip
};

constexpr Vec3 birdCentre{0, 0.47F, 0};
constexpr Ellipsoid birdSkull{{0, 0.79F, 0.27F}, {0.18F, 0.18F, 0.185F}};
constexpr Ellipsoid beak{{0, 0.745F, 0.45F}, {0.062F, 0.048F, 0.11F}};
constexpr Vec3 wingRoot{0.17F, 0.58F, 0.1F};

enum class BirdMarkings : std::uint8_t { Plain, Barred, Collared };

void addWing(Skin& skin, std::uint8_t wing, float side, BirdMarkings markings) {
    const auto tip = static_cast<std::uint8_t>(wing + 1);
    const auto feathers = [&](float along, float chord, float thickness,
                              const SkinBinding& binding) {
        return LimbSection{{{side * (chord - 0.12F), along, 0}, {chord, thickness}}, binding};
    };
    const Paint bar = markings == BirdMarkings::Barred ? Paint::Bottom : Paint::Top;
    skin.addLimb({feathers(-0.04F, 0.1F, 0.02F, bindTo(wing, Paint::Top)),
                  feathers(0.1F, 0.17F, 0.04F, bindTo(wing, Paint::Top)),
                  feathers(0.28F, 0.19F, 0.03F, bindBetween(wing, tip, Paint::Top)),
                  feathers(0.38F, 0.18F, 0.024F, bindTo(tip, bar)),
                  feathers(0.52F, 0.13F, 0.018F, bindTo(tip, Paint::Hair)),
                  feathers(0.68F, 0.04F, 0.008F, bindTo(tip, Paint::Hair))},
                 6, alignedWith(side * toLeft, wingRoot * Vec3(side, 1, 1)));
}

Skin birdBody(const Archetype& archetype, BirdMarkings markings) {
    Skin skin;
    skin.addBall({birdCentre, {0.235F, 0.225F, 0.35F}}, bindTo(Trunk, Paint::Top), 14, white,
                 turned(-0.3F, toLeft));
    skin.addBall({birdCentre + Vec3(0, 0.02F, 0.16F), {0.19F, 0.2F, 0.2F}},
                 bindTo(Breast, Paint::Bottom), 12);
    skin.addLimb(
        {sectionAt(0, {0.17F, 0.17F}, bindTo(Trunk, Paint::Top)),
         sectionAt(0.2F, {0.14F, 0.14F},
                   bindTo(Skull, markings == BirdMarkings::Collared ? Paint::Hair : Paint::Top))},
        10, alignedWith({0, 0.9F, 0.4F}, {0, 0.56F, 0.17F}));
    skin.addBall(birdSkull, bindTo(Skull, Paint::Top), 16);
    skin.addBall(beak, bindTo(Beak, Paint::Skin), 10);
    skin.addLimb({sectionAt(0, {0.1F, 0.08F}, bindTo(Trunk, Paint::Top)),
                  sectionAt(0.22F, {0.14F, 0.025F}, bindTo(Tail, Paint::Top)),
                  sectionAt(0.36F, {0.17F, 0.012F}, bindTo(Tail, Paint::Hair)),
                  sectionAt(0.4F, {0.1F, 0.008F}, bindTo(Tail, Paint::Hair))},
                 8, alignedWith({0, 0.1F, -1}, {0, 0.41F, -0.24F}));
    addWing(skin, LeftWing, 1, markings);
    addWing(skin, RightWing, -1, markings);
    for (const Leg& leg : archetype.legs) {
        const auto lower = static_cast<std::uint8_t>(leg.upper + 1);
        const Vec3 under = restPosition(archetype.rig, leg.upper) * Vec3(1, 0, 1);
        skin.addLimb({{{{0, 0.02F, 0}, Vec2(0.017F)}, bindTo(lower, Paint::Skin)},
                      {{{0, 0.18F, 0}, Vec2(0.02F)}, bindBetween(leg.upper, lower, Paint::Skin)},
                      {{{0, 0.33F, 0}, Vec2(0.07F)}, bindTo(leg.upper, Paint::Top)}},
                     6, {under});
        skin.addBall({under + Vec3(0, 0.016F, 0.04F), {0.055F, 0.017F, 0.09F}},
                     bindTo(static_cast<std::uint8_t>(lower + 1), Paint::Skin), 6);
    }
    return skin;
}

Skin crestOf(int feathers, float length) {
    Skin skin;
    for (int i = 0; i < feathers; ++i) {
        const Quat tilt = turned(-0.25F - 0.45F * static_cast<float>(i), toLeft);
        skin.addBall({birdSkull.at(0, pi / 2) + tilt * toTop * (0.6F * length) - 0.02F * toTop,
                      {0.02F, length, 0.034F}},
                     bindTo(Crest, Paint::Hair), 6, white, tilt);
    }
    return skin;
}

void scaleBirdJoints(const Genes& genes, std::span<Vec3> joints) {
    const float stout = geneFactor(genes.build, 0.16F);
    joints[Trunk] = {stout, stout, 1};
    joints[Breast] = Vec3(stout * geneFactor(genes.shoulders, 0.1F));
    joints[Skull] = headStretch(genes);
    joints[Beak] = joints[Skull] * Vec3(1, 1, geneFactor(genes.nose, 0.4F));
    joints[Crest] = Vec3(geneFactor(genes.ears, 0.4F));
    std::ranges::fill(joints.subspan(LeftWing, 4), Vec3(geneFactor(genes.arms, 0.18F), 1, 1));
    for (std::size_t leg = RightWingtip + 1; leg < joints.size(); leg += 3) {
        joints[leg] = joints[leg + 1] = {1, geneFactor(genes.legs, 0.3F), 1};
    }
}

Outfit birdOutfit(const Genes& genes) {
    constexpr std::array beaks{rgb(0xf5c542), rgb(0xee9634), rgb(0xdc6a4a)};
    constexpr std::array tips{rgb(0x3a3a4a), rgb(0x3f7f80), rgb(0x8a4a3a), rgb(0xf6ecd6)};
    constexpr std::array breasts{rgb(0xfffaee), rgb(0xf0d8b0), rgb(0xeea070), rgb(0xc4b0cc)};
    return {pickByGene(genes.skinColour, beaks), pickByGene(genes.hairColour, tips),
            topColourOf(Form::Bird, genes), pickByGene(genes.bottomColour, breasts)};
}

void fly(Poser& poser, const MotionState& motion) {
    // Now and then it glides, unless it is climbing or slow.
    const float effort =
        glm::smoothstep(-0.5F, -0.1F,
                        smoothNoise(motion.random["glide"], 0.6 * motion.seconds) +
                            3 * motion.pitch + std::max(1 - motion.velocity.y / 4, 0.F));
    const float beat = 2 * pi * motion.phase;
    poser.root().y -= 0.04F * effort * std::sin(beat);
    poser.set(Trunk, turned(0.35F - motion.pitch, toLeft) *
                         turned(std::clamp(-0.25F * motion.turnRate, -0.7F, 0.7F), toFront));
    for (const auto& [wing, side] : {std::pair(LeftWing, 1.F), std::pair(RightWing, -1.F)}) {
        poser.pose()[wing].rotation =
            turned(-0.35F, toLeft) *
            turned(side * (0.15F + 0.7F * effort * std::sin(beat)), toFront);
        poser.pose()[wing + 1].rotation =
            turned(side * 0.5F * effort * std::sin(beat - 1), toFront);
    }
    for (std::size_t leg = RightWingtip + 1; leg < poser.pose().size(); leg += 3) {
        poser.pose()[leg].rotation = turned(1.2F, toLeft);
    }
}

void poseBird(Poser& poser, const MotionState& motion) {
    if (motion.airborne) {
        fly(poser, motion);
        return;
    }
    const float vigour = glm::smoothstep(0.02F, 0.6F, glm::length(motion.velocity));
    const float pecking =
        (1 - vigour) *
        glm::smoothstep(0.55F, 0.8F, smoothNoise(motion.random["peck"], 1.5 * motion.seconds));
    poser.root().y -= 0.015F + 0.02F * vigour;
    poser.set(Trunk, turned(0.1F * vigour * std::sin(2 * pi * motion.phase), toFront) *
                         turned(0.7F * pecking, toLeft));
    poser.pose()[Skull].translation.z += 0.05F * vigour * std::sin(4 * pi * motion.phase);
    for (const auto& [wing, side] : {std::pair(LeftWing, 1.F), std::pair(RightWing, -1.F)}) {
        poser.pose()[wing].rotation =
            aimRotation(side * toLeft, toTop, {side * 0.16F, -0.12F, -1}, {side, 0.35F, 0});
        poser.pose()[wing + 1].rotation = turned(-side * 0.45F, toFront);
    }
}

} // namespace
} // namespace populace::bird_parts

namespace populace {

const Archetype& bird() {
    using namespace bird_parts;
    static const Archetype built = [] {
        constexpr FaceLayout face{.skull = birdSkull,
                                  .muzzle = beak,
                                  .eye = {0.6F, 0.14F},
                                  .eyeRadius = 0.05F,
                                  .mouth = {0.75F, -0.12F},
                                  .browWeight = 0.7F};
        Archetype archetype{.form = Form::Bird,
                            .head = Skull,
                            .nose = Beak,
                            .springBones = {{Tail, {0, 0, -0.4F}}, {Crest, {0, 0.2F, -0.1F}}},
                            .hairs = {crestOf(1, 0.04F), crestOf(2, 0.07F), crestOf(3, 0.11F)},
                            .face = face,
                            .faceColour = Paint::Top,
                            .plainFace = lowDetailFace(face, Skull),
                            .scaleJoints = scaleBirdJoints,
                            .outfit = birdOutfit,
                            .basePose = poseBird};
        Rig& rig = archetype.rig;
        addJoint(rig, "trunk", noJoint, birdCentre);
        addJoint(rig, "breast", Trunk, birdCentre + 0.1F * toFront);
        addJoint(rig, "head", Trunk, {0, 0.68F, 0.23F});
        addJoint(rig, "beak", Skull, {0, 0.745F, 0.41F});
        addJoint(rig, "crest", Skull, birdSkull.at(0, pi / 2));
        addJoint(rig, "tail", Trunk, {0, 0.41F, -0.28F});
        for (const auto& [name, side] : {std::pair("left", 1.F), std::pair("right", -1.F)}) {
            addJoint(rig, std::string(name) + "Wing", Trunk, wingRoot * Vec3(side, 1, 1));
            addJoint(rig, std::string(name) + "Wingtip", static_cast<int>(rig.size()) - 1,
                     (wingRoot + 0.28F * toLeft) * Vec3(side, 1, 1));
        }
        archetype.legs = {{addLeg(rig, "left", Trunk, {0.09F, 0.33F, 0}, 0.025F), 0, -1},
                          {addLeg(rig, "right", Trunk, {-0.09F, 0.33F, 0}, 0.025F), 0.5F, -1}};
        for (const BirdMarkings markings :
             {BirdMarkings::Plain, BirdMarkings::Barred, BirdMarkings::Collared}) {
            archetype.bodies.push_back(birdBody(archetype, markings));
        }
        return archetype;
    }();
    return built;
}

} // namespace populace
