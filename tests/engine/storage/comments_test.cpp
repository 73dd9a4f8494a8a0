#include "schema/describe.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace comments_test {

using namespace populace;

namespace {

const std::string heading = "populace: 1\n";
const std::string mira = "agents:\n  - id: mira\n    position: [2, 0, 5]\n";
const std::string route = mira + "    routine:\n      points:\n";

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

std::string saved(const World& world) {
    return worldText(world, catalogue()).substr(heading.size());
}

std::string resaved(const std::string& yaml) {
    return saved(test::projectOf(yaml).world);
}

void addRow(const char* name, const std::string& typed, const std::string& expected = {}) {
    QTest::newRow(name) << QByteArray::fromStdString(typed)
                        << QByteArray::fromStdString(expected.empty() ? typed : expected);
}

} // namespace

class CommentsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSaveKeepsEachWithWhatItSpeaksOf_data() {
        QTest::addColumn<QByteArray>("typed");
        QTest::addColumn<QByteArray>("expected");
        addRow("blank lines", "\n# Part one.\n\nseed: 3\n\n" + mira + "\n# The end.\n");
        addRow("points", route + "        - [8, 0, 5]  # Well.\n        # Gate.\n"
                                 "        - [8, 0, -5]\n        # - [0, 0, 0]\n");
        addRow("a key put aside",
               mira + "    # heading: 90\n  - id: rex\n    position: [0, 0, 0]\n");
        addRow("an item put aside", "walls:\n  - {id: a}\n  # - {id: b}\n" + mira);
        addRow("a list put aside", "walls:\n  # - {id: b}\n" + mira);
        addRow("round a block of text",
               "forces: |  # Beside.\n  a=1\n\n  # Text.\n# Next.\n" + mira);
        addRow("at a block's end", "forces: |\n    a=1\n  # No text.\n" + mira,
               "forces: |\n  a=1\n# No text.\n" + mira);
        addRow("lists in another order", mira + "  # Agents end.\n# Walls.\nwalls: [{id: a}]\n",
               "# Walls.\nwalls:\n  - {id: a}\n" + mira + "  # Agents end.\n");
        addRow("an item's keys in another order",
               "agents:\n  # Shy.\n  - position: [2, 0, 5]  # Here.\n    id: mira\n",
               "agents:\n  # Shy.\n  - id: mira\n    position: [2, 0, 5]  # Here.\n");
        addRow("in a range",
               mira + "    heading:  # Any.\n      min: 1  # Least.\n      # Most.\n      max: 2\n",
               mira + "    # Least.\n    # Most.\n    heading: {min: 1, max: 2}  # Any.\n");
        addRow("on a merge key",
               "walls:\n  - &a {id: a, height: 1}  # Low.\n  - id: b\n    <<: *a  # As low.\n",
               "walls:\n  - &a {id: a, height: 1}  # Low.\n  # As low.\n  - {id: b, <<: *a}\n");
        addRow("in a missing plugin's value",
               mira + "    role:\n      kind: juggler\n      balls:\n        - 1  # Red.\n",
               mira + "    role:\n      kind: juggler\n      # Red.\n      balls: [1]\n");
    }

    void aSaveKeepsEachWithWhatItSpeaksOf() {
        QFETCH(QByteArray, typed);
        QFETCH(QByteArray, expected);
        QCOMPARE(resaved(typed.toStdString()).c_str(), expected.constData());
        QCOMPARE(resaved(expected.toStdString()).c_str(), expected.constData());
    }

    void aPointKeepsItsOwnThroughEdits() {
        World world = test::projectOf(route + "        - [1, 0, 0]  # One.\n"
                                              "        - [2, 0, 0]  # Two.\n"
                                              "        - [3, 0, 0]  # Three.\n")
                          .world;
        const auto routeThrough = [&](std::initializer_list<double> xs) {
            List points;
            for (const double x : xs) {
                points.emplace_back(glm::dvec3(x, 0, 0));
            }
            applyUnchecked(world, setValue(world, *world.handleOf("mira"), {"routine", "points"},
                                           points, catalogue()));
            return QString::fromStdString(saved(world).substr(route.size())).simplified();
        };
        QCOMPARE(routeThrough({1, 9, 3}),
                 "- [1, 0, 0] # One. - [9, 0, 0] # Two. - [3, 0, 0] # Three.");
        QCOMPARE(routeThrough({3, 2}), "- [3, 0, 0] # Three. - [2, 0, 0] # Two.");
        QCOMPARE(routeThrough({0, 1, 3}), "- [0, 0, 0] - [1, 0, 0] # One. - [3, 0, 0] # Three.");
    }

    void deletingAnEntityTakesOnlyItsOwn() {
        const std::string kept = mira + "    # heading: 90\n";
        World world = test::projectOf(
                          kept + "  # A dog.\n  - {id: rex, position: [0, 0, 0]}\n  # - id: tom\n")
                          .world;
        applyUnchecked(world,
                       removeEntities(world, std::array{*world.handleOf("rex")}, {}, catalogue()));
        QCOMPARE(saved(world), kept + "  # - id: tom\n");
    }
};

POPULACE_TEST(CommentsTest)

} // namespace comments_test

#include "comments_test.moc"
