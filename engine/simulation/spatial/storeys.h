#pragma once

#include "spatial/convex.h"
#include "spatial/neighbour_grid.h"

namespace populace {

/// Divides a crowd into layers by height, so that a search for neighbours skips the other floors.
/// Each busy floor is a layer, and so are the stairs between two. A crowd on one floor, on a hill
/// or in the air is a single layer.
class Storeys {
public:
    /// With no heights there is one layer.
    void divide(std::span<const float> heights);

    std::uint32_t count() const { return static_cast<std::uint32_t>(tops_.size()) + 1; }
    std::uint32_t layerAt(float height) const {
        return static_cast<std::uint32_t>(std::ranges::upper_bound(tops_, height) - tops_.begin());
    }
    LayerRange layersIn(Interval heights) const {
        return {layerAt(heights.from), layerAt(heights.to)};
    }

private:
    std::vector<float> tops_; ///< Where each layer ends and the next begins.
};

} // namespace populace
