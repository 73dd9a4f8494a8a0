#include "navigation/tile_borders.h"

namespace populace {
namespace {

struct BorderEdge {
    int axis = 0; ///< The one that it runs along: 0 for X, and 2 for Z.
    int line = 0; ///< Which border it is on, counted in tiles.
    Interval along;
    std::uint32_t polygon = 0;
    Vec3 right{0};
    Vec3 left{0};
    bool onlyFloor = false;

    /// The polygons on the two sides of a border go round it in opposite directions.
    bool ascends() const { return right[axis] < left[axis]; }
    Vec3 at(float place) const {
        return glm::mix(right, left, (place - right[axis]) / (left[axis] - right[axis]));
    }
};

std::vector<BorderEdge> borderEdgesOf(std::span<const NavPolygon* const> polygons) {
    std::vector<BorderEdge> edges;
    for (std::uint32_t index = 0; index < polygons.size(); ++index) {
        const NavPolygon& polygon = *polygons[index];
        for (std::size_t i = 0; i < polygon.count; ++i) {
            const std::uint16_t beyond = polygon.neighbours.at(i);
            if (beyond == NavPolygon::wall || beyond < NavPolygon::tileBorder) {
                continue;
            }
            const int axis = beyond % 2 == 0 ? 2 : 0;
            const Vec3& right = polygon.corners.at(i);
            const Vec3& left = polygon.corners.at((i + 1) % polygon.count);
            edges.push_back({axis,
                             static_cast<int>(std::floor(right[2 - axis] / navTileSize + 0.5F)),
                             {std::min(right[axis], left[axis]), std::max(right[axis], left[axis])},
                             index,
                             right,
                             left,
                             polygon.onlyFloor});
        }
    }
    std::ranges::stable_sort(
        edges, {}, [](const BorderEdge& it) { return std::tie(it.axis, it.line, it.along.from); });
    return edges;
}

} // namespace

std::vector<std::pair<std::uint32_t, Portal>>
portalsAcrossBorders(std::span<const NavPolygon* const> polygons, const SizeClass& size) {
    // Floors are a stature apart, and an edge's height between its ends is only roughly known.
    const float tolerance = std::max(size.climb + 0.1F, std::min(0.6F * size.stature, 1.F));
    const std::vector<BorderEdge> edges = borderEdgesOf(polygons);
    std::vector<std::pair<std::uint32_t, Portal>> portals;
    for (auto first = edges.begin(); first != edges.end(); ++first) {
        for (auto second = first + 1;
             second != edges.end() && second->axis == first->axis && second->line == first->line &&
             second->along.from < first->along.to;
             ++second) {
            const Interval shared{second->along.from, std::min(first->along.to, second->along.to)};
            const float middle = (shared.from + shared.to) / 2;
            if (first->ascends() == second->ascends() ||
                shared.to - shared.from < navCellSize / 4 ||
                (!first->onlyFloor && !second->onlyFloor &&
                 std::abs(first->at(middle).y - second->at(middle).y) > tolerance)) {
                continue;
            }
            const BorderEdge& truer = first->onlyFloor ? *second : *first;
            const Vec3 low = truer.at(shared.from);
            const Vec3 high = truer.at(shared.to);
            const auto [rising, falling] =
                first->ascends() ? std::pair(first, second) : std::pair(second, first);
            portals.emplace_back(rising->polygon, Portal{falling->polygon, noLink, low, high});
            portals.emplace_back(falling->polygon, Portal{rising->polygon, noLink, high, low});
        }
    }
    return portals;
}

} // namespace populace
