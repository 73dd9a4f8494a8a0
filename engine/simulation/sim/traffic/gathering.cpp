#include "sim/traffic/gathering.h"

#include "sim/agent_loops.h"
#include "sim/traffic/resting_crowd.h"

namespace populace {
namespace {

/// It stops this near to one who rests.
constexpr float gatheringGap = 0.35F;

/// Further from its goal than this, it looks for a gathering only once it is blocked.
constexpr float widestGathering = 30;

/// In rounds. After this long it settles for where it is.
constexpr int longestSkirting = 30 * ticksPerSecond / trafficRoundTicks;

/// What one agent does about those who rest at its goal.
struct GatheringChoice {
    Traffic::Status status = Traffic::Status::Free;
    Inhabitant beside = nobody;
    Vec2 target{0};
};

/// Once a second, and not for everyone at once.
bool isDue(const State& state, Inhabitant agent) {
    return isRoundFor(state, agent, ticksPerSecond / trafficRoundTicks);
}

class Gathering {
public:
    Gathering(const State& state, const Crowd& crowd, const Intents& intents)
        : state_(state), crowd_(crowd), intents_(intents), resting_(state, crowd, intents) {}

    GatheringChoice choose(Inhabitant agent) const {
        const Vec3& goal = intents_[agent].goal;
        const bool gathered = hasGatheredAt(state_, agent, goal);
        const bool blocked = ticksWithoutProgress(state_, agent) >= ticksPerSecond;
        const bool slowedNearGoal = state_.kinematics[agent].hindrance >= 0.1F &&
                                    distanceToGoal(state_, agent, goal) < widestGathering;
        if (!gathered && !blocked && !slowedNearGoal &&
            state_.traffic[agent].status != Traffic::Status::Skirting) {
            return {};
        }
        const std::vector<Inhabitant> near = inhabitantsBeside(crowd_, state_, agent, skirtingGap);
        const Inhabitant ahead = nearestAhead(agent, near, blocked || gathered);
        if (ahead == nobody) {
            return {};
        }
        // One who has stopped looks for a better place now and then.
        const bool settled = state_.traffic[agent].skirted >= longestSkirting ||
                             (gathered ? !isDue(state_, agent) : blocked);
        if (!settled && !gathered &&
            resting_.isOpen(agent, near, glm::normalize(onGround(intents_[agent].velocity)))) {
            return {};
        }
        if (const auto round = settled ? std::nullopt : resting_.stepRound(agent, near)) {
            return {Traffic::Status::Skirting, ahead, *round};
        }
        return gathered || gapBetween(state_, agent, ahead) < gatheringGap
                   ? GatheringChoice{Traffic::Status::Gathered, ahead, onGround(goal)}
                   : GatheringChoice();
    }

    /// It stands among so many that nobody could slip between them.
    bool isInKnot(Inhabitant agent) const {
        constexpr int fewestNeighbours = 3;
        return isAtRest(state_, intents_, agent) &&
               std::ranges::count_if(
                   inhabitantsBeside(crowd_, state_, agent, 1.5F * state_.bodyLimits[agent].radius),
                   [&](Inhabitant other) { return isAtRest(state_, intents_, other); }) >=
                   fewestNeighbours;
    }

private:
    /// The nearest who rests between an agent and its goal, and belongs to a gathering there.
    Inhabitant nearestAhead(Inhabitant agent, std::span<const Inhabitant> near,
                            bool stopped) const {
        const Vec3& goal = intents_[agent].goal;
        const BodyLimits& limits = state_.bodyLimits[agent];
        const float distance = distanceToGoal(state_, agent, goal);
        // When several close in at once and none fits, all but the nearest stop.
        const bool contends = stopped && distance < limits.tolerance + 3 * limits.radius;
        std::pair nearest(std::numeric_limits<float>::max(), nobody);
        for (const Inhabitant other : near) {
            const std::pair candidate(gapBetween(state_, agent, other), other);
            const bool gathers =
                isAheadOf(state_, intents_, other, agent) &&
                (sharesGoal(intents_, agent, other)
                     ? (isAtRest(state_, intents_, other) || contends) &&
                           !shouldMoveUp(state_, other, agent)
                     : isAtRest(state_, intents_, other) && joinsGoal(other, goal));
            const bool bars = stopped && comesBackTooLate(state_, intents_, agent, other) &&
                              glm::dot(placeOf(state_, other) - placeOf(state_, agent),
                                       onGround(intents_[agent].velocity)) > 0;
            if (candidate < nearest && (gathers || bars) &&
                state_.scenery->findOccluder(eyePosition(state_, agent),
                                             eyePosition(state_, other)) == nullptr) {
                nearest = candidate;
            }
        }
        return nearest.second;
    }

    /// Whether someone who has no goal stands on this one, or is in a crowd that does.
    bool joinsGoal(Inhabitant one, const Vec3& goal) const {
        constexpr float largestCrowd = 15;
        constexpr float leastCover = 0.15F; // Of the ground between it and the goal.
        const float distance = distanceToGoal(state_, one, goal);
        if (intents_[one].arrived || intents_[one].seeks || distance > largestCrowd) {
            return false;
        }
        bool taken = false;
        float covered = 0;
        for (const Inhabitant other : resting_.restingWithin(goal, distance + 0.01F)) {
            const float radius = state_.bodyLimits[other].radius;
            taken = taken || distanceToGoal(state_, other, goal) <
                                 radius + state_.bodyLimits[other].tolerance / 2;
            covered += square(radius);
        }
        return taken && covered >= leastCover * square(distance);
    }

    const State& state_;
    const Crowd& crowd_;
    const Intents& intents_;
    RestingCrowd resting_;
};

} // namespace

void gatherAtGoals(State& state, const Crowd& crowd, const Intents& intents) {
    const Gathering gathering(state, crowd, intents);
    // All choose before any status changes.
    std::vector<GatheringChoice> choices(state.agents);
    parallelForAgents(state, [&](Inhabitant agent) {
        if (intents[agent].seeks && !intents[agent].insists && wishesToMove(intents[agent]) &&
            state.traffic[agent].status < Traffic::Status::MakingWay) {
            choices[agent] = gathering.choose(agent);
        }
        if (isDue(state, agent)) {
            state.traffic[agent].inKnot = gathering.isInKnot(agent);
        }
    });
    parallelForAgents(state, [&](Inhabitant agent) {
        Traffic& traffic = state.traffic[agent];
        const auto& [status, beside, target] = choices[agent];
        if (status != Traffic::Status::Free) {
            const bool moved =
                glm::distance(traffic.mark, onGround(state.kinematics[agent].position)) > 0.2F;
            const bool progressed = moved || status == Traffic::Status::Gathered;
            traffic = {
                .target = target,
                .mark = progressed ? onGround(state.kinematics[agent].position) : traffic.mark,
                .progressed = progressed ? state.tick : traffic.progressed,
                .waitsFor = beside,
                .exit = traffic.exit,
                .status = status,
                .hasBottleneck = traffic.hasBottleneck && status == Traffic::Status::Gathered,
                .inKnot = traffic.inKnot,
                .returning = traffic.returning,
                .skirted = traffic.skirted};
            if (status == Traffic::Status::Skirting) {
                ++traffic.skirted;
            }
        } else if (traffic.isGathering()) {
            traffic.status = Traffic::Status::Free;
        } else if (traffic.skirted > 0 && isDue(state, agent)) {
            --traffic.skirted;
        }
    });
}

} // namespace populace
