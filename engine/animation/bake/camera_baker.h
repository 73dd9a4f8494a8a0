#pragma once

#include "bake/frame_sampling.h"
#include "display/camera_pose.h"
#include "sdk/writer.h"

namespace populace {

/// Records where a world's cameras are.
class CameraBaker {
public:
    explicit CameraBaker(const World& world);

    void recordTick(const DisplayState& display);
    /// Each camera under its id. If the world has shots, one called `shots` cuts between them.
    std::vector<BakedCamera> bake(const FrameTimes& range, Tick firstTick) const;

private:
    std::vector<FilmCamera> cameras_;
    std::vector<Shot> shots_;
    std::vector<CameraPose> poses_; ///< Tick after tick, for each camera.
};

} // namespace populace
