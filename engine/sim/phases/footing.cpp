#include "sim/phases/footing.h"

namespace populace {
namespace {

/// Enough for a body wedged in a corner to come to rest.
constexpr int slidingRounds = 4;
constexpr float tolerableDepth = 0.002F;

/// Where a step from `from` ends, given the barriers near it.
Vec2 slide(Vec2 from, Vec2 to, float radius, float longestStep, std::span<const Barrier> barriers) {
    const auto depthAt = [&](Vec2 point) {
        float depth = 0;
        for (const Barrier& barrier : barriers) {
            depth = std::max(depth, radius - barrier.distanceTo(point));
        }
        return depth;
    };
    for (const Barrier& barrier : barriers) {
        if (const auto share = barrier.crossing(from, to)) {
            to = glm::mix(from, to, *share / 2);
        }
    }
    for (int round = 0; round < slidingRounds && depthAt(to) > 0; ++round) {
        for (const Barrier& barrier : barriers) {
            const Vec2 nearest = closestOnSegment(to, barrier.from, barrier.to);
            if (glm::distance(to, nearest) < radius + barrier.radius) {
                const Vec2 side = rightOf(unitOr(barrier.to - barrier.from, Vec2(0, 1)));
                to = nearest + unitOr(to - nearest, side) * (radius + barrier.radius);
            }
        }
    }
    to = from + noLongerThan(to - from, longestStep);
    const bool crosses = std::ranges::any_of(
        barriers, [&](const Barrier& barrier) { return barrier.crossing(from, to).has_value(); });
    return crosses || depthAt(to) > std::max(depthAt(from), tolerableDepth) ? from : to;
}

void keepOutOfBarriers(State& state, const Crowd& crowd, Inhabitant one, float longestStep) {
    Kinetics& body = state.kinetics[one];
    const Physique& physique = state.physiques[one];
    const std::uint32_t slot = crowd.slots[one];
    const Vec2 from = crowd.placeOf(slot);

    thread_local std::vector<std::uint32_t> near;
    thread_local std::vector<Barrier> barriers;
    state.scenery->barriersNear(Area::around(from, physique.radius + longestStep), near);
    barriers.clear();
    for (const std::uint32_t index : near) {
        const Barrier& barrier = state.scenery->barriers()[index];
        if (barrier.isLevelWith(crowd.y[slot], physique.stature) &&
            barrier.distanceTo(from) < physique.radius + longestStep) {
            barriers.push_back(barrier);
        }
    }
    const Vec2 wished = onGround(body.position);
    const Vec2 reached = slide(from, wished, physique.radius, longestStep, barriers);
    if (glm::distance(reached, wished) > 1e-4F) {
        body.position = atHeight(reached, body.position.y);
        body.velocity = atHeight((reached - from) * float{ticksPerSecond}, body.velocity.y);
    }
}

} // namespace

void findFooting(State& state, const Crowd& crowd, Inhabitant one) {
    const float longestStep = state.physiques[one].maxSpeed * tickSeconds;
    if (crowd.wallGap[crowd.slots[one]] < longestStep) {
        keepOutOfBarriers(state, crowd, one, longestStep);
    }
    Vec3& position = state.kinetics[one].position;
    if (state.identities[one].travel != Travel::Walk) {
        const Vec3 before(position.x, crowd.y[crowd.slots[one]], position.z);
        position.y = std::max(position.y, state.scenery->floorBelow(before));
    } else {
        position.y = state.scenery->terrain().flat()
                         ? 0
                         : state.scenery->terrain().heightAt(onGround(position));
    }
}

} // namespace populace
