#include "operations/presets.h"
#include "panels/library/tool_drag.h"
#include "support/window.h"

#include <QClipboard>
#include <QDockWidget>
#include <QListWidget>
#include <QMimeData>
#include <QStatusBar>
#include <QTreeWidget>

namespace tools_test {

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

Agent miraIn(Window& editor) {
    return resolve<Agent>(*editor.world().find(Kind::Agent, "mira"));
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
        editor.select("mira");
        editor.dragHandle({"vision", "distance"}, {0, 0, 7});
        editor.dragHandle({"vision", "half_angle"}, {3, 0, 6});
        editor.dragHandle({"hearing", "radius"}, {0, 0, -9});
        editor.dragHandle({"social", "magnetism"}, {5.56F, 0, 0});
        editor.dragHandle({"role", "range"}, {-6, 0, 0});
        editor.dragHandle({"routine", "points", std::size_t{0}}, {-5, 0, -12});
        editor.dragHandle({"heading"}, {5, 0, 0});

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
        editor.select("fence");
        editor.dragHandle({"to"}, {8, 0, 10});
        const auto wall = resolve<Wall>(*editor.world().find(Kind::Wall, "fence"));
        QVERIFY(wall.from == Vec2(-4, 16) && glm::distance(wall.to, {8, 10}) < 0.2F);
    }

