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
    const Vec3 start = first > 0 ? atHeight(onGround(clip.poses.front().translation), 0) : Vec3(0);
    forEachFrame(clip, [&](std::span<Transform> pose) { pose[Hips].translation -= start; });
    return clip;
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

std::vector<Vec2> footprintOf(const Rig& rig, const Clip& clip) {
    constexpr std::size_t sides = 24;
    std::vector<Vec2> outline(sides, onGround(clip.pose(0)[Hips].translation));
    for (std::size_t frame = 0; frame < clip.frames(); frame += 2) {
        const Pose pose = toModelSpace(rig, clip.pose(frame));
        for (std::size_t side = 0; side < sides; ++side) {
            const Vec2 out = direction(2 * pi * static_cast<float>(side) / sides);
            for (const Bone bone : {Head, LeftHand, RightHand, LeftFoot, RightFoot}) {
                const Vec2 point = onGround(pose[bone].translation);
                outline[side] = glm::dot(point - outline[side], out) > 0 ? point : outline[side];
            }
        }
    }
    outline.erase(std::ranges::unique(outline).begin(), outline.end());
    return outline;
}

} // namespace populace
