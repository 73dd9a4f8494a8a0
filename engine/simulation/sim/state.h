#pragma once

#include "sdk/role.h"
#include "sim/animats/animats.h"
#include "sim/forces/forces.h"
#include "sim/id_index.h"
#include "sim/minds/minds.h"
#include "sim/street/street.h"
#include "spatial/scenery.h"
#include "tick/frame.h"
#include "world/memory.h"
#include "world/motion_meter.h"
#include "world/original_ids.h"

// Everything that a tick reads and writes, in metres, seconds and radians. Each vector that is
// not marked otherwise has one entry for each inhabitant.

namespace populace {

class Plugins;

constexpr std::int32_t noSpecies = -1;

/// The size and limits of a body.
struct BodyLimits {
    float radius = 0;
    float stature = 0;
    float maxSpeed = 0;
    float maxAcceleration = 0;
    float maxTurnSpeed = 0;
    float maxTurnAcceleration = 0;
    float sidestepSpeed = 0;
    float tolerance = 0;
    float timeGap = 0; ///< Zero for a flier or a swimmer.
};

struct Senses {
    float sight = 0;
    float cone = 0; ///< The cosine of the half-angle, times its own magnitude.
    float hearing = 0;
    float loud = 0;
};

/// What others can have feelings about in an inhabitant, and the index of its shared social
/// profile.
struct Identity {
    std::int32_t species = noSpecies;
    std::uint32_t tags = 0;    ///< Bits for its species, for being a visitor and for being named.
    std::uint32_t tagMask = 0; ///< The tags that it may have feelings toward.
    std::uint32_t socialProfile = 0;
    Locomotion travel = Locomotion::Walk;
};

/// An authored feeling, with its target resolved.
struct FeelingRule {
    enum class Scope : std::uint8_t { Agent, Visitor, Species, Avatars };

    Scope scope = Scope::Avatars;
    std::uint32_t target = 0; ///< An agent or a species.
    std::string toward;
    float value = 0;
    float magnetism = 0;

    auto operator<=>(const FeelingRule&) const = default;
};

/// The traits that are seldom read, shared by all who have the same.
struct SocialProfile {
    Social social;
    Adaptation adaptation;
    Flock flock;
    std::vector<FeelingRule> rules; ///< The first that matches counts.
    std::vector<ActivityRule> activities;

    auto operator<=>(const SocialProfile&) const = default;
};

/// An authored routine.
struct RoutineSettings {
    Vec3 home{0};
    float homeHeading = 0;
    float speed = 0;
    float range = 0;
    float pause = 0;
    float landsFor = 0; ///< Zero unless it is a flier that lands.
    float fliesFor = 0;
    float berth = 0; ///< How much wider than usual it rounds corners, on a shared route.
    std::uint32_t firstPoint = 0;
    std::uint32_t points = 0;
    RoutineKind kind = RoutineKind::Stand;
    bool repeat = false;
};

// The hash reads the five structs below as bytes, so they must have no padding.

struct alignas(64) Kinematics {
    Vec3 position{0};
    Vec3 velocity{0};
    Vec3 look{0, 0, 1}; ///< The axis of its vision cone.
    float heading = 0;
    float turnRate = 0;
    float pitch = 0;
    float gaze = 0;
    float hindrance = 0; ///< The fraction of its desired speed lately lost to others.
    Tick actionBegan = 0;
    Action action = Action::None;
    std::uint8_t unused = 0;
    std::int16_t grade = 0; ///< How steeply a walker has lately climbed, in ten-thousandths.
};

/// An agent's progress through its routine.
struct RoutineProgress {
    Vec3 goal{0};
    std::uint32_t leg = 0; ///< The route leg. For a wanderer, odd while it strolls.
    Tick until = 0;        ///< When a stroll is given up, or a pause ends.
    Tick listensUntil = 0; ///< When it stops attending to the last loud sound.
    Vec2 sound{0};         ///< The direction of that sound.
};

struct Reaction {
    Inhabitant focus = nobody;
    Vec3 place{0}; ///< Where the focus was last sensed; once calm, where it withdraws to.
    Vec2 lean{0};  ///< How its other feelings bend its course.
    float feeling = 0;
    float dread = 0; ///< The sum of the feelings that began a flight.
    float magnetism = 0;
    Tick began = 0;
    Tick lastCause = 0;
    Tick pursuedUntil = 0;
    Tick withdrawsUntil = 0;
    Inhabitant ignored = nobody;
    Tick ignoredUntil = 0;
    Mode mode = Mode::Calm;
    std::array<std::uint8_t, 3> unused{};
};

/// Path following state: the next few corners of an agent's path around the scenery.
struct Path {
    enum class Status : std::uint8_t { Unknown, Straight, Wanted, Planned, AtLink, Ended };

