#include "panels/forces/notation_edit.h"
#include "panels/forces/strength_plot.h"
#include "support/window.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTextBlock>

namespace forces_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

const std::string oneBall = "props: [{id: ball, shape: ball, position: [0, 2, 0]}]\n";

bool saved(test::Window& editor, const std::string& words) {
    return editor.text().find(words) != std::string::npos;
}

NotationEdit* openOnBall(test::Window& editor) {
    editor.select("ball");
    editor.command("show.forces");
    auto* text = editor.find<NotationEdit>("forceText");
    text->setFocus();
    return text;
}

} // namespace

class ForcePanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void oneClickMakesAPropFall() {
        test::Window editor(oneBall);
        const NotationEdit* text = openOnBall(editor);
        editor.click("forces.physical");
        QVERIFY(saved(editor, "      use body\n"));
        VERIFY_HOLDS(text->noteOn(3).toStdString(), "gravity − attracts, solid + repels");
        QVERIFY(!editor.find<QPushButton>("forces.physical")->isEnabled());

        const QImage withArrows = editor.picture();
        editor.click("forces.arrows");
        QVERIFY(test::difference(withArrows, editor.picture(), withArrows.rect()) > 20);

        editor.command("play");
        const auto height = [&] {
            const PlaySession& session = *editor->session();
            return session.isRunning()
                       ? session.client().snapshot().frame->dynamics.bodies.at(0).centre.y
                       : 9;
        };
        QTRY_VERIFY_WITH_TIMEOUT(height() < 0.7F, testTimeoutMs);

        editor.command("undo");
        QVERIFY(!saved(editor, "forces"));
        QCOMPARE(text->toPlainText(), "");
    }

    void aTypoIsMarkedInPlaceAndTheFieldIsPlotted() {
        test::Window editor(oneBall);
        NotationEdit* text = openOnBall(editor);
        for (const char* line : {"force pull", "at (0, 0, 0)"}) {
            QTest::keyClicks(text, line);
            QTest::keyClick(text, Qt::Key_Return);
        }
        QTest::keyClicks(text, "field d-2*mas");
        QTRY_VERIFY_WITH_TIMEOUT(text->noteOn(3).contains("did you mean 'mass'"), testTimeoutMs);
        QCOMPARE(text->extraSelections().at(0).cursor.selectedText(), "mas");
        QVERIFY(editor.find<QLabel>("forces.error")->text().startsWith("Line 3, column 13"));
        QCOMPARE(text->document()->firstBlock().layout()->formats().at(0).format.fontWeight(),
                 QFont::Bold);

        QTest::keyClicks(text, "s");
        QTRY_COMPARE_WITH_TIMEOUT(text->noteOn(3), "− attracts, + repels", testTimeoutMs);
        QVERIFY(text->extraSelections().isEmpty());
        QCOMPARE(editor.find<StrengthPlot>("strengthPlot")->curve().samples.back(), Vec2(5, 3));
        QVERIFY(saved(editor, "        field d-2*mass\n"));

        editor.command("undo");
        QVERIFY(!saved(editor, "forces"));
    }

    void typingIsKeptWhenTheSelectionMovesOn() {
        test::Window editor(oneBall + "agents: [{id: mira, position: [3, 0, 0]}]\n");
        NotationEdit* text = openOnBall(editor);
        QTest::keyClicks(text, "use body");
        editor.select("mira");
        QCOMPARE(editor.world().find(Kind::Prop, "ball")->text("forces"), "use body");
        QCOMPARE(text->toPlainText(), "");

        const QList<QAction*> offered = editor.find<QPushButton>("forces.add")->menu()->actions();
        (*std::ranges::find(offered, "wind", &QAction::text))->trigger();
        QCOMPARE(editor.world().find(Kind::Agent, "mira")->text("forces"),
                 "use wind, drag=0.5, lift=0\n");
    }
};

POPULACE_WINDOW_TEST(ForcePanelTest)

} // namespace forces_test

#include "forces_test.moc"
