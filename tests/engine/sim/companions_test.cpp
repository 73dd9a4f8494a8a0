#include "sim/inspection/inspect.h"
#include "sim/street/companions.h"
#include "sim/street/street_reports.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace companions_test {

using namespace populace;
using test::Scene;

namespace {

/// Ada leads Ben and Cy from x = -15 to x = 25. The parameters have more keys for the first two.
std::string trio(const std::string& ada = "", const std::string& ben = "") {
    return "agents:\n"
           "- {id: ada, position: [-15, 0, 0], heading: 90," +
           ada +
           " routine: {kind: route, points: [[25, 0, 0]]}}\n"
           "- {id: ben, " +
           ben +
           " position: [-15, 0, 1], heading: 90, companion_of: ada}\n"
           "- {id: cy, position: [-15, 0, -1], heading: 90, companion_of: ada}\n";
}

/// The size of the box that the three stand in.
Vec2 spreadOf(const Scene& scene) {
    const Vec2 a = scene.placeOf("ada");
    const Vec2 b = scene.placeOf("ben");
    const Vec2 c = scene.placeOf("cy");
    return glm::max(a, glm::max(b, c)) - glm::min(a, glm::min(b, c));
}

} // namespace

class CompanionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theyWalkAbreastFoldInALaneAndSpreadAgain() {
        Scene scene(trio() + "ground: {size: [70, 20]}\n"
                             "props: [{id: north, position: [3, 0, 5.3], size: [10, 3, 9.4]},"
                             " {id: south, position: [3, 0, -5.3], size: [10, 3, 9.4]}]");
        std::map<int, Vec2> spreads;
        scene.play(50,
                   [&] { spreads[static_cast<int>(scene.placeOf("ada").x)] = spreadOf(scene); });
        for (const int inTheOpen : {-8, 20}) {
            QVERIFY(spreads.at(inTheOpen).x < 0.4F);
            QVERIFY(spreads.at(inTheOpen).y > 1.2F && spreads.at(inTheOpen).y < 2);
        }
        QVERIFY(spreads.at(3).x > 1.2F && spreads.at(3).y < 0.6F);
        QVERIFY(scene.events(Event::Kind::Stuck).empty());
    }

    void theyKeepThePaceOfTheSlowest() {
        Scene scene(trio("", "motion: {max_speed: 0.6},"));
        scene.play(30);
        QVERIFY(scene.between("ada", "ben") < 2);
        QVERIFY(scene.placeOf("ada").x > -2);
    }

    void theLeaderWaitsForOneWhoIsFarBehind() {
        Scene scene("agents: [{id: ada, position: [0, 0, 0], routine: {kind: route, points: "
                    "[[40, 0, 0]]}}, {id: ben, position: [-20, 0, 0], companion_of: ada}]");
        scene.play(8);
        QVERIFY(scene.placeOf("ada").x < 1);
        scene.play(20);
        QVERIFY(scene.between("ada", "ben") < 1.5F && scene.placeOf("ada").x > 8);
    }

    void anInspectionListsEachGroupOnce() {
        const Scene scene(trio() + "- {id: loner, position: [0, 0, 9]}\n");
        const std::vector<std::vector<Inhabitant>> groups{
            {scene.indexOf("ada"), scene.indexOf("ben"), scene.indexOf("cy")}};
        QCOMPARE(inspect(scene.state(), {}).groups, groups);
        QCOMPARE(inspect(scene.state(), {{"cy"}}).groups, groups);
        QVERIFY(inspect(scene.state(), {{"loner"}}).groups.empty());
    }

    void theyTakeTurnsToTalkAndLookAtEachOther() {
        Scene scene(trio());
        std::set<std::string> speakers;
        float furthestGlance = 0;
        scene.play(90, [&] {
            for (const char* id : {"ada", "ben", "cy"}) {
                if (scene[id].talks) {
                    speakers.insert(id);
                }
            }
            furthestGlance = std::max(furthestGlance, std::abs(scene["ben"].gaze));
        });
        QCOMPARE(speakers.size(), 3U);
        QVERIFY(furthestGlance > radians(30));
    }

    void whenOneIsScaredAllFleeTogether() {
        Scene scene(trio("", "feelings: [{toward: avatars, value: hate}],"));
        scene.enter("ann", {-9, 1}, 270);
        scene.play(3);
        QCOMPARE(scene["cy"].mode, Mode::Scared);
        QVERIFY(scene.placeOf("cy").x < -16);
        QVERIFY(glm::length(spreadOf(scene)) < 3);
    }

    void aPopulationHasFamiliesAndDogs() {
        Scene scene("species: [{id: folk}, {id: dogs, looks: {form: quadruped},"
                    " body: {height: 0.6}}]\n"
                    "populations: [{id: p, species: folk, position: [0, 0, 0], size: [60, 60],"
                    " count: 200, in_groups: 0.6, groups: {couples: 0, friends: 0, families: 1,"
                    " dog_walkers: 1, dogs: dogs}}]");
        scene.play(40);
        const State& state = scene.state();
        int grouped = 0;
        int children = 0;
        int dogs = 0;
        for (const Inhabitant one : scene.present()) {
            const Inhabitant leader = leaderOfGroup(state, one);
            const bool isDog = state.roster[one].form() == Form::Quadruped;
            const bool isSmall = state.bodyLimits[one].stature < 1.45F;
            QVERIFY(!isSmall || (leader != nobody && leader != one));
            QVERIFY(leader == nobody ||
                    scene.between(state.roster[one].id, state.roster[leader].id) < 4.5F);
            grouped += leader != nobody ? 1 : 0;
            children += isSmall && !isDog ? 1 : 0;
            dogs += isDog ? 1 : 0;
        }
        QVERIFY(std::abs(grouped - 120) < 25 && children > 15 && dogs > 10);
    }

    void theyQueueAndSitTogether() {
        Scene scene(trio("activities: [{do: till, every: 20}, {do: rest, every: 20}],") +
                    "props: [{id: a, shape: bench, position: [-5, 0, 6]},"
                    " {id: b, shape: bench, position: [-3, 0, 6]}]\n"
                    "activities: [{id: till, kind: queue, position: [-8, 0, -5], seconds: 5},"
                    " {id: rest, kind: sit, position: [-4, 0, 6], size: [6, 3], seconds: 15}]");
        bool satTogether = false;
        bool queuedTogether = false;
        scene.play(120, [&] {
            satTogether = satTogether || frameOf(scene.state()).activities.size() == 3;
            queuedTogether = queuedTogether || (activityIdOf(scene.state(), 0) == "till" &&
                                                stageNameOf(scene.state(), 0) == "use" &&
                                                glm::length(spreadOf(scene)) < 2.5F);
        });
        QVERIFY(satTogether && queuedTogether);
    }
};

POPULACE_TEST(CompanionsTest)

} // namespace companions_test

#include "companions_test.moc"
