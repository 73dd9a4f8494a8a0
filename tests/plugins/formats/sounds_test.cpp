#include "core/random.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

#include <sndfile.h>

#include <limits>

namespace sounds_test {

using namespace populace;

namespace {

constexpr int wav = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int floatWav = SF_FORMAT_WAV | SF_FORMAT_FLOAT;
constexpr int flac = SF_FORMAT_FLAC | SF_FORMAT_PCM_16;
constexpr int vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

/// A tone with a little noise, so that it does not compress to nothing.
std::vector<float> tone(std::size_t count) {
    std::vector<float> samples(count);
    for (std::size_t i = 0; i < count; ++i) {
        samples[i] = 0.5F * std::sin(0.06F * i) + Random(i).between(-0.02F, 0.02F);
    }
    return samples;
}

/// As an encoder leaves it when it writes to a pipe.
std::string withoutLength(std::string flacBytes) {
    return flacBytes.replace(22, 4, 4, '\0');
}

} // namespace

/// libsndfile 1.2.0 leaks 6 kB when it refuses a Vorbis header, and gives us nothing to close.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" Q_DECL_EXPORT const char* __lsan_default_suppressions() {
    return "leak:vorbis_info_init";
}

class SoundsTest : public QObject {
    Q_OBJECT

    std::string encoded(int format, const std::vector<float>& samples, int channels = 1,
                        int rate = 48'000) const {
        SF_INFO info{.samplerate = rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(scratch_.path("encoded").c_str(), SFM_WRITE, &info);
        sf_write_float(file, samples.data(), std::ssize(samples));
        sf_close(file);
        return test::contents(scratch_.path("encoded"));
    }

    Result<Asset> read(const QString& name, std::string_view bytes) const {
        return plugins_.read(scratch_.write(name.toStdString(), bytes));
    }

    std::string refusal(const QString& name, std::string_view bytes) const {
        const auto asset = read(name, bytes);
        return asset ? "it was read" : toText(asset.diagnostics());
    }

    static void addFormats() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("format");
        QTest::addColumn<float>("tolerance");
        QTest::newRow("16-bit WAV") << "a.wav" << wav << 1e-4F;
        QTest::newRow("8-bit WAV") << "a.WAV" << (SF_FORMAT_WAV | SF_FORMAT_PCM_U8) << 0.02F;
        QTest::newRow("24-bit WAV") << "a.wav" << (SF_FORMAT_WAVEX | SF_FORMAT_PCM_24) << 1e-4F;
        QTest::newRow("float WAV") << "a.wav" << floatWav << 1e-4F;
        QTest::newRow("FLAC") << "a.flac" << flac << 1e-4F;
        QTest::newRow("Vorbis") << "a.ogg" << vorbis << 0.15F;
        QTest::newRow("Opus") << "a.opus" << (SF_FORMAT_OGG | SF_FORMAT_OPUS) << 0.15F;
    }

    Plugins plugins_;
    test::Scratch scratch_;

private Q_SLOTS:
    void initTestCase() { QCOMPARE(toText(plugins_.loadShipped("formats_sounds")), ""); }

