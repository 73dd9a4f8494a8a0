#include "sim/inspection/design_check.h"
#include "support/levels.h"
#include "support/runner.h"

#include <QTest>

#include <fmt/core.h>

namespace levels_test {

using namespace populace;
using test::block;
using test::Scene;
using test::sheet;

namespace {

std::string walker(const std::string& id, const Vec3& from, const Vec3& to,
                   const std::string& more = "") {
    return fmt::format(
        "  - {{id: {}, position: [{}, {}, {}], heading: {}, routine: {{kind: route, points: "
        "[[{}, {}, {}]]}}, {}}}\n",
        id, from.x, from.y, from.z, degrees(headingOf(onGround(to - from))), to.x, to.y, to.z,
        more);
}

/// A deck 3 m up from -7 to 7, with no way onto it.
const std::string deck =
    "ground: {size: [40, 40]}\nprops:\n  - {id: deck, shape: platform, size: [14, 3, 14]}\n";
/// Its stairs, which go down toward -Z.
const std::string stairs =
    "  - {id: stairs, shape: stairs, position: [0, 0, -9.5], size: [2, 3, 5]}\n";

Project withModel(Mesh mesh, const std::string& yaml) {
    return test::projectWith(
        {.mesh = std::move(mesh)},
        "ground: {size: [30, 30]}\nprops: [{id: p, shape: model, model: level}]\n" + yaml);
}

/// Treads of no thickness and no risers, once round a post, and a landing.
Mesh spiralStairs() {
    Mesh mesh = cylinder({}, {0.2F, 4, 0.2F}, {});
    for (int step = 1; step <= 15; ++step) {
        const auto at = [&](int edge, float radius) {
            return Vertex{atHeight(direction(radians(24.F * static_cast<float>(edge))) * radius,
                                   0.2F * static_cast<float>(step))};
        };
        append(mesh, {{at(step - 1, 0.1F), at(step - 1, 1.1F), at(step, 1.1F), at(step, 0.1F)},
                      {{0, 1, 2}, {0, 2, 3}}});
    }
    append(mesh, sheet({0, 3, 0.1F}, {0, 0, 3}, {3, 0, 0}));
    return mesh;
}

/// Solid steps of 0.2 by 0.2 m and 0.8 m wide, up to a landing at (0, 3, 4).
Mesh steepStairs() {
    Mesh mesh = block({-2, 2.8F, 3}, {2, 3, 6});
    for (int step = 0; step < 15; ++step) {
        const float edge = 0.2F * static_cast<float>(step);
        append(mesh, block({-0.4F, 0, edge}, {0.4F, edge + 0.2F, edge + 0.2F}));
    }
    return mesh;
}

/// A ramp of 30° up to the same landing, wound upside down and with a crack across it.
Mesh untidyRamp() {
    return test::joined({sheet({-1, 0, -2.2F}, {2, 0, 0}, {0, 1.5F, 2.6F}),
                         sheet({-1, 1.55F, 0.47F}, {2, 0, 0}, {0, 1.45F, 2.53F}),
                         sheet({-2, 3, 3}, {4, 0, 0}, {0, 0, 3})});
}

bool isAt(const Scene& scene, const std::string& id, const Vec3& place) {
    return glm::distance(scene[id].position, place) < 0.6F;
}

} // namespace

class LevelsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfStairIsWalkedBothWays() {
        const Vec3 low(6, 0, -6);
        for (const auto& [mesh, high] :
             {std::pair(spiralStairs(), Vec3(2, 3, 2)), std::pair(steepStairs(), Vec3(1, 3, 5)),
              std::pair(untidyRamp(), Vec3(1, 3, 5))}) {
            for (const auto& [from, to] : {std::pair(low, high), std::pair(high, low)}) {
                Scene scene(withModel(mesh, "agents:\n" + walker("a", from, to)));
                float highestStep = 0;
                float height = from.y;
                scene.play(35, [&] {
                    highestStep = std::max(highestStep,
                                           std::abs(std::exchange(height, scene["a"].position.y) -
                                                    scene["a"].position.y));
                });
                QVERIFY(isAt(scene, "a", to));
                QVERIFY(highestStep < 0.45F);
            }
        }
    }

    void stairsAreSlowerUpThanDown() {
        const auto speed = [](const Vec3& from, const Vec3& to) {
            Scene scene(deck + stairs + "agents:\n" + walker("a", from, to));
            float seconds = 0;
            scene.play(20, [&] {
                seconds += std::abs(scene.placeOf("a").y + 9.5F) < 1.5F ? tickSeconds : 0;
            });
            return 3 / seconds;
        };
        const float up = speed({0, 0, -15}, {0, 3, -3});
        const float down = speed({0, 3, -3}, {0, 0, -15});
        QVERIFY(up > 0.42F && up < 0.58F);
        QVERIFY(down > 0.58F && down < 0.81F);
    }

