#include "replay/event_recorder.h"
#include "sim/phases/adaptation.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace reputation_test {

using namespace populace;
using test::Scene;

namespace {

/// Bram watches Mira. Nell is far off, and meets him to talk from one o'clock, a minute on.
std::string village(const std::string& adapts, const std::string& nell = "") {
    return "clock: {start: 12, day_length: 1440}\n"
           "activities: [{id: chat, kind: talk, position: [20, 0, 0], size: [3, 3], seconds: 60,"
           " patience: 60, opens: 13}]\n"
           "species: [{id: folk, routine: {kind: stand}, flock: {calm: 0}, social: {adapts: " +
           adapts +
           "}, adaptation: {bump: 0.6}}]\n"
           "agents:\n"
           "- {id: mira, species: folk, position: [0, 0, 0], role: {kind: statue, rest: 1000}}\n"
           "- {id: bram, species: folk, position: [4, 0, 0], heading: 270,"
           " activities: [{do: chat, every: 5}]}\n"
           "- {id: nell, species: folk, position: [30, 0, 0], heading: 90, " +
           nell + " activities: [{do: chat, every: 5}]}\n";
}

void bumpMira(Scene& scene, const std::function<void()>& afterEachTick = {}) {
    scene.enter("ann", {0, -3}, 0);
    scene.steer("ann", {0, 3}, 0);
    scene.play(1.1, afterEachTick);
    scene.steer("ann", {0, -3}, 180);
    scene.play(5, afterEachTick);
    scene.steer("ann", {0, 0}, 180);
}

double opinionOf(const Scene& scene, const std::string& agent) {
    const Recollection* known =
        findRecollection(scene.state(), scene.indexOf(agent), scene.indexOf("ann"));
    return known != nullptr ? known->shift : 0;
}

} // namespace

class ReputationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSummarySaysWhoFeltSawAndHeard() {
        Scene scene(village("true"));
        EventRecorder recorder;
        EventLog log;
        const auto record = [&] {
            log.append(recorder.observe(scene.state(), scene.simulation().events(), false));
        };
        bumpMira(scene, record);
        scene.play(100, record);
        const std::vector<std::string> lines = summaryOf(log.logEvents);
        for (const char* line :
             {"A bump by ann is remembered by mira.", "A bump by ann was seen by bram.",
              "Word of a bump by ann has reached nell."}) {
            QVERIFY2(std::ranges::count(lines, line) == 1, line);
        }
    }

    void aWitnessTellsAFriendAndEachTellingIsWeaker() {
        Scene scene(village("true"));
        bumpMira(scene);
        QVERIFY(opinionOf(scene, "mira") < opinionOf(scene, "bram"));
        QVERIFY(opinionOf(scene, "bram") < 0);
        QCOMPARE(opinionOf(scene, "nell"), 0.0);
        VERIFY_HOLDS(scene.why("bram", "ann").text, "It saw at 0:0");
        scene.play(100);
        const double heard = opinionOf(scene, "nell");
        QVERIFY(heard < 0 && heard > opinionOf(scene, "bram"));
        VERIFY_HOLDS(scene.why("nell", "ann").text, "bram told it at 1:");
        VERIFY_HOLDS(scene.why("nell", "ann").text, "that ann bumped mira. bram saw it.");
        VERIFY_HOLDS(scene.why("bram", "ann").text, "It has told nell.");
        VERIFY_HOLDS(scene.why("mira", "ann").text, "It remembers that ann bumped mira, at 0:0");
        scene.play(60);
        QVERIFY(opinionOf(scene, "nell") >= heard); // The same news counts once.

        Scene later(village("true"), {.memory = memoryOf(scene.state())});
        later.enter("ann", {0, -20}, 0);
        VERIFY_HOLDS(later.why("nell", "ann").text, "bram told it in an earlier run");
    }

    void aCompanionWhoSawItAlsoHearsItFromTheVictim() {
        Scene scene(
            "species: [{id: folk, routine: {kind: stand}, flock: {calm: 0}, social: {adapts: true},"
            " adaptation: {bump: 0.15}, vision: {half_angle: 180}}]\n"
            "agents:\n- {id: mira, species: folk, position: [0, 0, 0], role: {kind: statue, rest: "
            "1000}}\n"
            "- {id: bram, species: folk, position: [1.2, 0, 0.5], companion_of: mira}");
        bumpMira(scene);
        scene.play(60);
        const std::string why = scene.why("bram", "ann").text;
        VERIFY_HOLDS(why, "It saw at 0:0");
        VERIFY_HOLDS(why, "mira told it at ");
        QVERIFY(opinionOf(scene, "mira") < opinionOf(scene, "bram"));
    }

    void nobodyBelievesOneWhomTheyDislike() {
        Scene scene(village("true", "vision: {distance: 0}, hearing: {radius: 0},"
                                    " feelings: [{toward: bram, value: dislike}],"));
        bumpMira(scene);
        scene.play(100);
        QCOMPARE(scene.state().street.errands[scene.indexOf("nell")].stage, ActivityStage::Use);
        QCOMPARE(opinionOf(scene, "nell"), 0.0);
    }

    void itIsOffUnlessTheSpeciesAdapts() {
        Scene scene(village("false"));
        bumpMira(scene);
        scene.play(100);
        QVERIFY(!scene.events(Event::Kind::Bump).empty());
        QVERIFY(scene.state().memory.recollections.empty());
    }
};

POPULACE_TEST(ReputationTest)

} // namespace reputation_test

#include "reputation_test.moc"
