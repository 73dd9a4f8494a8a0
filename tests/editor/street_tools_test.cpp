#include "operations/street_operations.h"
#include "schema/describe.h"
#include "sim/street/street_reports.h"
#include "support/window.h"
#include "support/worlds.h"
#include "world/street_entities.h"

#include <QDockWidget>
#include <QTest>

namespace street_tools_test {

using namespace populace;
using test::Window;

namespace {

template <class Entity>
Entity onlyOne(Window& editor, Kind kind) {
    if (editor.world().all(kind).size() != 1) {
        throw std::runtime_error("there is not exactly one");
    }
    return resolve<Entity>(*editor.world().all(kind).begin()->second);
}

test::Scene sceneOf(Window& editor) {
    return test::Scene(editor.text().substr(editor.text().find('\n')));
}

/// The activities that anyone uses within two minutes.
std::set<std::string> activitiesUsed(test::Scene& scene) {
    std::set<std::string> used;
    scene.play(120, [&] {
        for (const Inhabitant one : scene.present()) {
            if (stageNameOf(scene.state(), one) == "use") {
                used.emplace(activityIdOf(scene.state(), one));
            }
        }
    });
    return used;
}

} // namespace

class StreetToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aForecourtIsMadeFromTheLibraryAlone() {
        Window editor("ground: {size: [44, 44]}");
        const std::string before = editor.text();
        const auto stroke = [&](const QString& entry, const Vec3& from, const Vec3& to) {
            editor.clickRow("libraryItems", entry);
            editor.drag(editor.pixelOf(from), editor.pixelOf(to));
        };
        stroke("Commuters", {-15, 0, -4}, {15, 0, -4});
        stroke("Families", {-15, 0, -10}, {15, 0, -10});
        editor.clickRow("libraryItems", "Café");
        editor.clickAt({8, 0, 8});
        stroke("Talk", {-14, 0, 8}, {-6, 0, 14});
        editor.clickRow("libraryItems", "Crowd pleaser");
        editor.clickAt({-5, 0, 2});
        stroke("Watch", {-9, 0, -2}, {-1, 0, 6});
        editor.press(Qt::Key_Escape);

        test::Scene scene = sceneOf(editor);
        QVERIFY(scene.present().size() > 20);
        QCOMPARE(activitiesUsed(scene).size(), 4U);
        QVERIFY(scene.events(Event::Kind::Left).size() > 60);
        for (int step = 0; step < 6; ++step) {
            editor.command("undo");
        }
        QCOMPARE(editor.text(), before);
    }

    void eachItemIsUsedWithNothingElsePlaced() {
        Window editor("ground: {size: [44, 44]}\n"
                      "props: [{id: house, shape: open_house, position: [-12, 0, 13]}]");
        editor.clickRow("libraryItems", "Commuters");
        editor.drag(editor.pixelOf({-15, 0, -8}), editor.pixelOf({15, 0, -8}));
        for (const auto& [entry, point] :
             {std::pair("Busker", Vec3(0, 0, 0)), {"Sit", {11, 0, 0}}, {"Queue", {-11, 0, 0}}}) {
            editor.clickRow("libraryItems", entry);
            editor.clickAt(point);
            editor.press(Qt::Key_Escape);
        }
        addDestination(editor->document(),
                       editor->document().layout().state().scenery->onFloor({-11, 3, 14}));

        test::Scene scene = sceneOf(editor);
        bool wentUpstairs = false;
        scene.play(240, [&] {
            for (const Inhabitant one : scene.present()) {
                wentUpstairs = wentUpstairs || scene.state().kinematics[one].position.y > 2.5F;
            }
        });
        QVERIFY(wentUpstairs);
        QCOMPARE(activitiesUsed(scene).size(), 4U);
        QCOMPARE(editor.world().all(Kind::Prop).size(), 4U); // With a stall, and two benches.
    }

