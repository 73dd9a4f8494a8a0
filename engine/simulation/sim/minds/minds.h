#pragma once

#include "core/diagnostic.h"
#include "sim/id_index.h"
#include "spatial/scenery.h"
#include "tick/frame.h"
#include "vocabulary/thought.h"

#include <utility>

// The part of the state that minds read and write. With no minds, a tick touches none of it.

namespace populace {

struct CompiledMind;
enum class Headway : std::uint8_t;

constexpr std::int32_t noProp = -1;

/// A seat, door or item as its author placed it.
struct InteractiveProp {
    std::string id;
    PropUse use = PropUse::Scenery;
    Vec3 position{0};
    float heading = 0;
    Vec3 low{0}; ///< The corners of its bounds, in its own axes.
    Vec3 high{0};
    float seatHeight = 0;
    bool open = false;
    std::int32_t key = noProp; ///< What must be held to open it.

    Vec3 toWorld(const Vec3& own) const {
        return position + atHeight(fromBody(onGround(own), direction(heading)), own.y);
    }
    Vec2 toLocal(Vec2 place) const {
        return fromBody(place - onGround(position), direction(-heading));
    }
};

enum class FailureReason : std::uint8_t {
    None,
    InvalidStep,
    NoTarget,
    NoPath,
    TimedOut,
    Locked,
    Obstructed,
    NoRoom,
    Taken,
    HandsFull,
    HandsEmpty
};

// The hash reads the two structs below as bytes, so they must have no padding.

/// The dynamic state of a seat, a door or an item.
struct PropState {
    Vec3 position{0};
    float heading = 0;
    Inhabitant holder = nobody;
    std::uint32_t sitters = 0; ///< A bit for each place that is taken.
    std::uint32_t open = 0;
    Tick toggledAt = -ticksPerSecond;
};

/// The run-time state of one agent's mind.
struct MindInstance {
    /// A change to the world that the agent requests. All are granted or refused after every mind
    /// has run.
    enum class Request : std::uint8_t { None, Take, Drop, Sit, Open, Close };

    Random random;
    Inhabitant agent = nobody;
    std::uint32_t compiledMind = 0;
    std::uint32_t memory = 0; ///< The offset of its memory, in words of 8 bytes.
    std::int32_t holds = noProp;
    std::int32_t sitsOn = noProp;
    std::uint32_t seatSlot = 0; ///< On that seat.
    Vec3 caller{0};             ///< Where the last signal came from.
    Vec3 reach{0};              ///< Its hand's target.

    // The rest is reset in each tick, except `mood`, `failure` and `headway`.
    float reaching = 0; ///< How far its hand has got, from 0 to 1.
    std::int32_t requestedProp = noProp;
    std::int32_t shownTask = -1; ///< The task that it says, gestures or plays.
    Request request = Request::None;
    bool restartsAnimation = false;

    Mood mood = Mood::Neutral;
    FailureReason failure = FailureReason::None; ///< Why its last action failed.
    Headway headway{};
    bool leavesToRoutine = false; ///< It has ended, or is in a step that does the routine.
    std::uint16_t joins = 0;      ///< One more than the index of the activity that it asks for.
    std::uint32_t signals = 0;    ///< A bit for each signal task that it fires in this tick.
};

struct Minds {
    // Set by the author.
    std::vector<InteractiveProp> props; ///< Seats, doors and items, by original id.
    IdIndex propIndex;
    std::shared_ptr<const Scenery> closedScenery;                   ///< With every door closed.
    std::vector<std::shared_ptr<const CompiledMind>> compiledMinds; ///< One for each mind.
    Diagnostics faults;

    // Changed by ticks.
    std::vector<PropState> propStates;   ///< One for each of `props`.
    std::vector<MindInstance> instances; ///< In the order of their agents.
    std::vector<std::byte> memory;
    std::vector<Demonstration> demonstrations;

    /// Returns null for an agent that has no mind.
    const MindInstance* find(Inhabitant agent) const {
        const auto found = std::ranges::lower_bound(instances, agent, {}, &MindInstance::agent);
        return found != instances.end() && found->agent == agent ? &*found : nullptr;
    }
    MindInstance* find(Inhabitant agent) {
        return const_cast<MindInstance*>(std::as_const(*this).find(agent));
    }
    std::int32_t findProp(const std::string& id) const {
        const auto found = propIndex.find(props, id);
        return found ? static_cast<std::int32_t>(*found) : noProp;
    }
    const InteractiveProp& prop(std::int32_t index) const {
        return props[static_cast<std::size_t>(index)];
    }
    const PropState& propState(std::int32_t index) const {
        return propStates[static_cast<std::size_t>(index)];
    }
    PropState& propState(std::int32_t index) { return propStates[static_cast<std::size_t>(index)]; }
};

} // namespace populace
