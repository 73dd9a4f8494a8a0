#include "audio/stock_sounds.h"
#include "support/runner.h"

#include <QTest>

#include <span>

namespace stock_sounds_test {

using namespace populace;
using enum StockSound;

namespace {

using Samples = std::span<const std::int16_t>;

double loudness(Samples samples) {
    double sum = 0;
    for (const double sample : samples) {
        sum += sample * sample;
    }
    return std::sqrt(sum / samples.size()) / 32768;
}

/// How sharply the wave bends at a sample, as it would in a loop. A click is a sharp bend.
int bendAt(Samples samples, std::size_t i) {
    const std::size_t count = samples.size();
    return std::abs(samples[(i + count - 1) % count] - 2 * samples[i] + samples[(i + 1) % count]);
}

} // namespace

class StockSoundsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsMadeOnceAndIsNeitherFaintNorClipped() {
        for (int i = 0; i <= static_cast<int>(JigMusic); ++i) {
            const auto sound = stockSound(static_cast<StockSound>(i));
            QCOMPARE(stockSound(static_cast<StockSound>(i)), sound);
            const auto [least, most] = std::ranges::minmax(sound->samples);
            QVERIFY2(loudness(sound->samples) > 0.03, qPrintable(QString::number(i)));
            QVERIFY2(least > -30'000 && most < 30'000, qPrintable(QString::number(i)));
        }
    }

    void thoseThatPlayOnceStartAndEndAtRest() {
        for (const StockSound which :
             {Footstep, Pawstep, WingBeat, Bubble, Clap, Speech, Yelp, Bark, Chirp, Bell}) {
            QCOMPARE(stockSound(which)->samples.front(), 0);
            QCOMPARE(stockSound(which)->samples.back(), 0);
        }
        QCOMPARE(stockSound(Speech)->seconds(), 1.5);
    }

    void loopsHaveNoSeam() {
        for (const StockSound which : {Water, Hum, SwayMusic, JigMusic}) {
            const Samples samples = stockSound(which)->samples;
            const std::size_t last = samples.size() - 1;
            int nearby = 0;
            for (std::size_t i = 1; i < 400; ++i) {
                nearby = std::max({nearby, bendAt(samples, i), bendAt(samples, last - i)});
            }
            QVERIFY(std::max(bendAt(samples, 0), bendAt(samples, last)) <= nearby);
            QVERIFY(loudness(samples.last(400)) > 0.01);
        }
    }

    void aMusicHasEightBeatsInOneDance() {
        for (const StockSound which : {SwayMusic, JigMusic}) {
            QCOMPARE(stockSound(which)->seconds(), double{stockDanceSeconds});
            const Samples samples = stockSound(which)->samples;
            const std::size_t length = samples.size() / 8;
            for (std::size_t start = 0; start < samples.size(); start += length) {
                const Samples beat = samples.subspan(start, length);
                QVERIFY(loudness(beat.first(length / 8)) > 1.4 * loudness(beat.last(length / 8)));
            }
        }
    }
};

POPULACE_TEST(StockSoundsTest)

} // namespace stock_sounds_test

#include "stock_sounds_test.moc"
