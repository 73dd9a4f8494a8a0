#include "retarget/detail_joints.h"

#include "retarget/joint_names.h"

namespace populace {
namespace {

using Chain = std::vector<std::size_t>;

/// A rig as a tree, at rest.
class RestTree {
public:
    explicit RestTree(const Rig& source)
        : rig(source), children(rig.size()), places_(toModelSpace(rig, restPose(rig))) {
        for (std::size_t joint = 0; joint < rig.size(); ++joint) {
            if (rig[joint].parent != noJoint) {
                children[static_cast<std::size_t>(rig[joint].parent)].push_back(joint);
            }
        }
    }

    float distance(std::size_t a, std::size_t b) const {
        return glm::length(between(places_, a, b));
    }
    /// The joint and its ancestors, from itself up.
    Chain pathToRoot(std::size_t joint) const {
        Chain path{joint};
        while (rig[path.back()].parent != noJoint) {
            path.push_back(static_cast<std::size_t>(rig[path.back()].parent));
        }
        return path;
    }
    std::size_t commonAncestor(std::size_t a, std::size_t b) const {
        const Chain path = pathToRoot(a);
        const auto found = std::ranges::find_first_of(path, pathToRoot(b));
        return found != path.end() ? *found : path.back();
    }
    /// The joint and all below it.
    Chain subtree(std::size_t joint) const {
        Chain all{joint};
        for (std::size_t next = 0; next < all.size(); ++next) {
            all.insert(all.end(), children[all[next]].begin(), children[all[next]].end());
        }
        return all;
    }
    /// A joint whose bone points from `from` to `to` at rest.
    DetailJoint along(std::size_t joint, std::size_t from, std::size_t to) const {
        const Vec3 bone = glm::conjugate(places_[joint].rotation) * between(places_, from, to);
        return {joint, bone / std::max(glm::length(bone), 1e-12F)};
    }

