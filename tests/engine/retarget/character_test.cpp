#include "anim/humanoid.h"
#include "asset/conventions.h"
#include "asset/shapes.h"
#include "bodies/attachment.h"
#include "retarget/character.h"
#include "retarget/clip_edits.h"
#include "retarget/creature.h"
#include "retarget/detail_joints.h"
#include "retarget/entry_fit.h"
#include "retarget/facing.h"
#include "retarget/missing_joints.h"
#include "retarget/native_rig.h"
#include "support/files.h"
#include "support/runner.h"

#include <QTest>

namespace character_test {

using namespace populace;

namespace {

/// How a test's figure differs from a plain one.
struct Build {
    float armsDown = 0; ///< Degrees.
    float legsApart = 0;
    Quat turn{1, 0, 0, 0};
    float scale = 1;
    bool named = false;
    bool twists = false;
    bool trimmings = false;
    bool hinges = true; ///< Knees and elbows.
    bool ends = true;   ///< Wrists and ankles.
    bool looseFeet = false;
    bool toes = true;
};

/// A figure of boxes, 1.72 tall before it is scaled. Its left hand is red and its nose is blue.
class Figure {
public:
    explicit Figure(const Build& build) : build_(build) {
        const int root = joint("root", noJoint, {0, 0, 0});
        const int hips = bone("hips", root, {0, 0.95F, 0}, {0, 1.05F, 0}, 0.2F);
        const int spine = bone("spine", hips, {0, 1.05F, 0}, {0, 1.2F, 0}, 0.2F);
        const int chest = bone("chest", spine, {0, 1.2F, 0}, {0, 1.4F, 0}, 0.2F);
        const int neck = bone("neck", chest, {0, 1.45F, 0}, {0, 1.5F, 0}, 0.06F);
        const int head = joint("head", neck, {0, 1.52F, 0});
        flesh(head, {0, 1.62F, 0}, Vec3(0.2F));
        flesh(head, {0, 1.6F, 0.11F}, Vec3(0.02F), blue);
        for (const float side : {-1.F, 1.F}) {
            addArm(chest, side);
            addLeg(root, hips, side);
            if (build.trimmings) {
                const Vec3 mirror(side, 1, 1);
                chain("hair", head, Vec3(0.1F, 1.66F, -0.05F) * mirror, {0.04F * side, -0.2F, 0});
                chain("cape", chest, Vec3(0.1F, 1.4F, -0.15F) * mirror, {0, -0.22F, -0.06F});
                chain("skirt", hips, Vec3(0.16F, 0.95F, 0) * mirror, {0.03F * side, -0.12F, 0});
                joint("pole", root, {0.1F * side, 0.5F, 3});
            }
        }
    }

    static constexpr Colour red = rgb(0xff0000);
    static constexpr Colour blue = rgb(0x0000ff);
    Asset asset;

private:
    Vec3 inFile(const Vec3& point) const { return build_.turn * point * build_.scale; }

    int joint(const std::string& name, int parent, const Vec3& place) {
        places_.push_back(inFile(place));
        asset.rig.push_back({build_.named ? name : "",
                             parent,
                             {places_.back() - (parent == noJoint ? Vec3(0) : places_[parent])}});
        return static_cast<int>(places_.size()) - 1;
    }

    void flesh(int joint, const Vec3& centre, const Vec3& size, Colour colour = {}) {
        Mesh piece = box(centre - toTop * size / 2.F, size, colour);
        const auto first = static_cast<std::uint32_t>(asset.mesh.vertices.size());
        for (Vertex& vertex : piece.vertices) {
            vertex.position = inFile(vertex.position);
            asset.mesh.vertices.push_back(vertex);
            asset.skin.push_back({{static_cast<std::uint16_t>(joint)}, {1}});
        }
        for (const auto& [a, b, c] : piece.triangles) {
            asset.mesh.triangles.push_back({first + a, first + b, first + c});
        }
    }

    /// With `jointed` false, its flesh follows `parent`, which it gives back.
    int bone(const std::string& name, int parent, const Vec3& from, const Vec3& to, float width,
             bool jointed = true) {
        const int added = jointed ? joint(name, parent, from) : parent;
        for (const float share : {0.25F, 0.75F}) {
            flesh(added, glm::mix(from, to, share), Vec3(width));
        }
        return added;
    }

    void chain(const std::string& name, int parent, Vec3 from, const Vec3& step) {
        for (int link = 0; link < 4; ++link, from += step) {
            parent = bone(name, parent, from, from + step, 0.07F);
        }
    }

