#include "bodies/forms/animal.h"

namespace populace {
namespace {

using namespace animal;

enum Part : std::uint8_t { Rump, Ribs, Scruff, Skull, Muzzle, LeftEar, RightEar, Tail, TailTip };

constexpr Ellipsoid skull{{0, 0.815F, 0.4F}, {0.19F, 0.175F, 0.175F}};
constexpr Ellipsoid muzzle{{0, 0.735F, 0.55F}, {0.1F, 0.078F, 0.115F}};
constexpr Vec3 tailRoot{0, 0.56F, -0.37F};
constexpr Vec3 tailWay{0, 0.6F, -0.8F};

enum class Markings : std::uint8_t { Bib, Socks, Saddle, Bands };

void addTrunk(Skin& skin, Markings markings) {
    const Paint middle =
        markings == Markings::Saddle || markings == Markings::Bands ? Paint::Hair : Paint::Top;
    const Paint between = markings == Markings::Saddle ? Paint::Hair : Paint::Top;
    skin.addLimb({cut(-0.42F, {0.04F, 0.04F}, on(Rump, Paint::Top)),
                  cut(-0.37F, {0.115F, 0.11F}, on(Rump, Paint::Top)),
                  cut(-0.26F, {0.155F, 0.145F}, on(Rump, Paint::Top)),
                  cut(-0.17F, {0.152F, 0.142F}, on(Rump, middle)),
                  cut(-0.06F, {0.15F, 0.145F}, across(Rump, Ribs, between)),
                  cut(0.04F, {0.162F, 0.165F}, on(Ribs, middle), -0.01F),
                  cut(0.18F, {0.168F, 0.178F}, on(Ribs, Paint::Top), -0.01F),
                  cut(0.3F, {0.125F, 0.14F}, on(Ribs, Paint::Top)),
                  cut(0.36F, {0.05F, 0.06F}, on(Ribs, Paint::Top))},
                 12, laidToward(toFront, {0, 0.5F, 0}));
    skin.addBall({{0, 0.48F, 0.27F}, {0.11F, 0.14F, 0.1F}}, on(Ribs, Paint::Bottom), 10);
    skin.addLimb({cut(0, {0.13F, 0.13F}, on(Ribs, Paint::Top)),
                  cut(0.15F, {0.115F, 0.115F}, on(Scruff, Paint::Top)),
                  cut(0.3F, {0.1F, 0.1F}, on(Skull, Paint::Top))},
                 10, laidToward({0, 0.85F, 0.55F}, {0, 0.52F, 0.2F}));
    skin.addLimb({cut(-0.04F, {0.035F, 0.035F}, on(Rump, Paint::Top)),
                  cut(0.08F, {0.042F, 0.042F}, on(Tail, Paint::Top)),
                  cut(0.18F, {0.055F, 0.055F}, across(Tail, TailTip, Paint::Top), 0.01F),
                  cut(0.28F, {0.042F, 0.042F}, on(TailTip, Paint::Hair), 0.04F),
                  cut(0.36F, {0.005F, 0.005F}, on(TailTip, Paint::Bottom), 0.09F)},
                 8, laidToward(tailWay, tailRoot));
}

Skin bodyOf(const Breed& breed, Markings markings) {
    Skin skin;
    addTrunk(skin, markings);
    skin.addBall(skull, on(Skull, Paint::Top), 18);
    skin.addBall(muzzle, on(Muzzle, Paint::Skin), 14);
    skin.addBall({muzzle.at(0, 0.45F), {0.036F, 0.026F, 0.026F}}, on(Muzzle), 8, ink);
    for (const Leg& leg : breed.legs) {
        const auto lower = static_cast<std::uint8_t>(leg.upper + 1);
        const Vec3 under = restPosition(breed.rig, leg.upper) * Vec3(1, 0, 1);
        const Paint sock = markings == Markings::Socks ? Paint::Bottom : Paint::Top;
        skin.addLimb({{{{0, 0.04F, 0}, Vec2(0.042F)}, on(lower, sock)},
                      {{{0, 0.19F, 0}, Vec2(0.044F)}, on(lower, sock)},
                      {{{0, 0.25F, 0}, Vec2(0.05F)}, across(leg.upper, lower, Paint::Top)},
                      {{{0, 0.42F, 0}, {0.07F, 0.095F}}, on(leg.upper, Paint::Top)},
                      {{{0, 0.55F, 0}, {0.03F, 0.05F}}, on(leg.upper, Paint::Top)}},
                     8, {under});
        skin.addBall({under + Vec3(0, 0.038F, 0.02F), {0.054F, 0.04F, 0.072F}},
                     on(static_cast<std::uint8_t>(lower + 1), Paint::Bottom), 8);
    }
    return skin;
}

/// `droop` is from upright, toward its side.
Skin earsOf(const Vec3& radii, float droop, bool horns = false) {
    Skin skin;
    for (const auto& [ear, side] : {std::pair(LeftEar, 1.F), std::pair(RightEar, -1.F)}) {
        const Quat tilt = turned(-side * droop, toFront);
        skin.addBall({skull.at(side * 1.6F, 0.75F) + tilt * toTop * (0.75F * radii.y), radii},
                     on(ear, Paint::Hair), 8, white, tilt);
        if (horns) {
            skin.add(cone(skull.at(side * 1.1F, 1.1F) - 0.02F * toTop, {0.06F, 0.17F, 0.06F},
                          rgb(0xf2e4c4), 6),
                     on(Skull));
        }
    }
    return skin;
}

void stretch(const Genes& genes, std::span<Vec3> joints) {
    const float stout = variedBy(genes.build, 0.22F);
    const float chest = stout * variedBy(genes.shoulders, 0.14F);
    joints[Rump] = {stout, stout, 1};
    joints[Ribs] = {chest, chest, 1};
    joints[Skull] = headStretch(genes);
    joints[Muzzle] = joints[Skull] * Vec3(1, 1, variedBy(genes.nose, 0.4F));
    joints[LeftEar] = joints[RightEar] = Vec3(variedBy(genes.ears, 0.3F));
    joints[Tail] = joints[TailTip] = Vec3(variedBy(genes.arms, 0.35F));
    for (std::size_t leg = TailTip + 1; leg < joints.size(); leg += 3) {
        joints[leg] = joints[leg + 1] = {stout, variedBy(genes.legs, 0.28F), stout};
    }
}

Outfit outfit(const Genes& genes) {
    constexpr std::array muzzles{rgb(0xfbf0dc), rgb(0xeed2ac), rgb(0xcfa57c), rgb(0x9a7a62)};
    constexpr std::array manes{rgb(0x3a3032), rgb(0x5f3d28), rgb(0x99572c), rgb(0xe6cfa6)};
    constexpr std::array coats{rgb(0xf3e6cf), rgb(0xe6b96e), rgb(0xdc8c42), rgb(0xb06a3a),
                               rgb(0x85604a), rgb(0xa3a4ac), rgb(0x5c5860)};
    constexpr std::array bibs{rgb(0xfffaee), rgb(0xf5e2bc), rgb(0xdcc09a)};
    return {pickedBy(genes.skinColour, muzzles), pickedBy(genes.hairColour, manes),
            pickedBy(genes.topColour, coats), pickedBy(genes.bottomColour, bibs)};
}

void carry(Poser& poser, const Bearing& bearing) {
    const float vigour = glm::smoothstep(0.02F, 1.F, glm::length(bearing.velocity));
    const float beat = 2 * pi * bearing.phase;
    const float bend = std::clamp(0.08F * bearing.turnRate, -0.3F, 0.3F);
    poser.root().y += 0.004F * smoothNoise(bearing.random["breath"], 2 * bearing.seconds) - 0.012F -
                      vigour * (0.025F + 0.012F * std::cos(2 * beat));
    poser.set(Rump, turned(0.06F * vigour * std::sin(beat) - bend / 2, toTop) *
                        turned(-bearing.pitch, toLeft));
    poser.turn(Ribs, turned(bend - 0.1F * vigour * std::sin(beat), toTop));
    poser.turn(Scruff, turned(0.25F * vigour + 0.08F * smoothNoise(bearing.random["neck"],
                                                                   0.4 * bearing.seconds),
                              toLeft));
    const auto wag =
        static_cast<float>(std::sin(15 * bearing.seconds)) * std::max(bearing.cheer, 0.F);
    poser.turn(
        Tail,
        turned(0.6F * wag + 0.3F * smoothNoise(bearing.random["tail"], bearing.seconds), toTop) *
            turned(1.4F * std::min(bearing.cheer, 0.F), toLeft));
}

} // namespace

const Breed& quadruped() {
    static const Breed built = [] {
        constexpr FacePlan face{.skull = skull,
                                .muzzle = muzzle,
                                .eye = {0.46F, 0.16F},
                                .eyeRadius = 0.044F,
                                .mouth = {0.6F, -0.32F}};
        Breed breed{.form = Form::Quadruped,
                    .head = Skull,
                    .nose = Muzzle,
                    .danglers = {{Tail, 0.2F * tailWay},
                                 {TailTip, 0.2F * tailWay},
                                 {LeftEar, {0.15F, 0, 0}},
                                 {RightEar, {-0.15F, 0, 0}}},
                    .hairs = {earsOf({0.03F, 0.12F, 0.07F}, 2.55F),
                              earsOf({0.055F, 0.1F, 0.025F}, 0.35F),
                              earsOf({0.058F, 0.058F, 0.025F}, 0.6F),
                              earsOf({0.042F, 0.1F, 0.022F}, 1.5F, true)},
                    .face = face,
                    .faceColour = Paint::Top,
                    .plainFace = plainFace(face, Skull),
                    .stretch = stretch,
                    .outfit = outfit,
                    .carry = carry};
        Rig& rig = breed.rig;
        addJoint(rig, "hips", noJoint, {0, 0.5F, -0.22F});
        addJoint(rig, "chest", Rump, {0, 0.5F, 0.1F});
        addJoint(rig, "neck", Ribs, {0, 0.58F, 0.25F});
        addJoint(rig, "head", Scruff, {0, 0.74F, 0.36F});
        addJoint(rig, "muzzle", Skull, {0, 0.735F, 0.5F});
        addJoint(rig, "leftEar", Skull, skull.at(1.6F, 0.75F));
        addJoint(rig, "rightEar", Skull, skull.at(-1.6F, 0.75F));
        addJoint(rig, "tail", Rump, tailRoot);
        addJoint(rig, "tailTip", Tail, tailRoot + 0.18F * tailWay);
        // It trots: each foreleg goes with the hind leg on the other side.
        breed.legs = {{addLeg(rig, "leftFore", Ribs, {0.1F, 0.5F, 0.19F}, 0.05F), 0, 1},
                      {addLeg(rig, "rightFore", Ribs, {-0.1F, 0.5F, 0.19F}, 0.05F), 0.5F, 1},
                      {addLeg(rig, "leftHind", Rump, {0.1F, 0.5F, -0.27F}, 0.05F), 0.5F, -1},
                      {addLeg(rig, "rightHind", Rump, {-0.1F, 0.5F, -0.27F}, 0.05F), 0, -1}};
        for (const Markings markings :
             {Markings::Bib, Markings::Socks, Markings::Saddle, Markings::Bands}) {
            breed.bodies.push_back(bodyOf(breed, markings));
        }
        return breed;
    }();
    return built;
}

} // namespace populace
