#include "bodies/motion/step_planner.h"

namespace populace {
namespace {

/// The gaits are tuned for legs this long. Other lengths scale like a pendulum.
constexpr float usualLeg = 0.72F;
constexpr float heelStrike = -0.25F;
constexpr float toeOff = 0.7F;

Vec2 homeOf(const StepPlanner::Foot& foot, Vec2 position, float heading) {
    return position + fromBody(foot.home, direction(heading));
}

} // namespace

float cadenceOf(float speed, float legLength) {
    const float period = std::sqrt(legLength / usualLeg);
    const float pace = speed / period;
    return (0.72F + 0.28F * std::min(pace, 2.5F) + 0.07F * std::max(pace - 2.5F, 0.F)) / period;
}

StepPlanner::GaitTiming StepPlanner::timingOf(const GroundMotion& body) const {
    const float speed = glm::length(body.velocity);
    const float pace = speed / std::sqrt(legLength_ / usualLeg);
    const float running = glm::smoothstep(1.8F, 2.8F, pace);
    const float cadence = cadenceOf(
        std::max(speed + 0.5F * legLength_ * std::abs(body.turnRate), legLength_), legLength_);
    return {.cadence = cadence,
            .duty = std::min(glm::mix(0.58F, 0.38F, running),
                             legLength_ * cadence / std::max(speed, tiny)),
            .lift = legLength_ * glm::mix(0.085F, 0.3F, running),
            .roll = std::clamp(glm::dot(body.velocity, direction(body.heading)) / legLength_ / 1.5F,
                               0.F, 1.F),
            .moving = speed > 0.1F * legLength_};
}

float StepPlanner::strainOf(const Foot& foot, const GroundMotion& body) const {
    return std::max(glm::distance(onGround(foot.place), homeOf(foot, body.position, body.heading)) /
                        (0.7F * legLength_),
                    std::abs(wrapped(foot.heading - body.heading)) / 1.5F);
}

void StepPlanner::start(const GroundMotion& body, float phase, const GroundHeight& floor) {
    const GaitTiming timing = timingOf(body);
    const float leadIn = timing.moving ? 2 / timing.cadence : 0;
    for (Foot& foot : feet_) {
        const Vec2 home = homeOf(foot, body.position - body.velocity * leadIn, body.heading);
        foot = {foot.home, foot.phaseOffset, atHeight(home, floor(home)), body.heading};
    }
    phase_ = phase;
    stepping_ = timing.moving;
    advance(body, leadIn, floor);
}

void StepPlanner::takeOver(const GroundMotion& body, std::span<const Foot> feet, float phase) {
    const float duty = timingOf(body).duty;
    phase_ = phase;
    stepping_ = true;
    for (std::size_t i = 0; i < feet_.size(); ++i) {
        Foot& foot = feet_[i];
        foot = {foot.home, foot.phaseOffset, feet[i].place, feet[i].heading};
        // Only one foot can go on with its swing.
        if (!feet[i].down && std::ranges::all_of(std::span(feet_).first(i), &Foot::down)) {
            const float own = glm::fract(phase + foot.phaseOffset);
            foot.down = false;
            foot.from = foot.place;
            foot.fromHeading = foot.heading;
            foot.fromPhase = std::clamp(own, duty, std::max(duty, 0.8F));
            phase_ = glm::fract(foot.fromPhase - foot.phaseOffset);
        }
    }
}

void StepPlanner::advance(const GroundMotion& body, float seconds, const GroundHeight& floor) {
    // Uses substeps, since a foot may both land and lift within one slow frame.
    const int steps = static_cast<int>(std::ceil(seconds * timingOf(body).cadence * 24));
    for (int left = steps - 1; left >= 0; --left) {
        const float each = seconds / static_cast<float>(steps);
        const float ago = each * static_cast<float>(left);
        step({body.position - body.velocity * ago, body.velocity,
              body.heading - body.turnRate * ago, body.turnRate},
             each, floor);
    }
}

void StepPlanner::step(const GroundMotion& body, float seconds, const GroundHeight& floor) {
    const GaitTiming timing = timingOf(body);
    const auto strain = [&](const Foot& foot) { return strainOf(foot, body); };
    const Foot& worst = *std::ranges::max_element(feet_, {}, strain);
    constexpr float strainThreshold = 0.16F;
    if (!timing.moving && strain(worst) < strainThreshold &&
        std::ranges::all_of(feet_, &Foot::down)) {
        stepping_ = false;
    } else if (!stepping_) { // The foot that is furthest out of place goes first, and at once.
        stepping_ = true;
        phase_ = glm::fract(timing.duty - worst.phaseOffset);
    }
    const float gained = stepping_ ? timing.cadence * seconds : 0;
    for (Foot& foot : feet_) {
        const float phase = glm::fract(phase_ + foot.phaseOffset) + gained;
        const bool due = stepping_ && phase >= timing.duty && phase < 0.8F &&
                         (timing.moving || strain(foot) > strainThreshold / 2);
        if (foot.down && (due || strain(foot) > 1) && phase < 0.95F) {
            foot.down = false;
            foot.from = foot.place;
            foot.fromHeading = foot.heading;
            foot.fromRoll = foot.roll;
            foot.fromPhase = phase - gained;
        }
        if (foot.down) {
            const float through = glm::fract(phase) / timing.duty;
            foot.roll = timing.roll * (toeOff * glm::smoothstep(0.6F, 1.F, through) +
                                       heelStrike * (1 - glm::smoothstep(0.F, 0.2F, through)));
        } else {
            swing(foot, body, timing, phase, floor);
        }
    }
    phase_ = glm::fract(phase_ + gained);
}

void StepPlanner::swing(Foot& foot, const GroundMotion& body, const GaitTiming& timing, float phase,
                        const GroundHeight& floor) {
    const float timeToMidStance = (1 - phase + 0.42F * timing.duty) / timing.cadence;
    const float heading = body.heading + std::clamp(body.turnRate * timeToMidStance, -0.5F, 0.5F);
    const Vec2 landing = homeOf(foot, body.position + body.velocity * timeToMidStance, heading);
    const float through = std::min((phase - foot.fromPhase) / (1 - foot.fromPhase), 1.F);
    const float eased = glm::smoothstep(0.F, 1.F, through);
    const float arch = 4 * through * (1 - through);

    // Going up a stair it rises first, and going down it drops last.
    const float rise = floor(landing) - foot.from.y;
    const float risen =
        rise > 0 ? glm::smoothstep(0.F, 0.5F, through) : glm::smoothstep(0.5F, 1.F, through);
    foot.place = atHeight(glm::mix(onGround(foot.from), landing, eased),
                          foot.from.y + rise * risen + timing.lift * arch);
    foot.heading = foot.fromHeading + wrapped(heading - foot.fromHeading) * eased;
    foot.roll = glm::mix(foot.fromRoll, heelStrike * timing.roll, eased);
    foot.down = through == 1;
    foot.bearsWeight =
        1 - glm::smoothstep(0.F, 0.15F, through) + glm::smoothstep(0.8F, 1.F, through);
}

} // namespace populace
