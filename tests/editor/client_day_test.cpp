#include "asset/bounding_box.h"
#include "operations/asset_use.h"
#include "operations/gait_assignment.h"
#include "props/prop_geometry.h"
#include "schema/describe.h"
#include "shell/output_job.h"
#include "sim/street/street_reports.h"
#include "support/knight.h"
#include "support/takes.h"
#include "support/window.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace client_day_test {

using namespace populace;
using test::testTimeoutMs;
using test::Window;

/// A station forecourt and a house, with files that the client sent. Each step builds on the one
/// before.
class ClientDay : public QObject {
    Q_OBJECT

    Window& editor() { return editor_.value(); }
    State start() { return test::Scene(editor()->document().project()).state(); }
    QString path(const char* name) { return editor().scratch.path(name).c_str(); }

    void write(const char* name, const BakedScene& scene) {
        std::filesystem::create_directories(editor().scratch.path(name).parent_path());
        VERIFY_OK(editor()->document().plugins().write(scene, editor().scratch.path(name)));
    }

    void writeTake(const char* name, const Asset& take) {
        write(name, {.figures = {{.rig = take.rig, .clip = take.clips.front()}}});
    }

    /// Drops a file or a folder on the scene, and waits until the world has so many of a kind.
    void import(const char* name, Kind kind, std::size_t count, const Vec3& point = {}) {
        editor().drop({editor().scratch.path(name)}, point);
        QTRY_VERIFY_WITH_TIMEOUT(editor().world().all(kind).size() == count &&
                                     QApplication::activeModalWidget() == nullptr,
                                 testTimeoutMs);
    }

    void stroke(const QString& item, const Vec3& from, const Vec3& to) {
        editor().clickRow("libraryItems", item);
        editor().drag(editor().pixelOf(from), editor().pixelOf(to));
        editor().press(Qt::Key_Escape);
    }

    void placeItem(const QString& item, const Vec3& point) {
        editor().clickRow("libraryItems", item);
        editor().clickAt(point);
    }

    void awaitOutput(const char* file) {
        editor().answer({path(file)});
        editor().click("outputAccept");
        QTRY_VERIFY_WITH_TIMEOUT(editor()->findChild<OutputJob*>() == nullptr, testTimeoutMs);
        QVERIFY2(QFileInfo(path(file)).size() > 100, qPrintable(editor().messages));
    }

    std::optional<Window> editor_;

private Q_SLOTS:
    void initTestCase() {
        editor_.emplace("");
        editor().command("fromTemplate");
        editor().clickRow("templates", "Empty ground");
        QCOMPARE(editor().text(), "populace: 1\n");
        editor().answer({path("job.yaml")});
        editor().command("save");
    }

    void cleanupTestCase() { editor_.reset(); }

    void importsAHouseThatPeopleGoUpstairsIn() {
        write("house.glb",
              {.scenery = {{"house", buildPropGeometry({.shape = Shape::OpenHouse}, {}).visible}}});
        import("house.glb", Kind::Prop, 1, {0, 0, 14});
        QTRY_VERIFY_WITH_TIMEOUT(editor().find<QComboBox>("floors")->count() >= 3, testTimeoutMs);
        editor()->document().select({});
        editor().type("ground.size/x", "44");
        editor().type("ground.size/z", "44");
        editor().command("show.plan");
        editor().use("plan");
        editor().press(Qt::Key_F);
        editor().command("addAgent");
        editor().clickAt({0, 0, 6});
        editor().type("id", "lodger");
        editor().command("floorDown");
        editor().command("route");
        editor().clickAt({1, 0, 15});
        editor().press(Qt::Key_Escape);
        editor().command("allFloors");

        test::Scene scene(editor()->document().project());
        scene.play(60);
        QVERIFY(scene["lodger"].position.y > 2.5F);
    }

