#include "sim/street/errands.h"

#include "sim/agent_loops.h"
#include "sim/street/activity_round.h"
#include "sim/street/trips.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

constexpr Tick chanceDrawTicks = 60 * ticksPerSecond;
/// It gives up a way on which it has got nowhere for this long.
constexpr Tick errandStuckTicks = 15 * ticksPerSecond;

const std::vector<ActivityRule>& rulesOf(const State& state, Inhabitant agent) {
    return state.socialProfileOf(agent).activities;
}

Tick& needOf(State& state, Inhabitant agent, std::size_t rule) {
    return state.street.needs[std::size_t{agent} * state.street.mostRules + rule];
}

Random errandRandom(const State& state, Inhabitant agent, std::uint64_t occasion) {
    return state.randomOf(agent)["errand"][occasion];
}

void drawChances(State& state, Inhabitant agent, std::uint64_t occasion) {
    Errand& errand = state.street.errands[agent];
    const Random random = errandRandom(state, agent, occasion)["chance"];
    errand.wanted = 0;
    for (std::uint32_t index = 0; const ActivityRule& rule : rulesOf(state, agent)) {
        errand.wanted |= random[index].unit() < rule.chance ? 1U << index : 0;
        ++index;
    }
    errand.drawsAt = state.tick + chanceDrawTicks;
}

bool isOpenNow(const State& state, const Activity& activity) {
    return isBetweenHours(state.settings.clock.hourAt(secondsAt(state.tick)), activity.opens,
                          activity.closes);
}

/// Where it heads for until it is given a place.
Vec3 entranceOf(const State& state, const PlacedActivity& activity, Inhabitant agent) {
    const std::int32_t nearest = std::ranges::min(activity.spots, {}, [&](std::int32_t spot) {
        return lengthSquared(state.street.spot(spot).position - state.kinematics[agent].position);
    });
    return state.street.spot(nearest).placeFor(Body().radius);
}

void beginErrand(State& state, Inhabitant leader, std::int32_t index, bool byMind) {
    const PlacedActivity& activity = state.street.activity(index);
    const Vec3 entrance = activity.spots.empty() ? Vec3(0) : entranceOf(state, activity, leader);
    const Random random = errandRandom(state, leader, state.street.errands[leader].ended);
    for (const Inhabitant member : GroupMembers(state, leader)) {
        Errand& errand = state.street.errands[member];
        errand.activity = index;
        errand.target = entrance;
        errand.left = ticksIn(activity.seconds.sample(random["seconds"]));
        errand.byMind = byMind;
        setStage(state, member, ActivityStage::Approach);
    }
    if (activity.spots.empty()) {
        endErrand(state, leader, ActivityOutcome::NoRoom);
    }
}

/// The most pressing need comes first, and then the nearest of the activities whose chance it drew.
void chooseErrand(State& state, Inhabitant leader) {
    Errand& errand = state.street.errands[leader];
    if (state.tick >= errand.drawsAt && !isOnTrip(state, leader)) {
        drawChances(state, leader, static_cast<std::uint64_t>(state.tick));
    }
    const std::vector<ActivityRule>& rules = rulesOf(state, leader);
    std::optional<std::pair<float, std::size_t>> best;
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const Tick overdue =
            rules[index].every > 0 ? state.tick - needOf(state, leader, index) : -1;
        if (overdue < 0 && (errand.wanted >> index & 1U) == 0) {
            continue;
        }
        if (const PlacedActivity& activity = state.street.activity(rules[index].activity);
            isOpenNow(state, activity)) {
            const std::pair rank(overdue >= 0 ? -static_cast<float>(overdue) / rules[index].every
                                              : distanceToGoal(state, leader, activity.position),
                                 index);
            best = std::min(best.value_or(rank), rank);
        }
    }
    if (best) {
        errand.wanted &= ~(1U << best->second);
        beginErrand(state, leader, rules[best->second].activity, false);
    }
}

/// A seat or a slot is kept for its return. A place in a line or a circle is not.
void interruptErrand(State& state, const GroupMembers& group) {
    for (const Inhabitant member : group) {
        Errand& errand = state.street.errands[member];
        const auto isKind = [&](ActivityType kind) {
            return errand.activity >= 0 && state.street.activity(errand.activity).kind == kind;
        };
        if (isKind(ActivityType::Queue) || isKind(ActivityType::Talk)) {
            errand.spot = noSpot;
            errand.placed = false;
        }
        if (errand.activity != noActivity) {
            errand.returning = errand.returning || errand.stage != ActivityStage::Approach;
            errand.attends = nobody;
            setStage(state, member, ActivityStage::Approach);
        }
    }
}

