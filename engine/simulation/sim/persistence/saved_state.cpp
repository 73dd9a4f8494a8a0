#include "sim/persistence/saved_state.h"

#include "core/envelope.h"
#include "sdk/fields.h"
#include "sim/agent_loops.h"
#include "sim/animats/animat_setup.h"
#include "sim/minds/compiled_mind.h"
#include "sim/minds/interactive_props.h"
#include "sim/persistence/saved_layout.h"
#include "sim/persistence/saved_street.h"
#include "sim/setup/spawn.h"
#include "sim/state_members.h"
#include "sim/visitors/building.h"

#include <cstring>

namespace populace {

namespace {

constexpr Envelope envelope{"POPULACE RUN\n", 2};

/// Version 1 had no street life and no hearsay.
Result<SavedState> openSavedState(std::string_view bytes) {
    Result<std::string> content = envelope.unwrap(bytes);
    if (!content) {
        return content.diagnostics();
    }
    if (bytes[envelope.magic.size()] == 1) {
        *content += serialize(std::pair<SavedStreet, std::vector<SavedHearsay>>());
    }
    auto saved = deserialize<SavedState>(*content);
    return saved ? Result<SavedState>(*std::move(saved)) : Envelope::damaged();
}

std::vector<SavedHearsay> hearsayIn(const Memory& memory) {
    std::vector<SavedHearsay> hearsay;
    for (std::uint32_t i = 0; i < memory.recollections.size(); ++i) {
        for (std::uint32_t j = 0; const FeelingChange& change : memory.recollections[i].changes) {
            if (change.victim) {
                hearsay.push_back({i, j, *change.victim, change.toldBy, change.happened});
            }
            ++j;
        }
    }
    return hearsay;
}

Memory withHearsay(Memory memory, std::span<const SavedHearsay> hearsay) {
    for (const auto& [recollection, index, victim, toldBy, happened] : hearsay) {
        if (recollection < memory.recollections.size() &&
            index < memory.recollections[recollection].changes.size()) {
            FeelingChange& change = memory.recollections[recollection].changes[index];
            change.victim = victim;
            change.toldBy = toldBy;
            change.happened = happened;
        }
    }
    return memory;
}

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
    MindInstance* found = minds.find(state.find(saved.agent));
    if (found == nullptr) {
        return;
    }
    MindInstance& one = *found;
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

/// A saved state holds original ids, so that it still fits the world after a rename.
void forEachSavedId(SavedState& saved, const auto& visit) {
    const auto visitEach = [&](auto& entries, auto member) {
        for (auto& entry : entries) {
            visit(entry.*member);
        }
    };
    visitEach(saved.agents, &SavedAgent::id);
    visitEach(saved.roles, &SavedRole::agent);
    visitEach(saved.minds, &SavedMind::agent);
    visitEach(saved.minds, &SavedMind::holds);
    visitEach(saved.things, &SavedProp::id);
    visitEach(saved.bodies, &SavedBody::id);
}

/// Fills a `SavedState`, with one overload for each saved member.
struct StateSaver {
    const State& state;
    SavedState& saved;

    void forEachSaved(const auto& visit) {
        auto next = saved.agents.begin();
        forEachAgent(state, [&](Inhabitant one) { visit(one, *next++); });
    }

    void save(StateMember<&State::tick> /*row*/) { saved.tick = state.tick; }
    void save(StateMember<&State::street> /*row*/) { saved.street = saveStreet(state); }
    void save(StateMember<&State::blocks> /*row*/) { saved.blocks = listOf(state.blocks); }
    void save(StateMember<&State::memory> /*row*/) {
        saved.memory = state.memory;
        saved.hearsay = hearsayIn(state.memory);
        for (Recollection& one : saved.memory.recollections) {
            one.agent = state.originalIds.originalOf(one.agent);
        }
    }

    void save(StateMember<&State::kinematics> /*row*/) {
        forEachSaved([&](Inhabitant one, SavedAgent& agent) {
            agent.position = state.kinematics[one].position;
            agent.heading = state.kinematics[one].heading;
        });
    }

    void save(StateMember<&State::routineProgress> /*row*/) {
        forEachSaved([&](Inhabitant one, SavedAgent& agent) {
            const RoutineProgress& progress = state.routineProgress[one];
            agent.goal = progress.goal;
            agent.leg = progress.leg;
            agent.until = progress.until;
        });
    }

    void save(StateMember<&State::roleGroups> /*row*/) {
        for (const RoleGroup& group : state.roleGroups) {
            const std::size_t bytes = group.role.memoryBytes;
            for (std::size_t i = 0; i < group.agents.size(); ++i) {
                if (state.isPresent(group.agents[i])) {
                    saved.roles.push_back({state.roster[group.agents[i]].id, group.role.name.key,
                                           textOf(group.memory.data() + i * bytes, bytes)});
                }
            }
        }
    }

