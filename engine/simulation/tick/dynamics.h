#pragma once

#include "core/colour.h"
#include "core/maths.h"

#include <glm/ext/quaternion_float.hpp>

#include <string>
#include <vector>

// What force fields and food add to a frame and to an inspection.

namespace populace {

/// The pose of one prop that force fields move.
struct BodyPose {
    std::string id;
    Vec3 centre{0};
    glm::quat rotation{1, 0, 0, 0};
    Vec3 displacement{0}; ///< How far it moved in the last tick.
    Vec3 angularVelocity{0};
};

/// One piece of the food that visitors drop.
struct FoodPellet {
    static constexpr float radius = 0.025F;
    static constexpr Colour colour = rgb(0xff8ad8);

    std::uint32_t number = 0; ///< Counted over the whole run.
    Vec3 position{0};
};

struct Dynamics {
    double seconds = 0;
    std::vector<BodyPose> bodies; ///< In the order of their ids.
    std::vector<std::array<Vec3, 2>> strings;
    std::vector<FoodPellet> food;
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
