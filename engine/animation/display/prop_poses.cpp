#include "display/prop_poses.h"

#include "asset/shapes.h"

namespace populace {

std::optional<PropPose> placedPropPose(PropPose pose, const DisplayState& display) {
    if (pose.holder < display.figures.size()) {
        const Figure& holder = display.figures[pose.holder];
        if (holder.mode == Mode::Absent) {
            return std::nullopt;
        }
        pose.position =
            holder.position +
            atHeight(fromBody(onGround(pose.position), direction(holder.heading)), pose.position.y);
        pose.heading += holder.heading;
    }
    return pose;
}

Transform bodyTransformOf(const BodyPose& pose, const DisplayState& display) {
    const double secondsAgo =
        display.dynamics != nullptr ? display.dynamics->seconds - display.seconds : 0;
    const float ticksAgo = std::clamp(static_cast<float>(secondsAgo) * ticksPerSecond, 0.F, 1.F);
    const Quat back = turned(-glm::length(pose.angularVelocity) * ticksAgo * tickSeconds,
                             unitOr(pose.angularVelocity, Vec3(0, 1, 0)));
    return {pose.centre - pose.displacement * ticksAgo, back * pose.rotation};
}

Mesh stringMesh() {
    constexpr float thickness = 0.02F;
    return box({}, {thickness, 1, thickness}, rgb(0xfaf3e0));
}

Transform stringTransformOf(const Vec3& from, const Vec3& to) {
    const Vec3 up(0, 1, 0);
    return {from, Quat(up, unitOr(to - from, up))};
}

Mesh foodMesh() {
    return ball({0, -FoodPellet::radius, 0}, Vec3(2 * FoodPellet::radius), FoodPellet::colour, 6);
}

Mesh blockMesh(const BuildingBlock& block) {
    // The gap shows where one ends and the next begins.
    constexpr float side = blockSide - 0.015F;
    return box({}, Vec3(side), blockColours.at(block.colour % blockColours.size()));
}

} // namespace populace
