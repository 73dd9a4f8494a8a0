#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <fmt/core.h>

namespace society_test {

using namespace populace;
using test::Scene;

namespace {

std::string herd(const std::string& traits) {
    return "ground: {size: [200, 200]}\nspecies: [{id: s, " + traits +
           "}]\npopulations: [{id: p, species: s, count: 30, size: [10, 10]}]\n";
}

/// The mean, over ten seconds, of how far all head one way.
float polarisation(Scene& scene) {
    float sum = 0;
    scene.play(15);
    scene.play(10, [&] {
        Vec2 headings(0);
        for (const Kinematics& body : scene.state().kinematics) {
            headings += direction(body.heading);
        }
        sum += glm::length(headings) / static_cast<float>(scene.state().size()) / 300;
    });
    return sum;
}

const std::string victim = "agents: [{id: a, position: [0, 0, 0], motion: {max_speed: 0}, social: "
                           "{adapts: true}, adaptation: {half_life: 100}}]";

void bumpInto(Scene& scene, const std::string& visitor) {
    scene.steer(visitor, {0, -3}, 180);
    scene.play(1.5);
    scene.steer(visitor, {0, 3}, 180);
    scene.play(1);
}

} // namespace

class SocietyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSpeciesFlocksByWhatItSenses_data() {
        QTest::addColumn<QString>("traits");
        QTest::addColumn<bool>("flocks");
        QTest::newRow("by sight")
            << "flock: {calm: 0.9}, hearing: {radius: 0}, vision: {half_angle: 130}" << true;
        QTest::newRow("by sound")
            << "flock: {calm: 0.9}, hearing: {radius: 10}, vision: {distance: 0}" << true;
        QTest::newRow("by nothing")
            << "flock: {calm: 0.9}, hearing: {radius: 0}, vision: {distance: 0}" << false;
        QTest::newRow("out of range")
            << "flock: {calm: 0.9, range: 0.5}, hearing: {radius: 10}" << false;
        QTest::newRow("with no share") << "flock: {calm: 0}" << false;
    }

    void aSpeciesFlocksByWhatItSenses() {
        QFETCH(QString, traits);
        QFETCH(bool, flocks);
        Scene scene(herd("routine: {range: 100}, " + traits.toStdString()));
        const float order = polarisation(scene);
        QVERIFY2(flocks ? order > 0.8F : order < 0.5F, qPrintable(QString::number(order)));
    }

    void aWallHidesMates() {
        for (const float height : {2.5F, 1.F}) {
            Scene scene(fmt::format("walls: [{{id: w, from: [-20, 3], to: [20, 3], height: "
                                    "{}}}]\nspecies: [{{id: s, hearing: {{radius: 0}}}}]\nagents:\n"
                                    "  - {{id: a, species: s, position: [0, 0, 0], routine: "
                                    "{{kind: stand}}, flock: {{calm: 1}}}}\n"
                                    "  - {{id: b, species: s, position: [0, 0, 8], routine: "
                                    "{{kind: route, points: [[9, 0, 8]]}}, flock: {{calm: 0}}}}",
                                    height));
            scene.play(4);
            QCOMPARE(scene.placeOf("a").x > 1, height < 1.5F);
        }
    }

    void fliersFlockThroughTheirWholeBand() {
        Scene scene(herd("body: {travel: fly, radius: 0.15, lowest: 3, highest: 7}, motion: "
                         "{max_speed: 4, max_acceleration: 6},"
                         " vision: {half_angle: 140}, routine: {range: 90}, flock: {calm: 0.8}"));
        Area heights;
        scene.play(10, [&] {
            for (const Kinematics& body : scene.state().kinematics) {
                heights.expandTo(Vec2(body.position.y, body.velocity.y));
            }
        });
        QVERIFY(heights.low.x >= 2.99F && heights.high.x <= 7.01F);
        QVERIFY(heights.low.y < -0.3F && heights.high.y > 0.3F);
        QVERIFY(polarisation(scene) > 0.75F);
    }

