#include "asset/shapes.h"
#include "sim/inspection/design_check.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace motion_test {

using namespace populace;
using test::Scene;

namespace {

const std::string walker =
    "agents:\n  - {id: a, position: [0, 0, 0], routine: {kind: route, points: [[0, 0, 10]]}}\n";

/// A platform 1.8 m high round (0, 10), with sheer sides but for ten stairs that go down toward +X.
Project terrace(const std::string& agents) {
    Mesh mesh = box({0, 0, 10}, {8, 1.8F, 8}, {});
    for (int stair = 1; stair < 10; ++stair) {
        append(mesh, box({3.85F + 0.3F * static_cast<float>(stair), 0, 10},
                         {0.3F, 1.8F - 0.18F * static_cast<float>(stair), 2}, {}));
    }
    Project project =
        test::projectOf("ground: {model: terrace}\nmodels: [{id: terrace, file: f}]\n" + agents);
    project.assets["terrace"] = std::make_shared<const Asset>(Asset{.mesh = mesh});
    return project;
}

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSluggishBodyArrivesWithoutCircling() {
        Scene scene("agents: [{id: a, position: [0, 0, 0], motion: {max_speed: 3, "
                    "max_acceleration: 0.5, max_turn_speed: 40, tolerance: 0.1},"
                    " routine: {kind: route, points: [[0, 0, 12], [1.5, 0, 11]]}}]");
        scene.play(25);
        QVERIFY(glm::distance(scene.placeOf("a"), {1.5F, 11}) <= 0.11F);
        QCOMPARE(scene["a"].velocity, Vec3(0));
    }

    void aRepeatedRouteComesRound() {
        Scene scene("agents: [{id: a, position: [0, 0, 0], routine: {kind: route, points: [[0, 0, "
                    "5], [0, 0, 0]], repeat: true}}]");
        int crossings = 0;
        bool beyond = false;
        scene.play(40, [&] {
            crossings += std::exchange(beyond, scene.placeOf("a").y > 2.5F) != beyond ? 1 : 0;
        });
        QVERIFY(crossings >= 8);
    }

    void aWandererKeepsToItsRange() {
        Scene scene("agents: [{id: a, position: [5, 0, 5], routine: {range: 4}}]");
        float furthest = 0;
        scene.play(
            120, [&] { furthest = std::max(furthest, glm::distance(scene.placeOf("a"), {5, 5})); });
        QVERIFY(furthest > 2.5F && furthest < 4.3F);
    }

    void aVisitorCannotSqueezeThroughAnotherInAnAlley() {
        Mesh walls = box({-1, 0, 0}, {1, 3, 12}, {});
        append(walls, box({1, 0, 0}, {1, 3, 12}, {}));
        Project project = test::projectOf("ground: {model: alley}\nmodels: [{id: alley, file: f}]");
        project.assets["alley"] = std::make_shared<const Asset>(Asset{.mesh = walls});
        Scene scene(project);
        scene.enter("still", {0.1F, 0}, 0);
        scene.enter("pushy", {0, -2}, 0);
        const float touching = 2 * scene.state().bodyLimits[scene.indexOf("still")].radius;
        scene.steer("pushy", {0, 1}, 0);
        float nearest = 9;
        scene.play(6, [&] { nearest = std::min(nearest, scene.between("still", "pushy")); });
        QVERIFY(std::abs(nearest - touching) < 0.02F);
        QVERIFY(scene.placeOf("pushy").y < 0);
        scene.steer("pushy", {0, -1}, 180);
        scene.play(2);
        QVERIFY(scene.between("still", "pushy") > 1.5F);
    }

    void oneThatStandsMakesWayAndGoesBack() {
        Scene scene(walker + "  - {id: b, position: [0, 0, 5], routine: {kind: stand}}");
        float aside = 0;
        float nearest = 9;
        scene.play(16, [&] {
            aside = std::max(aside, glm::distance(scene.placeOf("b"), {0, 5}));
            nearest = std::min(nearest, scene.between("a", "b"));
        });
        QVERIFY(aside > 0.15F && nearest > 0.59F);
        QVERIFY(glm::distance(scene.placeOf("b"), {0, 5}) < 0.12F && scene.placeOf("a").y > 9.4F);
    }

