#include "retarget/clip_edits.h"

#include "anim/detail_bones.h"
#include "anim/poser.h"

namespace populace {
namespace {

void forEachFrame(Clip& clip, const auto& change) {
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        change(std::span(clip.poses).subspan(frame * clip.joints, clip.joints));
    }
}

} // namespace

Clip trimmed(Clip clip, double from, double to) {
    const auto frameAt = [&](double seconds) {
        return std::lround(std::clamp(seconds, 0.0, clip.seconds()) / clip.frameTime);
    };
    const auto joints = static_cast<std::ptrdiff_t>(clip.joints);
    const long first = frameAt(from);
    clip.poses = {clip.poses.begin() + first * joints,
                  clip.poses.begin() + (std::max(frameAt(to), first) + 1) * joints};
    const Vec2 start = first > 0 ? onGround(clip.poses.front().translation) : Vec2(0);
    return shiftedClip(std::move(clip), -start);
}

Clip mirrored(Clip clip) {
    forEachFrame(clip, [](std::span<Transform> pose) {
        for (const auto& [left, right] :
             {std::pair(LeftUpperArm, RightUpperArm), {LeftUpperLeg, RightUpperLeg}}) {
            for (std::size_t bone = 0; bone < 3; ++bone) {
                std::swap(pose[left + bone].rotation, pose[right + bone].rotation);
            }
        }
        for (std::size_t bone = BoneCount; bone < pose.size(); ++bone) {
            if (const std::size_t other = oppositeDetailBone(bone); other > bone) {
                std::swap(pose[bone].rotation, pose[other].rotation);
            }
        }
        for (Transform& bone : pose) {
            bone.rotation = {bone.rotation.w, bone.rotation.x, -bone.rotation.y, -bone.rotation.z};
        }
        pose[Hips].translation.x *= -1;
    });
    return clip;
}

Clip rotatedClip(Clip clip, float angle) {
    const Transform turn{.rotation = turned(angle, toTop)};
    forEachFrame(clip, [&](std::span<Transform> pose) { pose[Hips] = turn * pose[Hips]; });
    return clip;
}

Clip shiftedClip(Clip clip, Vec2 offset) {
    forEachFrame(clip,
                 [&](std::span<Transform> pose) { pose[Hips].translation += atHeight(offset, 0); });
    return clip;
}

Clip withBoneCount(const Clip& clip, std::size_t count) {
    const Pose rest = restPose(fullBones());
    Clip result{clip.name, clip.frameTime, count};
    result.poses.reserve(clip.frames() * count);
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        for (std::size_t bone = 0; bone < count; ++bone) {
            result.poses.push_back(bone < clip.joints ? clip.pose(frame)[bone] : rest[bone]);
        }
    }
    return result;
}

Clip withBoneRotated(Clip clip, Bone bone, const Quat& turn) {
    if (bone >= clip.joints) {
        clip = withBoneCount(clip, fullBoneCount);
    }
    forEachFrame(
        clip, [&](std::span<Transform> pose) { pose[bone].rotation = pose[bone].rotation * turn; });
    return clip;
}

Vec2 rootMotionOf(const Clip& clip) {
    return onGround(clip.pose(clip.frames() - 1)[Hips].translation -
                    clip.pose(0)[Hips].translation);
}

} // namespace populace