    void save(StateMember<&State::minds> /*row*/) {
        for (const MindInstance& one : state.minds.instances) {
            if (state.isPresent(one.agent)) {
                saved.minds.push_back(saveMind(state, one));
            }
        }
        for (std::int32_t prop = 0; prop < std::ssize(state.minds.propStates); ++prop) {
            saved.things.push_back(saveProp(state, prop));
        }
    }

    void save(StateMember<&State::forces> /*row*/) {
        for (const std::uint32_t body : state.forces.bodies) {
            saved.bodies.push_back({(*state.forces.entities)[body].id, state.forces.movers[body]});
        }
    }
};

/// The reverse of `StateSaver`. It trusts nothing in the saved numbers.
struct StateRestorer {
    State& state;
    const SavedState& saved;
    ClockMode clockMode;

    void restoreAll(const auto& entries) {
        for (const auto& entry : entries) {
            restoreEntry(state, entry, clockMode);
        }
    }

    void forEachAgent(const auto& restore) const {
        for (const SavedAgent& agent : saved.agents) {
            if (const Inhabitant one = state.find(agent.id); one < state.agents) {
                restore(one, agent);
            }
        }
    }

    void restore(StateMember<&State::tick> /*row*/) {
        state.tick = clockMode == ClockMode::Restore ? saved.tick : state.tick;
    }
    void restore(StateMember<&State::street> /*row*/) { restoreStreet(state, saved.street); }
    void restore(StateMember<&State::roleGroups> /*row*/) { restoreAll(saved.roles); }
    void restore(StateMember<&State::blocks> /*row*/) { setBlocks(state, saved.blocks); }
    void restore(StateMember<&State::forces> /*row*/) { restoreAll(saved.bodies); }

    void restore(StateMember<&State::kinematics> /*row*/) {
        state.rides.clear();
        std::ranges::fill(state.landings, Landing());
        state.paths.clear();
        forEachAgent([&](Inhabitant one, const SavedAgent& agent) {
            const Vec3 place = clampToGround(state, agent.position);
            const float heading = wrapped(asHeading(agent.heading));
            const Body& body = state.roster[one].body;
            state.kinematics[one] = {
                .position = standingAt(body, onGround(place), place.y, *state.scenery).position,
                .look = atHeight(direction(heading), 0),
                .heading = heading};
            if (state.isSlot(one)) {
                state.routines[one].home = state.kinematics[one].position;
            }
            restartAnimat(state, one);
            state.traffic[one] = {.mark = onGround(state.kinematics[one].position),
                                  .progressed = state.tick};
        });
    }

    void restore(StateMember<&State::routineProgress> /*row*/) {
        forEachAgent([&](Inhabitant one, const SavedAgent& agent) {
            if (const RoutineSettings& routine = state.routines[one];
                routine.kind != RoutineKind::Route || agent.leg < routine.points) {
                state.routineProgress[one] = {clampToGround(state, agent.goal), agent.leg,
                                              clockMode == ClockMode::Restore ? agent.until : 0};
            }
        });
    }

    void restore(StateMember<&State::minds> /*row*/) {
        restoreAll(saved.things);
        restoreAll(saved.minds);
        rebuildClaims(state);
    }

    void restore(StateMember<&State::memory> /*row*/) {
        setMemory(state, withHearsay(saved.memory, saved.hearsay));
        state.memory.clock += secondsAt(saved.tick) - secondsAt(state.tick);
    }
};

} // namespace

std::string serializeState(const State& state) {
    SavedState saved;
    forEachAgent(state, [&](Inhabitant one) { saved.agents.push_back({state.roster[one].id}); });
    StateSaver saver{state, saved};
    forEachStateRow([&]<class Row>(Row row) {
        if constexpr (Row::saved) {
            saver.save(row);
        }
    });
    forEachSavedId(saved, [&](std::string& id) { id = state.originalIds.originalOf(id); });
    return envelope.wrap(serialize(std::move(saved)));
}

Status restoreState(State& state, std::string_view savedState, ClockMode clockMode) {
    auto saved = openSavedState(savedState);
    if (!saved) {
        return saved.diagnostics();
    }
    if (saved->tick < 0 || saved->blocks.size() > maxBlocks) {
        return Envelope::damaged();
    }
    forEachSavedId(*saved, [&](std::string& id) { id = state.originalIds.presentOf(id); });
    StateRestorer restorer{state, *saved, clockMode};
    forEachStateRow([&]<class Row>(Row row) {
        if constexpr (Row::saved) {
            restorer.restore(row);
        }
    });
    return Done{};
}

} // namespace populace
