#pragma once

#include "retarget/native_rig.h"
#include "retarget/retarget.h"
#include "sdk/writer.h"

namespace populace {

/// A body that a clip can be retargeted to, and then exported with.
struct TargetBody {
    BakedFigure figure;           ///< With no clip yet.
    std::optional<NativeRig> own; ///< None if the figure's joints are the humanoid's bones.

    /// The humanoid's bones in this body's proportions, in metres.
    const Rig& bones() const { return own ? own->bones : figure.rig; }
};

/// The stock humanoid, with the default genes and only the `Bone`s for joints.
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
