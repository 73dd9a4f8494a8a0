#pragma once

#include "core/result.h"
#include "retarget/pose_samples.h"

#include <array>
#include <map>

namespace populace {

/// The joints of a source rig that make one arm or leg.
struct LimbJoints {
    std::size_t upper = 0;
    std::size_t lower = 0;
    std::size_t end = 0;
    std::size_t tip = 0; ///< The furthest point of the hand or foot; `end` if there is none.
};

struct BoneMap {
    std::size_t hips = 0;
    std::size_t chest = 0;
    std::size_t head = 0;
    std::array<LimbJoints, 2> arms; ///< The left one first.
    std::array<LimbJoints, 2> legs;
    /// The joints that the author chose for detail bones, by bone. The rest are found.
    std::map<std::size_t, std::size_t> details;
};

/// Maps a rig to the humanoid by its shape and motion. Joint names are only hints.
Result<BoneMap> mapBones(const Rig& rig, const PoseSamples& poseSamples);

/// The vector across the hips or shoulders, toward the figure's left.
inline Vec3 across(const Pose& frame, const std::array<LimbJoints, 2>& pair) {
    return between(frame, pair[1].upper, pair[0].upper);
}

inline Vec3 middleOf(const Pose& frame, const std::array<LimbJoints, 2>& pair) {
    return (frame[pair[0].upper].translation + frame[pair[1].upper].translation) / 2.F;
}

/// From between the hips to between the shoulders.
inline Vec3 torsoOf(const Pose& frame, const BoneMap& map) {
    return middleOf(frame, map.arms) - middleOf(frame, map.legs);
}

} // namespace populace