    void newBenchesFaceThePassersBy() {
        Window editor(
            "walkways: [{id: way, position: [-20, 0, 0], points: [[0, 0, 0], [40, 0, 0]]}]");
        for (const float z : {-6.F, 6.F}) {
            addActivity(editor->document(), ActivityType::Sit, {{0, 0, z}, 0, {4, 3}});
        }
        QCOMPARE(editor.world().all(Kind::Prop).size(), 2U);
        for (const auto& [handle, record] : editor.world().all(Kind::Prop)) {
            const auto bench = resolve<Prop>(*record);
            QVERIFY(direction(radians(bench.heading)).y * bench.position.z < 0);
        }
    }

    void aQueueRunsAlongThePavementAndPeopleStandInIt() {
        for (const float side : {-1.F, 1.F}) {
            Window editor("ground: {size: [44, 44]}");
            addStream(editor->document(), "commuters", {-18, 0, 0}, {18, 0, 0});
            editor.command("activity.queue");
            editor.clickAt({0, 0, 5 * side});
            QVERIFY(onlyOne<Prop>(editor, Kind::Prop).position.z * side > 6);
            test::Scene scene = sceneOf(editor);
            for (const Vec3& point :
                 std::span(scene.state().street.activity(0).waitingLine).first(40)) {
                QVERIFY(point.z * side > 3.5F);
            }
            std::ptrdiff_t longest = 0;
            scene.play(120, [&] {
                longest = std::max(longest,
                                   std::ranges::count(scene.present(), "wait", [&](Inhabitant one) {
                                       return stageNameOf(scene.state(), one);
                                   }));
            });
            QCOMPARE_GE(longest, 3);

            editor.clickAt({0, 0, 2 * side});
            QCOMPARE(onlyOne<Activity>(editor, Kind::Activity).line.size(), 1U);
        }
    }

    void newPeopleLookLikeTheCrowdUnlessItsSpeciesDiffer() {
        const auto looksOfNew = [](const std::string& moreCrowds) {
            Window editor(
                "characters: [{id: a, file: a.asset}]\nmodels: [{id: hat, file: hat.asset}]\n"
                "species: [{id: folk, looks: {characters: [{character: a}], accessories: [{model: "
                "hat}]}}, {id: plain}]\n"
                "populations: [{id: p, species: folk}" +
                moreCrowds + "]");
            addBusker(editor->document(), {9, 0, 0}, 0);
            addWalkway(editor->document(), "shoppers", {0, 0, 9}, {9, 0, 9});
            const auto looksOf = [&](const char* id) {
                return resolve<Species>(*editor.world().find(Kind::Species, id)).looks;
            };
            return std::pair(looksOf("performers"), looksOf("shoppers"));
        };
        const auto [performers, shoppers] = looksOfNew("");
        QVERIFY(performers.characters.size() == 1 && performers.accessories.empty());
        QVERIFY(shoppers.characters.size() == 1 && shoppers.accessories.size() == 1);
        QVERIFY(looksOfNew(", {id: q, species: plain}").second.characters.empty());
    }

    void anAvatarIsToldWhoIsAheadAndWithWhom() {
        Window editor("entry: {position: [0, 0, 0], heading: 0}\n"
                      "species: [{id: folk, routine: {kind: stand}}]\n"
                      "agents: [{id: behind, species: folk, position: [0, 0, -2]}, {id: ann, "
                      "species: folk, position: [0, 0, 4]}, "
                      "{id: bea, species: folk, position: [0, 0, 5], companion_of: ann}]");
        editor.command("play");
        const auto& playController = editor->bench().playController;
        QTRY_VERIFY_WITH_TIMEOUT(playController.inspection().faced, test::testTimeoutMs);
        QCOMPARE(playController.inspection().faced->id, "ann");
        QCOMPARE(playController.inspection().faced->companions, std::vector<std::string>{"bea"});
    }

