#include "sim/forces/force_setup.h"

#include "asset/bounding_box.h"
#include "asset/shapes.h"
#include "core/language.h"
#include "props/prop_geometry.h"
#include "props/prop_resolver.h"
#include "schema/describe.h"
#include "sdk/plugins.h"
#include "world/original_ids.h"

#include <unordered_map>

namespace populace {
namespace {

using ThingCategory = FieldEntity::Category;

Mesh prismOf(const Solid& solid) {
    Mesh mesh;
    const auto sides = static_cast<std::uint32_t>(solid.outline.size());
    for (std::uint32_t i = 0; i < sides; ++i) {
        const std::uint32_t next = 2 * ((i + 1) % sides);
        mesh.vertices.push_back({atHeight(solid.outline[i], solid.bottom)});
        mesh.vertices.push_back({atHeight(solid.outline[i], solid.top)});
        mesh.triangles.insert(mesh.triangles.end(), {{2 * i, next, next + 1},
                                                     {2 * i, next + 1, 2 * i + 1},
                                                     {1, 2 * i + 1, next + 1},
                                                     {0, next, 2 * i}});
    }
    return mesh;
}

/// Sets an entity's centre, size and parts, from meshes that are built unrotated around `base`.
void setParts(FieldEntity& entity, std::vector<Mesh> parts, const Mesh& shown, const Vec3& base) {
    const BoundingBox extent = boundingBoxOf(shown);
    const Vec3 middle = extent.centre();
    entity.halfSize = glm::max(extent.size() / 2.F, 0.001F);
    entity.centre =
        base + atHeight(fromBody(onGround(middle), direction(entity.heading)), middle.y);
    for (Mesh& part : parts) {
        entity.parts.push_back(placedAt(std::move(part), -middle, 0));
    }
}

FieldEntity entityOf(const Wall& wall, const Scenery& scenery) {
    const Solid solid = solidOf(wall, scenery.baseOf(wall));
    FieldEntity entity{wall.id, {}, ThingCategory::Fixed, {}, headingOf(wall.to - wall.from)};
    const Mesh mesh = box({},
                          {wall.thickness, solid.top - solid.bottom,
                           glm::distance(wall.from, wall.to) + wall.thickness},
                          {});
    setParts(entity, {mesh}, mesh, atHeight((wall.from + wall.to) / 2.F, solid.bottom));
    return entity;
}

FieldEntity entityOf(const std::string& id, const Body& body, const Kinematics& at) {
    return {.id = id,
            .category =
                body.travel == Locomotion::Walk ? ThingCategory::Walker : ThingCategory::Flier,
            .centre = at.position + Vec3(0, body.stature() / 2, 0),
            .heading = at.heading,
            .halfSize = {body.radius, body.stature() / 2, body.radius}};
}

bool hasForces(const State& state, const World& world) {
    return !state.settings.forces.empty() ||
           std::ranges::any_of(world.all(Kind::Prop), [](const auto& entry) {
               return !entry.second->text(keyOf<&Prop::forces>()).empty();
           });
}

/// Converts a diagnostic's position in a forces text to one in the world's file, where that is
/// known.
Diagnostic locateInWorldFile(Diagnostic fault, std::span<const FieldEntity> entities,
                             const Project& project) {
    const auto owner = fault.entity.empty() ? entities.begin()
                                            : std::ranges::find(entities.rbegin(), entities.rend(),
                                                                fault.entity, &FieldEntity::id)
                                                      .base() -
                                                  1;
    const std::string whose =
        fault.entity.empty() ? sayAs("the world", "after “of”") : inQuotes(fault.entity);
    const SourceLocation within = std::exchange(fault.mark, {});
    if (const auto start = project.textLocations.find(owner->text);
        start != project.textLocations.end()) {
        fault.message = say("in the forces of {}, {}", whose, fault.message);
        fault.mark = {start->second.line + within.line - 1,
                      start->second.column + within.column - 1};
        fault.file = project.file;
    } else {
        fault.message = say("in the forces of {}, at line {} and column {}, {}", whose, within.line,
                            within.column, fault.message);
    }
    return fault;
}

} // namespace

const PhysicsState* Forces::body(std::string_view id) const {
    const auto found = entities ? entityIndex.find(*entities, id) : std::nullopt;
    return found && std::ranges::binary_search(bodies, *found) ? &movers[*found] : nullptr;
}

AgentTexts agentTextsOf(const State& state) {
    const Forces& forces = state.forces;
    AgentTexts texts;
    for (Inhabitant agent = 0; forces.entities && agent < state.agents; ++agent) {
        if (const std::string& text = (*forces.entities)[forces.firstInhabitant + agent].text;
            !text.empty()) {
            texts.emplace_back(agent, text);
        }
    }
    return texts;
}

FieldEntity fieldEntityOf(const Prop& prop, const Assets& assets) {
    FieldEntity entity{.id = prop.id,
                       .text = prop.forces,
                       .category = prop.moves() ? ThingCategory::Fixed : ThingCategory::Prop,
                       .heading = radians(prop.heading),
                       .solid = prop.solid};
    if (prop.shape == Shape::Ball && prop.size == Vec3(prop.size.x)) {
        entity.halfSize = prop.size / 2.F;
        entity.centre = prop.position + Vec3(0, entity.halfSize.y, 0);
        return entity;
    }
    Prop own = prop;
    own.position = {};
    own.heading = 0;
    own.solid = true;
    own.use = PropUse::Scenery;
    const PropGeometry geometry = buildPropGeometry(own, assets);
    std::vector<Mesh> parts{geometry.visible};
    if (prop.shape >= Shape::Water) { // Only the simple shapes are convex.
        const PropColliders colliders = collidersOf(own, assets);
        parts.clear();
        for (const Solid& solid : colliders.solids) {
            if (solid.outline.size() > 2) {
                parts.push_back(prismOf(solid));
            }
        }
        entity.hasMesh = colliders.mesh.has_value();
        entity.fixedParts = parts.size();
        const Mesh& triangles = prop.shape == Shape::Model ? geometry.visible : geometry.slopes;
        if (const Solid hull = triangles.vertices.empty() ? Solid() : convexSolid({}, triangles, 0);
            entity.hasMesh && hull.outline.size() > 2 && hull.top > hull.bottom) {
            parts.push_back(prismOf(hull));
        } else if (entity.hasMesh) { // It is flat, and its bounds are all that is left to go by.
            const BoundingBox bounds = boundingBoxOf(triangles).widened(0.005F);
            parts.push_back(
                box(atHeight(onGround(bounds.centre()), bounds.low.y), bounds.size(), {}));
        }
    }
    if (parts.empty()) {
        parts = {box({}, Vec3(0.01F), {})};
    }
    Mesh whole;
    for (const Mesh& part : parts) {
        append(whole, part);
    }
    setParts(entity, std::move(parts), whole, prop.position);
    return entity;
}

std::vector<FieldEntity> fieldEntitiesOf(const State& state, const Project& project,
                                         const AgentTexts& texts) {
    std::vector<FieldEntity> entities{{.id = "ground",
                                       .text = state.settings.forces,
                                       .category = ThingCategory::Ground,
                                       .halfSize = atHeight(state.settings.ground.size / 2.F, 0)}};
    const PropResolver resolveProp(project.world, project.assets, state.random);
    for (const Handle handle : inOriginalOrder(project.world, {Kind::Wall, Kind::Prop})) {
        const Record& record = *project.world.find(handle);
        const Random random = state.random[originalIdOf(record)];
        entities.push_back(handle.kind == Kind::Wall
                               ? entityOf(resolve<Wall>(record, random), *state.scenery)
                               : fieldEntityOf(resolveProp(record), project.assets));
    }
    const std::size_t first = entities.size();
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        entities.push_back(
            entityOf(state.roster[agent].id, state.roster[agent].body, state.kinematics[agent]));
    }
    for (const auto& [agent, text] : texts) {
        entities[first + agent].text = text;
    }
    entities.push_back(entityOf(everyAvatar, Body(), {}));
    return entities;
}

