#include "retarget/bone_map.h"

#include "core/language.h"
#include "retarget/detail_joints.h"
#include "retarget/joint_names.h"
#include "retarget/skeleton.h"

namespace populace {
namespace {

struct Extremities {
    std::array<std::size_t, 2> feet{};
    std::array<std::size_t, 2> hands{};
    std::size_t crown = 0;
};

/// The feet are the pair that the longest stretch of spine separates from the other three ends. Of
/// those three, the hands are the two furthest apart along the bones.
Extremities classifyExtremities(const Skeleton& skeleton, std::vector<std::size_t> ends) {
    Extremities best;
    float longestSpine = -1;
    std::ranges::sort(ends);
    do {
        const Extremities guess{{ends[0], ends[1]}, {ends[2], ends[3]}, ends[4]};
        const auto spineTo = [&](std::size_t a, std::size_t b) {
            return skeleton.distance(ends[0], a) + skeleton.distance(ends[1], b) -
                   skeleton.distance(ends[0], ends[1]) - skeleton.distance(a, b);
        };
        const float spine = std::min(
            {spineTo(ends[2], ends[3]), spineTo(ends[2], ends[4]), spineTo(ends[3], ends[4])});
        const float span = skeleton.distance(ends[2], ends[3]);
        if (spine > longestSpine && span >= std::max(skeleton.distance(ends[2], ends[4]),
                                                     skeleton.distance(ends[3], ends[4]))) {
            best = guess;
            longestSpine = spine;
        }
    } while (std::ranges::next_permutation(ends).found);
    return best;
}

/// How much three joints of a chain look like a shoulder, elbow and wrist, or their like in a leg:
/// two long bones of about one length, each rigid, with a bend between.
float limbScore(const Rig& rig, const Skeleton& skeleton, const PoseSamples& poseSamples,
                std::size_t hub, const LimbJoints& limb) {
    const float upper = poseSamples.meanDistance(limb.upper, limb.lower);
    const float lower = poseSamples.meanDistance(limb.lower, limb.end);
    const float straightness =
        (upper + lower) / std::max(skeleton.distance(limb.upper, limb.end), tiny);
    const float bend = poseSamples.mean([&](const Pose& frame) {
        return glm::length(glm::cross(unitOr(between(frame, limb.upper, limb.lower), Vec3(0)),
                                      unitOr(between(frame, limb.lower, limb.end), Vec3(0))));
    });
    float score = (std::min(upper, lower) - std::abs(upper - lower) / 3) *
                  glm::mix(0.3F, 1.F, glm::smoothstep(0.98F, 1.F, straightness)) *
                  (bend > 0.03F ? 1.F : 0.5F);
    // A collar bone and upper arm would score well too, but they start on the spine or leave too
    // long a hand.
    score *= skeleton.distance(hub, limb.upper) > 0.03F * (upper + lower) ? 1.F : 0.4F;
    score *= skeleton.distance(limb.end, limb.tip) < (upper + lower) / 2 ? 1.F : 0.5F;
    score *= isNamedKneeOrElbow(rig[limb.lower]) ? 1.2F : 1.F;
    score *= isNamedFootOrHand(rig[limb.end]) ? 1.2F : 1.F;
    score *= isNamedKneeOrElbow(rig[limb.upper]) || isNamedFootOrHand(rig[limb.lower]) ? 0.4F : 1.F;
    score *= isNamedFingerOrToe(rig[limb.end]) ? 0.4F : 1.F;
    return score;
}

std::optional<LimbJoints> findLimb(const Rig& rig, const Skeleton& skeleton,
                                   const PoseSamples& poseSamples, std::size_t hub,
                                   std::size_t tip) {
    constexpr std::size_t maxJointsInBone = 4; // A bone may be split by twist joints.
    constexpr float splitPenalty = 0.8F;
    const std::vector<std::size_t> chain = skeleton.chain(hub, tip);
    std::optional<LimbJoints> best;
    float bestScore = 0;
    for (std::size_t i = 0; i < chain.size(); ++i) {
        for (std::size_t j = i + 1; j < std::min(chain.size(), i + 1 + maxJointsInBone); ++j) {
            for (std::size_t k = j + 1; k < std::min(chain.size(), j + 1 + maxJointsInBone); ++k) {
                const LimbJoints limb{chain[i], chain[j], chain[k], tip};
                float score = limbScore(rig, skeleton, poseSamples, hub, limb);
                for (std::size_t split = i; split < k; ++split) {
                    score *= splitPenalty;
                }
                if (score > bestScore) {
                    best = limb;
                    bestScore = score;
                }
            }
        }
    }
    return best;
}

/// The direction from the second limb of a pair to the first. Hands and feet often cross, so they
/// are left out.
Vec3 sideways(const Pose& frame, const std::array<LimbJoints, 2>& pair) {
    return unitOr(across(frame, pair) + between(frame, pair[1].lower, pair[0].lower), Vec3(0));
}

/// 1 if the names put the pair's first limb on the left, -1 if on the right, and 0 if they do not
/// say.
float namedLeftFirst(const Rig& rig, const std::array<LimbJoints, 2>& pair) {
    return static_cast<float>(namedSide(rig[pair[0].upper]) - namedSide(rig[pair[1].upper])) / 2;
}

/// Puts the first arm on the side of the first leg. A capture may twist the trunk half round, so
/// the rest pose and the names also count, though neither can outweigh a straight trunk.
void pairSides(const Rig& rig, const PoseSamples& poseSamples, BoneMap& map) {
    const auto agreement = [&](const Pose& frame) {
        return glm::dot(sideways(frame, map.arms), sideways(frame, map.legs));
    };
    const float named = namedLeftFirst(rig, map.arms) * namedLeftFirst(rig, map.legs);
    if (poseSamples.mean(agreement) + 0.6F * agreement(toModelSpace(rig, restPose(rig))) +
            0.3F * named <
        0) {
        std::swap(map.arms[0], map.arms[1]);
    }
}

/// Knees and toes point forward, which tells left from right. Where that is unclear, the joint
/// names decide.
void putLeftFirst(const Rig& rig, const PoseSamples& poseSamples, BoneMap& map) {
    const float shown = poseSamples.mean([&](const Pose& frame) {
        Vec3 forward(0);
        for (const LimbJoints& leg : map.legs) {
            forward += between(frame, leg.upper, leg.lower) - between(frame, leg.lower, leg.end) +
                       between(frame, leg.end, leg.tip);
        }
        const Vec3 left = glm::cross(unitOr(torsoOf(frame, map), Vec3(0)), forward);
        return glm::dot(unitOr(left, Vec3(0)),
                        sideways(frame, map.legs) + sideways(frame, map.arms)) /
               2;
    });
    if (shown + 0.7F * namedLeftFirst(rig, map.legs) < 0) {
        std::swap(map.legs[0], map.legs[1]);
        std::swap(map.arms[0], map.arms[1]);
    }
}

} // namespace

Result<BoneMap> mapBones(const Rig& rig, const PoseSamples& poseSamples) {
    if (const std::optional<BoneMap> own = ownBoneMap(rig)) {
        return *own;
    }
    const auto notHuman = [](std::string_view what) {
        return error(say("this skeleton is not a human figure: {}; use a clip of one", what));
    };
    const Skeleton skeleton(rig, poseSamples);
    const std::vector<std::size_t> ends = skeleton.extremities(5);
    if (ends.size() < 5) {
        return notHuman(
            say("it has {} of the five ends that two legs, two arms and a head would make",
                ends.size()));
    }
    const Extremities found = classifyExtremities(skeleton, ends);
    BoneMap map{.hips = skeleton.commonAncestor(found.feet[0], found.feet[1]),
                .chest = skeleton.commonAncestor(found.hands[0], found.hands[1])};
    for (std::size_t side = 0; side < 2; ++side) {
        const auto leg = findLimb(rig, skeleton, poseSamples, map.hips, found.feet.at(side));
        const auto arm = findLimb(rig, skeleton, poseSamples, map.chest, found.hands.at(side));
        if (!leg || !arm) {
            return notHuman(!leg ? say("no leg with a hip, a knee and an ankle was found")
                                 : say("no arm with a shoulder, an elbow and a wrist was found"));
        }
        map.legs.at(side) = *leg;
        map.arms.at(side) = *arm;
    }
    // Eye and jaw joints may lie beyond the head, so its name is the more reliable guide.
    const std::vector<std::size_t> neck =
        skeleton.chain(skeleton.commonAncestor(map.chest, found.crown), found.crown);
    const auto named = std::ranges::find_if(
        neck, [&](std::size_t joint) { return nameContains(rig[joint], {"head"}); });
    map.head = named != neck.end() ? *named : found.crown;
    pairSides(rig, poseSamples, map);
    putLeftFirst(rig, poseSamples, map);
    return map;
}

} // namespace populace
