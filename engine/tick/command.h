#pragma once

#include "bodies/genes.h"
#include "bodies/words.h"
#include "core/maths.h"
#include "tick/blocks.h"
#include "world/project.h"

// All that can reach a running world from outside. Headings are in radians.

namespace populace {

/// An inhabitant's place in every array. Agents come first, in the order of their ids.
using Inhabitant = std::uint32_t;
constexpr Inhabitant nobody = UINT32_MAX;

constexpr float visitorTopSpeed = 6;
/// With different ids, over a whole run.
constexpr std::uint32_t maxVisitors = 40'000;

struct Placement {
    Vec3 position{0};
    float heading = 0;
};

/// A visitor comes in, at the world's entry unless told where.
struct Enter {
    std::string id;
    std::optional<Placement> at;
    std::string
        wears; ///< The id of one of the world's characters or models; empty for a stock body.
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
    /// From 1, one of the gestures of what it wears, in place of the stock one.
    std::uint8_t assetGesture = 0;
    /// With zero it is a state, which holds until it is made again or another is.
    float seconds = gestureSeconds;
};

/// Holds until the next one.
struct SetMood {
    Inhabitant visitor = nobody;
    Mood mood = Mood::Neutral;
};

struct Leave {
    Inhabitant visitor = nobody;
};

/// The author changed the project. Each agent that it still has carries on from where it is.
struct UpdateProject {
    std::shared_ptr<const Project> project;
};

/// The author takes an agent's helm, and the commands for a visitor then work on it.
struct Possess {
    std::string agent;
};

struct Unpossess {
    Inhabitant visitor = nobody;
};

/// Takes back what an agent has learnt of every visitor, or with no id what they all have.
struct Forget {
    std::string agent;
};

/// In bytes.
constexpr std::size_t maxNameBytes = 48;
constexpr std::size_t maxChatBytes = 240;

/// How a visitor appears to others.
struct Appearance {
    std::string name;  ///< With none, it goes by its id.
    std::string wears; ///< As in `Enter`.
    Genes genes;

    bool operator==(const Appearance&) const = default;
};

struct SetAppearance {
    Inhabitant visitor = nobody;
    Appearance appearance;
};

/// Shows for a few seconds, and is as loud to agents as a gesture.
struct Say {
    Inhabitant visitor = nobody;
    std::string text;
};

/// Picks up the nearest item, or puts down the one that it holds.
struct Carry {
    Inhabitant visitor = nobody;
};

/// Lays a block, or with no colour takes back one of its own.
struct Build {
    Inhabitant visitor = nobody;
    BlockCell cell{};
    std::optional<std::uint8_t> colour;
};

/// The author clears one visitor's blocks, or with no id all.
struct Demolish {
    std::string builder;
};

/// Puts everything back as an earlier run left it. The bytes are those of `serializeState`.
struct RestoreState {
    std::string savedState;
};

/// Takes store the indices, so new ones go last.
using Command =
    std::variant<Enter, Steer, MakeGesture, SetMood, Leave, UpdateProject, Possess, Unpossess,
                 Forget, SetAppearance, Say, Carry, Build, Demolish, RestoreState>;

} // namespace populace
