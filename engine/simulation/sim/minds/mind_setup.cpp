#include "sim/minds/mind_setup.h"

#include "core/language.h"
#include "expr/scanner.h"
#include "sim/minds/mind_compiler.h"
#include "sim/minds/name_resolution.h"
#include "world/mind.h"
#include "world/original_ids.h"

#include <cstring>
#include <ranges>
#include <set>

namespace populace {
namespace {

constexpr std::size_t maxMindDiagnostics = 100;
constexpr std::size_t maxMindMemory = std::size_t{1} << 30U;

using VariableValues = std::map<std::string, RandomRange>;

/// Each mind's own variables, by its id.
std::map<std::string, VariableValues> declarationsIn(const World& world, Diagnostics& faults) {
    std::map<std::string, VariableValues> declared;
    for (const auto& [handle, record] : world.all(Kind::Mind)) {
        const std::string& id = record->text(idKey);
        VariableValues& values = declared[id];
        for (const auto& [name, value] : resolve<Mind>(*record).variables) {
            const bool taken = expr::isReserved(name) ||
                               std::ranges::count(senseNames(), name, &SenseName::word) > 0;
            if (taken || !expr::isWord(name)) {
                faults.push_back(mindDiagnostic(
                    id, Severity::Error, say("variable {}", inQuotes(name)),
                    taken ? say("conditions already use that word; choose another")
                          : say("a name has only letters, digits and '_', and starts "
                                "with a letter")));
            } else {
                values[name] = value;
            }
        }
    }
    return declared;
}

void checkSignals(Minds& minds) {
    std::set<std::string> sent;
    for (const auto& mind : minds.compiledMinds) {
        for (const std::uint32_t task : mind->signalTasks) {
            sent.insert(mind->tasks[task].action.signal);
        }
    }
    for (const auto& mind : minds.compiledMinds) {
        for (const std::string& signal : mind->heardSignals) {
            if (!sent.contains(signal)) {
                minds.faults.push_back(mindDiagnostic(
                    mind->id(), Severity::Warning, "",
                    say("it waits for the signal {}, which no mind sends", inQuotes(signal))));
            }
        }
    }
}

void checkDoorKeys(Minds& minds, const World& world) {
    for (const InteractiveProp& door : minds.props) {
        const std::string& key = world.find(Kind::Prop, door.id)->text(keyOf<&Prop::key>());
        if (door.use == PropUse::Door && !key.empty() &&
            (door.key == noProp || minds.prop(door.key).use != PropUse::Item)) {
            minds.faults.push_back(
                {.severity = Severity::Error,
                 .message =
                     say("the key of {} is {}, which cannot be carried; set its use to 'item'",
                         inQuotes(door.id), inQuotes(key)),
                 .entity = door.id});
        }
    }
}

/// Puts a mind at its beginning, with the random numbers of the agent that has it now.
void startMind(State& state, MindInstance& one) {
    const CompiledMind& mind = compiledMindOf(state.minds, one);
    one = {.random = state.randomOf(one.agent)["mind"],
           .agent = one.agent,
           .compiledMind = one.compiledMind,
           .memory = one.memory,
           .caller = state.kinematics[one.agent].position};
    std::byte* memory = state.minds.memory.data() + memoryOffsetOf(one);
    std::fill_n(memory, mind.bytes, std::byte{});
    for (std::size_t i = 0; i < mind.variables.size(); ++i) {
        const float value = mind.startValues[i].sample(one.random[mind.variables[i]]);
        std::memcpy(memory + i * sizeof value, &value, sizeof value);
    }
}

/// Returns false if the memory limit would be exceeded.
bool addMindInstance(State& state, Inhabitant agent, std::uint32_t compiledMind) {
    Minds& minds = state.minds;
    const std::size_t first = minds.memory.size();
    if (first + minds.compiledMinds[compiledMind]->bytes > maxMindMemory) {
        return false;
    }
    minds.instances.push_back({.agent = agent,
                               .compiledMind = compiledMind,
                               .memory = static_cast<std::uint32_t>(first / 8)});
    minds.memory.resize(first + minds.compiledMinds[compiledMind]->bytes);
    startMind(state, minds.instances.back());
    return true;
}

} // namespace

void loadMinds(State& state, const Project& project, std::span<const MindAssignment> assignments) {
    Minds& minds = state.minds;
    minds = {.props = std::move(minds.props),
             .propIndex = std::move(minds.propIndex),
             .closedScenery = minds.closedScenery,
             .propStates = std::move(minds.propStates)};
    std::map<std::string, VariableValues> declared = declarationsIn(project.world, minds.faults);
    std::vector<std::string> ids;
    VariableValues all;
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Mind})) {
        ids.push_back(project.world.find(handle)->text(idKey));
        const VariableValues& values = declared[ids.back()];
        all.insert(values.begin(), values.end());
    }
    const auto names = std::views::keys(all);
    std::map<std::string, std::uint32_t> indices;
    for (const std::string& id : ids) {
        declared[id].insert(all.begin(), all.end());
        indices[id] = static_cast<std::uint32_t>(minds.compiledMinds.size());
        CompiledMind mind =
            compileMind(id, {names.begin(), names.end()}, state, project, minds.faults);
        std::ranges::copy(std::views::values(declared[id]), std::back_inserter(mind.startValues));
        minds.compiledMinds.push_back(std::make_shared<const CompiledMind>(std::move(mind)));
    }
    checkSignals(minds);
    checkDoorKeys(minds, project.world);
    minds.faults.resize(std::min(minds.faults.size(), maxMindDiagnostics));
    for (const auto& [agent, mind] : assignments) {
        const auto found = indices.find(mind);
        if (found != indices.end() && !addMindInstance(state, agent, found->second)) {
            minds.faults.push_back(mindDiagnostic(
                mind, Severity::Error, "",
                say("minds may take 1 GB in all, so the inhabitants from {} on have none",
                    inQuotes(state.roster[agent].id))));
            break;
        }
    }
}

void restartMind(State& state, Inhabitant agent) {
    if (MindInstance* one = state.minds.find(agent)) {
        startMind(state, *one);
    }
}

void stopMind(State& state, Inhabitant agent) {
    MindInstance* one = state.minds.find(agent);
    if (one == nullptr) {
        return;
    }
    if (one->holds != noProp) {
        state.minds.propState(one->holds) = {state.kinematics[agent].position};
    }
    *one = {.agent = agent, .compiledMind = one->compiledMind, .memory = one->memory};
}

std::vector<MindAssignment> mindAssignmentsOf(const State& state) {
    std::vector<MindAssignment> assignments;
    assignments.reserve(state.minds.instances.size());
    for (const MindInstance& one : state.minds.instances) {
        assignments.push_back({one.agent, compiledMindOf(state.minds, one).id()});
    }
    return assignments;
}

} // namespace populace
