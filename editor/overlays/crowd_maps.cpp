#include "overlays/crowd_maps.h"

#include "spatial/scenery.h"

namespace populace {
namespace {

std::optional<Colour> bandColour(const ColourBands& bands, float value) {
    const auto* above = std::ranges::upper_bound(bands, value, {}, &ColourBand::least);
    return above == bands.begin() ? std::nullopt : std::optional(std::prev(above)->colour);
}

template <class Number>
GroundOverlay heatMap(std::span<const CrowdCell> cells, Number CrowdCell::* value,
                      const ColourBands& bands, float lift, const Scenery& scenery) {
    GroundOverlay overlay{.isGrid = true};
    for (const CrowdCell& cell : cells) {
        if (const auto colour = bandColour(bands, static_cast<float>(cell.*value))) {
            overlay.addCell(cell.middle, CrowdCell::side, lift, *colour, scenery);
        }
    }
    overlay.finish();
    return overlay;
}

} // namespace

GroundOverlay densityOverlay(std::span<const CrowdCell> cells, const Scenery& scenery) {
    return heatMap(cells, &CrowdCell::density, densityBands, 0.1F, scenery);
}

GroundOverlay stuckOverlay(std::span<const CrowdCell> cells, const Scenery& scenery) {
    return heatMap(cells, &CrowdCell::samples, stuckBands, 0.13F, scenery);
}

GroundOverlay flowOverlay(std::span<const CrowdCell> cells, const Scenery& scenery) {
    GroundOverlay overlay;
    for (const CrowdCell& cell : cells) {
        const auto colour = bandColour(flowBands, cell.flow);
        if (!colour) {
            continue;
        }
        const auto at = [&](float right, float ahead) {
            const Vec2 offset = rightOf(cell.direction) * right + cell.direction * ahead;
            const Vec3 level = cell.middle + atHeight(offset * CrowdCell::side, 0);
            const Vec3 floor = scenery.onFloor(level);
            return (std::abs(floor.y - level.y) <= CrowdCell::side ? floor : level) +
                   Vec3(0, 0.18F, 0);
        };
        const float base = cell.bothWays ? 0 : -0.35F;
        const Vec3 left = at(-0.2F, base);
        const Vec3 right = at(0.2F, base);
        overlay.addTriangle({left, right, at(0, 0.45F)}, *colour);
        if (cell.bothWays) {
            overlay.addTriangle({right, left, at(0, -0.45F)}, *colour);
        }
    }
    overlay.finish();
    return overlay;
}

} // namespace populace
