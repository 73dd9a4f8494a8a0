#pragma once

#include "bodies/imported/mesh_layout.h"
#include "figures/deformer.h"
#include "figures/meshes.h"

namespace populace {

class ImportedBody;

/// The levels of detail, finest first. Each one's error is about a pixel at the distance where it
/// starts.
constexpr std::array lods{Lod{}, Lod{0.006F, 4}, Lod{0.02F, 2}, Lod{0.02F, 2, Seams::Welded}};
/// Impostors are pictures of this level.
constexpr std::size_t impostorLod = 2;

/// A skinned mesh at each of those levels.
using LodChain = std::array<RenderMeshes, lods.size()>;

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
