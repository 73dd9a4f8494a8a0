#include "document/floor_list.h"

#include "world/entities.h"

namespace populace {
namespace {

constexpr float floorBandHeight = 0.2F;
constexpr float smallestFloorArea = 6;
constexpr float lowestStorey = 1.8F;

/// The level polygons at about one height.
struct FloorBand {
    float area = 0;
    float largest = 0;
    Vec3 place{0}; ///< The middle of the largest.
};

std::vector<FloorBand> floorBandsOf(const NavMesh& mesh) {
    std::map<long, FloorBand> byHeight;
    for (std::uint32_t index = 0; index < mesh.polygonCount(); ++index) {
        const NavPolygon& polygon = mesh.polygon(index);
        const auto corners = std::span(polygon.corners).first(polygon.count);
        const auto [low, high] = std::ranges::minmax(corners, {}, &Vec3::y);
        if (high.y - low.y > 1.5F * floorBandHeight) {
            continue;
        }
        float area = 0;
        Vec3 middle(0);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            area += cross(onGround(corners[i] - low),
                          onGround(corners[(i + 1) % corners.size()] - low));
            middle += corners[i] / static_cast<float>(corners.size());
        }
        area = std::abs(area) / 2;
        FloorBand& band = byHeight[std::lround(middle.y / floorBandHeight)];
        band.area += area;
        if (area > band.largest) {
            band.largest = area;
            band.place = middle;
        }
    }
    std::vector<FloorBand> bands(byHeight.size());
    std::ranges::transform(byHeight, bands.begin(), [](const auto& it) { return it.second; });
    return bands;
}

} // namespace

const NavMesh& visitorNavMesh(Navigation& navigation, const std::shared_ptr<const Scenery>& scenery,
                              const ProgressReport& progress) {
    const Body body;
    return navigation.prepare(scenery, sizeClassOf({{}, body.radius, body.stature()}), progress);
}

bool mayHaveStoreys(const Scenery& scenery) {
    return !scenery.meshes().empty() ||
           std::ranges::any_of(scenery.solids(), [](const Solid& solid) {
               return solid.walkable && solid.top >= lowestStorey;
           });
}

std::vector<float> findFloors(const NavMesh& mesh, const Scenery& scenery) {
    std::vector<FloorBand> bands = floorBandsOf(mesh);
    std::ranges::stable_sort(bands, std::greater(), &FloorBand::area);
    std::vector<float> floors;
    for (const FloorBand& band : bands) {
        const auto isTooNear = [&](float floor) {
            return std::abs(floor - band.place.y) < lowestStorey;
        };
        if (band.area >= smallestFloorArea && std::ranges::none_of(floors, isTooNear)) {
            floors.push_back(scenery.floorNear(band.place)); // The mesh is only as exact as voxels.
        }
    }
    std::ranges::sort(floors);
    return floors;
}

} // namespace populace