    void anAvatarIsStoppedAndPushesNobody() {
        Scene scene("walls: [{id: w, from: [5, -5], to: [5, 5]}]\nagents: [{id: a, position: [0, "
                    "0, 3], motion: {max_speed: 0}}]");
        scene.enter("ann", {0, 0}, 0);
        scene.steer("ann", {0, 6}, 0);
        scene.play(0.6);
        QCOMPARE(scene.placeOf("a"), Vec2(0, 3));
        QVERIFY(std::abs(scene.between("a", "ann") - 0.6F) < 0.01F);
        const auto bumps = scene.events(Event::Kind::Bump);
        QVERIFY(bumps.size() == 1 && bumps[0].subject == scene.indexOf("ann") &&
                bumps[0].other == scene.indexOf("a"));

        scene.steer("ann", {60, 0}, 90);
        scene.play(3);
        QVERIFY(std::abs(scene.placeOf("ann").x - 4.6F) < 0.01F);
    }

    void overlappingStartsPartGently() {
        Scene scene("agents: [{id: a, position: [0, 0, 0]}, {id: b, position: [0, 0, 0]}, {id: c, "
                    "position: [0.1, 0, 0]}]");
        scene.play(2, [&] { QVERIFY(glm::length(scene["a"].velocity) <= 1.401F); });
        QVERIFY(std::min({scene.between("a", "b"), scene.between("a", "c"),
                          scene.between("b", "c")}) > 0.59F);
    }

    void aWallMovedInPlayIsPlannedRound() {
        Scene scene(walker);
        scene.play(1);
        scene.command(UpdateProject{std::make_shared<const Project>(
            test::projectOf(walker + "walls: [{id: w, from: [-8, 4], to: [3, 4]}]"))});
        float widest = 0;
        scene.play(14, [&] { widest = std::max(widest, scene.placeOf("a").x); });
        QVERIFY(widest > 3.3F && glm::distance(scene.placeOf("a"), {0, 10}) < 0.5F);
    }

    void anUnreachableGoalIsReportedOnce() {
        Scene scene(walker + "walls: [{id: w, from: [-31, 4], to: [31, 4]}]");
        VERIFY_HOLDS(toText(designWarnings(scene.state())), "'a' has no path to (0, 10)");
        scene.enter("ann", {20, -20}, 0);
        scene.play(10);
        QCOMPARE(scene.events(Event::Kind::NoPath).size(), 1U);
        QVERIFY(scene.placeOf("a").y > 3 && glm::length(scene["a"].velocity) == 0);
        VERIFY_HOLDS(scene.why("a", "ann").text, "There is no path to (0.0, 10.0)");

        scene.command(UpdateProject{std::make_shared<const Project>(
            test::projectOf(walker + "walls: [{id: w, from: [-31, 4], to: [2, 4]}]"))});
        scene.play(10);
        QVERIFY(glm::distance(scene.placeOf("a"), {0, 10}) < 0.5F);
    }

    void aWalkerTakesTheStairs() {
        Scene scene(terrace(walker));
        float height = 0;
        scene.play(25, [&] {
            QVERIFY(std::abs(scene["a"].position.y - std::exchange(height, scene["a"].position.y)) <
                    0.4F);
        });
        QVERIFY(glm::distance(scene["a"].position, {0, 1.8F, 10}) < 0.5F);
    }

    void aCliffStopsAndHides() {
        Scene scene(terrace("agents: [{id: a, position: [0, 0, 4], routine: {kind: stand}, vision: "
                            "{distance: 20}}]"));
        scene.enter("ann", {0, 18}, 180);
        scene.steer("ann", {0, -3}, 180);
        scene.play(3);
        QVERIFY(scene.placeOf("ann").y > 14.2F && scene["ann"].position.y == 0);
        VERIFY_HOLDS(scene.why("a", "ann").text, "the ground is in between");
    }

    void aFlierPitchesAndCrossesWalls() {
        Scene scene("walls: [{id: w, from: [-31, 5], to: [31, 5]}]\nagents: [{id: a, position: [0, "
                    "3, 0], body: {travel: fly, lowest: 3, highest: 9},"
                    " routine: {kind: route, points: [[0, 8, 10], [0, 8.3, 25]]}}]");
        scene.play(3);
        QVERIFY(degrees(scene["a"].pitch) > 20);
        scene.play(10);
        QCOMPARE(scene["a"].pitch, 0.F);
        QVERIFY(scene["a"].position.z > 12 && scene["a"].position.y > 7.5F);
    }
};

POPULACE_TEST(MotionTest)

} // namespace motion_test

#include "motion_test.moc"
