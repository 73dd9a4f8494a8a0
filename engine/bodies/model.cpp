#include "bodies/model.h"

namespace populace {
namespace {

/// No joint of a model is rotated at rest, so its offsets simply add up.
Vec3 restPosition(const Rig& rig, int joint) {
    Vec3 position(0);
    for (; joint != noJoint; joint = rig[static_cast<std::size_t>(joint)].parent) {
        position += rig[static_cast<std::size_t>(joint)].rest.translation;
    }
    return position;
}

} // namespace

Outfit outfitFor(Random random) {
    const auto oneOf = [&](std::string_view part, std::initializer_list<std::uint32_t> choices) {
        return rgb(std::data(choices)[random[part].bits() % choices.size()]);
    };
    return {oneOf("skin", {0xf6d2b4, 0xeebd98, 0xdba276, 0xb87c52, 0x8d5a3a, 0x6b422b}),
            oneOf("hair", {0x2b211d, 0x3d2a1e, 0x5e3b22, 0x8a4a24, 0xc99a4e, 0xb9b2a8}),
            oneOf("top",
                  {0xc8553d, 0xe0a03a, 0x4f8a8b, 0x5b7fb5, 0x7b9a52, 0xf0e6d2, 0x9a5f8c, 0xd98267}),
            oneOf("bottom", {0x3b4a63, 0x4a3f3a, 0x6d5a45, 0x38504a, 0x5a5f6e, 0x8a7a5f})};
}

void Model::addJoint(std::string name, int parent, const Vec3& position) {
    rig.push_back({std::move(name), parent, {position - restPosition(rig, parent)}});
}

void Model::addPart(const Mesh& part, const Binding& binding) {
    append(mesh, part);
    bindings.resize(mesh.vertices.size(), binding);
}

void Model::addLimb(std::span<const std::pair<Ring, Binding>> rings, std::uint32_t sides,
                    const Transform& place) {
    std::vector<Ring> shape;
    for (const auto& [ring, binding] : rings) {
        shape.push_back(ring);
        bindings.insert(bindings.end(), sides, binding);
    }
    Mesh part = loft(shape, sides, rgb(0xffffff));
    for (Vertex& vertex : part.vertices) {
        vertex.position = place * vertex.position;
    }
    append(mesh, part);
}

Pose skinning(const Model& model, const Pose& pose) {
    Pose moves = placed(model.rig, pose);
    for (std::size_t joint = 0; joint < moves.size(); ++joint) {
        moves[joint].translation = moves[joint] * -restPosition(model.rig, static_cast<int>(joint));
    }
    return moves;
}

} // namespace populace
