#include "net/server/snapshot_dispatcher.h"
#include "net/transport/congestion_window.h"
#include "support/runner.h"

#include <QTest>

namespace overload_test {

using namespace populace;
using namespace std::chrono_literals;

class OverloadTest : public QObject {
    Q_OBJECT

    static int sentOfTwelve(net::Clock::duration lag, net::Clock::duration cost) {
        net::SnapshotThrottle throttle;
        throttle.setCost(cost);
        int sent = 0;
        for (int due = 0; due < 12; ++due) {
            sent += throttle.admits(lag) ? 1 : 0;
        }
        return sent;
    }

    /// After ten seconds on a link that delivers so many bytes a second.
    static std::uint32_t windowAt(std::size_t rate, std::chrono::milliseconds roundTrip,
                                  std::size_t backlog) {
        net::CongestionWindow window;
        for (std::size_t step = 0; step < 1000; ++step) {
            // The link's queue fills, which lengthens the round trip.
            window.observe(net::Clock::time_point(step * 10ms), step * rate / 100, backlog,
                           step < 3 ? roundTrip : roundTrip + 400ms);
        }
        return window.bytes();
    }

private Q_SLOTS:
    void aLateServerSkipsCostlySnapshotsButNeverAll() {
        QCOMPARE(sentOfTwelve(5ms, 30ms), 12);
        QCOMPARE(sentOfTwelve(100ms, 30ms), 3);
        QCOMPARE(sentOfTwelve(100ms, 1ms), 12);
    }

    void aBulkTransferFitsItsWindowToTheLink() {
        const std::uint32_t slow = windowAt(125'000, 40ms, 128'000);
        QVERIFY(slow > 5'000 && slow < 15'000); // The link itself holds 5 kB.
        QCOMPARE(windowAt(12'500'000, 40ms, 128'000), net::CongestionWindow::largest);
        // A trickle of small messages says nothing about the link.
        QCOMPARE(windowAt(1'000, 40ms, 100), net::CongestionWindow::largest);
    }
};

POPULACE_TEST(OverloadTest)

} // namespace overload_test

#include "overload_test.moc"
