#include "help/manual_page.h"
#include "support/program.h"
#include "support/window.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>

namespace manual_test {

using namespace populace;

namespace {

QString textOf(const std::filesystem::path& file) {
    return QString::fromStdString(test::contents(file));
}

QStringList anchorsIn(const std::filesystem::path& page) {
    QStringList anchors;
    for (const auto& heading : QRegularExpression("(?m)^#+ (.*)").globalMatch(textOf(page))) {
        anchors << anchorOf(heading.captured(1));
    }
    return anchors;
}

QString markedPage(test::Window& editor) {
    const QListWidgetItem* item = editor.find<QListWidget>("manualPages")->currentItem();
    return item != nullptr ? item->text() : QString();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCommandReferenceIsWhatTheParserSays() {
        const test::Outcome printed =
            test::runProgram(test::program(), {"reference", "--commands"}, ".");
        VERIFY_HOLDS(printed.out, "populace why WORLD --at NUMBER --agent TEXT --about TEXT");
        QVERIFY2(printed.out == test::contents(test::sourceFile("docs/command-reference.md")),
                 "run: populace reference --commands > docs/command-reference.md");
    }

    void everyFlagOfTheOtherProgramsIsInTheManual() {
        QString manual;
        for (const auto& page : QDir(test::sourceFile("docs")).entryInfoList({"*.md"})) {
            manual += textOf(page.filesystemFilePath());
        }
        const QFileInfoList programs =
            QFileInfo(test::program()).dir().entryInfoList({"populace-*"});
        QVERIFY(!programs.isEmpty());
        for (const QFileInfo& program : programs) {
            const auto help =
                QString::fromStdString(test::runProgram(program.filePath(), {"--help"}, ".").out);
            for (const auto& flag : QRegularExpression("--[a-z-]+").globalMatch(help)) {
                QVERIFY2(manual.contains(flag.captured()),
                         qPrintable(program.fileName() + ' ' + flag.captured()));
            }
        }
    }

    void everyLinkLeadsSomewhere() {
        QFileInfoList pages = QDir(test::sourceFile("docs")).entryInfoList({"*.md"});
        const QString readme = textOf(test::sourceFile("README.md"));
        QStringList broken;
        for (const QFileInfo& page : pages) {
            if (!readme.contains("docs/" + page.fileName())) {
                broken << "the README leaves out " + page.fileName();
            }
        }
        pages << QFileInfo(test::sourceFile("README.md"));
        const QRegularExpression link("\\]\\((?!http)([^)# ]*)#?([^) ]*)\\)");
        for (const QFileInfo& page : pages) {
            for (const auto& match : link.globalMatch(textOf(page.filesystemFilePath()))) {
                const QFileInfo target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page.dir(), match.captured(1));
                if (!target.exists() ||
                    (!match.captured(2).isEmpty() &&
                     !anchorsIn(target.filesystemFilePath()).contains(match.captured(2)))) {
                    broken << page.fileName() + ": " + match.captured();
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qUtf8Printable(broken.join('\n')));
    }

    void f1OpensItAtThePanelInUse() {
        test::Window editor("");
        editor.command("show.tests");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_F1);
        auto* page = editor.find<ManualPage>("manualPage");
        QVERIFY(page->isVisible());
        QCOMPARE(page->source().fileName(), "testing.md");
        QTRY_COMPARE(page->cursorForPosition({40, 12}).block().text(), "Scenario tests");
        QCOMPARE(markedPage(editor), "Testing a world");
    }

    void linksAreFollowedAndRetraced() {
        test::Window editor("");
        editor.command("openTutorial");
        auto* page = editor.find<ManualPage>("manualPage");
        const QVariant picture =
            page->document()->resource(QTextDocument::ImageResource, QUrl("tutorial-why.jpg"));
        QVERIFY(picture.value<QImage>().width() > 300);
        page->verticalScrollBar()->setValue(page->verticalScrollBar()->maximum());
        editor.clickLink("manualPage", "The studio");
        QCOMPARE(page->source().fileName(), "studio.md");
        QCOMPARE(markedPage(editor), "The studio");
        editor.click("manualBack");
        QCOMPARE(page->source().fileName(), "tutorial.md");
        QCOMPARE(editor.find<QListWidget>("manualPages")->currentRow(), 0);
    }

    void searchingListsThePagesThatHaveTheWords() {
        test::Window editor("");
        editor.command("openTutorial");
        QTest::keyClicks(editor.find<QLineEdit>("manualSearch"), "slurm job");
        auto* page = editor.find<ManualPage>("manualPage");
        QCOMPARE(page->source().fileName(), "testing.md");
        QCOMPARE(page->textCursor().selectedText(), "Slurm job");
        QVERIFY(editor.find<QListWidget>("manualPages")->item(0)->isHidden());
    }
};

POPULACE_WINDOW_TEST(ManualTest)

} // namespace manual_test

#include "manual_test.moc"
