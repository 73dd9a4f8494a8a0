#include "replay/witness.h"

#include "sim/appraisal.h"
#include "sim/instantiate.h"
#include "sim/phases/adaptation.h"

#include <numeric>

namespace populace {
namespace {

using enum Incident::Kind;

bool caresAboutVisitors(const State& state, Inhabitant agent) {
    return (state.identities[agent].interest & visitorBadge) != 0;
}

Incident incidentOf(const State& state, const Event& event) {
    Incident incident{state.tick,
                      event.kind == Event::Kind::Bump    ? Bumped
                      : event.kind == Event::Kind::NoWay ? NoWay
                                                         : Felt,
                      state.roster[event.subject].id,
                      event.other == nobody ? "" : state.roster[event.other].id, event.amount};
    if (const Recollection* held =
            incident.kind == Felt ? recall(state, event.subject, event.other) : nullptr;
        held != nullptr && !held->changes.empty()) {
        incident.cause = held->changes.back().cause;
    }
    return incident;
}

float feelingOf(const State& state, Inhabitant agent, Inhabitant visitor) {
    const Rule* rule = ruleFor(state, agent, visitor);
    const Recollection* held = recall(state, agent, visitor);
    return std::clamp((rule != nullptr ? rule->value : 0) +
                          (held != nullptr ? static_cast<float>(held->shift) : 0),
                      -1.F, 1.F);
}

} // namespace

Annals Witness::observe(const Simulation& simulation, bool recast) {
    const State& state = simulation.state();
    if (recast || known_.size() != state.size()) {
        learn(state, recast);
    }
    Annals news;
    if (state.tick % Glimpse::every == 1) {
        noteSight(state, news.incidents);
        news.glimpses.push_back(std::make_shared<const Glimpse>(glimpseOf(state)));
    }
    noteChanges(state, news.incidents);
    for (const Event& event : simulation.events()) {
        if (event.kind != Event::Kind::Bump ||
            state.isVisitor(std::max(event.subject, event.other))) {
            news.incidents.push_back(incidentOf(state, event));
        }
    }
    return news;
}

/// What is already going on when indices change is taken for old news.
void Witness::learn(const State& state, bool recast) {
    known_.resize(state.size());
    for (Inhabitant one = 0; recast && state.tick > 1 && one < state.agents; ++one) {
        const Reaction& reaction = state.reactions[one];
        known_[one] = reaction.focus != nobody && reaction.began >= state.tick - 1
                          ? Known()
                          : Known{reaction.focus, reaction.mode,
                                  state.kinetics[one].action == Action::Perform, false, true};
    }
    tracked_.resize(state.size());
    std::iota(tracked_.begin(), tracked_.end(), 0);
    std::ranges::stable_sort(tracked_, {}, [&](Inhabitant one) {
        return std::pair(!state.isVisitor(one), !caresAboutVisitors(state, one));
    });
    tracked_.resize(std::min(tracked_.size(), Glimpse::mostTracked));
    std::map<std::string, std::size_t> cast;
    for (const Inhabitant one : tracked_) {
        cast.emplace(state.roster[one].id, cast.size());
    }
    cast_ = std::make_shared<const decltype(cast)>(std::move(cast));
}

void Witness::noteChanges(const State& state, std::vector<Incident>& incidents) {
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        const Reaction& reaction = state.reactions[agent];
        Known& known = known_[agent];
        const bool performs = state.kinetics[agent].action == Action::Perform;
        if (!std::exchange(known.performs, performs) && performs) {
            incidents.push_back({state.tick, Performed, state.roster[agent].id});
        }
        if (reaction.mode == known.mode && reaction.focus == known.focus) {
            continue;
        }
        if (reaction.focus != nobody) {
            incidents.push_back({state.tick, reaction.mode == Mode::Scared ? Fled : Came,
                                 state.roster[agent].id, state.roster[reaction.focus].id,
                                 reaction.feeling});
        } else if (known.focus != nobody) {
            incidents.push_back({state.tick, Calmed, state.roster[agent].id});
        }
        known = {reaction.focus, reaction.mode, performs, false, known.seesAVisitor};
    }
}

/// Of the first few visitors, since each costs a look from every agent that cares.
void Witness::noteSight(const State& state, std::vector<Incident>& incidents) {
    constexpr Inhabitant mostVisitorsWatched = 8;
    const Inhabitant last = std::min(state.size(), state.agents + mostVisitorsWatched);
    for (Inhabitant agent = 0; agent < state.agents && last > state.agents; ++agent) {
        if (!caresAboutVisitors(state, agent)) {
            continue;
        }
        Known& known = known_[agent];
        Inhabitant seen = state.agents;
        while (seen < last && !(state.isPresent(seen) && look(state, agent, seen))) {
            ++seen;
        }
        if (!std::exchange(known.seesAVisitor, seen < last) && seen < last) {
            incidents.push_back({state.tick, Saw, state.roster[agent].id, state.roster[seen].id});
        }
        if (known.focus != nobody && state.isVisitor(known.focus) && !known.noticed &&
            look(state, known.focus, agent)) {
            known.noticed = true;
            incidents.push_back(
                {state.tick, Noticed, state.roster[agent].id, state.roster[known.focus].id});
        }
    }
}

Glimpse Witness::glimpseOf(const State& state) const {
    Glimpse glimpse{state.tick, cast_};
    glimpse.spots.reserve(tracked_.size());
    for (const Inhabitant one : tracked_) {
        const Kinetics& body = state.kinetics[one];
        const bool feels = state.size() > state.agents && caresAboutVisitors(state, one);
        glimpse.spots.push_back({body.position, body.heading, glm::length(body.velocity),
                                 feels ? feelingOf(state, one, state.agents) : 0,
                                 state.isPresent(one)});
    }
    return glimpse;
}

} // namespace populace
