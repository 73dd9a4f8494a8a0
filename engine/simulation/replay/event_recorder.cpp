#include "replay/event_recorder.h"

#include "sim/perception/appraisal.h"
#include "sim/phases/adaptation.h"
#include "sim/setup/instantiate.h"
#include "spatial/neighbour_grid.h"

#include <numeric>

namespace populace {
namespace {

using enum LogEvent::Kind;

bool caresAboutVisitors(const State& state, Inhabitant agent) {
    return (state.identities[agent].tagMask & visitorTag) != 0;
}

/// Nothing for an event that is too common to log.
std::optional<LogEvent::Kind> logKindOf(const State& state, const Event& event) {
    switch (event.kind) {
    case Event::Kind::Bump:
        return state.isVisitor(std::max(event.subject, event.other)) ? std::optional(Bumped)
                                                                     : std::nullopt;
    case Event::Kind::NoPath:
        return NoPath;
    case Event::Kind::Stuck:
        return Stuck;
    case Event::Kind::FeelingChanged:
        return FeelingChanged;
    case Event::Kind::HeldBack:
        return HeldBack;
    case Event::Kind::LimitReached:
        return LimitReached;
    case Event::Kind::Arrived:
    case Event::Kind::Left:
        break;
    }
    return std::nullopt;
}

LogEvent logEventOf(const State& state, const Event& event, LogEvent::Kind kind) {
    LogEvent logEvent{state.tick, kind,
                      event.subject == nobody ? event.stream : state.roster[event.subject].id,
                      event.other == nobody ? "" : state.roster[event.other].id, event.amount};
    if (const Recollection* held = logEvent.kind == FeelingChanged
                                       ? findRecollection(state, event.subject, event.other)
                                       : nullptr;
        held != nullptr && !held->changes.empty()) {
        const FeelingChange& change = held->changes.back();
        logEvent.cause = change.cause;
        logEvent.source = change.source();
    }
    if (logEvent.kind == Stuck) {
        logEvent.place = atHeight(event.place, state.kinematics[event.subject].position.y);
    }
    return logEvent;
}

float feelingOf(const State& state, Inhabitant agent, Inhabitant visitor) {
    const FeelingRule* rule = ruleFor(state, agent, visitor);
    const Recollection* held = findRecollection(state, agent, visitor);
    return std::clamp((rule != nullptr ? rule->value : 0) +
                          (held != nullptr ? static_cast<float>(held->shift) : 0),
                      -1.F, 1.F);
}

NeighbourGrid gridOfVisitors(const State& state) {
    std::vector<NeighbourGrid::Point> points;
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            points.push_back({onGround(state.kinematics[visitor].position), visitor});
        }
    }
    NeighbourGrid grid;
    grid.sort(points);
    return grid;
}

/// The visitor with the lowest index that the agent sees, or `nobody`. `ranges` is scratch space.
Inhabitant firstVisitorSeen(const State& state, Inhabitant agent, const NeighbourGrid& visitors,
                            std::vector<SlotRange>& ranges) {
    visitors.rangesNear(Area::around(onGround(state.kinematics[agent].position), 0),
                        state.senses[agent].sight, ranges);
    Inhabitant first = nobody;
    for (const auto [begin, end] : ranges) {
        for (const Inhabitant visitor : visitors.owners().subspan(begin, end - begin)) {
            if ((first == nobody || visitor < first) && testSight(state, agent, visitor)) {
                first = visitor;
            }
        }
    }
    return first;
}

} // namespace

EventLog EventRecorder::observe(const State& state, std::span<const Event> events,
                                bool indicesChanged) {
    if (indicesChanged || known_.size() != state.size()) {
        refreshTracking(state, indicesChanged);
    }
    EventLog added;
    if (state.tick % TrackSample::every == 1) {
        logSightings(state, added.logEvents);
        added.samples.push_back(std::make_shared<const TrackSample>(takeSample(state)));
    }
    logReactionChanges(state, added.logEvents);
    for (const Event& event : events) {
        if (const auto kind = logKindOf(state, event)) {
            added.logEvents.push_back(logEventOf(state, event, *kind));
        } else if (event.kind == Event::Kind::Left) {
            known_[event.subject] = {};
        }
    }
    return added;
}

