#include "figures/figure_meshes.h"

#include "bodies/imported/imported_body.h"
#include "figures/impostor.h"

namespace populace {
namespace {

/// Simplification error of each LOD, per metre of height: about a pixel at the distance where that
/// LOD starts.
constexpr std::array lodErrors{0.F, 0.006F, 0.02F};
constexpr std::array<std::size_t, 3> lodInfluences{maxInfluences, 4, 2};
constexpr std::size_t spareSheets = 200;

std::vector<LodChain> buildLodChains(const Archetype& archetype, const std::vector<Skin>& skins) {
    std::vector<LodChain> all(skins.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        std::ranges::transform(lodErrors, all[i].begin(), [&](float error) {
            return toRenderMeshes(skins[i], error * archetype.size);
        });
    }
    return all;
}

} // namespace

FigureMeshes::FigureMeshes(const Archetype& kind, bool flies, Look look)
    : archetype(&kind), airborne(flies), bodies(buildLodChains(kind, kind.bodies)),
      hairs(buildLodChains(kind, kind.hairs)), plainFace(toRenderMeshes(kind.plainFace, 0)),
      look_(look) {}

FigureMeshes::FigureMeshes(std::shared_ptr<const ImportedBody> body, bool flies, Look look)
    : archetype(body->humanoid()), imported(std::move(body)), airborne(flies), bodies(1),
      look_(look) {
    const std::shared_ptr<const Asset>& asset = imported->asset();
    const ShadedMesh lit = computeNormals({asset->mesh.vertices, allTriangles(*asset)});
    deformer.emplace(asset, lit);
    const FigureMesh figure{lit.mesh, lit.extended(imported->skin()), {}, deformer->slots(), asset,
                            look};
    const float extent = imported->extent() / glm::length(imported->bindShape()[0]);
    for (std::size_t lod = 0; lod < lodErrors.size(); ++lod) {
        bodies.front().at(lod) =
            toRenderMeshes(figure, lodErrors.at(lod) * extent, lodInfluences.at(lod));
    }
}

float FigureMeshes::size() const {
    return imported ? imported->size(airborne) : archetype->size;
}

FigureMeshes::PoseSheet& FigureMeshes::sheetFor(const SharedMotion& motion) {
    PoseSheet& sheet = sheets_[motion];
    if (sheet.poses.empty()) {
        sheet.poses = sharedPosesOf(motion, archetype, imported.get(), airborne);
    }
    sheet.used = true;
    return sheet;
}

const std::shared_ptr<const RenderMesh>& FigureMeshes::impostor(const SharedMotion& motion) {
    PoseSheet& sheet = sheetFor(motion);
    if (!sheet.impostor) {
        RenderMeshes typical = bodies.front().back();
        if (!hairs.empty()) {
            std::ranges::copy(hairs.front().back(), std::back_inserter(typical));
        }
        std::vector<ImpostorPose> rows;
        for (std::size_t row = 0; row < sheet.poses.size(); row += posesPerImpostorRow) {
            const SharedPose& pose = sheet.poses[row];
            rows.push_back({pose.joints, deformer ? deformer->slotsAt(pose.playback)
                                                  : std::span<const Affine>()});
        }
        sheet.impostor = buildImpostor(typical, rows, look_);
    }
    return sheet.impostor;
}

void FigureMeshes::trim() {
    if (deformer) {
        deformer->trim();
    }
    if (sheets_.size() > sheetsAfterTrim_ + spareSheets) {
        std::erase_if(sheets_, [](const auto& entry) { return !entry.second.used; });
        std::ranges::for_each(sheets_, [](auto& entry) { entry.second.used = false; });
        sheetsAfterTrim_ = sheets_.size();
    }
}

void FigureMeshes::forgetClips() {
    std::erase_if(sheets_, [](const auto& entry) { return entry.first.mocap != nullptr; });
}

} // namespace populace
