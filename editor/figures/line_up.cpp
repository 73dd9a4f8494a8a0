#include "figures/line_up.h"

#include "staging/surfaces.h"

namespace populace {
namespace {

Instance instanceOf(const Entrance& entrance, const Berth& berth, const Outfit& outfit) {
    Instance instance{
        berth.position, berth.heading, berth.scale, berth.scale, 0, entrance.selected ? 1.F : 0.F};
    std::ranges::transform(outfit, instance.outfit.begin(), packed);
    return instance;
}

std::size_t levelFor(float pixels) {
    return pixels > finestMeshFrom ? 0 : pixels > finerMeshFrom ? 1 : 2;
}

} // namespace

void LineUp::add(const Entrance& entrance, const Actor& actor) {
    const Breed& breed = *entrance.costume.breed;
    const std::vector<Affine> joints = actor.anatomy().skinning(actor.poser().pose());
    const Outfit outfit = outfitOf(breed, entrance.profile);
    Instance instance = instanceOf(entrance, actor.berth(), outfit);
    instance.pose = addJoints(joints);
    addSkins(entrance, instance);
    if (breed.face && entrance.pixels > faceFrom) {
        instance = instanceOf(entrance, actor.berth(), faceOutfitOf(breed, entrance.profile));
        instance.pose = addJoints(actor.faceSkinning(joints));
        addTo(face_, &Troop::seen, instance);
    } else if (entrance.pixels > 0) {
        addTo(entrance.costume.plainFace, &Troop::seen, instance);
    }
}

void LineUp::add(const Entrance& entrance, const Figure& figure, float phase) {
    const Costume& costume = entrance.costume;
    const Genes& genes = entrance.profile.genes;
    const float scale = entrance.profile.body.stature() * heightFactor(genes) / costume.breed->size;
    const std::size_t still = Costume::stillFor(glm::length(figure.velocity) / std::sqrt(scale),
                                                phase, figure.action == Action::Perform);
    Instance instance = instanceOf(entrance, {figure.position, figure.heading, scale},
                                   outfitOf(*costume.breed, entrance.profile));
    instance.width *= costume.breed->face ? variedBy(genes.build, 0.12F) : 1;
    if (entrance.shadowPixels < meshFrom) {
        const std::size_t row = still / Costume::stillsInRow;
        instance.pose = static_cast<float>(row);
        Troop& troop = troopOf(costume.impostor);
        troop.seen.push_back(instance);
        troop.shadows.push_back(instance);
        return;
    }
    const auto [known, fresh] = stills_.try_emplace(&costume.stills[still]);
    instance.pose = known->second = fresh ? addJoints(costume.stills[still]) : known->second;
    addSkins(entrance, instance);
    if (entrance.pixels > 0) {
        addTo(costume.plainFace, &Troop::seen, instance);
    }
}

void LineUp::addSkins(const Entrance& entrance, const Instance& instance) {
    const Genes& genes = entrance.profile.genes;
    for (const auto& [choices, gene] : {std::pair(&entrance.costume.bodies, genes.clothes),
                                        std::pair(&entrance.costume.hairs, genes.hair)}) {
        if (!choices->empty()) {
            const Levels& levels = pickedBy(gene, *choices);
            if (entrance.pixels > 0) {
                addTo(levels[levelFor(entrance.pixels)], &Troop::seen, instance);
            }
            addTo(levels[levelFor(entrance.shadowPixels / 4)], &Troop::shadows, instance);
        }
    }
}

Troop& LineUp::troopOf(const std::shared_ptr<const DrawnMesh>& mesh) {
    const auto [known, fresh] = troops_.try_emplace(mesh.get(), picture_.troops.size());
    return fresh ? picture_.troops.emplace_back(Troop{mesh}) : picture_.troops[known->second];
}

float LineUp::addJoints(std::span<const Affine> joints) {
    const std::size_t first = picture_.joints.size();
    picture_.joints.insert(picture_.joints.end(), joints.begin(), joints.end());
    return static_cast<float>(first);
}

void LineUp::addTo(const Pieces& pieces, std::vector<Instance> Troop::* list,
                   const Instance& instance) {
    for (const auto& mesh : pieces) {
        (troopOf(mesh).*list).push_back(instance);
    }
}

} // namespace populace
