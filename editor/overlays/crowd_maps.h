#pragma once

#include "overlays/ground_overlay.h"
#include "replay/crowd_field.h"

// The overlays that measure a crowd.

namespace populace {

/// The colour of the values from `least` up to the next band's. Those below the first have none.
struct ColourBand {
    float least = 0;
    Colour colour;
};

using ColourBands = std::array<ColourBand, 4>;

/// In persons/m².
constexpr ColourBands densityBands{
    {{0.5F, rgb(0xfbe98a)}, {1, rgb(0xf7b544)}, {2, rgb(0xe8622c)}, {3, rgb(0xa8141c)}}};
/// In persons/(m·s).
constexpr ColourBands flowBands{
    {{0.25F, rgb(0x5cc1e6)}, {0.5F, rgb(0x2b8fd6)}, {1, rgb(0x1a52b0)}, {1.5F, rgb(0x101a5c)}}};
/// How often someone got stuck nearby.
constexpr ColourBands stuckBands{
    {{1, rgb(0xeba6dc)}, {3, rgb(0xcf5cb4)}, {10, rgb(0x9c2281)}, {30, rgb(0x56094a)}}};

GroundOverlay densityOverlay(std::span<const CrowdCell> cells, const Scenery& scenery);
/// An arrowhead in each cell, or a diamond where people walk both ways.
GroundOverlay flowOverlay(std::span<const CrowdCell> cells, const Scenery& scenery);
GroundOverlay stuckOverlay(std::span<const CrowdCell> cells, const Scenery& scenery);

} // namespace populace
