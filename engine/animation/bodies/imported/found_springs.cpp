#include "bodies/imported/found_springs.h"

#include "retarget/joint_names.h"

#include <numeric>

namespace populace {
namespace {

bool isNamedHair(const Joint& joint) {
    return nameContains(joint, {"hair", "ponytail", "pigtail", "braid", "ribbon", "髪"});
}

bool isNamedTail(const Joint& joint) {
    return nameContains(joint, {"tail", "尻尾"}) && !nameContains(joint, {"detail"});
}

bool isNamedCloth(const Joint& joint) {
    return nameContains(joint, {"cape", "cloak", "skirt", "coat", "dress", "scarf", "スカート"});
}

/// For each joint, whether it is or carries a limb or the head.
std::vector<bool> findBodyJoints(const RestShape& shape) {
    const Rig& rig = shape.own.rig;
    std::vector<bool> ofBody(rig.size());
    for (std::size_t bone = 0; bone < BoneCount; ++bone) {
        if (const auto joint = jointOfBone(shape.own, bone)) {
            ofBody[*joint] = true;
        }
    }
    for (std::size_t joint = rig.size(); joint-- > 0;) {
        const Joint& it = rig[joint];
        const bool swings = isNamedHair(it) || isNamedTail(it) || isNamedCloth(it);
        ofBody[joint] = ofBody[joint] || (!swings && nameContains(it, {"leg", "foot", "head"}));
        if (ofBody[joint] && it.parent != noJoint) {
            ofBody[static_cast<std::size_t>(it.parent)] = true;
        }
    }
    return ofBody;
}

/// Gives a capsule the radius that holds most of the vertices whose joints `belongs` accepts.
void fitCapsule(const RestShape& shape, SpringCollider capsule, const auto& belongs,
                std::vector<SpringCollider>& colliders) {
    std::vector<float> distances;
    for (std::size_t vertex = 0; vertex < shape.points.size(); ++vertex) {
        if (const Vec3& point = shape.points[vertex]; belongs(shape.jointOf(vertex))) {
            distances.push_back(glm::distance(point, closestOnAxis(capsule, point)));
        }
    }
    if (!distances.empty()) {
        std::ranges::sort(distances);
        capsule.radius = distances[distances.size() * 3 / 4];
        colliders.push_back(capsule);
    }
}

} // namespace

SpringLink usualSpringFor(const Joint& joint) {
    constexpr Vec3 weight{0, -9.81F / 60, 0};
    SpringLink link{.stiffness = 0.35F,
                    .drag = 0.12F,
                    .radius = 0.04F,
                    .gravity = weight,
                    .wind = 0.45F,
                    .isFound = true};
    if (isNamedHair(joint)) {
        link.radius = 0.015F;
        link.wind = 0.25F;
    } else if (isNamedTail(joint)) {
        link.stiffness = 0.6F;
        link.wind = 0.15F;
    } else if (nameContains(joint, {"skirt", "dress", "スカート"})) {
        link.wind = 0.15F;
    }
    return link;
}

LinksByJoint findSprings(const RestShape& shape) {
    const Rig& rig = shape.own.rig;
    const std::vector<bool> ofBody = findBodyJoints(shape);
    LinksByJoint links(rig.size());
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        const Joint& it = rig[joint];
        if (it.parent == noJoint || ofBody[joint]) {
            continue;
        }
        links[joint] = isNamedHair(it) || isNamedTail(it) || isNamedCloth(it)
                           ? usualSpringFor(it)
                           : links[static_cast<std::size_t>(it.parent)];
    }
    return links;
}

Vec3 foundBone(std::span<const Vec3> flesh, const std::optional<Vec3>& child) {
    if (flesh.empty()) {
        return child.value_or(Vec3(0));
    }
    const Vec3 middle =
        std::accumulate(flesh.begin(), flesh.end(), Vec3(0)) / static_cast<float>(flesh.size());
    const Vec3 bone = child.value_or(2.F * middle);
    const auto behind = std::ranges::count_if(flesh, [&](const Vec3& point) {
        return glm::dot(point, bone) < -0.5F * lengthSquared(bone);
    });
    return behind > std::ssize(flesh) / 5 ? Vec3(0) : bone;
}

std::vector<SpringCollider> findBodyColliders(const RestShape& shape, const LinksByJoint& links) {
    const auto capsuleBetween = [&](std::size_t joint, std::size_t end) {
        return SpringCollider{static_cast<std::uint16_t>(joint), shape.places[joint].translation,
                              shape.places[end].translation};
    };
    std::vector<SpringCollider> colliders;
    const Rig& rig = shape.own.rig;
    for (std::size_t end = 0; end < rig.size() && !shape.isHuman(); ++end) {
        if (const auto leg = static_cast<std::size_t>(rig[end].parent);
            rig[end].parent != noJoint && nameContains(rig[leg], {"leg", "thigh"}) && !links[leg]) {
            fitCapsule(
                shape, capsuleBetween(leg, end), [&](std::size_t it) { return it == leg; },
                colliders);
        }
    }
    constexpr std::array<std::pair<Bone, Bone>, 7> spans{{{LeftUpperLeg, LeftLowerLeg},
                                                          {LeftLowerLeg, LeftFoot},
                                                          {RightUpperLeg, RightLowerLeg},
                                                          {RightLowerLeg, RightFoot},
                                                          {Hips, Chest},
                                                          {Chest, Head},
                                                          {Head, Head}}};
    for (const auto& span : spans) {
        const auto joint = jointOfBone(shape.own, span.first);
        const auto end = jointOfBone(shape.own, span.second);
        if (!joint || !end) {
            continue;
        }
        SpringCollider capsule = capsuleBetween(*joint, *end);
        capsule.to.y += span.first == Head ? 0.12F : 0;
        const auto belongs = [&](std::size_t it) {
            return shape.own.bindings[it].bone == span.first && !links[it];
        };
        fitCapsule(shape, capsule, belongs, colliders);
    }
    return colliders;
}

} // namespace populace
