#include "sdk/fields.h"
#include "support/forces.h"
#include "support/runner.h"

#include <random>

namespace notation_test {

using namespace populace;
using namespace populace::test;

namespace {

/// Of a world's text, with a ball and a block in the world.
std::shared_ptr<const Fields> read(const std::string& world, const std::string& ball = {}) {
    using enum FieldEntity::Category;
    const std::vector<FieldEntity> things{
        {.id = "ground", .text = world, .category = Ground, .halfSize = {30, 0, 30}},
        {.id = "ball", .text = ball, .centre = {0, 1, 0}, .halfSize = Vec3(0.1F)},
        {.id = "wall", .category = Fixed, .centre = {3, 1, 0}, .halfSize = Vec3(1)},
        {.id = "avatars", .category = Walker, .halfSize = Vec3(0.3F)}};
    return plugins().fieldNotation()->read(things);
}

} // namespace

class NotationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void inertiaIsSolvedAsMass() {
        Scene scene(forces("Ball;  mass=100;  force;    field x=y=z=-mass,;    at center,;    "
                           "affect delta // its acceleration") +
                    "\nprops:\n" + ball("ball", {0, 1, 0}, "force;  field x=50"));
        scene.play(2);
        QCOMPARE(toText(scene.state().forces.diagnostics), "");
        VERIFY_NEAR(bodyOf(scene, "ball").velocity.x, 1, 1e-4);
    }

    void aFieldAlongAPlaneIsFriction() {
        Scene scene(forces("Floor // the ground;Block;   force;      field x=z=-1/((d+0.99)*50);   "
                           "   at Floor.y=0;      affect x z") +
                    "\nprops:\n" +
                    prop("block", "box", {0, 0, 0}, Vec3(1), "launch x=0.06, z=0.08"));
        scene.play(2);
        QCOMPARE(toText(scene.state().forces.diagnostics), "");
        VERIFY_NEAR(glm::length(bodyOf(scene, "block").velocity), 0.1 - 2 / (0.99 * 50), 1e-4);
        scene.play(5);
        VERIFY_NEAR(glm::length(bodyOf(scene, "block").velocity), 0, 1e-6);
    }

    void aFieldAcrossAPlaneIsReadAsWritten() {
        Scene scene(forces("Floor;Ball;   force;      field y=1/((d+0.99)*50);      at Floor.y=0;  "
                           "    affect y") +
                    "\nprops: [{id: ball, shape: ball, position: [0, 3.01, 0]}]");
        scene.play(1);
        QCOMPARE(toText(scene.state().forces.diagnostics), "");
        VERIFY_NEAR(bodyOf(scene, "ball").velocity.y, 1.0 / 200, 1e-5);
    }

