#include "glb_mesh.h"

#include <glm/gtc/color_space.hpp>
#include <tiny_gltf.h>

#include <unordered_map>

namespace populace::writers {
namespace {

/// The triangles of a mesh that have one material, with only the vertices that they use.
struct Patch {
    std::vector<std::uint32_t> vertices; ///< In the mesh.
    std::vector<std::uint32_t> corners;  ///< In `vertices`.
    std::unordered_map<std::uint32_t, std::uint32_t> known;
};

/// By image and opacity.
auto patchesOf(const Mesh& mesh) {
    std::map<std::pair<std::int16_t, std::uint8_t>, Patch> patches;
    for (const Triangle& triangle : mesh.triangles) {
        const Vertex& first = mesh.vertices[triangle.front()];
        auto& [vertices, corners, known] = patches[{first.image, first.opacity}];
        for (const std::uint32_t vertex : triangle) {
            const auto [entry, fresh] =
                known.try_emplace(vertex, static_cast<std::uint32_t>(vertices.size()));
            if (fresh) {
                vertices.push_back(vertex);
            }
            corners.push_back(entry->second);
        }
    }
    return patches;
}

/// An accessor of the vector that `of` gives for each vertex.
int addAttribute(tinygltf::Model& model, const Patch& patch, const auto& of) {
    std::vector<float> numbers;
    for (const std::uint32_t vertex : patch.vertices) {
        flatten(numbers, of(vertex));
    }
    return addFloats(model, numbers, numbers.size() / patch.vertices.size(),
                     BufferTarget::Vertices);
}

Vec3 linear(Colour colour) {
    return glm::min(glm::convertSRGBToLinear(Vec3(colour.red, colour.green, colour.blue) / 255.F),
                    1.F);
}

void addSkin(tinygltf::Model& model, tinygltf::Primitive& primitive, const Patch& patch,
             std::span<const Influences> skin) {
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const std::uint32_t vertex : patch.vertices) {
        joints.insert(joints.end(), skin[vertex].joints.begin(), skin[vertex].joints.end());
        weights.insert(weights.end(), skin[vertex].weights.begin(), skin[vertex].weights.end());
    }
    primitive.attributes["JOINTS_0"] = addJoints(model, joints);
    primitive.attributes["WEIGHTS_0"] = addFloats(model, weights, 4, BufferTarget::Vertices);
}

tinygltf::Primitive primitiveOf(tinygltf::Model& model, const BakedMesh& part, const Patch& patch) {
    const std::vector<Vertex>& vertices = part.mesh.vertices;
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addIndices(model, patch.corners);
    auto& attributes = primitive.attributes;
    attributes["POSITION"] =
        addAttribute(model, patch, [&](std::size_t i) { return vertices[i].position; });
    attributes["COLOR_0"] =
        addAttribute(model, patch, [&](std::size_t i) { return linear(vertices[i].colour); });
    if (vertices[patch.vertices.front()].image != noImage) {
        attributes["TEXCOORD_0"] =
            addAttribute(model, patch, [&](std::size_t i) { return vertices[i].uv; });
    }
    if (!part.normals.empty()) {
        attributes["NORMAL"] =
            addAttribute(model, patch, [&](std::size_t i) { return part.normals[i]; });
    }
    if (!part.skin.empty()) {
        addSkin(model, primitive, patch, part.skin);
    }
    for (const std::vector<Vec3>& shape : part.shapes) {
        primitive.targets.emplace_back()["POSITION"] =
            addAttribute(model, patch, [&](std::size_t i) { return shape[i]; });
    }
    return primitive;
}

} // namespace

int addMesh(tinygltf::Model& model, Materials& materials, const BakedMesh& part,
            const std::string& name) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    for (const auto& [material, patch] : patchesOf(part.mesh)) {
        mesh.primitives.push_back(primitiveOf(model, part, patch));
        mesh.primitives.back().material = materials.of(part, material.first, material.second);
    }
    return added(model.meshes, std::move(mesh));
}

} // namespace populace::writers
