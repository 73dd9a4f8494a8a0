#include "props/stock.h"

#include "world/original_ids.h"

namespace populace::stock {
namespace {

constexpr Colour glass = rgb(0x56788f);

/// Flat shapes on a wall that faces +Z from the origin. Each layer lies slightly in front of the
/// last.
class Facade {
public:
    void panel(Vec2 foot, Vec2 size, Colour colour, int layer = 1) {
        polygon({foot - Vec2(size.x / 2, 0), foot + Vec2(size.x / 2, 0),
                 foot + Vec2(size.x / 2, size.y), foot + Vec2(-size.x / 2, size.y)},
                colour, layer);
    }

    void arch(Vec2 foot, Vec2 size, Colour colour, int layer) {
        std::vector<Vec2> corners{foot - Vec2(size.x / 2, 0), foot + Vec2(size.x / 2, 0)};
        for (int step = 0; step <= 6; ++step) {
            corners.push_back(foot + Vec2(0, size.y - size.x / 2) +
                              direction(pi / 2 - static_cast<float>(step) * pi / 6) * size.x / 2.F);
        }
        polygon(corners, colour, layer);
    }

    void disc(Vec2 centre, float radius, Colour colour, int layer) {
        std::vector<Vec2> corners(14);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            corners[i] = centre + direction(-static_cast<float>(i) * pi / 7) * radius;
        }
        polygon(corners, colour, layer);
    }

    void window(Vec2 foot, Colour shutters) {
        panel(foot + Vec2(0, 0.06F), {1.85F, 1.24F}, shutters, 1);
        panel(foot, {1.05F, 1.36F}, linen, 2);
        for (const Vec2 pane : {Vec2(-0.235F, 0.09F), Vec2(0.235F, 0.09F), Vec2(-0.235F, 0.71F),
                                Vec2(0.235F, 0.71F)}) {
            panel(foot + pane, {0.4F, 0.56F}, glass, 3);
        }
    }

    void flowers(Vec2 foot, Colour colour) {
        append(mesh_, box(Vec3(foot - Vec2(0, 0.22F), 0.14F), {1.15F, 0.22F, 0.28F}, oak));
        append(mesh_, roof(Vec3(foot, 0.16F), {1.1F, 0.2F, 0.34F}, colour));
    }

    void door(float along, Colour colour) {
        arch({along, 0}, {1.75F, 2.55F}, stone, 2);
        arch({along, 0}, {1.3F, 2.3F}, colour, 3);
        disc({along + 0.4F, 1.05F}, 0.06F, rgb(0xf0c850), 4);
    }

    /// The mesh placed on the side of a building with this heading, at `distance` from its middle.
    Mesh facing(float heading, float distance) const {
        return placedAt(mesh_, atHeight(direction(heading) * distance, 0), heading);
    }

private:
    void polygon(const std::vector<Vec2>& corners, Colour colour, int layer) {
        Mesh fan;
        for (const Vec2 corner : corners) {
            if (const auto count = static_cast<std::uint32_t>(fan.vertices.size()); count >= 2) {
                fan.triangles.push_back({0, count - 1, count});
            }
            fan.vertices.push_back({Vec3(corner, 0.012F * static_cast<float>(layer)), colour});
        }
        append(mesh_, fan);
    }

    Mesh mesh_;
};

Facade wallOf(const Prop& prop, float length, bool front) {
    const Random random = Random()[originalIdOf(prop)];
    const Colour paint = pickColour(prop, "shutters", {0x3f8580, 0x5a7fae, 0xb2503c, 0x6f8f4c});
    const bool timbered = random["timbered"].unit() < 0.5F;
    const int bays = std::max(static_cast<int>(length / 2.6F), 1);
    const float bay = length / static_cast<float>(bays);
    Facade facade;
    facade.panel({0, 0}, {length, 0.6F}, mix(stone, oak, 0.2F));
    for (std::uint32_t floor = 0; floor < prop.storeys; ++floor) {
        const float level = storey * static_cast<float>(floor);
        if (floor > 0) {
            facade.panel({0, level - 0.1F}, {length, 0.2F}, timbered ? oak : linen, 2);
        }
        for (int i = 0; i <= bays && floor > 0 && timbered; ++i) {
            facade.panel({(static_cast<float>(i) * bay - length / 2) * (1 - 0.2F / length), level},
                         {0.2F, storey}, oak);
        }
        for (int i = 0; i < bays; ++i) {
            const Vec2 foot((static_cast<float>(i) + 0.5F) * bay - length / 2, level + 0.95F);
            if (front && floor == 0 && i == bays / 2) {
                facade.door(foot.x, mix(paint, oak, 0.35F));
                continue;
            }
            facade.window(foot, paint);
            if (front && floor > 0 && random[floor][static_cast<std::uint64_t>(i)].unit() < 0.5F) {
                facade.flowers(foot, pickColour(prop, "flowers", {0xe2544c, 0xf08aa0, 0xf2bd3c}));
            }
        }
    }
    return facade;
}

} // namespace

