#include "core/language.h"
#include "schema/lookup.h"
#include "vocabulary/mind_action.h"

#include <fmt/core.h>

namespace populace {
namespace {

template <auto Member, class Choice>
const std::string& labelOf(Choice choice) {
    return rowOf<Member>().names.at(static_cast<std::size_t>(choice)).label;
}

std::string describeTarget(const MindAction& action) {
    if (!action.target.empty() || !action.point) {
        return action.target.empty() ? "…" : action.target;
    }
    return fmt::format("({:g}, {:g})", action.point->x, action.point->z);
}

std::string describeTargetedAction(Verb verb, const std::string& place) {
    switch (verb) {
    case Verb::GoTo:
        return say("Go to {}", place);
    case Verb::Follow:
        return say("Follow {}", place);
    case Verb::Flee:
        return say("Flee {}", place);
    case Verb::Face:
        return say("Face {}", place);
    case Verb::LookAt:
        return say("Look at {}", place);
    case Verb::Sit:
        return say("Sit on {}", place);
    case Verb::Open:
        return say("Open {}", place);
    case Verb::Close:
        return say("Close {}", place);
    default:
        return say("Pick up {}", place);
    }
}

std::string describeLoop(const MindAction& action) {
    if (!action.times) {
        return action.when.empty() ? say("Repeat for ever") : say("Repeat while {}", action.when);
    }
    const auto times = static_cast<std::size_t>(*action.times);
    return action.when.empty() ? sayCount("Repeat {} time", "Repeat {} times", times)
                               : sayCount("Repeat {} time while {}", "Repeat {} times while {}",
                                          times, action.when);
}

std::string describeVerb(const MindAction& action) {
    const std::string& label = labelOf<&MindAction::verb>(action.verb);
    switch (action.verb) {
    case Verb::Wait:
    case Verb::Routine:
    case Verb::GetUp:
    case Verb::Else:
    case Verb::End:
        return label;
    case Verb::Wander:
        return action.point ? say("Wander near {}", describeTarget(action)) : label;
    case Verb::Play:
        return action.clip.empty() ? sayAs("Dance", "an order") : say("Play {}", action.clip);
    case Verb::MakeGesture:
        return labelOf<&MindAction::gesture>(action.gesture);
    case Verb::Say:
        return say("Say “{}”", action.text);
    case Verb::PutDown:
        return action.point || !action.target.empty()
                   ? say("Carry it to {}", describeTarget(action))
                   : say("Put it down");
    case Verb::Run:
        return say("Run {}", action.mind.empty() ? "…" : action.mind);
    case Verb::Join:
        return say("Join {}", action.activity.empty() ? "…" : action.activity);
    case Verb::Express:
        return say("Look {}", midSentence(labelOf<&MindAction::expression>(action.expression)));
    case Verb::Set:
        return say("Set {} to {}", action.variable, action.value);
    case Verb::Signal:
        return say("Signal {}", action.signal);
    case Verb::If:
        return say("If {}", action.when);
    case Verb::Repeat:
        return describeLoop(action);
    default:
        return describeTargetedAction(action.verb, describeTarget(action));
    }
}

} // namespace

std::string describeAction(const MindAction& action) {
    std::string text = describeVerb(action);
    if (!verbInfo(action.verb).takesTime()) {
        return text;
    }
    if (const auto& [given, low, high] = action.seconds; given) {
        text = low == high ? say("{} for {:g} s", text, low)
                           : say("{} for {:g} to {:g} s", text, low, high);
    }
    if (!action.until.empty()) {
        text = action.seconds.given ? say("{}, or until {}", text, action.until)
                                    : say("{} until {}", text, action.until);
    }
    return action.steadfast ? say("{}, whatever it feels", text) : text;
}

std::vector<int> nestingDepths(std::span<const MindAction> actions) {
    std::vector<int> depths;
    depths.reserve(actions.size());
    for (int depth = 0; const MindAction& action : actions) {
        depth -= depth > 0 && (action.verb == Verb::Else || action.verb == Verb::End) ? 1 : 0;
        depths.push_back(depth);
        depth += verbInfo(action.verb).isControlFlow() && action.verb != Verb::End ? 1 : 0;
    }
    return depths;
}

} // namespace populace
