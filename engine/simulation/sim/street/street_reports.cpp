#include "sim/street/street_reports.h"

#include "core/language.h"
#include "core/text.h"
#include "sim/agent_loops.h"
#include "sim/street/companions.h"
#include "sim/street/errands.h"
#include "sim/street/trips.h"
#include "world/references.h"

namespace populace {
namespace {

/// Those at the same activity who pass a test.
std::vector<std::string> othersAt(const State& state, Inhabitant agent, const auto& test) {
    std::vector<std::string> ids;
    forEachAgent(state, [&](Inhabitant other) {
        const Errand& theirs = state.street.errands[other];
        if (other != agent && theirs.activity == state.street.errands[agent].activity &&
            test(theirs)) {
            ids.push_back(state.roster[other].id);
        }
    });
    return ids;
}

std::string explainWaiting(const State& state, Inhabitant agent, const PlacedActivity& activity) {
    const Inhabitant leader = GroupMembers(state, agent)[0];
    const Errand& errand = state.street.errands[leader];
    const std::string id = inQuotes(activity.id);
    if (errand.stage == ActivityStage::Use) {
        return say("It waits beside {} at {}.", state.roster[leader].id, id);
    }
    if (activity.kind != ActivityType::Queue) {
        return say("It is waiting at {} for someone to talk to.", id);
    }
    if (errand.spot != noSpot) {
        return say("Its turn has come at {}, and it steps up to the counter.", id);
    }
    const std::size_t ahead = othersAt(state, agent, [&](const Errand& theirs) {
                                  return theirs.stage == ActivityStage::Wait &&
                                         theirs.spot == noSpot && theirs.since < errand.since;
                              }).size();
    return say("It has waited {:.0f} s in the queue for {}, and is number {} in line.",
               secondsAt(state.tick - errand.since), id, ahead + 1);
}

std::string explainUse(const State& state, Inhabitant agent, const PlacedActivity& activity) {
    const Errand& errand = state.street.errands[agent];
    const double left = secondsAt(state.street.errands[GroupMembers(state, agent)[0]].left);
    const std::string id = inQuotes(activity.id);
    switch (activity.kind) {
    case ActivityType::Queue:
        return say("It is being served at {}, for {:.0f} s more.", id, left);
    case ActivityType::Sit:
        return say("It sits at {}, for {:.0f} s more.", id, left);
    case ActivityType::Talk:
        return say("It talks with {} at {}, for {:.0f} s more.",
                   allOf(othersAt(state, agent,
                                  [&](const Errand& theirs) {
                                      return theirs.spot == errand.spot &&
                                             theirs.stage == ActivityStage::Use;
                                  })),
                   id, left);
    case ActivityType::Watch:
        return say("It watches {}, for {:.0f} s more.",
                   activity.watched == nobody ? id : state.roster[activity.watched].id, left);
    case ActivityType::Custom:
        break;
    }
    return say("It takes part in {}, for {:.0f} s more.", id, left);
}

std::string explainGivingUp(const State& state, const Errand& errand) {
    constexpr Tick remembered = 30 * ticksPerSecond;
    if (errand.lastActivity < 0 || state.tick - errand.since > remembered) {
        return {};
    }
    const std::string id = inQuotes(state.street.activity(errand.lastActivity).id);
    switch (errand.lastOutcome) {
    case ActivityOutcome::NoRoom:
        return say("It gave up {}, since there was no room.", id);
    case ActivityOutcome::TooLong:
        return say("It gave up {}, since the line was too long.", id);
    case ActivityOutcome::Waited:
        return say("It gave up {}, since its patience ran out.", id);
    case ActivityOutcome::Closed:
        return say("It gave up {}, which has closed.", id);
    case ActivityOutcome::NoWay:
        return say("It gave up {}, since it could not get there.", id);
    case ActivityOutcome::Done:
        break;
    }
    return say("It has finished at {}.", id);
}

std::string explainErrand(const State& state, Inhabitant agent) {
    if (state.street.errands.empty()) {
        return {};
    }
    const Errand& errand = state.street.errands[agent];
    if (errand.activity == noActivity) {
        return explainGivingUp(state, errand);
    }
    if (errand.activity == ownSeat) {
        return errand.stage == ActivityStage::Use ? say("It sits in its seat.")
                                                  : say("It will go back to its seat.");
    }
    const PlacedActivity& activity = state.street.activity(errand.activity);
    if (errand.stage == ActivityStage::Approach) {
        return errand.returning ? say("A feeling took it away from {}, and it will go back.",
                                      inQuotes(activity.id))
                                : say("It is on its way to {}.", inQuotes(activity.id));
    }
    return (errand.stage == ActivityStage::Wait ? explainWaiting : explainUse)(state, agent,
                                                                               activity);
}

std::string explainTrip(const State& state, Inhabitant agent) {
    if (!isOnTrip(state, agent)) {
        return {};
    }
    const Trip& trip = state.tripOf(agent);
    const PeopleStream& stream = state.street.streams[trip.stream];
    return stream.isWalkway()
               ? say("It walks along {}, and leaves at its end.", inQuotes(stream.id))
               : say("It came from {}, and is bound for {}.", inQuotes(stream.id),
                     inQuotes(state.street.sinks[static_cast<std::size_t>(trip.sink)].id));
}

std::string explainCompanions(const State& state, Inhabitant agent) {
    std::vector<std::string> others;
    for (const Inhabitant member : GroupMembers(state, agent)) {
        if (member != agent) {
            others.push_back(state.roster[member].id);
        }
    }
    return others.empty() ? "" : say("It keeps with {}.", allOf(others));
}

} // namespace

std::string groupIdOf(const State& state, Inhabitant one) {
    const Errand* errand = errandOf(state, one);
    if (errand != nullptr && errand->activity >= 0 && errand->stage != ActivityStage::Approach) {
        if (const PlacedActivity& activity = state.street.activity(errand->activity);
            activity.kind == ActivityType::Talk) {
            return memberId(activity.id,
                            static_cast<std::uint32_t>(errand->spot - activity.spots.front() + 1));
        }
    }
    const Inhabitant leader = leaderOfGroup(state, one);
    return leader == nobody ? "" : state.roster[leader].id;
}

std::string_view activityIdOf(const State& state, Inhabitant one) {
    const Errand* errand = errandOf(state, one);
    return errand != nullptr && errand->activity >= 0 ? state.street.activity(errand->activity).id
                                                      : std::string_view();
}

std::string_view stageNameOf(const State& state, Inhabitant one) {
    constexpr std::array names{"", "approach", "wait", "use"};
    const Errand* errand = errandOf(state, one);
    return names.at(errand != nullptr ? static_cast<std::size_t>(errand->stage) : 0);
}

bool isTalking(const State& state, Inhabitant one) {
    return isInCircle(state, one) ? state.street.errands[one].attends == one
                                  : speakerInGroup(state, one) == one;
}

void addErrandActivities(std::vector<AgentActivity>& activities, const State& state) {
    if (state.street.errands.empty()) {
        return;
    }
    const auto ofMinds = std::ssize(activities);
    const auto entryOf = [&](Inhabitant agent) -> AgentActivity& {
        const auto known = std::ranges::equal_range(
            activities.begin(), activities.begin() + ofMinds, agent, {}, &AgentActivity::agent);
        return known.empty() ? activities.emplace_back(AgentActivity{agent}) : known.front();
    };
    forEachAgent(state, [&](Inhabitant agent) {
        const Kinematics& body = state.kinematics[agent];
        const PlacedActivity* activity = activityInUse(state, agent);
        if (const Spot* spot = seatInUse(state, agent);
            spot != nullptr && !isDistracted(state, agent)) {
            // It sits down once it has turned its back to the seat.
            if (glm::dot(direction(body.heading), direction(spot->heading)) > 0.9F) {
                const Vec3 offset = *spot->seat - body.position;
                entryOf(agent).seat =
                    atHeight(fromBody(onGround(offset), direction(-body.heading)), offset.y);
            }
        } else if (activity != nullptr && body.action == Action::Perform &&
                   !activity->clip.empty()) {
            AgentActivity& entry = entryOf(agent);
            entry.clip = activity->clip;
            entry.everyday = true;
        }
    });
    std::ranges::inplace_merge(activities, activities.begin() + ofMinds, {}, &AgentActivity::agent);
}

std::string explainStreetLife(const State& state, Inhabitant agent) {
    std::string text;
    for (const std::string& sentence : {explainErrand(state, agent), explainTrip(state, agent),
                                        explainCompanions(state, agent)}) {
        text += text.empty() || sentence.empty() ? sentence : " " + sentence;
    }
    return text;
}

} // namespace populace
