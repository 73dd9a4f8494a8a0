#pragma once

#include "asset/asset.h"

namespace populace {

/// How much a vertex follows one joint, on any scale.
struct JointWeight {
    std::uint16_t joint = 0;
    float weight = 0;
};

/// Merges the pulls of each joint, and keeps the four strongest. With no pull of any weight, the
/// vertex follows `otherwise`.
Influences strongestInfluences(std::span<const JointWeight> entries, std::uint16_t otherwise);

} // namespace populace
