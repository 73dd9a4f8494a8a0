#include "storage/world_text.h"
#include "support/files.h"
#include "support/property.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/history.h"
#include "world/operations.h"

#include <QTest>

namespace history_test {

using namespace populace;
using namespace std::string_literals;

namespace {

const std::string town = R"(
species:
  - id: dogs
populations:
  - {id: pack, species: dogs}
agents:
  # A good boy.
  - id: rex
    species: dogs
    position: [0, 0, 0]
  - id: mira
    position: [2, 0, 0]
    feelings: [{toward: rex, value: love}, {toward: dogs, value: like}, {toward: pack/2, value: hate}]
)";

const PropertyPath topSpeed{"motion", "max_speed"};

struct Desk {
    const Catalogue& catalogue = test::plugins().catalogue();
    World world = test::projectOf(town).world;
    History history;

    Handle operator[](const std::string& id) const { return world.handleOf(id).value(); }
    std::string text() const { return worldText(world, catalogue); }

    bool commit(const Transaction& transaction, History::MergeId gesture = 0) {
        const auto inverse = apply(world, transaction, catalogue);
        if (inverse) {
            history.record(*inverse, gesture);
        }
        return static_cast<bool>(inverse);
    }

    bool set(Handle handle, const PropertyPath& path, const std::optional<Value>& value,
             History::MergeId gesture = 0) {
        return commit(setValue(world, handle, path, value, catalogue), gesture);
    }
};

void editAtRandom(Desk& desk, Random random) {
    const Kind kind = random[0].unit() < 0.7F ? Kind::Agent : Kind::Species;
    const World::Entities& all = desk.world.all(kind);
    const auto choice = random[1].bits() % 6;
    if (all.empty() || choice == 0) {
        desk.commit(addEntity(desk.world, Kind::Agent,
                              {{{"id", IdMaker(desk.world, random).next(Kind::Agent, "a")},
                                {"position", glm::dvec3(1)}}}));
        return;
    }
    const Handle handle =
        std::next(all.begin(), static_cast<int>(random[2].bits() % all.size()))->first;
    if (choice == 1) {
        desk.commit(removeEntities(desk.world, std::array{handle}, {}, desk.catalogue));
    } else if (choice == 2) {
        desk.set(handle, {"id"}, "n" + std::to_string(random[3].bits() % 4));
    } else if (choice == 3) {
        desk.history.undo(desk.world);
    } else {
        desk.set(handle, topSpeed,
                 choice == 4 ? std::optional<Value>(double{random[3].between(-1, 3)})
                             : std::nullopt);
    }
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTransactionAppliesWholeOrNotAtAll() {
        Desk desk;
        const std::string before = desk.text();
        Transaction both = setValue(desk.world, desk["rex"], topSpeed, 2.0, desk.catalogue);
        both.edits.push_back(
            setValue(desk.world, desk["mira"], {"species"}, "cats"s, desk.catalogue).edits.front());
        VERIFY_HOLDS(toText(apply(desk.world, both, desk.catalogue).diagnostics()),
                     "there is no species 'cats'");
        QVERIFY(!desk.commit({"", {{desk["dogs"], nullptr}}}));
        QVERIFY(!desk.set(desk["rex"], {"id"}, "mira"s));
        QVERIFY(!desk.set(desk["rex"], {"position"}, std::nullopt));
        QCOMPARE(desk.text(), before);
    }

    void deletingTakesReferencesOutAndUndoPutsThemBack() {
        Desk desk;
        const std::string before = desk.text();
        QVERIFY(desk.commit(
            removeEntities(desk.world, std::array{desk["rex"], desk["dogs"]}, {}, desk.catalogue)));
        QVERIFY(desk.text().find("dogs") == std::string::npos &&
                desk.text().find("rex") == std::string::npos);
        VERIFY_HOLDS(desk.text(), "pack/2");
        desk.history.undo(desk.world);
        QCOMPARE(desk.text(), before);
    }

    void aGestureIsOneStep() {
        Desk desk;
        const std::string before = desk.text();
        for (const double speed : {1.0, 2.0, 3.0}) {
            desk.set(desk["rex"], topSpeed, speed, 7);
        }
        const std::string after = desk.text();
        desk.history.undo(desk.world);
        QCOMPARE(desk.text(), before);
        QVERIFY(!desk.history.modified() && desk.history.nextUndo() == nullptr);
        desk.history.redo(desk.world);
        QCOMPARE(desk.text(), after);
    }

    void modifiedMeansDifferentFromWhatWasSaved() {
        Desk desk;
        desk.set(desk["rex"], topSpeed, 1.0);
        desk.history.markSaved();
        desk.history.undo(desk.world);
        QVERIFY(desk.history.modified());
        desk.history.redo(desk.world);
        QVERIFY(!desk.history.modified());
        desk.history.undo(desk.world);
        desk.set(desk["rex"], topSpeed, 2.0);
        QVERIFY(desk.history.modified());
    }

    void anImportGetsAFreeId() {
        Desk desk;
        desk.commit(addAsset(desk.world, Kind::Clip, {"rex", "assets/b", "rex.bvh"}));
        VERIFY_HOLDS(desk.text(),
                     "clips:\n  - id: rex-2\n    file: assets/b\n    source: rex.bvh\n\nspecies");
    }

    void undoingAnyEditsGivesTheSameBytes() {
        QVERIFY(test::holds([](std::uint64_t seed) {
            Desk desk;
            const std::string before = desk.text();
            for (std::uint64_t step = 0; step < 25; ++step) {
                editAtRandom(desk, Random(seed)[step]);
            }
            RC_ASSERT(static_cast<bool>(parseWorld(desk.text(), desk.catalogue)));
            while (desk.history.nextUndo() != nullptr) {
                desk.history.undo(desk.world);
            }
            RC_ASSERT(desk.text() == before);
        }));
    }
};

POPULACE_TEST(HistoryTest)

} // namespace history_test

#include "history_test.moc"
