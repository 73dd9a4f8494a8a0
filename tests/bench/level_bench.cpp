// What a level costs to make ready, and to change. docs/performance.md has the figures.
//
//     level_bench [MODEL_FILE]    # by default, a stock house with rooms

#include "navigation/navigation.h"
#include "props/prop_geometry.h"
#include "support/levels.h"

#include <fmt/core.h>

#include <chrono>

namespace populace::bench {
namespace {

double wallSecondsOf(const auto& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// As many copies as it takes to reach a number of triangles, side by side in one mesh.
Mesh repeated(const Mesh& mesh, std::size_t triangles) {
    const std::size_t copies = (triangles + mesh.triangles.size() - 1) / mesh.triangles.size();
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(static_cast<double>(copies))));
    const Vec2 pitch = onGround(boundingBoxOf(mesh).size()) + 3.F;
    Mesh whole;
    for (std::size_t i = 0; i < copies; ++i) {
        const glm::uvec2 place(i % across, i / across);
        append(whole, placedAt(mesh, atHeight(Vec2(place) * pitch, 0), 0));
    }
    return whole;
}

void measureLevel(const Mesh& mesh) {
    const auto level = std::make_shared<const Asset>(Asset{.mesh = mesh});
    TileCache tiles;
    Navigation navigation(tiles);
    std::size_t polygons = 0;
    const auto makeReady = [&](float crateX) {
        Project project = test::projectWith(
            {}, fmt::format(
                    "ground: {{size: [1000, 1000]}}\nprops: [{{id: p, shape: model, model: level, "
                    "heading: 20}}, {{id: crate, position: [{}, 0, 2]}}]",
                    crateX));
        project.assets["level"] = level;
        return wallSecondsOf([&] {
            const auto scenery =
                std::make_shared<const Scenery>(project.world, project.assets, Random());
            polygons = navigation.prepare(scenery, {0.3F, 1.75F}).polygonCount();
        });
    };
    const double first = makeReady(2);
    const double moved = makeReady(3);
    fmt::print("{} triangles: ready in {:.2f} s, with {} polygons; moving a prop takes {:.0f} ms, "
               "or {:.3f} of that\n",
               mesh.triangles.size(), first, polygons, 1000 * moved, moved / first);
}

} // namespace
} // namespace populace::bench

int main(int count, char** arguments) {
    using namespace populace;
    Plugins readers;
    readers.loadShipped("formats_models");
    const auto model =
        count > 1 ? readers.read(arguments[1], ReadOptions())
                  : Asset{.mesh = buildPropGeometry({.shape = Shape::OpenHouse}, {}).visible};
    if (!model || model->mesh.triangles.empty()) {
        fmt::print(stderr, "that is no model\n");
        return 1;
    }
    bench::measureLevel(model->mesh);
    bench::measureLevel(bench::repeated(model->mesh, 500'000));
}