    void oneClickLetsPeopleButNotAnimalsSitOnABench() {
        Window editor("models: [{id: fox, file: fox.asset}]\n"
                      "species: [{id: folk}, {id: foxes, looks: {character: fox}}]\n"
                      "populations: [{id: a, species: folk}, {id: b, species: foxes}]\n"
                      "props: [{id: seat, shape: bench, position: [9, 0, 0]}]");
        editor.select("seat");
        editor.click("letSit");
        QVERIFY(editor->findChild<QWidget*>("chance.folk") != nullptr);
        QVERIFY(editor->findChild<QWidget*>("chance.foxes") == nullptr);
        QCOMPARE(editor.world().all(Kind::Prop).size(), 1U);
        editor.select("seat");
        QVERIFY(!editor.find<QWidget>("letSit")->isVisible());
    }

    void aPerformerShowsWhoStopsToWatch() {
        Window editor(
            "species: [{id: folk, activities: [{do: chat}, {do: show, chance: 0.3}]}]\n"
            "agents: [{id: busker, position: [0, 0, 0]}, {id: other, position: [3, 0, 0]}]\n"
            "activities: [{id: show, kind: watch, position: [0, 0, 0], performer: busker}, "
            "{id: chat, kind: talk, position: [9, 0, 0]}]");
        editor.select("other");
        QVERIFY(!editor.find<QWidget>("activityChances")->isVisible());
        editor.select("busker");
        editor.type("chance.folk", "0.9");
        VERIFY_HOLDS(editor.text(), "{do: show, chance: 0.9}");
        editor.select("chat");
        editor.type("chance.folk", "0.1");
        VERIFY_HOLDS(editor.text(), "{do: chat, chance: 0.1}");
    }

    void handlesSizeASourceAndBendAWalkway() {
        Window editor("ground: {size: [40, 40]}\n"
                      "sources: [{id: in, position: [-10, 0, 8], size: [2, 2], to: [out]}]\n"
                      "sinks: [{id: out, position: [10, 0, 8]}]\n"
                      "walkways: [{id: way, position: [-10, 0, -8], points: [[0, 0, 0], "
                      "[20, 0, 0]]}]");
        editor.select("in");
        editor.dragHandle({"size"}, {-7, 0, 10});
        QVERIFY(glm::distance(onlyOne<CrowdSource>(editor, Kind::Source).size, Vec2(6, 4)) < 0.5F);
        editor.select("way");
        editor.dragHandle({"points", std::size_t{1}}, {8, 0, -2});
        QVERIFY(glm::distance(onlyOne<Walkway>(editor, Kind::Walkway).worldPoints().back(),
                              Vec3(8, 0, -2)) < 0.4F);
        editor.select("out");
        editor.command("delete");
        QVERIFY(onlyOne<CrowdSource>(editor, Kind::Source).to.empty());
    }

    void aQueueFacesItsStallAndItsLineIsDrawn() {
        Window editor("ground: {size: [30, 30]}\n"
                      "props: [{id: stall, shape: stall, position: [4, 0, 0], heading: 270}]\n"
                      "species: [{id: folk}]\n"
                      "populations: [{id: p, species: folk, position: [-8, 0, 8], count: 5}]");
        editor.command("activity.queue");
        for (const Vec3& point : {Vec3(2, 0, 0), Vec3(-2, 0, 0), Vec3(-2, 0, -6)}) {
            editor.clickAt(point);
        }
        editor.press(Qt::Key_Escape);
        const auto queue = onlyOne<Activity>(editor, Kind::Activity);
        QVERIFY(std::abs(queue.heading - 90) < 20);
        QVERIFY(glm::distance(queue.toWorld(queue.line.at(1)), Vec2(-2, -6)) < 0.4F);
        QCOMPARE(onlyOne<Species>(editor, Kind::Species).activities.size(), 1U);
        editor.command("delete");
        QVERIFY(onlyOne<Species>(editor, Kind::Species).activities.empty());
    }

