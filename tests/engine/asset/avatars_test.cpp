#include "asset/conventions.h"
#include "asset/shapes.h"
#include "support/runner.h"
#include "support/vrml.h"
#include "world/style.h"

namespace avatars_test {

using namespace populace;
using test::Bounds;

namespace {

/// A slab on feet that point to +Z. Its one clip takes it 3 m ahead in a second.
Asset walker(const Vec3& position, float heading) {
    Asset asset{.rig = {{"root"}}, .mesh = box({0, 0, 0}, {0.4F, 1.7F, 0.15F}, {})};
    append(asset.mesh, box({0, 0, 0.08F}, {0.4F, 0.05F, 0.3F}, {}));
    asset.mesh = placedAt(asset.mesh, position, heading);
    asset.skin.assign(asset.mesh.vertices.size(), {{0}, {1}});
    asset.clips = {{"Walk", 1, 1, {{}, {atHeight(direction(heading) * 3.F, 0)}}}};
    asset.gestureTable = gesturesOfClips(asset.clips);
    return asset;
}

} // namespace

class AvatarsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFigureThatKeepsTheConventionsIsLeftAlone() {
        const Asset figure = walker({0, 0.01F, 0}, 0);
        QCOMPARE(toText(checkConventions(figure)), "");
        QVERIFY(withConventions(figure) == figure);
    }

    void aFigureWithNoToesIsNotTurned() {
        QCOMPARE(toText(checkConventions({.mesh = box({0, 0, 0}, {0.2F, 1.7F, 0.5F}, {})})), "");
    }

    void theFixMovesAndTurnsTheClipsToo() {
        for (const int quarters : {1, 2, 3}) {
            const Asset figure = walker({2, -1.6F, 1}, static_cast<float>(quarters) * pi / 2);
            QCOMPARE(misplacementOf(figure).quarterTurns, quarters);
            QCOMPARE(checkConventions(figure).size(), 2U);
            const Asset fixed = withConventions(figure);
            QCOMPARE(toText(checkConventions(fixed)), "");
            VERIFY_AT(Bounds(fixed.mesh).high, 0.2, 1.7, 0.1525);
            VERIFY_AT(Bounds(posedMesh(fixed, {0, 1})).high, 0.2, 1.7, 3.1525);
        }
    }

    void aGaitStaysOnTheSpot() {
        const Asset figure = walker({0, 0, 0}, 0);
        QCOMPARE(gaitAt(figure, true, 7.25).frame, 0.25);
        VERIFY_AT(Bounds(posedMesh(figure, gaitAt(figure, true, 7.25))).high, 0.2, 1.7, 0.23);
        QVERIFY(posedMesh(figure, gaitAt(figure, false, 1)) == figure.mesh);
    }

    void aModelWithNoGaitSwaysAsItMoves() {
        const Asset crate{.mesh = box({0, 0, 0}, Vec3(1), {})};
        QVERIFY(posedMesh(crate, gaitAt(crate, true, 0.2)) != crate.mesh);
    }

    void aClipHidesAndShowsPatches() {
        Asset figure = walker({0, 0, 0}, 0);
        figure.patches = {{0, static_cast<std::uint32_t>(figure.mesh.vertices.size())}};
        figure.clips[0].tracks = {{0, {1, 0}}};
        QVERIFY(posedMesh(figure, {0, 0}).triangles == figure.mesh.triangles);
        QVERIFY(posedMesh(figure, {0, 1}).triangles.empty());
    }

    void namesTellWhatClipsAreFor() {
        std::vector<Clip> clips;
        for (const char* name : {"Walking_Backwards", "2H_Melee_Idle", "Rig|Walking_A", "idleLoop",
                                 "Hello", "Hello"}) {
            clips.push_back({name, 1, 1, {{}, {}}});
        }
        const GestureTable table = gesturesOfClips(clips);
        QCOMPARE(table.inMotion, "Rig|Walking_A");
        QCOMPARE(table.notInMotion, "idleLoop");
        QCOMPARE(findGesture(table, "wave")->clip, 4);
        QCOMPARE(findGesture(table, "Hello 2")->clip, 5);
        QVERIFY(findGesture(table, "") == nullptr && findGesture(table, "bow") == nullptr);
    }
};

POPULACE_TEST(AvatarsTest)

} // namespace avatars_test

#include "avatars_test.moc"