    void peopleGoRoundASofaUnlessItBarsTheWay() {
        for (const float width : {3.F, 40.F}) {
            Scene scene(withModel(block({-width / 2, 0, 2}, {width / 2, 0.38F, 3}),
                                  "agents:\n" + walker("a", {0, 0, 0}, {0, 0, 6})));
            float highest = 0;
            scene.play(12, [&] { highest = std::max(highest, scene["a"].position.y); });
            QVERIFY(isAt(scene, "a", {0, 0, 6}));
            QCOMPARE(highest > 0.3F, width > 30);
        }
    }

    void aFaceOfNoThicknessBlocksFromBothSides() {
        Scene scene(withModel(sheet({-5, 0, 0}, {10, 0, 0}, {0, 3, 0}), ""));
        for (const float side : {1.F, -1.F}) {
            const std::string id = side > 0 ? "north" : "south";
            scene.enter(id, {side, 3 * side}, 0);
            scene.steer(id, {0, -6 * side}, 0);
            scene.play(2);
            QVERIFY(std::abs(scene.placeOf(id).y - 0.3F * side) < 0.01F);
        }
    }

    void nobodyWalksOffALedgeOrUnderALowCeiling() {
        Scene scene(withModel(test::joined({block({-3, 2.8F, -3}, {3, 3, 3}),
                                            sheet({6, 1.5F, -3}, {4, 0, 0}, {0, 0, 6})}),
                              ""));
        scene.command(Enter{"high", {{{0, 3, 0}}}});
        scene.enter("low", {8, -6}, 0);
        scene.steer("high", {1, 4}, 0);
        scene.steer("low", {0, 4}, 0);
        scene.play(5);
        QVERIFY(isAt(scene, "high", {2.8F, 3, 2.8F})); // It slid along the edge into the corner.
        QVERIFY(scene.placeOf("low").y < -3);
    }

    void nobodyCreepsOverALedge() {
        Scene scene(deck);
        scene.command(Enter{"ann", {{{1, 3, 6.999F}}}});
        scene.steer("ann", {0, 0.002F}, 0);
        scene.play(5);
        QVERIFY(scene.placeOf("ann").y <= 7.0001F);
    }

    void floorsKeepPeopleApart() {
        Scene scene(deck + "species: [{id: folk, flock: {calm: 0.5}}]\nagents:\n" +
                    walker("above", {-5, 3, 3}, {5, 3, 3},
                           "species: folk, feelings: [{toward: below, value: love}]") +
                    walker("below", {5, 0, 3.1F}, {-5, 0, 3.1F}, "species: folk"));
        float swerve = 0;
        scene.play(10, [&] { swerve = std::max(swerve, std::abs(scene.placeOf("above").y - 3)); });
        QVERIFY(swerve < 0.01F);
        QVERIFY(isAt(scene, "above", {5, 3, 3}) && isAt(scene, "below", {-5, 0, 3.1F}));
        QVERIFY(scene.events(Event::Kind::Bump).empty());
    }

    void nobodySwervesForOneBehindAWall() {
        Scene scene("walls: [{id: w, from: [0, -10], to: [0, 10]}]\nagents:\n" +
                    walker("a", {-0.45F, 0, -6}, {-0.45F, 0, 6}) +
                    walker("b", {0.45F, 0, 6}, {0.45F, 0, -6}));
        float swerve = 0;
        scene.play(9, [&] { swerve = std::max(swerve, std::abs(scene.placeOf("a").x + 0.45F)); });
        QVERIFY(swerve < 0.01F);
    }

    void aGoalOverheadIsReachedByTheStairs() {
        Scene scene(deck + stairs +
                    "minds: [{id: m, runs: {kind: script, steps: [{do: go_to, point: [3, 3, "
                    "3]}]}}]\nagents:\n" +
                    walker("a", {-3, 0, 3}, {-3, 3, 3}) +
                    "  - {id: b, position: [3, 0, 3], mind: m, routine: {kind: stand}}");
        bool arrived = false;
        scene.play(50, [&] { arrived = arrived || isAt(scene, "b", {3, 3, 3}); });
        QVERIFY(isAt(scene, "a", {-3, 3, 3}));
        QVERIFY(arrived);
    }

