#include "asset/shapes.h"
#include "core/file.h"
#include "replay/take_file.h"
#include "sim/keepsake.h"
#include "storage/project_files.h"
#include "support/published.h"
#include "support/worlds.h"

#include <QTest>

using namespace populace;
using net::Right;
using test::Published;
using Progress = net::Standing::Stage;
using Decree = net::Directive::Verb;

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
    Project project =
        test::projectOf(court + "models: [{id: one, file: one.asset}, {id: two, file: two.asset}]");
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

double grudgeIn(const Published& world) {
    const auto& all = world.state().memory.recollections;
    const auto found = std::ranges::find(all, "ann", &Recollection::visitor);
    return found == all.end() ? 0 : found->shift;
}

void harass(Published& world, Published::Guest& guest) {
    guest.client.send(Steer{.velocity = {0, -4}, .heading = pi});
    world.until([&] { return grudgeIn(world) < 0; });
    guest.client.send(Steer{.velocity = {4, 4}});
    world.advance(30);
    guest.client.send(Steer{});
    world.advance(1);
}

Vec3 placeOf(const Published& world, const std::string& id) {
    return world.state().kinetics.at(world.state().find(id)).position;
}

} // namespace

class ServerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aKilledServerCarriesOnAndItsVisitorsComeBack() {
        Published world(court);
        const auto key = net::KeyPair::fresh();
        Published::Guest& ann = world.enter("ann", key);
        ann.client.send(Carry{});
        ann.client.send(Build{.cell = blockCellAt({-3, 0, 3}), .colour = 1});
        harass(world, ann);
        ann.client.send(Carry{});
        world.advance(150);
        VERIFY_OK(world->save());
        const State saved = world.state();
        world.advance(20);

        world.kill();
        world.until([&] { return ann.attendance().standing().stage == Progress::Redialling; });
        world.start();
        QCOMPARE(world.state().tick, saved.tick);
        QCOMPARE(placeOf(world, "walker"), saved.kinetics[1].position);
        QCOMPARE(world.state().errands[1].leg, 1U);
        QVERIFY(world.state().memory == saved.memory && *world.state().blocks == *saved.blocks);
        QCOMPARE(world.state().minds.things[0].position, saved.minds.things[0].position);
        world.until([&] {
            return world.state().find("ann") != nobody && ann.figureOf("ann").mode == Mode::Visitor;
        });
        world.until([&] { return listOf(ann.client.snapshot().frame->blocks).size() == 1; });

