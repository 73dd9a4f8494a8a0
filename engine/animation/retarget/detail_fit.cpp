#include "retarget/detail_fit.h"

#include "retarget/clip_edits.h"

namespace populace {
namespace {

constexpr float maxToeBend = radians(60);

class DetailFitter {
public:
    DetailFitter(Clip& clip, std::span<const Pose> frames, std::span<const HumanoidPose> stances,
                 const DetailJoints& details)
        : clip_(clip), frames_(frames), stances_(stances), details_(details) {}

    /// Each phalanx points in the palm as the source's does.
    void fitFingers(const BoneMap& map, std::size_t side) {
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            const std::optional<Quat> palm = palmRotation(frames_[frame], details_, map, side);
            for (std::size_t finger = 0; finger < FingerCount && palm; ++finger) {
                Quat before(1, 0, 0, 0);
                for (std::size_t phalanx = 0; phalanx < phalanges; ++phalanx) {
                    const std::size_t bone = fingerBone(side, finger, phalanx);
                    Quat& rotation = rotationOf(frame, bone);
                    if (details_.at(bone)) {
                        rotation = Quat(fingerAxis(side, finger),
                                        directionIn(*palm * before, frame, bone));
                    } else if (finger > MiddleFinger) { // A hand with fewer fingers.
                        rotation = rotationOf(frame, bone - 1);
                    }
                    before = before * rotation;
                }
            }
        }
    }

    /// Rigs disagree on where a collar bone lies, so only its swing is taken: from where it is in
    /// the source's rest pose, or from its mean if that pose is no standing figure's.
    void fitCollar(std::size_t bone, const Pose& rest, std::size_t chest) {
        Vec3 sum(0);
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            sum += directionIn(stances_[frame].rotations[Chest], frame, bone);
        }
        const auto& [joint, axis] = *details_.at(bone);
        const Vec3 atRest = glm::conjugate(stances_[0].rotations[Chest]) *
                            frames_[0][chest].rotation * glm::conjugate(rest[chest].rotation) *
                            rest[joint].rotation * axis;
        const Vec3 mean = unitOr(sum, toLeft);
        const Vec3 neutral = glm::dot(mean, atRest) > cosine(radians(25)) ? atRest : mean;
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            rotationOf(frame, bone) =
                Quat(neutral, directionIn(stances_[frame].rotations[Chest], frame, bone));
        }
    }

    /// Toes lie flat for much of the time, and only bend up, so that they never enter the ground.
    void fitToes(std::size_t bone, Bone foot) {
        std::vector<float> angles;
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            const Vec3 along = directionIn(stances_[frame].rotations.at(foot), frame, bone);
            angles.push_back(headingOf({along.y, along.z}));
        }
        std::vector<float> sorted = angles;
        std::ranges::sort(sorted);
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            rotationOf(frame, bone) = turned(
                -std::clamp(angles[frame] - sorted[sorted.size() / 3], 0.F, maxToeBend), toLeft);
        }
    }

    /// An eye or the jaw turns in the head as the source's does from its mean.
    void fitInHead(std::size_t bone) {
        const auto inHead = [&](std::size_t frame) {
            return glm::conjugate(stances_[frame].rotations[Head]) *
                   frames_[frame][details_.at(bone)->joint].rotation;
        };
        Quat sum(0, 0, 0, 0);
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            sum += glm::dot(sum, inHead(frame)) < 0 ? -inHead(frame) : inHead(frame);
        }
        for (std::size_t frame = 0; frame < frames_.size(); ++frame) {
            rotationOf(frame, bone) = inHead(frame) * glm::conjugate(glm::normalize(sum));
        }
    }

private:
    Quat& rotationOf(std::size_t frame, std::size_t bone) {
        return clip_.poses[frame * clip_.joints + bone].rotation;
    }
    /// Where the source's bone points, in these axes.
    Vec3 directionIn(const Quat& axes, std::size_t frame, std::size_t bone) const {
        const auto& [joint, axis] = *details_.at(bone);
        return unitOr(glm::conjugate(axes) * (frames_[frame][joint].rotation * axis), toFront);
    }

    Clip& clip_;
    std::span<const Pose> frames_;
    std::span<const HumanoidPose> stances_;
    const DetailJoints& details_;
};

} // namespace

void addDetailBones(Clip& clip, const Rig& source, std::span<const Pose> frames,
                    std::span<const HumanoidPose> stances, const DetailJoints& details,
                    const BoneMap& map) {
    if (std::ranges::none_of(details, [](const auto& detail) { return detail.has_value(); })) {
        return;
    }
    clip = withBoneCount(withBoneCount(clip, BoneCount), fullBoneCount);
    DetailFitter fitter(clip, frames, stances, details);
    for (std::size_t side = 0; side < 2; ++side) {
        fitter.fitFingers(map, side);
        if (details.at(collarBone(side))) {
            fitter.fitCollar(collarBone(side), toModelSpace(source, restPose(source)), map.chest);
        }
        if (details.at(toesBone(side))) {
            fitter.fitToes(toesBone(side), side == 0 ? LeftFoot : RightFoot);
        }
    }
    for (const std::size_t bone : {eyeBone(0), eyeBone(1), jawBone}) {
        if (details.at(bone)) {
            fitter.fitInHead(bone);
        }
    }
}

} // namespace populace
