#include "props/stock.h"

#include "props/lantern.h"
#include "world/original_ids.h"

namespace populace::stock {
namespace {

void addAwning(Mesh& mesh, Colour colour) {
    constexpr int stripes = 7;
    constexpr float width = 3.6F / stripes;
    for (int i = 0; i < stripes; ++i) {
        const float along = static_cast<float>(2 * i + 1 - stripes) * width / 2;
        const Colour cloth = i % 2 == 0 ? colour : linen;
        append(mesh, roof({along, 2.4F, 0}, {width, 0.7F, 2.4F}, cloth));
        for (const float side : {1.19F, -1.19F}) {
            append(mesh, loft(std::array{Ring{{along, 2.12F, side}, {width / 4, 0.01F}},
                                         Ring{{along, 2.4F, side}, {width / 2, 0.01F}}},
                              4, cloth));
        }
    }
}

void addCrate(Mesh& mesh, const Vec3& base, Colour fruit) {
    append(mesh, box(base, {0.85F, 0.16F, 0.7F}, mix(timber, linen, 0.35F)));
    for (const Vec3& place :
         {Vec3(-0.25F, 0.08F, 0.15F), Vec3(0, 0.08F, 0.17F), Vec3(0.25F, 0.08F, 0.15F),
          Vec3(-0.13F, 0.17F, -0.06F), Vec3(0.13F, 0.17F, -0.06F)}) {
        append(mesh, ball(base + place, Vec3(0.26F), fruit, 5));
    }
}

} // namespace

PropGeometry tree(const Prop& prop) {
    const Random random = Random()[originalIdOf(prop)];
    const Colour leaves =
        prop.colour.value_or(pickColour(prop, "leaves", {0x7fae4c, 0x6a9e4a, 0x9db84c}));
    const Mesh trunk =
        loft(std::array{Ring{{0, 0, 0}, Vec2(0.34F)}, Ring{{0, 0.5F, 0}, Vec2(0.23F)},
                        Ring{{0.08F, 3.4F, 0}, Vec2(0.17F)}},
             7, oak);
    const Mesh crown = ball({0, 3, 0}, {3.6F, 3.3F, 3.6F}, leaves, 9);
    PropGeometry made{.visible = trunk, .solids = {trunk, crown}};
    append(made.visible, crown);
    constexpr std::uint64_t clumps = 5;
    for (std::uint64_t i = 0; i < clumps; ++i) {
        const Vec2 out =
            direction(2 * pi * (static_cast<float>(i) + random[i][0].between(0, 0.5F)) / clumps) *
            1.45F;
        append(made.visible, ball(atHeight(out, random[i][1].between(2.5F, 3.5F)),
                                  Vec3(2.3F, 2, 2.3F) * random[i][2].between(0.8F, 1.1F),
                                  mix(leaves, i % 2 == 0 ? linen : iron, 0.08F), 7));
    }
    return made;
}

PropGeometry stall(const Prop& prop) {
    const Mesh counter = box({0, 0, 0.3F}, {3.2F, 0.85F, 1}, timber);
    PropGeometry made{.visible = counter, .solids = {counter}};
    const Colour colour =
        prop.colour.value_or(pickColour(prop, "awning", {0xd5533f, 0xeeb23c, 0x3f9590, 0x5f8fc4}));
    append(made.visible, box({0, 0.45F, 0.3F}, {3.26F, 0.42F, 1.06F}, mix(colour, linen, 0.25F)));
    for (const Vec2 corner :
         {Vec2(1.55F, 0.75F), Vec2(-1.55F, 0.75F), Vec2(1.55F, -0.15F), Vec2(-1.55F, -0.15F)}) {
        append(made.visible, box(atHeight(corner, 0.85F), {0.09F, 1.6F, 0.09F}, oak));
    }
    addAwning(made.visible, colour);
    for (const char* crate : {"0", "1", "2"}) {
        addCrate(made.visible, {static_cast<float>(*crate - '1'), 0.87F, 0.35F},
                 pickColour(prop, crate, {0xd84436, 0xf08f2c, 0xf2d040, 0x8fb84c, 0x8c4f8c}));
    }
    return made;
}

PropGeometry bench(const Prop& prop) {
    const Colour wood = prop.colour.value_or(timber);
    PropGeometry made{.visible = box({0, 0.4F, 0}, {1.8F, 0.07F, 0.48F}, wood),
                      .solids = {box({}, {1.8F, 0.9F, 0.55F}, wood)}};
    for (const float height : {0.58F, 0.78F}) {
        append(made.visible, box({0, height, -0.22F}, {1.8F, 0.14F, 0.05F}, wood));
    }
    for (const float side : {0.72F, -0.72F}) {
        append(made.visible, box({side, 0, -0.26F}, {0.07F, 0.9F, 0.05F}, iron));
        append(made.visible, box({side, 0, 0.18F}, {0.07F, 0.4F, 0.06F}, iron));
    }
    return made;
}

PropGeometry lamp(const Prop& prop) {
    const Colour metal = prop.colour.value_or(iron);
    const auto ring = [](float height, float radius) { return Ring{{0, height, 0}, Vec2(radius)}; };
    PropGeometry made{.visible =
                          loft(std::array{ring(0, 0.15F), ring(0.6F, 0.11F), ring(0.75F, 0.055F),
                                          ring(3, 0.045F), ring(3.1F, 0.14F)},
                               6, metal),
                      .solids = {box({}, {0.24F, 3.6F, 0.24F}, metal)}};
    append(made.visible, lanternGlass());
    append(made.visible, cone({0, 3.55F, 0}, {0.5F, 0.25F, 0.5F}, metal, 4));
    return made;
}

} // namespace populace::stock
