#include "storage/project_files.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace world_text_test {

using namespace populace;
using namespace std::string_literals;

namespace {

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

std::string resaved(const std::string& text, const Catalogue& known = catalogue()) {
    const auto project = parseWorld(text, known);
    return project ? worldText(project->world, known) : toText(project.diagnostics());
}

const std::string plain = "populace: 1\nagents:\n  - id: a\n    position: [1, 0, 2]\n    motion: "
                          "{max_speed: 1.4, tolerance: 0.5}\n";

} // namespace

class WorldTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void versionOneOpensWholeAndSavesTheSameBytes() {
        const test::Scratch scratch;
        const auto project = loadProject(test::sourceFile("tests/frozen/1"), catalogue());
        QCOMPARE(project.diagnostics().size(), 2U); // Its asset keeps a stand-in for a texture.
        VERIFY_HOLDS(toText(project.diagnostics()), "lost.png");
        QVERIFY(saveProject(*project, scratch.path("world.yaml"), catalogue()));
        QCOMPARE(test::contents(scratch.path("world.yaml")), test::contents(project->file));
        QCOMPARE(loadProject(scratch.path(), catalogue())->assets.size(), 2U);

        const auto memory = loadMemory(test::sourceFile("tests/frozen/1/memory.yaml"));
        QVERIFY(saveMemory(*memory, scratch.path("memory.yaml")));
        QCOMPARE(test::contents(scratch.path("memory.yaml")),
                 test::contents(test::sourceFile("tests/frozen/1/memory.yaml")));
    }

    void otherSpellingsMeanTheSame_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("windows") << "\xef\xbb\xbf" +
                                        QString::fromStdString(plain).replace("\n", "\r\n");
        QTest::newRow("json")
            << R"({"populace":1,"agents":[{"motion":{"tolerance":".5","max_speed":14e-1},"position":[1,0,2],"id":"a"}]})";
        QTest::newRow("merged")
            << "---\npopulace: 1\nagents:\n- {id: a, position: [1, 0, 2], motion: {<<: "
               "{tolerance: 9, max_speed: 1.4}, tolerance: 0.5}}\n...\n";
    }

    void otherSpellingsMeanTheSame() {
        QFETCH(QString, text);
        QCOMPARE(resaved(text.toStdString()), plain);
    }

    void aHashInATextIsNoComment() {
        for (const char* name : {"'it''s # [here'", "\"it's # [here\"", ">-\n  it's # [here"}) {
            QCOMPARE(resaved("populace: 1\nname: "s + name + "\n"),
                     "populace: 1\nname: \"it's # [here\"\n"s);
        }
    }

    void aFaultIsNamedWithItsPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* text, const char* message) {
            QTest::newRow(name) << "populace: 1\n" + QString(text) << message;
        };
        row("misspelt", "ground: {sise: [1, 1]}",
            "2:10: error: there is no key 'sise' here; did you mean 'size'?");
        row("misspelt list", "agent: []",
            "2:1: error: there is no key 'agent' here; did you mean 'agents'?");
        row("range", "walls: [{id: w, height: -1}]",
            "2:25: error: 'height' must be a number from 0.05 to 500 m, not -1");
        row("swapped", "walls: [{id: w, height: {min: 2, max: 1}}]", "swap them");
        row("comma", "walls: [{id: w, height: 1,5}]", "not a comma");
        row("colour", "ground:\n  colour: #ff0000",
            "3:3: error: 'colour' must be a colour in quotes");
        row("required", "agents:\n  - id: a", "3:5: error: 'position' is missing");
        row("twice", "seed: 1\nseed: 2", "3:1: error: 'seed' is given twice, first on line 2");
        row("id twice", "walls: [{id: a}]\nspecies: [{id: a}]", "3:16: error: the id 'a' is taken");
        row("reference", "species: [{id: dog}]\npopulations: [{id: p, species: dgo}]",
            "did you mean 'dog'?");
        row("quote", "name: \"open\nseed: \"2\"", "2:7: error: this quote is never closed");
        row("bracket", "ground: {size: [1, 1]\nseed: 1",
            "2:9: error: this bracket is never closed");
        row("tab", "ground:\n\tsize: [1, 1]", "3:1: error: a tab");
        row("no-break space", "name:\u00A0Square\nseed: 1",
            "2:6: error: this is a no-break or wide");
        row("wide indent", "ground:\n\u3000size: [1, 1]", "3:1: error: this is a no-break or wide");
        row("fence", "```", "2:1: error: this fence is Markdown");
        row("second document", "---\nseed: 1", "a second document");
        row("alias cycle", "agents: &a [*a]", "inside its own anchor");
        QTest::newRow("newer") << "populace: 2\nnovelty: 1"
                               << "1:11: error: this file has format version 2";
        QTest::newRow("empty") << "" << "not a Populace file";
    }

    void aFaultIsNamedWithItsPlace() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        const auto project = parseWorld(text.toStdString(), catalogue());
        QVERIFY(!project);
        VERIFY_HOLDS(toText(project.diagnostics()), message.toStdString());
    }

    void pastALimitAFileIsRefused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("limit");
        const auto numbered = [](const QString& pattern, int count) {
            QString text;
            for (int i = 0; i < count; ++i) {
                text += QString(pattern)
                            .replace("%1", QString::number(i))
                            .replace("%2", QString::number(i + 1));
            }
            return text;
        };
        const auto times = [](const char* text, int count) {
            return QString(text).repeated(count);
        };
        QTest::newRow("values") << "name: [" + times(",", 20'000'000) << "20000000 values";
        QTest::newRow("brackets") << "name: " + times("[", 65) << "64";
        QTest::newRow("dashes") << "name:\n" + times("- ", 65) << "64";
        QTest::newRow("keys") << numbered("k%1: 1\n", 1000) << "1000 keys";
        QTest::newRow("aliases") << "a: &0 x\n" + numbered("k%1: &%2 [*%1, *%1]\n", 30)
                                 << "20000 values each";
        const QString nest = numbered("&%1 [", 60) + times("1,", 19'000) + times("]", 60);
        QTest::newRow("anchors") << "walls:\n" + ("- " + nest + "\n").repeated(4)
                                 << "4000000 values";
        QTest::newRow("id") << "walls: [{id: " + times("x", 401) + "}]" << "400 bytes";
        QTest::newRow("lineage") << "species:\n" + numbered("- {id: s%1, extends: s%2}\n", 200) +
                                        "- id: s200"
                                 << "200 levels";
    }

    void pastALimitAFileIsRefused() {
        QFETCH(QString, text);
        QFETCH(QString, limit);
        const auto project = parseWorld("populace: 1\n" + text.toStdString(), catalogue());
        QVERIFY(!project);
        VERIFY_HOLDS(toText(project.diagnostics()), "the limit of " + limit.toStdString());
    }

    void aFeelingTowardNobodyIsOnlyAWarning() {
        const auto project =
            parseWorld(plain + "    feelings: [{toward: ann, value: 1}]", catalogue());
        QVERIFY(project);
        VERIFY_HOLDS(toText(project.diagnostics()),
                     "6:25: warning: there is no species or inhabitant 'ann'");
    }

    void whatAMissingPluginWroteSurvives() {
        const std::string text =
            plain + "    role: {kind: juggler, balls: [1, \"2\", {on fire: true}], hat: null}\n";
        VERIFY_HOLDS(toText(parseWorld(text, catalogue()).diagnostics()),
                     "warning: no plugin offers the role 'juggler'");
        QCOMPARE(resaved(text), text);
    }

    void anAssetThatCannotBeHadIsAWarning() {
        const test::Scratch scratch;
        const auto project = loadProject(
            scratch.write(
                "world.yaml",
                "populace: 1\nclips:\n  - {id: a, file: gone}\n  - {id: b, file: ../b}\n"),
            catalogue());
        QVERIFY(project);
        VERIFY_HOLDS(toText(project.diagnostics()),
                     "world.yaml:3:5: warning: a stock clip replaces 'a'");
        VERIFY_HOLDS(toText(project.diagnostics()), "must be inside the world's folder");
    }

    void aVisitOutOfOrderIsRefused() {
        const test::Scratch scratch;
        const auto visit = loadVisit(
            scratch.write("visit.yaml", "populace: 1\nvisitors:\n  - id: ann\n    keys: [{time: 2, "
                                        "position: [0, 0, 0]}, {time: 1, position: [0, 0, 0]}]"));
        VERIFY_HOLDS(toText(visit.diagnostics()),
                     "visit.yaml:3:5: error: the visitor 'ann' has a key earlier");
    }
};

POPULACE_TEST(WorldTextTest)

} // namespace world_text_test

#include "world_text_test.moc"
