#include "navigation/blockage.h"
#include "support/levels.h"
#include "support/runner.h"

#include <QTest>

#include <fmt/core.h>

namespace navigation_test {

using namespace populace;
using test::block;

namespace {

using SharedScenery = std::shared_ptr<const Scenery>;

const BodyCylinder walker{{0, 0, 0}, 0.3F, 1.7F};

SharedScenery sceneryOf(const Project& project) {
    return std::make_shared<const Scenery>(project.world, project.assets, Random());
}

SharedScenery twoWalls(int secondX) {
    return sceneryOf(test::projectOf(
        fmt::format("ground: {{size: [160, 160]}}\nwalls: [{{id: a, from: [-20, 5], to: [20, "
                    "5]}}, {{id: b, from: [{0}, 54], to: [{0}, 58]}}]",
                    secondX)));
}

/// A model that cuts a small ground in two, and is turned about the origin.
SharedScenery across(Mesh mesh, float heading = 0) {
    return sceneryOf(test::projectWith({.mesh = std::move(mesh)},
                                       fmt::format("ground: {{size: [12, 12]}}\nprops: [{{id: p, "
                                                   "shape: model, model: level, heading: {}}}]",
                                                   heading)));
}

Mesh wallWithDoorway(float width, float height) {
    return test::joined({block({-12, 0, 2}, {-width / 2, 3, 2.1F}),
                         block({width / 2, 0, 2}, {12, 3, 2.1F}),
                         block({-width / 2, height, 2}, {width / 2, 3, 2.1F})});
}

PathResult pathThrough(const SharedScenery& scenery, const PathRequest& request) {
    Navigation navigation;
    navigation.prepare(scenery, sizeClassOf(request.body));
    return navigation.findPath(request);
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDoorwayAdmitsExactlyThoseWhoFitAtAnyAngle() {
        for (int heading = 0; heading < 90; heading += 7) {
            const Vec3 goal = atHeight(direction(radians(static_cast<float>(heading))) * 4.F, 0);
            const auto admits = [&](float width) {
                return pathThrough(across(wallWithDoorway(width, 2), static_cast<float>(heading)),
                                   {walker, goal})
                    .reachesGoal;
            };
            QVERIFY2(admits(0.64F), qPrintable(QString::number(heading)));
            QVERIFY2(!admits(0.61F), qPrintable(QString::number(heading)));
        }
    }

    void movingAWallRebuildsOnlyItsTiles() {
        TileCache tiles;
        Navigation navigation(tiles);
        navigation.prepare(twoWalls(44), sizeClassOf(walker));
        QCOMPARE(tiles.tilesBuilt(), 5U);
        navigation.prepare(twoWalls(57), sizeClassOf(walker));
        QCOMPARE(tiles.tilesBuilt(), 6U);

        TileCache none;
        Navigation fresh(none);
        fresh.prepare(twoWalls(57), sizeClassOf(walker));
        const PathResult path = navigation.findPath({walker, {1, 0, 60}});
        QVERIFY(path.reachesGoal && std::ranges::any_of(path.corners, [](const Vec3& corner) {
                    return std::abs(corner.x) > 20;
                }));
        QVERIFY(path.corners == fresh.findPath({walker, {1, 0, 60}}).corners);
    }

    void emptyGroundAndPlainTerrainNeedNoTiles() {
        TileCache tiles;
        Navigation navigation(tiles);
        const auto scenery = sceneryOf(test::projectWith(
            {.mesh = test::sheet({-2100, -200, -2100}, {0, 0, 4200}, {4200, 400, 0})},
            "ground: {size: [4000, 4000], model: level}\nwalls: [{id: w, from: [3, 6], to: [9, "
            "6]}]"));
        QVERIFY(navigation.prepare(scenery, sizeClassOf(walker)).polygonCount() < 200);
        QCOMPARE(tiles.tilesBuilt(), 1U);
        const PathResult path =
            navigation.findPath({walker.at(scenery->onFloor({6, 0, 3})), {6, 0, 1900}});
        QVERIFY(path.reachesGoal && path.corners.size() > 1);
    }

    void thoseWhoShareAGoalShareItsSearch() {
        Navigation navigation;
        navigation.prepare(twoWalls(44), sizeClassOf(walker));
        const auto searchFor = [&](const Vec3& from, const Vec3& goal) {
            return navigation.findPath({walker.at(from), goal}).sharedSearches.at(0).key;
        };
        QCOMPARE(searchFor({0, 0, 0}, {1, 0, 60}), searchFor({-40, 0, -10}, {1.5F, 0, 60}));
        QVERIFY(searchFor({0, 0, 0}, {1, 0, 60}) != searchFor({0, 0, 0}, {1, 0, -60}));
    }

    void aShortTripCostsNoMoreOnALargerGround() {
        const auto searchedOn = [&](int side) {
            std::string world = fmt::format("ground: {{size: [{0}, {0}]}}\nwalls:\n", side);
            for (int x = -side / 2 + 10; x < side / 2; x += 40) {
                world += fmt::format("- {{id: w{0}, from: [{0}, -5], to: [{0}, 5]}}\n", x);
            }
            Navigation navigation;
            navigation.prepare(sceneryOf(test::projectOf(world)), sizeClassOf(walker));
            const PathResult path = navigation.findPath({walker.at({-25, 0, 0}), {25, 0, 0}});
            return path.reachesGoal ? path.sharedSearches.back().work : 0;
        };
        QVERIFY(searchedOn(400) > 0);
        QVERIFY(searchedOn(2000) < 2 * searchedOn(400));
    }

    void aCancelledBuildIsDoneAgain() {
        TileCache tiles;
        Navigation navigation(tiles);
        const auto scenery = twoWalls(44);
        QCOMPARE(navigation.prepare(scenery, sizeClassOf(walker), [](double) { return false; })
                     .polygonCount(),
                 0U);
        navigation.prepare(scenery, sizeClassOf(walker));
        QVERIFY(navigation.findPath({walker, {1, 0, 60}}).reachesGoal);
    }

    void aBlockageIsMeasured() {
        using enum Blockage::Cause;
        const auto isFound = [](Mesh mesh, float height, Blockage::Cause cause, float found,
                                float within) {
            Navigation navigation;
            const auto scenery = across(std::move(mesh));
            const PathRequest request{walker, {0, height, 5}};
            const auto blockage = findBlockage(navigation, scenery, request);
            return !pathThrough(scenery, request).reachesGoal && blockage &&
                   blockage->cause == cause && std::abs(blockage->found - found) < within &&
                   std::abs(blockage->place.z - 2.3F) < 0.7F;
        };
        QVERIFY(isFound(wallWithDoorway(0.45F, 2), 0, TooNarrow, 0.45F, 0.02F));
        QVERIFY(isFound(wallWithDoorway(1, 1.3F), 0, TooLow, 1.3F, 0.02F));
        QVERIFY(isFound(block({-12, 0, 2}, {12, 0.7F, 9}), 0.7F, StepTooHigh, 0.7F, 0.02F));
        QVERIFY(isFound(test::joined({test::sheet({-12, 0, 2}, {0, 1.2F, 0.7F}, {24, 0, 0}),
                                      test::sheet({-12, 1.2F, 2.7F}, {0, 0, 9}, {24, 0, 0})}),
                        1.2F, TooSteep, 60, 1));
        Navigation navigation;
        QVERIFY(!findBlockage(navigation, across(block({-12, 0, 2}, {12, 3, 2.1F})),
                              {walker, {0, 0, 5}}));
    }
};

POPULACE_TEST(NavigationTest)

} // namespace navigation_test

#include "navigation_test.moc"
