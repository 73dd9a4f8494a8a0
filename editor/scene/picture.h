#pragma once

#include "asset/mesh.h"
#include "asset/rig.h"
#include "scene/camera.h"

// All that the renderer is told. It is plain data, with no Qt in it.

namespace populace {

/// Everything that stands still.
struct Backdrop {
    Mesh paving; ///< Gets flagstones drawn on it.
    Mesh surroundings;
    Mesh solids; ///< Casts shadows.
};

/// A colour as the shaders take it: a whole number that a float holds exactly.
constexpr float packed(Colour colour) {
    return static_cast<float>(colour.red << 16 | colour.green << 8 | colour.blue);
}

struct SkinnedVertex {
    Vec3 position{0};
    float colour = 0;
    float joint = 0;
    float otherJoint = 0;
    float share = 0; ///< Of the other joint.
    float paint = 0; ///< Zero for its own colour, or one more than an index into the outfit.
};

struct SkinnedMesh {
    std::vector<SkinnedVertex> vertices;
    std::vector<Triangle> triangles;
};

struct Instance {
    Vec3 position{0};
    float heading = 0;
    float width = 1; ///< Scales it across, as `height` does upward.
    float height = 1;
    float pose = 0; ///< An index into `Picture::poses`.
    float glow = 0;
    std::array<float, 4> outfit{};
};

constexpr std::size_t jointsInPose = 32;
constexpr std::size_t mostPoses = 1024;

/// One inhabitant's cone and hearing circle, drawn on the ground.
struct SenseMarks {
    Vec2 centre{0};
    float gaze = 0; ///< A heading.
    float halfAngle = 0;
    float sight = 0;
    float hearing = 0;
};

struct Picture {
    Camera camera;
    std::vector<std::vector<Instance>> instances; ///< For each of the renderer's meshes.
    std::vector<Transform> poses;                 ///< `jointsInPose` for each, from the rest pose.
    SenseMarks marks;
};

} // namespace populace
