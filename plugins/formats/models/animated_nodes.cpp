#include "formats/models/animated_nodes.h"

#include "asset/gestures.h"
#include "formats/models/tracks.h"

namespace populace::models {
namespace {

/// A mocap studio's scene also has props and camera targets. The figure is the root's branch in
/// which most nodes move, without nodes that move in isolation.
std::vector<bool> mainFigureOf(std::vector<bool> animated, const Nodes& nodes) {
    std::vector<std::size_t> within(animated.begin(), animated.end());
    for (std::size_t node = nodes.size() - 1; node > 0; --node) {
        within[nodes[node].parent] += within[node];
    }
    if (animated.front() || within.front() == 0) {
        return animated;
    }
    const auto branch = static_cast<std::size_t>(
        std::max_element(within.begin() + 1, within.end()) - within.begin());
    std::vector<bool> inBranch(nodes.size());
    std::vector<bool> carried(nodes.size());
    std::vector<bool> figure(nodes.size());
    for (std::size_t node = branch; node < nodes.size(); ++node) {
        const std::size_t parent = nodes[node].parent;
        inBranch[node] = node == branch || inBranch[parent];
        carried[node] = animated[parent] || carried[parent];
        figure[node] = animated[node] && inBranch[node] && (carried[node] || within[node] > 1);
    }
    return std::ranges::count(figure, true) > 0 ? figure : animated;
}

} // namespace

std::vector<bool> findAnimated(const SourceScene& scene) {
    const Nodes& nodes = scene.nodes;
    std::vector<bool> animated(nodes.size());
    for (const SourceAnimation& animation : scene.animations) {
        for (const auto& [node, track] : animation.tracks) {
            animated[node] = true;
        }
    }
    // The keys of a pivot count as its owner's, which is the next node below it that is no pivot.
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        const Node& parent = nodes[nodes[node].parent];
        if (parent.isPivot() && parent.owner() == nodes[node].owner() &&
            animated[nodes[node].parent]) {
            animated[node] = true;
        }
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        animated[node] = animated[node] && !nodes[node].isPivot() && !nodes[node].isCameraOrLight;
    }
    return mainFigureOf(std::move(animated), nodes);
}

std::vector<bool> findMovingParts(const SourceScene& scene) {
    const Nodes& nodes = scene.nodes;
    const auto isRigid = [&](std::size_t mesh) { return scene.meshes[mesh].bones.empty(); };
    std::vector<bool> carries(nodes.size());
    for (std::size_t node = nodes.size(); node-- > 0;) {
        if (carries[node] || std::ranges::any_of(nodes[node].meshes, isRigid)) {
            carries[node] = carries[nodes[node].parent] = true;
        }
    }
    std::vector<bool> moving(nodes.size());
    for (const SourceAnimation& animation : scene.animations) {
        for (const auto& [node, track] : animation.tracks) {
            moving[node] = moving[node] || (carries[node] && moves(track, nodes[node].toParent));
        }
    }
    for (std::size_t node = 1; node < nodes.size(); ++node) {
        const std::size_t parent = nodes[node].parent;
        if (nodes[parent].isPivot() && moving[parent]) {
            moving[node] = true;
            moving[parent] = false;
        }
    }
    return moving;
}

bool isRigidFigure(const SourceScene& scene, const std::vector<bool>& movingParts) {
    constexpr int fewestJointedParts = 4;
    std::vector<bool> carried(scene.nodes.size());
    int jointed = 0;
    for (std::size_t node = 1; node < carried.size(); ++node) {
        const std::size_t parent = scene.nodes[node].parent;
        carried[node] = movingParts[parent] || carried[parent];
        jointed += carried[node] && movingParts[node] ? 1 : 0;
    }
    const bool anyMoves = std::ranges::count(movingParts, true) > 0;
    const auto changesShape = [](const auto& entry) {
        return entry.second.weights.times.size() > 1;
    };
    return jointed >= fewestJointedParts ||
           std::ranges::any_of(scene.animations, [&](const SourceAnimation& animation) {
               return std::ranges::any_of(animation.tracks, changesShape) ||
                      (anyMoves && gaitKindOf(animation.name) != GaitKind::None);
           });
}

} // namespace populace::models
