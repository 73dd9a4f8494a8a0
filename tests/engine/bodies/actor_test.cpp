#include "anim/humanoid.h"
#include "bodies/actor.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/takes.h"

#include <QTest>

namespace actor_test {

using namespace populace;

namespace {

constexpr float frameSeconds = 1.F / 30;

float degreesBetween(const Vec3& a, const Vec3& b) {
    return degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// An actor, and the world's side of it.
struct Rehearsal {
    explicit Rehearsal(Form form = Form::Humanoid, float stature = 1.72F, int seed = 1)
        : actor(archetypeOf(form), randomGenes(Random(seed)), stature, Random(seed)) {
        actor.reset(animationInput, 0, floor);
    }

    void play(float seconds, const std::function<void()>& afterEachFrame = {}) {
        for (int frame = 0; frame < std::lround(seconds / frameSeconds); ++frame) {
            animationInput.seconds += frameSeconds;
            animationInput.heading += turnRate * frameSeconds;
            animationInput.velocity +=
                noLongerThan(atHeight(fromBody(wish, direction(animationInput.heading)), 0) -
                                 animationInput.velocity,
                             5 * frameSeconds);
            animationInput.position += animationInput.velocity * frameSeconds;
            animationInput.position.y = floor(onGround(animationInput.position));
            if (animationInput.act) {
                animationInput.act->seconds += frameSeconds;
            }
            actor.advance(animationInput, floor);
            if (afterEachFrame) {
                afterEachFrame();
            }
        }
    }

    Vec3 at(std::size_t joint, const Vec3& offset = Vec3(0)) const {
        return actor.rootTransform().toWorld(actor.poser().at(joint) * offset);
    }
    Vec3 way(std::size_t joint, const Vec3& axis) const { return at(joint, axis) - at(joint); }
    float tilt(std::size_t joint) const { return degreesBetween(way(joint, toTop), toTop); }

    /// The greatest of something over a stretch of play.
    float most(float seconds, const std::function<float()>& measure) {
        float greatest = -1e9F;
        play(seconds, [&] { greatest = std::max(greatest, measure()); });
        return greatest;
    }

    /// The heel and the toes of one foot, as they are drawn.
    std::array<Vec3, 2> soleOf(std::size_t leg) const {
        const Archetype& archetype = *actor.anatomy().archetype;
        const std::size_t ankle = archetype.legs[leg].upper + 2U;
        const float height = restPosition(actor.anatomy().rig, ankle).y;
        return {at(ankle, {0, -height, -0.4F * archetype.footLength}),
                at(ankle, {0, -height, archetype.footLength})};
    }

    /// How far feet slip along the ground while they touch it, in metres a second of contact.
    float slide(float seconds) {
        const std::size_t legs = actor.anatomy().archetype->legs.size();
        std::vector<std::array<Vec3, 2>> before(legs, {Vec3(9), Vec3(9)});
        float slipped = 0;
        float touched = 0;
        play(seconds, [&] {
            for (std::size_t leg = 0; leg < legs; ++leg) {
                const auto sole = soleOf(leg);
                for (std::size_t end = 0; end < 2; ++end) {
                    const auto touches = [&](const Vec3& point) {
                        return point.y - floor(onGround(point)) < 0.002F;
                    };
                    if (touches(sole[end]) && touches(before[leg][end])) {
                        slipped += glm::distance(sole[end], before[leg][end]);
                        touched += frameSeconds;
                    }
                }
                before[leg] = sole;
            }
        });
        return touched > 0.2F * seconds ? slipped / touched : 99;
    }

    GroundHeight floor = [](Vec2) { return 0.F; };
    AnimationInput animationInput;
    Vec2 wish{0}; ///< In its own axes.
    float turnRate = 0;
    Actor actor;
};

Mocap realClip() {
    Plugins plugins;
    plugins.loadShipped("formats_bvh");
    return test::mocapOf(*plugins.read(test::testModel("BVH/01_01.bvh")));
}

} // namespace

class ActorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void feetDoNotSlide_data() {
        QTest::addColumn<int>("form");
        QTest::addColumn<float>("stature");
        QTest::addColumn<QPointF>("wish");
        QTest::addColumn<float>("turnRate");
        QTest::newRow("stroll") << 0 << 1.72F << QPointF(0, 0.4) << 0.F;
        QTest::newRow("walk") << 0 << 1.72F << QPointF(0, 1.4) << 0.F;
        QTest::newRow("run") << 0 << 1.72F << QPointF(0, 4) << 0.F;
        QTest::newRow("side-step") << 0 << 1.72F << QPointF(0.55, 0) << 0.F;
        QTest::newRow("sideways run") << 0 << 1.72F << QPointF(4, 0) << 0.F;
        QTest::newRow("back") << 0 << 1.72F << QPointF(0, -0.55) << 0.F;
        QTest::newRow("curve") << 0 << 1.72F << QPointF(0, 1.4) << 1.5F;
        QTest::newRow("on the spot") << 0 << 1.72F << QPointF(0, 0) << 3.F;
        QTest::newRow("child") << 0 << 1.F << QPointF(0, 1.6) << 0.F;
        QTest::newRow("giant") << 0 << 4.F << QPointF(0, 1.4) << 0.F;
        QTest::newRow("dog") << 1 << 0.7F << QPointF(0, 1.2) << 0.5F;
        QTest::newRow("hen") << 2 << 0.45F << QPointF(0, 0.4) << 0.F;
    }

