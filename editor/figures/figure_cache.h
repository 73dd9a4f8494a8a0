#pragma once

#include "display/animation_selector.h"
#include "display/retarget_cache.h"
#include "figures/figure_meshes.h"
#include "tick/frame.h"

namespace populace {

/// Cache of the meshes and animations that a world's inhabitants need, each built on first use.
class FigureCache {
public:
    /// Keeps the entries for assets that have not changed.
    void setProject(const Project& project);
    void setLook(Look look);

    /// Falls back to a stock body if the character is missing.
    FigureMeshes& meshesFor(const Profile& profile);
    /// Frees poses that are no longer in use. Call it between pictures.
    void trim();
    RetargetCache& retargetCache() { return retargetCache_; }

    const RenderMeshes& face() const { return face_; }

    /// Changes whenever references that were returned earlier may have become invalid.
    unsigned revision() const { return revision_; }

private:
    RetargetCache retargetCache_;
    // By form or by body, and by whether it flies.
    std::map<std::pair<Form, bool>, FigureMeshes> stock_;
    std::map<std::pair<const ImportedBody*, bool>, FigureMeshes> imported_;
    RenderMeshes face_ = faceRenderMeshes();
    Look look_ = Look::Cartoon;
    unsigned revision_ = 0;
};

} // namespace populace
