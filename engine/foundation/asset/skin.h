#pragma once

#include "asset/asset.h"

namespace populace {

/// The skin weight of one joint on a vertex, not normalized.
struct JointWeight {
    std::uint16_t joint = 0;
    float weight = 0;
};

/// Sums the weights of each joint, keeps the largest that fit and normalizes them. With no positive
/// weight, the vertex follows `otherwise`.
Influences strongestInfluences(std::span<const JointWeight> entries, std::uint16_t otherwise);

/// The most joints that move any one vertex.
std::size_t influencesInUse(std::span<const Influences> skin);

} // namespace populace