Mesh gabledRoof(Vec2 plan, float eaves, Colour wall, Colour tiles) {
    const float rise = std::min(0.48F * plan.y, 4.2F);
    Mesh mesh = roof({0, eaves, 0}, {plan.x, rise, plan.y}, wall);
    for (const float side : {1.F, -1.F}) {
        constexpr int courses = 4;
        for (int course = 0; course < courses; ++course) {
            const auto at = [&](int edge, float lift) {
                const float share = 1.14F * static_cast<float>(courses - edge) / courses;
                return Ring{{0, eaves + rise * (1 - share) + lift, side * share * plan.y / 2},
                            {plan.x / 2 + 0.35F, 0.13F}};
            };
            append(mesh, loft(std::array{at(course, 0.16F), at(course + 1, 0.08F)}, 4,
                              mix(tiles, oak, course % 2 == 0 ? 0.1F : 0)));
        }
    }
    append(mesh, box({0.3F * plan.x, eaves + 0.5F * rise, -0.1F * plan.y},
                     {0.7F, 0.5F * rise + 0.9F, 0.7F}, mix(wall, tiles, 0.5F)));
    return mesh;
}

Colour plasterOf(const Prop& prop) {
    return prop.colour.value_or(
        pickColour(prop, "plaster", {0xf8ebd0, 0xf2cd8c, 0xeeb096, 0xd9e0bc, 0xc9d8dc}));
}

Colour tilesOf(const Prop& prop) {
    return prop.trim.value_or(pickColour(prop, "tiles", {0xc85c3e, 0xb04e3a, 0xd67a48, 0x6a7690}));
}

PropGeometry house(const Prop& prop) {
    const Vec2 plan = prop.plan;
    const float eaves = storey * static_cast<float>(prop.storeys);
    const Mesh walls = box({}, atHeight(plan, eaves), plasterOf(prop));
    PropGeometry made{.visible = walls, .solids = {walls}};
    for (int side = 0; side < 4; ++side) {
        const Vec2 size = side % 2 == 0 ? plan : Vec2(plan.y, plan.x);
        append(
            made.visible,
            wallOf(prop, size.x, side == 0).facing(static_cast<float>(side) * pi / 2, size.y / 2));
    }
    // A narrow house shows the street its gable.
    const bool gable = plan.x <= plan.y;
    append(made.visible, placedAt(gabledRoof(gable ? Vec2(plan.y, plan.x) : plan, eaves,
                                             plasterOf(prop), tilesOf(prop)),
                                  {}, gable ? pi / 2 : 0));
    if (gable) {
        Facade attic;
        attic.disc({0, eaves + 0.17F * plan.x}, 0.45F, linen, 1);
        attic.disc({0, eaves + 0.17F * plan.x}, 0.33F, glass, 2);
        append(made.visible, attic.facing(0, plan.y / 2));
    }
    return made;
}

PropGeometry tower(const Prop& prop) {
    constexpr float width = 4.4F;
    const Mesh shaft = box({}, {width, 15, width}, plasterOf(prop));
    PropGeometry made{.visible = shaft, .solids = {shaft}};
    for (const float level : {3.6F, 8.2F, 12.F, 14.8F}) {
        append(made.visible, box({0, level, 0}, {width + 0.35F, 0.3F, width + 0.35F}, stone));
    }
    append(made.visible, cone({0, 15.1F, 0}, {width + 0.8F, 5.5F, width + 0.8F}, tilesOf(prop), 4));
    append(made.visible, ball({0, 20.3F, 0}, Vec3(0.6F), rgb(0xf0c850), 6));
    for (int side = 0; side < 4; ++side) {
        Facade facade;
        facade.disc({0, 10.2F}, 1.4F, oak, 1);
        facade.disc({0, 10.2F}, 1.2F, linen, 2);
        facade.panel({0, 10.1F}, {0.12F, 1.05F}, iron, 3);
        facade.panel({0.3F, 10.13F}, {0.8F, 0.14F}, iron, 3);
        facade.arch({-0.9F, 12.6F}, {1, 1.9F}, iron, 1);
        facade.arch({0.9F, 12.6F}, {1, 1.9F}, iron, 1);
        facade.arch({0, 5}, {1, 2.1F}, glass, 1);
        if (side == 0) {
            facade.door(0, oak);
        }
        append(made.visible, facade.facing(static_cast<float>(side) * pi / 2, width / 2));
    }
    return made;
}

PropGeometry gate(const Prop& prop) {
    const Colour masonry = prop.colour.value_or(stone);
    PropGeometry made;
    for (const float side : {3.F, -3.F}) {
        made.solids.push_back(box({side, 0, 0}, {1, 4.2F, 1}, masonry));
        append(made.visible, made.solids.back());
        append(made.visible, box({side, 0, 0}, {1.2F, 0.6F, 1.2F}, mix(masonry, oak, 0.2F)));
    }
    append(made.visible, box({0, 4.2F, 0}, {7.4F, 0.4F, 1.2F}, oak));
    append(made.visible, roof({0, 4.6F, 0}, {8, 1, 2.2F}, tilesOf(prop)));
    return made;
}

} // namespace populace::stock
