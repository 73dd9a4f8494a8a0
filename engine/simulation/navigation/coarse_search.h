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

/// For each cluster within some cost of one goal, the first step of its way there. All who share
/// the goal share this.
class FlowField {
public:
    static constexpr float unreachable = std::numeric_limits<float>::max();

    struct Step {
        std::uint32_t next = 0;   ///< The goal's cluster names itself.
        float cost = unreachable; ///< From `exit` on.
        Vec3 exit{0};
    };

    /// Dijkstra's search over the coarse graph, outward from the goal, up to a cost of `horizon`.
    FlowField(const NavMesh& mesh, std::uint32_t goalCluster, const TravelRules& rules,
              float horizon);

    /// Beyond the horizon, its cost is `unreachable`.
    const Step& stepFrom(std::uint32_t cluster) const { return steps_[stepIndices_[cluster]]; }
    /// The horizon left out no cluster that has a way to the goal.
    bool isComplete() const { return complete_; }
    std::size_t clustersReached() const { return steps_.size() - 1; }
    std::size_t bytes() const {
        return std::span(steps_).size_bytes() + std::span(stepIndices_).size_bytes();
    }

private:
    void setStep(std::uint32_t cluster, const Step& step);

    std::vector<Step> steps_{1}; ///< The first is shared by the clusters that were not reached.
    std::vector<std::uint32_t> stepIndices_;
    bool complete_ = true;
};

} // namespace populace
