#pragma once

#include "asset/asset.h"
#include "spatial/box_tree.h"

namespace populace {

inline Vec3 levelsOf(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

inline Colour colourOfLevels(const Vec3& levels) {
    const Vec3 rounded = glm::clamp(levels + 0.5F, 0.F, 255.F);
    return {static_cast<std::uint8_t>(rounded.x), static_cast<std::uint8_t>(rounded.y),
            static_cast<std::uint8_t>(rounded.z)};
}

/// Triangles that a ray can hit, with their unlit colours.
class ColouredMesh {
public:
    struct Hit {
        float distance = 0;
        Colour colour;
        const std::string* id = nullptr;
    };

    /// `model` has the mesh's materials, if it names any. What is mostly transparent is left out.
    /// An empty id stands for the ground.
    void add(const Mesh& mesh, const std::shared_ptr<const Asset>& model, const std::string& id);
    /// Builds the ray tree, after the last `add`.
    void finish();

    BoundingBox bounds() const { return tree_.bounds(); }
    /// Replaces the hit of each ray that meets a nearer triangle, from either side. The rays walk
    /// the tree together, so it is quickest if they point much the same way.
    void cast(const Vec3& origin, std::span<const Vec3> directions, std::span<Hit> hits) const;
    static constexpr std::size_t maxRays = 16;
    /// By area.
    Colour meanColour() const;

private:
    static constexpr std::uint32_t untextured = UINT32_MAX;

    struct Facet {
        Vec3 corner{0};
        std::array<Vec3, 2> edges{};
        Colour colour;
        std::uint32_t owner = 0;
        std::uint32_t texture = untextured;
    };
    struct Texture {
        const Image* image = nullptr;
        std::array<Vec2, 3> uvs{};
    };

    /// At a point that is so far along each of its edges.
    Colour colourAt(const Facet& facet, Vec2 along) const;

    std::vector<Facet> facets_;
    std::vector<Texture> textures_;
    std::vector<std::string> owners_;
    std::vector<std::shared_ptr<const Asset>> models_; ///< They keep the images alive.
    BoxTree tree_;
};

} // namespace populace
