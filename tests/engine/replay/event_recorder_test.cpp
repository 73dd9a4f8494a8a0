#include "replay/event_recorder.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace event_recorder_test {

using namespace populace;

class EventRecorderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSightingOfAnyVisitorIsLogged() {
        test::Scene scene("ground: {size: [200, 200]}\nagents: [{id: mira, position: [0, 0, 0], "
                          "routine: {kind: stand}, feelings: [{toward: avatars, value: love}]}]\n");
        for (int far = 0; far < 20; ++far) {
            scene.enter("far" + std::to_string(far), {2 * far, -90}, 0);
        }
        scene.enter("near", {0, 5}, 180);
        EventRecorder recorder;
        std::vector<std::string> seen;
        scene.play(1, [&] {
            const EventLog added = recorder.observe(scene.simulation(), false);
            for (const LogEvent& event : added.logEvents) {
                if (event.kind == LogEvent::Kind::Saw) {
                    seen.push_back(event.other);
                }
            }
        });
        QCOMPARE(seen, std::vector<std::string>{"near"});
    }
};

POPULACE_TEST(EventRecorderTest)

} // namespace event_recorder_test

#include "event_recorder_test.moc"
