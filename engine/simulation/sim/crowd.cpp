#include "sim/crowd.h"

#include "sim/agent_loops.h"
#include "sim/kernels/kernels.h"

#include <atomic>

namespace populace {
namespace {

void fitColumns(Crowd& c) {
    const auto fit = [&](auto&... columns) { (columns.resize(c.size() + maxLanes), ...); };
    fit(c.x, c.y, c.z, c.velocityX, c.velocityY, c.velocityZ, c.speed, c.loudness, c.hindrance);
    fit(c.radius, c.stature, c.topSpeed, c.timeGap, c.lookX, c.lookY, c.lookZ, c.sight, c.cone,
        c.hearing, c.loud);
    fit(c.species, c.tagMask, c.socialProfile, c.mode, c.airborne, c.intensity, c.soundX, c.soundZ);
    fit(c.wishX, c.wishY, c.wishZ, c.courseX, c.courseZ, c.rooted, c.manoeuvres, c.ignoredSlot,
        c.obstacles, c.safeX, c.safeZ, c.wallGap, c.nearEdge);
    c.close.resize(c.grid.strips());
}

void sortIntoStoreys(Crowd& crowd, const State& state) {
    std::vector<float> heights(state.scenery->hasFloors() ? crowd.points.size() : 0);
    for (std::size_t i = 0; i < heights.size(); ++i) {
        heights[i] = state.kinematics[crowd.points[i].owner].position.y;
    }
    crowd.storeys.divide(heights);
    for (std::size_t i = 0; i < heights.size() && crowd.storeys.count() > 1; ++i) {
        crowd.points[i].layer = crowd.storeys.layerAt(heights[i]);
    }
}

} // namespace

void sortCrowd(Crowd& crowd, const State& state) {
    crowd.points.resize(state.agentsPresent());
    parallelFor(state.residents(), [&](Inhabitant agent) {
        crowd.points[agent] = {onGround(state.kinematics[agent].position), agent};
    });
    if (!state.street.trips.empty()) {
        auto point = crowd.points.begin() + state.residents();
        forEachAgent(state, [&](Inhabitant agent) {
            if (state.isSlot(agent)) {
                *point++ = {onGround(state.kinematics[agent].position), agent};
            }
        });
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            crowd.points.push_back({onGround(state.kinematics[visitor].position), visitor});
        }
    }
    sortIntoStoreys(crowd, state);
    crowd.grid.sort(crowd.points, crowd.storeys.count());
    crowd.slots.resize(state.size());
    parallelFor(crowd.size(),
                [&](std::uint32_t slot) { crowd.slots[crowd.grid.owners()[slot]] = slot; });
}

void fillCrowdColumns(Crowd& crowd, const State& state) {
    fitColumns(crowd);
    std::atomic<bool> level = state.allWalk && !state.scenery->hasSteps();
    forEachSlotRange(crowd, [&](SlotRange slots) {
        if (!gatherBodies(crowd, state, slots)) {
            level = false;
        }
    });
    crowd.level = level;
}

void forEachStrip(const Crowd& crowd, const std::function<void(std::uint32_t)>& work) {
    constexpr std::uint32_t worthSharing = 1000;
    parallelFor(crowd.grid.strips(), work, crowd.size() < worthSharing ? crowd.grid.strips() : 1);
}

void forEachSlotRange(const Crowd& crowd, const std::function<void(SlotRange)>& work) {
    constexpr std::uint32_t vectorsWorthSharing = 64;
    parallelForRanges((crowd.size() + maxLanes - 1) / maxLanes, vectorsWorthSharing,
                      [&](SlotRange run) {
                          work({run.begin * maxLanes, std::min(run.end * maxLanes, crowd.size())});
                      });
}

std::vector<Inhabitant> inhabitantsNear(const Crowd& crowd, const State& state, const Vec3& point,
                                        float range) {
    std::vector<SlotRange> runs;
    crowd.grid.rangesNear(Area::around(onGround(point), 0), range, runs);
    std::vector<Inhabitant> found;
    for (const SlotRange run : runs) {
        for (const Inhabitant one : crowd.grid.owners().subspan(run.begin, run.end - run.begin)) {
            if (lengthSquared(state.kinematics[one].position - point) <= square(range)) {
                found.push_back(one);
            }
        }
    }
    return found;
}

} // namespace populace
