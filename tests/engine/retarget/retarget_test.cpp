#include "bodies/motion/stock_animations.h"
#include "retarget/bone_map.h"
#include "retarget/loop.h"
#include "retarget/retarget.h"
#include "sdk/plugins.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

namespace retarget_test {

using namespace populace;

namespace {

Asset realClip(std::string_view name) {
    Plugins plugins;
    plugins.loadShipped("formats_bvh");
    return *plugins.read(test::testModel(name));
}

float degreesBetween(const Vec3& a, const Vec3& b) {
    return degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

Rig stockBones() {
    return {humanoid().rig.begin(), humanoid().rig.begin() + BoneCount};
}

Pose stockDance(const Rig& rig, float seconds) {
    Poser poser(rig);
    applyStockDance(poser, humanoid(), Dance::Sway, seconds);
    return poser.pose();
}

/// The stock dance on a rig with no names, in centimetres, Z up, and every joint's axes askew.
Asset disguisedDance() {
    const Rig rig = stockBones();
    const Quat zUp = glm::angleAxis(pi / 2, toLeft);
    const auto skew = [](int joint) {
        return glm::angleAxis(static_cast<float>(joint), glm::normalize(Vec3(1, joint, 2)));
    };
    Asset asset{rig, {{"dance", 1.0 / 30, rig.size() + 2}}};
    asset.rig.insert(asset.rig.end(), {{"", LeftFoot}, {"", RightFoot}});
    for (int frame = 0; frame <= 120; ++frame) {
        Pose pose = stockDance(rig, static_cast<float>(frame) / 30);
        pose.resize(asset.rig.size(), {{0, -0.06F, 0.15F}});
        for (int joint = 0; Transform local : pose) {
            const int parent = asset.rig[joint].parent;
            const Quat outer = parent == noJoint ? zUp : glm::conjugate(skew(parent));
            asset.clips[0].poses.push_back(
                {outer * local.translation * 100.F, outer * local.rotation * skew(joint)});
            asset.rig[joint++].name = "joint";
        }
    }
    return asset;
}

} // namespace

class RetargetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRealRigIsMappedByItsShape_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("joints");
        QTest::newRow("CMU") << "BVH/01_01.bvh"
                             << "LeftArm LeftForeArm LeftHand RightUpLeg RightLeg RightFoot";
        QTest::newRow("boxing") << "BVH/Boxing_Toes.bvh"
                                << "LeftShoulder LeftElbow LeftWrist RightHip RightKnee RightAnkle";
    }

    void aRealRigIsMappedByItsShape() {
        QFETCH(QString, file);
        QFETCH(QString, joints);
        const Asset asset = realClip(file.toStdString());
        Rig nameless = asset.rig;
        std::ranges::for_each(nameless, [](Joint& joint) { joint.name.clear(); });
        const auto map = mapBones(nameless, PoseSamples(asset.rig, asset.clips[0], 1, 60));
        VERIFY_OK(map);
        QStringList found;
        for (const std::size_t joint : {map->arms[0].upper, map->arms[0].lower, map->arms[0].end,
                                        map->legs[1].upper, map->legs[1].lower, map->legs[1].end}) {
            found << QString::fromStdString(asset.rig[joint].name);
        }
        QCOMPARE(found.join(' '), joints);
    }

    void aShortForearmAndALongHelperDoNotMislead() {
        Asset asset = realClip("BVH/01_01.bvh");
        const auto named = [&](const std::string& name) {
            return static_cast<std::size_t>(std::ranges::find(asset.rig, name, &Joint::name) -
                                            asset.rig.begin());
        };
        asset.rig.push_back({"helper", static_cast<int>(named("LeftForeArm"))});
        Clip clip{"", asset.clips[0].frameTime, asset.rig.size()};
        for (std::size_t frame = 1; frame < asset.clips[0].frames(); frame += 20) {
            Pose pose(asset.clips[0].pose(frame).begin(), asset.clips[0].pose(frame).end());
            pose[named("RightHand")].translation *= 0.7F;
            pose.push_back({{0, 12, 0}});
            std::ranges::copy(pose, std::back_inserter(clip.poses));
        }
        const auto map = mapBones(asset.rig, PoseSamples(asset.rig, clip, 0, 60));
        VERIFY_OK(map);
        QCOMPARE(map->arms[0].upper, named("LeftArm"));
        QCOMPARE(map->arms[1].upper, named("RightArm"));
    }

