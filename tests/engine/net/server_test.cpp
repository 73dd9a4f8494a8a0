#include "asset/shapes.h"
#include "core/file.h"
#include "replay/take_file.h"
#include "sim/persistence/saved_state.h"
#include "storage/project_files.h"
#include "support/runner.h"
#include "support/test_server.h"
#include "support/worlds.h"

#include <QTest>

namespace server_test {

using namespace populace;
using net::AccessLevel;
using test::TestServer;
using Progress = net::VisitStatus::Stage;
using Decree = net::AdminRequest::Verb;

namespace {

const std::string court = R"(
name: Court
entry: {position: [0, 0, 3]}
visitors: {carry: true, build: true}
props: [{id: jug, use: item, size: [0.2, 0.3, 0.2], position: [1, 0, 3]}]
agents:
  - {id: friend, position: [0, 0, 0], routine: {kind: stand}, social: {adapts: true}}
  - {id: walker, position: [-20, 0, -20], routine: {kind: route, points: [[-17, 0, -20], [-17, 0, 20]]}}
)";

/// With two models that do not compress.
Project furnished(std::uint64_t secondSeed) {
    Project project = test::projectOf(R"(
models: [{id: one, file: one.asset}, {id: two, file: two.asset}]
props: [{id: first, model: one, position: [5, 0, 5]}, {id: second, model: two, position: [8, 0, 5]}]
)");
    for (const auto& [id, seed] : {std::pair{"one", std::uint64_t{1}}, {"two", secondSeed}}) {
        Asset model{.mesh = box({}, Vec3(1), {})};
        for (std::uint64_t i = 0; i < 50'000; ++i) {
            const Random random = Random(seed)[i];
            model.mesh.vertices.push_back(
                {{random[0U].unit(), random[1U].unit(), random[2U].unit()}});
        }
        project.assets[id] = std::make_shared<const Asset>(std::move(model));
    }
    return project;
}

double adaptedFeelingIn(const TestServer& world) {
    const auto& all = world.state().memory.recollections;
    const auto found = std::ranges::find(all, "ann", &Recollection::visitor);
    return found == all.end() ? 0 : found->shift;
}

void harass(TestServer& world, TestServer::TestClient& guest) {
    guest.client.send(Steer{.velocity = {0, -4}, .heading = pi});
    world.advanceUntil([&] { return adaptedFeelingIn(world) < 0; });
    guest.client.send(Steer{.velocity = {4, 4}});
    world.advance(30);
    guest.client.send(Steer{});
    world.advance(1);
}

Vec3 placeOf(const TestServer& world, const std::string& id) {
    return world.state().kinematics.at(world.state().find(id)).position;
}

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledServerCarriesOnAndItsVisitorsComeBack() {
        TestServer world(court);
        const auto key = net::KeyPair::generate();
        TestServer::TestClient& ann = world.enter("ann", key);
        ann.client.send(Carry{});
        ann.client.send(Build{.cell = blockCellAt({-3, 0, 3}), .colour = 1});
        harass(world, ann);
        ann.client.send(Carry{});
        world.advance(150);
        VERIFY_OK(world->save());
        const State saved = world.state();
        world.advance(20);

        world.kill();
        world.advanceUntil(
            [&] { return ann.attendance().status().stage == Progress::Reconnecting; });
        world.start();
        QCOMPARE(world.state().tick, saved.tick);
        QCOMPARE(placeOf(world, "walker"), saved.kinematics[1].position);
        QCOMPARE(world.state().routineProgress[1].leg, 1U);
        QVERIFY(world.state().memory == saved.memory && *world.state().blocks == *saved.blocks);
        QCOMPARE(world.state().minds.propStates[0].position, saved.minds.propStates[0].position);
        world.advanceUntil([&] {
            return world.state().find("ann") != nobody && ann.figureOf("ann").mode == Mode::Visitor;
        });
        world.advanceUntil([&] { return listOf(ann.client.snapshot().frame->blocks).size() == 1; });

        // A new name does not shake the grudge off.
        TestServer::TestClient& again = world.enter("innocent", key);
        world.advanceUntil([&] { return !ann.fault().empty(); });
        VERIFY_HOLDS(ann.fault(), "another window");
        QCOMPARE(again.client.roster().at(again.client.own().visitor).id, "ann");
    }

