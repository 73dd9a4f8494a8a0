#pragma once

#include "display/display_state.h"
#include "world/film_entities.h"

namespace populace {

/// Where a film camera is at one moment. It never rolls.
struct CameraPose {
    Vec3 position{0};
    Vec3 target{0, 0, 1};
    float lens = 28;              ///< In millimetres, for a frame that is 36 wide.
    std::optional<float> cutaway; ///< Nothing above this height is shown.

    float heading() const;
    /// Upward.
    float pitch() const;
    /// Half the horizontal field of view.
    float halfAngle() const;

    bool operator==(const CameraPose&) const = default;
};

/// By its keys alone, whomever it follows or looks at.
CameraPose keyedPoseOf(const FilmCamera& camera, double seconds);
/// One whom it follows or looks at counts only while that one is in the roster.
CameraPose cameraPoseOf(const FilmCamera& camera, const DisplayState& display);

/// The camera that is on at a time. `shots` are from `shotsOf`, and there must be one. The first
/// also covers the time before it.
const FilmCamera& cameraOfShotAt(std::span<const Shot> shots, std::span<const FilmCamera> cameras,
                                 double seconds);

} // namespace populace
