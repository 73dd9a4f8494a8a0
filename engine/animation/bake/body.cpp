#include "bake/body.h"

#include "asset/skin.h"
#include "bake/blend_shapes.h"
#include "meshing/normals.h"

namespace populace {
namespace {

Colour painted(Colour tint, Paint paint, const Outfit& outfit) {
    return paint == Paint::Fixed ? tint
                                 : multiplied(tint, outfit.at(static_cast<std::size_t>(paint) - 1));
}

/// Our renderer gives a triangle with no crease the colour of its last corner. Others blend the
/// corners' colours, so a vertex is repeated for each colour that meets at it.
void addPainted(Skin& to, const Skin& skin, const Outfit& outfit) {
    std::vector<std::vector<std::uint32_t>> copies(skin.mesh.vertices.size());
    for (Triangle triangle : skin.mesh.triangles) {
        const std::uint32_t last = triangle.back();
        for (std::uint32_t& corner : triangle) {
            const std::uint32_t colourSource =
                skin.mesh.vertices[last].crease == noCrease ? last : corner;
            const Colour colour = painted(skin.mesh.vertices[colourSource].colour,
                                          skin.bindings[colourSource].paint, outfit);
            std::vector<std::uint32_t>& known = copies[corner];
            auto copy = std::ranges::find(known, colour, [&](std::uint32_t vertex) {
                return to.mesh.vertices[vertex].colour;
            });
            if (copy == known.end()) {
                copy = known.insert(copy, static_cast<std::uint32_t>(to.bindings.size()));
                to.mesh.vertices.emplace_back(skin.mesh.vertices[corner]).colour = colour;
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

} // namespace

BakedMesh bakedBody(const Anatomy& anatomy, const Genes& genes, const Outfit& outfit,
                    bool withHair) {
    const Archetype& archetype = *anatomy.archetype;
    Skin skin;
    addPainted(skin, pickByGene(genes.clothes, archetype.bodies), outfit);
    if (withHair && !archetype.hairs.empty()) {
        addPainted(skin, pickByGene(genes.hair, archetype.hairs), outfit);
    }
    const ShadedMesh lit =
        computeNormals(skinnedMesh(skin, anatomy.skinning(restPose(anatomy.rig))));
    BakedMesh body{.name = "body", .mesh = lit.mesh};
    for (const auto& [joint, other, share, paint] : lit.extended(skin.bindings)) {
        body.skin.push_back(strongestInfluences(
            std::array{JointWeight{joint, 1 - share}, JointWeight{other, share}}, joint));
    }
    return body;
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
