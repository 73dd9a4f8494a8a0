#include "asset/asset_file.h"
#include "asset/shapes.h"
#include "core/bytes.h"
#include "net/bundles/custom_avatar.h"
#include "support/runner.h"
#include "support/test_server.h"
#include "support/worlds.h"

#include <QTest>

namespace guards_test {

using namespace populace;
using net::AccessLevel;
using net::DisconnectReason;
using test::TestServer;
using Decree = net::AdminRequest::Verb;

namespace {

const std::string green = "name: Green\nagents: [{id: a, position: [0, 0, 0]}]\n";

/// A caller that sends whatever the test likes.
class Stranger {
public:
    explicit Stranger(TestServer& world, std::uint32_t version = net::protocolVersion)
        : world_(world),
          line_(endpoint_.connectTo(world->invite(AccessLevel::Visit), {}, version)) {
        until([&] { return line_->secure() || line_->disconnectReason(); });
    }

    net::Connection& line() { return *line_; }

    void introduce(const net::KeyPair& claimed, const net::KeyPair& own) {
        const auto oath =
            own.sign(net::authenticationText(net::KeyExchange::Side::Client, line_->transcript()));
        sendToServer(*line_, net::Credentials{world_->invite(AccessLevel::Visit).token,
                                              claimed.publicKey(), oath});
    }
    void introduce() {
        const auto key = net::KeyPair::generate();
        introduce(key, key);
    }

