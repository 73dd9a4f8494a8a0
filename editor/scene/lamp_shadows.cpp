#include "scene/lamp_shadows.h"

#include "core/random.h"

#include <bit>

namespace populace {
namespace {

constexpr std::size_t trianglesInChunk = 64;

std::uint64_t hashedWith(std::uint64_t hash, const Vec3& vector) {
    const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(vector);
    return mixBits(mixBits(hash ^ bits[0]) ^ (std::uint64_t{bits[1]} << 32U | bits[2]));
}

/// Light passes through glass, leaves and whatever glows.
bool blocksLamps(const RenderMesh& mesh) {
    const bool glows =
        !mesh.maps[EmissiveMap].image && std::ranges::max(mesh.finish.emissive) >= 0.5F;
    return mesh.surface == Surface::Solid && !mesh.blended && mesh.alphaCutoff == 0 && !glows;
}

Vec3 scaleOf(const Instance& instance) {
    return {instance.width, instance.height, instance.width};
}

Vec3 turnedAboutY(const Vec3& point, Vec2 facing) {
    return atHeight(fromBody(onGround(point), facing), point.y);
}

} // namespace

std::vector<int> LampShadows::update(std::span<const Light> lights,
                                     std::span<const InstanceBatch> batches) {
    ++updates_;
    std::erase_if(meshes_, [](const auto& known) { return known.first.expired(); });
    lights = lights.first(std::min(lights.size(), maxCubes));
    // Cubes that are still good are found first, so that none of them is drawn over.
    std::vector<int> chosen(lights.size(), -1);
    for (const bool draws : {false, true}) {
        for (std::size_t i = 0; i < lights.size(); ++i) {
            if (chosen[i] >= 0) {
                continue;
            }
            const std::vector<Caster> casters = castersFor(lights[i], batches);
            const std::uint64_t hash = hashOf(lights[i], casters);
            auto slot = static_cast<std::size_t>(std::ranges::find(slots_, hash, &Slot::hash) -
                                                 slots_.begin());
            if (slot == slots_.size() && draws) {
                slot = claimSlot();
                draw(lights[i], casters, static_cast<int>(slot));
            }
            if (slot < slots_.size()) {
                slots_[slot] = {hash, updates_};
                chosen[i] = static_cast<int>(slot);
            }
        }
    }
    return chosen;
}

const LampShadows::ChunkedMesh&
LampShadows::chunksOf(const std::shared_ptr<const RenderMesh>& mesh) {
    if (const auto known = meshes_.find(mesh); known != meshes_.end()) {
        return known->second;
    }
    ChunkedMesh& whole = meshes_[mesh];
    for (std::span rest(mesh->triangles); !rest.empty();) {
        Chunk chunk{rest.first(std::min(rest.size(), trianglesInChunk))};
        for (const Triangle& corners : chunk.triangles) {
            for (const std::uint32_t corner : corners) {
                chunk.bounds.add(mesh->vertices[corner].position);
                chunk.hash = hashedWith(chunk.hash, mesh->vertices[corner].position);
            }
        }
        whole.bounds.add(chunk.bounds);
        whole.chunks.push_back(chunk);
        rest = rest.subspan(chunk.triangles.size());
    }
    return whole;
}

std::vector<LampShadows::Caster> LampShadows::castersFor(const Light& light,
                                                         std::span<const InstanceBatch> batches) {
    std::vector<Caster> casters;
    for (const InstanceBatch& batch : batches) {
        if (!blocksLamps(*batch.mesh)) {
            continue;
        }
        const ChunkedMesh& whole = chunksOf(batch.mesh);
        for (const Instance& instance : batch.shadowCasters) {
            const Vec3 scale = scaleOf(instance);
            const Vec3 lamp =
                turnedAboutY(light.position - instance.position, direction(-instance.heading));
            const auto isInRange = [&](const BoundingBox& box) {
                const Vec3 nearest = glm::clamp(lamp, box.low * scale, box.high * scale);
                return glm::dot(nearest - lamp, nearest - lamp) < square(light.range);
            };
            for (const Chunk& chunk :
                 isInRange(whole.bounds) ? whole.chunks : std::span<const Chunk>()) {
                if (isInRange(chunk.bounds)) {
                    casters.push_back({batch.mesh.get(), &instance, &chunk});
                }
            }
        }
    }
    return casters;
}

std::uint64_t LampShadows::hashOf(const Light& light, std::span<const Caster> casters) {
    std::uint64_t hash = hashedWith(hashedWith(0, light.position), {light.range, light.radius, 0});
    for (const auto& [mesh, instance, chunk] : casters) {
        hash += hashedWith(hashedWith(chunk->hash, instance->position),
                           {instance->heading, instance->width, instance->height});
    }
    return hash;
}

/// A moving lamp would fill the atlas with stale cubes, so it grows only while all are in use.
std::size_t LampShadows::claimSlot() {
    constexpr std::size_t recent = 3;
    const auto oldest = std::ranges::min_element(slots_, {}, &Slot::lastUsed);
    if (slots_.size() == maxCubes ||
        (oldest != slots_.end() && oldest->lastUsed + recent < updates_)) {
        return static_cast<std::size_t>(oldest - slots_.begin());
    }
    const std::size_t rows = slots_.size() / cubesInRow + 1;
    atlas_.resize(rows * ShadowCube::side * width);
    slots_.emplace_back();
    return slots_.size() - 1;
}

void LampShadows::draw(const Light& light, std::span<const Caster> casters, int slot) {
    ShadowCube cube(std::max(light.radius / light.range, 1e-4F));
    for (const Caster& caster : casters) {
        const Instance& instance = *caster.instance;
        const Vec2 facing = direction(instance.heading);
        const auto cornerAt = [&](std::uint32_t index) {
            const Vec3 local = caster.mesh->vertices[index].position * scaleOf(instance);
            return (instance.position - light.position + turnedAboutY(local, facing)) / light.range;
        };
        for (const auto& [a, b, c] : caster.chunk->triangles) {
            cube.add({cornerAt(a), cornerAt(b), cornerAt(c)});
        }
    }
    constexpr int side = ShadowCube::side;
    for (int face = 0; face < ShadowCube::faces; ++face) {
        for (int y = 0; y < side; ++y) {
            const int first = (slot / cubesInRow * side + y) * width +
                              (slot % cubesInRow * ShadowCube::faces + face) * side;
            std::uint16_t* row = &atlas_[static_cast<std::size_t>(first)];
            for (int x = 0; x < side; ++x) {
                row[x] = cube.depthAt(face, x, y);
            }
        }
    }
    ++revision_;
}

} // namespace populace
