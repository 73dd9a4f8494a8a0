#include "anim/pose.h"
#include "core/file.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>
#include <QtEndian>

namespace export_test {

using namespace populace;

namespace {

using test::Outcome;

/// The least and the greatest corner of a mesh.
std::pair<Vec3, Vec3> boundsOf(const Mesh& mesh) {
    std::pair bounds(Vec3(1e9F), Vec3(-1e9F));
    for (const Vertex& vertex : mesh.vertices) {
        bounds = {glm::min(bounds.first, vertex.position),
                  glm::max(bounds.second, vertex.position)};
    }
    return bounds;
}

Vec3 placeOf(const Asset& asset, const std::string& joint, std::size_t frame) {
    return toModelSpace(asset.rig, asset.clips.at(0).pose(frame))
        .at(std::ranges::find(asset.rig, joint, &Joint::name) - asset.rig.begin())
        .translation;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    Plugins plugins_;
    std::optional<test::Scratch> scratch_;

    Outcome call(const QString& line) const {
        return test::runProgram(test::program(), QProcess::splitCommand(line), scratch_->path());
    }

    Result<Asset> read(const char* name) const { return plugins_.read(scratch_->path(name)); }
    std::string bytesOf(const char* name) const { return test::contents(scratch_->path(name)); }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats")), ""); }

    void init() {
        scratch_.emplace();
        scratch_->write("jump.bvh", test::contents(test::testModel("BVH/01_01.bvh")));
        scratch_->write("world.yaml", R"(populace: 1
ground: {size: [20, 10]}
walls: [{id: fence, from: [-4, 3], to: [4, 3], height: 3}]
props: [{id: pond, shape: water, position: [5, 0, -3]}]
agents:
- {id: mira, position: [-5, 0, 0], heading: 90, routine: {kind: route, points: [[0, 0, 0]]}}
)");
    }

    void lampsBecomePunctualLights() {
        scratch_->write("lit.yaml", R"(populace: 1
look: realistic
props: [{id: post, shape: lamp}]
lamps: [{id: beam, kind: spot, position: [1, 2, 3], heading: 90, tilt: 0, half_angle: 30}]
)");
        QCOMPARE(call("export lit.yaml --seconds 0.1 -o lit.glb").status, 0);
        const QByteArray bytes = QByteArray::fromStdString(bytesOf("lit.glb"));
        const QJsonDocument file =
            QJsonDocument::fromJson(bytes.mid(20, qFromLittleEndian<quint32>(bytes.data() + 12)));
        QVERIFY(file["extensionsUsed"].toArray().contains("KHR_lights_punctual"));
        const QJsonValue lights = file["extensions"]["KHR_lights_punctual"]["lights"];
        QCOMPARE(lights[1]["name"], "post:light");
        QCOMPARE(lights[1]["type"], "point");
        QCOMPARE(lights[2]["type"], "directional");
        QVERIFY(std::abs(lights[0]["spot"]["outerConeAngle"].toDouble() - pi / 6) < 1e-4);
        const QJsonValue node = file["nodes"][file["nodes"].toArray().size() - 3];
        QCOMPARE(node["extensions"]["KHR_lights_punctual"]["light"], 0);
        QCOMPARE(node["translation"].toArray(), QJsonArray({1, 2, 3}));
        const auto part = [&](int i) { return static_cast<float>(node["rotation"][i].toDouble()); };
        const Vec3 axis = Quat(part(3), part(0), part(1), part(2)) * Vec3(0, 0, -1);
        QVERIFY(glm::distance(axis, Vec3(1, 0, 0)) < 1e-3F);
    }

    void aClipOnTheHumanoidIsOneMotionInBothFormats() {
        const Outcome outcome = call("retarget jump.bvh --onto humanoid -o out.bvh --json");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome["joints"].toInt(), 39);
        QVERIFY(outcome["limb_error"].toDouble(99) < 5);
        QVERIFY(outcome["source_foot_slide"].toDouble() > 0.01);
        QVERIFY(std::abs(outcome["foot_slide"].toDouble() -
                         outcome["source_foot_slide"].toDouble()) < 0.01);
        QVERIFY(outcome["floor_depth"].toDouble(99) < 0.005);
        QCOMPARE(call("retarget jump.bvh --onto humanoid -o out.glb").status, 0);
        const auto bvh = read("out.bvh");
        const auto glb = read("out.glb");
        VERIFY_OK(bvh);
        VERIFY_OK(glb);
        QCOMPARE(bvh->clips.at(0).frames(), outcome["frames"].toInt());
        QCOMPARE(glb->clips.at(0).frames(), outcome["frames"].toInt());
        QCOMPARE(glb->clips.at(0).name, "jump");
        const auto [low, high] = boundsOf(glb->mesh);
        QVERIFY(std::abs(low.y) < 0.02F && std::abs(high.y - 1.72F) < 0.08F);
        QVERIFY(std::abs(placeOf(*bvh, "leftFoot", 0).y - 8) < 4);
        for (const std::size_t frame : {0, 100, 400}) {
            QVERIFY(glm::distance(placeOf(*bvh, "leftHand", frame) / 100.F,
                                  placeOf(*glb, "leftHand", frame)) < 0.002F);
        }
    }

