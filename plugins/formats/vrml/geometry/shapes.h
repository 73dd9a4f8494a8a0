#pragma once

#include "formats/vrml/geometry/textures.h"

namespace populace::vrml {

/// Reads nodes of a scene and records their revisions, so that a result can be cached until they
/// change.
class DependencyTracker {
public:
    const Node& readNode(const Scene& scene, NodeId node);
    /// The node in an SFNode field, or null.
    const Node* readChild(const Scene& scene, const Node* holder, std::string_view field);
    /// False before anything has been read.
    bool isCurrent(const Scene& scene) const;

private:
    std::vector<std::pair<NodeId, std::uint64_t>> revisions_;
};

/// A Shape as it is seen now, in its own axes.
struct Surface {
    Mesh mesh; ///< Empty if it cannot be seen.
    /// Its material's, unless it has one for each vertex. The mesh is then left white.
    std::optional<Colour> colour;
};

Surface surfaceOf(const Scene& scene, const Node& shape, DependencyTracker& dependencies,
                  Textures& textures, Report& report);

} // namespace populace::vrml
