#pragma once

#include "bake/imported_meshes.h"
#include "display/costume.h"

namespace populace {

/// The meshes of an export's bodies and accessories, each made once for all who wear it.
class SharedMeshes {
public:
    /// Its joints are those of the body's rig, counted from 1. It lasts as long as this does.
    const ImportedMeshes& of(const ImportedBody& body, const LayoutKey& layout);
    /// The `unpaintedBody` that these genes pick, with its joints counted from 1.
    std::shared_ptr<const BakedMesh> stockBodyOf(const Archetype& archetype, const Genes& genes,
                                                 bool withHair);
    /// The parts of a costume's accessories, for a figure whose first joint comes before those of
    /// `rig`. `atRest` are the body's skinning matrices at rest, and `scale` takes them to metres.
    std::vector<BakedPart> accessoriesOf(const Costume& costume, const Rig& rig,
                                         std::span<const Affine> atRest, float scale);

private:
    const ImportedMeshes& of(const WornAccessory& accessory);

    std::map<std::pair<const ImportedBody*, LayoutKey>, ImportedMeshes> bodies_;
    std::map<std::pair<const Asset*, LayoutKey>, ImportedMeshes> accessories_;
    std::map<std::pair<const Skin*, const Skin*>, std::shared_ptr<const BakedMesh>> stockBodies_;
};

/// Shifts joint indices to make room for a first joint.
std::vector<Influences> withRootJoint(std::vector<Influences> skin);

} // namespace populace
