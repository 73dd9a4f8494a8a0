#include "figures/deformer.h"

#include "figures/meshes.h"

namespace populace {
namespace {

constexpr std::size_t maxCachedSlots = 1'000'000;

/// For each of the asset's vertices, whether a patch holds it or an animated morph target moves it.
std::vector<bool> findDeformed(const Asset& asset) {
    std::vector<bool> deformed(asset.mesh.vertices.size());
    for (const Patch& patch : asset.patches) {
        std::fill_n(deformed.begin() + patch.first, patch.count, true);
    }
    std::vector<bool> animated(asset.morphs.size());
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

Deformer::Deformer(std::shared_ptr<const Asset> asset, const ShadedMesh& shaded)
    : asset_(std::move(asset)), slots_(shaded.mesh.vertices.size(), -1) {
    const std::vector<bool> deformed = findDeformed(*asset_);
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
}

const std::vector<Affine>& Deformer::slotsAt(const PlaybackState& playback) {
    const Clip* clip =
        playback.clip == noClip ? nullptr : &asset_->clips[static_cast<std::size_t>(playback.clip)];
    const bool atRest = contents_.empty() || clip == nullptr ||
                        (clip->tracks.empty() && clip->morphWeights.empty());
    const std::pair key =
        atRest ? std::pair(noClip, 0L) : std::pair(playback.clip, std::lround(playback.frame));
    const auto [known, isNew] = frames_.try_emplace(key);
    if (isNew && !contents_.empty()) {
        known->second = fill({key.first, static_cast<double>(key.second)});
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
    for (const auto& [index, restNormal] : contents_) {
        const Vertex& vertex = vertices[index];
        const Vec3 normal =
            vertex.hasNormal() ? vertex.normal : normals[smoothingGroups_[slots.size()]];
        slots.emplace_back(vertex.position, unitOr(normal, restNormal),
                           Vec3(baseColourOf(vertex, asset_.get()), vertex.opacity > 0 ? 1 : 0, 0),
                           Vec3(0));
    }
    return slots;
}

} // namespace populace
