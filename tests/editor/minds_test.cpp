#include "panels/minds/curve_plot.h"
#include "panels/minds/network_views.h"
#include "panels/minds/part_list.h"
#include "panels/species/graph_canvas.h"
#include "support/window.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTreeWidget>

namespace minds_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

const std::string mira = "agents: [{id: mira, position: [0, 0, 0], routine: {kind: stand}}]\n";

void giveMira(test::Window& editor, const QString& kind) {
    editor.select("mira");
    editor.command("show.minds");
    editor.pickUnder("minds.new", kind);
}

void drag(QWidget* on, QPoint from, QPoint to) {
    QTest::mousePress(on, Qt::LeftButton, {}, from);
    QTest::mouseMove(on, (from + to) / 2);
    QTest::mouseMove(on, to);
    QTest::mouseRelease(on, Qt::LeftButton, {}, to);
}

bool says(test::Window& editor, const QString& label, const QString& words) {
    return editor.find<QLabel>(label)->text().contains(words);
}

bool saved(test::Window& editor, const std::string& words) {
    return editor.text().find(words) != std::string::npos;
}

} // namespace

class MindEditorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStateMachineIsBuiltWithTheMouseAndSeenToRun() {
        test::Window editor(mira);
        giveMira(editor, "State machine");
        auto* graph = editor.find<GraphCanvas>("stateGraph");
        editor.click("states.new");
        editor.pickUnder("steps.add", "Go to");
        editor.clickAt({2, 0, 1});
        QVERIFY(saved(editor, "{do: go_to, point: ["));
        QTest::mouseDClick(graph->viewport(), Qt::LeftButton, {},
                           graph->pixelOf("state 1") + QPoint(200, 0));
        editor.pickUnder("steps.add", "Say");
        QTRY_VERIFY_WITH_TIMEOUT(!editor.find<QTreeWidget>("problems")
                                      ->findItems("'state 2': it is unreachable", Qt::MatchContains)
                                      .isEmpty(),
                                 testTimeoutMs);

        drag(graph->viewport(), graph->pixelOf("state 1"), graph->pixelOf("state 2"));
        editor.pickUnder("conditions", "Its steps are done");
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf("state 2"));
        editor.type("partName", "greet");
        QVERIFY(saved(editor, "{from: state 1, to: greet, when: done}"));
        QVERIFY(!editor.find<QLabel>("mindFaults")->isVisible());

        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(graph->nodes()[1].fill == liveColour, testTimeoutMs);
        QVERIFY(graph->edges().front().active && !graph->nodes()[0].fill.isValid());
        QVERIFY(says(editor, "thought", "mira has been in greet"));
        editor.command("stop");
        editor.click("states.remove");
        QVERIFY(!saved(editor, "transitions") && graph->nodes().size() == 1);
        editor.command("undo");
        QCOMPARE(graph->edges().size(), 1U);
    }

    void aScriptIsListedReorderedAndChecked() {
        test::Window editor(mira);
        giveMira(editor, "Script");
        editor.pickUnder("steps.add", "Repeat");
        QVERIFY(says(editor, "mindFaults", "takes no time"));
        editor.pickUnder("steps.add", "Wait");
        editor.type("runs.steps.1.until", "seen(avatars)");
        QVERIFY(says(editor, "mindFaults", "did you mean 'sees'?"));
        auto* steps = editor.find<QListWidget>("steps");
        QCOMPARE(steps->item(1)->text(), "2.        Wait for 2 s, or until seen(avatars)");
        editor.click("steps.up");
        QCOMPARE(steps->item(1)->text(), "2.  Repeat for ever");
    }

    void aCurveIsDraggedInOneStepOfUndo() {
        test::Window editor(mira);
        giveMira(editor, "Fuzzy states");
        editor.click("fuzzyStates.add");
        auto* plot = editor.find<CurvePlot>("curve");
        drag(plot, plot->pixelOf({8, 0}).toPoint(), plot->pixelOf({5, 0.5}).toPoint());
        QVERIFY(saved(editor, "curve: [[2, 1], [5, 0.5]]"));
        editor.command("undo");
        QVERIFY(saved(editor, "curve: [[2, 1], [8, 0]]"));
    }

    void aPlanIsShownAndSoIsTheLackOfOne() {
        test::Window editor(mira);
        giveMira(editor, "Planner");
        editor.click("facts.add");
        editor.click("goals.add");
        editor.pickUnder("goals.wants", "fact 1");
        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(says(editor, "thought", "no action makes 'fact 1'"),
                                 testTimeoutMs);
        editor.click("actions.add");
        editor.pickUnder("steps.add", "Wander");
        editor.pickUnder("actions.makes", "fact 1");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QListWidget>("actions")->item(0)->text().startsWith("1.  action 1"),
            testTimeoutMs);
    }

    void whatAPossessedAgentIsShownTrainsItsNetwork() {
        test::Window editor(mira);
        giveMira(editor, "Neural network");
        editor.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(says(editor, "trainingStatus", "at least 30 examples"),
                                 testTimeoutMs);
        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(says(editor, "thought", "stands still"), testTimeoutMs);
        editor.command("possess");
        QTest::keyPress(&editor->viewport(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QLabel>("trainingStatus")->text().section(' ', 0, 0).toInt() > 32,
            testTimeoutMs);
        editor.command("stop");
        editor.click("train");
        QTRY_VERIFY_WITH_TIMEOUT(saved(editor, "weights: ["), testTimeoutMs);
        const std::vector<Epoch>& epochs = editor.find<LossPlot>("loss")->epochs();
        QVERIFY(epochs.back().heldOutLoss < epochs.front().heldOutLoss / 10);
        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(says(editor, "thought", QString("top speed ahead")) &&
                                     !says(editor, "thought", "into 0%"),
                                 testTimeoutMs);
    }
};

POPULACE_WINDOW_TEST(MindEditorsTest)

} // namespace minds_test

#include "minds_test.moc"
