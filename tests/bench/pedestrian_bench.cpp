// The worlds of projects/validation beside measured people, as Markdown. Given a folder, it also
// writes two charts there. It reads only positions, and shares no code with the counting lines
// that the sample's tests use. Nothing here is timed, so every machine prints the same.

#include "core/file.h"
#include "pedestrian_chart.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/worlds.h"
#include "world/counting_line.h"

#include <fmt/core.h>

namespace populace::bench {
namespace {

constexpr std::uint32_t seeds = 3;
constexpr Tick sampleEvery = 6;
constexpr float sampleSeconds = sampleEvery * tickSeconds;
constexpr float endless = std::numeric_limits<float>::infinity();

/// Someone's place at each sample.
using Trajectory = std::vector<Vec2>;

/// The mean density and speed in a rectangle.
struct Traffic {
    float density = 0;
    float speed = 0;
};

/// One world, run with several seeds.
class Experiment {
public:
    Experiment(const std::string& file, double seconds)
        : project_(*loadProject(test::sourceFile("projects/validation/" + file),
                                test::plugins().catalogue())) {
        for (std::uint32_t seed = 1; seed <= seeds; ++seed) {
            test::Scene scene(project_, {seed});
            std::vector<Trajectory>& run = runs_.emplace_back(scene.state().size());
            for (Tick tick = 0; tick <= ticksIn(seconds); tick += sampleEvery) {
                for (Inhabitant one = 0; one < run.size(); ++one) {
                    run[one].push_back(onGround(scene.state().kinematics[one].position));
                }
                scene.play(secondsAt(sampleEvery));
            }
        }
    }

    /// Within `reach` of a line, from a time on. Only the speed across the line counts.
    Traffic trafficAt(const std::string& id, float reach, float from) const {
        const CountingLine line = lineCalled(id);
        const auto first = static_cast<std::size_t>(std::lround(from / sampleSeconds));
        float heads = 0;
        float metres = 0;
        for (const std::vector<Trajectory>& run : runs_) {
            for (const Trajectory& places : run) {
                for (std::size_t i = first; i + 1 < places.size(); ++i) {
                    if (isAbreast(line, places[i]) && std::abs(beyond(line, places[i])) < reach) {
                        ++heads;
                        metres += beyond(line, places[i + 1]) - beyond(line, places[i]);
                    }
                }
            }
        }
        const auto samples = static_cast<float>(seeds * (runs_[0][0].size() - 1 - first));
        return {heads / samples / (2 * reach * line.length()), metres / heads / sampleSeconds};
    }

    /// Persons a second while the middle three fifths pass. A run in which some never do counts 0.
    float flowAt(const std::string& id, std::size_t people) const {
        return meanOfRuns(id, people, [&](const std::vector<float>& times) {
            const std::size_t first = people / 5;
            const std::size_t last = people * 4 / 5;
            return times.back() == endless
                       ? 0
                       : static_cast<float>(last - first) / (times[last] - times[first]);
        });
    }

    float lastCrossingOf(const std::string& id, std::size_t people) const {
        return meanOfRuns(id, people, [](const std::vector<float>& times) { return times.back(); });
    }

private:
    static float beyond(const CountingLine& line, Vec2 place) {
        return glm::dot(place - line.middle(), line.forward());
    }
    static bool isAbreast(const CountingLine& line, Vec2 place) {
        return std::abs(cross(place - line.middle(), line.forward())) < line.length() / 2;
    }

    CountingLine lineCalled(const std::string& id) const {
        return resolve<CountingLine>(*project_.world.find(Kind::Counter, id));
    }

    /// `measure` takes the times of everyone's first crossing, in order.
    float meanOfRuns(const std::string& id, std::size_t people, const auto& measure) const {
        const CountingLine line = lineCalled(id);
        float sum = 0;
        for (const std::vector<Trajectory>& run : runs_) {
            std::vector<float> times;
            for (const Trajectory& places : run) {
                const auto crossing = std::ranges::adjacent_find(places, [&](Vec2 a, Vec2 b) {
                    return (beyond(line, a) < 0) != (beyond(line, b) < 0) && isAbreast(line, a);
                });
                if (crossing != places.end()) {
                    times.push_back(static_cast<float>(crossing - places.begin()) * sampleSeconds);
                }
            }
            std::ranges::sort(times);
            times.resize(people, endless);
            sum += measure(times);
        }
        return sum / seeds;
    }

