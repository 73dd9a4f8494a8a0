#include "sim/inspection/design_check.h"
#include "sim/persistence/saved_state.h"
#include "sim/street/street_reports.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>
#include <fmt/core.h>

namespace streams_test {

using namespace populace;
using test::Scene;

namespace {

/// People cross 40 m of open ground. `source` has more keys for their source.
std::string crossing(const std::string& source) {
    return "ground: {size: [60, 40]}\n"
           "sinks: [{id: east, position: [20, 0, 0], size: [2, 8]}]\n"
           "sources: [{id: west, position: [-20, 0, 0], size: [2, 8], " +
           source + "}]\n";
}

const std::string busy =
    crossing("species: folk, rate: 1.5, in_groups: 0.5, filled: true") +
    "props: [{id: bench, shape: bench, position: [0, 0, 6]}]\n"
    "activities: [{id: rest, kind: sit, position: [0, 0, 6], seconds: 5},\n"
    "  {id: kiosk, kind: queue, position: [5, 0, -8], heading: 180, seconds: 3},\n"
    "  {id: chat, kind: talk, position: [-6, 0, 9], size: [8, 6], seconds: 8}]\n"
    "species: [{id: folk, activities: [{do: rest, chance: 0.2}, {do: kiosk, chance: 0.3},\n"
    "  {do: chat, chance: 0.3}]}]\n";

/// Who is where, with whom, and doing what.
std::vector<std::string> censusOf(const Scene& scene) {
    std::vector<std::string> lines;
    for (const Inhabitant one : scene.present()) {
        const Vec3& place = scene.state().kinematics[one].position;
        lines.push_back(fmt::format("{} {:.2f} {:.2f} {} {}", scene.state().roster[one].id, place.x,
                                    place.z, groupIdOf(scene.state(), one),
                                    activityIdOf(scene.state(), one)));
    }
    std::ranges::sort(lines);
    return lines;
}

std::string warningsOf(const std::string& world) {
    return toText(designWarnings(Scene(world).state()));
}

} // namespace

class StreamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void peopleComeAtTheRateAndChooseSinksByWeight() {
        Scene scene("sources: [{id: in, position: [0, 0, 0], size: [4, 4], rate: 2}]\n"
                    "sinks: [{id: often, position: [12, 0, 0], weight: 3},"
                    " {id: seldom, position: [-12, 0, 0]}]");
        const std::size_t slots = scene.state().size();
        scene.play(200);
        QVERIFY(std::abs(std::ssize(scene.events(Event::Kind::Arrived)) - 400) <= 3);
        const std::vector<Event> left = scene.events(Event::Kind::Left);
        const auto east =
            std::ranges::count_if(left, [](const Event& it) { return it.place.x > 0; });
        QVERIFY(left.size() > 370);
        QVERIFY(std::abs(static_cast<double>(east) / static_cast<double>(left.size()) - 0.75) <
                0.07);
        QCOMPARE(scene.state().size(), slots);
        QVERIFY(slots < 200);
    }

    void aBurstBringsEveryoneAtOnce() {
        Scene scene(crossing("rate: 0.5, burst_every: 30, burst_lasts: 5"));
        scene.play(89);
        const std::vector<Event> arrivals = scene.events(Event::Kind::Arrived);
        QVERIFY(std::abs(std::ssize(arrivals) - 45) <= 2);
        for (const Event& arrival : arrivals) {
            QVERIFY(std::fmod(secondsAt(arrival.tick), 30) < 5.5);
        }
    }

    void aScheduleFollowsTheClock() {
        Scene scene("clock: {start: 0, day_length: 120}\n" +
                    crossing("rate: 2, schedule: [{hour: 0, factor: 0}, {hour: 12, factor: 0}, "
                             "{hour: 18, factor: 1}]"));
        scene.play(60);
        QVERIFY(scene.present().empty());
        scene.play(60);
        QVERIFY(std::abs(std::ssize(scene.events(Event::Kind::Arrived)) - 60) <= 3);
    }

    void aFilledSourceStartsAsItGoesOn() {
        Scene scene(crossing("rate: 2, filled: true"));
        const auto atFirst = std::ssize(scene.present());
        scene.play(3);
        QVERIFY(!scene.events(Event::Kind::Left).empty());
        scene.play(90);
        QVERIFY(std::abs(std::ssize(scene.present()) - atFirst) < atFirst / 5);
    }

