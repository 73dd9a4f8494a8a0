#pragma once

#include "retarget/native_rig.h"
#include "retarget/retarget.h"
#include "sdk/writer.h"

namespace populace {

/// A body that a clip can be retargeted to, and then exported with.
struct TargetBody {
    BakedFigure figure;           ///< With no clip yet.
    std::optional<NativeRig> own; ///< None for the stock body.
    Rig stockBones;               ///< For the stock body, its first joints: the `Bone`s.

    /// The humanoid's bones in this body's proportions, in metres.
    const Rig& bones() const { return own ? own->bones : stockBones; }
};

/// The stock humanoid, with the default genes. Its joints are the `Bone`s, its toes and fingers.
TargetBody stockTarget();
Result<TargetBody> targetOf(const Asset& character, std::string name);

/// Converts a clip that was fitted to the body's `bones()` to its figure's joints.
Result<Clip> motionOn(const TargetBody& body, const Clip& fitted);

struct Retargeted {
    BakedFigure figure;
    FitReport report; ///< Measured on the body's `bones()`.
};

/// Retargets a clip of another rig to the body.
Result<Retargeted> retargeted(const Rig& source, const Clip& clip, const TargetBody& body,
                              const FitOptions& options = {});

} // namespace populace
