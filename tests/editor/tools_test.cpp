#include "panels/species/graph_canvas.h"
#include "support/window.h"
#include "tools/grips.h"
#include "tools/presets.h"

#include <QClipboard>
#include <QDockWidget>
#include <QGraphicsItem>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSlider>
#include <QStatusBar>

using namespace populace;
using test::Window;

namespace {

const std::string town = R"(ground: {size: [50, 50]}
walls:
  - {id: fence, from: [-4, 16], to: [4, 16]}
species:
  - id: folk
    motion: {max_speed: {min: 1, max: 2}}
    feelings:
      - {toward: avatars, value: love}
    routine: {kind: route, points: [[-9, 0, -9], [-12, 0, 3]]}
    role: {kind: lazy_performer}
agents:
  - id: mira
    species: folk
    position: [0, 0, 0]
)";

void select(Window& editor, const std::string& id) {
    editor->document().select(*selectionOf(editor.world(), id));
}

Agent miraIn(Window& editor) {
    return resolve<Agent>(*editor.world().find(Kind::Agent, "mira"));
}

void dragGrip(Window& editor, const Path& path, const Vec3& to) {
    const std::vector<Grip> grips = gripsOf(editor->document(), editor->document().selection());
    const auto grip = std::ranges::find(grips, path, &Grip::path);
    QVERIFY(grip != grips.end());
    editor.drag(editor.pixelOf(grip->place), editor.pixelOf(to));
}

