#include "asset/shapes.h"
#include "spatial/neighbour_grid.h"
#include "spatial/scenery.h"
#include "support/levels.h"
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
            for (const auto& [position, owner, layer] : points) {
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
        QCOMPARE(*scenery->obstacleAt({{0.2F, 0, 3}, 0.1F, 1}), "bench");
    }

    void peopleWalkUnderAModelsCrown() {
        Mesh tree = cylinder({}, {0.4F, 3, 0.4F}, {});
        append(tree, ball({0, 2.5F, 0}, {5, 3, 5}, {}));
        const auto scenery = sceneryOf("models: [{id: m, file: f}]\nprops: [{id: tree, shape: "
                                       "model, model: m, position: [1, 0, 5]}]",
                                       {{"m", std::make_shared<const Asset>(Asset{.mesh = tree})}});
        QVERIFY(scenery->pathIsClear(walker, {0, 10}));
        QVERIFY(!scenery->pathIsClear(walker, {2, 10}));
        QVERIFY(!scenery->pathIsClear({{0, 4, 0}, 0.2F, 0.4F, true}, {0, 10}));
    }

    void theRayTreeAgreesWithTryingEveryFace() {
        QVERIFY(test::holds([](std::uint64_t seed) {
            const Random random(seed);
            const auto point = [](Random draw) {
                return atHeight(somewhere(draw, 6), draw[2].between(0.1F, 6));
            };
            Mesh soup;
            for (std::uint32_t i = 0; i < 60; ++i) {
                for (std::uint32_t corner = 0; corner < 3; ++corner) {
                    soup.vertices.push_back(
                        {point(random[i]) + 0.3F * point(random[i][corner + 5])});
                }
                soup.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
            }
            const float heading = random["heading"].between(-3, 3);
            const float scale = random["scale"].between(0.5F, 2);
            const PlacedMesh placed("soup", std::make_shared<const Mesh>(soup), {1, 0, 2}, heading,
                                    scale);
            const Vec3 from = point(random["from"]);
            const Vec3 to = point(random["to"]);
            float nearest = 2;
            for (const Face& face :
                 buildMeshCollider(placedAt(soup, {1, 0, 2}, heading, scale)).faces) {
                nearest = std::min(nearest, face.crossing(from, to).value_or(2));
            }
            RC_ASSERT(std::abs(placed.raycast(from, to).value_or(2) - nearest) < 1e-3F);
            RC_ASSERT(placed.blocksRay(from, to) == (nearest < 2));
        }));
    }

    void aWallWithADoorwayIsThreeBarriers() {
        // The triangles of each side fan out from the far corners, across the doorway's width.
        Mesh wall;
        for (const Vec2 corner :
             {Vec2(-4, 0), {-0.4F, 0}, {-0.4F, 2}, {0.4F, 2}, {0.4F, 0}, {4, 0}, {4, 3}, {-4, 3}}) {
            wall.vertices.push_back({Vec3(corner, 0)});
        }
        wall.triangles = {{0, 1, 2}, {0, 2, 7}, {2, 6, 7}, {2, 3, 6}, {3, 5, 6}, {3, 4, 5}};
        const std::vector<Barrier> barriers = buildMeshCollider(wall).barriers;
        QCOMPARE(barriers.size(), 3U);
        for (const Barrier& barrier : barriers) {
            QVERIFY(barrier.standoff(walker) == 0 || barrier.distanceTo({0, 0}) > 0.38F);
        }
    }

    void aCrackIsCrossedButTheCornerBetweenTwoLedgesIsNot() {
        const auto scenery = sceneryOf("props: [{id: a, position: [-2, 0, 0], size: [4, 3, 8]}, "
                                       "{id: b, position: [2, 0, 2], size: [4, 3, 4]}, "
                                       "{id: c, position: [6.18, 0, 2], size: [4, 3, 4]}]");
        QVERIFY(scenery->footingAt(walker.at({4.09F, 3, 2})));
        QVERIFY(!scenery->footingAt(walker.at({0.14F, 3, -0.14F})));
    }

    void aHeightPicksTheNearestFloor() {
        const auto scenery = sceneryOf("props: [{id: deck, shape: platform, size: [20, 3, 20]}]");
        QCOMPARE(scenery->floorNear({2, 1.4F, 2}), 0.F);
        QCOMPARE(scenery->floorNear({2, 1.6F, 2}), 3.F);
        QCOMPARE(scenery->floorNear({2, 50, 2}), 3.F);
        QCOMPARE(scenery->floorNear({20, 50, 2}), 0.F);
        QCOMPARE(scenery->floorsFor(walker.at({2, 0, 2})), (std::vector{0.F, 3.F}));
        QCOMPARE(scenery->raycast({2, 9, 2}, {2, -1, 2})->point.y, 3.F);
        QCOMPARE(*scenery->raycast({2, 1, 2}, {2, 9, 2})->id, "deck");
    }

    void theGroundsModelReplacesTheFlatGroundExceptUnderABridge() {
        Mesh model = test::sheet({-9, 4, -9}, {0, 0, 5}, {5, 0, 0});
        append(model, box({5, 3, 0}, {4, 0.3F, 10}, {}));
        append(model, box({0, 0, 9}, {4, 3, 4}, {}));
        const auto scenery =
            sceneryOf("ground: {model: m}\nmodels: [{id: m, file: f}]",
                      {{"m", std::make_shared<const Asset>(Asset{.mesh = model})}});
        QCOMPARE(scenery->floorNear({-7, 0, -6}), 4.F);
        QCOMPARE(scenery->floorNear({5, 0, 1}), 0.F);
        QCOMPARE(scenery->floorNear({5, 3, 1}), 3.3F);
        QCOMPARE(scenery->floorNear({1, 0, 9}), 3.F);
    }

    void wallsAndFloorsMuffleSoundButTreesDoNot() {
        const auto scenery = sceneryOf(
            "walls: [{id: w, from: [-9, 3], to: [9, 3]}]\nprops: [{id: t, shape: tree, position: "
            "[20, 0, "
            "3]}, {id: deck, shape: platform, position: [0, 0, -20], size: [14, 3, 14]}]");
        QVERIFY(scenery->soundTransmission({0, 1.6F, 0}, {0, 1.6F, 6}) < 0.5F);
        QVERIFY(scenery->soundTransmission({1, 1.6F, -21}, {2, 4.6F, -22}) < 0.5F);
        QCOMPARE(scenery->soundTransmission({20, 1.6F, 0}, {20, 1.6F, 6}), 1.F);
    }
};

POPULACE_TEST(SpatialTest)

} // namespace spatial_test

#include "spatial_test.moc"