    void allFramesKeepsTheSourcesTiming() {
        QCOMPARE(call("retarget jump.bvh --onto humanoid --all-frames -o out.bvh").status, 0);
        const Clip source = read("jump.bvh")->clips.at(0);
        const Clip result = read("out.bvh")->clips.at(0);
        QCOMPARE(result.frames(), source.frames());
        QVERIFY(std::abs(result.seconds() - source.seconds()) < 1e-4);
    }

    void aCharacterKeepsItsOwnNames() {
        QCOMPARE(call("retarget jump.bvh --onto humanoid -o stock.glb").status, 0);
        scratch_->write("own.glb", QByteArray::fromStdString(bytesOf("stock.glb"))
                                       .replace("leftHand", "left paw")
                                       .toStdString());
        QCOMPARE(call("retarget jump.bvh --onto own.glb -o out.bvh").errors, "");
        QVERIFY(glm::distance(placeOf(*read("out.bvh"), "left_paw", 200) / 100.F,
                              placeOf(*read("stock.glb"), "leftHand", 200)) < 0.02F);
    }

    void aSkeletonMayBeAnywhere() {
        scratch_->write("far/arm.asf",
                        ":root\n order TX TY TZ RX RY RZ\n axis XYZ\n:bonedata\n begin\n"
                        " name arm\n direction 1 0 0\n length 2\n dof rz\n end\n"
                        ":hierarchy\n begin\n root arm\n end\n");
        scratch_->write("wave.amc", "1\nroot 0 0 0 0 0 0\narm 90\n");
        const QString line = "retarget wave.amc --onto humanoid -o out.bvh";
        VERIFY_HOLDS(call(line).errors, "holds no skeleton");
        VERIFY_HOLDS(call(line + " --skeleton none.asf").errors, "none.asf: error: cannot open");
        // One arm is no human figure, but to find that out it must have been read.
        VERIFY_HOLDS(call(line + " --skeleton far/arm.asf").errors, "legs");
    }

    void aRunHasItsSceneryAndFollowsTheSimulation() {
        const Outcome outcome = call("export . --seconds 8 -o run.glb --json");
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome["hash"], call("run . --seconds 8 --json")["hash"]);
        const auto run = read("run.glb");
        VERIFY_OK(run);
        const auto [low, high] = boundsOf(run->mesh);
        QVERIFY(glm::distance(high, Vec3(10, 3, 5)) < 0.01F && std::abs(low.x + 10) < 0.01F);
        QCOMPARE(run->clips.at(0).frames(), 241);
        QVERIFY(glm::distance(placeOf(*run, "root", 0), Vec3(-5, 0, 0)) < 0.01F);
        QVERIFY(glm::length(placeOf(*run, "root", 240)) < 0.6F);
        VERIFY_HOLDS(bytesOf("run.glb"), "pond:water");
    }

    void aRunTakesVisitorsCharactersAndASeed() {
        QCOMPARE(call("retarget jump.bvh --onto humanoid -o hero.glb").status, 0);
        QCOMPARE(call("import hero.glb --into .").status, 0);
        scratch_->write("world.yaml", QByteArray::fromStdString(bytesOf("world.yaml"))
                                          .replace("heading: 90", "looks: {character: hero}")
                                          .toStdString());
        scratch_->write(
            "visit.yaml",
            "populace: 1\nvisitors: [{id: ann, keys: [{time: 0.5, position: [2, 0, 0]}]}]");
        const QString line = "export . --seconds 1 --visit visit.yaml --json ";
        QCOMPARE(call(line + "-o a.glb")["inhabitants"].toInt(), 2);
        const QByteArray bytes = QByteArray::fromStdString(bytesOf("a.glb"));
        // An imported body has its own parts, and no face of ours beside them.
        QVERIFY(bytes.contains("ann:face") && bytes.contains("mira:body") &&
                bytes.contains("mira:face") && !bytes.contains("mira:face_2"));
        QCOMPARE(call(line + "--threads 1 -o b.glb").status, 0);
        QCOMPARE(call(line + "--seed 9 -o c.glb").status, 0);
        QVERIFY(bytesOf("a.glb") == bytesOf("b.glb") && bytesOf("a.glb") != bytesOf("c.glb"));
    }

    void aTakeIsExportedAsItsRunWas() {
        scratch_->write("visit.yaml",
                        "populace: 1\nvisitors: [{id: ann, keys: [{time: 0.5, position: "
                        "[2, 0, 0]}, {time: 2, position: [-3, 0, 0]}]}]");
        const Outcome run = call("run . --seconds 2 --visit visit.yaml --take a.take --json");
        const Outcome exported = call("export a.take -o take.glb --json");
        QCOMPARE(exported.errors, "");
        QCOMPARE(exported["frames"].toInt(), 61);
        QCOMPARE(call("export . --seconds 2 --visit visit.yaml -o world.glb --json")["hash"],
                 run["hash"]);
        for (const char* joint : {"ann:root", "mira:leftHand"}) {
            QVERIFY(glm::distance(placeOf(*read("take.glb"), joint, 60),
                                  placeOf(*read("world.glb"), joint, 60)) < 0.01F);
        }
        VERIFY_HOLDS(call("export a.take --seed 2 -o take.glb").errors, "its own seed");
        QCOMPARE(call("export a.take --only ann --from 1 --fps 24 -o ann.bvh").errors, "");
        QCOMPARE(read("ann.bvh")->clips.at(0).frames(), 25);
    }

