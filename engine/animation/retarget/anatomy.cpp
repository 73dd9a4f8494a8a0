#include "retarget/anatomy.h"

#include "core/language.h"
#include "retarget/detail_joints.h"
#include "retarget/joint_names.h"

namespace populace {
namespace {

/// Figures are modelled along the axes, though their bones lean a little.
Vec3 snappedToAxis(const Vec3& direction) {
    const Vec3 unit = unitOr(direction, toTop);
    const Vec3 axis = glm::sign(unit) * glm::step(0.95F, glm::abs(unit));
    return axis == Vec3(0) ? unit : axis;
}

/// From between the hips to between the shoulders.
struct Torso {
    Vec3 base{0};
    Vec3 rise{0};

    Vec3 at(float fraction) const { return base + fraction * rise; }
    float fractionOf(const Vec3& point) const {
        return glm::dot(point - base, rise) / std::max(lengthSquared(rise), square(tiny));
    }
};

Vec3 midway(const HumanShape& anatomy, Bone a, Bone b) {
    return (anatomy.landmarks.at(a).place + anatomy.landmarks.at(b).place) / 2.F;
}

/// The limbs as a file's own map gives them.
LimbBranches branchesOf(const SkinMetrics& measured, const BoneMap& map) {
    const auto pairOf = [&](std::size_t fork, const std::array<LimbJoints, 2>& limbs) {
        BranchPair pair{fork};
        for (std::size_t side = 0; side < 2; ++side) {
            pair.sides.at(side).joints = measured.skeleton.chain(fork, limbs.at(side).upper);
            pair.sides.at(side).joints.push_back(limbs.at(side).end);
        }
        return pair;
    };
    return {pairOf(map.hips, map.legs), pairOf(map.chest, map.arms)};
}

void placeLimbs(HumanShape& anatomy, const SkinMetrics& measured, const LimbBranches& limbs,
                bool isMapped) {
    const auto set = [&](const Limb& limb, const LimbFit& fit) {
        std::ranges::copy(fit, anatomy.landmarks.begin() + limb.upper);
    };
    if (isMapped) {
        for (std::size_t bone = LeftUpperArm; bone < BoneCount; ++bone) {
            const std::size_t joint = *mappedJoint(measured.asset.rig, bone);
            anatomy.landmarks.at(bone) = {measured.parts[joint].place, joint};
        }
    } else {
        const Vec3 up = snappedToAxis(limbs.arms.start() - limbs.legs.end());
        set(leftArm, fitArm(measured, limbs.arms, 0));
        set(rightArm, fitArm(measured, limbs.arms, 1));
        set(leftLeg, fitLeg(measured, limbs.legs, 0, up));
        set(rightLeg, fitLeg(measured, limbs.legs, 1, up));
    }
    anatomy.up = snappedToAxis(midway(anatomy, LeftUpperArm, RightUpperArm) -
                               midway(anatomy, LeftFoot, RightFoot));
    const auto& at = anatomy.landmarks;
    const Vec3 across = at[LeftUpperArm].place - at[RightUpperArm].place + at[LeftUpperLeg].place -
                        at[RightUpperLeg].place;
    anatomy.left = snappedToAxis(across - anatomy.up * glm::dot(across, anatomy.up));
}

/// Finds the joint above the shoulders that carries the most mesh area.
std::optional<std::size_t> findHead(const SkinMetrics& measured, const LimbBranches& limbs,
                                    const Torso& torso) {
    std::optional<std::size_t> head;
    float most = 0;
    for (std::size_t joint = 0; joint < measured.parts.size(); ++joint) {
        const JointMetrics& part = measured.parts[joint];
        const Joint& named = measured.asset.rig[joint];
        const auto inArm = [&](const Branch& arm) {
            return measured.skeleton.isAncestorOf(arm.joints.front(), joint);
        };
        if (torso.fractionOf(part.centre) < 1 || torso.fractionOf(part.place) < 0.7F ||
            measured.skeleton.isAncestorOf(joint, limbs.arms.fork) ||
            std::ranges::any_of(limbs.arms.sides, inArm)) {
            continue;
        }
        const bool holdsUp = torso.fractionOf(part.centre) > torso.fractionOf(part.place);
        const float score = part.area * (holdsUp ? 1.F : 0.1F) *
                            (nameContains(named, {"head"}) ? 4.F : 1.F) *
                            (isNamedAccessory(named) ? 0.1F : 1.F);
        if (score > most) {
            head = joint;
            most = score;
        }
    }
    return head;
}

/// A head may be skinned to several joints. Its pivot is the first one after the neck.
std::size_t baseOfHead(const SkinMetrics& measured, std::size_t chest, std::size_t head) {
    const std::vector<std::size_t> neck =
        measured.skeleton.chain(measured.skeleton.commonAncestor(chest, head), head);
    const auto base = std::ranges::find_if(neck, [&](std::size_t joint) {
        return nameContains(measured.asset.rig[joint], {"head"}) ||
               (joint != neck.front() &&
                measured.parts[joint].area > measured.parts[head].area / 2);
    });
    return base != neck.end() ? *base : head;
}

/// A spine may have any number of joints. Those nearest the humanoid's own are used.
void placeTrunk(HumanShape& anatomy, const SkinMetrics& measured, const LimbBranches& limbs,
                const Torso& torso, std::size_t head) {
    const Skeleton& skeleton = measured.skeleton;
    const auto at = [&](std::size_t joint) { return Landmark{measured.parts[joint].place, joint}; };
    const auto nearest = [&](std::span<const std::size_t> joints, float fraction) {
        return std::ranges::min_element(joints, {}, [&](std::size_t joint) {
            return std::abs(torso.fractionOf(at(joint).place) - fraction);
        });
    };
    auto& landmarks = anatomy.landmarks;
    landmarks[Hips] = {torso.at(0.1F)};
    landmarks[Chest] = {torso.at(0.6F)};
    landmarks[Head] = at(head);

    const std::vector<std::size_t> chain =
        skeleton.chain(skeleton.commonAncestor(limbs.legs.fork, limbs.arms.fork), limbs.arms.fork);
    const std::span<const std::size_t> back(chain);
    if (!back.empty()) {
        const auto chest = nearest(back.subspan(back.size() > 1 ? 1 : 0), 0.6F);
        landmarks[Chest] = at(*chest);
        if (chest != back.begin()) {
            landmarks[Spine] = at(*nearest({back.begin(), chest}, 0.3F));
        }
    }
    if (!landmarks[Spine].joint) {
        landmarks[Spine] = {midway(anatomy, Hips, Chest)};
    }
    const std::vector<std::size_t> neck = skeleton.chain(
        skeleton.commonAncestor(landmarks[Chest].joint.value_or(limbs.arms.fork), head), head);
    const auto nape = std::ranges::find_if(
        neck, [&](std::size_t joint) { return torso.fractionOf(at(joint).place) > 0.95F; });
    landmarks[Neck] = nape != neck.end() && *nape != head
                          ? at(*nape)
                          : Landmark{glm::mix(torso.at(1), landmarks[Head].place, 0.5F)};
}

std::vector<Bone> assignJointsToBones(const HumanShape& anatomy, const Rig& rig,
                                      const LimbBranches& limbs) {
    std::vector<Bone> bones(rig.size(), BoneCount);
    // Collar bones may hang from the neck, and must not turn with it.
    for (const Branch& arm : limbs.arms.sides) {
        bones[arm.joints.front()] = Chest;
    }
    for (std::uint8_t bone = 0; bone < BoneCount; ++bone) {
        if (const auto joint = anatomy.landmarks.at(bone).joint) {
            bones[*joint] = static_cast<Bone>(bone);
        }
    }
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        if (const int parent = rig[joint].parent; bones[joint] == BoneCount) {
            bones[joint] = parent == noJoint ? Hips : bones[static_cast<std::size_t>(parent)];
        }
    }
    return bones;
}

std::optional<HumanShape> anatomyWith(const SkinMetrics& measured, const LimbBranches& limbs,
                                      const std::optional<BoneMap>& own = {}) {
    HumanShape anatomy;
    placeLimbs(anatomy, measured, limbs, own.has_value());
    const Vec3 base = midway(anatomy, LeftUpperLeg, RightUpperLeg);
    const Torso torso{base, midway(anatomy, LeftUpperArm, RightUpperArm) - base};
    const auto head = own ? own->head : findHead(measured, limbs, torso);
    if (!head) {
        return std::nullopt;
    }
    placeTrunk(anatomy, measured, limbs, torso,
               own ? *head : baseOfHead(measured, limbs.arms.fork, *head));
    anatomy.bones = assignJointsToBones(anatomy, measured.asset.rig, limbs);
    return anatomy;
}

/// How far the middle of the feet lies ahead of the ankles, in lengths of a leg.
float toeOffset(const HumanShape& anatomy, const Asset& asset) {
    const Vec3 front = glm::cross(anatomy.left, anatomy.up);
    const Vec3 ankles = midway(anatomy, LeftFoot, RightFoot);
    const float leg = glm::distance(ankles, midway(anatomy, LeftUpperLeg, RightUpperLeg));
    float toes = 0;
    float heels = 0;
    for (std::size_t vertex = 0; vertex < asset.skin.size(); ++vertex) {
        const Vec3 offset = (asset.mesh.vertices[vertex].position - ankles) / std::max(leg, tiny);
        if (anatomy.bones[asset.skin[vertex].joints.front()] >= LeftUpperLeg &&
            glm::dot(offset, anatomy.up) < 0.05F) {
            toes = std::max(toes, glm::dot(offset, front));
            heels = std::min(heels, glm::dot(offset, front));
        }
    }
    return (toes + heels) / 2;
}

/// Toes point forward. Without toes the joint names decide, and failing those the figure faces +Z.
bool isBackToFront(const HumanShape& anatomy, const Asset& asset) {
    const auto sideOf = [&](Bone bone) {
        return static_cast<float>(namedSide(asset.rig[*anatomy.landmarks.at(bone).joint]));
    };
    const float names =
        sideOf(LeftUpperArm) + sideOf(LeftUpperLeg) - sideOf(RightUpperArm) - sideOf(RightUpperLeg);
    return toeOffset(anatomy, asset) + 0.008F * names + 0.005F * anatomy.left.x < 0;
}

Diagnostic notHuman(std::string_view what) {
    return error(say("this model is not a human figure: {}; use one that is bound "
                     "standing, with joints for two legs, two arms and a head",
                     what));
}

} // namespace

Result<HumanShape> findAnatomy(const Asset& skinned) {
    const SkinMetrics measured(skinned);
    if (const std::optional<BoneMap> own = ownBoneMap(skinned.rig)) {
        return *anatomyWith(measured, branchesOf(measured, *own), own);
    }
    std::optional<LimbBranches> limbs = findLimbBranches(measured);
    if (!limbs) {
        return notHuman(say("no pair of legs with a pair of arms above them was found"));
    }
    std::optional<HumanShape> anatomy = anatomyWith(measured, *limbs);
    if (anatomy && isBackToFront(*anatomy, skinned)) {
        std::ranges::reverse(limbs->legs.sides);
        std::ranges::reverse(limbs->arms.sides);
        anatomy = anatomyWith(measured, *limbs);
    }
    if (!anatomy) {
        return notHuman(say("no head was found above its shoulders"));
    }
    return *std::move(anatomy);
}

} // namespace populace
