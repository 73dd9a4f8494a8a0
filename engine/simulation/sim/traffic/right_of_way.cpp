#include "sim/traffic/right_of_way.h"

#include "sim/agent_loops.h"
#include "sim/traffic/decisions.h"
#include "sim/traffic/making_way.h"

#include <utility>

namespace populace {
namespace {

/// After waiting this long, someone stops more of the opposite stream from starting.
constexpr Tick burstTicks = 7 * ticksPerSecond;
/// Those who are this near to a claim are asked whether they will meet it head-on.
constexpr float oncomingReach = 3.5F;

class RightOfWay {
public:
    RightOfWay(State& state, const Crowd& crowd, const Intents& intents)
        : state_(state), intents_(intents), parties_(state, crowd, intents) {}

    /// `involved` are those who hold a ticket, or were told something in the last round.
    void run(std::span<const Inhabitant> involved) {
        std::vector<Inhabitant> holders;
        std::ranges::copy_if(involved, std::back_inserter(holders), [&](Inhabitant one) {
            return state_.traffic[one].ticket != Traffic::noTicket;
        });
        // Of equal tickets, the one with the least still to go comes first.
        std::ranges::sort(holders, {}, [&](Inhabitant one) {
            const Traffic& traffic = state_.traffic[one];
            return std::tuple(!state_.isVisitor(one), traffic.returning,
                              traffic.status != Traffic::Status::Going, traffic.ticket,
                              parties_[one].claim.length, one);
        });
        Tick oldest = state_.tick;
        for (const Inhabitant one : holders) {
            oldest = std::min(oldest, state_.traffic[one].ticket);
            consider(one, false, 0);
        }
        for (const Inhabitant one : involved) {
            if (parties_.find(one) == nullptr) {
                recordDecision(state_, parties_, one);
            }
        }
        for (const Party& party : parties_.all()) {
            recordDecision(state_, parties_, party.claim.owner);
        }
        for (const auto& [cornered, claimant] : swaps_) {
            giveTurn(claimant, cornered, oldest - 1);
        }
    }

private:
    /// `leads` is whether someone who is going through a bottleneck comes up behind it.
    void consider(Inhabitant one, bool leads, int depth) {
        constexpr int longestFile = 200;
        Party& party = parties_[one];
        if (std::exchange(party.considered, true)) {
            return;
        }
        const bool started = state_.traffic[one].status == Traffic::Status::Going ||
                             (party.bottleneck && party.bottleneck->from == 0);
        if (party.heldBackBy != nobody && !leads && !started &&
            party.status == Traffic::Status::Free) {
            wait(one, party.heldBackBy, party.claim.length);
        }
        if (party.status != Traffic::Status::Free) {
            holdBackOncoming(one);
            return;
        }
        for (const Inhabitant other : parties_.near(party.claim, 0)) {
            if (!party.bottleneck && queuesBehind(one, other)) {
                wait(one, other, gapBetween(state_, one, other));
            } else if (depth < longestFile && mayLead(other, one) && isLeader(other, one)) {
                consider(other, party.bottleneck.has_value(), depth + 1);
                party.inQueue = party.inQueue || parties_[other].inQueue;
                party.follows =
                    party.follows || (parties_[other].status == Traffic::Status::Going &&
                                      gapBetween(state_, one, other) < 0.4F);
            }
        }
        if (party.status == Traffic::Status::Free && !party.cornered) {
            go(one);
        }
    }

    bool gaveWay(Inhabitant one, Inhabitant other) const {
        const Traffic& last = state_.traffic[one];
        return last.waitsFor == other && last.status >= Traffic::Status::Waiting;
    }

    /// One who has given up its turn may not, nor one who is wedged and could not move the other.
    bool mayLead(Inhabitant one, Inhabitant behind) const {
        const Inhabitant taker = state_.traffic[one].waitsFor;
        const bool gaveUpTurn =
            taker < state_.size() && gaveWay(one, taker) && isStalled(state_, taker);
        return !gaveUpTurn && !(isOutranked(one, behind) && isStalled(state_, one));
    }