    Vec3 goal{0};
    std::array<Vec3, 4> corners{};
    Tick checked = 0;
    std::int32_t link = -1; ///< The `LinkEntry` that it takes at the last corner, if any.
    Status status = Status::Unknown;
    std::uint8_t remaining = 0; ///< How many corners are still to pass, the nearest last.
    bool truncated = false;     ///< The path had more corners than fit.
    bool unreachable = false;   ///< The path does not reach the goal.
};

/// The velocity that an inhabitant's flockmates alone would give it, when it last looked at them.
struct FlockSteering {
    Vec3 velocity{0};
    Tick expires = 0; ///< From this tick on it counts for nothing.
};

/// An `AvoidancePlan` holds for this long at most.
constexpr Tick avoidancePlanTicks = 3;
constexpr float avoidancePlanSeconds = avoidancePlanTicks * tickSeconds;

/// The velocity that an inhabitant last chose to keep clear of others, and what it found near it.
struct alignas(64) AvoidancePlan {
    Vec2 place{0};             ///< Where it stood.
    Vec2 wish{0};              ///< The velocity that it wanted.
    Vec2 safe{0};              ///< The one that it chose.
    float headwayShare = 0;    ///< The share of the wish that its headway allowed.
    float wallGap = 0;         ///< To the nearest barrier, if one was near.
    std::int32_t nearEdge = 0; ///< Not zero if it may reach the edge of a solid that is a floor.
    Tick expires = 0;
    std::uint32_t closeCount = 0;
    std::array<Inhabitant, 5> close{}; ///< Those whom it may touch before the plan expires.
};

/// An inhabitant's progress, and what the rules of sim/traffic last decided for it.
struct Traffic {
    enum class Status : std::uint8_t {
        Free,
        Going,      ///< It has the right of way.
        Queuing,    ///< It will have to wait, and walks on for now.
        Waiting,    ///< It stands until its turn comes.
        Skirting,   ///< It walks round those who rest at its goal, to an emptier side.
        Gathered,   ///< It rests as near to its goal as others allow.
        MakingWay,  ///< It steps aside or back.
        BackingOut, ///< It has turned round to leave a lane.
    };
    /// Whether its path goes round standing bodies.
    enum class Bypass : std::uint8_t { None, Taken, Impossible };
    static constexpr Tick noTicket = std::numeric_limits<Tick>::max();

    Vec2 target{0}; ///< Where it steps to make way or skirt, or the goal at which it has gathered.
    Vec2 mark{0};   ///< Where it last made progress.
    Tick progressed = 0;
    Inhabitant waitsFor = nobody;
    Tick ticket = noTicket; ///< When it began to need the right of way.
    Tick since = 0;         ///< When it began to go, or last moved while making way.
    Tick nextBypass = 0;    ///< When it may next search for one.
    float speedLimit = 0;   ///< While it is going.
    // The ends of the next bottleneck on its way, if it has one.
    Vec3 entry{0};
    Vec3 exit{0};
    Status status = Status::Free;
    Bypass bypass = Bypass::None;
    bool hasBottleneck = false;
    bool retreats = false; ///< It makes way back along the other's path, for want of room aside.
    bool inKnot = false;
    bool inQueue = false;     ///< It, or the head of the file that it follows, is at a bottleneck.
    bool returning = false;   ///< It has been at its goal, so any way there is a way back.
    std::uint8_t skirted = 0; ///< In how many of the latest rounds.