bool hasNoWayToTarget(const State& state, Inhabitant agent) {
    const bool ended = agent < state.paths.size() &&
                       state.paths[agent].status == Path::Status::Ended &&
                       distanceToGoal(state, agent, state.street.errands[agent].target) > 1;
    return ended || ticksWithoutProgress(state, agent) > errandStuckTicks;
}

/// Runs its timers, and returns how the errand ends if it does.
std::optional<ActivityOutcome> advanceErrand(State& state, Inhabitant leader) {
    Errand& errand = state.street.errands[leader];
    const PlacedActivity& activity = state.street.activity(errand.activity);
    if (errand.stage == ActivityStage::Use) {
        errand.left -= errandRoundTicks;
        return errand.left <= 0 ? std::optional(ActivityOutcome::Done) : std::nullopt;
    }
    const float patience =
        activity.patience.value_or(activity.kind == ActivityType::Queue ? 300 : 20);
    if (!isOpenNow(state, activity)) {
        return ActivityOutcome::Closed;
    }
    if (errand.stage == ActivityStage::Wait && state.tick - errand.since > ticksIn(patience)) {
        return ActivityOutcome::Waited;
    }
    const bool setOff = state.tick - errand.since > ticksPerSecond;
    return setOff && hasNoWayToTarget(state, leader) ? std::optional(ActivityOutcome::NoWay)
                                                     : std::nullopt;
}

/// What the mind of any of a group is asking for.
std::int32_t activityAskedFor(const State& state, const GroupMembers& group) {
    for (const Inhabitant member : group) {
        if (const MindInstance* mind = state.minds.find(member);
            mind != nullptr && mind->joins != 0) {
            return mind->joins - 1;
        }
    }
    return noActivity;
}

/// Returns whether it is on its way to an activity, or at one.
bool updateErrand(State& state, Inhabitant leader) {
    const Errand& errand = state.street.errands[leader];
    const GroupMembers group(state, leader);
    if (std::ranges::any_of(group, [&](Inhabitant one) { return isDistracted(state, one); })) {
        interruptErrand(state, group);
        return false;
    }
    if (errand.activity == ownSeat) {
        const bool free = followsRoutine(state, leader);
        free ? settleAtTarget(state, leader, ActivityStage::Use)
             : setStage(state, leader, ActivityStage::Approach);
        return false;
    }
    const std::int32_t asked = activityAskedFor(state, group);
    const bool free = asked == noActivity && followsRoutine(state, leader);
    if (errand.activity != noActivity && (errand.byMind ? asked != errand.activity : !free)) {
        endErrand(state, leader, ActivityOutcome::Done);
    }
    if (errand.activity != noActivity) {
        if (const auto outcome = advanceErrand(state, leader)) {
            endErrand(state, leader, *outcome);
        }
    } else if (asked != noActivity) {
        beginErrand(state, leader, asked, true);
    } else if (free) {
        chooseErrand(state, leader);
    }
    return errand.activity != noActivity;
}

/// Marks the seats that minds have sat down on.
void markMindsSeats(const State& state, std::vector<bool>& taken) {
    std::vector<std::uint32_t> sitters(state.minds.props.size());
    for (const MindInstance& one : state.minds.instances) {
        if (one.sitsOn != noProp) {
            sitters[static_cast<std::size_t>(one.sitsOn)] |= 1U << one.seatSlot;
        }
    }
    for (std::size_t index = 0; index < taken.size() && !state.minds.instances.empty(); ++index) {
        const Spot& spot = state.street.spots[index];
        if (spot.prop != noProp &&
            (sitters[static_cast<std::size_t>(spot.prop)] >> spot.propSlot & 1U) != 0) {
            taken[index] = true;
        }
    }
}

/// Tells minds which seats are not for them.
void publishSeatClaims(Street& street, const std::vector<bool>& taken) {
    std::ranges::fill(street.seatClaims, 0);
    for (std::size_t index = 0; index < taken.size(); ++index) {
        if (const Spot& spot = street.spots[index]; taken[index] && spot.prop != noProp) {
            street.seatClaims[static_cast<std::size_t>(spot.prop)] |= 1U << spot.propSlot;
        }
    }
}

} // namespace

void setStage(State& state, Inhabitant agent, ActivityStage stage) {
    Errand& errand = state.street.errands[agent];
    if (errand.stage == ActivityStage::Use && stage != ActivityStage::Use &&
        state.kinematics[agent].action == Action::Perform) {
        // Otherwise it would take a bow, as after a show.
        state.kinematics[agent].action = Action::None;
        state.kinematics[agent].actionBegan = 0;
    }
    errand.since = errand.stage == stage ? errand.since : state.tick;
    errand.stage = stage;
}

