#include "operations/part_marking.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "operations/floor_placement.h"
#include "schema/lookup.h"
#include "world/operations.h"

namespace populace {
namespace {

PartMark markOf(const Prop& part) {
    return part.use == PropUse::Door   ? PartMark::Door
           : part.use == PropUse::Seat ? PartMark::Seat
           : !part.solid               ? PartMark::NotSolid
           : !part.walkable            ? PartMark::NotWalkable
                                       : PartMark::None;
}

Record withMark(Record part, PartMark mark) {
    part.erase(keyOf<&Prop::use>());
    part.erase(keyOf<&Prop::solid>());
    part.erase(keyOf<&Prop::walkable>());
    if (mark == PartMark::Door || mark == PartMark::Seat) {
        part.set(keyOf<&Prop::use>(),
                 choiceKey<&Prop::use>(mark == PartMark::Door ? PropUse::Door : PropUse::Seat));
    } else {
        part.set(mark == PartMark::NotSolid ? keyOf<&Prop::solid>() : keyOf<&Prop::walkable>(),
                 false);
    }
    return part;
}

float distanceToTriangle(const Vec3& point, const std::array<Vec3, 3>& corners) {
    const Vec3 normal =
        unitOr(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), Vec3(0));
    bool inside = normal != Vec3(0);
    float toEdge = std::numeric_limits<float>::max();
    Vec3 from = corners.back();
    for (const Vec3& to : corners) {
        const Vec3 edge = to - from;
        const float share = glm::dot(point - from, edge) / std::max(lengthSquared(edge), tiny);
        toEdge = std::min(toEdge, glm::distance(point, from + edge * std::clamp(share, 0.F, 1.F)));
        inside = inside && glm::dot(glm::cross(edge, point - from), normal) >= 0;
        from = to;
    }
    return inside ? std::abs(glm::dot(point - from, normal)) : toEdge;
}

const Asset& modelOfWhole(const Document& document, Handle whole) {
    return *document.project().assets.at(document.world().find(whole)->text(keyOf<&Prop::model>()));
}

} // namespace

std::optional<Handle> wholeOf(const Document& document, const Selection& selection) {
    const World& world = document.world();
    const Record* record =
        selection.handle.kind == Kind::Prop ? world.find(selection.handle) : nullptr;
    if (record != nullptr && resolve<Prop>(*record).shape == Shape::Part) {
        record = world.find(Kind::Prop, record->text(keyOf<&Prop::whole>()));
    }
    const Prop prop = record != nullptr ? resolve<Prop>(*record) : Prop();
    return prop.shape == Shape::Model && document.project().assets.contains(prop.model)
               ? world.handleOf(prop.id)
               : std::nullopt;
}

std::multimap<std::string, Handle> partPropsOf(const World& world, Handle whole) {
    std::multimap<std::string, Handle> parts;
    const std::string& id = world.find(whole)->text(idKey);
    for (const auto& [handle, record] : world.all(Kind::Prop)) {
        if (record->text(keyOf<&Prop::whole>()) == id &&
            resolve<Prop>(*record).shape == Shape::Part) {
            parts.emplace(record->text(keyOf<&Prop::part>()), handle);
        }
    }
    return parts;
}

std::map<std::string, PartMark> partMarksOf(const Document& document, Handle whole) {
    std::map<std::string, PartMark> marks;
    for (const MeshPart& part : modelOfWhole(document, whole).parts) {
        marks[part.name] = PartMark::None;
    }
    for (const auto& [name, handle] : partPropsOf(document.world(), whole)) {
        marks[name] = markOf(resolve<Prop>(*document.world().find(handle)));
    }
    marks.erase("");
    return marks;
}

std::string partNameAt(const Document& document, Handle whole, const Vec3& point) {
    const Prop prop = resolvedProp(document, *document.world().find(whole));
    const Vec3 offset = (point - prop.position) / prop.scale;
    const Vec3 local =
        atHeight(fromBody(onGround(offset), direction(-radians(prop.heading))), offset.y);
    const Asset& model = modelOfWhole(document, whole);
    const std::vector<Vertex>& vertices = model.mesh.vertices;
    float nearest = std::numeric_limits<float>::max();
    std::string name;
    for (const MeshPart& part : model.parts) {
        for (const auto& [a, b, c] :
             std::span(model.mesh.triangles).subspan(part.first, part.count)) {
            if (const float distance = distanceToTriangle(
                    local, {vertices[a].position, vertices[b].position, vertices[c].position});
                distance < nearest) {
                nearest = distance;
                name = part.name;
            }
        }
    }
    return name;
}

Transaction markParts(const Document& document, Handle whole, std::span<const std::string> names,
                      PartMark mark) {
    const World& world = document.world();
    const auto existing = partPropsOf(world, whole);
    if (mark == PartMark::None) {
        Selections marked;
        for (const auto& [name, handle] : existing) {
            if (std::ranges::count(names, name) > 0) {
                marked.push_back({handle});
            }
        }
        return removalTransaction(document, marked);
    }
    const std::string& wholeId = world.find(whole)->text(idKey);
    Transaction marking{say("Mark parts of {}", wholeId)};
    IdMaker ids(world, unseededRandom());
    for (const std::string& name : names) {
        if (const auto found = existing.find(name); found != existing.end()) {
            marking.edits.push_back(
                makeEdit(found->second, withMark(*world.find(found->second), mark)));
            continue;
        }
        const char* stem = mark == PartMark::Door   ? "door"
                           : mark == PartMark::Seat ? "seat"
                                                    : "part";
        const Record part{{{idKey, ids.next(Kind::Prop, stem)},
                           {keyOf<&Prop::shape>(), choiceKey<&Prop::shape>(Shape::Part)},
                           {keyOf<&Prop::whole>(), wholeId},
                           {keyOf<&Prop::part>(), name}}};
        marking.edits.push_back(makeEdit(
            world.unusedHandle(Kind::Prop, static_cast<std::uint32_t>(marking.edits.size())),
            withMark(part, mark)));
    }
    return marking;
}

} // namespace populace
