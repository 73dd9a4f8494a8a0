#pragma once

#include "core/maths.h"
#include "tick/blocks.h"
#include "vocabulary/body_language.h"
#include "world/genes.h"
#include "world/project.h"

// Commands: the only input to a running world. Headings are in radians.

namespace populace {

/// An inhabitant's index in every array. Agents come first, in the order of their ids.
using Inhabitant = std::uint32_t;
constexpr Inhabitant nobody = UINT32_MAX;

constexpr float visitorTopSpeed = 6;
/// The limit on distinct visitor ids over a whole run.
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

/// Movement input. It holds until the next one.
struct Steer {
    Inhabitant visitor = nobody;
    Vec2 velocity{0};
    float heading = 0;
};

struct MakeGesture {
    Inhabitant visitor = nobody;
    Gesture gesture = Gesture::Wave;
    /// If not 0, the 1-based index of a gesture of the worn asset, which replaces the stock one.
    std::uint8_t assetGesture = 0;
    /// Zero makes it a toggle, which holds until it is made again or another gesture is.
    float seconds = gestureSeconds;
};

/// Sets a visitor's facial expression until the next one.
struct SetMood {
    Inhabitant visitor = nobody;
    Mood mood = Mood::Neutral;
};

struct Leave {
    Inhabitant visitor = nobody;
};

/// Applies an edit of the project to the running world. Agents that still exist carry on from where
/// they are.
struct UpdateProject {
    std::shared_ptr<const Project> project;
};

/// The author takes control of an agent. The commands for a visitor then work on it.
struct Possess {
    std::string agent;
};

struct Unpossess {
    Inhabitant visitor = nobody;
};

/// Clears an agent's adapted feelings toward every visitor, or with no id those of all agents.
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

/// Chat. It shows for a few seconds, and is as loud to agents as a gesture.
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

/// Restores the saved state of an earlier run. The bytes come from `serializeState`.
struct RestoreState {
    std::string savedState;
};

/// Drops a pinch of food into the water that is nearest to it.
struct Feed {
    Inhabitant visitor = nobody;
};

/// Take files store the variant's indices, so new commands go last.
using Command =
    std::variant<Enter, Steer, MakeGesture, SetMood, Leave, UpdateProject, Possess, Unpossess,
                 Forget, SetAppearance, Say, Carry, Build, Demolish, RestoreState, Feed>;

} // namespace populace
