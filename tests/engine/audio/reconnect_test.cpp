#include "audio/mixer.h"
#include "audio/stock_sounds.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace reconnect_test {

using namespace populace;

class ReconnectTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// The device is OpenAL's file writer. It loses its connection when its pipe is closed.
    void soundComesBackAtTheSameVolume() {
        const test::Scratch scratch;
        const auto output = scratch.path("out.wav");
        qputenv("ALSOFT_DRIVERS", "wave");
        qputenv("ALSOFT_CONF",
                scratch
                    .write("alsoft.conf",
                           "sample-type=int16\ndither=false\n[wave]\nfile=" + output.string())
                    .c_str());
        std::signal(SIGPIPE, SIG_IGN);
        QCOMPARE(mkfifo(output.c_str(), 0600), 0);
        const int reader = open(output.c_str(), O_RDONLY | O_NONBLOCK);
        Mixer mixer;
        QVERIFY(!mixer.deviceError());
        mixer.setVolume(0);
        std::filesystem::remove(output);
        close(reader);

        const std::array loops{Loop{1, {stockSound(StockSound::Hum)}}};
        const auto samples = [&] {
            constexpr std::size_t header = 100;
            mixer.update({}, loops);
            const std::string bytes = std::filesystem::exists(output) ? test::contents(output) : "";
            return bytes.substr(std::min(header, bytes.size()));
        };
        const auto isSilent = [](const std::string& bytes) {
            return bytes.find_first_not_of('\0') == std::string::npos;
        };
        QTRY_VERIFY_WITH_TIMEOUT(samples().size() > 50'000, 60'000);
        QVERIFY(isSilent(samples()));
        mixer.setVolume(1);
        QTRY_VERIFY_WITH_TIMEOUT(!isSilent(samples()), 60'000);
    }
};

POPULACE_TEST(ReconnectTest)

} // namespace reconnect_test

#include "reconnect_test.moc"
