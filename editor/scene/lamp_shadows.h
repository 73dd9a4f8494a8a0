#pragma once

#include "asset/bounding_box.h"
#include "scene/render_scene.h"
#include "scene/shadow_cube.h"

#include <map>
#include <span>

namespace populace {

/// An atlas of the lamps' shadow cubes. Solid scenery casts them, and one is drawn again only when
/// its lamp, or something in its range, has changed.
class LampShadows {
public:
    static constexpr std::size_t maxCubes = 64;
    static constexpr int cubesInRow = 4;
    static constexpr int width = cubesInRow * ShadowCube::faces * ShadowCube::side;

    /// Returns the slots of the first `maxCubes` lights.
    std::vector<int> update(std::span<const Light> lights, std::span<const InstanceBatch> batches);

    /// Rows of `width` depths. A slot's faces lie side by side.
    std::span<const std::uint16_t> atlas() const { return atlas_; }
    /// Counts the cubes that it has drawn.
    std::size_t revision() const { return revision_; }

private:
    /// A run of a mesh's triangles.
    struct Chunk {
        std::span<const Triangle> triangles;
        BoundingBox bounds;
        std::uint64_t hash = 0;
    };

    struct ChunkedMesh {
        BoundingBox bounds;
        std::vector<Chunk> chunks;
    };

    struct Caster {
        const RenderMesh* mesh;
        const Instance* instance;
        const Chunk* chunk;
    };

    struct Slot {
        std::uint64_t hash = 0; ///< Of its light and its casters.
        std::size_t lastUsed = 0;
    };

    const ChunkedMesh& chunksOf(const std::shared_ptr<const RenderMesh>& mesh);
    std::vector<Caster> castersFor(const Light& light, std::span<const InstanceBatch> batches);
    static std::uint64_t hashOf(const Light& light, std::span<const Caster> casters);
    std::size_t claimSlot();
    void draw(const Light& light, std::span<const Caster> casters, int slot);

    std::map<std::weak_ptr<const RenderMesh>, ChunkedMesh, std::owner_less<>> meshes_;
    std::vector<Slot> slots_;
    std::vector<std::uint16_t> atlas_;
    std::size_t updates_ = 0;
    std::size_t revision_ = 0;
};

} // namespace populace
