#include "spatial/solids.h"

#include "asset/shapes.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"

#include <utility>

namespace populace {
namespace {

/// Up to this thickness, round ends are close enough to the square ones that are drawn.
constexpr float thinWall = 0.4F;

} // namespace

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

std::vector<Barrier> Solid::sides() const {
    std::vector<Barrier> barriers(outline.size() == 2 ? 1 : outline.size());
    for (std::size_t i = 0; i < barriers.size(); ++i) {
        barriers[i] = {outline[i], outline[(i + 1) % outline.size()], radius, bottom, top, true,
                       walkable};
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
    if (outline.size() > 2 && isInside(outline, point)) {
        return true;
    }
    Vec2 previous = outline.back();
    return radius + margin > 0 && std::ranges::any_of(outline, [&](Vec2 corner) {
               const Vec2 nearest =
                   closestOnSegment(point, std::exchange(previous, corner), corner);
               return glm::distance(point, nearest) < radius + margin;
           });
}

Mesh meshOf(const Wall& wall, Interval base) {
    const Vec3 size(wall.thickness, base.to + wall.height - base.from,
                    glm::distance(wall.from, wall.to) + wall.thickness);
    return placedAt(box({}, size, wall.colour), atHeight((wall.from + wall.to) / 2.F, base.from),
                    headingOf(wall.to - wall.from));
}

Solid solidOf(const Wall& wall, Interval base) {
    if (wall.thickness <= thinWall) {
        return {
            wall.id, {wall.from, wall.to}, wall.thickness / 2, base.from, base.to + wall.height};
    }
    Solid thick = convexSolid(wall.id, meshOf(wall, base), headingOf(wall.to - wall.from));
    thick.walkable = true;
    return thick;
}

PropColliders collidersOf(const Prop& prop, const Assets& assets) {
    PropColliders colliders;
    if (!prop.solid || prop.use == PropUse::Item) {
        return colliders;
    }
    const float heading = radians(prop.heading);
    const bool walkable = prop.walkable && prop.use == PropUse::Scenery;
    if (const auto model = modelMeshOf(prop, assets)) {
        colliders.mesh.emplace(prop.id, model, prop.position, heading, prop.scale);
    } else {
        PropGeometry geometry = buildPropGeometry(prop, assets);
        for (const Mesh& part : geometry.solids) {
            colliders.solids.push_back(convexSolid(prop.id, part, heading));
        }
        for (const Mesh& part : geometry.floors) {
            colliders.solids.emplace_back(convexSolid(prop.id, part, heading)).walkable = walkable;
        }
        if (!geometry.slopes.triangles.empty()) {
            colliders.mesh.emplace(prop.id,
                                   std::make_shared<const Mesh>(std::move(geometry.slopes)));
        }
    }
    if (colliders.mesh) {
        colliders.mesh->walkable = walkable;
    }
    return colliders;
}

} // namespace populace
