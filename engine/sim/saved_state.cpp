#include "sim/saved_state.h"

#include "core/envelope.h"
#include "sdk/fields.h"
#include "sim/minds/compiled_mind.h"
#include "sim/minds/interactive_props.h"
#include "sim/spawn.h"
#include "sim/visitors/building.h"

#include <cstring>

namespace populace {

// clang-format off
constexpr Cause lastOf(Cause /*any*/) { return Cause::Greeting; }
auto membersOf(FeelingChange& it)       { return std::tie(it.cause, it.time, it.until, it.amount); }
auto membersOf(Recollection& it) { return std::tie(it.agent, it.visitor, it.shift, it.changes); }
auto membersOf(Memory& it)       { return std::tie(it.clock, it.recollections); }
// clang-format on

namespace {

constexpr Envelope envelope{"POPULACE RUN\n", 1};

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

std::string textOf(const std::byte* bytes, std::size_t count) {
    return {reinterpret_cast<const char*>(bytes), count};
}

SavedMind saveMind(const State& state, const MindInstance& one) {
    const CompiledMind& mind = compiledMindOf(state.minds, one);
    const std::byte* memory = state.minds.memory.data() + memoryOffsetOf(one);
    SavedMind saved{.agent = state.roster[one.agent].id,
                    .holds = one.holds == noProp ? "" : state.minds.prop(one.holds).id,
                    .layoutHash = mind.layoutHash.bits(),
                    .memory = textOf(memory, mind.bytes)};
    for (const std::string& name : mind.variables) {
        float value = 0;
        std::memcpy(&value, memory + saved.variables.size() * sizeof value, sizeof value);
        saved.variables.emplace_back(name, std::abs(value) < 1e11F ? value : 0);
    }
    return saved;
}

/// An item that a visitor holds is saved at that visitor's feet.
SavedProp saveProp(const State& state, std::int32_t index) {
    const PropState& thing = state.minds.propState(index);
    return {state.minds.prop(index).id,
            thing.holder == nobody ? thing.position : state.kinematics[thing.holder].position,
            thing.heading, thing.open != 0};
}

Vec3 clampToGround(const State& state, const Vec3& point) {
    return atHeight(state.scenery->ground().nearestTo(onGround(point)),
                    std::clamp(point.y, -1e3F, 1e3F));
}

float asHeading(float angle) {
    return std::abs(angle) < 1e3F ? angle : 0;
}

void restoreEntry(State& state, const SavedAgent& saved, ClockMode clockMode) {
    const Inhabitant one = state.find(saved.id);
    if (one >= state.agents) {
        return;
    }
    const Vec3 place = clampToGround(state, saved.position);
    const float heading = wrapped(asHeading(saved.heading));
    state.kinematics[one] = {
        .position =
            standingAt(state.roster[one].body, onGround(place), place.y, *state.scenery).position,
        .look = atHeight(direction(heading), 0),
        .heading = heading};
    if (const RoutineSettings& routineSettings = state.routines[one];
        routineSettings.kind != RoutineKind::Route || saved.leg < routineSettings.points) {
        state.routineProgress[one] = {clampToGround(state, saved.goal), saved.leg,
                                      clockMode == ClockMode::Restore ? saved.until : 0};
    }
}

void restoreEntry(State& state, const SavedRole& saved, ClockMode clockMode) {
    for (RoleGroup& roleGroup : state.roleGroups) {
        const auto places = std::ranges::equal_range(roleGroup.agents, state.find(saved.agent));
        const std::size_t bytes = roleGroup.role.memoryBytes;
        if (clockMode == ClockMode::Restore && !places.empty() &&
            roleGroup.role.name.key == saved.kind && saved.memory.size() == bytes) {
            const auto index = static_cast<std::size_t>(places.begin() - roleGroup.agents.begin());
            saved.memory.copy(reinterpret_cast<char*>(roleGroup.memory.data() + index * bytes),
                              bytes);
        }
    }
}

void restoreEntry(State& state, const SavedMind& saved, ClockMode clockMode) {
    Minds& minds = state.minds;
    const MindInstance* found = minds.find(state.find(saved.agent));
    if (found == nullptr) {
        return;
    }
    MindInstance& one = minds.instances[static_cast<std::size_t>(found - minds.instances.data())];
    const CompiledMind& mind = compiledMindOf(minds, one);
    std::byte* memory = minds.memory.data() + memoryOffsetOf(one);
    if (clockMode == ClockMode::Restore && saved.layoutHash == mind.layoutHash.bits() &&
        saved.memory.size() == mind.bytes) {
        saved.memory.copy(reinterpret_cast<char*>(memory), mind.bytes);
    }
    for (const auto& [name, value] : saved.variables) {
        const auto index = static_cast<std::size_t>(std::ranges::find(mind.variables, name) -
                                                    mind.variables.begin());
        if (index < mind.variables.size()) {
            std::memcpy(memory + index * sizeof value, &value, sizeof value);
        }
    }
    const std::int32_t item = minds.findProp(saved.holds);
    one.holds = item != noProp && minds.prop(item).use == PropUse::Item ? item : noProp;
}

void restoreEntry(State& state, const SavedProp& saved, ClockMode /*any*/) {
    if (const std::int32_t index = state.minds.findProp(saved.id); index != noProp) {
        PropState& thing = state.minds.propState(index);
        const PropUse use = state.minds.prop(index).use;
        thing.open = use == PropUse::Door && saved.open ? 1 : 0;
        if (use == PropUse::Item) {
            thing = {clampToGround(state, saved.position), asHeading(saved.heading)};
        }
    }
}

void restoreEntry(State& state, const SavedBody& saved, ClockMode /*any*/) {
    if (const PhysicsState* found = state.forces.body(saved.id)) {
        PhysicsState& mover =
            state.forces.movers[static_cast<std::size_t>(found - state.forces.movers.data())];
        mover.position = clampToGround(state, saved.mover.position);
        mover.previousVelocity = mover.velocity = noLongerThan(saved.mover.velocity, 100);
        mover.angularVelocity = noLongerThan(saved.mover.angularVelocity, 100);
        mover.rotation = glm::normalize(saved.mover.rotation);
    }
}

} // namespace

std::string serializeState(const State& state) {
    SavedState saved{.tick = state.tick, .memory = state.memory, .blocks = listOf(state.blocks)};
    for (Inhabitant one = 0; one < state.agents; ++one) {
        const RoutineProgress& progress = state.routineProgress[one];
        saved.agents.push_back({state.roster[one].id, state.kinematics[one].position,
                                state.kinematics[one].heading, progress.goal, progress.leg,
                                progress.until});
    }
    for (const RoleGroup& roleGroup : state.roleGroups) {
        const std::size_t bytes = roleGroup.role.memoryBytes;
        for (std::size_t i = 0; i < roleGroup.agents.size(); ++i) {
            saved.roles.push_back({state.roster[roleGroup.agents[i]].id, roleGroup.role.name.key,
                                   textOf(roleGroup.memory.data() + i * bytes, bytes)});
        }
    }
    for (const MindInstance& one : state.minds.instances) {
        saved.minds.push_back(saveMind(state, one));
    }
    for (std::int32_t thing = 0; thing < std::ssize(state.minds.propStates); ++thing) {
        saved.things.push_back(saveProp(state, thing));
    }
    for (const std::uint32_t body : state.forces.bodies) {
        saved.bodies.push_back({(*state.forces.entities)[body].id, state.forces.movers[body]});
    }
    return envelope.wrap(serialize(std::move(saved)));
}

Status restoreState(State& state, std::string_view savedState, ClockMode clockMode) {
    auto saved = envelope.open<SavedState>(savedState);
    if (!saved) {
        return saved.diagnostics();
    }
    if (saved->tick < 0 || saved->blocks.size() > maxBlocks) {
        return Envelope::damaged();
    }
    state.tick = clockMode == ClockMode::Restore ? saved->tick : state.tick;
    state.memory = std::move(saved->memory);
    state.memory.clock += secondsAt(saved->tick) - secondsAt(state.tick);
    std::ranges::stable_sort(state.memory.recollections, {}, [](const Recollection& one) {
        return std::tie(one.agent, one.visitor);
    });
    const auto restoreAll = [&](const auto&... lists) {
        (std::ranges::for_each(lists,
                               [&](const auto& one) { restoreEntry(state, one, clockMode); }),
         ...);
    };
    restoreAll(saved->agents, saved->roles, saved->things, saved->minds, saved->bodies);
    rebuildClaims(state);
    setBlocks(state, std::move(saved->blocks));
    return Done{};
}

} // namespace populace
