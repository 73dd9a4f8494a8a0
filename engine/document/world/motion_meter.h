#pragma once

#include "core/result.h"
#include "world/clip_entry.h"

#include <memory>
#include <span>

// What a tick needs to know of clips. Working it out takes the retargeter, which the simulation
// does not depend on, so each program hands in the `clipMeter()` of retarget/clip_meter.h.

namespace populace {

struct Asset;

/// The path on the ground of a clip that loops, in metres on the stock body. Each loop is the one
/// before it, turned and then shifted. After `loops` of them it is back where it began.
struct RootPath {
    double frameTime = 1;
    std::vector<Vec2> points; ///< Of the first loop. The last is where the second begins.
    float turn = 0;
    Vec2 shift{0};
    int loops = 1;
    float facing = 0; ///< The performer's heading in the path's axes. Only a follower has one.

    double loopSeconds() const {
        return static_cast<double>(std::max<std::size_t>(points.size(), 2) - 1) * frameTime;
    }
    /// Which loop a time is in, from 0 to just under `loops`.
    int loopAt(double seconds) const;
    /// Takes a point of the first loop to the same point of a later one.
    Vec2 inLoop(Vec2 point, int loop) const;
    Vec2 at(double seconds) const;
};

struct ClipSource {
    std::shared_ptr<const Asset> asset;
    ClipEntry entry;
};

/// Ticks depend on its results, so it must not use the C library's trigonometry. Any thread may
/// call it.
class MotionMeter {
public:
    virtual ~MotionMeter() = default;

    /// The mean speed of a clip's root motion in m/s, or 0 if it cannot be retargeted.
    virtual float rootMotionSpeed(const ClipSource& clip) const = 0;
    /// The path of one clip, or those of several that were captured together, in their shared
    /// space. The first is the leader's.
    virtual Result<std::vector<RootPath>> rootPaths(std::span<const ClipSource> clips) const = 0;
    /// Fails, with the reason, for a take that motion matching can use no part of.
    virtual Status checkLocomotion(const ClipSource& take) const = 0;
    /// The length of a character's legs against the stock body's, at one height.
    virtual float legRatio(const std::shared_ptr<const Asset>& character) const = 0;
};

} // namespace populace
