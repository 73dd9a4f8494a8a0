// What a state machine adds to a tick. docs/performance.md has the figures.

#include "bench/measure.h"
#include "support/crowds.h"

#include <fmt/core.h>

namespace populace::bench {
namespace {

/// Everyone keeps walking their route, so that both crowds do the same work apart from thinking.
/// Each tick tests a parent's transition and a child's, and states change every few seconds.
const std::string machine = R"yaml(
minds:
  - id: walker
    variables: [{name: laps}]
    runs:
      kind: machine
      states:
        - {name: about, history: true}
        - {name: brisk, inside: about, steps: [{do: set, variable: laps, value: laps + 1}, {do: routine}]}
        - {name: easy, inside: about, steps: [{do: routine, seconds: {min: 1, max: 3}}]}
        - {name: curious, steps: [{do: look_at, target: avatars}]}
      transitions:
        - {from: brisk, to: easy, when: elapsed > 1 s and every(2 s)}
        - {from: easy, to: brisk}
        - {from: about, to: curious, when: sees(avatars) and distance(avatars) < 3 m}
        - {from: curious, to: about}
)yaml";

void measure(benchmark::State& run, bool minded) {
    test::CrowdSetup setup = test::plaza(10'000, Random(1));
    setup.traits =
        fmt::format("flock: {{calm: 0.1}}, feelings: [{{toward: avatars, value: like}}]{}",
                    minded ? ", mind: walker" : "");
    setup.minds = minded ? machine : "";
    test::Scene scene(setup.project());
    for (int i = 0; i < 4; ++i) {
        const std::string id = fmt::format("v{}", i);
        scene.enter(id, Vec2(20 * i - 29, -11), 0);
        scene.steer(id, {0, 1}, 0);
    }
    scene.play(secondsAt(warmUp));
    double thinking = 0;
    while (run.KeepRunning()) {
        scene.play(secondsAt(1));
        for (const PhaseTime& phase : scene.simulation().phaseTimes()) {
            thinking += phase.name == "minds" ? phase.seconds : 0;
        }
    }
    reportAgentStep(run, scene.state().agents);
    run.counters["ns_minds"] = std::round(thinking * 1e9 / measured / scene.state().agents);
}

BENCHMARK_CAPTURE(measure, none, false)->Name("no_mind/10000")->Apply(usualRun);
BENCHMARK_CAPTURE(measure, machine, true)->Name("machine/10000")->Apply(usualRun);

} // namespace
} // namespace populace::bench
