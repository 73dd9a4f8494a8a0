#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"
#include "support/crowds.h"
#include "support/runner.h"

#include <fmt/core.h>

#include <QTest>

namespace crowds_test {

using namespace populace;

class CrowdsTest : public QObject {
    Q_OBJECT

    static void verifyFlow(const test::CrowdSetup& setup, double timeRatio) {
        const test::CrowdResult result = test::walk(setup, 240);
        QCOMPARE_GE(result.arrived, 0.995);
        QCOMPARE_LE(result.timeRatio, timeRatio);
        QCOMPARE_LE(result.deepestOverlap, 0.06F);
    }

private Q_SLOTS:
    void aFlockSeesExactlyWhomOneLookWould() {
        std::string yaml =
            "ground: {size: [120, 120]}\nspecies: [{id: folk, flock: {calm: 1}, body: {height: "
            "{min: 1, max: 2}}, hearing: {radius: 0},\n"
            "  vision: {distance: {min: 2, max: 9}, half_angle: {min: 10, max: 130}}}]\n"
            "populations: [{id: p, species: folk, size: [110, 110], count: 600}]\nwalls:\n";
        for (int i = 0; i < 300; ++i) {
            const Random random(i);
            const Vec2 from(random[0].between(-55, 55), random[1].between(-55, 55));
            const Vec2 to = from + 5.F * direction(random[2].between(-pi, pi));
            yaml += fmt::format("- {{id: w{}, from: [{}, {}], to: [{}, {}], height: {}}}\n", i,
                                from.x, from.y, to.x, to.y, i % 3 == 0 ? 1.4 : 2.5);
        }
        const test::Scene scene(yaml);
        State state = scene.state();
        Crowd crowd;
        sortCrowd(crowd, state);
        fillCrowdColumns(crowd, state);
        constexpr float ownWish = 9;           // It keeps this only if it senses no mate.
        for (; state.tick < 4; ++state.tick) { // By then everyone has had a turn.
            gatherWishes(crowd, state, Intents(state.size(), {{ownWish, 0, 0}}), {0, crowd.size()});
            forEachStrip(crowd, [&](std::uint32_t strip) { populace::flock(crowd, state, strip); });
        }

        int screenedOff = 0;
        for (Inhabitant watcher = 0; watcher < state.agents; ++watcher) {
            bool sees = false;
            bool hidden = false;
            for (Inhabitant other = 0; other < state.agents; ++other) {
                const SightTest sight =
                    other != watcher ? testSight(state, watcher, other) : SightTest();
                sees = sees || sight;
                hidden = hidden || sight.occluder != nullptr;
            }
            QCOMPARE(crowd.wishX[crowd.slots[watcher]] != ownWish, sees);
            screenedOff += hidden && !sees ? 1 : 0;
        }
        QVERIFY(screenedOff > 20);
    }
    void startingAndStoppingWaitForNoPlan() {
        for (Tick phase = 0; phase < avoidancePlanTicks; ++phase) {
            test::Scene scene("agents: [{id: a, position: [0, 0, 0], routine: {kind: stand}}]");
            const auto speed = [&] { return glm::length(scene["a"].velocity); };
            scene.command(Possess{"a"});
            scene.play(secondsAt(10 + phase));
            scene.steer("a", {0, 1}, 0);
            scene.play(secondsAt(1));
            QVERIFY(speed() > 0);
            scene.play(2);
            const float cruising = speed();
            scene.steer("a", {0, 0}, 0);
            scene.play(secondsAt(1));
            QVERIFY(speed() < cruising - 0.01F);
        }
    }
    void bodiesAreSolidBetweenPlans() {
        for (Tick phase = 0; phase < avoidancePlanTicks; ++phase) {
            test::Scene scene("agents: [{id: a, position: [0, 0, 3], motion: {max_speed: 0}}]");
            scene.enter("v", {0, 0}, 0);
            scene.play(secondsAt(10 + phase));
            scene.steer("v", {0, visitorTopSpeed}, 0);
            float nearest = 3;
            scene.play(2, [&] { nearest = std::min(nearest, scene.between("a", "v")); });
            const auto radiusOf = [&](const char* id) {
                return scene.state().bodyLimits[scene.indexOf(id)].radius;
            };
            QCOMPARE_LT(std::abs(nearest - radiusOf("a") - radiusOf("v")), 0.015F);
        }
    }
    void aPlazaIsCrossed() { verifyFlow(test::plaza(400, Random(1)), 1.2); }
    void aCircleGetsThroughItsMiddle() { verifyFlow(test::circle(Random(1)), 2.3); }
    void twoStreamsPassInACorridor() { verifyFlow(test::counterflow(Random(1)), 1.4); }
};

POPULACE_TEST(CrowdsTest)

} // namespace crowds_test

#include "crowds_test.moc"
