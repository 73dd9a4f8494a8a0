#include "staging/surfaces.h"

#include <meshoptimizer.h>

namespace populace {

Outfit outfitOf(const Breed& breed, const Profile& profile) {
    Outfit outfit = breed.outfit(profile.genes);
    Colour& top = outfit[static_cast<std::size_t>(Paint::Top) - 1];
    top = profile.body.colour.value_or(top);
    return outfit;
}

Outfit faceOutfitOf(const Breed& breed, const Profile& profile) {
    Outfit outfit = outfitOf(breed, profile);
    outfit.front() = outfit[static_cast<std::size_t>(breed.faceColour) - 1];
    return faceOutfit(outfit, profile.genes);
}

std::vector<Vec3> smoothNormals(const Mesh& mesh) {
    std::vector<Vec3> positions(mesh.vertices.size());
    std::ranges::transform(mesh.vertices, positions.begin(), &Vertex::position);
    std::vector<unsigned> places(positions.size());
    std::vector<Vec3> sums(meshopt_generateVertexRemap(places.data(), nullptr, positions.size(),
                                                       positions.data(), positions.size(),
                                                       sizeof(Vec3)),
                           Vec3(0));
    for (const auto& [a, b, c] : mesh.triangles) {
        for (const std::uint32_t corner : {a, b, c}) {
            sums[places[corner]] +=
                glm::cross(positions[b] - positions[a], positions[c] - positions[a]);
        }
    }
    std::vector<Vec3> normals(places.size());
    std::ranges::transform(places, normals.begin(), [&](unsigned place) {
        return unitOr(1e6F * sums[place], Vec3(0, 1, 0));
    });
    return normals;
}

} // namespace populace
