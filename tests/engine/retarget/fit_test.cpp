#include "anim/poser.h"
#include "bodies/archetype.h"
#include "core/random.h"
#include "retarget/retarget.h"
#include "retarget/sole.h"
#include "support/files.h"
#include "support/property.h"
#include "support/runner.h"

#include <QTest>

#include <numeric>

namespace fit_test {

using namespace populace;

namespace {

constexpr double frameTime = 1.0 / 30;
constexpr int framesInStride = 40; ///< A foot is planted for the first 24.
constexpr int framesInWalk = 3 * framesInStride;

/// The humanoid's bones, each stretched by up to `spread` alike on both sides.
Rig bodyOf(Random random, float spread) {
    Rig rig(humanoid().rig.begin(), humanoid().rig.begin() + BoneCount);
    const float ankle = toModelSpace(rig, restPose(rig))[LeftFoot].translation.y;
    for (Joint& joint : rig) {
        const std::string part = joint.name.substr(joint.name.starts_with("right") ? 5 : 4);
        joint.rest.translation *= random[part].between(1 - spread, 1 + spread);
    }
    rig[Hips].rest.translation.y +=
        ankle - toModelSpace(rig, restPose(rig))[LeftFoot].translation.y;
    return rig;
}

/// Along +Z from the origin, with feet that never slide, and swaying hips and arms.
Clip walkOf(const Rig& rig, Random random) {
    const Pose rest = toModelSpace(rig, restPose(rig));
    const float leg = Poser(rig).limbLength(LeftUpperLeg);
    const float stride = leg * random["stride"].between(0.6F, 0.9F);
    Clip clip{"walk", frameTime, rig.size()};
    for (int frame = 0; frame < framesInWalk; ++frame) {
        const float strides = static_cast<float>(frame) / framesInStride;
        const float sway = std::sin(2 * pi * strides);
        Poser poser(rig);
        poser.root() += Vec3(0.03F * sway, -0.08F * leg, stride * strides);
        poser.set(Hips, turned(0.3F * sway, toTop));
        poser.set(Spine, turned(0.05F * sway, toTop));
        poser.set(Chest, turned(-0.2F * sway, toTop));
        for (const Limb& limb : {leftLeg, rightLeg}) {
            const float lead = limb.upper == LeftUpperLeg ? 0 : 0.5F;
            const float swing = glm::smoothstep(0.6F, 1.F, glm::fract(strides + lead));
            const Vec3 step(0, 0.1F * std::sin(pi * swing),
                            stride * (std::floor(strides + lead) + swing - lead + 0.3F));
            poser.solveTwoBoneIk(limb.upper, limb.hinge, rest[limb.end].translation + step,
                                 toFront);
            poser.set(limb.end, {1, 0, 0, 0});
        }
        for (const Limb& limb : {leftArm, rightArm}) {
            const Random own = random[limb.upper];
            poser.turn(limb.upper, turned(0.5F * sway, limb.hinge) *
                                       turned(-limb.along.x * own[0].between(0, 1.2F), toFront));
            poser.pose()[limb.lower].rotation =
                turned(own[1].between(0.5F, 1.2F) + 0.3F * sway, limb.hinge);
        }
        std::ranges::copy(poser.pose(), std::back_inserter(clip.poses));
    }
    return clip;
}

/// A joint of a studio's rig, which rides on one of the humanoid's bones.
struct Rider {
    std::size_t bone = Hips;
    int parent = noJoint;
    Vec3 place{0};
};

/// The bones with toes, fingertips and a crown, and by chance twist joints, collar bones and more
/// joints in the spine. Either side may come first.
std::vector<Rider> ridersOf(const Rig& rig, Random random) {
    std::array<std::size_t, BoneCount> order{};
    std::iota(order.begin(), order.end(), 0);
    for (const Limb& limb : {leftArm, leftLeg}) {
        if (random[limb.upper].unit() < 0.5F) {
            std::swap_ranges(&order.at(limb.upper), &order.at(limb.upper + 3U),
                             &order.at(limb.upper + 3U));
        }
    }
    const auto chance = [&](const char* what) { return random[what].unit() < 0.5F; };
    std::vector<Rider> riders;
    std::array<int, BoneCount> riderOf{};
    const auto add = [&](const Rider& rider) {
        riders.push_back(rider);
        return static_cast<int>(riders.size()) - 1;
    };
    for (const std::size_t bone : order) {
        const auto isOne = [&](auto... bones) { return ((bone == bones) || ...); };
        int parent = bone == Hips ? noJoint : riderOf.at(rig[bone].parent);
        if ((isOne(Spine, Chest) && chance("spine")) ||
            (isOne(LeftUpperArm, RightUpperArm) && chance("collar")) ||
            (isOne(LeftLowerArm, RightLowerArm, LeftHand, RightHand) && chance("arm twist")) ||
            (isOne(LeftLowerLeg, RightLowerLeg) && chance("leg twist"))) {
            parent = add({static_cast<std::size_t>(rig[bone].parent), parent,
                          rig[bone].rest.translation / 2.F});
        }
        riderOf.at(bone) = add({bone, parent});
        if (isOne(LeftFoot, RightFoot)) {
            add({bone, riderOf.at(bone), {0, -0.06F, 0.15F}});
        } else if (isOne(Head, LeftHand, RightHand)) {
            add({bone, riderOf.at(bone), 0.12F * glm::normalize(rig[bone].rest.translation)});
        }
    }
    return riders;
}

Quat anyTurn(Random random) {
    return Quat(
        Vec3(random[0].between(-pi, pi), random[1].between(-pi, pi), random[2].between(-pi, pi)));
}

/// The same motion with other names, units, up axis, facing, joint axes and rest pose.
Asset disguised(const Rig& rig, const Clip& clip, Random random) {
    const std::vector<Rider> riders = ridersOf(rig, random["joints"]);
    const float scale = std::pow(10.F, random["scale"].between(-1, 3));
    const auto quarters = [&](const char* which) {
        return pi / 2 * static_cast<float>(random[which].bits() % 4);
    };
    const Quat world = turned(quarters("roll"), toFront) * turned(quarters("pitch"), toLeft) *
                       turned(random["facing"].between(-pi, pi), toTop);
    Asset asset{.clips = {{clip.name, clip.frameTime, riders.size()}}};
    for (std::size_t frame = 0; frame < clip.frames(); ++frame) {
        const Pose bones = toModelSpace(rig, clip.pose(frame));
        Pose places;
        for (const auto& [bone, parent, place] : riders) {
            const Transform own{world * (bones[bone] * place + Vec3(2, 1, -3)) * scale,
                                world * bones[bone].rotation *
                                    anyTurn(random["axes"][places.size()])};
            const Transform above = parent == noJoint ? Transform{} : places[parent];
            const Quat back = glm::conjugate(above.rotation);
            asset.clips[0].poses.push_back(
                {back * (own.translation - above.translation), back * own.rotation});
            places.push_back(own);
        }
    }
    for (std::size_t joint = 0; joint < riders.size(); ++joint) {
        asset.rig.push_back(
            {"j" + std::to_string(random["names"][joint].bits() % 1000),
             riders[joint].parent,
             {asset.clips[0].poses[joint].translation, anyTurn(random["rest"][joint])}});
    }
    return asset;
}

Vec3 placeOf(const Rig& rig, const Clip& clip, Bone bone, std::size_t frame) {
    return toModelSpace(rig, clip.pose(frame))[bone].translation;
}

/// How far the left ankle strays in the walk's second contact.
float driftOf(const Rig& rig, const Clip& clip) {
    float furthest = 0;
    for (std::size_t frame = framesInStride; frame <= framesInStride + 24; ++frame) {
        furthest = std::max(furthest, glm::distance(placeOf(rig, clip, LeftFoot, frame),
                                                    placeOf(rig, clip, LeftFoot, framesInStride)));
    }
    return furthest;
}

/// The most that the left knee's bend changes its speed from one frame to the next.
float kneeJolt(const Clip& clip) {
    const auto bend = [&](std::size_t frame) {
        return std::acos(std::min((clip.pose(frame)[LeftLowerLeg].rotation * toTop).y, 1.F));
    };
    float most = 0;
    for (std::size_t frame = 2; frame < clip.frames(); ++frame) {
        most = std::max(most, std::abs(bend(frame) - 2 * bend(frame - 1) + bend(frame - 2)));
    }
    return most;
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

    const Rig walker_ = bodyOf({}, 0);
    const Clip walk_ = walkOf(walker_, {});
    const Asset source_ = disguised(walker_, walk_, {});

    Result<Fit> fitTo(const Rig& target, const FitOptions& options = {}) const {
        return fitClip(source_.rig, source_.clips[0], target, options);
    }

    /// Wide hips on short thighs and long shins.
    Rig waddler() const {
        Rig rig = walker_;
        for (const Limb& leg : {leftLeg, rightLeg}) {
            rig[leg.upper].rest.translation.x *= 2.2F;
            rig[leg.lower].rest.translation.y += 0.1F;
            rig[leg.end].rest.translation.y -= 0.1F;
        }
        return rig;
    }

private Q_SLOTS:
    void aDisguisedRigGivesTheSameMotionBack() {
        QVERIFY(test::holds(
            [](std::uint64_t seed) {
                const Random random(seed);
                const Rig rig = bodyOf(random["body"], 0.12F);
                const Clip walk = walkOf(rig, random["walk"]);
                const Asset asset = disguised(rig, walk, random["disguise"]);
                const auto fitted = fitClip(asset.rig, asset.clips[0], rig);
                RC_ASSERT(toText(fitted.diagnostics()).empty());
                RC_ASSERT(fitted->clip.frames() == walk.frames());
                for (std::size_t frame = 0; frame < walk.frames(); frame += 7) {
                    const Pose ours = toModelSpace(rig, fitted->clip.pose(frame));
                    const Pose theirs = toModelSpace(rig, walk.pose(frame));
                    for (std::size_t bone = 0; bone < BoneCount; ++bone) {
                        RC_ASSERT(glm::distance(ours[bone].translation, theirs[bone].translation) <
                                  0.05F);
                        RC_ASSERT(std::abs(glm::dot(ours[bone].rotation, theirs[bone].rotation)) >
                                  std::cos(radians(10) / 2));
                    }
                }
            },
            60));
    }

    void eachStepIsOneContact() {
        const std::vector<FootContact> left = fitTo(walker_)->report.contacts[0];
        QCOMPARE(left.size(), 3);
        QVERIFY(std::abs(left[1].from / frameTime - framesInStride) < 2.5);
        QVERIFY(std::abs(left[1].to / frameTime - (framesInStride + 24)) < 2.5);
    }

    void aPlantedFootStaysPutOnOtherLegs() {
        const Rig rig = waddler();
        const Fit free = *fitTo(rig, {.contacts = FootContacts{}});
        const Fit planted = *fitTo(rig);
        QVERIFY(driftOf(rig, free.clip) > 0.02F);
        QVERIFY(driftOf(rig, planted.clip) < 0.001F);
        QVERIFY(std::abs(placeOf(rig, planted.clip, LeftFoot, 50).y -
                         toModelSpace(rig, restPose(rig))[LeftFoot].translation.y) < 0.005F);
        QVERIFY(kneeJolt(planted.clip) < 2 * kneeJolt(free.clip));
        const auto [limbError, footSlide, floorDepth, sourceSlide] = planted.report.fitError;
        QVERIFY(limbError > radians(0.1F) && limbError < radians(4));
        QVERIFY(footSlide < 0.02F && free.report.fitError.footSlide > 0.04F &&
                sourceSlide < 0.02F && floorDepth < 0.001F);
    }

    void anOutsizeFootNeitherLiftsTheBodyNorSinks() {
        Clip tiptoe = walk_;
        for (std::size_t frame = framesInStride / 2; frame < tiptoe.frames(); ++frame) {
            tiptoe.poses[frame * BoneCount + Hips].translation.y += 0.06F;
            for (const Bone foot : {LeftFoot, RightFoot}) {
                tiptoe.poses[frame * BoneCount + foot].rotation *= turned(0.6F, toLeft);
            }
        }
        Rig toy = walker_;
        toy[Hips].rest.translation.y += 0.25F;
        const Sole sole(toy);
        const Asset asset = disguised(walker_, tiptoe, {});
        const auto fitted = fitClip(asset.rig, asset.clips[0], toy);
        VERIFY_OK(fitted);
        for (std::size_t frame = 0; frame < fitted->clip.frames(); ++frame) {
            const Pose pose = toModelSpace(toy, fitted->clip.pose(frame));
            QVERIFY(sole.height(pose[LeftFoot]) > -0.002F);
            QVERIFY(pose[LeftFoot].translation.y < sole.ankleHeight + 0.22F);
        }
    }

    void aWrungTrunkKeepsItsSides() {
        Asset asset{walker_, {walk_}};
        asset.rig.insert(asset.rig.end(), {{"", LeftFoot}, {"", RightFoot}});
        Clip& clip = asset.clips[0] = {"", frameTime, asset.rig.size()};
        for (std::size_t frame = 0; frame < walk_.frames(); ++frame) {
            std::ranges::copy(walk_.pose(frame), std::back_inserter(clip.poses));
            clip.poses[frame * clip.joints + Spine].rotation *= turned(radians(115), toTop);
            clip.poses.insert(clip.poses.end(), 2, {{0, -0.06F, 0.15F}});
        }
        const auto fit = fitClip(asset.rig, clip, walker_);
        VERIFY_OK(fit);
        QCOMPARE(fit->report.map.arms[0].upper, LeftUpperArm);
        QCOMPARE(fit->report.map.legs[0].upper, LeftUpperLeg);
    }

    void editedContactsMayBeUntidy() {
        const Rig rig = waddler();
        const FootContacts contacts{
            {{{1.8, 2.2}, {1.3, 1.9}, {-5, 0.2}, {3.9, 1e30}, {3, 2.5}}, {}}};
        const Fit fit = *fitTo(rig, {.contacts = contacts});
        QVERIFY(fit.report.contacts == contacts);
        QVERIFY(driftOf(rig, fit.clip) < 0.001F);
    }

    void aFixedMapIsFollowed() {
        BoneMap map = fitTo(walker_)->report.map;
        map.arms[0] = map.arms[1];
        const Pose pose = toModelSpace(walker_, fitTo(walker_, {.map = map})->clip.pose(9));
        QVERIFY(glm::dot(glm::normalize(between(pose, LeftUpperArm, LeftLowerArm)),
                         glm::normalize(between(pose, RightUpperArm, RightLowerArm))) > 0.999F);
        map.legs[0] = {};
        VERIFY_HOLDS(toText(fitTo(walker_, {.map = map}).diagnostics()), "no length");
        map.head = source_.rig.size();
        VERIFY_HOLDS(toText(fitTo(walker_, {.map = map}).diagnostics()), "skeleton lacks");
    }

    void aSinglePoseStandsOnTheGround() {
        Clip still = source_.clips[0];
        still.poses.resize(still.joints);
        const auto fit = fitClip(source_.rig, still, walker_);
        VERIFY_OK(fit);
        QCOMPARE(fit->clip.frames(), 1);
        QVERIFY(glm::distance(placeOf(walker_, fit->clip, LeftFoot, 0),
                              placeOf(walker_, walk_, LeftFoot, 0)) < 0.02F);
    }
};

POPULACE_TEST(FitTest)

} // namespace fit_test

#include "fit_test.moc"
