#include "sim/animats/animat_reports.h"
#include "support/files.h"
#include "support/fish.h"
#include "support/runner.h"

#include <QTest>
#include <fmt/core.h>

namespace retinas_test {

using namespace populace;
using test::Scene;

namespace {

const Vec3 ballCentre(3, 3, 3.5F);

/// A fish that keeps its place unless it sees red, and a ball in front of a wall.
std::string ballAndWall(const std::string& ball, const std::string& wall,
                        const std::string& water = test::lake) {
    return fmt::format(
        "walls: [{{id: wall, from: [-12, 5], to: [16, 5], height: 9, colour: \"{}\"}}]\n"
        "props: [{}, {{id: ball, shape: ball, position: [3, 2.75, 3.5], size: [0.5, 0.5, 0.5],"
        " colour: \"{}\"}}]\n"
        "agents: [{{id: fish, position: [0, 1.5, 0], heading: 330, {}, routine: {{kind: stand}},"
        " motor: {}}}, eyes: {{kind: retinas, follows: [\"#e02020\"]}}}}]",
        wall, water, ball, test::fishBody, test::learnedMuscles);
}

float nearestToBall(Scene& scene) {
    float nearest = 100;
    scene.play(
        8, [&] { nearest = std::min(nearest, glm::distance(scene["fish"].position, ballCentre)); });
    return nearest;
}

/// A walker with eyes who follows red, and stands until it sees some.
std::string walkerAndBall(const std::string& position, const std::string& more = "") {
    return "props: [{id: ball, shape: ball, size: [0.6, 0.6, 0.6], colour: \"#e02020\", "
           "position: " +
           position + more +
           "}]\nagents: [{id: pat, position: [0, 0, 0], routine: {kind: stand},"
           " eyes: {kind: retinas, splay: 10, follows: [\"#e02020\"]}}]";
}

/// One who loves another that stands on grass, in front of a hedge.
std::string watcherOf(const std::string& colour, const std::string& props = "") {
    return "ground: {colour: \"#3f9a4c\"}\n"
           "walls: [{id: hedge, from: [-9, 6], to: [9, 6], height: 5, colour: \"#3f9a4c\"}]\n"
           "props: [" +
           props +
           "]\nagents:\n"
           "- {id: pat, position: [0, 0, 0], routine: {kind: stand}, hearing: {radius: 0},"
           " eyes: {kind: retinas, splay: 10}, feelings: [{toward: sam, value: love}]}\n"
           "- {id: sam, position: [0, 0, 5.5], routine: {kind: stand}, body: {colour: \"" +
           colour + "\"}}";
}

} // namespace

class RetinasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRedBallIsFollowed() {
        Scene scene(ballAndWall("#e02020", "#3f9a4c"));
        QVERIFY(nearestToBall(scene) < 1.2F);
        VERIFY_HOLDS(scene.why("fish", "ball").text, "finds them");
    }

    void theSameBallInTheWallsColourIsNot() {
        Scene green(ballAndWall("#3f9a4c", "#3f9a4c"));
        QVERIFY(nearestToBall(green) > 4.5F);

        // Now it has the colour that the fish looks for, and so has the wall.
        Scene red(ballAndWall("#e02020", "#e02020"));
        QVERIFY(nearestToBall(red) > 4.5F);
        VERIFY_HOLDS(reportAnimat(red.state(), "fish")->sight, "counts as background");
    }

    void murkyWaterHidesIt() {
        Scene scene(ballAndWall("#e02020", "#3f9a4c",
                                "{id: pond, shape: water, position: [0, 0, 0], size: [40, 6, 40], "
                                "solid: false, clarity: 3}"));
        QVERIFY(nearestToBall(scene) > 4.5F);
    }

