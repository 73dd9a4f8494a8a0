#include "replay/conditions.h"
#include "replay/reaction_map.h"
#include "replay/take_file.h"
#include "schema/describe.h"
#include "session/offline_run.h"
#include "sim/setup/live_edit.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

#include <random>

namespace replay_test {

using namespace populace;
using test::Scene;

namespace {

const std::string town = R"(ground: {size: [30, 30]}
walls:
  - {id: north, from: [-6, 1.2], to: [-12, 1.2]}
  - {id: end, from: [-12, 1.2], to: [-12, 0]}
  - {id: south, from: [-12, 0], to: [-6, 0]}
species:
  - {id: folk, feelings: [{toward: avatars, value: {min: -1, max: 1}}], social: {adapts: true}}
populations:
  - {id: crowd, species: folk, position: [5, 0, 0], count: 25, size: [12, 12]}
agents:
  - {id: idler, position: [-11, 0, 0.6], heading: 90, routine: {kind: stand}, role: {kind: lazy_performer}}
  - {id: mira, position: [0, 0, -6], heading: 180, routine: {kind: stand}, feelings: [{toward: avatars, value: love}]}
)";

std::shared_ptr<const Project> shared(const std::string& yaml) {
    return std::make_shared<const Project>(test::projectOf(yaml));
}

/// A visitor who does all that one can, by chance, with the hash of each tick as it first ran.
struct Recording {
    Take take{shared(town), {}, {}, "ann"};
    Simulation simulation;
    ReplayBuffer replayBuffer;
    std::vector<std::uint64_t> hashes{hashOf(simulation.state())};

    Recording(std::uint32_t seed, Tick length, bool edits,
              std::size_t budget = ReplayBuffer::defaultBudget)
        : simulation(*instantiate(*take.project, test::plugins(), {seed})),
          replayBuffer(simulation.state(), budget) {
        std::mt19937 engine(seed);
        const auto any = [&] { return static_cast<float>(engine() % 600) / 100 - 3; };
        const auto order = [&](const Command& command) {
            static_cast<void>(replayBuffer.applyCommand(simulation, command));
        };
        order(Enter{"ann", {{{0, 0, -10}, 0}}});
        for (Tick tick = 0; tick < length; ++tick) {
            const State& state = simulation.state();
            const std::vector<Command> commands{
                Steer{state.find("ann"), {any(), any()}, any()},
                Steer{state.find("ann"), {1, 2}, any()},
                MakeGesture{state.find("ann")},
                Possess{"crowd/3"},
                Steer{state.find("crowd/3"), {1, 0}, 1},
                Unpossess{state.find("crowd/3")},
                Forget{},
                edits ? Command(UpdateProject{shared(town + "  - {id: a" + std::to_string(tick) +
                                                     ", position: [9, 0, 12]}")})
                      : Forget{"mira"}};
            if (engine() % 8 == 0) {
                order(commands[engine() % commands.size()]);
            }
            replayBuffer.step(simulation);
            hashes.push_back(hashOf(simulation.state()));
        }
        take.startOptions.seed = seed;
        take.tickRecords = replayBuffer.tickRecords();
    }
};

/// The world with one condition's offer taken up.
Project flipped(Project project, const Condition& condition) {
    const Handle handle = project.world.handleOf(condition.owner).value();
    const PropertyPath path =
        condition.flip->as<Record>() != nullptr ? condition.path / SIZE_MAX : condition.path;
    const Catalogue& catalogue = test::plugins().catalogue();
    return apply(project.world, setValue(project.world, handle, path, condition.flip, catalogue),
                 catalogue)
               ? project
               : Project();
}

} // namespace

class ReplayTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void goingOnFromAnySnapshotEqualsNeverHavingStopped() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Recording run(seed, 400, true);
            std::mt19937 engine(seed);
            for (int trip = 0; trip < 6; ++trip) {
                const std::size_t tick = engine() % 380;
                run.replayBuffer.seek(run.simulation, static_cast<Tick>(tick));
                for (std::size_t later = tick; later < tick + 20; ++later) {
                    QCOMPARE(hashOf(run.simulation.state()), run.hashes[later]);
                    run.replayBuffer.step(run.simulation);
                }
            }
        }
    }

    void snapshotsKeepToTheirBudget() {
        const std::size_t budget = Recording(1, 130, false).replayBuffer.snapshotBytes() * 2;
        Recording run(1, 1100, false, budget);
        QVERIFY(run.replayBuffer.snapshotBytes() <= budget);
        run.replayBuffer.seek(run.simulation, 700);
        QCOMPARE(hashOf(run.simulation.state()), run.hashes[700]);
    }

    void aRetakeDiffersOnlyOnceItsEditTells() {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            const Take take = Recording(seed, 200, false).take;
            QVERIFY(!replayTake(retakeOf(take, test::projectOf(town)), test::plugins())->differsAt);
        }
        Scene scene(
            "agents: [{id: a, position: [0, 0, 0], routine: {kind: route, points: [[0, 0, 20]]}}]");
        Simulation simulation(scene.state());
        ReplayBuffer replayBuffer(scene.state());
        for (int tick = 0; tick < 400; ++tick) {
            replayBuffer.step(simulation);
        }
        const Project sooner = test::projectOf(
            "agents: [{id: a, position: [0, 0, 0], routine: {kind: route, points: [[0, 0, 8]]}}]");
        const auto differsAt =
            replayTake(retakeOf({.tickRecords = replayBuffer.tickRecords()}, sooner),
                       test::plugins())
                ->differsAt;
        QVERIFY2(differsAt > 100 && differsAt < 250,
                 qPrintable(QString::number(differsAt.value_or(-1))));
    }

    void aTakeIsOneFileWithItsAssets() {
        Take take = Recording(5, 150, true).take;
        Project project = test::projectOf(town + "sounds: [{id: hum, file: hum.asset}]");
        project.assets["hum"] = std::make_shared<const Asset>(Asset{.sound = {8000, {1, 2, 3}}});
        take.project = std::make_shared<const Project>(project);
        take.markedTick = 70;
        take.markedAgent = "mira";
        take.bookmarks = {{12, "here"}};
        const auto read =
            decodeTake(encodeTake(take, test::plugins().catalogue()), test::plugins().catalogue());
        QCOMPARE(toText(read.diagnostics()), "");
        QVERIFY(read->markedTick == 70 && read->markedAgent == "mira" &&
                read->bookmarks == take.bookmarks);
        QVERIFY(*read->project->assets.at("hum") == *project.assets["hum"]);
        const auto replayed = replayTake(*read, test::plugins());
        QVERIFY(read->length() == 150 && !replayed->differsAt);
        QCOMPARE(replayed->eventLog.maxEvents, SIZE_MAX);

        take.tickRecords[99].checksum ^= 1U;
        QCOMPARE(replayTake(take, test::plugins())->differsAt, 100);
    }

    void aTakeThatIsCutShortOpensAsFarAsItGoes() {
        const Catalogue& catalogue = test::plugins().catalogue();
        const std::string bytes = encodeTake(Recording(6, 60, true).take, catalogue);
        Tick longest = -1;
        for (std::size_t size = 0; size < bytes.size(); size += 3) {
            const auto read = decodeTake(std::string_view(bytes).substr(0, size), catalogue);
            QVERIFY(!read.diagnostics().empty() &&
                    (read ? read->length() >= longest : longest < 0));
            longest = read ? read->length() : longest;
        }
        const auto read =
            decodeTake(std::string_view(bytes).substr(0, bytes.size() - 1), catalogue);
        VERIFY_HOLDS(toText(read.diagnostics()), "last whole tick, 59 of 60");
        QVERIFY(!replayTake(*read, test::plugins())->differsAt);
        VERIFY_HOLDS(toText(decodeTake("POPULACE TAKE\n\x09", catalogue).diagnostics()),
                     "use a newer Populace");
    }

    void aTakeThatWouldUnpackTooFarIsRefusedUnread() {
        const Catalogue& catalogue = test::plugins().catalogue();
        const Take take = Recording(6, 60, true).take;
        std::string bytes = encodeTake(take, catalogue);
        // The first world's frame now says, in its header's own way, that it holds 3 GB.
        using namespace std::string_view_literals;
        constexpr std::string_view boast = "\x28\xB5\x2F\xFD\xA0\0\0\0\xC0"sv;
        bytes.replace(bytes.find(boast.substr(0, 4)), boast.size(), boast);
        VERIFY_HOLDS(toText(decodeTake(bytes, catalogue).diagnostics()),
                     "would unpack to 3.0 GB, and the limit is 2 GB");
    }

    void everyOfferedValueFlipsItsCondition() {
        std::mt19937 engine(1);
        const auto upTo = [&](unsigned most) { return std::to_string(engine() % (most + 1)); };
        const auto anywhere = [&] { return Vec2(engine() % 200, engine() % 200) / 10.F - 10.F; };
        std::map<std::pair<std::string, bool>, int> flips;
        for (int trial = 0; trial < 120; ++trial) {
            const Project project = test::projectOf(
                "agents: [{id: a, position: [0, 0, 0], heading: " + upTo(359) +
                ", vision: {distance: " + upTo(15) + ", half_angle: " + upTo(180) +
                "}, hearing: {radius: " + upTo(15) + "}, feelings: [{toward: avatars, value: " +
                (trial % 2 == 0 ? "-0." : "0.") + upTo(9) + "}]}]");
            Scene scene(project);
            scene.enter("ann", anywhere(), static_cast<float>(engine() % 360));
            scene.steer("ann", {1, 0}, static_cast<float>(engine() % 360));
            scene.play(0.2);
            for (const Condition& condition : conditionsOf(scene.state(), 0, 1)) {
                State state = scene.state();
                if (condition.flip && updateProject(state, flipped(project, condition))) {
                    const std::vector<Condition> after = conditionsOf(state, 0, 1);
                    QVERIFY2(std::ranges::find(after, condition.name, &Condition::name)->holds !=
                                 condition.holds,
                             condition.text.c_str());
                    ++flips[{condition.name, condition.holds}];
                }
            }
        }
        QCOMPARE(flips.size(), 10U); // Five conditions, each both ways.
    }

    void theReactionMapAgreesWithRealPlay() {
        const std::string few = town.substr(0, town.find("populations")) +
                                town.substr(town.find("agents")) +
                                "  - {id: nell, position: [5, 0, -3], heading: 200, routine: "
                                "{kind: stand}, feelings: [{toward: avatars, value: hate}]}";
        const ReactionMap map = reactionMapOf(test::projectOf(few), test::plugins(), {});
        std::map<std::tuple<int, int, bool>, int> seen;
        for (std::size_t i = 0; i < map.cells.size(); ++i) {
            const ReactionMap::Cell& cell = map.cells[i];
            const Vec2 place = map.middleOf(i);
            if (!cell.free || (i % 31 != 0 && !cell.performs) ||
                seen[{cell.come, cell.flee, cell.performs}]++ > 12) {
                continue;
            }
            Scene scene(few);
            scene.enter("ann", place, degrees(headingOf(Vec2(-11, 0.6F) - place)));
            scene.play(0.1);
            QCOMPARE(scene["mira"].mode == Mode::Attracted, cell.come == 1);
            QCOMPARE(scene["nell"].mode == Mode::Scared, cell.flee == 1);
            bool performs = false;
            scene.play(performsWithin - 0.1,
                       [&] { performs = performs || scene["idler"].action == Action::Perform; });
            QCOMPARE(performs, cell.performs);
        }
        QCOMPARE(seen.size(), 5U);
    }

    void aHostRewindsReplaysAndResumes() {
        const Visit visit{{{"ann", {{0, {0, 0, -12}, 0}, {2, {0, 0, -9}, 0}}}}};
        OfflineRun run(Simulation(Scene(town).state()), visit, Host::Records::Yes);
        Client& author = run.author();
        author.send(Watch{});
        VERIFY_OK(run.playTo(40));
        const std::uint64_t then = hashOf(run.simulation().state());
        VERIFY_OK(run.playTo(200));
        VERIFY_HOLDS(joinWords(summaryOf(author.eventLog().logEvents), "and"), "ann saw ");
        VERIFY_HOLDS(csvOf(author.eventLog().logEvents), "came,mira,ann,0.80000");

        author.send(Seek{40});
        author.send(Forget{});
        VERIFY_OK(run.exchangeMessages());
        QVERIFY(author.takeHalt() && author.snapshot().frame->tick == 40 &&
                author.tickRecords().size() == 200);
        QCOMPARE(hashOf(run.simulation().state()), then);
        VERIFY_HOLDS(toText(author.takeRefusals()), "resume from here first");

        author.send(Resume{});
        VERIFY_OK(run.exchangeMessages());
        QVERIFY(author.tickRecords().size() == 40 && author.eventLog().samples.back()->tick <= 40);
    }
};

POPULACE_TEST(ReplayTest)

} // namespace replay_test

#include "replay_test.moc"
