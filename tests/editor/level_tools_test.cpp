#include "panels/viewport/counting_line_guides.h"
#include "schema/describe.h"
#include "support/level_files.h"
#include "support/window.h"
#include "support/worlds.h"
#include "tools/scenery_picking.h"
#include "world/counting_line.h"
#include "world/navigation_entities.h"

#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QTreeWidget>

namespace level_tools_test {

using namespace populace;
using test::Window;

namespace {

template <class Entity>
Entity selectedIn(Window& editor) {
    return resolve<Entity>(*editor.world().find(editor->document().selection().handle));
}

BoundingBox selectedBounds(Window& editor) {
    return sceneryBoundsOf(editor->document(), editor->document().selection().handle);
}

bool isNear(const Vec3& a, const Vec3& b) {
    return glm::distance(a, b) < 0.3F;
}

} // namespace

class LevelToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedLevelIsReadPlacedAndCorrected() {
        Window editor("entry: {position: [0, 0, 1]}");
        editor.drop({editor.scratch.write("far.obj", test::cottageObj([](const Vec3& point) {
                                              return 100.F *
                                                     Vec3(point.x + 5000, -point.z, point.y + 300);
                                          }))},
                    {0, 0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QWidget>("levelBanner")->isVisible(),
                                 test::testTimeoutMs);
        QVERIFY(isNear(selectedBounds(editor).low, {-4, -1, -4}));
        const auto settings = resolve<Settings>(editor.world().settings());
        QVERIFY(settings.ground.size == Ground().size && settings.entry.position->z < -4);
        QVERIFY(settings.look == Look::Realistic);

        QTest::keyClick(editor.find<QComboBox>("levelUnits"), Qt::Key_Down); // Inches.
        QVERIFY(std::abs(selectedBounds(editor).size().x - 8 * 2.54F) < 0.01F);
        QCOMPARE(editor.world().all(Kind::Prop).size(), 1U);
        editor.command("undo");
        QVERIFY(editor.world().all(Kind::Prop).empty());
        QVERIFY(editor.text().find("fixes") == std::string::npos);
    }

