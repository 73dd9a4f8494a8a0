#include "asset/shapes.h"
#include "net/snapshots/entity_state.h"
#include "sim/animats/animat_reports.h"
#include "support/baked_runs.h"
#include "support/files.h"
#include "support/fish.h"
#include "support/runner.h"

#include <QTest>

namespace swimming_test {

using namespace populace;
using test::Scene;

namespace {

std::string swimmerWith(const std::string& looks) {
    return "visitors: {feed: true}\nprops: [" + test::lake +
           "]\n"
           "agents: [{id: fish, position: [0, 2, 0], " +
           test::fishBody + ", motor: " + test::learnedMuscles +
           "}, routine: {kind: route, points: [[9, 2, 9]]}" + looks + "}]\n";
}

/// The greatest angle between the exported tail fin and the one that the masses make, and the
/// greatest by which that one leaves the heading.
Vec2 tailErrorAndSwing(const Project& project, const std::string& tailJoint) {
    Scene scene(project);
    test::Recording recording(project, scene, 2);
    std::vector<float> simulated{0};
    float swing = 0;
    scene.play(2, [&] {
        recording.note();
        const std::vector<Vec3> masses = reportAnimat(scene.state(), "fish")->masses;
        const Vec3 root = (masses[17] + masses[18] + masses[19] + masses[20]) / 4.F;
        const float yaw = headingOf(onGround(root - (masses[21] + masses[22]) / 2.F));
        simulated.push_back(scene["fish"].heading + yaw);
        swing = std::max(swing, std::abs(yaw));
    });
    const auto tail = test::BakedTrack(recording.finish().figures.at(0)).of(tailJoint);
    float error = 0;
    for (std::size_t frame = 0; frame < simulated.size(); ++frame) {
        const Vec3 drawn =
            tail.at(frame).rotation * glm::conjugate(tail[0].rotation) * Vec3(0, 0, 1);
        error = std::max(error, std::abs(wrapped(headingOf(onGround(drawn)) - simulated[frame])));
    }
    return {degrees(error), degrees(swing)};
}

Project withModel(Asset model) {
    Project project = test::projectOf(swimmerWith(", looks: {character: trout}") +
                                      "characters: [{id: trout, file: trout.asset, form: fish}]");
    project.assets["trout"] = std::make_shared<const Asset>(std::move(model));
    return project;
}

} // namespace

class SwimmingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStockFishIsExportedInTheShapeOfItsMasses() {
        const Vec2 found = tailErrorAndSwing(test::projectOf(swimmerWith("")), "tail");
        QVERIFY(found.x < 2 && found.y > 25);
    }

    void soIsAModelThatCameWithNoSkeleton() {
        const Vec2 found = tailErrorAndSwing(
            withModel({.mesh = ball({}, {0.2F, 0.3F, 1}, rgb(0x808080))}), "spine4");
        QVERIFY(found.x < 2 && found.y > 25);
    }

    void soIsOneThatHasItsOwnAndFacesAnotherWay() {
        Asset model{.mesh = ball({}, {1, 0.3F, 0.2F}, rgb(0x808080))};
        addJoint(model.rig, "body", noJoint, {0, 0.15F, 0});
        addJoint(model.rig, "head", 0, {0.3F, 0.15F, 0});
        addJoint(model.rig, "tail", 0, {-0.28F, 0.15F, 0});
        for (const Vertex& vertex : model.mesh.vertices) {
            model.skin.push_back(
                {{static_cast<std::uint16_t>(vertex.position.x < -0.28F ? 2 : 0)}, {1}});
        }
        const Vec2 found = tailErrorAndSwing(withModel(std::move(model)), "tail");
        QVERIFY(found.x < 2 && found.y > 25);
    }

    void foodIsExportedAsItSinks() {
        const Project project = test::projectOf(swimmerWith(""));
        Scene scene(project);
        test::Recording recording(project, scene, 2);
        scene.enter("ann", {0, -3}, 0);
        scene.command(Feed{scene.indexOf("ann")});
        scene.play(2, [&] { recording.note(); });
        const std::vector<BakedProp> props = recording.finish().props;
        const auto pellet = std::ranges::find(props, "food:0", &BakedProp::name);
        QVERIFY(pellet != props.end());
        QVERIFY(pellet->placements.back().place.translation.y <
                pellet->placements.front().place.translation.y - 0.05F);
    }

    void itsShapeAndItsFoodCrossTheNetwork() {
        Scene scene(swimmerWith(""));
        scene.enter("ann", {0, -3}, 0);
        scene.command(Feed{scene.indexOf("ann")});
        scene.play(2, [&] {
            const Frame sent = frameOf(scene.state());
            Frame received{sent.tick, std::vector<Figure>(sent.figures.size())};
            net::addEntityToFrame(received, net::keyOf(net::EntityKind::Figure, 0),
                                  net::entityStateOf(sent.figures[0], nullptr), 0);
            net::addEntityToFrame(received, net::keyOf(net::EntityKind::Food, 0),
                                  net::entityStateOf(sent.dynamics.food.at(3)), 0);
            const SpinePose& spine = received.figures[0].spine;
            QVERIFY(spine.isSet && std::abs(spine.fins - sent.figures[0].spine.fins) <= 8);
            for (std::size_t segment = 0; segment < spineSegments; ++segment) {
                QVERIFY(std::abs(spine.yaws[segment] - sent.figures[0].spine.yaws[segment]) <= 3);
            }
            QVERIFY(glm::distance(received.dynamics.food.at(0).position,
                                  sent.dynamics.food[3].position) < 0.01F);
        });
    }
};

POPULACE_TEST(SwimmingTest)

} // namespace swimming_test

#include "swimming_test.moc"