    void usdHasLayersAndReplacesOnlyItsOwn() {
        QCOMPARE(call("export . --seconds 2 -o run.usda").errors, "");
        VERIFY_HOLDS(bytesOf("run.usda"), "endTimeCode = 60\n");
        VERIFY_HOLDS(bytesOf("run.usda"), "@./run_layers/motion-figures-000.usda@");
        VERIFY_HOLDS(bytesOf("run_layers/figures-000.usda"), "instanceable = true");
        VERIFY_HOLDS(bytesOf("run_layers/scenery-000.usda"), "def Xform \"fence\"");
        const std::string motion = bytesOf("run_layers/motion-figures-000.usda");
        VERIFY_HOLDS(motion, "quatf[] rotations.timeSamples");
        VERIFY_HOLDS(motion, "half3[] scales = ");
        QVERIFY(!std::filesystem::exists(scratch_->path("run_layers/motion-scenery-000.usda")));

        QCOMPARE(call("export . --seconds 1 --only fence -o run.usda").status, 0);
        QVERIFY(!std::filesystem::exists(scratch_->path("run_layers/figures-000.usda")));
        scratch_->write("run_layers/lighting.usda", "mine");
        VERIFY_HOLDS(call("export . --seconds 2 -o run.usda").errors, "holds other files");
        VERIFY_HOLDS(bytesOf("run.usda"), "endTimeCode = 30\n");
        QCOMPARE(bytesOf("run_layers/lighting.usda"), "mine");
    }

    void aCancelledExportLeavesNothing() {
        const auto files = [&] {
            return std::distance(std::filesystem::directory_iterator(scratch_->path()), {});
        };
        const auto before = files();
        QProcess process;
        process.setWorkingDirectory(scratch_->path().c_str());
        process.setReadChannel(QProcess::StandardError);
        process.start(test::program(),
                      QProcess::splitCommand(u"export . --seconds 9000 --progress -o run.usda"));
        QVERIFY(process.waitForReadyRead() && process.readAll().startsWith("progress: "));
        process.terminate();
        QVERIFY(process.waitForFinished() && process.exitStatus() == QProcess::CrashExit);
        QCOMPARE(files(), before);
    }

    void aRefusalNamesItsCause_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* line, int status, const char* cause) {
            QTest::newRow(line) << QString(line) << status << QString(cause);
        };
        row("retarget jump.bvh -o out.glb", 2, "--onto");
        row("retarget jump.bvh --onto humanoid -o out.fbx", 2, ".bvh, .glb or .usda");
        row("retarget jump.bvh --onto humanoid -o ./jump.bvh", 2, "which is an input");
        row("retarget jump.bvh --onto robot -o out.glb", 1, "use 'humanoid'");
        row("retarget jump.bvh --onto jump.bvh -o out.glb", 1, "no skin");
        row("retarget jump.bvh --onto humanoid --clip jumb -o out.glb", 1, "use 'jump'");
        row("retarget jump.bvh --onto humanoid --skeleton a.asf -o out.glb", 1, "one of .amc");
        row("retarget jump.bvh --onto humanoid -o no/out.glb", 1, "cannot write in its folder");
        row("export . --seconds 1 -o out.bvh", 2, "one figure");
        row("export crowd.yaml --seconds 9000000 -o out.glb", 1, "GB free");
        row("export . -o out.glb", 2, "--seconds is required");
        row("export . --from 2 --seconds 1 -o out.glb", 2, "after the run's end");
        row("export . --seconds 1 --fps 0 -o out.glb", 2, "from 1 to 240");
        row("export . --seconds 1 --only mirra -o out.glb", 1, "the id 'mirra'");
        row("export . --seconds 1 --only mira fence -o out.bvh", 1, "one figure and no scenery");
    }

    void aRefusalNamesItsCause() {
        QFETCH(QString, line);
        QFETCH(int, status);
        QFETCH(QString, cause);
        scratch_->write("crowd.yaml", "populace: 1\nspecies: [{id: folk}]\npopulations: [{id: all, "
                                      "species: folk, count: 1001, size: [50, 50]}]");
        scratch_->write("out.glb", "old");
        const Outcome outcome = call(line);
        VERIFY_HOLDS(outcome.errors, cause.toStdString());
        QCOMPARE(outcome.status, status);
        QCOMPARE(bytesOf("out.glb"), "old");
    }
};

POPULACE_TEST(ExportTest)

} // namespace export_test

#include "export_test.moc"
