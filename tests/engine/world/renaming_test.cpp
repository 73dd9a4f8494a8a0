#include "storage/project_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/forces.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace renaming_test {

using namespace populace;

namespace {

const std::string yard = R"(
clips: [{id: home, file: assets/none}]
walls: [{id: fence}]
props: [{id: post}, {id: Post}, {id: door}]
species: [{id: dogs}]
populations: [{id: pack, species: dogs}]
agents:
  - {id: rex, species: dogs, position: [0, 0, 0]}
  - {id: calm, position: [1, 0, 0]}
  - id: mira
    position: [2, 0, 0]
    feelings: [{toward: dogs, value: like}, {toward: pack/2, value: hate}]
)";

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

void rename(World& world, const std::string& from, const std::string& to) {
    const Transaction renaming =
        setValue(world, world.handleOf(from).value(), {idKey}, to, catalogue());
    if (const auto done = apply(world, renaming, catalogue()); !done) {
        throw std::runtime_error(toText(done.diagnostics()));
    }
}

std::string withCondition(const std::string& condition) {
    return yard +
           "minds:\n- id: m\n  runs:\n    kind: script\n    steps:\n    - do: follow\n"
           "      target: home\n      until: |-\n        " +
           condition + '\n';
}

std::string conditionIn(const World& world) {
    const PropertyPath until{"runs", "steps", std::size_t{0}, "until"};
    return std::get<std::string>(*valueAt(*world.find(Kind::Mind, "m"), until));
}

void addColumns() {
    for (const char* name : {"from", "to", "before", "after"}) {
        QTest::addColumn<QString>(name);
    }
}

void row(const char* name, const char* from, const char* to, const char* before,
         const char* after) {
    QTest::newRow(name) << from << to << before << after;
}

} // namespace

class RenamingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void referencesFollow() {
        World world = test::projectOf(yard).world;
        rename(world, "dogs", "hounds");
        rename(world, "pack", "mob");
        const std::string text = worldText(world, catalogue());
        QCOMPARE(text.find("dogs"), text.rfind("dogs"));
        VERIFY_HOLDS(text, "id: hounds\n    original_id: dogs\n");
        VERIFY_HOLDS(text, "{toward: hounds, value: like}");
        VERIFY_HOLDS(text, "{toward: mob/2, value: hate}");
    }

    void aWordIsNotAThingOfAnotherKind() {
        World world = test::projectOf(withCondition("distance(home) < 1")).world;
        const Record before = *world.find(Kind::Mind, "m");
        rename(world, "home", "waltz");
        QVERIFY(*world.find(Kind::Mind, "m") == before);
    }

    void conditionsFollow_data() {
        addColumns();
        row("both names", "rex", "fido", "sees( rex ) and distance(rex,'rex') < 2 m",
            "sees( fido ) and distance(fido,fido) < 2 m");
        row("inside a function", "dogs", "hounds", "min(1, abs(left(dogs))) > 0",
            "min(1, abs(left(hounds))) > 0");
        row("a member", "pack", "mob", "hears(pack/2)", "hears(mob/2)");
        row("quotes", "rex", "rex (old), rex's", "sees(rex)", "sees(\"rex (old), rex's\")");
        row("not a mode, a signal or a variable", "calm", "cool",
            "mode(calm) or signal(calm) or abs(calm) > feeling(calm)",
            "mode(calm) or signal(calm) or abs(calm) > feeling(cool)");
        row("not a comment or a longer id", "rex", "fido", "sees(rexy) // sees(rex)",
            "sees(rexy) // sees(rex)");
        row("not another letter case", "door", "gate", "open(Door)", "open(Door)");
        row("among mistakes", "rex", "fido", "sees(rex) and and sees('rex",
            "sees(fido) and and sees('rex");
    }

    void conditionsFollow() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, before);
        QFETCH(QString, after);
        World world = test::projectOf(withCondition(before.toStdString())).world;
        rename(world, from.toStdString(), to.toStdString());
        QCOMPARE(QString::fromStdString(conditionIn(world)), after);
    }

    void aConditionOutlivesWhatItNames() {
        World world = test::projectOf(withCondition("sees(rex) or noise")).world;
        QVERIFY(apply(world,
                      removeEntities(world, std::array{*world.handleOf("rex")}, {}, catalogue()),
                      catalogue()));
        QCOMPARE(conditionIn(world), "sees(rex) or noise");
    }

    void forcesFollow_data() {
        addColumns();
        row("a heading, in any case", "door", "gate", "DOOR // door;  mass=2",
            "gate // door;  mass=2");
        row("not a namesake in another case", "post", "pole", "Post;  use tether at post, length=2",
            "Post;  use tether at pole, length=2");
        row("places", "fence", "old hedge",
            "rex;  force fence;    at fence.surface;  force;    at Fence.y=distance(fence),",
            "rex;  force fence;    at old hedge.surface;  force;    at old hedge.y=distance(old "
            "hedge),");
        row("not a setting or a kind", "door", "gate",
            "door=1;rex;  force;    field other(door);    kind door",
            "door=1;rex;  force;    field other(door);    kind door");
        row("a word of the notation", "door", "target",
            "define pull;  use go_to at door;  use seek at target",
            "define pull;  use go_to at Target;  use seek at target");
        row("a member", "pack", "mob", "Pack/2;  mass=9", "mob/2;  mass=9");
        row("not a species", "dogs", "hounds", "dogs;  mass=9", "dogs;  mass=9");
    }

    void forcesFollow() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, before);
        QFETCH(QString, after);
        World world = test::projectOf(test::forces(before.toStdString()) + yard).world;
        rename(world, from.toStdString(), to.toStdString());
        QCOMPARE(QString::fromStdString(world.settings().text("forces")), after.replace(';', '\n'));
    }

    void aSampleWithEverythingRenamedHasNoFaults_data() {
        QTest::addColumn<QString>("sample");
        QTest::newRow("minds") << "minds";
        QTest::newRow("forces") << "forces";
    }

    void aSampleWithEverythingRenamedHasNoFaults() {
        QFETCH(QString, sample);
        Project project =
            *loadProject(test::sourceFile("projects/" + sample.toStdString()), catalogue());
        const World original = project.world;
        for (const Kind kind : collections) {
            for (const auto& [handle, record] : original.all(kind)) {
                rename(project.world, record->text(idKey), "new-" + std::to_string(handle.serial));
            }
        }
        const Result<State> state = instantiate(project, test::plugins());
        QCOMPARE(toText(state.diagnostics()), "");
        QCOMPARE(toText(state->forces.diagnostics), "");
    }
};

POPULACE_TEST(RenamingTest)

} // namespace renaming_test

#include "renaming_test.moc"
