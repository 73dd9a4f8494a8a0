#include "session/host_thread.h"
#include "session/offline_run.h"
#include "support/files.h"
#include "support/worlds.h"

#include <QTest>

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
    void theAuthorSetsThePaceAndSteps() {
        Host host(lover());
        Client author = connectTo(host, Rights::Author);
        Client guest = connectTo(host, Rights::Visitor);
        const auto ticksAfter = [&](Client& client, const ToHost& message) {
            const Tick before = host.simulation().state().tick;
            client.send(message);
            advance(host, 8);
            return host.simulation().state().tick - before;
        };
        QCOMPARE(ticksAfter(author, Pace{0.25F}), 2);
        QCOMPARE(ticksAfter(author, Pace{4}), 32);
        QCOMPARE(ticksAfter(guest, Pace{1}), 32);
        QCOMPARE(ticksAfter(author, Pause{}), 0);
        QCOMPARE(ticksAfter(guest, StepOnce{}), 0);
        QCOMPARE(ticksAfter(author, StepOnce{}), 1);
    }
    void commandsGoInAndFramesComeOut() {
        Host host(lover());
        Client ann = connectTo(host, Rights::Visitor);
        ann.send(Watch{});
        ann.send(Enter{"ann"});
        ann.send(Steer{.velocity = {1, 0}});
        ann.send(AskWhy{"a", "ann"});
        advance(host, 30);
        QVERIFY(ann.poll());
        QCOMPARE(ann.roster().at(ann.own().visitor).id, "ann");
        QCOMPARE(ann.snapshot().frame->tick, 30);
        QVERIFY(std::abs(ann.own().figure.position.x - 1) < 1e-4F);
        QCOMPARE(ann.snapshot().frame->figures[0].focus, ann.own().visitor);
        QVERIFY(ann.takeAnswer()->explanation->sees);
    }

    void aClientHasOnlyItsOwnRights() {
        Host host(lover());
        Client ann = connectTo(host, Rights::Visitor);
        Client bob = connectTo(host, Rights::Visitor);
        ann.send(Enter{"ann"});
        bob.send(Enter{"ann"});
        bob.send(Steer{1, {3, 0}});
        bob.send(Pause{});
        bob.send(Revise{std::make_shared<const Project>()});
        ann.send(Steer{.velocity = {std::numeric_limits<float>::quiet_NaN(), 0}});
        advance(host, 5);
        ann.poll();
        bob.poll();
        QCOMPARE(ann.own().figure.position, Vec3(0, 0, 8));
        QCOMPARE(ann.takeRefusals().size(), 1U);
        QCOMPARE(bob.takeRefusals().size(), 4U);
        QCOMPARE(host.simulation().state().tick, 5);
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
        Connection connection = connectInMemory();
        Client author(std::move(connection.clientEnd));
        author.send(Watch{});
        HostThread running(Host(lover()), std::move(connection.hostEnd));
        QTRY_VERIFY((author.poll(), author.snapshot().frame && author.snapshot().frame->tick > 2));
        author.send(Pause{});
        author.send(AskWhy{"a", "nobody"});
        std::optional<Answer> answer;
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
        QVERIFY(glm::distance(state.kinetics[1].position, {12, 0, -10}) < 1e-3F);
        QVERIFY(std::abs(degrees(state.kinetics[1].heading) - 10) < 0.01F);
        QVERIFY(run.playTo(200));
        QVERIFY(glm::distance(state.kinetics[1].position, {14, 0, -10}) < 1e-3F);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
