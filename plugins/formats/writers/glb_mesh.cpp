#include "glb_mesh.h"

#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <fmt/format.h>

#include "asset/skin.h"
#include "asset/srgb.h"
#include "figures.h"
#include "primitives.h"

namespace populace::writers {
namespace {

/// An accessor of the vector that `of` gives for each vertex.
int addAttribute(tinygltf::Model& model, const Primitive& patch, const auto& of) {
    std::vector<float> numbers;
    for (const std::uint32_t vertex : patch.vertices) {
        flatten(numbers, of(vertex));
    }
    return addFloats(model, numbers, numbers.size() / patch.vertices.size(),
                     BufferTarget::Vertices);
}

void addSkin(tinygltf::Model& model, tinygltf::Primitive& primitive, const Primitive& patch,
             std::span<const Influences> skin, std::size_t set) {
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const std::uint32_t vertex : patch.vertices) {
        std::ranges::copy(std::span(skin[vertex].joints).subspan(4 * set, 4),
                          std::back_inserter(joints));
        std::ranges::copy(std::span(skin[vertex].weights).subspan(4 * set, 4),
                          std::back_inserter(weights));
    }
    primitive.attributes[fmt::format("JOINTS_{}", set)] = addJoints(model, joints);
    primitive.attributes[fmt::format("WEIGHTS_{}", set)] =
        addFloats(model, weights, 4, BufferTarget::Vertices);
}

/// As far as the last set that a vertex of the mesh or the patch's material uses.
std::size_t uvSetsOf(const BakedMesh& part, const Primitive& patch) {
    std::size_t count = 0;
    for (const std::uint32_t vertex : patch.vertices) {
        for (std::size_t set = count; set < maxUvSets; ++set) {
            count = part.mesh.vertices[vertex].uvSet(set) != Vec2(0) ? set + 1 : count;
        }
    }
    if (const std::int16_t material = part.mesh.vertices[patch.vertices.front()].material;
        material != noMaterial) {
        for (const TextureMap& map :
             part.model->materials.at(static_cast<std::size_t>(material)).maps) {
            count = std::max<std::size_t>(count, map.image != noImage ? map.uvSet + 1U : 0);
        }
    }
    return count;
}

void addTarget(tinygltf::Model& model, tinygltf::Primitive& primitive, const Primitive& patch,
               const MorphTarget& morph) {
    std::map<std::string, int>& target = primitive.targets.emplace_back();
    for (const auto& [name, member] : {std::pair("POSITION", &MorphOffset::position),
                                       {"NORMAL", &MorphOffset::normal},
                                       {"TANGENT", &MorphOffset::tangent}}) {
        std::vector<float> numbers(3 * patch.vertices.size());
        bool needed = member == &MorphOffset::position;
        for (const MorphOffset& offset : morph.offsets) {
            if (const auto own = patch.known.find(offset.vertex); own != patch.known.end()) {
                std::copy_n(glm::value_ptr(offset.*member), 3,
                            &numbers[std::size_t{3} * own->second]);
                needed = needed || offset.*member != Vec3(0);
            }
        }
        if (needed && primitive.attributes.contains(name)) {
            target[name] = addFloats(model, numbers, 3, BufferTarget::Vertices);
        }
    }
}

tinygltf::Primitive primitiveOf(tinygltf::Model& model, const BakedMesh& part,
                                const Primitive& patch) {
    const std::vector<Vertex>& vertices = part.mesh.vertices;
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.indices = addIndices(model, patch.corners);
    const auto add = [&](const std::string& name, const auto& of) {
        primitive.attributes[name] =
            addAttribute(model, patch, [&](std::size_t i) { return of(vertices[i]); });
    };
    const auto all = [&](const auto& holds) {
        return std::ranges::all_of(patch.vertices,
                                   [&](std::size_t i) { return holds(vertices[i]); });
    };
    add("POSITION", [](const Vertex& it) { return it.position; });
    if (patch.translucent) {
        add("COLOR_0", [](const Vertex& it) {
            return glm::vec4(toLinear(it.colour), it.opacity / float{opaque});
        });
    } else if (!all([](const Vertex& it) {
                   return it.material != noMaterial && it.colour == rgb(0xffffff);
               })) {
        add("COLOR_0", [](const Vertex& it) { return toLinear(it.colour); });
    }
    for (std::size_t set = 0, sets = uvSetsOf(part, patch); set < sets; ++set) {
        add(fmt::format("TEXCOORD_{}", set), [&](const Vertex& it) { return it.uvSet(set); });
    }
    if (all([](const Vertex& it) { return it.hasNormal(); })) {
        add("NORMAL", [](const Vertex& it) { return it.normal; });
        if (all([](const Vertex& it) { return Vec3(it.tangent) != Vec3(0); })) {
            add("TANGENT", [](const Vertex& it) { return it.tangent; });
        }
    }
    for (const MorphTarget& morph : part.morphs) {
        addTarget(model, primitive, patch, morph);
    }
    return primitive;
}

void describeMorphs(tinygltf::Mesh& mesh, std::span<const MorphTarget> morphs) {
    tinygltf::Value::Array names;
    for (const MorphTarget& morph : morphs) {
        mesh.weights.push_back(morph.restWeight);
        names.emplace_back(UniqueNames().claim(morph.name, std::to_string(names.size())));
    }
    if (std::ranges::any_of(morphs, [](const MorphTarget& morph) { return !morph.name.empty(); })) {
        mesh.extras = tinygltf::Value(
            tinygltf::Value::Object{{"targetNames", tinygltf::Value(std::move(names))}});
    }
}

} // namespace

int addMesh(tinygltf::Model& model, Materials& materials, const BakedMesh& part,
            const std::string& name) {
    tinygltf::Mesh mesh;
    mesh.name = name;
    const std::size_t influences = part.skin.empty() ? 0 : influencesInUse(part.skin);
    for (const Primitive& patch : primitivesOf(part.mesh)) {
        tinygltf::Primitive& primitive =
            mesh.primitives.emplace_back(primitiveOf(model, part, patch));
        primitive.material = materials.of(part, patch.material, patch.translucent);
        for (std::size_t set = 0; 4 * set < influences; ++set) {
            addSkin(model, primitive, patch, part.skin, set);
        }
    }
    describeMorphs(mesh, part.morphs);
    return added(model.meshes, std::move(mesh));
}

} // namespace populace::writers
