#include "asset/shapes.h"
#include "navigation/navigation.h"
#include "spatial/neighbour_grid.h"
#include "support/property.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <fmt/core.h>

#include <set>

namespace spatial_test {

using namespace populace;

namespace {

std::shared_ptr<const Scenery> sceneryOf(const std::string& yaml, const Assets& assets = {}) {
    return std::make_shared<const Scenery>(test::projectOf(yaml).world, assets, Random());
}

Vec2 somewhere(Random random, float reach) {
    return {random[0].between(-reach, reach), random[1].between(-reach, reach)};
}

std::string twoWalls(int secondX) {
    return fmt::format("ground: {{size: [160, 160]}}\nwalls: [{{id: a, from: [-20, 5], to: [20, "
                       "5]}}, {{id: b, from: [{0}, 54], to: [{0}, 58]}}]",
                       secondX);
}

const BodyCylinder walker{{0, 0, 0}, 0.3F, 1.7F};

} // namespace

class SpatialTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGridMissesNobody() {
        QVERIFY(test::holds([](std::uint64_t seed) {
            const Random random(seed);
            const float spread = random["spread"].between(1, 300);
            std::vector<NeighbourGrid::Point> points(200);
            for (std::uint32_t i = 0; i < points.size(); ++i) {
                points[i] = {somewhere(random[i], spread), i};
            }
            NeighbourGrid grid;
            grid.sort(points);
            const Area area =
                Area::around(somewhere(random["at"], spread), random["size"].between(0, 5));
            const float reach = random["reach"].between(0, spread);
            std::vector<SlotRange> runs;
            grid.rangesNear(area, reach, runs);
            std::multiset<std::uint32_t> found;
            for (const SlotRange run : runs) {
                found.insert(grid.owners().begin() + run.begin, grid.owners().begin() + run.end);
            }
            for (const auto& [position, owner] : points) {
                RC_ASSERT(found.count(owner) == 1U ||
                          (!found.contains(owner) &&
                           glm::distance(position, area.nearestTo(position)) > reach));
            }
        }));
    }

    void sightAgreesWithTryingEveryWall() {
        QVERIFY(test::holds([](std::uint64_t seed) {
            const Random random(seed);
            std::string yaml = "walls:\n";
            for (std::uint64_t i = 0; i < 8; ++i) {
                const Vec2 from = somewhere(random[i], 25);
                const Vec2 to = from + somewhere(random[i]["to"], 10);
                yaml += fmt::format("  - {{id: w{}, from: [{}, {}], to: [{}, {}]}}\n", i, from.x,
                                    from.y, to.x, to.y);
            }
            const auto scenery = sceneryOf(yaml);
            const Vec2 eye = somewhere(random["eye"], 29);
            const Vec2 target = somewhere(random["target"], 29);
            const bool crossed =
                std::ranges::any_of(scenery->barriers(), [&](const Barrier& barrier) {
                    return barrier.crossing(eye, target).has_value();
                });
            RC_ASSERT((scenery->findOccluder(atHeight(eye, 1.6F), atHeight(target, 1.6F)) !=
                       nullptr) == crossed);
        }));
    }

    void aLowPropBlocksFeetButNotEyes() {
        const auto scenery = sceneryOf("props: [{id: bench, position: [0, 0, 3], size: [2, 0.5, "
                                       "0.5]}, {id: rug, position: [5, 0, 0], solid: false}]");
        QVERIFY(scenery->findOccluder({0, 1.6F, 0}, {0, 1.6F, 6}) == nullptr);
        QCOMPARE(*scenery->findOccluder({0, 0.3F, 0}, {0, 0.3F, 6}), "bench");
        QVERIFY(!scenery->pathIsClear(walker, {0, 6}));
        QVERIFY(scenery->pathIsClear(walker, {9, 0}));
        QCOMPARE(scenery->obstacleAt({{0.2F, 0, 3}, 0.1F, 1})->id, "bench");
    }

    void peopleWalkUnderAModelsCrown() {
        Mesh tree = cylinder({}, {0.4F, 3, 0.4F}, {});
        append(tree, ball({0, 2.5F, 0}, {5, 3, 5}, {}));
        const auto scenery = sceneryOf("models: [{id: m, file: f}]\nprops: [{id: tree, shape: "
                                       "model, model: m, position: [1, 0, 5]}]",
                                       {{"m", std::make_shared<const Asset>(Asset{.mesh = tree})}});
        QVERIFY(scenery->pathIsClear(walker, {0, 10}));
        QVERIFY(!scenery->pathIsClear(walker, {2, 10}));
        QVERIFY(!scenery->pathIsClear({{0, 4, 0}, 0.2F, 0.4F}, {0, 10}));
    }

    void aDoorAdmitsOnlyThoseWhoFit() {
        const auto scenery = sceneryOf(
            "walls: [{id: a, from: [-31, 5], to: [3, 5]}, {id: b, from: [4.2, 5], to: [31, 5]}]");
        Navigation navigation;
        for (const float radius : {0.3F, 0.7F}) {
            const BodyCylinder body{{0, 0, 0}, radius, 1.7F};
            navigation.prepare(scenery, body);
            QCOMPARE(navigation.findPath(body, {0, 10}).reachesGoal, radius < 0.5F);
        }
    }

    void movingAWallRebuildsOnlyItsTiles() {
        Navigation navigation;
        navigation.prepare(sceneryOf(twoWalls(40)), walker);
        QCOMPARE(navigation.tilesBuilt(), 100U);
        navigation.prepare(sceneryOf(twoWalls(56)), walker);
        QCOMPARE(navigation.tilesBuilt(), 102U);

        Navigation fresh;
        fresh.prepare(sceneryOf(twoWalls(56)), walker);
        const PathResult course = navigation.findPath(walker, {1, 60});
        QVERIFY(course.reachesGoal && std::ranges::any_of(course.corners, [](Vec2 corner) {
                    return std::abs(corner.x) > 20;
                }));
        QVERIFY(course.corners == fresh.findPath(walker, {1, 60}).corners);
    }
};

POPULACE_TEST(SpatialTest)

} // namespace spatial_test

#include "spatial_test.moc"
