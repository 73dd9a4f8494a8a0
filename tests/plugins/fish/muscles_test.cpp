#include "sdk/animat.h"
#include "sdk/plugins.h"
#include "sim/animats/animat_reports.h"
#include "support/files.h"
#include "support/fish.h"
#include "support/program.h"
#include "support/runner.h"
#include "world/motor_owner.h"

#include <QTest>
#include <fmt/core.h>

namespace muscles_test {

using namespace populace;
using test::Scene;

namespace {

/// A fish that wants to swim to a point.
std::string swimmer(const std::string& motor, const std::string& goal = "[0, 2, 18]",
                    const std::string& props = test::lake) {
    return fmt::format("props: [{}]\nagents: [{{id: fish, position: [0, 2, 0], {}, motor: {}, "
                       "routine: {{kind: route, points: [{}]}}}}]",
                       props, test::fishBody, motor, goal);
}

float distanceSwum(const Project& project, double seconds) {
    Scene scene(project);
    scene.play(seconds);
    return glm::length(scene.placeOf("fish"));
}

/// The greatest factor by which a spring is longer or shorter than it is in the first report.
float strainOf(const AnimatReport& rest, const AnimatReport& now) {
    float worst = 1;
    for (const AnimatReport::Spring& spring : rest.springs) {
        const float ratio = glm::distance(now.masses[spring.from], now.masses[spring.to]) /
                            glm::distance(rest.masses[spring.from], rest.masses[spring.to]);
        worst = std::isfinite(ratio) ? std::max({worst, ratio, 1 / ratio}) : 1e9F;
    }
    return worst;
}

} // namespace

class MusclesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itSwimsOnlyWhileItsMusclesCanContract() {
        QVERIFY(distanceSwum(test::projectOf(swimmer(test::learnedMuscles + "}")), 6) > 4);
        QVERIFY(distanceSwum(test::projectOf(swimmer(test::learnedMuscles + ", contraction: 0}")),
                             6) < 0.001F);
    }

    /// It falls from high up, so that no floor can be what holds it back.
    void withNoWaterItThrashesAndGoesNowhere() {
        Scene scene("agents: [{id: fish, position: [0, 100, 0], motor: " + test::learnedMuscles +
                    "}, body: {travel: swim, radius: 0.2, lowest: 0, highest: 100},"
                    " routine: {kind: route, points: [[0, 100, 18]]}}]");
        int widestBeat = 0;
        scene.play(
            4, [&] { widestBeat = std::max(widestBeat, std::abs(scene["fish"].spine.yaws[4])); });
        QVERIFY(widestBeat > 20 && scene["fish"].position.y > 5);
        QVERIFY(glm::length(scene.placeOf("fish")) < 0.01F);
        scene.play(4);
        QVERIFY(glm::length(scene["fish"].position) < 0.01F);
        VERIFY_HOLDS(toText(scene.state().animats.warnings), "'fish' starts out of the water");
    }

    void learningMakesItThreeTimesAsFastAsItsFirstStroke() {
        Project project = test::projectOf(swimmer("{kind: muscles}"));
        VERIFY_HOLDS(toText(Scene(project).state().animats.warnings), "has not learned to swim");
        const float before = distanceSwum(project, 8);

        const MotorOwner owner = *motorOwnerOf(project.world, *project.world.handleOf("fish"));
        const auto learned = test::plugins()
                                 .findAnimatPart("motors", owner.kind)
                                 ->learn(owner.settings, [](const LearningTrial&) { return true; });
        VERIFY_OK(learned);
        applyUnchecked(project.world, storeControllers(project.world, owner.handle, *learned));
        const float after = distanceSwum(project, 8);
        qInfo("%.2f m before, and %.2f m after", double(before), double(after));
        QVERIFY(before > 0.01F && after > 3 * before && after > 5);
        QCOMPARE(toText(Scene(project).state().animats.warnings), "");
    }

