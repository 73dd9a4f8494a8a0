#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace landing_test {

using namespace populace;
using test::Scene;

namespace {

const std::string pigeons =
    "species: [{id: pigeons, body: {travel: fly, radius: 0.16, lowest: 3, highest: 7},"
    " motion: {max_speed: 4, max_acceleration: 7}, vision: {distance: 5, half_angle: 160},"
    " feelings: [{toward: avatars, value: hate}],"
    " routine: {range: 3, lands_for: 600, flies_for: 3}}]\n"
    "populations: [{id: flock, species: pigeons, position: [0, 0, 0], size: [3, 3], count: 12}]";

long countBelow(const Scene& scene, float height) {
    return std::ranges::count_if(scene.present(), [&](Inhabitant one) {
        return scene.state().kinematics[one].position.y < height;
    });
}

} // namespace

class LandingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void birdsGetOffARoofWithAParapet() {
        Scene scene(R"(
species:
  - id: pigeons
    body: {travel: fly, radius: 0.16, lowest: 3, highest: 8}
    motion: {max_speed: 4, max_acceleration: 7}
    routine: {lands_for: 2, flies_for: 12}
populations: [{id: flock, species: pigeons, position: [5, 0, -4], size: [3, 3], count: 25}]
props: [{id: house, position: [-2, 0, 2], size: [10, 6, 10]}]
walls:
  - {id: south, from: [-7, -3], to: [3, -3], elevation: 6, height: 0.6}
  - {id: east, from: [3, -3], to: [3, 7], elevation: 6, height: 0.6}
)");
        bool crossed = false;
        scene.play(240, [&] {
            crossed =
                crossed || std::ranges::any_of(scene.state().kinematics, [](const auto& bird) {
                    return Area{{-6, -2}, {2, 6}}.contains(onGround(bird.position));
                });
        });
        QVERIFY(crossed);
        QCOMPARE(scene.events(Event::Kind::Stuck).size(), 0);
    }

    void aDogThatCannotGetToABirdIsNoFault() {
        Scene scene(R"(
props: [{id: shed, position: [0, 0, 6], size: [4, 1, 4]}]
agents:
  - {id: dog, position: [0, 0, 0], feelings: [{toward: bird, value: love}]}
  - {id: bird, position: [0, 2, 6], body: {travel: fly, lowest: 2}, routine: {kind: stand}}
)");
        scene.play(8);
        QVERIFY(scene["dog"].mode == Mode::Attracted && scene["dog"].position.z > 2);
        QCOMPARE(scene.events(Event::Kind::NoPath).size(), 0);
    }

    void noBirdLandsUnderWater() {
        for (const char* water : {"shape: fountain", "shape: water, size: [6, 1, 6]"}) {
            Scene scene(pigeons + "\nprops: [{id: basin, position: [2, 0, 0], " + water + "}]");
            std::ptrdiff_t mostSubmerged = 0;
            scene.play(60, [&] {
                mostSubmerged =
                    std::max(mostSubmerged,
                             std::ranges::count_if(scene.state().kinematics, [](const auto& bird) {
                                 return bird.position.y < 0.3F &&
                                        glm::distance(onGround(bird.position), Vec2(2, 0)) < 2.8F;
                             }));
            });
            QCOMPARE(mostSubmerged, 0);
            QVERIFY(countBelow(scene, 0.3F) > 0);
        }
    }

    void birdsLandPeckAboutAndArePutUp() {
        Scene scene(pigeons);
        QVERIFY(scene["flock/1"].landed);
        scene.play(30, [&] { QCOMPARE(countBelow(scene, 0.3F), 12); });
        float walked = 0;
        scene.play(20, [&] { walked += glm::length(scene["flock/1"].velocity) * tickSeconds; });
        QVERIFY(walked > 0.5F && walked < 10);

        scene.enter("ann", scene.placeOf("flock/1") + 1.5F * direction(scene["flock/1"].heading),
                    180);
        scene.play(3);
        QVERIFY(scene["flock/1"].position.y > 1.5F);
        QVERIFY(countBelow(scene, 1) < 6);
        scene.command(Leave{scene.indexOf("ann")});
        scene.play(40);
        QCOMPARE(countBelow(scene, 0.3F), 12);
    }
};

POPULACE_TEST(LandingTest)

} // namespace landing_test

#include "landing_test.moc"
