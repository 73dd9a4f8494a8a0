#pragma once

#include "retarget/root_track.h"

// What motion matching compares frames by. All is in the root's axes, on the stock body.

namespace populace {

/// The seconds ahead at which a trajectory is compared. Raw takes are short, and a crowd's course
/// can be foreseen only briefly, so they span less than the usual second.
constexpr std::array trajectoryTimes{0.2F, 0.45F, 0.75F};

using Trajectory = std::array<RootPose, trajectoryTimes.size()>;

struct PoseFeatures {
    std::array<Vec3, 2> feet{};
    std::array<Vec3, 2> footVelocities{};
    Vec3 hipVelocity{0};
};

/// Scaled and weighted, so that the cost of a frame is its squared distance from a query.
class Features {
public:
    void setTrajectory(const Trajectory& trajectory);
    void setPose(const PoseFeatures& pose);

    /// It may give up, with more than `limit`, once it is known to be over that.
    float distanceTo(const Features& other, float limit) const {
        return sumOfSquares(limit, [&](std::size_t i) { return values_[i] - other.values_[i]; });
    }
    /// The same to the nearest point of a box.
    float distanceTo(const Features& low, const Features& high, float limit) const {
        return sumOfSquares(limit, [&](std::size_t i) {
            return values_[i] - std::max(low.values_[i], std::min(high.values_[i], values_[i]));
        });
    }
    /// Makes `low` and `high` a box that holds this too.
    void addToBox(Features& low, Features& high) const;

private:
    static constexpr std::size_t trajectoryCount = 12;
    static constexpr std::size_t count = 28;

    /// It sums in four lanes, which the compiler makes one vector.
    static float sumOfSquares(float limit, const auto& difference) {
        std::array<float, 4> lanes{};
        const auto addUpTo = [&](std::size_t first, std::size_t end) {
            for (std::size_t i = first; i < end; i += lanes.size()) {
                for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
                    lanes[lane] += square(difference(i + lane));
                }
            }
            return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
        };
        const float first = addUpTo(0, trajectoryCount);
        return first > limit ? first : addUpTo(trajectoryCount, count);
    }

    std::array<float, count> values_{};
};

} // namespace populace