    void fillsTheForecourt() {
        stroke("Commuters", {-19, 0, -4}, {19, 0, -4});
        stroke("Families", {-19, 0, -9}, {19, 0, -9});
        placeItem("Café", {13, 0, 5});
        stroke("Talk", {-18, 0, 4}, {-11, 0, 10});
        placeItem("Busker", {-6, 0, 1});
        placeItem("Pigeon flock", {4, 0, -15});
        placeItem("Chasing dog", {8, 0, -15});

        test::Scene scene(editor()->document().project());
        std::set<std::string> used;
        std::ptrdiff_t mostScared = 0;
        scene.play(180, [&] {
            mostScared = std::max(mostScared, std::ranges::count(scene.state().reactions,
                                                                 Mode::Scared, &Reaction::mode));
            for (const Inhabitant one : scene.present()) {
                if (stageNameOf(scene.state(), one) == "use") {
                    used.emplace(activityIdOf(scene.state(), one));
                }
            }
        });
        QCOMPARE(used.size(), 4U);
        QCOMPARE_GE(mostScared, 5); // The pigeons.
    }

    void dressesTheCrowdInTheClientsCharacters() {
        const BakedFigure knight =
            test::bakedRun(
                test::withAssets(
                    "agents: [{id: k, position: [0, 0, 0], looks: {character: knight}}]"))
                .figures.at(0);
        write("cast/knight.glb", {.figures = {knight}});
        write("cast/squire.glb",
              {.figures = test::bakedRun(test::projectOf("agents: [{id: s, position: [0, 0, 0]}]"))
                              .figures});
        write("cast/hat.glb", {.scenery = {{"hat", cone({}, Vec3(0.2F), white)}}});
        import("cast", Kind::Character, 2);
        editor().clickRow("libraryItems", "knight");
        editor().clickRow("libraryItems", "squire", Qt::ControlModifier);
        editor().pickUnder("giveAsset", "commuters");
        editor().type("looks.characters.0.weight", "3");
        editor().click("looks.colours.add");
        editor().clickRow("libraryItems", "hat");
        editor().pickUnder("giveAsset", "commuters");
        editor().clickRow("libraryItems", "Backpack");
        editor().pickUnder("giveAsset", "commuters");
        QVERIFY(editor()->document().project().assets.contains("backpack"));

        std::map<std::string, std::set<std::string>> wearers;
        test::Scene scene(editor()->document().project());
        for (int look = 0; look < 8; ++look, scene.play(20)) {
            for (const Inhabitant one : scene.present("commuters")) {
                const Profile& profile = scene.state().roster[one];
                wearers[profile.style->looks.character].insert(profile.id);
                QCOMPARE(profile.style->looks.accessories.at(0).model, "hat");
                QCOMPARE(profile.style->looks.accessories.at(1).model, "backpack");
            }
        }
        QVERIFY(wearers["knight"].size() > wearers["squire"].size());
        QVERIFY(!wearers["squire"].empty());
    }

    void givesEveryoneCapturedGaits() {
        const std::size_t clips = editor().world().all(Kind::Clip).size();
        writeTake("raw/straight.bvh", *test::steadyTake(1.2F));
        writeTake("raw/corner.bvh", *test::steadyTake(1.2F, pi / 2));
        import("raw", Kind::Clip, clips + 2);
        editor().pickUnder("giveAsset", "Every Species of People");
        placeItem("Townsfolk", {8, 0, -17});
        const test::Scene scene(editor()->document().project());
        for (const char* species : {"commuters", "families", "townsfolk"}) {
            QVERIFY(std::ranges::any_of(scene.present(species), [&](Inhabitant one) {
                return std::ranges::count(scene.state().roster[one].style->animation.locomotion,
                                          "corner") == 1;
            }));
        }
    }