    void aMarkedDoorOpensAndAMarkedSeatIsSatOn() {
        Window editor("ground: {size: [30, 30]}");
        editor.drop({editor.scratch.write("cottage.obj", test::cottageObj())}, {0, 0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor.find<QWidget>("levelBanner")->isVisible(),
                                 test::testTimeoutMs);
        const std::string whole = editor.selected();
        editor.command("markParts");
        auto* parts = editor.find<QTreeWidget>("parts");
        editor.clickAt({0, 2.8F, 0});
        QCOMPARE(parts->selectedItems().size(), 1);
        QCOMPARE(parts->selectedItems().front()->text(0), "ceiling");
        for (const auto& [name, button] :
             {std::pair("leaf", "markPart1"), std::pair("stool", "markPart2")}) {
            parts->setCurrentItem(parts->findItems(name, Qt::MatchExactly).value(0));
            editor.find<QPushButton>(button)->click();
        }
        const auto idOfPart = [&](long index) {
            return std::next(editor.world().all(Kind::Prop).begin(), index)->second->text(idKey);
        };
        Project project = test::projectOf(
            editor.text().substr(editor.text().find('\n')) +
            fmt::format("minds: [{{id: m, runs: {{kind: script, steps: [{{do: open, target: {}}}, "
                        "{{do: sit, target: {}}}, {{do: wait, seconds: 60}}]}}}}]\n"
                        "agents: [{{id: ann, position: [0, 0, -7], mind: m}}]",
                        idOfPart(1), idOfPart(2)));
        project.assets = editor->document().project().assets;
        test::Scene scene(project);
        scene.play(20);
        QVERIFY(glm::distance(scene.placeOf("ann"), Vec2(2, 2)) < 0.8F);
        QVERIFY(scene.state().minds.instances.front().sitsOn != noProp);

        editor.select(whole);
        editor.command("duplicate");
        editor.select(whole);
        editor.command("delete");
        QCOMPARE(editor.world().all(Kind::Prop).size(), 3U); // The copy, with its own parts.
        QCOMPARE(toText(editor->document().layout().state().scenery->warnings()), "");
    }

    void aDroppedPlanIsOneUndoStep() {
        Window editor("");
        const std::string before = editor.text();
        editor.drop({editor.scratch.write("room.dxf", test::roomDxf())}, {0, 0, 0});
        QTRY_VERIFY_WITH_TIMEOUT(editor->findChild<QDialog*>("planDialog") != nullptr,
                                 test::testTimeoutMs);
        editor.find<QPushButton>("addPlanWalls")->click();
        QVERIFY(editor.world().all(Kind::Wall).size() > 5);
        editor.command("undo");
        QCOMPARE(editor.text(), before);
    }

    void areasAndLinksAreDrawnAndEdited() {
        Window editor("ground: {size: [40, 40]}\nspecies: [{id: dogs}]\n"
                      "props: [{id: deck, shape: platform, position: [8, 0, 8], size: [8, 3, 8]}]");
        const QRect middle(editor.pixelOf({-4, 0, -4}), QSize(4, 4));
        const QImage bare = editor.picture();
        editor.command("draw.road");
        editor.drag(editor.pixelOf({-10, 0, 2}), editor.pixelOf({-2, 0, 2}));
        QVERIFY(isNear(atHeight(selectedIn<CostArea>(editor).size, 0), {8, 0, 3}));
        editor.drag(editor.pixelOf({-10, 0, -8}), editor.pixelOf({-2, 0, -2}));
        QVERIFY(isNear(atHeight(selectedIn<CostArea>(editor).size, 0), {8, 0, 6}));
        QVERIFY(test::difference(bare, editor.picture(), middle) > 8);
        for (const Vec3& corner : {Vec3(6, 3, 6), Vec3(10, 3, 6), Vec3(8, 3, 10), Vec3(6, 3, 6)}) {
            editor.clickAt(corner);
        }
        QVERIFY(isNear(selectedIn<CostArea>(editor).position, {8, 3, 8}));
        for (const Vec3& corner : {Vec3(4, 0, -8), Vec3(8, 0, -8), Vec3(6, 0, -4)}) {
            editor.clickAt(corner);
        }
        editor.press(Qt::Key_Return);
        QVERIFY(isNear(selectedIn<CostArea>(editor).position, {6, 0, -6}));
        editor.command("paint.lawn");
        editor.drag(editor.pixelOf({-12, 0, 6}), editor.pixelOf({-4, 0, 6}));
        QVERIFY(selectedIn<CostArea>(editor).points.size() > 4);

        editor.press(Qt::Key_Escape);
        editor.find<QPushButton>("costs.add")->click();
        QCOMPARE(selectedIn<CostArea>(editor).costs.size(), 1U);
        const std::string lawn = editor.selected();
        editor.select("dogs");
        editor.command("delete");
        editor.select(lawn);
        QVERIFY(selectedIn<CostArea>(editor).costs.empty());

        editor.command("link.lift");
        editor.clickAt({2, 0, -6});
        editor.clickAt({10, 3, 10});
        QVERIFY(isNear(selectedIn<OffMeshLink>(editor).from, {10, 0, 10}));
        editor.command("duplicate");
        editor.press(Qt::Key_Left);
        const auto copy = selectedIn<OffMeshLink>(editor);
        QVERIFY(!isNear(copy.from, {11, 0, 11}) && isNear(copy.to - copy.from, {0, 3, 0}));
    }

    void aCountingLineIsDrawnMovedAndCountsInPlay() {
        Window editor("ground: {size: [30, 30]}\n"
                      "props: [{id: deck, shape: platform, position: [7, 0, 7], size: [8, 3, 8]}]\n"
                      "agents: [{id: ann, position: [-7, 0, -4], heading: 90, "
                      "routine: {kind: route, points: [[9, 0, -4]]}}]");
        editor.command("addCounter");
        editor.drag(editor.pixelOf({7, 3, 5}), editor.pixelOf({7, 3, 9}));
        QCOMPARE(selectedIn<CountingLine>(editor).elevation, 3.F);
        const std::string id = editor.selected();
        editor.press(Qt::Key_Escape);
        editor.select("ann");
        editor.drag(editor.pixelOf({7, 3, 6}), editor.pixelOf({-5, 0, -5}));
        QCOMPARE(editor.selected(), id);
        const auto line = selectedIn<CountingLine>(editor);
        QVERIFY(isNear(atHeight(line.middle(), line.elevation), {-5, 0, -4}));

        const Workbench& bench = editor->bench();
        const auto caption = [&] {
            return countingLineCaption(*editor.world().find(Kind::Counter, id),
                                       bench.playController);
        };
        editor.command("showFlow");
        editor.command("play");
        QTRY_VERIFY_WITH_TIMEOUT(caption().contains("1 forward, 0 back"), test::testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(!bench.groundOverlays().front()->mesh.triangles.empty(),
                                 test::testTimeoutMs);
        editor->session()->seek(5);
        QTRY_VERIFY_WITH_TIMEOUT(caption().contains("0 forward"), test::testTimeoutMs);
        editor.answer({QString::fromStdString(editor.scratch.path("counts.csv"))});
        editor.command("exportCounts");
        VERIFY_HOLDS(test::contents(editor.scratch.path("counts.csv")), id + ",1,0,");
        editor.select(id);
        editor.command("delete");
        QVERIFY(editor.world().all(Kind::Counter).empty());
    }
};

POPULACE_WINDOW_TEST(LevelToolsTest)

} // namespace level_tools_test

#include "level_tools_test.moc"
