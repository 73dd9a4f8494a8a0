#pragma once

#include "display/retarget_cache.h"
#include "figures/figure_meshes.h"
#include "figures/model_figures.h"
#include "tick/frame.h"

namespace populace {

/// Cache of the meshes and animations that a world's inhabitants need, each built on first use.
class FigureCache {
public:
    /// Keeps the entries for assets that have not changed.
    void setProject(const Project& project);

    /// Falls back to a stock body if the character is missing.
    const FigureMeshes& meshesFor(const Profile& profile);
    RetargetCache& retargetCache() { return retargetCache_; }
    ModelFigures& modelFigures() { return modelFigures_; }
    const RenderMeshes& face() const { return face_; }

    /// Changes whenever references that were returned earlier may have become invalid.
    unsigned revision() const { return revision_; }

private:
    struct Imported {
        std::shared_ptr<const Archetype> archetype;
        std::optional<FigureMeshes> figureMeshes;
    };

    RetargetCache retargetCache_;
    ModelFigures modelFigures_;
    std::array<std::array<std::optional<FigureMeshes>, 2>, 4>
        stock_; ///< By form, and by whether it flies.
    std::map<std::string, Imported> imported_;
    RenderMeshes face_ = faceRenderMeshes();
    unsigned revision_ = 0;
};

} // namespace populace
