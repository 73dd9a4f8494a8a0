#include "anim/detail_bones.h"
#include "operations/clip_assignment.h"
#include "panels/studio/bone_editor.h"
#include "panels/studio/clip_preview.h"
#include "panels/studio/clip_timeline.h"
#include "panels/studio/coverage_plot.h"
#include "panels/studio/studio.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "support/program.h"
#include "support/takes.h"
#include "support/window.h"
#include "world/operations.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTreeWidget>

namespace animator_day_test {

using namespace populace;
using test::testTimeoutMs;

/// Dances on every body. Each step builds on the one before.
class AnimatorDay : public QObject {
    Q_OBJECT

    test::Window& editor() { return editor_.value(); }
    const ClipEditSession::OpenClip& work() {
        return *editor().find<Studio>("studio")->clipSession().openClip();
    }
    QString facts() { return editor().find<QLabel>("facts")->text(); }
    QString path(const char* name) { return QString::fromStdString(editor().scratch.path(name)); }

    void copyIn(const char* model, const char* name) {
        std::filesystem::create_directories(editor().scratch.path(name).parent_path());
        editor().scratch.write(name, test::contents(test::testModel(model)));
    }

    void writeTake(const char* name, const Asset& take) {
        std::filesystem::create_directories(editor().scratch.path(name).parent_path());
        VERIFY_OK(editor()->document().plugins().write(
            {.figures = {{.rig = take.rig, .clip = take.clips.front()}}},
            editor().scratch.path(name)));
    }

    void awaitImport(const std::function<bool()>& done) {
        QTRY_VERIFY_WITH_TIMEOUT(done() && QApplication::activeModalWidget() == nullptr,
                                 testTimeoutMs);
    }

    void dragOnStrip(ClipTimeline::Lane lane, double from, double to) {
        auto* strip = editor().find<ClipTimeline>("clipStrip");
        QTest::mousePress(strip, Qt::LeftButton, {}, strip->pixelOf(lane, from));
        QTest::mouseMove(strip, strip->pixelOf(lane, to));
        QTest::mouseRelease(strip, Qt::LeftButton);
    }

    void give(const std::string& clip, const QString& player, const QString& part) {
        editor().select(clip);
        editor().find<QMenu>("casting")->popup({300, 200});
        editor().pickFromMenu(player);
        QTRY_VERIFY(QApplication::activePopupWidget()->objectName() != "casting");
        editor().pickFromMenu(part);
    }

    std::optional<test::Window> editor_;

private Q_SLOTS:
    void initTestCase() { editor_.emplace(""); }
    void cleanupTestCase() { editor_.reset(); }

    void dropsInAFolderFromTwoStudios() {
        editor().command("fromTemplate");
        editor().clickRow("samples", "Rehearsal");
        QVERIFY(editor().find<QWidget>("clipOffer")->isVisible() &&
                editor().find<QWidget>("offerInstalled")->isVisible());
        copyIn("BVH/01_01.bvh", "takes/cmu/jumps.bvh");
        copyIn("BVH/01_03.bvh", "takes/cmu/walk.bvh");
        copyIn("BVH/Boxing_Toes.bvh", "takes/other/boxing.bvh");
        editor().answer({"Save", path("stage.yaml")});
        editor().drop({editor().scratch.path("takes")}, {0, 0, 0});
        awaitImport([&] { return editor().world().all(Kind::Clip).size() == 3; });
        QTRY_VERIFY(
            performersWithoutClips(editor().world(), editor()->document().plugins().catalogue())
                .empty());

        editor().command("show.studio");
        editor().select("jumps");
        QVERIFY2(facts().contains("+Y up") && facts().contains("120 frames a second") &&
                     facts().contains("first frame dropped"),
                 qPrintable(facts()));
        editor().select("boxing");
        QVERIFY2(facts().contains("first frame kept"), qPrintable(facts()));
    }

