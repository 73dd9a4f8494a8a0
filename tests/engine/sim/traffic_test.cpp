#include "support/layouts.h"
#include "support/runner.h"

#include <fmt/core.h>

#include <QTest>

namespace traffic_test {

using namespace populace;
using test::Scene;

namespace {

/// A world of default bodies, which a wall along Z = 0 may halve.
class Yard {
public:
    /// Each door is its middle and its clear width.
    Yard& wallWithDoors(std::initializer_list<Vec2> doors) {
        float from = -15;
        for (const Vec2 door : doors) {
            wall({from, 0}, {door.x - door.y / 2 - 0.1F, 0});
            from = door.x + door.y / 2 + 0.1F;
        }
        return wall({from, 0}, {15, 0});
    }

    /// One metre wide, through the wall.
    Yard& lane(float length) {
        wall({-0.6F, -length / 2}, {-0.6F, length / 2});
        return wall({0.6F, -length / 2}, {0.6F, length / 2}).wallWithDoors({{0, 1}});
    }

    Yard& wall(Vec2 from, Vec2 to) {
        walls_ += fmt::format("- {{id: w{}, from: [{}, {}], to: [{}, {}]}}\n", walls_.size(),
                              from.x, from.y, to.x, to.y);
        return *this;
    }

    Yard& agent(const std::string& id, Vec2 place, const std::string& keys) {
        agents_ +=
            fmt::format("- {{id: {}, position: [{}, 0, {}], {}}}\n", id, place.x, place.y, keys);
        return *this;
    }

    Yard& walker(const std::string& id, Vec2 start, Vec2 goal, const std::string& motion = "") {
        return agent(
            id, start,
            fmt::format(
                "heading: {}, motion: {{{}}}, routine: {{kind: route, points: [[{}, 0, {}]]}}",
                degrees(headingOf(goal - start)), motion, goal.x, goal.y));
    }

    Yard& statue(const std::string& id, Vec2 place) {
        return agent(id, place, "role: {kind: statue, rest: 1000}");
    }
    Yard& idler(const std::string& id, Vec2 place) {
        return agent(id, place, "routine: {kind: stand}");
    }

    std::string yaml() const {
        return "ground: {size: [30, 30]}\nwalls:\n" + walls_ + "agents:\n" + agents_;
    }

private:
    std::string walls_;
    std::string agents_;
};

std::string numbered(int index) {
    return fmt::format("p{}", index);
}

float fastestOver(Scene& scene, double seconds) {
    float fastest = 0;
    scene.play(seconds, [&] {
        for (const Kinematics& body : scene.state().kinematics) {
            fastest = std::max(fastest, glm::length(body.velocity));
        }
    });
    return fastest;
}

/// The distance at which one follows a slow walker through a lane.
float spacingBehindLeader(const std::string& motion) {
    Scene scene(Yard()
                    .lane(28)
                    .walker("leader", {0, -10}, {0, 14}, "max_speed: 0.8")
                    .walker("follower", {0, -13}, {0, 13}, motion)
                    .yaml());
    scene.play(15);
    return scene.between("leader", "follower");
}

} // namespace

class TrafficTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFollowerKeepsItsTimeGap() {
        const float measured = 0.34F + 1.08F * 0.8F;
        QCOMPARE_LT(std::abs(spacingBehindLeader("") - measured), 0.1F);
        QCOMPARE_GT(spacingBehindLeader("time_gap: 2"), measured + 0.6F);
        QCOMPARE_LT(spacingBehindLeader("max_speed: 4"), measured - 0.25F);
    }

    void oneWaitsAsideAtADoorAndSaysForWhom() {
        Scene scene(Yard()
                        .wallWithDoors({{0, 0.9F}})
                        .walker("near", {0, -3}, {0, 6})
                        .walker("far", {0.2F, 4}, {0, -6})
                        .yaml());
        scene.play(2.5);
        QVERIFY2(scene.why("far", "near").text.find("for 'near'") != std::string::npos,
                 scene.why("far", "near").text.c_str());
        float turned = 0;
        scene.play(12, [&] {
            turned =
                std::max(turned, std::abs(turnBetween(direction(scene["far"].heading), {0, -1})));
        });
        QCOMPARE_LT(glm::distance(scene.placeOf("near"), Vec2(0, 6)), 0.6F);
        QCOMPARE_LT(glm::distance(scene.placeOf("far"), Vec2(0, -6)), 0.6F);
        QCOMPARE_LT(turned, radians(90));
        QVERIFY(scene.events(Event::Kind::Bump).empty());
    }

