#pragma once

#include "asset/playback.h"
#include "sdk/writer.h"

namespace populace {

/// An imported figure's meshes for export, which all its copies share: one for each named part, and
/// one for each patch that clips hide or reshape.
class ImportedMeshes {
public:
    /// `skin` takes the place of the asset's own.
    ImportedMeshes(std::shared_ptr<const Asset> asset, const std::vector<Influences>& skin);

    /// The meshes, with their morph targets' weights in each of these frames.
    std::vector<BakedPart> partsFor(std::span<const PlaybackState> frames) const;
    std::size_t triangles() const;

private:
    struct Piece {
        /// Its morph targets are those of `morphs`, then a patch's shapes, then one that hides it.
        std::shared_ptr<BakedMesh> mesh;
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
