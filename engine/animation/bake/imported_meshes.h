#pragma once

#include "asset/playback.h"
#include "bodies/imported/mesh_layout.h"
#include "sdk/writer.h"

namespace populace {

struct Costume;

/// What shapes a figure's meshes in one frame.
struct MorphFrame {
    PlaybackState playback;
    std::vector<MorphWeight> added; ///< To the weights of the asset's morph targets, by its face.
};

/// An imported figure's meshes for export, which all its copies of one layout share: one for each
/// named part and section, and one for each patch that clips hide or reshape.
class ImportedMeshes {
public:
    /// `skin` takes the place of the asset's own. It may be empty.
    ImportedMeshes(const MeshLayout& layout, const std::vector<Influences>& skin);

    /// The meshes that a costume of the layout shows, in its colours.
    std::vector<BakedPart> partsFor(const Costume& costume) const;
    /// The weights of all their morph targets in one frame, part after part.
    std::vector<float> weightsFor(const Costume& costume, const MorphFrame& frame) const;

private:
    struct Piece {
        /// Its morph targets are those of `morphs`, then a patch's shapes, then one that hides it.
        std::shared_ptr<BakedMesh> mesh;
        MeshLayout::Section section;
        std::vector<std::size_t> morphs;     ///< Indices into the asset's.
        std::vector<std::uint32_t> vertices; ///< For each of its own, the asset's.
        std::optional<std::uint32_t> patch;
        std::size_t shapes = 0;
        std::map<int, std::vector<float>> shapeWeights; ///< By clip, frame after frame.
    };

    void addMorphs();
    void addPatchMorphs(Piece& piece) const;
    void appendWeights(const Piece& piece, const PlaybackState& playback,
                       std::vector<float>& weights) const;

    std::shared_ptr<const Asset> asset_;
    std::vector<Piece> pieces_;
};

} // namespace populace
