#pragma once

#include "asset/rig.h"

#include <optional>
#include <string_view>

namespace populace::bvh {

/// What one column of the motion drives.
struct Channel {
    enum class Kind { Position, Rotation, Scale };

    Kind kind = Kind::Position;
    int axis = 0; ///< 0, 1 or 2 for X, Y or Z.
    std::size_t joint = 0;
};

struct Skeleton {
    Rig rig;
    std::vector<Channel> channels; ///< In the order of a row's values.
};

/// Reads a name such as `Zrotation`.
std::optional<Channel> parseChannel(std::string_view name, std::size_t joint);

/// The values that give the rest pose.
std::vector<float> restRow(const Skeleton& skeleton);

/// Fills in one transform for each joint. Fails when scales carry a joint past `largestValue`.
[[nodiscard]] bool poseFromRow(const Skeleton& skeleton, std::span<const float> row,
                               std::span<Transform> pose);

} // namespace populace::bvh
