#include "sim/traffic/traffic.h"

#include "core/language.h"
#include "sim/agent_loops.h"
#include "sim/traffic/bypasses.h"
#include "sim/traffic/gathering.h"
#include "sim/traffic/right_of_way.h"
#include "sim/traffic/tickets.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

constexpr Tick stuckTicks = 10 * ticksPerSecond;

void reportStuck(const State& state, std::vector<Event>& events) {
    const auto hasJustStuck = [&](Inhabitant agent) {
        const Tick over = ticksWithoutProgress(state, agent) - stuckTicks;
        return over >= 0 && over < trafficRoundTicks;
    };
    for (const Inhabitant agent : selectAgents(state, hasJustStuck)) {
        events.push_back({.kind = Event::Kind::Stuck,
                          .tick = state.tick + 1,
                          .subject = agent,
                          .other = state.traffic[agent].waitsFor,
                          .place = onGround(state.kinematics[agent].position)});
    }
}

/// It keeps facing the way that it wants to go, unless it has far to back out.
void obey(const State& state, Inhabitant agent, Intent& intent) {
    const Traffic& traffic = state.traffic[agent];
    const BodyLimits& limits = state.bodyLimits[agent];
    const Vec2 wish = unitOr(onGround(intent.velocity), intent.face);
    const Vec2 offset = traffic.target - onGround(state.kinematics[agent].position);
    const auto stepAt = [&](float speed) {
        return atHeight(noLongerThan(offset * (2 * brakeEasing), speed), 0);
    };
    intent.manoeuvres = traffic.status >= Traffic::Status::Waiting;
    switch (traffic.status) {
    case Traffic::Status::Free:
    case Traffic::Status::Queuing:
        break;
    case Traffic::Status::Skirting:
        intent.velocity = stepAt(0.7F * glm::length(intent.velocity));
        break;
    case Traffic::Status::Gathered:
        intent.velocity = {};
        break;
    case Traffic::Status::Going:
        intent.velocity = noLongerThan(intent.velocity, traffic.speedLimit);
        intent.face = wish;
        intent.queues = true;
        intent.manoeuvres = traffic.hasBottleneck;
        // A crowd that has stalled in the open has nothing to queue for, and works its way round.
        intent.keepsHeadway = traffic.inQueue || !isStalled(state, agent);
        break;
    case Traffic::Status::Waiting:
        intent.velocity = {};
        intent.face = wish;
        intent.queues = true;
        break;
    case Traffic::Status::MakingWay:
        intent.velocity = stepAt(0.99F * limits.sidestepSpeed);
        intent.face = direction(state.kinematics[agent].heading);
        intent.keepsHeadway = false;
        break;
    case Traffic::Status::BackingOut:
        intent.velocity = stepAt(0.8F * limits.maxSpeed);
        intent.face = {};
        break;
    }
}

} // namespace

void directTraffic(State& state, const Crowd& crowd, Intents& intents, std::vector<Event>& events) {
    lookForBottlenecks(state, intents);
    if (state.tick % trafficRoundTicks == 0) {
        updateTickets(state, intents);
        gatherAtGoals(state, crowd, intents);
        assignRightOfWay(state, crowd, intents);
        requestBypasses(state, intents);
        reportStuck(state, events);
    }
    parallelForAgents(state, [&](Inhabitant agent) {
        const Traffic::Status status = state.traffic[agent].status;
        const bool obeys =
            status == Traffic::Status::Gathered
                ? intents[agent].seeks && hasGatheredAt(state, agent, intents[agent].goal)
                : status != Traffic::Status::Free && takesTurns(state, intents, agent);
        if (obeys) {
            obey(state, agent, intents[agent]);
        }
    });
}

std::string explainTraffic(const State& state, Inhabitant agent) {
    const Traffic& traffic = state.traffic[agent];
    const bool stuck = ticksWithoutProgress(state, agent) >= stuckTicks;
    std::string time = !stuck ? ""
                              : say("It is stuck, and has made no progress for {:.0f} s.",
                                    secondsAt(ticksWithoutProgress(state, agent)));
    if (traffic.waitsFor >= state.size()) {
        return time;
    }
    const std::string other = inQuotes(state.roster[traffic.waitsFor].id);
    const std::string lead = stuck ? time + " " : "";
    switch (traffic.status) {
    case Traffic::Status::Gathered:
        return say("It has stopped beside {}, as near to its goal as the others there allow.",
                   other);
    case Traffic::Status::Skirting:
        return say("It walks round {} and the others at its goal, to where there is room.", other);
    case Traffic::Status::Queuing:
    case Traffic::Status::Waiting:
        return lead + say("It is waiting for {}, who has the right of way.", other);
    case Traffic::Status::MakingWay:
    case Traffic::Status::BackingOut:
        return lead + say("It is making way for {}.", other);
    case Traffic::Status::Free:
    case Traffic::Status::Going:
        break;
    }
    if (traffic.bypass == Traffic::Bypass::Impossible) {
        return lead + say("It is waiting for {}, and there is no way round.", other);
    }
    return isStalled(state, agent) ? lead + say("It is waiting for {}, who is in its way.", other)
                                   : "";
}

} // namespace populace
