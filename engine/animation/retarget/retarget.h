#pragma once

#include "retarget/fit_error.h"

#include <optional>

namespace populace {

enum class FrameSampling : std::uint8_t {
    Resampled, ///< About 30 a second, without any calibration frame.
    AsInSource ///< A calibration frame repeats the first real pose.
};

/// The user's overrides for retargeting. Whatever is left empty is detected.
struct FitOptions {
    FrameSampling frames = FrameSampling::Resampled;
    std::optional<BoneMap> map;
    std::optional<FootContacts> contacts;
    std::optional<Vec3> up; ///< One of the source's axes.
    float turn = 0;         ///< From facing +Z at the start, in radians.
    std::optional<bool> calibrationFrame;
    /// If set, root motion keeps its true length, and is not scaled by the leg length.
    std::optional<float> metresPerUnit;
};

/// The source's conventions, as a fit detected them.
struct SourceAxes {
    Vec3 up{0, 1, 0};
    Vec3 facing{0, 0, 1};     ///< At the start, in the source's axes.
    Quat upright{1, 0, 0, 0}; ///< From the source's axes to the fitted clip's.
    float legLength = 0;      ///< In the source's units.
    Vec3 start{
        0}; ///< Between the hips in the first frame, turned `upright`, in the source's units.
    std::size_t droppedFrames = 0; ///< Those of a calibration pose.
};

/// The inputs that a fit used, and its error.
struct FitReport {
    BoneMap map;
    FootContacts contacts;
    FitError fitError;
    SourceAxes sourceAxes;
    /// The source's left and right wrists in each fitted frame: turned `upright`, in its own units.
    std::array<std::vector<Vec3>, 2> sourceWrists;
};

struct Fit {
    Clip clip;
    FitReport report;
};

/// Animation retargeting. Returns the same motion on a humanoid rig: upright, in the target's
/// units, with its feet planted on the ground, and starting at the origin facing +Z.
///
/// It uses the positions of the source's joints, and infers each joint's local axes from the
/// motion. So the source's rest pose, units, up axis and names do not matter. If the source has
/// any detail bones, the clip has all of those after the target's joints.
Result<Fit> fitClip(const Rig& source, const Clip& clip, const Rig& target,
                    const FitOptions& options = {});

/// Samples enough poses of a clip for `mapBones`.
PoseSamples samplesForMapping(const Rig& source, const Clip& clip);

} // namespace populace