    void fixesOneMapAndTheSkeletonsOtherClipsFollow() {
        editor().select("jumps");
        const std::size_t neck =
            static_cast<unsigned>(work().asset->rig[work().fit->report.map.head].parent);
        auto* diagram = editor().find<BodyDiagram>("bodyDiagram");
        QTest::mouseClick(diagram, Qt::LeftButton, {}, diagram->pixelOf(Head));
        auto* views = editor().find<ClipPreview>("clipViews");
        QTest::mouseClick(views, Qt::LeftButton, {}, views->pixelOfJoint(neck).value());
        QCOMPARE(work().fit->report.map.head, neck);
        editor().select("walk");
        QCOMPARE(work().fit->report.map.head, neck);
        editor().choose("bone", "Index finger 2, right");
        editor().choose("joint", "RightHand");
        const std::size_t chosen = work().fit->report.map.details.at(fingerBone(1, IndexFinger, 1));
        QCOMPARE(work().asset->rig[chosen].name, "RightHand");
        editor().command("undo");
        QVERIFY(work().fit->report.map.details.empty());
        editor().select("boxing");
        QVERIFY(work().entry.bones.empty());
    }

    void alignsTrimsLoopsAndChoosesItsTravel() {
        auto* views = editor().find<ClipPreview>("clipViews");
        const QImage before = views->grab().toImage();
        editor().choose("bone", "Left upper arm");
        editor().find<QDoubleSpinBox>("turn.z")->setValue(40);
        QVERIFY(test::difference(before, views->grab().toImage(), views->rect()) > 300);
        editor().choose("reading.first_frame", "Drop it");
        QVERIFY(facts().contains("first frame dropped"));

        editor().select("jumps");
        dragOnStrip(ClipTimeline::Cut, 0, 4);
        QVERIFY(std::abs(work().from() - 4) < 0.1);
        const float trimmed = work().seamError;
        auto* loops = editor().find<QMenu>("loops");
        loops->popup({300, 200});
        editor().pickFromMenu(loops->actions().front()->text());
        QVERIFY(work().seamError < trimmed && work().to() < work().seconds());
        editor().choose("cut.travel", "Kept");

        const std::vector<FootContact> found = work().contacts[0];
        auto* strip = editor().find<ClipTimeline>("clipStrip");
        const FootContact longest =
            std::ranges::max(found, {}, [](const FootContact& one) { return one.to - one.from; });
        QTest::mouseClick(strip, Qt::RightButton, {},
                          strip->pixelOf(ClipTimeline::LeftFoot, (longest.from + longest.to) / 2));
        QCOMPARE(work().contacts[0].size(), found.size() - 1);
    }

    void readsTheFootSlideOnTheShortestAndTallest() {
        editor().choose("bodies", "players");
        editor().find<QTabWidget>("studioTabs")->setCurrentIndex(1);
        auto* ranking = editor().find<QTreeWidget>("ranking");
        QCOMPARE(ranking->topLevelItemCount(), 8);
        QVERIFY(facts().contains("foot slide") && ranking->topLevelItem(0)->text(1).toDouble() < 5);
        auto* views = editor().find<ClipPreview>("clipViews");
        const QImage both = views->grab().toImage();
        ranking->setCurrentItem(ranking->topLevelItem(0));
        QVERIFY(test::difference(both, views->grab().toImage(), views->rect()) > 3000);
    }

    void givesTheClipsToRolesAGestureAndAWalk() {
        give("boxing", "crowd-pleaser", "Its role's performance");
        give("jumps", "statue", "Its role's performance");
        give("boxing", "players", "Wave");
        const State& state = editor()->document().layout().state();
        QVERIFY(state.roster[state.find("crowd-pleaser")].clip == "boxing" &&
                state.roster[state.find("statue")].clip == "jumps");
        QVERIFY(state.routines[state.find("crowd-pleaser")].kind != RoutineKind::Perform);
        QCOMPARE(state.roster[state.find("stagehand")].style->animation.wave, "boxing");
    }

