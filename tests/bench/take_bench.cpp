#include "replay/take_file.h"
#include "session/offline_run.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/worlds.h"

#include <fmt/core.h>

#include <chrono>

// What recording and seeking cost, against plain ticks of the same ten minutes in the square.

using namespace populace;

namespace {

constexpr Tick length = 600 * ticksPerSecond;

double secondsOf(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Round and round the fountain, so that its steering is new at every tick.
Visit circling() {
    ScriptedVisitor ann{"ann"};
    for (int second = 0; second <= 600; ++second) {
        const float angle = 0.13F * static_cast<float>(second);
        ann.keys.push_back({static_cast<double>(second), atHeight(direction(angle) * 11.F, 0),
                            degrees(wrapped(angle + pi / 2))});
    }
    return {{ann}};
}

} // namespace

int main() {
    const Plugins& plugins = test::plugins();
    const auto project = std::make_shared<const Project>(
        *loadProject(test::sourceFile("projects/square"), plugins.catalogue()));
    const State start = *instantiate(*project, plugins);
    OfflineRun plain(Simulation(start, 1), circling());
    OfflineRun recorded(Simulation(start, 1), circling(), Host::Records::Yes);

    // The two take turns a second at a time, so that a busy machine slows both alike.
    double plainSeconds = 0;
    double recordedSeconds = 0;
    for (Tick tick = ticksPerSecond; tick <= length; tick += ticksPerSecond) {
        plainSeconds += secondsOf([&] { static_cast<void>(plain.playTo(tick)); });
        recordedSeconds += secondsOf([&] { static_cast<void>(recorded.playTo(tick)); });
    }
    const Take take{project, {}, recorded.author().tickRecords()};
    fmt::print("a tick: {:.0f} µs; recording adds {:.1f}%\n", 1e6 * plainSeconds / length,
               100 * (recordedSeconds / plainSeconds - 1));
    fmt::print("the take: {} kB\n", encodeTake(take, plugins.catalogue()).size() / 1000);

    // Each seek is to the last tick before a snapshot, which is the furthest from one.
    constexpr int seeks = 40;
    double seeking = 0;
    for (int i = seeks; i > 0; --i) {
        recorded.author().send(Seek{i * 12 * ticksPerSecond - 1});
        seeking += secondsOf([&] { static_cast<void>(recorded.exchangeMessages()); });
    }
    fmt::print("the slowest kind of seek: as long as simulating {:.1f} s\n",
               seeking / seeks / plainSeconds * secondsAt(length));
}