    void feetDoNotSlide() {
        QFETCH(int, form);
        QFETCH(float, stature);
        QFETCH(QPointF, wish);
        QFETCH(float, turnRate);
        Rehearsal it(static_cast<Form>(form), stature);
        it.wish = Vec2(wish.x(), wish.y());
        it.turnRate = turnRate;
        const float going = it.slide(6);
        it.wish = {};
        it.turnRate = 0;
        const float stopping = it.slide(3);
        QVERIFY2(std::max(going, stopping) < 0.01F,
                 qPrintable(QString("%1, %2 m/s").arg(going).arg(stopping)));
        QVERIFY(std::ranges::all_of(it.actor.stride().feet(), &StepPlanner::Foot::down));
    }

    void aSidewaysRunTurnsTheBodyAndNotTheGaze() {
        for (const Vec2 wish : {Vec2(4, 0), Vec2(-3, 3), Vec2(3, -3)}) {
            Rehearsal it;
            it.wish = wish;
            it.play(2);
            const auto straddle = [&] {
                return std::abs(glm::dot(it.soleOf(0)[0] - it.soleOf(1)[0],
                                         glm::normalize(it.way(Hips, toLeft))));
            };
            QCOMPARE_LT(it.most(2, straddle), 0.45F);
            QCOMPARE_LT(degreesBetween(it.way(Head, toFront), toFront), 35.F);
            it.wish = {};
            it.play(2);
            QCOMPARE_LT(degreesBetween(it.way(Hips, toFront), toFront), 10.F);
        }
    }

    void feetArePlantedOnSlopesAndStairs() {
        Rehearsal it;
        it.floor = [](Vec2 point) { return 0.3F * point.x + 0.25F * point.y; };
        it.actor.reset(it.animationInput, 0, it.floor);
        for (const std::size_t leg : {0, 1}) {
            for (const Vec3& end : it.soleOf(leg)) {
                QVERIFY(std::abs(end.y - it.floor(onGround(end))) < 0.003F);
            }
        }
        it.wish = {0, 1.2F};
        QVERIFY(it.slide(5) < 0.02F);

        Rehearsal climber;
        climber.floor = [](Vec2 point) { return 0.17F * std::floor(point.y / 0.35F + 0.5F); };
        climber.wish = {0, 0.8F};
        QVERIFY(climber.most(5, [&] {
            const StepPlanner::Foot& foot = climber.actor.stride().feet().front();
            return foot.down && foot.roll == 0
                       ? std::abs(climber.soleOf(0)[0].y - climber.floor(onGround(foot.place)))
                       : 0;
        }) < 0.03F);
    }

    void aHandReachesItsTarget() {
        Poser poser(humanoid().rig);
        poser.turn(Spine, turned(0.5F, toLeft));
        for (int i = 0; i < 50; ++i) {
            const Vec3 target = poser.at(LeftUpperArm).translation +
                                Ellipsoid().at(i, sine(2.F * i)) * Random(i).between(0.1F, 0.46F);
            poser.solveTwoBoneIk(LeftUpperArm, leftArm.hinge, target, -toFront);
            QVERIFY(glm::distance(poser.at(LeftHand).translation, target) < 0.001F);
        }
    }

