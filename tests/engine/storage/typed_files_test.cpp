#include "scenario/scenario.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <fmt/core.h>

#include <QStringEncoder>
#include <QTest>

#include <clocale>

namespace typed_files_test {

using namespace populace;
namespace fs = std::filesystem;

namespace {

const QString world = R"(populace: 1
name: Café
agents:
  - id: zoë
    position: [2.5, 0, 5]
    motion: {max_speed: 1.25}
    feelings: [{toward: avatars, value: love}]
    routine: {kind: stand, repeat: false}
    role: {kind: statue, rest: 0.5}
    forces: "mass=60.5"
)";
const QString visit = R"(populace: 1
visitors:
  - id: ann
    keys:
      - {time: 0, position: [2.5, 0, 9.5], heading: 180}
      - {time: 1.5, position: [2.5, 0, 8.5], heading: 180, gesture: wave}
)";
const QString scenario = R"(populace: 1
seconds: 2.5
visit: visite d'été.yaml
expect:
  - zoë sees ann by 1.5 s
)";

using Retyping = std::function<QByteArray(QString)>;

/// All that shows of a world, a visit and a scenario that were each typed in some way.
std::string outcomeOf(const Retyping& retyped, const fs::path& folder = "plain") {
    const test::Scratch scratch;
    scratch.write(folder / "world.yaml", retyped(world).toStdString());
    scratch.write(folder / "visite d'été.yaml", retyped(visit).toStdString());
    const auto loaded =
        loadScenario(scratch.write(folder / "a.test.yaml", retyped(scenario).toStdString()),
                     test::plugins().catalogue());
    if (!loaded) {
        return toText(loaded.diagnostics());
    }
    return fmt::format("{}{} {}", worldText(loaded->project->world, test::plugins().catalogue()),
                       recordScenario(*loaded, test::plugins(), {})->tickRecords.back().checksum,
                       runScenario(*loaded, test::plugins())->failure() ? "fails" : "passes");
}

QByteArray asUtf8(const QString& text) {
    return text.toUtf8();
}

Retyping encodedAs(QStringEncoder::Encoding encoding, QStringEncoder::Flags flags = {}) {
    return [=](const QString& text) -> QByteArray { return QStringEncoder(encoding, flags)(text); };
}

Retyping replacing(std::vector<std::pair<QString, QString>> changes) {
    return [changes = std::move(changes)](QString text) {
        for (const auto& [before, after] : changes) {
            text.replace(before, after);
        }
        return text.toUtf8();
    };
}

} // namespace

class TypedFilesTest : public QObject {
    Q_OBJECT

    std::string plain_;

private Q_SLOTS:
    void initTestCase() {
        plain_ = outcomeOf(asUtf8);
        VERIFY_HOLDS(plain_, "passes");
        QVERIFY(outcomeOf(replacing({{"8.5]", "8]"}})) != plain_);
    }

    void theWayOfTypingChangesNothing_data() {
        constexpr auto mark = QStringEncoder::Flag::WriteBom;
        QTest::addColumn<Retyping>("retyped");
        QTest::newRow("byte-order mark") << encodedAs(QStringEncoder::Utf8, mark);
        QTest::newRow("UTF-16") << encodedAs(QStringEncoder::Utf16LE, mark);
        QTest::newRow("UTF-16 with no mark") << encodedAs(QStringEncoder::Utf16BE);
        QTest::newRow("CRLF") << replacing({{"\n", " \r\n"}});
        QTest::newRow("CR") << replacing({{"\n", "\r"}});
        QTest::newRow("capitals") << replacing({{"love", "LOVE"},
                                                {"stand", "Stand"},
                                                {"false", "No"},
                                                {"statue", "Statue"},
                                                {"wave", "WAVE"},
                                                {"sees", "Sees"}});
        QTest::newRow("merge key")
            << replacing({{"{time: 0,", "&first {time: 0,"}, {"heading: 180, g", "<<: *first, g"}});
    }

    void theWayOfTypingChangesNothing() {
        QFETCH(Retyping, retyped);
        QCOMPARE(outcomeOf(retyped), plain_);
    }

    void norDoesTheFoldersName() { QCOMPARE(outcomeOf(asUtf8, "Mes scènes/北 門 #1"), plain_); }

    void norDoesAGermanLocale() {
        const test::Scratch locales;
        test::runProgram("localedef", {"-i", "de_DE", "-f", "UTF-8", "./de_DE"}, locales.path());
        qputenv("LOCPATH", locales.path().c_str());
        QVERIFY(std::setlocale(LC_NUMERIC, "de_DE") != nullptr);
        QCOMPARE(std::localeconv()->decimal_point, ",");
        const std::string german = outcomeOf(asUtf8);
        std::setlocale(LC_NUMERIC, "C");
        QCOMPARE(german, plain_);
    }

    void namesFromPythonAreRead_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::newRow("json.dump") << QByteArray("\"\\u00e9\\ud83d\\uDE00\\u00a0\\u0085\\\\_\"");
        QTest::newRow("PyYAML") << QByteArray("\"\\xE9\\U0001F600\\_\\N\\\\_\"");
        QTest::newRow("PyYAML, folded") << QByteArray("\"\\xE9\\U0001F600\\\n    \\_\\N\\\\_\"");
    }

    void namesFromPythonAreRead() {
        QFETCH(QByteArray, written);
        const std::string name = "é😀\xc2\xa0\xc2\x85\\_";
        const test::Scratch scratch;
        const auto write = [&](const char* file, QByteArray keys) {
            return scratch.write(file, "{\"populace\": 1, " +
                                           keys.replace("NAME", written).toStdString() + "}");
        };
        write("world.yaml", "\"agents\": [{\"id\": NAME, \"position\": [0, 0, 0]}]");
        write("visit.yaml", "visitors: [{id: NAME, keys: [{time: 0, position: [0, 0, 0]}]}]");
        const QByteArray sentence = written.chopped(1) + " is calm by 1 s\"";
        const auto loaded =
            loadScenario(write("a.test.yaml", "visit: visit.yaml, expect: [" + sentence + "]"),
                         test::plugins().catalogue());
        VERIFY_OK(loaded);
        QVERIFY(loaded->project->world.handleOf(name));
        QCOMPARE(loaded->visit.visitors.at(0).id, name);
        QCOMPARE(loaded->expectations.at(0).subject, name);
        const auto memory =
            loadMemory(write("memory.yaml", "recollections: [{agent: NAME, visitor: NAME}]"));
        VERIFY_OK(memory);
        QCOMPARE(memory->recollections.at(0).visitor, name);
    }

    void aFoldedTextMayGoOnWithAnyCharacter() {
        for (const char* more : {"\xc2\xa0x", "'tis", "[x", "| x"}) {
            const Project project = test::projectOf(fmt::format("name: a\n  {}\nseed: 2", more));
            QCOMPARE(project.world.settings().text("name"), std::string("a ") + more);
        }
    }

    void aBackslashOutsideDoubleQuotesIsNoEscape() {
        for (const char* written : {"a\\_\"\\_\"", "'a\\_\"\\_\"'", "|-\n  a\\_\"\\_\""}) {
            const Project project = test::projectOf(std::string("name: ") + written);
            QCOMPARE(project.world.settings().text("name"), "a\\_\"\\_\"");
        }
    }
};

POPULACE_TEST(TypedFilesTest)

} // namespace typed_files_test

#include "typed_files_test.moc"
