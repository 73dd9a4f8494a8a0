#include "support/files.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <fmt/core.h>

namespace feelings_test {

using namespace populace;
using test::Scene;

namespace {

/// One agent that stands at the origin, facing +Z.
std::string feeler(const std::string& feelings, const std::string& more = "") {
    return fmt::format("ground: {{size: [200, 200]}}\nagents:\n  - {{id: a, position: [0, 0, 0], "
                       "routine: {{kind: stand}}, feelings: [{}], {}}}\n",
                       feelings, more);
}

std::string towardAll(const std::string& value) {
    return "{toward: avatars, value: " + value + "}";
}

} // namespace

class FeelingsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFeelingHasItsTrigger_data() {
        QTest::addColumn<QString>("feeling");
        QTest::addColumn<QString>("lookedAt");
        QTest::addColumn<QString>("backTurned");
        QTest::newRow("love") << "love" << "attracted" << "attracted";
        QTest::newRow("like") << "like" << "attracted" << "calm";
        QTest::newRow("indifferent") << "0.19" << "calm" << "calm";
        QTest::newRow("dislike") << "dislike" << "scared" << "calm";
        QTest::newRow("hate") << "-0.6" << "scared" << "scared";
    }

    void eachFeelingHasItsTrigger() {
        QFETCH(QString, feeling);
        QFETCH(QString, lookedAt);
        QFETCH(QString, backTurned);
        const auto modeWith = [&](Vec2 place, float heading) {
            Scene scene(feeler(towardAll(feeling.toStdString())));
            scene.enter("ann", place, heading);
            scene.play(1);
            return QString::fromUtf8(nameOf(scene["a"].mode));
        };
        QCOMPARE(modeWith({0, 6}, 180), lookedAt);
        QCOMPARE(modeWith({0, 6}, 0), backTurned);
        QCOMPARE(modeWith({0, -6}, 0), "calm");
        QCOMPARE(modeWith({0, 12.2F}, 180), "calm");
    }

    void whyGivesTheMargin() {
        Scene scene(feeler(towardAll("love"), "vision: {half_angle: 40}"));
        scene.enter("ann", direction(radians(47)) * 6.F, 0);
        VERIFY_HOLDS(scene.why("a", "ann").text, "a loves ann but cannot see them: ann is 47° off "
                                                 "the gaze of a, whose half-angle is 40°.");
    }

    void theMostSpecificRuleWins() {
        Scene scene("species: [{id: s, feelings: [{toward: avatars, value: 0.1}, {toward: bob, "
                    "value: 0.2}, {toward: s, value: 0.3}]}]\nagents:\n"
                    "  - {id: a, species: s, position: [0, 0, 0], feelings: [{toward: c, value: "
                    "0.5}, {toward: avatars, value: 0.4}]}\n"
                    "  - {id: b, species: s, position: [2, 0, 0]}\n  - {id: c, species: s, "
                    "position: [4, 0, 0]}");
        scene.enter("ann", {0, 5}, 0);
        scene.enter("bob", {2, 5}, 0);
        QCOMPARE(scene.why("b", "ann").feeling, 0.1F);
        QCOMPARE(scene.why("a", "ann").feeling, 0.4F);
        QCOMPARE(scene.why("a", "bob").feeling, 0.2F);
        QCOMPARE(scene.why("a", "b").feeling, 0.3F);
        QCOMPARE(scene.why("a", "c").feeling, 0.5F);
    }

    void agentsFeelForEachOther() {
        Scene scene(feeler("{toward: dogs, value: hate}") +
                    "  - {id: rex, species: dogs, position: [0, 0, 8], heading: 180, feelings: "
                    "[{toward: a, value: love}]}\nspecies: [{id: dogs}]");
        scene.play(1);
        QVERIFY(scene["a"].mode == Mode::Scared && scene.focusOf("a") == "rex");
        QVERIFY(scene["rex"].mode == Mode::Attracted && scene.focusOf("rex") == "a");
    }

    void aShyLoverBacksOffWithoutTurning() {
        Scene scene(feeler("{toward: avatars, value: love, magnetism: 0.2}"));
        scene.enter("ann", {0, 8}, 180);
        scene.play(8);
        QVERIFY(std::abs(scene.between("a", "ann") - 4.54F) < 0.15F);
        scene.steer("ann", {0, -0.4F}, 180);
        scene.play(8);
        QVERIFY(scene.between("a", "ann") > 4.2F && std::abs(scene["a"].heading) < 0.1F);
    }

