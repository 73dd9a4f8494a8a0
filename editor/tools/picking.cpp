#include "tools/picking.h"

#include "asset/bounding_box.h"
#include "core/language.h"
#include "play/static_scenery.h"
#include "props/prop_geometry.h"
#include "schema/describe.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "world/original_ids.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace populace {
namespace {

/// The distance along the ray at which it enters an upright cylinder.
std::optional<float> raycastDistance(const BodyCylinder& body, const Ray& ray) {
    const Vec2 flatDirection = onGround(ray.direction);
    const Vec2 offset = onGround(body.position - ray.origin);
    const float flatness = lengthSquared(flatDirection);
    if (flatness < tiny) { // Straight down, as in the plan.
        const float toHead = ray.origin.y - body.position.y - body.stature;
        return toHead > 0 && glm::length(offset) <= body.radius ? std::optional(toHead)
                                                                : std::nullopt;
    }
    const float discriminant =
        square(body.radius) * flatness - square(cross(flatDirection, offset));
    if (discriminant < 0) {
        return std::nullopt;
    }
    const float slope = std::abs(ray.direction.y) < tiny ? tiny : ray.direction.y;
    const float toFeet = (body.position.y - ray.origin.y) / slope;
    const float toHead = toFeet + body.stature / slope;
    const float enters =
        std::max((glm::dot(flatDirection, offset) - std::sqrt(discriminant)) / flatness,
                 std::min(toFeet, toHead));
    const float leaves =
        std::min((glm::dot(flatDirection, offset) + std::sqrt(discriminant)) / flatness,
                 std::max(toFeet, toHead));
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<float> raycastDistance(const Mesh& mesh, const Ray& ray) {
    std::optional<float> nearest;
    for (const auto& [a, b, c] : mesh.triangles) {
        Vec2 where;
        float distance = 0;
        if (glm::intersectRayTriangle(ray.origin, ray.direction, mesh.vertices[a].position,
                                      mesh.vertices[b].position, mesh.vertices[c].position, where,
                                      distance) &&
            distance > 0) {
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    return nearest;
}

bool isPickable(const World& world, const std::optional<Selection>& selection) {
    return selection && !isHidden(world, *selection) && !isLocked(world, *selection);
}

void addIfPickable(Selections& picked, const World& world, const std::optional<Selection>& one) {
    if (isPickable(world, one)) {
        picked.push_back(*one);
    }
}

Selections fixedEntitiesOf(const World& world) {
    Selections fixedEntities;
    for (const Kind kind : {Kind::Wall, Kind::Prop, Kind::Emitter}) {
        for (const auto& [handle, record] : world.all(kind)) {
            addIfPickable(fixedEntities, world, Selection{handle});
        }
    }
    return fixedEntities;
}

BoundingSphere boundingSphereOf(const Mesh& mesh) {
    const BoundingBox extent = boundingBoxOf(mesh);
    return {extent.centre(), glm::length(extent.size()) * 0.7F};
}

BoundingSphere boundingSphereOf(const Population& population) {
    float radius = population.shape == AreaShape::Painted ? 2 : glm::length(population.size) / 2;
    for (const Vec2 spot : population.spots) {
        radius = std::max(radius, glm::length(spot));
    }
    return {population.position, radius};
}

} // namespace

std::vector<Pin> pinsOf(const Document& document) {
    const State& state = document.layout().state();
    const auto grounded = [&](Vec2 point) { return state.scenery->onFloor(atHeight(point, 0)); };
    std::vector<Pin> pins{
        {{}, state.scenery->onFloor(entryPosition(state.settings)), say("Entry")}};
    for (const Emitter& emitter : state.emitters) {
        pins.push_back(
            {selectionOf(document.world(), emitter.id).value(), emitter.position, emitter.id});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Population)) {
        pins.push_back({{handle},
                        grounded(onGround(resolveWithoutTweaks(*record).position)),
                        record->text(idKey)});
    }
    std::erase_if(pins, [&](const Pin& pin) { return isHidden(document.world(), pin.selection); });
    return pins;
}

std::optional<Hit> pick(const Document& document, const DisplayState& display,
                        std::span<const Pin> pins, const Camera& camera, Vec2 pixel) {
    const Ray ray = camera.rayThrough(pixel);
    std::optional<Hit> hit;
    float nearest = std::numeric_limits<float>::max();
    const auto consider = [&](std::optional<float> distance, const auto& selection) {
        if (const std::optional<Selection> found =
                distance && *distance < nearest ? selection() : std::nullopt;
            isPickable(document.world(), found)) {
            nearest = *distance;
            hit = {*found, ray.at(nearest)};
        }
    };
    // However distant a thing is, it is at least a few pixels wide for picking.
    const auto pickRadius = [&](const Vec3& position, float radius) {
        return std::max(radius, 4.5F * camera.metresPerPixel(position));
    };
    for (const Pin& pin : pins) {
        consider(
            raycastDistance({pin.position, pickRadius(pin.position, 0.25F), pinHeight + 0.3F}, ray),
            [&] { return std::optional(pin.selection); });
    }
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Vec3& position = display.figures[one].position;
        const Profile& profile = display.roster[one];
        if (one == display.hidden || display.figures[one].mode == Mode::Absent) {
            continue;
        }
        consider(
            raycastDistance(
                {position, pickRadius(position, profile.body.radius), profile.body.stature()}, ray),
            [&] { return selectionOf(document.world(), profile.id); });
    }
    for (const auto& [handle, record] : document.world().all(Kind::Wall)) {
        const auto wall = resolve<Wall>(*record);
        const Vec2 nearestOnWall = closestOnSegment(onGround(ray.origin), wall.from, wall.to);
        if (camera.orthoScale > 0 &&
            glm::distance(nearestOnWall, onGround(ray.origin)) < pickRadius({}, 0)) {
            consider(ray.origin.y, [one = handle] { return std::optional(Selection{one}); });
        }
    }
    for (const auto& solid : solidMeshes(document.project(), document.layout().state())) {
        consider(raycastDistance(solid.second, ray),
                 [&] { return std::optional(Selection{solid.first}); });
    }
    return hit;
}

Selections pickInRectangle(const Document& document, const DisplayState& display,
                           const Camera& camera, const Area& box) {
    const auto isWithin = [&](const Vec3& point) {
        const auto pixel = camera.pixelOf(point);
        return pixel && box.contains(*pixel);
    };
    Selections picked;
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        if (isWithin((display.figures[one].position + display.eyesOf(one)) / 2.F)) {
            addIfPickable(picked, document.world(),
                          selectionOf(document.world(), display.roster[one].id));
        }
    }
    if (picked.empty()) {
        std::ranges::copy_if(
            fixedEntitiesOf(document.world()), std::back_inserter(picked),
            [&](const Selection& one) { return isWithin(boundsOf(document, one).centre); });
    }
    return picked;
}

