#pragma once

#include "usd_meshes.h"

namespace populace::writers {

/// Writes each body once: a `SkelRoot` with a skeleton at the origin, and its meshes. Figures that
/// differ only in size and motion have the same one.
class UsdBodies {
public:
    struct Body {
        std::string reference;
        /// The rig, at the body's size. If one joint carries all the others, it is at the origin.
        Rig rig;
        std::vector<glm::mat4> inverseBinds;
        std::vector<std::string> jointPaths; ///< In quotes, as are these:
        /// For a joint that clips scale, that of a child which takes the scale; or empty.
        std::vector<std::string> scalePaths;
    };

    struct Match {
        std::shared_ptr<const Body> body;
        float scale = 1; ///< Of the figure, against the body.
    };

    UsdBodies(UsdFolder& folder, const std::string& metadata, UsdMeshes& meshes)
        : meshes_(meshes), layers_(folder, "bodies", metadata) {}

    Match of(const BakedFigure& figure);

private:
    std::string partPrim(const BakedPart& part, UniqueNames& siblings, const Body& body);
    std::shared_ptr<const Body> write(const BakedFigure& figure);

    UsdMeshes& meshes_;
    UsdLayers layers_;
    UniqueNames names_;
    std::multimap<std::string, std::shared_ptr<const Body>> known_; ///< By meshes and colours.
};

} // namespace populace::writers
