#include "support/window.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeView>
#include <QTreeWidget>

namespace editing_test {

using namespace populace;
using test::Window;

namespace {

const std::string town = R"(ground: {size: [40, 40]}
walls:
  - {id: fence, from: [-4, 8], to: [4, 8]}
species:
  - id: folk
    motion: {max_speed: {min: 1, max: 2}}
    routine: {kind: route, points: [[0, 0, 12], [1, 0, 12]]}
    role: {kind: statue, rest: 9}
populations:
  - {id: crowd, species: folk, position: [-10, 0, 0], size: [8, 8], count: 3}
agents:
  - id: mira
    species: folk
    position: [0, 0, 0]
)";

} // namespace

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCameraOrbitsPansZoomsAndFrames() {
        Window editor(town);
        const auto camera = [&] { return editor->viewport().camera(); };
        const Camera start = camera();
        editor.drag({40, 40}, {140, 40}, Qt::RightButton);
        QVERIFY(std::abs(camera().heading - start.heading) > 0.3F &&
                camera().focusDistance == start.focusDistance);

        const QPoint origin = editor.pixelOf({0, 0, 0});
        editor.drag({40, 40}, {140, 40}, Qt::MiddleButton);
        QVERIFY(std::abs(editor.pixelOf({0, 0, 0}).x() - origin.x() - 100) < 3);

        const QPoint under = editor.pixelOf({3, 0, 3});
        QWheelEvent wheel(under, {}, {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&editor->viewport(), &wheel);
        QVERIFY(camera().focusDistance < 0.8F * start.focusDistance &&
                (editor.pixelOf({3, 0, 3}) - under).manhattanLength() < 3);

        editor.clickAt({0, 1, 0});
        editor.press(Qt::Key_F);
        QVERIFY(
            camera().focusDistance < 8 &&
            (editor.pixelOf({0, 0.86F, 0}) - editor->viewport().rect().center()).manhattanLength() <
                4);
    }

    void theOutlinerAndTheViewShareTheSelection() {
        Window editor(town);
        auto* tree = editor.find<QTreeView>("outliner");
        editor.clickAt({0, 1, 8});
        QCOMPARE(tree->currentIndex().data().toString(), "fence");
        const QModelIndex folk =
            tree->model()
                ->match(tree->model()->index(0, 0), Qt::DisplayRole, "folk", 1, Qt::MatchRecursive)
                .front();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(folk).center());
        QCOMPARE(editor.selected(), "folk");
        QCOMPARE(editor.find<QLineEdit>("motion.max_speed")->text(), "1 to 2");
    }

    void aBadValueIsRefusedWithItsReason() {
        Window editor(town);
        editor.clickAt({0, 1, 0});
        editor.type("motion.max_speed", "-3");
        QVERIFY(editor.find<QLabel>("fault")->isVisible());
        VERIFY_HOLDS(editor.find<QLabel>("fault")->text().toStdString(),
                     "must be a number from 0 to 30 m/s, not -3");
        QCOMPARE(editor.find<QLineEdit>("motion.max_speed")->text(), "1 to 2");
        QVERIFY(!editor->isWindowModified());
    }

    void inheritedValuesAreOverriddenAndGivenBack() {
        Window editor(town);
        const std::string before = editor.text();
        editor.clickAt({0, 1, 0});
        editor.type("motion.max_speed", "0,5 to 0.7");
        editor.type("routine.points.1/x", "5");
        editor.type("role.burst", "3");
        VERIFY_HOLDS(editor.text(),
                     "    motion: {max_speed: {min: 0.5, max: 0.7}}\n    routine: {points: [[0, 0, "
                     "12], [5, 0, 12]]}\n    role: {kind: statue, burst: 3}\n");
        QCOMPARE(editor.find<QLineEdit>("role.rest")->text(), "9");
        editor.choose("role.kind", "Lazy performer");
        QCOMPARE(editor.find<QLineEdit>("role.range")->text(), "3");
        for (const char* button : {"motion.max_speed.revert", "role.revert",
                                   "routine.points.0.revert", "routine.points.0.revert"}) {
            editor.click(button);
        }
        VERIFY_HOLDS(editor.text(), "routine: {points: []}"); // Its species' points stay away.
        editor.click("routine.points.revert");
        QCOMPARE(editor.text(), before);
    }

    void draggingAMemberTweaksItsPopulation() {
        Window editor(town);
        const std::string before = editor.text();
        const State& state = editor->document().layout().state();
        const Vec3 chest = state.kinematics[state.find("crowd/2")].position + Vec3(0, 1, 0);
        editor.drag(editor.pixelOf(chest), editor.pixelOf({8, 1, -5}));
        editor.type("vision.distance", "3");
        QCOMPARE(editor.selected(), "crowd/2");
        const Tweak tweak =
            resolve<Population>(*editor.world().find(Kind::Population, "crowd")).tweaks.at(0);
        QVERIFY(tweak.member == 2 && tweak.vision.distance == 3 &&
                glm::distance(*tweak.position, {8, 0, -5}) < 0.3F);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), before);
    }

    void escapeCancelsADragAndAProblemNamesItsCulprit() {
        Window editor(town);
        const auto* problems = editor.find<QTreeWidget>("problems");
        editor.drag(editor.pixelOf({0, 1, 7.9F}), editor.pixelOf({0, 1, -0.1F}), Qt::LeftButton,
                    false);
        VERIFY_HOLDS(problems->topLevelItem(0)->text(0).toStdString(),
                     "'mira' starts inside 'fence'");
        editor.press(Qt::Key_Escape);
        QTest::mouseRelease(&editor->viewport(), Qt::LeftButton);
        QVERIFY(!editor->isWindowModified() && problems->topLevelItemCount() == 0);
    }

    void everyKindCanBePlaced() {
        Window editor("");
        float x = -12;
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_5, Qt::Key_3}) {
            editor.press(key);
            editor.clickAt({x += 4, 0, 0});
        }
        editor.clickAt({x, 0, 5});
        for (const Kind kind :
             {Kind::Agent, Kind::Population, Kind::Wall, Kind::Prop, Kind::Emitter}) {
            QCOMPARE(editor.world().all(kind).size(), 1U);
        }
        QCOMPARE(editor->document().layout().state().agents, 21U);
    }

    void aWallMovedInPlayStopsTheVisitor() {
        Window editor(
            "entry: {position: [0, 0, 0]}\nwalls: [{id: w, from: [-4, 20], to: [4, 20]}]");
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), 60000);
        editor.press(Qt::Key_Escape);
        editor.clickAt({0, 1, 20});
        editor.type("from/z", "2");
        editor.type("to/z", "2");
        QTest::keyPress(&editor->viewport(), Qt::Key_W);
        const Figure& own = editor->session()->client().own().figure;
        QTRY_VERIFY_WITH_TIMEOUT(own.position.z > 1 && glm::length(own.velocity) < 0.01F, 60000);
        QVERIFY(std::abs(own.position.z - 1.6F) < 0.01F);
    }

    void noWorkIsLostToNewOrOpen() {
        Window editor(town);
        editor.type("name", "Changed");
        const std::string changed = editor.text();
        editor.answer({"Cancel"});
        editor.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(editor.text(), changed);

        editor.answer(
            {"Save",
             QString::fromStdString(editor.scratch.write("bad.yaml", "populace: 1\nsed: 2")),
             "OK"});
        editor.press(Qt::Key_O, Qt::ControlModifier);
        VERIFY_HOLDS(editor.messages.toStdString(),
                     "bad.yaml:2:1: error: there is no key 'sed' here; did you mean 'seed'?");
        QVERIFY(editor.text() == changed && editor.savedText() == changed);

        editor.press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(editor.text(), "populace: 1\n");
        editor.answer({QString::fromStdString(editor.scratch.path("fresh"))});
        editor.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(test::contents(editor.scratch.path("fresh.yaml")), "populace: 1\n");
        editor.answer({QString::fromStdString(editor.scratch.path("world.yaml"))});
        editor.press(Qt::Key_O, Qt::ControlModifier);
        QCOMPARE(editor.text(), changed);
    }

    void aBrokenImportSaysWhyAndChangesNothing() {
        Window editor(town);
        editor.answer(
            {QString::fromStdString(editor.scratch.write("bad.bvh", "not motion")), "OK"});
        editor.press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor.messages.contains("bad.bvh:1:1: error"), 60000);
        QVERIFY(!editor->isWindowModified());
    }
};

POPULACE_WINDOW_TEST(EditingTest)

} // namespace editing_test

#include "editing_test.moc"
