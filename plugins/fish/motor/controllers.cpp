#include "controllers.h"

#include "core/language.h"
#include "schema/describe.h"

namespace populace::fish {
namespace {

constexpr float slowestWish = 0.05F;
constexpr float steepestClimb = radians(40);
constexpr float widestFinAngle = radians(45);
/// How much of its range a muscle's activation can cross in a second.
constexpr float activationRate = 25;

/// The share of its full stroke that gives the wanted speed, and the fins' share in slowing down.
void controlSpeed(SwimState& state, float wanted, float topSpeed, float turnError, float seconds) {
    const float speed = glm::dot(meanOf(state.body.velocities), axisOf(state.body));
    const float shortfall = (wanted - speed) / topSpeed;
    state.trim = std::clamp(state.trim + shortfall * seconds, -0.2F, 0.2F);
    // It can turn only while it beats its tail.
    const float least = std::min(std::abs(turnError) / 2, 0.6F);
    const float effort = wanted < slowestWish
                             ? 0
                             : std::clamp(wanted / topSpeed + shortfall + state.trim, least, 1.F);
    state.effort += (effort - state.effort) * std::min(10 * seconds, 1.F);
    state.actuation.brake =
        wanted < slowestWish ? 1 : std::clamp(2 * (speed - 1.3F * wanted) / wanted, 0.F, 1.F);
}

void controlPitch(SwimState& state, const Vec3& wish, float seconds) {
    const Vec3 axis = axisOf(state.body);
    const float wanted =
        std::clamp(headingOf({wish.y, glm::length(onGround(wish))}), -steepestClimb, steepestClimb);
    const float error = wanted - headingOf({axis.y, glm::length(onGround(axis))});
    float& angle = state.actuation.finAngle;
    angle += (std::clamp(2.5F * error, -widestFinAngle, widestFinAngle) - angle) *
             std::min(15 * seconds, 1.F);
}

} // namespace

// clang-format off
const Schema& SwimController::schema() {
    static const Schema rows = {
        row<&SwimController::frequency>({.key = "frequency", .label = say("Frequency"),
            .unit = "Hz", .limits = {0.2, 4}, .help = say("Tail beats a second, at full effort.")}),
        row<&SwimController::amplitudes>({.key = "amplitudes", .label = say("Amplitudes"),
            .limits = {0, 1},
            .help = say("How far the front, middle and rear muscles contract in a stroke.")}),
        row<&SwimController::lags>({.key = "lags", .label = say("Phase lags"), .unit = "°",
            .limits = {-180, 180},
            .help = say("How far the middle muscles lag behind the front ones, and the rear "
                        "behind the middle.")}),
        row<&SwimController::speed>({.key = "speed", .label = say("Speed reached"),
            .limits = {0.01, 20},
            .help = say("Body lengths a second at full effort, as measured in learning.")}),
    };
    return rows;
}

const Schema& TurnController::schema() {
    static const Schema rows = {
        row<&TurnController::bends>({.key = "bends", .label = say("Bends"), .limits = {0, 1},
            .help = say("How far the front, middle and rear muscles contract in a full turn.")}),
        row<&TurnController::gain>({.key = "gain", .label = say("Gain"), .limits = {0.2, 3},
            .help = say("The share of a full turn for each radian that it is off course.")}),
        row<&TurnController::damping>({.key = "damping", .label = say("Damping"), .unit = "s",
            .limits = {0, 0.5}, .help = say("How far ahead it allows for the turn under way.")}),
        row<&TurnController::stroke>({.key = "stroke", .label = say("Stroke kept"),
            .limits = {0.3, 1}, .help = say("The share of its stroke that it keeps in a full turn.")}),
    };
    return rows;
}
// clang-format on

void Swimmer::advance(SwimState& state, const Vec3& wish, bool inWater, float seconds) const {
    const float wanted = glm::length(wish);
    const float error = lengthSquared(onGround(wish)) > square(slowestWish)
                            ? turnBetween(direction(state.heading), onGround(wish))
                            : 0;
    controlSpeed(state, wanted, swim.speed, error, seconds);
    controlPitch(state, wish, seconds);

    // Damping only ever eases a turn. If it could reverse one, it would set the body oscillating.
    const float left = error - turn.damping * state.turnRate;
    const float needed = left * error > 0 ? std::clamp(turn.gain * left, -1.F, 1.F) : 0;
    const float bend = state.bend += (needed - state.bend) * std::min(10 * seconds, 1.F);
    // Less effort is a slower beat, and then a smaller one too.
    const float frequency = swim.frequency * std::max(state.effort, 0.4F);
    const float size =
        std::min(1.6F * state.effort, 1.F) * glm::mix(1.F, turn.stroke, std::abs(bend));
    const Vec3 lags(0, radians(swim.lags.x), radians(swim.lags.x + swim.lags.y));
    const int steps = static_cast<int>(seconds / SoftBody::longestStep + 0.99F);
    const float step = seconds / static_cast<float>(steps);
    for (int i = 0; i < steps; ++i) {
        state.phase = wrapped(state.phase + 2 * pi * frequency * step);
        for (int segment = 0; float& muscle : state.actuation.muscles) {
            const float signal =
                size * swim.amplitudes[segment] * sine(state.phase - lags[segment]) +
                bend * turn.bends[segment];
            muscle += std::clamp(std::clamp(signal, -1.F, 1.F) - muscle, -activationRate * step,
                                 activationRate * step);
            ++segment;
        }
        body.integrate(state.body, state.actuation, inWater, step);
    }

    const float turned = turnBetween(direction(state.heading), onGround(axisOf(state.body))) *
                         std::min(15 * seconds, 1.F);
    state.heading = wrapped(state.heading + turned);
    state.turnRate += (turned / seconds - state.turnRate) * std::min(8 * seconds, 1.F);
}

} // namespace populace::fish
