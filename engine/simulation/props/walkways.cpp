#include "props/stock.h"

namespace populace::stock {
namespace {

constexpr float tallestRiser = 0.18F;
constexpr float railHeight = 0.95F;
constexpr float railWidth = 0.05F;
constexpr float deckThickness = 0.2F;

int piecesIn(float length, float longest) {
    return std::max(static_cast<int>(std::ceil(length / longest - 0.001F)), 1);
}

} // namespace

Mesh beam(const Vec3& from, const Vec3& to, Vec2 section, Colour colour) {
    const float length = std::max(glm::length(onGround(to - from)), tiny);
    Mesh mesh = box({0, -section.y, length / 2}, {section.x, section.y, length}, colour);
    for (Vertex& vertex : mesh.vertices) {
        vertex.position.y += (to.y - from.y) * vertex.position.z / length;
    }
    return placedAt(std::move(mesh), from, headingOf(onGround(to - from)));
}

void addFlight(PropGeometry& geometry, const Vec3& base, const Vec3& size, Colour colour) {
    const int steps = piecesIn(size.y, tallestRiser);
    const float tread = size.z / static_cast<float>(steps);
    for (int i = 0; i < steps; ++i) {
        const auto count = static_cast<float>(i + 1);
        const Vec3 middle = base + Vec3(0, 0, (count - 0.5F) * tread - size.z / 2);
        const float top = size.y * count / static_cast<float>(steps);
        const float board = std::min(0.04F, top / 2);
        geometry.floors.push_back(box(middle, {size.x, top, tread}, colour));
        append(geometry.visible, box(middle, {size.x, top - board, tread}, colour));
        // A lighter tread with a nosing, so that each step shows from above.
        append(geometry.visible,
               box(middle + Vec3(0, top - board, -0.01F), {size.x, board, tread + 0.02F},
                   mix(colour, linen, i % 2 == 0 ? 0.35F : 0.22F)));
    }
}

void addRailing(PropGeometry& geometry, const Vec3& from, const Vec3& to, Colour colour) {
    constexpr float postSpacing = 0.9F;
    const Vec3 up(0, railHeight, 0);
    const int pieces = piecesIn(glm::distance(from, to), postSpacing);
    const auto at = [&](int post) {
        return glm::mix(from, to, static_cast<float>(post) / static_cast<float>(pieces));
    };
    for (int post = 0; post <= pieces; ++post) {
        append(geometry.visible,
               box(at(post) - Vec3(0, 0.15F, 0), {0.04F, railHeight + 0.12F, 0.04F}, colour));
    }
    append(geometry.visible, beam(from + up, to + up, {railWidth, 0.06F}, colour));
    append(geometry.visible, beam(from + up / 2.F, to + up / 2.F, {0.03F, 0.03F}, colour));
    const int colliders = from.y == to.y ? 1 : pieces;
    for (int i = 0; i < colliders; ++i) {
        geometry.solids.push_back(beam(at(i) + up, (from.y == to.y ? to : at(i + 1)) + up,
                                       {railWidth, railHeight}, colour));
    }
}

PropGeometry stairs(const Prop& prop) {
    const Vec3& size = prop.size;
    PropGeometry made;
    addFlight(made, {}, size, prop.colour.value_or(stone));
    for (const float side : {1.F, -1.F}) {
        if (const float x = side * (size.x - railWidth) / 2; prop.railings) {
            addRailing(made, {x, 0.1F, -size.z / 2}, {x, size.y, size.z / 2}, iron);
        }
    }
    return made;
}

PropGeometry platform(const Prop& prop) {
    constexpr float longestSpan = 8;
    constexpr float post = 0.3F;
    const Vec3& size = prop.size;
    const Colour colour = prop.colour.value_or(timber);
    const float under = std::max(size.y - deckThickness, 0.F);
    PropGeometry made;
    addFloor(made, box({0, under, 0}, {size.x, size.y - under, size.z}, colour));
    const glm::ivec2 spans(piecesIn(size.x, longestSpan), piecesIn(size.z, longestSpan));
    for (int z = 0; z <= spans.y && under > 0; ++z) {
        for (int x = 0; x <= spans.x; ++x) {
            const Vec2 place = (Vec2(x, z) / Vec2(spans) - 0.5F) * (onGround(size) - 1.2F * post);
            addSolid(made, box(atHeight(place, 0), {post, under, post}, mix(colour, oak, 0.6F)));
        }
    }
    return made;
}

PropGeometry bridge(const Prop& prop) {
    const Vec3& size = prop.size;
    const Colour colour = prop.colour.value_or(stone);
    // Each ramp takes two fifths of the length. One that would be too steep to walk has steps,
    // which take only the length that they need.
    constexpr float treadPerRiser = 1.65F;
    const float longest = 0.4F * size.z;
    const bool stepped = size.y > 0.3F * longest;
    const float ramp = stepped ? std::min(longest, treadPerRiser * size.y) : longest;
    const float crown = size.z / 2 - ramp;
    const float edge = (size.x - railWidth) / 2;
    PropGeometry half;
    if (stepped) {
        addFlight(half, {0, 0, -crown - ramp / 2}, {size.x, size.y, ramp}, colour);
    } else {
        half.slopes =
            beam({0, 0, -size.z / 2}, {0, size.y, -crown}, {size.x, deckThickness}, colour);
        append(half.visible, half.slopes);
        addSolid(half, box({0, 0, -crown}, {size.x - 0.1F, std::max(size.y - 0.3F, 0.01F), 0.4F},
                           mix(colour, oak, 0.2F)));
    }
    for (const float x : {edge, -edge}) {
        if (prop.railings) {
            addRailing(half, {x, 0.05F, -size.z / 2}, {x, size.y, -crown}, iron);
            addRailing(half, {x, size.y, -crown}, {x, size.y, 0}, iron);
        }
    }
    PropGeometry made;
    addFloor(made, box({0, size.y - deckThickness, 0}, {size.x, deckThickness, 2 * crown}, colour));
    for (const float heading : {0.F, pi}) {
        const auto turned = [&](const Mesh& mesh) { return placedAt(mesh, {}, heading); };
        append(made.visible, turned(half.visible));
        append(made.slopes, turned(half.slopes));
        std::ranges::transform(half.solids, std::back_inserter(made.solids), turned);
        std::ranges::transform(half.floors, std::back_inserter(made.floors), turned);
    }
    return made;
}

} // namespace populace::stock
