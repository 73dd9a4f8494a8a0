#pragma once

#include "colour_search.h"

// Where the eyes look, and where that sends the body.

namespace populace::fish {

/// All that the eyes remember.
struct GazeState {
    enum class Stage : std::uint32_t {
        Searching,
        Jumping, ///< It has glimpsed something, and is about to look straight at it.
        Holding
    };

    Stage stage = Stage::Searching;
    std::uint32_t interest = 0; ///< Of the target.
    Vec3 target{0};
    Vec3 targetVelocity{0};
    float unseenFor = 0;
    Vec3 rejected{0}; ///< The last glimpse that came to nothing.
    float rejectedFor = 0;
    float course = 0; ///< The heading that the body keeps.
    std::uint32_t turning = 0;
};

/// Where an eye looks: at the target if it can turn so far, and otherwise about its own side.
/// `side` is 1 for the left eye and -1 for the right.
Vec2 aimEye(const GazeState& state, const AnimatBody& body, const Vec3& origin, float side,
            float splay);

/// Keeps, drops or picks the target, from what both eyes have found of the kind in focus. Returns
/// the patch that it is now in, or null.
const ColourPatch* trackTarget(GazeState& state, const EyesInput& input,
                               std::span<const ColourPatch> patches);

/// The body turns once the gaze is more than 30° to the side, until it faces the target. It climbs
/// or dives while the gaze is more than 5° up or down.
Vec3 steerByGaze(GazeState& state, const EyesInput& input);

} // namespace populace::fish