    void aRiggersControlsAreNoLimbs() {
        const Asset dance = disguisedDance();
        Rig rig = dance.rig;
        rig.push_back({"heel_ctrl", Hips});
        rig.push_back({"footIK.l", static_cast<int>(dance.rig.size())});
        Pose pose(dance.clips[0].pose(10).begin(), dance.clips[0].pose(10).end());
        pose.resize(rig.size(), {{0, -90, 0}});
        const auto map = mapBones(rig, PoseSamples(rig, {"", 1, rig.size(), pose}, 0, 1));
        VERIFY_OK(map);
        QCOMPARE(map->legs[0].end, LeftFoot);
        QCOMPARE(map->arms[1].end, RightHand);
        QCOMPARE(map->head, Head);
    }

    void unitsAxesAndRestPoseDoNotMatter() {
        const Asset asset = disguisedDance();
        const Rig& rig = humanoid().rig;
        const auto fitted = fitClip(asset.rig, asset.clips[0], rig);
        VERIFY_OK(fitted);
        for (const float seconds : {0.3F, 1.1F, 2.4F, 3.7F}) {
            const Pose ours = toModelSpace(rig, sample(fitted->clip, seconds));
            const Pose theirs = toModelSpace(rig, stockDance(rig, seconds));
            for (const Limb& limb : {leftArm, rightArm, leftLeg, rightLeg}) {
                QVERIFY(degreesBetween(between(ours, limb.upper, limb.lower),
                                       between(theirs, limb.upper, limb.lower)) < 2);
                QVERIFY(degreesBetween(between(ours, limb.lower, limb.end),
                                       between(theirs, limb.lower, limb.end)) < 2);
                QVERIFY(glm::distance(ours[limb.end].translation, theirs[limb.end].translation) <
                        0.06F);
            }
            QVERIFY(degreesBetween(ours[Head].rotation * toFront, theirs[Head].rotation * toFront) <
                    10);
        }
    }

    void aLoopStaysOnItsSpotAndCloses() {
        const Asset asset = realClip("BVH/01_01.bvh");
        QCOMPARE(firstMotionFrame(asset.rig, asset.clips[0]), 1U);
        const Clip travelling = fitClip(asset.rig, asset.clips[0], humanoid().rig)->clip;
        const Clip loop = withLoopBlend(withoutRootMotion(travelling), 0.5);
        const auto furthest = [](const Clip& clip) {
            float distance = 0;
            for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
                distance =
                    std::max(distance, glm::length(onGround(clip.pose(frame)[Hips].translation)));
            }
            return distance;
        };
        QVERIFY(furthest(travelling) > 2 && furthest(loop) < 0.36F);
        for (std::size_t joint = 0; joint < loop.joints; ++joint) {
            QVERIFY(std::abs(glm::dot(loop.pose(0)[joint].rotation,
                                      loop.pose(loop.frames() - 1)[joint].rotation)) > 0.9999F);
        }
    }

    void aSnakeIsRefused() {
        const Rig snake{{"a"}, {"b", 0, {{0, 1, 0}}}, {"c", 1, {{0, 1, 0}}}};
        VERIFY_HOLDS(
            toText(fitClip(snake, {"", 1, 3, restPose(snake)}, humanoid().rig).diagnostics()),
            "not a human figure");
    }
};

POPULACE_TEST(RetargetTest)

} // namespace retarget_test

#include "retarget_test.moc"
