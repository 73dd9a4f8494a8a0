#pragma once

#include "asset/playback.h"
#include "bodies/imported/face_rig.h"
#include "bodies/skin.h"
#include "meshing/normals.h"

#include <map>

namespace populace {

/// Gives a slot to each vertex that an asset's clips or its face change by morph targets or
/// patches, and fills the slots for a frame, as `Instance::deformation` lays them out.
class Deformer {
public:
    /// `shaded` is the asset's mesh with all its triangles.
    Deformer(std::shared_ptr<const Asset> asset, const ShadedMesh& shaded, const FaceRig& face);

    /// For each vertex of the shaded mesh, its slot or -1.
    const std::vector<int>& slots() const { return slots_; }
    /// Gives a vertex this packed colour in every frame. Call it before any frame is filled.
    void fixColour(std::size_t vertex, float colour);
    bool hasFace() const { return hasFace_; }

    /// For the nearest whole frame, and a face that shows one mood. It stays valid until `trim`.
    const std::vector<Affine>& slotsAt(const PlaybackState& playback, Mood mood = Mood::Neutral);
    /// For a face of its own.
    std::vector<Affine> slotsWith(const PlaybackState& playback, const FaceWeights& face);
    /// Forgets the frames that it has filled, if they take much memory.
    void trim();

private:
    struct Slot {
        std::uint32_t vertex = 0; ///< In the asset.
        Vec3 normal{0};           ///< At rest.
        std::optional<float> colour;
    };

    /// How a face cue moves one slot.
    struct SlotOffset {
        std::size_t slot = 0;
        Vec3 position{0};
        Vec3 normal{0};
    };

    void findCueOffsets(const FaceRig& face);
    const std::vector<Affine>& cachedSlots(const PlaybackState& playback, std::optional<Mood> mood);
    std::vector<Affine> fill(const PlaybackState& playback) const;

    std::shared_ptr<const Asset> asset_;
    std::vector<int> slots_;
    std::vector<Slot> contents_;
    // For the vertices whose normals are computed: their triangles by slots, and for each slot the
    // first that is at the same place and has the same normal.
    std::vector<Triangle> triangles_;
    std::vector<std::uint32_t> smoothingGroups_;
    bool hasFace_;
    std::array<std::vector<SlotOffset>, faceCueCount> cueOffsets_;
    /// By clip, frame and mood.
    std::map<std::tuple<int, long, std::optional<Mood>>, std::vector<Affine>> frames_;
};

} // namespace populace
