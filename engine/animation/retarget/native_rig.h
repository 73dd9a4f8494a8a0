#pragma once

#include "anim/humanoid.h"
#include "asset/asset.h"
#include "asset/bounding_box.h"
#include "core/result.h"

namespace populace {

/// How one of a character's own joints follows the humanoid.
struct JointBinding {
    enum class Mode : std::uint8_t {
        RotationOnly, ///< Rotates with its bone, at its rest offset.
        Full,         ///< Also moves with its bone: hips, or a foot under the root.
        Fixed         ///< Stays at rest on its parent: an unskinned root, or a fingertip.
    };
    enum class Role : std::uint8_t {
        Plain,
        Spine, ///< Has `share` of the way from the hips' rotation to the chest's.
        Twist, ///< Lies `share` of the way along its bone, and twists accordingly.
        Detail ///< Is the humanoid's bone `detail`, in a pose that has that.
    };

    Bone bone = Hips;
    Mode mode = Mode::RotationOnly;
    Transform onBone; ///< Relative to the bone.
    Role role = Role::Plain;
    float share = 0;
    std::size_t detail = 0;
    Vec3 axis{0}; ///< Along a phalanx, in its own axes.
};

/// A character with its original skeleton, and the humanoid rig that drives it.
struct NativeRig {
    /// Its own joints, names and rest pose, turned to stand along Y and face +Z, and scaled.
    Rig rig;
    // From the asset's axes and units to the rig's.
    Quat turn{1, 0, 0, 0};
    float scale = 1;
    /// The humanoid's bones in the character's proportions and size: what a clip is fitted to.
    Rig bones;
    std::vector<JointBinding> bindings; ///< One for each of the character's joints.
    std::vector<Limb> stiffLimbs;       ///< Those that have no elbow or knee.
};

/// A character keeps its size, unless that is so far from a person's that its units must be wrong.
/// It is then made as tall as the stock body, with a warning.
Result<NativeRig> nativeRigOf(const Asset& character);

/// A character's bulk, in the rest pose of its humanoid bones.
struct HumanBuild {
    /// Of what follows each bone, from its joint. Buckles, brims and the like are left out.
    std::array<BoundingBox, BoneCount> bounds;
    std::optional<Vec3> toes; ///< The joint of its left toes, from the ankle, if it has one.
};

/// A character as an inhabitant moves it.
struct InhabitantRig {
    /// As tall as the stock body, with a joint for each bend that the humanoid has.
    NativeRig own;
    std::vector<Influences> skin;
    /// Makes its own gaits stand along Y and face +Z. They need not lie as its bind pose does.
    Quat clipTurn{1, 0, 0, 0};
    HumanBuild build;
};

Result<InhabitantRig> inhabitantRigOf(const Asset& character);

/// Converts a pose of `own.bones`, with or without the detail bones, to the character's original
/// joints.
Pose toNativePose(const NativeRig& own, std::span<const Transform> fitted);

/// Converts a clip on `own.bones` to the character's original joints.
Result<Clip> toNativeRig(const NativeRig& own, const Clip& fitted);

} // namespace populace