/// Reactions that are already under way when indices change are not logged again.
void EventRecorder::refreshTracking(const State& state, bool indicesChanged) {
    known_.resize(state.size());
    for (Inhabitant one = 0; indicesChanged && state.tick > 1 && one < state.agents; ++one) {
        const Reaction& reaction = state.reactions[one];
        known_[one] = reaction.focus != nobody && reaction.began >= state.tick - 1
                          ? Known()
                          : Known{reaction.focus, reaction.mode,
                                  state.kinematics[one].action == Action::Perform, false, true};
    }
    tracked_.resize(state.size());
    std::iota(tracked_.begin(), tracked_.end(), 0);
    std::erase_if(tracked_, [&](Inhabitant one) { return state.isSlot(one); });
    std::ranges::stable_sort(tracked_, {}, [&](Inhabitant one) {
        return std::pair(!state.isVisitor(one), !caresAboutVisitors(state, one));
    });
    tracked_.resize(std::min(tracked_.size(), TrackSample::maxTracked));
    std::map<std::string, std::size_t> indexById;
    for (const Inhabitant one : tracked_) {
        indexById.emplace(state.roster[one].id, indexById.size());
    }
    indexById_ = std::make_shared<const decltype(indexById)>(std::move(indexById));
}

void EventRecorder::logReactionChanges(const State& state, std::vector<LogEvent>& logEvents) {
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        const Reaction& reaction = state.reactions[agent];
        Known& known = known_[agent];
        const bool performs = state.kinematics[agent].action == Action::Perform;
        if (!std::exchange(known.performs, performs) && performs) {
            logEvents.push_back({state.tick, Performed, state.roster[agent].id});
        }
        if (reaction.mode == known.mode && reaction.focus == known.focus) {
            continue;
        }
        if (reaction.focus != nobody) {
            logEvents.push_back({state.tick, reaction.mode == Mode::Scared ? Fled : Approached,
                                 state.roster[agent].id, state.roster[reaction.focus].id,
                                 reaction.feeling});
        } else if (known.focus != nobody && state.isPresent(agent)) {
            logEvents.push_back({state.tick, Calmed, state.roster[agent].id});
        }
        known = {reaction.focus, reaction.mode, performs, false, known.seesAVisitor};
    }
}

void EventRecorder::logSightings(const State& state, std::vector<LogEvent>& logEvents) {
    if (state.size() == state.agents) {
        return;
    }
    const NeighbourGrid visitors = gridOfVisitors(state);
    std::vector<SlotRange> ranges;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (!caresAboutVisitors(state, agent) || !state.isPresent(agent)) {
            continue;
        }
        Known& known = known_[agent];
        const Inhabitant seen = firstVisitorSeen(state, agent, visitors, ranges);
        if (!std::exchange(known.seesAVisitor, seen != nobody) && seen != nobody) {
            logEvents.push_back({state.tick, Saw, state.roster[agent].id, state.roster[seen].id});
        }
        if (known.focus != nobody && state.isVisitor(known.focus) && !known.noticed &&
            testSight(state, known.focus, agent)) {
            known.noticed = true;
            logEvents.push_back(
                {state.tick, Noticed, state.roster[agent].id, state.roster[known.focus].id});
        }
    }
}

TrackSample EventRecorder::takeSample(const State& state) const {
    TrackSample sample{state.tick, indexById_};
    sample.points.reserve(tracked_.size());
    for (const Inhabitant one : tracked_) {
        const Kinematics& body = state.kinematics[one];
        const bool feels = state.size() > state.agents && caresAboutVisitors(state, one);
        sample.points.push_back({body.position, body.heading, glm::length(body.velocity),
                                 feels ? feelingOf(state, one, state.agents) : 0,
                                 state.isPresent(one)});
    }
    return sample;
}

} // namespace populace
