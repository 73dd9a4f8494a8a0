#include "session/client_prediction.h"
#include "session/host_thread.h"
#include "session/interpolation_buffer.h"
#include "session/offline_run.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace session_test {

using namespace populace;

namespace {

Simulation lover() {
    return Simulation(
        *instantiate(
            test::projectOf("entry: {position: [0, 0, 8]}\nagents: [{id: a, position: [0, 0, 0], "
                            "routine: {kind: stand}, feelings: [{toward: avatars, value: love}]}]"),
            test::plugins()),
        1);
}

void advance(Host& host, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        host.serve();
        host.step();
    }
    host.serve();
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anIdIsTakenOnceAndNonsenseMovesNobody() {
        Host host(lover());
        Client ann = connectTo(host, Rights::Visitor);
        Client bob = connectTo(host, Rights::Visitor);
        ann.send(Enter{"ann"});
        bob.send(Enter{"ann"});
        ann.send(Steer{.velocity = {std::numeric_limits<float>::quiet_NaN(), 0}});
        ann.send(Build{.cell = blockCellAt({0, 0, 10}), .colour = 0});
        advance(host, 5);
        ann.poll();
        bob.poll();
        QCOMPARE(ann.own().figure.position, Vec3(0, 0, 8));
        const std::string refusals = toText(ann.takeRefusals()) + toText(bob.takeRefusals());
        VERIFY_HOLDS(refusals, "ordinary numbers");
        VERIFY_HOLDS(refusals, "does not allow building");
        VERIFY_HOLDS(refusals, "already in the world");
    }

    /// The host is 150 ms away each way, and the walk ends at a wall.
    void ownBodyIsForeseenAndNeverJumps() {
        constexpr int lag = 5;
        Host host(
            Simulation(*instantiate(test::projectOf("entry: {position: [0, 0, 0]}\n"
                                                    "walls: [{id: w, from: [-9, 6], to: [9, 6]}]"),
                                    test::plugins())));
        Client ann = connectTo(host, Rights::Visitor);
        ann.send(Enter{"ann"});
        advance(host, 1);
        ann.poll();
        std::deque<OwnFigure> coming(lag, ann.own());
        std::deque<TimedSteer> going;
        ClientPrediction prediction;
        Vec3 shown{0};
        for (int tick = 0; tick < 90; ++tick) {
            const TimedSteer steer{{.velocity = {0, 3}}, secondsAt(tick + 1)};
            prediction.addInput(going.emplace_back(steer));
            // Late on, the host puts her half a metre aside.
            OwnFigure own = coming.front();
            own.figure.position.x = tick > 70 ? 0.5F : 0;
            const Vec3 next =
                prediction.figureAt(steer.seconds, own, {*host.simulation().state().scenery})
                    .position;
            QVERIFY(glm::distance(next, std::exchange(shown, next)) < 0.15F);
            QVERIFY(std::abs(shown.z - std::min(0.1F * static_cast<float>(tick), 5.6F)) < 0.02F);
            if (going.size() > lag) {
                ann.send(going.front());
                going.pop_front();
            }
            advance(host, 1);
            ann.poll();
            coming.pop_front();
            coming.push_back(ann.own());
        }
        QVERIFY(std::abs(shown.x - 0.5F) < 0.02F);
    }

    void othersMoveEvenlyThoughFramesAreLostAndLate() {
        InterpolationBuffer interpolation;
        float last = 0;
        for (int step = 0; step < 600; ++step) {
            const Tick tick = step / 4 * 2;
            const Random chance(static_cast<std::uint64_t>(tick));
            if (step % 4 == static_cast<int>(chance.bits() % 3) && chance[1U].unit() > 0.2F) {
                const Figure walker{{secondsAt(tick), 0, 0}, {1, 0, 0}};
                interpolation.add(std::make_shared<const Frame>(Frame{tick, {walker}}));
            }
            interpolation.advance(1.0 / 60);
            const float x = interpolation.empty() ? 0 : interpolation.figures().at(0).position.x;
            const float speed = 60 * (x - std::exchange(last, x));
            QVERIFY2(step < 120 || (speed > 0.5F && speed < 1.4F),
                     qPrintable(QString::number(speed)));
        }
        QVERIFY(last > 9.7F && last < 10);
    }

    void aClientThatGoesTakesItsVisitorAlong() {
        Host host(lover());
        std::optional<Client> ann = connectTo(host, Rights::Visitor);
        ann->send(Enter{"ann"});
        advance(host, 5);
        ann.reset();
        advance(host, 2);
        const Frame frame = frameOf(host.simulation().state());
        QVERIFY(frame.figures[1].mode == Mode::Absent && frame.figures[0].mode == Mode::Calm);
    }

    void theHostRunsAndPausesOnItsOwnThread() {
        LinkPair connection = connectInMemory();
        Client author(std::move(connection.clientEnd));
        author.send(Watch{});
        HostThread running(Host(lover()), std::move(connection.hostEnd));
        QTRY_VERIFY((author.poll(), author.snapshot().frame && author.snapshot().frame->tick > 2));
        author.send(Pause{});
        author.send(AskWhy{"a", "nobody"});
        std::optional<WhyAnswer> answer;
        const auto answered = [&] {
            author.poll();
            answer = answer ? answer : author.takeAnswer();
            return answer.has_value();
        };
        QTRY_VERIFY(answered());
        VERIFY_HOLDS(toText(answer->explanation.diagnostics()), "nobody called 'nobody'");
        const Tick paused = author.snapshot().frame->tick;
        QTest::qWait(150);
        QCOMPARE(running.stop().simulation().state().tick, paused);
    }

    void aVisitEntersAndMovesAsWritten() {
        OfflineRun run(lover(), {{{"ann", {{1, {10, 0, -10}, 350}, {3, {14, 0, -10}, 30}}}}});
        const State& state = run.simulation().state();
        QVERIFY(run.playTo(29) && state.size() == 1);
        QVERIFY(run.playTo(60));
        QVERIFY(glm::distance(state.kinematics[1].position, {12, 0, -10}) < 1e-3F);
        QVERIFY(std::abs(degrees(state.kinematics[1].heading) - 10) < 0.01F);
        QVERIFY(run.playTo(200));
        QVERIFY(glm::distance(state.kinematics[1].position, {14, 0, -10}) < 1e-3F);
    }
};

POPULACE_TEST(SessionTest)

} // namespace session_test

#include "session_test.moc"
