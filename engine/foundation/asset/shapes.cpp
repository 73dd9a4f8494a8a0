#include "asset/shapes.h"

namespace populace {
namespace {

Vec2 halfOf(Vec3 size) {
    return onGround(size) / 2.F;
}

Mesh tapered(Vec3 base, Vec3 size, Vec2 topScale, std::uint32_t sides, Colour colour) {
    const std::array<Ring, 2> rings{
        {{base, halfOf(size)}, {base + Vec3(0, size.y, 0), halfOf(size) * topScale}}};
    return loft(rings, sides, colour);
}

} // namespace

Mesh loft(std::span<const Ring> rings, std::uint32_t sides, Colour colour) {
    Mesh mesh;
    for (const Ring& ring : rings) {
        for (std::uint32_t side = 0; side < sides; ++side) {
            const Vec2 out =
                direction((static_cast<float>(side) + 0.5F) * 2 * pi / static_cast<float>(sides));
            mesh.vertices.push_back(
                {ring.centre + atHeight((sides == 4 ? glm::sign(out) : out) * ring.radii, 0),
                 colour});
        }
    }
    const auto top = static_cast<std::uint32_t>(mesh.vertices.size()) - sides;
    for (std::uint32_t here = 0; here < top; ++here) {
        const std::uint32_t next = here - here % sides + (here + 1) % sides;
        mesh.triangles.push_back({here, next, next + sides});
        mesh.triangles.push_back({here, next + sides, here + sides});
    }
    for (std::uint32_t side = 1; side + 1 < sides; ++side) {
        mesh.triangles.push_back({0, side + 1, side});
        mesh.triangles.push_back({top, top + side, top + side + 1});
    }
    std::erase_if(mesh.triangles, [&](const Triangle& corners) {
        const auto at = [&](std::size_t i) { return mesh.vertices[corners.at(i)].position; };
        return at(0) == at(1) || at(1) == at(2) || at(2) == at(0);
    });
    return mesh;
}

Mesh box(Vec3 base, Vec3 size, Colour colour) {
    return tapered(base, size, {1, 1}, 4, colour);
}

Mesh cylinder(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides) {
    return tapered(base, size, {1, 1}, sides, colour);
}

Mesh cone(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides) {
    return tapered(base, size, {0, 0}, sides, colour);
}

Mesh roof(Vec3 base, Vec3 size, Colour colour) {
    return tapered(base, size, {1, 0}, 4, colour);
}

Mesh ball(Vec3 base, Vec3 size, Colour colour, std::uint32_t sides) {
    const std::uint32_t bands = sides / 2 + 1;
    std::vector<Ring> rings;
    for (std::uint32_t band = 0; band <= bands; ++band) {
        const Vec2 around = direction(pi * static_cast<float>(band) / static_cast<float>(bands));
        const bool pole = band == 0 || band == bands;
        rings.push_back(
            {base + Vec3(0, size.y * (1 - around.y) / 2, 0), halfOf(size) * (pole ? 0 : around.x)});
    }
    return loft(rings, sides, colour);
}

void append(Mesh& to, const Mesh& more) {
    const auto first = static_cast<std::uint32_t>(to.vertices.size());
    to.vertices.insert(to.vertices.end(), more.vertices.begin(), more.vertices.end());
    for (const auto& [a, b, c] : more.triangles) {
        to.triangles.push_back({first + a, first + b, first + c});
    }
}

Mesh placedAt(Mesh mesh, Vec3 position, float heading, float scale) {
    const Vec2 facing = direction(heading);
    const glm::mat3 turn(atHeight(fromBody({1, 0}, facing), 0), Vec3(0, 1, 0),
                         atHeight(fromBody({0, 1}, facing), 0));
    for (Vertex& vertex : mesh.vertices) {
        vertex.turnAxes(turn);
        const Vec3 scaled = vertex.position * scale;
        vertex.position = position + atHeight(fromBody(onGround(scaled), facing), scaled.y);
    }
    return mesh;
}

} // namespace populace
