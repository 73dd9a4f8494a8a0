#include "sim/street/activity_round.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// Companions would rather do without than be further apart than this.
constexpr float furthestFromLeader = 7;

struct SpotChoice {
    float cost = 0;
    std::vector<std::int32_t> spots; ///< The leader's first.
};

/// Spots for a number of people: near to their leader, and nearer still to each other.
std::optional<SpotChoice> chooseSpots(const ActivityRound& round, Inhabitant leader,
                                      std::size_t count) {
    constexpr std::size_t mostTried = 12;
    const Street& street = round.state.street;
    std::vector<std::pair<float, std::int32_t>> free;
    for (const std::int32_t spot : round.activity.spots) {
        if (!round.isTaken(spot)) {
            free.emplace_back(distanceToGoal(round.state, leader, street.spot(spot).position) +
                                  street.spot(spot).penalty,
                              spot);
        }
    }
    const auto tried = static_cast<std::ptrdiff_t>(
        free.size() < count ? 0 : std::min(free.size(), count == 1 ? 1 : mostTried));
    std::ranges::partial_sort(free, free.begin() + tried);

    std::optional<SpotChoice> best;
    for (const auto& [cost, first] : std::span(free.begin(), free.begin() + tried)) {
        std::vector<std::pair<float, std::int32_t>> near = free;
        for (auto& [distance, spot] : near) {
            distance = glm::distance(street.spot(spot).position, street.spot(first).position);
        }
        std::ranges::partial_sort(near, near.begin() + static_cast<std::ptrdiff_t>(count));
        SpotChoice choice{cost};
        for (const auto& [distance, spot] : std::span(near).first(count)) {
            choice.cost += 4 * distance;
            choice.spots.push_back(spot);
        }
        if (near[count - 1].first <= furthestFromLeader && (!best || choice.cost < best->cost)) {
            best = std::move(choice);
        }
    }
    return best;
}

/// Returns false if there are too few.
bool claimSpots(const ActivityRound& round, const GroupMembers& group) {
    std::vector<Inhabitant> people;
    std::ranges::copy_if(group, std::back_inserter(people), [&](Inhabitant one) {
        return one == group[0] || !isCompanionDog(round.state, one);
    });
    const std::optional<SpotChoice> choice = chooseSpots(round, group[0], people.size());
    for (std::size_t i = 0; choice && i < people.size(); ++i) {
        round.claim(people[i], choice->spots[i]);
    }
    return choice.has_value();
}

/// A dog has no spot, and waits beside its owner's.
void keepToSpots(const ActivityRound& round, const GroupMembers& group) {
    State& state = round.state;
    for (const Inhabitant member : group) {
        Errand& errand = round.errand(member);
        const bool hasSpot = errand.spot != noSpot;
        const Spot& spot = state.street.spot(round.errand(hasSpot ? member : group[0]).spot);
        const float radius = state.bodyLimits[member].radius;
        const Vec2 beside =
            hasSpot ? Vec2(0)
                    : fromBody({0.6F, spot.seat ? 0.55F : -0.45F}, direction(spot.heading));
        round.place(member, spot.placeFor(radius) + atHeight(beside, 0), spot.heading);
        errand.attends = round.activity.watched;
        // A clip or a plugin may move one who takes part away from its slot.
        if (errand.stage != ActivityStage::Use || round.activity.kind != ActivityType::Custom) {
            settleAtTarget(state, member, hasSpot ? ActivityStage::Use : ActivityStage::Wait);
        }
    }
}

} // namespace

void assignSpots(const ActivityRound& round) {
    for (const Inhabitant leader : round.leaders) {
        const Errand& errand = round.errand(leader);
        const GroupMembers group(round.state, leader);
        if (errand.spot == noSpot &&
            distanceToGoal(round.state, leader, errand.target) < noticingDistance &&
            !claimSpots(round, group)) {
            endErrand(round.state, leader, ActivityOutcome::NoRoom);
        } else if (errand.spot != noSpot) {
            keepToSpots(round, group);
        }
    }
}

} // namespace populace