    void everyPresetIsPlacedWithItsSpecies() {
        Window editor("ground: {size: [80, 80]}");
        std::size_t inhabitants = 0;
        for (int i = 0; const Preset& preset : presets()) {
            editor.clickRow("libraryItems", QString::fromStdString(preset.label));
            editor.clickAt(14.F * Vec3(glm::ivec3(i % 3 - 1, 0, i / 3 - 1)));
            inhabitants += preset.count;
            QCOMPARE(editor->document().layout().state().agents, inhabitants);
            QVERIFY2(editor.world().find(Kind::Species, preset.id)->fields.size() > 3,
                     preset.id.c_str());
            ++i;
        }
        QCOMPARE(toText(editor->document().problems()), "");
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor.world().all(Kind::Species).size(), presets().size() - 1);
    }

    void aDraggedPresetLandsWhereItIsDropped() {
        Window editor(town);
        editor.clickRow("libraryItems", "Dog");
        QMimeData dragged;
        markAsTool(dragged);
        QWidget* window = editor->window();
        const QPoint where =
            editor.find<QWidget>("scene")->mapTo(window, editor.pixelOf({6, 0, 2}));
        QDragEnterEvent enter(where, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop(where, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(window, &enter);
        QApplication::sendEvent(window, &drop);
        QVERIFY(editor.selected().starts_with("dog-"));
        const auto dog = resolve<Agent>(*editor.world().find(Kind::Agent, editor.selected()));
        QVERIFY(glm::distance(dog.position, {6, 0, 2}) < 0.2F);
    }

    void wallsJoinAndRoutesCloseAndSnap() {
        Window editor(town);
        editor.command("snap");
        editor.press(Qt::Key_3);
        for (const Vec3& corner : {Vec3(8.1F, 0, 10.1F), {8.1F, 0, 14.9F}, {4.1F, 0, 16.1F}}) {
            editor.clickAt(corner);
        }
        VERIFY_HOLDS(editor.text(), "from: [8, 10], to: [8, 15]}");
        VERIFY_HOLDS(editor.text(), "from: [8, 15], to: [4, 16]}");

        editor.press(Qt::Key_Escape);
        editor.clickAt({0, 1, 0});
        editor.press(Qt::Key_8);
        for (const Vec3& point : {Vec3(3, 0, 3), {-3, 0, 3}, {0, 0, -6}, {3, 0, 3}}) {
            editor.clickAt(point);
        }
        QVERIFY(miraIn(editor).routine.repeat &&
                miraIn(editor).routine.points ==
                    (std::vector<Vec3>{{3, 0, 3}, {-3, 0, 3}, {0, 0, -6}}));

        editor.press(Qt::Key_9);
        editor.clickAt({5, 0, -10});
        VERIFY_HOLDS(editor.text(), "entry: {position: [5, 0, -10], heading: 18}");
    }

    void aStrokeOfEitherBrushIsOneStep() {
        Window editor(town);
        const auto agents = [&] { return editor->document().layout().state().agents; };
        editor.press(Qt::Key_6);
        editor.drag(editor.pixelOf({-12, 0, 8}), editor.pixelOf({12, 0, 8}));
        const Inhabitant painted = agents();
        QVERIFY2(painted > 35 && painted < 70, qPrintable(QString::number(painted)));
        QCOMPARE(toText(editor->document().problems()), "");
        editor.press(Qt::Key_7);
        editor.drag(editor.pixelOf({0, 0, 14}), editor.pixelOf({0, 0, 0}));
        QVERIFY(agents() < painted - 5 && editor.world().find(Kind::Agent, "mira") == nullptr);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(agents(), painted);
        editor.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(agents(), 1U);
    }

    void aCopyTakesItsSpeciesToAnotherWorld() {
        {
            Window editor(town);
            editor.select("mira");
            editor.press(Qt::Key_C, Qt::ControlModifier);
            editor.press(Qt::Key_D, Qt::ControlModifier);
            QVERIFY(editor.selected().starts_with("mira-") &&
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

    void aDroppedClipDancesWhereItFellAndCanBeRelinked() {
        Window editor(town);
        const auto settled = [] { return QApplication::activeModalWidget() == nullptr; };
        editor.drop({test::testModel("BVH/01_01.bvh")}, {6, 0, 2});
        QTRY_VERIFY_WITH_TIMEOUT(editor.selected().starts_with("01_01-") && settled(),
                                 test::testTimeoutMs);
        const auto dancer = resolve<Agent>(*editor.world().find(Kind::Agent, editor.selected()));
        QVERIFY(dancer.routine.clip == "01_01" && glm::distance(dancer.position, {6, 0, 2}) < 0.2F);

        editor.press(Qt::Key_S, Qt::ControlModifier);
        const std::string moved = editor.scratch.path("elsewhere.asset");
        std::filesystem::rename(
            editor.scratch.path(editor.world().find(Kind::Clip, "01_01")->text("file")), moved);
        editor.answer({QString::fromStdString(editor.scratch.path("world.yaml"))});
        editor.press(Qt::Key_O, Qt::ControlModifier);
        editor.clickRow("libraryItems", "01_01");
        QCOMPARE(editor.rowOf("libraryItems", "01_01").data(Qt::UserRole), "missing");
        editor.answer({QString::fromStdString(moved)});
        editor.click("mendAsset");
        QTRY_VERIFY_WITH_TIMEOUT(editor->document().project().assets.contains("01_01") && settled(),
                                 test::testTimeoutMs);
        QCOMPARE(editor.rowOf("libraryItems", "01_01").data(Qt::UserRole), "22.9 s");
    }

    void faultsOfDesignAreListedAsTheyAreMade() {
        Window editor(town);
        auto* problems = editor.find<QTreeWidget>("problems");
        editor.select("mira");
        editor.type("vision.distance", "0");
        QTRY_VERIFY_WITH_TIMEOUT(
            !problems->findItems("'mira' is blind", Qt::MatchStartsWith).isEmpty(), 60000);
        editor.select("fence");
        editor.type("from/x", "-30");
        editor.type("to/x", "30");
        editor.select("folk");
        editor.type("routine.points.1/z", "20");
        QTRY_VERIFY_WITH_TIMEOUT(
            !problems->findItems("'mira' has no path", Qt::MatchStartsWith).isEmpty(), 60000);
        QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                          problems->visualItemRect(problems->topLevelItem(0)).topLeft() +
                              QPoint(30, 8));
        QCOMPARE(editor.selected(), "mira");
    }

    void theCommandPaletteRunsAnyCommand() {
        Window editor("");
        editor.answer({"tools spec"});
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        VERIFY_HOLDS(editor.text(), "max_speed: {min: 1.1, max: 1.6}");
    }

    void theCommandPaletteReachesMenusThatWereNeverOpened() {
        Window editor(
            "species: [{id: geese}]\nagents: [{id: gus, species: geese, position: [0, 0, 0]}]");
        editor.answer({"select geese"});
        editor.press(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(editor.selected(), "gus");
    }
};

POPULACE_WINDOW_TEST(ToolsTest)

} // namespace tools_test

#include "tools_test.moc"
