#include "meshing/area_mesh.h"

#include "schema/describe.h"
#include "world/original_ids.h"

namespace populace {
namespace {

/// Its corners run anticlockwise, seen from above.
using Trapezoid = std::array<Vec2, 4>;

/// Cuts a polygon into trapezoids, along a line of constant Z through each corner.
std::vector<Trapezoid> trapezoidsOf(const std::vector<Vec2>& outline) {
    std::vector<float> cuts(outline.size());
    std::ranges::transform(outline, cuts.begin(), [](Vec2 corner) { return corner.y; });
    std::ranges::sort(cuts);
    std::vector<Trapezoid> quads;
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const float low = cuts[i - 1];
        const float high = cuts[i];
        std::vector<Vec2> edges; // The X of each at the two cuts.
        Vec2 from = outline.back();
        for (const Vec2 to : outline) {
            if (high - low > 1e-3F && std::min(from.y, to.y) <= low &&
                std::max(from.y, to.y) >= high) {
                edges.push_back(from.x +
                                (Vec2(low, high) - from.y) * (to.x - from.x) / (to.y - from.y));
            }
            from = to;
        }
        std::ranges::sort(edges, {}, [](Vec2 edge) { return edge.x + edge.y; });
        for (std::size_t right = 1; right < edges.size(); right += 2) {
            const Vec2 left = edges[right - 1];
            quads.push_back(
                {{{left.x, low}, {left.y, high}, {edges[right].y, high}, {edges[right].x, low}}});
        }
    }
    return quads;
}

struct Draping {
    const Scenery& scenery;
    const CostArea& area;
    float lift = 0;
    Mesh& mesh;

    /// Halves a quad until the floor under it is flat. What hangs over an edge is left out.
    void add(const Trapezoid& quad, int depth = 0) const {
        constexpr float finest = 0.3F;
        constexpr int deepest = 14;
        const Vec2 middle = (quad[0] + quad[1] + quad[2] + quad[3]) / 4.F;
        const auto floorAt = [&](Vec2 point) {
            return scenery.floorNear(
                atHeight(point + noLongerThan(middle - point, 0.02F), area.position.y));
        };
        std::array<float, 4> heights{};
        std::ranges::transform(quad, heights.begin(), floorAt);
        const float centre = floorAt(middle);
        const float bend = std::max(std::abs((heights[0] + heights[2]) / 2 - centre),
                                    std::abs((heights[1] + heights[3]) / 2 - centre));
        const float depthward = quad[1].y - quad[0].y;
        const float sideways = std::max(quad[3].x - quad[0].x, quad[2].x - quad[1].x);
        const float size = std::max(depthward, sideways);
        if (depth < deepest && size > finest &&
            (bend > lift / 2 || (size > 4 && !scenery.meshes().empty()))) {
            const auto half = [&](std::size_t a, std::size_t b) {
                return (quad.at(a) + quad.at(b)) / 2.F;
            };
            const bool across = depthward > sideways;
            add(across ? Trapezoid{quad[0], half(0, 1), half(2, 3), quad[3]}
                       : Trapezoid{quad[0], quad[1], half(1, 2), half(0, 3)},
                depth + 1);
            add(across ? Trapezoid{half(0, 1), quad[1], quad[2], half(2, 3)}
                       : Trapezoid{half(0, 3), half(1, 2), quad[2], quad[3]},
                depth + 1);
        } else if (std::ranges::max(heights) - std::ranges::min(heights) <= 1.5F * size) {
            const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
            for (std::size_t i = 0; i < quad.size(); ++i) {
                mesh.vertices.push_back({atHeight(quad.at(i), heights.at(i) + lift), *area.colour});
            }
            mesh.triangles.push_back({first, first + 1, first + 2});
            mesh.triangles.push_back({first, first + 2, first + 3});
        }
    }
};

} // namespace

std::vector<std::vector<Vec2>> outlinesOf(const CostArea& area) {
    if (area.shape != CostArea::Outline::Painted) {
        return {area.worldPoints()};
    }
    constexpr int sides = 16;
    std::vector<std::vector<Vec2>> discs;
    for (const Vec2 centre : area.worldPoints()) {
        std::vector<Vec2>& disc = discs.emplace_back();
        for (int i = 0; i < sides; ++i) {
            disc.push_back(centre + area.brush * direction(2 * pi * static_cast<float>(i) / sides));
        }
    }
    return discs;
}

Mesh colouredAreasMesh(const World& world, const Scenery& scenery, Random random) {
    struct Coloured {
        CostArea area;
        std::vector<Trapezoid> quads;
        Area bounds;
        float size = 0;
        int layer = 0;
    };
    std::vector<Coloured> areas;
    for (const Handle handle : inOriginalOrder(world, {Kind::Area})) {
        const Record& record = *world.find(handle);
        Coloured one{resolve<CostArea>(record, random[originalIdOf(record)])};
        if (!one.area.colour) {
            continue;
        }
        for (const std::vector<Vec2>& outline : outlinesOf(one.area)) {
            std::ranges::copy(trapezoidsOf(outline), std::back_inserter(one.quads));
            std::ranges::for_each(outline, [&](Vec2 corner) { one.bounds.expandTo(corner); });
        }
        // Painted discs overlap, and count as they do for the areas' costs.
        const float share = one.area.shape == CostArea::Outline::Painted ? 1 / pi : 1;
        for (const Trapezoid& quad : one.quads) {
            one.size += share * std::abs(cross(quad[2] - quad[0], quad[3] - quad[1])) / 2;
        }
        areas.push_back(std::move(one));
    }
    std::ranges::stable_sort(areas, std::greater(), &Coloured::size);
    Mesh mesh;
    for (std::size_t i = 0; i < areas.size(); ++i) {
        Coloured& one = areas[i];
        for (const Coloured& larger : std::span(areas).first(i)) {
            if (larger.bounds.widened(-0.01F).overlaps(one.bounds)) {
                one.layer = std::max(one.layer, larger.layer + 1);
            }
        }
        const Draping draping{scenery, one.area, 0.015F + 0.006F * static_cast<float>(one.layer),
                              mesh};
        std::ranges::for_each(one.quads, [&](const Trapezoid& quad) { draping.add(quad); });
    }
    return mesh;
}

} // namespace populace