    bool isGathering() const { return status == Status::Skirting || status == Status::Gathered; }
};

/// The scenery that paths are planned through. It follows a door or a block a few ticks late, so
/// that its navigation mesh can be built beside the ticks.
struct PlannedScenery {
    std::shared_ptr<const Scenery> current;
    std::shared_ptr<const Scenery> next; ///< Null unless its mesh is being built.
    // The ticks at which each was the true scenery.
    Tick currentAt = 0;
    Tick nextAt = 0;
};

/// Someone on a ladder, an escalator or a lift.
struct LinkRide {
    Inhabitant rider = nobody;
    std::int32_t link = -1; ///< A `LinkEntry`.
    Tick began = 0;
    float speed = 0;
    std::array<Vec3, 4> way{}; ///< From where the rider stood, by the link's start and its bend.
};

/// The point that a performer's root path is measured from.
struct PerformerSpot {
    Inhabitant agent = nobody;
    Vec2 origin{0};
};

/// Where a flier that lands is in its round of flying and pecking about.
struct Landing {
    enum class Stage : std::uint32_t { Flying, Descending, Landed };

    Vec3 goal{0};
    Tick until = 0; ///< When the stage ends.
    Stage stage = Stage::Flying;
};

/// What ticks know of the world's clips.
struct Clips {
    std::map<std::string, float> seconds; ///< By id.
    /// In m/s, of the clips whose root motion is applied to the agent.
    std::map<std::string, float> rootMotionSpeeds;
    /// Of the clips that agents follow alone, by id.
    std::map<std::string, RootPath, std::less<>> soloPaths;
    /// Of each agent that has partners, in the space that they share.
    std::map<Inhabitant, RootPath> ensemblePaths;
    bool anyInTime = false;
    std::map<std::string, float> legRatios; ///< Of the characters in use, against the stock body.
    Diagnostics warnings;
};

/// All the agents that have one kind of role.
struct RoleGroup {
    Role role;
    std::vector<Inhabitant> agents;
    std::vector<std::shared_ptr<const void>> settings;
    std::vector<std::byte> memory;
};

/// The current input of one visitor, which holds until a command changes it.
struct InputState {
    Vec2 velocity{0};
    float heading = 0;
    Tick gesturesUntil = 0;
    Gesture gesture = Gesture::Wave;
    Mood mood = Mood::Neutral;
    std::uint8_t assetGesture = 0;
    std::uint8_t unused = 0;
};

/// An agent that an author steers, within its body's limits.
struct Possession {
    Inhabitant agent = nobody;
    InputState inputState;
};

/// What a visitor is saying.
struct ChatLine {
    Inhabitant speaker = nobody;
    std::string text;
    Tick until = 0;
};

/// Two bodies that touch, or did a moment ago.
struct Contact {
    Inhabitant first = nobody;
    Inhabitant second = nobody;
    Tick lastTouch = 0;
};

/// The complete simulation state. Copying it takes a snapshot that a run can continue from. Every
/// member has a row in sim/state_members.h.
struct State {
    // These are out of line, since they are long and many files use them.
    State();
    State(const State& other);
    State(State&& other) noexcept;
    State& operator=(const State& other);
    State& operator=(State&& other) noexcept;
    ~State();

    // Set by the author.
    const Plugins* plugins = nullptr;
    std::optional<std::uint32_t> seed; ///< Overrides the world's seed.
    Random random;
    Settings settings;
    OriginalIds originalIds;
    std::vector<std::string> species;       ///< Sorted. `Identity::species` is an index.
    std::shared_ptr<const Scenery> scenery; ///< Follows from the project, doors and blocks.
    std::vector<Emitter> emitters;          ///< In the order of their original ids.
    Clips clips;
    std::vector<SocialProfile> socialProfiles; ///< Shared.
    std::map<Style, std::shared_ptr<const Style>> styles;
    std::vector<Vec3> routePoints; ///< Of all routes, one after another.
    Inhabitant agents = 0;         ///< The number of residents and slots. Visitors follow them.
    IdIndex agentIndex;            ///< Of the residents.
    IdIndex visitorIndex;
    float tallest = 0;
    float widest = 0;                      ///< The greatest radius.
    bool allWalk = true;                   ///< Nobody flies or swims.
    std::vector<Inhabitant> notableAgents; ///< Those whom some agent may have a feeling toward.
    Roster roster;
    std::vector<Identity> identities;
    std::vector<BodyLimits> bodyLimits;
    std::vector<Senses> senses;
    std::vector<RoutineSettings> routines;