    void castsACoupleAndAHerd() {
        const std::size_t clips = editor().world().all(Kind::Clip).size();
        writeTake("pair/lead.bvh", *test::partnerTake(false, 1));
        writeTake("pair/follow.bvh", *test::partnerTake(true, 1));
        import("pair", Kind::Clip, clips + 2);
        editor().pickUnder("giveAsset", "A New Couple: follow with lead");
        editor().clickAt({-14, 0, -16});
        const State cast = start();
        QCOMPARE(cast.roster.at(cast.find(editor().selected())).staging->ensemble.size(), 2U);

        write("hound.glb",
              {.figures =
                   test::bakedRun(test::projectOf("agents: [{id: h, position: [0, 0, 0], body: "
                                                  "{height: 0.7}, looks: {form: quadruped}}]"),
                                  30)
                       .figures});
        import("hound.glb", Kind::Model, 4, {14, 0, 17});
        editor().clickRow("libraryItems", "hound");
        editor().pickUnder("giveAsset", "A New Herd");
        editor().clickAt({-14, 0, 16});
        test::Scene scene(editor()->document().project());
        scene.play(60);
        const std::vector<Inhabitant> herd = scene.present(editor().selected());
        QCOMPARE(herd.size(), 8);
        for (const Inhabitant one : herd) {
            QVERIFY(glm::distance(scene.state().kinematics[one].position, Vec3(-14, 0, 16)) < 12);
        }
        QCOMPARE(std::ranges::count(start().roster, "hound",
                                    [](const Profile& one) { return one.style->looks.character; }),
                 9);
        QCOMPARE(
            std::ranges::count_if(humanoidSpeciesOf(editor().world()),
                                  [](const std::string& id) { return id.starts_with("hound"); }),
            0);
    }

    void walksAboutAndIsTalkedOf() {
        editor().command("show.scene");
        editor().use("scene");
        editor()->viewport().setQuality(lowQuality);
        editor().select("lodger");
        editor().press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(editor()->session()->why() != nullptr, testTimeoutMs);
        const auto place = [&] { return editor()->session()->client().own().figure.position; };
        const Vec3 entry = place();
        QTest::keyPress(&editor()->viewport(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(glm::distance(place(), entry) > 1, testTimeoutMs);
        QTest::keyRelease(&editor()->viewport(), Qt::Key_W);
        editor().press(Qt::Key_F8);

        // The bump is steered tick by tick, since keys would make it depend on the machine's speed.
        test::Scene scene(editor()->document().project());
        scene.enter("ann", {0, -12}, 0);
        const auto isTalkedOf = [&] {
            return std::ranges::any_of(
                memoryOf(scene.state()).recollections, [](const Recollection& one) {
                    return one.shift < 0 &&
                           std::ranges::any_of(
                               one.changes,
                               [](const FeelingChange& change) { return !change.toldBy.empty(); });
                });
        };
        // New things get random ids, so each run has another crowd, and a chase may fail.
        for (std::size_t chase = 0; chase < 20 && !isTalkedOf(); ++chase) {
            const std::vector<Inhabitant> people = scene.present("families");
            const Inhabitant victim = people.at(chase % people.size());
            scene.play(10, [&] {
                const Vec2 offset =
                    onGround(scene.state().kinematics[victim].position) - scene.placeOf("ann");
                scene.steer("ann", 3.F * unitOr(offset, Vec2(0)), 0);
            });
        }
        QVERIFY(isTalkedOf());
    }

    void filmsExportsAndPublishes() {
        editor().command("workspace4");
        editor().command("keyView");
        editor().drag({300, 300}, {420, 280}, Qt::RightButton);
        editor().command("keyView");
        editor().command("render");
        editor().find<QSpinBox>("outputWidth")->setValue(96);
        editor().find<QDoubleSpinBox>("outputTo")->setValue(0.1);
        awaitOutput("film.mp4");
        editor().command("exportRun");
        editor().find<QComboBox>("outputFormat")->setCurrentIndex(1);
        editor().find<QDoubleSpinBox>("outputTo")->setValue(0.1);
        awaitOutput("crowd.usda");
        editor().command("publish");
        QTRY_VERIFY_WITH_TIMEOUT(editor().find<QLineEdit>("invite")->isEnabled(), testTimeoutMs);
        editor().click("stopServer");
    }
};

POPULACE_WINDOW_TEST(ClientDay)

} // namespace client_day_test

#include "client_day_test.moc"
