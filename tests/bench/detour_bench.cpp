// The peer: DetourCrowd on the plaza. It avoids and follows routes, and senses nothing.

#include "bench/measure.h"
#include "support/crowds.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

namespace populace::bench {
namespace {

using DetourMesh = std::unique_ptr<dtNavMesh, decltype(&dtFreeNavMesh)>;

/// One square polygon, in cells of a metre.
DetourMesh openGround(float size) {
    const auto edge = static_cast<std::uint16_t>(size);
    constexpr std::uint16_t noNeighbour = UINT16_MAX;
    const std::array<glm::u16vec3, 4> corners{
        {{0, 0, 0}, {0, 0, edge}, {edge, 0, edge}, {edge, 0, 0}}};
    const std::array<std::uint16_t, 8> polygon{0,           1,           2,           3,
                                               noNeighbour, noNeighbour, noNeighbour, noNeighbour};
    const std::uint16_t flags = 1;
    const std::uint8_t area = 0;

    dtNavMeshCreateParams square{};
    square.verts = &corners[0].x;
    square.vertCount = square.nvp = corners.size();
    square.polys = polygon.data();
    square.polyFlags = &flags;
    square.polyAreas = &area;
    square.polyCount = 1;
    square.bmin[0] = square.bmin[2] = -size / 2;
    square.bmax[0] = square.bmax[2] = size / 2;
    square.bmax[1] = square.cs = square.ch = 1;

    DetourMesh mesh(dtAllocNavMesh(), dtFreeNavMesh);
    unsigned char* tile = nullptr;
    int bytes = 0;
    dtCreateNavMeshData(&square, &tile, &bytes);
    mesh->init(tile, bytes, DT_TILE_FREE_DATA);
    return mesh;
}

/// The "medium" quality of Recast's own demo, with our neighbour range.
dtCrowdAgentParams prepareWalkers(dtCrowd& crowd) {
    dtObstacleAvoidanceParams avoidance = *crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5F;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 2;
    crowd.setObstacleAvoidanceParams(0, &avoidance);

    dtCrowdAgentParams walker{};
    walker.radius = 0.3F;
    walker.height = 2;
    walker.maxSpeed = 1.4F;
    walker.maxAcceleration = 8;
    walker.collisionQueryRange = 5;
    walker.pathOptimizationRange = 9;
    walker.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_ANTICIPATE_TURNS |
                         DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    return walker;
}

void detourPlaza(benchmark::State& run) {
    constexpr int count = 1000;
    const test::CrowdSetup setup = test::plaza(count, Random(1));
    const DetourMesh mesh = openGround(setup.ground);
    dtCrowd crowd;
    if (!crowd.init(count, 0.3F, mesh.get())) {
        run.SkipWithError("DetourCrowd did not start");
        return;
    }
    const dtCrowdAgentParams walker = prepareWalkers(crowd);
    for (const test::Journey& trip : setup.trips) {
        const Vec3 start = atHeight(trip.start, 0);
        const Vec3 goal = atHeight(trip.goal, 0);
        const int agent = crowd.addAgent(&start.x, &walker);
        if (!crowd.requestMoveTarget(agent, crowd.getAgent(agent)->corridor.getFirstPoly(),
                                     &goal.x)) {
            run.SkipWithError("an agent is off DetourCrowd's mesh");
        }
    }
    for (Tick tick = 0; tick < warmUp; ++tick) {
        crowd.update(tickSeconds, nullptr);
    }
    while (run.KeepRunning()) {
        crowd.update(tickSeconds, nullptr);
    }
    reportAgentStep(run, count);
}

BENCHMARK(detourPlaza)->Name("detour_crowd/1000")->Apply(usualRun);

} // namespace
} // namespace populace::bench
