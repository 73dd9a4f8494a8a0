#include "sim/inspection/design_check.h"
#include "sim/minds/compiled_mind.h"
#include "sim/minds/mind_reports.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <cstring>

namespace minds_test {

using namespace populace;
using test::Scene;

namespace {

/// The agent `a`, at the origin, whose mind `m` runs this.
std::string world(const std::string& runs, const std::string& more = "",
                  const std::string& traits = "") {
    return "agents:\n  - {id: a, position: [0, 0, 0], routine: {kind: stand}, mind: m, " + traits +
           "}\nminds:\n  - {id: m, variables: [{name: n}], runs: {" + runs + "}}\n" + more;
}

std::string script(const std::string& steps, const std::string& more = "",
                   const std::string& traits = "") {
    return world("kind: script, steps: [" + steps + "]", more, traits);
}

std::string stateOf(const Scene& scene) {
    return thoughtsOf(scene.state(), scene.indexOf("a")).front().active.back();
}

float countOf(const Scene& scene, const std::string& agent = "a") {
    const Minds& minds = scene.state().minds;
    const MindInstance& instance = *minds.find(scene.indexOf(agent));
    const std::vector<std::string>& names = compiledMindOf(minds, instance).variables;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, "n") - names.begin());
    float value = 0;
    std::memcpy(&value, &minds.memory.at(memoryOffsetOf(instance) + index * sizeof value),
                sizeof value);
    return value;
}

std::string whyOf(Scene& scene) {
    return explainMind(scene.state(), scene.indexOf("a"));
}

const std::string count = "{do: set, variable: n, value: n + 1}";

/// The ground is cut in two at z = 3, but for a door.
const std::string cellar = R"(
ground: {size: [20, 20]}
walls: [{id: w, from: [-10, 3], to: [-0.8, 3]}, {id: e, from: [0.8, 3], to: [10, 3]}]
props:
  - {id: door, position: [0, 0, 3], size: [1.6, 2.2, 0.1], use: door, key: key}
  - {id: key, position: [3, 0, 0], size: [0.1, 0.1, 0.1], use: item}
  - {id: table, position: [-4, 0, 0], size: [1, 0.8, 1]}
  - {id: bench, shape: bench, position: [0, 0, -4]}
)";

const std::string sentry = R"(kind: machine,
  states: [{name: duty, history: HISTORY}, {name: first, inside: duty, steps: [{do: wait, seconds: 1}]},
           {name: second, inside: duty}, {name: alarm}],
  transitions: [{from: first, to: second}, {from: duty, to: alarm, when: "distance(avatars) < 3"},
                {from: alarm, to: duty, when: elapsed > 0.5 s and distance(avatars) > 3}])";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

Project sample() {
    return *parseWorld(test::contents(test::sourceFile("projects/minds/world.yaml")),
                       test::plugins().catalogue());
}

} // namespace

#define VERIFY_SAYS(text, part)                                                                    \
    QVERIFY2(std::string(text).find(part) != std::string::npos, std::string(text).c_str())

class MindsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aScriptLoopsAndBranches() {
        Scene scene(
            script("{do: repeat, times: 2}, {do: repeat, times: 3}, " + count +
                   ", {do: end}, {do: end}, {do: if, when: n == 6}, {do: go_to, point: [4, 0, 0]}, "
                   "{do: else}, {do: go_to, point: [-4, 0, 0]}, {do: end}, "
                   "{do: repeat, when: n < 8}, {do: wait, seconds: 0.1}, " +
                   count + ", {do: end}, {do: wait}"));
        scene.play(7);
        QCOMPARE(countOf(scene), 8);
        QVERIFY(glm::distance(scene.placeOf("a"), Vec2(4, 0)) < 0.6F);
        VERIFY_SAYS(whyOf(scene), "step 15 of 15: Wait");
    }

    void aFeelingInterruptsAStepUnlessItIsSteadfast() {
        for (const bool steadfast : {false, true}) {
            Scene scene(script(std::string("{do: wait, seconds: 3, steadfast: ") +
                                   (steadfast ? "true}, " : "false}, ") + count,
                               "", "feelings: [{toward: avatars, value: hate}]"));
            scene.enter("v", {0, 3}, 180);
            scene.play(2);
            QCOMPARE(glm::length(scene.placeOf("a")) < 0.01F, steadfast);
            scene.command(Leave{scene.indexOf("v")});
            scene.play(2);
            QCOMPARE(countOf(scene), steadfast ? 1 : 0);
            scene.play(8);
            QCOMPARE(countOf(scene), 1);
        }
    }

    void aDoorNeedsItsKeyAndThenLetsWaysAndSightThrough() {
        Scene scene(script(
            "{do: go_to, point: [0, 0, 7]}, {do: if, when: failed}, " + count +
                ", {do: end}, {do: open, target: door}, {do: wait, seconds: 1}, {do: pick_up, "
                "target: key}, "
                "{do: open, target: door}, {do: go_to, point: [0, 0, 7]}, {do: wait, seconds: 1}, "
                "{do: close, target: door}, {do: wait}",
            cellar));
        scene.enter("v", {0, 9}, 180);
        std::string said;
        bool seen = false;
        scene.play(30, [&] {
            said += whyOf(scene);
            if (scene.placeOf("a").y < 2.5F && scene.why("a", "v").sees) {
                seen = true;
                QCOMPARE(scene.state().minds.propState(scene.state().minds.findProp("door")).open,
                         1U);
            }
        });
        QCOMPARE(countOf(scene), 1);
        VERIFY_SAYS(said, "it did not hold the door's key");
        QVERIFY(seen && scene.placeOf("a").y > 3);
        QVERIFY(scene.state().scenery->findOccluder({0, 1, 0}, {0, 1, 6}) != nullptr);
    }

    void aHandReachesWhatItCarriesToATable() {
        Scene scene(script("{do: pick_up, target: key}, {do: put_down, target: table}, {do: wait}",
                           cellar));
        float nearest = 9;
        scene.play(14, [&] {
            for (const AgentActivity& activity : frameOf(scene.state()).activities) {
                const Vec2 hand = scene.placeOf("a") +
                                  fromBody(onGround(*activity.hand), direction(scene["a"].heading));
                nearest = std::min(
                    nearest, glm::distance(atHeight(hand, activity.hand->y), Vec3(3, 0.05F, 0)));
            }
        });
        QVERIFY(nearest < 0.02F);
        const PropPose key = frameOf(scene.state()).props.back();
        QVERIFY(key.holder == nobody && glm::distance(key.position, Vec3(-3.65F, 0.8F, 0)) < 0.4F);
        QVERIFY(std::abs(key.position.y - 0.8F) < 0.01F);
    }

    void aBenchSeatsOnlyAsManyAsFit() {
        Scene scene(cellar + R"(
minds: [{id: m, runs: {kind: script, steps: [{do: sit, target: bench}, {do: if, when: seated}, {do: wait, until: time > 15}, {do: get_up}]}}]
species: [{id: s, mind: m, flock: {calm: 0}, routine: {kind: stand}}]
agents: [{id: a, species: s, position: [-2, 0, -1]}, {id: b, species: s, position: [2, 0, -1]}, {id: c, species: s, position: [7, 0, 1]}]
)");
        scene.play(14);
        const std::vector<AgentActivity> sitting = frameOf(scene.state()).activities;
        QCOMPARE(sitting.size(), 2U);
        QVERIFY(glm::distance(*sitting[0].seat, Vec3(0, 0.47F, -0.5F)) < 0.2F);
        scene.play(3);
        QVERIFY(frameOf(scene.state()).activities.empty());
    }

    void wordsGesturesAndSignalsComeAcross() {
        Scene scene(R"yaml(
minds:
  - {id: crier, runs: {kind: script, steps: [{do: express, expression: sad}, {do: say, text: Oh}, {do: gesture, gesture: bow}, {do: signal, signal: help, distance: 6}, {do: play}]}}
  - {id: helper, runs: {kind: script, steps: [{do: wait, until: signal(help)}, {do: go_to, target: caller, distance: 1.5}, {do: wait}]}}
agents: [{id: a, mind: crier, position: [0, 0, 0]}, {id: near, mind: helper, position: [5, 0, 0]}, {id: far, mind: helper, position: [-7, 0, 0]}]
)yaml");
        scene.play(1);
        QCOMPARE(frameOf(scene.state()).activities.front().says, "Oh");
        QVERIFY(scene["a"].mood == Mood::Sad && scene["a"].gesture == Gesture::Speak);
        scene.play(2);
        QVERIFY(scene["a"].gesture == Gesture::Bow && scene["a"].actionBegan > 55);
        scene.play(2);
        QVERIFY(scene["a"].action == Action::Perform);
        scene.play(2.9);
        QVERIFY(scene.between("a", "near") < 1.6F && scene.between("a", "far") > 6.9F);
    }

    void conditionsReadTheSenses() {
        const std::vector<std::pair<std::string, float>> cases = {
            {"sees(avatars)", 1},
            {"sees(table)", 0},
            {"hears(avatars)", 1},
            {"hears(herd)", 0},
            {"looked_at", 0},
            {"feeling(avatars)", 0.1F},
            {"mode(calm)", 1},
            {"holding", 0},
            {"distance(key, table)", 7},
            {"left(key)", 3},
            {"ahead(bench)", -4},
            {"speed_left(avatars)", 0.5F},
            {"distance(herd) > 5 m and distance(herd) < 8 m", 1},
            {"chance(100%) and not chance(0)", 1},
            {"1 / 0 > 1e9 and 0 / 0 != 1", 1},
            {"0 / 0", 0}};
        for (const auto& [formula, expected] : cases) {
            Scene scene(
                script("{do: wait, seconds: 0.2}, {do: set, variable: n, value: '" + formula + "'}",
                       cellar + "species: [{id: herd, routine: {kind: stand}, flock: {calm: 0}}]\n"
                                "populations: [{id: p, species: herd, position: [0, 0, 7.5], size: "
                                "[18, 4], count: 40}]",
                       "feelings: [{toward: avatars, value: 0.1}]"));
            scene.enter("v", {0, 2}, 0);
            scene.steer("v", {0.5F, 0}, 0);
            scene.play(0.4);
            QVERIFY2(std::abs(countOf(scene) - expected) < 1e-3F, formula.c_str());
        }
    }

    void aParentsTransitionLeavesAnyChildAndHistoryReturnsToIt() {
        for (const std::string history : {"true", "false"}) {
            Scene scene(world(replaced(sentry, "HISTORY", history)));
            scene.play(2);
            QCOMPARE(stateOf(scene), "second");
            scene.enter("v", {0, 4}, 0);
            VERIFY_SAYS(scene.why("a", "v").text,
                        "to alarm when distance(avatars) < 3 (distance(avatars) is 4 m)");
            scene.steer("v", {0, -1}, 0);
            scene.play(1.5);
            QCOMPARE(stateOf(scene), "alarm");
            scene.command(Leave{scene.indexOf("v")});
            scene.play(0.5);
            QCOMPARE(stateOf(scene), history == "true" ? "second" : "first");
        }
    }

    void fuzzyStatesBlendByDegree() {
        Scene scene(world(R"(kind: fuzzy, states: [
            {name: east, memberships: [{of: "1", curve: [[0, 0], [4, 1]]}], steps: [{do: go_to, point: [900, 0, 0]}]},
            {name: north, steps: [{do: go_to, point: [0, 0, 900]}]}])"));
        scene.play(4);
        QVERIFY(glm::distance(onGround(scene["a"].velocity), 1.4F * Vec2(0.25F, 0.75F)) < 0.03F);
        VERIFY_SAYS(whyOf(scene), "25% east");
    }

    void aPlannerKeepsToItsBudgetAndSaysWhyItHasNoPlan() {
        const std::string planner = R"(kind: planner, budget: 1,
            facts: [{name: near, when: "distance(avatars) < 9"}, {name: x}, {name: y}, {name: z}],
            actions: [{name: dear, needs: near, makes: z, cost: 9}, {name: one, needs: near, makes: x, steps: [{do: wait, seconds: 1}]},
                      {name: two, needs: x, makes: y}, {name: three, needs: y, makes: z}],
            goals: [{name: g, wants: z}])";
        Scene scene(world(planner));
        scene.play(1);
        VERIFY_SAYS(whyOf(scene), "no plan for 'g': 'z' takes an action such as 'dear', which "
                                  "needs 'near', and no action makes 'near'");
        scene.enter("v", {0, 5}, 0);
        scene.play(secondsAt(3));
        VERIFY_SAYS(whyOf(scene), "is planning");
        scene.play(secondsAt(1));
        VERIFY_SAYS(whyOf(scene), "one, two and then three");
        scene.play(2);
        VERIFY_SAYS(whyOf(scene), "no goal that is unmet");
    }

    void mistakesAreNamedAndNoneHangsATick() {
        const std::vector<std::pair<std::string, std::string>> cases = {
            {"kind: machine, states: [{name: idle}], transitions: [{from: idle, to: idel}]",
             "there is no state 'idel'; did you mean 'idle'?"},
            {"kind: machine, states: [{name: x}, {name: y}]", "state 'y': it is unreachable"},
            {"kind: machine, states: [{name: x, inside: y}, {name: y, inside: x}]",
             "inside itself"},
            {"kind: machine, states: [{name: x}, {name: y}], transitions: [{from: x, to: y}, "
             "{from: y, to: x}]",
             "'x' to 'y' to 'x' takes no time"},
            {"kind: script, steps: [{do: repeat}, " + count + "]",
             "step 1: this loop takes no time"},
            {"kind: script, repeat: true, steps: [" + count + "]", "loop takes no time"},
            {"kind: script, steps: [{do: end}, {do: else}]", "follows no 'if'"},
            {"kind: script, steps: [{do: run, mind: m}]", "no mind may run itself"},
            {"kind: script, steps: [{do: wait, until: tiem > 2}]",
             "column 1 of 'tiem > 2': there is no name 'tiem'"},
            {"kind: script, steps: [{do: wait, until: time > 2 m}]",
             "a time on one side and a length"},
            {"kind: script, steps: [{do: wait, until: signal(go)}]", "'go', which no mind sends"},
            {"kind: script, steps: [{do: set, variable: k, value: 1}]", "there is no variable 'k'"},
            {"kind: script, steps: [{do: open, target: a}]", "no prop 'a' whose use is 'door'"},
            {"kind: fuzzy, states: [{name: x, memberships: [{of: time, curve: [[0, 7]]}]}]",
             "from 0 to 1"},
            {"kind: planner, facts: [{name: f}], goals: [{name: g, wants: f}]",
             "goal 'g': it is impossible: no action makes 'f'"},
            {"kind: network, senses: [time], hidden: [3], weights: [1, 2]",
             "a 1-3-2 network needs 14 weights, and it has 2"}};
        for (const auto& [runs, fault] : cases) {
            Scene scene(world(runs));
            VERIFY_SAYS(toText(designWarnings(scene.state())), fault);
            scene.play(1);
            QVERIFY(!whyOf(scene).empty());
        }
    }

    void anEditInPlayKeepsItsPlaceAndItsLoad() {
        const std::string before =
            script("{do: pick_up, target: key}, " + count +
                       ", {do: open, target: door}, {do: wait, seconds: 60}, " + count,
                   cellar);
        Scene scene(before);
        scene.play(12);
        const auto revise = [&](const std::string& yaml) {
            scene.command(UpdateProject{std::make_shared<const Project>(test::projectOf(yaml))});
        };
        revise(replaced(before, "60", "1"));
        VERIFY_SAYS(whyOf(scene), "step 4 of 5");
        scene.play(1);
        QCOMPARE(countOf(scene), 2);
        revise(script("{do: go_to, point: [0, 0, 6]}, {do: wait}", cellar));
        scene.play(6);
        QVERIFY(scene.placeOf("a").y > 5 && countOf(scene) == 2);
        VERIFY_SAYS(whyOf(scene), "It carries key.");
    }

    void theSampleIsSoundAndACopyOfItsStatePlaysTheSame() {
        Scene scene(sample());
        QCOMPARE(toText(designWarnings(scene.state())), "");
        scene.enter("v", {-5, -15}, 0);
        scene.steer("v", {0.2F, 1}, 0);
        scene.play(15);
        Simulation copy(scene.state(), 2);
        scene.play(45, [&] {
            copy.step();
            QCOMPARE(hashOf(copy.state()), hashOf(scene.state()));
        });
        State changed = scene.state();
        changed.minds.memory.back() ^= std::byte{1};
        QVERIFY(hashOf(changed) != hashOf(scene.state()));
    }

    void aWorldOfMindsIsSavedAsItWasWritten() {
        QCOMPARE(worldText(sample().world, test::plugins().catalogue()),
                 test::contents(test::sourceFile("projects/minds/world.yaml")));
    }
};

POPULACE_TEST(MindsTest)

} // namespace minds_test

#include "minds_test.moc"
