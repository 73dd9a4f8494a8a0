#include "sim/animats/deciding.h"

#include "sim/animats/eye_rays.h"
#include "sim/parallel.h"

namespace populace {
namespace {

/// Receptors fall on a small body only now and then, so it counts as seen for this long.
constexpr Tick noticedTicks = ticksPerSecond / 2;

bool isOfSpecies(const State& state, Inhabitant one, std::span<const std::int32_t> species) {
    return std::ranges::count(species, state.identities[one].species) > 0;
}

bool isKin(const State& state, Inhabitant one, Inhabitant other) {
    const std::int32_t species = state.identities[one].species;
    return species != noSpecies && species == state.identities[other].species;
}

void updateNoticed(Animat& animat, std::span<const Inhabitant> fresh, Tick now) {
    std::vector<NoticedBody>& noticed = animat.noticed;
    std::erase_if(noticed, [&](const NoticedBody& it) { return it.until <= now; });
    for (const Inhabitant one : fresh) {
        auto place = std::ranges::lower_bound(noticed, one, {}, &NoticedBody::one);
        place = place != noticed.end() && place->one == one ? place : noticed.insert(place, {one});
        place->until = now + noticedTicks;
    }
}

/// For drives with no eyes. The cone identifies all that is in it, and is never mistaken.
Sight lookByCone(const State& state, const Crowd& crowd, const Animat& animat) {
    const Inhabitant agent = animat.agent;
    const Attention attention = attentionOf(animat.status);
    const Senses& senses = state.senses[agent];
    const Vec3 centre = centreOf(state, agent);
    Sight sight;
    const auto add = [&](Interest interest, const Vec3& position) {
        if (!attention.includes(interest)) {
            return;
        }
        sight.percepts.push_back({interest, position});
        if (attention.fixates && interest == attention.focus &&
            (!sight.target ||
             lengthSquared(position - centre) < lengthSquared(sight.target->position - centre))) {
            sight.target = sight.percepts.back();
            sight.course = unitOr(position - centre, state.kinematics[agent].look);
        }
    };
    for (const Inhabitant other :
         inhabitantsNear(crowd, state, state.kinematics[agent].position, senses.sight)) {
        const Interest interest = isOfSpecies(state, other, animat.parts->predators)
                                      ? Interest::Predator
                                  : isOfSpecies(state, other, animat.parts->prey) ? Interest::Prey
                                  : isKin(state, agent, other)                    ? Interest::Kin
                                                                                  : Interest::Lure;
        if (other != agent && interest != Interest::Lure && testSight(state, agent, other)) {
            add(interest, centreOf(state, other));
        }
    }
    for (const auto& [pellet, dropped] : state.animats.food) {
        const Vec3 offset = pellet.position - centre;
        const float ahead = glm::dot(offset, state.kinematics[agent].look);
        if (animat.parts->takesFood && lengthSquared(offset) < square(senses.sight) &&
            ahead * std::abs(ahead) >= senses.cone * lengthSquared(offset) &&
            state.scenery->findOccluder(centre, pellet.position) == nullptr) {
            add(Interest::Food, pellet.position);
        }
    }
    return sight;
}

/// `courting` has a flag for each animat, from before this tick.
std::vector<NearBody> bodiesNear(const State& state, const Crowd& crowd, const Animat& animat,
                                 std::span<const std::uint8_t> courting) {
    constexpr float feltWithinLengths = 3;
    const Inhabitant agent = animat.agent;
    const float reach = feltWithinLengths * lengthOf(state, agent);
    std::vector<NearBody> near;
    for (const Inhabitant other :
         inhabitantsNear(crowd, state, state.kinematics[agent].position, reach)) {
        if (other != agent && state.identities[other].travel == Locomotion::Swim) {
            const Animat* theirs = state.animats.find(other);
            near.push_back(
                {centreOf(state, other), state.kinematics[other].velocity, lengthOf(state, other),
                 isKin(state, agent, other), isOfSpecies(state, other, animat.parts->prey),
                 theirs != nullptr &&
                     courting[static_cast<std::size_t>(theirs - state.animats.all.data())] != 0});
        }
    }
    return near;
}

float clearanceOf(const State& state, Inhabitant agent, const WaterVolume* water,
                  const Vec3& direction, float limit) {
    const Vec3 centre = centreOf(state, agent);
    const float radius = state.bodyLimits[agent].radius;
    const Area& ground = state.scenery->ground();
    const WaterVolume whole{
        atHeight(ground.centre(), centre.y - 1), {0, 1}, atHeight(ground.size(), 2)};
    const Vec3 level(direction.x, 0, direction.z);
    float room = std::min((water != nullptr ? *water : whole).span(centre, level).y,
                          whole.span(centre, level).y);
    if (const auto hit = state.scenery->raycast(centre, centre + direction * (limit + radius))) {
        room = std::min(room, glm::distance(hit->point, centre));
    }
    return std::clamp(room - radius, 0.F, limit);
}

Decision askDrives(const State& state, Animat& animat, const Sight& sight,
                   std::span<const NearBody> near) {
    const Inhabitant agent = animat.agent;
    const AnimatBody body = animatBodyOf(state, agent);
    const WaterVolume* water = state.animats.waterAt(body.centre);
    const Body& kind = state.roster[agent].body;
    const RoutineSettings& routine = state.routines[agent];
    const float highest = water != nullptr
                              ? std::min(kind.highest + kind.radius, water->surface() - kind.radius)
                              : kind.highest + kind.radius;
    const float lowest =
        std::max(kind.lowest, state.scenery->floorBelow(body.centre)) + kind.radius;
    return animat.parts->drives->decide({.body = body,
                                         .sight = sight,
                                         .near = near,
                                         .clearance =
                                             [&](const Vec3& direction, float limit) {
                                                 return clearanceOf(state, agent, water, direction,
                                                                    limit);
                                             },
                                         .heights = {std::min(lowest, highest), highest},
                                         .home = routine.home,
                                         .range = routine.range,
                                         .cruisingSpeed = routine.speed,
                                         .topSpeed = state.bodyLimits[agent].maxSpeed,
                                         .colour = seenColourOf(state, agent),
                                         .meal = std::exchange(animat.status.meal, 0.F)},
                                        animat.drivesMemory);
}

/// One that has eyes and no drives goes after its lure, and stops short of it.
Vec3 wishAfterLure(const State& state, Inhabitant agent, const Sight& sight) {
    const BodyLimits& limits = state.bodyLimits[agent];
    const bool walks = state.identities[agent].travel == Locomotion::Walk;
    const Vec3 axes(1, walks ? 0 : 1, 1);
    const float gap = glm::length((sight.target.value().position - centreOf(state, agent)) * axes) -
                      limits.radius - limits.tolerance;
    return unitOr(sight.course * axes, Vec3(0)) *
           std::min(state.routines[agent].speed, brakingSpeed(limits, gap));
}

} // namespace

void senseAndDecide(State& state, const Crowd& crowd) {
    std::vector<Animat>& animats = state.animats.all;
    const std::vector<MovingShape> shapes = movingShapesOf(state);
    std::vector<std::uint8_t> courting(animats.size());
    std::ranges::transform(animats, courting.begin(), [](const Animat& animat) {
        return animat.status.intention == Intention::Court ? 1 : 0;
    });
    const auto think = [&](std::uint32_t index) {
        Animat& animat = animats[index];
        const AnimatParts& parts = *animat.parts;
        AnimatStatus& status = animat.status;
        if (!state.isPresent(animat.agent)) {
            return;
        }
        Sight sight;
        if (parts.eyes) {
            const EyeRays rays(state, shapes, animat.agent);
            sight = parts.eyes->look(eyesInputOf(state, animat, rays), animat.eyesMemory);
            updateNoticed(animat, sight.noticed, state.tick);
        } else if (parts.drives) {
            sight = lookByCone(state, crowd, animat);
        }
        const Vec3 toTarget =
            sight.target ? sight.target->position - centreOf(state, animat.agent) : Vec3(0);
        status.gaze = unitOr(onGround(toTarget), Vec2(0));
        status.steers = parts.drives || sight.target;
        if (parts.drives) {
            const Decision decision =
                askDrives(state, animat, sight, bodiesNear(state, crowd, animat, courting));
            status.wish = decision.velocity;
            status.intention = decision.intention;
            status.attention = std::bit_cast<decltype(status.attention)>(decision.attention);
            status.bites = decision.bites;
        } else if (sight.target) {
            status.wish = wishAfterLure(state, animat.agent, sight);
        }
    };
    parallelFor(static_cast<std::uint32_t>(animats.size()), think, 4);
}

void followDrives(const State& state, Intents& intents) {
    for (const Animat& animat : state.animats.all) {
        if (animat.status.steers && state.isPresent(animat.agent)) {
            // Drives keep their own distance from other bodies, in three dimensions.
            intents[animat.agent] = {.velocity = animat.status.wish,
                                     .lookDirection = animat.status.gaze,
                                     .manoeuvres = animat.parts->drives != nullptr};
        }
    }
}

} // namespace populace
