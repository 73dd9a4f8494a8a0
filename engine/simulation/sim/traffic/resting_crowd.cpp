#include "sim/traffic/resting_crowd.h"

namespace populace {

std::vector<Inhabitant> RestingCrowd::restingWithin(const Vec3& goal, float distance) const {
    std::vector<Inhabitant> found =
        inhabitantsIn(crowd_, state_, Area::around(onGround(goal), distance));
    std::erase_if(found, [&](Inhabitant one) {
        return !isAtRest(state_, intents_, one) || distanceToGoal(state_, one, goal) >= distance;
    });
    return found;
}

bool RestingCrowd::isOpen(Inhabitant agent, std::span<const Inhabitant> near, Vec2 toward) const {
    const BodyCylinder body = state_.cylinderOf(agent);
    const Vec2 end = placeOf(state_, agent) + toward * skirtingGap;
    const auto meets = [&](Inhabitant other) {
        const Vec2 there = placeOf(state_, other);
        return isAtRest(state_, intents_, other) &&
               glm::dot(there - placeOf(state_, agent), toward) > 0 &&
               glm::distance(there, closestOnSegment(there, placeOf(state_, agent), end)) <
                   body.radius + state_.bodyLimits[other].radius + 0.05F;
    };
    return std::ranges::none_of(near, meets) && state_.scenery->pathIsClear(body, end);
}

float RestingCrowd::sideWithRoom(Inhabitant agent) const {
    constexpr int sectors = 8; // On each side.
    constexpr float worthGaining = 1;
    const Vec3& goal = intents_[agent].goal;
    const BodyCylinder body = state_.cylinderOf(agent);
    const Vec2 outward = placeOf(state_, agent) - onGround(goal);
    const float distance = glm::length(outward);
    const auto isVacant = [&](Vec2 ray, float along) {
        const Vec3 place = goal + atHeight(ray * along, 0);
        return restingWithin(place, 2 * body.radius + 0.1F).empty();
    };
    if (distance < worthGaining + 2 * body.radius ||
        !state_.scenery->leadsStraightTo(body, goal, Leeway::Grazing)) {
        return 0;
    }
    for (int sector = 1; sector <= sectors; ++sector) {
        for (const float side : {1.F, -1.F}) {
            const Vec2 ray = fromBody(
                direction(-side * static_cast<float>(sector) * (pi / sectors)), outward / distance);
            if (isVacant(ray, distance - worthGaining) &&
                isVacant(ray, distance - worthGaining / 2) && isVacant(ray, distance) &&
                state_.scenery->pathIsClear(body.at(state_.scenery->onFloor(goal)),
                                            onGround(goal) + ray * distance)) {
                return side;
            }
        }
    }
    return 0;
}

std::optional<Vec2> RestingCrowd::stepRound(Inhabitant agent,
                                            std::span<const Inhabitant> near) const {
    constexpr int turns = 7;
    constexpr float turn = radians(18);
    const Vec3& goal = intents_[agent].goal;
    const Vec2 inward = unitOr(onGround(goal) - placeOf(state_, agent), Vec2(0));
    const auto stepTo = [&](float side) -> std::optional<Vec2> {
        for (int i = 1; i <= turns; ++i) {
            const Vec2 step = fromBody(direction(side * turn * static_cast<float>(i)), inward);
            if (isOpen(agent, near, step)) {
                return placeOf(state_, agent) + step * skirtingGap;
            }
        }
        return std::nullopt;
    };
    const float side = stepTo(1) || stepTo(-1) ? sideWithRoom(agent) : 0;
    if (side == 0) {
        return std::nullopt;
    }
    if (const Traffic& last = state_.traffic[agent]; last.status == Traffic::Status::Skirting) {
        return stepTo(turnBetween(inward, last.target - placeOf(state_, agent)) < 0 ? -1 : 1);
    }
    const auto step = stepTo(side);
    return step ? step : stepTo(-side);
}

} // namespace populace
