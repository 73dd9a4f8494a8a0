#pragma once

#include "asset/asset.h"
#include "asset/light.h"
#include "asset/look.h"
#include "scene/camera.h"

#include <glm/mat4x3.hpp>

#include <memory>

// The renderer's whole input for one frame. It is plain data, with no Qt in it.

namespace populace {

/// How a mesh is drawn.
enum class Surface : std::uint8_t {
    Ground, ///< Level, and casts no shadow.
    Paving, ///< Ground with flagstones.
    Solid,
    Cloud,
    Water,
    Figure,   ///< Skinned.
    Impostor, ///< A billboard that shows one cell of its texture atlas.
};

/// A colour as the shaders take it: a whole number that a float holds exactly.
constexpr float packColour(Colour colour) {
    return static_cast<float>(colour.red << 16 | colour.green << 8 | colour.blue);
}

struct RenderVertex {
    Vec3 position{0};
    float colour = 0;
    Vec3 normal{0};
    float opacity = 1; ///< Multiplies its mesh's.
    Vec2 uv{0};
    float paint = 0; ///< 0 for its own colour, or 1 + an index into the outfit.
    float slot = -1; ///< Its place in an instance's `deformation`, if anything deforms it.
};

/// The maps of a material besides its base colour's, in the order of `Material::Map`.
enum DetailMap : std::uint8_t { MetallicRoughnessMap, NormalMap, OcclusionMap, EmissiveMap };
constexpr std::size_t detailMaps = 4;

/// What a vertex needs for those maps.
struct DetailVertex {
    glm::vec4 tangent{0};
    std::array<Vec2, detailMaps> uvs{};
};

/// How a surface reflects light in the realistic look. Its members are as in `Material`.
struct Finish {
    float metallic = 0;
    float roughness = 0.75F;
    std::array<float, 3> emissive{};
    float normalScale = 1;
    float occlusionStrength = 1;
    bool unlit = false;

    auto operator<=>(const Finish&) const = default;
};

struct RenderMap {
    std::shared_ptr<const Image> image;
    TextureSampler sampler;
};

/// A mesh stays on the GPU for as long as anyone but the renderer holds it.
struct RenderMesh {
    Surface surface = Surface::Solid;
    std::vector<RenderVertex> vertices;
    std::vector<Triangle> triangles;
    std::shared_ptr<const Image> image;
    bool twoSided = false;
    bool smooth = false; ///< Smooth shading of normals and colours.
    float opacity = 1;
    TextureSampler sampler;
    float alphaCutoff = 0; ///< Texels whose alpha is under this are holes.
    bool blended = false;  ///< By its opacity, its vertices' and its image's alpha.
    bool faint = false;
    std::vector<Influences> skin; ///< For each vertex of a figure.
    /// How many of them count: 1, 2, 4 or 8. Of two, only the first turns the normal.
    std::size_t influences = 0;
    bool deforms = false; ///< Whether any vertex has a slot.
    // Only the realistic look uses these.
    Finish finish;
    std::array<RenderMap, detailMaps> maps;
    std::vector<DetailVertex> details; ///< For each vertex, if it has any of those maps.

    bool isTranslucent() const { return surface == Surface::Water || blended; }
    /// Too transparent to write depth, be outlined or cast a shadow.
    bool isFaint() const { return surface == Surface::Water || faint; }
};

// An impostor's atlas has a row of cells for each pose. A row holds all headings for the first
// elevation, then for the next. A texel's alpha is 0 if it is empty, and otherwise 1 + its vertex's
// `paint`. For the realistic look, its normal map has the same cells. A texel there holds the
// normal's parts across and up the billboard, the roughness, and either 254 times the metalness or,
// if it is unlit, 255.
constexpr int impostorHeadings = 8;
constexpr int impostorElevations = 3;
constexpr float impostorElevationStep = radians(33);
constexpr int impostorCell = 32;

struct Instance {
    Vec3 position{0};
    float heading = 0;
    float width = 1; ///< Horizontal scale; `height` is the vertical one.
    float height = 1;
    /// First index in `RenderScene::joints`, or an impostor's row. For scenery, 1 keeps it whole
    /// under a cutaway that is above the ground.
    float pose = 0;
    float glow = 0;
    std::array<float, 4> outfit{};
    /// First index in `RenderScene::joints` of the vertices that morph targets and patches change.
    /// Each has a column for its position, one for its normal, and one that starts with its colour
    /// and with 0 if it is hidden.
    float deformation = 0;
};

/// All instances of one mesh, for instanced drawing.
struct InstanceBatch {
    std::shared_ptr<const RenderMesh> mesh;
    std::vector<Instance> visible;
    std::vector<Instance> shadowCasters;
};

/// One inhabitant's vision cone and hearing circle, drawn on the ground.
struct SenseOverlay {
    Vec2 centre{0};
    float gaze = 0; ///< A heading.
    float halfAngle = 0;
    float sight = 0;
    float hearing = 0;
    // It is drawn between these heights, so that it stays on one floor.
    float lowest = -Cutaway::none;
    float highest = Cutaway::none;
};

struct Atmosphere {
    Vec3 towardSun{0, 1, 0};
    Colour sunlight;
    Colour shade;
    Colour zenith;
    Colour haze;
    Colour outline;
    float visibility = 1;
    // Only the realistic look uses these.
    Colour ground = rgb(0x808080); ///< Of what reflects light upward.
    float clouds = 0;              ///< The share of the sky that they cover.
    float exposure = 0;            ///< In stops.
    float indoors = 0;             ///< How far the camera is under a roof, from 0 to 1.
};

struct Quality {
    float resolution = 1;  ///< Render scale. Below 1, the image is smaller than requested.
    int supersampling = 1; ///< Samples per pixel along each axis.
    bool softShadows = false;
    float lodScale = 1; ///< Scales a figure's size in pixels when its LOD is chosen.

    bool operator==(const Quality&) const = default;
};

/// What a renderer draws. The shaders know these by their numbers.
enum class RenderOutput : std::uint8_t {
    Picture,
    /// With premultiplied alpha. The sky is clear, and so is the ground but for its shadows.
    ClearPicture,
    // Each pixel of these holds a whole number, as a colour, and is 0 where there is nothing.
    Depth, ///< Along the view, in centimetres.
    Ids    ///< The `glow` of the instance.
};

struct RenderScene {
    Camera camera;
    Atmosphere atmosphere;
    Quality quality;
    double seconds = 0;
    std::vector<InstanceBatch> batches;
    std::vector<glm::mat4x3> joints;
    SenseOverlay senseOverlay;
    /// The meshes must have been made for it. A renderer starts afresh when it changes.
    Look look = Look::Cartoon;
    std::vector<Light> lights; ///< Besides the sun. The cartoon look ignores them.
    RenderOutput output = RenderOutput::Picture;

    /// A renderer starts afresh when this changes too.
    bool isData() const { return output >= RenderOutput::Depth; }
};

} // namespace populace
