#include "operations/selection_transform.h"

#include "core/language.h"
#include "core/overloaded.h"
#include "operations/authoring.h"
#include "operations/camera_points.h"
#include "operations/floor_placement.h"
#include "operations/street_operations.h"
#include "schema/lookup.h"
#include "sim/setup/spawn.h"
#include "sim/state.h"
#include "world/lamp.h"
#include "world/navigation_entities.h"
#include "world/original_ids.h"

namespace populace {
namespace {

template <auto Member>
std::pair<PropertyPath, const Property*> sizeProperty(PropertyPath above = {}) {
    return {std::move(above) / keyOf<Member>(), &rowOf<Member>()};
}

std::pair<PropertyPath, const Property*> sizePropertyOf(const Prop& prop) {
    return prop.hasSize() ? sizeProperty<&Prop::size>()
           : prop.shape == Shape::House || prop.shape == Shape::OpenHouse
               ? sizeProperty<&Prop::plan>()
               : sizeProperty<&Prop::scale>();
}

Value scaleValue(const Value& value, const Limits& limits, double factor) {
    const auto grown = [&](auto size) {
        return glm::clamp(glm::round(size * factor * 1000.0) / 1000.0, limits.min, limits.max);
    };
    return std::visit(
        Overloaded{[&](double size) { return Value(grown(size)); },
                   [&](const Range& it) { return Value(Range{grown(it.min), grown(it.max)}); },
                   [&](const glm::dvec2& size) { return Value(grown(size)); },
                   [&](const glm::dvec3& size) { return Value(grown(size)); },
                   [&](List items) {
                       for (Value& item : items) {
                           item = scaleValue(item, limits, factor);
                       }
                       return Value(std::move(items));
                   },
                   [&](const auto&) { return value; }},
        value);
}

} // namespace

SelectionTransform::SelectionTransform(const Document& document,
                                       std::span<const Selection> selections)
    : scenery_(supportingScenery(document, selections)) {
    float points = 0;
    for (const EditTarget& editTarget : editTargetsOf(document.world(), selections)) {
        Item item = itemOf(document, editTarget);
        if (!item.points.empty() && !isLocked(document.world(), editTarget.selection())) {
            for (Point& point : item.points) {
                // What may be in the air belongs to the floor below it, even if another is nearer.
                const float height =
                    item.canMoveVertically ? scenery_->floorBelow(point.start) : point.start.y;
                point.floor = scenery_->floorNear(atHeight(onGround(point.start), height));
                pivot_ += (point.start - pivot_) / ++points;
            }
            items_.push_back(std::move(item));
        }
    }
}

SelectionTransform::Item SelectionTransform::bodilessItemOf(const State& state, Kind kind,
                                                            const EditTarget& editTarget) {
    const Record& record = *editTarget.record();
    const PropertyPath position{keyOf<&Agent::position>()};
    const PropertyPath heading{keyOf<&Agent::heading>()};
    if (kind == Kind::Emitter) {
        const Vec3 place = resolve<Emitter>(record).position;
        return {.editTarget = editTarget, .points = {{position, place}}, .canMoveVertically = true};
    }
    if (kind == Kind::Area) {
        const auto area = resolve<CostArea>(record);
        Item item{editTarget, {{position, area.position}}, heading, radians(area.heading)};
        item.sizes = {sizeProperty<&CostArea::points>(), sizeProperty<&CostArea::brush>()};
        if (area.shape == CostArea::Outline::Rectangle) {
            item.sizes = {sizeProperty<&CostArea::size>()};
        }
        return item;
    }
    if (kind == Kind::Lamp) {
        const auto lamp = resolve<Lamp>(record, state.random[originalIdOf(record)]);
        return {editTarget,
                {{position, lamp.position}},
                lamp.beam == Lamp::Beam::Spot ? heading : PropertyPath(),
                radians(lamp.heading),
                {sizeProperty<&Lamp::range>()},
                true};
    }
    Item item{.editTarget = editTarget, .canMoveVertically = true};
    if (kind == Kind::Camera) {
        for (const CameraPoint& point : cameraPointsOf(resolve<FilmCamera>(record))) {
            item.points.push_back({point.path, point.place});
        }
    }
    return item;
}

SelectionTransform::Item SelectionTransform::itemOf(const Document& document,
                                                    const EditTarget& editTarget) {
    const State& state = document.layout().state();
    const std::string id = idOf(document.world(), editTarget.selection());
    const Record& record = *editTarget.record();
    const PropertyPath position{keyOf<&Agent::position>()};
    const PropertyPath heading{keyOf<&Agent::heading>()};
    const auto between = [&](const Vec3& from, const Vec3& to, bool flat) -> Item {
        return {editTarget,
                {{{keyOf<&Wall::from>()}, from, flat}, {{keyOf<&Wall::to>()}, to, flat}}};
    };

    if (const Inhabitant one = state.find(id); one < state.residents()) {
        const PropertyPath body{keyOf<&Traits::body, Agent>()};
        return {editTarget,
                {{position, state.kinematics[one].position}},
                heading,
                state.kinematics[one].heading,
                {sizeProperty<&Body::radius>(body), sizeProperty<&Body::height>(body)},
                state.identities[one].travel != Locomotion::Walk};
    }
    const Kind kind =
        editTarget.selection().member == 0 ? editTarget.selection().handle.kind : Kind::Agent;
    if (kind == Kind::Settings) {
        const PropertyPath entry{keyOf<&Settings::entry>()};
        return {editTarget,
                {{entry / position.front(), state.scenery->onFloor(entryPosition(state.settings))}},
                entry / heading.front(),
                radians(state.settings.entry.heading)};
    }
    if (kind == Kind::Wall) {
        const auto wall = resolve<Wall>(record);
        const auto grounded = [&](Vec2 end) { return wallFootAt(end, wall, *state.scenery); };
        return between(grounded(wall.from), grounded(wall.to), true);
    }
    if (kind == Kind::Prop) {
        const auto prop = resolve<Prop>(record, state.random[originalIdOf(record)]);
        if (prop.shape == Shape::Part) { // It goes wherever its model does.
            return {editTarget};
        }
        return {editTarget,
                {{position, prop.position}},
                heading,
                radians(prop.heading),
                {sizePropertyOf(prop)},
                true};
    }
    if (const auto patch = streetPatchOf(document.world(), editTarget.selection().handle)) {
        return {editTarget,
                {{position, patch->position}},
                heading,
                radians(patch->heading),
                {kind == Kind::Walkway ? sizeProperty<&Walkway::points>()
                                       : sizeProperty<&Population::size>()}};
    }
    if (kind == Kind::Link) {
        const auto link = resolve<OffMeshLink>(record);
        return between(link.from, link.to, false);
    }
    if (kind == Kind::Counter) {
        const auto [from, to] = endsOf(resolve<CountingLine>(record), *state.scenery);
        return between(from, to, true);
    }
    if (kind == Kind::Population) {
        const Population population =
            resolveWithoutTweaks(record, state.random[originalIdOf(record)]);
        const bool painted = population.shape == AreaShape::Painted;
        return {editTarget,
                {{position, population.position}},
                heading,
                radians(population.heading),
                {painted ? sizeProperty<&Population::spots>() : sizeProperty<&Population::size>()}};
    }
    return bodilessItemOf(state, kind, editTarget);
}

bool SelectionTransform::canMoveVertically() const {
    return std::ranges::all_of(items_, &Item::canMoveVertically);
}

Vec3 SelectionTransform::clampOffset(const Vec3& offset) const {
    const bool decor = items_.back().editTarget.selection().handle.kind == Kind::Prop;
    const Vec2 from = onGround(anchor());
    return atHeight(
        scenery_->ground().widened(decor ? 1000 : 0).nearestTo(from + onGround(offset)) - from,
        offset.y);
}

EditTarget SelectionTransform::transformed(const Item& item, const TransformDelta& delta) const {
    EditTarget editTarget = item.editTarget;
    for (const auto& [path, start, flat, floor] : item.points) {
        const Vec2 arm = fromBody(onGround(start - pivot_) * delta.scale, direction(delta.turn));
        const Vec2 place = onGround(pivot_ + delta.offset) + arm;
        const bool stays = place == onGround(start);
        const float rise =
            (stays ? 0 : scenery_->floorNear(atHeight(place, floor + delta.climb)) - floor) +
            delta.offset.y;
        // An entity that only rotates or scales in place does not get its position pinned.
        if (const Value moved = pointValue(atHeight(place, start.y + rise), flat);
            moved != pointValue(start, flat)) {
            editTarget.set(path, moved);
        }
    }
    if (editTarget.selection().handle.kind == Kind::Wall && delta.climb != 0) {
        liftWall(editTarget, item, delta.climb);
    }
    if (editTarget.selection().handle.kind == Kind::Counter) {
        const Vec2 middle = resolve<CountingLine>(*editTarget.record()).middle();
        const float height = item.points.front().start.y + delta.climb;
        editTarget.set({keyOf<&CountingLine::elevation>()},
                       elevationValue(scenery_->floorNear(atHeight(middle, height))));
    }
    if (delta.turn != 0 && !item.headingPath.empty()) {
        editTarget.set(item.headingPath, headingValue(item.heading + delta.turn));
    }
    for (const auto& [path, property] : item.sizes) {
        if (const Value* size = editTarget.effective(*property, path);
            size != nullptr && delta.scale != 1) {
            editTarget.set(path, scaleValue(*size, property->limits, delta.scale));
        }
    }
    return editTarget;
}

void SelectionTransform::liftWall(EditTarget& editTarget, const Item& item, float climb) const {
    const auto wall = resolve<Wall>(*editTarget.record());
    // A wall with no elevation follows the ground's slopes by itself.
    if (wall.elevation || std::abs(climb) > 1 || !scenery_->hasGroundModel()) {
        editTarget.set({keyOf<&Wall::elevation>()},
                       elevationOn(item.points.front().start.y + climb, wall, *scenery_));
    }
}

Transaction SelectionTransform::transformed(const World& world, const TransformDelta& delta) const {
    EditTargets editTargets;
    Selections selections;
    for (const Item& item : items_) {
        if (world.find(item.editTarget.selection().handle) != nullptr) {
            editTargets.push_back(transformed(item, delta));
            selections.push_back(item.editTarget.selection());
        }
    }
    const std::string what =
        selections == Selections(1) ? say("the entry") : nameOf(world, selections);
    return transactionFor(world, editTargets,
                          delta.turn != 0    ? say("Rotate {}", what)
                          : delta.scale != 1 ? say("Scale {}", what)
                                             : say("Move {}", what));
}

std::vector<SelectionTransform::Place> SelectionTransform::places() const {
    std::vector<Place> all;
    for (const Item& item : items_) {
        Place& place = all.emplace_back(
            Place{item.editTarget.selection(), Vec3(0), item.points.front().floor});
        for (const Point& point : item.points) {
            place.middle += point.start / static_cast<float>(item.points.size());
        }
    }
    return all;
}

Transaction SelectionTransform::movedApart(const World& world,
                                           std::span<const TransformDelta> deltas,
                                           std::string name) const {
    EditTargets editTargets;
    for (const Item& item : items_) {
        editTargets.push_back(transformed(item, deltas[editTargets.size()]));
    }
    return transactionFor(world, editTargets, std::move(name));
}

} // namespace populace
