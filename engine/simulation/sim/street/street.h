#pragma once

#include "sdk/activity.h"
#include "tick/frame.h"
#include "world/street_entities.h"
#include "world/world.h"

// The part of the state for street life: those who come and go, companions, and activities. A world
// that has none of these leaves it empty.
//
// The agents who stay are the *residents*. After them each stream has a fixed pool of agent
// indices, its *slots*. A *newcomer* takes a free slot and gives it back when it leaves, so indices
// never shift and memory never grows. A free slot's mode is `Absent`, and its
// profile is of nobody in the world.

namespace populace {

constexpr std::int32_t noActivity = -1;
/// In place of an activity, for one whose population sits on the seats.
constexpr std::int32_t ownSeat = -2;
constexpr std::int32_t noSpot = -1;
constexpr std::int32_t noSink = -1;

/// A run of slots for one species.
struct SlotPool {
    Inhabitant first = 0;
    std::uint32_t size = 0;

    bool contains(Inhabitant one) const { return one - first < size; }
};

/// A source or a walkway.
struct PeopleStream {
    Handle handle;
    std::string id;
    std::string originalId;
    Grouping grouping;
    std::vector<SchedulePoint> schedule;
    std::array<SlotPool, 2> pools; ///< For its people, and for their dogs.

    // A source.
    CrowdSource source;
    std::vector<std::int32_t> sinks;

    // A walkway.
    std::vector<Vec3> line; ///< On the floor, with no long segments.
    float width = 0;
    float population = 0;
    bool oneWay = false;

    bool isWalkway() const { return handle.kind == Kind::Walkway; }
};

struct StreamProgress {
    struct Pool {
        std::uint32_t used = 0;        ///< How many of its slots have ever been taken.
        std::vector<Inhabitant> freed; ///< The longest free comes first.
    };

    double due = 0; ///< How many persons should have come by now, and have not.
    std::uint32_t nextNumber = 1;
    Tick heldFor = 0;
    Tick nextReport = 0;
    std::array<Pool, 2> pools;
    std::vector<std::array<std::uint32_t, 2>> present; ///< Each one's number and slot, sorted.
};

/// A place for one person at an activity, or the middle of a circle of talkers.
struct Spot {
    Vec3 position{0}; ///< On the floor. For a seat, below its front edge.
    float heading = 0;
    float penalty = 0;        ///< In metres of walking, as for a back row.
    std::optional<Vec3> seat; ///< Where the hips go.
    float baseHeight = 0;     ///< Of the prop that has the seat.
    std::int32_t prop = -1;   ///< The seat's `InteractiveProp`, if it is one.
    std::uint32_t propSlot = 0;

    /// Where a body stands to use it.
    Vec3 placeFor(float radius) const {
        return seat ? position + atHeight(direction(heading), 0) * (radius + 0.07F) : position;
    }
    bool isSeatIn(const FloorPatch& patch) const {
        const auto isLevelWith = [&](float height) {
            return std::abs(height - patch.position.y) < 1.5F;
        };
        return seat && patch.contains(onGround(*seat), 0.3F) &&
               (isLevelWith(baseHeight) || isLevelWith(position.y));
    }
};

struct PlacedActivity : Activity {
    static constexpr float lineStep = 0.25F;

    std::vector<std::int32_t> spots; ///< A queue's are its counters.
    std::vector<Vec3> waitingLine;   ///< From its head, `lineStep` apart.
    Inhabitant watched = nobody;
    const ActivityPlugin* behaviour = nullptr;
    std::shared_ptr<const void> behaviourSettings;
};

/// An `ActivityOption`, with its activity resolved.
struct ActivityRule {
    std::int32_t activity = noActivity;
    float chance = 0;
    float every = 0;

    auto operator<=>(const ActivityRule&) const = default;
};

enum class ActivityStage : std::uint8_t { None, Approach, Wait, Use, Last = Use };
enum class ActivityOutcome : std::uint8_t { Done, NoRoom, TooLong, Waited, Closed, NoWay };

// The hash reads the three structs below as bytes, so they must have no padding.

/// A newcomer's way through the world.
struct Trip {
    std::uint32_t number = 0; ///< In its id. It stays after it has left.
    std::uint32_t stream = 0;
    Tick changed = 0; ///< When it came or left.
    Vec3 goal{0};
    std::int32_t sink = noSink; ///< On a walkway, 1 toward its last point and 0 toward its first.
    std::uint32_t leg = 0;      ///< How many of a walkway's points it has passed.
    float lane = 0;             ///< How far to the right of a walkway's middle it keeps.
};

/// An agent's link in the list of its group.
struct Companion {
    enum class Formation : std::uint8_t { Abreast, Vee, File };

    Inhabitant leader = nobody; ///< Itself if it leads, and `nobody` if it is alone.
    Inhabitant next = nobody;
    Formation formation = Formation::Abreast; ///< Only the leader's counts.
    bool isDog = false;
    std::array<std::uint8_t, 2> unused{};
};

/// An agent's part in an activity. A group takes part as one, by its leader's choices and timers.
struct Errand {
    std::int32_t activity = noActivity;
    std::int32_t spot = noSpot; ///< The one that it has claimed.
    Vec3 target{0};
    float facing = 0;
    Inhabitant attends = nobody; ///< The performer, or whoever speaks in its circle.
    Tick since = 0;              ///< When its stage began.
    Tick left = 0;               ///< How much longer it will take part.
    std::uint32_t wanted = 0;    ///< A bit for each of its rules whose chance it has drawn.
    Tick drawsAt = 0;            ///< When one who stays draws its chances again.
    std::int32_t lastActivity = noActivity;
    std::uint16_t ended = 0; ///< Counts its errands, so that a mind can tell when one is over.
    ActivityStage stage = ActivityStage::None;
    ActivityOutcome lastOutcome = ActivityOutcome::Done;
    bool byMind = false;
    bool placed = false;    ///< `target` is its own place, and not just the way there.
    bool returning = false; ///< A feeling has interrupted it.
    std::uint8_t unused = 0;
};

struct Street {
    // Set by the author.
    std::shared_ptr<const World> records; ///< Those that newcomers are resolved from.
    std::vector<PeopleStream> streams;    ///< By original id, as are the next two.
    std::vector<CrowdSink> sinks;
    std::vector<PlacedActivity> activities;
    std::vector<Spot> spots; ///< Every seat, and then the activities' other spots.
    std::uint32_t mostRules = 0;
    Diagnostics warnings;

    // Changed by ticks.
    std::vector<StreamProgress> progress;  ///< One for each stream.
    std::vector<Trip> trips;               ///< One for each slot.
    std::vector<std::uint8_t> occupied;    ///< For each slot, 1 if someone is in it and else 0.
    std::vector<Companion> companions;     ///< One for each agent, or none.
    std::vector<Errand> errands;           ///< Likewise.
    std::vector<Tick> needs;               ///< When each rule's is pressing; `mostRules` an agent.
    std::vector<std::uint32_t> seatClaims; ///< For each interactive prop, a bit for each place.

    const PlacedActivity& activity(std::int32_t index) const {
        return activities[static_cast<std::size_t>(index)];
    }
    const Spot& spot(std::int32_t index) const { return spots[static_cast<std::size_t>(index)]; }
    std::int32_t findActivity(const std::string& id) const {
        const auto found = std::ranges::find(activities, id, &Activity::id);
        return found == activities.end() ? noActivity
                                         : static_cast<std::int32_t>(found - activities.begin());
    }
};

} // namespace populace
