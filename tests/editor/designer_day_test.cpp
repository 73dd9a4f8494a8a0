#include "panels/species/graph_canvas.h"
#include "support/program.h"
#include "support/window.h"
#include "tools/picking.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace designer_day_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

/// A box on the ground, as an OBJ file.
std::string boxOf(const Vec3& size) {
    std::string text;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 at = size * (Vec3(glm::ivec3(corner & 1, corner >> 1 & 1, corner >> 2)) -
                                Vec3(0.5F, 0, 0.5F));
        text += "v " + std::to_string(at.x) + ' ' + std::to_string(at.y) + ' ' +
                std::to_string(at.z) + '\n';
    }
    return text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
}

} // namespace

/// A market square that notices you, made in the real window. Each step builds on the one before.
class DesignerDay : public QObject {
    Q_OBJECT

    test::Window& editor() { return editor_.value(); }
    const State& state() { return editor()->document().layout().state(); }
    std::string file() { return editor().scratch.path("market.yaml"); }

    /// Without heights, since a pigeon starts on whatever is below it.
    std::map<std::string, Vec2> places() {
        std::map<std::string, Vec2> all;
        for (Inhabitant agent = 0; agent < state().agents; ++agent) {
            all[state().roster[agent].id] = onGround(state().kinematics[agent].position);
        }
        return all;
    }

    void placePreset(const QString& label, const Vec3& point) {
        editor().clickRow("libraryItems", label);
        editor().clickAt(point);
    }

    std::optional<test::Window> editor_;

private Q_SLOTS:
    void initTestCase() { editor_.emplace(""); }
    void cleanupTestCase() { editor_.reset(); }

    void startsFromATemplateImportsAndDrawsADeadEnd() {
        editor().command("fromTemplate");
        editor().clickRow("templates", "Market square");
        QVERIFY(editor().world().find(Kind::Prop, "fountain") != nullptr);
        editor().answer({QString::fromStdString(file())});
        editor().press(Qt::Key_S, Qt::ControlModifier);
        editor().command("show.plan");
        editor().use("plan");

        for (const auto& [name, size, place] : {std::tuple("depot", Vec3(5, 4, 5), Vec3(21, 0, 0)),
                                                {"seat", {2, 0.5F, 0.6F}, {6, 0, 14}}}) {
            editor().drop({editor().scratch.write(name + std::string(".obj"), boxOf(size))}, place);
            QTRY_VERIFY_WITH_TIMEOUT(editor().selected().starts_with(name) &&
                                         QApplication::activeModalWidget() == nullptr,
                                     testTimeoutMs);
            QVERIFY(state().scenery->obstacleAt({place, 0.3F, 1.7F}) != nullptr);
        }
        editor().press(Qt::Key_3);
        for (const Vec3& corner :
             {Vec3(-17, 0, -10), {-23, 0, -10}, {-23, 0, -12}, {-17, 0, -12}}) {
            editor().clickAt(corner);
        }
        editor().press(Qt::Key_Escape);
        QCOMPARE(editor().world().all(Kind::Wall).size(), 5U);
    }

    void definesThreeSpecies() {
        placePreset("Pigeon flock", {0, 0, 10});
        placePreset("Dog", {15, 0, -12});
        editor().command("addSpecies");
        editor().type("id", "townsfolk");
        editor().type("motion.max_speed", "1.2 to 1.7");
        editor().click("randomise");
        VERIFY_HOLDS(editor().text(), "max_speed: {min: 1.2, max: 1.7}");
        VERIFY_HOLDS(editor().text(), "nose: {min:");
    }

