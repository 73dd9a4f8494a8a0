#include "meshing/normals.h"

#include <meshoptimizer.h>

#include <numeric>
#include <span>

namespace populace {
namespace {

constexpr Vec3 up(0, 1, 0);

/// A triangle's corner: 3 × the triangle's index + 0, 1 or 2. It also names the edge that starts
/// there.
using Corner = std::uint32_t;

Corner nextCorner(Corner corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// Access to a mesh by its triangles' corners.
class MeshCorners {
public:
    explicit MeshCorners(const Mesh& mesh) : mesh_(mesh), positionIds_(mesh.vertices.size()) {
        std::vector<Vec3> positions(positionIds_.size());
        // Adding zero turns -0 into 0, since they are compared by their bits.
        std::ranges::transform(mesh.vertices, positions.begin(),
                               [](const Vertex& vertex) { return vertex.position + 0.F; });
        meshopt_generateVertexRemap(positionIds_.data(), nullptr, positions.size(),
                                    positions.data(), positions.size(), sizeof(Vec3));
    }

    Corner count() const { return static_cast<Corner>(3 * mesh_.triangles.size()); }
    std::uint32_t indexAt(Corner corner) const { return mesh_.triangles[corner / 3][corner % 3]; }
    const Vertex& operator[](Corner corner) const { return mesh_.vertices[indexAt(corner)]; }
    /// For each vertex, an id that all vertices at the same position share. It is less than the
    /// vertex count.
    std::span<const unsigned> positionIds() const { return positionIds_; }
    unsigned positionIdOf(Corner corner) const { return positionIds_[indexAt(corner)]; }

    /// The normal of the corner's triangle, with a length of twice its area.
    Vec3 faceNormal(Corner corner) const {
        return glm::cross(edge(corner), edge(nextCorner(corner)));
    }

    float angle(Corner corner) const {
        return headingOf(Vec2(glm::length(faceNormal(corner)),
                              -glm::dot(edge(corner), edge(nextCorner(nextCorner(corner))))) *
                         normalScale);
    }

    /// Scales normals up, so that faces as tiny as an eyelash's still have a direction.
    static constexpr float normalScale = 1e6F;

private:
    Vec3 edge(Corner corner) const {
        return (*this)[nextCorner(corner)].position - (*this)[corner].position;
    }

    const Mesh& mesh_;
    std::vector<unsigned> positionIds_;
};

Vec3 directionOf(const Vec3& sum) {
    return unitOr(MeshCorners::normalScale * sum, up);
}

/// For each vertex, the mean normal of all the faces around its position.
std::vector<Vec3> smoothNormals(const MeshCorners& corners) {
    std::vector<Vec3> sums(corners.positionIds().size(), Vec3(0));
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        sums[corners.positionIdOf(corner)] += corners.faceNormal(corner);
    }
    std::vector<Vec3> normals(sums.size());
    std::ranges::transform(corners.positionIds(), normals.begin(),
                           [&](unsigned place) { return directionOf(sums[place]); });
    return normals;
}

/// Union-find over the corners around one position that no crease separates. Each set is named by
/// one of its corners.
class SmoothingFans {
public:
    explicit SmoothingFans(const MeshCorners& corners) : parents_(corners.count()) {
        std::iota(parents_.begin(), parents_.end(), 0U);
        std::vector<Corner> edges = parents_;
        std::erase_if(edges, [&](Corner edge) { return corners[edge].crease == noCrease; });
        const auto ends = [&](Corner edge) {
            return std::pair(corners.positionIdOf(edge), corners.positionIdOf(nextCorner(edge)));
        };
        std::ranges::stable_sort(edges, {}, ends);
        for (const Corner edge : edges) {
            constexpr std::size_t maxFaces = 4; // Bounds the time spent on duplicate faces.
            const auto [from, to] = ends(edge);
            const std::span across(std::ranges::equal_range(edges, std::pair(to, from), {}, ends));
            for (const Corner other : across.first(std::min(across.size(), maxFaces))) {
                if (isSmooth(corners, edge, other)) {
                    parents_[findRoot(edge)] = findRoot(nextCorner(other));
                    parents_[findRoot(other)] = findRoot(nextCorner(edge));
                }
            }
        }
    }