    /// Two bones of one length, each split in two if there are twist joints.
    int limb(const std::string& name, int parent, const Vec3& from, const Vec3& step) {
        for (int quarter = 0; quarter < 4; ++quarter) {
            const Vec3 start = from + step * static_cast<float>(quarter) / 2.F;
            const bool jointed = quarter == 0 || (quarter == 2 ? build_.hinges : build_.twists);
            parent = bone(name, parent, start, start + step / 2.F, 0.08F, jointed);
        }
        return parent;
    }

    void addArm(int chest, float side) {
        const Vec3 along(side * cosine(radians(build_.armsDown)), -sine(radians(build_.armsDown)),
                         0);
        const Vec3 shoulder(0.19F * side, 1.4F, 0);
        const Vec3 wrist = shoulder + 0.54F * along;
        const int collar = bone("collar", chest, {0.03F * side, 1.4F, 0}, shoulder, 0.06F);
        const int arm = limb(side > 0 ? "arm.L" : "arm.R", collar, shoulder, 0.27F * along);
        const int hand = build_.ends ? joint("hand", arm, wrist) : arm;
        flesh(hand, wrist + 0.12F * along, Vec3(0.06F), side > 0 ? red : Colour{});
        for (int finger = 0; build_.trimmings && finger < 4; ++finger) {
            chain("finger", hand, wrist + 0.09F * along + Vec3(0, 0, 0.02F * finger),
                  0.025F * along);
        }
    }

    void addLeg(int root, int hips, float side) {
        const Vec3 along(side * sine(radians(build_.legsApart)), -cosine(radians(build_.legsApart)),
                         0);
        const Vec3 hip(0.1F * side, 0.9F, 0);
        const Vec3 ankle = hip + 0.82F * along;
        const int leg = limb(side > 0 ? "leg.L" : "leg.R", hips, hip, 0.41F * along);
        const int foot = build_.ends ? joint("foot", build_.looseFeet ? root : leg, ankle) : leg;
        flesh(foot, ankle + Vec3(0, -0.05F, 0), {0.08F, 0.06F, 0.1F});
        if (build_.toes) {
            const Vec3 ball = ankle + Vec3(0, -0.06F, 0.12F);
            const bool jointed = build_.ends && !build_.looseFeet;
            flesh(jointed ? joint("toe", foot, ball) : foot, ball, {0.08F, 0.04F, 0.1F});
        }
    }

    Build build_;
    std::vector<Vec3> places_;
};

/// The middle of what has a colour, and the bone that it follows.
std::pair<Vec3, int> find(const Asset& asset, Colour colour) {
    Vec3 sum(0);
    int bone = noJoint;
    for (std::size_t vertex = 0; vertex < asset.skin.size(); ++vertex) {
        if (asset.mesh.vertices[vertex].colour == colour) {
            sum += asset.mesh.vertices[vertex].position;
            bone = asset.skin[vertex].joints[0];
        }
    }
    return {sum / 8.F, bone};
}

bool isSound(const Influences& influences) {
    const auto& [joints, weights] = influences;
    return std::ranges::max(joints) < BoneCount &&
           std::ranges::is_sorted(weights, std::greater()) &&
           (weights[1] == 0 || joints[0] != joints[1]) &&
           std::abs(weights[0] + weights[1] + weights[2] + weights[3] - 1) < 1e-5F;
}

} // namespace

class CharacterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyBuildComesToTheSameT_data() {
        QTest::addColumn<Build>("build");
        QTest::addColumn<float>("within");
        const Quat about = glm::angleAxis(pi, toTop);
        const auto row = [](const char* name, const Build& build, float within = 0.005F) {
            QTest::newRow(name) << build << within;
        };
        row("plain", {});
        row("an A", {.armsDown = 45, .legsApart = 8});
        row("arms down", {.armsDown = 85});
        row("facing -Z", {.turn = about});
        row("Z up, in centimetres", {.turn = glm::angleAxis(pi / 2, toLeft), .scale = 100});
        row("askew and small", {.turn = glm::angleAxis(0.8F, toTop), .scale = 0.01F});
        row("no toes, so names tell", {.turn = about, .named = true, .toes = false});
        row("twist joints", {.armsDown = 30, .twists = true});
        row("hair, cape, skirt, fingers and poles", {.armsDown = 40, .trimmings = true});
        row("the same with names", {.named = true, .twists = true, .trimmings = true});
        row("no knees or elbows", {.armsDown = 45, .hinges = false});
        row("feet on the root", {.looseFeet = true});
        row("no wrists or ankles", {.ends = false}, 0.08F);
        row("one joint to a limb", {.hinges = false, .ends = false}, 0.08F);
    }