    void aTypoGivesItsLineAndColumn_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* text, int line, int column, const char* words) {
            QTest::newRow(words) << text << line << column << words;
        };
        row("mass=1\nforse\n  field 1", 2, 1, "did you mean 'force'");
        row("force\n  feild 1", 2, 3, "did you mean 'field'");
        row("force\n\tfield x=y=2*mas", 2, 14, "did you mean 'mass'");
        row("force\n  field (1+d", 2, 13, "')' is missing");
        row("force\n  field w=1", 2, 9, "not an axis");
        row("force\n  field 0,5", 2, 11, "decimal with a point");
        row("force\n  field 1\n  at wal.y=0", 3, 6, "did you mean 'wall'");
        row("force\n  field 1\n  affect x detla", 3, 12, "did you mean 'delta'");
        row("force\n  field x=1\n  affect y", 2, 11, "leaves out");
        row("force\n  field mass\n  affect delta", 2, 9, "inertia must attract");
        row("force\nfield 1", 1, 1, "no 'field' indented");
        row("force\n  field 1\n  at (1, 2)", 3, 6, "(x, y, z)");
        row("force\n  field 1\n  at others", 3, 6, "with 'kind'");
        row("\n\nuse gravty", 3, 5, "did you mean 'gravity'");
        row("use tether", 1, 5, "in 'tether', this needs a target");
        row("use tether at wall, lenght=3", 1, 21, "did you mean 'length'");
        row("use magnet, reach=-1", 1, 5, "cannot be negative");
        row("mass=0", 1, 6, "a mass must be");
        row("mass=1/0", 1, 6, "finite");
        row("d=1", 1, 1, "cannot be set");
        row("mass=1\n  use body", 2, 3, "indent this line less");
        row("then b", 1, 1, "after a group");
        row("group a\n  when time", 2, 8, "compare it");
        row("force\n  field 1\n  kind love", 3, 8, "nothing has a charge");
        row("force\n  field other(frition)", 2, 9, "did you mean 'friction'");
    }

    void aTypoGivesItsLineAndColumn() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const Diagnostics faults = read("", text.toStdString())->diagnostics();
        VERIFY_HOLDS(toText(faults), words.toStdString());
        QCOMPARE(faults.front().entity, "ball");
        QTEST(faults.front().mark.line, "line");
        QTEST(faults.front().mark.column, "column");
    }

    void theWorldsTextHasFaultsOfItsOwn() {
        VERIFY_HOLDS(toText(read("Bal\n  use body")->diagnostics()), "did you mean 'ball'");
        VERIFY_HOLDS(toText(read("use body")->diagnostics()), "belongs to an object");
        VERIFY_HOLDS(toText(read("wall\n  use body")->diagnostics()), "cannot move 'wall'");
        VERIFY_HOLDS(toText(read("define a\n  use a")->diagnostics()), "does it use itself");
        VERIFY_HOLDS(toText(read("define unused\n  force\n    field spede")->diagnostics()),
                     "'speed'");
    }

    void aFaultLeavesOutOnlyItsStatement() {
        const auto fields = read("", "use nothing\nuse gravity");
        QCOMPARE(fields->diagnostics().size(), 1U);
        QCOMPARE(fields->curves(1).front().field, "gravity");
    }

    void theNearestSettingWins() {
        const std::string pull = "define pull\n  k=1\n  force\n    field k\n";
        const auto strength = [](const auto& fields) {
            return fields->curves(1).front().samples.front().y;
        };
        QCOMPARE(strength(read(pull, "use pull")), 1);
        QCOMPARE(strength(read(pull + "k=2", "use pull")), 2);
        QCOMPARE(strength(read(pull + "k=2", "use pull\nk=3")), 3);
        QCOMPARE(strength(read(pull + "k=2", "k=3\nuse pull, k=k+100 cm")), 4);
        QCOMPARE(strength(read("define gravity\n  force\n    field -7", "use body")), -7);
    }

    void everyReadyMadeFieldReadsAsItIsOffered() {
        const std::vector<FieldPreset>& offered = plugins().fieldNotation()->presets;
        QVERIFY(offered.size() > 10);
        for (const FieldPreset& field : offered) {
            QVERIFY(field.help.ends_with('.'));
            for (const auto& fields : {read("", field.use), read(field.definition, field.use)}) {
                QCOMPARE(toText(fields->diagnostics()), "");
                QVERIFY2(!fields->curves(1).empty(), field.name.c_str());
            }
        }
    }

    void noMangledTextSpreadsANaN() {
        std::string world;
        std::string uses;
        for (const FieldPreset& field : plugins().fieldNotation()->presets) {
            world += field.definition + '\n';
            uses += field.use + '\n';
        }
        std::minstd_rand draw(1);
        for (int round = 0; round < 300; ++round) {
            std::array texts{world, uses};
            for (int change = 0; change < 6; ++change) {
                std::string& text = texts.at(draw() % 2);
                text.replace(draw() % text.size(), draw() % 3, 1,
                             "0-/^=,(.) \n9e\xc3"[draw() % 14]);
            }
            const auto fields = read(texts[0], texts[1]);
            std::vector movers{fields->start(0), fields->start(1), fields->start(2)};
            std::vector<ClampRecord> clampings;
            for (int tick = 0; tick < 20; ++tick) {
                const FieldTick now{movers, clampings, secondsAt(tick), tickSeconds};
                fields->intend(now);
                fields->advance(now);
            }
            const PhysicsState& ball = movers[1];
            QVERIFY(
                std::isfinite(glm::length(ball.position + ball.velocity + ball.angularVelocity) +
                              ball.rotation.w));
        }
    }
};

POPULACE_TEST(NotationTest)

} // namespace notation_test

#include "notation_test.moc"
