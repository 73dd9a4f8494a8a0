#include "sim/street/activity_round.h"
#include "sim/traffic/walkers.h"

namespace populace {
namespace {

/// With bodies of the usual size, a circle is then at most 2.5 m across.
constexpr float largestRing = 0.95F;
/// From this far, one who is coming is given room in the ring.
constexpr float ringReach = 2.5F;

/// The members of each circle that has any, by its spot.
using CircleMembers = std::map<std::int32_t, std::vector<Inhabitant>>;

/// Circles differ in how many they take in, and change their minds each minute.
std::size_t capacityOfCircle(const State& state, std::int32_t spot) {
    const auto minute = static_cast<std::uint64_t>(state.tick / (60 * ticksPerSecond));
    return 3 + state.random["circle"][static_cast<std::uint64_t>(spot)][minute].bits() %
                   (maxGroupSize - 2);
}

/// Someone who has nobody to talk to comes first, then a circle with room, and then a new one.
std::int32_t chooseCircle(const ActivityRound& round, const CircleMembers& circles,
                          const GroupMembers& group) {
    std::pair best(std::numeric_limits<float>::max(), noSpot);
    for (const std::int32_t spot : round.activity.spots) {
        const auto circle = circles.find(spot);
        const std::size_t size = circle == circles.end() ? 0 : circle->second.size();
        if (size == 0 || size + group.size() <= capacityOfCircle(round.state, spot)) {
            const float detour = size == 0 ? 20 : size == 1 ? 0 : 8;
            best = std::min(best, {distanceToGoal(round.state, group[0],
                                                  round.state.street.spot(spot).position) +
                                       detour,
                                   spot});
        }
    }
    return best.second;
}

/// In a small room, one whose place would be in a wall stands further in.
Vec3 placeInRing(const State& state, Inhabitant member, const Vec3& centre, Vec2 offset) {
    const BodyCylinder body = state.cylinderOf(member).at(centre);
    for (const float share : {1.F, 0.8F, 0.6F}) {
        if (const Vec3 place = centre + atHeight(offset * share, 0);
            state.scenery->isFree(body.at(place))) {
            return place;
        }
    }
    return centre + atHeight(offset * 0.5F, 0);
}

/// Spaces them evenly in the order in which they stand, and turned so that they move least.
void arrangeRing(const ActivityRound& round, const Vec3& centre, std::vector<Inhabitant> members) {
    const State& state = round.state;
    const auto bearingOf = [&](Inhabitant one) {
        return headingOf(placeOf(state, one) - onGround(centre));
    };
    std::ranges::stable_sort(members, {}, bearingOf);
    const float step = 2 * pi / static_cast<float>(members.size());
    float girth = 0;
    float widest = 0;
    Vec2 turn(0);
    for (std::size_t i = 0; i < members.size(); ++i) {
        girth += 2 * state.bodyLimits[members[i]].radius + 0.3F;
        widest = std::max(widest, state.bodyLimits[members[i]].radius);
        // Those who are there already count for more than one who is coming.
        const float weight = round.errand(members[i]).stage == ActivityStage::Approach ? 0.1F : 1;
        turn += weight * direction(bearingOf(members[i]) - step * static_cast<float>(i));
    }
    const float radius = std::max(std::min(0.2F + girth / (2 * pi), largestRing), 2.2F * widest);
    for (std::size_t i = 0; i < members.size(); ++i) {
        const float bearing = headingOf(turn) + step * static_cast<float>(i);
        round.place(members[i], placeInRing(state, members[i], centre, direction(bearing) * radius),
                    wrapped(bearing + pi));
    }
}

/// Each turn's speaker is another than the last one's.
Inhabitant speakerOfCircle(const State& state, std::int32_t spot,
                           std::span<const Inhabitant> talkers) {
    const Random random = state.random["speaker"][static_cast<std::uint64_t>(spot)];
    const Tick turnTicks = ticksIn(random.between(3, 6));
    const auto turn = static_cast<std::uint64_t>(state.tick / turnTicks);
    const std::size_t half = (talkers.size() + 1) / 2;
    // The turns go to the two halves of the circle by turns.
    return turn % 2 == 0 ? talkers[random[turn].bits() % half]
                         : talkers[half + random[turn].bits() % (talkers.size() - half)];
}

void updateCircle(const ActivityRound& round, std::int32_t spot,
                  std::span<const Inhabitant> members) {
    State& state = round.state;
    const Vec3& centre = state.street.spot(spot).position;
    std::vector<Inhabitant> near;
    std::vector<Inhabitant> talkers;
    for (const Inhabitant member : members) {
        Errand& errand = round.errand(member);
        errand.target = centre;
        errand.placed = false;
        if (distanceToGoal(state, member, centre) < ringReach) {
            near.push_back(member);
        } else {
            setStage(state, member, ActivityStage::Approach);
        }
    }
    arrangeRing(round, centre, near);
    std::erase_if(near, [&](Inhabitant one) {
        return round.errand(one).stage == ActivityStage::Approach && !hasReachedTarget(state, one);
    });
    std::ranges::copy_if(near, std::back_inserter(talkers),
                         [&](Inhabitant one) { return !isCompanionDog(state, one); });
    const Inhabitant speaker = talkers.size() > 1 ? speakerOfCircle(state, spot, talkers) : nobody;
    for (const Inhabitant member : near) {
        if (speaker == nobody && round.errand(member).stage == ActivityStage::Use) {
            endErrand(state, GroupMembers(state, member)[0],
                      ActivityOutcome::Done); // The rest have gone.
        } else if (round.errand(member).activity != noActivity) {
            setStage(state, member,
                     speaker == nobody || isCompanionDog(state, member) ? ActivityStage::Wait
                                                                        : ActivityStage::Use);
            round.errand(member).attends = speaker;
        }
    }
}

} // namespace

void formCircles(const ActivityRound& round) {
    CircleMembers circles;
    const auto enter = [&](const GroupMembers& group, std::int32_t spot) {
        for (const Inhabitant member : group) {
            round.claim(member, spot);
            circles[spot].push_back(member);
        }
    };
    for (const Inhabitant leader : round.leaders) {
        if (const std::int32_t spot = round.errand(leader).spot; spot != noSpot) {
            enter(GroupMembers(round.state, leader), spot);
        }
    }
    for (const Inhabitant leader : round.leaders) {
        const Errand& errand = round.errand(leader);
        if (errand.spot != noSpot ||
            distanceToGoal(round.state, leader, errand.target) > noticingDistance) {
            continue;
        }
        const GroupMembers group(round.state, leader);
        if (const std::int32_t spot = chooseCircle(round, circles, group); spot != noSpot) {
            enter(group, spot);
        } else {
            endErrand(round.state, leader, ActivityOutcome::NoRoom);
        }
    }
    for (const auto& [spot, members] : circles) {
        updateCircle(round, spot, members);
    }
}

} // namespace populace
