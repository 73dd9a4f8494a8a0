#include "bodies/archetype.h"
#include "bodies/motion/mocap.h"
#include "bodies/motion/stock_animations.h"
#include "retarget/bone_map_edits.h"
#include "retarget/clip_edits.h"
#include "retarget/entry_fit.h"
#include "retarget/loop.h"
#include "support/files.h"
#include "support/runner.h"
#include "support/takes.h"
#include "support/worlds.h"
#include "world/clips.h"

#include <QTest>

#include <ranges>

namespace mocap_test {

using namespace populace;

namespace {

/// The stock dance three times over, from a second into it, while it goes 6 m along X. It lies on
/// its back, since its Z is up, and is in centimetres.
Asset travellingDance() {
    Asset asset{stockBones(), {{"dance", 1.0 / 30, BoneCount + 2}}};
    asset.rig.insert(asset.rig.end(), {{"leftToe", LeftFoot, {{0, -0.06F, 0.15F}}},
                                       {"rightToe", RightFoot, {{0, -0.06F, 0.15F}}}});
    for (int frame = 0; frame <= 360; ++frame) {
        Poser poser(stockBones());
        applyStockDance(poser, humanoid(), Dance::Sway,
                        std::fmod(1 + static_cast<float>(frame) / 30, stockDanceSeconds));
        poser.root().x += static_cast<float>(frame) / 60;
        Pose pose = poser.pose();
        pose.resize(asset.rig.size(), asset.rig.back().rest);
        pose[Hips] = Transform{.rotation = turned(pi / 2, toLeft)} * pose[Hips];
        for (Transform& joint : pose) {
            joint.translation *= 100;
        }
        std::ranges::copy(pose, std::back_inserter(asset.clips[0].poses));
    }
    return asset;
}

Vec3 placeOf(const Clip& clip, Bone bone, std::size_t frame) {
    return toModelSpace(stockBones(), clip.pose(frame))[bone].translation;
}

} // namespace

class MocapTest : public QObject {
    Q_OBJECT

    Asset asset_ = travellingDance();

private Q_SLOTS:
    void whatIsGuessedIsToldAndCanBeOverridden() {
        const Fit fit = *fitEntry(asset_, {});
        QVERIFY(fit.report.sourceAxes.up == Vec3(0, 0, 1) &&
                fit.report.sourceAxes.droppedFrames == 0);
        QVERIFY(std::abs(fit.report.sourceAxes.legLength -
                         100 * Poser(stockBones()).limbLength(LeftUpperLeg)) < 1);
        const Fit told =
            *fitEntry(asset_, {.reading = {.turn = 90, .unit = 0.005F, .frameRate = 60}});
        QVERIFY(std::abs(told.clip.seconds() - 6) < 0.001);
        QVERIFY(glm::distance(rootMotionOf(told.clip),
                              fromBody(rootMotionOf(fit.clip) / 2.F, direction(pi / 2))) < 0.05F);
        QVERIFY(placeOf(fitEntry(asset_, {.reading = {.up = ClipImportSettings::Up::MinusZ}})->clip,
                        Head, 0)
                    .y < placeOf(fit.clip, Hips, 0).y);
    }

    void aCutTrimsRetimesAndMirrors() {
        const Clip whole = fitEntry(asset_, {})->clip;
        const ClipEntry entry{.cut = {.from = 1, .to = 5, .speed = 2, .mirror = true}};
        const Clip cut = applyCut(whole, entry);
        QVERIFY(std::abs(cut.seconds() - 2) < 0.001 && loopDuration(asset_, entry) == 2);
        const Vec3 left = placeOf(whole, LeftHand, 50) - placeOf(whole, Hips, 50);
        QVERIFY(glm::distance(placeOf(cut, RightHand, 20) - placeOf(cut, Hips, 20),
                              left * Vec3(-1, 1, 1)) < 0.001F);
    }

