#include "sim/traffic/walkers.h"

namespace populace {

Polyline wayOf(const State& state, const Intents& intents, Inhabitant one, float longest) {
    const Intent& intent = intents[one];
    const Vec3& position = state.kinematics[one].position;
    static constexpr Path none;
    const Path& path = one < state.paths.size() ? state.paths[one] : none;
    Polyline way(position);
    if (!wishesToMove(intent)) {
        return way;
    }
    if (intent.seeks && path.remaining > 0) {
        for (std::size_t corner = path.remaining; corner > 0; --corner) {
            way.append(path.corners.at(corner - 1), longest);
        }
    } else if (intent.seeks && path.status != Path::Status::Wanted) {
        way.append(state.scenery->hasFloors() ? intent.goal : atHeight(onGround(intent.goal), 0),
                   longest);
    } else {
        // With no path, it is known to go only as far as nothing stops it.
        const Vec2 forward = glm::normalize(onGround(intent.velocity));
        for (const float length : {3.F, 1.5F, 0.7F}) {
            const Vec2 end = onGround(position) + forward * length;
            if (const auto height = state.scenery->heightAfter(state.cylinderOf(one), end)) {
                way.append(atHeight(end, *height), longest);
                break;
            }
        }
    }
    return way;
}

std::vector<Inhabitant> inhabitantsIn(const Crowd& crowd, const State& state, const Area& area) {
    thread_local std::vector<SlotRange> runs;
    const Area reach = area.widened(state.widest);
    crowd.grid.rangesIn(reach, runs);
    thread_local std::vector<Inhabitant> found;
    found.clear();
    for (const auto [begin, end] : runs) {
        for (std::uint32_t slot = begin; slot < end; ++slot) {
            if (reach.contains(crowd.placeOf(slot))) {
                found.push_back(crowd.grid.owners()[slot]);
            }
        }
    }
    return found; // A copy is allocated only once.
}

std::vector<Inhabitant> inhabitantsBeside(const Crowd& crowd, const State& state, Inhabitant one,
                                          float gap) {
    const BodyCylinder body = state.cylinderOf(one);
    std::vector<Inhabitant> found =
        inhabitantsIn(crowd, state, Area::around(onGround(body.position), body.radius + gap));
    std::erase_if(found, [&](Inhabitant other) {
        const float rise = state.kinematics[other].position.y - body.position.y;
        return other == one || gapBetween(state, one, other) > gap || rise >= body.stature ||
               -rise >= state.bodyLimits[other].stature;
    });
    return found;
}

} // namespace populace
