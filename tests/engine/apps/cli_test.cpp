#include "asset/bounding_box.h"
#include "core/file.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <array>
#include <ranges>

namespace cli_test {

using namespace populace;

#ifndef Q_MOC_RUN // moc miscounts the braces in raw strings.
namespace {

using test::Outcome;
using test::program;

/// A stick figure with no mesh, which has a clip of each name. In each its hips rise.
std::string figureGltf(const QStringList& clips) {
    QJsonArray nodes;
    const auto chain = [&](std::initializer_list<QJsonArray> places) {
        QJsonArray below;
        for (const QJsonArray& place : places | std::views::reverse) {
            nodes.append(QJsonObject{{"translation", place}, {"children", below}});
            below = {nodes.size() - 1};
        }
        return below.first();
    };
    QJsonArray onChest{chain({{0, 0.1, 0}, {0, 0.1, 0}, {0, 0.2, 0}})};
    QJsonArray onHips;
    for (const double side : {1, -1}) {
        onChest.append(chain(
            {{0.2 * side, 0, 0}, {0.3 * side, 0, 0}, {0.27 * side, 0, 0}, {0.1 * side, 0, 0}}));
        onHips.append(chain({{0.1 * side, 0, 0}, {0, -0.45, 0}, {0, -0.45, 0}, {0, -0.05, 0.15}}));
    }
    onHips.append(nodes.size());
    nodes.append(QJsonObject{{"translation", QJsonArray{0, 0.5, 0}}, {"children", onChest}});
    nodes.append(QJsonObject{{"children", onHips}});
    QStringList animations;
    for (const QString& name : clips) {
        animations << R"({"name": ")" + name + R"(", "samplers": [{"input": 0, "output": 1}],
            "channels": [{"sampler": 0, "target": {"node": %1, "path": "translation"}}]})";
    }
    const std::array<float, 8> keys{0, 1, 0, 1, 0, 0, 1.1F, 0};
    const QString text = R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [%1]}],
        "nodes": %2, "animations": [)" +
                         animations.join(',') + R"(], "accessors": [
          {"bufferView": 0, "componentType": 5126, "count": 2, "type": "SCALAR"},
          {"bufferView": 0, "byteOffset": 8, "componentType": 5126, "count": 2, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 32}],
        "buffers": [{"byteLength": 32, "uri": "data:application/octet-stream;base64,%3"}]})";
    const QByteArray bytes(reinterpret_cast<const char*>(keys.data()), sizeof keys);
    return text.arg(nodes.size() - 1)
        .arg(QString(QJsonDocument(nodes).toJson()), QString(bytes.toBase64()))
        .toStdString();
}

} // namespace
#endif

class CliTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;

    Outcome start(const QString& file, const QStringList& arguments) const {
        return test::runProgram(file, arguments, scratch_->path());
    }

    Outcome call(const QString& line) const {
        return start(program(), QProcess::splitCommand(line));
    }