    void mindsAndBodiesCarryOnToo() {
        for (const char* sample : {"projects/minds", "projects/forces", "projects/square"}) {
            const Project project =
                *loadProject(test::sourceFile(sample), test::plugins().catalogue());
            test::Scene scene(project);
            scene.play(12);
            State later = *instantiate(project, test::plugins());
            const std::string kept = serializeState(scene.state());
            QVERIFY(serializeState(later) != kept);
            VERIFY_OK(restoreState(later, kept, ClockMode::Restore));
            QVERIFY(later.minds.memory == scene.state().minds.memory);
            for (const std::uint32_t body : later.forces.bodies) {
                QCOMPARE(later.forces.movers[body].position,
                         scene.state().forces.movers[body].position);
            }
            Simulation simulation(std::move(later), 1);
            for (int tick = 0; tick < 10; ++tick) {
                simulation.step();
            }
            for (Inhabitant one = 0; one < scene.state().agents; ++one) {
                QVERIFY(glm::distance(simulation.state().kinematics[one].position,
                                      scene.state().kinematics[one].position) < 2);
            }
        }
    }

    void aDamagedOrNewerFolderIsRefusedAndLeftAlone() {
        for (const char* name : {"key", "register", "revisions", "run"}) {
            TestServer world(court);
            VERIFY_OK(world->save());
            world.kill();
            const auto file = world.scratch.path("data") / name;
            const std::string whole = test::contents(file);
            std::string newer = whole;
            ++newer[newer.find('\n') + 1];
            for (const auto& [bytes, word] : {std::pair{newer, "a newer Populace"},
                                              {whole.substr(0, whole.size() - 3), "damaged"}}) {
                VERIFY_OK(writeFile(file, bytes));
                const std::string faults =
                    toText(net::Server::start({world.scratch.path("data"), {"127.0.0.1", 0}},
                                              test::plugins())
                               .diagnostics());
                VERIFY_HOLDS(faults, word);
                VERIFY_HOLDS(faults, name);
                QCOMPARE(test::contents(file), bytes);
            }
        }
    }

