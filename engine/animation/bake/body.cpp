#include "bake/body.h"

#include "asset/skin.h"
#include "bake/blend_shapes.h"
#include "display/body_colours.h"
#include "meshing/normals.h"

namespace populace {
namespace {

/// With no outfit, the paint becomes a material.
Vertex painted(Vertex vertex, Colour tint, Paint paint, const std::optional<Outfit>& outfit) {
    vertex.colour = tint;
    if (const int index = static_cast<int>(paint) - 1; index >= 0 && outfit) {
        vertex.colour = multiplied(tint, outfit->at(static_cast<std::size_t>(index)));
    } else if (index >= 0) {
        vertex.material = static_cast<std::int16_t>(index);
    }
    return vertex;
}

/// Our renderer gives a stock body's triangle the colour of its last corner. Others blend the
/// corners' colours, so a vertex is repeated for each colour that meets at it.
void addPainted(Skin& to, const Skin& skin, const std::optional<Outfit>& outfit) {
    std::vector<std::vector<std::uint32_t>> copies(skin.mesh.vertices.size());
    for (Triangle triangle : skin.mesh.triangles) {
        const std::uint32_t last = triangle.back();
        for (std::uint32_t& corner : triangle) {
            const Vertex wanted =
                painted(skin.mesh.vertices[corner], skin.mesh.vertices[last].colour,
                        skin.bindings[last].paint, outfit);
            std::vector<std::uint32_t>& known = copies[corner];
            auto copy = std::ranges::find(
                known, wanted, [&](std::uint32_t vertex) { return to.mesh.vertices[vertex]; });
            if (copy == known.end()) {
                copy = known.insert(copy, static_cast<std::uint32_t>(to.bindings.size()));
                to.mesh.vertices.push_back(wanted);
                to.bindings.push_back(skin.bindings[corner]);
            }
            corner = *copy;
        }
        to.mesh.triangles.push_back(triangle);
    }
}

/// The position of each vertex after skinning with these joints.
std::vector<Vec3> skinnedPositions(const Skin& skin, std::span<const Affine> joints) {
    std::vector<Vec3> places(skin.bindings.size());
    for (std::size_t vertex = 0; vertex < places.size(); ++vertex) {
        const auto& [joint, other, share, paint] = skin.bindings[vertex];
        const glm::vec4 modelled(skin.mesh.vertices[vertex].position, 1);
        places[vertex] = glm::mix(joints[joint] * modelled, joints[other] * modelled, share);
    }
    return places;
}

Mesh skinnedMesh(const Skin& skin, std::span<const Affine> joints) {
    Mesh mesh = skin.mesh;
    for (std::size_t vertex = 0; const Vec3& place : skinnedPositions(skin, joints)) {
        mesh.vertices[vertex++].position = place;
    }
    return mesh;
}

/// Adds normals and skin weights.
BakedMesh litBody(Mesh mesh, const std::vector<SkinBinding>& bindings) {
    const ShadedMesh lit = computeNormals(std::move(mesh));
    BakedMesh body{.name = "body", .mesh = lit.mesh};
    for (const auto& [joint, other, share, paint] : lit.extended(bindings)) {
        body.skin.push_back(strongestInfluences(
            std::array{JointWeight{joint, 1 - share}, JointWeight{other, share}}, joint));
    }
    return body;
}

} // namespace

BakedMesh bakedBody(const Anatomy& anatomy, const Genes& genes, const Outfit& outfit) {
    const Archetype& archetype = *anatomy.archetype;
    Skin skin;
    addPainted(skin, pickByGene(genes.clothes, archetype.bodies), outfit);
    if (!archetype.hairs.empty()) {
        addPainted(skin, pickByGene(genes.hair, archetype.hairs), outfit);
    }
    return litBody(skinnedMesh(skin, anatomy.skinning(restPose(anatomy.rig))), skin.bindings);
}

BakedMesh unpaintedBody(const Skin& body, const Skin* hair) {
    static const auto paints = [] {
        const auto model = std::make_shared<Asset>();
        for (const std::string_view name : stockMaterials) {
            model->materials.push_back({.name = std::string(name), .twoSided = false});
        }
        return model;
    }();
    Skin skin;
    addPainted(skin, body, std::nullopt);
    if (hair != nullptr) {
        addPainted(skin, *hair, std::nullopt);
    }
    BakedMesh mesh = litBody(skin.mesh, skin.bindings);
    mesh.model = paints;
    return mesh;
}

BakedPart bakedFace(const Anatomy& anatomy, const Outfit& outfit, std::span<const Affine> frames) {
    Skin skin;
    addPainted(skin, faceSkin(), outfit);
    BakedMesh face{.name = "face", .mesh = skinnedMesh(skin, frames)};
    face.skin.assign(skin.bindings.size(), {{anatomy.archetype->head}, {1}});
    for (std::size_t vertex = 0; const SkinBinding& binding : skin.bindings) {
        face.mesh.vertices[vertex++].normal = unitOr(frames[binding.other][2], Vec3(0, 0, 1));
    }
    // A face's joints shear. But a vertex's position is linear in them, so shapes that are found
    // for the joints' columns serve for the vertices.
    std::vector<Vec3> columns;
    for (const Affine& joint : frames) {
        columns.insert(columns.end(), {joint[0], joint[1], joint[2], joint[3]});
    }
    BlendShapes blend = blendShapesOf(columns, std::size_t{4} * FaceJoints);
    for (const std::vector<Vec3>& shape : blend.shapes) {
        std::vector<Affine> joints;
        for (std::size_t i = 0; i < shape.size(); i += 4) {
            joints.emplace_back(shape[i], shape[i + 1], shape[i + 2], shape[i + 3]);
        }
        MorphTarget& morph = face.morphs.emplace_back();
        for (std::uint32_t vertex = 0; const Vec3& offset : skinnedPositions(skin, joints)) {
            morph.offsets.push_back({vertex++, offset});
        }
    }
    return {std::make_shared<const BakedMesh>(std::move(face)), std::move(blend.weights)};
}

} // namespace populace