    void theCommandSavesWhatItLearnsInTheWorld() {
        const test::Scratch scratch;
        const auto call = [&](const QStringList& arguments) {
            return test::runProgram(test::program(), arguments, scratch.path());
        };
        scratch.write("world.yaml", "populace: 1\n" + swimmer("{kind: muscles, tail: 0.2}"));
        VERIFY_HOLDS(call({"learn", ".", "--only", "lake"}).errors,
                     "no species or inhabitant called 'lake'");
        VERIFY_HOLDS(call({"learn", "."}).out, "fish: from ");
        VERIFY_HOLDS(test::contents(scratch.path("world.yaml")), "tail: 0.2, swim: {frequency: ");
        QCOMPARE(call({"check", "."}).errors, "");
    }

    void slackMusclesCannotLearn() {
        const auto learned =
            test::plugins()
                .findAnimatPart("motors", "muscles")
                ->learn({{{"contraction", 0.0}}}, [](const LearningTrial&) { return true; });
        VERIFY_HOLDS(test::faultOf(learned), "its muscles are slack");
    }

    void itTurnsClimbsAndStops() {
        Scene scene(swimmer(test::learnedMuscles + "}", "[3, 4, -5]"));
        scene.play(14);
        QVERIFY(glm::distance(scene["fish"].position, {3, 4, -5}) < 0.7F);
        QVERIFY(glm::length(scene["fish"].velocity) < 0.05F);
    }

    void withoutFinsItCannotClimb() {
        Scene scene(swimmer(test::learnedMuscles + ", fins: 0}", "[0, 5, 8]"));
        scene.play(6);
        QVERIFY(scene["fish"].position.z > 4 && std::abs(scene["fish"].position.y - 2) < 0.5F);
    }

    void itStaysInWaterThatHasNoPanes() {
        Scene scene(swimmer(
            test::learnedMuscles + "}", "[0, 2, 18]",
            "{id: pond, shape: water, position: [0, 0, 0], size: [4, 4, 4], solid: false}"));
        scene.play(8);
        QVERIFY(scene["fish"].position.z > 1.5F && scene["fish"].position.z <= 2);
    }

    /// Every corner of the body's settings, driven as hard as controllers can, and dropped into the
    /// water from 30 m.
    void noSettingMakesTheBodyBlowUp() {
        const Schema& rows = *test::plugins().findAnimatPart("motors", "muscles")->schema;
        const std::array keys{"width", "depth", "tail", "fins", "stiffness"};
        std::string world = "props: [" + test::lake + "]\nagents:\n";
        for (unsigned corner = 0; corner < 1U << keys.size(); ++corner) {
            std::string settings;
            for (unsigned bit = 0; const char* key : keys) {
                const Limits limits = findProperty(rows, key)->limits;
                settings += fmt::format("{}: {}, ", key,
                                        (corner >> bit++ & 1U) != 0 ? limits.max : limits.min);
            }
            world += fmt::format(
                "- {{id: f{}, position: [{}, 36, 0], routine: {{range: 2}}, motion: {{max_speed: "
                "30}},"
                " body: {{travel: swim, radius: 0.05, lowest: 0, highest: 36}}, motor: {{kind: "
                "muscles, {}"
                "contraction: {}, swim: {{frequency: 4, amplitudes: [1, 1, 1], lags: [{}, {}]}},"
                " turn: {{bends: [1, 1, 1], gain: 3}}}}}}\n",
                corner, static_cast<int>(corner) - 16, settings,
                findProperty(rows, "contraction")->limits.max, corner % 3 * 90, corner % 5 * 45);
        }
        Scene scene(world);
        std::vector<AnimatReport> rest;
        for (const Inhabitant one : scene.present()) {
            rest.push_back(*reportAnimat(scene.state(), scene.state().roster[one].id));
        }
        float worst = 1;
        for (int sample = 0; sample < 36; ++sample) {
            scene.play(secondsAt(5));
            for (const AnimatReport& start : rest) {
                worst = std::max(worst, strainOf(start, *reportAnimat(scene.state(), start.agent)));
            }
        }
        qInfo("the worst strain is a factor of %.2f", double(worst));
        QVERIFY(worst < 2.5F);
    }
};

POPULACE_TEST(MusclesTest)

} // namespace muscles_test

#include "muscles_test.moc"