    void aClickOnACounterPutsTheQueueBesideIt_data() {
        QTest::addColumn<QString>("prop");
        QTest::addColumn<int>("side");
        QTest::newRow("stall") << "shape: stall, heading: 180" << -1;
        QTest::newRow("stall that faces away") << "shape: stall, heading: 0" << 1;
        QTest::newRow("kiosk") << "size: [3, 2.5, 2], heading: 0" << -1;
    }

    void aClickOnACounterPutsTheQueueBesideIt() {
        QFETCH(const QString, prop);
        QFETCH(const int, side);
        Window editor("props: [{id: counter, position: [0, 0, 5], " + prop.toStdString() + "}]");
        addStream(editor->document(), "commuters", {-18, 0, 0}, {18, 0, 0});
        editor.command("activity.queue");
        editor.clickAt({0, 0.6F, 5});
        const auto queue = onlyOne<Activity>(editor, Kind::Activity);
        const auto outward = static_cast<float>(side);
        QVERIFY(glm::distance(queue.position, Vec3(0, 0, 5 + 1.5F * outward)) < 0.5F);
        QVERIFY(direction(radians(queue.heading)).y * outward < -0.9F);
        QCOMPARE(editor.world().all(Kind::Prop).size(), 1U);
    }

    void aSelectedStallOffersAQueueOnce() {
        Window editor("props: [{id: stall, shape: stall, position: [0, 0, 5], heading: 180}]");
        editor.select("stall");
        editor.click("letQueue");
        const auto queue = onlyOne<Activity>(editor, Kind::Activity);
        QVERIFY(queue.position.z > 3 && queue.position.z < 4 && std::abs(queue.heading) < 20);
        editor.select("stall");
        QVERIFY(!editor.find<QWidget>("letQueue")->isVisible());
    }

    void theLibraryStaysStillWhenASpeciesIsAddedAbove() {
        Window editor("");
        const auto* library = editor.find<QAbstractItemView>("libraryItems");
        const auto place = [&] {
            return library->visualRect(editor.rowOf("libraryItems", "Commuters"));
        };
        editor.clickRow("libraryItems", "Commuters");
        const QRect before = place();
        editor.drag(editor.pixelOf({-9, 0, 0}), editor.pixelOf({9, 0, 0}));
        QVERIFY(editor.rowOf("libraryItems", "commuters").isValid());
        QCOMPARE(place(), before);
    }

    void oneStrokeSeatsAnAudience() {
        Window editor("ground: {size: [30, 30]}\n"
                      "props: [{id: stand, shape: grandstand, position: [0, 0, 0], "
                      "size: [9, 1.6, 4.4]}]");
        editor.command("addAudience");
        editor.drag(editor.pixelOf({-6, 0, -5}), editor.pixelOf({6, 0, 5}));
        const test::Scene scene = sceneOf(editor);
        QVERIFY(scene.present().size() > 30);
        QCOMPARE(frameOf(scene.state()).activities.size(), scene.present().size());
    }

    void whatIsCopiedToAnotherWorldBringsNoDanglingReference() {
        {
            Window first("activities: [{id: chat, kind: talk, position: [0, 0, 5]}]\n"
                         "species: [{id: folk, activities: [{do: chat, chance: 1}]}]\n"
                         "sources: [{id: in, species: folk, position: [-9, 0, 0], to: [out]}]\n"
                         "sinks: [{id: out, position: [9, 0, 0]}]");
            first.select("in");
            first.command("copy");
            first.command("selectAll");
            first.command("duplicate");
            std::set<std::vector<std::string>> destinations;
            for (const auto& [handle, source] : first.world().all(Kind::Source)) {
                destinations.insert(resolve<CrowdSource>(*source).to);
            }
            QCOMPARE(destinations.size(), 2U); // The copy goes to the copy of the sink.
        }
        Window second("");
        second.command("paste");
        QCOMPARE(onlyOne<CrowdSource>(second, Kind::Source).species, "folk");
    }
};

POPULACE_WINDOW_TEST(StreetToolsTest)

} // namespace street_tools_test

#include "street_tools_test.moc"
