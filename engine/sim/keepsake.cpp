#include "sim/keepsake.h"

#include "core/envelope.h"
#include "sdk/fields.h"
#include "sim/cast.h"
#include "sim/minds/curriculum.h"
#include "sim/minds/things.h"
#include "sim/visitors/building.h"

#include <cstring>

namespace populace {

// clang-format off
constexpr Cause lastOf(Cause /*any*/) { return Cause::Greeting; }
auto membersOf(Change& it)       { return std::tie(it.cause, it.time, it.until, it.amount); }
auto membersOf(Recollection& it) { return std::tie(it.agent, it.visitor, it.shift, it.changes); }
auto membersOf(Memory& it)       { return std::tie(it.clock, it.recollections); }
// clang-format on

namespace {

constexpr Envelope envelope{"POPULACE RUN\n", 1};

struct KeptAgent {
    std::string id;
    Vec3 position{0};
    float heading = 0;
    Vec3 goal{0};
    std::uint32_t leg = 0;
    Tick until = 0;

    auto members() { return std::tie(id, position, heading, goal, leg, until); }
};

struct KeptRole {
    std::string agent;
    std::string kind;
    std::string memory;

    auto members() { return std::tie(agent, kind, memory); }
};

struct KeptMind {
    std::string agent;
    std::vector<std::pair<std::string, float>> variables;
    std::string holds;
    std::uint64_t meaning = 0;
    std::string memory;

    auto members() { return std::tie(agent, variables, holds, meaning, memory); }
};

struct KeptThing {
    std::string id;
    Vec3 position{0};
    float heading = 0;
    bool open = false;

    auto members() { return std::tie(id, position, heading, open); }
};

struct KeptBody {
    std::string id;
    Mover mover;

    auto members() {
        glm::quat& turn = mover.turn;
        return std::tie(id, mover.position, mover.velocity, mover.spin, turn.w, turn.x, turn.y,
                        turn.z);
    }
};

struct Keepsake {
    Tick tick = 0;
    Memory memory;
    std::vector<KeptAgent> agents;
    std::vector<KeptRole> roles;
    std::vector<KeptMind> minds;
    std::vector<KeptThing> things;
    std::vector<KeptBody> bodies;
    std::vector<BuildingBlock> blocks;

