#include "bodies/motion/mocap.h"

#include "anim/detail_bones.h"
#include "retarget/clip_edits.h"
#include "retarget/loop.h"

namespace populace {
namespace {

float stockLeg() {
    static const float length = Poser(stockBones()).limbLength(LeftUpperLeg);
    return length;
}

/// The median speed of the lower foot relative to the hips. It also works for a clip with no root
/// motion.
float footSpeed(const Clip& clip) {
    std::vector<float> speeds{0};
    Pose before = toModelSpace(stockBones(), clip.pose(0));
    for (std::size_t frame = 1; frame < clip.frames(); ++frame) {
        const Pose now = toModelSpace(stockBones(), clip.pose(frame));
        const Bone foot =
            now[LeftFoot].translation.y < now[RightFoot].translation.y ? LeftFoot : RightFoot;
        const Vec3 moved = now[foot].translation - now[Hips].translation -
                           before[foot].translation + before[Hips].translation;
        speeds.push_back(glm::length(onGround(moved)) / static_cast<float>(clip.frameTime));
        before = now;
    }
    std::ranges::sort(speeds);
    return speeds[speeds.size() / 2];
}

} // namespace

Mocap makeMocap(const Fit& fit, const ClipEntry& entry) {
    Clip clip = applyCut(fit.clip, entry);
    Mocap mocap{.speed = footSpeed(clip) / stockLeg(),
                .gyroscope = entry.gyroscope,
                .show = entry.show,
                .seamError = seamErrorOf(clip)};
    if (const Vec2 rootMotion = rootMotionOf(clip);
        entry.cut.travel == ClipCut::RootMotion::AppliedToAgent && clip.frames() > 1) {
        mocap.rootMotionSpeed = rootMotionSpeedOf(clip);
        clip =
            rotatedClip(std::move(clip), mocap.rootMotionSpeed > 0.1F ? -headingOf(rootMotion) : 0);
    }
    mocap.clip = withLoopBlend(entry.cut.travel == ClipCut::RootMotion::Kept
                                   ? std::move(clip)
                                   : withoutRootMotion(std::move(clip)),
                               entry.cut.seam);
    mocap.footprint = footprintOf(stockBones(), mocap.clip);
    return mocap;
}

Result<Mocap> makeMocap(const Asset& asset, const ClipEntry& entry) {
    const Result<Fit> fit = fitEntry(asset, entry);
    return fit ? Result<Mocap>(makeMocap(*fit, entry)) : fit.diagnostics();
}

void applyMocap(Poser& poser, const Mocap& mocap, double seconds) {
    const Clip& clip = mocap.clip;
    applyStockPose(poser,
                   sample(clip, glm::mod(seconds, std::max(clip.seconds(), clip.frameTime))));
}

void applyStockPose(Poser& poser, std::span<const Transform> pose) {
    for (std::size_t bone = 0; bone < std::min(pose.size(), humanBonesIn(poser.rig())); ++bone) {
        poser.pose()[bone].rotation = pose[bone].rotation;
    }
    const Vec3 moved = pose[Hips].translation - stockBones()[Hips].rest.translation;
    poser.root() =
        poser.rig()[Hips].rest.translation + moved * (poser.limbLength(LeftUpperLeg) / stockLeg());
}

} // namespace populace
