#include "panels/scenarios/pass_rates.h"
#include "panels/timeline/timeline.h"
#include "player/network_thread.h"
#include "schema/describe.h"
#include "support/program.h"
#include "support/window.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTextBrowser>
#include <QTreeWidget>

namespace tester_day_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

const std::string town = R"(ground: {size: [40, 40]}
entry: {position: [0, 0, -8], heading: 0}
walls: [{id: fence, from: [14, 15], to: [18, 15]}]
species:
  - {id: folk, routine: {kind: stand}, flock: {calm: 0, attracted: 0, scared: 0}, hearing: {radius: 0}}
agents:
  - {id: mira, species: folk, position: [5, 0, -4], heading: 180, vision: {half_angle: 20}, feelings: [{toward: avatars, value: love}]}
  - {id: fan, species: folk, position: [-2, 0, 0], heading: 180, vision: {distance: {min: 5, max: 12}}, feelings: [{toward: avatars, value: love}]}
  - {id: theo, species: folk, position: [-3, 0, -1], heading: 160, feelings: [{toward: avatars, value: like}]}
  - {id: nell, species: folk, position: [3, 0, -1], heading: 200, feelings: [{toward: avatars, value: dislike}]}
  - {id: bram, species: folk, position: [-5, 0, -9], heading: 90, feelings: [{toward: avatars, value: hate}]}
  - {id: pal, species: folk, position: [0, 0, -12], social: {adapts: true}}
  - {id: busker, species: folk, position: [0, 0, -2.5], heading: 180, role: {kind: crowd_pleaser, min_observers: 3, range: 7}}
)";

} // namespace

/// Does the world keep its promises? Each step builds on the one before.
class TesterDay : public QObject {
    Q_OBJECT

    test::Window& editor() { return editor_.value(); }
    PlaySession& session() { return *editor()->session(); }
    Figure figure(const std::string& id) {
        return session().client().snapshot().frame->figures.at(session().find(id));
    }
    QString reasons() { return editor().find<QTextBrowser>("reasons")->toPlainText(); }

    bool happened(LogEvent::Kind kind, const std::string& subject) {
        return std::ranges::any_of(
            editor()->bench().playController.eventLog().logEvents,
            [&](const LogEvent& one) { return one.kind == kind && one.subject == subject; });
    }

    void playFor(double seconds, std::optional<Qt::Key> held = {}) {
        editor().press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(session().isRunning(), testTimeoutMs);
        if (held) {
            QTest::keyPress(&editor()->viewport(), *held);
            QTRY_VERIFY_WITH_TIMEOUT(std::abs(figure("visitor").position.x) > 1, testTimeoutMs);
            QTest::keyRelease(&editor()->viewport(), *held);
        }
        QTRY_VERIFY_WITH_TIMEOUT(session().seconds() > seconds, testTimeoutMs);
    }

    void publish() {
        editor().command("publish");
        QTRY_VERIFY_WITH_TIMEOUT(editor().find<QLineEdit>("invite")->isEnabled(), testTimeoutMs);
    }

    std::optional<test::Window> editor_;

private Q_SLOTS:
    void initTestCase() { editor_.emplace(town); }
    void cleanupTestCase() { editor_.reset(); }

    void runsYesterdaysScenariosWithoutAWindow() {
        editor().scratch.write("calm.test.yaml",
                               "populace: 1\nexpect: [all folk are always calm before 2 s]");
        QVERIFY(test::runProgram(test::program(), {"test", "."}, editor().scratch.path())
                    .out.ends_with("1 passed, 0 failed\n"));
    }

    void meetsTheFeelingsInFirstPersonAndThird() {
        playFor(1);
        using enum LogEvent::Kind;
        QVERIFY(happened(Approached, "theo") && happened(Fled, "nell") && happened(Fled, "bram") &&
                !happened(Approached, "mira"));
        const Vec3 eyes = editor()->viewport().camera().eye;
        editor().press(Qt::Key_V);
        QVERIFY(glm::distance(editor()->viewport().camera().eye, eyes) > 2);
        editor().answer({"OK"});
        editor().command("summary");
        QVERIFY2(editor().messages.contains("visitor saw nell flee") &&
                     editor().messages.contains("never saw bram flee"),
                 qPrintable(editor().messages));
    }

