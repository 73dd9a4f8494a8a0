#include "figures/figure_batcher.h"

#include "bodies/imported/imported_actor.h"
#include "display/body_colours.h"

namespace populace {
namespace {

Instance instanceOf(const FigureDrawItem& item, const RootTransform& rootTransform,
                    const Outfit& outfit) {
    Instance instance{rootTransform.position,
                      rootTransform.heading,
                      rootTransform.scale,
                      rootTransform.scale,
                      0,
                      item.selected ? 1.F : 0.F};
    std::ranges::transform(outfit, instance.outfit.begin(), packColour);
    return instance;
}

std::size_t lodFor(float pixels) {
    return pixels > minPixelsForFinestLod ? 0 : pixels > minPixelsForMediumLod ? 1 : 2;
}

} // namespace

void FigureBatcher::add(const FigureDrawItem& item, const Actor& actor) {
    const Archetype& archetype = *item.figureMeshes.archetype;
    const std::vector<Affine> joints = actor.anatomy().skinning(actor.poser().pose());
    const Outfit outfit = outfitOf(archetype, item.profile);
    Instance instance = instanceOf(item, actor.rootTransform(), outfit);
    instance.pose = addJoints(joints);
    addSkins(item, instance);
    if (archetype.face && item.pixels > minPixelsForFace) {
        instance = instanceOf(item, actor.rootTransform(), faceOutfitOf(archetype, item.profile));
        instance.pose = addJoints(actor.faceSkinning(joints));
        addTo(face_, &InstanceBatch::visible, instance);
    } else if (item.pixels > 0) {
        addTo(item.figureMeshes.plainFace, &InstanceBatch::visible, instance);
    }
}

void FigureBatcher::add(const FigureDrawItem& item, const ImportedActor& actor) {
    Instance instance = instanceOf(item, actor.rootTransform(), {});
    instance.pose = addJoints(item.figureMeshes.imported->skinning(actor.pose()));
    instance.deformation = addShared(item.figureMeshes.deformer->slotsAt(actor.pose().playback));
    addSkins(item, instance);
}

void FigureBatcher::add(const FigureDrawItem& item, const Figure& figure,
                        const SharedPoseKey& key) {
    FigureMeshes& figureMeshes = item.figureMeshes;
    const bool isStock = !figureMeshes.imported;
    Instance instance =
        instanceOf(item, {figure.position, figure.heading, item.scale()},
                   isStock ? outfitOf(*figureMeshes.archetype, item.profile) : Outfit());
    instance.width *= isStock ? geneFactor(item.profile.genes.build, 0.12F) : 1;
    if (item.shadowPixels < minPixelsForMesh) {
        const std::size_t row = key.pose / FigureMeshes::posesPerImpostorRow;
        instance.pose = static_cast<float>(row);
        InstanceBatch& instanceBatch = batchFor(figureMeshes.impostor(key.motion));
        instanceBatch.visible.push_back(instance);
        instanceBatch.shadowCasters.push_back(instance);
        return;
    }
    const SharedPose& pose = figureMeshes.sharedPose(key);
    instance.pose = addShared(pose.joints);
    instance.deformation = isStock ? 0 : addShared(figureMeshes.deformer->slotsAt(pose.playback));
    addSkins(item, instance);
    if (item.pixels > 0) {
        addTo(figureMeshes.plainFace, &InstanceBatch::visible, instance);
    }
}

void FigureBatcher::addSkins(const FigureDrawItem& item, const Instance& instance) {
    const Genes& genes = item.profile.genes;
    for (const auto& [choices, gene] : {std::pair(&item.figureMeshes.bodies, genes.clothes),
                                        std::pair(&item.figureMeshes.hairs, genes.hair)}) {
        if (!choices->empty()) {
            const LodChain& levels = pickByGene(gene, *choices);
            if (item.pixels > 0) {
                addTo(levels[lodFor(item.pixels)], &InstanceBatch::visible, instance);
            }
            addTo(levels[lodFor(item.shadowPixels / 4)], &InstanceBatch::shadowCasters, instance);
        }
    }
}

InstanceBatch& FigureBatcher::batchFor(const std::shared_ptr<const RenderMesh>& mesh) {
    const auto [known, fresh] = batches_.try_emplace(mesh.get(), scene_.batches.size());
    return fresh ? scene_.batches.emplace_back(InstanceBatch{mesh}) : scene_.batches[known->second];
}

float FigureBatcher::addJoints(std::span<const Affine> joints) {
    const std::size_t first = scene_.joints.size();
    scene_.joints.insert(scene_.joints.end(), joints.begin(), joints.end());
    return static_cast<float>(first);
}

float FigureBatcher::addShared(const std::vector<Affine>& matrices) {
    const auto [known, fresh] = poseOffsets_.try_emplace(&matrices);
    return known->second = fresh ? addJoints(matrices) : known->second;
}

void FigureBatcher::addTo(const RenderMeshes& pieces, std::vector<Instance> InstanceBatch::* list,
                          const Instance& instance) {
    for (const auto& mesh : pieces) {
        (batchFor(mesh).*list).push_back(instance);
    }
}

} // namespace populace
