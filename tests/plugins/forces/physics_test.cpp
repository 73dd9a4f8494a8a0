#include "support/forces.h"
#include "support/runner.h"

namespace physics_test {

using namespace populace;
using namespace populace::test;

namespace {

constexpr float g = 9.81F;

/// A block that lies on one slope of a roof 20 m deep.
Scene blockOnSlope(float angle, float own, float slopes, const std::string& shape = "box") {
    const float rise = std::tan(radians(angle));
    return Scene(
        "props:\n" +
        prop("slope", "roof", {0, 0, 0}, {4, 10 * rise, 20}, fmt::format("friction={}", slopes)) +
        prop("block", shape, {0, 9.12F * rise + 0.03F, 1}, Vec3(0.2F),
             fmt::format("friction={};bounce=0;rolling=0;use body", own)));
}

float accelerationOf(Scene& scene) {
    scene.play(0.8);
    const float before = glm::length(bodyOf(scene, "block").velocity);
    scene.play(0.5);
    return (glm::length(bodyOf(scene, "block").velocity) - before) / 0.5F;
}

} // namespace

class PhysicsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aBodyFallsFreelyWhateverItsMass() {
        Scene scene("props:\n" + ball("light", {0, 50, 0}, "mass=0.01;use body") +
                    ball("heavy", {2, 50, 0}, "mass=900;use body"));
        for (const float seconds : {0.2F, 0.4F, 0.6F, 0.8F, 1.F}) {
            scene.play(0.2);
            for (const char* id : {"light", "heavy"}) {
                const float fall = g * square(seconds) / 2;
                VERIFY_NEAR(50.1F - bodyOf(scene, id).position.y, fall, 0.002F * fall);
            }
        }
    }

    void twiceTheMassGivesHalfTheAcceleration() {
        const std::string thrust = ";force;  field x=z=6";
        Scene scene(
            "props:\n" + ball("one", {0, 1, 0}, "mass=2" + thrust) +
            ball("two", {0, 2, 0}, "mass=4;use inertia" + thrust) +
            ball("keel", {0, 3, 0}, "mass=2;force;  field x=-3*mass;  affect delta" + thrust));
        scene.play(1);
        VERIFY_NEAR(bodyOf(scene, "one").velocity.x, 3, 1e-3);
        VERIFY_NEAR(bodyOf(scene, "two").velocity.x, 1.5, 1e-3);
        VERIFY_NEAR(bodyOf(scene, "keel").velocity.x, 1, 1e-3);
        VERIFY_NEAR(bodyOf(scene, "keel").velocity.z, 3, 1e-3);
    }

    void aBallBouncesToTheSquareOfItsBounceAndComesToRest() {
        Scene scene("props:\n" + ball("ball", {0, 2, 0}, "bounce=0.7;use body"));
        scene.play(0.7);
        float highest = 0;
        scene.play(0.8,
                   [&] { highest = std::max(highest, bodyOf(scene, "ball").position.y - 0.1F); });
        VERIFY_NEAR(highest, 2 * 0.49F, 0.03);
        scene.play(5);
        VERIFY_NEAR(bodyOf(scene, "ball").position.y, 0.1, 1e-3);
        VERIFY_NEAR(glm::length(bodyOf(scene, "ball").velocity), 0, 1e-3);
    }

    void aBlockSlipsAtTheAngleOfItsFriction() {
        for (const auto& [own, slopes] : {std::pair(0.5F, 0.5F), {0.5F, 0.08F}, {0.9F, 0.9F}}) {
            const float friction = std::sqrt(own * slopes);
            const float limit = degrees(std::atan(friction));
            Scene holds = blockOnSlope(limit - 0.5F, own, slopes);
            holds.play(8);
            const float creep = glm::length(bodyOf(holds, "block").velocity);
            QVERIFY2(creep > 1e-4F && creep < 2e-3F, std::to_string(creep).c_str());
            VERIFY_NEAR((bodyOf(holds, "block").rotation * Vec3(0, 1, 0)).y,
                        std::cos(radians(limit - 0.5F)), 1e-3);
            for (const float beyond : {0.5F, 10.F}) {
                Scene slips = blockOnSlope(limit + beyond, own, slopes);
                const float angle = radians(limit + beyond);
                const float found = accelerationOf(slips);
                VERIFY_NEAR(found, g * (std::sin(angle) - friction * std::cos(angle)), 0.02);
            }
        }
    }

