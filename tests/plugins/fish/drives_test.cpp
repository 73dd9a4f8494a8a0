#include "replay/replay_buffer.h"
#include "sim/animats/animat_reports.h"
#include "sim/commands.h"
#include "sim/kernels/instruction_set.h"
#include "support/files.h"
#include "support/fish.h"
#include "support/runner.h"

#include <QTest>
#include <fmt/core.h>

namespace drives_test {

using namespace populace;
using test::Scene;

namespace {

/// Fish of one species in a small tank, which a visitor can stand beside.
std::string tankOf(int count, const std::string& traits,
                   const std::string& eyes = ", eyes: {kind: retinas}") {
    return fmt::format(
        "visitors: {{feed: true}}\n"
        "props: [{{id: tank, shape: water, position: [0, 0, 0], size: [4, 2, 3]}}]\n"
        "species: [{{id: carp, body: {{travel: swim, radius: 0.14, lowest: 0.15, highest: 1.6,"
        " colour: \"#f5821e\"}}, motion: {{max_speed: 0.7}}, routine: {{pace: 0.6}}, motor: "
        "{}}}{}, {}}}]\n"
        "populations: [{{id: f, species: carp, position: [0, 1, 0], size: [3, 2], count: {}}}]",
        test::learnedMuscles, eyes, traits, count);
}

float latest(const Scene& scene, const std::string& id, std::size_t drive) {
    return reportAnimat(scene.state(), id)->drives.at(drive).history.back();
}

std::uint64_t hashAfterFeeding(int threads) {
    Scene scene(test::projectOf(test::fishTank(9)), {}, threads);
    scene.enter("ann", {0, -3}, 0);
    scene.command(Feed{scene.indexOf("ann")});
    scene.play(2);
    return hashOf(scene.state());
}

} // namespace

class DrivesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QVERIFY(capInstructionSet("")); }

    void onlyAHungryFishEatsWhatAVisitorDrops_data() {
        QTest::addColumn<QString>("eyes");
        QTest::newRow("retinas") << ", eyes: {kind: retinas}";
        QTest::newRow("cone") << ", vision: {half_angle: 150}";
    }

    void onlyAHungryFishEatsWhatAVisitorDrops() {
        QFETCH(QString, eyes);
        for (const bool hungry : {true, false}) {
            Scene scene(tankOf(1,
                               fmt::format("drives: {{kind: fish, digestion: 900, hunger: {}}}",
                                           hungry ? 0.9 : 0.1),
                               eyes.toStdString()));
            scene.enter("ann", {0, -2.5F}, 0);
            scene.command(Feed{scene.indexOf("ann")});
            scene.play(25);
            QCOMPARE(frameOf(scene.state()).dynamics.food.size() <= 6, hungry);
            QVERIFY(latest(scene, "f/1", 0) < 0.3F);
        }
    }

    void feedingIsRefusedWithItsReason() {
        const auto refusal = [](const std::string& world, Vec2 place) {
            Scene scene(world);
            scene.enter("ann", place, 0);
            State state = scene.state();
            std::string fault;
            for (int pinch = 0; pinch < 100 && fault.empty(); ++pinch) {
                fault = test::faultOf(applyCommand(state, Feed{state.find("ann")}));
            }
            return fault;
        };
        VERIFY_HOLDS(refusal("", {0, 0}), "does not allow feeding");
        VERIFY_HOLDS(refusal(tankOf(0, "drives: {kind: fish}"), {0, -9}), "no water is within 3 m");
        VERIFY_HOLDS(refusal(tankOf(0, "drives: {kind: fish}"), {0, -3}), "there is enough food");
    }

    void theyCourtAndAreThenContent() {
        Scene scene(tankOf(2, "drives: {kind: fish, takes_food: false, mates_every: 8}"));
        scene.play(9.5);
        QVERIFY(latest(scene, "f/1", 2) > 0.5F);
        float together = 0;
        float lowest = 1;
        scene.play(14, [&] {
            const bool courts = test::animatOf(scene, "f/1").status.intention == Intention::Court;
            together += courts && scene.between("f/1", "f/2") < 1.2F ? tickSeconds : 0;
            lowest =
                scene.state().tick % 10 == 0 ? std::min(lowest, latest(scene, "f/1", 2)) : lowest;
        });
        QVERIFY(together > 2 && lowest < 0.05F);
    }

    void intentionsPersistAndAttentionFollowsThem() {
        Scene scene(test::fishTank(4));
        std::map<std::string, Intention> last;
        int changes = 0;
        bool fled = false;
        scene.play(15, [&] {
            for (const char* id : {"hunter", "school/1", "school/2", "school/3", "school/4"}) {
                const Intention now = test::animatOf(scene, id).status.intention;
                Intention& kept = last.try_emplace(id, now).first->second;
                changes += now != Intention::Avoid && std::exchange(kept, now) != now ? 1 : 0;
                if (now == Intention::Flee && !std::exchange(fled, true)) {
                    const AnimatReport report = *reportAnimat(scene.state(), id);
                    VERIFY_HOLDS(report.sight, "It looks for predators.");
                    VERIFY_HOLDS(scene.why(id, "hunter").text, "It flees: its fear is");
                }
            }
        });
        QVERIFY(fled);
        QVERIFY2(changes >= 3 && changes < 25, qPrintable(QString::number(changes)));
    }

    void feelingsTowardVisitorsOverruleTheDrives() {
        const auto meanDepth = [](const char* feeling) {
            Scene scene(tankOf(
                1, fmt::format("drives: {{kind: fish}}, feelings: [{{toward: avatars, value: {}}}]",
                               feeling)));
            scene.enter("ann", {0, -2.5F}, 0);
            scene.play(6);
            float sum = 0;
            scene.play(6, [&] { sum += scene.placeOf("f/1").y * tickSeconds / 6; });
            return sum;
        };
        QVERIFY(meanDepth("love") < -0.5F);
        QVERIFY(meanDepth("hate") > 0.5F);
    }

    void aFishInATightTankKeepsSwimming() {
        Scene scene("props: [{id: jar, shape: water, position: [0, 0, 0], size: [1.6, 1, 1.2]}]\n"
                    "agents: [{id: fish, position: [0, 0.4, 0], drives: {kind: fish}, motor: " +
                    test::learnedMuscles + "}, " + test::fishBody + ", routine: {pace: 0.4}}]");
        scene.play(30);
        float swum = 0;
        Vec3 last = scene["fish"].position;
        scene.play(30, [&] {
            swum +=
                glm::distance(std::exchange(last, scene["fish"].position), scene["fish"].position);
        });
        QVERIFY2(swum > 5, qPrintable(QString::number(double(swum))));
        QVERIFY(std::abs(last.x) < 0.8F && std::abs(last.z) < 0.6F && last.y < 1);
    }

    void theHashIsTheSameOnEveryThreadCountAndInstructionSet() {
        const std::uint64_t expected = hashAfterFeeding(1);
        QCOMPARE(hashAfterFeeding(3), expected);
        for (const char* cap : {"scalar", "sse4", "avx2"}) {
            QVERIFY(capInstructionSet(cap));
            QCOMPARE(hashAfterFeeding(2), expected);
        }
    }

    void itRewindsAndGoesOnThroughAnEdit() {
        const auto project = std::make_shared<const Project>(test::projectOf(test::fishTank(3)));
        Simulation simulation(*instantiate(*project, test::plugins()), 1);
        ReplayBuffer recording(simulation.state());
        std::vector<std::uint64_t> hashes;
        while (simulation.state().tick < 60) {
            hashes.push_back(hashOf(simulation.state()));
            recording.step(simulation);
        }
        recording.seek(simulation, 40);
        QCOMPARE(hashOf(simulation.state()), hashes[40]);

        const AnimatReport before = *reportAnimat(simulation.state(), "hunter");
        VERIFY_OK(simulation.applyCommand(UpdateProject{project}));
        const AnimatReport after = *reportAnimat(simulation.state(), "hunter");
        QVERIFY(after.masses == before.masses && after.intentions == before.intentions);
        QVERIFY(after.retinas[0].colours == before.retinas[0].colours);
    }
};

POPULACE_TEST(DrivesTest)

} // namespace drives_test

#include "drives_test.moc"