    void ofTwoInALaneTheOneWithLessToUndoBacksOut() {
        Scene scene(Yard()
                        .lane(12)
                        .walker("deep", {0, 2}, {0, 12})
                        .walker("shallow", {0, 5}, {0, -12})
                        .yaml());
        float lowest = 2;
        scene.play(30, [&] { lowest = std::min(lowest, scene.placeOf("deep").y); });
        QCOMPARE_GT(lowest, 1.9F);
        QCOMPARE_GT(scene.placeOf("deep").y, 11.4F);
        QCOMPARE_LT(scene.placeOf("shallow").y, -11.4F);
    }

    void endlessStreamsShareADoorInBursts() {
        constexpr int people = 24;
        Yard yard;
        yard.wallWithDoors({{0, 0.9F}});
        for (int i = 0; i < people; ++i) {
            const Vec2 place(i / 2 % 6 * 2 - 5, (i % 2 * 2 - 1) * (6 + i / 12 * 2));
            yard.agent(numbered(i), place,
                       fmt::format("routine: {{kind: route, repeat: true, points: [[{0}, 0, {1}], "
                                   "[{0}, 0, {2}]]}}",
                                   place.x, -place.y, place.y));
        }
        Scene scene(yard.yaml());
        std::vector<int> passages(people);
        std::vector<bool> directions;
        std::vector<Kinematics> last = scene.state().kinematics;
        scene.play(240, [&] {
            for (std::size_t i = 0; i < last.size(); ++i) {
                const Kinematics& now = scene.state().kinematics[i];
                if (now.position.z * last[i].position.z < 0 && std::abs(now.position.z) > 1) {
                    ++passages[i];
                    directions.push_back(now.position.z > 0);
                    last[i] = now;
                }
            }
        });
        QCOMPARE_GE(std::ranges::min(passages), 3);
        const std::size_t total = directions.size();
        directions.erase(std::unique(directions.begin(), directions.end()), directions.end());
        QCOMPARE_GT(total, 3 * directions.size());
    }

    void anIdlerMakesWayForAnAvatarAndGoesBack() {
        Scene scene(Yard().lane(4).idler("idler", {0, 0}).yaml());
        scene.enter("ann", {0, -4}, 0);
        scene.steer("ann", {0, 1.4F}, 0);
        scene.play(20);
        QCOMPARE_GT(scene.placeOf("ann").y, 6.F);
        QCOMPARE_LT(glm::length(scene.placeOf("idler")), 0.2F);
    }

    void idlersInALaneComeToRestAgain() {
        Yard yard;
        yard.lane(10).walker("walker", {0, -9}, {0, 9});
        for (int i = 0; i < 4; ++i) {
            yard.idler(numbered(i), {0, 2 * i - 3});
        }
        Scene scene(yard.yaml());
        scene.play(50);
        QCOMPARE_GT(scene.placeOf("walker").y, 8.4F);
        QCOMPARE_LT(fastestOver(scene, 10), 0.1F);
    }

    void aStatueInADoorIsPassedIfThereIsRoom_data() {
        QTest::addColumn<float>("width");
        QTest::addColumn<bool>("passed");
        QTest::newRow("slits") << 1.7F << false;
        QTest::newRow("gaps") << 2.1F << true;
    }
    void aStatueInADoorIsPassedIfThereIsRoom() {
        const QFETCH(float, width);
        const QFETCH(bool, passed);
        Scene scene(Yard()
                        .wallWithDoors({{0, width}, {8, 1}})
                        .statue("statue", {0, 0})
                        .walker("walker", {0, -6}, {0, 6})
                        .yaml());
        float furthest = 0;
        scene.play(25, [&] { furthest = std::max(furthest, scene.placeOf("walker").x); });
        QCOMPARE_GT(scene.placeOf("walker").y, 5.4F);
        QCOMPARE(furthest < 2, passed);
    }

    void aKnotIsWalkedRoundAndLeftInPeace() {
        Yard yard;
        yard.walker("walker", {0, -9}, {0, 9});
        for (int i = 0; i < 36; ++i) {
            yard.idler(numbered(i), 0.7F * (Vec2(i % 6, i / 6) - 2.5F));
        }
        Scene scene(yard.yaml());
        float nearest = 9;
        scene.play(18, [&] { nearest = std::min(nearest, glm::length(scene.placeOf("walker"))); });
        QCOMPARE_GT(scene.placeOf("walker").y, 8.4F);
        QCOMPARE_GT(nearest, 2.1F);
    }

