#include "learning.h"

namespace populace::fish {
namespace {

constexpr int swimTrials = 240;
constexpr int turnTrials = 120;
constexpr float trialStep = 1.F / 30;

/// A controller's parameters, each from 0 to 1 over its range.
using Parameters = std::array<float, 6>;

/// They are rounded, so that what is stored is exactly what was tried.
float scaled(float parameter, float low, float high) {
    return std::round(glm::mix(low, high, parameter) * 100) / 100;
}

SwimController swimControllerOf(const Parameters& p) {
    return {scaled(p[0], 0.2F, 4),
            {scaled(p[1], 0, 1), scaled(p[2], 0, 1), scaled(p[3], 0, 1)},
            {std::round(scaled(p[4], -180, 180)), std::round(scaled(p[5], -180, 180))}};
}

TurnController turnControllerOf(const Parameters& p) {
    return {{scaled(p[0], 0, 1), scaled(p[1], 0, 1), scaled(p[2], 0, 1)},
            scaled(p[3], 0.2F, 3),
            scaled(p[4], 0, 0.5F),
            scaled(p[5], 0.3F, 1)};
}

Parameters randomParameters(Random random) {
    Parameters parameters{};
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        parameters[i] = random[i].unit();
    }
    return parameters;
}

struct Score {
    float merit = 0;  ///< What is maximised.
    float result = 0; ///< What the user is shown.
};

/// Its speed along its own axis at full effort, once it is under way. It pays for the work of its
/// muscles, and for swinging its head, which would blur its sight.
Score trySwimming(const SoftBody& body, const SwimController& swim) {
    constexpr int runUp = 40;
    constexpr int measured = 30;
    const Swimmer swimmer{body, swim, {.bends = Vec3(0)}};
    SwimState state = swimmer.atRest(0);
    float speed = 0;
    float swing = 0;
    for (int tick = 0; tick < runUp + measured; ++tick) {
        swimmer.advance(state, {0, 0, 100}, true, trialStep);
        if (tick >= runUp) {
            speed += glm::dot(meanOf(state.body.velocities), axisOf(state.body)) / measured;
            swing += std::abs(wrapped(segmentHeadingsOf(state.body)[0] - state.heading)) / measured;
        }
    }
    return {speed / (1 + 0.1F * lengthSquared(swim.amplitudes) + 8 * square(swing)), speed};
}

/// How closely it follows a sharp turn from rest, and a gentle one back, without losing its speed.
Score tryTurning(const SoftBody& body, const SwimController& swim, const TurnController& turn) {
    constexpr int ticksEach = 50;
    constexpr std::array courses{radians(130), radians(80)};
    const Swimmer swimmer{body, swim, turn};
    SwimState state = swimmer.atRest(0);
    float secondsOff = 0; // Weighted by how far off it is.
    float speed = 0;
    for (float from = 0; const float course : courses) {
        const Vec3 ahead = atHeight(direction(course), 0);
        for (int tick = 0; tick < ticksEach; ++tick) {
            swimmer.advance(state, ahead * (0.7F * swim.speed), true, trialStep);
            secondsOff += std::abs(wrapped(course - state.heading) / (course - from)) * trialStep;
            speed += glm::dot(meanOf(state.body.velocities), ahead) / (2 * ticksEach * swim.speed);
        }
        from = course;
    }
    // A steady turn that ends on course is off by half of its angle, on average.
    return {speed - secondsOff, degrees(2 * courses[0] - courses[1]) / (2 * secondsOff)};
}

struct Annealed {
    Parameters parameters{};
    Score score;
};

/// Steps get shorter as it cools, and a step for the worse is taken less often.
std::optional<Annealed> anneal(int trials, Random random,
                               const std::function<Score(const Parameters&)>& attempt,
                               const std::function<bool(const Score&, const Score&)>& watch) {
    Annealed current;
    Annealed best;
    for (int trial = 0; trial < trials; ++trial) {
        const Random draw = random[static_cast<std::uint64_t>(trial)];
        const float heat = square(1 - static_cast<float>(trial) / static_cast<float>(trials));
        Annealed next{randomParameters(draw)};
        for (std::size_t i = 0; i < next.parameters.size() && trial > 0; ++i) {
            const float shift = 2 * next.parameters[i] - 1;
            next.parameters[i] = std::clamp(
                current.parameters[i] + shift * std::abs(shift) * (0.06F + 0.6F * heat), 0.F, 1.F);
        }
        next.score = attempt(next.parameters);
        const float allowance = 0.1F * heat * draw["accept"].unit();
        if (trial == 0 || next.score.merit > current.score.merit - allowance) {
            current = next;
        }
        if (trial == 0 || next.score.merit > best.score.merit) {
            best = next;
        }
        if (!watch(next.score, best.score)) {
            return std::nullopt;
        }
    }
    return best;
}

} // namespace

Controllers randomControllers(Random random) {
    return {swimControllerOf(randomParameters(random["swim"][0])),
            turnControllerOf(randomParameters(random["turn"][0]))};
}

std::optional<Controllers>
learnControllers(const SoftBody& body, Random random,
                 const std::function<bool(const LearningTrial&)>& watch) {
    LearningTrial::Skill skill = LearningTrial::Skill::Swimming;
    int done = 0;
    const auto report = [&](const Score& tried, const Score& best) {
        return watch({skill, tried.result, best.result,
                      static_cast<float>(++done) / (swimTrials + turnTrials)});
    };
    const auto stroke = anneal(
        swimTrials, random["swim"],
        [&](const Parameters& p) { return trySwimming(body, swimControllerOf(p)); }, report);
    if (!stroke) {
        return std::nullopt;
    }
    SwimController swim = swimControllerOf(stroke->parameters);
    swim.speed = std::max(std::round(stroke->score.result * 100) / 100, 0.01F);

    skill = LearningTrial::Skill::Turning;
    const auto turn = anneal(
        turnTrials, random["turn"],
        [&](const Parameters& p) { return tryTurning(body, swim, turnControllerOf(p)); }, report);
    return turn ? std::optional(Controllers{swim, turnControllerOf(turn->parameters)})
                : std::nullopt;
}

} // namespace populace::fish
