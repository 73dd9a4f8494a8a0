#include "sim/animats/feeding.h"

#include "core/language.h"
#include "sim/animats/animat_parts.h"
#include "sim/animats/animat_setup.h"

namespace populace {
namespace {

constexpr std::size_t pelletsInAPinch = 8;
constexpr std::size_t maxPellets = 160;
constexpr float sinkingSpeed = 0.09F;
constexpr Tick dissolveTicks = 60 * ticksPerSecond;

void sinkFood(State& state) {
    std::vector<DroppedFood>& food = state.animats.food;
    std::erase_if(food,
                  [&](const DroppedFood& it) { return state.tick - it.dropped > dissolveTicks; });
    for (auto& [pellet, dropped] : food) {
        const WaterVolume* water = state.animats.waterAt(pellet.position);
        const float bed = std::max(state.scenery->floorBelow(pellet.position),
                                   water != nullptr ? water->base.y : 0);
        const float speed =
            sinkingSpeed * state.random["sinking"][pellet.number].between(0.6F, 1.4F);
        pellet.position.y =
            std::max(pellet.position.y - speed * tickSeconds, bed + FoodPellet::radius);
    }
}

bool swallowFood(State& state, Animat& animat) {
    // A pellet fills a fish of this length by a third, and a longer one by less.
    constexpr float smallFish = 0.4F;
    const float length = lengthOf(state, animat.agent);
    const Vec3 mouth = headOf(state, animat.agent);
    std::vector<DroppedFood>& food = state.animats.food;
    const auto found = std::ranges::find_if(food, [&](const DroppedFood& it) {
        return glm::distance(it.pellet.position, mouth) < 0.45F * length + FoodPellet::radius;
    });
    if (found == food.end()) {
        return false;
    }
    food.erase(found);
    animat.status.meal = std::min(smallFish / length, 1.F) / 3;
    return true;
}

void respawn(State& state, Inhabitant prey) {
    const RoutineSettings& routine = state.routines[prey];
    state.kinematics[prey] = {.position = routine.home,
                              .look = atHeight(direction(routine.homeHeading), 0),
                              .heading = routine.homeHeading};
    if (prey < state.paths.size()) {
        state.paths[prey] = {};
    }
    ++state.animats.timesEaten[prey];
    restartAnimat(state, prey);
}

bool swallowPrey(State& state, const Crowd& crowd, Animat& animat) {
    const Inhabitant agent = animat.agent;
    const float length = lengthOf(state, agent);
    const Vec3 mouth = headOf(state, agent);
    for (const Inhabitant other : inhabitantsNear(crowd, state, state.kinematics[agent].position,
                                                  length + 2 * state.widest)) {
        if (other != agent &&
            std::ranges::count(animat.parts->prey, state.identities[other].species) > 0 &&
            glm::distance(centreOf(state, other), mouth) <
                0.25F * length + state.bodyLimits[other].radius &&
            state.scenery->findOccluder(centreOf(state, agent), centreOf(state, other)) ==
                nullptr) {
            animat.status.meal = std::min(2 * lengthOf(state, other) / length, 1.F);
            respawn(state, other);
            return true;
        }
    }
    return false;
}

} // namespace

Result<Inhabitant> dropFood(State& state, const Feed& command) {
    Animats& animats = state.animats;
    if (!state.settings.visitors.feeding) {
        return error(phrase("this world's author does not allow feeding"));
    }
    const Kinematics& body = state.kinematics[command.visitor];
    const auto distanceTo = [&](const WaterVolume& water) {
        return glm::distance(water.nearestTo(body.position), body.position);
    };
    const auto water = std::ranges::min_element(animats.waters, {}, distanceTo);
    if (water == animats.waters.end() || distanceTo(*water) > feedingReach) {
        return error(phrase("no water is within {:g} m; go nearer to it", feedingReach));
    }
    if (animats.food.size() + pelletsInAPinch > maxPellets) {
        return error(phrase("there is enough food in the water; wait until some is eaten"));
    }
    const Vec3 aim =
        water->nearestTo(body.position + atHeight(direction(body.heading), 0) * 2.F, 0.9F);
    for (std::size_t i = 0; i < pelletsInAPinch; ++i) {
        const Random random = state.random["food"][animats.pelletsDropped];
        const Vec2 spread = direction(random[0].between(-pi, pi)) * random[1].between(0.1F, 0.5F);
        const Vec3 place = water->nearestTo(aim + atHeight(spread, 0), 0.1F);
        animats.food.push_back({{animats.pelletsDropped++,
                                 atHeight(onGround(place), water->surface() - FoodPellet::radius)},
                                state.tick});
    }
    return command.visitor;
}

void updateFeeding(State& state, const Crowd& crowd) {
    sinkFood(state);
    for (Animat& animat : state.animats.all) {
        const AnimatParts& parts = *animat.parts;
        if (animat.status.bites && state.isPresent(animat.agent) &&
            ((parts.takesFood && swallowFood(state, animat)) ||
             (!parts.prey.empty() && swallowPrey(state, crowd, animat)))) {
            ++animat.status.meals;
        }
    }
}

} // namespace populace