    auto members() { return std::tie(tick, memory, agents, roles, minds, things, bodies, blocks); }
};

std::string textOf(const std::byte* bytes, std::size_t count) {
    return {reinterpret_cast<const char*>(bytes), count};
}

KeptMind keptMind(const State& state, const Thinking& one) {
    const Curriculum& mind = curriculumOf(state.minds, one);
    const std::byte* memory = state.minds.memory.data() + firstByteOf(one);
    KeptMind kept{.agent = state.roster[one.agent].id,
                  .holds = one.holds == noThing ? "" : state.minds.fixture(one.holds).id,
                  .meaning = mind.meaning.bits(),
                  .memory = textOf(memory, mind.bytes)};
    for (const std::string& name : mind.variables) {
        float value = 0;
        std::memcpy(&value, memory + kept.variables.size() * sizeof value, sizeof value);
        kept.variables.emplace_back(name, std::abs(value) < 1e11F ? value : 0);
    }
    return kept;
}

/// One that a visitor holds is kept at that visitor's feet.
KeptThing keptThing(const State& state, std::int32_t index) {
    const Thing& thing = state.minds.thing(index);
    return {state.minds.fixture(index).id,
            thing.holder == nobody ? thing.position : state.kinetics[thing.holder].position,
            thing.heading, thing.open != 0};
}

Vec3 overGround(const State& state, const Vec3& point) {
    return atHeight(state.scenery->ground().nearestTo(onGround(point)),
                    std::clamp(point.y, -1e3F, 1e3F));
}

float asHeading(float angle) {
    return std::abs(angle) < 1e3F ? angle : 0;
}

void putBack(State& state, const KeptAgent& kept, Clockwork clockwork) {
    const Inhabitant one = state.find(kept.id);
    if (one >= state.agents) {
        return;
    }
    const Vec3 place = overGround(state, kept.position);
    const float heading = wrapped(asHeading(kept.heading));
    state.kinetics[one] = {
        .position =
            standingAt(state.roster[one].body, onGround(place), place.y, *state.scenery).position,
        .look = atHeight(direction(heading), 0),
        .heading = heading};
    if (const Habit& habit = state.habits[one];
        habit.kind != RoutineKind::Route || kept.leg < habit.points) {
        state.errands[one] = {overGround(state, kept.goal), kept.leg,
                              clockwork == Clockwork::Kept ? kept.until : 0};
    }
}

void putBack(State& state, const KeptRole& kept, Clockwork clockwork) {
    for (Troupe& troupe : state.troupes) {
        const auto places = std::ranges::equal_range(troupe.agents, state.find(kept.agent));
        const std::size_t bytes = troupe.role.memoryBytes;
        if (clockwork == Clockwork::Kept && !places.empty() && troupe.role.name.key == kept.kind &&
            kept.memory.size() == bytes) {
            const auto index = static_cast<std::size_t>(places.begin() - troupe.agents.begin());
            kept.memory.copy(reinterpret_cast<char*>(troupe.memory.data() + index * bytes), bytes);
        }
    }
}

void putBack(State& state, const KeptMind& kept, Clockwork clockwork) {
    Minds& minds = state.minds;
    const Thinking* found = minds.find(state.find(kept.agent));
    if (found == nullptr) {
        return;
    }
    Thinking& one = minds.thinkers[static_cast<std::size_t>(found - minds.thinkers.data())];
    const Curriculum& mind = curriculumOf(minds, one);
    std::byte* memory = minds.memory.data() + firstByteOf(one);
    if (clockwork == Clockwork::Kept && kept.meaning == mind.meaning.bits() &&
        kept.memory.size() == mind.bytes) {
        kept.memory.copy(reinterpret_cast<char*>(memory), mind.bytes);
    }
    for (const auto& [name, value] : kept.variables) {
        const auto index = static_cast<std::size_t>(std::ranges::find(mind.variables, name) -
                                                    mind.variables.begin());
        if (index < mind.variables.size()) {
            std::memcpy(memory + index * sizeof value, &value, sizeof value);
        }
    }
    const std::int32_t item = minds.thingNamed(kept.holds);
    one.holds = item != noThing && minds.fixture(item).use == PropUse::Item ? item : noThing;
}

void putBack(State& state, const KeptThing& kept, Clockwork /*any*/) {
    if (const std::int32_t index = state.minds.thingNamed(kept.id); index != noThing) {
        Thing& thing = state.minds.thing(index);
        const PropUse use = state.minds.fixture(index).use;
        thing.open = use == PropUse::Door && kept.open ? 1 : 0;
        if (use == PropUse::Item) {
            thing = {overGround(state, kept.position), asHeading(kept.heading)};
        }
    }
}

void putBack(State& state, const KeptBody& kept, Clockwork /*any*/) {
    if (const Mover* found = state.forces.body(kept.id)) {
        Mover& mover =
            state.forces.movers[static_cast<std::size_t>(found - state.forces.movers.data())];
        mover.position = overGround(state, kept.mover.position);
        mover.earlier = mover.velocity = noLongerThan(kept.mover.velocity, 100);
        mover.spin = noLongerThan(kept.mover.spin, 100);
        mover.turn = glm::normalize(kept.mover.turn);
    }
}

} // namespace

std::string keepsakeOf(const State& state) {
    Keepsake kept{.tick = state.tick, .memory = state.memory, .blocks = listOf(state.blocks)};
    for (Inhabitant one = 0; one < state.agents; ++one) {
        const Errand& errand = state.errands[one];
        kept.agents.push_back({state.roster[one].id, state.kinetics[one].position,
                               state.kinetics[one].heading, errand.goal, errand.leg, errand.until});
    }
    for (const Troupe& troupe : state.troupes) {
        const std::size_t bytes = troupe.role.memoryBytes;
        for (std::size_t i = 0; i < troupe.agents.size(); ++i) {
            kept.roles.push_back({state.roster[troupe.agents[i]].id, troupe.role.name.key,
                                  textOf(troupe.memory.data() + i * bytes, bytes)});
        }
    }
    for (const Thinking& one : state.minds.thinkers) {
        kept.minds.push_back(keptMind(state, one));
    }
    for (std::int32_t thing = 0; thing < std::ssize(state.minds.things); ++thing) {
        kept.things.push_back(keptThing(state, thing));
    }
    for (const std::uint32_t body : state.forces.bodies) {
        kept.bodies.push_back({(*state.forces.things)[body].id, state.forces.movers[body]});
    }
    return envelope.around(packed(std::move(kept)));
}

Status reinstate(State& state, std::string_view keepsake, Clockwork clockwork) {
    auto kept = envelope.open<Keepsake>(keepsake);
    if (!kept) {
        return kept.diagnostics();
    }
    if (kept->tick < 0 || kept->blocks.size() > mostBlocks) {
        return Envelope::damaged();
    }
    state.tick = clockwork == Clockwork::Kept ? kept->tick : state.tick;
    state.memory = std::move(kept->memory);
    state.memory.clock += secondsAt(kept->tick) - secondsAt(state.tick);
    std::ranges::stable_sort(state.memory.recollections, {}, [](const Recollection& one) {
        return std::tie(one.agent, one.visitor);
    });
    const auto putAllBack = [&](const auto&... lists) {
        (std::ranges::for_each(lists, [&](const auto& one) { putBack(state, one, clockwork); }),
         ...);
    };
    putAllBack(kept->agents, kept->roles, kept->things, kept->minds, kept->bodies);
    takeStock(state);
    setBlocks(state, std::move(kept->blocks));
    return Done{};
}

} // namespace populace
