#pragma once

#include "formats/vrml/baking/instance_state.h"
#include "formats/vrml/geometry/shapes.h"

namespace populace::vrml {

/// Traverses a scene as a VRML browser would draw it, and keeps every node instance that any run
/// has shown.
class SceneSampler {
public:
    SceneSampler(Textures& textures, Report& report);

    /// Updates `states`, and returns what changed.
    Frame sampleFrame(const Scene& scene, InstanceStates& states);
    /// Takes the scene as it is now as the rest state.
    void sampleRest(const Scene& scene);

    const std::vector<NodeInstance>& places() const { return places_; }
    /// An instance that is not visible at rest has the state in which it first appeared.
    const InstanceStates& rest() const { return rest_; }

private:
    struct ParentContext {
        std::size_t parent = 0;
        InstanceContext setting;
    };
    /// The instances of one node below one parent.
    struct Uses {
        std::vector<std::size_t> places;
        std::size_t walk = 0;
        std::size_t met = 0; ///< Index of the latest one met in that traversal.
    };
    struct CachedShape {
        DependencyTracker reading;
        InstanceState state;
    };

    void visit(const Scene& scene, NodeId id, ParentContext above);
    std::size_t recordInstance(const Node& outer, NodeId id, const ParentContext& above,
                               const InstanceState& state);
    const InstanceState& shapeState(const Scene& scene, NodeId shape);

    Textures& textures_;
    Report& report_;
    std::vector<NodeInstance> places_;
    InstanceStates rest_;
    std::map<std::pair<std::size_t, NodeId>, Uses> uses_;
    std::map<NodeId, CachedShape> shapes_;
    std::set<NodeId> following_; ///< The Transforms that follow the viewer.

    // The members from here on are for the current traversal.
    std::size_t walk_ = 0;
    std::size_t visits_ = 0;
    double triangles_ = 0;
    std::vector<NodeId> path_;
    InstanceStates found_;
};

} // namespace populace::vrml
