#include "session/client_prediction.h"

namespace populace {
namespace {

/// With no update from the host for longer, the body stands.
constexpr double maxPredictionSeconds = 1.5;
constexpr float correctionSeconds = 0.15F;
/// A greater error than this, in metres, is a teleport and is not smoothed.
constexpr float teleportDistance = 4;

Vec3 predictStep(const Vec3& from, Vec2 step, const ClientPrediction::Surroundings& around) {
    const Body body;
    Vec2 to = onGround(from) + step;
    for (const BodyCylinder& other : around.bodies) {
        const Vec2 away = to - onGround(other.position);
        const float depth = body.radius + other.radius - glm::length(away);
        if (depth > 0 && std::abs(other.position.y - from.y) < 1) {
            to += unitOr(away, Vec2(0)) * std::min(depth, glm::length(step));
        }
    }
    return around.scenery.walk({from, body.radius, body.stature()}, to,
                               visitorTopSpeed * tickSeconds);
}

} // namespace

void ClientPrediction::addInput(const TimedSteer& steer) {
    steers_.push_back(steer);
    while (steers_.size() > 1 && steers_[1].seconds < steer.seconds - 2 * maxPredictionSeconds) {
        steers_.pop_front();
    }
}

Vec3 ClientPrediction::predictPosition(double now, const OwnFigure& own,
                                       const Surroundings& surroundings) const {
    Vec3 place = own.figure.position;
    const double end = std::min(now, own.asOf + maxPredictionSeconds);
    for (std::size_t i = 0; i < steers_.size(); ++i) {
        const Vec2 velocity = noLongerThan(steers_[i].steer.velocity, visitorTopSpeed);
        auto left = static_cast<float>(
            (i + 1 < steers_.size() ? std::min(steers_[i + 1].seconds, end) : end) -
            std::max(steers_[i].seconds, own.asOf));
        while (left > 0 && velocity != Vec2(0)) {
            place = predictStep(place, velocity * std::min(left, tickSeconds), surroundings);
            left -= tickSeconds;
        }
    }
    return place;
}

Figure ClientPrediction::figureAt(double now, const OwnFigure& own,
                                  const Surroundings& surroundings) {
    const Vec3 place = predictPosition(now, own, surroundings);
    error_ *= std::exp(static_cast<float>(std::exchange(lastTime_, now) - now) / correctionSeconds);
    if (const auto before = std::exchange(last_, own);
        before && (before->asOf != own.asOf || before->figure.position != own.figure.position)) {
        error_ += predictPosition(now, *before, surroundings) - place;
        error_ = glm::length(error_) < teleportDistance ? error_ : Vec3(0);
    }
    Figure figure = own.figure;
    figure.position = place + error_;
    if (!steers_.empty() && now < own.asOf + maxPredictionSeconds) {
        const Steer& steer = steers_.back().steer;
        const Vec2 step = noLongerThan(steer.velocity, visitorTopSpeed) * tickSeconds;
        figure.velocity = (predictStep(place, step, surroundings) - place) * float{ticksPerSecond};
        figure.heading = steer.heading;
    }
    return figure;
}

} // namespace populace