    void theFirstVersionsFolderStillOpens() {
        TestServer world;
        world.kill();
        std::filesystem::copy(test::sourceFile("tests/frozen/1/server"), world.scratch.path("data"),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
        world.start();
        QVERIFY(world.state().settings.name == "Court" && adaptedFeelingIn(world) < 0);
        QVERIFY(listOf(world.state().blocks).size() == 1 &&
                world.state().routineProgress[1].leg == 1);
        QCOMPARE(world.enter("ann").client.roster().back().id, "ann 2");
    }

    void anEmptyWorldPausesIfItsAuthorSaysSo() {
        TestServer world("visitors: {runs_empty: false}");
        world.advance(5);
        const TestServer::TestClient& ann = world.enter("ann");
        world.advance(5);
        world.dropClient(ann);
        world.advance(5);
        QCOMPARE(world.state().tick, 5);
        VERIFY_OK(world.publish(test::projectOf("name: Restless")));
        world.advance(5);
        QCOMPARE(world.state().tick, 10);
    }

    void onlyWhatChangedIsSentAndACutOffIsTakenUp() {
        TestServer world(court);
        const net::Bundle first(furnished(2), test::plugins().catalogue());
        const std::uint64_t each = first.manifest().assets[0].second.size;
        net::AdminClient quitter =
            world.adminClient(AccessLevel::Publish, [&](const net::UploadProgress& uploadProgress) {
                return uploadProgress.fetched < each * 5 / 4;
            });
        QVERIFY(!quitter.publish(first));
        world.advanceUntil([&] { return world.log().find("cut off") != std::string::npos; });
        QVERIFY(world->status().revision == 1 &&
                world->hostedWorld()->loadedWorld()->project.assets.empty());

        net::AdminClient adminClient = world.adminClient(AccessLevel::Publish);
        QVERIFY(adminClient.publish(first));
        QVERIFY(adminClient.bytesSent() > 0 && adminClient.bytesSent() < each * 4 / 5);
        QVERIFY(adminClient.publish({furnished(3), test::plugins().catalogue()}));
        QVERIFY(adminClient.bytesSent() > each * 9 / 10 &&
                adminClient.bytesSent() < each * 11 / 10);
        QCOMPARE(world.enter("ann")
                     .attendance()
                     .world()
                     ->project.assets.at("two")
                     ->mesh.vertices.back()
                     .position,
                 furnished(3).assets.at("two")->mesh.vertices.back().position);
    }

    void publishingAgainKeepsVisitorsAndGrudgesAndCanBeUndone() {
        TestServer world(court);
        TestServer::TestClient& ann = world.enter("ann");
        harass(world, ann);
        const double adaptedFeeling = adaptedFeelingIn(world);
        const Vec3 place = placeOf(world, "ann");
        VERIFY_OK(world.publish(test::projectOf(court + "  - {id: added, position: [9, 0, -9]}")));
        QCOMPARE(placeOf(world, "walker"), Vec3(-20, 0, -20));
        QVERIFY(adaptedFeelingIn(world) == adaptedFeeling && placeOf(world, "ann") == place);
        world.advanceUntil([&] { return ann.figureOf("added").mode == Mode::Calm; });
        QCOMPARE(ann.client.roster().at(ann.client.own().visitor).id, "ann");

        VERIFY_HOLDS(
            toText(world.publish(test::projectOf("agents: [{id: ann, position: [0, 0, 0]}]"))
                       .diagnostics()),
            "is a visitor's id");
        QCOMPARE(
            world.adminClient(AccessLevel::Publish).sendRequest({Decree::Restore})->status.agents,
            2U);
        world.advanceUntil([&] { return ann.client.roster().size() == 3; });
        QCOMPARE(ann.attendance().disconnectCount(), 0U);
    }

    void aLiveEditReachesEveryoneAndMovesNobody() {
        TestServer world(court);
        const TestServer::TestClient& ann = world.enter("ann");
        world.advance(60);
        const Vec3 place = placeOf(world, "walker");
        VERIFY_OK(world.publish(
            test::projectOf(court + "walls: [{id: w, from: [5, 0], to: [5, 9]}]"), true));
        QVERIFY(placeOf(world, "walker") == place && world->status().revision == 1);
        const auto seesTheWall = [](const TestServer::TestClient& guest) {
            return guest.attendance().world()->project.world.find(Kind::Wall, "w") != nullptr;
        };
        world.advanceUntil([&] { return seesTheWall(ann); });
        QVERIFY(seesTheWall(world.enter("late")));
    }

    void anEarlyVisitorComesInWithTheFirstWorld() {
        TestServer world;
        const TestServer::TestClient& ann = world.enter("ann");
        QVERIFY(ann.attendance().status().stage == Progress::Unpublished);
        VERIFY_OK(world.publish(test::projectOf(court)));
        world.advanceUntil([&] { return ann.figureOf("ann").mode == Mode::Visitor; });
    }

    void aWorldArrivesOverABadLink() {
        TestServer world;
        VERIFY_OK(world.publish(furnished(2)));
        TestServer::TestClient& ann =
            world.connectClient({.invite = world->invite(AccessLevel::Visit),
                                 .networkSimulation = {0.1, std::chrono::milliseconds(20)}});
        ann.client.send(Watch{});
        ann.client.send(Enter{"ann"});
        world.advanceUntil([&] { return ann.figureOf("ann").mode == Mode::Visitor; });
        QVERIFY(ann.attendance().world()->project.assets.size() == 2 &&
                ann.attendance().disconnectCount() == 0);
    }

    void theServersTakePlaysOutTheSame() {
        const test::Scratch out;
        TestServer world(court, {.take = out.path("run.take")});
        harass(world, world.enter("ann"));
        VERIFY_OK(world->save());
        world.kill();
        world.start();
        QVERIFY(adaptedFeelingIn(world) < 0);
        TestServer::TestClient& bob = world.enter("bob");
        bob.client.send(SetAppearance{.appearance = {"Bob"}});
        bob.client.send(Say{.text = "hello"});
        bob.client.send(Build{.cell = blockCellAt({-3, 0, 3}), .colour = 1});
        world.advance(20);
        VERIFY_OK(world.publish(test::projectOf(court + "walls: [{id: w}]")));
        world.advance(20);
        VERIFY_OK(world->save());

        const auto take = loadTake(out.path("run.take"), test::plugins().catalogue());
        VERIFY_OK(take);
        Simulation again(*instantiate(*take->project, test::plugins(), take->startOptions));
        for (const TickRecord& beat : take->tickRecords) {
            for (const RecordedCommand& order : beat.commands) {
                QVERIFY(again.applyCommand(fromRecorded(again.state(), order)));
            }
            again.step();
        }
        QCOMPARE(hashOf(again.state()), hashOf(world.state()));
    }
};

POPULACE_TEST(ServerTest)

} // namespace server_test

#include "server_test.moc"
