#include "staging/shading.h"

#include <meshoptimizer.h>

#include <numeric>
#include <span>

namespace populace {
namespace {

constexpr Vec3 up(0, 1, 0);

/// Three times a triangle's index, and 0, 1 or 2 more. It also names the edge that starts there.
using Corner = std::uint32_t;

Corner after(Corner corner) {
    return corner % 3 == 2 ? corner - 2 : corner + 1;
}

/// A mesh seen by its corners.
class Corners {
public:
    explicit Corners(const Mesh& mesh) : mesh_(mesh), places_(mesh.vertices.size()) {
        std::vector<Vec3> positions(places_.size());
        // Adding zero turns -0 into 0, since they are compared by their bits.
        std::ranges::transform(mesh.vertices, positions.begin(),
                               [](const Vertex& vertex) { return vertex.position + 0.F; });
        meshopt_generateVertexRemap(places_.data(), nullptr, positions.size(), positions.data(),
                                    positions.size(), sizeof(Vec3));
    }

    Corner count() const { return static_cast<Corner>(3 * mesh_.triangles.size()); }
    std::uint32_t indexAt(Corner corner) const { return mesh_.triangles[corner / 3][corner % 3]; }
    const Vertex& operator[](Corner corner) const { return mesh_.vertices[indexAt(corner)]; }
    /// One number for all vertices that lie together. It is less than their count.
    std::span<const unsigned> places() const { return places_; }
    unsigned placeOf(Corner corner) const { return places_[indexAt(corner)]; }

    /// Out of its triangle, and twice as long as that is large.
    Vec3 outward(Corner corner) const { return glm::cross(edge(corner), edge(after(corner))); }

    float angle(Corner corner) const {
        return headingOf(Vec2(glm::length(outward(corner)),
                              -glm::dot(edge(corner), edge(after(after(corner))))) *
                         magnified);
    }

    /// So that the faces of an eyelash still have a direction.
    static constexpr float magnified = 1e6F;

private:
    Vec3 edge(Corner corner) const {
        return (*this)[after(corner)].position - (*this)[corner].position;
    }

    const Mesh& mesh_;
    std::vector<unsigned> places_;
};

Vec3 directionOf(const Vec3& sum) {
    return unitOr(Corners::magnified * sum, up);
}

/// For each vertex, the mean of all the faces round its place.
std::vector<Vec3> smoothNormals(const Corners& corners) {
    std::vector<Vec3> sums(corners.places().size(), Vec3(0));
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        sums[corners.placeOf(corner)] += corners.outward(corner);
    }
    std::vector<Vec3> normals(sums.size());
    std::ranges::transform(corners.places(), normals.begin(),
                           [&](unsigned place) { return directionOf(sums[place]); });
    return normals;
}

/// Sets of the corners round one place that no crease parts. Each goes by one of its corners.
class Fans {
public:
    explicit Fans(const Corners& corners) : leaders_(corners.count()) {
        std::iota(leaders_.begin(), leaders_.end(), 0U);
        std::vector<Corner> edges = leaders_;
        std::erase_if(edges, [&](Corner edge) { return corners[edge].crease == noCrease; });
        const auto ends = [&](Corner edge) {
            return std::pair(corners.placeOf(edge), corners.placeOf(after(edge)));
        };
        std::ranges::stable_sort(edges, {}, ends);
        for (const Corner edge : edges) {
            constexpr std::size_t mostFaces = 4; // Keeps a pile of like faces from being slow.
            const auto [from, to] = ends(edge);
            const std::span across(std::ranges::equal_range(edges, std::pair(to, from), {}, ends));
            for (const Corner other : across.first(std::min(across.size(), mostFaces))) {
                if (isSmooth(corners, edge, other)) {
                    leaders_[of(edge)] = of(after(other));
                    leaders_[of(other)] = of(after(edge));
                }
            }
        }
    }

    Corner of(Corner corner) {
        while (leaders_[corner] != corner) {
            corner = leaders_[corner] = leaders_[leaders_[corner]];
        }
        return corner;
    }

private:
    static bool isSmooth(const Corners& corners, Corner edge, Corner other) {
        const bool itsOwnBack =
            corners.placeOf(after(after(edge))) == corners.placeOf(after(after(other)));
        const float crease = std::min(corners[edge].crease, corners[other].crease);
        return !itsOwnBack && crease > 0 &&
               glm::dot(directionOf(corners.outward(edge)), directionOf(corners.outward(other))) >
                   cosine(radians(crease));
    }

    std::vector<Corner> leaders_;
};

/// For each corner, the mean of the faces in its fan.
std::vector<Vec3> creasedNormals(const Corners& corners) {
    Fans fans(corners);
    std::vector<Vec3> sums(corners.count(), Vec3(0));
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        // By angle, so that it makes no difference how a face was cut into triangles.
        sums[fans.of(corner)] += directionOf(corners.outward(corner)) * corners.angle(corner);
    }
    std::vector<Vec3> normals(sums.size());
    for (Corner corner = 0; corner < corners.count(); ++corner) {
        normals[corner] = directionOf(sums[fans.of(corner)]);
    }
    return normals;
}

/// Gives each corner that has a crease a vertex with its normal.
void partAtCreases(ShadedMesh& whole, std::span<const Vec3> normals) {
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
            whole.normals[index] = normals[corner];
        } else if (whole.normals[index] == normals[corner]) {
            continue;
        } else if (whole.normals[latest[index]] != normals[corner]) {
            latest[index] = static_cast<std::uint32_t>(vertices.size());
            vertices.push_back(Vertex(vertices[index]));
            whole.normals.push_back(normals[corner]);
            whole.copied.push_back(index);
        }
        index = latest[index];
    }
}

} // namespace

bool hasCreases(const Mesh& mesh) {
    return std::ranges::any_of(mesh.vertices,
                               [](const Vertex& vertex) { return vertex.crease != noCrease; });
}

ShadedMesh shaded(Mesh mesh) {
    ShadedMesh whole{std::move(mesh)};
    const Corners corners(whole.mesh);
    whole.normals = smoothNormals(corners);
    if (hasCreases(whole.mesh)) {
        partAtCreases(whole, creasedNormals(corners));
    }
    return whole;
}

} // namespace populace
