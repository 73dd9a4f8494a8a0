#include "support/crowds.h"

#include <QTest>

using namespace populace;

class CrowdsTest : public QObject {
    Q_OBJECT

    static void verifyFlow(const test::Outing& outing, double timeRatio) {
        const test::Passage passage = test::walk(outing, 240);
        QCOMPARE_GE(passage.arrived, 0.995);
        QCOMPARE_LE(passage.timeRatio, timeRatio);
        QCOMPARE_LE(passage.deepestOverlap, 0.06F);
    }

private Q_SLOTS:
    void aPlazaIsCrossed() { verifyFlow(test::plaza(400, Random(1)), 1.15); }
    void aCircleGetsThroughItsMiddle() { verifyFlow(test::circle(Random(1)), 1.8); }
    void twoStreamsPassInACorridor() { verifyFlow(test::counterflow(Random(1)), 1.4); }
};

QTEST_GUILESS_MAIN(CrowdsTest)
#include "crowds_test.moc"