    void until(const std::function<bool()>& holds) {
        world_.advanceUntil([&] { return endpoint_.service(), holds(); });
    }
    DisconnectReason end() {
        until([&] { return line_->disconnectReason().has_value(); });
        return *line_->disconnectReason();
    }

private:
    TestServer& world_;
    net::Endpoint endpoint_ = *net::Endpoint::createClient();
    std::unique_ptr<net::Connection> line_;
};

std::string explained(const Result<net::AdminReply>& reply) {
    return toText(reply.diagnostics());
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSealedMessageOpensOnceAndOnlyUnchanged() {
        using Verdict = net::Cipher::OpenResult;
        net::KeyExchange caller;
        net::KeyExchange server;
        net::Cipher near = *caller.deriveCipher(server.publicKey(), net::KeyExchange::Side::Client);
        net::Cipher far = *server.deriveCipher(caller.publicKey(), net::KeyExchange::Side::Server);
        const auto open = [](net::Cipher& cipher, std::string sealed,
                             Delivery lane = Delivery::Latest) {
            return cipher.open(sealed, lane);
        };
        const std::string first = near.seal("a secret", Delivery::Latest);
        std::string second = near.seal("a secret", Delivery::Latest);
        QVERIFY(first.find("secret") == std::string::npos && first.substr(8) != second.substr(8));
        for (std::size_t i = 0; i < first.size(); ++i) {
            std::string changed = first;
            changed[i] ^= 1;
            QVERIFY(open(far, changed) == Verdict::Forged);
        }
        QVERIFY(open(near, first) == Verdict::Forged);
        QVERIFY(open(far, first, Delivery::Reliable) == Verdict::Forged);
        QVERIFY(far.open(second, Delivery::Latest) == Verdict::Accepted && second == "a secret");
        QVERIFY(open(far, first) == Verdict::Accepted);
        QVERIFY(open(far, first) == Verdict::Replayed);
    }

    void anInviteIsReadAsPeopleCopyIt() {
        const net::Invite invite{{"example.org", 7700}, net::digestOf("a"), net::randomToken()};
        const std::string text = toText(invite);
        const test::Scratch scratch;
        for (const std::string& copied :
             {text, "  " + text + "\r\n", "POPULACE" + text.substr(8) + '/',
              '@' + scratch.write("invite.txt", "\xef\xbb\xbf" + text + "\r\n").string()}) {
            QCOMPARE(toText(*net::parseInvite(copied)), text);
        }
        const std::string fault =
            toText(net::parseInvite(text.substr(0, text.size() - 4)).diagnostics());
        VERIFY_HOLDS(fault, "cut short");
        QVERIFY(fault.find(text.substr(40, 10)) == std::string::npos);
    }

    void eachWayOfNotGettingInHasItsMessage() {
        TestServer world(green, {.visitorLimit = 1});
        net::Invite wrong = world->invite(AccessLevel::Visit);
        wrong.token[3] ^= 1;
        VERIFY_HOLDS(world.connectClient({wrong}).fault(), "does not know this invite");
        wrong = world->invite(AccessLevel::Visit);
        wrong.server = net::KeyPair::generate().publicKey();
        VERIFY_HOLDS(world.connectClient({wrong}).fault(), "for another server");
        QVERIFY(Stranger(world, net::protocolVersion + 1).end() ==
                DisconnectReason::VersionMismatch);
        QCOMPARE(world.enter("ann").fault(), "");
        VERIFY_HOLDS(world.enter("bob").fault(), "is full");
        VERIFY_OK(world.adminClient(AccessLevel::Publish).sendRequest({}));

        const net::Invite invite = world->invite(AccessLevel::Visit);
        world.kill();
        VERIFY_HOLDS(world.connectClient({invite}).fault(), "no server answers");
    }

    void aBadMessageCostsOnlyItsSender() {
        TestServer world(green);
        const auto key = net::KeyPair::generate();
        TestServer::TestClient& ann = world.enter("ann", key);
        const std::string steer = net::encode(Command(Steer{}));
        for (const std::string& bytes : {std::string("\xee"), steer.substr(0, 5), steer + '!',
                                         net::encode(net::ToServer(net::Chunk{"unasked"})),
                                         net::encode(Command(Steer{.heading = NAN})),
                                         net::encode(Command(SetMood{.mood = Mood{99}}))}) {
            Stranger stranger(world);
            stranger.introduce();
            stranger.line().send(bytes, Delivery::Reliable);
            QVERIFY(stranger.end() == DisconnectReason::Malformed);
        }
        Stranger impostor(world);
        impostor.introduce(key, net::KeyPair::generate());
        QVERIFY(impostor.end() == DisconnectReason::Malformed);

        Stranger flooder(world);
        flooder.introduce();
        for (int i = 0; i < 3000; ++i) {
            sendToServer(flooder.line(), Command(Say{.text = "spam"}));
        }
        QVERIFY(flooder.end() == DisconnectReason::RateLimited);
        QVERIFY(ann.fault().empty() && ann.figureOf("ann").mode == Mode::Visitor);
    }

    void rightsAreSeparateAndInvitesCanBeRevoked() {
        TestServer world(green);
        const net::Bundle bundle(test::projectOf("name: Mine"), test::plugins().catalogue());
        VERIFY_HOLDS(explained(world.adminClient(AccessLevel::Visit).publish(bundle)),
                     "needs a publisher's");
        VERIFY_HOLDS(explained(world.adminClient(AccessLevel::Visit).sendRequest({})),
                     "needs a publisher's");
        VERIFY_HOLDS(
            explained(
                world.adminClient(AccessLevel::Publish).sendRequest({Decree::InvitePublisher})),
            "owner's");

        net::AdminClient owner = world.adminClient(AccessLevel::Own);
        const std::string lent = owner.sendRequest({Decree::InviteVisitor})->invite;
        TestServer::TestClient& ann = world.enter("ann");
        TestServer::TestClient& bob = world.connectClient({*net::parseInvite(lent)});
        QVERIFY(
            !owner.sendRequest({Decree::Revoke, '@' + world.scratch.write("lent", lent).string()}));
        VERIFY_OK(owner.sendRequest({Decree::Revoke, lent}));
        world.advanceUntil([&] { return !bob.fault().empty(); });
        VERIFY_HOLDS(bob.fault(), "revoked");
        QCOMPARE(ann.fault(), "");
        world.kill();
        world.start();
        VERIFY_HOLDS(world.connectClient({*net::parseInvite(lent)}).fault(), "does not know");
    }

    void aBanOutlastsTheServerAndAKickDoesNot() {
        TestServer world(green);
        const auto key = net::KeyPair::generate();
        for (const auto& [verb, word] :
             {std::pair{Decree::Kick, "were kicked"}, {Decree::Ban, "banned"}}) {
            TestServer::TestClient& ann = world.enter("ann", key);
            VERIFY_OK(world.adminClient(AccessLevel::Publish).sendRequest({verb, "Ann"}));
            world.advanceUntil([&] { return !ann.fault().empty(); });
            VERIFY_HOLDS(ann.fault(), word);
        }
        world.kill();
        world.start();
        VERIFY_HOLDS(world.enter("another name", key).fault(), "banned");
        VERIFY_OK(world.adminClient(AccessLevel::Publish).sendRequest({Decree::Unban, "ann"}));
        QCOMPARE(world.enter("ann", key).fault(), "");
    }

    void nobodyTakesAnothersNameOrChoosesWhereToLand() {
        TestServer world(green + "entry: {position: [0, 0, 9]}");
        world.enter("ann");
        TestServer::TestClient& other = world.connectClient({world->invite(AccessLevel::Visit)});
        other.client.send(Enter{"line\nbreak"});
        other.client.send(Enter{"ANN", Placement{{20, 0, 20}}});
        other.client.send(SetAppearance{.appearance = {"ann"}});
        world.enter("a");
        world.advance(1);
        const Roster& roster = world.state().roster;
        QCOMPARE(roster.at(2).id + ", " + roster.at(2).displayName() + ", " + roster.at(3).id,
                 "ANN 2, ann 2, a'");
        QVERIFY(glm::distance(world.state().kinematics[2].position, {0, 0, 9}) < 2);
        QVERIFY(world.log().find("break") == std::string::npos);
    }

    void secretsAreTheOwnersAloneAndNeverLogged() {
        namespace fs = std::filesystem;
        TestServer world(green);
        world.enter("ann");
        VERIFY_HOLDS(world.log(), "'ann' enters");
        for (const AccessLevel right :
             {AccessLevel::Visit, AccessLevel::Publish, AccessLevel::Own}) {
            const std::string invite = toText(world->invite(right));
            QVERIFY(world.log().find(invite.substr(invite.size() - 12)) == std::string::npos);
        }
        for (const char* name : {".", "key", "register", "owner.invite", "publisher.invite"}) {
            QVERIFY2((fs::status(world.scratch.path("data") / name).permissions() &
                      (fs::perms::group_all | fs::perms::others_all)) == fs::perms::none,
                     name);
        }
    }

    void aWorldNamesNoPathOutsideItself() {
        TestServer world(green);
        const std::string there =
            world.scratch.write("box.asset", encodeAsset({.mesh = box({}, Vec3(1), {})}));
        // A `Bundle` renames its files, so these worlds are stored as a hostile program would.
        const net::BlobStore store(world.scratch.path("blobs"));
        const auto loadWith = [&](const std::string& file) {
            const std::string text =
                compressed("populace: 1\nmodels: [{id: m, file: '" + file + "'}]");
            const net::Blob blob = net::Blob::of(text);
            static_cast<void>(store.write(blob, 0, text));
            return net::loadBundle({.world = blob}, store, test::plugins(), nullptr);
        };
        for (const std::string& file : {there, std::string("../box.asset")}) {
            VERIFY_HOLDS(toText(loadWith(file).diagnostics()), "outside the world's folder");
        }

        const auto before = std::filesystem::current_path();
        std::filesystem::current_path(world.scratch.path());
        const auto loaded = loadWith("box.asset");
        std::filesystem::current_path(before);
        VERIFY_OK(loaded);
        QVERIFY((*loaded)->project.assets.empty());
    }

    void anOwnAvatarTravelsOnlyWhereItIsSoundAndAllowed() {
        TestServer world(green);
        TestServer::TestClient& ann = world.enter("ann");
        const TestServer::TestClient& bob = world.enter("bob");
        const auto wear = [&](const std::string& bytes) {
            const net::Blob blob = net::Blob::of(bytes);
            static_cast<void>(ann.library.store().write(blob, 0, bytes));
            ann.client.send(SetAppearance{.appearance = {.wears = net::avatarIdOf(blob)}});
            return net::avatarIdOf(blob);
        };
        const auto refusal = [&] {
            Diagnostics refusals;
            world.advanceUntil([&] { return !(refusals = ann.client.takeRefusals()).empty(); });
            return toText(refusals);
        };
        const std::string cone = encodeAsset({.mesh = populace::cone({}, Vec3(1), {})});
        wear(cone);
        const std::string forbidden = refusal();
        VERIFY_HOLDS(forbidden, "does not allow");
        VERIFY_OK(world.publish(test::projectOf(green + "visitors: {own_avatars: true}"), true));
        wear(cone.substr(0, cone.size() - 1));
        const std::string unsound = refusal();
        VERIFY_HOLDS(unsound, "must be a figure");
        wear(std::string(net::maxAvatarSize + 1, 'x'));
        const std::string large = refusal();
        VERIFY_HOLDS(large, "at most 8 MB");

        const std::string wears = wear(cone);
        world.advanceUntil([&] { return bob.attendance().avatars().contains(wears); });
        QCOMPARE(bob.client.roster().at(1).style->looks.character, wears);
        QCOMPARE(encodeAsset(*bob.attendance().avatars().at(wears)), cone);
    }
};

POPULACE_TEST(GuardsTest)

} // namespace guards_test

#include "guards_test.moc"
