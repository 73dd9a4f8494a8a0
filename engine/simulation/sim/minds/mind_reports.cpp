#include "sim/minds/mind_reports.h"

#include "core/language.h"
#include "sim/minds/mind_interpreter.h"

#include <cstring>

namespace populace {
namespace {

std::string describeFailure(FailureReason failure) {
    const std::vector<std::string> words{"",
                                         say("the step is invalid"),
                                         say("its target was not in the world"),
                                         say("there was no path to it"),
                                         say("it did not get there in time"),
                                         say("it did not hold the door's key"),
                                         say("somebody stood in the doorway"),
                                         say("every place on the seat was taken"),
                                         say("somebody else held the item"),
                                         say("it was already carrying something"),
                                         say("it had nothing to put down")};
    return words.at(static_cast<std::size_t>(failure));
}

} // namespace

std::vector<Thought> thoughtsOf(const State& state, Inhabitant agent) {
    const MindInstance* found = state.minds.find(agent);
    if (found == nullptr) {
        return {};
    }
    MindInstance own = *found;
    const std::byte* first = state.minds.memory.data() + memoryOffsetOf(own);
    std::vector<std::byte> memory(first, first + compiledMindOf(state.minds, own).bytes);
    Crowd crowd;
    sortCrowd(crowd, state);
    MindInterpreter interpreter(state, crowd);
    interpreter.bindAgent(own, memory.data());
    return interpreter.report();
}

std::string explainMind(const State& state, Inhabitant agent) {
    const Minds& minds = state.minds;
    const MindInstance* own = minds.find(agent);
    if (own == nullptr) {
        return {};
    }
    std::string text;
    const auto add = [&](const std::string& sentence) {
        text += (text.empty() ? "" : " ") + sentence;
    };
    if (own->headway != Headway::Running) {
        const std::string mind = inQuotes(compiledMindOf(minds, *own).id());
        add(own->sitsOn != noProp ? say("Its mind {} has ended, so it stays seated.", mind)
                                  : say("Its mind {} has ended, so it follows its routine.", mind));
    } else {
        for (const Thought& thought : thoughtsOf(state, agent)) {
            add(say("Its mind {} {}", inQuotes(thought.mind), thought.text));
        }
        if (const Reaction& reaction = state.reactions[agent];
            reaction.mode != Mode::Calm || state.tick < reaction.withdrawsUntil) {
            add(say("A feeling has interrupted that, and it will resume afterwards."));
        }
    }
    if (own->failure != FailureReason::None) {
        add(say("Its last action failed: {}.", describeFailure(own->failure)));
    }
    if (own->holds != noProp) {
        add(say("It carries {}.", minds.prop(own->holds).id));
    }
    if (own->sitsOn != noProp) {
        add(say("It sits on {}.", minds.prop(own->sitsOn).id));
    }
    const auto fault = std::ranges::find_if(minds.faults, [&](const Diagnostic& one) {
        return one.severity == Severity::Error && compiledMindOf(minds, *own).runs(one.entity);
    });
    if (fault != minds.faults.end()) {
        add(fault->message.ends_with('?') ? say("There is a mistake {}", fault->message)
                                          : say("There is a mistake {}.", fault->message));
    }
    return text;
}

void addThoughts(Inspection& inspection, const State& state, const InspectionQuery& query) {
    const Minds& minds = state.minds;
    if (query.mind.empty()) {
        return;
    }
    const auto hasIt = [&](const MindInstance& one) {
        return compiledMindOf(minds, one).runs(query.mind);
    };
    const MindInstance* chosen = minds.find(state.find(query.thinker));
    if (chosen == nullptr || !hasIt(*chosen)) {
        const auto first = std::ranges::find_if(minds.instances, hasIt);
        chosen = first != minds.instances.end() ? &*first : nullptr;
    }
    if (chosen != nullptr) {
        inspection.thinker = state.roster[chosen->agent].id;
        inspection.thoughts = thoughtsOf(state, chosen->agent);
    }
    std::ranges::copy_if(minds.demonstrations, std::back_inserter(inspection.demonstrations),
                         [&](const Demonstration& shown) { return shown.mind == query.mind; });
}

} // namespace populace
