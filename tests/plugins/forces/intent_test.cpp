#include "support/forces.h"
#include "support/runner.h"

namespace intent_test {

using namespace populace;
using namespace populace::test;

namespace {

std::string walker(const std::string& text, const std::string& more = {}) {
    return fmt::format(
        "agents: [{{id: mira, position: [0, 0, 0], routine: {{kind: stand}}, {}{}}}]\n", more,
        forces(text));
}

const std::string room = "props:\n- {id: chair, position: [0, 0, 4], size: [2, 0.9, 0.6]}\n"
                         "- {id: door, position: [0, 0, 9], size: [1, 2, 0.1], solid: false}\n";

const AgentActivity* activityIn(const Frame& frame) {
    return frame.activities.empty() ? nullptr : &frame.activities.front();
}

} // namespace

class IntentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWalkerGetsUpAndGoesRoundTheChairToTheDoor() {
        Scene scene(room + walker("seated=1;use go_to at door"));
        QVERIFY(activityIn(frameOf(scene.state()))->seat);
        scene.play(0.9);
        QCOMPARE(scene.placeOf("mira"), Vec2(0));
        float widest = 0;
        scene.play(14, [&] { widest = std::max(widest, std::abs(scene.placeOf("mira").x)); });
        QVERIFY(activityIn(frameOf(scene.state())) == nullptr);
        QVERIFY(widest > 1.3F);
        VERIFY_NEAR(glm::distance(scene.placeOf("mira"), {0, 9}), 0, 0.4);
        VERIFY_NEAR(glm::length(scene["mira"].velocity), 0, 0.01);
    }

    void repulsionKeepsItClearOfTheChair() {
        const auto leastGap = [](const std::string& more) {
            Scene scene(room + walker("use seek at door;use damp at door" + more));
            const Area chair{{-1, 3.7F}, {1, 4.3F}};
            float gap = 9;
            scene.play(12, [&] {
                const Vec2 place = scene.placeOf("mira");
                gap = std::min(gap, glm::distance(place, chair.nearestTo(place)) - 0.3F);
            });
            return gap;
        };
        VERIFY_NEAR(leastGap(""), 0, 0.02);
        VERIFY_NEAR(leastGap(";use avoid at door"), 0.5, 0.35);
    }

    void dampingEndsOvershoot() {
        const auto furthest = [](const std::string& text) {
            Scene scene("props:\n" + ball("drone", {0, 0.9F, 0}, text));
            float x = 0;
            scene.play(12, [&] { x = std::max(x, bodyOf(scene, "drone").position.x); });
            return x;
        };
        QVERIFY(furthest("use seek at (6, 1, 0)") > 6.5F);
        VERIFY_NEAR(furthest("use seek at (6, 1, 0);use damp at (6, 1, 0)"), 6, 0.02);
    }

    void intentGoesThroughTheBodysLimits() {
        Scene scene(walker("use seek at (25, 0, 0), pace=50",
                           "motion: {max_speed: 1, max_acceleration: 0.5}, ") +
                    "props:\n" +
                    ball("drone", {0, 5, 0}, "effort=2;use seek at (1000, 5, 0), pace=50"));
        Vec3 before(0);
        scene.play(5, [&] {
            const Vec3 velocity = scene["mira"].velocity;
            QVERIFY(glm::distance(velocity, std::exchange(before, velocity)) <=
                    0.501F * tickSeconds);
        });
        VERIFY_NEAR(glm::length(before), 1, 1e-3);
        VERIFY_NEAR(bodyOf(scene, "drone").velocity.x, 10, 0.01);
    }

    void groupsSwitchAndCascade() {
        Scene scene("props:\n" + ball("ball", {0, 1, 0},
                                      "group outer;  when time>=1;  group first;    force;      "
                                      "field x=1;    until time>=2;"
                                      "  then second;    force;      field z=1;  until "
                                      "time>=4;then last;  force;    field y=1"));
        scene.play(7);
        VERIFY_NEAR(glm::distance(bodyOf(scene, "ball").velocity, Vec3(1, 3, 2)), 0, 1e-3);
    }

    void itsRoutineRunsWhileItIntendsNothing() {
        Scene scene(
            walker("group errand;  use seek at (4, 0, 0);  use damp at (4, 0, 0);  until time>6"));
        scene.play(6);
        QVERIFY(scene.placeOf("mira").x > 3.5F);
        scene.play(8);
        QVERIFY(scene.placeOf("mira").x < 0.2F);
    }

    void aWalkerLeansIntoTheWindAndKeepsItsFeet() {
        const auto walk = [](float wind) {
            Scene scene(forces(fmt::format("flow x={}", wind)) + "\n" +
                        walker("use wind, drag=1.1;use go_to at (25, 0, 0)"));
            scene.play(10, [&] { QCOMPARE(scene["mira"].position.y, 0); });
            return frameOf(scene.state());
        };
        const Frame still = walk(0);
        const Frame against = walk(-16);
        const Frame before = walk(20);
        QVERIFY(against.figures[0].position.x < still.figures[0].position.x - 1);
        QVERIFY(before.figures[0].position.x > 10 * 1.4F); // A push comes after its own top speed.
        const float speed = 16 + against.figures[0].position.x / 10;
        VERIFY_NEAR(activityIn(against)->lean.x, 0.6F * 1.1F * 0.62F * square(speed) / (70 * 9.81F),
                    0.02);
        QVERIFY(activityIn(before)->lean.x < 0);
    }

    void noGalePushesAWalkerThroughAWall() {
        Scene scene(forces("flow x=100") +
                    "\nwalls: [{id: wall, from: [3, -20], to: [3, 20], thickness: 0.02}]\n" +
                    walker("mass=5;use wind"));
        scene.play(5);
        VERIFY_NEAR(scene.placeOf("mira").x, 2.6, 0.1);
    }

    void aFieldMayComeFromVisitors() {
        Scene scene(forces("avatars;  charge charm=-1") + "\n" +
                    walker("intent;  field mass;  kind charm;  within 8"));
        scene.enter("far", {-20, 0}, 0);
        scene.play(2);
        QCOMPARE(scene.placeOf("mira"), Vec2(0));
        scene.enter("ann", {6, 0}, 0);
        scene.play(3);
        QVERIFY(scene.placeOf("mira").x > 1.5F);
    }
};

POPULACE_TEST(IntentTest)

} // namespace intent_test

#include "intent_test.moc"