    void everyBuildComesToTheSameT() {
        QFETCH(Build, build);
        QFETCH(float, within);
        const auto character = asCharacter(Figure(build).asset);
        VERIFY_OK(character);
        const Pose pose = toModelSpace(character->rig, restPose(character->rig));
        for (const auto& [bone, place] : {std::pair<Bone, Vec3>{Chest, {0, 1.2F, 0}},
                                          {Neck, {0, 1.45F, 0}},
                                          {Head, {0, 1.52F, 0}},
                                          {LeftUpperArm, {0.19F, 1.4F, 0}},
                                          {LeftLowerArm, {0.46F, 1.4F, 0}},
                                          {RightHand, {-0.73F, 1.4F, 0}},
                                          {RightUpperLeg, {-0.1F, 0.9F, 0}},
                                          {RightLowerLeg, {-0.1F, 0.49F, 0}},
                                          {LeftFoot, {0.1F, 0.08F, 0}}}) {
            QVERIFY2(glm::distance(pose[bone].translation, place) < within,
                     character->rig[bone].name.c_str());
        }
        const auto [hand, handBone] = find(*character, Figure::red);
        QVERIFY(glm::distance(hand, Vec3(0.85F, 1.4F, 0)) < within);
        QCOMPARE(handBone, LeftHand);
        const auto [nose, noseBone] = find(*character, Figure::blue);
        QVERIFY(glm::distance(nose, Vec3(0, 1.6F, 0.11F)) < within);
        QCOMPARE(noseBone, Head);
        QVERIFY(std::ranges::all_of(character->skin, isSound));
        for (const Bone bone : {LeftLowerArm, RightLowerLeg, RightFoot}) {
            QVERIFY(std::ranges::any_of(
                character->skin, [&](const Influences& it) { return it.joints[0] == bone; }));
        }
    }

    void theRigIsTheStockPersonsAndTheMeshItsOwn() {
        const Asset asset = Figure({}).asset;
        const auto character = asCharacter(asset);
        VERIFY_OK(character);
        QCOMPARE(character->rig.size(), std::size_t{BoneCount});
        for (std::size_t bone = 0; bone < BoneCount; ++bone) {
            QCOMPARE(character->rig[bone].name, humanoid().rig[bone].name);
            QCOMPARE(character->rig[bone].parent, humanoid().rig[bone].parent);
            QVERIFY(character->rig[bone].rest.rotation == Quat(1, 0, 0, 0));
        }

        QVERIFY(character->mesh.triangles == asset.mesh.triangles);
    }

    void aHeadOfTwoJointsTurnsOnTheLower() {
        Asset asset = Figure({}).asset;
        const std::uint16_t head = 5;
        const auto crown = static_cast<std::uint16_t>(asset.rig.size());
        asset.rig.push_back({"", head, {{0, 0.08F, 0}}});
        std::ranges::replace(asset.skin, Influences{{head}, {1}},
                             Influences{{crown, head}, {0.6F, 0.4F}});
        const auto character = asCharacter(asset);
        VERIFY_OK(character);
        const Pose pose = toModelSpace(character->rig, restPose(character->rig));
        QVERIFY(std::abs(pose[Head].translation.y - 1.52F) < 0.005F);
    }

    void weightsOfOneBoneAreMerged() {
        Asset asset = Figure({}).asset;
        const std::uint16_t neck = 4;
        const std::uint16_t chest = 3;
        const std::uint16_t collar = 6;
        asset.skin[0] = {{neck, chest, collar}, {0.5F, 0.25F, 0.375F}};
        const Influences merged = asCharacter(asset)->skin[0];
        QVERIFY(merged.joints[0] == Chest && merged.joints[1] == Neck && isSound(merged));
    }

    void aFilesOwnMapIsUsed() {
        const Asset asset = *mappedMotionOf(Figure({}).asset);
        QVERIFY(ownBoneMap(asset.rig));
        Asset crossed = Figure({}).asset;
        crossed.rig = asset.rig;
        for (Joint& joint : crossed.rig) { // The map overrules the toes.
            joint.humanBone =
                joint.humanBone.starts_with("left")    ? "right" + joint.humanBone.substr(4)
                : joint.humanBone.starts_with("right") ? "left" + joint.humanBone.substr(5)
                                                       : joint.humanBone;
        }
        QCOMPARE(find(*asCharacter(crossed), Figure::red).second, RightHand);
    }