    void whoeverIsShutInSaysSoOnceAndStandsStill() {
        Scene scene(Yard()
                        .wallWithDoors({{0, 1}})
                        .statue("statue", {0, 0})
                        .walker("walker", {0, -4}, {0, 4})
                        .yaml());
        scene.play(11);
        QVERIFY(scene.events(Event::Kind::Stuck).empty());
        QCOMPARE_LT(fastestOver(scene, 20), 0.1F);
        const std::vector<Event> stuck = scene.events(Event::Kind::Stuck);
        QCOMPARE(stuck.size(), 1U);
        QCOMPARE(stuck[0].subject, scene.indexOf("walker"));
        QCOMPARE(stuck[0].other, scene.indexOf("statue"));
        QVERIFY(scene.why("walker", "statue").text.find("waiting for 'statue'") !=
                std::string::npos);
    }

    void aSpeciesGathersRoundItsGoalAndRests() {
        Scene scene("species: [{id: folk, routine: {kind: route, points: [[0, 0, 0]]}}]\n"
                    "populations: [{id: p, species: folk, position: [0, 0, -15], size: [10, 10], "
                    "count: 50}]");
        scene.play(60);
        QCOMPARE_LT(fastestOver(scene, 5), 0.05F);
        Area covered;
        for (const Kinematics& body : scene.state().kinematics) {
            covered.expandTo(onGround(body.position));
        }
        QCOMPARE_GT(covered.low.y, -5.5F);
        QCOMPARE_GT(covered.high.y, 1.5F);
        QVERIFY(scene.events(Event::Kind::Stuck).empty());
    }

    void thoseWhoShareARouteSpreadOverItsWidth() {
        const auto spreadAt = [](int width) {
            Scene scene(fmt::format(
                "species: [{{id: folk, flock: {{calm: 0}}, motion: {{tolerance: 0.2}},\n"
                "  routine: {{kind: route, width: {}, points: [[0, 0, -10], [0, 0, 0], [0, 0, "
                "25]]}}}}]\n"
                "populations: [{{id: p, species: folk, position: [0, 0, -20], size: [1, 18], "
                "count: 12}}]",
                width));
            Area crossings;
            scene.play(30, [&] {
                for (const Kinematics& body : scene.state().kinematics) {
                    if (std::abs(body.position.z) < 0.1F) {
                        crossings.expandTo(onGround(body.position));
                    }
                }
            });
            return crossings.size().x;
        };
        QCOMPARE_LT(spreadAt(0), 1.F);
        QCOMPARE_GT(spreadAt(5), 3.F);
    }

    /// `jam_bench` plays 10,000 of these.
    void nobodyIsStuckInRandomLayouts() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            QVERIFY2(test::walk(test::randomLayout(Random(seed))).stuck == 0,
                     std::to_string(seed).c_str());
        }
    }

    void aBlockIsPlannedRoundOnceItsMeshIsBuilt() {
        Scene scene(
            "visitors: {build: true}\n" +
            Yard().wallWithDoors({{0.25F, 1}, {6, 1}}).walker("walker", {-6, -8}, {-6, 8}).yaml());
        scene.enter("ann", {1, 2}, 0);
        scene.play(0.5);
        scene.command(Build{.visitor = scene.indexOf("ann"),
                            .cell = blockCellAt({0.25F, 0.1F, 0.25F}),
                            .colour = 1});
        scene.play(0.2);
        QVERIFY(scene.state().plannedScenery.current != scene.state().scenery);
        scene.play(0.5);
        QVERIFY(scene.state().plannedScenery.current == scene.state().scenery);
        QCOMPARE_GT(scene.state().paths[0].corners.at(scene.state().paths[0].remaining - 1U).x,
                    4.F);
    }

    void aLaneAcrossTheCornerOfFourTilesIsAWay() {
        for (int i = 0; i < 12; ++i) {
            const Vec2 along = direction(0.5F + 0.05F * static_cast<float>(i));
            const Vec2 aside = rightOf(along) * 0.475F;
            const Vec2 shift = rightOf(along) * (0.02F * static_cast<float>(i % 4));
            Yard yard;
            for (const float side : {-1.F, 1.F}) {
                yard.wall(shift + side * aside - along * 3.F, shift + side * aside + along * 3.F);
                yard.wall(shift + side * aside, shift + side * aside * 50.F);
            }
            Scene scene(yard.walker("walker", -along * 5.F + 4.F * aside, along * 5.F + 4.F * aside)
                            .yaml());
            scene.play(0.2);
            QVERIFY2(scene.events(Event::Kind::NoPath).empty(), std::to_string(i).c_str());
        }
    }
};

POPULACE_TEST(TrafficTest)

} // namespace traffic_test

#include "traffic_test.moc"
