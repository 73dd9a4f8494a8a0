#include "sim/crowd.h"

#include "sim/parallel.h"
#include "sim/senses.h"

namespace populace {
namespace {

void fitColumns(Crowd& c) {
    const auto fit = [&](auto&... columns) { (columns.resize(c.size() + widestVector), ...); };
    fit(c.x, c.y, c.z, c.velocityX, c.velocityY, c.velocityZ, c.speed, c.loudness);
    fit(c.radius, c.stature, c.topSpeed, c.lookX, c.lookY, c.lookZ, c.sight, c.cone, c.hearing);
    fit(c.species, c.interest, c.earshot, c.fleeing, c.familiar, c.intensity, c.soundX, c.soundZ);
    fit(c.wishX, c.wishY, c.wishZ, c.flockReach, c.flockShare, c.alignment, c.cohesion,
        c.separation);
    fit(c.burden, c.courted, c.safeX, c.safeZ, c.wallGap);
    c.close.resize(c.grid.strips());
}

/// Whoever is held up bears to the right, so that symmetric jams start to turn and lanes form.
Vec2 keepingRight(Vec2 wish, float hindrance) {
    const float lean = 0.6F * hindrance;
    return wish * (1 - lean * lean / 2) + rightOf(wish) * lean;
}

} // namespace

void sortCrowd(Crowd& crowd, const State& state) {
    crowd.points.resize(state.agents);
    forEach(state.agents, [&](Inhabitant agent) {
        crowd.points[agent] = {onGround(state.kinetics[agent].position), agent};
    });
    for (Inhabitant visitor = state.agents; visitor < state.size(); ++visitor) {
        if (state.isPresent(visitor)) {
            crowd.points.push_back({onGround(state.kinetics[visitor].position), visitor});
        }
    }
    crowd.grid.sort(crowd.points);
}

void gatherBodies(Crowd& crowd, const State& state) {
    fitColumns(crowd);
    crowd.slots.resize(state.size());
    forEach(crowd.size(), [&](std::uint32_t slot) {
        const Inhabitant one = crowd.grid.owners()[slot];
        crowd.slots[one] = slot;

        const Kinetics& body = state.kinetics[one];
        const float speed = glm::length(body.velocity);
        crowd.x[slot] = body.position.x;
        crowd.y[slot] = body.position.y;
        crowd.z[slot] = body.position.z;
        crowd.velocityX[slot] = body.velocity.x;
        crowd.velocityY[slot] = body.velocity.y;
        crowd.velocityZ[slot] = body.velocity.z;
        crowd.speed[slot] = speed;
        crowd.loudness[slot] = loudnessOf(body, speed);
        crowd.lookX[slot] = body.look.x;
        crowd.lookY[slot] = body.look.y;
        crowd.lookZ[slot] = body.look.z;

        const Physique& physique = state.physiques[one];
        crowd.radius[slot] = physique.radius;
        crowd.stature[slot] = physique.stature;
        crowd.topSpeed[slot] = physique.maxSpeed;

        const Senses& senses = state.senses[one];
        const Identity& identity = state.identities[one];
        crowd.sight[slot] = senses.sight;
        crowd.cone[slot] = senses.cone;
        crowd.hearing[slot] = senses.hearing;
        crowd.species[slot] = identity.species;
        crowd.interest[slot] = static_cast<std::int32_t>(identity.interest);

        const Mode mode = state.reactions[one].mode;
        const bool fleeing = mode == Mode::Scared;
        const bool trustsKin =
            fleeing && identity.species != noSpecies && !state.temperOf(one).social.herdPanics;
        crowd.earshot[slot] =
            fleeing || (mode == Mode::Calm && speed < standingSpeed) ? senses.hearing : 0;
        crowd.fleeing[slot] = fleeing ? 1 : 0;
        crowd.familiar[slot] = trustsKin ? identity.species : noMatch;
    });
}

void gatherWishes(Crowd& crowd, const State& state, const Intents& intents) {
    forEach(crowd.size(), [&](std::uint32_t slot) {
        const Inhabitant one = crowd.grid.owners()[slot];
        const Intent& intent = intents[one];
        const Vec2 wish = keepingRight(onGround(intent.velocity), state.kinetics[one].hindrance);
        crowd.wishX[slot] = wish.x;
        crowd.wishY[slot] = intent.velocity.y;
        crowd.wishZ[slot] = wish.y;
        crowd.burden[slot] = intent.rooted ? 1 : 0.5F;
        crowd.courted[slot] =
            intent.clings ? static_cast<std::int32_t>(crowd.slots[state.reactions[one].focus])
                          : noMatch;

        crowd.flockReach[slot] = 0;
        if (crowd.species[slot] != noSpecies && !intent.rooted) {
            const Flock& flock = state.temperOf(one).flock;
            const float share = flockShareOf(flock, state.reactions[one].mode);
            crowd.flockReach[slot] =
                share > 0 ? std::max(crowd.sight[slot], crowd.hearing[slot]) : 0;
            crowd.flockShare[slot] = share;
            crowd.alignment[slot] = flock.alignment;
            crowd.cohesion[slot] = flock.cohesion;
            crowd.separation[slot] = flock.separation;
        }
    });
}

void forEachStrip(const Crowd& crowd, const std::function<void(std::uint32_t)>& work) {
    constexpr std::uint32_t worthSharing = 1000;
    forEach(crowd.grid.strips(), work, crowd.size() < worthSharing ? crowd.grid.strips() : 1);
}

std::vector<Inhabitant> inhabitantsNear(const Crowd& crowd, const State& state, const Vec3& point,
                                        float range) {
    std::vector<Run> runs;
    crowd.grid.runsNear(Area::around(onGround(point), 0), range, runs);
    std::vector<Inhabitant> found;
    for (const Run run : runs) {
        for (const Inhabitant one : crowd.grid.owners().subspan(run.begin, run.end - run.begin)) {
            if (lengthSquared(state.kinetics[one].position - point) <= square(range)) {
                found.push_back(one);
            }
        }
    }
    return found;
}

} // namespace populace
