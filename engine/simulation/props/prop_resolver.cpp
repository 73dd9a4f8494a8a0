#include "props/prop_resolver.h"

#include "asset/bounding_box.h"
#include "asset/shapes.h"
#include "props/derived_cache.h"
#include "schema/describe.h"
#include "schema/lookup.h"
#include "world/original_ids.h"

namespace populace {
namespace {

using PartNames = std::set<std::string>;

/// The triangles that are, or are not, in the parts of these names.
Mesh selectParts(const Asset& model, const PartNames& names, bool inside) {
    std::vector<bool> named(model.mesh.triangles.size());
    for (const MeshPart& part : model.parts) {
        if (names.contains(part.name)) {
            std::fill_n(named.begin() + part.first, part.count, true);
        }
    }
    constexpr std::uint32_t unused = UINT32_MAX;
    std::vector<std::uint32_t> newIndices(model.mesh.vertices.size(), unused);
    Mesh mesh;
    for (std::size_t i = 0; i < named.size(); ++i) {
        if (named[i] != inside) {
            continue;
        }
        for (std::uint32_t& corner : mesh.triangles.emplace_back(model.mesh.triangles[i])) {
            if (newIndices[corner] == unused) {
                newIndices[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(model.mesh.vertices[corner]);
            }
            corner = newIndices[corner];
        }
    }
    return mesh;
}

/// A part in axes of its own, and where those are in its model.
struct DetachedPart {
    Mesh mesh;
    Vec3 base{0};
    float heading = 0;
};

/// The way that a door or a seat faces: across its longest level edge, and away from its backrest.
Vec2 frontOf(const Mesh& mesh) {
    Vec2 longest(0);
    for (const Triangle& corners : mesh.triangles) {
        // The longest edge of a triangle is the diagonal of its rectangle, so it is left out.
        std::array<Vec3, 3> edges{};
        for (std::size_t i = 0; i < edges.size(); ++i) {
            edges.at(i) = mesh.vertices[corners.at((i + 1) % 3)].position -
                          mesh.vertices[corners.at(i)].position;
        }
        std::ranges::sort(edges, {}, lengthSquared<Vec3>);
        longest = std::ranges::max({longest, onGround(edges[0]), onGround(edges[1])}, {},
                                   lengthSquared<Vec2>);
    }
    const BoundingBox whole = boundingBoxOf(mesh);
    BoundingBox top;
    for (const Vertex& vertex : mesh.vertices) {
        if (vertex.position.y >= whole.high.y - 0.1F * whole.size().y) {
            top.add(vertex.position);
        }
    }
    const Vec2 along = unitOr(longest, Vec2(1, 0));
    const Vec2 forward = onGround(whole.centre() - top.centre());
    const Vec2 axis =
        std::abs(glm::dot(forward, along)) > 0.1F * glm::length(longest) ? along : rightOf(along);
    return glm::dot(axis, forward) < 0 ? -axis : axis;
}

DetachedPart detach(const Asset& model, const std::string& name) {
    const Mesh mesh = selectParts(model, {name}, true);
    if (mesh.triangles.empty()) {
        return {};
    }
    const float heading = headingOf(frontOf(mesh));
    const Mesh turned = placedAt(mesh, {}, -heading);
    const BoundingBox bounds = boundingBoxOf(turned);
    const Vec2 middle = onGround(bounds.centre());
    return {placedAt(turned, -atHeight(middle, bounds.low.y), 0),
            atHeight(fromBody(middle, direction(heading)), bounds.low.y), heading};
}

} // namespace

PropResolver::PropResolver(const World& world, const Assets& assets, Random random)
    : world_(world), assets_(assets), random_(random) {
    for (const auto& [handle, record] : world.all(Kind::Prop)) {
        if (record->text(keyOf<&Prop::shape>()) == choiceKey<&Prop::shape>(Shape::Part)) {
            takenParts_[record->text(keyOf<&Prop::whole>())].insert(
                record->text(keyOf<&Prop::part>()));
        }
    }
}

Prop PropResolver::authored(const Record& record) const {
    return resolve<Prop>(record, random_[originalIdOf(record)]);
}

Prop PropResolver::operator()(const Record& record) const {
    static DerivedCache<PartNames, Mesh> remainders;
    static DerivedCache<std::string, DetachedPart> parts;
    Prop prop = authored(record);
    const Record* wholeRecord =
        prop.shape == Shape::Part ? world_.find(Kind::Prop, prop.whole) : nullptr;
    const Prop whole = wholeRecord != nullptr ? authored(*wholeRecord) : prop;
    const auto found = assets_.find(whole.model);
    if (whole.shape != Shape::Model || found == assets_.end()) {
        return prop;
    }
    const std::shared_ptr<const Asset>& model = found->second;
    if (wholeRecord == nullptr) {
        if (const auto taken = takenParts_.find(prop.id); taken != takenParts_.end()) {
            prop.mesh = remainders.get(model, taken->second,
                                       [&] { return selectParts(*model, taken->second, false); });
        }
        return prop;
    }
    const auto part = parts.get(model, prop.part, [&] { return detach(*model, prop.part); });
    if (!part->mesh.triangles.empty()) {
        const Vec3 base = part->base * whole.scale;
        prop.shape = Shape::Model;
        prop.model = whole.model;
        prop.mesh = {part, &part->mesh};
        prop.position =
            whole.position +
            atHeight(fromBody(onGround(base), direction(radians(whole.heading))), base.y);
        prop.heading = whole.heading + degrees(part->heading);
        prop.scale = whole.scale;
    }
    return prop;
}

std::shared_ptr<const Mesh> modelMeshOf(const Prop& prop, const Assets& assets) {
    const auto model = assets.find(prop.model);
    if (prop.shape != Shape::Model || model == assets.end()) {
        return nullptr;
    }
    return prop.mesh ? prop.mesh : std::shared_ptr<const Mesh>(model->second, &model->second->mesh);
}

} // namespace populace