    /// One who only goes back to its place does not turn back one who has further to go.
    bool isOutranked(Inhabitant one, Inhabitant other) const {
        return state_.traffic[one].returning && !state_.traffic[other].returning &&
               !isAtRest(state_, intents_, other);
    }

    /// Whether one is ahead of another, and going its way. Of two who are in each other's way, the
    /// one who is less blocked leads.
    bool isLeader(Inhabitant ahead, Inhabitant behind) {
        if (!isTravelling(state_, intents_, ahead) ||
            state_.traffic[ahead].status == Traffic::Status::Gathered) {
            return false;
        }
        const Claim& first = parties_[ahead].claim;
        const Claim& second = parties_[behind].claim;
        if (!second.covers(state_.cylinderOf(ahead)) ||
            first.way.project(second.way.at(0), first.length).distance <=
                second.way.project(first.way.at(0), second.length).distance) {
            return false;
        }
        const auto overlap = overlapOf(second, first.way, first.radius);
        return overlap && overlap->advance() > 0.2F;
    }

    /// Whether one stands in line behind another who waits. Now and then it tries to go all the
    /// same, so that a ring of them cannot wait for ever.
    bool queuesBehind(Inhabitant one, Inhabitant other) {
        constexpr Tick longestInLine = 20 * ticksPerSecond;
        const Traffic& own = state_.traffic[one];
        return !state_.isVisitor(one) && state_.traffic[other].status == Traffic::Status::Waiting &&
               state_.traffic[other].inQueue && !gaveWay(other, one) &&
               (own.status != Traffic::Status::Waiting ||
                state_.tick - own.since < longestInLine) &&
               isLeader(other, one);
    }

    void go(Inhabitant one) {
        Party& party = parties_[one];
        party.status = Traffic::Status::Going;
        const Claim& claim = party.claim;
        const std::vector<Inhabitant> near =
            parties_.near(claim, party.bottleneck ? oncomingReach : 0.3F);
        for (const Inhabitant other : near) {
            if (const auto meets = canBeTold(other, one) ? meetingOf(other, party) : std::nullopt) {
                wait(other, one, *meets);
            }
        }
        for (const Inhabitant other : near) {
            if (!claim.covers(state_.cylinderOf(other))) {
                continue;
            }
            party.waitsFor = party.waitsFor == nobody ? other : party.waitsFor;
            const Party& theirs = parties_[other];
            const bool inTheWay = theirs.status != Traffic::Status::Free ||
                                  !isTravelling(state_, intents_, other) ||
                                  state_.traffic[other].status == Traffic::Status::Gathered ||
                                  (isLocked(one, other) && gapBetween(state_, one, other) < 0.3F);
            if (inTheWay && canBeTold(other, one) && !makeWay(parties_, other, claim) &&
                isStalled(state_, one)) {
                swaps_.emplace_back(other, one);
            }
        }
    }

    /// Whether steering has failed to get one past another. In the open it is given longer, since a
    /// crowd that mills about sorts itself into lanes. Only the head of a file can be locked.
    bool isLocked(Inhabitant one, Inhabitant other) const {
        constexpr Tick patience = 4 * ticksPerSecond;
        return isStalled(state_, one) && !parties_.find(one)->follows &&
               (state_.traffic[one].hasBottleneck || state_.isVisitor(one) ||
                (ticksWithoutProgress(state_, one) >= patience &&
                 ticksWithoutProgress(state_, other) >= patience / 2));
    }

    /// Nobody gives up a better place at a shared goal, and those who have a feeling toward a
    /// visitor do not make way for it.
    bool canBeTold(Inhabitant one, Inhabitant claimant) {
        const bool gathersFirst =
            sharesGoal(intents_, claimant, one) && !shouldMoveUp(state_, one, claimant) &&
            (!parties_[claimant].inQueue || !isTravelling(state_, intents_, one) ||
             state_.traffic[one].status == Traffic::Status::Gathered) &&
            isAheadOf(state_, intents_, one, claimant);
        return takesTurns(state_, intents_, one) && !parties_[one].isDecided() && !gathersFirst &&
               !isOutranked(claimant, one) && !comesBackTooLate(state_, intents_, claimant, one) &&
               !(state_.isVisitor(claimant) && state_.reactions[one].mode != Mode::Calm);
    }

