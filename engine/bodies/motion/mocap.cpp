#include "bodies/motion/mocap.h"

#include "bodies/breed.h"
#include "retarget/loop.h"
#include "retarget/retarget.h"

namespace populace {
namespace {

const Rig& stockBones() {
    static const Rig bones(humanoid().rig.begin(), humanoid().rig.begin() + BoneCount);
    return bones;
}

float stockLeg() {
    static const float length = Poser(stockBones()).limbLength(LeftUpperLeg);
    return length;
}

/// The median speed of the lower foot under the hips. It holds for a clip that never travelled too.
float treadSpeed(const Clip& clip) {
    std::vector<float> speeds{0};
    Pose before = placed(stockBones(), clip.pose(0));
    for (std::size_t frame = 1; frame < clip.frames(); ++frame) {
        const Pose now = placed(stockBones(), clip.pose(frame));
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

Result<Mocap> mocapOf(const Asset& asset) {
    if (asset.clips.empty()) {
        return error("there is no motion in it");
    }
    auto fitted = retarget(asset.rig, asset.clips.front(), stockBones());
    if (!fitted) {
        return fitted.diagnostics();
    }
    const float speed = treadSpeed(*fitted) / stockLeg();
    return Mocap{loopedOnTheSpot(*std::move(fitted)), speed};
}

void play(Poser& poser, const Mocap& mocap, double seconds) {
    const Clip& clip = mocap.clip;
    const Pose sampled = sample(clip, glm::mod(seconds, std::max(clip.seconds(), clip.frameTime)));
    for (std::size_t bone = 0; bone < BoneCount; ++bone) {
        poser.pose()[bone].rotation = sampled[bone].rotation;
    }
    const Vec3 moved = sampled[Hips].translation - stockBones()[Hips].rest.translation;
    poser.root() =
        poser.rig()[Hips].rest.translation + moved * (poser.limbLength(LeftUpperLeg) / stockLeg());
}

} // namespace populace
