#include "asset/asset_file.h"
#include "core/file.h"
#include "replay/take_file.h"
#include "storage/project_files.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QProcess>
#include <QTest>

#include <sys/stat.h>
#include <unistd.h>

#include <csignal>
#include <list>

namespace losses_test {

using namespace populace;
namespace fs = std::filesystem;

/// With no option set, `populace` loses and misreports nothing.
class LossesTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> scratch_;

    test::Outcome call(const QString& line) const {
        return test::runProgram(test::program(), QProcess::splitCommand(line), scratch_->path());
    }

    /// Returns how many succeeded.
    int callAtOnce(const QStringList& lines) const {
        std::list<QProcess> calls;
        for (const QString& line : lines) {
            calls.emplace_back().setWorkingDirectory(scratch_->path().c_str());
            calls.back().start(test::program(), QProcess::splitCommand(line));
        }
        return static_cast<int>(std::ranges::count_if(calls, [](QProcess& one) {
            return one.waitForFinished(120'000) && one.exitCode() == 0;
        }));
    }

    std::string text(const char* file) const { return test::contents(scratch_->path(file)); }
    qsizetype count(const char* file, const char* part) const {
        return QByteArray::fromStdString(text(file)).count(part);
    }

    void writeWorld(const std::string& feeling) const {
        scratch_->write("world.yaml", "populace: 1\nagents: [{id: a, position: [0, 0, 0], routine: "
                                      "{kind: stand}, feelings: [{toward: avatars, value: " +
                                          feeling + "}]}]\n");
    }

    void writeModel(const fs::path& file, int height) const {
        fs::create_directories(scratch_->path(file).parent_path());
        scratch_->write(file, "v 0 0 0\nv 1 0 0\nv 0 " + std::to_string(height) + " 0\nf 1 2 3\n");
    }

private Q_SLOTS:
    void init() {
        scratch_.emplace();
        writeWorld("love");
        const std::string visit = "populace: 1\nvisitors: [{id: v, keys: [{time: 0, position: [0, "
                                  "0, 8], heading: 180}]}]\n";
        scratch_->write("visit.yaml", visit);
        scratch_->write("meet.test.yaml", visit + "expect: [a comes within 4 m of v by 8 s]\n");
    }

    void anOutputReplacesNothingElse_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* line, const char* cause) {
            QTest::newRow(line) << line << cause;
        };
        add("run . --seconds 1 --trace world.yaml", "an input");
        add("run . --seconds 1 --take link.take", "an input");
        add("run . --seconds 1 --memory world.yaml", "an input");
        add("run . --seconds 1 --visit visit.yaml --events visit.yaml", "an input");
        add("run . --seconds 1 --trace visit.yaml", "another kind");
        add("run . --seconds 1 --trace take.csv", "another kind");
        add("run . --seconds 1 --trace new.csv --events ./new.csv", "two outputs");
        add("run . --seconds 1e7 --take no/folder.take", "No such file");
        add("test . --junit meet.test.yaml", "an input");
        add("test . --junit world.yaml", "another kind");
        add("replay take.csv --events take.csv", "an input");
        add("sweep meet.test.yaml -o world.yaml", "an input");
        add("sweep meet.test.yaml -o line.txt", "another sweep");
        add("export . --seconds 1 -o link.glb", "an input");
    }
    void anOutputReplacesNothingElse() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        QCOMPARE(call("run . --seconds 0.1 --take take.csv").status, 0);
        scratch_->write("line.txt", "one line with no end");
        fs::create_symlink("world.yaml", scratch_->path("link.take"));
        fs::create_hard_link(scratch_->path("world.yaml"), scratch_->path("link.glb"));
        const auto everything = [&] {
            std::map<fs::path, std::string> files;
            for (const auto& entry : fs::directory_iterator(scratch_->path())) {
                files[entry] = test::contents(entry);
            }
            return files;
        };
        const auto before = everything();
        const test::Outcome outcome = call(line);
        QCOMPARE(outcome.status, 1);
        VERIFY_HOLDS(outcome.errors, cause.toStdString());
        QVERIFY(everything() == before);
    }

    void anOutputReplacesItsOwnKind() {
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(call("run . --seconds 1 --trace a --events b --take c --memory d").status, 0);
            QCOMPARE(call("test . --junit e").status, 0);
        }
        VERIFY_HOLDS(call("run . --seconds 0 --trace /dev/stdout").out, "time,id");
    }

    void aFullDiskIsAnError() {
        for (const char* line : {"check .", "reference", "--version", "run . --seconds 1 --json"}) {
            const test::Outcome outcome = test::runProgram(
                "sh", {"-c", QString("\"$0\" %1 >/dev/full").arg(line), test::program()},
                scratch_->path());
            QCOMPARE(outcome.status, 1);
            VERIFY_HOLDS(outcome.errors, "No space left");
        }
    }

    void sourcesOfOneNameAreToldApart() {
        writeModel("monday/sign.obj", 1);
        writeModel("tuesday/sign.obj", 2);
        QCOMPARE(call("import monday/sign.obj tuesday/sign.obj --into .").out,
                 "sign.obj is now 'sign' in 'models'\nsign.obj is now 'sign-2' in 'models'\n");
        writeModel("tuesday/sign.obj", 3);
        QCOMPARE(call("import monday/../tuesday/sign.obj --into .").out,
                 "sign.obj is now 'sign-2' in 'models', replacing its earlier version\n");
        QCOMPARE(count("world.yaml", "file:"), 2);

        const QString far = test::testModel("OBJ/box.obj").c_str();
        call("import " + far + " --into .");
        QVERIFY(call("import --json " + far + " --into .")["imported"][0]["replaced"].toBool());
        QCOMPARE(count("world.yaml", "OBJ"), 0);
    }

    void anEntryWithNoFolderIsReplacedOnlyOnRequest() {
        const std::string old =
            "populace: 1\nclips: [{id: c, file: gone, source: 01_01.bvh, cut: {to: 99}}]\n";
        const QString line =
            "import " + QString(test::testModel("BVH/01_01.bvh").c_str()) + " --into .";
        scratch_->write("world.yaml", old);
        VERIFY_HOLDS(call(line).errors, "import with --replace");
        VERIFY_HOLDS(text("world.yaml"), "file: gone");

        scratch_->write("world.yaml", old);
        VERIFY_HOLDS(call(line + " --replace").errors, "the cut of 'c' no longer fits");
        QVERIFY(count("world.yaml", "file:") == 1 && count("world.yaml", "gone") == 0);
    }

    void importsAtOnceAllArrive() {
        QStringList lines;
        for (int i = 1; i <= 6; ++i) {
            writeModel("m" + std::to_string(i) + ".obj", i);
            lines << QString("import m%1.obj --into .").arg(i) << "format .";
        }
        QCOMPARE(callAtOnce(lines), 12);
        QCOMPARE(count("world.yaml", "file:"), 6);
        QVERIFY(!fs::exists(scratch_->path(".world.yaml.lock")));
    }

    void shardsShareOneFile() {
        const QString sweep = "sweep meet.test.yaml --seeds 40 ";
        QCOMPARE(callAtOnce({sweep + "--shard 1/2 -o both.csv", sweep + "--shard 2/2 -o both.csv"}),
                 2);
        QCOMPARE(call(sweep + "-o whole.csv").out, "40 passed, 0 failed\n");
        QCOMPARE(text("both.csv"), text("whole.csv"));
    }

    void aSweepNeverReportsAnotherWorld() {
        const QString sweep = "sweep meet.test.yaml --seeds 3 -o out.csv";
        QCOMPARE(call(sweep).out, "3 passed, 0 failed\n");
        scratch_->write("world.yaml", "# Only a comment.\n" + text("world.yaml"));
        QCOMPARE(call(sweep).out, "3 passed, 0 failed\n");
        writeWorld("hate");
        VERIFY_HOLDS(call(sweep).errors, "has changed since");
        writeWorld("love");
        scratch_->write("meet.test.yaml", text("visit.yaml") + "expect: [a flees by 8 s]\n");
        VERIFY_HOLDS(call(sweep).errors, "has changed since");
    }

    void aSweepNeverReportsOtherAssets() {
        const auto storedAsset = [&] {
            return fs::directory_iterator(scratch_->path("assets"))->path();
        };
        writeModel("m.obj", 1);
        QCOMPARE(call("import m.obj --into .").status, 0);
        const QString sweep = "sweep meet.test.yaml --seeds 3 -o out.csv";
        QCOMPARE(call(sweep).out, "3 passed, 0 failed\n");
        Asset edited = *decodeAsset(test::contents(storedAsset()));
        edited.mesh.vertices.front().position.y += 1;
        VERIFY_OK(writeFile(storedAsset(), encodeAsset(edited)));
        VERIFY_HOLDS(call(sweep).errors, "has changed since");
    }

    void runsAtOnceShareOneMemoryFile() {
        QCOMPARE(callAtOnce(QStringList(6, "run . --seconds 100 --memory m.yaml")), 6);
        VERIFY_HOLDS(text("m.yaml"), "clock: 600");
    }

    void anInterruptedRunFinishesItsFiles() {
        QProcess run;
        run.setWorkingDirectory(scratch_->path().c_str());
        run.start(test::program(),
                  QProcess::splitCommand(
                      u"run . --seconds 1e7 --trace t.csv --take t.take --memory m.yaml"));
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(scratch_->path("t.csv").c_str()).size() > 0, 60'000);
        kill(static_cast<pid_t>(run.processId()), SIGTERM);
        QVERIFY(run.waitForFinished(60'000) && run.exitStatus() == QProcess::CrashExit);
        const auto take = loadTake(scratch_->path("t.take"), test::plugins().catalogue());
        VERIFY_OK(take);
        QCOMPARE(count("t.csv", "\n"), take->length() + 2);
        QVERIFY(text("t.csv").ends_with('\n') && fs::exists(scratch_->path("m.yaml")));
    }

    void anImportThroughALinkLandsBesideTheWorld() {
        writeModel("other/sign.obj", 1);
        fs::create_symlink("../world.yaml", scratch_->path("other/world.yaml"));
        QCOMPARE(call("import other/sign.obj --into other").status, 0);
        QCOMPARE(call("check .").out, "0 errors, 0 warnings\n");
        QCOMPARE(call("check other").out, "0 errors, 0 warnings\n");
    }

    void aFolderThatCannotBeMadeIsNamedWithItsCause() {
        VERIFY_HOLDS(
            toText(writeFileWithFolders(scratch_->path("world.yaml/assets/a"), "").diagnostics()),
            "cannot make this folder");
    }

    void aSaveByRootKeepsTheOwner() {
        constexpr uid_t someone = 4321;
        const fs::path world = scratch_->path("world.yaml");
        if (chown(world.c_str(), someone, someone) != 0) {
            QSKIP("only root can give a file away");
        }
        QCOMPARE(call("format .").status, 0);
        struct stat status{};
        QVERIFY(stat(world.c_str(), &status) == 0 && status.st_uid == someone &&
                status.st_gid == someone);
    }
};

POPULACE_TEST(LossesTest)

} // namespace losses_test

#include "losses_test.moc"
