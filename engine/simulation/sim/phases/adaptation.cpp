#include "sim/phases/adaptation.h"

#include "sim/perception/appraisal.h"
#include "sim/phases/reputation.h"

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t maxChanges = 100;
/// Gaps between bodies: within the first a visitor crowds, and within the second keeps company.
constexpr float crowdingGap = 1;
constexpr float companyGap = 3;
constexpr float walkingSpeed = 0.3F;
constexpr float greetingRange = 15;

auto recollectionPosition(auto& recollections, const State& state, Inhabitant agent,
                          Inhabitant visitor) {
    return std::ranges::lower_bound(
        recollections, std::tie(state.roster[agent].id, state.roster[visitor].id), std::less(),
        [](const Recollection& one) { return std::tie(one.agent, one.visitor); });
}

/// Whether a change is more of an earlier one.
bool continuesChange(const FeelingChange& earlier, const FeelingChange& change) {
    return change.cause != Cause::Bump && change.cause != Cause::Greeting &&
           change.toldBy.empty() && earlier.toldBy.empty() && earlier.cause == change.cause &&
           earlier.victim == change.victim && change.time - earlier.until < 1;
}

/// A visitor does something to an agent, and its friends may see that.
void treatAgent(State& state, const Crowd& crowd, Inhabitant agent, Inhabitant visitor, Cause cause,
                double amount, std::vector<Event>& events) {
    const FeelingChange change{cause, memoryTime(state), memoryTime(state), amount};
    changeFeeling(state, agent, visitor, change, events);
    if (amount < 0) {
        witnessHarassment(state, crowd, agent, visitor, change, events);
    }
}

std::optional<Cause> classifyBehaviour(const State& state, Inhabitant agent, const Intent& intent,
                                       Inhabitant visitor) {
    const Kinematics& own = state.kinematics[agent];
    const Kinematics& theirs = state.kinematics[visitor];
    const Vec2 toward = unitOr(onGround(theirs.position - own.position), Vec2(0));
    const float gap = glm::distance(theirs.position, own.position) -
                      state.bodyLimits[agent].radius - state.bodyLimits[visitor].radius;
    if (gap > companyGap || state.scenery->findOccluder(eyePosition(state, agent),
                                                        eyePosition(state, visitor)) != nullptr) {
        return std::nullopt;
    }
    const Vec2 wish = intent.queues ? intent.face : onGround(intent.velocity);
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

void adaptToVisitor(State& state, const Crowd& crowd, const Intents& intents, Inhabitant visitor,
                    std::vector<Event>& events) {
    const Kinematics& body = state.kinematics[visitor];
    const Gesture gesture = state.inputStates[visitor - state.agents].gesture;
    const bool greets = body.action == Action::Gesture && body.actionBegan == state.tick + 1 &&
                        gesture < Gesture::Point;
    constexpr float widestBodies = 3;
    for (const Inhabitant agent : inhabitantsNear(
             crowd, state, body.position, greets ? greetingRange : companyGap + widestBodies)) {
        if (!adaptsTo(state, agent, visitor)) {
            continue;
        }
        const Adaptation& rates = state.socialProfileOf(agent).adaptation;
        if (greets && testSight(state, agent, visitor)) {
            treatAgent(state, crowd, agent, visitor, Cause::Greeting, rates.greeting, events);
        } else if (const auto cause = classifyBehaviour(state, agent, intents[agent], visitor)) {
            treatAgent(state, crowd, agent, visitor, *cause,
                       (cause == Cause::Company ? rates.company : -rates.crowding) * tickSeconds,
                       events);
        }
    }
}

/// One second's drift back to the authored feeling.
void decayFeelings(State& state) {
    for (Recollection& recollection : state.memory.recollections) {
        if (const Inhabitant agent = state.find(recollection.agent); agent < state.agents) {
            // This ratio is exp(-rate), to well within what anyone could notice.
            const double rate =
                std::numbers::ln2 / state.socialProfileOf(agent).adaptation.halfLife;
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
            treatAgent(state, crowd, event.other, event.subject, Cause::Bump,
                       -state.socialProfileOf(event.other).adaptation.bump, events);
        }
    }
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            adaptToVisitor(state, crowd, intents, visitor, events);
        }
    }
    if ((state.tick + 1) % ticksPerSecond == 0) {
        decayFeelings(state);
        passOnOpinions(state, events);
    }
}

bool adaptsTo(const State& state, Inhabitant agent, Inhabitant visitor) {
    return !state.isVisitor(agent) && state.isVisitor(visitor) &&
           state.socialProfileOf(agent).social.adapts;
}

void changeFeeling(State& state, Inhabitant agent, Inhabitant visitor, FeelingChange change,
                   std::vector<Event>& events) {
    constexpr std::size_t mostAtOnce = 4;
    const Recollection* known = findRecollection(state, agent, visitor);
    const FeelingRule* rule = ruleFor(state, agent, visitor);
    const double authored = rule != nullptr ? rule->value : 0;
    const double before = known != nullptr ? known->shift : 0;
    const double after =
        std::clamp(before + change.amount, std::min(-1 - authored, before), std::max(0.0, before));
    if (after == before) {
        return;
    }

    auto& all = state.memory.recollections;
    auto place = recollectionPosition(all, state, agent, visitor);
    if (known == nullptr) {
        place = all.insert(place, {state.roster[agent].id, state.roster[visitor].id});
    }
    place->shift = after;
    change.amount = after - before;

    std::vector<FeelingChange>& changes = place->changes;
    for (FeelingChange& earlier : changes | std::views::reverse | std::views::take(mostAtOnce)) {
        if (continuesChange(earlier, change)) {
            earlier.until = change.until;
            earlier.amount += change.amount;
            return;
        }
    }
    if (changes.size() >= maxChanges) {
        changes.erase(changes.begin());
    }
    changes.push_back(std::move(change));
    events.push_back({Event::Kind::FeelingChanged, state.tick + 1, agent, visitor,
                      onGround(state.kinematics[agent].position),
                      static_cast<float>(authored + after)});
}

const Recollection* findRecollection(const State& state, Inhabitant agent, Inhabitant visitor) {
    if (!adaptsTo(state, agent, visitor)) {
        return nullptr;
    }
    const auto found = recollectionPosition(state.memory.recollections, state, agent, visitor);
    const bool matches = found != state.memory.recollections.end() &&
                         found->agent == state.roster[agent].id &&
                         found->visitor == state.roster[visitor].id;
    return matches ? &*found : nullptr;
}

double memoryTime(const State& state) {
    return state.memory.clock + secondsAt(state.tick);
}

} // namespace populace
