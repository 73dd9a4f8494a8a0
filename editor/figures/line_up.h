#pragma once

#include "bodies/actor.h"
#include "figures/costume.h"
#include "tick/frame.h"

#include <unordered_map>

namespace populace {

// How tall a figure must be in the picture, in pixels, to get more than an impostor.
constexpr float minPixelsForMesh = 24;
constexpr float minPixelsForOwnPose = 45;
constexpr float minPixelsForMediumLod = 70;
constexpr float minPixelsForFace = 90;
constexpr float minPixelsForFinestLod = 190;

/// One inhabitant in one picture.
struct FigureDrawItem {
    const FigureMeshes& figureMeshes;
    const Profile& profile;
    float pixels = 0; ///< Zero if only its shadow is seen.
    float shadowPixels = 0;
    bool selected = false;
};

/// Gathers inhabitants into a picture's troops, each at the detail that its size there deserves.
class FigureBatcher {
public:
    FigureBatcher(RenderScene& scene, const RenderMeshes& face) : scene_(scene), face_(face) {}

    /// In its own proportions and pose.
    void add(const FigureDrawItem& item, const Actor& actor);
    /// In a pose that it shares with others.
    void add(const FigureDrawItem& item, const Figure& figure, float phase);

private:
    InstanceBatch& batchFor(const std::shared_ptr<const RenderMesh>& mesh);
    float addJoints(std::span<const Affine> joints);
    void addTo(const RenderMeshes& pieces, std::vector<Instance> InstanceBatch::* list,
               const Instance& instance);
    void addSkins(const FigureDrawItem& item, const Instance& instance);

    RenderScene& scene_;
    const RenderMeshes& face_;
    std::unordered_map<const RenderMesh*, std::size_t> batches_;
    std::unordered_map<const std::vector<Affine>*, float> poseOffsets_;
};

} // namespace populace