    void aFigureOfFewJointsHasItsOwnClipsAccepted() {
        Asset robot = Figure({.hinges = false, .ends = false}).asset;
        robot.clips = {{.joints = robot.rig.size(), .poses = restPose(robot.rig)}};
        QVERIFY(!fitEntry(robot, {}));
        VERIFY_OK(fitEntry(*mappedMotionOf(robot), {}));
    }

    void aFigureIsTurnedToFaceForwardWhateverItsToesSay() {
        const Asset turnedRound = withHumanFacingForward(
            Figure({.turn = turned(pi, toTop), .named = true, .toes = false}).asset);
        QVERIFY(find(turnedRound, Figure::blue).first.z > 0.1F);
        QVERIFY(withConventions(turnedRound).mesh == turnedRound.mesh);
    }

    void fingersAndCollarBonesFollowTheSource() {
        // The source is the humanoid itself, which clenches its right index finger and shrugs.
        Rig source = fullBones();
        source[RightUpperArm].parent = collarBone(1);
        source[RightUpperArm].rest.translation -= source[collarBone(1)].rest.translation;
        std::vector<int> order(source.size()); // Parents first.
        std::iota(order.begin(), order.end(), 0);
        std::ranges::rotate(order.begin() + Neck, order.begin() + collarBone(0),
                            order.begin() + collarBone(2));
        Asset motion{.clips = {{.joints = source.size()}}};
        const auto indexOf = [&](int bone) {
            return static_cast<int>(std::ranges::find(order, bone) - order.begin());
        };
        for (const int bone : order) {
            Joint& joint = motion.rig.emplace_back(source[bone]);
            joint.parent = joint.parent == noJoint ? noJoint : indexOf(joint.parent);
            joint.humanBone = bone < BoneCount ? joint.name : "";
            joint.rest.rotation = {1, 0, 0, 0};
        }
        Pose pose = restPose(motion.rig);
        pose[indexOf(fingerBone(1, IndexFinger, 1))].rotation = fingerCurl(1, IndexFinger, 1.2F);
        pose[indexOf(collarBone(1))].rotation = turned(-0.3F, toFront);
        motion.clips[0].poses = pose;

        const auto own = nativeRigOf(
            Figure({.armsDown = 40, .named = true, .twists = true, .trimmings = true}).asset);
        const Clip fitted = fitEntry(motion, {}, own->bones)->clip;
        const auto jointsOf = [&](const Clip& clip) {
            return toModelSpace(own->rig, toNativeRig(*own, clip)->pose(0));
        };
        const auto jointFor = [&](std::size_t bone) {
            return std::ranges::find(own->bindings, bone, &JointBinding::detail) -
                   own->bindings.begin();
        };
        const auto bendOf = [&](const Pose& places, std::size_t side, Finger finger) {
            const auto at = [&](std::size_t i) {
                return places.at(jointFor(fingerBone(side, finger, i))).translation;
            };
            return std::acos(std::min(
                glm::dot(glm::normalize(at(1) - at(0)), glm::normalize(at(2) - at(1))), 1.F));
        };
        const Pose places = jointsOf(fitted);
        QVERIFY(std::abs(bendOf(places, 1, IndexFinger) - 1.2F) < 0.02F);
        QVERIFY(bendOf(places, 1, MiddleFinger) < 0.02F && bendOf(places, 0, IndexFinger) < 0.02F);
        QVERIFY(bendOf(jointsOf(mirrored(fitted)), 0, IndexFinger) > 1.1F);
        const auto shoulderHeight = [&](std::size_t side) {
            return places.at(jointFor(collarBone(side)) + 1).translation.y;
        };
        QVERIFY(shoulderHeight(1) > shoulderHeight(0) + 0.02F);
    }

