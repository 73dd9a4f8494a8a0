#include "sim/phases/minds.h"

#include "sim/minds/scholar.h"
#include "sim/minds/things.h"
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
    const Thinking* found = state.minds.find(possession.agent);
    if (found == nullptr) {
        return;
    }
    Thinking own = *found;
    Scholar scholar(state, crowd);
    scholar.become(own, state.minds.memory.data() + firstByteOf(own));
    const Vec2 facing = direction(state.kinetics[own.agent].heading);
    const Vec2 share = noLongerThan(
        possession.helm.velocity / std::max(state.physiques[own.agent].maxSpeed, tiny), 1);
    for (const Curriculum::Course& course : curriculumOf(state.minds, own).courses) {
        if (!course.thinker || course.thinker->senses().empty()) {
            continue;
        }
        Demonstration& shown = demonstrationFor(state, state.roster[own.agent].id, course.mind);
        if (std::exchange(shown.ended, state.tick) != state.tick &&
            state.tick - shown.began < longestDemonstration) {
            for (const Formula sense : course.thinker->senses()) {
                shown.examples.push_back(scholar.value(sense));
            }
            shown.examples.insert(shown.examples.end(),
                                  {glm::dot(share, facing), -cross(facing, share)});
        }
    }
}

} // namespace

void think(State& state, const Crowd& crowd, Intents& intents) {
    Minds& minds = state.minds;
    forRuns(static_cast<std::uint32_t>(minds.thinkers.size()), 512, [&](Run run) {
        Scholar scholar(state, crowd);
        for (Thinking& one : std::span(minds.thinkers).subspan(run.begin, run.end - run.begin)) {
            scholar.become(one, minds.memory.data() + firstByteOf(one));
            scholar.think(intents[one.agent]);
            if (scholar.resists()) {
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
