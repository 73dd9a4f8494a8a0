#include "asset/gestures.h"
#include "asset/shapes.h"
#include "bake/target_body.h"
#include "display/animation_selector.h"
#include "support/baked_runs.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace bake_test {

using namespace populace;

namespace {

std::size_t indexOf(const Rig& rig, const std::string& name) {
    return static_cast<std::size_t>(std::ranges::find(rig, name, &Joint::name) - rig.begin());
}

/// Where another program would draw each vertex.
std::vector<Vec3> drawn(const BakedFigure& figure, const BakedPart& baked, const Pose& pose,
                        std::size_t frame = 0) {
    const BakedMesh& part = *baked.mesh;
    const Pose rest = toModelSpace(figure.rig, restPose(figure.rig));
    const Pose now = toModelSpace(figure.rig, pose);
    std::vector<Vec3> places(part.skin.size(), Vec3(0));
    std::vector<Vertex> vertices = part.mesh.vertices;
    for (std::size_t morph = 0; morph < part.morphs.size() && !baked.morphWeights.empty();
         ++morph) {
        for (const MorphOffset& offset : part.morphs[morph].offsets) {
            vertices[offset.vertex].position +=
                offset.position * baked.morphWeights[frame * part.morphs.size() + morph];
        }
    }
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        for (std::size_t i = 0; i < 4; ++i) {
            const std::size_t joint = part.skin[vertex].joints.at(i);
            const Vec3 point = figure.bindShapeOf(joint) * glm::vec4(vertices[vertex].position, 1);
            places[vertex] += part.skin[vertex].weights.at(i) *
                              (now[joint] * (glm::conjugate(rest[joint].rotation) *
                                             (point - rest[joint].translation)));
        }
    }
    return places;
}

Pose poseAt(const Clip& clip, std::size_t frame) {
    return {clip.pose(frame).begin(), clip.pose(frame).end()};
}

/// How far the worst corner of a skin, as the editor draws it, is from that of a baked mesh.
float strayOf(const Skin& skin, std::span<const Affine> joints, const RootTransform& rootTransform,
              const Mesh& baked, std::span<const Vec3> places) {
    float worst = 0;
    for (std::size_t corner = 0; corner < 3 * skin.mesh.triangles.size(); ++corner) {
        const std::uint32_t vertex = skin.mesh.triangles[corner / 3].at(corner % 3);
        const SkinBinding& binding = skin.bindings[vertex];
        const glm::vec4 point(skin.mesh.vertices[vertex].position, 1);
        const Vec3 wanted = rootTransform.toWorld(
            glm::mix(joints[binding.joint] * point, joints[binding.other] * point, binding.weight));
        worst = std::max(worst,
                         glm::distance(wanted, places[baked.triangles[corner / 3].at(corner % 3)]));
    }
    return worst;
}

/// The stock body as a rigger might deliver it: arms down, every joint's axes askew, a root on the
/// ground, and a left foot that hangs from that root.
Asset rigged(const Quat& turn, float scale) {
    const BakedFigure stock = stockTarget().figure;
    Pose pose = restPose(stock.rig);
    pose[LeftUpperArm].rotation = turned(-0.8F, toFront);
    pose[RightUpperArm].rotation = turned(0.8F, toFront);
    const BakedMesh& body = *stock.parts.front().mesh;
    Asset asset{.rig = {{"ground"}}, .mesh = body.mesh, .skin = body.skin};
    for (std::size_t vertex = 0; const Vec3& place : drawn(stock, stock.parts.front(), pose)) {
        asset.mesh.vertices[vertex].position = turn * place * scale;
        std::ranges::for_each(asset.skin[vertex++].joints, [](std::uint16_t& joint) { ++joint; });
    }
    Pose places(1);
    for (std::size_t bone = 0; const Transform& place : toModelSpace(stock.rig, pose)) {
        const int parent = bone == LeftFoot ? 0 : stock.rig[bone].parent + 1;
        places.push_back({turn * place.translation * scale, Quat(Vec3(bone, 1, 2 * bone))});
        const Quat back = glm::conjugate(places[parent].rotation);
        asset.rig.push_back({"my " + stock.rig[bone++].name,
                             parent,
                             {back * (places.back().translation - places[parent].translation),
                              back * places.back().rotation}});
    }
    return asset;
}

