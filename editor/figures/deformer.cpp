#include "figures/deformer.h"

#include "figures/meshes.h"

#include <ranges>

namespace populace {
namespace {

constexpr std::size_t maxCachedSlots = 1'000'000;

/// For each of the asset's vertices, whether a patch holds it or a morph target in use moves it.
std::vector<bool> findDeformed(const Asset& asset, const FaceRig& face) {
    std::vector<bool> deformed(asset.mesh.vertices.size());
    for (const Patch& patch : asset.patches) {
        std::fill_n(deformed.begin() + patch.first, patch.count, true);
    }
    std::vector<bool> animated(asset.morphs.size());
    for (const MorphWeight& used : face.morphs | std::views::join) {
        animated[used.morph] = true;
    }
    for (const Clip& clip : asset.clips) {
        for (std::size_t i = 0; i < clip.morphWeights.size(); ++i) {
            const std::size_t morph = i % animated.size();
            animated[morph] =
                animated[morph] || clip.morphWeights[i] != asset.morphs[morph].restWeight;
        }
    }
    for (std::size_t morph = 0; morph < animated.size(); ++morph) {
        for (const MorphOffset& offset : asset.morphs[morph].offsets) {
            deformed[offset.vertex] = deformed[offset.vertex] || animated[morph];
        }
    }
    return deformed;
}

} // namespace

Deformer::Deformer(std::shared_ptr<const Asset> asset, const ShadedMesh& shaded,
                   const FaceRig& face)
    : asset_(std::move(asset)), slots_(shaded.mesh.vertices.size(), -1),
      hasFace_(face.hasMorphs()) {
    const std::vector<bool> deformed = findDeformed(*asset_, face);
    std::map<std::array<float, 6>, std::uint32_t> groups;
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        if (const std::size_t source = shaded.sourceOf(i); deformed[source]) {
            const Vec3& at = shaded.mesh.vertices[i].position;
            const Vec3& normal = shaded.mesh.vertices[i].normal;
            const auto slot = static_cast<std::uint32_t>(contents_.size());
            slots_[i] = static_cast<int>(slot);
            contents_.push_back({static_cast<std::uint32_t>(source), normal});
            smoothingGroups_.push_back(
                groups.try_emplace({at.x, at.y, at.z, normal.x, normal.y, normal.z}, slot)
                    .first->second);
        }
    }
    for (const auto& [a, b, c] : shaded.mesh.triangles) {
        if (std::min({slots_[a], slots_[b], slots_[c]}) >= 0 &&
            !asset_->mesh.vertices[shaded.sourceOf(a)].hasNormal()) {
            triangles_.push_back(
                std::bit_cast<Triangle>(std::array{slots_[a], slots_[b], slots_[c]}));
        }
    }
    findCueOffsets(face);
}

void Deformer::findCueOffsets(const FaceRig& face) {
    for (std::size_t cue = 0; cue < faceCueCount && hasFace_; ++cue) {
        std::vector<SlotOffset> byVertex(asset_->mesh.vertices.size());
        for (const auto& [morph, weight] : face.morphs.at(cue)) {
            for (const MorphOffset& offset : asset_->morphs[morph].offsets) {
                byVertex[offset.vertex].position += weight * offset.position;
                byVertex[offset.vertex].normal += weight * offset.normal;
            }
        }
        for (std::size_t slot = 0; slot < contents_.size(); ++slot) {
            const SlotOffset& offset = byVertex[contents_[slot].vertex];
            if (offset.position != Vec3(0) || offset.normal != Vec3(0)) {
                cueOffsets_.at(cue).push_back({slot, offset.position, offset.normal});
            }
        }
    }
}

void Deformer::fixColour(std::size_t vertex, float colour) {
    if (slots_[vertex] >= 0) {
        contents_[static_cast<std::size_t>(slots_[vertex])].colour = colour;
    }
}

const std::vector<Affine>& Deformer::slotsAt(const PlaybackState& playback, Mood mood) {
    return cachedSlots(playback, hasFace_ ? std::optional(mood) : std::nullopt);
}

std::vector<Affine> Deformer::slotsWith(const PlaybackState& playback, const FaceWeights& face) {
    std::vector<Affine> slots = cachedSlots(playback, std::nullopt);
    for (std::size_t cue = 0; cue < faceCueCount; ++cue) {
        for (const auto& [slot, position, normal] :
             face[cue] > 0.002F ? cueOffsets_.at(cue) : std::span<const SlotOffset>()) {
            slots[slot][0] += face[cue] * position;
            slots[slot][1] += face[cue] * normal;
        }
    }
    return slots;
}

const std::vector<Affine>& Deformer::cachedSlots(const PlaybackState& playback,
                                                 std::optional<Mood> mood) {
    const Clip* clip =
        playback.clip == noClip ? nullptr : &asset_->clips[static_cast<std::size_t>(playback.clip)];
    const bool atRest = contents_.empty() || clip == nullptr ||
                        (clip->tracks.empty() && clip->morphWeights.empty());
    const int index = atRest ? noClip : playback.clip;
    const long frame = atRest ? 0 : std::lround(playback.frame);
    const auto [known, isNew] = frames_.try_emplace({index, frame, mood});
    if (isNew && mood) {
        FaceWeights face{};
        face[static_cast<std::size_t>(*mood)] = 1;
        known->second = slotsWith(playback, face);
    } else if (isNew && !contents_.empty()) {
        known->second = fill({index, static_cast<double>(frame)});
    }
    return known->second;
}

void Deformer::trim() {
    if (frames_.size() * contents_.size() > maxCachedSlots) {
        frames_.clear();
    }
}

std::vector<Affine> Deformer::fill(const PlaybackState& playback) const {
    const std::vector<Vertex> vertices = deformedVertices(*asset_, playback);
    std::vector<Vec3> normals(contents_.size(), Vec3(0));
    for (const Triangle& corners : triangles_) {
        const auto at = [&](std::size_t i) {
            return vertices[contents_[corners.at(i)].vertex].position;
        };
        // Scaled up, so that tiny faces still have a direction.
        const Vec3 face = 1e6F * glm::cross(at(1) - at(0), at(2) - at(0));
        for (const std::uint32_t slot : corners) {
            normals[smoothingGroups_[slot]] += face;
        }
    }
    std::vector<Affine> slots;
    slots.reserve(contents_.size());
    for (const auto& [index, restNormal, colour] : contents_) {
        const Vertex& vertex = vertices[index];
        const Vec3 normal =
            vertex.hasNormal() ? vertex.normal : normals[smoothingGroups_[slots.size()]];
        slots.emplace_back(vertex.position, unitOr(normal, restNormal),
                           Vec3(colour.value_or(baseColourOf(vertex, asset_.get())),
                                vertex.opacity > 0 ? 1 : 0, 0),
                           Vec3(0));
    }
    return slots;
}

} // namespace populace
