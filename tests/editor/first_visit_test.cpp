#include "support/mouse.h"
#include "support/window.h"

namespace first_visit_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

QRect around(QPoint pixel, int reach) {
    return {pixel - QPoint(reach, reach), pixel + QPoint(reach, reach)};
}

} // namespace

/// A designer's first hour, in order: each step goes on from the one before.
class FirstVisitTest : public QObject {
    Q_OBJECT

    std::optional<test::Window> editor_;
    std::string authored_;
    QImage beforePlay_;

    test::Window& editor() { return *editor_; }

    void placeInhabitant(const QString& id, const Vec3& at) {
        editor().press(Qt::Key_1);
        editor().clickAt(at);
        editor().type("id", id);
        editor().type("heading", "180");
        editor().choose("routine.kind", "Stand");
    }

    void giveFeeling(const QString& feeling) {
        editor().click("feelings.add");
        editor().choose("feelings.avatars.verb", feeling);
    }

    Figure figure(const std::string& id) {
        const Client& client = editor()->session()->client();
        return client.snapshot().frame->figures.at(
            std::ranges::find(client.roster(), id, &Profile::id) - client.roster().begin());
    }

    float fromVisitor(const std::string& id) {
        return glm::distance(figure(id).position, figure("visitor").position);
    }
    Tick tick() { return editor()->session()->client().snapshot().frame->tick; }

private Q_SLOTS:
    void initTestCase() {
        editor_.emplace("ground: {size: [40, 40]}\nentry: {position: [0, 0, -6]}\n");
    }
    void cleanupTestCase() { editor_.reset(); }

    void anInhabitantIsPlacedAndDragged() {
        const QImage empty = editor().picture();
        placeInhabitant("mira", {-6, 0, 0});
        QCOMPARE(editor().selected(), "mira");
        const auto positionOfMira = [&] {
            return resolve<Agent>(*editor().world().find(Kind::Agent, "mira")).position;
        };
        QVERIFY(glm::distance(positionOfMira(), {-6, 0, 0}) < 0.1F);

        editor().drag(editor().pixelOf({-6, 1, 0}), editor().pixelOf({-3, 1, 2}));
        QVERIFY(glm::distance(positionOfMira(), {-3, 0, 2}) < 0.2F);
        editor().press(Qt::Key_Escape);
        const QImage placed = editor().picture();
        QVERIFY(test::difference(empty, placed, around(editor().pixelOf({-3, 1, 2}), 12)) > 80);
        QCOMPARE(test::difference(empty, placed, around(editor().pixelOf({-6, 1, 0}), 12)), 0);
    }

    void itsSheetSetsItsSpeedsVisionAndFeeling() {
        const QImage unselected = editor().picture();
        editor().clickAt({-3, 1, 2});
        editor().type("motion.max_speed", "2.2");
        editor().type("motion.max_turn_speed", "360");
        editor().type("vision.distance", "11");
        editor().type("vision.half_angle", "50");
        editor().type("hearing.radius", "4");
        giveFeeling("loves");
        VERIFY_HOLDS(
            editor().text(),
            "    motion: {max_speed: 2.2, max_turn_speed: 360}\n    vision: {distance: 11, "
            "half_angle: 50}\n"
            "    hearing: {radius: 4}\n    feelings:\n      - {toward: avatars, value: love}\n");

        const QImage marked = editor().picture();
        const auto isMarked = [&](const Vec3& point) {
            return test::difference(unselected, marked, around(editor().pixelOf(point), 2)) > 20;
        };
        QVERIFY(isMarked({-3, 0, -8.3F}) && !isMarked({-3, 0, -9.7F}) && !isMarked({4, 0, -1}));
        QVERIFY(isMarked({0.5F, 0, 2.5F}) && !isMarked({1.6F, 0, 2.5F}));
    }

