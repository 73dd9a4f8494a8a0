#pragma once

#include "asset/shapes.h"
#include "support/worlds.h"

// Building blocks for the levels of tests and benchmarks.

namespace populace::test {

/// A box between two corners.
inline Mesh block(const Vec3& low, const Vec3& high) {
    return box(atHeight(onGround(low + high) / 2.F, low.y), high - low, {});
}

/// A parallelogram of no thickness.
inline Mesh sheet(const Vec3& corner, const Vec3& first, const Vec3& second) {
    return {{{corner}, {corner + first}, {corner + first + second}, {corner + second}},
            {{0, 1, 2}, {0, 2, 3}}};
}

inline Mesh joined(std::initializer_list<Mesh> meshes) {
    Mesh whole;
    for (const Mesh& mesh : meshes) {
        append(whole, mesh);
    }
    return whole;
}

/// A world whose model `level` is this asset. The text must place it.
inline Project projectWith(Asset level, const std::string& yaml) {
    Project project = projectOf("models: [{id: level, file: f}]\n" + yaml);
    project.assets["level"] = std::make_shared<const Asset>(std::move(level));
    return project;
}

} // namespace populace::test
