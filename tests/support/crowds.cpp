#include "support/crowds.h"

#include "spatial/grid.h"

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
    std::vector<Grid::Point> points(state.agents);
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        points[agent] = {onGround(state.kinetics[agent].position), agent};
    }
    Grid grid;
    grid.sort(points);
    std::vector<Run> runs;
    float deepest = 0;
    for (const auto& [place, agent] : points) {
        grid.runsNear(Area::around(place, 0), bodyWidth, runs);
        for (const Run run : runs) {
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

Project Outing::project() const {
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
        yaml += fmt::format("- {{id: w{}, from: [{}, {}], to: [{}, {}]}}\n", i, from.x, from.y,
                            to.x, to.y);
    }
    yaml += minds + "agents:\n" + others;
    for (std::size_t i = 0; i < trips.size(); ++i) {
        const auto [start, goal] = trips[i];
        yaml += fmt::format("- {{id: {}, species: folk, position: [{}, 0, {}], heading: {}, "
                            "routine: {{kind: route, points: [[{}, 0, {}]]}}}}\n",
                            idOf(i), start.x, start.y, degrees(headingOf(goal - start)), goal.x,
                            goal.y);
    }
    return projectOf(yaml);
}

Outing plaza(int count, Random random) {
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    Outing outing{.ground = static_cast<float>(2 * side + 40)};
    for (int i = 0; i < count; ++i) {
        const Vec2 node(2 * (i % side) - side, 2 * (i / side) - side);
        outing.trips.push_back(
            {node + jitter(random["start"][i], 0.6F), node + jitter(random["goal"][i], 0.6F)});
        std::swap(outing.trips.back().goal,
                  outing.trips[random["swap"][i].bits() % outing.trips.size()].goal);
    }
    return outing;
}

Outing circle(Random random) {
    constexpr int count = 250;
    Outing outing;
    for (int i = 0; i < count; ++i) {
        const Vec2 place = direction(2 * pi * static_cast<float>(i) / count) * (count / (2 * pi));
        outing.trips.push_back({place + jitter(random[i], 0.05F), -place});
    }
    return outing;
}

Outing counterflow(Random random) {
    Outing outing;
    for (const float side : {1.F, -1.F}) {
        outing.walls.emplace_back(Vec2(-50.1F, 5.1F * side), Vec2(50.1F, 5.1F * side));
        outing.walls.emplace_back(Vec2(50.1F * side, -5.1F), Vec2(50.1F * side, 5.1F));
        for (int i = 0; i < 200; ++i) {
            const Vec2 place = Vec2(-48, -4.2F) + 1.2F * Vec2(i / 8, i % 8) +
                               jitter(random[outing.trips.size()], 0.2F);
            outing.trips.push_back({{side * place.x, place.y}, {side * (place.x + 67), place.y}});
        }
    }
    return outing;
}

Passage walk(const Outing& outing, double seconds) {
    constexpr double interval = 0.2;
    Scene scene(outing.project());
    std::map<Inhabitant, Trip> underWay;
    for (std::size_t i = 0; i < outing.trips.size(); ++i) {
        underWay[scene.indexOf(Outing::idOf(i))] = outing.trips[i];
    }
    Passage passage;
    double taken = 0;
    double straight = 0;
    while (!underWay.empty() && secondsAt(scene.state().tick) < seconds) {
        scene.play(interval);
        passage.deepestOverlap = std::max(passage.deepestOverlap, deepestOverlapIn(scene.state()));
        std::erase_if(underWay, [&](const auto& entry) {
            const auto& [agent, trip] = entry;
            if (glm::distance(onGround(scene.state().kinetics[agent].position), trip.goal) >
                arrivedWithin) {
                return false;
            }
            taken += secondsAt(scene.state().tick);
            straight +=
                std::max(glm::distance(trip.start, trip.goal) - arrivedWithin, 0.F) / topSpeed;
            return true;
        });
    }
    passage.arrived =
        1 - static_cast<double>(underWay.size()) / static_cast<double>(outing.trips.size());
    passage.timeRatio = taken / straight;
    return passage;
}

} // namespace populace::test
