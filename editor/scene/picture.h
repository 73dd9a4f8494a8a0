#pragma once

#include "asset/mesh.h"
#include "scene/camera.h"

#include <glm/mat4x3.hpp>

#include <memory>

// All that the renderer is told. It is plain data, with no Qt in it.

namespace populace {

/// How a mesh is drawn.
enum class Surface : std::uint8_t {
    Ground, ///< Level, and casts no shadow.
    Paving, ///< The same, with flagstones.
    Solid,
    Cloud,
    Water,
    Figure,   ///< Skinned.
    Impostor, ///< A card that faces the viewer, with a cell of its image on it.
};

/// A colour as the shaders take it: a whole number that a float holds exactly.
constexpr float packColour(Colour colour) {
    return static_cast<float>(colour.red << 16 | colour.green << 8 | colour.blue);
}

struct RenderVertex {
    Vec3 position{0};
    float colour = 0;
    float joint = 0;
    float otherJoint = 0;
    float otherWeight = 0; ///< Of the other joint.
    float paint = 0;       ///< Zero for its own colour, or one more than an index into the outfit.
    Vec3 normal{0};
    Vec2 uv{0};
};

/// It stays on the graphics card for as long as anyone but the renderer holds it.
struct RenderMesh {
    Surface surface = Surface::Solid;
    std::vector<RenderVertex> vertices;
    std::vector<Triangle> triangles;
    Image image;
    bool twoSided = false;
    bool smooth = false; ///< Normals and colours blend across each triangle.
    float opacity = 1;

    /// Too thin to hide anything, be outlined or cast a shadow.
    bool isFaint() const { return surface == Surface::Water || opacity < 0.6F; }
};

// An impostor's image has a row of cells for each pose. In a row are all headings for the first
// elevation, and then for the next. A texel's alpha is zero, or one more than its paint.
constexpr int impostorHeadings = 8;
constexpr int impostorElevations = 3;
constexpr float impostorElevationStep = radians(33);
constexpr int impostorCell = 32;

struct Instance {
    Vec3 position{0};
    float heading = 0;
    float width = 1; ///< Scales it across, as `height` does upward.
    float height = 1;
    float pose = 0; ///< Its first in `RenderScene::joints`, or an impostor's row.
    float glow = 0;
    std::array<float, 4> outfit{};
};

/// Every copy of one mesh.
struct InstanceBatch {
    std::shared_ptr<const RenderMesh> mesh;
    std::vector<Instance> visible;
    std::vector<Instance> shadowCasters;
};

constexpr std::size_t maxSceneJoints = 256 * 96;

/// One inhabitant's cone and hearing circle, drawn on the ground.
struct SenseOverlay {
    Vec2 centre{0};
    float gaze = 0; ///< A heading.
    float halfAngle = 0;
    float sight = 0;
    float hearing = 0;
};

struct Atmosphere {
    Vec3 towardSun{0, 1, 0};
    Colour sunlight;
    Colour shade;
    Colour zenith;
    Colour haze;
    Colour outline;
    float visibility = 1;
};

struct Quality {
    float resolution = 1;  ///< Below 1, the picture comes out smaller than was asked.
    int supersampling = 1; ///< Each pixel is the mean of this many, squared.
    bool softShadows = false;
    float lodScale = 1; ///< Multiplies a figure's size in pixels, when its mesh is chosen.

    bool operator==(const Quality&) const = default;
};

struct RenderScene {
    Camera camera;
    Atmosphere atmosphere;
    Quality quality;
    double seconds = 0;
    std::vector<InstanceBatch> batches;
    std::vector<glm::mat4x3> joints;
    SenseOverlay senseOverlay;
};

} // namespace populace
