#include "replay/take_file.h"
#include "support/files.h"
#include "support/program.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>
#include <QXmlStreamReader>

namespace scenarios_test {

using namespace populace;
using test::Outcome;

namespace {

const std::string world = R"(populace: 1
props: [{id: well, position: [9, 0, 9]}]
species: [{id: hens, feelings: [{toward: avatars, value: hate}], vision: {half_angle: 180}}]
populations: [{id: brood, species: hens, position: [5, 0, 8], size: [4, 4], count: 5}]
counters: [{id: gate, from: [-2, 2], to: [2, 2]}]
agents:
  - id: mira
    position: [0, 0, 0]
    vision: {distance: {min: 6, max: 10}}
    feelings: [{toward: avatars, value: love}]
    routine: {kind: stand}
)";

/// Its sentences start on line 5.
std::string scenario(const std::string& sentences) {
    return "populace: 1\nseconds: 8\nvisitors: [{id: ann, keys: [{time: 0, position: [0, 0, "
           "8]}]}]\nexpect:\n  - " +
           sentences + "\n";
}

} // namespace

class ScenariosTest : public QObject {
    Q_OBJECT

    Outcome populace(const QString& line) {
        return test::runProgram(test::program(), line.split(' '), scratch_->path());
    }

    std::optional<test::Scratch> scratch_;

private Q_SLOTS:
    void init() { scratch_.emplace().write("world.yaml", world); }

    void sentencesAreJudged_data() {
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("said");
        const auto row = [](const char* sentence, const char* said) {
            QTest::newRow(sentence) << sentence << said;
        };
        row("at least 3 hens flee from ann by 1 s", "1 passed");
        row("All of the brood FLEE between 0.5s and 2s", "1 passed");
        row("mira is never faster than 5 m/s", "1 passed");
        row("mira always feels above 0.7 toward ann", "1 passed");
        row("any hens come within 6 m of the well at 0 s", "1 passed");
        row("ann is always within 0.5 m of (0, 8)", "1 passed");
        row("mira comes within 2 m of ann by 0.1 s", "at best mira did not (");
        row("hens never flee", "did at 0.03 s");
        row("all hens are always calm", "0 of 5 did at 0.03 s");
        row("mira performs", "it had not happened by 8.00 s");
        row("mirra never flees",
            "5:5: error: nobody in the world or the visit is called 'mirra'; did you mean 'mira'?");
        row("mira never sees bob", "is called 'bob'");
        row("at least 9 hens never flee", "there are only 5");
        row("mira dances", "does not say what 'mira' does");
        row("mira flees soon", "has 'soon' where a time belongs");
        row("mira crosses gate by 4 s", "1 passed");
        row("all hens cross gate", "it had not happened");
        row("the count at gate is between 1 and 1 at 8 s", "1 passed");
        row("the forward count at gate is above 0", "the count was 0");
        row("the flow at gate is below 0.1 persons/s between 0 s and 5 s", "was 0.20 persons/s");
        row("the flow at gate is above 0 while the middle three fifths pass", "too few crossed");
        row("the mean speed of mira within 0.4 m of gate is between 1 and 2 m/s", "1 passed");
        row("the mean speed of ann is above 1 m/s after 2 s", "the mean speed was 0.00 m/s");
        row("the density within 2.5 m of gate is below 0.01 at 0 s", "was 0.05 persons/m²");
        row("the flow at gaet is above 1", "no counting line called 'gaet'; did you mean 'gate'?");
        row("the flow at gate is between 2 and 1", "with the lower number first");
        row("mira never flees after 20 s", "after the run has ended");
    }

    void sentencesAreJudged() {
        QFETCH(QString, sentence);
        QFETCH(QString, said);
        scratch_->write("a.test.yaml", scenario(sentence.toStdString()));
        const Outcome outcome = populace("test .");
        VERIFY_HOLDS(outcome.out + outcome.errors, said.toStdString());
        QCOMPARE(outcome.status, said == "1 passed" ? 0 : 1);
    }

    void countsAreWrittenEachSecond() {
        scratch_->write("visit.yaml", "populace: 1\nvisitors: [{id: ann, keys: [{time: 0, "
                                      "position: [0, 0, 8]}]}]");
        QCOMPARE(populace("run . --seconds 4.5 --visit visit.yaml --counts out.csv").status, 0);
        const std::string rows = test::contents(scratch_->path("out.csv"));
        VERIFY_HOLDS(rows, "backward,persons_per_second\n0.00000,gate,0,0,0.00000\n");
        VERIFY_HOLDS(rows, "4.00000,gate,0,1,0.25000\n4.50000,gate,0,1,0.22222\n");
    }

