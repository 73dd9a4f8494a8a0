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

/// Returns false if the memory limit would be exceeded.
bool addMindInstance(State& state, Inhabitant agent, std::uint32_t compiledMind,
                     const VariableValues& values) {
    Minds& minds = state.minds;
    const std::size_t first = minds.memory.size();
    if (first + minds.compiledMinds[compiledMind]->bytes > maxMindMemory) {
        return false;
    }
    const Random random = state.randomOf(agent)["mind"];
    minds.instances.push_back({.random = random,
                               .agent = agent,
                               .compiledMind = compiledMind,
                               .memory = static_cast<std::uint32_t>(first / 8),
                               .caller = state.kinematics[agent].position});
    minds.memory.resize(first + minds.compiledMinds[compiledMind]->bytes);
    for (std::size_t at = first; const auto& [name, spread] : values) {
        const float value = spread.sample(random[name]);
        std::memcpy(&minds.memory[at], &value, sizeof value);
        at += sizeof value;
    }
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
        minds.compiledMinds.push_back(std::make_shared<const CompiledMind>(
            compileMind(id, {names.begin(), names.end()}, state, project, minds.faults)));
    }
    checkSignals(minds);
    checkDoorKeys(minds, project.world);
    minds.faults.resize(std::min(minds.faults.size(), maxMindDiagnostics));
    for (const auto& [agent, mind] : assignments) {
        const auto found = indices.find(mind);
        if (found != indices.end() &&
            !addMindInstance(state, agent, found->second, declared[mind])) {
            minds.faults.push_back(
                mindDiagnostic(mind, Severity::Error, "",
                               say("minds may take 1 GB in all, so the agents from {} on have none",
                                   inQuotes(state.roster[agent].id))));
            break;
        }
    }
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