BakedScene bakedRun(const Project& project, Tick ticks) {
    return test::bakedSceneOf(project, {{0, secondsAt(ticks)}});
}

} // namespace

class BakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCharactersOwnJointsMoveAsTheHumanoidsDo_data() {
        QTest::addColumn<float>("tilt");
        QTest::addColumn<float>("scale");
        QTest::addColumn<bool>("keepsSize");
        QTest::newRow("a child") << 0.F << 0.6F << true;
        QTest::newRow("Z up, in centimetres") << pi / 2 << 100.F << false;
    }

    void aCharactersOwnJointsMoveAsTheHumanoidsDo() {
        QFETCH(float, tilt);
        QFETCH(float, scale);
        QFETCH(bool, keepsSize);
        Plugins plugins;
        plugins.loadShipped("formats_bvh");
        const auto source = plugins.read(test::testModel("BVH/01_01.bvh"));
        const auto target = targetOf(rigged(turned(tilt, toLeft), scale), "mine");
        VERIFY_OK(target);
        QCOMPARE(target.diagnostics().empty(), keepsSize);
        const auto dance = [&](const TargetBody& body) {
            return retargeted(source->rig, source->clips.at(0), body)->figure;
        };
        const BakedFigure own = dance(*target);
        const BakedFigure stock = dance(stockTarget());
        const float size = glm::length(target->bones()[LeftFoot].rest.translation) /
                           glm::length(stock.rig[LeftFoot].rest.translation);
        QVERIFY(std::abs(size - (keepsSize ? scale : 1)) < (keepsSize ? 0.001F : 0.05F));
        for (std::size_t frame = 0; frame < stock.clip.frames(); frame += 40) {
            QVERIFY(own.clip.pose(frame).front() == own.rig.front().rest);
            const Pose ours = toModelSpace(own.rig, own.clip.pose(frame));
            const Pose theirs = toModelSpace(stock.rig, stock.clip.pose(frame));
            for (const Bone bone : {Head, LeftLowerArm, RightHand, LeftFoot, RightLowerLeg}) {
                const Vec3 place =
                    ours.at(indexOf(own.rig, "my " + stock.rig[bone].name)).translation;
                QVERIFY(glm::distance(place / size, theirs[bone].translation) < 0.02F);
            }
            const auto flesh = drawn(own, own.parts.front(), poseAt(own.clip, frame));
            const auto wanted = drawn(stock, stock.parts.front(), poseAt(stock.clip, frame));
            const auto cornerOf = [](const BakedFigure& figure, std::size_t triangle) {
                return figure.parts.front().mesh->mesh.triangles.at(triangle)[0];
            };
            for (std::size_t i = 0; i < stock.parts.front().mesh->mesh.triangles.size(); ++i) {
                QVERIFY(glm::distance(flesh[cornerOf(own, i)] / size, wanted[cornerOf(stock, i)]) <
                        0.05F);
            }
        }
    }

    void copiesShareTheirMeshesAndKeepTheirJoints() {
        Project project = test::projectOf(
            "characters: [{id: c, file: c.asset}]\nagents: [{id: a, position: [0, 0, 0], "
            "looks: {character: c}}, {id: b, position: [3, 0, 0], body: {height: 1}, looks: "
            "{character: c}}]");
        project.assets["c"] = std::make_shared<const Asset>(rigged(turned(pi, toTop), 100));
        const BakedScene baked = bakedRun(project, 10);
        QVERIFY(baked.figures.at(0).parts.at(0).mesh == baked.figures.at(1).parts.at(0).mesh);
        const BakedFigure& child = baked.figures[1];
        QVERIFY(indexOf(child.rig, "my leftFoot") < child.rig.size());
        const Vec3 top = std::ranges::max(drawn(child, child.parts[0], poseAt(child.clip, 0)), {},
                                          [](const Vec3& it) { return it.y; });
        QVERIFY(glm::distance(top, {3, 1, 0}) < 0.15F);
    }

    void aCreatureIsSizedAndPacedByItsBody() {
        // A box 2 high. Its walk takes it 1 ahead in a second and rocks it, and its run 8 and lifts
        // it.
        Asset beast{.rig = {{"body"}}, .mesh = box({}, {1, 2, 4}, white)};
        beast.skin.assign(8, {{0}, {1}});
        beast.clips = {{"Walk", 0.5, 1, {{}, {{0.2F, 0, 0.5F}}, {{0, 0, 1}}}},
                       {"Run", 0.5, 1, {{}, {{0, 1, 4}}, {{0, 0, 8}}}}};
        beast.gestureTable = gesturesOfClips(beast.clips);
        const auto swingsAt = [&](const std::string& speed, int axis) {
            Project project = test::projectOf(
                "models: [{id: m, file: m.asset, form: quadruped}]\nagents: [{id: a, position: [0, "
                "0, -25], "
                "body: {height: 1}, genes: {height: 0.5}, looks: {character: m}, motion: "
                "{max_speed: " +
                speed + ", max_acceleration: 20}, routine: {kind: route, points: [[0, 0, 28]]}}]");
            project.assets["m"] = std::make_shared<const Asset>(beast);
            const BakedFigure figure = bakedRun(project, 150).figures.at(0);
            const auto at = [&](std::size_t frame) {
                return figure.clip.pose(frame)[1].translation[axis];
            };
            int peaks = 0;
            for (std::size_t frame = 29; frame < 149; ++frame) {
                peaks +=
                    at(frame) > 0.05F && at(frame) > at(frame - 1) && at(frame) >= at(frame + 1)
                        ? 1
                        : 0;
            }
            return peaks;
        };
        QCOMPARE(swingsAt("0.5", 0), 4);
        QCOMPARE(swingsAt("1", 0), 8);
        QCOMPARE(swingsAt("1", 1), 0);
        QCOMPARE(swingsAt("4", 1), 4);
    }

    void aRecordingShowsWhatAnActorDoes_data() {
        QTest::addColumn<QByteArray>("form");
        for (const char* form : {"humanoid", "quadruped", "bird", "fish"}) {
            QTest::newRow(form) << QByteArray(form);
        }
    }

    void aRecordingShowsWhatAnActorDoes() {
        QFETCH(QByteArray, form);
        const Project project = test::projectOf(
            "agents: [{id: a, position: [3, 0, 1], heading: 70, body: {height: 1.4}, genes: "
            "{build: "
            "0.9, legs: 0.1, head: 1}, feelings: [{toward: avatars, value: love}], looks: {form: " +
            form.toStdString() + "}}]");
        test::Scene scene(project);
        test::Recording recording(project, scene, 4);
        const Profile profile = scene.state().roster.front();
        const Archetype& archetype = archetypeOf(profile.form());
        Actor actor(archetype, profile.genes, profile.body.stature(), Random()[profile.id]);
        RetargetCache retargetCache;
        const auto note = [&] {
            if (scene.state().tick > 0) {
                recording.note();
            }
            const Frame frame = frameOf(scene.state());
            const DisplayState display{scene.state().roster, frame.figures, secondsAt(frame.tick)};
            const AnimationInput animationInput =
                AnimationSelector(display).animationInputOf(0, retargetCache);
            frame.tick == 0
                ? actor.reset(animationInput, Random(0).unit(), floorFor(animationInput, display))
                : actor.advance(animationInput, floorFor(animationInput, display));
        };
        note();
        scene.play(1, note);
        scene.enter("ann", onGround(scene["a"].position) + 8.F * direction(scene["a"].heading), 0);
        scene.play(3, note);

        const BakedScene baked = recording.finish();
        QCOMPARE(baked.figures.at(1).firstFrame + baked.figures.at(1).clip.frames(), 121);
        QVERIFY(baked.figures.at(1).firstFrame >= 30);
        const BakedFigure& figure = baked.figures.front();
        const std::vector<Affine> joints = actor.anatomy().skinning(actor.poser().pose());
        const auto stray = [&](const Skin& skin, std::span<const Affine> moves, std::size_t mesh) {
            const BakedPart& part = figure.parts.at(mesh);
            return strayOf(skin, moves, actor.rootTransform(), part.mesh->mesh,
                           drawn(figure, part, poseAt(figure.clip, 120), 120));
        };
        QVERIFY(stray(pickByGene(profile.genes.clothes, archetype.bodies), joints, 0) < 0.02F);
        QVERIFY(!figure.parts.at(1).mesh->morphs.empty());
        QVERIFY(stray(faceSkin(), actor.faceSkinning(joints), 1) < 0.001F);
    }
};

POPULACE_TEST(BakeTest)

} // namespace bake_test

#include "bake_test.moc"