    void aClingerGetsInTheWay() {
        Scene scene(
            feeler(towardAll("love"),
                   "social: {magnetism: 1}, motion: {max_speed: 2.5, max_acceleration: 6}"));
        scene.enter("ann", {0, 5}, 90);
        scene.play(5);
        scene.steer("ann", {0.7F, 0}, 90);
        scene.play(6);
        const Vec2 offset = scene.placeOf("a") - scene.placeOf("ann");
        QVERIFY(offset.x > 0.5F && std::abs(offset.y) < 0.45F);
    }

    void loveSearchesAndThenGivesUp() {
        for (const int patience : {10, 0}) {
            Scene scene(
                feeler(towardAll("love"), fmt::format("social: {{gives_up_after: {}}}", patience)));
            scene.enter("ann", {0, 11}, 0);
            scene.steer("ann", {0, 6}, 0);
            scene.play(9.5);
            QVERIFY(scene["a"].mode == Mode::Attracted && scene.placeOf("a").y > 10);
            scene.play(2);
            QCOMPARE(scene["a"].mode, patience > 0 ? Mode::Calm : Mode::Attracted);
        }
    }

    void aGlanceAwayDoesNotEndALiking() {
        Scene scene(feeler(towardAll("like")));
        scene.enter("ann", {0, 8}, 180);
        for (int glance = 0; glance < 10; ++glance) {
            scene.steer("ann", {}, glance % 2 == 0 ? 180 : 90);
            scene.play(0.3, [&] { QCOMPARE(scene["a"].mode, Mode::Attracted); });
        }
        scene.play(0.3);
        QCOMPARE(scene["a"].mode, Mode::Calm);
    }

    void pursuedItDodgesAndDoesNotCalm() {
        for (const bool chased : {true, false}) {
            Scene scene(
                feeler(towardAll("hate"),
                       "motion: {max_speed: 3, max_acceleration: 6}, hearing: {radius: 20}"));
            scene.enter("ann", {0, 6}, 180);
            scene.play(1.5);
            scene.steer("ann", {0, chased ? -2.5F : 0}, 180);
            Area swerves;
            scene.play(3.5, [&] { swerves.expandTo(onGround(scene["a"].velocity)); });
            QCOMPARE(scene["a"].mode, chased ? Mode::Scared : Mode::Calm);
            QCOMPARE(swerves.low.x < -0.6F && swerves.high.x > 0.6F, chased);
        }
    }

    void aLoudSoundTurnsOneThatStands() {
        Scene scene(feeler(towardAll("love")) +
                    "emitters: [{id: bell, position: [0, 0, -3], pause: 2}]");
        scene.enter("ann", {0, -8}, 0);
        scene.play(1.9);
        QVERIFY(scene["a"].mode == Mode::Calm && scene["a"].heading == 0);
        scene.play(1.5);
        QCOMPARE(scene.focusOf("a"), "ann");
    }

    void attentionMovesOnAndComesBack() {
        Scene scene(feeler(towardAll("love"), "social: {attention_span: 2, magnetism: 0}"));
        scene.enter("ann", {-1, 6.6F}, 0);
        scene.enter("bob", {1, 7}, 0);
        for (const char* focus : {"ann", "bob", "ann"}) {
            scene.play(1);
            QCOMPARE(scene.focusOf("a"), focus);
            scene.play(1);
        }
    }

    void conflictHasTwoPolicies() {
        for (const std::string policy : {"strongest", "everyone"}) {
            Scene scene(feeler(towardAll("0.6") + ", {toward: foe, value: -0.9}",
                               "social: {conflict: " + policy + "}"));
            scene.enter("ann", {-2, 8}, 0);
            scene.enter("bob", {-3, 8}, 0);
            scene.enter("foe", {4, 8}, 0);
            scene.enter("fan", {0, -9}, 0);
            scene.play(2.5);
            QCOMPARE(scene.focusOf("a"), policy == "strongest" ? "foe" : "ann");
        }
    }
};

POPULACE_TEST(FeelingsTest)

} // namespace feelings_test

#include "feelings_test.moc"
