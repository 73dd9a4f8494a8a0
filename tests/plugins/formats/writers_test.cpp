#include "anim/poser.h"
#include "asset/bounding_box.h"
#include "asset/playback.h"
#include "asset/shapes.h"
#include "asset/skin.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>
#include <QtEndian>
#include <fmt/core.h>

namespace writers_test {

using namespace populace;

namespace {

constexpr Colour rust = rgb(0xb4552a);

/// A crane whose joints are rotated at rest and listed out of depth-first order. Its boom passes
/// through gimbal lock and on round, and its hook slides.
BakedFigure crane(const std::string& name = "crane") {
    BakedFigure figure{name,
                       {{"base", noJoint, {{0, 1, 0}, turned(0.5F, {0, 1, 0})}},
                        {"long boom", 0, {{0, 0.5F, 0}, turned(1, {0, 0, 1})}},
                        {"cab", 0, {{0.3F, 0, 0}}},
                        {"hook", 1, {{0, 0.8F, 0}, turned(-0.7F, {1, 0, 0})}}}};
    const auto shared = std::make_shared<BakedMesh>(BakedMesh{"body"});
    BakedMesh& body = *shared;
    figure.parts = {{shared}};
    for (std::uint16_t joint = 0;
         const Transform& at : toModelSpace(figure.rig, restPose(figure.rig))) {
        append(body.mesh, box(at.translation, Vec3(0.1F), rust));
        body.skin.resize(body.mesh.vertices.size(), {{joint++}, {1}});
    }
    figure.clip = {"swing", 1.0 / 30, figure.rig.size()};
    for (int frame = 0; frame <= 36; ++frame) {
        const auto time = static_cast<float>(frame);
        Pose pose = restPose(figure.rig);
        pose[0].translation.x = 0.1F * time;
        pose[1].rotation = glm::conjugate(pose[0].rotation) *
                           turned(radians(15 * time), {1, 0, 0}) * pose[0].rotation *
                           pose[1].rotation;
        pose[2].rotation = turned(0.2F, {0, 1, 0});
        pose[3].translation.y += 0.01F * time;
        figure.clip.poses.insert(figure.clip.poses.end(), pose.begin(), pose.end());
    }
    return figure;
}

BakedScene sceneOf(const std::vector<BakedFigure>& figures) {
    return {.name = "yard", .figures = figures};
}

Transform placeOf(const Rig& rig, const Clip& clip, std::size_t frame, const std::string& name) {
    return toModelSpace(rig, clip.pose(frame))
        .at(std::ranges::find(rig, name, &Joint::name) - rig.begin());
}

QStringList namesIn(const QJsonValue& list) {
    QStringList names;
    for (const QJsonValue item : list.toArray()) {
        names << item["name"].toString();
    }
    return names;
}

} // namespace

class WritersTest : public QObject {
    Q_OBJECT

    Plugins plugins_;
    std::optional<test::Scratch> scratch_;

    Status write(const BakedScene& scene, const char* name) const {
        return plugins_.write(scene, scratch_->path(name));
    }

    Result<Asset> readBack(const BakedScene& scene, const char* name) const {
        const Status written = write(scene, name);
        return written ? plugins_.read(scratch_->path(name)) : written.diagnostics();
    }

    QJsonDocument jsonOf(const char* name) const {
        const std::string bytes = test::contents(scratch_->path(name));
        return QJsonDocument::fromJson(
            QByteArray(&bytes.at(20), qFromLittleEndian<std::uint32_t>(&bytes.at(12))));
    }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats")), ""); }
    void init() { scratch_.emplace(); }

    void motionReadsBackAsItWas_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<float>("units");
        QTest::addColumn<QByteArray>("boom");
        QTest::newRow("BVH") << QByteArray("out.bvh") << 100.F << QByteArray("long_boom");
        QTest::newRow("GLB") << QByteArray("out.GLB") << 1.F << QByteArray("long boom");
    }

