#include "sim/street/street_reports.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>
#include <fmt/core.h>

namespace activities_test {

using namespace populace;
using test::Scene;

namespace {

/// A stream in which everyone takes up the activity `it`, whose other keys are given.
std::string passersBy(const std::string& activity, double rate) {
    return fmt::format(
        "species: [{{id: folk, activities: [{{do: it, chance: 1}}]}}]\n"
        "sources: [{{id: in, species: folk, position: [-15, 0, -9], size: [2, 6], rate: {}}}]\n"
        "sinks: [{{id: out, position: [15, 0, -9], size: [2, 6]}}]\n"
        "activities: [{{id: it, position: [0, 0, 0], {}}}]\n",
        rate, activity);
}

/// Those who are at that stage of any activity.
std::vector<Inhabitant> atStage(const Scene& scene, std::string_view stage) {
    std::vector<Inhabitant> found = scene.present();
    std::erase_if(found, [&](Inhabitant one) { return stageNameOf(scene.state(), one) != stage; });
    return found;
}

/// Whether anyone's Why has these words.
bool anyoneSays(const Scene& scene, std::string_view words) {
    return std::ranges::any_of(scene.present(), [&](Inhabitant one) {
        return explainStreetLife(scene.state(), one).find(words) != std::string::npos;
    });
}

Vec2 whereIs(const Scene& scene, Inhabitant one) {
    return onGround(scene.state().kinematics[one].position);
}

} // namespace

class ActivitiesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoTalkInARoomTooSmallForAFullCircle() {
        Scene scene("walls: [{id: w, from: [-1.1, -3], to: [-1.1, 3]}, {id: e, from: [1.1, -3], "
                    "to: [1.1, 3]}]\n"
                    "activities: [{id: chat, kind: talk, size: [2, 4], seconds: 60}]\n"
                    "species: [{id: folk, activities: [{do: chat, every: 5}]}]\n"
                    "agents: [{id: a, species: folk, position: [0, 0, -6]}, {id: b, species: folk, "
                    "position: [0, 0, 6]}]");
        scene.play(30);
        QCOMPARE(stageNameOf(scene.state(), scene.indexOf("a")), "use");
        QVERIFY(scene.between("a", "b") < 2);
    }

    void noPlaceInACircleIsInAWall() {
        Scene scene(
            "walls: [{id: w, from: [-1.05, -3], to: [-1.05, 3]}, {id: e, from: [1.05, -3], to: "
            "[1.05, 3]}]\n"
            "activities: [{id: chat, kind: talk, size: [2, 2], seconds: 60}]\n"
            "species: [{id: folk, activities: [{do: chat, every: 5}]}]\n"
            "populations: [{id: p, species: folk, position: [0, 0, -8], size: [4, 4], count: 6}]");
        const State& state = scene.state();
        int placed = 0;
        scene.play(40, [&] {
            for (const Inhabitant one : scene.present()) {
                if (const Errand& errand = state.street.errands[one]; errand.placed) {
                    QVERIFY(state.scenery->isFree(state.cylinderOf(one).at(errand.target)));
                    ++placed;
                }
            }
        });
        QVERIFY(placed > 1000);
    }

    void oneLineFeedsEveryCounterInOrderAlongItsPoints() {
        Scene scene(passersBy("kind: queue, counters: 3, seconds: 12, longest: 14, "
                              "line: [[0, -3], [-12, -3]]",
                              0.4));
        std::vector<std::string> joined;
        std::vector<std::string> served;
        const auto note = [&](std::vector<std::string>& ids, std::string_view stage) {
            for (const Inhabitant one : atStage(scene, stage)) {
                if (const std::string& id = scene.state().roster[one].id;
                    std::ranges::count(ids, id) == 0) {
                    ids.push_back(id);
                }
            }
        };
        std::size_t mostServed = 0;
        scene.play(180, [&] {
            note(joined, "wait");
            note(served, "use");
            mostServed = std::max(mostServed, atStage(scene, "use").size());
        });
        QCOMPARE(mostServed, 3U);
        QVERIFY(served.size() > 28);
        for (long place = 0; const std::string& id : served) { // Some counters are further off.
            QVERIFY(std::abs(std::ranges::find(joined, id) - joined.begin() - place++) < 3);
        }
        const std::vector<Inhabitant> waiting = atStage(scene, "wait");
        QVERIFY(waiting.size() >= 10 && waiting.size() <= 17);
        for (const Inhabitant one : waiting) {
            const Vec2 place = whereIs(scene, one);
            QVERIFY(place.y > -3.7F && (place.x > -2.2F || place.y < -2.3F));
        }
        QVERIFY(anyoneSays(scene, "the line was too long"));
        QVERIFY(anyoneSays(scene, "is number 5 in line"));
    }

    void patienceRunsOutAndAClosedActivityIsPassedBy() {
        Scene scene("clock: {start: 8, day_length: 1440}\n" +
                    passersBy("kind: queue, seconds: 50, patience: 10, closes: 9", 0.3));
        scene.play(50);
        QVERIFY(anyoneSays(scene, "its patience ran out"));
        scene.play(70);
        QVERIFY(!scene.present().empty());
        QVERIFY(atStage(scene, "").size() == scene.present().size());
    }

