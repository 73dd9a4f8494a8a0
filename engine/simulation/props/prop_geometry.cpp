#include "props/prop_geometry.h"

#include "props/stock.h"

namespace populace {
namespace {

PropGeometry solidShape(const Mesh& mesh) {
    return {.visible = mesh, .solids = {mesh}};
}

/// Splits the vertices into those below head height and those above, so that people can walk under
/// a tree. Both parts get the points where edges cross.
std::vector<Mesh> cutAtHeadHeight(const Mesh& mesh, float level) {
    std::vector<Mesh> parts(2);
    for (const Triangle& corners : mesh.triangles) {
        Vec3 previous = mesh.vertices[corners.back()].position;
        for (const std::uint32_t corner : corners) {
            const Vec3 point = mesh.vertices[corner].position;
            parts[point.y > level ? 1 : 0].vertices.push_back({point});
            if ((point.y > level) != (previous.y > level)) {
                const Vec3 cut =
                    glm::mix(previous, point, (level - previous.y) / (point.y - previous.y));
                parts[0].vertices.push_back({cut});
                parts[1].vertices.push_back({cut});
            }
            previous = point;
        }
    }
    std::erase_if(parts, [](const Mesh& part) { return part.vertices.empty(); });
    return parts;
}

PropGeometry placeholder() {
    PropGeometry checkered{.solids = {box({}, Vec3(1), {})}};
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 cell(corner & 1U, corner >> 1U & 1U, corner >> 2U);
        append(checkered.visible, box(0.5F * cell - Vec3(0.25F, 0, 0.25F), Vec3(0.5F),
                                      rgb(std::popcount(corner) % 2 == 0 ? 0xe040c0 : 0x909090)));
    }
    return checkered;
}

PropGeometry importedGeometry(const Prop& prop, const Assets& assets) {
    constexpr float headroom = 2;
    const auto model = assets.find(prop.model);
    if (model == assets.end()) {
        return placeholder();
    }
    return {.visible = model->second->mesh,
            .solids = cutAtHeadHeight(model->second->mesh, headroom / prop.scale)};
}

PropGeometry localGeometry(const Prop& prop, const Assets& assets) {
    const Colour colour = prop.colour.value_or(stock::timber);
    switch (prop.shape) {
    case Shape::Box:
        return solidShape(box({}, prop.size, colour));
    case Shape::Cylinder:
        return solidShape(cylinder({}, prop.size, colour));
    case Shape::Cone:
        return solidShape(cone({}, prop.size, colour));
    case Shape::Ball:
        return solidShape(ball({}, prop.size, colour));
    case Shape::Roof:
        return solidShape(roof({}, prop.size, colour));
    case Shape::Water:
        return stock::water(prop);
    case Shape::House:
        return stock::house(prop);
    case Shape::Tower:
        return stock::tower(prop);
    case Shape::Gate:
        return stock::gate(prop);
    case Shape::Tree:
        return stock::tree(prop);
    case Shape::Stall:
        return stock::stall(prop);
    case Shape::Fountain:
        return stock::fountain(prop);
    case Shape::Bench:
        return stock::bench(prop);
    case Shape::Lamp:
        return stock::lamp(prop);
    case Shape::Model:
        break;
    }
    return importedGeometry(prop, assets);
}

} // namespace

PropGeometry buildPropGeometry(const Prop& prop, const Assets& assets) {
    PropGeometry geometry = localGeometry(prop, assets);
    const auto place = [&](Mesh& mesh) {
        mesh = placedAt(std::move(mesh), prop.position, radians(prop.heading),
                        prop.shape <= Shape::Water ? 1 : prop.scale);
    };
    place(geometry.visible);
    place(geometry.water);
    std::ranges::for_each(geometry.solids, place);
    return geometry;
}

} // namespace populace
