#include "sim/setup/spawn.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <set>

namespace spawn_test {

using namespace populace;
using test::Scene;

namespace {

std::string crowd(const std::string& more) {
    return "species: [{id: s, motion: {max_speed: {min: 1, max: 2}}}]\npopulations: [{id: p, "
           "species: s, " +
           more + "}]\n";
}

const std::string usual = "count: 100, size: [30, 30]";

/// The members of `before` who start somewhere else in `after`.
std::vector<std::string> displaced(const Scene& before, const Scene& after) {
    std::vector<std::string> ids;
    for (const Profile& profile : before.state().roster) {
        if (before.placeOf(profile.id) != after.placeOf(profile.id)) {
            ids.push_back(profile.id);
        }
    }
    return ids;
}

float topSpeedOf(const Scene& scene, const std::string& id) {
    return scene.state().bodyLimits[scene.indexOf(id)].maxSpeed;
}

} // namespace

class SpawnTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void membersDrawTheirOwnValuesAndDoNotOverlap() {
        const Scene scene(crowd("density: 1, size: [12, 12], shape: ellipse"));
        const State& state = scene.state();
        QCOMPARE(state.agents, 113U);
        std::set<float> speeds;
        for (Inhabitant a = 0; a < state.agents; ++a) {
            speeds.insert(state.bodyLimits[a].maxSpeed);
            QVERIFY(glm::length(state.kinematics[a].position) <= 6);
            for (Inhabitant b = 0; b < a; ++b) {
                QVERIFY(glm::distance(state.kinematics[a].position, state.kinematics[b].position) >
                        0.6F);
            }
        }
        QVERIFY(speeds.size() == 113 && *speeds.begin() >= 1 && *speeds.begin() < 1.1F &&
                *speeds.rbegin() > 1.9F);
    }

    void aLargerCountMovesNobody() {
        QVERIFY(displaced(Scene(crowd(usual)), Scene(crowd("count: 300, size: [30, 30]"))).empty());
    }

    void aLargeCrowdIsStoredByPlaceAndKeepsItsMembers() {
        const Scene small(crowd("count: 300, size: [380, 380]") + "ground: {size: [400, 400]}");
        const Scene large(crowd("count: 21000, size: [380, 380]") + "ground: {size: [400, 400]}");
        QVERIFY(displaced(small, large).empty());
        QCOMPARE(topSpeedOf(large, "p/7"), topSpeedOf(small, "p/7"));
        const auto& bodies = large.state().kinematics;
        QVERIFY(std::ranges::adjacent_find(bodies, [](const Kinematics& a, const Kinematics& b) {
                    return std::abs(a.position.z - b.position.z) > 10;
                }) == bodies.end());
    }

    void anObstacleMovesOnlyThoseItCovers() {
        const Scene bare(crowd(usual));
        const Scene built(crowd(usual) +
                          "props: [{id: fountain, shape: cylinder, size: [10, 1, 10]}]");
        QVERIFY(displaced(bare, built).size() > 3);
        for (const std::string& id : displaced(bare, built)) {
            QVERIFY(glm::length(bare.placeOf(id)) < 5.4F && glm::length(built.placeOf(id)) > 5);
        }
    }

    void tweaksAndDrawsOutlastANewArea() {
        const std::string tweaks =
            ", tweaks: [{member: 7, position: [20, 0, 20], motion: {max_speed: 5}}]";
        const Scene plain(crowd(usual));
        QCOMPARE(displaced(plain, Scene(crowd(usual + tweaks))), std::vector<std::string>{"p/7"});

        const Scene moved(crowd("count: 50, size: [10, 20], position: [-10, 0, 0]" + tweaks));
        QCOMPARE(moved.placeOf("p/7"), Vec2(20, 20));
        QCOMPARE(topSpeedOf(moved, "p/7"), 5.F);
        QCOMPARE(topSpeedOf(moved, "p/8"), topSpeedOf(plain, "p/8"));
    }

    void aBadStartIsNamedAndFixed_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("message");
        QTest::newRow("overlap")
            << "agents:\n- {id: a, position: [0, 0, 0]}\n- {id: b, position: [0.3, 0, 0]}"
            << "4:3: warning: 'b' starts overlapping 'a'";
        QTest::newRow("in a wall") << "walls: [{id: w}]\nagents: [{id: a, position: [0, 0, 0]}]"
                                   << "'a' starts inside 'w'";
        QTest::newRow("in a house")
            << "props: [{id: h, size: [9, 3, 9]}]\nagents: [{id: a, position: [0, 0, 0]}]"
            << "'a' starts inside 'h'";
        QTest::newRow("off the ground")
            << "agents: [{id: a, position: [900, 0, 0]}]" << "'a' starts off the ground";
        QTest::newRow("too many") << "populations: [{id: p, count: 1000000, size: [3, 3]}]"
                                  << "of the 1000000 members of 'p' fit";
    }

    void aBadStartIsNamedAndFixed() {
        QFETCH(QString, world);
        QFETCH(QString, message);
        const auto state = instantiate(test::projectOf(world.toStdString()), test::plugins());
        VERIFY_HOLDS(toText(state.diagnostics()), message.toStdString());
        for (Inhabitant agent = 0; agent < state->agents; ++agent) {
            QVERIFY(state->scenery->isFree(state->cylinderOf(agent)));
        }
    }

    void populationsThatAskForOverAMillionAreRefused() {
        for (const std::string populations : {"[{id: a, count: 600000}, {id: b, count: 400001}]",
                                              "[{id: b, density: 4, size: [2000, 2000]}]"}) {
            const auto state =
                instantiate(test::projectOf("populations: " + populations), test::plugins());
            QVERIFY(!state);
            VERIFY_HOLDS(toText(state.diagnostics()), "'b' takes the world past the limit");
        }
    }

    void visitorsArriveOnFreeGroundNearTheEntry() {
        Scene scene(
            "entry: {position: [5, 0, 5], heading: 90}\nagents: [{id: a, position: [5, 0, 5]}]");
        scene.command(Enter{"ann"});
        scene.command(Enter{"bob"});
        QVERIFY(scene.between("a", "ann") >= 0.6F && scene.between("ann", "bob") >= 0.599F &&
                scene.between("a", "bob") < 1.5F);
        QCOMPARE(scene["ann"].heading, radians(90));
    }
};

POPULACE_TEST(SpawnTest)

} // namespace spawn_test

#include "spawn_test.moc"
