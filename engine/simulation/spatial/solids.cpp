#include "spatial/solids.h"

#include "asset/shapes.h"
#include "props/prop_geometry.h"

namespace populace {
namespace {

/// Up to this thickness, round ends are close enough to the square ones that are drawn.
constexpr float thinWall = 0.4F;

struct Heights {
    float bottom = 0;
    float top = 0;
};

Heights heightsOf(const Wall& wall, const Terrain& terrain) {
    constexpr int samples = 32;
    Heights ground{terrain.heightAt(wall.from), terrain.heightAt(wall.from)};
    for (int i = 1; i <= samples && !terrain.flat(); ++i) {
        const float height =
            terrain.heightAt(glm::mix(wall.from, wall.to, static_cast<float>(i) / samples));
        ground = {std::min(ground.bottom, height), std::max(ground.top, height)};
    }
    return {ground.bottom, ground.top + wall.height};
}

/// An approximate convex hull: the furthest points in each of 16 directions, counted from
/// `heading`.
Solid convexSolid(const std::string& id, const Mesh& mesh, float heading) {
    std::vector<Vec3> points(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, points.begin(), &Vertex::position);
    constexpr int directions = 16;
    Solid solid{.id = id,
                .bottom = std::ranges::min(points, {}, &Vec3::y).y,
                .top = std::ranges::max(points, {}, &Vec3::y).y};
    for (int i = 0; i < directions; ++i) {
        const Vec2 out = direction(heading + (static_cast<float>(i) + 0.5F) * 2 * pi / directions);
        const Vec2 corner = onGround(std::ranges::max(
            points, {}, [&](const Vec3& point) { return glm::dot(onGround(point), out); }));
        if (std::ranges::count(solid.outline, corner) == 0) {
            solid.outline.push_back(corner);
        }
    }
    return solid;
}

} // namespace

std::vector<Barrier> Solid::sides() const {
    std::vector<Barrier> barriers(outline.size() == 2 ? 1 : outline.size());
    for (std::size_t i = 0; i < barriers.size(); ++i) {
        barriers[i] = {outline[i], outline[(i + 1) % outline.size()], radius, bottom, top};
    }
    return barriers;
}

Area Solid::area() const {
    Area bounds;
    for (const Vec2 corner : outline) {
        bounds.expandTo(corner);
    }
    return bounds.widened(radius);
}

bool Solid::covers(Vec2 point, float margin) const {
    bool inside = outline.size() > 2;
    Vec2 previous = outline.back();
    for (const Vec2 corner : outline) {
        if (glm::distance(point, closestOnSegment(point, previous, corner)) < radius + margin) {
            return true;
        }
        inside = inside && cross(corner - previous, point - previous) <= 0;
        previous = corner;
    }
    return inside;
}

Mesh meshOf(const Wall& wall, const Terrain& terrain) {
    const auto [bottom, top] = heightsOf(wall, terrain);
    const Vec3 size(wall.thickness, top - bottom,
                    glm::distance(wall.from, wall.to) + wall.thickness);
    return placedAt(box({}, size, wall.colour), atHeight((wall.from + wall.to) / 2.F, bottom),
                    headingOf(wall.to - wall.from));
}

Solid solidOf(const Wall& wall, const Terrain& terrain) {
    const auto [bottom, top] = heightsOf(wall, terrain);
    if (wall.thickness <= thinWall) {
        return {wall.id, {wall.from, wall.to}, wall.thickness / 2, bottom, top};
    }
    return convexSolid(wall.id, meshOf(wall, terrain), headingOf(wall.to - wall.from));
}

std::vector<Solid> solidsOf(const Prop& prop, const Assets& assets) {
    std::vector<Solid> solids;
    if (prop.solid && prop.use != PropUse::Item) {
        for (const Mesh& part : buildPropGeometry(prop, assets).solids) {
            solids.push_back(convexSolid(prop.id, part, radians(prop.heading)));
        }
    }
    return solids;
}

} // namespace populace
