#include "core/language.h"
#include "schema/lookup.h"
#include "vocabulary/deed.h"

#include <fmt/core.h>

namespace populace {
namespace {

template <auto Member, class Choice>
const std::string& labelOf(Choice choice) {
    return rowOf<Member>().names.at(static_cast<std::size_t>(choice)).label;
}

std::string placeOf(const Deed& deed) {
    if (!deed.target.empty() || !deed.point) {
        return deed.target.empty() ? "…" : deed.target;
    }
    return fmt::format("({:g}, {:g})", deed.point->x, deed.point->z);
}

std::string errandOf(Verb verb, const std::string& place) {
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

std::string loopOf(const Deed& deed) {
    if (!deed.times) {
        return deed.when.empty() ? say("Repeat for ever") : say("Repeat while {}", deed.when);
    }
    const auto times = static_cast<std::size_t>(*deed.times);
    return deed.when.empty()
               ? sayCount("Repeat {} time", "Repeat {} times", times)
               : sayCount("Repeat {} time while {}", "Repeat {} times while {}", times, deed.when);
}

std::string headOf(const Deed& deed) {
    const std::string& label = labelOf<&Deed::verb>(deed.verb);
    switch (deed.verb) {
    case Verb::Wait:
    case Verb::Routine:
    case Verb::GetUp:
    case Verb::Else:
    case Verb::End:
        return label;
    case Verb::Wander:
        return deed.point ? say("Wander near {}", placeOf(deed)) : label;
    case Verb::Play:
        return deed.clip.empty() ? sayAs("Dance", "an order") : say("Play {}", deed.clip);
    case Verb::MakeGesture:
        return labelOf<&Deed::gesture>(deed.gesture);
    case Verb::Say:
        return say("Say “{}”", deed.text);
    case Verb::PutDown:
        return deed.point || !deed.target.empty() ? say("Carry it to {}", placeOf(deed))
                                                  : say("Put it down");
    case Verb::Run:
        return say("Run {}", deed.mind.empty() ? "…" : deed.mind);
    case Verb::Express:
        return say("Look {}", midSentence(labelOf<&Deed::expression>(deed.expression)));
    case Verb::Set:
        return say("Set {} to {}", deed.variable, deed.value);
    case Verb::Signal:
        return say("Signal {}", deed.signal);
    case Verb::If:
        return say("If {}", deed.when);
    case Verb::Repeat:
        return loopOf(deed);
    default:
        return errandOf(deed.verb, placeOf(deed));
    }
}

} // namespace

std::string sentenceOf(const Deed& deed) {
    std::string text = headOf(deed);
    if (deed.verb >= Verb::Express) {
        return text;
    }
    if (const auto& [given, low, high] = deed.seconds; given) {
        text = low == high ? say("{} for {:g} s", text, low)
                           : say("{} for {:g} to {:g} s", text, low, high);
    }
    if (!deed.until.empty()) {
        text = deed.seconds.given ? say("{}, or until {}", text, deed.until)
                                  : say("{} until {}", text, deed.until);
    }
    return deed.steadfast ? say("{}, whatever it feels", text) : text;
}

std::vector<int> depthsOf(std::span<const Deed> deeds) {
    std::vector<int> depths;
    depths.reserve(deeds.size());
    for (int depth = 0; const Deed& deed : deeds) {
        depth -= depth > 0 && (deed.verb == Verb::Else || deed.verb == Verb::End) ? 1 : 0;
        depths.push_back(depth);
        depth += deed.verb >= Verb::If && deed.verb != Verb::End ? 1 : 0;
    }
    return depths;
}

} // namespace populace
