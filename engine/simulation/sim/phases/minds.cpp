#include "sim/phases/minds.h"

#include "sim/minds/interactive_props.h"
#include "sim/minds/mind_interpreter.h"
#include "sim/parallel.h"

#include <utility>

namespace populace {
namespace {

constexpr Tick exampleEvery = 5;
constexpr Tick longestDemonstration = 600 * ticksPerSecond;

/// Only the latest is kept for each agent and mind.
Demonstration& demonstrationFor(State& state, const std::string& agent, const std::string& mind) {
    std::vector<Demonstration>& all = state.minds.demonstrations;
    const auto found = std::ranges::find_if(
        all, [&](const Demonstration& one) { return one.agent == agent && one.mind == mind; });
    if (found != all.end() && state.tick - found->ended <= exampleEvery) {
        return *found;
    }
    return (found != all.end() ? *found : all.emplace_back()) = {agent, mind, state.tick, -1};
}

void recordExamples(State& state, const Crowd& crowd, const Possession& possession) {
    const MindInstance* found = state.minds.find(possession.agent);
    if (found == nullptr) {
        return;
    }
    MindInstance own = *found;
    MindInterpreter interpreter(state, crowd);
    interpreter.bindAgent(own, state.minds.memory.data() + memoryOffsetOf(own));
    const Vec2 facing = direction(state.kinematics[own.agent].heading);
    const Vec2 share = noLongerThan(
        possession.inputState.velocity / std::max(state.bodyLimits[own.agent].maxSpeed, tiny), 1);
    for (const CompiledMind::Module& module : compiledMindOf(state.minds, own).modules) {
        if (!module.thinker || module.thinker->senses().empty()) {
            continue;
        }
        Demonstration& shown = demonstrationFor(state, state.roster[own.agent].id, module.mind);
        if (std::exchange(shown.ended, state.tick) != state.tick &&
            state.tick - shown.began < longestDemonstration) {
            for (const Formula sense : module.thinker->senses()) {
                shown.examples.push_back(interpreter.value(sense));
            }
            shown.examples.insert(shown.examples.end(),
                                  {glm::dot(share, facing), -cross(facing, share)});
        }
    }
}

} // namespace

void runMinds(State& state, const Crowd& crowd, Intents& intents) {
    Minds& minds = state.minds;
    parallelForRanges(static_cast<std::uint32_t>(minds.instances.size()), 512, [&](SlotRange run) {
        MindInterpreter interpreter(state, crowd);
        for (MindInstance& one :
             std::span(minds.instances).subspan(run.begin, run.end - run.begin)) {
            if (!state.isPresent(one.agent)) {
                continue;
            }
            interpreter.bindAgent(one, minds.memory.data() + memoryOffsetOf(one));
            interpreter.think(intents[one.agent]);
            if (interpreter.isUninterruptible()) {
                state.reactions[one.agent] = {};
            }
        }
    });
    grantRequests(state, crowd);
    for (const Possession& possession : state.possessions) {
        if (state.tick % exampleEvery == 0) {
            recordExamples(state, crowd, possession);
        }
    }
}

} // namespace populace
