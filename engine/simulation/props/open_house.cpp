#include "props/stock.h"

// A house that can be entered. Each storey is one room, and flights of stairs along the back and
// front walls join them in turn.

namespace populace::stock {
namespace {

constexpr float wallThickness = 0.2F;
constexpr float slabThickness = 0.2F;
constexpr float flightWidth = 1.5F;
constexpr float flightLength = 4;
/// The stairs need a landing at each end.
constexpr Vec2 smallestWithStairs{7.2F, 5};

/// One storey of a wall that runs along X and faces +Z, with a window or the door in each bay.
PropGeometry wallWithOpenings(float length, bool hasDoor, Colour plaster) {
    const int bays = std::max(static_cast<int>(length / 2.6F), 1);
    const float bay = length / static_cast<float>(bays);
    const float width = std::min(1.5F, 0.7F * bay);
    const float pier = (bay - width) / 2;
    PropGeometry wall;
    const auto add = [&](float along, float wide, float bottom, float top) {
        addSolid(wall, box({along, bottom, 0}, {wide, top - bottom, wallThickness}, plaster));
    };
    for (int i = 0; i < bays; ++i) {
        const float middle = (static_cast<float>(i) + 0.5F) * bay - length / 2;
        const bool door = hasDoor && i == bays / 2;
        const float sill = door ? 0 : 0.95F;
        constexpr float lintel = 2.3F;
        add(middle, width, lintel, storey);
        append(wall.visible, box({middle, lintel, 0}, {width + 0.2F, 0.14F, 0.28F}, oak));
        for (const float side : {1.F, -1.F}) {
            add(middle + side * (width + pier) / 2, pier, 0, storey);
            append(wall.visible,
                   box({middle + side * width / 2, sill, 0}, {0.06F, lintel - sill, 0.24F}, oak));
        }
        if (!door) {
            add(middle, width, 0, sill);
            append(wall.visible, box({middle, sill, 0}, {width + 0.2F, 0.05F, 0.3F}, oak));
            append(wall.visible, box({middle, sill, 0}, {0.05F, lintel - sill, 0.05F}, linen));
        }
    }
    return wall;
}

void addPlaced(PropGeometry& whole, const PropGeometry& piece, const Vec3& position,
               float heading) {
    const auto placed = [&](const Mesh& mesh) { return placedAt(mesh, position, heading); };
    append(whole.visible, placed(piece.visible));
    std::ranges::transform(piece.solids, std::back_inserter(whole.solids), placed);
    std::ranges::transform(piece.floors, std::back_inserter(whole.floors), placed);
}

/// A flight along the back wall that rises toward +X, and the floor above, with its stairwell.
PropGeometry stairsAndFloorAbove(Vec2 inside) {
    const Vec2 half = inside / 2.F;
    const float wellEdge = flightWidth - half.y;
    constexpr float end = flightLength / 2;
    PropGeometry flight;
    addFlight(flight, {}, {flightWidth, storey, flightLength}, timber);
    PropGeometry made;
    addPlaced(made, flight, {0, 0, flightWidth / 2 - half.y}, pi / 2);
    addRailing(made, {-end, 0.1F, wellEdge}, {end, storey, wellEdge}, oak);
    addRailing(made, {-end, storey, wellEdge}, {end, storey, wellEdge}, oak);
    addRailing(made, {-end - 0.05F, storey, -half.y}, {-end - 0.05F, storey, wellEdge}, oak);
    const auto addSlab = [&](Vec2 low, Vec2 high) {
        addFloor(made, box(atHeight((low + high) / 2.F, storey - slabThickness),
                           atHeight(high - low, slabThickness), mix(timber, linen, 0.3F)));
        constexpr float ceiling = 0.01F;
        append(made.visible, box(atHeight((low + high) / 2.F, storey - slabThickness - ceiling),
                                 atHeight(high - low, ceiling), linen));
    };
    addSlab({-half.x, wellEdge}, half);
    addSlab(-half, {-end, wellEdge});
    addSlab({end, -half.y}, {half.x, wellEdge});
    return made;
}

} // namespace

PropGeometry openHouse(const Prop& prop) {
    const Vec2 plan = prop.storeys > 1 ? glm::max(prop.plan, smallestWithStairs) : prop.plan;
    const Vec2 inside = plan - 2 * wallThickness;
    const float eaves = storey * static_cast<float>(prop.storeys);
    PropGeometry made{.visible = box({}, atHeight(inside, 0.01F), mix(timber, linen, 0.3F))};
    for (std::uint32_t floor = 0; floor < prop.storeys; ++floor) {
        const float level = storey * static_cast<float>(floor);
        for (int side = 0; side < 4; ++side) {
            const float heading = static_cast<float>(side) * pi / 2;
            const Vec2 size = side % 2 == 0 ? plan : Vec2(inside.y, plan.x);
            addPlaced(made, wallWithOpenings(size.x, floor == 0 && side == 0, plasterOf(prop)),
                      atHeight(direction(heading) * (size.y - wallThickness) / 2.F, level),
                      heading);
        }
        if (floor + 1 < prop.storeys) {
            addPlaced(made, stairsAndFloorAbove(inside), {0, level, 0}, floor % 2 == 0 ? 0 : pi);
        }
    }
    addSolid(made, box({0, eaves - 0.1F, 0}, atHeight(inside, 0.1F), linen));
    made.solids.push_back(box({0, eaves, 0}, atHeight(plan, std::min(0.48F * plan.y, 4.2F)), {}));
    append(made.visible, gabledRoof(plan, eaves, plasterOf(prop), tilesOf(prop)));
    return made;
}

} // namespace populace::stock
