#include "play/soundscape.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace soundscape_test {

using namespace populace;

namespace {

/// The energy in the left and the right ear, over some seconds, at the origin and facing +Z.
Vec2 heardIn(test::Scene& scene, double seconds, const Assets& assets = {}) {
    Soundscape soundscape(Mixer::loopback());
    Animator animator;
    Vec2 energy(0);
    scene.play(seconds, [&] {
        const Frame frame = frameOf(scene.state());
        const DisplayState display{scene.state().roster, frame.figures, secondsAt(frame.tick)};
        animator.advance(display);
        RetargetCache retargetCache;
        soundscape.update(display, animator, retargetCache, {{0, 1.6F, 0}}, scene.state().emitters,
                          assets, *scene.state().scenery);
        for (int ear = 0; const float sample : soundscape.mixer().render(tickSeconds)) {
            energy[ear++ % 2] += square(sample);
        }
    });
    return energy;
}

constexpr float silence = 0.01F;

} // namespace

class SoundscapeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWallMufflesASound() {
        const std::string water = "emitters: [{id: e, position: [4, 1, 0], noise: water}]\n";
        test::Scene open(water);
        test::Scene walled(water + "walls: [{id: w, from: [3, -9], to: [3, 9]}]");
        const float muffled = heardIn(walled, 1).x;
        QVERIFY(muffled > 0 && muffled < 0.2F * heardIn(open, 1).x);
    }

    void eachSoundComesFromItsSide_data() {
        QTest::addColumn<QString>("world");
        QTest::newRow("steps") << "agents: [{id: a, position: [X, 0, -1], routine: {kind: route, "
                                  "points: [[X, 0, 2]]}}]";
        QTest::newRow("music")
            << "agents: [{id: a, position: [X, 0, 0], routine: {kind: perform}}]";
        QTest::newRow("voice") << "agents:\n- {id: a, position: [X, 0, 0], motion: {max_speed: 0}, "
                                  "feelings: [{toward: b, value: love}]}\n- {id: b, position: [X, "
                                  "0, 5], routine: {kind: stand}}";
        QTest::newRow("bell") << "emitters: [{id: e, position: [X, 1, 0], pause: 0.5}]";
        QTest::newRow("water") << "emitters: [{id: e, position: [X, 1, 0], noise: water}]";
    }

    void eachSoundComesFromItsSide() {
        QFETCH(QString, world);
        for (const int x : {4, -4}) {
            test::Scene scene(QString(world).replace('X', QString::number(x)).toStdString());
            const Vec2 ears = heardIn(scene, 2);
            const int nearEar = x > 0 ? 0 : 1;
            QVERIFY2(ears[nearEar] > 10 * silence && ears[nearEar] > 3 * ears[1 - nearEar],
                     qPrintable(QString("%1, %2").arg(ears.x).arg(ears.y)));
        }
    }

    void thoseWhoStandOrAreFarOffAreSilent() {
        test::Scene scene("ground: {size: [100, 100]}\nemitters: [{id: e, position: [1, 1, 0], "
                          "pause: 9}]\nagents:\n- {id: a, position: [2, 0, 0], routine: {kind: "
                          "stand}}\n- {id: b, position: [40, 0, 0], routine: {kind: perform}}");
        QVERIFY(glm::length(heardIn(scene, 2)) < silence);
    }

    void anImportedSoundTakesTheStockOnesPlace() {
        const std::string world = "sounds: [{id: hush, file: a}]\nagents: [{id: a, position: [2, "
                                  "0, 0], routine: {kind: perform}, sounds: {music: hush}}]";
        test::Scene imported(world);
        QVERIFY(glm::length(heardIn(
                    imported, 1,
                    {{"hush", std::make_shared<Asset>(Asset{
                                  .sound = {8000, std::vector<std::int16_t>(800)}})}})) < silence);
        test::Scene missing(world);
        QVERIFY(glm::length(heardIn(missing, 1)) > 10 * silence);
    }
};

POPULACE_TEST(SoundscapeTest)

} // namespace soundscape_test

#include "soundscape_test.moc"
