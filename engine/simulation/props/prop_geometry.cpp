#include "props/prop_geometry.h"

#include "props/prop_resolver.h"
#include "props/stock.h"

namespace populace {
namespace {

PropGeometry solidShape(const Mesh& mesh) {
    return {.visible = mesh, .solids = {mesh}};
}

/// A shape with a flat top.
PropGeometry floorShape(const Mesh& mesh) {
    return {.visible = mesh, .floors = {mesh}};
}

/// A roof that is not too steep is a pair of ramps.
PropGeometry roofShape(const Vec3& size, Colour colour) {
    const Mesh mesh = roof({}, size, colour);
    return size.y <= size.z / 2 ? PropGeometry{.visible = mesh, .slopes = mesh} : solidShape(mesh);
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

PropGeometry localGeometry(const Prop& prop, const Assets& assets) {
    const Colour colour = prop.colour.value_or(stock::timber);
    switch (prop.shape) {
    case Shape::Box:
        return floorShape(box({}, prop.size, colour));
    case Shape::Cylinder:
        return floorShape(cylinder({}, prop.size, colour));
    case Shape::Cone:
        return solidShape(cone({}, prop.size, colour));
    case Shape::Ball:
        return solidShape(ball({}, prop.size, colour));
    case Shape::Roof:
        return roofShape(prop.size, colour);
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
    case Shape::Stairs:
        return stock::stairs(prop);
    case Shape::Platform:
        return stock::platform(prop);
    case Shape::Grandstand:
        return stock::grandstand(prop);
    case Shape::Bridge:
        return stock::bridge(prop);
    case Shape::OpenHouse:
        return stock::openHouse(prop);
    case Shape::Model:
    case Shape::Part:
        break;
    }
    const auto imported = modelMeshOf(prop, assets);
    return imported ? PropGeometry{.visible = *imported} : placeholder();
}

} // namespace

PropGeometry buildPropGeometry(const Prop& prop, const Assets& assets) {
    PropGeometry geometry = localGeometry(prop, assets);
    const auto place = [&](Mesh& mesh) {
        mesh = placedAt(std::move(mesh), prop.position, radians(prop.heading),
                        prop.hasSize() ? 1 : prop.scale);
    };
    place(geometry.visible);
    place(geometry.water);
    place(geometry.slopes);
    std::ranges::for_each(geometry.solids, place);
    std::ranges::for_each(geometry.floors, place);
    return geometry;
}

} // namespace populace
