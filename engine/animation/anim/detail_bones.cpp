#include "anim/detail_bones.h"

namespace populace {
namespace {

constexpr std::array sideNames{"left", "right"};

Vec3 onSide(std::size_t side, const Vec3& left) {
    return left * Vec3(side == 0 ? 1 : -1, 1, 1);
}

void addFinger(Rig& rig, std::size_t side, std::size_t finger) {
    constexpr std::array names{"Thumb", "Index", "Middle", "Ring", "Little"};
    constexpr std::array segments{"Metacarpal", "Proximal", "Intermediate", "Distal"};
    // From the wrist.
    constexpr std::array<Vec3, FingerCount> knuckles{{{0.028F, -0.004F, 0.026F},
                                                      {0.078F, 0, 0.032F},
                                                      {0.082F, 0, 0.011F},
                                                      {0.08F, 0, -0.011F},
                                                      {0.072F, 0, -0.031F}}};
    constexpr float phalanxLength = 0.031F;
    for (std::size_t phalanx = 0; phalanx < phalanges; ++phalanx) {
        const std::size_t segment = finger == Thumb && phalanx < 2 ? phalanx : phalanx + 1;
        const std::size_t parent = phalanx > 0 ? fingerBone(side, finger, phalanx - 1)
                                               : std::size_t{side == 0 ? LeftHand : RightHand};
        const float curl = finger == Thumb ? 0.15F : 0.18F + 0.06F * static_cast<float>(finger);
        rig[fingerBone(side, finger, phalanx)] = {
            std::string(sideNames.at(side)) + names.at(finger) + segments.at(segment),
            static_cast<int>(parent),
            {phalanx == 0 ? onSide(side, knuckles.at(finger))
                          : phalanxLength * fingerAxis(side, finger),
             fingerCurl(side, finger, curl)}};
    }
}

Rig makeFullBones() {
    Rig rig = stockBones();
    rig.resize(fullBoneCount);
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string name = sideNames.at(side);
        rig[toesBone(side)] = {
            name + "Toes", side == 0 ? LeftFoot : RightFoot, {{0, -0.065F, 0.095F}}};
        rig[collarBone(side)] = {name + "Shoulder", Chest, {onSide(side, {0.03F, 0.135F, 0})}};
        rig[eyeBone(side)] = {name + "Eye", Head, {onSide(side, {0.06F, 0.145F, 0.13F})}};
        for (std::size_t finger = 0; finger < FingerCount; ++finger) {
            addFinger(rig, side, finger);
        }
    }
    rig[jawBone] = {"jaw", Head, {{0, 0.06F, 0.04F}}};
    return rig;
}

} // namespace

const Rig& fullBones() {
    static const Rig bones = makeFullBones();
    return bones;
}

std::size_t humanBonesIn(const Rig& rig) {
    for (const std::size_t count : {fullBoneCount, stockBoneCount}) {
        if (rig.size() >= count && rig[count - 1].name == fullBones()[count - 1].name) {
            return count;
        }
    }
    return BoneCount;
}

Vec3 fingerAxis(std::size_t side, std::size_t finger) {
    return onSide(side, finger == Thumb ? glm::normalize(Vec3(0.72F, -0.3F, 0.62F)) : toLeft);
}

Quat fingerCurl(std::size_t side, std::size_t finger, float angle) {
    const Vec3 toward = finger == Thumb ? Vec3(0, -0.5F, -1) : -toTop;
    return turned(angle, glm::normalize(glm::cross(fingerAxis(side, finger), toward)));
}

std::size_t oppositeDetailBone(std::size_t bone) {
    if (bone >= toesBone(2) && bone < collarBone(0)) {
        return (bone - toesBone(2)) / FingerCount % 2 == 0 ? bone + FingerCount
                                                           : bone - FingerCount;
    }
    const bool isLeft = bone == toesBone(0) || bone == collarBone(0) || bone == eyeBone(0);
    return bone == jawBone ? bone : isLeft ? bone + 1 : bone - 1;
}

} // namespace populace
