#include "spatial/mesh_topology.h"

#include <numeric>

namespace populace {
namespace {

/// For each vertex, a number that it shares with those within about half a millimetre.
std::vector<std::uint32_t> weldVertices(const Mesh& mesh, float scale) {
    constexpr float stepsPerMetre = 2048;
    std::vector<std::pair<std::array<float, 3>, std::uint32_t>> places(mesh.vertices.size());
    for (std::uint32_t i = 0; i < places.size(); ++i) {
        const Vec3 step = glm::floor(mesh.vertices[i].position * (scale * stepsPerMetre) + 0.37F);
        places[i] = {{step.x, step.y, step.z}, i};
    }
    std::ranges::sort(places);
    std::vector<std::uint32_t> welded(places.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const bool repeats = i > 0 && places[i].first == places[i - 1].first;
        welded[places[i].second] = repeats ? welded[places[i - 1].second] : places[i].second;
    }
    return welded;
}

/// One face's use of an edge.
struct HalfEdge {
    std::uint64_t ends = 0; ///< Its two vertices, the lower first.
    std::uint32_t face = 0;
    std::uint8_t corner = 0; ///< The corner of the face at which it starts.
    bool forward = false;    ///< It runs from the lower vertex to the higher.

    auto operator<=>(const HalfEdge&) const = default;
};

/// Calls `visit` with the uses of each edge.
void forEachEdge(std::span<const Triangle> corners, const auto& visit) {
    std::vector<HalfEdge> edges;
    edges.reserve(3 * corners.size());
    for (std::uint32_t face = 0; face < corners.size(); ++face) {
        for (std::uint8_t corner = 0; corner < 3; ++corner) {
            const std::uint32_t from = corners[face].at(corner);
            const std::uint32_t to = corners[face].at((corner + 1U) % 3);
            edges.push_back({std::uint64_t{std::min(from, to)} << 32U | std::max(from, to), face,
                             corner, from < to});
        }
    }
    std::ranges::sort(edges);
    for (std::size_t first = 0, end = 0; first < edges.size(); first = end) {
        while (end < edges.size() && edges[end].ends == edges[first].ends) {
            ++end;
        }
        visit(std::span<const HalfEdge>(edges).subspan(first, end - first));
    }
}

/// Union-find over faces.
class ConnectedFaces {
public:
    explicit ConnectedFaces(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    std::uint32_t rootOf(std::uint32_t face) {
        while (parents_[face] != face) {
            face = parents_[face] = parents_[parents_[face]];
        }
        return face;
    }
    void join(std::uint32_t a, std::uint32_t b) { parents_[rootOf(a)] = rootOf(b); }

private:
    std::vector<std::uint32_t> parents_;
};

/// A shape is solid if it is closed and its faces point outward. `turned` marks the faces that
/// pointed downward, and `open` those that have an edge with no face beyond it.
void markSolidShapes(std::vector<Face>& faces, ConnectedFaces& shapes,
                     const std::vector<bool>& turned, const std::vector<bool>& open) {
    std::vector<double> volumes(faces.size());
    std::vector<bool> leaks(faces.size());
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        const std::uint32_t root = shapes.rootOf(face);
        const float volume =
            glm::dot(faces[face].corners[0] - faces[root].corners[0], faces[face].normal());
        volumes[root] += turned[face] ? -volume : volume;
        leaks[root] = leaks[root] || open[face];
    }
    constexpr double leastVolume = 0.01; // A sheet with two sides is closed too, but holds nothing.
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        if (const std::uint32_t root = shapes.rootOf(face);
            !leaks[root] && volumes[root] > leastVolume) {
            faces[face].side = turned[face] ? FaceSide::Underside : FaceSide::Top;
        }
    }
}

} // namespace

MeshTopology topologyOf(const Mesh& mesh, float scale) {
    const std::vector<std::uint32_t> welded = weldVertices(mesh, scale);
    MeshTopology topology{.vertexCount = static_cast<std::uint32_t>(welded.size())};
    std::vector<Face>& faces = topology.faces;
    std::vector<bool> turned;
    for (const Triangle& authored : mesh.triangles) {
        Triangle corners{welded[authored[0]], welded[authored[1]], welded[authored[2]]};
        Face face;
        std::ranges::transform(corners, face.corners.begin(), [&](std::uint32_t vertex) {
            return mesh.vertices[vertex].position * scale;
        });
        const Vec3 normal = face.normal();
        if (!(lengthSquared(normal) > 0) || !std::isfinite(lengthSquared(normal))) {
            continue;
        }
        turned.push_back(normal.y < 0);
        if (turned.back()) {
            std::swap(corners[1], corners[2]);
            std::swap(face.corners[1], face.corners[2]);
        }
        face.steep = std::abs(normal.y) < steepestFloor * glm::length(normal);
        faces.push_back(face);
        topology.corners.push_back(corners);
    }

    ConnectedFaces shapes(faces.size());
    std::vector<bool> open(faces.size());
    forEachEdge(topology.corners, [&](std::span<const HalfEdge> uses) {
        int asAuthored = 0;
        int fromAbove = 0;
        bool meetsSteepFace = false;
        for (const HalfEdge& use : uses) {
            shapes.join(use.face, uses.front().face);
            asAuthored += use.forward != turned[use.face] ? 1 : -1;
            fromAbove += use.forward ? 1 : -1;
            meetsSteepFace = meetsSteepFace || faces[use.face].steep;
        }
        const HalfEdge& first = uses.front();
        open[first.face] = open[first.face] || asAuthored != 0;
        if (fromAbove != 0 && !meetsSteepFace) {
            const auto& corners = faces[first.face].corners;
            topology.rims.push_back(
                {corners.at(first.corner), corners.at((first.corner + 1U) % 3)});
        }
    });
    markSolidShapes(faces, shapes, turned, open);
    return topology;
}

} // namespace populace
