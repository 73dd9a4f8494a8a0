#pragma once

#include "core/maths.h"

#include <glm/ext/quaternion_float.hpp>

#include <string>
#include <vector>

// What force fields add to a frame and to an inspection.

namespace populace {

/// The pose of one prop that force fields move.
struct BodyPose {
    std::string id;
    Vec3 centre{0};
    glm::quat rotation{1, 0, 0, 0};
    Vec3 displacement{0}; ///< How far it moved in the last tick.
    Vec3 angularVelocity{0};
};

struct Dynamics {
    double seconds = 0;
    std::vector<BodyPose> bodies; ///< In the order of their ids.
    std::vector<std::array<Vec3, 2>> strings;
};

struct ForceArrow {
    std::string agent;
    std::string field;
    Vec3 from{0};
    Vec3 force{0};  ///< In newtons.
    float mass = 1; ///< Of the agent.
    bool repels = false;
    bool intent = false;
};

} // namespace populace