        // A new name does not shake the grudge off.
        Published::Guest& again = world.enter("innocent", key);
        world.until([&] { return !ann.fault().empty(); });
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
            const std::string kept = keepsakeOf(scene.state());
            QVERIFY(keepsakeOf(later) != kept);
            VERIFY_OK(reinstate(later, kept, Clockwork::Kept));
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
                QVERIFY(glm::distance(simulation.state().kinetics[one].position,
                                      scene.state().kinetics[one].position) < 2);
            }
        }
    }

    void aDamagedOrNewerFolderIsRefusedAndLeftAlone() {
        for (const char* name : {"key", "register", "revisions", "run"}) {
            Published world(court);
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
        Published world;
        world.kill();
        std::filesystem::copy(test::sourceFile("tests/frozen/1/server"), world.scratch.path("data"),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
        world.start();
        QVERIFY(world.state().settings.name == "Court" && grudgeIn(world) < 0);
        QVERIFY(listOf(world.state().blocks).size() == 1 && world.state().errands[1].leg == 1);
        QCOMPARE(world.enter("ann").client.roster().back().id, "ann 2");
    }

    void anEmptyWorldPausesIfItsAuthorSaysSo() {
        Published world("visitors: {runs_empty: false}");
        world.advance(5);
        const Published::Guest& ann = world.enter("ann");
        world.advance(5);
        world.drop(ann);
        world.advance(5);
        QCOMPARE(world.state().tick, 5);
        VERIFY_OK(world.publish(test::projectOf("name: Restless")));
        world.advance(5);
        QCOMPARE(world.state().tick, 10);
    }

    void onlyWhatChangedIsSentAndACutOffIsTakenUp() {
        Published world(court);
        const net::Parcel first(furnished(2), test::plugins().catalogue());
        const std::uint64_t each = first.manifest().assets[0].second.size;
        net::Steward quitter = world.steward(Right::Publish, [&](const net::Uptake& uptake) {
            return uptake.fetched < each * 5 / 4;
        });
        QVERIFY(!quitter.publish(first));
        world.until([&] { return world.log().find("cut off") != std::string::npos; });
        QVERIFY(world->status().revision == 1 &&
                world->venue()->premises()->project.assets.empty());

        net::Steward steward = world.steward(Right::Publish);
        QVERIFY(steward.publish(first));
        QVERIFY(steward.bytesSent() > 0 && steward.bytesSent() < each * 4 / 5);
        QVERIFY(steward.publish({furnished(3), test::plugins().catalogue()}));
        QVERIFY(steward.bytesSent() > each * 9 / 10 && steward.bytesSent() < each * 11 / 10);
        QCOMPARE(world.enter("ann")
                     .attendance()
                     .premises()
                     ->project.assets.at("two")
                     ->mesh.vertices.back()
                     .position,
                 furnished(3).assets.at("two")->mesh.vertices.back().position);
    }

    void publishingAgainKeepsVisitorsAndGrudgesAndCanBeUndone() {
        Published world(court);
        Published::Guest& ann = world.enter("ann");
        harass(world, ann);
        const double grudge = grudgeIn(world);
        const Vec3 place = placeOf(world, "ann");
        VERIFY_OK(world.publish(test::projectOf(court + "  - {id: added, position: [9, 0, -9]}")));
        QCOMPARE(placeOf(world, "walker"), Vec3(-20, 0, -20));
        QVERIFY(grudgeIn(world) == grudge && placeOf(world, "ann") == place);
        world.until([&] { return ann.figureOf("added").mode == Mode::Calm; });
        QCOMPARE(ann.client.roster().at(ann.client.own().visitor).id, "ann");

        VERIFY_HOLDS(
            toText(world.publish(test::projectOf("agents: [{id: ann, position: [0, 0, 0]}]"))
                       .diagnostics()),
            "is a visitor's id");
        QCOMPARE(world.steward(Right::Publish).direct({Decree::Restore})->status.agents, 2U);
        world.until([&] { return ann.client.roster().size() == 3; });
        QCOMPARE(ann.attendance().drops(), 0U);
    }

    void aLiveEditReachesEveryoneAndMovesNobody() {
        Published world(court);
        const Published::Guest& ann = world.enter("ann");
        world.advance(60);
        const Vec3 place = placeOf(world, "walker");
        VERIFY_OK(world.publish(
            test::projectOf(court + "walls: [{id: w, from: [5, 0], to: [5, 9]}]"), true));
        QVERIFY(placeOf(world, "walker") == place && world->status().revision == 1);
        const auto seesTheWall = [](const Published::Guest& guest) {
            return guest.attendance().premises()->project.world.find(Kind::Wall, "w") != nullptr;
        };
        world.until([&] { return seesTheWall(ann); });
        QVERIFY(seesTheWall(world.enter("late")));
    }

    void anEarlyVisitorComesInWithTheFirstWorld() {
        Published world;
        const Published::Guest& ann = world.enter("ann");
        QVERIFY(ann.attendance().standing().stage == Progress::Unpublished);
        VERIFY_OK(world.publish(test::projectOf(court)));
        world.until([&] { return ann.figureOf("ann").mode == Mode::Visitor; });
    }

    void aWorldArrivesOverABadLink() {
        Published world;
        VERIFY_OK(world.publish(furnished(2)));
        Published::Guest& ann = world.call({.invite = world->invite(Right::Visit),
                                            .spoilage = {0.1, std::chrono::milliseconds(20)}});
        ann.client.send(Watch{});
        ann.client.send(Enter{"ann"});
        world.until([&] { return ann.figureOf("ann").mode == Mode::Visitor; });
        QVERIFY(ann.attendance().premises()->project.assets.size() == 2 &&
                ann.attendance().drops() == 0);
    }

    void theServersTakePlaysOutTheSame() {
        const test::Scratch out;
        Published world(court, {.take = out.path("run.take")});
        harass(world, world.enter("ann"));
        VERIFY_OK(world->save());
        world.kill();
        world.start();
        QVERIFY(grudgeIn(world) < 0);
        Published::Guest& bob = world.enter("bob");
        bob.client.send(Dress{.guise = {"Bob"}});
        bob.client.send(Say{.text = "hello"});
        bob.client.send(Build{.cell = blockCellAt({-3, 0, 3}), .colour = 1});
        world.advance(20);
        VERIFY_OK(world.publish(test::projectOf(court + "walls: [{id: w}]")));
        world.advance(20);
        VERIFY_OK(world->save());

        const auto take = loadTake(out.path("run.take"), test::plugins().catalogue());
        VERIFY_OK(take);
        Simulation again(*instantiate(*take->project, test::plugins(), take->beginning));
        for (const Beat& beat : take->beats) {
            for (const Order& order : beat.orders) {
                QVERIFY(again.carryOut(commandOf(again.state(), order)));
            }
            again.step();
        }
        QCOMPARE(hashOf(again.state()), hashOf(world.state()));
    }
};

QTEST_GUILESS_MAIN(ServerTest)
#include "server_test.moc"
