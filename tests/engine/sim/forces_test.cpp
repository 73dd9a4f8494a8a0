#include "sim/inspection/design_check.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "support/forces.h"
#include "support/runner.h"

namespace forces_test {

using namespace populace;
using namespace populace::test;

namespace {

Project sample() {
    return *loadProject(sourceFile("projects/forces"), plugins().catalogue());
}

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void forcesRewindAndHash() {
        Scene scene(sample());
        QCOMPARE(toText(designWarnings(scene.state())), "");
        scene.play(2);
        const State kept = scene.state();
        scene.play(4);
        Simulation again(kept, 4);
        while (again.state().tick < scene.state().tick) {
            again.step();
        }
        QCOMPARE(hashOf(again.state()), hashOf(scene.state()));

        State nudged = kept;
        nudged.forces.movers[nudged.forces.bodies.front()].angularVelocity.x += 1e-3F;
        QVERIFY(hashOf(nudged) != hashOf(kept));
    }

    void aWorldWithoutFieldsRunsNoneOfThis() {
        Scene scene("props: [{id: crate}]\nagents: [{id: mira, position: [3, 0, 0]}]");
        scene.play(0.1);
        QVERIFY(!scene.state().forces.fields && scene.state().forces.movers.empty());
        QCOMPARE(std::ranges::count(scene.simulation().phaseTimes(), "forces", &PhaseTime::name),
                 0);
    }

    void aRevisionLeavesBodiesInFlight() {
        const std::string thrown = ball("thrown", {0, 9, 0}, "use body;launch x=1");
        Scene scene("props:\n" + thrown + ball("moved", {0, 9, 2}, "use body"));
        scene.play(1);
        const PhysicsState before = bodyOf(scene, "thrown");
        scene.command(UpdateProject{std::make_shared<const Project>(
            projectOf("props:\n" + ball("another", {5, 0, 5}, "use body") + thrown +
                      ball("moved", {0, 9, 4}, "use body")))});
        QCOMPARE(bodyOf(scene, "thrown").position, before.position);
        QCOMPARE(bodyOf(scene, "thrown").velocity, before.velocity);
        QCOMPARE(bodyOf(scene, "moved").position, Vec3(0, 9.1F, 4));
        scene.play(0.1);
        QVERIFY(bodyOf(scene, "thrown").position.x > before.position.x);
    }

    void aVisitorKicksAndDribbles() {
        const std::string text = "bounce=0.6;use body;use kickable";
        Scene scene("props:\n" + ball("ahead", {0, 0, 0.8F}, text) +
                    ball("behind", {0, 0, -0.8F}, text));
        scene.enter("ann", {0, 0}, 0);
        scene.play(0.5);
        VERIFY_NEAR(bodyOf(scene, "ahead").position.z, 0.8, 1e-3);
        scene.command(MakeGesture{scene.indexOf("ann"), Gesture::Kick});
        scene.play(0.7);
        const BodyPose shown = frameOf(scene.state()).dynamics.bodies.front();
        QVERIFY2(shown.id == "ahead" && shown.centre.z > 3 && shown.centre.y > 0.3F,
                 fmt::format("{} {}", shown.centre.z, shown.centre.y).c_str());
        VERIFY_NEAR(bodyOf(scene, "behind").position.z, -0.8, 1e-3);

        scene.steer("ann", {0, -2}, 180);
        scene.play(2);
        QVERIFY(bodyOf(scene, "behind").position.z < scene.placeOf("ann").y - 0.39F);
    }

    void aBodyIsNoPartOfTheScenery() {
        const Scene scene("props:\n" + prop("crate", "box", {0, 0, 0}, Vec3(1), "use body") +
                          prop("ice", "box", {5, 0, 0}, Vec3(1), "friction=0"));
        QVERIFY(scene.state().scenery->isFree({{0, 0, 0}, 0.3F, 1.7F}));
        QVERIFY(!scene.state().scenery->isFree({{5, 0, 0}, 0.3F, 1.7F}));
    }

    void badNumbersAreClampedAndNamed() {
        for (const auto& [field, words] : {std::pair("1/(d-d)", "has a pole"),
                                           {"sqrt(-1-d)", "is not a number"},
                                           {"exp(1000)", "overflows"},
                                           {"-1e20", "is too strong"}}) {
            Scene scene("props:\n" +
                        ball("ball", {0, 0, 0},
                             fmt::format("use body;force wild;  field {};  at (1, 0, 1)", field)) +
                        ball("next", {0.2F, 0, 0}, "use body") +
                        "agents: [{id: mira, position: [-3, 0, -3], " + forces("use solid") + "}]");
            VERIFY_HOLDS(toText(designWarnings(scene.state())), "the field 'wild' of 'ball'");
            scene.play(3);
            VERIFY_HOLDS(toText(clampWarningsOf(scene.state())), words);
            for (const PhysicsState& mover : scene.state().forces.movers) {
                QVERIFY2(glm::length(mover.position) < 400 && glm::length(mover.velocity) < 100.1F,
                         field);
            }
        }
        Scene gale(forces("flow x=1/(time-time)") + "\nprops:\n" +
                   ball("ball", {0, 1, 0}, "use wind"));
        gale.play(1);
        VERIFY_HOLDS(toText(clampWarningsOf(gale.state())), "the field 'flow' of the world");
    }

    void aTypoIsFoundInTheFile() {
        const Scratch scratch;
        const auto file = scratch.write(
            "world.yaml",
            "populace: 1\nforces: \"flow x=tme\"\nspecies:\n  - id: folk\n    forces: |\n\n"
            "      use wind\n      use gravty\nagents: [{id: mira, species: folk, position: [0, 0, "
            "0]}]\n");
        const Scene scene(*loadProject(file, plugins().catalogue()));
        const std::string faults = toText(designWarnings(scene.state()));
        VERIFY_HOLDS(faults,
                     "world.yaml:2:17: error: in the forces of the world, there is no name");
        VERIFY_HOLDS(faults, "world.yaml:8:11: error: in the forces of 'mira', nothing is defined");
    }

    void textsSurviveSaving() {
        const Catalogue& catalogue = plugins().catalogue();
        for (const char* text :
             {"a;  b # c;;d: e;", "a;b", " a;b", "a;;", "a;\\tb ;", ";a", "a;  ;b"}) {
            const Project project =
                projectOf(forces(text) + "\nprops:\n" + ball("ball", {0, 0, 0}, text));
            const std::string saved = worldText(project.world, catalogue);
            const auto reread = parseWorld(saved, catalogue);
            VERIFY_OK(reread);
            QVERIFY2(reread->world.settings() == project.world.settings(), saved.c_str());
            QVERIFY2(*reread->world.find(Kind::Prop, "ball") ==
                         *project.world.find(Kind::Prop, "ball"),
                     saved.c_str());
            QCOMPARE(worldText(reread->world, catalogue), saved);
        }
        VERIFY_HOLDS(worldText(sample().world, catalogue), "    forces: |\n      mass=");
    }
};

POPULACE_TEST(ForcesTest)

} // namespace forces_test

#include "forces_test.moc"
