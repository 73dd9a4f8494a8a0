#include "sim/phases/reputation.h"

#include "core/language.h"
#include "sim/inspection/doing.h"
#include "sim/perception/appraisal.h"
#include "sim/phases/adaptation.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

constexpr float witnessRange = 20;
/// A deed that has shrunk to less than this is not worth telling.
constexpr double leastTold = 0.01;
constexpr std::size_t mostTellers = 12;
/// The victim's account adds only this much for one who saw the deed.
constexpr double shareForWitness = 0.2;

/// From 0 to 1. `stranger` is for one that it has no tie to.
float friendshipOf(const State& state, Inhabitant agent, Inhabitant other, float stranger) {
    constexpr float ofKin = 0.7F;
    if (areCompanions(state, agent, other)) {
        return 1;
    }
    if (const FeelingRule* rule = ruleFor(state, agent, other);
        rule != nullptr && bandOf(rule->value) != FeelingBand::Indifferent) {
        return rule->value < 0 ? 0 : std::min(ofKin + rule->value / 2, 1.F);
    }
    const std::int32_t species = state.identities[agent].species;
    return species != noSpecies && species == state.identities[other].species ? ofKin : stranger;
}

/// Those whom it is speaking to just now.
std::vector<Inhabitant> listenersOf(const State& state, Inhabitant teller) {
    constexpr float speakingDistance = 3;
    std::vector<Inhabitant> listeners;
    if (isInCircle(state, teller) && state.street.errands[teller].attends == teller) {
        for (Inhabitant one = 0; one < state.agents; ++one) {
            if (state.street.errands[one].attends == teller && isInCircle(state, one)) {
                listeners.push_back(one);
            }
        }
    } else if (speakerInGroup(state, teller) == teller) {
        std::ranges::copy_if(GroupMembers(state, teller), std::back_inserter(listeners),
                             [&](Inhabitant one) {
                                 return !isCompanionDog(state, one) &&
                                        gapBetween(state, teller, one) < speakingDistance;
                             });
    }
    std::erase(listeners, teller);
    return listeners;
}

double whenDone(const FeelingChange& change) {
    return change.happened.value_or(change.time);
}

/// What a teller would tell one listener of a visitor. It is as bad as the teller still finds it.
std::optional<FeelingChange> newsFor(const State& state, Inhabitant teller, Inhabitant listener,
                                     Inhabitant visitor) {
    const Recollection& told = *findRecollection(state, teller, visitor);
    const Recollection* known = findRecollection(state, listener, visitor);
    const std::string& tellerId = state.roster[teller].originalId();
    const std::string& listenerId = state.roster[listener].originalId();
    const auto knows = [&](const FeelingChange& deed, bool byHearsay) {
        return known != nullptr &&
               std::ranges::any_of(known->changes, [&](const FeelingChange& it) {
                   return it.victim == deed.victim.value_or(tellerId) && it.cause == deed.cause &&
                          std::abs(whenDone(it) - whenDone(deed)) < 3 &&
                          it.toldBy.empty() != byHearsay;
               });
    };
    // A witness has yet to hear it from the victim.
    const auto isNews = [&](const FeelingChange& deed) {
        return deed.victim != listenerId && deed.toldBy.size() < mostTellers &&
               !knows(deed, true) && !(deed.victim && knows(deed, false));
    };
    double total = 0;
    const FeelingChange* worst = nullptr;
    for (const FeelingChange& deed : told.changes) {
        total += std::min(deed.amount, 0.0);
        worst =
            deed.amount < (worst != nullptr ? worst->amount : 0) && isNews(deed) ? &deed : worst;
    }
    if (worst == nullptr) {
        return std::nullopt;
    }
    FeelingChange news = *worst;
    news.victim = worst->victim.value_or(tellerId);
    news.happened = whenDone(*worst);
    news.toldBy.insert(news.toldBy.begin(), tellerId);
    news.time = news.until = memoryTime(state);
    news.amount *= std::clamp(told.shift / total, 0.0, 1.0) *
                   state.socialProfileOf(listener).adaptation.hearsay *
                   friendshipOf(state, listener, teller, 0.5F) *
                   (knows(*worst, false) ? shareForWitness : 1);
    return news.amount <= -leastTold ? std::optional(std::move(news)) : std::nullopt;
}

std::string describeDeed(const FeelingChange& deed, const std::string& visitor,
                         const std::string& victim) {
    return deed.cause == Cause::Bump       ? say("{} bumped {}", visitor, victim)
           : deed.cause == Cause::Blocking ? say("{} stood in the way of {}", visitor, victim)
                                           : say("{} tailed {}", visitor, victim);
}

std::string describeTime(const State& state, const FeelingChange& deed) {
    const auto seconds = static_cast<int>(std::floor(deed.time - state.memory.clock));
    return seconds < 0 ? say("in an earlier run") : say("at {}:{:02}", seconds / 60, seconds % 60);
}