    void paintsTwoHundredWhoStayWhenTheFountainMoves() {
        editor().select("townsfolk");
        editor().find<QDoubleSpinBox>("brushRadius")->setValue(5);
        editor().find<QDoubleSpinBox>("brushDensity")->setValue(0.5);
        editor().press(Qt::Key_6);
        editor().drag(editor().pixelOf({-10, 0, 11}), editor().pixelOf({10, 0, 11}));
        editor().drag(editor().pixelOf({-12, 0, 1}), editor().pixelOf({12, 0, 1}));
        editor().press(Qt::Key_Escape);
        QVERIFY(inhabitantsOf(editor()->document(), "townsfolk").size() >= 200);
        const std::string seventh = editor().selected() + "/7";
        editor().select(seventh);
        editor().type("vision.distance", "3");

        const std::map<std::string, Vec2> before = places();
        editor().drag(editor().pixelOf({0, 0, 2}), editor().pixelOf({10, 0, -10}));
        QCOMPARE(editor().selected(), "fountain");
        QVERIFY(state().scenery->obstacleAt({{10, 0, -10}, 0.3F, 1.7F}) != nullptr);
        QVERIFY(places() == before && state().senses[state().find(seventh)].sight == 3);
    }

    void drawsFeelingsInTheGraph() {
        editor().command("show.species");
        auto* graph = editor().find<GraphCanvas>("speciesGraph");
        for (const auto& [from, to, sentence] : {std::tuple("pigeons", "dogs", "Pigeons hate dogs"),
                                                 {"dogs", "avatars", "Dogs like avatars"}}) {
            QTest::mousePress(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf(from));
            QTest::mouseRelease(graph->viewport(), Qt::LeftButton, {}, graph->pixelOf(to));
            editor().pickFromMenu(sentence);
            QVERIFY(std::ranges::count(graph->edges(), sentence, &GraphEdge::caption) == 1);
        }
    }

    void makesMiraShyByHerHandles() {
        editor().command("show.plan");
        editor().press(Qt::Key_1);
        editor().clickAt({-7, 0, -9});
        editor().type("id", "mira");
        editor().choose("routine.kind", "Stand");
        editor().type("hearing.radius", "0"); // Or a passer-by could turn her toward the entry.
        editor().click("feelings.add");
        editor().choose("feelings.avatars.verb", "loves");
        editor().dragHandle({"vision", "distance"}, {-7, 0, -22});
        editor().dragHandle({"vision", "half_angle"}, {-5, 0, -19});
        editor().dragHandle({"social", "magnetism"}, {-12.5F, 0, -9});
        const auto mira = resolve<Agent>(*editor().world().find(Kind::Agent, "mira"));
        QVERIFY(mira.vision.distance > 12.5F && mira.vision.halfAngle < 14 &&
                mira.social.magnetism < 0.2F);
    }

    void slowsSixtyByAFifth() {
        const auto speeds = [&] {
            std::vector<float> all;
            std::ranges::transform(state().bodyLimits, std::back_inserter(all),
                                   &BodyLimits::maxSpeed);
            return all;
        };
        const std::vector<float> before = speeds();
        editor().clickAt({0, 0, -24});
        editor().drag(editor().pixelOf({19, 0, -5}), editor().pixelOf({2, 0, 5}));
        const std::size_t chosen = editor()->document().selections().size();
        QVERIFY2(chosen > 40 && chosen < 90, qPrintable(QString::number(chosen)));
        editor().type("motion.max_speed", "*0.8");
        const std::vector<float> after = speeds();
        std::size_t slowed = 0;
        for (std::size_t i = 0; i < before.size(); ++i) {
            slowed += std::abs(after[i] / before[i] - 0.8F) < 0.001F ? 1 : 0;
        }
        QCOMPARE(slowed, chosen);
        editor().press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(speeds(), before);
        editor().press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(speeds(), after);
    }