    void motionReadsBackAsItWas() {
        QFETCH(QByteArray, file);
        QFETCH(float, units);
        QFETCH(QByteArray, boom);
        const BakedFigure figure = crane();
        const auto read = readBack(sceneOf({figure}), file);
        VERIFY_OK(read);
        QCOMPARE(toText(read.diagnostics()), "");
        const Clip& clip = read->clips.at(0);
        QCOMPARE(clip.frames(), figure.clip.frames());
        QVERIFY(std::abs(clip.seconds() - 1.2) < 1e-4);
        for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
            for (const Joint& joint : figure.rig) {
                const std::string name = joint.name == "long boom" ? boom.data() : joint.name;
                QVERIFY(
                    glm::distance(placeOf(read->rig, clip, frame, name).translation / units,
                                  placeOf(figure.rig, figure.clip, frame, joint.name).translation) <
                    1e-3F);
            }
        }
    }

    void bvhAnglesNeverJump() {
        VERIFY_OK(write(sceneOf({crane()}), "out.bvh"));
        const QString text = QString::fromStdString(test::contents(scratch_->path("out.bvh")));
        const QStringList rows = text.section("Frame Time:", 1).trimmed().split('\n').mid(1);
        QCOMPARE(rows.size(), 37);
        for (qsizetype row = 1; row < rows.size(); ++row) {
            const QStringList before = rows[row - 1].split(' ');
            const QStringList now = rows[row].split(' ');
            QCOMPARE(now.size(), 18); // Only the base and the hook have positions.
            for (qsizetype column = 0; column < now.size(); ++column) {
                QVERIFY2(std::abs(now[column].toDouble() - before[column].toDouble()) < 120,
                         qPrintable(rows[row - 1] + '\n' + rows[row]));
            }
        }
    }

    void bvhHasOneRootAndNoNameTwice() {
        BakedFigure figure = crane();
        figure.rig[1].name = figure.rig[3].name = "a {b}";
        figure.rig[2] = {"", noJoint};
        const auto read = readBack(sceneOf({figure}), "out.bvh");
        VERIFY_OK(read);
        QCOMPARE(toText(read.diagnostics()), "");
        QStringList names;
        for (const Joint& joint : read->rig) {
            names << (joint.tip ? "." : joint.name.c_str());
        }
        QCOMPARE(names.join(' '), "root base a__b_ a__b__2 . joint .");
        QCOMPARE(std::ranges::count(read->rig, noJoint, &Joint::parent), 1);
    }

    void sceneryKeepsItsVerticesAndMaterials() {
        const auto model =
            std::make_shared<Asset>(Asset{.images = {{2, 1, {255, 0, 0, 90, 0, 0, 255, 255}}}});
        Material& material = model->materials.emplace_back(Material{"brass",
                                                                    {1, 0.5F, 0.25F, 0.75F},
                                                                    1,
                                                                    0.25F,
                                                                    {4, 2, 0},
                                                                    0.5F,
                                                                    0.75F,
                                                                    AlphaMode::Mask,
                                                                    0.25F,
                                                                    false});
        material.maps.fill({0});
        material.maps[Material::Normal] = {0,
                                           1,
                                           {.wrapU = TextureSampler::Wrap::Clamp,
                                            .wrapV = TextureSampler::Wrap::Mirror,
                                            .minify = TextureSampler::Filter::Nearest}};
        BakedMesh sign{"sign", box({4, 0, 0}, {2, 3, 1}, rust), model};
        for (Vertex& vertex : sign.mesh.vertices) {
            vertex.material = 0;
            vertex.uv = {0.25F, 0.125F};
            vertex.uvSet(1) = {2, 3};
            vertex.normal = {0, 1, 0};
            vertex.tangent = {1, 0, 0, -1};
        }
        const BakedMesh twin = sign;
        const auto read = readBack({"yard", {sign, twin, {"empty"}}}, "out.glb");
        VERIFY_OK(read);
        QCOMPARE(read->mesh.triangles.size(), 2 * sign.mesh.triangles.size());
        for (const Vertex& vertex : read->mesh.vertices) {
            QVERIFY(std::ranges::count(sign.mesh.vertices, vertex) == 1);
        }
        QVERIFY(read->images == model->images && read->materials == model->materials);
        QCOMPARE(namesIn(jsonOf("out.glb")["nodes"]), QStringList({"sign", "sign_2"}));
        QCOMPARE(jsonOf("out.glb")["images"].toArray().size(), 1);
    }

    void glassStaysGlassBesideWhatIsSolid() {
        BakedMesh house{"house", box({0, 0, 0}, Vec3(1), rust)};
        for (Vertex& vertex : house.mesh.vertices) {
            vertex.opacity = 77;
        }
        append(house.mesh, box({2, 0, 0}, Vec3(1), rust));
        const auto read = readBack({"yard", {house}}, "out.glb");
        VERIFY_OK(read);
        const auto looks = [](const Vertex& it) {
            return std::tie(it.position, it.colour, it.opacity);
        };
        QVERIFY(std::ranges::is_permutation(read->mesh.vertices, house.mesh.vertices, {}, looks,
                                            looks));
    }

    void scalesMorphsAndManyWeightsReadBack() {
        BakedFigure figure = crane();
        BakedMesh body = *figure.parts[0].mesh;
        body.skin[0] = {{0, 1, 2, 3, 4}, {0.5F, 0.25F, 0.125F, 0.0625F, 0.0625F}};
        body.morphs = {{"bulge", 0, {{31, {0, 0, 2}}}}};
        figure.rig.push_back({"spare", 0});
        figure.clip = {"grow", 1, 5, restPose(figure.rig)};
        std::ranges::copy(restPose(figure.rig), std::back_inserter(figure.clip.poses));
        figure.clip.scales.assign(10, Vec3(1));
        figure.clip.scales[5 + 2] = {1, 30, 1}; // The cab.
        figure.parts = {{std::make_shared<const BakedMesh>(body), {0, 1}}};
        const auto read = readBack(sceneOf({figure}), "out.glb");
        VERIFY_OK(read);
        QCOMPARE(influencesInUse(read->skin), 5U);
        QCOMPARE(read->morphs.at(0).name, "bulge");
        const BoundingBox grown = boundingBoxOf(posedMesh(*read, {0, 30}));
        QVERIFY(std::abs(grown.high.y - 4) < 1e-3F);
        QVERIFY(std::abs(grown.high.z - body.mesh.vertices[31].position.z - 2) < 1e-3F);
    }

    void colouredCopiesShareTheirVerticesAndAnAttachmentHangsOnItsJoint() {
        std::vector<BakedFigure> cranes(3, crane());
        cranes[0].parts[0].colour = cranes[2].parts[0].colour = rgb(0x00ff00);
        cranes[1].parts.push_back(
            {.mesh = std::make_shared<const BakedMesh>(BakedMesh{"load", box({}, Vec3(1), rust)}),
             .attachment = BakedAttachment{2, {{0, 9, 0}}, Vec3(2), "crate"}});
        const auto read = readBack(sceneOf(cranes), "out.glb");
        VERIFY_OK(read);
        QCOMPARE(boundingBoxOf(read->mesh).high.y, 12.F);
        QVERIFY(std::ranges::any_of(read->materials, [](const Material& it) {
            return glm::distance(it.baseColour, {0, 1, 0, 1}) < 1e-4F;
        }));
        const QJsonArray meshes = jsonOf("out.glb")["meshes"].toArray();
        QCOMPARE(meshes.size(), 3);
        QCOMPARE(meshes[0]["primitives"][0]["attributes"],
                 meshes[1]["primitives"][0]["attributes"]);
        QVERIFY(meshes[0]["primitives"][0]["material"] != meshes[1]["primitives"][0]["material"]);
        QVERIFY(namesIn(jsonOf("out.glb")["nodes"]).contains("crane:crate:load"));
    }

    void aMeshMayHaveOver65535Vertices() {
        BakedMesh heap{"heap"};
        for (int i = 0; i < 8200; ++i) {
            append(heap.mesh, box({i, 0, 0}, Vec3(0.5F), rust));
        }
        const auto read = readBack({"yard", {heap}}, "out.glb");
        VERIFY_OK(read);
        QCOMPARE(read->mesh.vertices.at(read->mesh.triangles.back().back()).position,
                 heap.mesh.vertices.at(heap.mesh.triangles.back().back()).position);
    }

    void figuresShareOneAnimationAndNoNames() {
        BakedFigure late = crane("late\xff");
        late.firstFrame = 30;
        VERIFY_OK(write(sceneOf({crane("early"), late}), "out.glb"));
        const QJsonDocument gltf = jsonOf("out.glb");
        QStringList names = namesIn(gltf["nodes"]);
        QVERIFY(names.contains("early:hook") && names.contains("late_:hook"));
        QCOMPARE(names.removeDuplicates(), 0);
        QCOMPARE(namesIn(gltf["animations"]), QStringList("swing"));

        QStringList keys; // Node, path, how many, and the time of the last.
        for (const QJsonValue channel : gltf["animations"][0]["channels"].toArray()) {
            const QJsonValue sampler =
                gltf["animations"][0]["samplers"][channel["sampler"].toInt()];
            const QJsonValue times = gltf["accessors"][sampler["input"].toInt()];
            keys << QString("%1 %2 %3 %4")
                        .arg(names[channel["target"]["node"].toInt()],
                             channel["target"]["path"].toString())
                        .arg(times["count"].toInt())
                        .arg(times["max"][0].toDouble(), 0, 'f', 1);
        }
        QCOMPARE(keys.filter("late").join(", "),
                 "late_:base translation 37 2.2, late_:long boom rotation 37 2.2, "
                 "late_:cab rotation 1 1.0, late_:hook translation 37 2.2, late_ scale 2 1.0");
        QCOMPARE(keys.filter("scale").size(), 1);
    }

    void whoeverLeavesVanishes() {
        BakedScene scene = sceneOf({crane()});
        scene.frames = 61;
        scene.props = {{"crate", {crane().parts[0].mesh}, {{}}, 15, 45}};
        VERIFY_OK(write(scene, "out.usda"));
        VERIFY_HOLDS(test::contents(scratch_->path("out_layers/motion-figures-000.usda")),
                     "visibility.timeSamples = {0:\"inherited\",37:\"invisible\",}");
        VERIFY_HOLDS(test::contents(scratch_->path("out_layers/motion-scenery-000.usda")),
                     "{0:\"invisible\",15:\"inherited\",45:\"invisible\",}");
        VERIFY_OK(write(scene, "out.glb"));
        const QJsonDocument gltf = jsonOf("out.glb");
        QStringList steps;
        for (const QJsonValue sampler : gltf["animations"][0]["samplers"].toArray()) {
            const QJsonValue times = gltf["accessors"][sampler["input"].toInt()];
            if (sampler["interpolation"] == "STEP") {
                steps << QString("%1 to %2")
                             .arg(times["count"].toInt())
                             .arg(times["max"][0].toDouble(), 0, 'f', 2);
            }
        }
        QCOMPARE(steps.join(", "), "2 to 1.23, 3 to 1.50");
    }

    void usdCopiesOfAnySizeHaveOneBody() {
        const BakedFigure first = crane("first");
        BakedFigure twice = first;
        twice.name = "2nd/one";
        twice.bindShape = glm::mat4(glm::mat3(2));
        for (Joint& joint : twice.rig) {
            joint.rest.translation *= 2;
        }
        for (Transform& joint : twice.clip.poses) {
            joint.translation *= 2;
        }
        VERIFY_OK(write(sceneOf({first, twice}), "out.usda"));
        const auto layer = [&](const std::string& name) {
            return QString::fromStdString(
                test::contents(scratch_->path("out_layers/" + name + "-000.usda")));
        };
        QCOMPARE(layer("bodies").count("def SkelRoot"), 1);
        QCOMPARE(layer("meshes").count("def Mesh"), 1);
        QVERIFY(layer("figures").contains("def Xform \"_2nd_one\""));
        // Only the root has the size. Below it, the hook slides alike in both.
        const QString motion = layer("motion-figures");
        QVERIFY(motion.contains("scales = [(2,2,2),(1,1,1),(1,1,1),(1,1,1)]"));
        QVERIFY(motion.contains("36:[(3.6,1,0),(0,0.5,0),(0.3,0,0),(0,1.16,0)]"));
        QVERIFY(motion.contains("36:[(7.2,2,0),(0,0.5,0),(0.3,0,0),(0,1.16,0)]"));
    }

    void aWriterThatTakesTheSceneWholeGetsItsPropsAsScenery() {
        Plugins own;
        own.add(Writer{"Text", {".txt"}, true, [](const BakedScene& whole) {
                           const BakedMesh& prop = whole.scenery.at(0);
                           return Result(fmt::format("{} {} {:.0f}", whole.figures.at(0).name,
                                                     prop.name, prop.mesh.vertices[0].position.x));
                       }});
        BakedScene scene;
        scene.props = {{"crate", {crane().parts[0].mesh}, {{{{7, 0, 0}}}}}};
        VERIFY_OK(own.write(scene, scratch_->path("out.txt"),
                            {1, 0, [](std::size_t) { return Result(crane()); }}));
        QCOMPARE(test::contents(scratch_->path("out.txt")), "crane crate:body 7");
    }

    void aRefusalNamesItsCauseAndKeepsTheOldFile() {
        BakedFigure lost = crane();
        lost.clip.poses[7].translation.x = NAN;
        BakedFigure still = crane();
        still.clip = {};
        for (const char* name : {"out.bvh", "out.glb", "out.usda"}) {
            scratch_->write(name, "old");
            VERIFY_HOLDS(toText(write(sceneOf({lost}), name).diagnostics()),
                         "'hook' of 'crane' is at no finite place in frame 1");
            VERIFY_HOLDS(toText(write(sceneOf({still}), name).diagnostics()), "no motion");
            QVERIFY(!write({}, name));
            QCOMPARE(test::contents(scratch_->path(name)), "old");
        }
        VERIFY_HOLDS(toText(write(sceneOf({crane(), crane()}), "out.bvh").diagnostics()),
                     "out.bvh: error: a BVH file holds one figure");
        VERIFY_HOLDS(toText(write(sceneOf({crane()}), "out.fbx").diagnostics()),
                     ".bvh, .glb or .usda");
    }
};

POPULACE_TEST(WritersTest)

} // namespace writers_test

#include "writers_test.moc"
