#include "bodies/matching/gaits.h"

namespace populace {

const MotionDatabase* Gaits::forTravel(Vec2 velocity, bool runs) const {
    const bool ahead = velocity.y > 1.2F * std::abs(velocity.x);
    if (const MotionDatabase* own = runs ? run : walk; own != nullptr && ahead) {
        return own;
    }
    return set != nullptr && set->covers(velocity) ? set : nullptr;
}

const MotionDatabase* Gaits::forTurning() const {
    return turn == nullptr && set != nullptr && set->hasTurnsOnTheSpot() ? set : turn;
}

const MotionDatabase* Gaits::forStanding() const {
    return idle == nullptr && set != nullptr && set->idle() ? set : idle;
}

SpeedWarp speedWarpFor(float ratio, float cadence) {
    // People go faster by both at once, in about equal parts. A stride can lengthen only so far.
    const float stride = std::clamp(std::sqrt(ratio) / cadence, 0.3F, 1.2F);
    return {std::clamp(ratio / stride, 0.5F, 3.F), stride};
}

GaitScale::GaitScale(const Rig& rig, float scale)
    : length(legLengthOf(rig) * scale / legLengthOf(stockBones())),
      speedScale(std::sqrt(std::max(length, 0.75F * scale))), timeScale(length / speedScale),
      runningSpeed(2.2F * std::sqrt(scale)) {}

std::optional<SteadyGait> steadyGaitOf(const Gaits& gaits, const GaitScale& scale, float speed) {
    const Vec2 velocity = scale.onStockBody({0, speed});
    if (velocity.y < slowestMatchedTravel) {
        const MotionDatabase* database = gaits.forStanding();
        if (database == nullptr) {
            return std::nullopt;
        }
        const MotionDatabase::Cycle& idle = *database->idle();
        return SteadyGait{database, &idle, static_cast<float>(1 / idle.seconds), true};
    }
    const MotionDatabase* database = gaits.forTravel(velocity, scale.runs(speed));
    const MotionDatabase::Cycle* cycle =
        database != nullptr ? database->nearestCycle(velocity) : nullptr;
    if (cycle == nullptr) {
        return std::nullopt;
    }
    const float rate = speedWarpFor(velocity.y / std::max(glm::length(cycle->velocity), 0.3F)).rate;
    return SteadyGait{database, cycle, rate / static_cast<float>(cycle->seconds) / scale.timeScale};
}

} // namespace populace