    void dropsInRawTakesAndTheSpeciesWalksByThem() {
        writeTake("raw/straight.bvh", *test::steadyTake(1.2F));
        writeTake("raw/corner.bvh", *test::steadyTake(1.2F, pi / 2));
        editor().command("show.scene");
        editor().drop({editor().scratch.path("raw")}, {0, 0, 0});
        awaitImport([&] { return editor().world().all(Kind::Clip).size() == 5; });
        editor().command("show.studio");
        editor().find<QTabWidget>("studioTabs")->setCurrentIndex(2);
        const auto report = [&] {
            return editor().find<QPlainTextEdit>("gaitReport")->toPlainText();
        };
        QVERIFY2(report().contains("Walking: the stock motion"), qPrintable(report()));
        editor().click("castGaits");
        QVERIFY2(report().contains("Walking: the takes") &&
                     report().contains("Running: the stock motion") &&
                     report().contains("Starting: a blend") &&
                     report().section("Not chosen", 1).contains("boxing"),
                 qPrintable(report()));
        const State& state = editor()->document().layout().state();
        const Animation& clips = state.roster[state.find("stagehand")].style->animation;
        QCOMPARE(std::ranges::count(clips.locomotion, "corner"), 1);
        const auto* plot = dynamic_cast<CoveragePlot*>(editor().find<QWidget>("coverage"));
        QVERIFY(plot->secondsAt(1.15F, 0) > 5 && plot->secondsAt(1.15F, -85) > 0 &&
                plot->secondsAt(3, 0) == 0);
    }

    void findsAClipCountsItsFramesAndLooksClosely() {
        auto* list = editor().find<QTreeWidget>("clips");
        QCOMPARE(list->topLevelItemCount(), 3);
        QTest::keyClicks(editor().find<QLineEdit>("clipSearch"), "CORN");
        const QTreeWidgetItemIterator found(list, QTreeWidgetItemIterator::NotHidden |
                                                      QTreeWidgetItemIterator::NoChildren);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualItemRect(*found).center());
        QCOMPARE(work().entry.id, "corner");
        editor().find<QLineEdit>("clipSearch")->clear();

        auto* frame = editor().find<QSpinBox>("clipFrame");
        frame->setValue(45);
        QTest::keyClick(editor().find<ClipTimeline>("clipStrip"), Qt::Key_Right);
        QCOMPARE(frame->text(), "46 / 120");

        auto* views = editor().find<ClipPreview>("clipViews");
        const auto span = [&] {
            return (*views->pixelOfJoint(Head) - *views->pixelOfJoint(Hips)).manhattanLength();
        };
        const int before = span();
        const QPoint hips = *views->pixelOfJoint(Hips);
        QWheelEvent wheel(hips, views->mapToGlobal(hips), {}, {0, 480}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(views, &wheel);
        QVERIFY(span() > 1.8 * before && (*views->pixelOfJoint(Hips) - hips).manhattanLength() < 6);
        const auto drag = [&](Qt::MouseButton button, QPoint by) {
            QTest::mousePress(views, button, {}, {20, 20});
            QTest::mouseMove(views, QPoint(20, 20) + by);
            QTest::mouseRelease(views, button, {}, QPoint(20, 20) + by);
        };
        drag(Qt::MiddleButton, {50, 30});
        QVERIFY((*views->pixelOfJoint(Hips) - hips - QPoint(50, 30)).manhattanLength() < 8);
        drag(Qt::LeftButton, {0, 190}); // It looks from above.
        QVERIFY(span() < before);
        QTest::mouseDClick(views, Qt::LeftButton, {}, {20, 20});
        QCOMPARE(span(), before);
        drag(Qt::RightButton, {0, 190});
        QVERIFY(span() < before / 2);
        QTest::mouseDClick(views, Qt::LeftButton, {}, {20, 20});
    }

