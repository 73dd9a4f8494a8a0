#include "tools/picking.h"

#include "play/backdrop.h"
#include "sim/cast.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

namespace populace {
namespace {

/// How far along the ray it passes through an upright body.
std::optional<float> distanceTo(const Upright& body, const Ray& ray) {
    const Vec2 way = onGround(ray.way);
    const Vec2 offset = onGround(body.position - ray.origin);
    const float flatness = std::max(lengthSquared(way), tiny);
    const float spare = square(body.radius) * flatness - square(cross(way, offset));
    if (spare < 0) {
        return std::nullopt;
    }
    const float slope = std::abs(ray.way.y) < tiny ? tiny : ray.way.y;
    const float toFeet = (body.position.y - ray.origin.y) / slope;
    const float toHead = toFeet + body.stature / slope;
    const float enters =
        std::max((glm::dot(way, offset) - std::sqrt(spare)) / flatness, std::min(toFeet, toHead));
    const float leaves =
        std::min((glm::dot(way, offset) + std::sqrt(spare)) / flatness, std::max(toFeet, toHead));
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<float> distanceTo(const Mesh& mesh, const Ray& ray) {
    std::optional<float> nearest;
    for (const auto& [a, b, c] : mesh.triangles) {
        Vec2 where;
        float distance = 0;
        if (glm::intersectRayTriangle(ray.origin, ray.way, mesh.vertices[a].position,
                                      mesh.vertices[b].position, mesh.vertices[c].position, where,
                                      distance) &&
            distance > 0) {
            nearest = std::min(nearest.value_or(distance), distance);
        }
    }
    return nearest;
}

} // namespace

std::vector<Pin> pinsOf(const Document& document) {
    const State& state = document.layout().state;
    const auto grounded = [&](Vec2 point) {
        return atHeight(point, state.scenery->terrain().heightAt(point));
    };
    std::vector<Pin> pins{{{}, grounded(entryOf(state.settings)), "Entry"}};
    for (const Emitter& emitter : state.emitters) {
        pins.push_back(
            {selectionOf(document.world(), emitter.id).value(), emitter.position, emitter.id});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Population)) {
        pins.push_back({{handle},
                        grounded(onGround(resolve<Population>(*record).position)),
                        record->text(idKey)});
    }
    return pins;
}

std::optional<Hit> pick(const Document& document, const Showing& showing, std::span<const Pin> pins,
                        const Ray& ray) {
    std::optional<Hit> hit;
    float nearest = std::numeric_limits<float>::max();
    const auto consider = [&](std::optional<float> distance, const auto& selection) {
        if (const std::optional<Selection> found =
                distance && *distance < nearest ? selection() : std::nullopt) {
            nearest = *distance;
            hit = {*found, ray.at(nearest)};
        }
    };
    // However far off a thing is, it is a few pixels wide to the pointer.
    const auto reach = [&](const Vec3& position, float radius) {
        return std::max(radius, 0.006F * glm::distance(position, ray.origin));
    };
    for (const Pin& pin : pins) {
        consider(distanceTo({pin.position, reach(pin.position, 0.25F), pinHeight + 0.3F}, ray),
                 [&] { return std::optional(pin.selection); });
    }
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        const Vec3& position = showing.figures[one].position;
        const Profile& profile = showing.roster[one];
        consider(distanceTo(
                     {position, reach(position, profile.body.radius), profile.body.stature()}, ray),
                 [&] { return selectionOf(document.world(), profile.id); });
    }
    for (const auto& solid : solidMeshes(document.project(), document.layout().state)) {
        consider(distanceTo(solid.second, ray),
                 [&] { return std::optional(Selection{solid.first}); });
    }
    return hit;
}

std::optional<Vec3> levelHit(float height, const Ray& ray) {
    constexpr float furthest = 8000;
    const float distance = (height - ray.origin.y) / ray.way.y;
    return distance > 0 && distance < furthest
               ? std::optional(atHeight(onGround(ray.at(distance)), height))
               : std::nullopt;
}

std::optional<Vec3> groundHit(const Scenery& scenery, const Ray& ray) {
    constexpr float step = 0.05F;
    constexpr int mostSteps = 40000;
    for (int steps = 0; !scenery.terrain().flat() && steps < mostSteps; ++steps) {
        const Vec3 point = ray.at(step * static_cast<float>(steps));
        if (const float height = scenery.terrain().heightAt(onGround(point)); point.y <= height) {
            return atHeight(onGround(point), height);
        }
    }
    return levelHit(0, ray);
}

Ball boundsOf(const Document& document, const Selection& selection) {
    const State& state = document.layout().state;
    if (const Inhabitant agent = state.find(idOf(document.world(), selection)); agent != nobody) {
        const Upright body = state.uprightOf(agent);
        return {body.position + Vec3(0, body.stature / 2, 0), 1.5F * body.stature};
    }
    const Record& record = *document.world().find(selection.handle);
    if (selection.handle.kind == Kind::Population) {
        const auto population = resolve<Population>(record);
        return {population.position, glm::length(population.size) / 2};
    }
    if (selection.handle.kind == Kind::Emitter) {
        return {resolve<Emitter>(record).position, 4};
    }
    for (const auto& [handle, mesh] : solidMeshes(document.project(), state)) {
        if (handle == selection.handle) {
            Vec3 low = mesh.vertices.front().position;
            Vec3 high = low;
            for (const Vertex& vertex : mesh.vertices) {
                low = glm::min(low, vertex.position);
                high = glm::max(high, vertex.position);
            }
            return {(low + high) / 2.F, glm::distance(low, high) * 0.7F};
        }
    }
    return {Vec3(0), 0.27F * glm::length(state.scenery->ground().size())};
}

} // namespace populace