    void aBallRolls() {
        Scene slope = blockOnSlope(15, 0.5F, 0.5F, "ball");
        const float found = accelerationOf(slope);
        VERIFY_NEAR(found, 5.F / 7 * g * std::sin(radians(15)), 0.02);

        Scene level("props:\n" + ball("ball", {0, 0, 0}, "rolling=0;use body;launch x=3.5") +
                    ball("slowed", {0, 0, 2}, "use body;launch x=1"));
        level.play(7);
        VERIFY_NEAR(bodyOf(level, "ball").velocity.x, 2.5, 0.01);
        VERIFY_NEAR(bodyOf(level, "ball").angularVelocity.z, -25, 0.1);
        VERIFY_NEAR(bodyOf(level, "slowed").velocity.x, 0, 2e-3);
    }

    void aBlockRidesAMovingFloor() {
        Scene scene("props:\n" + prop("floor", "box", {0, 1, 0}, {4, 0.2F, 4}, "launch x=1") +
                    prop("block", "box", {0, 1.2F, 0}, Vec3(0.3F), "mass=50;use body"));
        scene.play(4);
        QCOMPARE(bodyOf(scene, "floor").velocity, Vec3(1, 0, 0)); // Forces are one-way.
        VERIFY_NEAR(bodyOf(scene, "block").velocity.x, 1, 2e-3);
        VERIFY_NEAR(bodyOf(scene, "block").position.x, 4 - 1 / (2 * 0.5F * g), 0.02);
    }

    void blocksStack() {
        std::string world = "props:\n";
        for (const float level : {0.F, 1.F, 2.F, 3.F}) {
            world += prop(fmt::format("b{}", level), "box", {0.05F * level, 0.5F * level, 0},
                          Vec3(0.5F), "use body");
        }
        Scene scene(world);
        scene.play(5);
        VERIFY_NEAR(glm::distance(bodyOf(scene, "b3").position, Vec3(0.15F, 1.75F, 0)), 0, 0.01);
    }

    void aMutualPairKeepsItsMomentum() {
        for (const char* law :
             {"bounce=1;use solid", "use magnet, pole=4", "use solid;use friction",
              "charge q=1;force;  field -5*mass*d;  kind q"}) {
            Scene scene("props:\n" +
                        ball("a", {-2, 5, 0}, fmt::format("mass=1;launch x=3;{}", law)) +
                        ball("b", {0, 5, 0.05F}, fmt::format("mass=3;{}", law)));
            scene.play(2);
            const Vec3 momentum = bodyOf(scene, "a").velocity + 3.F * bodyOf(scene, "b").velocity;
            VERIFY_NEAR(glm::distance(momentum, Vec3(3, 0, 0)), 0, 1e-3);
            QVERIFY2(glm::length(bodyOf(scene, "b").velocity) > 0.2F, law);
        }
        Scene scene("props:\n" + ball("a", {-2, 5, 0}, "bounce=1;launch x=3;use solid") +
                    ball("b", {0, 5, 0}, "bounce=1;use solid"));
        scene.play(1);
        VERIFY_NEAR(bodyOf(scene, "b").velocity.x, 3, 0.01);
    }

    void chargesMultiplyAndOnlyLikeKindsMeet() {
        const auto pushOf = [](const std::string& own, const std::string& others) {
            Scene scene("props:\n" +
                        ball("a", {1, 5, 0}, "charge " + own + ";force;  field 0.01;  kind q") +
                        ball("b", {0, 5, 0}, "charge " + others));
            scene.play(1);
            return 100 * bodyOf(scene, "a").velocity.x;
        };
        VERIFY_NEAR(pushOf("q=2", "q=3"), 6, 1e-3);
        VERIFY_NEAR(pushOf("q=-2", "q=-3"), 6, 1e-3);
        VERIFY_NEAR(pushOf("q=2", "q=-3"), -6, 1e-3);
        VERIFY_NEAR(pushOf("q=2", "other=3"), 0, 0);
    }

