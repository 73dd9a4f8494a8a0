#include "retarget/native_rig.h"

#include "anim/detail_bones.h"
#include "asset/gestures.h"
#include "core/language.h"
#include "retarget/anatomy.h"
#include "retarget/character.h"
#include "retarget/joint_binding.h"
#include "retarget/missing_joints.h"
#include "retarget/pose_samples.h"

namespace populace {
namespace {

// In metres. The humanoid of `asCharacter` has the usual height.
constexpr float minPlausibleHeight = 0.5F;
constexpr float usualHeight = 1.72F;
constexpr float maxPlausibleHeight = 3;

/// Its turn, and its bones at the usual height with the scale that gives it that height.
NativeRig measuredRig(const HumanShape& shape, Rig bones) {
    const float thigh =
        glm::distance(shape.landmarks[LeftUpperLeg].place, shape.landmarks[LeftLowerLeg].place);
    const float scale = glm::length(bones[LeftLowerLeg].rest.translation) / thigh;
    return {.turn = glm::conjugate(aimRotation(toTop, toLeft, shape.up, shape.left)),
            .scale = scale,
            .bones = std::move(bones)};
}

/// `humanoid` is from `asCharacter`.
HumanBuild buildOf(const Asset& humanoid) {
    const Pose places = toModelSpace(humanoid.rig, restPose(humanoid.rig));
    std::array<std::vector<Vec3>, BoneCount> points;
    for (std::size_t vertex = 0; vertex < humanoid.skin.size(); ++vertex) {
        const std::size_t bone = humanoid.skin[vertex].joints.front();
        points.at(bone).push_back(humanoid.mesh.vertices[vertex].position -
                                  places[bone].translation);
    }
    HumanBuild build;
    for (std::size_t bone = 0; std::vector<Vec3> & own : points) {
        BoundingBox& bounds = build.bounds.at(bone++);
        for (int axis = 0; axis < 3 && !own.empty(); ++axis) {
            std::ranges::sort(own, {}, [&](const Vec3& point) { return point[axis]; });
            bounds.low[axis] = own[own.size() / 25][axis];
            bounds.high[axis] = own[own.size() - 1 - own.size() / 25][axis];
        }
    }
    return build;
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

/// The part of a rotation that is about a unit axis, scaled. Near half a turn its direction is
/// ambiguous, so it fades out there.
Quat partOfTwist(const Quat& rotation, const Vec3& axis, float share) {
    const float along = glm::dot(Vec3(rotation.x, rotation.y, rotation.z), axis);
    const Quat twist(std::abs(rotation.w), axis * (rotation.w < 0 ? -along : along));
    return interpolateRotation({1, 0, 0, 0}, glm::normalize(twist),
                               share * glm::smoothstep(0.F, 0.5F, twist.w));
}

/// What a joint's rotation in model space is bound to. `bones` is in model space but for the detail
/// bones, and `inherited` is the rotation that the joint's parent would give it.
Quat boundRotation(const JointBinding& binding, const Pose& bones, const Quat& inherited) {
    using Role = JointBinding::Role;
    const auto of = [&](std::size_t bone) { return bones[bone].rotation; };
    Quat axes = of(binding.bone);
    if (binding.role == Role::Spine) {
        axes = binding.share < 0.5F
                   ? interpolateRotation(of(Hips), of(Spine), 2 * binding.share)
                   : interpolateRotation(of(Spine), of(Chest), 2 * binding.share - 1);
    } else if (binding.role == Role::Twist) {
        const Limb limb =
            std::array{leftArm, rightArm, leftLeg, rightLeg}.at((binding.bone - LeftUpperArm) / 3U);
        // An upper bone's root lags behind its twist, and a lower bone's end leads it.
        const Quat trunk = of(limb.upper < LeftUpperLeg ? Chest : Hips);
        axes *= binding.bone == limb.upper
                    ? partOfTwist(glm::conjugate(axes) * trunk, limb.along, (1 - binding.share) / 2)
                    : partOfTwist(glm::conjugate(axes) * of(limb.end), limb.along, binding.share);
    } else if (binding.role == Role::Detail && binding.detail < bones.size()) {
        if (binding.detail < toesBone(2) || binding.detail >= collarBone(0)) {
            return axes * of(binding.detail) * binding.onBone.rotation;
        }
        const std::size_t index = (binding.detail - toesBone(2)) % (std::size_t{2} * FingerCount);
        const std::size_t side = index / FingerCount;
        const std::size_t finger = index % FingerCount;
        for (std::size_t phalanx = 0; fingerBone(side, finger, phalanx) <= binding.detail;
             ++phalanx) {
            axes *= of(fingerBone(side, finger, phalanx));
        }
        return Quat(inherited * binding.axis, axes * fingerAxis(side, finger)) * inherited;
    }
    return axes * binding.onBone.rotation;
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
    std::ranges::copy_if(std::array{leftArm, rightArm, leftLeg, rightLeg},
                         std::back_inserter(own.stiffLimbs),
                         [&](const Limb& limb) { return !shape->landmarks.at(limb.lower).joint; });
    return {std::move(own), std::move(warnings)};
}

Result<InhabitantRig> inhabitantRigOf(const Asset& character) {
    Result<Asset> humanoid = asCharacter(character);
    Result<HumanShape> shape = humanoid ? findAnatomy(character) : humanoid.diagnostics();
    if (!shape) {
        return shape.diagnostics();
    }
    HumanBuild build = buildOf(*humanoid);
    NativeRig own = measuredRig(*shape, std::move(humanoid->rig));
    const Quat clipTurn = gaitTurnOf(character, *shape).value_or(own.turn);
    Asset figure{.rig = character.rig, .mesh = character.mesh, .skin = character.skin};
    addMissingJoints(figure, *shape);
    bindJoints(own, character, figure.rig, *shape);
    for (const JointBinding& binding : own.bindings) {
        if (binding.role == JointBinding::Role::Detail && binding.detail == toesBone(0)) {
            build.toes = binding.onBone.translation;
        }
    }
    return InhabitantRig{std::move(own), std::move(figure.skin), clipTurn, build};
}

Pose toNativePose(const NativeRig& own, std::span<const Transform> fitted) {
    Pose bones = toModelSpace(own.bones, fitted);
    for (const Limb& limb : own.stiffLimbs) {
        aimStiffLimb(bones, limb);
    }
    Pose pose = restPose(own.rig);
    Pose places(pose.size());
    for (std::size_t joint = 0; joint < pose.size(); ++joint) {
        const JointBinding& binding = own.bindings[joint];
        const int above = own.rig[joint].parent;
        const Transform parent =
            above == noJoint ? Transform{} : places[static_cast<std::size_t>(above)];
        Transform& local = pose[joint];
        if (binding.mode != JointBinding::Mode::Fixed) {
            local.rotation =
                glm::normalize(glm::conjugate(parent.rotation) *
                               boundRotation(binding, bones, parent.rotation * local.rotation));
        }
        if (binding.mode == JointBinding::Mode::Full &&
            binding.role != JointBinding::Role::Detail) {
            local.translation =
                parent.inverse() * (bones[binding.bone] * binding.onBone.translation);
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
