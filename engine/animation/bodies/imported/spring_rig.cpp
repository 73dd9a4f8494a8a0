#include "bodies/imported/spring_rig.h"

#include "bodies/imported/cloth_joints.h"
#include "bodies/imported/found_springs.h"

namespace populace {
namespace {

/// The length that VRM gives a bone with no child.
constexpr float leafLength = 0.07F;

LinksByJoint ownLinksOf(const RestShape& shape, std::vector<SpringCollider>& colliders) {
    const float scale = shape.own.scale;
    for (const SpringCollider& collider : shape.asset.springColliders) {
        colliders.push_back({collider.joint, shape.own.turn * collider.from * scale,
                             shape.own.turn * collider.to * scale, collider.radius * scale});
    }
    LinksByJoint links(shape.own.rig.size());
    for (const SpringJoint& spring : shape.asset.springs) {
        SpringLink& link = links[spring.joint].emplace(
            SpringLink{.stiffness = std::clamp(spring.stiffness, 0.F, 100.F) * scale,
                       .drag = std::clamp(spring.drag, 0.F, 1.F),
                       .radius = spring.radius * scale,
                       .gravity = noLongerThan(spring.gravity, 100) * scale,
                       .centred = spring.centred});
        for (const std::uint32_t collider : spring.colliders) {
            link.contacts.push_back({collider, link.radius + colliders[collider].radius});
        }
    }
    return links;
}

void applySpringSettings(const Rig& rig, const SpringSettings& settings, LinksByJoint& links) {
    std::vector<bool> chosen(rig.size());
    for (std::size_t joint = 0; joint < rig.size() && !settings.joint.empty(); ++joint) {
        const int parent = rig[joint].parent;
        chosen[joint] = rig[joint].name == settings.joint ||
                        rig[joint].name.starts_with(clothJointPrefix(settings.joint)) ||
                        (parent != noJoint && chosen[static_cast<std::size_t>(parent)]);
        if (!chosen[joint] || parent == noJoint) {
            continue;
        }
        SpringLink link = links[joint].value_or(usualSpringFor(rig[joint]));
        link.stiffness = settings.stiffness.value_or(link.stiffness);
        link.drag = settings.drag.value_or(link.drag);
        link.gravity = settings.gravity ? -toTop * *settings.gravity : link.gravity;
        links[joint] = settings.swings ? std::optional(link) : std::nullopt;
    }
}

/// Where a link's bone ends, from its joint. Zero if it should not swing.
Vec3 boneOfLink(const RestShape& shape, const LinksByJoint& links, std::size_t joint,
                std::span<const Vec3> flesh) {
    const Rig& rig = shape.own.rig;
    std::vector<std::size_t> children;
    for (std::size_t child = joint + 1; child < rig.size(); ++child) {
        if (rig[child].parent == static_cast<int>(joint)) {
            children.insert(links[child] ? children.begin() : children.end(), child);
        }
    }
    const auto toward = [&](std::size_t other) {
        return shape.places[other].translation - shape.places[joint].translation;
    };
    if (links[joint]->isFound) {
        return children.size() > 1
                   ? Vec3(0)
                   : foundBone(flesh, children.empty() ? std::nullopt
                                                       : std::optional(toward(children.front())));
    }
    if (!children.empty() || flesh.empty()) {
        return children.empty() ? Vec3(0) : toward(children.front());
    }
    return unitOr(-toward(static_cast<std::size_t>(rig[joint].parent)), -toTop) * leafLength *
           shape.own.scale;
}

/// A VRM's chain may skip joints. Those join it as links that do not swing.
std::vector<SpringLink> chainedLinks(const RestShape& shape, LinksByJoint links) {
    const Rig& rig = shape.own.rig;
    std::vector<std::vector<Vec3>> flesh(rig.size());
    for (std::size_t vertex = 0; vertex < shape.points.size(); ++vertex) {
        if (const std::size_t joint = shape.jointOf(vertex); links[joint]) {
            flesh[joint].push_back(shape.points[vertex] - shape.places[joint].translation);
        }
    }
    std::vector<SpringLink> chained;
    for (std::size_t joint = 0; joint < rig.size(); ++joint) {
        if (rig[joint].parent == noJoint) {
            links[joint].reset();
            continue;
        }
        const std::optional<SpringLink>& above = links[static_cast<std::size_t>(rig[joint].parent)];
        if (!links[joint] && !above) {
            continue;
        }
        const Vec3 bone = links[joint] ? boneOfLink(shape, links, joint, flesh[joint]) : Vec3(0);
        SpringLink& link = links[joint] ? *links[joint] : links[joint].emplace();
        const Quat toOwnAxes = glm::conjugate(shape.places[joint].rotation);
        link.joint = joint;
        link.root = above ? above->root : joint;
        link.tail = glm::length(bone) > 0.002F ? toOwnAxes * bone : Vec3(0);
        link.pull = toOwnAxes * (unitOr(bone, Vec3(0)) * link.stiffness -
                                 (link.isFound ? link.gravity : Vec3(0)));
        chained.push_back(link);
    }
    return chained;
}

/// A spring may come as near to the body as it was modelled, or to its own radius from the skin.
void addBodyContacts(const RestShape& shape, SpringLink& link,
                     std::span<const SpringCollider> colliders, std::size_t first) {
    constexpr float reach = 0.6F;
    const Transform& place = shape.places[link.joint];
    for (std::size_t index = first; index < colliders.size(); ++index) {
        const auto distanceTo = [&](const Vec3& point) {
            return glm::distance(point, closestOnAxis(colliders[index], point));
        };
        const float atRest =
            std::min(distanceTo(place * link.tail), distanceTo(place * (link.tail / 2.F)));
        if (atRest < reach) {
            link.contacts.push_back(
                {index, std::min(colliders[index].radius + link.radius, 0.98F * atRest)});
        }
    }
}

std::vector<bool> chainsAnimatedBy(const Clip& clip, const Rig& rig,
                                   std::span<const SpringLink> links) {
    std::vector<bool> animated(rig.size());
    for (const SpringLink& link : links) {
        for (std::size_t frame = 1;
             frame < clip.frames() && link.joint < clip.joints && !animated[link.root]; ++frame) {
            animated[link.root] =
                link.isFound &&
                halfAngleBetween(clip.pose(0)[link.joint].rotation,
                                 clip.pose(frame)[link.joint].rotation) > radians(1);
        }
    }
    return animated;
}

} // namespace

SpringRig springRigOf(const RestShape& shape, std::span<const SpringSettings> settings) {
    SpringRig springs;
    LinksByJoint links =
        shape.asset.springs.empty() ? findSprings(shape) : ownLinksOf(shape, springs.colliders);
    for (const SpringSettings& entry : settings) {
        applySpringSettings(shape.own.rig, entry, links);
    }
    springs.links = chainedLinks(shape, links);
    if (springs.links.empty()) {
        return {};
    }
    const std::size_t ownColliders = springs.colliders.size();
    if (ownColliders == 0 || std::ranges::any_of(springs.links, &SpringLink::isFound)) {
        std::ranges::copy(findBodyColliders(shape, links), std::back_inserter(springs.colliders));
    }
    for (SpringLink& link : springs.links) {
        if (link.tail != Vec3(0) && (link.isFound || ownColliders == 0)) {
            addBodyContacts(shape, link, springs.colliders, ownColliders);
        }
    }
    for (SpringCollider& collider : springs.colliders) {
        const Transform toJoint = shape.places[collider.joint].inverse();
        collider.from = toJoint * collider.from;
        collider.to = toJoint * collider.to;
    }
    for (const Clip& clip : shape.asset.clips) {
        springs.animatedChains.push_back(chainsAnimatedBy(clip, shape.own.rig, springs.links));
    }
    return springs;
}

Vec3 closestOnAxis(const SpringCollider& collider, const Vec3& point) {
    const Vec3 along = collider.to - collider.from;
    const float share =
        glm::dot(point - collider.from, along) / std::max(lengthSquared(along), tiny);
    return collider.from + along * std::clamp(share, 0.F, 1.F);
}

} // namespace populace
