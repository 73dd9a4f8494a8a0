#pragma once

#include "asset/asset.h"
#include "core/result.h"

// What is exported is plain data, in metres with Y up and the ground at 0.

namespace populace {

struct BakedMesh {
    std::string name;
    Mesh mesh;
    /// The images that its vertices refer to, if any. Images that meshes share are written once.
    std::shared_ptr<const std::vector<Image>> images;
    std::vector<Vec3> normals;    ///< One for each vertex, or none for flat faces.
    std::vector<Influences> skin; ///< In a figure, one for each vertex.
    /// Blend shapes: how far each moves every vertex, at a weight of 1.
    std::vector<std::vector<Vec3>> shapes;
    std::vector<float> shapeWeights; ///< For each frame of its figure's clip.
    bool twoSided = false;
};

struct BakedFigure {
    std::string name;
    Rig rig;
    std::vector<BakedMesh> meshes; ///< As they lie in the rig's rest pose.
    Clip clip;
    std::size_t firstFrame = 0; ///< The scene's frame at which it appears and its clip starts.
};

struct BakedScene {
    std::string name;
    std::vector<BakedMesh> scenery;
    std::vector<BakedFigure> figures;
};

/// A kind of file that can be exported.
struct Writer {
    std::string name;                  ///< For a file dialog, such as "BVH motion capture".
    std::vector<std::string> suffixes; ///< In lower case, with the dot.
    bool holdsWorlds = false;          ///< Otherwise it takes one figure, and no scenery.
    /// The file's bytes. The caller saves them, and adds the file's name to diagnostics.
    Result<std::string> (*encode)(const BakedScene& scene) = nullptr;
};

} // namespace populace
