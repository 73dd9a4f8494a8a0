#include "tools/scenery_picking.h"

#include "asset/shapes.h"
#include "meshing/link_mesh.h"
#include "operations/floor_placement.h"
#include "props/derived_cache.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "sim/state.h"
#include "world/original_ids.h"

namespace populace {
namespace {

Mesh wallMeshOf(const Record& record, const State& state) {
    const auto wall = resolve<Wall>(record, state.random[originalIdOf(record)]);
    return meshOf(wall, state.scenery->baseOf(wall));
}

Mesh propMeshOf(const Prop& prop, const Assets& assets) {
    PropGeometry geometry = buildPropGeometry(prop, assets);
    append(geometry.visible, geometry.water);
    return std::move(geometry.visible);
}

/// The fraction of a segment at which it first meets a mesh that has no ray tree.
std::optional<float> firstCrossing(const Mesh& mesh, const Vec3& from, const Vec3& to) {
    std::optional<float> nearest;
    for (const auto& [a, b, c] : mesh.triangles) {
        const Face face{
            {mesh.vertices[a].position, mesh.vertices[b].position, mesh.vertices[c].position}};
        if (const auto share = face.crossing(from, to)) {
            nearest = std::min(nearest.value_or(*share), *share);
        }
    }
    return nearest;
}

} // namespace

std::optional<SceneryHit> raycastScenery(const Document& document, const Ray& ray) {
    const World& world = document.world();
    const Assets& assets = document.project().assets;
    const State& state = document.layout().state();
    const std::pair<Vec3, Vec3> segment = ray.visibleSegment();
    const Vec3& from = segment.first;
    const Vec3& to = segment.second;
    std::optional<SceneryHit> nearest;
    // `share` is of the way from `begin` to `to`.
    const auto consider = [&](std::optional<float> share, std::optional<Handle> handle,
                              const Vec3& begin) {
        const float distance = glm::distance(ray.origin, glm::mix(begin, to, share.value_or(0)));
        if (share && (!nearest || distance < nearest->distance)) {
            nearest = {distance, handle};
        }
    };

    std::map<std::string_view, const PlacedMesh*> colliders;
    for (const PlacedMesh& mesh : state.scenery->meshes()) {
        if (mesh.isGround) {
            consider(mesh.raycast(from, to), std::nullopt, from);
        } else {
            colliders[mesh.id] = &mesh;
        }
    }
    for (const auto& [handle, record] : world.all(Kind::Wall)) {
        if (!isHidden(world, {handle}) && !isLocked(world, {handle})) {
            consider(firstCrossing(wallMeshOf(*record, state), from, to), handle, from);
        }
    }
    for (const PlacedLink& link : state.scenery->links()) {
        if (const auto handle = world.handleOf(link.id);
            handle && !isHidden(world, {*handle}) && !isLocked(world, {*handle})) {
            consider(firstCrossing(linkMesh(link), from, to), handle, from);
        }
    }
    const PropResolver resolveProp(world, assets, state.random);
    for (const auto& [handle, record] : world.all(Kind::Prop)) {
        const Prop prop = resolveProp(*record);
        const auto collider =
            prop.shape == Shape::Model ? colliders.find(prop.id) : colliders.end();
        if (!prop.hidden && collider != colliders.end()) {
            consider(collider->second->raycast(from, to),
                     prop.locked ? std::nullopt : std::optional(handle), from);
        } else if (!prop.hidden && !prop.locked) {
            // Street furniture is drawn whole, so it can be met before the ray passes the cut.
            const Vec3 begin = prop.isStreetFurniture() && !ray.isInPlan && ray.cutaway.height > 0
                                   ? ray.origin
                                   : from;
            consider(firstCrossing(propMeshOf(prop, assets), begin, to), handle, begin);
        }
    }
    return nearest;
}

std::optional<std::array<Vec3, 8>> modelBoxOf(const Prop& prop, const Assets& assets) {
    static DerivedCache<int, BoundingBox> boxes;
    const auto mesh = modelMeshOf(prop, assets);
    if (!mesh || mesh->vertices.empty()) {
        return std::nullopt;
    }
    const BoundingBox local = *boxes.get(mesh, 0, [&] { return boundingBoxOf(*mesh); });
    const Vec2 facing = direction(radians(prop.heading));
    std::array<Vec3, 8> corners{};
    for (unsigned i = 0; i < corners.size(); ++i) {
        const Vec3 corner =
            (local.low + local.size() * Vec3(i & 1U, i >> 1U & 1U, i >> 2U)) * prop.scale;
        corners.at(i) = prop.position + atHeight(fromBody(onGround(corner), facing), corner.y);
    }
    return corners;
}

BoundingBox sceneryBoundsOf(const Document& document, Handle handle) {
    const Record& record = *document.world().find(handle);
    if (handle.kind == Kind::Wall) {
        return boundingBoxOf(wallMeshOf(record, document.layout().state()));
    }
    const Prop prop = resolvedProp(document, record);
    const auto corners = modelBoxOf(prop, document.project().assets);
    if (!corners) {
        return boundingBoxOf(propMeshOf(prop, document.project().assets));
    }
    BoundingBox bounds;
    for (const Vec3& corner : *corners) {
        bounds.add(corner);
    }
    return bounds;
}

bool isBuildingSized(const Document& document, Handle handle) {
    constexpr float smallestBuilding = 5;
    const Vec3 size =
        handle.kind == Kind::Prop ? sceneryBoundsOf(document, handle).size() : Vec3(0);
    return std::min(size.x, size.z) > smallestBuilding;
}

} // namespace populace
