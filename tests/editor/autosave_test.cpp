#include "core/file.h"
#include "support/window.h"

#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace autosave_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

namespace {

constexpr const char* doomed = "POPULACE_TEST_DOOMED";

bool someCopyHolds(const std::string& text) {
    const QDir folder(qEnvironmentVariable("XDG_DATA_HOME") + "/populace/recovery");
    return std::ranges::any_of(folder.entryInfoList({"*.yaml"}), [&](const QFileInfo& copy) {
        return test::contents(copy.filePath().toStdString()).find(text) != std::string::npos;
    });
}

} // namespace

class AutosaveTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledEditorsWorkIsRecovered() {
        if (qEnvironmentVariableIsSet(doomed)) { // This is the other process.
            qputenv("XDG_DATA_HOME", qgetenv(doomed));
            Window editor("name: Before");
            editor.type("name", "Unsaved");
            QTest::qWait(testTimeoutMs);
            return;
        }
        const test::Scratch itsFiles;
        QProcess other;
        other.setEnvironment(QProcess::systemEnvironment()
                             << QString(doomed) + '=' + qEnvironmentVariable("XDG_DATA_HOME")
                             << "TMPDIR=" + QString::fromStdString(itsFiles.path()));
        other.start(QCoreApplication::applicationFilePath(),
                    {"editor/autosave", QTest::currentTestFunction()});
        QTRY_VERIFY_WITH_TIMEOUT(someCopyHolds("Unsaved"), testTimeoutMs);
        QVERIFY(Autosave::recoveryFiles().empty());
        other.kill();
        QVERIFY(other.waitForFinished(testTimeoutMs));

        Window editor("");
        editor.answer({"Recover"});
        editor->offerRecovery();
        QCOMPARE(editor.text(), "populace: 1\nname: Unsaved\n");
        QVERIFY(editor->isWindowModified() && Autosave::recoveryFiles().empty());
        const std::filesystem::path file = editor->document().project().file;
        VERIFY_HOLDS(test::contents(file), "Before");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        VERIFY_HOLDS(test::contents(file), "Unsaved");
        QTRY_VERIFY_WITH_TIMEOUT(!someCopyHolds("Unsaved"), testTimeoutMs);
    }

    void savingKeepsTheAuthorsComments() {
        const std::string rest = "\nwalls:\n  - {id: a}  # Low.\n  # - {id: b}\n";
        Window editor("seed: 1  # Lucky.\n" + rest);
        editor.type("seed", "5");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(editor.savedText(), "populace: 1\nseed: 5  # Lucky.\n" + rest);
    }

    void aSavedSampleBringsItsTests() {
        Window editor("");
        editor->welcome();
        QCOMPARE(editor.find<QListWidget>("samples")->item(0)->text(), "The square");
        editor.clickRow("samples", "The square");
        std::filesystem::create_directory(editor.scratch.path("mine"));
        editor.answer({QString::fromStdString(editor.scratch.path("mine/world.yaml"))});
        editor.command("save");
        QCOMPARE(test::contents(editor.scratch.path("mine/tests/love.test.yaml")),
                 test::contents(test::sourceFile("projects/square/tests/love.test.yaml")));
        QVERIFY(editor.find<QTreeWidget>("scenarios")->topLevelItemCount() > 5);
    }

    void markupInAWorldIsShownAsText() {
        Window editor("models: [{id: m, file: <b>gone</b>}]");
        const auto shown = QTextDocumentFragment::fromHtml(
            editor.rowOf("libraryItems", "m").data(Qt::ToolTipRole).toString());
        VERIFY_HOLDS(shown.toPlainText().toStdString(), "<b>gone</b>");
    }

    void aFileChangedOnDiskIsNoticed() {
        Window editor("name: Mine");
        editor.type("seed", "5");
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QTest::qWait(600);
        QCOMPARE(editor.messages, "");

        editor.answer({"Keep"});
        QVERIFY(writeFile(editor.scratch.path("world.yaml"), "populace: 1\nname: Theirs\n"));
        QTRY_VERIFY_WITH_TIMEOUT(editor->isWindowModified(), testTimeoutMs);
        VERIFY_HOLDS(editor.text(), "Mine");

        editor.answer({"Reload"});
        QVERIFY(writeFile(editor.scratch.path("world.yaml"), "populace: 1\nname: Newer\n"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.text(), "populace: 1\nname: Newer\n", testTimeoutMs);
    }

    void aSaveAsksBeforeItOverwritesAChangeThatWasNotNoticedYet() {
        Window editor("name: Mine");
        editor.type("seed", "5");
        QVERIFY(writeFile(editor.scratch.path("world.yaml"), "populace: 1\nname: Theirs\n"));
        editor.answer({"Reload"});
        editor->findChild<QAction*>("save")->trigger();
        VERIFY_HOLDS(editor.savedText(), "Theirs");
        QTRY_COMPARE_WITH_TIMEOUT(editor.text(), editor.savedText(), testTimeoutMs);
    }

    void aPastedPropBringsItsModelToAnotherWorld() {
        Window first("");
        first.drop({first.scratch.write("sign.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")},
                   {0, 0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(first.world().all(Kind::Prop).size() == 1, testTimeoutMs);
        first.select(first.world().all(Kind::Prop).begin()->second->text(idKey));
        first.command("copy");
        Window second("");
        second.command("paste");
        QCOMPARE(second->document().project().assets.size(), 1U);
    }

    void aTakeOutlastsAReloadButNotAnotherWorld() {
        Window editor("name: Mine");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        editor.press(Qt::Key_F7);
        const auto* retake = editor->findChild<QAction*>("retake");
        QTRY_VERIFY_WITH_TIMEOUT(retake->isEnabled(), testTimeoutMs);
        editor.answer({"Reload"});
        QVERIFY(writeFile(editor.scratch.path("world.yaml"), "populace: 1\nname: Newer\n"));
        QTRY_COMPARE_WITH_TIMEOUT(editor.text(), "populace: 1\nname: Newer\n", testTimeoutMs);
        QVERIFY(retake->isEnabled());
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!retake->isEnabled());
    }

    void recentFilesAndTheThemeOutlastTheWindow() {
        Window first("name: First");
        first->findChild<QAction*>("dark")->trigger();
        Window second("");
        auto* recent = second.find<QMenu>("recent");
        recent->popup({});
        QTest::mouseClick(recent, Qt::LeftButton, {},
                          recent->actionGeometry(recent->actions().at(1)).center());
        VERIFY_HOLDS(second.text(), "First");
        QVERIFY(!second->findChild<QAction*>("dark")->isChecked() &&
                second->palette().window().color().lightness() > 200);
    }
};

POPULACE_WINDOW_TEST(AutosaveTest)

} // namespace autosave_test

#include "autosave_test.moc"
