#include "scene/shadow_cube.h"

#include <glm/vec4.hpp>

#include <algorithm>

namespace populace {
namespace {

std::size_t cubeIndexOf(int face, int x, int y) {
    const int index = (face * ShadowCube::side + y) * ShadowCube::side + x;
    return static_cast<std::size_t>(index);
}

/// A convex polygon. A triangle that five planes have clipped has at most eight corners.
struct ClippedPolygon {
    std::array<Vec3, 9> corners{};
    std::size_t count = 0;

    /// The part on the side of a plane that its normal points to.
    ClippedPolygon clipped(const glm::vec4& plane) const {
        ClippedPolygon kept;
        for (std::size_t i = 0; i < count && kept.count + 2 <= corners.size(); ++i) {
            const Vec3& from = corners[i];
            const Vec3& to = corners[(i + 1) % count];
            const float fromHeight = glm::dot(plane, glm::vec4(from, 1));
            const float toHeight = glm::dot(plane, glm::vec4(to, 1));
            if (fromHeight >= 0) {
                kept.corners[kept.count++] = from;
            }
            if ((fromHeight >= 0) != (toHeight >= 0)) {
                kept.corners[kept.count++] =
                    glm::mix(from, to, fromHeight / (fromHeight - toHeight));
            }
        }
        return kept;
    }
};

} // namespace

ShadowCube::ShadowCube(float nearest) : nearest_(nearest), nearness_(cubeIndexOf(faces, 0, 0), 1) {}

void ShadowCube::add(const std::array<Vec3, 3>& corners) {
    for (int face = 0; face < faces; ++face) {
        const int axis = face / 2;
        const auto turn = [&](const Vec3& point) {
            return Vec3(point[(axis + 1) % 3], point[(axis + 2) % 3],
                        face % 2 == 0 ? point[axis] : -point[axis]);
        };
        clipAndFill(face, {turn(corners[0]), turn(corners[1]), turn(corners[2])});
    }
}

std::uint16_t ShadowCube::depthAt(int face, int x, int y) const {
    return static_cast<std::uint16_t>(65535 / nearness_[cubeIndexOf(face, x, y)]);
}

void ShadowCube::clipAndFill(int face, const std::array<Vec3, 3>& corners) {
    const std::array<glm::vec4, 5> planes{
        {{0, 0, 1, -nearest_}, {1, 0, 1, 0}, {-1, 0, 1, 0}, {0, 1, 1, 0}, {0, -1, 1, 0}}};
    bool crosses = false;
    for (const glm::vec4& plane : planes) {
        const auto outside = std::ranges::count_if(
            corners, [&](const Vec3& corner) { return glm::dot(plane, glm::vec4(corner, 1)) < 0; });
        if (outside == 3) {
            return;
        }
        crosses = crosses || outside > 0;
    }
    ClippedPolygon polygon{{corners[0], corners[1], corners[2]}, 3};
    for (std::size_t i = 0; crosses && i < planes.size(); ++i) {
        polygon = polygon.clipped(planes[i]);
    }
    const auto project = [&](std::size_t corner) {
        const Vec3& point = polygon.corners[corner];
        return Vec3((Vec2(point) / point.z + 1.F) * (side / 2.F), 1 / point.z);
    };
    for (std::size_t i = 2; i < polygon.count; ++i) {
        fill(face, project(0), project(i - 1), project(i));
    }
}

void ShadowCube::fill(int face, const Vec3& a, const Vec3& b, const Vec3& c) {
    // Triangles overlap by this share, so that no light passes between two.
    constexpr float overlap = 1e-4F;
    const Vec3 toB = b - a;
    const Vec3 toC = c - a;
    const float area = cross(Vec2(toB), Vec2(toC));
    const glm::ivec2 low = glm::max(glm::ivec2(glm::min(a, glm::min(b, c)) + 0.499F), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(glm::max(a, glm::max(b, c)) + 0.501F), side);
    for (int y = low.y; y < high.y && std::abs(area) > tiny; ++y) {
        float* row = &nearness_[cubeIndexOf(face, 0, y)];
        for (int x = low.x; x < high.x; ++x) {
            const Vec2 offset = Vec2(x, y) + 0.5F - Vec2(a);
            const float ofB = cross(offset, Vec2(toC)) / area;
            const float ofC = cross(Vec2(toB), offset) / area;
            const bool inside = std::min({ofB, ofC, 1 - ofB - ofC}) >= -overlap;
            row[x] = std::max(row[x], inside ? a.z + ofB * toB.z + ofC * toC.z : 0);
        }
    }
}

} // namespace populace
