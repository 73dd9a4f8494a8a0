#include "sim/phases/bodies.h"

#include "sim/kernels/kernels.h"
#include "sim/perception/senses.h"
#include "sim/phases/static_collision.h"

namespace populace {
namespace {

constexpr float pitchSpeed = radians(90);
/// A flier pitches only toward what is more than this above or below it.
constexpr float pitchThreshold = radians(5);
constexpr float maxPitch = radians(60);
constexpr float roofClearance = 1;
/// Floors that differ by less than this are one.
constexpr float sameFloor = 0.05F;

/// The climb that a flier or swimmer wishes, eased so that it stays within its band.
float climbOf(const State& state, Inhabitant agent, float wish) {
    const Body& kind = state.roster[agent].body;
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    const Vec3& position = state.kinematics[agent].position;
    const auto toward = [&](float height) {
        return std::copysign(brakingSpeed(bodyLimits, std::abs(height - position.y) / 2),
                             height - position.y);
    };
    const float floor = state.scenery->floorBelow(position);
    // It keeps clear of a roof or a basin that it crosses, or a rim could hold it there.
    const float overRoof = floor + std::min(kind.lowest, roofClearance);
    const Landing::Stage stage = state.landingStageOf(agent);
    const bool landsLower =
        stage == Landing::Stage::Descending && state.landings[agent].goal.y < floor - sameFloor;
    const float lowest = stage == Landing::Stage::Flying ? std::max(kind.lowest, overRoof)
                         : landsLower                    ? overRoof
                                                         : floor;
    return std::max(std::min(wish, toward(kind.highest)), toward(lowest));
}

void pitchAlong(Kinematics& body, const Vec3& wish) {
    const float elevation = lengthSquared(wish) > square(standingSpeed)
                                ? headingOf({wish.y, glm::length(onGround(wish))})
                                : 0;
    const float target =
        std::abs(elevation) > pitchThreshold ? std::clamp(elevation, -maxPitch, maxPitch) : 0;
    constexpr float step = pitchSpeed * tickSeconds;
    body.pitch += std::clamp(target - body.pitch, -step, step);
}

constexpr float gradeSteps = 10'000;

/// Averages a walker's rise over the last stride or so, which makes a slope of a flight of stairs.
void updateGrade(Kinematics& body, const Vec3& before) {
    constexpr float stride = 0.6F;
    constexpr float steepest = 1.2F;
    const Vec3 step = body.position - before;
    if (body.grade == 0 && step.y == 0) {
        return;
    }
    const float grade = body.grade / gradeSteps;
    const float eased = grade + (step.y - grade * glm::length(onGround(step))) / stride;
    body.grade = static_cast<std::int16_t>(std::clamp(eased, -steepest, steepest) * gradeSteps);
}

/// People make about 0.5 m/s up stairs and 0.7 m/s down, against 1.4 m/s on the level (Fruin).
void slowOnSlope(const Kinematics& body, Crowd& crowd, std::uint32_t slot) {
    if (body.grade == 0) {
        return;
    }
    const float grade = body.grade / gradeSteps;
    const float steepness = std::min((std::abs(grade) - 0.08F) / 0.37F, 1.F);
    if (steepness <= 0) {
        return;
    }
    const float limit = crowd.topSpeed[slot] * (1 - steepness * (grade > 0 ? 0.63F : 0.5F));
    const auto slow = [&](float& x, float& z) {
        const Vec2 slowed = noLongerThan(Vec2(x, z), limit);
        x = slowed.x;
        z = slowed.y;
    };
    slow(crowd.wishX[slot], crowd.wishZ[slot]);
    slow(crowd.safeX[slot], crowd.safeZ[slot]);
}

void chooseClimb(State& state, Crowd& crowd, std::uint32_t slot) {
    const Inhabitant one = crowd.grid.owners()[slot];
    float& climb = crowd.wishY[slot];
    if (crowd.airborne[slot] == 0) {
        climb = 0;
        slowOnSlope(state.kinematics[one], crowd, slot);
    } else {
        climb = climbOf(state, one, climb);
        pitchAlong(state.kinematics[one], {crowd.wishX[slot], climb, crowd.wishZ[slot]});
    }
}

/// An avatar has no limits but its top speed, so this replaces whatever `drive` made of it.
void moveVisitor(Kinematics& body, const InputState& inputState, const Vec3& from) {
    body.velocity = atHeight(inputState.velocity, 0);
    body.position = from + body.velocity * tickSeconds;
    body.heading = inputState.heading;
    body.look = atHeight(direction(inputState.heading), 0);
}

/// An agent that stands still is only now and then checked against the scenery, in case that has
/// changed.
bool skipsScenery(const State& state, const Crowd& crowd, std::uint32_t slot) {
    constexpr Tick checkEvery = 8;
    const Inhabitant one = crowd.grid.owners()[slot];
    return state.kinematics[one].position == atHeight(crowd.placeOf(slot), crowd.y[slot]) &&
           !state.isVisitor(one) && (state.tick + static_cast<Tick>(one)) % checkEvery != 0;
}

void finishStep(State& state, const Crowd& crowd, const Intents& intents, std::uint32_t slot) {
    const Inhabitant one = crowd.grid.owners()[slot];
    Kinematics& body = state.kinematics[one];
    if (state.isVisitor(one)) {
        moveVisitor(body, state.inputStates[one - state.agents],
                    atHeight(crowd.placeOf(slot), crowd.y[slot]));
    }
    if (body.action != intents[one].action) {
        body.action = intents[one].action;
        body.actionBegan = state.tick + 1;
    }
    const bool mayChangeHeight =
        !crowd.level && (crowd.airborne[slot] != 0 || crowd.nearEdge[slot] != 0 ||
                         !state.scenery->meshIndex().at(onGround(body.position)).empty() ||
                         !state.scenery->meshIndex().at(crowd.placeOf(slot)).empty());
    if ((mayChangeHeight || crowd.wallGap[slot] < crowd.topSpeed[slot] * tickSeconds) &&
        !skipsScenery(state, crowd, slot)) {
        resolveStaticCollision(state, crowd, one);
    }
    if (!crowd.level && crowd.airborne[slot] == 0) {
        updateGrade(body, atHeight(crowd.placeOf(slot), crowd.y[slot]));
    }
}

} // namespace

void moveBodies(State& state, Crowd& crowd, const Intents& intents, std::uint32_t strip) {
    const SlotRange slots = crowd.grid.strip(strip);
    for (std::uint32_t slot = slots.begin; slot < slots.end && !crowd.level; ++slot) {
        chooseClimb(state, crowd, slot);
    }
    drive(state, crowd, intents, strip);
    for (std::uint32_t slot = slots.begin; slot < slots.end; ++slot) {
        finishStep(state, crowd, intents, slot);
    }
}

} // namespace populace
