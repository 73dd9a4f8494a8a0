#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <string>
#include <vector>

// An animat is an agent that has a simulated motor system, eyes or drives.

namespace populace {

/// What an agent's drives have chosen to do.
enum class Intention : std::uint8_t { Wander, Avoid, Flee, Eat, School, Court };

/// Their names in a scenario.
inline constexpr std::array intentionKeys{"wander", "avoid", "flee", "eat", "school", "court"};

/// What one eye sees. Its receptors run row by row, from the top left.
struct RetinaImage {
    enum class Mark : std::uint8_t { None, Match, Target };

    std::vector<float> edges; ///< Of its rows and columns, in radians from its axis, ascending.
    std::vector<Colour> colours;
    std::vector<Mark> marks;
    Vec2 gaze{0}; ///< In radians, to the left of the heading and upward.
};

/// The inner state of one animat, for the editor. What it lacks is empty.
struct AnimatReport {
    struct Spring {
        std::uint8_t from = 0;
        std::uint8_t to = 0;
        bool isMuscle = false;
        float activation = 0; ///< From 0 to 1.
    };
    struct Drive {
        std::string label;
        std::vector<float> history; ///< From 0 to 1. The last is its present value.
    };

    std::string agent;

    std::vector<RetinaImage> retinas; ///< The left eye's first.
    std::string sight;                ///< What it looks for, and what it has found.

    std::vector<Vec3> masses; ///< In body lengths from its centre, facing +Z.
    std::vector<Spring> springs;

    std::vector<Drive> drives;
    std::vector<Intention> intentions; ///< One for each sample of the drives.
    float sampleSeconds = 0;
    std::string reason; ///< Why it has its intention.
};

} // namespace populace