    void rewindsStepsAndReadsWhy() {
        QTRY_VERIFY_WITH_TIMEOUT(session().seconds() > 3, testTimeoutMs);
        editor().press(Qt::Key_F6);
        QTest::qWait(200);
        auto* strip = editor().find<Timeline>("strip");
        const Tick length = session().length();
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->pixelOf(45), 3});
        QTRY_COMPARE_WITH_TIMEOUT(session().tick(), 45, testTimeoutMs);
        const Vec3 then = figure("theo").position;
        editor().press(Qt::Key_F7, Qt::ShiftModifier);
        QTRY_COMPARE_WITH_TIMEOUT(session().tick(), 44, testTimeoutMs);
        editor().press(Qt::Key_F7);
        QTRY_COMPARE_WITH_TIMEOUT(session().tick(), 45, testTimeoutMs);
        QVERIFY(figure("theo").position == then && session().length() >= length);

        editor()->document().select({});
        const auto& events = editor()->bench().playController.eventLog().logEvents;
        const LogEvent first = *std::ranges::find(events, LogEvent::Kind::Saw, &LogEvent::kind);
        for (int y = 0; y < strip->height() && editor().selected().empty(); y += 4) {
            QTest::mouseDClick(strip, Qt::LeftButton, {}, {strip->pixelOf(first.tick), y});
        }
        QCOMPARE(editor().selected(), first.subject);
        QTest::mouseClick(strip, Qt::LeftButton, {}, {strip->pixelOf(45), 3});
        QTRY_COMPARE_WITH_TIMEOUT(session().tick(), 45, testTimeoutMs);

        editor().select("mira");
        editor().command("show.why");
        QTRY_VERIFY_WITH_TIMEOUT(reasons().contains("outside its half-angle of 20°"),
                                 testTimeoutMs);
        editor().clickLink("reasons", "Vision › Half-angle");
        QTRY_VERIFY(editor().find<QLineEdit>("vision.half_angle")->hasFocus());
    }

    void takesTheOfferedValueAndRetakes() {
        editor().command("retake");
        QVERIFY(!editor()->bench().playController.divergenceTick());
        editor().command("show.why");
        QTRY_VERIFY_WITH_TIMEOUT(reasons().contains("set it to 52°"), testTimeoutMs);
        editor().clickLink("reasons", "set it to 52°");
        editor().command("retake");
        QTRY_VERIFY_WITH_TIMEOUT(session().isRunning() && session().tick() == 45, testTimeoutMs);
        const PlayController& playController = editor()->bench().playController;
        QVERIFY(figure("mira").mode == Mode::Attracted && playController.divergenceTick() == 1);
        QVERIFY(playController.ghosts().front().id == "mira" &&
                playController.ghosts().front().track.back().second.position == Vec3(5, 0, -4));
    }

    void resumesFromThere() {
        editor().command("resume");
        QTest::keyPress(&editor()->viewport(), Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(figure("visitor").position.z < -9, testTimeoutMs);
        QTest::keyRelease(&editor()->viewport(), Qt::Key_S);
        editor().press(Qt::Key_F8);
    }

    void recordsTwoWalksAndJoinsThemAsTheThird() {
        for (const Qt::Key aside : {Qt::Key_A, Qt::Key_D}) {
            playFor(2.5, aside);
            QVERIFY(!happened(LogEvent::Kind::Performed, "busker"));
            editor().press(Qt::Key_F8);
            editor().command("keepVisitor");
        }
        VERIFY_HOLDS(test::contents(editor().scratch.path("world.company.yaml")), "id: visitor-2");
        playFor(0);
        QTRY_VERIFY_WITH_TIMEOUT(happened(LogEvent::Kind::Performed, "busker"), testTimeoutMs);
    }

    void turnsTheVisitIntoATestAndSweepsIt() {
        editor().answer({"three-visitors"});
        editor().command("makeTest");
        VERIFY_HOLDS(test::contents(editor().scratch.path("tests/three-visitors.test.yaml")),
                     "\n  - busker performs by");
        editor().press(Qt::Key_F8);
        editor().command("show.tests");
        editor().click("runTests");
        auto* tests = editor().find<QTreeWidget>("scenarios");
        QTRY_VERIFY_WITH_TIMEOUT(tests->findItems("passed", Qt::MatchExactly, 1).size() == 2,
                                 testTimeoutMs);

        tests->setCurrentItem(tests->findItems("three-visitors", Qt::MatchExactly).value(0));
        editor().type("sweepValues", "nell.vision.distance=1,12");
        editor().click("sweep");
        const auto* plot = editor().find<PassRates>("passRates");
        QTRY_VERIFY_WITH_TIMEOUT(plot->rates().size() == 2, testTimeoutMs);
        QVERIFY(plot->rates()[0].passed == 0 && plot->rates()[0].runs == 50 &&
                plot->rates()[1].passed > 0);
        QCOMPARE(tests->currentItem()->childCount(), 100 - plot->rates()[1].passed);
    }

    void publishesAndJoinsThreeTimes() {
        publish();
        editor().click("openPlayer");
        editor().click("openPlayer");
        editor().find<QSpinBox>("playerLag")->setValue(150);
        editor().find<QSpinBox>("playerLoss")->setValue(5);
        editor().click("openPlayer");
        auto* visitors = editor().find<QListWidget>("visitors");
        QTRY_COMPARE_WITH_TIMEOUT(visitors->count(), 3, testTimeoutMs);
        const auto lagging = [&] {
            return visitors->findItems(R"(tester 3 \(\d{3,} ms\))", Qt::MatchRegularExpression);
        };
        QTRY_COMPARE_WITH_TIMEOUT(lagging().size(), 1, testTimeoutMs);
        visitors->setCurrentItem(lagging().front());
        editor().click("kickVisitor");
        QTRY_COMPARE_WITH_TIMEOUT(visitors->count(), 2, testTimeoutMs);
        QVERIFY(lagging().isEmpty());
        editor().click("closePlayers");
        editor().click("stopServer");
    }

    void comesBackToAGrudgeAndStaysWhileAWallMoves() {
        publish();
        const net::ConnectOptions connectOptions{
            *net::parseInvite(editor().find<QLineEdit>("invite")->text().toStdString())};
        std::optional<NetworkThread> networkThread;
        std::optional<Client> ann;
        const auto join = [&] {
            LinkPair connection = connectInMemory();
            ann.emplace(std::move(connection.clientEnd));
            networkThread.emplace(connectOptions, handedOver_.path("library"),
                                  editor()->document().plugins(), std::move(connection.hostEnd));
            ann->send(Watch{});
            ann->send(Enter{"ann"});
        };
        const auto feeling = [&] {
            ann->send(AskWhy{"pal", "ann"});
            QTest::qWait(250);
            ann->poll();
            const auto answer = ann->takeAnswer();
            return answer && answer->explanation ? answer->explanation->feeling : 0;
        };
        join();
        ann->send(Steer{.velocity = {0, -3}, .heading = pi});
        QTRY_VERIFY_WITH_TIMEOUT(feeling() < 0, testTimeoutMs);
        networkThread.reset();
        editor().click("stopServer");
        publish();
        join();
        QTRY_VERIFY_WITH_TIMEOUT(feeling() < 0, testTimeoutMs);

        editor().select("fence");
        editor().command("show.properties");
        editor().type("from/x", "11");
        QTRY_COMPARE_WITH_TIMEOUT(
            resolve<Wall>(
                *networkThread->sharedState().world->project.world.find(Kind::Wall, "fence"))
                .from.x,
            11.F, testTimeoutMs);
        editor().command("show.publishing");
        editor().click("stopServer");
        editor().command("show.tests");
    }

    void handsOverOneFileThatOpensAtTheFailingTick() {
        auto* tests = editor().find<QTreeWidget>("scenarios");
        tests->setCurrentItem(tests->currentItem()->child(0));
        editor().answer({});
        QTest::keyClick(tests, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(editor()->session() != nullptr && session().isRunning(),
                                 testTimeoutMs);
        const Tick failing = session().bookmarks().at(0).tick;
        const QString file = QString::fromStdString(handedOver_.path("failure.take"));
        editor().answer({file});
        editor().command("saveTake");

        editor_.emplace("");
        editor().answer({file});
        editor().command("openTake");
        QTRY_VERIFY_WITH_TIMEOUT(session().isRunning(), testTimeoutMs);
        QVERIFY(session().tick() == failing && session().paused() && editor().messages.isEmpty());
        QCOMPARE(editor().selected(), "nell");
    }

    void coloursTheFloorByWhatWouldHappen() {
        editor().press(Qt::Key_F8);
        editor().select("bram");
        const QImage plain = editor().picture();
        editor().command("showReactions");
        const QRect before(editor().pixelOf({0, 0, -9}), QSize(6, 6));
        QTRY_VERIFY_WITH_TIMEOUT(test::difference(plain, editor().picture(), before) > 20,
                                 testTimeoutMs);
        QCOMPARE(test::difference(plain, editor().picture(),
                                  {editor().pixelOf({-14, 0, -3}), QSize(6, 6)}),
                 0);
    }

private:
    test::Scratch handedOver_;
};

POPULACE_WINDOW_TEST(TesterDay)

} // namespace tester_day_test

#include "tester_day_test.moc"