    Corner findRoot(Corner corner) {
        while (parents_[corner] != corner) {
            corner = parents_[corner] = parents_[parents_[corner]];
        }
        return corner;
    }

private:
    static bool isSmooth(const MeshCorners& corners, Corner edge, Corner other) {
        const bool itsOwnBack = corners.positionIdOf(nextCorner(nextCorner(edge))) ==
                                corners.positionIdOf(nextCorner(nextCorner(other)));
        const float crease = std::min(corners[edge].crease, corners[other].crease);
        return !itsOwnBack && crease > 0 &&
               glm::dot(directionOf(corners.faceNormal(edge)),
                        directionOf(corners.faceNormal(other))) > cosine(radians(crease));
    }

    std::vector<Corner> parents_;
};

/// For each corner, the mean normal of the faces in its fan.
std::vector<Vec3> creasedNormals(const MeshCorners& corners) {
    SmoothingFans fans(corners);
    std::vector<Vec3> sums(corners.count(), Vec3(0));
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        // Weighted by angle, so that it makes no difference how a face was triangulated.
        sums[fans.findRoot(corner)] +=
            directionOf(corners.faceNormal(corner)) * corners.angle(corner);
    }
    std::vector<Vec3> normals(sums.size());
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        normals[corner] = directionOf(sums[fans.findRoot(corner)]);
    }
    return normals;
}

/// Gives each corner that has a crease a vertex with its normal.
void splitAtCreases(ShadedMesh& whole, std::span<const Vec3> normals) {
    constexpr std::uint32_t unused = 0xffffffff;
    std::vector<Vertex>& vertices = whole.mesh.vertices;
    std::vector<std::uint32_t> latest(vertices.size(), unused);
    for (Corner corner = 0; corner < normals.size(); ++corner) {
        std::uint32_t& index = whole.mesh.triangles[corner / 3][corner % 3];
        if (vertices[index].crease == noCrease) {
            continue;
        }
        if (latest[index] == unused) {
            latest[index] = index;
            vertices[index].normal = normals[corner];
        } else if (vertices[index].normal == normals[corner]) {
            continue;
        } else if (vertices[latest[index]].normal != normals[corner]) {
            latest[index] = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(Vertex(vertices[index]));
            vertices.back().normal = normals[corner];
            whole.copied.push_back(index);
        }
        index = latest[index];
    }
}

} // namespace

ShadedMesh computeNormals(Mesh mesh, Uncreased uncreased) {
    const auto isCreased = [](const Vertex& vertex) { return vertex.crease != noCrease; };
    const auto needsSmoothing = [&](const Vertex& vertex) {
        return uncreased == Uncreased::Smooth && !vertex.hasNormal() && !isCreased(vertex);
    };
    ShadedMesh whole{std::move(mesh)};
    std::vector<Vertex>& vertices = whole.mesh.vertices;
    const bool smooths = std::ranges::any_of(vertices, needsSmoothing);
    const bool creases = std::ranges::any_of(vertices, isCreased);
    if (!smooths && !creases) {
        return whole;
    }
    const MeshCorners corners(whole.mesh);
    const std::vector<Vec3> smooth = smooths ? smoothNormals(corners) : std::vector<Vec3>();
    for (std::size_t i = 0; i < smooth.size(); ++i) {
        vertices[i].normal = needsSmoothing(vertices[i]) ? smooth[i] : vertices[i].normal;
    }
    if (creases) {
        splitAtCreases(whole, creasedNormals(corners));
    }
    return whole;
}

} // namespace populace