    void aSpringAndAPendulumKeepTime() {
        Scene scene(
            "props:\n" + ball("spring", {1, 4.9F, 0}, "force;  field -pi^2*d;  at (0, 5, 0)") +
            ball("bob", {0.2F, 5.905F, 5}, "use gravity;use tether at (0, 10, 5), length=4"));
        scene.play(4);
        VERIFY_NEAR(bodyOf(scene, "spring").position.x, 1, 0.01);
        VERIFY_NEAR(bodyOf(scene, "bob").position.x, 0.2F * std::cos(4 * std::sqrt(g / 4)), 0.005);
    }

    void dragGivesATerminalSpeedAndLiftFliesAKite() {
        Scene fall("props:\n" + ball("ball", {0, 200, 0}, "mass=0.05;use gravity;use wind"));
        fall.play(6);
        VERIFY_NEAR(-bodyOf(fall, "ball").velocity.y, std::sqrt(0.05F * g / (0.3F * pi * 0.01F)),
                    0.01);

        Scene kite(forces("flow x=8") + "\nprops:\n" +
                   prop("kite", "box", {5, 0, 0}, {1, 0.02F, 1},
                        "mass=0.3;use body;use wind, drag=0.4, lift=0.9;use tether at (0, 0, 0), "
                        "length=10"));
        kite.play(20);
        const Vec3 place = bodyOf(kite, "kite").position;
        VERIFY_NEAR(glm::length(place), 10, 0.05);
        VERIFY_NEAR(place.y / place.x, (0.9F * 38.4F - 0.3F * g) / (0.4F * 38.4F), 0.02);
    }

    void steepFieldsStayStable() {
        for (const char* field :
             {"1/(d+0.99)^50", "1/(d+0.99)^500", "1e9*max(-d, 0)", "exp(-2000*d)"}) {
            Scene scene("props:\n" +
                        ball("ball", {0, 3, 0},
                             fmt::format("use gravity;force;  field y={};  at Floor.y=0", field)));
            scene.play(10, [&] {
                const float height = bodyOf(scene, "ball").position.y;
                QVERIFY2(height > -0.1F && height < 3.11F,
                         fmt::format("{}: {}", field, height).c_str());
            });
            QCOMPARE(toText(clampWarningsOf(scene.state())), "");
        }
    }

    void nothingFastPassesThroughAWall() {
        for (const float speed : {30.F, 95.F}) {
            for (const float start : {-5.F, -5.07F, -5.13F, -5.2F}) {
                const std::string text = fmt::format("bounce=0.5;use solid;launch x={}", speed);
                Scene scene(
                    "walls: [{id: wall, from: [0, -5], to: [0, 5], thickness: 0.01}]\nprops:\n" +
                    prop("ball", "ball", {start, 1, 0}, Vec3(0.04F), text) +
                    prop("box", "box", {start, 1, 2}, Vec3(0.04F), text));
                scene.play(0.4, [&] {
                    QVERIFY(bodyOf(scene, "ball").position.x < 0 &&
                            bodyOf(scene, "box").position.x < 0);
                });
                VERIFY_NEAR(bodyOf(scene, "ball").velocity.x, -speed / 2, speed / 100);
            }
        }
        // Nor does one that is at rest until another strikes it.
        Scene scene("walls: [{id: wall, from: [0, -5], to: [0, 5], thickness: 0.01}]\nprops:\n" +
                    ball("near", {-0.16F, 1, 0}, "bounce=1;use solid") +
                    ball("fast", {-5, 1, 0}, "bounce=1;use solid;launch x=60"));
        scene.play(0.4, [&] {
            QVERIFY(bodyOf(scene, "near").position.x < 0 && bodyOf(scene, "fast").position.x < 0);
        });
    }

    void aBallLandsOnStockPropsAndStaysOnTheGround() {
        Scene scene("ground: {size: [20, 20]}\nprops:\n- {id: bench, shape: bench, heading: 30}\n" +
                    ball("dropped", {0, 3, 0}, "use body") +
                    ball("thrown", {5, 0, 5}, "use body;launch x=20"));
        scene.play(3);
        QVERIFY(bodyOf(scene, "dropped").position.y > 0.4F);
        QVERIFY(bodyOf(scene, "thrown").position.x < 10);
    }
};

POPULACE_TEST(PhysicsTest)

} // namespace physics_test

#include "physics_test.moc"
