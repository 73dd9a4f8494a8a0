#include "replay/replayed_take.h"
#include "replay/take_file.h"
#include "scenario/scenario.h"
#include "storage/project_files.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <set>

namespace frozen_files_test {

using namespace populace;
namespace fs = std::filesystem;

namespace {

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

fs::path frozen(const std::string& name) {
    return test::sourceFile("tests/frozen/1/" + name);
}

/// Does the work in a child process, and kills that once it has entered or left so many system
/// calls. Returns whether it was done by then.
bool isDoneWithin(int stops, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
        raise(SIGSTOP);
        work();
        _exit(0);
    }
    int status = 0;
    waitpid(child, &status, WUNTRACED);
    for (; stops > 0 && WIFSTOPPED(status) && ptrace(PTRACE_SYSCALL, child, nullptr, nullptr) == 0;
         --stops) {
        waitpid(child, &status, 0);
    }
    if (WIFSTOPPED(status)) {
        kill(child, SIGKILL);
        waitpid(child, &status, 0);
    }
    return WIFEXITED(status);
}

} // namespace

class FrozenFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFrozenVisitAndScenarioOpen() {
        const auto scenario = loadScenario(frozen("scenario.yaml"), catalogue());
        VERIFY_OK(scenario);
        QCOMPARE(scenario->length, 120);
        QCOMPARE(scenario->expectations.at(0).object, "bob");
        const VisitKey& last = scenario->visit.visitors.at(1).keys.at(1);
        QVERIFY(last.position == Vec3(5, 0, 10) && last.gesture == Gesture::Wave &&
                last.mood == Mood::Happy);
    }

    void theFrozenTakeOpensWithEveryCommand() {
        const auto take = loadTake(frozen("commands.take"), catalogue());
        QCOMPARE(toText(take.diagnostics()), "");
        QVERIFY(take->avatar == "ann" && take->startOptions.seed == 5U && take->markedTick == 2);
        QVERIFY(take->bookmarks == std::vector<Bookmark>({{3, "Here"}}));
        QVERIFY(take->project->assets.contains("sway"));
        const auto commandAt = [&](std::size_t tick) {
            return take->tickRecords.at(tick).commands.at(0).command;
        };
        QCOMPARE(std::get<Enter>(commandAt(0)).at->position, Vec3(1, 0, 2));
        QCOMPARE(std::get<Steer>(commandAt(1)).velocity, Vec2(0.5F, -1));
        QCOMPARE(std::get<MakeGesture>(commandAt(2)).gesture, Gesture::Bow);
        QCOMPARE(std::get<SetMood>(commandAt(3)).mood, Mood::Shy);
        QVERIFY(std::holds_alternative<Leave>(commandAt(4)));
        QVERIFY(std::get<UpdateProject>(commandAt(5)).project->world.handleOf("fence"));
        QCOMPARE(std::get<Possess>(commandAt(6)).agent, "mira");
        QVERIFY(std::holds_alternative<Unpossess>(commandAt(7)));
        QCOMPARE(std::get<Forget>(commandAt(8)).agent, "mira");
        VERIFY_OK(replayTake(*take, test::plugins()));
    }

    void eachKindOfNewerFileIsRefused() {
        const test::Scratch scratch;
        const fs::path file = scratch.write("new.yaml", "populace: 2\nnovelty: [1]\n");
        for (const Diagnostics& faults :
             {loadProject(file, catalogue()).diagnostics(), loadVisit(file).diagnostics(),
              loadMemory(file).diagnostics(), loadScenario(file, catalogue()).diagnostics()}) {
            QCOMPARE(faults.size(), 1U);
            VERIFY_HOLDS(toText(faults), "new.yaml:1:11: error: this file has format version 2");
        }
    }

    void anOldWorldTakesOnlyTheUpgradesThatAreDue() {
        const std::array<Upgrade, 2> upgrades = {
            [](Node& root) { root.children.at(0).key = "walls"; },
            [](Node& root) { root.children.at(0).children.at(0).children.at(1).key = "height"; }};
        for (const char* text : {"fences: [{id: a, tall: 3}]  # Kept.\npopulace: 1",
                                 "walls: [{id: a, tall: 3}]  # Kept.\npopulace: 2",
                                 "walls: [{id: a, height: 3}]  # Kept.\npopulace: 3"}) {
            const auto project = parseWorld(text, catalogue(), upgrades);
            VERIFY_OK(project);
            VERIFY_HOLDS(worldText(project->world, catalogue()),
                         "walls:  # Kept.\n  - {id: a, height: 3}\n");
        }
    }

    /// The new world has assets that the folder lacks, so the save is several files.
    void aSaveKilledAtAnyStepLeavesTheOldWorldOrTheNew() {
        const Project project = *loadProject(frozen("world.yaml"), catalogue());
        const std::string old = "populace: 1\nname: Old\n";
        std::set<std::string> seen;
        bool done = false;
        for (int stops = 0; !done && stops < 2000; ++stops) {
            const test::Scratch scratch;
            const fs::path file = scratch.write("world.yaml", old);
            done = isDoneWithin(stops, [&] { (void)saveProject(project, file, catalogue()); });
            const std::string found = *seen.insert(test::contents(file)).first;
            QCOMPARE(loadProject(file, catalogue())->assets.size(), found == old ? 0U : 2U);
        }
        QVERIFY(done);
        QVERIFY(seen == std::set({old, test::contents(project.file)}));
    }
};

POPULACE_TEST(FrozenFilesTest)

} // namespace frozen_files_test

#include "frozen_files_test.moc"
