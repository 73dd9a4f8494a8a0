#include "sim/phases/intent.h"

namespace populace {

Vec2 offsetAcrossFloors(const State& state, Inhabitant agent, const Vec3& goal) {
    const BodyCylinder body = state.cylinderOf(agent);
    const Vec2 level = onGround(goal - body.position);
    const float rise = state.scenery->chooseFloor(body.at(goal)) - body.position.y;
    return std::abs(rise) > 1 ? unitOr(level, Vec2(0, 1)) * glm::length(Vec3(level, rise)) : level;
}

} // namespace populace
