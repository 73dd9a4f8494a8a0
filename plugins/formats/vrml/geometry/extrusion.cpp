#include "asset/shapes.h"
#include "formats/vrml/geometry/geometry.h"
#include "formats/vrml/language/spatial.h"

namespace populace::vrml {
namespace {

using Line = std::vector<glm::dvec3>;

constexpr glm::dvec3 zeroVector(0);

/// A direction that is not known takes the one before it, or failing that the first that is known.
void fillGaps(Line& directions) {
    const auto known =
        std::ranges::find_if(directions, [](const auto& it) { return it != zeroVector; });
    glm::dvec3 before = known == directions.end() ? zeroVector : *known;
    for (glm::dvec3& one : directions) {
        before = one = one == zeroVector ? before : one;
    }
}

/// The axes of the cross-section at each point: Y along the spine, and Z across its bend.
std::vector<glm::dmat3> framesAlong(const Line& spine) {
    const std::size_t last = spine.size() - 1;
    const bool closed = last > 1 && spine.front() == spine.back();
    Line tangents;
    Line bends;
    for (std::size_t i = 0; i <= last; ++i) {
        const glm::dvec3 back = spine[i > 0 ? i - 1 : closed ? last - 1 : 0] - spine[i];
        const glm::dvec3 ahead = spine[i < last ? i + 1 : closed ? 1 : last] - spine[i];
        const glm::dvec3 bend =
            glm::cross(directionOr(ahead, zeroVector), directionOr(back, zeroVector));
        tangents.push_back(directionOr(ahead - back, zeroVector));
        bends.push_back(glm::length(bend) > 1e-6 ? glm::normalize(bend) : zeroVector);
    }
    fillGaps(tangents);
    fillGaps(bends);
    std::vector<glm::dmat3> frames;
    for (std::size_t i = 0; i <= last; ++i) {
        const glm::dvec3 up(0, 1, 0);
        const glm::dvec3 along = directionOr(tangents[i], up);
        if (i > 0 && glm::dot(bends[i], bends[i - 1]) < 0) {
            bends[i] = -bends[i];
        }
        frames.push_back(bends[i] == zeroVector
                             ? glm::mat3_cast(glm::dquat(up, along))
                             : glm::dmat3(glm::cross(along, bends[i]), along, bends[i]));
    }
    return frames;
}

/// How far along the line each point is, from 0 to 1.
std::vector<double> fractionsAlong(const Line& line) {
    std::vector<double> shares{0};
    for (std::size_t i = 1; i < line.size(); ++i) {
        shares.push_back(shares.back() + glm::distance(line[i - 1], line[i]));
    }
    const double length = std::max(shares.back(), 1e-12);
    std::ranges::for_each(shares, [&](double& share) { share /= length; });
    return shares;
}

std::vector<Vec3> sweep(const Node& node, const Line& spine, const Line& section) {
    const Value& scales = node["scale"];
    const Value& turns = node["orientation"];
    const std::vector<glm::dmat3> frames = framesAlong(spine);
    std::vector<Vec3> points;
    for (std::size_t i = 0; i < spine.size(); ++i) {
        const auto itemOf = [&](const Value& list) {
            return std::min(i, std::max<std::size_t>(list.items(), 1) - 1);
        };
        const glm::dvec2 scale =
            scales.items() == 0 ? glm::dvec2(1) : vec2At(scales, itemOf(scales));
        const glm::dmat3 axes = frames[i] * glm::mat3_cast(rotationAt(turns, itemOf(turns)));
        for (const glm::dvec3& point : section) {
            points.emplace_back(spine[i] + axes * (point * glm::dvec3(scale.x, 1, scale.y)));
        }
    }
    return points;
}

Mesh capOf(const Geometry& geometry, std::span<const Vec3> ring, const Line& section, bool end) {
    glm::dvec3 low = section.front();
    glm::dvec3 high = low;
    for (const glm::dvec3& point : section) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    const double longest = std::max({high.x - low.x, high.z - low.z, 1e-12});
    std::vector<Corner> cap(section.size() - (section.front() == section.back() ? 1 : 0));
    for (std::size_t i = 0; i < cap.size(); ++i) {
        cap[end ? i : cap.size() - 1 - i] = {i, onGround((section[i] - low) / longest)};
    }
    PolygonMesher mesher({ring.begin(), ring.end()}, geometry.mesherOptions());
    mesher.add(cap);
    return std::move(mesher).take();
}

} // namespace

Mesh extrusionMesh(const Geometry& geometry) {
    const Node& node = geometry.node;
    Line spine(node["spine"].items());
    Line section(node["crossSection"].items());
    if (spine.size() < 2 || section.size() < 2) {
        return {};
    }
    checkTriangles(2 * static_cast<double>((spine.size() - 1) * (section.size() - 1)));
    for (std::size_t i = 0; i < spine.size(); ++i) {
        spine[i] = vec3At(node["spine"], i);
    }
    for (std::size_t i = 0; i < section.size(); ++i) {
        const glm::dvec2 point = vec2At(node["crossSection"], i);
        section[i] = {point.x, 0, point.y};
    }
    const std::vector<Vec3> points = sweep(node, spine, section);
    const std::vector<double> along = fractionsAlong(spine);
    const std::vector<double> around = fractionsAlong(section);
    const auto corner = [&](std::size_t ring, std::size_t side) {
        return Corner{ring * section.size() + side, Vec2(around[side], along[ring])};
    };
    PolygonMesher mesher(points, {node["ccw"].isTrue(), true, geometry.textured});
    for (std::size_t ring = 0; ring + 1 < spine.size(); ++ring) {
        for (std::size_t side = 0; side + 1 < section.size(); ++side) {
            mesher.add(std::array{corner(ring, side), corner(ring, side + 1),
                                  corner(ring + 1, side + 1), corner(ring + 1, side)});
        }
    }
    Mesh mesh = std::move(mesher).take();
    if (node["beginCap"].isTrue()) {
        append(mesh, capOf(geometry, std::span(points).first(section.size()), section, false));
    }
    if (node["endCap"].isTrue()) {
        append(mesh, capOf(geometry, std::span(points).last(section.size()), section, true));
    }
    return mesh;
}

} // namespace populace::vrml
