#include "replay/crowd_field.h"
#include "replay/event_recorder.h"
#include "scenario/scenario_evaluator.h"
#include "session/offline_run.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace event_recorder_test {

using namespace populace;

namespace {

/// The line is on the deck, and reaches beyond both its edges.
const std::string deck = R"(props: [{id: deck, shape: platform, size: [12, 3, 4]}]
counters: [{id: top, from: [0, -5], to: [0, 5], elevation: 3}]
agents:
  - {id: high, position: [-4, 3, 1], routine: {kind: route, points: [[4, 3, 1]]}}
  - {id: under, position: [-4, 0, 0], routine: {kind: route, points: [[4, 0, 0]]}}
  - {id: beside, position: [4, 0, 4], routine: {kind: route, points: [[-4, 0, 4]]}}
)";

} // namespace

class EventRecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSightingOfAnyVisitorIsLogged() {
        test::Scene scene("ground: {size: [200, 200]}\nagents: [{id: mira, position: [0, 0, 0], "
                          "routine: {kind: stand}, feelings: [{toward: avatars, value: love}]}]\n");
        for (int far = 0; far < 20; ++far) {
            scene.enter("far" + std::to_string(far), {2 * far, -90}, 0);
        }
        scene.enter("near", {0, 5}, 180);
        EventRecorder recorder;
        std::vector<std::string> seen;
        scene.play(1, [&] {
            const EventLog added = recorder.observe(scene.state(), {}, false);
            for (const LogEvent& event : added.logEvents) {
                if (event.kind == LogEvent::Kind::Saw) {
                    seen.push_back(event.other);
                }
            }
        });
        QCOMPARE(seen, std::vector<std::string>{"near"});
    }

    void beingStuckIsLoggedWithItsFloorAndFailsASentence() {
        const Project project = test::projectOf(deck);
        test::Scene scene(project);
        scene.play(1);
        const std::array events{
            Event{Event::Kind::Stuck, 30, scene.indexOf("high"), scene.indexOf("under"), {1, 2}}};
        const EventLog log = EventRecorder().observe(scene.state(), events, false);
        VERIFY_HOLDS(csvOf(log.logEvents), "stuck,high,under,0.00000,,1.00000,3.00000,2.00000");
        VERIFY_HOLDS(summaryOf(log.logEvents).back(), "high got stuck, first at 1.0 s");
        const auto failureOf = [&](const std::string& sentence) {
            auto evaluator = *ScenarioEvaluator::create(*parseExpectation(sentence, {}), project,
                                                        scene.state(), {});
            evaluator.watch(scene.state(), events);
            return evaluator.verdict().failure;
        };
        QCOMPARE(failureOf("high never gets stuck"), "high did at 1.00 s");
        QCOMPARE(failureOf("under is never stuck"), "");
    }

    void aLineCountsOnlyItsOwnFloor() {
        const Project project = test::projectOf(deck);
        test::Scene scene(project);
        CrossingCounter counter(countingLinesOf(project.world), scene.state());
        Counts counts;
        scene.play(8, [&] { appendCounts(counts, counter.observe(scene.state())); });
        QVERIFY(scene.placeOf("under").x > 3 && scene.placeOf("beside").x < -3);
        QCOMPARE(counts["top"].size(), 1U);
        QCOMPARE(counts["top"].back().forward, 1);
    }

    /// It sways 0.2 m to each side five times, goes on, and comes back.
    void ditheringCountsOnceEvenAcrossARewind() {
        const Project project =
            test::projectOf("counters: [{id: c, from: [0, -2], to: [0, 2]}]\nagents: [{id: a, "
                            "position: [-2, 0, 0], "
                            "motion: {tolerance: 0.1, max_speed: 0.6}, routine: {kind: route, "
                            "points: [[0.2, 0, 0], "
                            "[-0.2, 0, 0], [0.2, 0, 0], [-0.2, 0, 0], [2, 0, 0], [-2, 0, 0]]}}]");
        Host host(Simulation(*instantiate(project, test::plugins()), 1), Host::Records::Yes);
        host.startCounting(project.world);
        Client author = connectTo(host, Rights::Author);
        const auto playOut = [&] {
            for (host.serve(); host.simulation().state().tick < ticksIn(40);) {
                host.step();
            }
            author.poll();
            return author.eventLog().counts.at("c");
        };
        const std::vector<Count> first = playOut();
        QCOMPARE(first.size(), 6U);
        QVERIFY(first[3].total() == 0 && first[5].forward == 1 && first[5].backward == 1);
        for (const Count& count : first) {
            author.send(Seek{count.tick + 1});
            author.send(Resume{});
            author.send(Pause{false});
            QVERIFY(playOut() == first);
        }
    }

    void aSteadyFlowLeavesOutTheFirstAndTheLast() {
        std::vector<Count> series{{1, 1}};
        for (int i = 2; i <= 9; ++i) {
            series.push_back({300 + 15 * i, i});
        }
        series.push_back({900, 9, 1});
        QCOMPARE(steadyFlow(series, 0, 900).value_or(0), 2.0);
    }

    void densityAndFlowAreInRealUnitsOnEachFloor() {
        std::vector<CrowdSample> samples;
        for (int i = 0; i < 64; ++i) {
            const Vec2 place = Vec2(i % 8, i / 8) / 2.F - 1.75F;
            samples.push_back({atHeight(place, 3), {0.25F, 0}});
            if (i % 2 == 0) {
                samples.push_back({atHeight(place, 0), {0, i % 4 == 0 ? 1 : -1}});
            }
        }
        const auto cells =
            crowdFieldOf(samples, *test::Scene(deck).state().scenery,
                         [](const CrowdCell& cell) { return onGround(cell.middle) == Vec2(0.5F); });
        QCOMPARE(cells.size(), 2U);
        QVERIFY(cells[0].middle.y == 0 && cells[0].bothWays && cells[0].flow == 2);
        QVERIFY(cells[1].middle.y == 3 && cells[1].density == 4 && cells[1].flow == 1);
        QCOMPARE(cells[1].direction.x, 1.F);
    }
};

POPULACE_TEST(EventRecorderTest)

} // namespace event_recorder_test

#include "event_recorder_test.moc"