private Q_SLOTS:
    void init() {
        scratch_.emplace();
        scratch_->write("world.yaml", "populace: 1\nagents:\n- {id: a, position: [0, 0, 0], "
                                      "motion: {max_speed: 0}, social: {adapts: true}}\n");
        scratch_->write("visit.yaml",
                        "populace: 1\nvisitors: [{id: ann, keys: [{time: 0, position: [0, 0, 2], "
                        "heading: 180}, {time: 1, position: [0, 0, 0], heading: 180}]}]");
    }

    void theExitStatusSaysWhatWasWrong() {
        QCOMPARE(call("--version").status, 0);
        QCOMPARE(call("check .").status, 0);
        QCOMPARE(call("check missing.yaml").status, 1);
        QCOMPARE(call("why . --agent b --about a --at 0").status, 1);
        QCOMPARE(call("run . --seconds 1 --trace no/such/folder.csv").status, 1);
        for (const char* wrong :
             {"", "dance", "run .", "run . --seconds nan", "run . --seconds 1 --every 0"}) {
            QCOMPARE(call(wrong).status, 2);
        }
    }

    void checkNamesABadStartAndRunFixesIt() {
        scratch_->write("world.yaml",
                        "populace: 1\nwalls: [{id: w}]\nagents:\n- {id: a, position: [0, 0, 0]}\n");
        const Outcome checked = call("check world.yaml --json");
        QCOMPARE(checked.status, 1);
        QCOMPARE(checked["errors"].toInt(), 1);
        VERIFY_HOLDS(checked.errors, "world.yaml:4:3: error: 'a' starts inside 'w'");
        QCOMPARE(call("run . --seconds 1").status, 0);
    }

    void runWritesItsTraceEventsAndMemory() {
        const Outcome ran = call("run . --seconds 2 --visit visit.yaml --trace t.csv --every 30 "
                                 "--events e.csv --memory m.yaml --json");
        QCOMPARE(ran.errors, "");
        QVERIFY(ran["ticks"] == 60 && ran["agents"] == 1 && ran["hash"].toString().size() == 16);
        const std::string trace = test::contents(scratch_->path("t.csv"));
        QCOMPARE(std::ranges::count(trace, '\n'), 7);
        VERIFY_HOLDS(trace, "time,id,x,y,z,heading,speed,mode,focus,action,group,activity,stage\n0."
                            "00000,a,0.00000,0."
                            "00000,0.00000,0.00000,0.00000,calm,,,,,\n0.00000,ann,");
        VERIFY_HOLDS(test::contents(scratch_->path("e.csv")), ",bump,ann,a,");

        const std::string memory = test::contents(scratch_->path("m.yaml"));
        const Outcome told =
            call("why . --agent a --about ann --at 0 --visit visit.yaml --memory m.yaml --json");
        QVERIFY(told["sees"].toBool() && told["looked_at"].toBool() &&
                std::abs(told["feeling"].toDouble() + 0.05) < 0.001);
        QCOMPARE(test::contents(scratch_->path("m.yaml")), memory);
    }

    void importListsAClipAndAModel() {
        scratch_->write("broken.bvh", "HIERARCHY nonsense");
        const Outcome imported =
            start(program(), {"import", test::testModel("BVH/01_01.bvh").c_str(), "broken.bvh",
                              test::testModel("OBJ/box.obj").c_str(), "--into", "."});
        QCOMPARE(imported.status, 1);
        VERIFY_HOLDS(imported.errors, "broken.bvh:1:");
        VERIFY_HOLDS(test::contents(scratch_->path("world.yaml")),
                     "clips:\n  - id: \"01_01\"\n    file: assets/01_01-");
        VERIFY_HOLDS(test::contents(scratch_->path("world.yaml")), "models:\n  - {id: box, ");
        QCOMPARE(call("check .").out, "0 errors, 0 warnings\n");
    }

    void importListsEachClipOfAFileOnce() {
        scratch_->write("ann.gltf", figureGltf({"Walk", "Hop", "Hop"}));
        const Outcome first = call("import --json ann.gltf --into .");
        QCOMPARE(first.errors, "");
        QCOMPARE(first.status, 0);
        QCOMPARE(first["imported"].toArray().size(), 3);
        QCOMPARE(first["imported"][0]["id"].toString(), "ann-Walk");
        QCOMPARE(first["imported"][2]["source"].toString(), "ann.gltf: Hop 2");
        const std::string listed = test::contents(scratch_->path("world.yaml"));
        const Outcome again = call("import --json ann.gltf --into .");
        QCOMPARE(again["imported"].toArray().size(), 3);
        QVERIFY(again["imported"][2]["replaced"].toBool());
        QCOMPARE(test::contents(scratch_->path("world.yaml")), listed);
        QCOMPARE(call("check .").out, "0 errors, 0 warnings\n");
    }

    void importingAgainMakesTheFixesAgain() {
        scratch_->write("sign.obj", "v 0 0 0\nv 1 0 0\nv 0 0 5\nf 1 2 3\n");
        const auto world = scratch_->write(
            "world.yaml",
            "populace: 1\nmodels: [{id: post, file: gone, source: sign.obj, fixes: [z_up]}]\n");
        const Outcome imported = call("import --json --replace sign.obj --into .");
        const auto stored =
            readAsset(world, imported["imported"][0]["file"].toString().toStdString());
        QVERIFY(glm::distance(boundingBoxOf(stored->mesh).size(), Vec3(1, 5, 0)) < 1e-3F);
        VERIFY_HOLDS(test::contents(world), "fixes: [z_up]");
    }

    void anAnimatedPropIsStillAModel() {
        const QString box =
            test::testModel("Collada/anims_with_full_rotations_between_keys.DAE").c_str();
        const Outcome imported = call("import --json --into . " + box);
        QCOMPARE(imported.status, 0);
        QCOMPARE(imported["imported"].toArray().size(), 1);
        QCOMPARE(imported["imported"][0]["collection"].toString(), "models");
        QCOMPARE(call("inspect --json " + box)["gestures"].toArray().size(), 1);
    }

    void inspectDescribesAClip() {
        const QString clip = test::testModel("BVH/01_01.bvh").c_str();
        const Outcome told = call("inspect --json " + clip);
        QCOMPARE(told["joints"].toInt(), 31);
        QVERIFY(told["clips"][0]["seconds"].toDouble() > 20 && told["in_motion"].isNull());
        QCOMPARE(std::ranges::count(call("inspect --joints 0,10 " + clip).out, '\n'), 63);
        VERIFY_HOLDS(call("inspect --joints 99999 " + clip).errors, "there is no frame 99999");
    }

    void progressShowsOnlyOnATerminal() {
        QCOMPARE(call("run . --seconds 1").errors, "");
        VERIFY_HOLDS(
            start("script", {"-qc", "'" + program() + "' run . --seconds 1", "/dev/null"}).out,
            "% reading");
    }

    void theSamplesAreSoundAndTidy() {
        for (const char* sample : {"square", "station", "herds", "maze", "portraits", "menagerie",
                                   "townhouse", "validation", "aquarium"}) {
            const std::string text =
                test::contents(test::sourceFile("projects") / sample / "world.yaml");
            scratch_->write("world.yaml", text);
            QCOMPARE(call("check .").errors, "");
            QCOMPARE(call("run . --seconds 10").errors, "");
            QCOMPARE(call("format .").status, 0);
            QVERIFY2(test::contents(scratch_->path("world.yaml")) == text, sample);
        }
    }

    void theReferencePageIsCurrent() {
        QVERIFY2(call("reference").out == test::contents(test::sourceFile("docs/reference.md")),
                 "run: populace reference > docs/reference.md");
    }
};

POPULACE_TEST(CliTest)

} // namespace cli_test

#include "cli_test.moc"
