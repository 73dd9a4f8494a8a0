#include "anim/detail_bones.h"
#include "asset/bounding_box.h"
#include "asset/gestures.h"
#include "asset/shapes.h"
#include "bake/target_body.h"
#include "bodies/imported/imported_actor.h"
#include "support/baked_runs.h"
#include "support/knight.h"
#include "support/runner.h"
#include "support/worlds.h"

#include <QTest>

#include <ranges>
#include <set>

namespace secondary_motion_test {

using namespace populace;
using test::addJointTo;
using test::addPart;
using test::bakedRun;
using test::knight;
using test::withAssets;

namespace {

/// The knight with a morph target for each name. Each moves a vertex of its own.
Asset withMorphs(std::initializer_list<const char*> names) {
    Asset asset = knight();
    for (const char* name : names) {
        asset.morphs.push_back(
            {name, 0, {{static_cast<std::uint32_t>(asset.morphs.size()), {0, 0.01F, 0}}}});
    }
    return asset;
}

/// An imported body that moves along +Z.
struct Rehearsal {
    explicit Rehearsal(Asset asset, std::span<const FaceMapping> face = {},
                       std::span<const SpringSettings> springs = {})
        : body(std::make_shared<const Asset>(std::move(asset)), Form::Humanoid, face, springs) {}

    void play(double seconds, const std::function<void()>& afterEachFrame = [] {}) {
        for (const double end = input.seconds + seconds; input.seconds < end;) {
            input.seconds += frameSeconds;
            input.velocity.z +=
                std::clamp(speed - input.velocity.z, -8 * frameSeconds, 8 * frameSeconds);
            input.position += input.velocity * frameSeconds;
            if (motion) {
                motion->seconds = input.seconds;
            }
            actor.advance(input, motion, 0, [](Vec2) { return 0.F; });
            afterEachFrame();
        }
    }
    float weightOf(std::uint32_t morph) const {
        float sum = 0;
        for (const MorphWeight& it : body.face().morphWeightsOf(actor.face())) {
            sum += it.morph == morph ? it.weight : 0;
        }
        return sum;
    }
    float peakOf(std::uint32_t morph, double seconds) {
        float peak = 0;
        play(seconds, [&] { peak = std::max(peak, weightOf(morph)); });
        return peak;
    }
    /// In the body's axes.
    Vec3 placeOf(std::size_t vertex) const {
        const std::vector<Affine> joints = body.skinning(actor.pose());
        Vec3 place(0);
        for (std::size_t i = 0; i < maxInfluences; ++i) {
            place += body.skin()[vertex].weights.at(i) *
                     (joints[body.skin()[vertex].joints.at(i)] *
                      glm::vec4(body.asset()->mesh.vertices[vertex].position, 1));
        }
        return place;
    }
    /// How far a joint is turned from its rest pose, in degrees.
    float bendOf(std::size_t joint) const {
        return 2 * degrees(halfAngleBetween(actor.pose().joints[joint].rotation,
                                            body.rig()[joint].rest.rotation));
    }

    ImportedBody body;
    ImportedActor actor{body, {}, 1.72F, Random(1)};
    AnimationInput input;
    std::optional<OwnMotion> motion;
    float speed = 0;
    float frameSeconds = 1.F / 30;
};

/// The knight with a chain of three joints that hangs from its hips. Returns the first too.
std::pair<Asset, std::uint16_t> withChain(const std::string& name, Vec3 from) {
    Asset asset = knight();
    const auto first = static_cast<std::uint16_t>(asset.rig.size());
    for (std::size_t parent = Hips, link = 0; link < 3; ++link, from.y -= 0.14F) {
        parent = addJointTo(asset, name, parent, from);
        addPart(asset, "", box(from - 0.14F * toTop, {0.01F, 0.14F, 0.01F}, white),
                static_cast<std::uint16_t>(parent));
    }
    return {asset, first};
}

} // namespace

/// Imported faces and springs.
class SecondaryMotionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void facesAreFoundByEachConvention_data() {
        QTest::addColumn<int>("convention");
        QTest::newRow("ARKit") << 0;
        QTest::newRow("VRM 0") << 1;
        QTest::newRow("VRM 1") << 2;
        QTest::newRow("a map") << 3;
    }

