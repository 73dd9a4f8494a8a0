#pragma once

#include "bodies/words.h"
#include "core/maths.h"
#include "world/project.h"

// All that can reach a running world from outside. Headings are in radians.

namespace populace {

/// An inhabitant's place in every array. Agents come first, in the order of their ids.
using Inhabitant = std::uint32_t;
constexpr Inhabitant nobody = UINT32_MAX;

constexpr float visitorTopSpeed = 6;
/// With different ids, over a whole run.
constexpr std::uint32_t mostVisitors = 40'000;

struct Placement {
    Vec3 position{0};
    float heading = 0;
};

/// A visitor comes in, at the world's entry unless told where.
struct Enter {
    std::string id;
    std::optional<Placement> at;
};

/// Holds until the next one.
struct Steer {
    Inhabitant visitor = nobody;
    Vec2 velocity{0};
    float heading = 0;
};

struct MakeGesture {
    Inhabitant visitor = nobody;
    Gesture gesture = Gesture::Wave;
};

/// Holds until the next one.
struct PullFace {
    Inhabitant visitor = nobody;
    Mood mood = Mood::Neutral;
};

struct Leave {
    Inhabitant visitor = nobody;
};

/// The author changed the ground, walls, props or emitters. The rest of the project is ignored.
struct Reshape {
    std::shared_ptr<const Project> project;
};

using Command = std::variant<Enter, Steer, MakeGesture, PullFace, Leave, Reshape>;

} // namespace populace
