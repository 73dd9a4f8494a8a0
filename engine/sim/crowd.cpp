#include "sim/crowd.h"

#include "sim/kernels/kernels.h"
#include "sim/parallel.h"

#include <atomic>

namespace populace {
namespace {

void fitColumns(Crowd& c) {
    const auto fit = [&](auto&... columns) { (columns.resize(c.size() + widestVector), ...); };
    fit(c.x, c.y, c.z, c.velocityX, c.velocityY, c.velocityZ, c.speed, c.loudness, c.hindrance);
    fit(c.radius, c.stature, c.topSpeed, c.lookX, c.lookY, c.lookZ, c.sight, c.cone, c.hearing);
    fit(c.species, c.interest, c.temper, c.mode, c.intensity, c.soundX, c.soundZ);
    fit(c.wishX, c.wishY, c.wishZ, c.rooted, c.courted, c.obstacles, c.safeX, c.safeZ, c.wallGap);
    c.close.resize(c.grid.strips());
}

} // namespace

void sortCrowd(Crowd& crowd, const State& state) {
    crowd.points.resize(state.agents);
    forEach(state.agents, [&](Inhabitant agent) {
        crowd.points[agent] = {onGround(state.kinetics[agent].position), agent};
    });
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            crowd.points.push_back({onGround(state.kinetics[visitor].position), visitor});
        }
    }
    crowd.grid.sort(crowd.points);
    crowd.slots.resize(state.size());
    for (std::uint32_t slot = 0; slot < crowd.size(); ++slot) {
        crowd.slots[crowd.grid.owners()[slot]] = slot;
    }
}

void gatherCrowd(Crowd& crowd, const State& state) {
    fitColumns(crowd);
    std::atomic<bool> level = state.allWalk && state.scenery->terrain().flat();
    forSlots(crowd, [&](Run slots) {
        if (!gatherBodies(crowd, state, slots)) {
            level = false;
        }
    });
    crowd.level = level;
}

void forEachStrip(const Crowd& crowd, const std::function<void(std::uint32_t)>& work) {
    constexpr std::uint32_t worthSharing = 1000;
    forEach(crowd.grid.strips(), work, crowd.size() < worthSharing ? crowd.grid.strips() : 1);
}

void forSlots(const Crowd& crowd, const std::function<void(Run)>& work) {
    constexpr std::uint32_t vectorsWorthSharing = 64;
    forRuns((crowd.size() + widestVector - 1) / widestVector, vectorsWorthSharing, [&](Run run) {
        work({run.begin * widestVector, std::min(run.end * widestVector, crowd.size())});
    });
}

std::vector<Inhabitant> inhabitantsNear(const Crowd& crowd, const State& state, const Vec3& point,
                                        float range) {
    std::vector<Run> runs;
    crowd.grid.runsNear(Area::around(onGround(point), 0), range, runs);
    std::vector<Inhabitant> found;
    for (const Run run : runs) {
        for (const Inhabitant one : crowd.grid.owners().subspan(run.begin, run.end - run.begin)) {
            if (lengthSquared(state.kinetics[one].position - point) <= square(range)) {
                found.push_back(one);
            }
        }
    }
    return found;
}

} // namespace populace
