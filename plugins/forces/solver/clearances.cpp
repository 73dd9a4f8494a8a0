#include "clearances.h"

namespace populace::forces {
namespace {

constexpr Vec3 up{0, 1, 0};

float radiusOf(const Body& round) {
    return std::min(round.half.x, round.half.y);
}

/// The point on a capsule's axis that is most nearly level with a height.
Vec3 coreAt(const Body& round, const Mover& mover, float height) {
    const float stretch = round.half.y - radiusOf(round);
    // A walker meets what lies at its feet square on, and does not press it into the ground.
    const float below = round.sort == FieldThing::Sort::Walker ? round.half.y : stretch;
    return mover.position + up * std::clamp(height - mover.position.y, -below, stretch);
}

Clearance ofRound(const Body& round, const Mover& rounds, const Hull& hull, const Mover& hulls) {
    const glm::quat back = glm::conjugate(hulls.turn);
    const float height =
        round.half.y == radiusOf(round)
            ? 0
            : std::clamp(rounds.position.y, hulls.position.y - hull.extent(back * -up),
                         hulls.position.y + hull.extent(back * up));
    const Clearance found = hull.from(back * (coreAt(round, rounds, height) - hulls.position));
    return {hulls.turn * found.normal, found.gap - radiusOf(round)};
}

Clearance reversed(const Clearance& clearance) {
    return {-clearance.normal, clearance.gap};
}

void fromGround(const Step& step, const Body& body, const Mover& mover,
                std::vector<Clearance>& found) {
    Vec3 normal = up;
    float height = 0;
    if (const auto& heightAt = step.tick.groundHeight) {
        constexpr float span = 0.05F;
        const Vec2 place = onGround(mover.position);
        const auto fall = [&](Vec2 way) { return heightAt(place - way) - heightAt(place + way); };
        normal = glm::normalize(Vec3(fall({span, 0}), 2 * span, fall({0, span})));
        height = heightAt(place);
    }
    found.push_back(
        {normal, (mover.position.y - height) * normal.y - extentOf(body, mover, -normal)});
    const Vec3& half = step.model.bodies[theGround].half;
    for (const Vec3& inward : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        found.push_back({inward, glm::dot(mover.position, inward) +
                                     std::abs(glm::dot(half, inward)) -
                                     extentOf(body, mover, -inward)});
    }
}

} // namespace

Box boxOf(const Body& body, const Mover& mover, std::uint32_t index) {
    Vec3 reach = body.half;
    if (!body.hulls.empty()) {
        const glm::mat3 axes = glm::mat3_cast(mover.turn);
        reach = glm::abs(axes[0]) * body.half.x + glm::abs(axes[1]) * body.half.y +
                glm::abs(axes[2]) * body.half.z;
    }
    return {mover.position - reach, mover.position + reach, index};
}

float extentOf(const Body& body, const Mover& mover, const Vec3& way) {
    float extent = body.hulls.empty()
                       ? radiusOf(body) + (body.half.y - radiusOf(body)) * std::abs(way.y)
                       : -endless;
    for (const Hull& hull : body.hulls) {
        extent = std::max(extent, hull.extent(glm::conjugate(mover.turn) * way));
    }
    return extent;
}

void findClearances(const Step& step, std::uint32_t agent, std::uint32_t other,
                    std::vector<Clearance>& found) {
    const Body& own = step.model.body(agent);
    const Body& theirs = step.model.body(other);
    const Mover& here = step.mover(agent);
    const Mover& there = step.mover(other);
    found.clear();
    if (other == theGround) {
        fromGround(step, own, here, found);
    } else if (own.hulls.empty() && theirs.hulls.empty()) {
        const Vec3 core = coreAt(own, here, there.position.y);
        const Vec3 away = core - coreAt(theirs, there, core.y);
        found.push_back({unitOr(away, Vec3(agent < other ? -1 : 1, 0, 0)),
                         glm::length(away) - radiusOf(own) - radiusOf(theirs)});
    } else if (own.hulls.empty()) {
        for (const Hull& hull : theirs.hulls) {
            found.push_back(ofRound(own, here, hull, there));
        }
    } else {
        for (const Hull& hull : own.hulls) {
            if (theirs.hulls.empty()) {
                found.push_back(reversed(ofRound(theirs, there, hull, here)));
            }
            for (const Hull& against : theirs.hulls) {
                // The other's face wins a tie, so that a block settles onto what it lies on.
                constexpr float tie = 0.002F;
                const Clearance byTheirs = against.from(there, hull, here);
                const Clearance byOwn = hull.from(here, against, there);
                found.push_back(byOwn.gap > byTheirs.gap + tie ? reversed(byOwn) : byTheirs);
            }
        }
    }
}

} // namespace populace::forces
