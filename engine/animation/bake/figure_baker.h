#pragma once

#include "bake/frame_sampling.h"
#include "bake/shared_meshes.h"
#include "bake/spooled_list.h"
#include "display/figure_actor.h"

namespace populace {

/// Records one inhabitant's poses, tick by tick, and makes a figure of them.
class FigureBaker {
public:
    /// It must not outlive the spool or the shared meshes, to which it adds those that it needs.
    FigureBaker(const Profile& profile, const FigureActor& actor, RetargetCache& retargetCache,
                SharedMeshes& sharedMeshes, SpoolFile& spool);

    void recordTick(const FigureActor& actor);
    /// Call it when the inhabitant has left, to free memory.
    void flush();
    std::size_t ticks() const { return ticks_; }
    std::size_t joints() const { return poses_.size() / ticks_; }

    /// The figure, but for its name. Its first joint carries its position and heading, and rests
    /// where it first stood. There must be at least one frame.
    BakedFigure bake(const SampledFrames& frames) const;

private:
    void recordPose(const RootTransform& root, const Pose& pose);
    BakedFigure figureOn(const Rig& rig, const SampledFrames& frames) const;
    BakedFigure stockFigure(const SampledFrames& frames) const;
    BakedFigure importedFigure(const SampledFrames& frames) const;

    Profile profile_;
    Costume costume_;
    std::shared_ptr<const ImportedBody> body_; ///< Null for a stock body.
    SharedMeshes& sharedMeshes_;
    const ImportedMeshes* importedMeshes_;
    float scale_ = 1;
    std::size_t ticks_ = 0;
    SpooledList<Transform> poses_;
    SpooledList<Affine> faces_;
    SpooledList<Vec3> scales_; ///< As far as the last tick that had any.
    SpooledList<float> morphWeights_;
};

} // namespace populace
