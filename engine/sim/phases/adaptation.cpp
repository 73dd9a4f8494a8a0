#include "sim/phases/adaptation.h"

#include "sim/appraisal.h"

namespace populace {
namespace {

constexpr std::size_t mostChanges = 100;
/// Gaps between bodies: within the first a visitor crowds, and within the second keeps company.
constexpr float crowdingGap = 1;
constexpr float companyGap = 3;
constexpr float walkingSpeed = 0.3F;
constexpr float greetingCarries = 15;

auto placeIn(auto& recollections, const State& state, Inhabitant agent, Inhabitant visitor) {
    return std::ranges::lower_bound(
        recollections, std::tie(state.roster[agent].id, state.roster[visitor].id), std::less(),
        [](const Recollection& one) { return std::tie(one.agent, one.visitor); });
}

bool adaptsTo(const State& state, Inhabitant agent, Inhabitant visitor) {
    return !state.isVisitor(agent) && state.isVisitor(visitor) &&
           state.temperOf(agent).social.adapts;
}

/// A feeling falls no lower than -1, and is earned back no higher than the author set it.
void change(State& state, Inhabitant agent, Inhabitant visitor, Cause cause, double amount,
            std::vector<Event>& events) {
    const Recollection* known = recall(state, agent, visitor);
    const Rule* rule = ruleFor(state, agent, visitor);
    const double authored = rule != nullptr ? rule->value : 0;
    const double before = known != nullptr ? known->shift : 0;
    const double after =
        std::clamp(before + amount, std::min(-1 - authored, before), std::max(0.0, before));
    if (after == before) {
        return;
    }
    auto& all = state.memory.recollections;
    auto place = placeIn(all, state, agent, visitor);
    if (known == nullptr) {
        place = all.insert(place, {state.roster[agent].id, state.roster[visitor].id});
    }
    place->shift = after;

    const double now = memoryTime(state);
    std::vector<Change>& changes = place->changes;
    const bool goesOn = cause != Cause::Bump && cause != Cause::Greeting && !changes.empty() &&
                        changes.back().cause == cause && now - changes.back().until < 1;
    if (!goesOn) {
        if (changes.size() >= mostChanges) {
            changes.erase(changes.begin());
        }
        changes.push_back({cause, now});
        events.push_back({Event::Kind::FeelingChanged, state.tick + 1, agent, visitor,
                          onGround(state.kinetics[agent].position),
                          static_cast<float>(authored + after)});
    }
    changes.back().until = now;
    changes.back().amount += after - before;
}

std::optional<Cause> conductToward(const State& state, Inhabitant agent, const Intent& intent,
                                   Inhabitant visitor) {
    const Kinetics& own = state.kinetics[agent];
    const Kinetics& theirs = state.kinetics[visitor];
    const Vec2 toward = unitOr(onGround(theirs.position - own.position), Vec2(0));
    const float gap = glm::distance(theirs.position, own.position) - state.physiques[agent].radius -
                      state.physiques[visitor].radius;
    if (gap > companyGap ||
        state.scenery->hider(eyeOf(state, agent), eyeOf(state, visitor)) != nullptr) {
        return std::nullopt;
    }
    const Vec2 wish = onGround(intent.velocity);
    const bool invited =
        state.reactions[agent].mode == Mode::Attracted && state.reactions[agent].focus == visitor;
    if (gap < crowdingGap && glm::length(wish) > walkingSpeed && !invited) {
        const float ahead = glm::dot(glm::normalize(wish), toward);
        const float along = glm::dot(glm::normalize(wish), onGround(theirs.velocity));
        if (ahead > 0.8F && along < walkingSpeed) {
            return Cause::Blocking;
        }
        if (ahead < -0.5F && along > walkingSpeed) {
            return Cause::Tailing;
        }
    }
    const bool quiet =
        glm::length(theirs.velocity) < walkingSpeed && state.reactions[agent].mode != Mode::Scared;
    return quiet && (gap > crowdingGap || invited) ? std::optional(Cause::Company) : std::nullopt;
}

void judge(State& state, const Crowd& crowd, const Intents& intents, Inhabitant visitor,
           std::vector<Event>& events) {
    const Kinetics& body = state.kinetics[visitor];
    const Gesture gesture = state.helms[visitor - state.agents].gesture;
    const bool greets = body.action == Action::Gesture && body.actionBegan == state.tick + 1 &&
                        gesture < Gesture::Point;
    constexpr float widestBodies = 3;
    for (const Inhabitant agent : inhabitantsNear(
             crowd, state, body.position, greets ? greetingCarries : companyGap + widestBodies)) {
        if (!adaptsTo(state, agent, visitor)) {
            continue;
        }
        const Adaptation& rates = state.temperOf(agent).adaptation;
        if (greets && look(state, agent, visitor)) {
            change(state, agent, visitor, Cause::Greeting, rates.greeting, events);
        } else if (const auto cause = conductToward(state, agent, intents[agent], visitor)) {
            change(state, agent, visitor, *cause,
                   (cause == Cause::Company ? rates.company : -rates.crowding) * tickSeconds,
                   events);
        }
    }
}

/// One second's drift back to the authored feeling.
void forget(State& state) {
    for (Recollection& recollection : state.memory.recollections) {
        if (const Inhabitant agent = state.find(recollection.agent); agent < state.agents) {
            // This ratio is exp(-rate), to well within what anyone could notice.
            const double rate = std::numbers::ln2 / state.temperOf(agent).adaptation.halfLife;
            recollection.shift *= (2 - rate) / (2 + rate);
        }
    }
}

} // namespace

void adaptFeelings(State& state, const Crowd& crowd, const Intents& intents,
                   std::vector<Event>& events) {
    for (std::size_t i = 0, count = events.size(); i < count; ++i) {
        const Event event = events[i];
        if (event.kind == Event::Kind::Bump && adaptsTo(state, event.other, event.subject)) {
            change(state, event.other, event.subject, Cause::Bump,
                   -state.temperOf(event.other).adaptation.bump, events);
        }
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            judge(state, crowd, intents, visitor, events);
        }
    }
    if ((state.tick + 1) % ticksPerSecond == 0) {
        forget(state);
    }
}

const Recollection* recall(const State& state, Inhabitant agent, Inhabitant visitor) {
    if (!adaptsTo(state, agent, visitor)) {
        return nullptr;
    }
    const auto found = placeIn(state.memory.recollections, state, agent, visitor);
    const bool matches = found != state.memory.recollections.end() &&
                         found->agent == state.roster[agent].id &&
                         found->visitor == state.roster[visitor].id;
    return matches ? &*found : nullptr;
}

double memoryTime(const State& state) {
    return state.memory.clock + secondsAt(state.tick);
}

} // namespace populace