    // Changed by ticks.
    Tick tick = 0;
    std::vector<Kinematics> kinematics;
    std::vector<RoutineProgress> routineProgress;
    std::vector<Reaction> reactions;
    std::vector<Traffic> traffic;
    std::vector<FlockSteering> flockSteering;
    std::vector<AvoidancePlan> avoidancePlans;
    std::vector<Path> paths; ///< One for each agent, or none until one is needed.
    PlannedScenery plannedScenery;
    std::vector<LinkRide> rides;               ///< In the order that they began.
    std::vector<PerformerSpot> performerSpots; ///< Sorted.
    std::vector<Landing> landings;             ///< One for each agent, or none if nobody lands.
    std::vector<RoleGroup> roleGroups;         ///< In the order of their kinds.
    std::vector<InputState> inputStates;       ///< One for each visitor.
    std::vector<Possession> possessions;
    std::vector<ChatLine> chatLines; ///< The last of each speaker.
    Blocks blocks;
    std::vector<Contact> contacts; ///< Sorted.
    Memory memory;                 ///< Sorted by agent, then visitor.
    Minds minds;
    Forces forces;
    Street street;
    Animats animats;

    Inhabitant size() const { return static_cast<Inhabitant>(roster.size()); }
    bool isVisitor(Inhabitant one) const { return one >= agents; }
    bool isPresent(Inhabitant one) const {
        return one < agents ? one < residents() || street.occupied[one - residents()] != 0
                            : reactions[one].mode != Mode::Absent;
    }
    Inhabitant residents() const { return agents - static_cast<Inhabitant>(street.trips.size()); }
    bool isSlot(Inhabitant one) const { return one < agents && one >= residents(); }
    const Trip& tripOf(Inhabitant slot) const { return street.trips[slot - residents()]; }
    Trip& tripOf(Inhabitant slot) { return street.trips[slot - residents()]; }
    /// The residents, and the newcomers who are in the world.
    std::size_t agentsPresent() const;
    Landing::Stage landingStageOf(Inhabitant one) const {
        return one < landings.size() ? landings[one].stage : Landing::Stage::Flying;
    }
    const SocialProfile& socialProfileOf(Inhabitant agent) const {
        return socialProfiles[identities[agent].socialProfile];
    }
    Random randomOf(Inhabitant one) const { return random[roster[one].originalId()]; }
    BodyCylinder cylinderOf(Inhabitant one) const {
        return {kinematics[one].position, bodyLimits[one].radius, bodyLimits[one].stature,
                identities[one].travel != Locomotion::Walk};
    }
    /// Finds an inhabitant by id, or returns `nobody`. A newcomer is found only while it is
    /// present.
    Inhabitant find(std::string_view id) const;
    /// Null for an agent that is not possessed.
    const InputState* inputStateOf(Inhabitant one) const;
};

inline float flockShareOf(const Flock& flock, Mode mode) {
    return mode == Mode::Calm        ? flock.calm
           : mode == Mode::Attracted ? flock.attracted
                                     : flock.scared;
}

/// The profile that follows from an inhabitant's traits alone.
Profile profileOf(const State& state, const std::string& id, const Traits& traits);

/// Gives an inhabitant the body and the senses of these traits, at rest at a place.
void embody(State& state, Inhabitant one, const Traits& traits, const Placement& at);

/// Adds an inhabitant to every array, with no feelings and a routine of standing still.
Inhabitant addInhabitant(State& state, const std::string& id, const Traits& traits,
                         const Placement& at);

/// Overwrites an inhabitant with the last one, and shortens every array.
void replaceWithLast(State& state, Inhabitant replaced);

/// The id that something in `from` has in `to`, which was built from an edit of the same world.
std::string idAfterEdit(const State& from, const State& to, const std::string& id);

/// Replaces the adapted feelings. Those of an agent that has since been renamed follow it.
void setMemory(State& state, Memory memory);

/// A hash of everything that ticks change, for checking determinism.
std::uint64_t hashOf(const State& state);

} // namespace populace