    void aWalkwayKeepsItsDensityBothWaysRoundABend() {
        Scene scene("walkways: [{id: way, position: [0, 0, 0], width: 4, density: 0.25,"
                    " points: [[-20, 0, 0], [0, 0, 0], [0, 0, 20]]}]");
        for (int sample = 0; sample < 6; ++sample) {
            int onward = 0;
            for (const Inhabitant one : scene.present()) {
                const Kinematics& body = scene.state().kinematics[one];
                onward += body.velocity.x + body.velocity.z > 0 ? 1 : 0;
                QVERIFY(std::min(std::abs(body.position.x), std::abs(body.position.z)) < 3.5F);
            }
            QVERIFY(std::abs(std::ssize(scene.present()) - 40) <= 4);
            QVERIFY(onward >= 8 && onward <= 32);
            scene.play(20);
        }
        QVERIFY(scene.events(Event::Kind::Left).size() > 80);
    }

    void aBlockedSourceHoldsItsPeopleBackAndSaysSo() {
        Scene scene("sources: [{id: cell, position: [0, 0, 0], size: [1, 1], rate: 2}]\n"
                    "species: [{id: still, routine: {kind: stand}}]\n"
                    "sinks: [{id: out, position: [20, 0, 0]}]\n"
                    "agents: [{id: giant, position: [0, 0, 0], body: {radius: 1.2},"
                    " role: {kind: statue, rest: 1000}}]");
        scene.play(20);
        QVERIFY(scene.events(Event::Kind::Arrived).empty());
        QCOMPARE(scene.events(Event::Kind::HeldBack).size(), 1U);
        VERIFY_HOLDS(describeHoldUp(scene.events(Event::Kind::HeldBack).front()), "'cell'");
    }

    void withNoSinkItStopsAtItsLimit() {
        Scene scene("sources: [{id: in, position: [0, 0, 0], size: [9, 9], rate: 5, limit: 30}]");
        scene.play(20);
        QCOMPARE(scene.present().size(), 30U);
        VERIFY_HOLDS(describeHoldUp(scene.events(Event::Kind::LimitReached).at(0)), "30");
    }

    void problemsNamesWhatCannotWork() {
        QCOMPARE(warningsOf(busy), "");
        VERIFY_HOLDS(
            warningsOf(crossing("rate: 1") + "walls: [{id: wall, from: [0, -20], to: [0, 20]}]"),
            "no way from 'west' to the sink 'east'");
        VERIFY_HOLDS(warningsOf("walls: [{id: a, from: [-9, 0], to: [-0.6, 0]},"
                                " {id: b, from: [0.6, 0], to: [9, 0]}]\n"
                                "activities: [{id: till, kind: queue, position: [0, 0, 3]}]"),
                     "the queue 'till' blocks the gap");
    }

    void aRewoundRunRepeatsOnAnyNumberOfThreads() {
        Scene scene(busy);
        scene.play(30);
        const State earlier = scene.state();
        scene.play(30);
        Simulation other(Scene(busy).state(), 2);
        other.step();
        other.restore(earlier);
        while (other.state().tick < scene.state().tick) {
            other.step();
        }
        QCOMPARE(hashOf(other.state()), hashOf(scene.state()));
    }

    void aSavedRunKeepsEveryoneAndTheirErrands() {
        Scene scene(busy);
        scene.play(45);
        Scene restarted(busy);
        restarted.command(RestoreState{serializeState(scene.state())});
        QVERIFY(censusOf(scene).size() > 30);
        QCOMPARE(censusOf(restarted), censusOf(scene));
        restarted.play(90);
        QVERIFY(restarted.events(Event::Kind::Left).size() > 100);
        QVERIFY(restarted.events(Event::Kind::Stuck).empty());
    }

    void anEditKeepsEveryoneAndDeletingASourceRemovesItsPeople() {
        Scene scene(busy);
        scene.enter("ann", {0, -15}, 0);
        scene.play(45);
        const auto edit = [&](const std::string& world) {
            scene.command(UpdateProject{std::make_shared<const Project>(test::projectOf(world))});
        };
        std::vector<std::string> before = censusOf(scene);
        edit(busy + "agents: [{id: a, position: [25, 0, 15]}]");
        before.insert(before.begin(), "a 25.00 15.00  ");
        QCOMPARE(censusOf(scene), before);
        scene.play(5);
        edit("name: Empty");
        scene.play(1);
        QVERIFY(scene.present().empty());
        QCOMPARE(scene.placeOf("ann"), Vec2(0, -15));
    }
};

POPULACE_TEST(StreamsTest)

} // namespace streams_test

#include "streams_test.moc"