Selections inhabitantsOf(const Document& document, const std::string& species) {
    Selections picked;
    for (const Profile& profile : document.layout().state().roster) {
        if (const auto one = selectionOf(document.world(), profile.id);
            one && speciesOf(document.world(), *one) == species) {
            addIfPickable(picked, document.world(), one);
        }
    }
    return picked;
}

Selections everythingIn(const Document& document) {
    Selections picked = fixedEntitiesOf(document.world());
    for (const Profile& profile : document.layout().state().roster) {
        addIfPickable(picked, document.world(), selectionOf(document.world(), profile.id));
    }
    return picked;
}

std::optional<Vec3> raycastLevelPlane(float height, const Ray& ray) {
    constexpr float furthest = 8000;
    const float distance = (height - ray.origin.y) / ray.direction.y;
    return distance > 0 && distance < furthest
               ? std::optional(atHeight(onGround(ray.at(distance)), height))
               : std::nullopt;
}

std::optional<Vec3> raycastGround(const Scenery& scenery, const Ray& ray) {
    const auto hit = scenery.hasGroundModel()
                         ? scenery.meshes().front().raycast(ray.origin, ray.at(2000))
                         : std::nullopt;
    return hit ? ray.at(2000 * *hit) : raycastLevelPlane(0, ray);
}

BoundingSphere boundsOf(const Document& document, const Selection& selection) {
    const State& state = document.layout().state();
    if (const Inhabitant agent = state.find(idOf(document.world(), selection)); agent != nobody) {
        const BodyCylinder body = state.cylinderOf(agent);
        return {body.position + Vec3(0, body.stature / 2, 0), 1.5F * body.stature};
    }
    const Record& record = *document.world().find(selection.handle);
    if (selection.handle.kind == Kind::Population) {
        return boundingSphereOf(resolveWithoutTweaks(record));
    }
    if (selection.handle.kind == Kind::Emitter) {
        return {resolve<Emitter>(record).position, 4};
    }
    const Random random = state.random[originalIdOf(record)];
    if (selection.handle.kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record, random);
        return boundingSphereOf(meshOf(wall, state.scenery->baseOf(wall)));
    }
    if (selection.handle.kind == Kind::Prop) {
        const PropGeometry made =
            buildPropGeometry(resolve<Prop>(record, random), document.project().assets);
        return boundingSphereOf(made.visible.vertices.empty() ? made.water : made.visible);
    }
    return {Vec3(0), 0.27F * glm::length(state.scenery->ground().size())};
}

BoundingSphere boundsOf(const Document& document, std::span<const Selection> selections) {
    BoundingSphere all = boundsOf(document, selections.front());
    for (const Selection& selection : selections.subspan(1)) {
        const BoundingSphere one = boundsOf(document, selection);
        const Vec3 toward = one.centre - all.centre;
        const float growth = std::max(glm::length(toward) + one.radius - all.radius, 0.F) / 2;
        all = {all.centre + unitOr(toward, Vec3(0)) * growth, all.radius + growth};
    }
    return all;
}

} // namespace populace
