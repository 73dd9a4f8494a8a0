#include "formats/vrml/geometry/polygon_mesher.h"

#include "asset/asset.h"
#include "core/language.h"
#include "formats/vrml/report.h"

#include <numeric>

namespace populace::vrml {
namespace {

constexpr std::uint32_t noVertex = 0xffffffff;
/// Ear clipping takes more than quadratic time in the corners, so larger faces are assumed to be
/// convex.
constexpr std::size_t maxConcaveCorners = 1000;

/// The outline in its own plane, running anticlockwise.
std::vector<Vec2> flattened(const std::vector<Vec3>& outline) {
    Vec3 normal(0);
    for (std::size_t i = 2; i < outline.size(); ++i) {
        normal += glm::cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    }
    const Vec3 size = glm::abs(normal);
    const int across = size.x > size.y && size.x > size.z ? 0 : size.y > size.z ? 1 : 2;
    std::vector<Vec2> flat;
    flat.reserve(outline.size());
    for (const Vec3& point : outline) {
        flat.emplace_back(point[(across + 1) % 3] * (normal[across] < 0 ? -1.F : 1.F),
                          point[(across + 2) % 3]);
    }
    return flat;
}

bool isEar(const std::vector<Vec2>& flat, const std::vector<std::uint32_t>& left,
           const Triangle& ear) {
    const Vec2 a = flat[ear[0]];
    const Vec2 b = flat[ear[1]];
    const Vec2 c = flat[ear[2]];
    return cross(b - a, c - b) > 0 && std::ranges::none_of(left, [&](std::uint32_t corner) {
               const Vec2 other = flat[corner];
               return other != a && other != b && other != c && cross(b - a, other - a) >= 0 &&
                      cross(c - b, other - b) >= 0 && cross(a - c, other - c) >= 0;
           });
}

/// Ear clipping: cuts ears off while it can, and leaves the remaining corners in `left`.
void clipEars(const std::vector<Vec2>& flat, std::vector<std::uint32_t>& left,
              std::vector<Triangle>& ears) {
    std::size_t at = 0;
    for (std::size_t misses = 0; left.size() > 3 && misses < left.size();) {
        const std::size_t tip = (at + 1) % left.size();
        const Triangle ear{left[at], left[tip], left[(at + 2) % left.size()]};
        if (isEar(flat, left, ear)) {
            ears.push_back(ear);
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip));
            misses = 0;
        } else {
            ++misses;
        }
        at = tip % left.size();
    }
}

} // namespace

PolygonMesher::PolygonMesher(std::vector<Vec3> points, Options options)
    : points_(std::move(points)), options_(options), latest_(points_.size(), noVertex) {}

void PolygonMesher::add(std::span<const Corner> polygon) {
    if (polygon.size() > 3 && polygon.front().point == polygon.back().point) {
        polygon = polygon.first(polygon.size() - 1);
    }
    std::vector<std::uint32_t> left(polygon.size());
    std::iota(left.begin(), left.end(), 0U);
    std::vector<Triangle> cut;
    if (!options_.convex && polygon.size() > 3 && polygon.size() <= maxConcaveCorners) {
        std::vector<Vec3> outline(polygon.size());
        std::ranges::transform(polygon, outline.begin(),
                               [&](const Corner& it) { return points_[it.point]; });
        clipEars(flattened(outline), left, cut);
    }
    for (std::size_t i = 2; i < left.size(); ++i) {
        cut.push_back({left[0], left[i - 1], left[i]});
    }
    for (const Triangle& corners : cut) {
        const Corner& a = polygon[corners[0]];
        const Corner& b = polygon[corners[options_.anticlockwise ? 1 : 2]];
        const Corner& c = polygon[corners[options_.anticlockwise ? 2 : 1]];
        if (a.point != b.point && b.point != c.point && c.point != a.point) {
            mesh_.triangles.push_back({vertexFor(a), vertexFor(b), vertexFor(c)});
        }
    }
    checkTriangles(static_cast<double>(mesh_.triangles.size()));
}

std::uint32_t PolygonMesher::vertexFor(const Corner& corner) {
    constexpr int maxSearchDepth = 16; // Bounds the time for a point with very many faces.
    const Vertex wanted{.position = points_[corner.point],
                        .colour = corner.colour,
                        .uv = options_.textured ? corner.uv : Vec2(0)};
    std::uint32_t& latest = latest_[corner.point];
    std::uint32_t known = latest;
    for (int step = 0; known != noVertex && step < maxSearchDepth;
         ++step, known = earlier_[known]) {
        if (mesh_.vertices[known] == wanted) {
            return known;
        }
    }
    earlier_.push_back(latest);
    latest = static_cast<std::uint32_t>(mesh_.vertices.size());
    mesh_.vertices.push_back(wanted);
    return latest;
}

void checkTriangles(double count) {
    if (count > static_cast<double>(maxTriangles)) {
        throwImportError(
            say("it has over the limit of {} triangles; make it simpler", maxTriangles));
    }
}

Colour colourOf(const Vec3& components) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(std::lround(255 * std::clamp(share, 0.F, 1.F)));
    };
    return {byte(components.x), byte(components.y), byte(components.z)};
}

} // namespace populace::vrml