    void theBestLoopIsAWholeNumberOfBars() {
        const LoopPoints best = findLoopPoints(fitEntry(asset_, {})->clip).at(0);
        QVERIFY(std::abs(std::remainder(best.to - best.from, stockDanceSeconds)) < 0.05 &&
                best.seamError < radians(1));
        const ClipEntry entry{.cut = {.to = 3, .travel = ClipCut::RootMotion::InPlace}};
        QVERIFY(seamErrorOf(applyCut(fitEntry(asset_, {})->clip, entry)) > radians(4) &&
                seamErrorOf(test::mocapOf(asset_, entry).clip) < 0.002F);
    }

    void travelIsDroppedKeptOrHandedToTheAgent() {
        const auto reach = [&](ClipCut::RootMotion travel) {
            const Mocap mocap = test::mocapOf(asset_, {.cut = {.travel = travel}});
            return std::ranges::max(mocap.footprint | std::views::transform([](Vec2 point) {
                                        return glm::length(point);
                                    }));
        };
        QVERIFY(reach(ClipCut::RootMotion::InPlace) < 1.3F &&
                reach(ClipCut::RootMotion::Kept) > 5.5F);

        Project project = test::projectOf(
            "clips: [{id: c, file: c.asset, cut: {travel: agent}}]\n"
            "agents: [{id: a, position: [0, 0, 0], routine: {kind: perform, clip: c}}]");
        project.assets["c"] = std::make_shared<const Asset>(asset_);
        test::Scene scene(project);
        scene.play(8);
        QVERIFY(scene["a"].action == Action::Perform &&
                glm::distance(scene.placeOf("a"), {0, 4}) < 0.2F);
    }

    void aWrongMapIsDoubtedAndAFixedOneHoldsForItsSkeleton() {
        const PoseSamples poseSamples = samplesForMapping(asset_.rig, asset_.clips[0]);
        QVERIFY(std::ranges::min(boneMapConfidence(fitEntry(asset_, {})->report.map, asset_.rig,
                                                   poseSamples)) > 0.9F);

        Project project = test::projectOf(
            "clips: [{id: a, file: a.asset}, {id: other, file: o.asset},\n"
            "  {id: b, file: b.asset, bones: [{bone: left_hand, joint: leftToe}]}]");
        Asset stranger = asset_;
        stranger.rig[Head].name = "skull";
        project.assets = {{"a", std::make_shared<Asset>(asset_)},
                          {"b", std::make_shared<Asset>(asset_)},
                          {"other", std::make_shared<Asset>(stranger)}};
        const BoneMap map =
            fitEntry(asset_, clipEntryOf(project, *project.world.handleOf("a")))->report.map;
        const BoneConfidence confidence = boneMapConfidence(map, asset_.rig, poseSamples);
        QVERIFY(map.arms[0].end == BoneCount && confidence[LeftHand] < 0.3F &&
                confidence[LeftFoot] > 0.9F);
        QVERIFY(clipEntryOf(project, *project.world.handleOf("other")).bones.empty());
        VERIFY_HOLDS(toText(fitEntry(asset_, {.bones = {{Head, "noggin"}}}).diagnostics()),
                     "no joint called 'noggin'");
    }

    void aRestTurnLiftsAnArmInEveryFrame() {
        const Clip plain = fitEntry(asset_, {})->clip;
        const Clip lifted = fitEntry(asset_, {.bones = {{LeftUpperArm, "", {0, 0, 45}}}})->clip;
        for (const std::size_t frame : {0U, 77U}) {
            const auto armOf = [&](const Clip& clip) {
                return glm::normalize(placeOf(clip, LeftLowerArm, frame) -
                                      placeOf(clip, LeftUpperArm, frame));
            };
            QVERIFY(std::abs(glm::dot(armOf(plain), armOf(lifted)) - std::cos(pi / 4)) < 0.01F);
        }
    }
};

POPULACE_TEST(MocapTest)

} // namespace mocap_test

#include "mocap_test.moc"
