#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"
#include "world/day_clock.h"
#include "world/entities.h"

#include <QTest>

namespace day_clock_test {

using namespace populace;

namespace {

float brightnessAt(double hour) {
    const Colour zenith = skyAt({}, {.start = 0, .dayLength = 24}, hour).zenith;
    return static_cast<float>(zenith.red + zenith.green + zenith.blue);
}

} // namespace

class DayClockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSunRisesCrossesAndSets() {
        const DayClock clock{.start = 6, .dayLength = 240};
        const Sky morning = skyAt({}, clock, 20);
        const Sky noon = skyAt({}, clock, 60);
        const Sky evening = skyAt({}, clock, 100);
        QVERIFY(morning.sunHeight < noon.sunHeight && evening.sunHeight < noon.sunHeight);
        QVERIFY(std::abs(morning.sunHeading - evening.sunHeading - 120) < 1);
        QVERIFY(brightnessAt(0) < brightnessAt(12) / 3);
        QCOMPARE(skyAt({}, {}, 5000).sunHeading, Sky().sunHeading);
    }

    void hoursRunOnPastMidnight() {
        const std::vector<SchedulePoint> schedule{{2, 0}, {22, 1}};
        QCOMPARE(factorAt(schedule, 0), 0.5F);
        QVERIFY(isBetweenHours(1, 22, 2) && !isBetweenHours(12, 22, 2));
        QCOMPARE(clockText(DayClock{.start = 23, .dayLength = 24}.hourAt(2.5)), "01:30");
    }
};

POPULACE_TEST(DayClockTest)

} // namespace day_clock_test

#include "day_clock_test.moc"
