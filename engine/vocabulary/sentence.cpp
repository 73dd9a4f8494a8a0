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
        return deed.point ? "Wander near " + placeOf(deed) : label;
    case Verb::Play:
        return deed.clip.empty() ? "Dance" : "Play " + deed.clip;
    case Verb::MakeGesture:
        return labelOf<&Deed::gesture>(deed.gesture);
    case Verb::Say:
        return fmt::format("Say “{}”", deed.text);
    case Verb::PutDown:
        return deed.point || !deed.target.empty() ? "Carry it to " + placeOf(deed) : "Put it down";
    case Verb::Run:
        return "Run " + (deed.mind.empty() ? "…" : deed.mind);
    case Verb::Express:
        return "Look " + lowerCase(labelOf<&Deed::expression>(deed.expression));
    case Verb::Set:
        return fmt::format("Set {} to {}", deed.variable, deed.value);
    case Verb::Signal:
        return "Signal " + deed.signal;
    case Verb::If:
        return "If " + deed.when;
    case Verb::Repeat:
        return label + (deed.times ? fmt::format(" {} times", *deed.times) : "") +
               (!deed.when.empty() ? " while " + deed.when
                : deed.times       ? ""
                                   : " for ever");
    default:
        return label + ' ' + placeOf(deed);
    }
}

} // namespace

std::string sentenceOf(const Deed& deed) {
    std::string text = headOf(deed);
    if (deed.verb >= Verb::Express) {
        return text;
    }
    if (const auto& [given, low, high] = deed.seconds; given) {
        text += low == high ? fmt::format(" for {:g} s", low)
                            : fmt::format(" for {:g} to {:g} s", low, high);
    }
    if (!deed.until.empty()) {
        text += (deed.seconds.given ? ", or until " : " until ") + deed.until;
    }
    return deed.steadfast ? text + ", whatever it feels" : text;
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
