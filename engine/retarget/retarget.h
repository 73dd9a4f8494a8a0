#pragma once

#include "retarget/fidelity.h"

#include <optional>

namespace populace {

enum class FrameSampling : std::uint8_t {
    Resampled, ///< Without any leading calibration pose.
    AsInSource ///< A calibration frame holds the first true pose.
};

/// What a user may decide about a fit. What is left empty is found.
struct FitOptions {
    FrameSampling frames = FrameSampling::Resampled;
    std::optional<BoneMap> map;
    std::optional<FootContacts> contacts;
    std::optional<Vec3> up; ///< One of the source's axes.
    float turn = 0;         ///< From facing +Z at the start, in radians.
    std::optional<bool> calibrationFrame;
    /// With it, travel keeps its true length, and is not scaled by the legs.
    std::optional<float> metresPerUnit;
};

/// What a fit took the source's conventions to be.
struct SourceAxes {
    Vec3 up{0, 1, 0};
    Vec3 facing{0, 0, 1};     ///< At the start, in the source's axes.
    Quat upright{1, 0, 0, 0}; ///< From the source's axes to the fitted clip's.
    float legLength = 0;      ///< In the source's units.
    bool calibrationFrame = false;
};

/// What a fit went by, and how well it came out.
struct FitReport {
    BoneMap map;
    FootContacts contacts;
    FitError fitError;
    SourceAxes sourceAxes;
};

struct Fit {
    Clip clip;
    FitReport report;
};

/// The same motion on a humanoid rig: upright, in the target's units, with its feet planted on the
/// ground, and starting at the origin facing +Z.
///
/// It goes by where the source's joints are, and learns each joint's own axes from the motion.
/// So the source's rest pose, units, up axis and names do not matter.
Result<Fit> fitClip(const Rig& source, const Clip& clip, const Rig& target,
                    const FitOptions& options = {});

/// Enough of a clip to map its bones by.
PoseSamples samplesForMapping(const Rig& source, const Clip& clip);

/// Only the clip of a fit with no options.
Result<Clip> retarget(const Rig& source, const Clip& clip, const Rig& target);

} // namespace populace
