#pragma once

#include "asset/mesh.h"

#include <span>

namespace populace::vrml {

struct Corner {
    std::size_t point = 0;
    Vec2 uv{0}; ///< As in VRML, from the image's bottom left.
    Colour colour = rgb(0xffffff);
};

/// Triangulates polygons into a mesh. Identical corners share a vertex.
class PolygonMesher {
public:
    struct Options {
        bool anticlockwise = true;
        bool convex = true;
        bool textured = false; ///< Otherwise UVs are dropped.
    };

    PolygonMesher(std::vector<Vec3> points, Options options);

    /// The corners must name valid points. Throws an `ImportError` at the limit on triangles.
    void add(std::span<const Corner> polygon);
    Mesh take() && { return std::move(mesh_); }

private:
    std::uint32_t vertexFor(const Corner& corner);

    std::vector<Vec3> points_;
    Options options_;
    Mesh mesh_;
    std::vector<std::uint32_t> latest_;  ///< For each point, its newest vertex.
    std::vector<std::uint32_t> earlier_; ///< For each vertex, the one before it at its point.
};

/// Throws an `ImportError` if there are too many triangles.
void checkTriangles(double count);

/// Converts red, green and blue, clamped to the range 0 to 1.
Colour colourOf(const Vec3& components);

} // namespace populace::vrml
