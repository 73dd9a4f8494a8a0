#include "figures/figure_meshes.h"

#include "bodies/actor.h"
#include "figures/impostor.h"

namespace populace {
namespace {

/// Simplification error of each LOD, per metre of height: about a pixel at the distance where that
/// LOD starts.
constexpr std::array lodErrors{0.F, 0.006F, 0.02F};
constexpr std::array sharedPoseSpeeds{0.F, 0.6F, 1.1F, 1.6F, 2.6F, 4.F};
constexpr std::size_t sharedPosePhases = 12;

std::vector<LodChain> buildLodChains(const Archetype& archetype, const std::vector<Skin>& skins) {
    std::vector<LodChain> all(skins.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        // Imported meshes are often wound both ways.
        std::ranges::transform(lodErrors, all[i].begin(), [&](float error) {
            return toRenderMeshes(skins[i], error * archetype.size, archetype.images,
                                  !archetype.face);
        });
    }
    return all;
}

/// The poses for every phase of each speed, followed by those of a dance.
std::vector<std::vector<Affine>> buildSharedPoses(const Archetype& archetype, bool airborne) {
    std::vector<std::vector<Affine>> sharedPoses;
    Actor actor(archetype, {}, archetype.size, {});
    for (std::size_t poseIndex = 0; poseIndex < (sharedPoseSpeeds.size() + 1) * sharedPosePhases;
         ++poseIndex) {
        const float phase = static_cast<float>(poseIndex % sharedPosePhases) / sharedPosePhases;
        AnimationInput animationInput{.airborne = airborne};
        if (poseIndex / sharedPosePhases < sharedPoseSpeeds.size()) {
            animationInput.velocity.z = sharedPoseSpeeds[poseIndex / sharedPosePhases];
        } else {
            animationInput.act = {Dance::Sway, nullptr, phase};
        }
        actor.reset(animationInput, phase, [](Vec2) { return 0.F; });
        sharedPoses.push_back(actor.anatomy().skinning(actor.poser().pose()));
    }
    return sharedPoses;
}

} // namespace

FigureMeshes::FigureMeshes(const Archetype& kind, bool flies)
    : archetype(&kind), airborne(flies), bodies(buildLodChains(kind, kind.bodies)),
      hairs(buildLodChains(kind, kind.hairs)), plainFace(toRenderMeshes(kind.plainFace, 0)),
      sharedPoses(buildSharedPoses(kind, flies)) {
    RenderMeshes typical = bodies.front().back();
    if (!hairs.empty()) {
        std::ranges::copy(hairs.front().back(), std::back_inserter(typical));
    }
    std::vector<std::vector<Affine>> rows;
    for (std::size_t poseIndex = 0; poseIndex < sharedPoses.size();
         poseIndex += posesPerImpostorRow) {
        rows.push_back(sharedPoses[poseIndex]);
    }
    impostor = buildImpostor(typical, rows);
}

std::size_t FigureMeshes::sharedPoseIndex(float speed, float phase, bool performs) {
    const auto nearest = std::ranges::min_element(
        sharedPoseSpeeds, {}, [&](float pace) { return std::abs(pace - speed); });
    const std::size_t row = performs ? sharedPoseSpeeds.size()
                                     : static_cast<std::size_t>(nearest - sharedPoseSpeeds.begin());
    return row * sharedPosePhases +
           static_cast<std::size_t>(phase * sharedPosePhases) % sharedPosePhases;
}

} // namespace populace
