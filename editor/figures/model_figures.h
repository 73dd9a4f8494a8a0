#pragma once

#include "asset/playback.h"
#include "display/animation_selector.h"
#include "figures/meshes.h"

namespace populace {

/// Draws imported bodies with their own animations, joints, colours and hidden parts.
class ModelFigures {
public:
    void setProject(const Project& project);

    /// Adds nothing and returns false for a figure that is better drawn as a humanoid: a character
    /// with no animation of its own for what it is doing.
    bool draw(const DisplayState& display, const AnimationSelector& animationSelector,
              Inhabitant one, RenderScene& scene);

private:
    struct CachedModel {
        std::shared_ptr<const Asset> asset;
        bool humanoid = false;
        float height = 0;                                   ///< Zero until it has been measured.
        std::map<std::pair<int, long>, RenderMeshes> poses; ///< By clip and frame.
    };

    const RenderMeshes& meshesAt(CachedModel& model, const PlaybackState& moment);

    std::map<std::string, CachedModel> models_;
    std::size_t poseCount_ = 0;
};

} // namespace populace
