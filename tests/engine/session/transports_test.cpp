#include "session/scripted_client.h"
#include "support/runner.h"
#include "support/test_server.h"
#include "support/worlds.h"

#include <QTest>

namespace transports_test {

using namespace populace;

namespace {

const std::string yard = R"(
entry: {position: [0, 0, 8]}
visitors: {carry: true, build: true}
props: [{id: jug, use: item, size: [0.2, 0.3, 0.2], position: [1, 0, 8]}]
agents:
  - {id: a, position: [0, 0, 0], routine: {kind: stand}, feelings: [{toward: avatars, value: love}]}
  - {id: b, position: [3, 0, 9], heading: 90, routine: {kind: stand}, hearing: {radius: 12}}
)";

/// One running world, behind either transport.
class Session {
public:
    explicit Session(bool published) {
        if (published) {
            published_.emplace(yard);
        } else {
            host_.emplace(Simulation(*instantiate(test::projectOf(yard), test::plugins()), 1));
        }
    }

    const State& state() const { return host_ ? host_->simulation().state() : published_->state(); }

    /// It watches, and enters if it has a name.
    Client& join(const std::string& name, Rights rights = Rights::Visitor) {
        const auto right =
            rights == Rights::Author ? net::AccessLevel::Publish : net::AccessLevel::Visit;
        Client& client = host_ ? clients_.emplace_back(connectTo(*host_, rights))
                               : published_->connectClient({(*published_)->invite(right)}).client;
        client.send(Watch{});
        if (!name.empty()) {
            client.send(Enter{name});
        }
        advance(0);
        return client;
    }

    void advance(int ticks) {
        if (published_) {
            published_->advance(ticks);
            return;
        }
        for (host_->serve(); ticks > 0; --ticks) {
            host_->step();
            host_->serve();
        }
        std::ranges::for_each(clients_, &Client::poll);
    }

private:
    std::optional<Host> host_;
    std::list<Client> clients_;
    std::optional<test::TestServer> published_;
};

Session session() {
    QFETCH_GLOBAL(bool, published);
    return Session(published);
}

const Frame& frameOf(const Client& client) {
    return *client.snapshot().frame;
}

} // namespace

class TransportsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("published");
        QTest::newRow("in memory") << false;
        QTest::newRow("over ENet") << true;
    }

    void theAuthorSetsThePaceAndSteps() {
        Session world = session();
        Client& author = world.join("", Rights::Author);
        Client& guest = world.join("");
        const auto ticksAfter = [&](Client& client, const ToHost& message) {
            const Tick before = world.state().tick;
            client.send(message);
            world.advance(8);
            return world.state().tick - before;
        };
        QCOMPARE(ticksAfter(author, Pace{0.25F}), 2);
        QCOMPARE(ticksAfter(author, Pace{4}), 32);
        QCOMPARE(ticksAfter(guest, Pace{1}), 32);
        QCOMPARE(ticksAfter(author, Pause{}), 0);
        QCOMPARE(ticksAfter(guest, StepOnce{}), 0);
        QCOMPARE(ticksAfter(author, StepOnce{}), 1);
    }

    void commandsGoInAndFramesComeOut() {
        Session world = session();
        Client& ann = world.join("ann");
        ann.send(Steer{.velocity = {1, 0}});
        ann.send(AskWhy{"a", "ann"});
        world.advance(30);
        QCOMPARE(ann.roster().at(ann.own().visitor).id, "ann");
        QCOMPARE(frameOf(ann).tick, 30);
        QVERIFY(std::abs(ann.own().figure.position.x - 1) < 1e-4F);
        QCOMPARE(frameOf(ann).figures[0].focus, ann.own().visitor);
        QVERIFY(ann.takeAnswer()->explanation->sees);
    }

    void aClientHasOnlyItsOwnRights() {
        Session world = session();
        Client& ann = world.join("ann");
        Client& bob = world.join("");
        bob.send(Steer{ann.own().visitor, {3, 0}});
        bob.send(Pause{});
        bob.send(UpdateProject{std::make_shared<const Project>()});
        bob.send(Possess{"a"});
        bob.send(Demolish{});
        ann.send(Steer{.velocity = {1e9F, 0}});
        world.advance(5);
        QCOMPARE(ann.own().figure.position, Vec3(0, 0, 8));
        QCOMPARE(ann.takeRefusals().size(), 1U);
        QCOMPARE(bob.takeRefusals().size(), 5U);
        QCOMPARE(world.state().tick, 5);
    }

    void nobodyOutrunsTheirAvatarOrWalksOnInSilence() {
        Session world = session();
        Client& ann = world.join("ann");
        ann.send(TimedSteer{{.velocity = {-500, 0}}, 7});
        world.advance(30);
        QVERIFY(std::abs(ann.own().figure.position.x + visitorTopSpeed) < 1e-3F);
        QVERIFY(std::abs(ann.own().asOf - 8) < 1e-6);
        world.advance(30);
        QVERIFY(ann.own().figure.position.x > -visitorTopSpeed - 0.5F);
    }

    void othersSeeLooksGesturesAndGoings() {
        Session world = session();
        Client& ann = world.join("ann");
        Client& bob = world.join("bob");
        const Appearance appearance{"Änn", "", randomGenes(Random(5))};
        ann.send(SetAppearance{.appearance = appearance});
        ann.send(MakeGesture{.gesture = Gesture::Bow, .assetGesture = 200});
        ann.send(SetMood{.mood = Mood::Sad});
        world.advance(4);
        const Inhabitant one = ann.own().visitor;
        QVERIFY(bob.roster().at(one).appearance() == appearance);
        const Figure seen = frameOf(bob).figures.at(one);
        QVERIFY(seen.action == Action::Gesture && seen.gesture == Gesture::Bow &&
                seen.assetGesture == 200 && seen.mood == Mood::Sad);
        ann.send(Leave{});
        world.advance(2);
        QVERIFY(frameOf(bob).figures.at(one).mode == Mode::Absent);
    }

    void chatIsReadByVisitorsAndHeardByAgents() {
        Session world = session();
        Client& ann = world.join("ann");
        Client& bob = world.join("");
        const auto hears = [&] {
            ann.send(AskWhy{"b", "ann"});
            world.advance(0);
            return ann.takeAnswer()->explanation->hears;
        };
        QVERIFY(!hears());
        ann.send(Say{.text = "<b>Grüß dich</b>"});
        ann.send(Say{.text = "two\nlines"});
        ann.send(Say{.text = "\x1b[2J"});
        world.advance(3);
        QVERIFY(hears());
        QCOMPARE(ann.takeRefusals().size(), 2U);
        const std::vector<Chat> chat = bob.takeChat();
        QVERIFY(chat.size() == 1 && chat[0].speaker == "ann" && chat[0].text == "<b>Grüß dich</b>");
        QCOMPARE(frameOf(bob).activities.at(0).says, chat[0].text);
        world.advance(150);
        QVERIFY(frameOf(bob).activities.empty());
    }

    void anItemHasOneHolderAndStaysWhereItIsPut() {
        Session world = session();
        Client& ann = world.join("ann");
        Client& bob = world.join("bob");
        bob.send(Steer{.velocity = {1, 0}}); // Out of her way.
        ann.send(Carry{});
        world.advance(24);
        bob.send(Carry{});
        ann.send(Steer{.velocity = {0, 3}});
        world.advance(60);
        QCOMPARE(frameOf(bob).props.at(0).holder, ann.own().visitor);
        QCOMPARE(bob.takeRefusals().size(), 1U);
        ann.send(Leave{});
        world.advance(2);
        QCOMPARE(frameOf(bob).props.at(0).holder, nobody);
        QVERIFY(glm::distance(frameOf(bob).props.at(0).position, {0, 0, 14.7F}) < 0.05F);
    }

    void blocksAreSolidAndBelongToTheirBuilder() {
        Session world = session();
        Client& ann = world.join("ann");
        Client& bob = world.join("bob");
        bob.send(Steer{.velocity = {1, 0}});
        world.advance(24);
        for (const float x : {-0.25F, 0.25F}) {
            ann.send(Build{.cell = blockCellAt({x, 0, 11}), .colour = 2});
        }
        ann.send(Build{.cell = blockCellAt({0, 0, 25}), .colour = 2}); // Out of reach.
        ann.send(Build{.cell = blockCellAt({0, 0, 8}), .colour = 2});  // On her own feet.
        ann.send(Build{.cell = blockCellAt({0, -1, 9}), .colour = 2}); // Underground.
        ann.send(Steer{.velocity = {0, 3}});
        world.advance(1);
        bob.send(Build{.cell = blockCellAt({0.25F, 0, 11})});
        world.advance(45);
        QCOMPARE(ann.takeRefusals().size(), 3U);
        const std::string refusal = toText(bob.takeRefusals());
        VERIFY_HOLDS(refusal, "your own blocks");
        QCOMPARE(listOf(frameOf(bob).blocks).size(), 2U);
        QVERIFY(std::abs(ann.own().figure.position.z - 10.7F) < 0.02F);
        ann.send(Build{.cell = blockCellAt({0.25F, 0, 11})});
        world.advance(2);
        QCOMPARE(listOf(frameOf(bob).blocks).size(), 1U);
    }

    void theSameCommandsGiveTheSameHash() {
        const auto hashAfter = [](Session world, float speed) {
            Client& ann = world.join("ann");
            ann.send(Carry{});
            ann.send(Build{.cell = blockCellAt({2, 0, 5}), .colour = 1});
            for (int tick = 0; tick < 120; ++tick) {
                const float heading = 3 + 0.02F * static_cast<float>(tick);
                ann.send(Steer{.velocity = direction(heading) * speed, .heading = heading});
                if (tick == 40) {
                    ann.send(Say{.text = "hello"});
                }
                world.advance(1);
            }
            return hashOf(world.state());
        };
        QCOMPARE(hashAfter(session(), 2), hashAfter(Session(false), 2));
        QVERIFY(hashAfter(session(), 2.001F) != hashAfter(Session(false), 2));
    }
};

POPULACE_TEST(TransportsTest)

} // namespace transports_test

#include "transports_test.moc"
