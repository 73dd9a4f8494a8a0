#include "core/language.h"
#include "net/protocol.h"
#include "storage/project_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "translation/translation.h"
#include "world/entities.h"

#include <QTest>

namespace german_test {

using namespace populace;

/// The engine in a process that speaks German, as the editor's may.
class GermanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { VERIFY_OK(useLanguage("de")); }

    void theEngineAndItsPluginsLabelTheirRows() {
        const Property* role = findProperty(Agent::schema(), "role");
        QCOMPARE(role->label, "Rolle");
        const Extension* statue = test::plugins().catalogue().find(*role, "statue");
        QCOMPARE(statue->help, "Steht völlig still, bis auf kurze Einlagen.");
        QCOMPARE(findProperty(statue->schema, "rest")->label, "Ruhe");
    }

    void whySpeaksWithDecimalCommas() {
        test::Scene scene("agents: [{id: mira, position: [0, 0, 0], routine: {kind: stand}, "
                          "vision: {distance: 4}, feelings: [{toward: avatars, value: love}]}]");
        scene.enter("ann", {0, 9.5F}, 180);
        scene.play(0.1);
        VERIFY_HOLDS(scene.why("mira", "ann").text,
                     "mira liebt ann, kann das Gegenüber aber nicht sehen: ann ist 9,5 m entfernt");
    }

    void pluralsAndListsAreGerman() {
        QCOMPARE(sayCount("Delete {} object", "Delete {} objects", 1), "1 Objekt löschen");
        QCOMPARE(sayCount("Delete {} object", "Delete {} objects", 0), "0 Objekte löschen");
        QCOMPARE(anyOf(std::vector<std::string>{"a", "b", "c"}), "a, b oder c");
    }

    void aServersRefusalsAreRetoldInGerman() {
        // As an English server would send it.
        const auto retold = [](MessageId id) {
            const auto sent = net::encode(Refusal{{error(Phrase{"English", std::move(id)})}});
            return translatedById(std::get<Refusal>(net::decodeFromServer(sent).value()).reasons)
                .front()
                .message;
        };
        QCOMPARE(retold(phrase("a world holds at most {} blocks", 4000).id),
                 "eine Welt fasst höchstens 4000 Blöcke");
        QCOMPARE(retold(phrase("nobody called {} is here", "'O'Neil {0}'").id),
                 say("nobody called {} is here", "'O'Neil {0}'"));
        QCOMPARE(retold({"a world holds at most {} blocks"}), "English");
        QCOMPARE(retold({"no catalogue has {:99}", {"this"}}), "English");
    }

    void aWorldRunsAndIsSavedAsInEnglish_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample : {"square", "minds", "forces"}) {
            QTest::newRow(sample) << sample;
        }
    }
    void aWorldRunsAndIsSavedAsInEnglish() {
        QFETCH(QString, sample);
        const test::Scratch scratch;
        const auto file = scratch.write(
            "world.yaml",
            test::contents(test::sourceFile("projects/" + sample.toStdString() + "/world.yaml")));
        QCOMPARE(test::runProgram(test::program(), {"format", "."}, scratch.path()).status, 0);
        const auto project = loadProject(file, test::plugins().catalogue());
        VERIFY_OK(project);
        const std::string english = test::contents(file);
        VERIFY_OK(saveProject(*project, file, test::plugins().catalogue()));
        QCOMPARE(test::contents(file), english);

        test::Scene scene(*project);
        scene.play(3);
        QCOMPARE(test::runProgram(test::program(), {"run", ".", "--seconds", "3", "--json"},
                                  scratch.path())["hash"]
                     .toString()
                     .toStdString(),
                 fmt::format("{:016x}", hashOf(scene.state())));
    }

    void theCommandLineIsEnglishUnlessItIsAsked() {
        const test::Scratch scratch;
        scratch.write("world.yaml", "populace: 1\nagents: [{id: mira, position: [0, 0, 0]}]");
        scratch.write("a.test.yaml", "populace: 1\nexpect: [mira performs by 1 s]");
        qputenv("LANGUAGE", "de");
        qputenv("LC_ALL", "de_DE.UTF-8");
        const auto tried = [&](const QStringList& flags) {
            return test::runProgram(test::program(), QStringList{"test", "."} + flags,
                                    scratch.path());
        };
        VERIFY_HOLDS(tried({}).out, "it had not happened by 1.00 s");
        VERIFY_HOLDS(tried({"--language", "de"}).out, "bis 1,00 s war es nicht geschehen");
        const test::Outcome refused = tried({"--language", "xx"});
        QCOMPARE(refused.status, 2);
        VERIFY_HOLDS(refused.errors, "there is no language 'xx'");
    }
};

POPULACE_TEST(GermanTest)

} // namespace german_test

#include "german_test.moc"
