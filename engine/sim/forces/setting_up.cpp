#include "sim/forces/setting_up.h"

#include "asset/extent.h"
#include "asset/shapes.h"
#include "core/language.h"
#include "props/furnishing.h"
#include "schema/describe.h"
#include "sdk/plugins.h"

#include <unordered_map>

namespace populace {
namespace {

using Sort = FieldThing::Sort;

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

/// Gives a thing parts that were made where it stands, but with no heading.
void centre(FieldThing& thing, std::vector<Mesh> parts, const Mesh& shown, const Vec3& base) {
    const Extent extent = extentOf(shown);
    const Vec3 middle = extent.middle();
    thing.half = glm::max(extent.size() / 2.F, 0.001F);
    thing.middle = base + atHeight(fromBody(onGround(middle), direction(thing.heading)), middle.y);
    for (Mesh& part : parts) {
        thing.parts.push_back(placedAt(std::move(part), -middle, 0));
    }
}

FieldThing thingOf(const Wall& wall, const Terrain& terrain) {
    const Solid solid = solidOf(wall, terrain);
    FieldThing thing{wall.id, {}, Sort::Fixed, {}, headingOf(wall.to - wall.from)};
    const Mesh mesh = box({},
                          {wall.thickness, solid.top - solid.bottom,
                           glm::distance(wall.from, wall.to) + wall.thickness},
                          {});
    centre(thing, {mesh}, mesh, atHeight((wall.from + wall.to) / 2.F, solid.bottom));
    return thing;
}

FieldThing thingOf(const std::string& id, const Body& body, const Kinetics& at) {
    return {.id = id,
            .sort = body.travel == Travel::Walk ? Sort::Walker : Sort::Flier,
            .middle = at.position + Vec3(0, body.stature() / 2, 0),
            .heading = at.heading,
            .half = {body.radius, body.stature() / 2, body.radius}};
}

bool hasForces(const State& state, const World& world) {
    return !state.settings.forces.empty() ||
           std::ranges::any_of(world.all(Kind::Prop), [](const auto& entry) {
               return !entry.second->text(keyOf<&Prop::forces>()).empty();
           });
}

/// From a place in a text to one in the world's file, where that is known.
Diagnostic inWorld(Diagnostic fault, std::span<const FieldThing> things, const Project& project) {
    const auto owner = fault.entity.empty() ? things.begin()
                                            : std::ranges::find(things.rbegin(), things.rend(),
                                                                fault.entity, &FieldThing::id)
                                                      .base() -
                                                  1;
    const std::string whose =
        fault.entity.empty() ? sayAs("the world", "after “of”") : inQuotes(fault.entity);
    const Mark within = std::exchange(fault.mark, {});
    if (const auto start = project.textMarks.find(owner->text); start != project.textMarks.end()) {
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

const Mover* Forces::body(std::string_view id) const {
    const auto idOf = [&](std::uint32_t thing) -> std::string_view { return (*things)[thing].id; };
    const auto found = std::ranges::lower_bound(bodies, id, {}, idOf);
    return found != bodies.end() && idOf(*found) == id ? &movers[*found] : nullptr;
}

AgentTexts agentTextsOf(const State& state) {
    const Forces& forces = state.forces;
    AgentTexts texts;
    for (Inhabitant agent = 0; forces.things && agent < state.agents; ++agent) {
        if (const std::string& text = (*forces.things)[forces.firstInhabitant + agent].text;
            !text.empty()) {
            texts.emplace_back(agent, text);
        }
    }
    return texts;
}

FieldThing fieldThingOf(const Prop& prop, const Assets& assets) {
    FieldThing thing{.id = prop.id,
                     .text = prop.forces,
                     .sort = prop.moves() ? Sort::Fixed : Sort::Prop,
                     .heading = radians(prop.heading),
                     .solid = prop.solid};
    if (prop.shape == Shape::Ball && prop.size == Vec3(prop.size.x)) {
        thing.half = prop.size / 2.F;
        thing.middle = prop.position + Vec3(0, thing.half.y, 0);
        return thing;
    }
    Prop own = prop;
    own.position = {};
    own.heading = 0;
    own.solid = true;
    own.use = PropUse::Scenery;
    Furnishing furnishing = furnishingOf(own, assets);
    if (prop.shape >= Shape::Water) { // Only the simple shapes are convex.
        furnishing.solids.clear();
        for (const Solid& solid : solidsOf(own, assets)) {
            if (solid.outline.size() > 2) {
                furnishing.solids.push_back(prismOf(solid));
            }
        }
    }
    if (furnishing.solids.empty()) {
        furnishing.solids = {box({}, Vec3(0.01F), {})};
    }
    Mesh whole;
    for (const Mesh& part : furnishing.solids) {
        append(whole, part);
    }
    centre(thing, std::move(furnishing.solids), whole, prop.position);
    return thing;
}

std::vector<FieldThing> fieldThingsOf(const State& state, const Project& project,
                                      const AgentTexts& texts) {
    std::vector<FieldThing> things{{.id = "ground",
                                    .text = state.settings.forces,
                                    .sort = Sort::Ground,
                                    .half = atHeight(state.settings.ground.size / 2.F, 0)}};
    for (const auto& [handle, record] : project.world.all(Kind::Wall)) {
        things.push_back(thingOf(resolve<Wall>(*record, state.random[record->text(idKey)]),
                                 state.scenery->terrain()));
    }
    for (const auto& [handle, record] : project.world.all(Kind::Prop)) {
        things.push_back(fieldThingOf(resolve<Prop>(*record, state.random[record->text(idKey)]),
                                      project.assets));
    }
    std::ranges::sort(things.begin() + 1, things.end(), {}, &FieldThing::id);
    const std::size_t first = things.size();
    for (Inhabitant agent = 0; agent < state.agents; ++agent) {
        things.push_back(
            thingOf(state.roster[agent].id, state.roster[agent].body, state.kinetics[agent]));
    }
    for (const auto& [agent, text] : texts) {
        things[first + agent].text = text;
    }
    things.push_back(thingOf(everyAvatar, Body(), {}));
    return things;
}

void takeForces(State& state, const Project& project, const AgentTexts& texts) {
    Forces& forces = state.forces = {};
    if (texts.empty() && !hasForces(state, project.world)) {
        return;
    }
    const FieldNotation* notation = state.plugins->fieldNotation();
    if (notation == nullptr) {
        forces.faults = {warning(say("no plugin reads 'forces', so they are kept but do nothing"))};
        return;
    }
    forces.things =
        std::make_shared<const std::vector<FieldThing>>(fieldThingsOf(state, project, texts));
    const std::vector<FieldThing>& things = *forces.things;
    forces.fields = notation->read(things);
    forces.firstInhabitant = static_cast<std::uint32_t>(things.size()) - 1 - state.agents;
    std::vector<std::string> moving;
    for (std::uint32_t i = 0; i + 1 < things.size(); ++i) {
        forces.movers.push_back(forces.fields->start(i));
        if (i < forces.firstInhabitant && forces.fields->isAgent(i)) {
            forces.bodies.push_back(i);
            moving.push_back(things[i].id);
        }
    }
    forces.strides.assign(moving.size(), Vec3(0));
    for (const Diagnostic& fault : forces.fields->faults()) {
        forces.faults.push_back(inWorld(fault, things, project));
    }
    const auto clear = [&](std::shared_ptr<const Scenery>& scenery) {
        if (scenery && !moving.empty()) {
            scenery = std::make_shared<const Scenery>(scenery->without(moving));
        }
    };
    clear(state.scenery);
    clear(state.minds.shut);
}

void handForces(const State& from, State& to) {
    if (!from.forces.fields || !to.forces.fields) {
        return;
    }
    const std::vector<FieldThing>& before = *from.forces.things;
    const std::vector<FieldThing>& after = *to.forces.things;
    std::unordered_map<std::string_view, std::uint32_t> known;
    for (std::uint32_t i = 1; i + 1 < before.size(); ++i) {
        if (from.forces.fields->isAgent(i)) {
            known[before[i].id] = i;
        }
    }
    for (std::uint32_t i = 1; i + 1 < after.size(); ++i) {
        const auto old = known.find(after[i].id);
        if (old == known.end() || !to.forces.fields->isAgent(i)) {
            continue;
        }
        const FieldThing& was = before[old->second];
        const FieldThing& is = after[i];
        if (was.sort == is.sort &&
            (is.isInhabitant() || (was.middle == is.middle && was.heading == is.heading))) {
            Mover& mover = to.forces.movers[i] = from.forces.movers[old->second];
            // Groups are known by their order, which a new text may have changed.
            mover.done =
                was.text == is.text && before.front().text == after.front().text ? mover.done : 0;
            mover.urge = {};
        }
    }
}

} // namespace populace
