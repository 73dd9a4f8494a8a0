#include "tools/picking.h"

#include "core/language.h"
#include "display/camera_pose.h"
#include "operations/floor_placement.h"
#include "operations/street_operations.h"
#include "schema/describe.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "tools/scenery_picking.h"
#include "world/lamp.h"
#include "world/navigation_entities.h"
#include "world/street_entities.h"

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

bool isPickable(const World& world, const std::optional<Selection>& selection) {
    return selection && !isHidden(world, *selection) && !isLocked(world, *selection);
}

bool isOnShownFloor(const Cutaway& cutaway, const Vec3& point) {
    return !cutaway.hides(point) && !cutaway.isDownstairs(point);
}

void addIfPickable(Selections& picked, const World& world, const std::optional<Selection>& one) {
    if (isPickable(world, one)) {
        picked.push_back(*one);
    }
}

Selections fixedEntitiesOf(const World& world) {
    Selections fixedEntities;
    for (const Kind kind :
         {Kind::Wall, Kind::Prop, Kind::Emitter, Kind::Lamp, Kind::Area, Kind::Link, Kind::Counter,
          Kind::Activity, Kind::Source, Kind::Sink, Kind::Walkway}) {
        for (const auto& [handle, record] : world.all(kind)) {
            addIfPickable(fixedEntities, world, Selection{handle});
        }
    }
    return fixedEntities;
}

std::span<const Profile> residentsOf(const Document& document) {
    const State& state = document.layout().state();
    return std::span(state.roster).first(state.residents());
}

/// In a plan, a wall is at least a few pixels thick.
std::optional<Selection> wallNear(const Document& document, const Ray& ray, float reach) {
    const Vec2 point = onGround(ray.origin);
    for (const auto& [handle, record] : document.world().all(Kind::Wall)) {
        const auto wall = resolve<Wall>(*record);
        if (glm::distance(closestOnSegment(point, wall.from, wall.to), point) < reach &&
            isPickable(document.world(), Selection{handle}) &&
            isOnShownFloor(ray.cutaway, {0, wall.elevation.value_or(0), 0})) {
            return Selection{handle};
        }
    }
    return std::nullopt;
}

/// A counting line is drawn over the scenery, and so is picked on the screen.
std::optional<Hit> countingLineAt(const Document& document, const Camera& camera, Vec2 pixel) {
    float nearest = 5;
    std::optional<Hit> hit;
    const Ray ray = camera.rayThrough(pixel);
    for (const auto& [handle, record] : document.world().all(Kind::Counter)) {
        const auto line = resolve<CountingLine>(*record);
        const float floor = endsOf(line, *document.layout().state().scenery).front().y;
        const float distance = (floor - ray.origin.y) / ray.direction.y;
        const Vec3 point =
            atHeight(closestOnSegment(onGround(ray.at(distance)), line.from, line.to), floor);
        if (const auto shown = distance > 0 ? camera.pixelOf(point) : std::nullopt;
            shown && glm::distance(*shown, pixel) < nearest &&
            isOnShownFloor(camera.cutaway, point) &&
            isPickable(document.world(), Selection{handle})) {
            nearest = glm::distance(*shown, pixel);
            hit = {{handle}, point};
        }
    }
    return hit;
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

    std::vector<Pin> pins{
        {{}, state.scenery->onFloor(entryPosition(state.settings)), say("Entry")}};
    for (const Emitter& emitter : state.emitters) {
        pins.push_back(
            {selectionOf(document.world(), emitter.id).value(), emitter.position, emitter.id});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Lamp)) {
        // Its pin stands on the floor below, and ends at the lamp.
        const Vec3 head = resolve<Lamp>(*record).position;
        const float floor = std::min(state.scenery->floorBelow(head), head.y);
        pins.push_back(
            {{handle}, atHeight(onGround(head), floor), record->text(idKey), head.y - floor});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Camera)) {
        if (const auto camera = resolve<FilmCamera>(*record); camera.follow.empty()) {
            const Vec3 head = keyedPoseOf(camera, 0).position;
            pins.push_back({{handle}, head - Vec3(0, 0.4F, 0), camera.id, 0.4F});
        }
    }
    for (const auto& [handle, record] : document.world().all(Kind::Population)) {
        pins.push_back({{handle},
                        state.scenery->onFloor(resolveWithoutTweaks(*record).position),
                        record->text(idKey)});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Area)) {
        pins.push_back({{handle},
                        state.scenery->onFloor(resolve<CostArea>(*record).position),
                        record->text(idKey)});
    }
    for (const auto& [handle, record] : document.world().all(Kind::Link)) {
        pins.push_back({{handle},
                        state.scenery->onFloor(resolve<OffMeshLink>(*record).from),
                        record->text(idKey)});
    }
    for (const Kind kind : {Kind::Activity, Kind::Source, Kind::Sink, Kind::Walkway}) {
        for (const auto& [handle, record] : document.world().all(kind)) {
            pins.push_back(
                {{handle},
                 state.scenery->onFloor(streetPatchOf(document.world(), handle)->position),
                 record->text(idKey)});
        }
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
    const auto bodyDistance = [&](const Vec3& feet, float radius, float height, bool isFlying) {
        const bool shown =
            ray.isInPlan ? isOnShownFloor(ray.cutaway, feet) : isFlying || !ray.cutaway.hides(feet);
        return shown ? raycastDistance({feet, pickRadius(feet, radius), height}, ray)
                     : std::nullopt;
    };
    for (const Pin& pin : pins) {
        if (pin.surrounds(camera.eye)) {
            continue;
        }
        consider(bodyDistance(pin.position, 0.25F, pin.height + 0.3F, false),
                 [&] { return std::optional(pin.selection); });
    }
    for (Inhabitant one = 0; one < display.figures.size(); ++one) {
        const Profile& profile = display.roster[one];
        if (one != display.hidden && display.figures[one].mode != Mode::Absent) {
            consider(bodyDistance(display.figures[one].position, profile.body.radius,
                                  profile.body.stature(), display.isFlying(one)),
                     [&] { return selectionOf(document.world(), profile.id); });
        }
    }
    if (const auto line = hit ? std::nullopt : countingLineAt(document, camera, pixel)) {
        return line;
    }
    // A plan draws these over all the scenery.
    if (ray.isInPlan && hit) {
        return hit;
    }
    if (const auto wall =
            ray.isInPlan ? wallNear(document, ray, pickRadius({}, 0)) : std::nullopt) {
        return Hit{*wall, atHeight(onGround(ray.origin), ray.cutaway.floor)};
    }
    if (const auto scenery = raycastScenery(document, ray);
        scenery && scenery->distance < nearest) {
        return scenery->handle ? std::optional(Hit{{*scenery->handle}, ray.at(scenery->distance)})
                               : std::nullopt;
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
        const Vec3& feet = display.figures[one].position;
        if (display.figures[one].mode != Mode::Absent && display.figures[one].arrival == 0 &&
            isOnShownFloor(camera.cutaway, feet) && isWithin((feet + display.eyesOf(one)) / 2.F)) {
            addIfPickable(picked, document.world(),
                          selectionOf(document.world(), display.roster[one].id));
        }
    }
    if (picked.empty()) {
        std::ranges::copy_if(fixedEntitiesOf(document.world()), std::back_inserter(picked),
                             [&](const Selection& one) {
                                 const Vec3 centre = boundsOf(document, one).centre;
                                 return isOnShownFloor(camera.cutaway, centre) && isWithin(centre);
                             });
    }
    return picked;
}

