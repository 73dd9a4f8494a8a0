#include "bodies/motion/stock_animations.h"
#include "bodies/motion/upper_body.h"

namespace populace {
namespace {

constexpr std::array limbPairs{std::pair(leftArm, leftLeg), std::pair(rightArm, rightLeg)};

/// `offset` is from its place at rest, in leg's lengths, with X away from the body. `tilt` lifts
/// the heel.
void placeFoot(Poser& poser, const Limb& leg, const Vec3& offset, float tilt) {
    const float side = leg.upper == LeftUpperLeg ? 1 : -1;
    const Vec3 moved = offset * Vec3(side, 1, 1) + toTop * (0.18F * std::sin(tilt));
    poser.solveTwoBoneIk(leg.upper, leg.hinge,
                         restPosition(poser.rig(), leg.end) + moved * poser.limbLength(leg.upper),
                         toFront + side * 0.25F * toLeft);
    poser.set(leg.end, turned(side * 0.2F, toTop) * turned(tilt, toLeft));
}

void moveHips(Poser& poser, const Vec3& legLengths) {
    poser.root() += legLengths * poser.limbLength(LeftUpperLeg);
}

/// `bar` is an angle that makes one full turn in eight beats.
void sway(Poser& poser, float bar) {
    const float side = std::sin(4 * bar);
    const float armsUp = glm::smoothstep(-0.4F, 0.4F, std::sin(bar));
    moveHips(poser, {0.12F * side, -0.075F + 0.035F * std::cos(8 * bar), 0});
    setTrunk(poser, turned(0.16F * side, toFront) * turned(0.3F * std::sin(2 * bar), toTop),
             turned(-0.12F * side, toFront) * turned(-0.3F * std::sin(2 * bar), toTop),
             turned(-0.15F * side, toFront));
    for (const auto& [arm, leg] : limbPairs) {
        const float toward = arm.along.x * side;
        const float lifted = square(std::max(-toward, 0.F));
        placeFoot(poser, leg, {0.1F, 0.12F * lifted, 0.07F * lifted}, 0.5F * lifted);
        placeHand(poser, arm,
                  glm::mix(Vec3(0.25F, -0.35F + 0.3F * toward, 0.6F),
                           Vec3(0.5F + 0.22F * toward, 0.75F, 0.15F), armsUp));
    }
}

void jig(Poser& poser, float bar) {
    const float hop = std::abs(std::sin(4 * bar));
    const float side = std::sin(4 * bar);
    const float armsOut = glm::smoothstep(-0.3F, 0.3F, -std::sin(bar));
    const float airborne = 0.16F * std::max(hop - 0.55F, 0.F);
    moveHips(poser, {-0.06F * side, -0.12F + 0.11F * hop + airborne, 0});
    setTrunk(poser, turned(-0.25F * side, toTop),
             turned(0.2F * side, toTop) * turned(0.1F * side, toFront) * turned(-0.06F, toLeft),
             turned(0.2F * side, toFront) * turned(-0.1F, toLeft));
    for (const auto& [arm, leg] : limbPairs) {
        const float kick = std::max(arm.along.x * side, 0.F);
        placeFoot(poser, leg,
                  {0.04F + 0.2F * kick * armsOut, airborne + 0.38F * kick,
                   glm::mix(0.55F, 0.15F, armsOut) * kick},
                  0.5F * kick);
        placeHand(poser, arm,
                  glm::mix(Vec3(0.1F, -0.66F, 0.05F),
                           Vec3(0.72F, 0.15F - 0.45F * arm.along.x * side, 0.25F), armsOut));
    }
}

/// It snaps from one pose to the next, like clockwork.
void burst(Poser& poser, float beats) {
    const float beat = std::floor(beats);
    const float snap = glm::smoothstep(0.F, 0.35F, beats - beat);
    const auto drawn = [&](std::uint64_t part, float low, float high) {
        const auto at = [&](float index) {
            return Random(part)[static_cast<std::uint64_t>(index) % 8].between(low, high);
        };
        return glm::mix(at(beat), at(beat + 1), snap);
    };
    moveHips(poser, {drawn(0, -0.12F, 0.12F), drawn(1, -0.22F, -0.05F), 0});
    setTrunk(poser, turned(drawn(2, -0.35F, 0.35F), toTop),
             turned(drawn(3, -0.7F, 0.7F), toTop) * turned(drawn(4, -0.15F, 0.4F), toLeft),
             turned(drawn(5, -0.6F, 0.6F), toTop) * turned(drawn(6, -0.25F, 0.25F), toFront));
    for (const auto& [arm, leg] : limbPairs) {
        placeFoot(poser, leg, {0.16F, 0, 0}, 0);
        placeHand(poser, arm,
                  {drawn(10U * arm.upper, 0.4F, 0.85F), drawn(10U * arm.upper + 1, -0.55F, 0.7F),
                   drawn(10U * arm.upper + 2, 0.1F, 0.6F)});
    }
}

void statue(Poser& poser) {
    moveHips(poser, {-0.04F, -0.04F, 0});
    setTrunk(poser, turned(-0.07F, toFront), turned(0.05F, toFront),
             turned(0.35F, toTop) * turned(-0.2F, toLeft));
    placeFoot(poser, leftLeg, {0.08F, 0, 0.18F}, 0);
    placeFoot(poser, rightLeg, {0, 0, -0.05F}, 0);
    placeHand(poser, leftArm, {0.58F, 0.58F, 0.45F});
    placeHand(poser, rightArm, {0.1F, -0.66F, 0.05F});
}

/// An animal's dance: it bounces and spins.
void danceAsAnimal(Poser& poser, const Archetype& archetype, Dance which, float bar) {
    if (which == Dance::Statue) {
        archetype.basePose(poser, {});
        return;
    }
    archetype.basePose(poser, {.phase = 4 * bar / pi,
                               .airborne = archetype.form == Form::Bird,
                               .cheer = 1,
                               .seconds = bar * 2 / pi});
    poser.root().y += 0.03F + 0.2F * std::abs(std::sin(4 * bar));
    poser.turn(0, turned(which == Dance::Sway ? 0.6F * std::sin(2 * bar) : 2 * bar, toTop) *
                      turned(-0.2F * std::sin(8 * bar), toLeft));
}

} // namespace

void applyStockDance(Poser& poser, const Archetype& archetype, Dance which, float seconds) {
    const float bars = glm::fract(seconds / stockDanceSeconds);
    if (archetype.form != Form::Humanoid) {
        danceAsAnimal(poser, archetype, which, 2 * pi * bars);
        return;
    }
    switch (which) {
    case Dance::Sway:
        return sway(poser, 2 * pi * bars);
    case Dance::Jig:
        return jig(poser, 2 * pi * bars);
    case Dance::Burst:
        return burst(poser, 8 * bars);
    case Dance::Statue:
        return statue(poser);
    }
}

} // namespace populace
