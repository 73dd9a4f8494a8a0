#include "world/inheritance.h"

#include "schema/describe.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace inheritance_test {

using namespace populace;
using test::Scene;

namespace {

const std::string kennel = R"(species:
  - id: dogs
    motion: {max_speed: 3, tolerance: 2}
    feelings: [{toward: avatars, value: like}]
    role: {kind: statue, rest: 9, burst: 1}
    routine: {kind: stand}
  - id: puppies
    extends: dogs
    motion: {max_speed: 1}
    feelings: [{toward: avatars, value: love}]
    role: {kind: statue, burst: 4}
  - {id: runts, extends: puppies}
  - id: cats
    routine: {kind: stand}
    feelings: [{toward: puppies, value: like}, {toward: dogs, value: hate}]
  - {id: birds, feelings: [{toward: dogs, value: dislike}]}
agents:
  - {id: runt, species: runts, position: [0, 0, 5]}
  - {id: rex, species: dogs, position: [2, 0, 5]}
  - {id: cat, species: cats, position: [0, 0, 0]}
  - {id: bird, species: birds, position: [4, 0, 0]}
)";

} // namespace

class InheritanceTest : public QObject {
    Q_OBJECT

    const Catalogue& catalogue_ = test::plugins().catalogue();

private Q_SLOTS:
    void theNearestAncestorGivesEachValue() {
        Scene scene(kennel);
        scene.enter("ann", {0, 10}, 0);
        const BodyLimits& runt = scene.state().bodyLimits[scene.indexOf("runt")];
        QVERIFY(runt.maxSpeed == 1 && runt.tolerance == 2);
        QCOMPARE(scene.why("runt", "ann").feeling, 0.8F);
    }

    void aHeritageResolvesAsItsWholeLineDoes() {
        const World world = test::projectOf(kennel).world;
        Species layered;
        for (const char* id : {"dogs", "puppies"}) {
            overlay(layered, *world.find(Kind::Species, id), {});
        }
        layered.id = layered.extends = "";
        QVERIFY(capture(resolve<Species>(inheritedValues(world, "runts"))) == capture(layered));
    }

    void aFeelingGoesTowardKinAndTheNearestCounts() {
        const Scene scene(kennel);
        QCOMPARE(scene.why("bird", "runt").feeling, -0.4F);
        QCOMPARE(scene.why("cat", "runt").feeling, 0.4F);
        QCOMPARE(scene.why("cat", "rex").feeling, -0.8F);
    }

    void aCycleIsRefusedInAnEditAndInAFile() {
        World world = test::projectOf(kennel).world;
        const Transaction ring =
            setValue(world, *world.handleOf("dogs"), {"extends"}, std::string("runts"), catalogue_);
        VERIFY_HOLDS(toText(apply(world, ring, catalogue_).diagnostics()),
                     "'dogs' extends 'runts', 'runts' extends 'puppies', 'puppies' extends 'dogs'");
        const auto read = parseWorld("populace: 1\nspecies:\n  - {id: a, extends: a}", catalogue_);
        QVERIFY(!read && read.diagnostics().front().mark.line == 3);
    }
};

POPULACE_TEST(InheritanceTest)

} // namespace inheritance_test

#include "inheritance_test.moc"