    void theGyroscopeKeepsTheHeadUpright() {
        Rehearsal it;
        it.wish = {0, 4};
        it.turnRate = 1;
        it.animationInput.gaze = 0.6F;
        float neck = 0;
        const float head = it.most(5, [&] {
            it.actor.shove(direction(it.animationInput.seconds * 3) * 0.3F);
            neck = std::max(neck, it.tilt(Neck));
            return it.tilt(Head);
        });
        QVERIFY2(neck > 10 && head < 1, qPrintable(QString("%1°, %2°").arg(neck).arg(head)));

        it.animationInput.act = {Gesture::Nod};
        QVERIFY(it.most(2, [&] { return it.tilt(Head); }) > 15);
    }

    void aClipSaysHowFarTheGyroscopeHolds() {
        Mocap clip = realClip();
        const auto tiltAt = [&](std::optional<float> weight) {
            clip.gyroscope = weight;
            Rehearsal it;
            it.animationInput.act = {Dance::Sway, &clip};
            it.play(0.5F);
            return it.most(6, [&] { return it.tilt(Head); });
        };
        const float own = tiltAt(std::nullopt);
        QVERIFY2(own > 8 && tiltAt(1) < 1, qPrintable(QString("%1°, %2°").arg(own).arg(tiltAt(1))));
        QVERIFY(std::abs(tiltAt(0.5F) - own / 2) < 1);
    }

    void theEyesLeadAndTheHeadFollowsToTheTarget() {
        Rehearsal it;
        const Vec3 target(2.5F, 2.6F, 2);
        it.animationInput.interest = target;
        const auto missed = [&](Vec2 aim) {
            return degreesBetween(turned(aim.x, toTop) * turned(-aim.y, toLeft) * toFront,
                                  target - it.at(Head, {0, 0.145F, 0}));
        };
        const Gaze& gaze = it.actor.gaze();
        it.play(0.13F);
        QVERIFY(missed(gaze.head() + gaze.eyes()) < 4 && missed(gaze.head()) > 25);
        it.play(1);
        QVERIFY(missed(gaze.head() + gaze.eyes()) < 2 && std::abs(gaze.eyes().x) < 0.01F);
        QVERIFY(degreesBetween(it.way(Head, toFront), target - it.at(Head)) < 13);

        it.animationInput.interest = Vec3(-1, 1.5F, -5);
        it.play(2);
        QVERIFY(std::abs(degreesBetween(it.way(Head, toFront), toFront) - 75) < 1);
    }

    void aShovedBodyRocksAndStaysUpright() {
        Rehearsal it;
        it.actor.shove({50, 0});
        const float rocked = it.most(1, [&] { return it.tilt(Chest); });
        QVERIFY(rocked > 7 && rocked < 18);
        it.play(1);
        QVERIFY(it.tilt(Chest) < 4);
    }

    void hairLagsAndSettles() {
        Rehearsal it;
        const std::uint8_t hair = humanoid().springBones.front().joint;
        const auto swing = [&] { return degreesBetween(it.way(hair, toTop), it.way(Head, toTop)); };
        it.play(0.5F);
        it.wish = {0, 2};
        it.play(0.25F);
        QVERIFY(swing() > 5 && it.way(hair, -toTop).z < 0);
        it.wish = {};
        it.play(4);
        QVERIFY(swing() < 2);
    }