    void addsThePerformersAndABakerWithARound() {
        placePreset("Crowd pleaser", {-20, 0, 2});
        placePreset("Lazy performer", {-15, 0, -11});
        placePreset("Statue", {17, 0, -16});
        editor().press(Qt::Key_1);
        editor().clickAt({-11, 0, 16.8F});
        editor().type("id", "baker");
        editor().press(Qt::Key_8);
        for (const Vec3& point : {Vec3(-17, 0, 12), {-18, 0, -4}, {-8, 0, -6}, {-17, 0, 12}}) {
            editor().clickAt(point);
        }
        QCOMPARE(state().roleGroups.size(), 3U);
        QVERIFY(state().routines[state().find("baker")].points == 3 &&
                state().routines[state().find("baker")].repeat);
    }

    void givesTheBakerAStateMachine() {
        editor().command("show.minds");
        editor().pickUnder("minds.new", "State machine");
        editor().click("states.new");
        editor().pickUnder("steps.add", "Wander");
        QTRY_VERIFY_WITH_TIMEOUT(state().minds.find(state().find("baker")) != nullptr,
                                 testTimeoutMs);
        editor().command("tabbedLayout");
    }

    void asksWhyMiraNeverComesAndWidensHerCone() {
        editor().use("scene");
        editor().press(Qt::Key_F5);
        const PlayController& playController = editor()->bench().playController;
        const auto mira = [&] {
            return playController.figures().at(
                playController.find(editor()->document().selection()));
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            playController.isRunning() && playController.session()->seconds() > 2, testTimeoutMs);
        editor().select("mira");
        editor().command("show.why");
        auto* reasons = editor().find<QTextBrowser>("reasons");
        QTRY_VERIFY_WITH_TIMEOUT(reasons->toPlainText().contains("outside its half-angle"),
                                 testTimeoutMs);
        QVERIFY(mira().mode == Mode::Calm);
        editor().press(Qt::Key_F6);
        editor().clickLink("reasons", "Vision › Half-angle");
        QTRY_VERIFY(editor().find<QLineEdit>("vision.half_angle")->hasFocus());
        editor().press(Qt::Key_F8);

        editor().type("vision.half_angle", "70");
        editor().press(Qt::Key_F10);
        QTRY_VERIFY_WITH_TIMEOUT(playController.isRunning(), testTimeoutMs);
        QVERIFY(mira().mode == Mode::Attracted && playController.ghosts().front().id == "mira");
        editor().press(Qt::Key_F8);
    }

    void readsTheProblemsAndSavesASmallDiff() {
        editor().select("baker");
        editor().type("routine.points.0/z", "21");
        editor().type("routine.points.0/x", "-11");
        const auto* problems = editor().find<QTreeWidget>("problems");
        QTRY_VERIFY_WITH_TIMEOUT(
            !problems->findItems("'baker' has no path", Qt::MatchStartsWith).isEmpty(),
            testTimeoutMs);
        editor().select("mira");
        editor().command("show.problems");
        editor().clickRow("problems", "'baker' has no path");
        editor().type("routine.points.0/z", "16");
        QTRY_VERIFY_WITH_TIMEOUT(editor()->document().layoutUpdater().upToDate(), testTimeoutMs);
        QCOMPARE(toText(editor()->document().problems()), "");

        const auto savedLines = [&] {
            editor().press(Qt::Key_S, Qt::ControlModifier);
            return QString::fromStdString(test::contents(file())).split('\n');
        };
        const QStringList before = savedLines();
        editor().select("mira");
        editor().type("vision.distance", "15");
        const QStringList after = savedLines();
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
    }

    void publishes() {
        editor().command("publish");
        const auto* invite = editor().find<QLineEdit>("invite");
        QTRY_VERIFY_WITH_TIMEOUT(invite->isEnabled(), testTimeoutMs);
        editor().click("copyInvite");
        const test::Outcome bots = test::runProgram(
            test::program(),
            {"bots", QGuiApplication::clipboard()->text(), "--seconds", "0", "--json"},
            editor().scratch.path());
        QCOMPARE(bots["joined"], 1);
    }
};

POPULACE_WINDOW_TEST(DesignerDay)

} // namespace designer_day_test

#include "designer_day_test.moc"
