#include "bodies/motion/stock_animations.h"
#include "bodies/motion/upper_body.h"

namespace populace {
namespace {

/// How far a shoulder is from the middle of the chest, in arm's lengths.
float shoulderOffsetOf(const Poser& poser) {
    return poser.rig()[LeftUpperArm].rest.translation.x / poser.limbLength(LeftUpperArm);
}

/// It rushes up with open arms, and then sways with its hands clasped over its heart.
void showLove(Poser& poser, float standing, float seconds) {
    const float sway = standing * std::sin(pi * seconds);
    poser.turn(Spine, turned(0.16F - 0.08F * standing, toLeft) * turned(0.07F * sway, toFront));
    poser.turn(Head, turned(-0.15F, toLeft) * turned(0.22F * standing, toFront));
    const Vec3 open(0.68F, 0.25F, 0.6F);
    const Vec3 clasped(0.07F - shoulderOffsetOf(poser), -0.08F, 0.42F);
    for (const Limb& arm : {leftArm, rightArm}) {
        placeHand(poser, arm, glm::mix(open, clasped, standing));
    }
}

/// It strolls up at ease, with its hands behind its back.
void showLiking(Poser& poser) {
    poser.turn(Head, turned(0.08F, toFront));
    for (const Limb& arm : {leftArm, rightArm}) {
        placeHand(poser, arm, {0.1F - shoulderOffsetOf(poser), -0.72F, -0.36F});
    }
}

/// It stalks off with its arms folded and its nose in the air.
void showDislike(Poser& poser) {
    poser.turn(Spine, turned(-0.13F, toLeft));
    poser.turn(Head, turned(-0.28F, toLeft));
    const float across = -0.14F - shoulderOffsetOf(poser);
    placeHand(poser, leftArm, {across, -0.36F, 0.36F});
    placeHand(poser, rightArm, {across, -0.27F, 0.42F});
}

/// It runs bent over, with its arms thrown up round its head.
void showHate(Poser& poser, float standing, float seconds) {
    poser.root().y -= poser.limbLength(LeftUpperLeg) * (0.07F + 0.08F * standing);
    poser.turn(Spine, turned(0.3F, toLeft));
    poser.turn(Chest, turned(0.14F, toLeft));
    poser.turn(Head, turned(-0.3F, toLeft));
    for (const Limb& arm : {leftArm, rightArm}) {
        const float flail = (1 - standing) * arm.along.x * std::sin(4 * pi * seconds);
        placeHand(poser, arm, {0.3F + 0.1F * flail, 0.7F - 0.2F * standing + 0.1F * flail, 0.25F});
    }
}

} // namespace

void applyFeelingPosture(Poser& poser, FeelingBand feeling, float standing, float seconds) {
    switch (feeling) {
    case FeelingBand::Love:
        showLove(poser, standing, seconds);
        break;
    case FeelingBand::Like:
        showLiking(poser);
        break;
    case FeelingBand::Dislike:
        showDislike(poser);
        break;
    case FeelingBand::Hate:
        showHate(poser, standing, seconds);
        break;
    case FeelingBand::Indifferent:
        break;
    }
}

} // namespace populace