void loadForces(State& state, const Project& project, const AgentTexts& texts) {
    Forces& forces = state.forces = {};
    if (texts.empty() && !hasForces(state, project.world)) {
        return;
    }
    const FieldNotation* notation = state.plugins->fieldNotation();
    if (notation == nullptr) {
        forces.diagnostics = {
            warning(phrase("no plugin reads 'forces', so they are kept but do nothing"))};
        return;
    }
    forces.entities =
        std::make_shared<const std::vector<FieldEntity>>(fieldEntitiesOf(state, project, texts));
    const std::vector<FieldEntity>& entities = *forces.entities;
    forces.fields = notation->read(entities);
    forces.firstInhabitant = static_cast<std::uint32_t>(entities.size()) - 1 - state.agents;
    forces.entityIndex = IdIndex(entities, 1, forces.firstInhabitant);
    std::vector<std::string> moving;
    for (std::uint32_t i = 0; i + 1 < entities.size(); ++i) {
        forces.movers.push_back(forces.fields->start(i));
        if (i < forces.firstInhabitant && forces.fields->isAgent(i)) {
            forces.bodies.push_back(i);
            moving.push_back(entities[i].id);
        }
    }
    forces.displacements.assign(moving.size(), Vec3(0));
    for (const Diagnostic& fault : forces.fields->diagnostics()) {
        forces.diagnostics.push_back(locateInWorldFile(fault, entities, project));
    }
    const auto clear = [&](std::shared_ptr<const Scenery>& scenery) {
        if (scenery && !moving.empty()) {
            scenery = std::make_shared<const Scenery>(scenery->without(moving));
        }
    };
    clear(state.scenery);
    clear(state.minds.closedScenery);
}

void transferForces(const State& from, State& to) {
    if (!from.forces.fields || !to.forces.fields) {
        return;
    }
    const std::vector<FieldEntity>& before = *from.forces.entities;
    const std::vector<FieldEntity>& after = *to.forces.entities;
    std::unordered_map<std::string, std::uint32_t> known;
    for (std::uint32_t i = 1; i + 1 < before.size(); ++i) {
        if (from.forces.fields->isAgent(i)) {
            known[idAfterEdit(from, to, before[i].id)] = i;
        }
    }
    for (std::uint32_t i = 1; i + 1 < after.size(); ++i) {
        const auto old = known.find(after[i].id);
        if (old == known.end() || !to.forces.fields->isAgent(i)) {
            continue;
        }
        const FieldEntity& was = before[old->second];
        const FieldEntity& is = after[i];
        if (was.category == is.category &&
            (is.isInhabitant() || (was.centre == is.centre && was.heading == is.heading))) {
            PhysicsState& mover = to.forces.movers[i] = from.forces.movers[old->second];
            // Groups are known by their order, which a new text may have changed.
            mover.done =
                was.text == is.text && before.front().text == after.front().text ? mover.done : 0;
            mover.intentAcceleration = {};
        }
    }
}

} // namespace populace