    void aPopulationStaysOnItsFloor() {
        const Scene scene(deck +
                          "  - {id: crate, position: [12, 0, 0], size: [3, 1, 3]}\npopulations:\n"
                          "  - {id: down, size: [30, 30], count: 100}\n"
                          "  - {id: up, position: [0, 3, 0], size: [30, 30], count: 40}");
        QCOMPARE(scene.state().agents, 140U);
        for (const Profile& one : scene.state().roster) {
            QCOMPARE(scene[one.id].position.y, one.id.starts_with("up") ? 3.F : 0.F);
        }
    }

    void whoeverStartsOnAnotherFloorIsReported() {
        const auto state = instantiate(
            test::projectOf(
                "props: [{id: stage, size: [9, 1, 9]}]\nagents: [{id: a, position: [0, 0, 0]}, "
                "{id: b, position: [20, 7, 0]}]"),
            test::plugins());
        QCOMPARE(state->kinematics[0].position, Vec3(0, 1, 0));
        QCOMPARE(state.diagnostics().size(), 1U);
        QVERIFY(state.diagnostics()[0].message.find("moved to the floor at 1.0 m") !=
                std::string::npos);
    }

    void aFlierKeepsOutOfARoof() {
        Scene scene(withModel(
            sheet({-15, 3, -15}, {30, 0, 0}, {0, 0, 30}),
            "agents: [{id: a, position: [0, 2, 0], body: {travel: fly, lowest: 1, highest: 9}}]"));
        float highest = 0;
        scene.play(30, [&] { highest = std::max(highest, scene["a"].position.y); });
        QVERIFY(highest > 2.3F && highest < 2.41F);
    }

    void aBallRollsInsideAModel() {
        const Mesh room =
            test::joined({block({-3, 2.8F, -3}, {3, 3, 3}), sheet({2, 3, -3}, {0, 2, 0}, {0, 0, 6}),
                          block({-3, 5, -3}, {3, 5.2F, 3})});
        const auto ball = [](const std::string& id, float height) {
            return fmt::format(
                "  - {{id: {}, shape: ball, size: [0.3, 0.3, 0.3], position: [0, {}, 1], forces: "
                "\"mass=0.4\\nlaunch x=2\\nuse body\"}}\n",
                id, height);
        };
        Scene scene(
            test::projectWith({.mesh = room}, "props:\n  - {id: p, shape: model, model: level}\n" +
                                                  ball("inside", 4) + ball("under", 1)));
        scene.play(3);
        const Vec3 inside = scene.state().forces.body("inside")->position;
        QVERIFY(inside.y > 3.14F && inside.y < 3.3F && inside.x < 1.86F);
        QVERIFY(scene.state().forces.body("under")->position.x > 2.2F);
    }

    void aSpeciesKeepsToTheAreasThatItPrefers() {
        Scene scene(
            "areas: [{id: lawn, size: [10, 10], cost: 8, costs: [{species: dog, cost: 1}]}]\n"
            "species: [{id: dog}, {id: puppy, extends: dog}]\nagents:\n" +
            walker("person", {-9, 0, 1}, {9, 0, 1}) +
            walker("puppy1", {-9, 0, -2}, {9, 0, -2}, "species: puppy"));
        std::map<std::string, int> ticksOnLawn;
        scene.play(25, [&] {
            for (const std::string id : {"person", "puppy1"}) {
                ticksOnLawn[id] += Area::around({0, 0}, 4.6F).contains(scene.placeOf(id)) ? 1 : 0;
            }
        });
        QCOMPARE(ticksOnLawn["person"], 0);
        QVERIFY(ticksOnLawn["puppy1"] > 150);
        QVERIFY(isAt(scene, "person", {9, 0, 1}));
    }

    void linksAreTakenInTurn() {
        for (const std::string link : {"kind: ladder, from: [3, 0, -7.5], to: [3, 3, -6.4]",
                                       "kind: lift, from: [3, 0, 3], to: [3, 3, 3]",
                                       "kind: escalator, from: [3, 0, -12], to: [3, 3, -6.4]"}) {
            std::string yaml = fmt::format("{}links: [{{id: l, {}}}]\nagents:\n", deck, link);
            for (int i = 0; i < 4; ++i) {
                const auto x = static_cast<float>(2 * i - 5);
                yaml += walker(fmt::format("up{}", i), {x, 0, -15}, {x, 3, 5}) +
                        walker(fmt::format("down{}", i), {x, 3, 0}, {x, 0, -17});
            }
            Scene scene(yaml);
            scene.play(110);
            for (int i = 0; i < 4; ++i) {
                const auto x = static_cast<float>(2 * i - 5);
                QVERIFY2(isAt(scene, fmt::format("up{}", i), {x, 3, 5}), link.c_str());
                QCOMPARE(isAt(scene, fmt::format("down{}", i), {x, 0, -17}),
                         link.find("escalator") == link.npos);
            }
        }
    }

