#pragma once

#include "asset/shapes.h"

#include <fmt/core.h>

#include <functional>

namespace populace::test {

/// A room 8 m square, as named boxes. It stands on a footing, and has a door at -Z and a stool.
inline std::vector<std::pair<std::string, Mesh>> cottageParts() {
    const auto span = [](Vec3 low, Vec3 high) {
        return box(atHeight(onGround(low + high) / 2.F, low.y), high - low, {});
    };
    return {{"footing", span({-4, -1, 3.6F}, {4, -0.2F, 4})},
            {"floor", span({-4, -0.2F, -4}, {4, 0, 4})},
            {"wall", span({-4, 0, -4}, {-0.5F, 2.6F, -3.8F})},
            {"wall", span({0.5F, 0, -4}, {4, 2.6F, -3.8F})},
            {"wall", span({-0.5F, 2.1F, -4}, {0.5F, 2.6F, -3.8F})},
            {"wall", span({-4, 0, 3.8F}, {4, 2.6F, 4})},
            {"wall", span({-4, 0, -4}, {-3.8F, 2.6F, 4})},
            {"wall", span({3.8F, 0, -4}, {4, 2.6F, 4})},
            {"leaf", span({-0.5F, 0, -3.92F}, {0.5F, 2.1F, -3.88F})},
            {"stool", span({1.7F, 0, 1.75F}, {2.3F, 0.45F, 2.25F})},
            {"ceiling", span({-4, 2.6F, -4}, {4, 2.8F, 4})}};
}

/// The cottage as an OBJ file, with each point passed through `move`.
inline std::string cottageObj(const std::function<Vec3(const Vec3&)>& move = std::identity()) {
    std::string text;
    std::size_t first = 1;
    for (const auto& [name, mesh] : cottageParts()) {
        text += "o " + name + '\n';
        for (const Vertex& vertex : mesh.vertices) {
            const Vec3 point = move(vertex.position);
            text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
        }
        for (const auto& [a, b, c] : mesh.triangles) {
            text += fmt::format("f {} {} {}\n", first + a, first + b, first + c);
        }
        first += mesh.vertices.size();
    }
    return text;
}

/// A DXF plan in millimetres. On `A-WALL` it has the outline of a room of 6 by 4 m, with walls of
/// 0.2 m and a doorway from x = 2 to 2.9. A block puts a round column at (3, 2), on `S-COLS`. On
/// `FURNITURE` a half circle bulges from (0, -1) through (1, -2) to (2, -1).
inline std::string roomDxf() {
    std::string outline;
    for (const auto& [x, y] : {std::pair(2000, 0),
                               {0, 0},
                               {0, 4000},
                               {6000, 4000},
                               {6000, 0},
                               {2900, 0},
                               {2900, 200},
                               {5800, 200},
                               {5800, 3800},
                               {200, 3800},
                               {200, 200},
                               {2000, 200}}) {
        outline += fmt::format("10 {} 20 {} ", x, y);
    }
    std::string text = "0 SECTION 2 HEADER 9 $INSUNITS 70 4 0 ENDSEC 0 SECTION 2 BLOCKS "
                       "0 BLOCK 2 column 10 100 20 0 0 CIRCLE 8 0 10 100 20 0 40 250 0 ENDBLK "
                       "0 ENDSEC 0 SECTION 2 ENTITIES 0 LWPOLYLINE 8 A-WALL 90 12 70 1 " +
                       outline +
                       "0 INSERT 8 S-COLS 2 column 10 3000 20 2000 41 2 42 2 50 90 "
                       "0 LWPOLYLINE 8 FURNITURE 90 2 70 0 10 0 20 -1000 42 1 10 2000 20 -1000 "
                       "0 ENDSEC 0 EOF ";
    std::ranges::replace(text, ' ', '\n');
    return text;
}

} // namespace populace::test