    void castsACouplePinsAHandAndFitsTheBeat() {
        writeTake("pair/lead.bvh", *test::partnerTake(false, 1));
        writeTake("pair/follow.bvh", *test::partnerTake(true, 1));
        editor().command("show.scene");
        editor().drop({editor().scratch.path("pair")}, {0, 0, 0});
        awaitImport([&] { return editor().world().all(Kind::Clip).size() == 7; });
        editor().command("show.studio");
        editor().select("lead");
        // In the capture, the lead's left hand holds the other's right from 2 to 5 s.
        auto* strip = editor().find<ClipTimeline>("clipStrip");
        const auto colourAt = [&](ClipTimeline::Lane lane, double seconds) {
            return strip->grab().toImage().pixel(strip->pixelOf(lane, seconds));
        };
        QVERIFY(colourAt(ClipTimeline::LeftHand, 2.1) != colourAt(ClipTimeline::LeftHand, 7));
        QCOMPARE(colourAt(ClipTimeline::RightHand, 2.1), colourAt(ClipTimeline::LeftHand, 7));
        dragOnStrip(ClipTimeline::RightHand, 1, 2);
        QVERIFY(work().entry.pins.size() == 1 &&
                work().entry.pins[0].target == HandPin::Target::PartnersLeftHand &&
                work().entry.pins[0].hand == HandPin::Hand::Right &&
                std::abs(work().entry.pins[0].to - 2) < 0.05F);
        editor().find<QMenu>("casting")->popup({300, 200});
        editor().pickFromMenu("A New Couple, with follow");
        const State& state = editor()->document().layout().state();
        QCOMPARE(state.roster[state.find(editor().selected())].staging->ensemble.size(), 2);
        QCOMPARE(work().entry.id, state.roster[state.find(editor().selected())].clip);
        editor().command("undo");

        Document& document = editor()->document();
        const auto file =
            storeAsset(document.project().file, "drum", {.sound = test::drumBeat(126, 0)});
        document.commit(addAsset(editor().world(), Kind::Sound, {.id = "drum", .file = *file}));
        editor().select("straight");
        editor().find<QMenu>("music")->popup({300, 200});
        editor().pickFromMenu("drum");
        const ClipEntry& entry = work().entry;
        QVERIFY(entry.show.music == "drum" && entry.cut.speed != 1);
        QVERIFY(std::abs(std::remainder(entry.cut.to.value() / entry.cut.speed, 60.0 / 126)) <
                0.01);
    }

    void rehearsesBeforeThreeStandIns() {
        editor().command("show.scene");
        editor().select("crowd-pleaser");
        for (const float x : {4.F, 5.F, 6.F}) {
            editor().press(Qt::Key_0);
            editor().clickAt({x, 0, -2});
        }
        editor().command("simulate");
        const PlayController& playController = editor()->bench().playController;
        QTRY_VERIFY_WITH_TIMEOUT(
            playController.isRunning() &&
                playController.figures()
                        .at(playController.find(editor()->document().selection()))
                        .action == Action::Perform,
            testTimeoutMs);

        editor().press(Qt::Key_F8);
    }

    void exportsAndImportsANewerTake() {
        editor().command("show.studio");
        editor().select("jumps");
        editor().answer({path("jumps.glb")});
        editor().click("exportClip");
        const auto exported = editor()->document().plugins().read(path("jumps.glb").toStdString());
        VERIFY_OK(exported);
        const float height = std::ranges::max(exported->mesh.vertices, {}, [](const Vertex& one) {
                                 return one.position.y;
                             }).position.y;
        QVERIFY(height > 1.6F && height < 1.9F &&
                std::abs(exported->clips.at(0).seconds() - (work().to() - work().from())) < 0.05);

        Record edits = *editor().world().find(Kind::Clip, "jumps");
        copyIn("BVH/01_03.bvh", "takes/cmu/jumps.bvh");
        editor().answer({path("takes/cmu/jumps.bvh")});
        editor().press(Qt::Key_I, Qt::ControlModifier);
        awaitImport([&] { return work().entry.file != edits.text("file"); });
        edits.set("file", work().entry.file);
        QVERIFY(*editor().world().find(Kind::Clip, "jumps") == edits &&
                edits.find("bones") != nullptr);
    }
};

POPULACE_WINDOW_TEST(AnimatorDay)

} // namespace animator_day_test

#include "animator_day_test.moc"