    void aRealClipIsImportedAndDanced() {
        placeInhabitant("theo", {3, 0, 3});
        giveFeeling("likes");
        placeInhabitant("bram", {1, 0, -1});
        giveFeeling("hates");
        placeInhabitant("dancer", {-0.5F, 0, 5});

        editor().answer({QString::fromStdString(test::testModel("BVH/01_01.bvh"))});
        editor().press(Qt::Key_I, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(editor().world().find(Kind::Clip, "01_01") != nullptr &&
                                     QApplication::activeModalWidget() == nullptr,
                                 testTimeoutMs);
        editor().select("dancer");
        editor().choose("routine.kind", "Perform a clip");
        editor().choose("routine.clip", "01_01");
        VERIFY_HOLDS(editor().text(), "routine: {kind: perform, clip: \"01_01\"}");

        const QImage first = editor().picture();
        QTRY_VERIFY_WITH_TIMEOUT(test::difference(first, editor().picture(),
                                                  around(editor().pixelOf({-0.5F, 1, 5}), 25)) > 60,
                                 testTimeoutMs);
    }

    void aSlipIsUndoneAndTheWorldSaved() {
        authored_ = editor().text();
        editor().press(Qt::Key_Delete);
        QVERIFY(editor().world().find(Kind::Agent, "dancer") == nullptr);
        editor().press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(editor()->isWindowModified());
        editor().press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(editor().savedText(), authored_);
        QVERIFY(!editor()->isWindowModified());
        beforePlay_ = editor().picture();
    }

    void inPlayEachMeetsTheVisitorInItsOwnWay() {
        editor().press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor()->session()->isRunning(), testTimeoutMs);
        QVERIFY(editor()->viewport().isMouseCaptured());
        QTRY_VERIFY_WITH_TIMEOUT(figure("bram").mode == Mode::Scared && fromVisitor("bram") > 6,
                                 testTimeoutMs);
        QTRY_VERIFY_WITH_TIMEOUT(fromVisitor("mira") < 2.5F && fromVisitor("theo") < 2.5F,
                                 testTimeoutMs);
        QCOMPARE(figure("dancer").action, Action::Perform);
        const auto& roster = editor()->session()->client().roster();
        QCOMPARE(std::ranges::find(roster, "dancer", &Profile::id)->clip, "01_01");
        QVERIFY(test::difference(beforePlay_, editor().picture(), beforePlay_.rect()) > 100000);
    }

    void theMouseLooksAwayAndTheKeysWalkOff() {
        QWidget* view = &editor()->viewport();
        QVERIFY(test::sweepMouse(1200)); // Half a turn.
        QTRY_VERIFY_WITH_TIMEOUT(std::abs(figure("visitor").heading) > 3 &&
                                     figure("theo").mode == Mode::Calm,
                                 testTimeoutMs);
        QTest::keyPress(view, Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(figure("visitor").position.z < -11, testTimeoutMs);
        QTest::keyRelease(view, Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(
            figure("visitor").velocity == Vec3(0) && fromVisitor("mira") < 2.5F, testTimeoutMs);
        QVERIFY(figure("mira").mode == Mode::Attracted && fromVisitor("theo") > 5);
    }

    void itPausesAndShowsTheAvatarInThirdPerson() {
        editor().press(Qt::Key_Escape);
        QVERIFY(!editor()->viewport().isMouseCaptured());
        editor().press(Qt::Key_F6);
        editor()->document().select({*editor().world().handleOf("mira")});
        QTRY_VERIFY_WITH_TIMEOUT(
            editor()->session()->why() != nullptr &&
                editor()->session()->why()->verdict.starts_with("mira loves visitor"),
            testTimeoutMs);
        const Tick paused = tick();
        QTest::qWait(200);
        QCOMPARE(tick(), paused);

        const QImage firstPerson = editor().picture();
        editor().press(Qt::Key_V);
        const QRect back =
            around(editor().pixelOf(figure("visitor").position + Vec3(0, 1.2F, 0)), 10);
        QVERIFY(test::difference(firstPerson, editor().picture(), back) > 400);
    }

    void stopReturnsToTheWorldAsAuthored() {
        editor().press(Qt::Key_F8);
        editor().press(Qt::Key_Escape);
        QVERIFY(editor()->session() == nullptr && !editor()->isWindowModified());
        QCOMPARE(editor().text(), authored_);
        editor().find<QWidget>("timelineDock")->close();
        QTRY_VERIFY(editor().picture() == beforePlay_);
    }
};

POPULACE_WINDOW_TEST(FirstVisitTest)

} // namespace first_visit_test

#include "first_visit_test.moc"