    void aFileIsReadWhole_data() { addFormats(); }
    void aFileIsReadWhole() {
        QFETCH(QString, name);
        QFETCH(int, format);
        QFETCH(float, tolerance);
        const std::vector<float> samples = tone(24'001);
        const auto asset = read(name, encoded(format, samples));
        QCOMPARE(toText(asset.diagnostics()), "");
        QCOMPARE(asset->sound.rate, 48'000U);
        QCOMPARE(asset->sound.samples.size(), samples.size());
        for (std::size_t i = 500; i < samples.size() - 500; ++i) {
            QVERIFY(std::abs(asset->sound.samples[i] / 32768.F - samples[i]) < tolerance);
        }
    }

    void aFileThatIsCutShortGivesAWarning_data() { addFormats(); }
    void aFileThatIsCutShortGivesAWarning() {
        QFETCH(QString, name);
        QFETCH(int, format);
        const std::string bytes = encoded(format, tone(240'000));
        const auto asset = read(name, bytes.substr(0, bytes.size() * 2 / 3));
        VERIFY_OK(asset);
        VERIFY_HOLDS(toText(asset.diagnostics()), "cut short");
        QVERIFY(asset->sound.seconds() > 1 && asset->sound.seconds() < 4);
        VERIFY_HOLDS(refusal(name, bytes.substr(0, 30)), "damaged");
    }

    void aDamagedFileIsReadOrRefusedWithAReason_data() { addFormats(); }
    void aDamagedFileIsReadOrRefusedWithAReason() {
        QFETCH(QString, name);
        QFETCH(int, format);
        const std::string whole = encoded(format, tone(5000));
        for (std::uint64_t trial = 0; trial < 100; ++trial) {
            std::string bytes = whole;
            const Random random(trial);
            bytes[random["place"].bits() % (trial % 2 == 0 ? 60 : bytes.size())] =
                static_cast<char>(random["byte"].bits());
            const auto asset = read(name, bytes);
            QVERIFY(asset ? asset->sound.seconds() > 0 : hasErrors(asset.diagnostics()));
        }
    }

    void channelsAreAveraged() {
        const auto asset = read("a.wav", encoded(floatWav, {1, 1, -1, -1, 0.5F, 0, 1, -1}, 2));
        QCOMPARE(toText(asset.diagnostics()), "");
        QCOMPARE(asset->sound.samples, (std::vector<std::int16_t>{32767, -32768, 8192, 0}));
    }

    void wildSamplesAreFixed() {
        using Limits = std::numeric_limits<float>;
        const auto asset =
            read("a.wav",
                 encoded(floatWav, {2.F, -1e30F, Limits::quiet_NaN(), Limits::infinity(), 0.25F}));
        VERIFY_OK(asset);
        QCOMPARE(asset->sound.samples, (std::vector<std::int16_t>{32767, -32768, 0, 0, 4096}));
        VERIFY_HOLDS(toText(asset.diagnostics()), "made silent (2 in all)");
        VERIFY_HOLDS(toText(asset.diagnostics()), "clipped (1 in all)");
    }

    void aFileNeedNotStateItsLength() {
        const std::string streamed = encoded(wav, tone(5000)).replace(40, 4, 4, '\xff');
        for (const auto& asset :
             {read("a.wav", streamed), read("a.flac", withoutLength(encoded(flac, tone(5000))))}) {
            QCOMPARE(toText(asset.diagnostics()), "");
            QCOMPARE(asset->sound.samples.size(), 5000U);
        }
    }

    void whatHoldsNoSoundIsRefused() {
        VERIFY_HOLDS(refusal("a.wav", ""), "the file is empty");
        VERIFY_HOLDS(refusal("a.wav", encoded(wav, {})), "no samples");
        VERIFY_HOLDS(refusal("a.wav", encoded(wav, tone(100)).substr(0, 44)), "first sample");
        VERIFY_HOLDS(refusal("a.ogg", "<html>Not found</html>"), "is not a sound");
        VERIFY_HOLDS(refusal("a.wav", encoded(wav, tone(100), 1, 5)), "5 samples a second");
        VERIFY_HOLDS(toText(plugins_.read(scratch_.path("absent.wav")).diagnostics()),
                     "cannot open it");
    }

    void twentyMinutesIsTheLimit() {
        std::vector<float> samples(20 * 60 * 1000);
        const auto longest = read("a.flac", encoded(flac, samples, 1, 1000));
        VERIFY_OK(longest);
        samples.push_back(0);
        const std::string bytes = encoded(flac, samples, 1, 1000);
        VERIFY_HOLDS(refusal("a.flac", bytes), "limit of 20 minutes");
        VERIFY_HOLDS(refusal("a.flac", withoutLength(bytes)), "limit of 20 minutes");
        // The header alone is enough.
        VERIFY_HOLDS(refusal("a.flac", bytes.substr(0, 200)), "limit of 20 minutes");
    }
};

POPULACE_TEST(SoundsTest)

} // namespace sounds_test

#include "sounds_test.moc"