Selections inhabitantsOf(const Document& document, const std::string& species) {
    Selections picked;
    for (const Profile& profile : residentsOf(document)) {
        if (const auto one = selectionOf(document.world(), profile.id);
            one && speciesOf(document.world(), *one) == species) {
            addIfPickable(picked, document.world(), one);
        }
    }
    return picked;
}

Selections everythingIn(const Document& document) {
    Selections picked = fixedEntitiesOf(document.world());
    for (const Profile& profile : residentsOf(document)) {
        addIfPickable(picked, document.world(), selectionOf(document.world(), profile.id));
    }
    return picked;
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
    if (selection.handle.kind == Kind::Area) {
        const auto area = resolve<CostArea>(record);
        float radius = 1;
        for (const Vec2 point : area.worldPoints()) {
            radius = std::max(radius, glm::distance(point, onGround(area.position)));
        }
        return {area.position, radius + area.brush};
    }
    if (selection.handle.kind == Kind::Walkway) {
        const auto walkway = resolve<Walkway>(record);
        const std::vector<Vec3> points = walkway.worldPoints();
        return {points.empty() ? walkway.position : (points.front() + points.back()) / 2.F,
                walkway.length() / 2 + walkway.width};
    }
    if (const auto patch = streetPatchOf(document.world(), selection.handle)) {
        return {patch->position, glm::length(patch->size) / 2 + 1};
    }
    if (selection.handle.kind == Kind::Link) {
        const auto link = resolve<OffMeshLink>(record);
        return {(link.from + link.to) / 2.F, glm::distance(link.from, link.to) / 2 + 2};
    }
    if (selection.handle.kind == Kind::Counter) {
        const auto [from, to] = endsOf(resolve<CountingLine>(record), *state.scenery);
        return {(from + to) / 2.F, glm::distance(from, to) / 2 + 2};
    }
    if (selection.handle.kind == Kind::Emitter) {
        return {resolve<Emitter>(record).position, 4};
    }
    if (selection.handle.kind == Kind::Camera) {
        const CameraPose pose = keyedPoseOf(resolve<FilmCamera>(record), 0);
        return {(pose.position + pose.target) / 2.F, glm::distance(pose.position, pose.target)};
    }
    if (selection.handle.kind == Kind::Lamp) {
        return {resolve<Lamp>(record).position, 4};
    }
    if (selection.handle.kind == Kind::Wall || selection.handle.kind == Kind::Prop) {
        const BoundingBox bounds = sceneryBoundsOf(document, selection.handle);
        return {bounds.centre(), glm::length(bounds.size()) * 0.7F};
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
