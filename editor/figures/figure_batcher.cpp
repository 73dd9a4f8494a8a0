#include "figures/figure_batcher.h"

#include "display/body_colours.h"
#include "display/figure_actor.h"

namespace populace {
namespace {

Instance instanceOf(const FigureDrawItem& item, const RootTransform& rootTransform,
                    const Outfit& outfit) {
    Instance instance{rootTransform.position,
                      rootTransform.heading,
                      rootTransform.scale,
                      rootTransform.scale,
                      0,
                      item.glow};
    std::ranges::transform(outfit, instance.outfit.begin(), packColour);
    return instance;
}

/// Only the nearest imported faces blink and speak, as many as have this many vertices in all. The
/// rest share a face for each mood.
constexpr std::size_t maxOwnFaceSlots = 60'000;
constexpr float minPixelsForAccessory = 2;

/// Gives an instance the colours of the paints from `first` on.
void setPaints(Instance& instance, const SectionMeshes& meshes, std::size_t first,
               std::span<const Colour> colours) {
    for (std::size_t i = 0; i < instance.outfit.size() && first + i < meshes.paints.size(); ++i) {
        instance.outfit.at(i) = packColour(colours[meshes.paints[first + i]]);
    }
}

std::size_t lodFor(float pixels) {
    return pixels > minPixelsForFinestLod   ? 0
           : pixels > minPixelsForMediumLod ? 1
           : pixels > minPixelsForSeams     ? 2
                                            : 3;
}

} // namespace

void FigureBatcher::add(const FigureDrawItem& item, const FigureActor& actor) {
    if (const Actor* stock = actor.stock()) {
        add(item, *stock);
    } else {
        add(item, *actor.imported(), actor.mood());
    }
}

void FigureBatcher::add(const FigureDrawItem& item, const Actor& actor) {
    const Archetype& archetype = *item.figureMeshes.archetype;
    const std::vector<Affine> joints = actor.anatomy().skinning(actor.poser().pose());
    const Outfit outfit = outfitOf(archetype, item.profile);
    Instance instance = instanceOf(item, actor.rootTransform(), outfit);
    instance.pose = addJoints(joints);
    addSkins(item, instance);
    addAccessories(item, instance, joints);
    if (archetype.face && item.pixels > minPixelsForFace) {
        instance = instanceOf(item, actor.rootTransform(), faceOutfitOf(archetype, item.profile));
        instance.pose = addJoints(actor.faceSkinning(joints));
        addTo(face_, &InstanceBatch::visible, instance);
    } else if (item.pixels > 0) {
        addTo(item.figureMeshes.plainFace, &InstanceBatch::visible, instance);
    }
}

void FigureBatcher::add(const FigureDrawItem& item, const ImportedActor& actor, Mood mood) {
    const std::vector<Affine> joints = item.figureMeshes.imported->skinning(actor.pose());
    Instance instance = instanceOf(item, actor.rootTransform(), {});
    instance.pose = addJoints(joints);
    Deformer& deformer = *item.figureMeshes.sections.deformer;
    if (deformer.hasFace() && item.pixels > minPixelsForFace && faceSlots_ < maxOwnFaceSlots) {
        const std::vector<Affine> slots = deformer.slotsWith(actor.pose().playback, actor.face());
        faceSlots_ += slots.size();
        instance.deformation = addJoints(slots);
    } else {
        instance.deformation = addShared(deformer.slotsAt(actor.pose().playback, mood));
    }
    addSkins(item, instance);
    addAccessories(item, instance, joints);
}

void FigureBatcher::add(const FigureDrawItem& item, const Figure& figure,
                        const SharedPoseKey& key) {
    FigureMeshes& figureMeshes = item.figureMeshes;
    const bool isStock = !figureMeshes.imported;
    Instance instance =
        instanceOf(item, {figure.position, figure.heading, item.scale()},
                   isStock ? outfitOf(*figureMeshes.archetype, item.profile) : Outfit());
    instance.width *= isStock ? geneFactor(item.profile.genes.build, 0.12F) : 1;
    if (!item.dress.accessories.empty()) {
        addAccessories(item, instance, figureMeshes.sharedPose(key).joints);
    }
    if (item.shadowPixels < minPixelsForMesh) {
        const std::size_t row = key.pose / FigureMeshes::posesPerImpostorRow;
        instance.pose = static_cast<float>(row);
        setPaints(instance, figureMeshes.sections, 0, item.dress.costume.colours);
        InstanceBatch& instanceBatch =
            batchFor(figureMeshes.impostor(key.motion, item.dress.costume));
        instanceBatch.visible.push_back(instance);
        instanceBatch.shadowCasters.push_back(instance);
        return;
    }
    const SharedPose& pose = figureMeshes.sharedPose(key);
    instance.pose = addShared(pose.joints);
    instance.deformation =
        isStock ? 0 : addShared(figureMeshes.sections.deformer->slotsAt(pose.playback));
    addSkins(item, instance);
    if (item.pixels > 0) {
        addTo(figureMeshes.plainFace, &InstanceBatch::visible, instance);
    }
}

void FigureBatcher::addLevels(const LodChain& levels, float pixels, float shadowPixels,
                              const Instance& instance) {
    if (pixels > 0) {
        addTo(levels[lodFor(pixels)], &InstanceBatch::visible, instance);
    }
    addTo(levels[lodFor(shadowPixels / 4)], &InstanceBatch::shadowCasters, instance);
}

void FigureBatcher::addSkins(const FigureDrawItem& item, const Instance& instance) {
    const FigureMeshes& meshes = item.figureMeshes;
    const Costume& costume = item.dress.costume;
    const Genes& genes = item.profile.genes;
    if (!meshes.bodies.empty()) {
        addLevels(pickByGene(genes.clothes, meshes.bodies), item.pixels, item.shadowPixels,
                  instance);
    }
    if (!meshes.hairs.empty() && !costume.hides(stockHair)) {
        addLevels(pickByGene(genes.hair, meshes.hairs), item.pixels, item.shadowPixels, instance);
    }
    for (const SectionMeshes::Group& group : meshes.sections.groups) {
        if (!group.part || costume.shown[*group.part]) {
            Instance painted = instance;
            setPaints(painted, meshes.sections, group.firstPaint, costume.colours);
            addLevels(group.levels, item.pixels, item.shadowPixels, painted);
        }
    }
}

void FigureBatcher::addAccessories(const FigureDrawItem& item, Instance instance,
                                   std::span<const Affine> joints) {
    for (std::size_t index = 0; index < item.dress.accessories.size(); ++index) {
        const SectionMeshes& meshes = *item.dress.accessories[index];
        const WornAccessory& worn = item.dress.costume.accessories[index];
        const float share = meshes.extent * worn.attachment.scale / item.figureMeshes.size();
        if (share * item.shadowPixels < minPixelsForAccessory) {
            continue;
        }
        const Affine place = joints[worn.attachment.joint] * worn.attachment.toMesh;
        instance.pose = addJoints({&place, 1});
        instance.outfit.front() = packColour(worn.colour.value_or(white));
        for (const SectionMeshes::Group& group : meshes.groups) {
            addLevels(group.levels, share * item.pixels, share * item.shadowPixels, instance);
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
