#pragma once

#include "figures/costume.h"
#include "figures/figurines.h"
#include "staging/repertoire.h"
#include "tick/frame.h"

namespace populace {

/// The costumes that a world's inhabitants need, each made when first asked for.
class FigureCache {
public:
    /// Keeps what it has made of the assets that are still the same.
    void setProject(const Project& project);

    /// A stock one stands in for a character that is missing.
    const FigureMeshes& meshesFor(const Profile& profile);
    RetargetCache& repertoire() { return retargetCache_; }
    ModelFigures& modelFigures() { return modelFigures_; }
    const RenderMeshes& face() const { return face_; }

    /// Changes whenever what it gave out before may have gone.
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
