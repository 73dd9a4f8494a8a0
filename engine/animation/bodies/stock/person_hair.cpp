#include "bodies/stock/person.h"

namespace populace::person {
namespace {

constexpr SkinBinding fixedHair = bindTo(Head, Paint::Hair);
constexpr SkinBinding looseHair = bindTo(HairJoint, Paint::Hair);

/// A head of hair, by how far down from the crown it reaches, as an angle.
struct HairStyle {
    float front = 0.9F;
    float sides = 1.5F;
    float back = 2.15F;
    float volume = 1.12F;
    float ragged = 0; ///< How much its edge zigzags.
    float sweep = 0;  ///< How much lower its fringe is on the left.
    float parting = 0;
    bool hangs = false; ///< Below its widest, it falls straight.
};

float hairlineOf(const HairStyle& style, float heading) {
    const float round = std::abs(heading);
    const float fringe =
        style.front + style.sweep * heading - style.parting * std::max(1 - 2 * round, 0.F);
    const float edge = glm::mix(glm::mix(fringe, style.sides, glm::smoothstep(0.8F, 1.35F, round)),
                                style.back, glm::smoothstep(1.6F, 2.3F, round));
    return edge + style.ragged * sine(10 * heading);
}

Skin shell(const HairStyle& style) {
    constexpr std::uint32_t sides = 20;
    constexpr std::uint32_t bands = 9;
    constexpr float hairline = 0.02F;
    Skin skin;
    skin.addSurface(sides, bands, [&](float heading, float fraction) {
        if (fraction == 0) { // Its underside runs in to the middle of the head.
            return std::pair(skull.centre, fixedHair);
        }
        const float edge = hairlineOf(style, heading);
        const float down = fraction * bands < 1.5F
                               ? edge
                               : (edge - hairline) * (1 - fraction) * bands / (bands - 2);
        const bool coversEars = style.hangs && std::abs(heading) > 1.2F && std::abs(heading) < 2;
        const Ellipsoid shape{
            skull.centre,
            skull.radii * glm::mix(style.volume, coversEars ? 1.24F : 1.07F, square(1 - fraction))};
        const float fall = style.hangs ? std::max(down - pi / 2, 0.F) : 0;
        const Vec3 point = shape.at(heading, pi / 2 - down + 0.75F * fall) -
                           toTop * (0.75F * fall * skull.radii.y);
        return std::pair(
            point, SkinBinding{HairJoint, Head, 1 - std::min(0.4F * fall, 0.6F), Paint::Hair});
    });
    // A dark edge parts it from skin of the same colour.
    for (Vertex& vertex : std::span(skin.mesh.vertices).first(3 * sides)) {
        vertex.colour = rgb(0x70605c);
    }
    return skin;
}

Skin withTails(const HairStyle& style, std::initializer_list<float> headings) {
    Skin skin = shell(style);
    for (const float heading : headings) {
        const Vec3 root = skull.at(heading, headings.size() == 1 ? 0.35F : 0);
        const Vec3 out = atHeight(direction(heading), 0);
        skin.addBall({root + 0.02F * out, Vec3(0.038F)}, bindTo(Head, Paint::Top), 6);
        skin.addLimb({{{0.06F * out - 0.27F * toTop, Vec2(0.004F)}, looseHair},
                      {{0.085F * out - 0.15F * toTop, Vec2(0.048F)}, looseHair},
                      {{0.08F * out - 0.04F * toTop, Vec2(0.056F)},
                       bindBetween(Head, HairJoint, Paint::Hair)},
                      {{0.05F * out + 0.04F * toTop, Vec2(0.025F)}, fixedHair}},
                     8, {root});
    }
    return skin;
}

Skin bun() {
    Skin skin = shell({.front = 1, .parting = 0.3F});
    skin.addBall({skull.at(pi, 1.05F) + 0.05F * toTop, Vec3(0.08F)},
                 bindBetween(Head, HairJoint, Paint::Hair), 10);
    return skin;
}

Skin curls() {
    Skin skin = shell({.volume = 1.15F});
    constexpr int count = 22;
    for (int i = 0; i < count; ++i) { // Spread by the golden angle, over a cap that leans back.
        const Vec3 onCap =
            Ellipsoid().at(2.4F * static_cast<float>(i),
                           std::asin(1 - 0.88F * (static_cast<float>(i) + 0.5F) / count));
        skin.addBall({skull.centre + turned(-0.62F, toLeft) * onCap * skull.radii, Vec3(0.066F)},
                     fixedHair, 7);
    }
    return skin;
}

Skin beard(Skin skin) {
    const Ellipsoid jaw{skull.centre, skull.radii * 1.01F};
    skin.addBall({jaw.at(0, -0.98F), {0.09F, 0.062F, 0.058F}}, fixedHair, 10);
    for (const float side : {1.F, -1.F}) {
        skin.addBall({jaw.at(side * 0.9F, -0.74F), {0.04F, 0.085F, 0.06F}}, fixedHair, 8, white,
                     turned(-0.75F * side, toFront));
    }
    return skin;
}

Skin moustache(Skin skin) {
    for (const float side : {1.F, -1.F}) {
        skin.addBall({skull.at(side * 0.2F, -0.37F), {0.042F, 0.014F, 0.016F}}, fixedHair, 8, white,
                     turned(0.2F * side, toTop) * turned(-0.2F * side, toFront));
    }
    return skin;
}

Skin hat(Skin skin, const std::vector<LimbSection>& cuts) {
    skin.addLimb(cuts, 14, {skull.centre, turned(-0.2F, toLeft)});
    return skin;
}

LimbSection hatAt(float height, float radius, Paint paint, Colour tint = white, float forward = 0) {
    return {{{0, height, forward}, {radius, radius + forward}}, bindTo(Head, paint), tint};
}

} // namespace

std::vector<Skin> hairs() {
    constexpr HairStyle cropped{.front = 0.8F, .ragged = 0.03F};
    constexpr Colour straw = rgb(0xe9c877);
    return {
        shell({.front = 0.9F, .volume = 1.16F, .ragged = 0.09F}),
        shell({.front = 0.85F, .volume = 1.22F, .sweep = 0.3F}),
        beard(shell(cropped)),
        moustache(shell({.front = 0.7F, .volume = 1.12F, .sweep = -0.2F})),
        hat(shell(cropped), {hatAt(0.095F, 0.1F, Paint::Bottom),
                             hatAt(0.095F, 0.178F, Paint::Bottom, white, 0.045F),
                             hatAt(0.112F, 0.172F, Paint::Bottom), hatAt(0.17F, 0.165F, Paint::Top),
                             hatAt(0.21F, 0.1F, Paint::Top), hatAt(0.22F, 0.01F, Paint::Top)}),
        hat(shell({.sides = 1.9F, .back = 2.2F, .hangs = true}),
            {hatAt(0.1F, 0.1F, Paint::Fixed, straw), hatAt(0.085F, 0.29F, Paint::Fixed, straw),
             hatAt(0.115F, 0.168F, Paint::Fixed, straw), hatAt(0.155F, 0.16F, Paint::Top),
             hatAt(0.215F, 0.135F, Paint::Fixed, straw), hatAt(0.23F, 0.05F, Paint::Fixed, straw)}),
        curls(),
        bun(),
        withTails({.front = 0.95F, .sweep = -0.2F}, {pi}),
        withTails({.front = 1.02F, .ragged = 0.04F}, {1.9F, -1.9F}),
        shell({.front = 1.02F, .sides = 2.3F, .back = 2.35F, .volume = 1.2F, .hangs = true}),
        shell({.front = 1.05F,
               .sides = 2.7F,
               .back = 3.3F,
               .volume = 1.16F,
               .parting = 0.4F,
               .hangs = true}),
    };
}

} // namespace populace::person
