#include "storage/project_files.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/operations.h"

#include <QTest>

namespace anchors_test {

using namespace populace;

namespace {

const std::string heading = "populace: 1\n";
const std::string aliases = "species:\n"
                            "  - id: a\n    motion: &brisk {max_speed: 1.9}\n"
                            "  - id: b\n    motion: *brisk\n"
                            "  - id: c\n    motion: *brisk\n";
const std::string merges = "walls:\n"
                           "  - &low {id: a, height: 1, thickness: 2}\n"
                           "  - {id: b, <<: *low}\n"
                           "  - {id: c, <<: *low, thickness: 2}\n";

const std::string wholeList = "walls: &all\n  - {id: a}\n  - {id: b}\n"
                              "species:\n  - id: s\n    role: {kind: gone, hides: *all}\n";
const std::string missingPlugin =
    "walls:\n  - {id: w, from: &p [1, 2]}\n"
    "species:\n  - id: a\n    role: {kind: gone, home: *p, modes: [&m {max_speed: 2}]}\n"
    "  - id: b\n    motion: *m\n";

const Catalogue& catalogue() {
    return test::plugins().catalogue();
}

QString saved(const World& world) {
    return QString::fromStdString(worldText(world, catalogue()).substr(heading.size()));
}

/// The same values with nothing shared.
QString expanded(World world) {
    world.anchors.reset();
    return saved(world);
}

void addRow(const char* name, const std::string& typed, const std::string& expected = {}) {
    QTest::newRow(name) << QString::fromStdString(typed)
                        << QString::fromStdString(expected.empty() ? typed : expected);
}

using Operation = std::function<Transaction(const World&)>;

Operation setting(const std::string& id, const PropertyPath& path,
                  const std::optional<Value>& value) {
    return [=](const World& world) {
        return setValue(world, world.handleOf(id).value(), path, value, catalogue());
    };
}

Operation deleting(const std::string& id) {
    return [=](const World& world) {
        return removeEntities(world, std::array{world.handleOf(id).value()}, {}, catalogue());
    };
}

void addEdit(const char* name, const std::string& typed, const Operation& operation,
             const char* expected) {
    QTest::newRow(name) << QString::fromStdString(typed) << operation << QString(expected);
}

} // namespace

class AnchorsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSaveKeepsWhatIsShared_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        addRow("aliases", aliases);
        addRow("merge keys", merges);
        addRow("numbers", "seed: &n 3\nwalls:\n  - {id: a, from: &p [*n, &z 1], to: *p, "
                          "height: {min: *z, max: *n}}\n");
        addRow("comments on points that share numbers",
               "populations:\n  - id: a\n    spots:\n      - &p [&x 1, 0]\n      - [*x, 2]  # "
               "Two.\n      - *p\n");
        addRow("blocks", "species:\n  # Shy.\n  - &shy\n    id: a\n    feelings: &all\n"
                         "      - &one {toward: avatars, value: hate}\n"
                         "    forces: &text |\n      mass=1\n      charge=1\n"
                         "  - id: b\n    <<: *shy\n    feelings:\n      - *one  # Too.\n"
                         "  - id: c\n    feelings: *all\n    forces: *text\n");
        addRow(
            "several merged, and a chain",
            "walls:\n  - {id: a, <<: &low {height: 1}}\n  - &thin {id: b, <<: *low, thickness: 1}\n"
            "  - {id: c, <<: [*thin, *low]}\n");
        addRow("a plugin's kind", "species:\n  - id: a\n    role: &r {kind: statue}\n"
                                  "  - id: b\n    role: {<<: *r, rest: 2}\n");
        addRow("an alias that is written first",
               "species:\n  - id: a\n    body: &b\n      radius: 1  # Wide.\n    genes: {height: "
               "&h 1}\n"
               "walls:\n  - {id: w, height: *h}\n",
               "walls:\n  - {id: w, height: &h 1}\nspecies:\n  - id: a\n    body: &b\n"
               "      radius: 1  # Wide.\n    genes: {height: *h}\n");
        addRow("a merge key that is written first",
               "props:\n  - &hid {id: p, hidden: true}\nwalls:\n  - {<<: *hid, id: w}\n",
               "walls:\n  - {id: w, <<: &hid {hidden: true}}\nprops:\n  - {id: p, <<: *hid}\n");
        addRow("a name defined twice",
               "walls:\n  - {id: a, height: &n 1, thickness: *n}\n  - {id: b, height: &n 2, "
               "thickness: *n}\n",
               "walls:\n  - {id: a, height: &n 1, thickness: *n}\n  - {id: b, height: &n-2 2, "
               "thickness: *n-2}\n");
        addRow("keys", "&n name: Yard\nwalls:\n  - {id: a, &h height: {&low min: 1, max: 2}}\n"
                       "  - {id: b, *h : {*low : 2, max: 3}}\n&s species:\n  - &i id: *n\n"
                       "  - &c\n    *i : *s\n");
        addRow("a value as a key", "name: &h height\nwalls:\n  - {id: a, *h : 2}\n");
        addRow("whole lists",
               "clips: &none []\nmodels: *none\n" + wholeList + "  - id: t\n    feelings: *none\n");
        addRow("a list of merged groups",
               "walls:\n  - {id: a, <<: &both [&low {height: 1}, &thin {thickness: 1}]}\n"
               "  - {id: b, <<: *both}\n  - {id: c, <<: *thin}\n");
        addRow("a merged range", "walls:\n  - {id: a, height: &r {min: 1, max: 2}}\n"
                                 "  - {id: b, height: {<<: *r, max: 3}}\n");
        addRow("within a missing plugin's values",
               "species:\n  - id: a\n"
               "    role: {kind: gone, path: [&p {&k x: &n 1.50, y: [*n, a]}, 2, *p, {<<: *p, z: "
               "1}]}\n"
               "  - id: b\n    role: {kind: gone, from: *p, to: {*k : *n}}\n");
        addRow("between a missing plugin and the rest", missingPlugin);
        addRow("a number that a missing plugin shares, spelled otherwise",
               "seed: &n 3.0\nspecies:\n  - id: a\n    role: {kind: gone, sizes: [*n]}\n",
               "seed: &n 3\nspecies:\n  - id: a\n    role: {kind: gone, sizes: [*n]}\n");
        addRow("one text read in two ways", "seed: &n 007\nname: *n\n",
               "name: \"007\"\nseed: &n 7\n");
    }

    void aSaveKeepsWhatIsShared() {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const test::Scratch scratch;
        const auto file = scratch.write("world.yaml", heading + typed.toStdString());
        for (int save = 0; save < 2; ++save) {
            const auto project = loadProject(file, catalogue());
            VERIFY_OK(project);
            VERIFY_OK(saveProject(*project, file, catalogue()));
            QCOMPARE(QString::fromStdString(test::contents(file).substr(heading.size())), expected);
        }
    }

    void anEditDetachesOnlyWhatWasEdited_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Operation>("operation");
        QTest::addColumn<QString>("expected");
        const PropertyPath speed{"motion", "max_speed"};
        addEdit("an alias", aliases, setting("b", speed, 1.0),
                "species:\n  - id: a\n    motion: &brisk {max_speed: 1.9}\n"
                "  - id: b\n    motion: {max_speed: 1}\n  - id: c\n    motion: *brisk\n");
        addEdit("the anchor", aliases, setting("a", speed, 1.0),
                "species:\n  - id: a\n    motion: {max_speed: 1}\n"
                "  - id: b\n    motion: &brisk {max_speed: 1.9}\n  - id: c\n    motion: *brisk\n");
        addEdit("the anchor, deleted", aliases, deleting("a"),
                "species:\n  - id: b\n    motion: &brisk {max_speed: 1.9}\n"
                "  - id: c\n    motion: *brisk\n");
        addEdit("a merged key", merges, setting("b", {"height"}, 3.0),
                "walls:\n  - &low {id: a, height: 1, thickness: 2}\n"
                "  - {id: b, <<: *low, height: 3}\n  - {id: c, <<: *low, thickness: 2}\n");
        addEdit("a merged key, reset", merges, setting("b", {"height"}, std::nullopt),
                "walls:\n  - &low {id: a, height: 1, thickness: 2}\n"
                "  - {id: b, thickness: 2}\n  - {id: c, <<: *low, thickness: 2}\n");
        addEdit("the template", merges, setting("a", {"height"}, 3.0),
                "walls:\n  - {id: a, <<: &low {height: 1, thickness: 2}, height: 3}\n"
                "  - {id: b, <<: *low}\n  - {id: c, <<: *low, thickness: 2}\n");
        addEdit("the template, renamed", merges, setting("a", {"id"}, std::string("z")),
                "walls:\n  - {id: z, <<: &low {height: 1, thickness: 2}, original_id: a}\n"
                "  - {id: b, <<: *low}\n  - {id: c, <<: *low, thickness: 2}\n");
        addEdit("the template, deleted", merges, deleting("a"),
                "walls:\n  - {id: b, <<: &low {height: 1, thickness: 2}}\n"
                "  - {id: c, <<: *low, thickness: 2}\n");
        addEdit(
            "a key of the template that nobody takes",
            "walls:\n  - &w {id: a, height: 1, thickness: 2}\n  - {id: b, <<: *w, height: 2}\n",
            setting("a", {"height"}, 3.0),
            "walls:\n  - &w {id: a, height: 3, thickness: 2}\n  - {id: b, <<: *w, height: 2}\n");
        addEdit("a key that has the anchor, reset",
                "walls:\n  - {id: a, &h height: 1}\n  - {id: b, *h : 2}\n  - {id: c, *h : 3}\n",
                setting("a", {"height"}, std::nullopt),
                "walls:\n  - {id: a}\n  - {id: b, &h height: 2}\n  - {id: c, *h : 3}\n");
        addEdit("a whole list that has no alias", "walls: &all\n  - {id: a}\n  - {id: b}\n",
                deleting("a"), "walls: &all\n  - {id: b}\n");
        addEdit("a whole list that has an alias", wholeList, deleting("a"),
                "walls:\n  - {id: b}\n"
                "species:\n  - id: s\n    role: {kind: gone, hides: &all [{id: a}, {id: b}]}\n");
        addEdit("a point that a missing plugin shares", missingPlugin,
                setting("w", {"from"}, glm::dvec2(0, 2)),
                "walls:\n  - {id: w, from: [0, 2]}\nspecies:\n  - id: a\n"
                "    role: {kind: gone, home: &p [1, 2], modes: [&m {max_speed: 2}]}\n"
                "  - id: b\n    motion: *m\n");
        addEdit("the item before an alias",
                "populations:\n  - id: a\n    size: &s [2, 2]\n    spots: [[1, 1], *s]\n",
                setting("a", {"spots", std::size_t{0}}, std::nullopt),
                "populations:\n  - id: a\n    size: &s [2, 2]\n    spots: [*s]\n");
    }

    void anEditDetachesOnlyWhatWasEdited() {
        QFETCH(QString, typed);
        QFETCH(Operation, operation);
        QFETCH(QString, expected);
        World world = test::projectOf(typed.toStdString()).world;
        const auto undo = apply(world, operation(world), catalogue());
        VERIFY_OK(undo);
        QCOMPARE(saved(world), expected);
        const World reread = test::projectOf(expected.toStdString()).world;
        QCOMPARE(expanded(reread), expanded(world));
        QCOMPARE(saved(reread), expected);
        applyUnchecked(world, *undo);
        QCOMPARE(saved(world), typed);
    }

    void theVersionAndTheWholeFileMayHaveAnchors() {
        const std::string text = "&world\npopulace: &one 1\nseed: *one\n";
        QCOMPARE(worldText(parseWorld(text, catalogue())->world, catalogue()), text);
    }

    void aTemplateThatOutgrowsTheLimitOnAliasesStillOpens() {
        World world = test::projectOf("populations:\n  - &p {id: a, count: 1, spots: [[0, 0]]}\n"
                                      "  - {id: b, <<: *p, spots: [[1, 1]]}\n")
                          .world;
        QVERIFY(
            apply(world, setting("a", {"spots"}, List(10'000, glm::dvec2(0)))(world), catalogue()));
        QCOMPARE(expanded(test::projectOf(saved(world).toStdString()).world), expanded(world));
    }
};

POPULACE_TEST(AnchorsTest)

} // namespace anchors_test

#include "anchors_test.moc"
