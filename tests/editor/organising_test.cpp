#include "document/folder_edits.h"
#include "document/names.h"
#include "panels/viewport/axis_widget.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "support/knight.h"
#include "support/window.h"
#include "tools/arrange.h"
#include "world/operations.h"

#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>

namespace organising_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

namespace {

const std::string crates = R"(
props:
  - {id: a, position: [0, 0, 0]}
  - {id: b, position: [2, 3, 1], size: [2, 1, 2]}
  - {id: c, position: [9, 0, -3]}
)";

Vec3 positionOf(Window& editor, const std::string& prop) {
    return resolve<Prop>(*editor.world().find(Kind::Prop, prop)).position;
}

QStringList rowsUnder(const QModelIndex& branch) {
    QStringList rows;
    for (int row = 0; row < branch.model()->rowCount(branch); ++row) {
        rows << branch.model()->index(row, 0, branch).data().toString();
    }
    return rows;
}

void addStored(Window& editor, Kind kind, const std::string& id, const Asset& asset,
               const std::string& source) {
    editor->document().commit(
        addAsset(editor.world(), kind,
                 {id, *storeAsset(editor.scratch.path("world.yaml"), id, asset), source}));
}

} // namespace

class OrganisingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void newThingsHaveReadableNamesAndIdsThatDifferBetweenAuthors() {
        std::set<std::string> ids;
        for (int author = 0; author < 2; ++author) {
            Window editor("");
            for (const float x : {-4.F, 0.F, 4.F}) {
                editor.clickRow("libraryItems", "Bench");
                editor.clickAt({x, 0, 0});
                ids.insert(editor.selected());
            }
            QCOMPARE(editor.find<QLineEdit>("id")->text(), "Bench 3");
            editor.clickRow("outliner", "Bench 1");
            editor.command("delete");
            editor.clickRow("outliner", "Bench 2");
            editor.command("duplicate");
            QCOMPARE(rowsUnder(editor.rowOf("outliner", "Bench 2").parent()),
                     QStringList({"Bench 2", "Bench 3", "Bench 4"}));
        }
        QCOMPARE(ids.size(), 6U);
        QCOMPARE(withNames(QString("'old-oak-12-k3f9xd/7' is by bench-k3f9xd.")),
                 "'Old oak 12/7' is by bench-k3f9xd.");
    }

    void aFolderMovesHidesAndLocksTogether() {
        Window editor(crates);
        editor.clickRow("outliner", "a");
        editor.clickRow("outliner", "c", Qt::ControlModifier);
        editor.command("folder");
        auto* tree = editor.find<QTreeView>("outliner");
        QTest::keyClicks(tree->findChild<QLineEdit*>(), "Yard");
        QTest::keyClick(tree->findChild<QLineEdit*>(), Qt::Key_Return);
        QTRY_VERIFY(editor.rowOf("outliner", "Yard").isValid());
        editor.select("b");
        editor.clickRow("outliner", "Yard");
        editor.press(Qt::Key_Up);
        QVERIFY(positionOf(editor, "a").z == 0.5F && positionOf(editor, "c").z == -2.5F &&
                positionOf(editor, "b").z == 1);
        for (const int column : {1, 2}) {
            QTest::mouseClick(
                tree->viewport(), Qt::LeftButton, {},
                tree->visualRect(editor.rowOf("outliner", "Yard").siblingAtColumn(column))
                    .center());
        }
        VERIFY_HOLDS(editor.text(), "[9, 0, -2.5], folder: Yard, hidden: true, locked: true}");

        editor.find<QComboBox>("outlinerFilter")->setCurrentText("Hidden");
        QVERIFY(editor.rowOf("outliner", "a").isValid() &&
                !editor.rowOf("outliner", "b").isValid());
        editor.find<QComboBox>("outlinerFilter")->setCurrentText("All");
        editor.find<QLineEdit>("outlinerSearch")->setText("B");
        QVERIFY(!editor.rowOf("outliner", "a").isValid() &&
                editor.rowOf("outliner", "b").isValid());
    }

    void aMemberIsFoundByItsName() {
        Window editor("populations: [{id: guests-1-k3f9xd, count: 5}]");
        editor.find<QLineEdit>("outlinerSearch")->setText("Guests 1/4");
        editor.clickRow("outliner", "Guests 1");
        QCOMPARE(idOf(editor.world(), editor->document().selection()), "guests-1-k3f9xd/4");
    }

    void aSelectionIsAlignedDistributedDroppedAndArrayed() {
        Window editor(crates);
        editor.command("selectAll");
        editor.command("alignZ2");
        QVERIFY(positionOf(editor, "a").z == 1.5F && positionOf(editor, "b").z == 1 &&
                positionOf(editor, "c").z == 1.5F);
        editor.command("distribute");
        QVERIFY(positionOf(editor, "b").x == 4.5F && positionOf(editor, "c").x == 9);
        editor.select("b");
        editor.type("position/x", "9");
        editor.command("drop");
        QCOMPARE(positionOf(editor, "b").y, 1.F); // It lands on c.

        editor.select("a");
        editor.command("array");
        editor.find<QSpinBox>("arrayCount1")->setValue(2);
        editor.find<QDoubleSpinBox>("arraySpacing1")->setValue(-5);
        editor.click("arrayAccept");
        QVERIFY(boxOfSelection(editor->document()).size() == Vec3(5, 1, 6));
        QCOMPARE(editor.world().all(Kind::Prop).size(), 8U);
        editor.command("undo");
        QCOMPARE(editor.world().all(Kind::Prop).size(), 3U);

        editor.select("b");
        editor.command("measure");
        editor.clickAt({-8, 0, -8});
        const Tool& measure = *editor->bench().toolbox.tool();
        QVERIFY(measure.hint().startsWith("The selection is 2.00 × 2.00 m"));
        QVERIFY(std::abs(measure.previewAt({-5, 0, -4}).caption.section(' ', 0, 0).toFloat() - 5) <
                0.15F);
    }

    void aPrefabIsPlacedInAnotherWorldWithItsAssets() {
        {
            Window first("");
            addStored(first, Kind::Model, "parasol", {.mesh = cone({}, Vec3(1), white)},
                      "parasol.obj");
            first.clickRow("libraryItems", "Café");
            first.clickAt({-8, 0, 5});
            first.type("folder", "Terrace 1");
            first.clickRow("libraryItems", "parasol");
            first.clickAt({-8, 0, 7});
            first.type("folder", "Terrace 1");
            first.clickRow("outliner", "Terrace 1");
            first.answer({"Terrace"});
            first.command("savePrefab");
        }
        Window second("species: [{id: folk}]\npopulations: [{id: p, species: folk}]");
        for (const float x : {10.F, -10.F}) {
            second.clickRow("libraryItems", "Terrace");
            second.clickAt({x, 0, -4});
            QVERIFY(glm::distance(onGround(boxOfSelection(second->document()).centre()),
                                  Vec2(x, -4)) < 1.6F);
        }
        QCOMPARE(contentsOfFolder(second.world(), "Terrace 2").size(), 16U);
        QCOMPARE(resolve<Species>(*second.world().find(Kind::Species, "folk")).activities.size(),
                 4U);
        QVERIFY(second->document().project().assets.contains("parasol"));
        second.command("undo");
        second.command("undo");
        QVERIFY(!second->isWindowModified());
    }

    void clipsFoldUnderTheirCharacterAndUnusedFilesAreRemoved() {
        Window editor("species: [{id: folk}]");
        Asset clip = test::knight();
        clip.clips = {{"idle", 0.1, clip.rig.size(), restPose(clip.rig)}};
        addStored(editor, Kind::Character, "knight", test::knight(), "knight.glb");
        addStored(editor, Kind::Clip, "idle", clip, "knight.glb");
        addStored(editor, Kind::Model, "hall", {.mesh = box({}, Vec3(12), white)}, "hall.obj");
        const QModelIndex idle = editor.rowOf("libraryItems", "idle");
        QVERIFY(idle.parent().data() == "knight" &&
                !editor.find<QTreeWidget>("libraryItems")->isExpanded(idle.parent()));

        editor.select("folk");
        const auto* bodies = editor.find<QComboBox>("looks.character");
        QVERIFY(bodies->findText("knight") > 0 && bodies->findText("hall") < 0);
        editor.clickRow("libraryItems", "knight");
        editor.pickUnder("giveAsset", "folk");
        const QImage portrait = editor.find<QWidget>("portrait")->grab().toImage();
        QImage sky = portrait;
        sky.fill(portrait.pixel(0, portrait.height() / 2));
        QVERIFY(test::difference(portrait, sky, portrait.rect()) >
                portrait.width() * portrait.height() / 10);
        QVERIFY(editor->findChild<QWidget*>("genes.build") == nullptr);

        editor.find<QComboBox>("libraryKind")->setCurrentText("Unused");
        editor.click("removeUnused");
        QVERIFY(editor.world().handleOf("knight") && !editor.world().handleOf("hall") &&
                !editor.world().handleOf("idle"));
    }

    void theSheetLeadsWithBehaviourAndShowsWhatWasDrawn() {
        Window editor(
            "species: [{id: folk, motion: {max_speed: {min: 1, max: 2}}}]\n"
            "agents: [{id: mira, species: folk, position: [0, 0, 0], routine: {kind: stand}}]");
        editor->resize(1366, 740);
        editor.select("mira");
        for (const char* field : {"motion.max_speed", "vision.distance", "feelings.add",
                                  "social.magnetism", "social.attention_span"}) {
            QTRY_VERIFY2(!editor.find<QWidget>(field)->visibleRegion().isEmpty(), field);
        }
        const float speed = editor->document().layout().state().bodyLimits.at(0).maxSpeed;
        QCOMPARE(editor.find<QLabel>("motion.max_speed.drawn")->text(),
                 QString("This one: %1 m/s").arg(speed, 0, 'g', 3));
        QVERIFY(editor->findChild<QWidget*>("adaptation.bump") == nullptr);
        editor.click("social.adapts");
        QVERIFY(editor.find<QWidget>("adaptation.bump"));

        editor.command("simulate");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        editor.dragHandle({"hearing", "radius"}, {0, 0, -9});
        QVERIFY(std::abs(resolve<Agent>(*editor.world().find(Kind::Agent, "mira")).hearing.radius -
                         9) < 0.5F);
        editor.command("show.why");
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QLabel>("doing")->text().endsWith("Its routine is to stand."),
            testTimeoutMs);
        editor.select("folk");
        QTest::qWait(200);
        QVERIFY(editor->session()->why() == nullptr);
    }

    void whySaysWhenItsSubjectHasLeft() {
        Window editor(
            "species: [{id: folk}]\n"
            "sources: [{id: in, species: folk, position: [0, 0, 0], to: [out], rate: 5}]\n"
            "sinks: [{id: out, position: [0, 0, 5]}]");
        editor.command("simulate");
        editor.command("show.why");
        QTRY_VERIFY_WITH_TIMEOUT(editor->session()->isRunning(), testTimeoutMs);
        editor.select("in/1");
        const auto* doing = editor.find<QLabel>("doing");
        QTRY_VERIFY_WITH_TIMEOUT(doing->text().contains("bound for"), testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(
            editor.find<QTextBrowser>("reasons")->toPlainText().contains("not in the world"),
            testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(!doing->text().contains("bound for"), testTimeoutMs);
    }

    void likeProblemsShareARowAndAMissingFileHasItsButton() {
        Window editor("models: [{id: hut, file: hut.asset}]\nwalls: [{id: fence, from: [-9, 0], "
                      "to: [9, 0]}]\n"
                      "agents: [{id: a, position: [0, 0, 0]}, {id: b, position: [3, 0, 0]}, {id: "
                      "c, position: [6, 0, 0]}]");
        editor.command("show.problems");
        QCOMPARE(editor.find<QTreeWidget>("problems")->topLevelItemCount(), 2);
        QCOMPARE(rowsUnder(editor.rowOf("problems", "3 × 'a' starts inside")).size(), 3);
        editor.clickRow("problems", editor.find<QTreeWidget>("problems")->topLevelItem(0)->text(0));
        const auto found = storeAsset(editor.scratch.path("world.yaml"), "found",
                                      {.mesh = box({}, Vec3(1), white)});
        editor.answer({editor.scratch.path(*found).c_str()});
        editor.click("fixProblem");
        QTRY_VERIFY_WITH_TIMEOUT(editor->document().project().assets.contains("hut"),
                                 testTimeoutMs);
    }

    void workspacesKeepTheirPanelsAndEachPanelHasOneTitle() {
        Window editor("species: [{id: folk}]");
        const auto shows = [&](const char* panel) {
            return !editor.find<QDockWidget>(panel + QString("Dock"))
                        ->widget()
                        ->visibleRegion()
                        .isEmpty();
        };
        const auto titleHeight = [&](const char* panel) {
            return editor.find<QDockWidget>(panel + QString("Dock"))->titleBarWidget()->height();
        };
        QTRY_VERIFY(titleHeight("library") > 0 && titleHeight("outliner") == 0);
        editor.command("show.problems");
        editor.command("workspace2");
        QTRY_VERIFY(shows("studio") && shows("outliner"));
        editor.command("workspace3");
        QTRY_VERIFY(shows("why") && shows("timeline") && shows("scene"));
        editor.command("workspace1");
        QTRY_VERIFY(shows("problems") && shows("properties") && !shows("timeline"));

        QVERIFY(!editor.find<QComboBox>("brushSpecies")->isVisible());
        editor.command("addPopulation");
        editor.clickAt({5, 0, 5});
        VERIFY_HOLDS(editor.text(), "species: folk");
        auto* axes = editor.find<AxisWidget>("axes");
        axes->repaint();
        QTest::mouseClick(axes, Qt::LeftButton, {}, axes->pointOf({1, 0, 0}).toPoint());
        QVERIFY(editor->viewport().camera().forward().x < -0.99F);
    }
};

POPULACE_WINDOW_TEST(OrganisingTest)

} // namespace organising_test

#include "organising_test.moc"
