#pragma once

#include "navigation/nav_mesh.h"

namespace populace {

/// How one kind of traveller weighs its ways.
struct TravelRules {
    const CostTable* costs = nullptr;
    bool takesLinks = true;

    /// In metres of bare, level ground. Climbing and descending are slow, and so cost more.
    float costOf(const Vec3& from, const Vec3& to, std::uint8_t costClass) const {
        constexpr float perMetreOfHeight = 2;
        return glm::length(onGround(to - from)) * costs->perMetre.at(costClass) +
               perMetreOfHeight * std::abs(to.y - from.y);
    }
};

/// For every cluster, the first step of its way to one goal. All who share the goal share this.
struct FlowField {
    static constexpr float unreachable = std::numeric_limits<float>::max();

    struct Step {
        std::uint32_t next = 0;   ///< The goal's cluster names itself.
        float cost = unreachable; ///< From `exit` on.
        Vec3 exit{0};
    };

    std::vector<Step> steps;
};

/// Dijkstra's search over the coarse graph, outward from the goal.
FlowField flowFieldTo(const NavMesh& mesh, std::uint32_t goalCluster, const TravelRules& rules);

} // namespace populace
