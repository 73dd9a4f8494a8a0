#include "sim/phases/reactions.h"

#include "sim/agent_loops.h"
#include "sim/perception/appraisal.h"
#include "sim/perception/senses.h"

namespace populace {
namespace {

/// From this magnetism on, it stands in its focus's path and does not step aside.
constexpr float clinging = 0.75F;
/// It is content within this of the gap that it wants.
constexpr float leeway = 0.08F;
/// The fractions of its top speed at which it comes to one that it only likes, and leaves one that
/// it only dislikes. Love and hate take all of it.
constexpr float likingPace = 0.6F;
constexpr float dislikingPace = 0.7F;

/// It goes to where it last sensed its focus, and looks about.
Intent search(const State& state, Inhabitant agent) {
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    Intent intent =
        seek(state, agent, state.reactions[agent].place, bodyLimits.maxSpeed, bodyLimits.tolerance);
    if (glm::length(intent.velocity) < 2 * standingSpeed) {
        intent.face = direction(state.kinematics[agent].heading + 0.25F);
    }
    return intent;
}

Intent approach(const State& state, Inhabitant agent) {
    const Reaction& reaction = state.reactions[agent];
    const BodyLimits& bodyLimits = state.bodyLimits[agent];
    const bool sensed = state.tick - reaction.lastCause <= ticksPerSecond / 2;
    if (!sensed && bandOf(reaction.feeling) == FeelingBand::Love) {
        return search(state, agent);
    }
    const Vec3 offset = offsetTo(state, agent, reaction.place);
    const float distance = glm::length(offset);
    const Vec3 toward = unitOr(offset, state.kinematics[agent].look);
    const Vec3 theirs =
        reaction.lastCause == state.tick ? state.kinematics[reaction.focus].velocity : Vec3(0);
    const float wanted = bodyLimits.radius + state.bodyLimits[reaction.focus].radius +
                         preferredGap(reaction.magnetism);
    const bool clings = reaction.magnetism >= clinging;

    // With a wall between them, the agent has not arrived, however short the straight line is.
    const bool walledOff =
        state.scenery->findOccluder(eyePosition(state, agent),
                                    eyePosition(state, reaction.focus)) != nullptr;
    const float excess = walledOff ? distance : distance - wanted;
    float speed = std::copysign(brakingSpeed(bodyLimits, std::abs(excess) - leeway), excess);
    if (bandOf(reaction.feeling) == FeelingBand::Like) {
        speed = std::min(speed, likingPace * bodyLimits.maxSpeed);
    }
    if (excess > -leeway) {
        speed += std::max(glm::dot(theirs, toward), 0.F);
    }
    Intent intent{.goal = reaction.place,
                  .face = onGround(toward),
                  .lookDirection = onGround(toward),
                  .seeks = speed > 0,
                  .clings = clings,
                  .arrived = speed <= standingSpeed};
    if (clings && lengthSquared(theirs) > square(3 * standingSpeed) && distance < wanted + 2) {
        const Vec3 inTheWay =
            offsetTo(state, agent, reaction.place + glm::normalize(theirs) * (wanted + leeway));
        intent.velocity =
            noLongerThan(Vec3(theirs.x, 0, theirs.z) + 2.F * inTheWay, bodyLimits.maxSpeed);
        intent.seeks = false;
    } else if (speed > 0) {
        const Vec3 bent = toward + atHeight(reaction.lean, 0) * std::clamp(excess / 4, 0.F, 0.7F);
        intent.velocity = unitOr(bent, toward) * std::min(speed, bodyLimits.maxSpeed);
    } else { // It backs off without turning away.
        intent.velocity = toward * std::max(speed, -0.99F * bodyLimits.sidestepSpeed);
    }
    return intent;
}

Intent flee(const State& state, Inhabitant agent) {
    const Reaction& reaction = state.reactions[agent];
    const Kinematics& body = state.kinematics[agent];
    Vec2 away = unitOr(onGround(body.position - reaction.place), -direction(body.heading));
    away = unitOr(away + reaction.lean, rightOf(away));
    if (state.tick < reaction.pursuedUntil) {
        constexpr Tick legOfDodge = 36;
        const auto leg = static_cast<std::uint64_t>((state.tick - reaction.began) / legOfDodge);
        const float swerve = state.randomOf(agent)["dodge"][leg].between(0.3F, 0.65F);
        away = fromBody(direction(leg % 2 == 0 ? swerve : -swerve), away);
    }
    const float climb = state.identities[agent].travel == Locomotion::Walk
                            ? 0
                            : std::copysign(0.5F, body.position.y - reaction.place.y);
    const bool walksOff =
        bandOf(reaction.feeling) == FeelingBand::Dislike && state.tick >= reaction.pursuedUntil;
    return {.velocity = glm::normalize(atHeight(escapeDirection(state, agent, away), climb)) *
                        (state.bodyLimits[agent].maxSpeed * (walksOff ? dislikingPace : 1))};
}

} // namespace

void actOnFeelings(const State& state, Intents& intents) {
    parallelForAgents(state, [&](Inhabitant agent) {
        const Reaction& reaction = state.reactions[agent];
        if (reaction.mode == Mode::Attracted) {
            intents[agent] = approach(state, agent);
        } else if (reaction.mode == Mode::Scared) {
            intents[agent] = flee(state, agent);
        } else if (state.tick < reaction.withdrawsUntil) {
            intents[agent] =
                seek(state, agent, reaction.place, 0.7F * state.bodyLimits[agent].maxSpeed, 0.2F);
            intents[agent].seeks = false;
        }
    });
}

void applyPossessionInput(const State& state, Intents& intents) {
    for (const auto& [agent, inputState] : state.possessions) {
        intents[agent] = {
            .velocity =
                atHeight(noLongerThan(inputState.velocity, state.bodyLimits[agent].maxSpeed), 0),
            .face = direction(inputState.heading),
            .lookDirection = direction(inputState.heading),
            .action = state.tick < inputState.gesturesUntil ? Action::Gesture : Action::None,
            .keepsHeadway = false};
    }
}

Vec2 escapeDirection(const State& state, Inhabitant agent, Vec2 away) {
    constexpr float room = 2.5F;
    constexpr float step = radians(25);
    constexpr int maxSteps = 4;
    const BodyCylinder body = state.cylinderOf(agent);
    const Vec2 facing = direction(state.kinematics[agent].heading);
    away = unitOr(away, -facing);
    // It tries the whole of the side that it already faces first, and so does not dither.
    const float side = cross(away, facing) > 0 ? -1 : 1;
    for (const float sign : {side, -side}) {
        for (int steps = 0; steps <= maxSteps; ++steps) {
            const Vec2 candidate =
                fromBody(direction(sign * step * static_cast<float>(steps)), away);
            if (state.scenery->pathIsClear(body, onGround(body.position) + candidate * room)) {
                return candidate;
            }
        }
    }
    return away;
}

} // namespace populace