    const Rig& rig;
    std::vector<Chain> children;

private:
    Pose places_;
};

/// The unbranched chains that end below a hand. Joints at the place of the one before are left out.
std::vector<Chain> chainsBelow(const RestTree& tree, std::size_t hand, float shortest) {
    std::vector<Chain> chains;
    for (const std::size_t end : tree.subtree(hand)) {
        if (!tree.children[end].empty()) {
            continue;
        }
        Chain chain;
        for (const std::size_t joint : tree.pathToRoot(end)) {
            if (joint == hand || tree.children[joint].size() > 1) {
                break;
            }
            if (!chain.empty() && tree.distance(joint, chain.front()) < shortest) {
                chain.erase(chain.begin());
            }
            chain.insert(chain.begin(), joint);
        }
        std::erase_if(chain,
                      [&](std::size_t joint) { return tree.distance(joint, hand) < shortest; });
        if (chain.size() > 1 && !isNamedAccessory(tree.rig[chain.front()])) {
            chains.push_back(std::move(chain));
        }
    }
    return chains;
}

/// The thumb first, and then the fingers from its side on, each from its knuckle.
std::vector<Chain> fingersByShape(const RestTree& tree, const LimbJoints& arm) {
    std::vector<Chain> chains =
        chainsBelow(tree, arm.end, 0.005F * tree.distance(arm.lower, arm.end));
    std::ranges::stable_sort(chains, std::greater(),
                             [](const Chain& chain) { return chain.size(); });
    chains.resize(chains.size() < 3 ? 0 : std::min<std::size_t>(chains.size(), FingerCount));
    if (chains.empty()) {
        return chains;
    }
    // A bone in the palm starts nearer to the wrist than it is long.
    const auto knuckleOf = [&](const Chain& chain) {
        const bool inPalm = chain.size() > 3 &&
                            tree.distance(arm.end, chain[0]) < tree.distance(chain[0], chain[1]);
        return chain.begin() + (inPalm ? 1 : 0);
    };
    std::ranges::stable_sort(chains, {}, [&](const Chain& chain) {
        return nameContains(tree.rig[chain.front()], {"thumb"})
                   ? 0
                   : tree.distance(arm.end, *knuckleOf(chain));
    });
    const std::span fingers = std::span(chains).subspan(1);
    for (Chain& finger : fingers) {
        finger.erase(finger.begin(), knuckleOf(finger));
    }
    // The two knuckles that are furthest apart are the outer ones.
    const auto furthestFrom = [&](std::size_t joint) {
        return std::ranges::max(fingers, {},
                                [&](const Chain& it) { return tree.distance(joint, it[0]); })[0];
    };
    const std::size_t one = furthestFrom(fingers[0][0]);
    const std::size_t index =
        std::ranges::min({one, furthestFrom(one)}, {}, [&](std::size_t knuckle) {
            return tree.distance(chains[Thumb][1], knuckle);
        });
    std::ranges::stable_sort(fingers, {},
                             [&](const Chain& it) { return tree.distance(index, it[0]); });
    return chains;
}

/// Empty if the file maps no finger of this hand.
std::vector<Chain> mappedFingers(const RestTree& tree, std::size_t side) {
    std::vector<Chain> chains(FingerCount);
    for (std::size_t finger = 0; finger < FingerCount; ++finger) {
        Chain& chain = chains[finger];
        while (const auto joint =
                   chain.size() < phalanges
                       ? mappedJoint(tree.rig, fingerBone(side, finger, chain.size()))
                       : std::nullopt) {
            chain.push_back(*joint);
        }
        if (!chain.empty() && !tree.children[chain.back()].empty()) {
            chain.push_back(tree.children[chain.back()].front());
        }
    }
    return std::ranges::all_of(chains, &Chain::empty) ? std::vector<Chain>() : chains;
}

void findFingers(DetailJoints& details, const RestTree& tree, const LimbJoints& arm,
                 std::size_t side) {
    std::vector<Chain> chains = mappedFingers(tree, side);
    chains = chains.empty() ? fingersByShape(tree, arm) : chains;
    for (std::size_t finger = 0; finger < chains.size(); ++finger) {
        const Chain& chain = chains[finger];
        for (std::size_t i = 0; i < std::min(chain.size(), phalanges) && !tree.rig[chain[i]].tip;
             ++i) {
            // A last joint with no tip is taken to be straight at rest.
            const bool hasNext = i + 1 < chain.size() && tree.distance(chain[i], chain[i + 1]) > 0;
            details.at(fingerBone(side, finger, i)) =
                hasNext ? tree.along(chain[i], chain[i], chain[i + 1])
                        : tree.along(chain[i], i > 0 ? chain[i - 1] : arm.end, chain[i]);
        }
    }
}

/// The highest joint that carries this arm alone.
std::optional<DetailJoint> findCollar(const RestTree& tree, const BoneMap& map, std::size_t side) {
    const LimbJoints& arm = map.arms.at(side);
    const std::size_t fork = tree.commonAncestor(map.arms[0].upper, map.arms[1].upper);
    std::optional<std::size_t> collar;
    for (const std::size_t joint : tree.pathToRoot(arm.upper)) {
        if (joint == fork) {
            break;
        }
        collar = tree.distance(joint, arm.upper) > 0.1F * tree.distance(arm.upper, arm.lower)
                     ? joint
                     : collar;
    }
    return collar ? std::optional(tree.along(*collar, *collar, arm.upper)) : std::nullopt;
}

/// The joint at the ball of the foot: the child of the ankle that leads furthest from it.
std::optional<DetailJoint> findToes(const RestTree& tree, const LimbJoints& leg, std::size_t side) {
    const auto furthestBelow = [&](std::size_t joint) {
        return std::ranges::max(tree.subtree(joint), {},
                                [&](std::size_t it) { return tree.distance(leg.end, it); });
    };
    const Chain path = tree.pathToRoot(furthestBelow(leg.end));
    const auto ankle = std::ranges::find(path, leg.end);
    const std::size_t toes = mappedJoint(tree.rig, toesBone(side))
                                 .value_or(ankle == path.begin() ? leg.end : *(ankle - 1));
    if (toes == leg.end || tree.rig[toes].tip) {
        return std::nullopt;
    }
    const std::size_t end = furthestBelow(toes);
    return end != toes ? tree.along(toes, toes, end) : tree.along(toes, leg.end, toes);
}

std::optional<DetailJoint> findInHead(const RestTree& tree, std::size_t head, std::size_t bone) {
    if (const auto joint = mappedJoint(tree.rig, bone)) {
        return DetailJoint{*joint};
    }
    for (const std::size_t index : tree.subtree(head)) {
        const Joint& joint = tree.rig[index];
        const bool fits = bone == jawBone ? nameContains(joint, {"jaw"})
                                          : nameContains(joint, {"eye"}) &&
                                                !nameContains(joint, {"brow", "lid", "lash"}) &&
                                                namedSide(joint) == (bone == eyeBone(0) ? 1 : -1);
        if (fits && !joint.tip && index != head) {
            return DetailJoint{index};
        }
    }
    return std::nullopt;
}

/// The bone of a chosen joint leads to its furthest child, or else goes on from its parent.
DetailJoint chosenDetailJoint(const RestTree& tree, std::size_t joint) {
    if (const Chain& children = tree.children[joint]; !children.empty()) {
        return tree.along(joint, joint, std::ranges::max(children, {}, [&](std::size_t child) {
                              return tree.distance(joint, child);
                          }));
    }
    return tree.along(joint, static_cast<std::size_t>(std::max(tree.rig[joint].parent, 0)), joint);
}

} // namespace

DetailJoints findDetailJoints(const Rig& rig, const BoneMap& map) {
    const RestTree tree(rig);
    DetailJoints details;
    for (std::size_t side = 0; side < 2; ++side) {
        if (const LimbJoints& arm = map.arms.at(side); arm.end != arm.lower) {
            findFingers(details, tree, arm, side);
        }
        if (const LimbJoints& leg = map.legs.at(side); leg.end != leg.lower) {
            details.at(toesBone(side)) = findToes(tree, leg, side);
        }
        details.at(collarBone(side)) = findCollar(tree, map, side);
        details.at(eyeBone(side)) = findInHead(tree, map.head, eyeBone(side));
    }
    details[jawBone] = findInHead(tree, map.head, jawBone);
    for (const auto& [bone, joint] : map.details) {
        details.at(bone) = chosenDetailJoint(tree, joint);
    }
    return details;
}

std::optional<Quat> palmRotation(const Pose& pose, const DetailJoints& details, const BoneMap& map,
                                 std::size_t side) {
    std::vector<std::size_t> knuckles;
    Vec3 along(0);
    for (std::size_t finger = IndexFinger; finger < FingerCount; ++finger) {
        if (const auto& knuckle = details.at(fingerBone(side, finger, 0))) {
            knuckles.push_back(knuckle->joint);
            along += between(pose, map.arms.at(side).end, knuckle->joint);
        }
    }
    if (knuckles.size() < 2) {
        return std::nullopt;
    }
    return aimRotation(fingerAxis(side, IndexFinger), toFront, along,
                       unitOr(between(pose, knuckles.back(), knuckles.front()), toFront));
}

std::optional<std::size_t> mappedJoint(const Rig& rig, std::size_t bone) {
    const auto found = std::ranges::find(rig, fullBones()[bone].name, &Joint::humanBone);
    return found == rig.end() ? std::nullopt
                              : std::optional(static_cast<std::size_t>(found - rig.begin()));
}

std::optional<BoneMap> ownBoneMap(const Rig& rig) {
    std::array<std::size_t, BoneCount> joints{};
    for (std::size_t bone = Head; bone < BoneCount; ++bone) {
        const std::optional<std::size_t> joint = mappedJoint(rig, bone);
        if (!joint) {
            return std::nullopt;
        }
        joints.at(bone) = *joint;
    }
    const RestTree tree(rig);
    const auto limbOf = [&](const Limb& limb) {
        const std::size_t end = joints.at(limb.end);
        return LimbJoints{joints.at(limb.upper), joints.at(limb.lower), end,
                          std::ranges::max(tree.subtree(end), {},
                                           [&](std::size_t it) { return tree.distance(end, it); })};
    };
    return BoneMap{tree.commonAncestor(joints[LeftUpperLeg], joints[RightUpperLeg]),
                   tree.commonAncestor(joints[LeftUpperArm], joints[RightUpperArm]),
                   joints[Head],
                   {limbOf(leftArm), limbOf(rightArm)},
                   {limbOf(leftLeg), limbOf(rightLeg)}};
}

} // namespace populace
