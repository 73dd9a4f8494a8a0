#pragma once

#include "asset/asset.h"
#include "asset/light.h"
#include "core/result.h"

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
};

struct BakedFigure {
    std::string name;
    Rig rig;
    std::vector<BakedPart> parts;
    Clip clip;
    std::size_t firstFrame = 0; ///< The scene's frame at which it appears and its clip starts.
    glm::mat4 bindShape{1};     ///< Takes its meshes to where they lie in the rig's rest pose.
};

struct BakedLight {
    std::string name;
    Light light;
};

struct BakedScene {
    std::string name;
    std::vector<BakedMesh> scenery;
    std::vector<BakedFigure> figures;
    std::vector<BakedLight> lights;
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
