#include "sim/setup/route_spread.h"

#include <bit>
#include <unordered_map>

namespace populace {
namespace {

std::span<Vec3> routeOf(State& state, Inhabitant agent) {
    const RoutineSettings& routine = state.routines[agent];
    return std::span(state.routePoints).subspan(routine.firstPoint, routine.points);
}

std::uint64_t digestOfRoute(std::span<const Vec3> route) {
    Random digest;
    for (const Vec3& point : route) {
        digest =
            digest[std::bit_cast<std::uint32_t>(point.x)][std::bit_cast<std::uint32_t>(point.z)];
    }
    return digest.bits();
}

/// `aside` is to the right.
void shiftRoute(State& state, Inhabitant agent, float aside) {
    const std::span<Vec3> route = routeOf(state, agent);
    const std::vector<Vec3> authored(route.begin(), route.end());
    const bool repeats = state.routines[agent].repeat;
    const BodyCylinder body = state.cylinderOf(agent);
    for (std::size_t i = 0; i + (repeats ? 0 : 1) < route.size(); ++i) {
        const Vec3& point = authored[i];
        const Vec3& before = i > 0 ? authored[i - 1] : repeats ? authored.back() : body.position;
        const Vec2 in = unitOr(onGround(point - before), Vec2(0));
        const Vec2 out = unitOr(onGround(authored[(i + 1) % route.size()] - point), in);
        // Where the route turns straight back, it keeps to one side of the ground, not of itself.
        const bool turnsBack = glm::dot(in, out) < -0.95F;
        const Vec2 forward = turnsBack ? (i % 2 == 0 ? out : in) : unitOr(in + out, out);
        for (const float share : {1.F, 0.6F, 0.3F}) {
            const Vec2 shifted = onGround(point) + rightOf(forward) * (aside * share);
            const auto height = state.scenery->heightAfter(body.at(point), shifted, Leeway::Full);
            if (height && state.scenery->isFree(body.at(atHeight(shifted, *height)))) {
                route[i] = atHeight(shifted, *height);
                break;
            }
        }
    }
}

} // namespace

void spreadSharedRoutes(State& state, std::span<const float> widths) {
    std::unordered_map<std::uint64_t, float> breadths; // Of all who share a route, side by side.
    std::vector<std::uint64_t> digests(state.routines.size());
    for (Inhabitant agent = 0; agent < digests.size(); ++agent) {
        digests[agent] = digestOfRoute(routeOf(state, agent));
        breadths[digests[agent]] += 2 * state.bodyLimits[agent].radius;
    }
    for (Inhabitant agent = 0; agent < digests.size(); ++agent) {
        RoutineSettings& routine = state.routines[agent];
        const float others = breadths[digests[agent]] - 2 * state.bodyLimits[agent].radius;
        const float width = routine.points > 0 ? std::min(widths[agent], others) : 0;
        const float share = width > 0 ? state.randomOf(agent)["lane"].unit() : 0;
        routine.berth = share * width;
        if (width > 0) {
            shiftRoute(state, agent, (share - 0.5F) * width);
        }
    }
}

} // namespace populace
