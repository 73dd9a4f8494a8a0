#include "audio/mixer.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

#include <fcntl.h>
#include <unistd.h>

#include <complex>
#include <limits>

namespace mixer_test {

using namespace populace;

namespace {

constexpr double rate = 44'100;
constexpr Vec3 ahead{0, 0, 2};
using Samples = std::vector<float>;

/// A second of each pitch in turn.
std::shared_ptr<const Sound> tones(std::initializer_list<double> pitches) {
    Sound sound{.rate = 44'100};
    for (const double pitch : pitches) {
        for (int i = 0; i < rate; ++i) {
            sound.samples.push_back(static_cast<std::int16_t>(
                8000 * std::sin(2 * std::numbers::pi * pitch * i / rate)));
        }
    }
    return std::make_shared<const Sound>(std::move(sound));
}

/// The amplitude of one pitch, in the left ear (0) or the right (1).
double strength(const Samples& samples, double pitch, std::size_t ear = 0) {
    const std::size_t pairs = samples.size() / 2;
    std::complex<double> sum;
    for (std::size_t i = 0; i < pairs; ++i) {
        sum += std::polar(1.0, 2 * std::numbers::pi * pitch * i / rate) *
               static_cast<double>(samples[2 * i + ear]);
    }
    return 2 * std::abs(sum) / pairs;
}

bool holds(const Samples& samples, double pitch) {
    return strength(samples, pitch) > 0.003;
}

bool isSilent(const Samples& samples) {
    return !samples.empty() && std::ranges::all_of(samples, [](float each) { return each == 0; });
}

float largestStep(const Samples& samples) {
    float largest = 0;
    for (std::size_t i = 2; i < samples.size(); ++i) {
        largest = std::max(largest, std::abs(samples[i] - samples[i - 2]));
    }
    return largest;
}

/// Updates, and lets 0.2 s pass. Gives the later half, when gains have settled.
Samples hear(Mixer& mixer, const std::vector<Loop>& loops = {}, const Listener& listener = {}) {
    mixer.update(listener, loops);
    mixer.render(0.1);
    return mixer.render(0.1);
}

std::vector<Loop> crowd(std::size_t count, const Voice& voice) {
    std::vector<Loop> loops;
    loops.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        loops.push_back({100 + i, voice});
    }
    return loops;
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

    std::vector<Loop> quietCrowd(std::size_t count, float distance) const {
        return crowd(count, {.sound = low_, .position = {0, 0, distance}, .gain = 0.02F});
    }

    test::Scratch scratch_;
    std::shared_ptr<const Sound> low_ = tones({400});
    std::shared_ptr<const Sound> high_ = tones({1000});
    std::shared_ptr<const Sound> scale_ = tones({600, 800, 1200});

private Q_SLOTS:
    void initTestCase() {
        // Only ALSA, and with nothing configured: no machine then has a device.
        qputenv("ALSOFT_DRIVERS", "alsa");
        qputenv("ALSA_CONFIG_PATH", scratch_.write("alsa.conf", "").c_str());
        qunsetenv("ALSOFT_LOGLEVEL");
    }

    void withNoDeviceItSaysWhyAndPrintsNothing() {
        const auto log = scratch_.write("errors.txt", "");
        const int original = dup(STDERR_FILENO);
        const int file = open(log.c_str(), O_WRONLY);
        dup2(file, STDERR_FILENO);
        Mixer mixer;
        std::fputs("heard again", stderr);
        dup2(original, STDERR_FILENO);
        close(original);
        close(file);

        QCOMPARE(test::contents(log), "heard again");
        VERIFY_HOLDS(mixer.deviceError().value_or(""), "no sound device");
        mixer.play({low_});
        mixer.setPaused(true);
        mixer.setVolume(0.5F);
        QVERIFY(hear(mixer, quietCrowd(50, 2)).empty());
    }

    void aVoiceComesFromItsSide_data() {
        QTest::addColumn<float>("heading");
        QTest::addColumn<float>("pitch");
        QTest::addColumn<float>("x");
        QTest::addColumn<float>("z");
        QTest::addColumn<int>("nearEar");
        QTest::newRow("left") << 0.F << 0.F << 3.F << 0.F << 0;
        QTest::newRow("right") << 0.F << 0.F << -3.F << 0.F << 1;
        QTest::newRow("turned about") << pi << 0.F << 3.F << 0.F << 1;
        QTest::newRow("turned to the left") << pi / 2 << 0.F << 0.F << 3.F << 1;
        QTest::newRow("looking straight down") << 0.F << -pi / 2 << 3.F << 0.F << 0;
    }

    void aVoiceComesFromItsSide() {
        QFETCH(float, heading);
        QFETCH(float, pitch);
        QFETCH(float, x);
        QFETCH(float, z);
        QFETCH(int, nearEar);
        Mixer mixer = Mixer::loopback();
        QVERIFY(!mixer.deviceError());
        const Vec3 place{100, 2, -50};
        mixer.play({low_, place + Vec3(x, 0, z)});
        hear(mixer, {}, {place});
        const Samples heard = hear(mixer, {}, {place, heading, pitch});
        QVERIFY(strength(heard, 400, nearEar) > 0.05);
        QVERIFY(strength(heard, 400, nearEar) > 3 * strength(heard, 400, 1 - nearEar));
    }

    void distanceFadesAVoiceToTrueSilence() {
        Mixer mixer = Mixer::loopback();
        const auto from = [&](float distance) {
            return hear(mixer, {{1, {.sound = low_, .position = {0, 0, distance}, .range = 20}}});
        };
        double last = 1;
        for (const float distance : {1.F, 3.F, 8.F, 15.F, 19.5F}) {
            const double now = strength(from(distance), 400);
            QVERIFY(now > 0 && now < last);
            last = now;
        }
        QVERIFY(last < 0.002);
        QVERIFY(isSilent(from(20)));
    }

    void aVoicePlaysOnceFromTheNextUpdate() {
        Mixer mixer = Mixer::loopback();
        mixer.play({.sound = low_, .position = ahead, .pitch = 2});
        QVERIFY(isSilent(mixer.render(0.1)));
        QVERIFY(holds(hear(mixer), 800));
        mixer.render(0.4);
        QVERIFY(isSilent(hear(mixer)));
    }

    void aLoopLastsWhileItIsNamedAndEndsWithoutAClick() {
        Mixer mixer = Mixer::loopback();
        for (int i = 0; i < 8; ++i) {
            QVERIFY(holds(hear(mixer, {{1, {low_, ahead}}}), 400));
        }
        // This ends on a crest.
        Samples ending = mixer.render(0.100625);
        const float usual = largestStep(ending);
        mixer.update({}, {});
        std::ranges::copy(mixer.render(0.1), std::back_inserter(ending));
        QVERIFY(largestStep(ending) < 1.5F * usual);
        QVERIFY(isSilent(hear(mixer)));
    }

    void aLoopMayChangeItsSound() {
        Mixer mixer = Mixer::loopback();
        hear(mixer, {{1, {low_, ahead}}});
        const Samples heard = hear(mixer, {{1, {high_, ahead}}});
        QVERIFY(holds(heard, 1000) && !holds(heard, 400));
    }

    void aLoopJumpsOnlyAfterABigDrift() {
        Mixer mixer = Mixer::loopback();
        const auto at = [&](double seconds) {
            return hear(mixer, {{1, {scale_, ahead}, seconds}});
        };
        QVERIFY(holds(at(300.55), 600));
        QVERIFY(!holds(at(300.95), 800));
        QVERIFY(holds(at(302.2), 1200));
        QVERIFY(holds(at(-1.8), 800));
        // With a time that stands still, it runs on.
        mixer.render(0.8);
        QVERIFY(holds(at(-1.8), 1200));
    }

    void theNearestAreKept() {
        for (const std::size_t nearer : {Mixer::maxVoices - 1, Mixer::maxVoices}) {
            Mixer mixer = Mixer::loopback();
            std::vector<Loop> loops = crowd(5000, {scale_, {0, 0, 9}, 0.02F});
            loops.push_back({1, {high_, {0, 0, 6}}});
            for (Loop& loop : quietCrowd(nearer, 3)) {
                loop.key += 5000;
                loops.push_back(loop);
            }
            const Samples heard = hear(mixer, loops);
            QVERIFY(holds(heard, 400));
            QCOMPARE(holds(heard, 1000), nearer < Mixer::maxVoices);
            QVERIFY(strength(heard, 600) < 1e-4);
        }
    }

    void aNewcomerTakesTheSourceOfTheFurthest() {
        Mixer mixer = Mixer::loopback();
        std::vector<Loop> loops = quietCrowd(Mixer::maxVoices - 1, 3);
        loops.push_back({1, {scale_, {0, 0, 6}}});
        mixer.play({high_, {0, 0, 7}});
        Samples heard = hear(mixer, loops);
        QVERIFY(holds(heard, 600) && !holds(heard, 1000));

        mixer.play({high_, ahead});
        heard = hear(mixer, loops);
        QVERIFY(holds(heard, 1000) && !holds(heard, 600));

        mixer.render(1);
        loops.back().seconds = 1.4;
        QVERIFY(holds(hear(mixer, loops), 800));
    }

    void aPauseHoldsEveryVoiceWhereItIs() {
        Mixer mixer = Mixer::loopback();
        mixer.play({scale_, ahead});
        hear(mixer);
        mixer.render(1);
        mixer.setPaused(true);
        mixer.play({high_, ahead});
        const std::vector<Loop> loops{{1, {low_, ahead}}};
        QVERIFY(isSilent(hear(mixer, loops)));
        QVERIFY(isSilent(mixer.render(3)));
        mixer.setPaused(false);
        const Samples heard = hear(mixer, loops);
        QVERIFY(holds(heard, 800) && holds(heard, 1000) && holds(heard, 400));
    }

    void volumeAndGainScaleIt() {
        Mixer mixer = Mixer::loopback();
        const auto with = [&](float gain) { return hear(mixer, {{1, {low_, ahead, gain}}}); };
        const double full = strength(with(1), 400);
        QVERIFY(std::abs(strength(with(2), 400) / full - 2) < 0.02);
        mixer.setVolume(0.5F);
        QVERIFY(std::abs(strength(with(1), 400) / full - 0.5) < 0.01);
        mixer.setVolume(0);
        QVERIFY(isSilent(with(1)));
    }

    void aLoudCrowdDoesNotClip() {
        Mixer mixer = Mixer::loopback();
        const float peak = std::ranges::max(hear(mixer, crowd(32, {low_, ahead})));
        QVERIFY2(peak > 0.5F && peak <= 1.001F, qPrintable(QString::number(peak)));
    }

    void senselessVoicesAreSilent() {
        constexpr float nan = std::numeric_limits<float>::quiet_NaN();
        Mixer mixer = Mixer::loopback();
        for (const Voice& voice : std::vector<Voice>{{},
                                                     {std::make_shared<Sound>()},
                                                     {low_, Vec3(nan)},
                                                     {.sound = low_, .gain = nan},
                                                     {.sound = low_, .pitch = 0},
                                                     {.sound = low_, .range = -1}}) {
            mixer.play(voice);
            QVERIFY(isSilent(hear(mixer, {{1, voice}})));
        }
        QVERIFY(holds(hear(mixer, {{1, {low_}, nan}}), 400));
    }

    void aDeadSoundIsForgotten() {
        Mixer mixer = Mixer::loopback();
        Sound sameAddress;
        for (const double pitch : {400, 1000}) {
            sameAddress = *tones({pitch});
            auto owner = std::make_shared<int>();
            const std::weak_ptr<int> watcher = owner;
            QVERIFY(holds(hear(mixer, {{1, {{owner, &sameAddress}, ahead}}}), pitch));
            owner.reset();
            hear(mixer);
            hear(mixer);
            QVERIFY(watcher.expired());
        }
    }

    void mixersKeepApart() {
        Mixer first = Mixer::loopback();
        Mixer second = Mixer::loopback();
        first.play({low_, ahead});
        second.play({high_, ahead});
        const Samples one = hear(first);
        const Samples other = hear(second);
        QVERIFY(holds(one, 400) && !holds(one, 1000));
        QVERIFY(holds(other, 1000) && !holds(other, 400));
        first = Mixer::loopback();
        QVERIFY(isSilent(hear(first)));
        QVERIFY(holds(hear(second), 1000));
    }
};

POPULACE_TEST(MixerTest)

} // namespace mixer_test

#include "mixer_test.moc"
