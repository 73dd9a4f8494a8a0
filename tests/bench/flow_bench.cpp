// How well crowds move, as Markdown. Nothing here is timed, so every machine prints the same.

#include "support/crowds.h"

#include <fmt/format.h>

namespace populace::bench {
namespace {

using test::CrowdSetup;

constexpr int seeds = 5;

void printPassages(std::string_view name, const std::function<CrowdSetup(Random)>& setupFor,
                   double seconds) {
    double arrived = 0;
    float deepest = 0;
    std::vector<double> ratios;
    double sum = 0;
    for (int seed = 1; seed <= seeds; ++seed) {
        const test::CrowdResult result = test::walk(setupFor(Random(seed)), seconds);
        arrived += result.arrived / seeds;
        deepest = std::max(deepest, result.deepestOverlap);
        sum += ratios.emplace_back(result.timeRatio);
    }
    fmt::print("| {} | {:.1f}% | {:.2f} | {:.2f} | {:.3f} m |\n", name, 100 * arrived, sum / seeds,
               fmt::join(ratios, ", "), deepest);
}

/// People of radius 0.2 m, whose free speeds have Weidmann's mean of 1.34 m/s and spread of 0.26.
CrowdSetup pedestrians() {
    return {.ground = 500,
            .traits = "flock: {calm: 0}, body: {radius: 0.2}",
            .speed = "{min: 0.89, max: 1.79}"};
}

/// Fills an area with staggered rows, all bound for the place that `goalOf` gives.
void fill(CrowdSetup& setup, const Area& area, float density, Random random,
          const std::function<Vec2(Vec2)>& goalOf) {
    const auto across = static_cast<int>(area.size().y * std::sqrt(density));
    const Vec2 spacing(static_cast<float>(across) / area.size().y / density,
                       area.size().y / static_cast<float>(across));
    const float play = std::max(std::min(spacing.x, spacing.y) / 2 - 0.205F, 0.F);
    for (int i = 0; i < static_cast<int>(area.size().x / spacing.x) * across; ++i) {
        const Vec2 start = area.low + spacing * (Vec2(i / across, i % across) + 0.5F) +
                           play * Vec2(random[i][0].between(-1, 1), random[i][1].between(-1, 1));
        setup.trips.push_back({start, goalOf(start)});
    }
}

/// The density and the mean speed in the middle of a long one-way corridor, 4 m wide.
std::pair<double, double> corridorAt(float density) {
    CrowdSetup setup = pedestrians();
    setup.walls = {{{-240, -2.1F}, {240, -2.1F}}, {{-240, 2.1F}, {240, 2.1F}}};
    fill(setup, {{-100, -2}, {100, 2}}, density, Random(1),
         [](Vec2 start) { return Vec2(230, start.y); });
    test::Scene scene(setup.project());
    scene.play(15);

    const Area window{{-20, -2}, {20, 2}};
    constexpr double seconds = 15;
    double entities = 0;
    double speeds = 0;
    scene.play(seconds, [&] {
        for (const Kinematics& body : scene.state().kinematics) {
            if (window.contains(onGround(body.position))) {
                ++entities;
                speeds += body.velocity.x;
            }
        }
    });
    return {entities / ticksIn(seconds) / window.size().x / window.size().y, speeds / entities};
}

double weidmannSpeed(double density) {
    return std::max(1.34 * (1 - std::exp(-1.913 * (1 / density - 1 / 5.4))), 0.0);
}

/// Persons a second through a door 1 m wide, between the first tenth and the last.
double doorFlow(Random random) {
    CrowdSetup setup = pedestrians();
    setup.ground = 100;
    setup.walls = {{{0, -50}, {0, -0.6F}}, {{0, 0.6F}, {0, 50}}};
    fill(setup, {{-13, -4}, {-3, 4}}, 2, random,
         [](Vec2 start) { return Vec2(48 + start.x, start.y); });
    test::Scene scene(setup.project());
    const auto secondsUntilThrough = [&](std::size_t count) {
        const auto isThrough = [](const Kinematics& body) { return body.position.x > 0; };
        while (std::cmp_less(std::ranges::count_if(scene.state().kinematics, isThrough), count) &&
               scene.state().tick < ticksIn(600)) {
            scene.play(secondsAt(1));
        }
        return secondsAt(scene.state().tick);
    };
    const std::size_t tenth = setup.trips.size() / 10;
    const double first = secondsUntilThrough(tenth);
    return static_cast<double>(8 * tenth) / (secondsUntilThrough(9 * tenth) - first);
}

void printAll() {
    fmt::print(
        "| Crowd | Arrived | Mean time | By seed | Deepest overlap |\n|---|---|---|---|---|\n");
    printPassages("Plaza of 1,000", [](Random random) { return test::plaza(1000, random); }, 100);
    printPassages("Circle of 250", test::circle, 240);
    printPassages("Counterflow of 400", test::counterflow, 150);

    fmt::print("\n| Persons/m² | Speed, m/s | Weidmann |\n|---|---|---|\n");
    for (const float filled : {0.25F, 0.5F, 1.F, 1.5F, 2.F, 3.F, 4.F, 5.F}) {
        const auto [density, speed] = corridorAt(filled);
        fmt::print("| {:.2f} | {:.2f} | {:.2f} |\n", density, speed, weidmannSpeed(density));
    }

    std::vector<double> flows;
    for (int seed = 1; seed <= seeds; ++seed) {
        flows.push_back(doorFlow(Random(seed)));
    }
    fmt::print("\nThrough a 1 m door, by seed: {:.2f} persons a second.\n", fmt::join(flows, ", "));
}

} // namespace
} // namespace populace::bench

int main() {
    populace::bench::printAll();
}
