#pragma once

#include "anim/humanoid.h"
#include "asset/asset.h"
#include "core/result.h"

namespace populace {

/// How one of a character's own joints follows the humanoid.
struct JointBinding {
    enum class Mode : std::uint8_t {
        RotationOnly, ///< It turns with its bone, and keeps its place on its parent.
        Full, ///< It goes wherever its bone does, as the hips do, or a foot hung from the root.
        Fixed ///< It lies above the hips and moves no flesh, so it stays at rest.
    };

    Bone bone = Hips;
    Mode mode = Mode::RotationOnly;
    Transform onBone; ///< In the bone's axes.
};

/// A character with its own joints, and the humanoid that moves them.
struct NativeRig {
    /// With its own joints, names, weights and rest pose, turned to stand along Y and face +Z.
    Asset character;
    /// The humanoid's bones in the character's proportions and size: what a clip is fitted to.
    Rig bones;
    std::vector<JointBinding> bindings; ///< One for each of the character's joints.
    std::vector<Limb> stiffLimbs;       ///< Those that have no elbow or knee.
};

/// A character keeps its size, unless that is so far from a person's that its units must be wrong.
/// It is then made as tall as the stock body, with a warning.
Result<NativeRig> nativeRigOf(const Asset& character);

/// Takes a clip of `own.bones` to the character's own joints.
Result<Clip> toNativeRig(const NativeRig& own, const Clip& fitted);

} // namespace populace
