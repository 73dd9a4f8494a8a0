#include "props/stock.h"

namespace populace::stock {
namespace {

constexpr Colour blue = rgb(0x5cb8d0);
/// Swimmers keep above a bed this high, and nobody who walks is scattered onto it.
constexpr float bedHeight = 0.1F;

Mesh lathe(std::initializer_list<Vec2> radiiAndHeights, std::uint32_t sides, Colour colour) {
    std::vector<Ring> rings;
    for (const Vec2 point : radiiAndHeights) {
        rings.push_back({{0, point.y, 0}, Vec2(point.x)});
    }
    return loft(rings, sides, colour);
}

Mesh spout(Colour colour) {
    std::vector<Ring> rings;
    for (const float fallen : {1.F, 0.75F, 0.5F, 0.3F, 0.12F}) {
        rings.push_back({{0, 1.95F - 1.5F * square(fallen), 1.1F + 0.8F * fallen},
                         {0.04F + 0.04F * fallen, 0.09F}});
    }
    return loft(rings, 5, colour);
}

} // namespace

PropGeometry water(const Prop& prop) {
    PropGeometry made{.water = box({}, prop.size, prop.colour.value_or(blue))};
    if (!prop.solid) {
        return made;
    }
    // A tank, whose panes collide but are not drawn.
    constexpr float pane = 0.08F;
    const Vec3 outer = prop.size + Vec3(2 * pane, 0.12F, 2 * pane);
    addSolid(made, box({}, {outer.x, bedHeight, outer.z}, rgb(0xe6d3a0)));
    for (int side = 0; side < 4; ++side) {
        const Vec3 size = side % 2 == 0 ? outer : Vec3(outer.z, outer.y, outer.x);
        const auto onSide = [&](const Mesh& mesh) {
            return placedAt(mesh, {}, static_cast<float>(side) * pi / 2);
        };
        const float edge = (size.z - pane) / 2;
        made.solids.push_back(onSide(box({0, 0, edge}, {size.x, size.y, pane}, {})));
        append(made.visible, onSide(box({0, size.y - pane, edge}, {size.x, pane, pane}, oak)));
        append(made.visible, onSide(box({(size.x - pane) / 2, 0, edge},
                                        {pane + 0.01F, size.y + 0.01F, pane + 0.01F}, oak)));
    }
    return made;
}

PropGeometry fountain(const Prop& prop) {
    const Colour masonry = prop.colour.value_or(stone);
    PropGeometry made{.water = cylinder({}, {7.5F, 0.46F, 7.5F}, blue, 8)};
    addSolid(made, cylinder({}, {7.6F, bedHeight, 7.6F}, rgb(0x5a9cb4), 8));
    for (int side = 0; side < 8; ++side) {
        const float heading = static_cast<float>(side) * pi / 4;
        addSolid(made, placedAt(box({0, 0, 3.6F}, {3.15F, 0.5F, 0.36F}, mix(masonry, oak, 0.15F)),
                                {}, heading));
        append(made.visible,
               placedAt(box({0, 0.5F, 3.6F}, {3.2F, side % 2 == 0 ? 0.1F : 0.102F, 0.5F}, masonry),
                        {}, heading));
        append(made.water, placedAt(spout(mix(blue, linen, 0.6F)), {}, heading));
    }
    made.solids.push_back(cylinder({}, {1, 3, 1}, masonry, 8));
    append(made.visible, lathe({{0.6F, 0},
                                {0.55F, 0.7F},
                                {0.28F, 0.95F},
                                {0.26F, 1.45F},
                                {1.05F, 1.75F},
                                {1.25F, 2},
                                {1.1F, 2},
                                {0.2F, 1.85F},
                                {0.14F, 2.6F},
                                {0.55F, 2.85F},
                                {0.6F, 3}},
                               12, masonry));
    append(made.water, cylinder({0, 1.9F, 0}, {2.2F, 0.08F, 2.2F}, blue, 12));
    append(made.water, lathe({{0.06F, 3}, {0.1F, 3.5F}, {0.3F, 3.6F}, {0.2F, 3.85F}, {0, 3.92F}}, 8,
                             mix(blue, linen, 0.6F)));
    return made;
}

} // namespace populace::stock
