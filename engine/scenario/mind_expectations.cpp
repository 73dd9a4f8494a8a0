#include "scenario/mind_expectations.h"

#include "core/language.h"
#include "sim/minds/mind_reports.h"
#include "sim/simulation.h"
#include "sim/street/errands.h"
#include "world/mind.h"

namespace populace {
namespace {

using enum Expectation::Predicate;

/// A sentence has hyphens for the spaces in a name.
std::string hyphenated(std::string name) {
    std::ranges::replace(name, ' ', '-');
    return name;
}

bool drivesExpectationHolds(const Expectation& wanted, const Animats& animats, Inhabitant one) {
    if (wanted.predicate == WasEaten) {
        return one < animats.timesEaten.size() && animats.timesEaten[one] > 0;
    }
    const Animat* animat = animats.find(one);
    if (animat == nullptr || animat->drivesMemory.empty()) {
        return false;
    }
    return wanted.predicate == HasEaten
               ? animat->status.meals > 0
               : intentionKeys.at(static_cast<std::size_t>(animat->status.intention)) ==
                     wanted.object;
}

void addNames(std::vector<std::string>& names, const Value* runs) {
    for (const char* key : {"states", "actions"}) {
        const Value* parts = runs != nullptr ? std::get<Record>(*runs).find(key) : nullptr;
        if (parts != nullptr && parts->as<List>() != nullptr) {
            for (const Value& part : *parts->as<List>()) {
                names.push_back(part.as<Record>() != nullptr
                                    ? hyphenated(part.as<Record>()->text("name"))
                                    : "");
            }
        }
    }
}

} // namespace

std::string validateMindExpectation(const Expectation& wanted, const World& world,
                                    const State& state) {
    if (wanted.predicate == Intends) {
        const std::vector<std::string> keys(intentionKeys.begin(), intentionKeys.end());
        return std::ranges::count(keys, wanted.object) > 0
                   ? ""
                   : say("there is no intention {}; use {}", inQuotes(wanted.object), anyOf(keys));
    }
    std::vector<std::string> names;
    if (wanted.predicate == Holds) {
        for (const InteractiveProp& prop : state.minds.props) {
            if (prop.use == PropUse::Item) {
                names.push_back(prop.id);
            }
        }
    } else if (wanted.predicate == InState) {
        for (const auto& [handle, mind] : world.all(Kind::Mind)) {
            addNames(names, mind->find(keyOf<&Mind::runs>()));
        }
    }
    if (wanted.object.empty() || std::ranges::count(names, wanted.object) > 0) {
        return {};
    }
    const std::string name = inQuotes(wanted.object);
    return (wanted.predicate == Holds ? say("there is no item {}", name)
                                      : say("there is no state or action {}", name)) +
           didYouMean(closestMatch(wanted.object, names));
}

bool mindExpectationHolds(const Expectation& wanted, const State& state, Inhabitant one) {
    if (wanted.predicate >= Intends && wanted.predicate <= WasEaten) {
        return drivesExpectationHolds(wanted, state.animats, one);
    }
    if (wanted.predicate == Speaks) {
        const Figure figure = figureOf(state, one);
        return figure.action == Action::Gesture && figure.gesture == Gesture::Speak;
    }
    if (wanted.predicate == Sits && seatInUse(state, one) != nullptr) {
        return true;
    }
    const MindInstance* own = state.minds.find(one);
    if (own == nullptr) {
        return false;
    }
    if (wanted.predicate != InState) {
        return wanted.predicate == Sits ? own->sitsOn != noProp
                                        : own->holds == state.minds.findProp(wanted.object);
    }
    return std::ranges::any_of(thoughtsOf(state, one), [&](const Thought& thought) {
        return std::ranges::count(thought.active, wanted.object, hyphenated) > 0;
    });
}

} // namespace populace
