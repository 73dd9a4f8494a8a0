#pragma once

#include "asset/playback.h"
#include "bodies/skin.h"
#include "meshing/normals.h"

#include <map>

namespace populace {

/// Gives the vertices that an asset's clips change by morph targets or patches a slot each, and
/// fills the slots for a frame, as `Instance::deformation` lays them out.
class Deformer {
public:
    /// `shaded` is the asset's mesh with all its triangles.
    Deformer(std::shared_ptr<const Asset> asset, const ShadedMesh& shaded);

    /// For each vertex of the shaded mesh, its slot or -1.
    const std::vector<int>& slots() const { return slots_; }
    /// For the nearest whole frame. It stays valid until `trim`.
    const std::vector<Affine>& slotsAt(const PlaybackState& playback);
    /// Forgets the frames that it has filled, if they take much memory.
    void trim();

private:
    struct Slot {
        std::uint32_t vertex = 0; ///< In the asset.
        Vec3 normal{0};           ///< At rest.
    };

    std::vector<Affine> fill(const PlaybackState& playback) const;

    std::shared_ptr<const Asset> asset_;
    std::vector<int> slots_;
    std::vector<Slot> contents_;
    // For the vertices whose normals are computed: their triangles by slots, and for each slot the
    // first that is at the same place and has the same normal.
    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> smoothingGroups_;
    std::map<std::pair<int, long>, std::vector<Affine>> frames_; ///< By clip and frame.
};

} // namespace populace
