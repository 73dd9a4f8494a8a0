#include "core/file.h"
#include "sdk/plugin.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"

#include <fmt/core.h>

#include <QProcess>
#include <QRegularExpression>
#include <QTest>

namespace installed_test {

using namespace populace;
namespace fs = std::filesystem;

#define VERIFY_RUNS(...)                                                                           \
    if (const test::Outcome outcome = run(__VA_ARGS__); outcome.status != 0) {                     \
        QFAIL((outcome.out + outcome.errors).c_str());                                             \
    }

/// Installs the build, moves what was installed, and then uses only that.
class InstalledTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    fs::path prefix_ = scratch_.path("moved here");
    QString tutorial_ = installed("share/populace/kit/tutorial");

    QString installed(const char* name) const { return (prefix_ / name).c_str(); }

    test::Outcome run(const QString& program, const QStringList& arguments) const {
        return test::runProgram(program, arguments, scratch_.path());
    }

    void buildTutorialIn(const QString& folder) const {
        VERIFY_RUNS("cmake", {"-G", "Ninja", "-S", tutorial_, "-B", folder,
                              "-DCMAKE_PREFIX_PATH=" + installed("")});
        VERIFY_RUNS("cmake", {"--build", folder});
    }

private Q_SLOTS:
    void initTestCase() {
        VERIFY_RUNS("cmake", {"--install", programFolder().parent_path().c_str(), "--prefix",
                              scratch_.path("first").c_str()});
        fs::rename(scratch_.path("first"), prefix_);
        buildTutorialIn("guide");
    }

    void init() { qputenv("POPULACE_PLUGINS", scratch_.path("guide").c_str()); }

    void nothingLeadsBackToTheCheckout() {
        for (const auto& entry : fs::recursive_directory_iterator(prefix_)) {
            QVERIFY2(!entry.is_symlink(), entry.path().c_str());
            if (entry.path().extension() == ".cmake") {
                QVERIFY(test::contents(entry).find(test::sourceFile("")) == std::string::npos);
            }
        }
    }

    void aSampleAndItsAssetsPlay() {
        const auto checked =
            run(installed("bin/populace"), {"check", installed("share/populace/projects/avatars")});
        QCOMPARE(checked.errors + checked.out, "0 errors, 0 warnings\n");
    }

    void eachCommandHasAManualPage() {
        VERIFY_HOLDS(run("zcat", {installed("share/man/man1/populace-run.1.gz")}).out, "seconds");
    }

    void theShellCompletesCommandsAndOptions() {
        const auto offered = [&](const QString& words) {
            const QString script =
                R"(source "$0"; COMP_WORDS=("$1" %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
                _populace "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}")";
            return run("bash", {"-c", script.arg(words),
                                installed("share/bash-completion/completions/populace"),
                                installed("bin/populace")})
                .out;
        };
        QCOMPARE(offered("ret"), "retarget\n");
        QCOMPARE(offered("run --tr"), "--trace\n");
    }

    void theTutorialsGuidePassesItsScenario() {
        VERIFY_RUNS(installed("bin/populace"), {"test", tutorial_});
        qunsetenv("POPULACE_PLUGINS");
        QCOMPARE(run(installed("bin/populace"), {"test", tutorial_}).status, 1);
    }

    void theEditorLoadsIt() {
        const auto errorsOfPlay = [&] {
            const auto played = run(installed("bin/populace-editor"),
                                    {tutorial_, "--play", "0.2", "--screenshot", "shot.png"});
            return fmt::format("status {}: {}", played.status, played.errors);
        };
        const std::string loaded = errorsOfPlay();
        QVERIFY2(loaded.starts_with("status 0") && loaded.find("guide") == loaded.npos,
                 loaded.c_str());
        qunsetenv("POPULACE_PLUGINS");
        VERIFY_HOLDS(errorsOfPlay(), "no plugin offers the role 'guide'");
    }

    void theServerLoadsIt() {
        QProcess server;
        server.setWorkingDirectory(scratch_.path().c_str());
        server.start(installed("bin/populace-server"),
                     {"--data", "data", "--listen", "127.0.0.1:0", "--take", "served.take"});
        QVERIFY(server.waitForReadyRead(60'000));
        const QString populace = installed("bin/populace");
        VERIFY_RUNS(populace, {"publish", tutorial_, "--to", "@data/publisher.invite"});
        VERIFY_RUNS(populace, {"bots", "@data/visitor.invite", "--count", "1", "--seconds", "2"});
        server.terminate();
        QVERIFY(server.waitForFinished());

        // The server's run can be repeated with the plugin, and not without.
        VERIFY_RUNS(populace, {"replay", "served.take"});
        qunsetenv("POPULACE_PLUGINS");
        QCOMPARE(run(populace, {"replay", "served.take"}).status, 1);
    }

    void oneFromAnotherVersionsKitIsRefusedByName() {
        const fs::path header = prefix_ / "include/populace/sdk/plugin.h";
        QString text = QString::fromStdString(test::contents(header));
        text.replace(QRegularExpression("int pluginInterface = \\d+"), "int pluginInterface = 1");
        QVERIFY(writeFile(header, text.toStdString()));
        buildTutorialIn("old");
        qputenv("POPULACE_PLUGINS", "old");
        const std::string errors = run(installed("bin/populace"), {"check", tutorial_}).errors;
        VERIFY_HOLDS(errors,
                     fmt::format("old/guide.so: warning: this plugin was not loaded: it was "
                                 "built for plugin interface 1, and this program has {}",
                                 pluginInterface));
        VERIFY_HOLDS(errors, "no plugin offers the role 'guide'");
    }
};

POPULACE_TEST(InstalledTest)

} // namespace installed_test

#include "installed_test.moc"
