#include "bodies/skin.h"

namespace populace {

void Skin::add(const Mesh& part, const SkinBinding& binding) {
    append(mesh, part);
    bindings.resize(mesh.vertices.size(), binding);
}

void Skin::addBall(const Ellipsoid& shape, const SkinBinding& binding, std::uint32_t sides,
                   Colour tint, const Quat& tilt) {
    Mesh part = ball({0, -shape.radii.y, 0}, 2.F * shape.radii, tint, sides);
    for (Vertex& vertex : part.vertices) {
        vertex.position = shape.centre + tilt * vertex.position;
    }
    add(part, binding);
}

void Skin::addLimb(const std::vector<LimbSection>& sections, std::uint32_t sides,
                   const Transform& place) {
    std::vector<Ring> rings(sections.size());
    std::ranges::transform(sections, rings.begin(), &LimbSection::ring);
    Mesh part = loft(rings, sides, white);
    for (std::size_t i = 0; i < part.vertices.size(); ++i) {
        part.vertices[i] = {place * part.vertices[i].position, sections[i / sides].tint};
        bindings.push_back(sections[i / sides].binding);
    }
    append(mesh, part);
}

void Skin::addSurface(std::uint32_t sides, std::uint32_t bands,
                      const std::function<std::pair<Vec3, SkinBinding>(float, float)>& pointAt,
                      Colour tint) {
    std::vector<Ring> rings;
    for (std::uint32_t band = 0; band <= bands; ++band) {
        rings.push_back({{0, static_cast<float>(band) / static_cast<float>(bands), 0}, Vec2(1)});
    }
    Mesh part = loft(rings, sides, tint);
    for (Vertex& vertex : part.vertices) {
        std::tie(vertex.position, bindings.emplace_back()) =
            pointAt(headingOf(onGround(vertex.position)), vertex.position.y);
    }
    append(mesh, part);
}

} // namespace populace
