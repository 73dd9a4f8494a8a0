#include "operations/authoring.h"
#include "operations/clipboard.h"
#include "operations/presets.h"
#include "operations/relations.h"
#include "operations/selection_transform.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "tools/brushes.h"
#include "tools/click_tools.h"
#include "tools/picking.h"
#include "world/operations.h"

#include <QTest>

#include <random>
#include <set>

namespace random_edits_test {

using namespace populace;

namespace {

const std::string town = R"(# A comment.
walls:
  - {id: fence, from: [-4, 8], to: [4, 8]} # Another.
species:
  - {id: folk, feelings: [{toward: mira, value: love}]}
  - {id: elders, extends: folk}
populations:
  - {id: crowd, species: elders, count: 6}
agents:
  - {id: mira, species: folk, position: [9, 0, 0]}
)";

/// Does what a designer can, by chance.
class Monkey {
public:
    Monkey(Document& document, unsigned seed) : document_(document), engine_(seed) {}

    void act() {
        document_.setSelections({anyThing(), anyThing()});
        const World& world = document_.world();
        const Selections chosen = document_.selections();
        const std::vector<std::function<void()>> actions{
            [&] {
                place(document_,
                      oneOf(std::vector{Kind::Agent, Kind::Population, Kind::Prop, Kind::Species}),
                      point(), 1);
            },
            [&] { place(document_, oneOf(presets()), point(), 0); },
            [&] { stroke(*makePaintBrush(document_, brush_)); },
            [&] { stroke(*makeEraser(document_, brush_)); },
            [&] { stroke(*makeWallTool(document_)); },
            [&] { stroke(*makeRouteTool(document_)); },
            [&] { document_.commit(removalTransaction(document_, chosen)); },
            [&] { static_cast<void>(paste(document_, serializeSelection(document_))); },
            [&] {
                document_.commit(SelectionTransform(document_, chosen)
                                     .transformed(world, {point() / 4.F, 1, 1.2F}));
            },
            [&] {
                document_.commit(
                    setValue(world, chosen, {"motion", "max_speed"}, Range{1, point().x}, "Set"));
            },
            [&] {
                document_.commit(
                    setValue(world, chosen, {"extends"}, idOf(world, anyThing()), "Set"));
            },
            [&] {
                document_.commit(setValue(world, chosen.back().handle, {idKey},
                                          "n" + std::to_string(engine_() % 9),
                                          document_.plugins().catalogue()));
            },
            [&] { feel(chosen.back()); },
            [&] { document_.undo(); },
            [&] { document_.redo(); }};
        oneOf(actions)();
    }

private:
    template <class T>
    T oneOf(const std::vector<T>& some) {
        return some[engine_() % some.size()];
    }

    Vec3 point() { return glm::ivec3(engine_() % 24, 12, engine_() % 24) - 12; }

    Selection anyThing() {
        Selections all = everythingIn(document_);
        for (const Kind kind : {Kind::Settings, Kind::Species, Kind::Population}) {
            for (const auto& [handle, record] : document_.world().all(kind)) {
                all.insert(all.end(), 4, {handle});
            }
        }
        return oneOf(all);
    }

    void stroke(Tool& tool) {
        const Vec3 end = point();
        tool.press(point(), 0);
        tool.drag(end);
        tool.release(end);
    }

    void feel(const Selection& one) {
        if (const World& world = document_.world(); one.hasTraits()) {
            document_.commit(
                setFeelingTransaction(world, idOf(world, one), idOf(world, anyThing()), "hate"));
        }
    }

    Document& document_;
    std::mt19937 engine_;
    BrushSettings brush_{"townsfolk", 2, 0.2F};
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void undoingThemAllGivesTheSameBytes() {
        const Catalogue& catalogue = test::plugins().catalogue();
        for (unsigned seed = 1; seed <= 12; ++seed) {
            Document document(test::plugins());
            document.replace(test::projectOf(town));
            const auto text = [&] { return worldText(document.world(), catalogue); };
            const std::string first = text();
            Monkey monkey(document, seed);
            for (int step = 0; step < 40; ++step) {
                monkey.act();
                const auto reread = parseWorld(text(), catalogue);
                QVERIFY2(reread, (toText(reread.diagnostics()) + text()).c_str());
            }
            const std::string last = text();
            int steps = 0;
            for (; document.history().nextUndo() != nullptr; ++steps) {
                document.undo();
            }
            QVERIFY(steps > 5);
            QCOMPARE(text(), first);
            for (; steps > 0; --steps) {
                document.redo();
            }
            QCOMPARE(text(), last);
        }
    }

    void idsMadeOnTwoBranchesDiffer() {
        std::set<std::string> ids;
        for (int branch = 0; branch < 2; ++branch) {
            Document document(test::plugins());
            for (int added = 0; added < 3; ++added) {
                place(document, Kind::Agent, Vec3(added, 0, 0), 0);
                ids.insert(idOf(document.world(), document.selection()));
            }
        }
        QCOMPARE(ids.size(), 6U);
    }
};

POPULACE_TEST(RandomEditsTest)

} // namespace random_edits_test

#include "random_edits_test.moc"