void endErrand(State& state, Inhabitant leader, ActivityOutcome outcome) {
    constexpr float retrySeconds = 45;
    const std::int32_t activity = state.street.errands[leader].activity;
    const Random random = errandRandom(state, leader, state.street.errands[leader].ended)["need"];
    for (std::size_t index = 0; const ActivityRule& rule : rulesOf(state, leader)) {
        if (rule.activity == activity) {
            const float seconds =
                outcome == ActivityOutcome::Done ? rule.every : std::min(rule.every, retrySeconds);
            needOf(state, leader, index) =
                state.tick + ticksIn(seconds * random.between(0.7F, 1.3F));
        }
        ++index;
    }
    for (const Inhabitant member : GroupMembers(state, leader)) {
        setStage(state, member, ActivityStage::None);
        Errand& errand = state.street.errands[member];
        errand = {.since = state.tick,
                  .wanted = errand.wanted,
                  .drawsAt = state.tick + chanceDrawTicks,
                  .lastActivity = activity,
                  .ended = static_cast<std::uint16_t>(errand.ended + 1),
                  .lastOutcome = outcome};
    }
}

bool hasReachedTarget(const State& state, Inhabitant agent) {
    const float distance = distanceToGoal(state, agent, state.street.errands[agent].target);
    return distance < 0.18F ||
           (distance < 0.6F && ticksWithoutProgress(state, agent) > ticksPerSecond);
}

void settleAtTarget(State& state, Inhabitant agent, ActivityStage stage) {
    const Errand& errand = state.street.errands[agent];
    if (hasReachedTarget(state, agent)) {
        setStage(state, agent, stage);
    } else if (distanceToGoal(state, agent, errand.target) > 0.9F) {
        setStage(state, agent, ActivityStage::Approach);
    }
}

void decideErrands(State& state) {
    // Traffic has its rounds on other ticks.
    if (state.tick % errandRoundTicks != 1) {
        return;
    }
    Street& street = state.street;
    std::vector<std::vector<Inhabitant>> leaders(street.activities.size());
    std::vector<bool> taken(street.spots.size());
    forEachAgent(state, [&](Inhabitant agent) {
        const Errand& errand = street.errands[agent];
        const Inhabitant leader = leaderOfGroup(state, agent);
        if ((leader == nobody || leader == agent) && updateErrand(state, agent)) {
            leaders[static_cast<std::size_t>(errand.activity)].push_back(agent);
        }
        if (errand.spot != noSpot) {
            taken[static_cast<std::size_t>(errand.spot)] = true;
        }
    });
    markMindsSeats(state, taken);
    for (std::size_t index = 0; index < leaders.size(); ++index) {
        const ActivityRound round{state, street.activities[index], std::move(leaders[index]),
                                  taken};
        if (round.activity.kind == ActivityType::Queue) {
            serveQueue(round);
        } else if (round.activity.kind == ActivityType::Talk) {
            formCircles(round);
        } else {
            assignSpots(round);
        }
    }
    publishSeatClaims(street, taken);
}

void resetErrand(State& state, Inhabitant agent) {
    if (state.street.errands.empty()) {
        return;
    }
    Errand& errand = state.street.errands[agent] = {};
    const Random random = errandRandom(state, agent, 0)["start"];
    if (isOnTrip(state, agent)) {
        drawChances(state, agent, 0);
    } else { // Or all the residents would set off at once.
        errand.drawsAt = state.tick + static_cast<Tick>(random.unit() * chanceDrawTicks / 2);
    }
    for (std::size_t index = 0; const ActivityRule& rule : rulesOf(state, agent)) {
        needOf(state, agent, index) = state.tick + ticksIn(rule.every * random[index].unit());
        ++index;
    }
}

void dropActivitiesBehind(State& state, Inhabitant agent, const Vec3& goal) {
    const float remaining = glm::distance(state.kinematics[agent].position, goal);
    for (std::uint32_t index = 0; const ActivityRule& rule : rulesOf(state, agent)) {
        if (glm::distance(state.street.activity(rule.activity).position, goal) >
            remaining + noticingDistance) {
            state.street.errands[agent].wanted &= ~(1U << index);
        }
        ++index;
    }
}

void assignOwnSeat(State& state, Inhabitant agent, std::int32_t spot) {
    const Spot& seat = state.street.spot(spot);
    state.street.errands[agent] = {.activity = ownSeat,
                                   .spot = spot,
                                   .target = seat.placeFor(state.bodyLimits[agent].radius),
                                   .facing = seat.heading,
                                   .stage = ActivityStage::Use,
                                   .placed = true};
}

bool followsRoutine(const State& state, Inhabitant agent) {
    const MindInstance* mind = state.minds.find(agent);
    return mind == nullptr || mind->leavesToRoutine;
}

} // namespace populace
