#include "figures/figure_meshes.h"

#include "bodies/imported/imported_body.h"
#include "display/costume.h"
#include "figures/impostor.h"

#include <utility>

namespace populace {
namespace {

constexpr std::size_t spareSheets = 200;
/// Costumes whose parts differ in less of their area than this share an impostor. So does any
/// costume once a motion has so many.
constexpr float unseenArea = 0.06F;
constexpr std::size_t maxImpostorsOfMotion = 6;

/// An impostor takes only the first four colours from its instances. The rest are painted in.
std::shared_ptr<const RenderMesh>
withPaintsFixed(RenderMesh mesh, std::span<const std::size_t> paints, const Costume& costume) {
    for (RenderVertex& vertex : mesh.vertices) {
        const auto paint = static_cast<std::size_t>(std::exchange(vertex.paint, 0));
        vertex.colour = packColour(multiplied(rgb(static_cast<std::uint32_t>(vertex.colour)),
                                              costume.colours[paints[paint - 1]]));
    }
    return std::make_shared<const RenderMesh>(std::move(mesh));
}

std::vector<LodChain> buildLodChains(const Archetype& archetype, const std::vector<Skin>& skins) {
    std::vector<LodChain> all(skins.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        std::ranges::transform(lods, all[i].begin(), [&](const Lod& lod) {
            return toRenderMeshes(skins[i], lod, archetype.size);
        });
    }
    return all;
}

} // namespace

FigureMeshes::FigureMeshes(const Archetype& kind, bool flies, Look look)
    : archetype(&kind), airborne(flies), bodies(buildLodChains(kind, kind.bodies)),
      hairs(buildLodChains(kind, kind.hairs)), plainFace(toRenderMeshes(kind.plainFace)),
      look_(look) {}

FigureMeshes::FigureMeshes(std::shared_ptr<const ImportedBody> body, const LayoutKey& layout,
                           bool flies, Look look)
    : archetype(body->humanoid()), imported(std::move(body)), airborne(flies),
      sections(sectionMeshesOf(*imported, layout, look)), look_(look) {}

float FigureMeshes::size() const {
    return imported ? imported->size(airborne) : archetype->size;
}

FigureMeshes::PoseSheet& FigureMeshes::sheetFor(const SharedMotion& motion) {
    PoseSheet& sheet = sheets_[motion];
    if (sheet.poses.empty()) {
        sheet.poses = sharedPosesOf(motion, archetype, imported.get(), airborne && !motion.landed);
    }
    sheet.used = true;
    return sheet;
}

RenderMeshes FigureMeshes::impostorSource(const Costume& costume) const {
    RenderMeshes source;
    for (const std::vector<LodChain>* choices : {&bodies, &hairs}) {
        if (!choices->empty()) {
            std::ranges::copy(choices->front()[impostorLod], std::back_inserter(source));
        }
    }
    for (const auto& [levels, part, firstPaint, area] : sections.groups) {
        for (const auto& mesh :
             !part || costume.shown[*part] ? levels[impostorLod] : RenderMeshes()) {
            source.push_back(firstPaint == 0
                                 ? mesh
                                 : withPaintsFixed(*mesh,
                                                   std::span(sections.paints).subspan(firstPaint),
                                                   costume));
        }
    }
    return source;
}

const std::shared_ptr<const RenderMesh>& FigureMeshes::impostor(const SharedMotion& motion,
                                                                const Costume& costume) {
    PoseSheet& sheet = sheetFor(motion);
    const auto difference = [&](const Impostor& known) {
        float area = 0;
        for (const SectionMeshes::Group& group : sections.groups) {
            area += group.part && known.shown[*group.part] != costume.shown[*group.part]
                        ? group.area
                        : 0;
        }
        return area;
    };
    if (const auto nearest = std::ranges::min_element(sheet.impostors, {}, difference);
        nearest != sheet.impostors.end() &&
        (sheet.impostors.size() == maxImpostorsOfMotion || difference(*nearest) < unseenArea)) {
        return nearest->mesh;
    }
    std::vector<ImpostorPose> rows;
    for (std::size_t row = 0; row < sheet.poses.size(); row += posesPerImpostorRow) {
        const SharedPose& pose = sheet.poses[row];
        rows.push_back({pose.joints, sections.deformer ? sections.deformer->slotsAt(pose.playback)
                                                       : std::span<const Affine>()});
    }
    return sheet.impostors
        .emplace_back(costume.shown, buildImpostor(impostorSource(costume), rows, look_))
        .mesh;
}

void FigureMeshes::trim() {
    if (sections.deformer) {
        sections.deformer->trim();
    }
    if (sheets_.size() > sheetsAfterTrim_ + spareSheets) {
        std::erase_if(sheets_, [](const auto& entry) { return !entry.second.used; });
        std::ranges::for_each(sheets_, [](auto& entry) { entry.second.used = false; });
        sheetsAfterTrim_ = sheets_.size();
    }
}

void FigureMeshes::forgetClips() {
    std::erase_if(sheets_, [](const auto& entry) {
        return entry.first.mocap != nullptr || !entry.first.gaits.isEmpty();
    });
}

} // namespace populace
