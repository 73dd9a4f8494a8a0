#include "retarget/native_rig.h"

#include "asset/gestures.h"
#include "core/language.h"
#include "retarget/anatomy.h"
#include "retarget/character.h"
#include "retarget/missing_joints.h"
#include "retarget/pose_samples.h"

namespace populace {
namespace {

constexpr std::array nativeLimbs{leftArm, rightArm, leftLeg, rightLeg};

// In metres. The humanoid of `asCharacter` has the usual height.
constexpr float minPlausibleHeight = 0.5F;
constexpr float usualHeight = 1.72F;
constexpr float maxPlausibleHeight = 3;

/// Each bone's axes as they lie in an upright figure at rest. The turns that straighten its limbs
/// into a T are the shortest, as in `asCharacter`.
std::array<Transform, BoneCount> bonesAtRest(const HumanShape& shape) {
    std::array<Transform, BoneCount> bones;
    std::ranges::transform(shape.landmarks, bones.begin(),
                           [](const Landmark& landmark) { return Transform{landmark.place}; });
    for (const Limb& limb : nativeLimbs) {
        Quat toT(1, 0, 0, 0);
        for (const auto& [bone, next] :
             {std::pair(limb.upper, limb.lower), {limb.lower, limb.end}}) {
            const Vec3 along = bones.at(next).translation - bones.at(bone).translation;
            toT = Quat(unitOr(toT * along, limb.along), limb.along) * toT;
            bones.at(bone).rotation = glm::conjugate(toT);
        }
        if (limb.upper < LeftUpperLeg) { // A foot is flat as it is.
            bones.at(limb.end).rotation = glm::conjugate(toT);
        }
    }
    return bones;
}

/// `earlier` has the bindings of the joints before this one.
JointBinding::Mode bindingModeOf(std::size_t joint, const SkinMetrics& measured,
                                 const HumanShape& shape, std::span<const JointBinding> earlier) {
    const Skeleton& skeleton = measured.skeleton;
    const auto jointOf = [&](Bone bone) { return shape.landmarks.at(bone).joint; };
    const int parent = measured.asset.rig[joint].parent;
    if (parent == noJoint ||
        earlier[static_cast<std::size_t>(parent)].mode == JointBinding::Mode::Fixed) {
        const auto carriesAll = [&](std::size_t child) {
            return std::ranges::all_of(
                std::array{LeftUpperLeg, RightUpperLeg, Head},
                [&](Bone bone) { return skeleton.isAncestorOf(child, *jointOf(bone)); });
        };
        const JointMetrics& part = measured.parts[joint];
        return part.area == 0 && std::ranges::any_of(part.children, carriesAll)
                   ? JointBinding::Mode::Fixed
                   : JointBinding::Mode::Full;
    }
    const bool detached = std::ranges::any_of(nativeLimbs, [&](const Limb& limb) {
        return jointOf(limb.end) == joint && !skeleton.isAncestorOf(*jointOf(limb.upper), joint);
    });
    return detached ? JointBinding::Mode::Full : JointBinding::Mode::RotationOnly;
}

/// Gives a rig and its landmarks the axes and units that `own` says, and binds each joint to its
/// bone. Those beyond the character's own joints were generated.
void bindJoints(NativeRig& own, const Asset& character, const Rig& rig, HumanShape shape) {
    own.rig = reframed(rig, own.turn, own.scale);
    for (Landmark& landmark : shape.landmarks) {
        landmark.place = own.turn * landmark.place * own.scale;
    }
    const SkinMetrics measured(character);
    const auto bones = bonesAtRest(shape);
    for (const Transform& place : toModelSpace(own.rig, restPose(own.rig))) {
        const std::size_t joint = own.bindings.size();
        const Bone bone = shape.bones[joint];
        own.bindings.push_back({bone,
                                joint < character.rig.size()
                                    ? bindingModeOf(joint, measured, shape, own.bindings)
                                    : JointBinding::Mode::Full,
                                bones.at(bone).inverse() * place});
    }
}

/// Its turn, and its bones at the usual height with the scale that gives it that height.
NativeRig measuredRig(const HumanShape& shape, Rig bones) {
    const float thigh =
        glm::distance(shape.landmarks[LeftUpperLeg].place, shape.landmarks[LeftLowerLeg].place);
    const float scale = glm::length(bones[LeftLowerLeg].rest.translation) / thigh;
    return {.turn = glm::conjugate(aimRotation(toTop, toLeft, shape.up, shape.left)),
            .scale = scale,
            .bones = std::move(bones)};
}

/// Taken over the whole of the clip in which it moves, or else stands.
std::optional<Quat> gaitTurnOf(const Asset& character, const HumanShape& shape) {
    const GestureTable& table = character.gestureTable;
    const NamedGesture* gait =
        findGesture(table, table.inMotion.empty() ? table.notInMotion : table.inMotion);
    if (gait == nullptr || gait->clip == noClip) {
        return std::nullopt;
    }
    const PoseSamples samples(character.rig, character.clips[static_cast<std::size_t>(gait->clip)],
                              0, 16);
    const auto meanOffset = [&](Bone from, Bone to) {
        return samples.mean([&](const Pose& frame) {
            return between(frame, *shape.landmarks.at(from).joint, *shape.landmarks.at(to).joint);
        });
    };
    const Vec3 left = nearestAxis(meanOffset(RightUpperLeg, LeftUpperLeg) +
                                  meanOffset(RightUpperArm, LeftUpperArm));
    // Most files have Y up, and a figure that runs may lean far from it.
    const Vec3 rise = unitOr(
        meanOffset(LeftUpperLeg, LeftUpperArm) + meanOffset(RightUpperLeg, RightUpperArm), toTop);
    return glm::conjugate(
        aimRotation(toTop, toLeft, rise.y > 0.2F ? toTop : nearestAxis(rise), left));
}

/// A limb that cannot bend points at where its hand or foot should be.
void aimStiffLimb(Pose& bones, const Limb& limb) {
    Transform& upper = bones[limb.upper];
    const Vec3 along = upper.rotation * limb.along;
    const Vec3 wanted = unitOr(bones[limb.end].translation - upper.translation, along);
    upper.rotation = Quat(along, wanted) * upper.rotation;
}

} // namespace

Result<NativeRig> nativeRigOf(const Asset& character) {
    Result<Asset> humanoid = asCharacter(character);
    Result<HumanShape> shape = humanoid ? findAnatomy(character) : humanoid.diagnostics();
    if (!shape) {
        return shape.diagnostics();
    }
    NativeRig own = measuredRig(*shape, std::move(humanoid->rig));
    const float ownHeight = usualHeight / own.scale;
    const bool plausible = ownHeight >= minPlausibleHeight && ownHeight <= maxPlausibleHeight;
    const float height = plausible ? ownHeight : usualHeight;
    Diagnostics warnings;
    if (!plausible) {
        warnings.push_back(warning(
            say("this character is {:.3g} m tall, so its units are likely wrong; it is made {} m",
                ownHeight, usualHeight)));
    }
    own.scale = height / ownHeight;
    for (Joint& bone : own.bones) {
        bone.rest.translation *= height / usualHeight;
    }
    bindJoints(own, character, character.rig, *shape);
    std::ranges::copy_if(nativeLimbs, std::back_inserter(own.stiffLimbs),
                         [&](const Limb& limb) { return !shape->landmarks.at(limb.lower).joint; });
    return {std::move(own), std::move(warnings)};
}

Result<InhabitantRig> inhabitantRigOf(const Asset& character) {
    Result<Asset> humanoid = asCharacter(character);
    Result<HumanShape> shape = humanoid ? findAnatomy(character) : humanoid.diagnostics();
    if (!shape) {
        return shape.diagnostics();
    }
    NativeRig own = measuredRig(*shape, std::move(humanoid->rig));
    const Quat clipTurn = gaitTurnOf(character, *shape).value_or(own.turn);
    Asset figure{.rig = character.rig, .mesh = character.mesh, .skin = character.skin};
    addMissingJoints(figure, *shape);
    bindJoints(own, character, figure.rig, *shape);
    for (JointBinding& binding : own.bindings) {
        if (binding.mode == JointBinding::Mode::RotationOnly) {
            binding.mode = JointBinding::Mode::Full;
        }
    }
    return InhabitantRig{std::move(own), std::move(figure.skin), clipTurn};
}

Pose toNativePose(const NativeRig& own, std::span<const Transform> fitted) {
    Pose bones = toModelSpace(own.bones, fitted);
    for (const Limb& limb : own.stiffLimbs) {
        aimStiffLimb(bones, limb);
    }
    Pose pose = restPose(own.rig);
    Pose places(pose.size());
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const auto& [bone, mode, onBone] = own.bindings[joint];
        const int above = own.rig[joint].parent;
        const Transform parent =
            above == noJoint ? Transform{} : places[static_cast<std::size_t>(above)];
        const Transform wanted = parent.inverse() * (bones[bone] * onBone);
        Transform& local = pose[joint];
        if (mode != JointBinding::Mode::Fixed) {
            local = {mode == JointBinding::Mode::Full ? wanted.translation : local.translation,
                     glm::normalize(wanted.rotation)};
        }
        places[joint] = parent * local;
    }
    return pose;
}

Result<Clip> toNativeRig(const NativeRig& own, const Clip& fitted) {
    const Rig& rig = own.rig;
    if (fitted.frames() * rig.size() > maxJointFrames) {
        return error(say("{} frames of this character's {} joints are over the limit of {} in all; "
                         "trim the clip",
                         fitted.frames(), rig.size(), maxJointFrames));
    }
    Clip clip{fitted.name, fitted.frameTime, rig.size()};
    clip.poses.reserve(fitted.frames() * rig.size());
    for (std::size_t frame = 0; frame < fitted.frames(); ++frame) {
        std::ranges::copy(toNativePose(own, fitted.pose(frame)), std::back_inserter(clip.poses));
    }
    return clip;
}

} // namespace populace
