#pragma once

#include "retarget/skin_metrics.h"

#include <optional>

namespace populace {

/// The longest joint chain from a fork of a skeleton to one of its ends.
struct Branch {
    std::vector<std::size_t> joints; ///< Without the fork.
    Vec3 start{0};
    Vec3 end{0};
};

/// Two nearly symmetric branches from one joint.
struct BranchPair {
    std::size_t fork = 0;
    std::array<Branch, 2> sides;

    Vec3 start() const { return (sides[0].start + sides[1].start) / 2.F; }
    Vec3 end() const { return (sides[0].end + sides[1].end) / 2.F; }
    /// From the second branch to the first.
    Vec3 across() const { return sides[0].start + sides[0].end - sides[1].start - sides[1].end; }
};

/// The first leg and the first arm are on one side, which may be either.
struct LimbBranches {
    BranchPair legs;
    BranchPair arms;
};

/// The two pairs that most look like the legs and arms of someone standing, along any axis.
std::optional<LimbBranches> findLimbBranches(const SkinMetrics& measured);

} // namespace populace
