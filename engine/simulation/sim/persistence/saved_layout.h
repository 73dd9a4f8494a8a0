#pragma once

#include "sdk/mover.h"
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

struct SavedState {
    Tick tick = 0;
    Memory memory;
    std::vector<SavedAgent> agents;
    std::vector<SavedRole> roles;
    std::vector<SavedMind> minds;
    std::vector<SavedProp> things;
    std::vector<SavedBody> bodies;
    std::vector<BuildingBlock> blocks;

    auto members() { return std::tie(tick, memory, agents, roles, minds, things, bodies, blocks); }
};

} // namespace populace
