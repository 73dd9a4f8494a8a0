#include "support/files.h"
#include "support/runner.h"
#include "support/test_server.h"
#include "support/worlds.h"

#include <QTest>

namespace newcomers_test {

using namespace populace;

namespace {

const std::string street =
    "entry: {position: [0, 0, -6]}\n"
    "species: [{id: folk, body: {height: {min: 1.5, max: 1.9}}}]\n"
    "sources: [{id: west, species: folk, position: [-6, 0, 0], size: [2, 6], rate: 2,"
    " in_groups: 0.5}]\n"
    "sinks: [{id: east, position: [6, 0, 0], size: [2, 6]}]";

/// One who came a few seconds ago, and is still on the way.
Inhabitant someoneMidway(const State& state) {
    for (Inhabitant one = 0; one < state.agents; ++one) {
        if (state.isPresent(one) && std::abs(state.kinematics[one].position.x + 1) < 2) {
            return one;
        }
    }
    throw std::runtime_error("nobody is midway");
}

} // namespace

class NewcomersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClientSeesEachNewcomerAsItselfAndARestartKeepsThem() {
        test::TestServer server(street);
        const auto& ann = server.enter("Ann");
        for (int round = 0; round < 4; ++round) { // Long enough for slots to be used again.
            server.advance(8 * ticksPerSecond);
            const Inhabitant one = someoneMidway(server.state());
            const Profile& profile = server.state().roster[one];
            QVERIFY(glm::distance(ann.figureOf(profile.id).position,
                                  server.state().kinematics[one].position) < 0.5F);
            QCOMPARE(ann.client.roster().at(one).body.height, profile.body.height);
        }
        const Inhabitant one = someoneMidway(server.state());
        const std::string id = server.state().roster[one].id;
        const Vec3 place = server.state().kinematics[one].position;
        VERIFY_OK(server->save());
        server.kill();
        server.start();
        QVERIFY(glm::distance(server.state().kinematics.at(server.state().find(id)).position,
                              place) < 0.2F);
    }
};

POPULACE_TEST(NewcomersTest)

} // namespace newcomers_test

#include "newcomers_test.moc"
