#include "support/crowds.h"

#include "spatial/neighbour_grid.h"

#include <fmt/core.h>

namespace populace::test {
namespace {

constexpr float bodyWidth = 0.6F;
constexpr float topSpeed = 1.4F;
constexpr float arrivedWithin = 0.5F;

Vec2 jitter(Random random, float reach) {
    return {random[0].between(-reach, reach), random[1].between(-reach, reach)};
}

float deepestOverlapIn(const State& state) {
    std::vector<NeighbourGrid::Point> points(state.agents);
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        points[agent] = {onGround(state.kinematics[agent].position), agent};
    }
    NeighbourGrid grid;
    grid.sort(points);
    std::vector<SlotRange> runs;
    float deepest = 0;
    for (const auto& [place, agent, layer] : points) {
        grid.rangesNear(Area::around(place, 0), bodyWidth, runs);
        for (const SlotRange run : runs) {
            for (const Inhabitant other : grid.owners().subspan(run.begin, run.end - run.begin)) {
                if (other < agent) {
                    deepest =
                        std::max(deepest, bodyWidth - glm::distance(place, points[other].position));
                }
            }
        }
    }
    return deepest;
}

} // namespace

Project CrowdSetup::project() const {
    std::string yaml = fmt::format(
        "ground: {{size: [{0}, {0}]}}\n"
        "species:\n"
        "- {{id: folk, vision: {{distance: 10, half_angle: 60}}, hearing: {{radius: 5}}, {1},\n"
        "   motion: {{max_speed: {2}, max_acceleration: 8, max_turn_speed: 720,\n"
        "            max_turn_acceleration: 7200, tolerance: 0.3}}}}\n"
        "walls:\n",
        ground, traits, speed);
    for (std::size_t i = 0; i < walls.size(); ++i) {
        const auto [from, to] = walls[i];
        for (std::size_t storey = 0; storey < storeys.size(); ++storey) {
            yaml +=
                fmt::format("- {{id: w{}, from: [{}, {}], to: [{}, {}], elevation: {}}}\n",
                            i + storey * walls.size(), from.x, from.y, to.x, to.y, storeys[storey]);
        }
    }
    yaml += props + minds + "agents:\n" + others;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const auto [start, goal, floors] = trips[i];
        yaml += fmt::format("- {{id: {}, species: folk, position: [{}, {}, {}], heading: {}, "
                            "routine: {{kind: route, points: [[{}, {}, {}]]}}}}\n",
                            idOf(i), start.x, floors.x, start.y, degrees(headingOf(goal - start)),
                            goal.x, floors.y, goal.y);
    }
    return projectOf(yaml);
}

CrowdSetup plaza(int count, Random random) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    CrowdSetup setup{.ground = static_cast<float>(2 * side + 40)};
    for (int i = 0; i < count; ++i) {
        const Vec2 node(2 * (i % side) - side, 2 * (i / side) - side);
        setup.trips.push_back(
            {node + jitter(random["start"][i], 0.6F), node + jitter(random["goal"][i], 0.6F)});
        std::swap(setup.trips.back().goal,
                  setup.trips[random["swap"][i].bits() % setup.trips.size()].goal);
    }
    return setup;
}

CrowdSetup circle(Random random) {
    constexpr int count = 250;
    CrowdSetup setup;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = direction(2 * pi * static_cast<float>(i) / count) * (count / (2 * pi));
        setup.trips.push_back({place + jitter(random[i], 0.05F), -place});
    }
    return setup;
}

CrowdSetup counterflow(Random random) {
    CrowdSetup setup;
    for (const float side : {1.F, -1.F}) {
        setup.walls.emplace_back(Vec2(-50.1F, 5.1F * side), Vec2(50.1F, 5.1F * side));
        setup.walls.emplace_back(Vec2(50.1F * side, -5.1F), Vec2(50.1F * side, 5.1F));
        for (int i = 0; i < 200; ++i) {
            const Vec2 place = Vec2(-48, -4.2F) + 1.2F * Vec2(i / 8, i % 8) +
                               jitter(random[setup.trips.size()], 0.2F);
            setup.trips.push_back({{side * place.x, place.y}, {side * (place.x + 67), place.y}});
        }
    }
    return setup;
}

CrowdResult walk(const CrowdSetup& setup, double seconds) {
    constexpr double interval = 0.2;
    Scene scene(setup.project());
    std::map<Inhabitant, Journey> walking;
    for (std::size_t i = 0; i < setup.trips.size(); ++i) {
        walking[scene.indexOf(CrowdSetup::idOf(i))] = setup.trips[i];
    }
    CrowdResult result;
    double taken = 0;
    double straight = 0;
    while (!walking.empty() && secondsAt(scene.state().tick) < seconds) {
        scene.play(interval);
        result.deepestOverlap = std::max(result.deepestOverlap, deepestOverlapIn(scene.state()));
        std::erase_if(walking, [&](const auto& entry) {
            const auto& [agent, trip] = entry;
            if (glm::distance(onGround(scene.state().kinematics[agent].position), trip.goal) >
                arrivedWithin) {
                return false;
            }
            taken += secondsAt(scene.state().tick);
            straight +=
                std::max(glm::distance(trip.start, trip.goal) - arrivedWithin, 0.F) / topSpeed;
            return true;
        });
    }
    result.arrived =
        1 - static_cast<double>(walking.size()) / static_cast<double>(setup.trips.size());
    result.timeRatio = taken / straight;
    return result;
}

} // namespace populace::test
