#include "asset/asset_file.h"
#include "core/bytes.h"
#include "net/client/server_connection.h"
#include "replay/take_file.h"
#include "support/runner.h"
#include "support/test_server.h"
#include "support/worlds.h"

#include <QRegularExpression>
#include <QTest>

namespace hosting_test {

using namespace populace;
using namespace populace::net;

class HostingTest : public QObject {
    Q_OBJECT

    /// Returns how many of so many clients are admitted.
    static int admitted(test::TestServer& server, const Invite& invite, int count,
                        NetworkSimulation link = {}) {
        std::list<ServerConnection> clients;
        for (int i = 0; i < count; ++i) {
            clients.emplace_back(invite, KeyPair::generate(), link);
        }
        // Each either gets in or times out.
        while (!std::ranges::all_of(clients, [](const ServerConnection& one) {
            return one.accessLevel() || one.disconnectReason();
        })) {
            server->serve(std::chrono::milliseconds(2));
            for (ServerConnection& client : clients) {
                client.service();
                client.receive();
            }
        }
        return static_cast<int>(std::ranges::count_if(
            clients, [](const ServerConnection& one) { return one.accessLevel().has_value(); }));
    }

private Q_SLOTS:
    void aBundleHoldsOnlyWhatRuns() {
        Project project = test::projectOf(
            "# SECRET\n"
            "sounds:\n"
            "  - {id: tune, file: SECRET-1.asset, source: SECRET.wav, licence: By Ann}\n"
            "  - {id: spare, file: b.asset}\n"
            "clips:\n"
            "  - {id: mapped, file: c.asset, bones: [{bone: head, turn: [0, 37, 0]}]}\n"
            "  - {id: jig, file: d.asset, source_folder: SECRET, show: {music: tune}} # SECRET\n"
            "agents:\n"
            "  - id: a\n"
            "    position: [0, 0, 0] # SECRET\n"
            "    routine: {kind: perform, clip: jig}\n"
            "    forces: |\n"
            "      // SECRET\n");
        Asset clip{.rig = {{"hips"}}, .clips = {{"SECRET", 1, 1, {Transform()}}}};
        for (const char* id : {"tune", "spare", "mapped", "jig"}) {
            project.assets[id] = std::make_shared<const Asset>(clip);
        }
        const Bundle bundle(project, test::plugins().catalogue());
        const auto& [world, assets] = bundle.manifest();
        const std::string text = decompressed(bundle.bytesOf(world.digest), 1U << 20U).value();
        QCOMPARE(QString::fromStdString(text).count(QRegularExpression("SECRET|spare|mapped")), 0);
        VERIFY_HOLDS(text, "By Ann");
        VERIFY_HOLDS(text, "[0, 37, 0]");
        QVERIFY(assets.size() == 2 && assets[0].first == "jig" && assets[1].first == "tune");
        QCOMPARE(decodeAsset(bundle.bytesOf(assets[0].second.digest))->clips.at(0).name, "");
    }

    void aBundleHoldsOnlyBodiesThatArePlacedOrOffered() {
        Project project =
            test::projectOf("models:\n"
                            "  - {id: draft, file: a.asset}\n"
                            "  - {id: penguin, file: b.asset, avatar: true}\n"
                            "characters:\n"
                            "  - {id: guest, file: c.asset, avatar: true}\n"
                            "  - {id: host, file: d.asset}\n"
                            "  - {id: private, file: e.asset}\n"
                            "agents:\n"
                            "  - {id: a, position: [0, 0, 0], looks: {character: host}}\n");
        Asset body{.rig = {{"hips"}}};
        body.gestureTable.gestures.emplace_back();
        for (const char* id : {"draft", "penguin", "guest", "host", "private"}) {
            project.assets[id] = std::make_shared<const Asset>(body);
        }
        const Bundle bundle(project, test::plugins().catalogue());
        QStringList sent;
        for (const auto& [id, blob] : bundle.manifest().assets) {
            sent << QString::fromStdString(id);
        }
        QCOMPARE(sent.join(' '), "guest host penguin");
    }

    void aRestartKeepsTheEarlierTake() {
        const test::Scratch takes;
        test::TestServer server("name: Yard", {.take = takes.path("day.take")});
        for (const int ticks : {10, 20}) {
            server.advance(ticks);
            VERIFY_OK(server->save());
            VERIFY_OK(server->save());
            server.kill();
            server.start();
        }
        const auto lengthOf = [&](const char* name) {
            return loadTake(takes.path(name), test::plugins().catalogue())->length();
        };
        QCOMPARE(lengthOf("day.take") - lengthOf("day-1.take"), 10);
        QVERIFY(!std::filesystem::exists(takes.path("day-2.take")));
    }

    void theInvitesToHandOutNameThePublicAddress() {
        const test::TestServer server({}, {.publicHost = "worlds.example.org"});
        const auto fileOf = [&](AccessLevel level) {
            return test::contents(DataStore::inviteFile(server.scratch.path("data"), level));
        };
        VERIFY_HOLDS(fileOf(AccessLevel::Visit), "//worlds.example.org:");
        VERIFY_HOLDS(fileOf(AccessLevel::Publish), "//worlds.example.org:");
        VERIFY_HOLDS(fileOf(AccessLevel::Own), "//127.0.0.1:");
    }

    void aServerMayAnswerFromAnotherAddress() {
        test::TestServer server({}, {.listen = {"0.0.0.0", 0}});
        Invite invite = server->invite(AccessLevel::Visit);
        invite.address.host = "127.0.0.2"; // Linux answers from 127.0.0.1.
        QCOMPARE(admitted(server, invite, 1), 1);
        QCOMPARE(admitted(server, invite, 1, {.latency = std::chrono::milliseconds(1)}), 1);
    }

    void everyoneGetsInAtHeavyLoss() {
        test::TestServer server;
        QCOMPARE(admitted(server, server->invite(AccessLevel::Visit), 200, {.loss = 0.25}), 200);
    }
};

POPULACE_TEST(HostingTest)

} // namespace hosting_test

#include "hosting_test.moc"
