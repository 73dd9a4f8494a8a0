#pragma once

#include "formats/vrml/baking/sight.h"
#include "formats/vrml/geometry/shapes.h"

namespace populace::vrml {

/// Walks a scene as a browser draws it, and keeps every place that any run has shown.
class Survey {
public:
    Survey(Textures& textures, Report& report);

    /// Brings `sights` up to date, and gives what changed.
    Frame look(const Scene& scene, Sights& sights);
    /// Takes the scene as it is now for the figure at rest.
    void lookAtRest(const Scene& scene);

    const std::vector<Place>& places() const { return places_; }
    /// A place that is not seen at rest is as it was when it first was.
    const Sights& rest() const { return rest_; }

private:
    struct Way {
        std::size_t parent = 0;
        Setting setting;
    };
    /// The places of one node below one parent.
    struct Uses {
        std::vector<std::size_t> places;
        std::size_t walk = 0;
        std::size_t met = 0; ///< In that walk.
    };
    struct Kept {
        Reading reading;
        Sight sight;
    };

    void visit(const Scene& scene, NodeId id, Way way);
    std::size_t note(const Node& outer, NodeId id, const Way& way, const Sight& sight);
    const Sight& shapeSight(const Scene& scene, NodeId shape);

    Textures& textures_;
    Report& report_;
    std::vector<Place> places_;
    Sights rest_;
    std::map<std::pair<std::size_t, NodeId>, Uses> uses_;
    std::map<NodeId, Kept> shapes_;
    std::set<NodeId> following_; ///< The Transforms that keep up with the viewer.

    // Of the walk that is under way.
    std::size_t walk_ = 0;
    std::size_t visits_ = 0;
    double triangles_ = 0;
    std::vector<NodeId> path_;
    Sights found_;
};

} // namespace populace::vrml
