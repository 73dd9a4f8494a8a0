#include "formats/vrml/geometry/geometry.h"
#include "formats/vrml/language/spatial.h"

namespace populace::vrml {
namespace {

constexpr std::size_t sides = 16;
constexpr std::size_t sphereBands = 10;

/// A circle round the Y axis. One of no radius is a single point.
struct LatheRing {
    float radius = 0;
    float height = 0;
};

float fractionOf(std::size_t part, std::size_t whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// An image's seam is at the back, and it runs anticlockwise seen from above.
Vec2 outwardAt(std::size_t side) {
    return -direction(2 * pi * fractionOf(side, sides));
}

/// Builds a surface of revolution from rings, bottom up, with an image wrapped once around it.
class Lathe {
public:
    Lathe(std::vector<LatheRing> rings, bool textured)
        : rings_(std::move(rings)), mesher_(pointsOf(rings_), {.textured = textured}) {}

    void addSides() {
        for (std::size_t ring = 0; ring + 1 < rings_.size(); ++ring) {
            for (std::size_t side = 0; side < sides; ++side) {
                mesher_.add(std::array{corner(ring, side), corner(ring, side + 1),
                                       corner(ring + 1, side + 1), corner(ring + 1, side)});
            }
        }
    }

    void addCap(bool top) {
        std::array<Corner, sides> cap;
        for (std::size_t i = 0; i < sides; ++i) {
            const std::size_t side = top ? i : sides - 1 - i;
            cap.at(i) = {corner(top ? rings_.size() - 1 : 0, side).point,
                         0.5F + outwardAt(side) * Vec2(0.5F, top ? -0.5F : 0.5F)};
        }
        mesher_.add(cap);
    }

    Mesh take() && { return std::move(mesher_).take(); }

private:
    static std::vector<Vec3> pointsOf(const std::vector<LatheRing>& rings) {
        std::vector<Vec3> points;
        for (const LatheRing& ring : rings) {
            for (std::size_t side = 0; side < sides; ++side) {
                points.push_back(atHeight(outwardAt(side) * ring.radius, ring.height));
            }
        }
        return points;
    }

    Corner corner(std::size_t ring, std::size_t side) const {
        return {ring * sides + (rings_[ring].radius == 0 ? 0 : side % sides),
                {fractionOf(side, sides), fractionOf(ring, rings_.size() - 1)}};
    }

    std::vector<LatheRing> rings_;
    PolygonMesher mesher_;
};

} // namespace

Mesh boxMesh(const Geometry& geometry) {
    // A corner's bits say whether it is on the high side along X, Y and Z. Each face starts at its
    // image's bottom left.
    constexpr std::array<std::array<std::size_t, 4>, 6> faces{
        {{4, 5, 7, 6}, {1, 0, 2, 3}, {5, 1, 3, 7}, {0, 4, 6, 2}, {6, 7, 3, 2}, {0, 1, 5, 4}}};
    const Vec3 size = vec3At(geometry.node["size"]);
    std::vector<Vec3> points(8);
    for (unsigned bits = 0; bits < points.size(); ++bits) {
        points[bits] = size * (Vec3(bits & 1U, (bits >> 1U) & 1U, bits >> 2U) - 0.5F);
    }
    PolygonMesher mesher(std::move(points), {.textured = geometry.textured});
    for (const auto& [a, b, c, d] : faces) {
        mesher.add(
            std::array{Corner{a, {0, 0}}, Corner{b, {1, 0}}, Corner{c, {1, 1}}, Corner{d, {0, 1}}});
    }
    return std::move(mesher).take();
}

Mesh sphereMesh(const Geometry& geometry) {
    const auto radius = static_cast<float>(geometry.node["radius"].number());
    std::vector<LatheRing> rings{{0, -radius}};
    for (std::size_t band = 1; band < sphereBands; ++band) {
        const Vec2 around = direction(pi * fractionOf(band, sphereBands)) * radius;
        rings.push_back({around.x, -around.y});
    }
    rings.push_back({0, radius});
    Lathe lathe(std::move(rings), geometry.textured);
    lathe.addSides();
    return std::move(lathe).take();
}

Mesh roundMesh(const Geometry& geometry) {
    const Node& node = geometry.node;
    const auto length = [&](std::string_view field) {
        return static_cast<float>(node[field].number());
    };
    const float half = length("height") / 2;
    // A Cone has no `radius` and no `top`, and so comes to a point.
    Lathe lathe(
        {{length(node.is("Cone") ? "bottomRadius" : "radius"), -half}, {length("radius"), half}},
        geometry.textured);
    if (node["side"].isTrue()) {
        lathe.addSides();
    }
    for (const bool top : {false, true}) {
        if (node[top ? "top" : "bottom"].isTrue()) {
            lathe.addCap(top);
        }
    }
    return std::move(lathe).take();
}

} // namespace populace::vrml