    void theEyesJumpToATargetAndHoldItOnTheFovea() {
        Scene scene(walkerAndBall("[3, 1.3, 8]"));
        scene.play(2);
        for (int tick = 0; tick < 10; ++tick) {
            scene.play(secondsAt(1));
            const AnimatReport report = *reportAnimat(scene.state(), "pat");
            QCOMPARE(report.retinas.size(), 2U);
            for (const RetinaImage& eye : report.retinas) {
                QVERIFY(eye.marks[eye.marks.size() / 2] == RetinaImage::Mark::Target);
                const std::size_t middle = eye.edges.size() / 2;
                QVERIFY(eye.edges[1] - eye.edges[0] >
                        8 * (eye.edges[middle] - eye.edges[middle - 1]));
            }
        }
    }

    void theBodyTurnsOnlyOnceItsGazeIsThirtyDegreesAside() {
        Scene scene(walkerAndBall("[2, 1.3, 8]"));
        float bearingAtTurn = 0;
        scene.play(9, [&] {
            if (bearingAtTurn == 0 && scene["pat"].heading > radians(2)) {
                bearingAtTurn = degrees(headingOf(Vec2(2, 8) - scene.placeOf("pat")));
            }
        });
        QVERIFY2(bearingAtTurn > 28 && bearingAtTurn < 36,
                 qPrintable(QString::number(double(bearingAtTurn))));
        QVERIFY(glm::distance(scene.placeOf("pat"), {2, 8}) < 1.4F);
    }

    void aSwimmerClimbsOnlyPastFiveDegrees() {
        const auto firstClimb = [](float height) {
            Scene scene(fmt::format(
                "props: [{{id: ball, shape: ball, position: [0, {}, 8], colour: \"#e02020\"}}]\n"
                "agents: [{{id: fish, position: [0, 1.8, 0], {}, routine: {{kind: stand}},"
                " eyes: {{kind: retinas, splay: 0, follows: [\"#e02020\"], target_size: 1}}}}]",
                height - 0.5F, test::fishBody));
            scene.play(1);
            return scene["fish"].velocity;
        };
        const Vec3 level = firstClimb(2.35F);
        QVERIFY(level.z > 0.5F && std::abs(level.y) < 0.001F);
        QVERIFY(firstClimb(3.2F).y > 0.1F);
    }

    void aBallThatRollsIsSeenWhereItIs() {
        Scene scene(walkerAndBall("[0, 6, 6]", ", forces: \"use body\""));
        scene.play(9);
        QVERIFY(scene.why("pat", "ball").sees);
        QVERIFY(scene.placeOf("pat").y > 4);
    }

    void feelingsStartFromWhatTheRetinasPickOut() {
        Scene plain(watcherOf("#e02020"));
        plain.play(1);
        QCOMPARE(plain.focusOf("pat"), "sam");

        Scene camouflaged(watcherOf("#3f9a4c"));
        camouflaged.play(2);
        QCOMPARE(camouflaged.focusOf("pat"), "");
        QVERIFY(!camouflaged.why("pat", "sam").sees);
        VERIFY_HOLDS(camouflaged.why("pat", "sam").text, "Against hedge their contrast is 0.00");

        // A cone sees through what is not solid.
        Scene covered(
            watcherOf("#e02020", "{id: bush, position: [0, 0, 4], size: [3, 3, 1], solid: false}"));
        covered.play(2);
        QCOMPARE(covered.focusOf("pat"), "");
        VERIFY_HOLDS(covered.why("pat", "sam").text, "sam is hidden behind bush");
    }

    void whySaysWhenATargetIsTooFar() {
        Scene scene(walkerAndBall("[0, 1.3, 20]"));
        scene.play(2);
        QVERIFY(glm::length(scene.placeOf("pat")) < 0.01F);
        VERIFY_HOLDS(scene.why("pat", "ball").text, "ball is 20.0 m away, and its eyes reach 12 m");
    }
};

POPULACE_TEST(RetinasTest)

} // namespace retinas_test

#include "retinas_test.moc"
