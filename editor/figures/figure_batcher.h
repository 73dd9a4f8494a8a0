#pragma once

#include "bodies/actor.h"
#include "figures/figure_cache.h"
#include "tick/frame.h"

#include <unordered_map>

namespace populace {

class FigureActor;
class ImportedActor;

// LOD thresholds: the height on screen, in pixels, from which a figure gets each kind of detail.
// Below the first it is an impostor.
constexpr float minPixelsForMesh = 24;
constexpr float minPixelsForOwnPose = 45;
constexpr float minPixelsForSeams = 45;
constexpr float minPixelsForMediumLod = 70;
constexpr float minPixelsForFace = 90;
constexpr float minPixelsForFinestLod = 190;

/// One inhabitant to draw in one frame.
struct FigureDrawItem {
    FigureMeshes& figureMeshes;
    const DressedFigure& dress;
    const Profile& profile;
    float pixels = 0; ///< Height on screen; 0 if only its shadow is visible.
    float shadowPixels = 0;
    float glow = 0; ///< 1 if it is selected. In a picture of ids, its packed colour.

    /// Metres for each unit of its meshes' modelled size.
    float scale() const {
        return profile.body.stature() * heightFactor(profile.genes) / figureMeshes.size();
    }
};

/// Sorts inhabitants into a scene's instance batches, choosing each one's LOD by its size on
/// screen.
class FigureBatcher {
public:
    FigureBatcher(RenderScene& scene, const RenderMeshes& face) : scene_(scene), face_(face) {}

    /// Adds a figure with its own proportions and pose.
    void add(const FigureDrawItem& item, const FigureActor& actor);
    /// Adds a figure in a shared pose.
    void add(const FigureDrawItem& item, const Figure& figure, const SharedPoseKey& key);

private:
    void add(const FigureDrawItem& item, const Actor& actor);
    void add(const FigureDrawItem& item, const ImportedActor& actor, Mood mood);
    InstanceBatch& batchFor(const std::shared_ptr<const RenderMesh>& mesh);
    float addJoints(std::span<const Affine> joints);
    /// Adds a list that several figures may use, once.
    float addShared(const std::vector<Affine>& matrices);
    void addTo(const RenderMeshes& pieces, std::vector<Instance> InstanceBatch::* list,
               const Instance& instance);
    /// Its sizes on screen are as in a `FigureDrawItem`.
    void addLevels(const LodChain& levels, float pixels, float shadowPixels,
                   const Instance& instance);
    void addSkins(const FigureDrawItem& item, const Instance& instance);
    void addAccessories(const FigureDrawItem& item, Instance instance,
                        std::span<const Affine> joints);

    RenderScene& scene_;
    const RenderMeshes& face_;
    std::unordered_map<const RenderMesh*, std::size_t> batches_;
    std::unordered_map<const std::vector<Affine>*, float> poseOffsets_;
    std::size_t faceSlots_ = 0; ///< Those that imported faces have to themselves.
};

} // namespace populace
