#pragma once

#include "sim/animats/coloured_mesh.h"
#include "sim/state.h"

namespace populace {

/// The walls, props and ground as eyes see them: what is drawn, solid or not. It is immutable.
class VisibleScenery {
public:
    /// The state must have its scenery, its doors and items, and its forces.
    VisibleScenery(const State& state, const Project& project);

    /// All that never moves, in the world's axes.
    const ColouredMesh& fixed() const { return fixed_; }
    /// A door, an item or a rigid body in the axes of its pose, or null.
    const ColouredMesh* movable(const std::string& id) const;
    /// A visitor's block, with the middle of its base at the origin.
    const ColouredMesh& block(std::uint8_t colour) const {
        return blocks_[colour % blocks_.size()];
    }
    /// The middle of each wall and prop that never moves.
    const std::map<std::string, Vec3, std::less<>>& centres() const { return centres_; }

private:
    ColouredMesh fixed_;
    std::map<std::string, ColouredMesh> movables_;
    std::array<ColouredMesh, blockColours.size()> blocks_;
    std::map<std::string, Vec3, std::less<>> centres_;
};

} // namespace populace
