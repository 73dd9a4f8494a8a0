#include "overlays/walkable.h"

#include "sim/setup/spawn.h"

namespace populace {
namespace {

/// Lays one polygon on its floor. The navigation mesh has no heights between its corners, so a
/// triangle is halved until it follows the stairs or the hills under it.
class DrapedPolygon {
public:
    DrapedPolygon(GroundOverlay& overlay, const Scenery& scenery, const NavPolygon& polygon,
                  Colour colour)
        : overlay_(overlay), scenery_(scenery), polygon_(polygon), colour_(colour) {}

    void add() const {
        constexpr int maxHalvings = 12;
        const auto& corners = polygon_.corners;
        for (std::size_t i = 2; i < polygon_.count; ++i) {
            addTriangle({onFloor(corners[0]), onFloor(corners.at(i - 1)), onFloor(corners.at(i))},
                        maxHalvings);
        }
    }

private:
    static constexpr float lift = 0.05F;

    /// A corner may overhang its floor by a voxel, and must not drop to the one below.
    Vec3 onFloor(const Vec3& point) const {
        const Vec3 floor = scenery_.onFloor(point);
        return polygon_.onlyFloor || std::abs(floor.y - point.y) < 1 ? floor : point;
    }

    void addTriangle(std::array<Vec3, 3> corners, int halvings) const {
        constexpr float shortestEdge = 0.3F;
        const auto edge = [&](std::size_t from) {
            return glm::length(onGround(corners.at(from) - corners.at((from + 1) % 3)));
        };
        const std::size_t longest = std::ranges::max({0U, 1U, 2U}, {}, edge);
        const bool divisible = halvings > 0 && edge(longest) > shortestEdge;
        std::ranges::rotate(corners, corners.begin() + longest);
        const auto [a, b, c] = corners;
        const auto strays = [&](const Vec3& point) {
            return std::abs(onFloor(point).y - point.y) > 0.8F * lift;
        };
        if (divisible && std::ranges::any_of(std::array{(a + b) / 2.F, (b + c) / 2.F, (c + a) / 2.F,
                                                        (a + b + c) / 3.F},
                                             strays)) {
            const Vec3 middle = onFloor((a + b) / 2.F);
            addTriangle({a, middle, c}, halvings - 1);
            addTriangle({middle, b, c}, halvings - 1);
        } else {
            const Vec3 up(0, lift, 0);
            overlay_.addTriangle({a + up, b + up, c + up}, colour_);
        }
    }

    GroundOverlay& overlay_;
    const Scenery& scenery_;
    const NavPolygon& polygon_;
    Colour colour_;
};

} // namespace

GroundOverlay walkableOverlay(const NavMesh& mesh, const Scenery& scenery, const Vec3& entry) {
    constexpr float reach = 2;
    const NavPoint start = mesh.nearest(freePlaceNear(Body(), entry, scenery).position, reach);
    const std::vector<bool> reached = start ? mesh.reachableFrom(mesh.clusterOf(start.polygon))
                                            : std::vector<bool>(mesh.clusters().size());
    GroundOverlay overlay;
    for (std::uint32_t index = 0; index < mesh.polygonCount(); ++index) {
        DrapedPolygon(overlay, scenery, mesh.polygon(index),
                      reached[mesh.clusterOf(index)] ? reachableColour : unreachableColour)
            .add();
    }
    overlay.finish();
    return overlay;
}

} // namespace populace