    void eyesJawAndToesFollowTheSourceAndCanBeRemapped() {
        Asset motion{.rig = fullBones(), .clips = {{.joints = fullBoneCount}}};
        for (std::size_t bone = 0; bone < BoneCount; ++bone) {
            motion.rig[bone].humanBone = motion.rig[bone].name;
        }
        for (const float amount : {0.F, 0.F, 0.F, 0.4F}) {
            Pose pose = restPose(motion.rig);
            pose[eyeBone(0)].rotation = turned(amount, toTop);
            pose[jawBone].rotation = turned(amount / 2, toLeft);
            pose[toesBone(1)].rotation = turned(-amount, toLeft);
            std::ranges::copy(pose, std::back_inserter(motion.clips[0].poses));
        }
        Asset figure = Figure({.named = true}).asset;
        const auto named = [](const Rig& rig, const char* name) {
            return static_cast<int>(std::ranges::find(rig, name, &Joint::name) - rig.begin());
        };
        for (const char* name : {"Eye_L", "Eye_R", "Jaw"}) {
            figure.rig.push_back({name, named(figure.rig, "head"), {{0, 0.05F, 0.05F}}});
        }
        const auto own = nativeRigOf(figure);
        const auto turnOf = [&](const ClipEntry& entry, const char* name) {
            const Clip clip = *toNativeRig(*own, fitEntry(motion, entry, own->bones)->clip);
            const int joint = named(own->rig, name); // The right toe comes first.
            return glm::eulerAngles(clip.pose(clip.frames() - 1)[joint].rotation *
                                    glm::conjugate(clip.pose(0)[joint].rotation));
        };
        const auto isNear = [](const Vec3& a, const Vec3& b) {
            return glm::distance(a, b) < 0.03F;
        };
        QVERIFY(isNear(turnOf({}, "Eye_L"), {0, 0.4F, 0}) && isNear(turnOf({}, "Eye_R"), Vec3(0)));
        QVERIFY(isNear(turnOf({}, "Jaw"), {0.2F, 0, 0}));
        QVERIFY(isNear(turnOf({}, "toe"), {-0.4F, 0, 0}));
        const ClipEntry remapped{.bones = {{static_cast<Bone>(eyeBone(1)), "leftEye"}}};
        QVERIFY(isNear(turnOf(remapped, "Eye_R"), {0, 0.4F, 0}));
    }

    void aBoneEditNamesEveryBoneAsVrmDoes() {
        const std::vector<Name>& names = BoneEdit::schema().front().names;
        QCOMPARE(names.size(), fullBoneCount);
        for (std::size_t bone = 0; bone < fullBoneCount; ++bone) {
            QVERIFY2(isJointName(names[bone].key, fullBones()[bone]), names[bone].key.c_str());
        }
    }

    void aTwistJointTakesItsShareOfTheHandsTwist() {
        const auto own = nativeRigOf(Figure({.named = true, .twists = true}).asset);
        Pose pose = restPose(own->bones);
        pose[LeftHand].rotation = turned(1, toLeft);
        const Pose places = toModelSpace(own->rig, toNativePose(*own, pose));
        // The arm's four joints, and then the hand.
        const auto shoulder = std::ranges::find(own->rig, "arm.L", &Joint::name) - own->rig.begin();
        for (std::ptrdiff_t joint = shoulder; const float twist : {0.F, 0.F, 0.F, 0.5F, 1.F}) {
            QVERIFY(halfAngleBetween(places.at(joint++).rotation, turned(twist, toLeft)) < 0.01F);
        }
    }

    void animalsAreToldFromPeople() {
        const auto assetOf = [](const Archetype& archetype) {
            const Skin& skin = archetype.bodies.front();
            Asset asset{.rig = archetype.rig, .mesh = skin.mesh};
            for (const SkinBinding& binding : skin.bindings) {
                asset.skin.push_back({{binding.joint}, {1}});
            }
            return asset;
        };
        for (const Form form : {Form::Humanoid, Form::Quadruped, Form::Bird, Form::Fish}) {
            QVERIFY2(recogniseForm(assetOf(archetypeOf(form))) == form,
                     QByteArray::number(static_cast<int>(form)));
        }
        QVERIFY(!recogniseForm({.mesh = box({}, Vec3(1), {})}));
    }

    void whatCannotBeACharacterIsRefused() {
        VERIFY_HOLDS(toText(asCharacter({.mesh = box({}, Vec3(1), {})}).diagnostics()), "no skin");

        Asset lump = Figure({}).asset;
        std::ranges::fill(lump.skin, Influences{{1}, {1}});
        VERIFY_HOLDS(toText(asCharacter(lump).diagnostics()), "not a human figure");

        // Tipped onto all fours at the spine.
        Asset beast = Figure({}).asset;
        beast.rig[2].rest.rotation = glm::angleAxis(pi / 2, toLeft);
        VERIFY_HOLDS(toText(asCharacter(beast).diagnostics()), "not a human figure");
    }
};

POPULACE_TEST(CharacterTest)

} // namespace character_test

#include "character_test.moc"