bool near(float value, float wanted, float tolerance) {
    return std::abs(value - wanted) < tolerance;
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gripsTuneAnInhabitantByEye() {
        Window editor(town);
        const std::string authored = editor.text();
        select(editor, "mira");
        dragGrip(editor, {"vision", "distance"}, {0, 0, 7});
        dragGrip(editor, {"vision", "half_angle"}, {3, 0, 6});
        dragGrip(editor, {"hearing", "radius"}, {0, 0, -9});
        dragGrip(editor, {"social", "magnetism"}, {5.56F, 0, 0});
        dragGrip(editor, {"role", "range"}, {-6, 0, 0});
        dragGrip(editor, {"routine", "points", std::size_t{0}}, {-5, 0, -12});
        dragGrip(editor, {"heading"}, {5, 0, 0});

        const Agent mira = miraIn(editor);
        QVERIFY(near(mira.vision.distance, 7, 0.15F) && near(mira.vision.halfAngle, 26.6F, 1.5F) &&
                near(mira.hearing.radius, 9, 0.15F));
        QVERIFY(near(mira.social.magnetism, 0.1F, 0.02F) && near(mira.heading, 90, 2));
        QVERIFY(near(std::get<double>(*mira.role.find("range")), 6, 0.15F));
        QVERIFY(glm::distance(mira.routine.points.at(0), {-5, 0, -12}) < 0.15F &&
                mira.routine.points.at(1) == Vec3(-12, 0, 3));
        for (int drag = 0; drag < 7; ++drag) {
            editor.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QCOMPARE(editor.text(), authored);
    }

    void aWallsEndMovesAlone() {
        Window editor(town);
        select(editor, "fence");
        dragGrip(editor, {"to"}, {8, 0, 10});
        const auto wall = resolve<Wall>(*editor.world().find(Kind::Wall, "fence"));
        QVERIFY(wall.from == Vec2(-4, 16) && glm::distance(wall.to, {8, 10}) < 0.2F);
    }

    void everyPresetIsPlacedWithItsSpecies() {
        Window editor("ground: {size: [80, 80]}");
        editor.find<QDockWidget>("paletteDock")->raise();
        auto* palette = editor.find<QListWidget>("palette");
        std::size_t inhabitants = 0;
        for (int i = 0; const Preset& preset : presets()) {
            QVERIFY(!palette->item(i)->icon().isNull());
            QTest::mouseClick(palette->viewport(), Qt::LeftButton, {},
                              palette->visualItemRect(palette->item(i)).center());
            editor.clickAt(14.F * Vec3(glm::ivec3(i % 3 - 1, 0, i / 3 - 1)));
            inhabitants += preset.count;
            QCOMPARE(editor->document().layout().state.agents, inhabitants);
            QVERIFY2(editor.world().find(Kind::Species, preset.id)->fields.size() > 3,
                     preset.id.c_str());
            ++i;
        }
        QCOMPARE(toText(editor->document().problems()), "");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.world().all(Kind::Species).size(), presets().size() - 1);
    }

    void feelingsAreDrawnBetweenSpecies() {
        Window editor("species: [{id: pigeons}, {id: dogs}]\npopulations: [{id: pack, species: "
                      "dogs, count: 3}]");
        const std::string authored = editor.text();
        editor.find<QDockWidget>("speciesGraphDock")->raise();
        auto* graph = editor.find<GraphCanvas>("speciesGraph");
        const auto choose = [&](const QString& text) {
            auto* menu = editor.find<QMenu>("feelingMenu");
            const QList<QAction*> actions = menu->actions();
            const auto action = std::ranges::find(actions, text, &QAction::text);
            QVERIFY(action != actions.end());
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
        };
        const auto labelled = [&](const QString& text) -> std::optional<QPoint> {
            for (QGraphicsItem* item : graph->items()) {
                if (auto* words = qgraphicsitem_cast<QGraphicsSimpleTextItem*>(item);
                    words != nullptr && words->text() == text) {
                    return graph->mapFromScene(words->sceneBoundingRect().center());
                }
            }
            return std::nullopt;
        };
        QVERIFY(labelled("dogs (3)") && labelled("pigeons (0)"));
        QTest::mousePress(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf("pigeons"));
        QTest::mouseRelease(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf("dogs"));
        choose("Pigeons hate dogs");
        VERIFY_HOLDS(editor.text(),
                     "id: pigeons\n    feelings:\n      - {toward: dogs, value: hate}\n");

        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          labelled("Pigeons hate dogs").value());
        choose("Pigeons like dogs");
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {},
                          labelled("Pigeons like dogs").value());
        choose("No Feeling");
        QCOMPARE(editor.text(), authored);
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf("dogs"));
        QCOMPARE(editor.selected(), "dogs");
    }

    void aCopyTakesItsSpeciesToAnotherWorld() {
        {
            Window editor(town);
            select(editor, "mira");
            editor.press(Qt::Key_C, Qt::ControlModifier);
            editor.press(Qt::Key_D, Qt::ControlModifier);
            QVERIFY(editor.selected().starts_with("agent-") &&
                    editor.world().all(Kind::Species).size() == 1);
            QCOMPARE(toText(editor->document().problems()), "");
        }
        Window other("");
        other.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(other.selected(), "mira");
        VERIFY_HOLDS(other.text(), town.substr(town.find("species:")));

        QGuiApplication::clipboard()->setText("a shopping list");
        other.press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(other->statusBar()->currentMessage().startsWith("Nothing was pasted"));
    }

    void aDroppedFileIsImported() {
        Window editor(town);
        QMimeData files;
        files.setUrls(
            {QUrl::fromLocalFile(QString::fromStdString(test::testModel("BVH/01_01.bvh")))});
        QDragEnterEvent enter({500, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({500, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(editor.operator->(), &enter);
        QApplication::sendEvent(editor.operator->(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(editor.world().find(Kind::Clip, "01_01") != nullptr &&
                                     QApplication::activeModalWidget() == nullptr,
                                 60000);
    }

    void theSheetSearchesSlidesAndTakesRelativeEdits() {
        Window editor(town);
        select(editor, "folk");
        editor.type("motion.max_speed", "*0.8");
        editor.type("vision.distance", "+2");
        VERIFY_HOLDS(editor.text(),
                     "{max_speed: {min: 0.8, max: 1.6}}\n    vision: {distance: 14}");

        const std::string before = editor.text();
        QTest::keyClicks(editor.find<QLineEdit>("search"), "nose");
        auto* slider = editor.find<QSlider>("genes.nose.slider");
        QVERIFY(editor->findChild<QWidget*>("motion.max_speed") == nullptr);
        QTest::mousePress(slider, Qt::LeftButton, {}, slider->rect().center());
        for (const int x : {10, 20, slider->width() + 20}) {
            QTest::mouseMove(slider, {x, slider->height() / 2});
        }
        QTest::mouseRelease(slider, Qt::LeftButton);
        VERIFY_HOLDS(editor.text(), "genes: {nose: 1}");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.text(), before);
    }

    void faultsOfDesignAreListedAsTheyAreMade() {
        Window editor(town);
        auto* problems = editor.find<QListWidget>("problems");
        select(editor, "mira");
        editor.type("vision.distance", "0");
        QTRY_VERIFY_WITH_TIMEOUT(problems->item(0)->text().startsWith("'mira' is blind"), 60000);
        select(editor, "fence");
        editor.type("from/x", "-30");
        editor.type("to/x", "30");
        select(editor, "folk");
        editor.type("routine.points.1/z", "20");
        QTRY_VERIFY_WITH_TIMEOUT(problems->item(0)->text().startsWith("'mira' has no way"), 60000);
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->item(0)).topLeft() + QPoint(30, 8));
        QCOMPARE(editor.selected(), "mira");
    }

    void playIsSteppedOneTickAtATime() {
        Window editor(town);
        editor.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->underWay(), 60000);
        const auto tick = [&] { return editor->session()->client().snapshot().frame->tick; };
        editor.press(Qt::Key_F6);
        // The answer comes after the pause, and so after every frame before it.
        select(editor, "mira");
        QTRY_VERIFY_WITH_TIMEOUT(!editor->session()->why().isEmpty(), 60000);
        QTest::qWait(200);
        const Tick paused = tick();
        editor.press(Qt::Key_F7);
        QTRY_COMPARE_WITH_TIMEOUT(tick(), paused + 1, 60000);
    }

    void theCommandPaletteRunsAnyCommand() {
        Window editor("");
        editor.answer({"add spec"});
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_HOLDS(editor.text(), "max_speed: {min: 1.1, max: 1.6}");
    }
};

WINDOW_TEST_MAIN(ToolsTest)
#include "tools_test.moc"
