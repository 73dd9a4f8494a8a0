#include "narrow_phase.h"

#include "asset/shapes.h"
#include "triangle_contacts.h"

namespace populace::forces {
namespace {

float radiusOf(const Body& round) {
    return std::min(round.halfSize.x, round.halfSize.y);
}

/// The point on a capsule's axis that is most nearly level with a height.
Vec3 capsuleAxisPoint(const Body& round, const PhysicsState& mover, float height) {
    const float stretch = round.halfSize.y - radiusOf(round);
    // A walker meets what lies at its feet horizontally, and so does not press it into the ground.
    const float below = round.sort == FieldEntity::Category::Walker ? round.halfSize.y : stretch;
    return mover.position + up * std::clamp(height - mover.position.y, -below, stretch);
}

Separation capsuleToHull(const Body& round, const PhysicsState& rounds, const ConvexHull& hull,
                         const PhysicsState& hulls) {
    const glm::quat back = glm::conjugate(hulls.rotation);
    const float height =
        round.halfSize.y == radiusOf(round)
            ? 0
            : std::clamp(rounds.position.y, hulls.position.y - hull.extent(back * -up),
                         hulls.position.y + hull.extent(back * up));
    const Separation found =
        hull.separationFrom(back * (capsuleAxisPoint(round, rounds, height) - hulls.position));
    return {hulls.rotation * found.normal, found.gap - radiusOf(round)};
}

Separation reversed(const Separation& separation) {
    return {-separation.normal, separation.gap};
}

void fromGround(const Substep& step, const Body& body, const PhysicsState& mover,
                std::vector<Separation>& found) {
    const bool there =
        !step.tick.hasFlatGround || step.tick.hasFlatGround(onGround(mover.position));
    found.push_back({up, there ? mover.position.y - extentOf(body, mover, -up) : unlimited});
    const Vec3& half = step.model.bodies[groundIndex].halfSize;
    for (const Vec3& inward : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        found.push_back({inward, glm::dot(mover.position, inward) +
                                     std::abs(glm::dot(half, inward)) -
                                     extentOf(body, mover, -inward)});
    }
}

void fromHulls(const Body& own, const PhysicsState& here, std::span<const ConvexHull> hulls,
               const PhysicsState& there, std::vector<Separation>& found) {
    if (own.hulls.empty()) {
        for (const ConvexHull& hull : hulls) {
            found.push_back(capsuleToHull(own, here, hull, there));
        }
    }
    for (const ConvexHull& hull : own.hulls) {
        for (const ConvexHull& against : hulls) {
            // The other's face wins a tie, so that a block settles onto what it lies on.
            constexpr float tie = 0.002F;
            const Separation byTheirs = against.separationFrom(there, hull, here);
            const Separation byOwn = hull.separationFrom(here, against, there);
            found.push_back(byOwn.gap > byTheirs.gap + tie ? reversed(byOwn) : byTheirs);
        }
    }
}

void fromBlocks(const Substep& step, std::uint32_t agent, std::vector<Separation>& found) {
    if (!step.tick.blocksIn) {
        return;
    }
    constexpr float side = FieldTick::blockSide;
    static const std::array cube{ConvexHull(box({0, -side / 2, 0}, Vec3(side), {}))};
    const Body& body = step.model.body(agent);
    const PhysicsState& mover = step.mover(agent);
    const Aabb reach = boxOf(body, mover, agent).widened(maxTravelOf(mover, step.seconds));
    for (const Vec3& centre : step.tick.blocksIn(reach.low, reach.high)) {
        fromHulls(body, mover, cube, {.position = centre}, found);
    }
}

} // namespace

Aabb boxOf(const Body& body, const PhysicsState& mover, std::uint32_t index) {
    Vec3 reach = body.halfSize;
    if (!body.hulls.empty() || body.hasMesh) {
        const glm::mat3 axes = glm::mat3_cast(mover.rotation);
        reach = glm::abs(axes[0]) * body.halfSize.x + glm::abs(axes[1]) * body.halfSize.y +
                glm::abs(axes[2]) * body.halfSize.z;
    }
    return {mover.position - reach, mover.position + reach, index};
}

float extentOf(const Body& body, const PhysicsState& mover, const Vec3& axis) {
    float extent = body.hulls.empty()
                       ? radiusOf(body) + (body.halfSize.y - radiusOf(body)) * std::abs(axis.y)
                       : -unlimited;
    for (const ConvexHull& hull : body.hulls) {
        extent = std::max(extent, hull.extent(glm::conjugate(mover.rotation) * axis));
    }
    return extent;
}

void findSeparations(const Substep& step, std::uint32_t agent, std::uint32_t other, float reach,
                     std::vector<Separation>& found) {
    const Body& own = step.model.body(agent);
    const Body& theirs = step.model.body(other);
    const PhysicsState& here = step.mover(agent);
    const PhysicsState& there = step.mover(other);
    found.clear();
    if (other == groundIndex) {
        fromGround(step, own, here, found);
        fromBlocks(step, agent, found);
        fromTriangles(step, agent, other, reach, found);
    } else if (theirs.hasMesh) {
        fromHulls(own, here, theirs.hulls, there, found);
        fromTriangles(step, agent, other, reach, found);
    } else if (!theirs.hulls.empty()) {
        fromHulls(own, here, theirs.hulls, there, found);
    } else if (own.hulls.empty()) {
        const Vec3 core = capsuleAxisPoint(own, here, there.position.y);
        const Vec3 away = core - capsuleAxisPoint(theirs, there, core.y);
        found.push_back({unitOr(away, Vec3(agent < other ? -1 : 1, 0, 0)),
                         glm::length(away) - radiusOf(own) - radiusOf(theirs)});
    } else {
        for (const ConvexHull& hull : own.hulls) {
            found.push_back(reversed(capsuleToHull(theirs, there, hull, here)));
        }
    }
}

} // namespace populace::forces
