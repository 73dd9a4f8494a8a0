#pragma once

#include "display/animation_selector.h"
#include "display/costume.h"
#include "figures/figure_meshes.h"
#include "tick/frame.h"

namespace populace {

/// An inhabitant's costume, and the meshes that draw it.
struct DressedFigure {
    Costume costume;
    FigureMeshes* meshes = nullptr;
    std::vector<const SectionMeshes*> accessories; ///< For each of the costume's.
};

/// Cache of the meshes and animations that a world's inhabitants need, each built on first use.
class FigureCache {
public:
    /// Keeps the entries for assets that have not changed.
    void setProject(const Project& project);
    void setLook(Look look);

    /// Falls back to a stock body if the character is missing.
    DressedFigure dress(const Profile& profile);
    /// The stock body of an inhabitant that wears no character.
    FigureMeshes& stockMeshesFor(const Profile& profile);
    /// Frees poses and layouts that are no longer in use. Call it between pictures.
    void trim();
    RetargetCache& retargetCache() { return retargetCache_; }

    const RenderMeshes& face() const { return face_; }

    /// Changes whenever references that were returned earlier may have become invalid.
    unsigned revision() const { return revision_; }

private:
    RetargetCache retargetCache_;
    struct CachedLayout {
        FigureMeshes meshes;
        bool used = true; ///< Since the last time that layouts were freed.
    };

    // By form or by body, and by whether it flies.
    std::map<std::pair<Form, bool>, FigureMeshes> stock_;
    std::map<std::tuple<const ImportedBody*, bool, LayoutKey>, CachedLayout> imported_;
    std::size_t layoutsAfterTrim_ = 0;
    std::map<std::pair<std::shared_ptr<const Asset>, LayoutKey>, SectionMeshes> accessories_;
    RenderMeshes face_ = faceRenderMeshes();
    Look look_ = Look::Cartoon;
    unsigned revision_ = 0;
};

} // namespace populace
