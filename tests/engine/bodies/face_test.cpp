#include "bodies/actor.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

namespace face_test {

using namespace populace;

namespace {

const GroundHeight level = [](Vec2) { return 0.F; };

std::vector<Vec3> pointsOf(const Expression& expression) {
    const std::vector<Affine> joints = faceJoints(*humanoid().face, expression, {});
    std::vector<Vec3> points(faceSkin().bindings.size());
    for (std::size_t i = 0; i < points.size(); ++i) {
        points[i] = joints[faceSkin().bindings[i].joint] *
                    glm::vec4(faceSkin().mesh.vertices[i].position, 1);
    }
    return points;
}

float furthestMove(const Expression& from, const Expression& to) {
    const std::vector<Vec3> before = pointsOf(from);
    float furthest = 0;
    for (std::size_t i = 0; const Vec3& after : pointsOf(to)) {
        furthest = std::max(furthest, glm::distance(before[i++], after));
    }
    return furthest;
}

/// How far the corners of the mouth are above its middle.
float smileOf(Mood mood) {
    const Affine lips = faceJoints(*humanoid().face, expressionOf(mood), {})[Lips];
    return (lips * glm::vec4(1, 1, 0, 1) - lips * glm::vec4(0, 0, 0.5F, 1)).y;
}

} // namespace

class FaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMoodHasItsOwnGeometry() {
        for (std::uint8_t first = 0; first < 8; ++first) {
            for (std::uint8_t second = 0; second < first; ++second) {
                QVERIFY(furthestMove(expressionOf(Mood{first}), expressionOf(Mood{second})) >
                        0.008F);
            }
        }
        QVERIFY(smileOf(Mood::Happy) > 0.02F && smileOf(Mood::Sad) < -0.005F);
    }

    void oneMoodBlendsIntoAnother() {
        Actor actor(humanoid(), {}, 1.72F, {});
        actor.reset({.mood = Mood::Sad}, 0, level);
        float smile = actor.expression().smile;
        for (int frame = 1; frame <= 60; ++frame) {
            actor.advance({.seconds = frame / 60.0, .mood = Mood::Happy}, level);
            const float gain =
                actor.expression().smile - std::exchange(smile, actor.expression().smile);
            QVERIFY(std::abs(gain) < 0.25F);
        }
        QVERIFY(smile > 0.99F);
        const auto between = [](float share) {
            return mix(expressionOf(Mood::Angry), expressionOf(Mood::Surprised), share);
        };
        for (int step = 0; step < 50; ++step) {
            QVERIFY(furthestMove(between(step / 50.F), between((step + 1) / 50.F)) < 0.003F);
        }
    }

    void itBlinksAndItsMouthMovesOnlyWhileItSpeaks() {
        Actor actor(humanoid(), {}, 1.72F, Random(5));
        actor.reset({}, 0, level);
        int blinks = 0;
        bool shut = false;
        std::array<std::vector<float>, 2> gapes;
        for (int frame = 1; frame <= 60 * 20; ++frame) {
            const bool speaks = frame > 600;
            actor.advance({.seconds = frame / 60.0, .speaks = speaks}, level);
            blinks += !std::exchange(shut, actor.expression().stare < -0.95F) && shut ? 1 : 0;
            gapes.at(speaks ? 1 : 0).push_back(actor.expression().gape);
        }
        QVERIFY(blinks >= 4 && blinks <= 7);
        QCOMPARE(std::ranges::max(gapes[0]), 0.F);
        QVERIFY(std::ranges::max(gapes[1]) > 0.7F &&
                std::ranges::min(std::span(gapes[1]).subspan(60)) < 0.15F);
    }

    void feelingsGiveAnAgentItsFace_data() {
        QTest::addColumn<QString>("traits");
        QTest::addColumn<int>("mood");
        const auto add = [](const char* traits, Mood mood) {
            QTest::newRow(traits) << traits << static_cast<int>(mood);
        };
        add("looks: {mood: sad}", Mood::Sad);
        add("feelings: [{toward: avatars, value: love}]", Mood::Adoring);
        add("feelings: [{toward: avatars, value: like}]", Mood::Happy);
        add("feelings: [{toward: avatars, value: love, magnetism: 0}]", Mood::Shy);
        add("feelings: [{toward: avatars, value: dislike}]", Mood::Angry);
        add("feelings: [{toward: avatars, value: hate}]", Mood::Afraid);
    }

    void feelingsGiveAnAgentItsFace() {
        QFETCH(QString, traits);
        QFETCH(int, mood);
        test::Scene scene("agents: [{id: mira, position: [0, 0, 0], routine: {kind: stand}, " +
                          traits.toStdString() + "}]");
        scene.enter("ann", {0, 8}, 180);
        scene.play(0.2);
        QCOMPARE(scene["mira"].mood == Mood::Surprised, scene["mira"].feeling == FeelingBand::Hate);
        scene.play(0.8);
        QCOMPARE(static_cast<int>(scene["mira"].mood), mood);
    }

    void aVisitorChoosesItsOwnFaceAndGestures() {
        test::Scene scene("agents: [{id: mira, position: [0, 0, 0], routine: {kind: stand}}]");
        scene.enter("ann", {2, 0}, 270);
        scene.command(SetMood{scene.indexOf("ann"), Mood::Angry});
        scene.command(MakeGesture{scene.indexOf("ann"), Gesture::Speak});
        scene.play(1);
        QVERIFY(scene["ann"].mood == Mood::Angry && scene["ann"].action == Action::Gesture &&
                scene["ann"].gesture == Gesture::Speak);
        QVERIFY(scene["mira"].heard.x > 0.9F);
        scene.play(1.2);
        QVERIFY(scene["ann"].mood == Mood::Angry && scene["ann"].action == Action::None);
    }
};

POPULACE_TEST(FaceTest)

} // namespace face_test

#include "face_test.moc"
