#pragma once

#include "asset/mesh.h"

#include <span>

namespace populace::vrml {

struct Corner {
    std::size_t point = 0;
    Vec2 uv{0}; ///< In VRML's terms: from the image's bottom left.
    Colour colour = rgb(0xffffff);
};

/// Builds a mesh from polygons. Corners that are alike share a vertex.
class PolygonMesher {
public:
    struct Options {
        bool anticlockwise = true;
        bool convex = true;
        bool textured = false; ///< Otherwise spots are dropped.
    };

    PolygonMesher(std::vector<Vec3> points, Options options);

    /// Its corners must name points. It throws a `Refusal` at the limit on triangles.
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

/// Throws a `Refusal` if there are too many.
void checkTriangles(double count);

/// From shares of red, green and blue, which it keeps within 0 to 1.
Colour colourOf(const Vec3& components);

} // namespace populace::vrml
