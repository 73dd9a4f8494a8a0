#include "sim/phases/forces.h"

#include "sim/minds/showing.h"

namespace populace {
namespace {

/// Of the speed that pushes have given it, the share that a body has still after a tick.
constexpr float keptOnFoot = 0.8F;
constexpr float keptAloft = 0.95F;
constexpr float steepestLean = radians(25);
/// The part of a kick in which the foot strikes.
constexpr Tick strikeBegins = 7;
constexpr Tick strikeEnds = 11;

Vec3 middleOf(const State& state, Inhabitant one) {
    return state.kinetics[one].position + Vec3(0, state.physiques[one].stature / 2, 0);
}

bool strikes(const State& state, Inhabitant one) {
    const Kinetics& body = state.kinetics[one];
    const Tick since = state.tick - body.actionBegan;
    if (body.action != Action::Gesture || since < strikeBegins || since >= strikeEnds) {
        return false;
    }
    const Helm* helm = state.helmOf(one);
    return (helm != nullptr ? helm->gesture : gestureOf(state, one)) == Gesture::Kick;
}

/// It goes in pieces too short to cross a wall, and slides along whatever stops it.
void shove(State& state, Inhabitant one, const Vec3& shift) {
    const Scenery& scenery = *state.scenery;
    Upright body = state.uprightOf(one);
    const int pieces = 1 + static_cast<int>(std::min(2 * glm::length(shift) / body.radius, 100.F));
    const Vec3 piece = shift / static_cast<float>(pieces);
    const bool walks = state.identities[one].travel == Travel::Walk;
    for (int i = 0; i < pieces; ++i) {
        for (const Vec3& axes : {Vec3(1), Vec3(1, 1, 0), Vec3(0, 1, 1)}) {
            Upright next = body;
            next.position += piece * axes;
            next.position.y = walks ? scenery.terrain().heightAt(onGround(next.position))
                                    : std::max(next.position.y, scenery.floorBelow(body.position));
            if (scenery.isFree(next)) {
                body = next;
                break;
            }
        }
    }
    state.kinetics[one].position = body.position;
}

void takePush(State& state, Inhabitant one, Mover& mover) {
    constexpr float gravity = 9.81F;
    constexpr float leaning = 0.15F;
    constexpr float slightest = 1e-4F;
    const Vec3 drift = mover.velocity - state.kinetics[one].velocity;
    const bool walks = state.identities[one].travel == Travel::Walk;
    const Vec2 against = onGround(mover.drift - drift) / (tickSeconds * gravity);
    mover.lean =
        glm::mix(mover.lean, walks ? noLongerThan(against, steepestLean) : Vec2(0), leaning);
    mover.drift = lengthSquared(drift) > square(slightest)
                      ? drift * (walks ? keptOnFoot : keptAloft)
                      : Vec3(0);
    if (mover.drift != Vec3(0)) {
        shove(state, one, mover.position - middleOf(state, one));
    }
}

} // namespace

FieldTick fieldTickOf(const State& state, std::vector<Mover>& movers,
                      std::vector<Clamping>& clampings) {
    const Forces& forces = state.forces;
    movers.resize(forces.firstInhabitant + state.size());
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const Kinetics& body = state.kinetics[one];
        Mover& mover = movers[forces.firstInhabitant + one];
        mover.position = middleOf(state, one);
        mover.velocity = body.velocity;
        mover.turn = {cosine(body.heading / 2), 0, sine(body.heading / 2), 0};
        mover.kicks = strikes(state, one) ? 1 : 0;
        mover.absent = state.isPresent(one) ? 0 : 1;
    }
    const auto props = std::span(*forces.things).first(forces.firstInhabitant).subspan(1);
    for (std::size_t i = 0; i < state.minds.fixtures.size(); ++i) {
        const Fixture& fixture = state.minds.fixtures[i];
        const auto index =
            std::ranges::lower_bound(props, fixture.id, {}, &FieldThing::id) - props.begin();
        movers[static_cast<std::size_t>(index) + 1].absent =
            fixture.use == PropUse::Item || state.minds.things[i].open != 0 ? 1 : 0;
    }
    FieldTick tick{movers, clampings, {}, secondsAt(state.tick), tickSeconds};
    if (const Terrain& terrain = state.scenery->terrain(); !terrain.flat()) {
        tick.groundHeight = [&terrain](Vec2 point) { return terrain.heightAt(point); };
    }
    return tick;
}

void followFields(State& state, Intents& intents) {
    Forces& forces = state.forces;
    for (const FieldWish& wish :
         forces.fields->intend(fieldTickOf(state, forces.movers, forces.clampings))) {
        if (const Inhabitant one = wish.mover - forces.firstInhabitant; !state.isVisitor(one)) {
            intents[one] = {.velocity = noLongerThan(wish.velocity, state.physiques[one].maxSpeed)};
        }
    }
    constexpr float walking = 0.5F;
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        if (float& posture = forces.movers[forces.firstInhabitant + agent].posture; posture < 1) {
            intents[agent] = {.rooted = true};
            // A feeling, a role or a mind may still have got it to its feet.
            posture = lengthSquared(state.kinetics[agent].velocity) > square(walking) ? 1 : posture;
        }
    }
}

void exertForces(State& state) {
    Forces& forces = state.forces;
    const FieldTick tick = fieldTickOf(state, forces.movers, forces.clampings);
    // Inhabitants have taken their steps, and go through them again among the bodies.
    for (Mover& mover : tick.movers.subspan(forces.firstInhabitant)) {
        mover.position -= mover.velocity * tickSeconds;
        mover.velocity += mover.drift;
    }
    for (std::size_t i = 0; i < forces.bodies.size(); ++i) {
        forces.strides[i] = -forces.movers[forces.bodies[i]].position;
    }
    forces.fields->advance(tick);
    for (std::size_t i = 0; i < forces.bodies.size(); ++i) {
        forces.strides[i] += forces.movers[forces.bodies[i]].position;
    }
    for (Inhabitant one = 0; one < state.size(); ++one) {
        const std::uint32_t index = forces.firstInhabitant + one;
        if (state.isPresent(one) && forces.fields->isAgent(index)) {
            takePush(state, one, forces.movers[index]);
        }
    }
}

} // namespace populace