    void aTestMustExpectSomething() {
        scratch_->write("a.test.yaml", "populace: 1\nseconds: 1");
        const Outcome outcome = populace("test a.test.yaml");
        VERIFY_HOLDS(outcome.errors, "a test must expect something");
        QVERIFY(outcome.status == 1 && outcome.out.ends_with("0 passed, 1 failed\n"));
    }

    void aFailureLeavesATakeAndIsInTheReport() {
        scratch_->write("good.test.yaml", scenario("hens flee"));
        scratch_->write("bad<&>.test.yaml", scenario("hens are never faster than 0.5 m/s"));
        QCOMPARE(populace("test . --junit out.xml --takes takes --json")["failed"], 1);

        QXmlStreamReader report(
            QByteArray::fromStdString(test::contents(scratch_->path("out.xml"))));
        QStringList elements;
        while (!report.atEnd()) {
            if (report.readNext() == QXmlStreamReader::StartElement) {
                elements << report.name().toString() + report.attributes().value("name").toString();
            }
        }
        QCOMPARE(elements.join(' '), "testsuitepopulace testcasebad<&> failure testcasegood");

        const auto take =
            loadTake(scratch_->path("takes/bad<&>.take"), test::plugins().catalogue());
        QVERIFY(take->markedAgent.starts_with("brood/") && take->markedTick > 3 &&
                take->markedTick < 60);
        const Outcome replayed = populace("replay takes/bad<&>.take --events events.csv");
        QVERIFY(replayed.status == 0 &&
                replayed.out.ends_with("240 ticks, all as they were recorded\n"));
        VERIFY_HOLDS(test::contents(scratch_->path("events.csv")), "fled,brood/1,ann");
    }

    void shardsUnderGnuParallelMergeIntoOneRunsResult() {
        scratch_->write("a.test.yaml", scenario("mira is drawn to ann by 1 s"));
        const QString sweep = "sweep a.test.yaml --seeds 12 --set mira.vision.half_angle=5,60 "
                              "--set mira.heading=0,30";
        const Outcome whole = populace(sweep + " -o whole.csv --json");
        QVERIFY2(whole["passed"].toInt() > 18 && whole["failed"].toInt() > 12,
                 (whole.out + whole.errors).c_str());
        const QString line =
            QString("HOME=. parallel --will-cite '%1' %2 --shard {}/3 -o part{}.csv ::: 1 2 3 && "
                    "sort -t, -k1,1n -u part?.csv > merged.csv")
                .arg('"' + test::program() + '"', sweep);
        QCOMPARE(test::runProgram("sh", {"-c", line}, scratch_->path()).status, 0);
        QCOMPARE(test::contents(scratch_->path("merged.csv")),
                 test::contents(scratch_->path("whole.csv")));
    }

    void aSweepResumesAndKeepsAnotherSweepsFile() {
        scratch_->write("a.test.yaml", scenario("hens flee"));
        populace("sweep a.test.yaml --seeds 3 -o out.csv");
        const std::string first = test::contents(scratch_->path("out.csv"));
        const std::string ending = first.substr(first.rfind(','));
        const std::string header = "run,seed,passed,failed_at,failure,inputs\n";
        scratch_->write("out.csv", header + "2,2,0,1.000,kept" + ending + "3,3,");
        QCOMPARE(populace("sweep a.test.yaml --seeds 3 -o out.csv").out, "2 passed, 1 failed\n");
        const std::string done =
            header + "1,1,1,," + ending + "2,2,0,1.000,kept" + ending + "3,3,1,," + ending;
        QCOMPARE(test::contents(scratch_->path("out.csv")), done);
        VERIFY_HOLDS(populace("sweep a.test.yaml --seeds 5-9 -o out.csv").errors,
                     "from another sweep");
        VERIFY_HOLDS(populace("sweep a.test.yaml --set mira.vision.distance=-1 -o out.csv").errors,
                     "must be a number from 0");
        QCOMPARE(test::contents(scratch_->path("out.csv")), done);
    }
};

POPULACE_TEST(ScenariosTest)

} // namespace scenarios_test

#include "scenarios_test.moc"
