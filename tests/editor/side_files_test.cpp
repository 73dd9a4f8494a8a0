#include "scenario/scenario.h"
#include "support/runner.h"
#include "support/window.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace side_files_test {

using namespace populace;

namespace {

const std::string yard = "props: [{id: well, position: [0, 0, 2]}]\n"
                         "populations: [{id: crowd, count: 2}]\n"
                         "agents: [{id: mira, position: [0, 0, 0]}]\n";

std::string scenarioWith(const std::string& first, const std::string& second) {
    return "# Mine.\npopulace: 1\nexpect:\n  - " + first + " by 1 s  # Near.\n  - " + second +
           " is calm by 1 s\n";
}

void rename(test::Window& editor, const std::string& from, const std::string& to) {
    Document& document = editor->document();
    document.commit(setValue(document.world(), document.world().handleOf(from).value(), {idKey}, to,
                             document.plugins().catalogue()));
}

bool passes(const std::filesystem::path& file) {
    const auto result =
        runScenario(*loadScenario(file, test::plugins().catalogue()), test::plugins());
    return result && result->failure() == nullptr;
}

} // namespace

class SideFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFilesBesideTheWorldFollowASave() {
        test::Window editor(yard);
        const std::string typed = scenarioWith("mira is within 3 m of the well", "crowd/2");
        const auto scenario = editor.scratch.write("tests/near.test.yaml", typed);
        const auto memory = editor.scratch.write(
            "world.memory.yaml", "populace: 1\nrecollections: [{agent: mira, visitor: v}]\n");
        editor.scratch.write("other/world.yaml", "populace: 1\n" + yard);
        const auto ofAnotherWorld = editor.scratch.write("other/near.test.yaml", typed);

        rename(editor, "mira", "all");
        rename(editor, "well", "old well");
        rename(editor, "crowd", "mira");
        QCOMPARE(test::contents(scenario), typed);
        editor.command("save");
        VERIFY_HOLDS(test::contents(scenario),
                     "# Mine.\npopulace: 1\nexpect:\n"
                     "  - \"\\\"all\\\" is within 3 m of the \\\"old well\\\" by 1 s\"  # Near.\n"
                     "  - mira/2 is calm by 1 s\n");
        QVERIFY(passes(scenario));
        VERIFY_HOLDS(test::contents(memory), "agent: all, original_id: mira");
        QCOMPARE(test::contents(ofAnotherWorld), typed);

        for (int step = 0; step < 3; ++step) {
            editor.command("undo");
        }
        editor.command("save");
        QCOMPARE(test::contents(scenario), typed);
        VERIFY_HOLDS(test::contents(memory), "{agent: mira, visitor: v");
    }

    void theLastTakesEventsFollow() {
        test::Window editor(
            "entry: {position: [0, 0, -8]}\n"
            "agents: [{id: mira, position: [0, 0, 0], heading: 180, routine: {kind: stand},\n"
            "          feelings: [{toward: avatars, value: love}]}]\n");
        const PlayController& playController = editor->bench().playController;
        editor.command("play");
        QTRY_VERIFY_WITH_TIMEOUT(!playController.eventLog().logEvents.empty() &&
                                     !playController.eventLog().samples.empty(),
                                 test::testTimeoutMs);
        rename(editor, "mira", "eve");
        editor->bench().playController.stop();
        const EventLog& eventLog = playController.eventLog();
        QCOMPARE(eventLog.logEvents.front().subject, "eve");

        rename(editor, "eve", "nora");
        QCOMPARE(eventLog.logEvents.front().subject, "nora");
        QCOMPARE(eventLog.trackOf("nora").size(), eventLog.samples.size());
        editor.command("undo");
        editor.command("undo");
        QCOMPARE(eventLog.logEvents.front().subject, "mira");
    }

    void aScenarioElsewhereMayKeepTheOriginalIds() {
        test::Window editor(yard);
        rename(editor, "mira", "eve");
        rename(editor, "crowd", "mob");
        editor.command("save");
        const test::Scratch elsewhere;
        QVERIFY(passes(elsewhere.write("near.test.yaml",
                                       scenarioWith("mira is within 3 m of well", "crowd/2") +
                                           "world: " + editor.scratch.path().string())));
    }
};

POPULACE_WINDOW_TEST(SideFilesTest)

} // namespace side_files_test

#include "side_files_test.moc"