/// How an agent came to know of what was done to another.
std::string describeNews(const State& state, const FeelingChange& deed,
                         const std::string& visitor) {
    const auto nameOf = [&](const std::string& original) {
        const std::string present = state.originalIds.presentOf(original);
        return present.empty() ? original : present;
    };
    const std::string when = describeTime(state, deed);
    const std::string what = describeDeed(deed, visitor, nameOf(deed.victim.value()));
    if (deed.toldBy.empty()) {
        return say("It saw {} that {}.", when, what);
    }
    std::string text = say("{} told it {} that {}.", nameOf(deed.toldBy.front()), when, what);
    for (std::size_t i = 1; i < deed.toldBy.size(); ++i) {
        text += ' ' + say("{} had it from {}.", nameOf(deed.toldBy[i - 1]), nameOf(deed.toldBy[i]));
    }
    return deed.toldBy.back() == deed.victim
               ? text
               : text + ' ' + say("{} saw it.", nameOf(deed.toldBy.back()));
}

/// Whom an agent has told of a visitor.
std::string describeListeners(const State& state, Inhabitant agent, const std::string& visitor) {
    const auto isFromAgent = [&](const FeelingChange& deed) {
        return !deed.toldBy.empty() && deed.toldBy.front() == state.roster[agent].originalId();
    };
    std::vector<std::string> listeners;
    for (const Recollection& one : state.memory.recollections) {
        if (one.visitor == visitor && std::ranges::any_of(one.changes, isFromAgent)) {
            listeners.push_back(one.agent);
        }
    }
    if (!listeners.empty()) {
        return say("It has told {}.", allOf(listeners));
    }
    return leaderOfGroup(state, agent) == nobody ? say("It has no companion to tell, and would "
                                                       "pass this on only in a circle of talkers.")
                                                 : "";
}

} // namespace

void witnessHarassment(State& state, const Crowd& crowd, Inhabitant victim, Inhabitant visitor,
                       const FeelingChange& change, std::vector<Event>& events) {
    std::vector<Inhabitant> near =
        inhabitantsNear(crowd, state, state.kinematics[victim].position, witnessRange);
    std::ranges::sort(near);
    for (const Inhabitant witness : near) {
        if (witness == victim || !adaptsTo(state, witness, visitor)) {
            continue;
        }
        const float share = state.socialProfileOf(witness).adaptation.witness *
                            friendshipOf(state, witness, victim, 0);
        if (share > 0 &&
            (testSight(state, witness, victim) || testSight(state, witness, visitor))) {
            FeelingChange seen = change;
            seen.amount *= share;
            seen.victim = state.roster[victim].originalId();
            changeFeeling(state, witness, visitor, std::move(seen), events);
        }
    }
}

void passOnOpinions(State& state, std::vector<Event>& events) {
    if (state.street.companions.empty() && state.street.errands.empty()) {
        return;
    }
    // Telling adds recollections, so those who have one are listed first.
    std::vector<IndexPair> opinions;
    for (const Recollection& one : state.memory.recollections) {
        const Inhabitant teller = state.find(one.agent);
        const Inhabitant visitor = state.find(one.visitor);
        if (one.shift <= -leastTold && teller != nobody && visitor != nobody &&
            adaptsTo(state, teller, visitor)) {
            opinions.push_back({teller, visitor});
        }
    }
    std::ranges::sort(opinions);
    for (const auto [teller, visitor] : opinions) {
        for (const Inhabitant listener : listenersOf(state, teller)) {
            if (auto news = adaptsTo(state, listener, visitor)
                                ? newsFor(state, teller, listener, visitor)
                                : std::nullopt) {
                changeFeeling(state, listener, visitor, *std::move(news), events);
            }
        }
    }
}

std::string explainReputation(const State& state, Inhabitant agent, Inhabitant visitor) {
    const Recollection* known = findRecollection(state, agent, visitor);
    if (known == nullptr) {
        return {};
    }
    std::array<const FeelingChange*, 3> worstBySource{};
    for (const FeelingChange& deed : known->changes) {
        const FeelingChange*& worst = worstBySource.at(static_cast<std::size_t>(deed.source()));
        worst = deed.amount < (worst != nullptr ? worst->amount : -leastTold / 2) ? &deed : worst;
    }
    const auto [own, seen, told] = worstBySource;
    const std::string& visitorId = state.roster[visitor].id;
    return sentences({own != nullptr ? say("It remembers that {}, {}.",
                                           describeDeed(*own, visitorId, state.roster[agent].id),
                                           describeTime(state, *own))
                                     : "",
                      seen != nullptr ? describeNews(state, *seen, visitorId) : "",
                      told != nullptr ? describeNews(state, *told, visitorId) : "",
                      own != nullptr || seen != nullptr || told != nullptr
                          ? describeListeners(state, agent, visitorId)
                          : ""});
}

} // namespace populace
