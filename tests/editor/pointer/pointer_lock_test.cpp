#include "pointer/pointer_lock.h"
#include "support/mouse.h"
#include "support/window.h"

#include <QWidget>

namespace pointer_lock_test {

using namespace populace;
using test::testTimeoutMs;

namespace {

class View : public QWidget {
public:
    using QWidget::QWidget;

    int clicks = 0;

protected:
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { ++clicks; }
};

} // namespace

/// Runs on X11, and again on Wayland.
class PointerLockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSweepCountsInFullAndStaysInTheView() {
        QWidget window;
        View view(&window);
        view.setGeometry(100, 100, 400, 300);
        view.setMouseTracking(true);
        window.resize(800, 600);
        window.showFullScreen();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        const auto click = [] { QProcess::execute("xdotool", {"click", "1"}); };
        // A nested compositor follows only the pointer's motion, so the two meet in a corner first.
        QProcess::execute("xdotool", {"mousemove", "1599", "999", "mousemove", "0", "0",
                                      "mousemove", "150", "150"});
        QTRY_VERIFY_WITH_TIMEOUT(view.underMouse(), testTimeoutMs);
        click();
        QTRY_COMPARE_WITH_TIMEOUT(view.clicks, 1, testTimeoutMs);
        // The lock begins with the pointer outside the view, as it does on the Play button.
        QProcess::execute("xdotool", {"mousemove", "50", "50"});
        QTRY_VERIFY_WITH_TIMEOUT(!view.underMouse(), testTimeoutMs);

        Vec2 total(0);
        const PointerLock lock(view, [&](Vec2 motion) { total += motion; });
        // The click's answer shows that the window system has had the request for the lock.
        click();
        QTRY_COMPARE_WITH_TIMEOUT(view.clicks, 2, testTimeoutMs);
        QVERIFY(test::sweepMouse(1000));
        click();
        QTRY_COMPARE_WITH_TIMEOUT(view.clicks, 3, testTimeoutMs);
        QCOMPARE(total.x, 1000.F);
        QCOMPARE(total.y, 0.F);
    }
};

POPULACE_WINDOW_TEST(PointerLockTest)

} // namespace pointer_lock_test

#include "pointer_lock_test.moc"
