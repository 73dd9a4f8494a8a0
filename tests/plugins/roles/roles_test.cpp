#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <numeric>
#include <set>

namespace roles_test {

using namespace populace;
using test::Scene;

namespace {

std::string performer(const std::string& role, const std::string& more = "") {
    return "agents:\n  - {id: a, position: [0, 0, 0], routine: {kind: stand}, role: {" + role +
           "}, " + more + "}\n";
}

bool performs(const Scene& scene) {
    return scene["a"].action == Action::Perform;
}

/// Visitors at these bearings, all looking at the origin.
void surround(Scene& scene, float distance, std::initializer_list<int> bearings) {
    for (const int bearing : bearings) {
        scene.enter("v" + std::to_string(bearing),
                    direction(radians(static_cast<float>(bearing))) * distance,
                    static_cast<float>(bearing + 180));
    }
}

} // namespace

class RolesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCrowdPleaserNeedsItsAudienceAndEndsItsPhrase() {
        Scene scene(performer("kind: crowd_pleaser"));
        surround(scene, 4, {0, 30});
        scene.play(3);
        QVERIFY(!performs(scene));
        VERIFY_HOLDS(scene.why("a", "v0").text, "2 of the 3 observers it needs are looking");

        surround(scene, 4, {60});
        scene.play(0.9);
        QVERIFY(!performs(scene));
        scene.play(0.6);
        QVERIFY(performs(scene));

        scene.command(Leave{scene.indexOf("v60")});
        scene.play(3);
        QVERIFY(performs(scene));
        scene.play(1);
        QVERIFY(!performs(scene));
    }

    void agentsAreObserversOnlyIfTheAuthorSaysSo() {
        for (const std::string counts : {"true", "false"}) {
            Scene scene(
                performer("kind: crowd_pleaser, min_observers: 1, agents_count: " + counts) +
                "  - {id: b, position: [0, 0, 4], heading: 180, routine: {kind: stand}}");
            scene.play(2);
            QCOMPARE(performs(scene), counts == "true");
        }
    }

    void aLazyPerformerLeavesByAnyGap() {
        Scene scene(performer("kind: lazy_performer"));
        surround(scene, 1.3F, {0, 45, 90, 135, 180, 225, 285});
        VERIFY_HOLDS(scene.why("a", "v0").text, "a gap of 1.0 m is open ahead of it");
        scene.play(8, [&] { QVERIFY(!performs(scene)); });
        QVERIFY(scene.between("a", "v0") > 3);
    }

    void aLazyPerformerGivesInWhenCornered() {
        Scene scene(performer("kind: lazy_performer") +
                    "walls: [{id: l, from: [1, -1], to: [1, 1.5]}, {id: r, from: [-1, -1], to: "
                    "[-1, 1.5]}, {id: b, from: [-2, -0.8], to: [2, -0.8]}]");
        scene.enter("ann", {0.25F, 1.2F}, 180);
        VERIFY_HOLDS(scene.why("a", "ann").text, "a gap of 0.8 m is open");
        scene.enter("bob", {-0.45F, 1.2F}, 180);
        scene.play(1.9);
        QVERIFY(!performs(scene));
        scene.play(0.3);
        QVERIFY(performs(scene));
        scene.command(Leave{scene.indexOf("bob")});
        scene.play(1.2);
        QVERIFY(!performs(scene));
    }

    void aStatueBurstsUnevenlyAndIsNeverMoved() {
        Scene scene(performer("kind: statue, rest: 4, burst: 1") +
                    "  - {id: b, position: [0, 0, 5], routine: {kind: route, points: [[0, 0, -5], "
                    "[0, 0, 5]], repeat: true}}");
        scene.enter("ann", {3, 0}, 270);
        scene.steer("ann", {-6, 0}, 270);
        std::set<Tick> bursts;
        scene.play(100, [&] { bursts.insert(performs(scene) ? scene["a"].actionBegan : 0); });
        QVERIFY(scene.placeOf("a") == Vec2(0) && scene["a"].heading == 0);
        QVERIFY(bursts.size() > 15 && bursts.size() < 27);
        std::set<Tick> intervals;
        std::adjacent_difference(bursts.begin(), bursts.end(),
                                 std::inserter(intervals, intervals.end()));
        QVERIFY(intervals.size() > 10);
    }

    void aStatueCanWaitToBeWatched() {
        Scene scene(performer("kind: statue, rest: 1, only_when_watched: true"));
        scene.enter("ann", {0, 5}, 0);
        scene.play(5, [&] { QVERIFY(!performs(scene)); });
        VERIFY_HOLDS(scene.why("a", "ann").text, "no visitor is looking at it");
        scene.steer("ann", {}, 180);
        scene.play(0.1);
        QVERIFY(performs(scene));
    }

    void aRolePerformsItsClipUntilAFeelingInterrupts() {
        Scene scene(performer("kind: statue, rest: 0.1, burst: 60, clip: jig",
                              "feelings: [{toward: avatars, value: hate}]") +
                    "clips: [{id: jig, file: f}]");
        scene.play(1);
        QVERIFY(performs(scene) && scene.state().roster[0].clip == "jig");
        scene.enter("ann", {0, 5}, 0);
        scene.play(0.1);
        QVERIFY(!performs(scene) && scene["a"].mode == Mode::Scared);
    }
};

POPULACE_TEST(RolesTest)

} // namespace roles_test

#include "roles_test.moc"