    void aVisitorClimbsALadderByWalkingIntoIt() {
        Scene scene(deck + "links: [{id: l, from: [3, 0, -7.5], to: [3, 3, -6.4]}]");
        scene.enter("ann", {3, -10}, 0);
        scene.steer("ann", {0, 1}, 0);
        scene.play(14);
        QCOMPARE(scene["ann"].position.y, 3.F);
    }

    void aPartCanBeADoorOrNotSolid() {
        const Asset level{.mesh = test::joined({block({-20, 0, 2}, {-0.5F, 3, 2.2F}),
                                                block({0.5F, 0, 2}, {20, 3, 2.2F}),
                                                block({-0.5F, 0, 2}, {0.5F, 2.1F, 2.05F})}),
                          .parts = {{"walls", 0, 24}, {"leaf", 24, 12}}};
        const auto getsThrough = [&](const std::string& part, const std::string& steps) {
            Scene scene(test::projectWith(
                level,
                "ground: {size: [20, 20]}\nprops:\n  - {id: p, shape: model, model: level, "
                "heading: 20}\n"
                "  - {id: leaf, shape: part, of: p, part: leaf, " +
                    part + "}\nminds: [{id: m, runs: {kind: script, steps: [" + steps +
                    "{do: go_to, point: [0, 0, 6]}]}}]\n"
                    "agents: [{id: a, position: [0, 0, -2], mind: m, routine: {kind: stand}}]"));
            bool arrived = false;
            scene.play(15, [&] { arrived = arrived || isAt(scene, "a", {0, 0, 6}); });
            return arrived;
        };
        QVERIFY(!getsThrough("use: door", ""));
        QVERIFY(getsThrough("use: door", "{do: open, target: leaf}, "));
        QVERIFY(getsThrough("solid: false", ""));
    }

    void aRouteWithNoPathSaysWhy() {
        const Scene scene(withModel(test::joined({block({-20, 0, 2}, {-0.2F, 3, 2.2F}),
                                                  block({0.2F, 0, 2}, {20, 3, 2.2F})}),
                                    "agents:\n" + walker("a", {3, 0, 0}, {3, 0, 6})));
        const Diagnostics warnings = designWarnings(scene.state());
        QCOMPARE(warnings.size(), 1U);
        QVERIFY2(warnings[0].message.find("0.40 m wide, which is 0.20 m too narrow") !=
                     std::string::npos,
                 warnings[0].message.c_str());
    }

    void aCrowdOnTwoFloorsMovesAsEachWouldAlone() {
        const auto places = [](int below) {
            Scene scene(fmt::format(
                "ground: {{size: [50, 50]}}\nprops: [{{id: floor, position: [0, 2.8, 0], size: "
                "[50, 0.2, 50]}}]\n"
                "walls: [{{id: w, from: [-9, 0], to: [9, 0], elevation: 3}}]\n"
                "species: [{{id: folk, flock: {{calm: 0.5}}}}]\npopulations:\n"
                "  - {{id: a, species: folk, position: [0, 3, 0], size: [40, 40], count: 150}}\n"
                "  - {{id: b, species: folk, size: [40, 40], count: {}}}",
                below));
            scene.play(2);
            return std::vector(scene.state().kinematics.begin(),
                               scene.state().kinematics.begin() + 150);
        };
        // The grid has one layer for the first two, and one for each floor for the last.
        const auto alone = places(0);
        for (const auto& together : {places(50), places(300)}) {
            for (std::size_t i = 0; i < alone.size(); ++i) {
                QVERIFY(glm::distance(alone[i].position, together[i].position) < 0.01F);
            }
        }
    }

    void planningIsSpreadOverTicksAndTheSameOnAnyThreads() {
        const Project project =
            withModel(spiralStairs(),
                      "species: [{id: folk, flock: {calm: 0.2}, routine: {kind: route, points: "
                      "[[2, 3, 2]]}}]\n"
                      "populations: [{id: crowd, species: folk, size: [28, 28], count: 1100}]");
        Scene alone(project, {}, 1);
        Scene shared(project, {}, 3);
        const auto waiting = [&] {
            return std::ranges::count(alone.state().paths, Path::Status::Wanted, &Path::status);
        };
        alone.play(secondsAt(1));
        QVERIFY(waiting() > 900 && waiting() < 1100);
        alone.play(secondsAt(29));
        shared.play(1);
        QCOMPARE(hashOf(alone.state()), hashOf(shared.state()));
    }
};

POPULACE_TEST(LevelsTest)

} // namespace levels_test

#include "levels_test.moc"
