#pragma once

#include "bodies/imported/mesh_layout.h"
#include "figures/deformer.h"
#include "figures/meshes.h"

namespace populace {

class ImportedBody;

/// A skinned mesh at each level of detail (LOD), finest first.
using LodChain = std::array<RenderMeshes, 3>;

/// Simplification error of each LOD, per metre of height: about a pixel at the distance where that
/// LOD starts.
constexpr std::array lodErrors{0.F, 0.006F, 0.02F};

/// The meshes that draw an imported body or an accessory in one layout.
struct SectionMeshes {
    /// Sections that are shown together, and whose colours fit in one instance's outfit.
    struct Group {
        LodChain levels;
        std::optional<std::size_t> part; ///< As in a `MeshLayout::Section`.
        std::size_t firstPaint = 0;      ///< Its outfit starts at this one of the `paints`.
        float area = 0;                  ///< As a share of the whole.
    };

    std::vector<Group> groups;
    /// Indices into the layout's colours, those that cover the most first.
    std::vector<std::size_t> paints;
    std::optional<Deformer> deformer; ///< For a body.
    float extent = 0;                 ///< Its largest dimension, in the asset's units.
};

SectionMeshes sectionMeshesOf(const ImportedBody& body, const LayoutKey& key, Look look);
/// For an accessory, which follows one joint in its rest pose.
SectionMeshes sectionMeshesOf(const std::shared_ptr<const Asset>& model, const LayoutKey& key,
                              Look look);

} // namespace populace
