#include "operations/gait_assignment.h"
#include "support/runner.h"
#include "support/takes.h"

#include <QTest>

namespace gait_assignment_test {

using namespace populace;

namespace {

std::shared_ptr<const Asset> onOtherSkeleton(const std::shared_ptr<const Asset>& take) {
    Asset other = *take;
    other.rig.front().name = "pelvis";
    return std::make_shared<const Asset>(std::move(other));
}

GaitChoice choiceAmong(const Assets& clips) {
    const Project project = test::projectWithClips(clips, "");
    ClipCache cache;
    cache.setProject(project);
    return chooseGaits(project, cache);
}

} // namespace

class GaitAssignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anotherSkeletonsClipsOnlyFillIn() {
        using Ids = std::vector<std::string>;
        const auto shift = test::recordTake(
            {.seconds = 1.2F, .direct = [](float) { return test::Direction{{0, -0.5F}}; }});
        Assets clips{{"walk", test::steadyTake(1.2F)},
                     {"sit", shift},
                     {"toy_idle", onOtherSkeleton(test::steadyTake(0))},
                     {"toy_run", onOtherSkeleton(test::steadyTake(3.6F))}};
        const GaitChoice filledIn = choiceAmong(clips);
        QVERIFY(filledIn.sets == std::vector<Ids>(1, {"walk", "toy_run"}));
        QCOMPARE(filledIn.idle, "toy_idle");

        clips["run"] = test::steadyTake(3.6F);
        const GaitChoice own = choiceAmong(clips);
        QVERIFY(own.sets == std::vector<Ids>(1, {"run", "walk"}));
        QVERIFY(own.idle.empty() && own.leftOut.size() == 3);
    }
};

POPULACE_TEST(GaitAssignmentTest)

} // namespace gait_assignment_test

#include "gait_assignment_test.moc"