    void facesAreFoundByEachConvention() {
        QFETCH(int, convention);
        enum : std::uint32_t { Smile, Blink, Speech, Glance };
        Asset asset =
            convention == 0
                ? withMorphs({"head.mouthSmile_L", "eyeBlinkRight", "JawOpen", "eyeLookOutLeft"})
                : withMorphs({"w", "x", "y", "z"});
        const std::array<std::array<const char*, 4>, 2> presets{
            {{"joy", "blink", "a", "lookleft"}, {"happy", "blink", "aa", "lookLeft"}}};
        for (std::uint32_t morph = 0; morph < 4 && (convention == 1 || convention == 2); ++morph) {
            asset.expressions.push_back({presets.at(convention - 1).at(morph), {{morph, 1}}});
        }
        const std::vector<FaceMapping> map{{FaceCue::Happy, "w"},
                                           {FaceCue::Blink, "x"},
                                           {FaceCue::Aa, "y"},
                                           {FaceCue::LookLeft, "z"}};
        Rehearsal it(asset, std::span(map).first(convention == 3 ? 4 : 0));
        QVERIFY(it.peakOf(Blink, 4) > 0.9F);
        QCOMPARE(it.peakOf(Smile, 0.5) + it.peakOf(Speech, 0.5), 0.F);
        it.input.speaks = true;
        QVERIFY(it.peakOf(Speech, 2) > 0.25F);
        it.input.interest = Vec3(-3, 1.5F, 2); // The eyes get there before the head does.
        QVERIFY(it.peakOf(Glance, 0.3) < 0.1F);
        it.input.interest = Vec3(1, 1.5F, 2);
        QVERIFY(it.peakOf(Glance, 0.3) > 0.5F);
        it.input.mood = Mood::Happy;
        QVERIFY(it.peakOf(Smile, 1) > 0.75F);
    }

    void eyesThatAMoodShutsDoNotBlinkAgain() {
        Asset asset = withMorphs({"blink", "joy"});
        asset.morphs[1].offsets.push_back(asset.morphs[0].offsets[0]);
        Rehearsal it(asset);
        it.input.mood = Mood::Happy;
        QVERIFY(it.peakOf(0, 8) < 0.01F);
    }

    void eyesAndAJawThatAreJointsTurn() {
        Asset asset = knight();
        const std::uint16_t eye = addJointTo(asset, "eye.L", Head, {0.06F, 1.52F, 0.15F});
        const std::uint16_t jaw = addJointTo(asset, "jaw", Head, {0, 1.45F, 0.05F});
        Rehearsal it(asset);
        it.play(0.5);
        QVERIFY(it.bendOf(jaw) < 0.5F);
        it.input.speaks = true;
        it.input.interest = Vec3(2, 1.5F, 2);
        it.play(0.06);
        QVERIFY((it.actor.pose().joints[eye].rotation * toFront).x > 0.25F);
        it.play(0.3);
        QVERIFY(it.bendOf(jaw) > 2);
    }

    void anExportHasTheFacesWeights() {
        Project project = withAssets(
            "agents: [{id: a, position: [0, 0, 0], looks: {character: knight, mood: sad}}]");
        project.assets["knight"] = std::make_shared<const Asset>(withMorphs({"sad", "happy"}));
        const std::vector<float> weights = bakedRun(project, 30).figures[0].parts[0].morphWeights;
        QVERIFY(weights.at(60) > 0.99F && weights.at(61) == 0);
    }