    void aSkirtStaysRoundTheLegsAtARun() {
        Rehearsal it;
        const Skin& dress = humanoid().bodies.back();
        const auto skinned = [&](const std::vector<Affine>& joints, std::uint32_t vertex) {
            const auto& [joint, other, weight, paint] = dress.bindings[vertex];
            const glm::vec4 point(dress.mesh.vertices[vertex].position, 1);
            return glm::mix(joints[joint] * point, joints[other] * point, weight);
        };
        std::vector<Triangle> skirt;
        std::ranges::copy_if(dress.mesh.triangles, std::back_inserter(skirt),
                             [&](Triangle corners) {
                                 return std::ranges::all_of(corners, [&](std::uint32_t vertex) {
                                     const Vec3& point = dress.mesh.vertices[vertex].position;
                                     return dress.bindings[vertex].paint == Paint::Top &&
                                            point.y < 0.89F && glm::length(onGround(point)) > 0.1F;
                                 });
                             });
        // A thigh shows through wherever the cloth comes nearer to its axis than its radius.
        const auto nearestCloth = [&] {
            const auto joints = it.actor.anatomy().skinning(it.actor.poser().pose());
            float nearest = 1;
            for (const Bone thigh : {LeftUpperLeg, RightUpperLeg}) {
                const Vec3 hip = it.actor.poser().at(thigh).translation;
                const Vec3 knee = it.actor.poser().at(thigh + 1U).translation;
                for (const auto& [a, b, c] : skirt) {
                    const Vec3 middle =
                        (skinned(joints, a) + skinned(joints, b) + skinned(joints, c)) / 3.F;
                    for (const float along : {0.4F, 0.55F, 0.7F, 0.85F}) {
                        nearest =
                            std::min(nearest, glm::distance(middle, glm::mix(hip, knee, along)));
                    }
                }
            }
            return -nearest;
        };
        it.wish = {0, 4.5F};
        const float nearest = -it.most(4, nearestCloth);
        QVERIFY2(nearest > 0.065F, qPrintable(QString::number(nearest)));
    }

    void noTwoIdleInStep() {
        Rehearsal first(Form::Humanoid, 1.72F, 1);
        Rehearsal second(Form::Humanoid, 1.72F, 2);
        float together = 0;
        float apart = 0;
        first.play(60, [&] {
            second.play(frameSeconds);
            const float a = first.at(Hips).x;
            const float b = second.at(Hips).x;
            together += a * b;
            apart += (a * a + b * b) / 2;
        });
        QVERIFY(apart > 0.1F && std::abs(together / apart) < 0.5F);
    }

    void eachGestureDoesWhatItsNameSays() {
        const auto most = [](Gesture gesture, float (*measure)(const Rehearsal&)) {
            Rehearsal it;
            it.animationInput.act = {gesture};
            return it.most(gestureSeconds, [&] { return measure(it); });
        };
        QVERIFY(most(Gesture::Wave,
                     [](auto& it) { return it.at(RightHand).y - it.at(RightUpperArm).y; }) > 0.2F);
        QVERIFY(most(Gesture::Bow, [](auto& it) { return it.tilt(Chest); }) > 40);
        QVERIFY(most(Gesture::Clap, [](auto& it) {
                    return -glm::distance(it.at(LeftHand), it.at(RightHand));
                }) > -0.12F);
        QVERIFY(most(Gesture::Point,
                     [](auto& it) { return it.at(RightHand).z - it.at(RightUpperArm).z; }) > 0.35F);
    }

    void dancesLoopAboveTheGroundAndAStatueIsStill() {
        for (const Dance dance : {Dance::Sway, Dance::Jig, Dance::Burst, Dance::Statue}) {
            Rehearsal it;
            it.animationInput.act = {dance};
            it.play(1);
            const Vec3 start = it.at(LeftHand);
            float moved = 0;
            const float sunk = it.most(stockDanceSeconds, [&] {
                moved = std::max(moved, glm::distance(start, it.at(LeftHand)));
                return -std::min(it.soleOf(0)[0].y, it.soleOf(0)[1].y);
            });
            QVERIFY(sunk < 0.015F && glm::distance(start, it.at(LeftHand)) < 0.02F);
            QCOMPARE(moved > 0.3F, dance != Dance::Statue);
            QVERIFY(dance != Dance::Statue || moved < 0.002F);
        }
    }

    void anImportedClipTakesAGesturesPlace() {
        const Mocap clip = realClip();
        Rehearsal stock;
        Rehearsal imported;
        stock.animationInput.act = {Gesture::Wave};
        imported.animationInput.act = {Gesture::Wave, &clip};
        stock.play(1);
        imported.play(1);
        Poser played(imported.actor.anatomy().rig);
        applyMocap(played, clip, imported.animationInput.act->seconds);
        QVERIFY(glm::distance(imported.actor.poser().at(RightHand).translation,
                              played.at(RightHand).translation) < 0.01F);
        QVERIFY(glm::distance(imported.at(RightHand), stock.at(RightHand)) > 0.2F);
    }
};

POPULACE_TEST(ActorTest)

} // namespace actor_test

#include "actor_test.moc"
