#pragma once

#include "figures/meshes.h"
#include "sim/state.h"
#include "staging/showing.h"

namespace populace {

/// Draws the props that fields move, which the backdrop leaves out, and their strings.
class PhysicalProps {
public:
    void take(const Project& project, const State& state);
    void draw(const Showing& showing, Picture& picture);

private:
    struct Shown {
        std::string id;
        Mesh mesh;                          ///< About its middle, with no heading.
        std::shared_ptr<const Asset> model; ///< Null for a shape.
    };

    void remake(const Dynamics& dynamics, float ticksAgo);

    std::vector<Shown> props_;
    Dynamics authored_;
    Pieces pieces_;
    bool showsAuthored_ = false;
};

} // namespace populace