    void itsOwnKindsStepsFrightenItOnlyIfHerdsPanic() {
        for (const bool panics : {true, false}) {
            Scene scene(fmt::format(
                "ground: {{size: [200, 200]}}\nspecies: [{{id: s, motion: {{max_speed: 3}}, "
                "hearing: {{radius: 15}}, flock: {{calm: 0, scared: 0}}}}]\nagents:\n"
                "  - {{id: a, species: s, position: [0, 0, 0], social: {{herd_panics: {}}}, "
                "feelings: [{{toward: avatars, value: hate}}]}}\n"
                "  - {{id: b, species: s, position: [2, 0, 6], heading: 180, routine: {{kind: "
                "route, points: [[2, 0, -80]]}}}}",
                panics));
            scene.enter("ann", {-1, 5}, 180);
            scene.play(6);
            QCOMPARE(scene["a"].mode, panics ? Mode::Scared : Mode::Calm);
        }
    }

    void aBumpCostsOnceAndIsRememberedAcrossRuns() {
        Scene first(victim);
        first.enter("rude", {0, 3.7F}, 180);
        bumpInto(first, "rude");
        bumpInto(first, "rude");
        const Memory memory = memoryOf(first.state());
        const std::vector<FeelingChange>& changes = memory.recollections.at(0).changes;
        QCOMPARE(std::ranges::count(changes, Cause::Bump, &FeelingChange::cause), 2);
        QVERIFY(std::abs(changes[0].time - 1) < 0.1 && std::abs(changes[0].amount + 0.05) < 1e-6);

        Scene second(victim, {.memory = memory});
        second.enter("rude", {0, 20}, 180);
        second.enter("kind", {2, 20}, 180);
        const float adaptedFeeling = second.why("a", "rude").feeling;
        QVERIFY(std::abs(adaptedFeeling + 0.1F) < 0.005F);
        QCOMPARE(second.why("a", "kind").feeling, 0.F);
        VERIFY_HOLDS(second.why("a", "rude").text, "-0.050 for a bump");
        second.play(100);
        QVERIFY(std::abs(second.why("a", "rude").feeling - adaptedFeeling / 2) < 0.001F);
    }

    void anAgentHoldsNoGrudgeForABumpOfItsOwn() {
        Scene scene("agents: [{id: a, position: [0, 0, -20], motion: {max_speed: 8, "
                    "max_acceleration: 3}, social: {adapts: true}, adaptation: {crowding: 0},"
                    " routine: {kind: route, points: [[0, 0, 29]]}}]");
        scene.play(3);
        scene.enter("ann", scene.placeOf("a") + Vec2(0, 1.2F), 0);
        scene.play(1);
        QCOMPARE(scene.events(Event::Kind::Bump).at(0).subject, scene.indexOf("a"));
        QCOMPARE(scene.why("a", "ann").feeling, 0.F);
    }

    void tailingCostsAndKindnessEarnsItBack() {
        Scene scene("agents: [{id: a, position: [0, 0, 0], heading: 0, vision: {half_angle: 180}, "
                    "social: {adapts: true}, routine: {kind: route, points: [[0, 0, 16]]}}]");
        scene.enter("ann", {0, -1.3F}, 0);
        scene.play(10, [&] { scene.steer("ann", onGround(scene["a"].velocity), 0); });
        const float tailed = scene.why("a", "ann").feeling;
        QVERIFY(tailed < -0.09F && tailed > -0.105F);
        QCOMPARE(scene.state().memory.recollections.at(0).changes.size(), 1U);

        scene.steer("ann", {}, 0);
        scene.play(5);
        scene.command(MakeGesture{scene.indexOf("ann")});
        scene.play(1);
        QVERIFY(scene.why("a", "ann").feeling > tailed + 0.02F);
        scene.play(60);
        QCOMPARE(scene.why("a", "ann").feeling, 0.F);
    }

    void blockingItsWayCosts() {
        Scene scene("walls: [{id: l, from: [0.5, -30], to: [0.5, 30]}, {id: r, from: [-0.5, -30], "
                    "to: [-0.5, 30]}]\n"
                    "agents: [{id: a, position: [0, 0, 0], social: {adapts: true}, routine: {kind: "
                    "route, points: [[0, 0, 16]]}}]");
        scene.enter("ann", {0, 1}, 180);
        scene.play(10);
        QCOMPARE(scene.state().memory.recollections.at(0).changes.at(0).cause, Cause::Blocking);
        QVERIFY(scene.why("a", "ann").feeling < -0.09F);
    }
};

POPULACE_TEST(SocietyTest)

} // namespace society_test

#include "society_test.moc"
