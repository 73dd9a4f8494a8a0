#include "sim/kernels/instruction_set.h"
#include "support/property.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <fmt/core.h>

#include <numeric>
#include <set>

namespace invariants_test {

using namespace populace;
using test::Scene;

namespace {

/// Walls, props, a sound, and walkers and fliers of every temper, some starting badly.
std::string randomWorld(Random random, int agents, bool backward = false) {
    const float reach = 3 + std::sqrt(static_cast<float>(agents));
    std::uint64_t draws = 0;
    const auto between = [&](float low, float high) { return random[++draws].between(low, high); };
    const auto pick = [&](std::initializer_list<const char*> words) {
        return std::data(words)[random[++draws].bits() % words.size()];
    };
    const auto point = [&](const char* middle) {
        const float x = between(-reach, reach);
        return fmt::format("[{}, {}{}]", x, middle, between(-reach, reach));
    };
    std::string yaml =
        fmt::format("seed: {}\nground: {{size: [{}, {}]}}\nemitters: [{{id: e, pause: 2}}]\n",
                    random.bits() % 1000, 2.2F * reach, 2 * reach);
    yaml += "props: [{id: crate, size: [2, 3, 1], heading: 20, position: " + point("0, ") +
            "}]\nwalls:\n";
    for (int i = 0; i < 4; ++i) {
        yaml += fmt::format("- {{id: w{}, from: {}, ", i, point(""));
        yaml += fmt::format("to: {}, height: 9}}\n", point(""));
    }
    yaml += R"(species:
- {id: s, body: {radius: {min: 0.15, max: 0.5}}, social: {magnetism: {min: 0, max: 1}, attention_span: {min: 0, max: 4}, adapts: true},
   motion: {max_speed: {min: 0.3, max: 4}, max_acceleration: {min: 0.5, max: 9}, max_turn_speed: {min: 40, max: 700},
            max_turn_acceleration: {min: 100, max: 5000}}, vision: {distance: {min: 0, max: 15}, half_angle: {min: 10, max: 180}}}
- {id: t, body: {travel: fly, lowest: 1, highest: 4}, flock: {calm: 0.7}}
agents:
)";
    std::vector<std::string> lines;
    for (int i = 0; i < agents; ++i) {
        std::string line = fmt::format("- {{id: a{}, position: {}, ", i, point("0, "));
        line += fmt::format("species: {}, ", pick({"s", "s", "s", "t"}));
        line += fmt::format("routine: {{points: [{}], ", point("0, "));
        line += fmt::format("kind: {}}}, ", pick({"wander", "stand", "route"}));
        line += fmt::format(
            "{}feelings: [{{value: {{min: -1, max: 1}}, ",
            pick({"", "", "", "role: {kind: lazy_performer}, ", "social: {conflict: everyone}, "}));
        lines.push_back(line +
                        fmt::format("toward: {}}}]}}\n", pick({"avatars", "avatars", "t", "a0"})));
    }
    if (backward) {
        std::ranges::reverse(lines);
    }
    return std::accumulate(lines.begin(), lines.end(), yaml);
}

/// Plays with a visitor who runs about, and shows `check` the bodies from before each tick.
void romp(Scene& scene, Random random, int seconds,
          const std::function<void(const std::vector<Kinematics>&)>& check = {}) {
    scene.command(Enter{"ann"});
    std::vector<Kinematics> before = scene.state().kinematics;
    for (int second = 0; second < seconds; ++second) {
        const float heading = random[second].between(-100, 100);
        scene.steer("ann", direction(radians(heading)) * random[second]["speed"].between(0, 7),
                    heading);
        scene.play(1, [&] {
            if (check) {
                check(before);
            }
            before = scene.state().kinematics;
        });
    }
}

bool touchesSomething(const State& state, Inhabitant one) {
    BodyCylinder body = state.cylinderOf(one);
    body.radius += 0.06F;
    for (Inhabitant other = 0; other < state.size(); ++other) {
        const float reach = body.radius + state.bodyLimits[other].radius + 0.2F;
        if (other != one && glm::distance(onGround(body.position),
                                          onGround(state.kinematics[other].position)) < reach) {
            return true;
        }
    }
    return !state.scenery->isFree(body);
}

void assertLimits(const State& state, Inhabitant agent, const Kinematics& before) {
    const Kinematics& body = state.kinematics[agent];
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    constexpr float rounding = 1.002F;
    RC_ASSERT(glm::distance(onGround(body.position), onGround(before.position)) * ticksPerSecond <=
              bodyLimits.maxSpeed * rounding + 1e-3F);
    RC_ASSERT(std::abs(wrapped(body.heading - before.heading)) * ticksPerSecond <=
              bodyLimits.maxTurnSpeed * rounding);
    RC_ASSERT(std::abs(body.turnRate - before.turnRate) * ticksPerSecond <=
              bodyLimits.maxTurnAcceleration * rounding);
    // Only something solid can stop a body faster than it can brake.
    if (glm::distance(body.velocity, before.velocity) * ticksPerSecond >
        bodyLimits.maxAcceleration * rounding) {
        RC_ASSERT(touchesSomething(state, agent));
    }
}

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QVERIFY(capInstructionSet("")); }

    void limitsHoldAndWallsAreSolid() {
        QVERIFY(test::holds(
            [](std::uint64_t seed) {
                Scene scene(randomWorld(Random(seed), 30));
                const State& state = scene.state();
                romp(scene, Random(seed), 8, [&](const std::vector<Kinematics>& before) {
                    for (Inhabitant one = 0; one < state.size(); ++one) {
                        const Kinematics& body = state.kinematics[one];
                        RC_ASSERT(
                            std::isfinite(glm::length(body.position + body.velocity + body.look) +
                                          body.heading + body.pitch));
                        RC_ASSERT(state.scenery->ground().contains(onGround(body.position)));
                        RC_ASSERT(state.scenery->obstacleAt(state.cylinderOf(one)) == nullptr);
                        RC_ASSERT(state.scenery->findOccluder(
                                      before[one].position + 0.1F * Vec3(0, 1, 0),
                                      body.position + 0.1F * Vec3(0, 1, 0)) == nullptr);
                        if (!state.isVisitor(one)) {
                            assertLimits(state, one, before[one]);
                        }
                    }
                });
            },
            20));
    }

    void whyForetellsTheNextTick() {
        int reactions = 0;
        QVERIFY(test::holds(
            [&](std::uint64_t seed) {
                Scene scene(randomWorld(Random(seed), 12));
                const State& state = scene.state();
                std::map<Inhabitant, std::set<std::string>> triggers;
                romp(scene, Random(seed), 4, [&](const auto&) {
                    for (const auto& [agent, others] : std::exchange(triggers, {})) {
                        const std::string focus = scene.focusOf(state.roster[agent].id);
                        const bool addsUp =
                            state.socialProfileOf(agent).social.conflict == Conflict::Everyone &&
                            others.size() > 1;
                        RC_ASSERT(others.contains(focus) ||
                                  (focus.empty() && (others.empty() || addsUp)));
                        reactions += focus.empty() ? 0 : 1;
                    }
                    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
                        for (Inhabitant other = 0;
                             other < state.size() && state.reactions[agent].mode == Mode::Calm;
                             ++other) {
                            auto& others = triggers[agent];
                            if (other != agent &&
                                scene.why(state.roster[agent].id, state.roster[other].id)
                                    .triggered) {
                                others.insert(state.roster[other].id);
                            }
                        }
                    }
                });
            },
            12));
        QVERIFY(reactions > 10);
    }

    void oneWorldHasOneHash() {
        const auto hashWith = [](std::uint64_t seed, int threads, bool backward) {
            Scene scene(test::projectOf(randomWorld(Random(seed), 2500, backward)), {}, threads);
            romp(scene, Random(1), 2);
            return hashOf(scene.state());
        };
        const std::uint64_t expected = hashWith(1, 1, false);
        QCOMPARE(hashWith(1, 3, true), expected);
        QVERIFY(hashWith(2, 1, false) != expected);
        for (const char* cap : {"avx2", "sse4", "scalar"}) {
            QVERIFY(capInstructionSet(cap));
            QCOMPARE(hashWith(1, 2, false), expected);
        }
        QCOMPARE(instructionSet(), "scalar");
    }

    void aCopyOfTheStateGoesOnTheSame() {
        Scene scene(randomWorld(Random(3), 60));
        romp(scene, Random(3), 3);
        Simulation copy(scene.state());
        scene.play(3, [&] { copy.step(); });
        QCOMPARE(hashOf(copy.state()), hashOf(scene.state()));
    }
};

POPULACE_TEST(InvariantsTest)

} // namespace invariants_test

#include "invariants_test.moc"
