#pragma once

#include "anim/humanoid.h"

namespace populace {

// The humanoid's detail bones: toes, fingers, collar bones, eyes and jaw. In a rig or a pose they
// follow the `Bone`s, and only their rotations count. A side is 0 for the left and 1 for the right.

enum Finger : std::uint8_t {
    Thumb,
    IndexFinger,
    MiddleFinger,
    RingFinger,
    LittleFinger,
    FingerCount
};

constexpr std::size_t phalanges = 3;

constexpr std::size_t toesBone(std::size_t side) {
    return BoneCount + side;
}

/// `phalanx` counts from the hand.
constexpr std::size_t fingerBone(std::size_t side, std::size_t finger, std::size_t phalanx) {
    return toesBone(2) + (2 * phalanx + side) * FingerCount + finger;
}

/// It moves the shoulder, but the upper arm's rotation is still relative to the chest.
constexpr std::size_t collarBone(std::size_t side) {
    return fingerBone(0, 0, phalanges) + side;
}

constexpr std::size_t eyeBone(std::size_t side) {
    return collarBone(2) + side;
}

constexpr std::size_t jawBone = eyeBone(2);
constexpr std::size_t fullBoneCount = jawBone + 1;
/// The stock body has them up to here: its toes, and two phalanges of each finger.
constexpr std::size_t stockBoneCount = fingerBone(0, 0, 2);

/// The `Bone`s and all the detail bones in the stock body's proportions, with VRM's names. The
/// fingers rest slightly curled.
const Rig& fullBones();

/// How many of a rig's first joints are those of `fullBones`: `BoneCount` or more for a humanoid.
std::size_t humanBonesIn(const Rig& rig);

/// Where a finger points while none of its joints is rotated, in the axes of its hand.
Vec3 fingerAxis(std::size_t side, std::size_t finger);

/// The rotation that bends a finger's joint toward the palm.
Quat fingerCurl(std::size_t side, std::size_t finger, float angle);

/// The same detail bone on the other side.
std::size_t oppositeDetailBone(std::size_t bone);

} // namespace populace
