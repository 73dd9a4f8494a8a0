#pragma once

#include "sdk/mover.h"
#include "sim/street/street.h"
#include "tick/blocks.h"
#include "tick/time.h"
#include "world/memory.h"

#include <tuple>

// The file format of a saved state. Any change to it needs a new version.

namespace populace {

// clang-format off
inline auto membersOf(FeelingChange& it) {
    return std::tie(it.cause, it.time, it.until, it.amount);
}
inline auto membersOf(Recollection& it) {
    return std::tie(it.agent, it.visitor, it.shift, it.changes);
}
inline auto membersOf(Memory& it)       { return std::tie(it.clock, it.recollections); }
// clang-format on

struct SavedAgent {
    std::string id;
    Vec3 position{0};
    float heading = 0;
    Vec3 goal{0};
    std::uint32_t leg = 0;
    Tick until = 0;

    auto members() { return std::tie(id, position, heading, goal, leg, until); }
};

struct SavedRole {
    std::string agent;
    std::string kind;
    std::string memory;

    auto members() { return std::tie(agent, kind, memory); }
};

struct SavedMind {
    std::string agent;
    std::vector<std::pair<std::string, float>> variables;
    std::string holds;
    std::uint64_t layoutHash = 0;
    std::string memory;

    auto members() { return std::tie(agent, variables, holds, layoutHash, memory); }
};

struct SavedProp {
    std::string id;
    Vec3 position{0};
    float heading = 0;
    bool open = false;

    auto members() { return std::tie(id, position, heading, open); }
};

struct SavedBody {
    std::string id;
    PhysicsState mover;

    auto members() {
        glm::quat& turn = mover.rotation;
        return std::tie(id, mover.position, mover.velocity, mover.angularVelocity, turn.w, turn.x,
                        turn.y, turn.z);
    }
};

struct SavedStream {
    std::string id;
    double due = 0;
    std::uint32_t nextNumber = 1;
    std::vector<std::array<std::uint32_t, 2>> present; ///< Each one's number, and its walkway leg.

    auto members() { return std::tie(id, due, nextNumber, present); }
};

/// Times are counted from the saved tick.
struct SavedErrand {
    std::string agent;
    std::string activity;
    std::int32_t spot = -1; ///< Among the activity's own.
    ActivityStage stage = ActivityStage::None;
    Vec3 target{0};
    Tick since = 0;
    Tick left = 0;
    std::uint32_t wanted = 0;
    Tick drawsAt = 0;
    std::uint16_t ended = 0;
    bool byMind = false;
    std::vector<Tick> needs;

    auto members() {
        return std::tie(agent, activity, spot, stage, target, since, left, wanted, drawsAt, ended,
                        byMind, needs);
    }
};

struct SavedStreet {
    std::vector<SavedStream> streams;
    std::vector<SavedErrand> errands;

    auto members() { return std::tie(streams, errands); }
};

/// The rest of a `FeelingChange` that is about a deed to another.
struct SavedHearsay {
    std::uint32_t recollection = 0;
    std::uint32_t change = 0;
    std::string victim;
    std::vector<std::string> toldBy;
    std::optional<double> happened;

    auto members() { return std::tie(recollection, change, victim, toldBy, happened); }
};

struct SavedState {
    Tick tick = 0;
    Memory memory;
    std::vector<SavedAgent> agents;
    std::vector<SavedRole> roles;
    std::vector<SavedMind> minds;
    std::vector<SavedProp> things;
    std::vector<SavedBody> bodies;
    std::vector<BuildingBlock> blocks;
    // Version 1 ends before these.
    SavedStreet street;
    std::vector<SavedHearsay> hearsay;

    auto members() {
        return std::tie(tick, memory, agents, roles, minds, things, bodies, blocks, street,
                        hearsay);
    }
};

} // namespace populace
