#pragma once

#include "formats/vrml/geometry/polygon_mesher.h"
#include "formats/vrml/language/scene.h"
#include "formats/vrml/report.h"

namespace populace::vrml {

/// A geometry node, with the nodes in its fields. Each of those may be null.
struct Geometry {
    const Node& node;
    const Node* points = nullptr;
    const Node* colours = nullptr;
    const Node* uvs = nullptr;
    bool textured = false;

    PolygonMesher::Options mesherOptions() const {
        return {node["ccw"].isTrue(), node["convex"].isTrue(), textured};
    }
};

// Each gives a mesh in the node's own axes, and white where it has no colours of its own.

Mesh faceSetMesh(const Geometry& geometry, Report& report);
Mesh elevationMesh(const Geometry& geometry, Report& report);
Mesh extrusionMesh(const Geometry& geometry);
Mesh boxMesh(const Geometry& geometry);
Mesh sphereMesh(const Geometry& geometry);
/// A Cylinder or a Cone.
Mesh roundMesh(const Geometry& geometry);

} // namespace populace::vrml
