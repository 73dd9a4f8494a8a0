#pragma once

#include "scene/picture.h"
#include "sim/state.h"
#include "staging/showing.h"

namespace populace {

/// Draws doors and items, which the backdrop leaves out.
class Movables {
public:
    void take(const Project& project, const State& state);
    void draw(const Showing& showing, Picture& picture);

private:
    struct Movable {
        Mesh mesh;                          ///< At the origin.
        std::shared_ptr<const Asset> model; ///< Null for a shape.
        PropPose authored;
        PropPose drawn;
        std::vector<std::shared_ptr<const DrawnMesh>> pieces; ///< Made anew only when it moves.
    };

    std::vector<Movable> movables_;
};

} // namespace populace
