#pragma once

#include "asset/mesh.h"
#include "asset/rig.h"

#include <map>
#include <memory>

namespace populace {

/// What an imported file holds. A rig and its clips stay in the file's own units and axes, so
/// that nothing is lost before they are fitted to a body.
struct Asset {
    Rig rig;
    std::vector<Clip> clips;
    Mesh mesh;

    bool operator==(const Asset&) const = default;
};

/// A world's assets, by the ids that it gives them.
using Assets = std::map<std::string, std::shared_ptr<const Asset>, std::less<>>;

/// The length of the dance that stands in where an author has chosen no clip.
constexpr float stockDanceSeconds = 4;

constexpr std::size_t mostJoints = 2000;
constexpr std::size_t mostJointFrames = 16'000'000; ///< Joints times frames, in one clip.
constexpr std::size_t mostTriangles = 5'000'000;

} // namespace populace
