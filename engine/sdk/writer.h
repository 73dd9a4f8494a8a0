#pragma once

#include "asset/asset.h"
#include "asset/light.h"
#include "core/result.h"

#include <filesystem>
#include <functional>

// What is exported is plain data, in metres with Y up and the ground at 0.

namespace populace {

/// A vertex with no normal has flat faces.
struct BakedMesh {
    std::string name;
    Mesh mesh;
    /// The asset whose materials its vertices name, if any. What meshes share is written once.
    std::shared_ptr<const Asset> model;
    std::vector<Influences> skin; ///< In a figure, one for each vertex.
    /// Unlike an asset's, the vertices do not include the rest weights.
    std::vector<MorphTarget> morphs;
};

/// Where a mesh with no skin lies on the joint that carries it. It is scaled first.
struct BakedAttachment {
    std::size_t joint = 0;
    Transform place;
    Vec3 scale{1};
    std::string name; ///< Of the model that the mesh is from.
};

/// One of a figure's meshes. Copies of a character share theirs.
struct BakedPart {
    std::shared_ptr<const BakedMesh> mesh;
    std::vector<float> morphWeights; ///< For each frame of the clip; or none, if they stay at rest.
    std::optional<Colour> colour;    ///< Multiplies the base colour of its materials.
    std::optional<BakedAttachment> attachment;
    std::vector<Colour> materialColours; ///< In place of `colour`, one for each material; or none.

    std::optional<Colour> colourOf(std::int16_t material) const {
        const auto index = static_cast<std::size_t>(material);
        return index < materialColours.size() ? materialColours[index] : colour;
    }
};

struct BakedFigure {
    std::string name;
    Rig rig;
    std::vector<BakedPart> parts;
    Clip clip;
    /// The scene's frame at which it appears and its clip starts. It leaves when that ends.
    std::size_t firstFrame = 0;
    glm::mat4 bindShape{1}; ///< Takes its meshes to where they lie in the rig's rest pose.
    /// For each joint, or none: how the vertices that it moves are stretched before `bindShape`.
    /// So bodies of different proportions can share a mesh.
    std::vector<glm::mat4> jointShapes;

    glm::mat4 bindShapeOf(std::size_t joint) const {
        return jointShapes.empty() ? bindShape : bindShape * jointShapes[joint];
    }
};

/// Where a rigid thing is. It is scaled first.
struct BakedPlacement {
    Transform place;
    Vec3 scale{1};

    bool operator==(const BakedPlacement&) const = default;
};

/// A rigid thing, which may move, appear and vanish. Copies share their meshes.
struct BakedProp {
    std::string name;
    std::vector<std::shared_ptr<const BakedMesh>> parts; ///< One with no name is the prop itself.
    std::vector<BakedPlacement> placements; ///< For each frame that it is there; or just one.
    std::size_t firstFrame = 0;
    std::size_t endFrame = SIZE_MAX; ///< The first frame without it.
};

struct BakedCamera {
    /// In millimetres.
    static constexpr float filmWidth = 36;

    std::string name;
    float aspect = 16.F / 9;
    // For each frame.
    std::vector<Transform> places; ///< It looks along its -Z, with its Y up.
    std::vector<float> focalLengths;
};

struct BakedSun {
    // For each frame.
    std::vector<Vec3> toward;  ///< From the scene to the sun.
    std::vector<Vec3> colours; ///< Linear. At 1, a white surface that faces it is white.
};

struct BakedLight {
    std::string name;
    Light light;
    std::size_t firstFrame = 0;
    std::size_t endFrame = SIZE_MAX; ///< The first frame without it.
};

struct BakedScene {
    std::string name;
    std::vector<BakedMesh> scenery;
    std::vector<BakedFigure> figures;
    std::vector<BakedLight> lights;
    std::vector<BakedProp> props;
    std::vector<BakedCamera> cameras;
    std::optional<BakedSun> sun;
    std::size_t frames = 0; ///< With 0, it is as long as its longest clip.
    double frameTime = 1.0 / 30;
};

/// Figures that are made one at a time, since all of them might not fit in memory.
struct FigureStream {
    std::size_t count = 0;
    std::size_t poses = 0; ///< Joints times frames, of all of them.
    /// Takes each index once, in order. If it fails, the export ends with its diagnostics.
    std::function<Result<BakedFigure>(std::size_t)> bake;
};

/// A kind of file that can be exported. It has either `encode` or `write`.
struct Writer {
    std::string name;                  ///< For a file dialog, such as "BVH motion capture".
    std::vector<std::string> suffixes; ///< In lower case, with the dot.
    bool holdsWorlds = false;          ///< Otherwise it takes one figure, and no scenery.
    /// The file's bytes. The caller saves them, and adds the file's name to diagnostics. The scene
    /// holds every figure, and its props are in its scenery too, where they first are.
    Result<std::string> (*encode)(const BakedScene& scene) = nullptr;
    /// Writes a scene of any size. It takes all the figures from the stream, and none from the
    /// scene. After a failure the old file must be intact, which a `StagedFile` sees to.
    Status (*write)(const BakedScene& scene, const FigureStream& figures,
                    const std::filesystem::path& file) = nullptr;
};

} // namespace populace