    void circlesStaySmallAndTheSpeakerChanges() {
        Scene scene(passersBy("kind: talk, size: [12, 8], seconds: {min: 20, max: 40}", 0.6));
        std::set<std::string> speakers;
        for (int second = 0; second < 150; ++second) {
            scene.play(1);
            std::map<std::string, std::vector<Inhabitant>> circles;
            for (const Inhabitant one : atStage(scene, "use")) {
                circles[groupIdOf(scene.state(), one)].push_back(one);
            }
            for (const auto& [id, members] : circles) {
                QVERIFY(members.size() <= 6);
                int talking = 0;
                for (const Inhabitant one : members) {
                    QVERIFY(glm::distance(whereIs(scene, one), whereIs(scene, members[0])) <= 2.5F);
                    if (isTalking(scene.state(), one)) {
                        speakers.insert(scene.state().roster[one].id);
                        ++talking;
                    }
                }
                QVERIFY(talking <= 1);
            }
        }
        QVERIFY(speakers.size() > 30);
        QVERIFY(scene.events(Event::Kind::Left).size() > 40);
    }

    void watchersStandRoundThePerformerAndFaceIt() {
        Scene scene(passersBy("kind: watch, size: [10, 10], seconds: 60, performer: busker", 0.4) +
                    "agents: [{id: busker, position: [0, 0, 1], routine: {kind: perform}}]");
        scene.play(70);
        int facing = 0;
        for (const Inhabitant one : atStage(scene, "use")) {
            const Vec2 toward = scene.placeOf("busker") - whereIs(scene, one);
            QVERIFY(glm::length(toward) > 1.5F && glm::length(toward) < 6);
            facing += glm::dot(glm::normalize(toward),
                               direction(scene.state().kinematics[one].heading)) > 0.9F
                          ? 1
                          : 0;
        }
        QVERIFY(facing >= 15);
    }

    void eachCustomSlotHoldsOne() {
        Scene scene(passersBy("kind: custom, seconds: 100, slots: [{position: [-2, 0], "
                              "heading: 90}, {position: [2, 0], heading: 270}]",
                              0.5));
        scene.play(50);
        const std::vector<Inhabitant> users = atStage(scene, "use");
        QCOMPARE(users.size(), 2U);
        QVERIFY(std::abs(glm::distance(whereIs(scene, users[0]), whereIs(scene, users[1])) - 4) <
                0.4F);
        QVERIFY(anyoneSays(scene, "there was no room"));
    }

    void aPluginMovesThoseInItsSlots() {
        Scene scene(passersBy("kind: custom, seconds: 100, plugin: {kind: ring_dance, radius: 3, "
                              "dancers: 6}",
                              0.3));
        scene.play(70);
        QCOMPARE(atStage(scene, "use").size(), 6U);
        for (const Inhabitant one : atStage(scene, "use")) {
            QVERIFY(std::abs(glm::length(whereIs(scene, one)) - 3) < 0.6F);
            QVERIFY(glm::length(scene.state().kinematics[one].velocity) > 0.3F);
        }
    }

    void aNeedBringsOneBackAndAFeelingOnlyInterrupts() {
        Scene scene("props: [{id: bench, shape: bench, position: [0, 0, 0]}]\n"
                    "activities: [{id: rest, kind: sit, position: [0, 0, 0], seconds: 30}]\n"
                    "agents: [{id: ada, position: [3, 0, 3], routine: {kind: stand},"
                    " activities: [{do: rest, every: 10}],"
                    " feelings: [{toward: avatars, value: hate}]}]");
        scene.play(18);
        QCOMPARE(stageNameOf(scene.state(), 0), "use");
        const Vec2 seat = scene.placeOf("ada");
        scene.enter("ann", seat + Vec2(0, 3), 180);
        scene.play(3);
        QVERIFY(glm::distance(scene.placeOf("ada"), seat) > 1);
        VERIFY_HOLDS(scene.why("ada", "ann").text, "it will go back");
        scene.command(Leave{scene.indexOf("ann")});
        scene.play(15);
        QCOMPARE(stageNameOf(scene.state(), 0), "use");
        QVERIFY(glm::distance(scene.placeOf("ada"), seat) < 0.3F);
        scene.play(100);
        QVERIFY(scene.state().street.errands[0].ended >= 2);
    }

    void aMindJoinsAnActivityAndThenGoesOn() {
        Scene scene("activities: [{id: till, kind: queue, position: [5, 0, 0], seconds: 4}]\n"
                    "minds: [{id: m, runs: {kind: script, steps: [{do: join, activity: till},"
                    " {do: wait, seconds: 100}]}}]\n"
                    "agents: [{id: ada, position: [0, 0, 0], mind: m}]");
        int ticksServed = 0;
        scene.play(30, [&] { ticksServed += stageNameOf(scene.state(), 0) == "use" ? 1 : 0; });
        QVERIFY(std::abs(secondsAt(ticksServed) - 4) < 0.3);
        QVERIFY(glm::distance(scene.placeOf("ada"), Vec2(5, 0)) < 0.4F);
    }

    void anAudienceFillsAGrandstand() {
        Scene scene("props: [{id: stand, shape: grandstand, position: [0, 0, 0], "
                    "size: [9, 1.6, 4.4]}]\n"
                    "populations: [{id: fans, position: [0, 0, 0], size: [10, 5], count: 40,"
                    " formation: seats}]");
        scene.play(10);
        std::set<long> rows;
        const Frame frame = frameOf(scene.state());
        QCOMPARE(frame.activities.size(), 40U);
        for (const AgentActivity& one : frame.activities) {
            QVERIFY(one.seat);
            rows.insert(std::lround(10 * frame.figures[one.agent].position.y));
        }
        QVERIFY(rows.size() >= 3);
    }
};

POPULACE_TEST(ActivitiesTest)

} // namespace activities_test

#include "activities_test.moc"
