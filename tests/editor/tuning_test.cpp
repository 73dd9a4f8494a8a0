#include "panels/species/graph_canvas.h"
#include "support/window.h"

#include <QStatusBar>
#include <QTreeWidget>

namespace tuning_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

namespace {

const std::string town = R"(entry: {position: [0, 0, -2], heading: 0}
species:
  - id: folk
    routine: {kind: stand}
    social: {adapts: true}
  - id: sheep
    routine: {kind: stand}
    motion: {max_speed: 0.2}
    feelings: [{toward: folk, value: hate}]
agents:
  - {id: mira, species: folk, position: [0, 0, 0], heading: 180}
  - {id: dolly, species: sheep, position: [4, 0, 0], heading: 270}
)";

void start(Window& editor, const QString& how) {
    editor.command(how);
    QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
}

Figure figureOf(Window& editor, const std::string& id) {
    return editor->session()->client().snapshot().frame->figures.at(editor->session()->find(id));
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void playIsSteppedOneTickAtATime() {
        Window editor(town);
        start(editor, "play");
        const auto tick = [&] { return editor->session()->client().snapshot().frame->tick; };
        editor.press(Qt::Key_F6);
        // The answer comes after the pause, and so after every frame before it.
        editor.select("mira");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->why() != nullptr, testTimeoutMs);
        QTest::qWait(200);
        const Tick paused = tick();
        editor.press(Qt::Key_F7);
        QTRY_COMPARE_WITH_TIMEOUT(tick(), paused + 1, testTimeoutMs);
    }

    void anEditReachesTheRunningWorldAndSoDoesItsUndo() {
        Window editor(town);
        start(editor, "simulate");
        QCOMPARE(editor->session()->client().roster().size(), 2U);
        QTRY_VERIFY_WITH_TIMEOUT(figureOf(editor, "dolly").mode == Mode::Scared, testTimeoutMs);
        editor.clickAt(figureOf(editor, "dolly").position + Vec3(0, 1, 0));
        editor.choose("feelings.folk.verb", "loves");
        editor.type("vision.half_angle", "180");
        QTRY_VERIFY_WITH_TIMEOUT(figureOf(editor, "dolly").mode == Mode::Attracted, testTimeoutMs);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(figureOf(editor, "dolly").mode != Mode::Attracted, testTimeoutMs);
        QVERIFY(!editor->isWindowModified());
    }

    void anAgentIsPossessedAndLetGo() {
        Window editor(town);
        start(editor, "simulate");
        editor.select("mira");
        editor.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->controlledInhabitant() ==
                                     editor->session()->find("mira"),
                                 testTimeoutMs);
        QTest::keyPress(editor->windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(figureOf(editor, "mira").position.z < -2, testTimeoutMs);
        QTest::keyRelease(editor->windowHandle(), Qt::Key_W);
        editor.press(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(
            figureOf(editor, "mira").position.z > -1 && editor->viewport().orbits(), testTimeoutMs);
    }

    void playStartsFromTheMiddleOfTheView() {
        Window editor(town);
        editor->viewport().orbit().frame({-12, 0, 7}, 5);
        start(editor, "playFromHere");
        QVERIFY(glm::distance(editor->session()->client().own().figure.position, {-12, 0, 7}) <
                0.01F);
    }

    void aGrudgeIsShownKeptAndForgotten() {
        Window editor(town);
        editor.command("show.memory");
        const auto* adaptedFeelings = editor.find<QTreeWidget>("adaptedFeelings");
        editor.click("keepMemory");
        start(editor, "play");
        QTest::keyPress(&editor->viewport(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(adaptedFeelings->topLevelItemCount() == 1, testTimeoutMs);
        QVERIFY(adaptedFeelings->topLevelItem(0)->text(0).startsWith("mira") &&
                adaptedFeelings->topLevelItem(0)->text(1).startsWith("-"));
        QTRY_VERIFY(editor->statusBar()->currentMessage().contains("It came alone"));
        editor.choose("memorySource", "Those who were told of it");
        QCOMPARE(adaptedFeelings->topLevelItemCount(), 0);
        editor.choose("memorySource", "Those who met a visitor");
        QCOMPARE(adaptedFeelings->topLevelItemCount(), 1);
        const auto rowHeight = [&] {
            return adaptedFeelings->visualItemRect(adaptedFeelings->topLevelItem(0)).height();
        };
        const int unwrapped = rowHeight();
        editor.find<QTreeWidget>("adaptedFeelings")->setFixedWidth(120);
        QTRY_VERIFY(rowHeight() > unwrapped);

        editor.command("show.species");
        const auto* graph = editor.find<GraphCanvas>("speciesGraph");
        const auto says = [&](const char* words) {
            return std::ranges::any_of(graph->edges(), [&](const GraphEdge& edge) {
                return edge.caption.contains(words);
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(says("1 drifted by -0.") && says("Sheep hate folk · 1 now"),
                                 testTimeoutMs);

        editor.command("stop");
        VERIFY_HOLDS(test::contents(editor.scratch.path("world.memory.yaml")), "mira");
        start(editor, "simulate");
        QTRY_VERIFY_WITH_TIMEOUT(adaptedFeelings->topLevelItemCount() == 1, testTimeoutMs);
        editor.click("forgetAll");
        QTRY_VERIFY_WITH_TIMEOUT(adaptedFeelings->topLevelItemCount() == 0, testTimeoutMs);
    }

    void anOpenRowOfMemoryStaysWithItsInhabitant() {
        Window editor(town + "populations: [{id: p, species: folk, count: 10}]");
        editor.scratch.write("world.memory.yaml", R"(populace: 1
recollections:
  - {agent: p/10, visitor: ann, shift: -0.1, changes: [{cause: bump, amount: -0.1, victim: p/2, told_by: [p/2]}]}
  - {agent: p/2, visitor: ann, shift: -0.1, changes: [{cause: bump, amount: -0.1}]}
  - {agent: p/9, visitor: ann, shift: -0.1, changes: [{cause: bump, amount: -0.1, victim: p/2}]}
)");
        editor->document().replace(editor->document().project());
        editor.command("show.memory");
        auto* tree = editor.find<QTreeWidget>("adaptedFeelings");
        QTRY_COMPARE(tree->topLevelItemCount(), 3);
        QVERIFY(tree->topLevelItem(0)->text(0).endsWith("(was bumped)"));
        QVERIFY(tree->topLevelItem(2)->text(0).endsWith("(heard of it)"));
        tree->topLevelItem(1)->setExpanded(true);
        editor->bench().playController.forget("p/2");
        QTRY_COMPARE(tree->topLevelItemCount(), 2);
        QVERIFY(tree->topLevelItem(0)->text(0).endsWith("(saw it)"));
        QVERIFY(tree->topLevelItem(0)->isExpanded() && !tree->topLevelItem(1)->isExpanded());
    }
};

POPULACE_WINDOW_TEST(TuningTest)

} // namespace tuning_test

#include "tuning_test.moc"
