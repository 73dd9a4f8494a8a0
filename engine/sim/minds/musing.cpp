#include "sim/minds/musing.h"

#include "core/language.h"
#include "sim/minds/scholar.h"

#include <cstring>

namespace populace {
namespace {

std::string wordsFor(Trouble trouble) {
    const std::vector<std::string> words{"",
                                         say("the step is written wrongly"),
                                         say("its target was not in the world"),
                                         say("there was no way there"),
                                         say("it did not get there in time"),
                                         say("it did not hold the door's key"),
                                         say("somebody stood in the doorway"),
                                         say("every place on the seat was taken"),
                                         say("somebody else held the item"),
                                         say("it was already carrying something"),
                                         say("it had nothing to put down")};
    return words.at(static_cast<std::size_t>(trouble));
}

} // namespace

std::vector<Thought> thoughtsOf(const State& state, Inhabitant agent) {
    const Thinking* found = state.minds.find(agent);
    if (found == nullptr) {
        return {};
    }
    Thinking own = *found;
    const std::byte* first = state.minds.memory.data() + firstByteOf(own);
    std::vector<std::byte> memory(first, first + curriculumOf(state.minds, own).bytes);
    Crowd crowd;
    sortCrowd(crowd, state);
    Scholar scholar(state, crowd);
    scholar.become(own, memory.data());
    return scholar.report();
}

std::string explainMind(const State& state, Inhabitant agent) {
    const Minds& minds = state.minds;
    const Thinking* own = minds.find(agent);
    if (own == nullptr) {
        return {};
    }
    std::string text;
    const auto add = [&](const std::string& sentence) {
        text += (text.empty() ? "" : " ") + sentence;
    };
    if (own->headway != Headway::Running) {
        const std::string mind = inQuotes(curriculumOf(minds, *own).id());
        add(own->sitsOn != noThing
                ? say("Its mind {} has ended, so it keeps to its seat.", mind)
                : say("Its mind {} has ended, so it keeps to its routine.", mind));
    } else {
        for (const Thought& thought : thoughtsOf(state, agent)) {
            add(say("Its mind {} {}", inQuotes(thought.mind), thought.text));
        }
        if (const Reaction& reaction = state.reactions[agent];
            reaction.mode != Mode::Calm || state.tick < reaction.withdrawsUntil) {
            add(say("A feeling has interrupted that, and it will resume afterwards."));
        }
    }
    if (own->trouble != Trouble::None) {
        add(say("Its last action failed: {}.", wordsFor(own->trouble)));
    }
    if (own->holds != noThing) {
        add(say("It carries {}.", minds.fixture(own->holds).id));
    }
    if (own->sitsOn != noThing) {
        add(say("It sits on {}.", minds.fixture(own->sitsOn).id));
    }
    const auto fault = std::ranges::find_if(minds.faults, [&](const Diagnostic& one) {
        return one.severity == Severity::Error && curriculumOf(minds, *own).runs(one.entity);
    });
    if (fault != minds.faults.end()) {
        add(fault->message.ends_with('?') ? say("There is a mistake {}", fault->message)
                                          : say("There is a mistake {}.", fault->message));
    }
    return text;
}

void addThoughts(Survey& survey, const State& state, const Sample& sample) {
    const Minds& minds = state.minds;
    if (sample.mind.empty()) {
        return;
    }
    const auto hasIt = [&](const Thinking& one) {
        return curriculumOf(minds, one).runs(sample.mind);
    };
    const Thinking* chosen = minds.find(state.find(sample.thinker));
    if (chosen == nullptr || !hasIt(*chosen)) {
        const auto first = std::ranges::find_if(minds.thinkers, hasIt);
        chosen = first != minds.thinkers.end() ? &*first : nullptr;
    }
    if (chosen != nullptr) {
        survey.thinker = state.roster[chosen->agent].id;
        survey.thoughts = thoughtsOf(state, chosen->agent);
    }
    std::ranges::copy_if(minds.demonstrations, std::back_inserter(survey.demonstrations),
                         [&](const Demonstration& shown) { return shown.mind == sample.mind; });
}

std::optional<float> variableOf(const State& state, Inhabitant agent, const std::string& name) {
    const Thinking* own = state.minds.find(agent);
    if (own == nullptr) {
        return std::nullopt;
    }
    const std::vector<std::string>& names = curriculumOf(state.minds, *own).variables;
    const auto index = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size()) {
        return std::nullopt;
    }
    float value = 0;
    std::memcpy(&value, &state.minds.memory[firstByteOf(*own) + index * sizeof value],
                sizeof value);
    return value;
}

} // namespace populace