    void aCapeWithNoJointsTrailsAndSettlesAtAnyFrameRate() {
        const Asset asset = knight();
        const std::size_t hem = asset.mesh.triangles[asset.parts.back().first][0];
        const auto trailOf = [&](float frameSeconds, std::span<const SpringSettings> settings) {
            Rehearsal it(asset, {}, settings);
            it.frameSeconds = frameSeconds;
            it.play(0.5);
            const Vec3 standing = it.placeOf(hem);
            it.speed = 3;
            it.play(1.5);
            float sum = 0;
            it.play(2, [&] { sum += (standing.z - it.placeOf(hem).z) * frameSeconds / 2; });
            it.speed = 0;
            it.play(3);
            return glm::distance(it.placeOf(hem), standing) < 0.06F ? sum : -1;
        };
        const float trail = trailOf(1.F / 30, {});
        QVERIFY2(trail > trailOf(1.F / 30, {{{"Cape", false}}}) + 0.15F,
                 qPrintable(QString::number(trail)));
        QVERIFY(std::abs(trailOf(1.F / 144, {}) - trail) < 0.04F);
        QVERIFY(std::abs(trailOf(1.F / 12, {}) - trail) < 0.06F);
    }

    void aSkirtsJointsKeepOutOfTheLegs() {
        const auto nearestApproach = [](std::span<const SpringSettings> settings) {
            const auto [asset, first] = withChain("skirt", {0.085F, 0.86F, 0.13F});
            Rehearsal it(asset, {}, settings);
            it.speed = 4;
            float nearest = 1;
            it.play(4, [&, last = first + 2U] {
                const Pose places = toModelSpace(it.body.rig(), it.actor.pose().joints);
                const Vec3& hem = places[last].translation;
                nearest = std::min(
                    nearest, glm::distance(hem, closestOnAxis({0, places[LeftUpperLeg].translation,
                                                               places[LeftLowerLeg].translation},
                                                              hem)));
            });
            return nearest;
        };
        QVERIFY(nearestApproach({{{"skirt", false}}}) < 0.05F);
        QVERIFY(nearestApproach({}) > 0.085F);
    }

    void aVrmsOwnSettingsCount() {
        const auto bendAtAWalk = [](const SpringJoint& settings) {
            auto [asset, first] = withChain("any", {0, 0.86F, -0.4F});
            asset.springColliders = {{Hips, {0, 0.72F, -0.37F}, {0, 0.72F, -0.37F}, 0.1F}};
            asset.springs.emplace_back(settings).joint = first;
            Rehearsal it(asset);
            it.speed = 1;
            it.play(2);
            float sum = 0;
            it.play(2, [&, joint = first] { sum += it.bendOf(joint) / 60; });
            return sum;
        };
        // At a steady speed, drag and stiffness balance at an angle whose tangent is their ratio.
        QVERIFY(std::abs(bendAtAWalk({.stiffness = 0.5F, .drag = 0.5F}) - 45) < 6);
        QVERIFY(std::abs(bendAtAWalk({.stiffness = 2, .drag = 0.5F}) - 14) < 5);
        QVERIFY(bendAtAWalk({.stiffness = 2, .drag = 0.5F, .centred = true}) < 5);
        QVERIFY(bendAtAWalk({.stiffness = 2, .drag = 0.5F, .colliders = {0}, .centred = true}) >
                20);
    }

    void aTailSwingsUnlessItsClipMovesIt() {
        auto [asset, tail] = withChain("tail", {0, 0.86F, -0.4F});
        for (const float wag : {0.F, 0.1F}) {
            Clip& clip = asset.clips.emplace_back(wag > 0 ? "wag" : "still", 1, asset.rig.size());
            for (const float turn : {0.F, wag, 0.F}) {
                std::ranges::copy(restPose(asset.rig), std::back_inserter(clip.poses));
                clip.poses[clip.poses.size() - clip.joints + tail + 2].rotation =
                    turned(turn, toTop);
            }
        }
        asset.gestureTable = gesturesOfClips(asset.clips);
        for (const std::size_t clip : {0U, 1U}) {
            Rehearsal it(asset);
            it.motion = {OwnMotion::Use::Gait, &it.body.asset()->gestureTable.gestures[clip]};
            it.play(0.2);
            it.speed = 4;
            it.play(0.3);
            QVERIFY(clip == 0 ? it.bendOf(tail) > 8 : it.bendOf(tail) < 0.1F);
        }
    }
};

POPULACE_TEST(SecondaryMotionTest)

} // namespace secondary_motion_test

#include "secondary_motion_test.moc"
