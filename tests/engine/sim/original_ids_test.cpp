#include "sim/persistence/saved_state.h"
#include "sim/state.h"
#include "storage/project_files.h"
#include "storage/side_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace original_ids_test {

using namespace populace;

namespace {

const std::string street =
    "species: [{id: folk, routine: {kind: wander}, social: {adapts: true}}]\n"
    "populations: [{id: crowd, species: folk, count: 3}]\n"
    "agents:\n  - {id: ann, species: folk, position: [0, 0, 9]}\n"
    "  - {id: bob, species: folk, position: [5, 0, 9]}\n";
const Memory grudges{0, {{"ann", "v", -0.25}, {"bob", "v", -0.5}, {"crowd/2", "v", -0.75}}};

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

void rename(World& world, const std::string& from, const std::string& to) {
    applyUnchecked(world, setValue(world, world.handleOf(from).value(), {idKey}, to, catalogue()));
}

/// Ann and Bob have swapped their names, and the crowd has a new one.
Project renamedStreet() {
    Project project = test::projectOf(street);
    rename(project.world, "ann", "x");
    rename(project.world, "bob", "ann");
    rename(project.world, "x", "bob");
    rename(project.world, "crowd", "a mob");
    return project;
}

double shiftOf(const State& state, const std::string& agent) {
    const auto& all = state.memory.recollections;
    const auto found = std::ranges::find(all, agent, &Recollection::agent);
    return found == all.end() ? 0 : found->shift;
}

} // namespace

class OriginalIdsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSampleWithEverythingRenamedRunsTheSame_data() {
        QTest::addColumn<QString>("sample");
        for (const char* sample :
             {"square", "minds", "forces", "herds", "menagerie", "maze", "aquarium"}) {
            QTest::newRow(sample) << sample;
        }
    }

    void aSampleWithEverythingRenamedRunsTheSame() {
        QFETCH(QString, sample);
        const Project original =
            *loadProject(test::sourceFile("projects/" + sample.toStdString()), catalogue());
        Project renamed = original;
        std::map<std::string, Handle> byId;
        for (const Kind kind : collections) {
            for (const auto& [handle, record] : original.world.all(kind)) {
                if (!isAsset(kind)) {
                    byId[record->text(idKey)] = handle;
                }
            }
        }
        for (int number = 9000; const auto& [id, handle] : byId) { // This reverses their order.
            rename(renamed.world, id, "n" + std::to_string(--number));
        }
        renamed.world = parseWorld(worldText(renamed.world, catalogue()), catalogue())->world;

        test::Scene before(original);
        test::Scene after(renamed);
        QVERIFY(std::ranges::equal(before.state().roster, after.state().roster, {}, &Profile::genes,
                                   &Profile::genes));
        for (test::Scene* scene : {&before, &after}) {
            scene->enter("guest", {0, 0}, 0);
            scene->play(8);
        }
        QCOMPARE(hashOf(after.state()), hashOf(before.state()));
        for (Inhabitant one = 0; one < after.state().size(); ++one) {
            QCOMPARE(after.state().find(after.state().roster[one].id), one);
        }
    }

    void renamingBackLeavesNoTrace() {
        World world = test::projectOf(street).world;
        const std::string before = worldText(world, catalogue());
        rename(world, "ann", "x");
        rename(world, "x", "y");
        VERIFY_HOLDS(worldText(world, catalogue()), "id: y\n    original_id: ann\n");
        rename(world, "y", "ann");
        QCOMPARE(worldText(world, catalogue()), before);
    }

    void aMemoryFileFollows() {
        const test::Scene original(street, {.memory = grudges});
        const test::Scene renamed(renamedStreet(), {.memory = grudges});
        QCOMPARE(shiftOf(renamed.state(), "bob"), -0.25);
        QCOMPARE(shiftOf(renamed.state(), "a mob/2"), -0.75);
        QCOMPARE(hashOf(renamed.state()), hashOf(original.state()));

        const Memory stored = *parseMemory(memoryText(memoryOf(renamed.state())));
        QCOMPARE(shiftOf(test::Scene(renamedStreet(), {.memory = stored}).state(), "bob"), -0.25);
        QCOMPARE(shiftOf(test::Scene(street, {.memory = stored}).state(), "ann"), -0.25);
    }

    void aNewcomerUnderAnOldNameRemembersNothing() {
        const test::Scene scene("agents:\n  - {id: ann, position: [0, 0, 0]}\n"
                                "  - {id: eve, original_id: ann, position: [3, 0, 0]}\n",
                                {.memory = grudges});
        QCOMPARE(shiftOf(scene.state(), "eve"), -0.25);
        QCOMPARE(shiftOf(scene.state(), "ann"), 0.0);
    }

    void aRenameDuringPlayChangesNothing() {
        test::Scene original(street, {.memory = grudges});
        test::Scene renamed(street, {.memory = grudges});
        original.play(5);
        renamed.play(5);
        original.command(UpdateProject{std::make_shared<const Project>(test::projectOf(street))});
        renamed.command(UpdateProject{std::make_shared<const Project>(renamedStreet())});
        original.play(1);
        renamed.play(1);
        QCOMPARE(renamed["bob"].position, original["ann"].position);
        QCOMPARE(hashOf(renamed.state()), hashOf(original.state()));
    }

    void aSavedRunFollows() {
        test::Scene original(street, {.memory = grudges});
        original.play(5);
        State renamed = test::Scene(renamedStreet()).state();
        VERIFY_OK(restoreState(renamed, serializeState(original.state()), ClockMode::Restore));
        QCOMPARE(renamed.kinematics[renamed.find("bob")].position, original["ann"].position);
        QCOMPARE(shiftOf(renamed, "bob"), shiftOf(original.state(), "ann"));
    }
};

POPULACE_TEST(OriginalIdsTest)

} // namespace original_ids_test

#include "original_ids_test.moc"
