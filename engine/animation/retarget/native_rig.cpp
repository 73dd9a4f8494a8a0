#include "retarget/native_rig.h"

#include "core/language.h"
#include "retarget/anatomy.h"
#include "retarget/character.h"

namespace populace {
namespace {

constexpr std::array nativeLimbs{leftArm, rightArm, leftLeg, rightLeg};

// In metres. The humanoid of `asCharacter` has the usual height.
constexpr float minPlausibleHeight = 0.5F;
constexpr float usualHeight = 1.72F;
constexpr float maxPlausibleHeight = 3;

Transform inverse(const Transform& transform) {
    const Quat back = glm::conjugate(transform.rotation);
    return {back * -transform.translation, back};
}

/// Turns and scales a figure about the origin, with the landmarks that were found in it.
void reframe(Asset& figure, HumanShape& shape, const Quat& turn, float scale) {
    for (Vertex& vertex : figure.mesh.vertices) {
        vertex.position = turn * vertex.position * scale;
    }
    for (Joint& joint : figure.rig) {
        joint.rest.translation *= scale;
        if (joint.parent == noJoint) {
            joint.rest = Transform{.rotation = turn} * joint.rest;
        }
    }
    for (Landmark& landmark : shape.landmarks) {
        landmark.place = turn * landmark.place * scale;
    }
}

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

std::vector<JointBinding> jointBindingsOf(const Asset& figure, const HumanShape& shape) {
    const SkinMetrics measured(figure);
    const auto bones = bonesAtRest(shape);
    std::vector<JointBinding> bindings;
    for (const Transform& place : toModelSpace(figure.rig, restPose(figure.rig))) {
        const Bone bone = shape.bones[bindings.size()];
        bindings.push_back({bone, bindingModeOf(bindings.size(), measured, shape, bindings),
                            inverse(bones.at(bone)) * place});
    }
    return bindings;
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
    NativeRig own{{.rig = character.rig,
                   .mesh = character.mesh,
                   .images = character.images,
                   .skin = character.skin},
                  std::move(humanoid->rig)};
    const float thigh =
        glm::distance(shape->landmarks[LeftUpperLeg].place, shape->landmarks[LeftLowerLeg].place);
    const float ownHeight =
        usualHeight * thigh / glm::length(own.bones[LeftLowerLeg].rest.translation);
    const bool plausible = ownHeight >= minPlausibleHeight && ownHeight <= maxPlausibleHeight;
    const float height = plausible ? ownHeight : usualHeight;
    Diagnostics warnings;
    if (!plausible) {
        warnings.push_back(warning(
            say("this character is {:.3g} m tall, so its units are likely wrong; it is made {} m",
                ownHeight, usualHeight)));
    }
    reframe(own.character, *shape,
            glm::conjugate(aimRotation(toTop, toLeft, shape->up, shape->left)), height / ownHeight);
    for (Joint& bone : own.bones) {
        bone.rest.translation *= height / usualHeight;
    }
    own.bindings = jointBindingsOf(own.character, *shape);
    std::ranges::copy_if(nativeLimbs, std::back_inserter(own.stiffLimbs),
                         [&](const Limb& limb) { return !shape->landmarks.at(limb.lower).joint; });
    return {std::move(own), std::move(warnings)};
}

Result<Clip> toNativeRig(const NativeRig& own, const Clip& fitted) {
    const Rig& rig = own.character.rig;
    if (fitted.frames() * rig.size() > maxJointFrames) {
        return error(say("{} frames of this character's {} joints are over the limit of {} in all; "
                         "trim the clip",
                         fitted.frames(), rig.size(), maxJointFrames));
    }
    Clip clip{fitted.name, fitted.frameTime, rig.size()};
    clip.poses.reserve(fitted.frames() * rig.size());
    Pose places(rig.size());
    for (std::size_t frame = 0; frame < fitted.frames(); ++frame) {
        Pose bones = toModelSpace(own.bones, fitted.pose(frame));
        for (const Limb& limb : own.stiffLimbs) {
            aimStiffLimb(bones, limb);
        }
        for (std::size_t joint = 0; joint < rig.size(); ++joint) {
            const auto& [bone, mode, onBone] = own.bindings[joint];
            const int above = rig[joint].parent;
            const Transform parent =
                above == noJoint ? Transform{} : places[static_cast<std::size_t>(above)];
            const Transform wanted = inverse(parent) * (bones[bone] * onBone);
            Transform& local = clip.poses.emplace_back(rig[joint].rest);
            if (mode != JointBinding::Mode::Fixed) {
                local = {mode == JointBinding::Mode::Full ? wanted.translation : local.translation,
                         glm::normalize(wanted.rotation)};
            }
            places[joint] = parent * local;
        }
    }
    return clip;
}

} // namespace populace