    /// How far along its way someone would get in a claimant's way, if it would.
    std::optional<float> meetingOf(Inhabitant one, const Party& claimant) {
        const Claim& own = parties_[one].claim;
        // In the open, those who meet steer round each other, until that fails.
        const bool canSteerPast = !claimant.bottleneck && !isLocked(claimant.claim.owner, one);
        const bool hasGivenWay = gaveWay(one, claimant.claim.owner);
        const auto overlap = state_.traffic[one].status == Traffic::Status::Gathered ||
                                     (canSteerPast && !hasGivenWay)
                                 ? std::nullopt
                                 : overlapOf(claimant.claim, own.way, own.radius);
        if (!overlap || own.length == 0) {
            return std::nullopt;
        }
        const bool headOn =
            overlap->advance() < -0.3F &&
            (claimant.bottleneck ? overlap->along.to <= claimant.bottleneck->to &&
                                       overlap->along.from >= claimant.bottleneck->from
                                 : !canSteerPast && overlap->begins == 0);
        // One who has given way does not step back in until the other is past.
        const bool tooSoon =
            hasGivenWay && overlap->advance() < 0.8F && overlap->along.from > 0.05F;
        return headOn || tooSoon ? std::optional(overlap->begins) : std::nullopt;
    }

    /// It walks on until it is near the bottleneck or the claim, and then stands.
    void wait(Inhabitant one, Inhabitant other, float distance) {
        constexpr float standOff = 1.3F;
        Party& party = parties_[one];
        const bool stands = state_.traffic[one].status >= Traffic::Status::Waiting ||
                            distance < standOff / 2 ||
                            (party.bottleneck && party.bottleneck->from < standOff);
        party.status =
            std::max(party.status, stands ? Traffic::Status::Waiting : Traffic::Status::Queuing);
        party.waitsFor = party.waitsFor == nobody ? other : party.waitsFor;
        party.inQueue = party.inQueue || parties_[other].inQueue || state_.traffic[other].inQueue;
    }

    void holdBackOncoming(Inhabitant one) {
        const Party& party = parties_[one];
        if (!party.bottleneck || party.makesWay()) {
            return;
        }
        // It takes longer to change the direction of a long lane, so that is done less often.
        const float length = party.bottleneck->to - party.bottleneck->from;
        if (state_.tick - state_.traffic[one].ticket < burstTicks + ticksIn(length)) {
            return;
        }
        for (const Inhabitant other : parties_.near(party.claim, oncomingReach)) {
            if (state_.traffic[other].hasBottleneck && !parties_[other].considered &&
                parties_[other].heldBackBy == nobody && meetingOf(other, party)) {
                parties_[other].heldBackBy = one;
            }
        }
    }

    /// One who is cornered comes out first.
    void giveTurn(Inhabitant from, Inhabitant to, Tick ticket) {
        Traffic& giver = state_.traffic[from];
        Traffic& taker = state_.traffic[to];
        if (giver.status == Traffic::Status::Going && isTravelling(state_, intents_, to) &&
            state_.tick - giver.since >= ticksPerSecond) {
            taker.ticket = ticket;
            taker.returning = false; // Or it would still come last.
            taker.status = Traffic::Status::Going;
            taker.since = state_.tick;
            giver.status = Traffic::Status::Waiting;
            giver.waitsFor = to;
        }
    }

    State& state_;
    const Intents& intents_;
    Parties parties_;
    std::vector<std::pair<Inhabitant, Inhabitant>> swaps_; ///< The cornered, and their claimants.
};

} // namespace

void assignRightOfWay(State& state, const Crowd& crowd, const Intents& intents) {
    const std::vector<Inhabitant> involved = selectPresent(state, [&](Inhabitant one) {
        const Traffic& traffic = state.traffic[one];
        return traffic.status != Traffic::Status::Free || traffic.ticket != Traffic::noTicket ||
               traffic.waitsFor != nobody;
    });
    if (!involved.empty()) {
        RightOfWay(state, crowd, intents).run(involved);
    }
}

} // namespace populace
