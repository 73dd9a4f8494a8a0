#include "sim/visitors/building.h"
#include "support/forces.h"
#include "support/runner.h"

namespace collisions_test {

using namespace populace;
using namespace populace::test;

namespace {

const std::string building = "visitors: {build: true}\nprops:\n";

std::string crate(float mass) {
    return prop("crate", "box", {0, 0, 2}, Vec3(1),
                fmt::format("mass={};bounce=0.1;use body", mass));
}

} // namespace

class CollisionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void blocksStopAndCarryBodies() {
        for (const char* shape : {"ball", "box"}) {
            Scene scene(building +
                        prop("thrown", shape, {-3, 0, 0.25F}, Vec3(0.2F), "use body;launch x=30") +
                        prop("dropped", shape, {0.25F, 3, 0.25F}, Vec3(0.2F), "use body"));
            scene.enter("ann", {0, 3}, 0);
            scene.command(Build{scene.indexOf("ann"), {0, 0, 0}, 0});
            scene.play(3, [&] { QVERIFY(bodyOf(scene, "thrown").position.x < 0); });
            VERIFY_NEAR(bodyOf(scene, "dropped").position.y, 0.6F, 0.01F);
            scene.command(Build{scene.indexOf("ann"), {0, 0, 0}});
            scene.play(2);
            VERIFY_NEAR(bodyOf(scene, "dropped").position.y, 0.1F, 0.01F);
        }
    }

    void noBlockIsBuiltInsideABody() {
        Scene scene(building + ball("ball", {0.25F, 0, 0.25F}, "use body"));
        scene.enter("ann", {0, 3}, 0);
        State state = scene.state();
        VERIFY_HOLDS(faultOf(build(state, {scene.indexOf("ann"), {0, 0, 0}, 0})), "in the way");
        VERIFY_OK(build(state, {scene.indexOf("ann"), {1, 0, 0}, 0}));
    }

    void aVisitorShovesOnlyWhatIsLight() {
        const auto walkInto = [](float mass) {
            Scene scene("props:\n" + crate(mass));
            scene.enter("ann", {0, 0}, 0);
            scene.steer("ann", {0, 1.4F}, 0);
            scene.play(6, [&] {
                QVERIFY(bodyOf(scene, "crate").position.z - scene.placeOf("ann").y > 0.7F);
            });
            return bodyOf(scene, "crate").position.z - 2;
        };
        QVERIFY(walkInto(10) > 5);
        VERIFY_NEAR(walkInto(500), 0, 0.05F);
        VERIFY_NEAR(walkInto(1e6F), 0, 0.01F);
    }

    void aHeavyCrateStopsAnAgent() {
        for (const std::string& walk : {std::string("routine: {kind: route, points: [[0, 0, 9]]}"),
                                        forces("use seek at (0, 0, 9)")}) {
            Scene scene("agents: [{id: bob, position: [0, 0, 0], " + walk + "}]\nprops:\n" +
                        crate(1000));
            scene.play(6);
            VERIFY_NEAR(bodyOf(scene, "crate").position.z, 2, 0.05F);
            VERIFY_NEAR(scene.placeOf("bob").y, 1.25F, 0.1F);
        }
    }
};

POPULACE_TEST(CollisionsTest)

} // namespace collisions_test

#include "collisions_test.moc"