    Project project_;
    std::vector<std::vector<Trajectory>> runs_;
};

void printRow(const std::string& test, const std::string& measured, const std::string& ours) {
    fmt::print("| {} | {} | {} |\n", test, measured, ours);
}

std::string inCentimetres(const char* prefix, float metres) {
    return fmt::format("{}-{:.0f}", prefix, 100 * metres);
}

float weidmannSpeed(float density) {
    return 1.34F * (1 - std::exp(-1.913F * (1 / density - 1 / 5.4F)));
}

Chart corridors() {
    const Experiment experiment("tests/corridor.yaml", 16);
    const ChartSeries measured{
        "Measured", "#222", {{0.55, 1.41}, {1.12, 1.23}, {1.65, 1}, {2.26, 0.54}, {2.98, 0.32}}};
    ChartSeries ours{"Populace", "#d5533f"};
    for (const Vec2 point : measured.points) {
        const Traffic traffic =
            experiment.trafficAt(fmt::format("middle-{:.0f}", 100 * point.x), 8, 8);
        ours.points.emplace_back(traffic.density, traffic.speed);
        printRow(fmt::format("Corridor at {:.2f} persons/m²", point.x),
                 fmt::format("{:.2f} m/s (Weidmann {:.2f})", point.y, weidmannSpeed(point.x)),
                 fmt::format("{:.2f} m/s, at {:.2f} persons/m²", traffic.speed, traffic.density));
    }
    ChartSeries weidmann{"Weidmann", "#777", {}, false};
    for (int tenths = 3; tenths <= 32; ++tenths) {
        const float density = static_cast<float>(tenths) / 10;
        weidmann.points.emplace_back(density, weidmannSpeed(density));
    }
    return {"Density, persons/m²", "Speed, m/s", {0.5, 0.25}, {measured, weidmann, ours}};
}

Chart bottlenecks() {
    const Experiment experiment("world.yaml", 90);
    const ChartSeries measured{
        "Measured", "#222", {{0.7, 1.61}, {0.95, 1.76}, {1.2, 2.27}, {1.6, 3.12}, {2, 3.85}}};
    ChartSeries ours{"Populace", "#d5533f"};
    for (const Vec2 point : measured.points) {
        const float flow = experiment.flowAt(inCentimetres("door", point.x), 80);
        ours.points.emplace_back(point.x, flow);
        printRow(fmt::format("Door of {:g} m", point.x), fmt::format("{:.2f} persons/s", point.y),
                 fmt::format("{:.2f} persons/s ({:+.0f}%)", flow, 100 * (flow / point.y - 1)));
    }
    return {"Width of the door, m", "Flow, persons/s", {0.25, 1}, {measured, ours}};
}

void singleFile() {
    constexpr float laneWidth = 0.6F;
    const Experiment experiment("tests/single-file.yaml", 30);
    for (const float spacing : {0.7F, 1.F, 1.3F}) {
        const Traffic traffic = experiment.trafficAt(inCentimetres("middle", spacing), 20, 15);
        printRow(fmt::format("Single file, {:g} m apart", spacing),
                 fmt::format("{:.2f} m/s", (spacing - 0.34F) / 1.08F),
                 fmt::format("{:.2f} m/s, {:.2f} m apart", traffic.speed,
                             1 / (traffic.density * laneWidth)));
    }
}

void stairs() {
    const Experiment experiment("tests/stairs.yaml", 40);
    printRow("Stairs, up", "0.42 to 0.58 m/s",
             fmt::format("{:.2f} m/s", experiment.trafficAt("up", 1.5F, 0).speed));
    printRow("Stairs, down", "0.55 to 0.81 m/s",
             fmt::format("{:.2f} m/s", experiment.trafficAt("down", 1.5F, 0).speed));
}

void twoStreams() {
    const float flow = Experiment("tests/two-streams.yaml", 100).flowAt("middle", 240) / 3.6F;
    printRow("Two streams", "1.23 to 1.30 persons/(m·s)",
             fmt::format("{:.2f} persons/(m·s) ({:+.0f}%)", flow, 100 * (flow / 1.26F - 1)));
}

void exits() {
    const Experiment experiment("tests/exits.yaml", 64);
    const float open = experiment.lastCrossingOf("four-exits", 200);
    const float shut = experiment.lastCrossingOf("two-exits", 200);
    printRow("Half the exits shut", "Not measured; about twice the time",
             fmt::format("{:.1f} times: {:.0f} s for {:.0f} s", shut / open, shut, open));
}

} // namespace
} // namespace populace::bench

int main(int argc, char** argv) {
    using namespace populace::bench;
    fmt::print("| Test | Measured | Populace |\n|---|---|---|\n");
    const std::array charts{std::pair("validation-speeds.svg", corridors()),
                            std::pair("validation-doors.svg", bottlenecks())};
    singleFile();
    stairs();
    twoStreams();
    exits();
    for (const auto& [name, chart] : charts) {
        if (const populace::Status written =
                argc > 1 ? populace::writeFile(std::filesystem::path(argv[1]) / name, svgOf(chart))
                         : populace::Done{};
            !written) {
            fmt::print(stderr, "{}", toText(written.diagnostics()));
            return 1;
        }
    }
}
