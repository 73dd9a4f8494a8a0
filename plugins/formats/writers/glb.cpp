#include "glb.h"

#include "core/language.h"
#include "core/version.h"
#include "figures.h"
#include "glb_mesh.h"
#include "glb_motion.h"

#include <tiny_gltf.h>

#include <numbers>
#include <sstream>

namespace populace::writers {
namespace {

/// Each joint's inverse bind matrix, in column-major order.
std::vector<float> inverseBinds(const BakedFigure& figure) {
    std::vector<float> numbers;
    for (const Transform& place : globalRestPose(figure.rig)) {
        const glm::mat3 back = glm::mat3_cast(glm::conjugate(glm::normalize(place.rotation)));
        for (int column = 0; column < 3; ++column) {
            flatten(numbers, glm::vec4(back * Vec3(figure.bindShape[column]), 0));
        }
        flatten(numbers, glm::vec4(back * (Vec3(figure.bindShape[3]) - place.translation), 1));
    }
    return numbers;
}

tinygltf::Light punctualLightOf(const Light& light) {
    tinygltf::Light punctual;
    punctual.type = light.cone ? "spot" : "point";
    punctual.color = {light.colour.x, light.colour.y, light.colour.z};
    // A viewer shows a white surface as white under an illuminance of π.
    punctual.intensity = pi * light.strength;
    punctual.range = light.range;
    if (light.cone) {
        punctual.spot.innerConeAngle = light.cone->inner;
        punctual.spot.outerConeAngle = std::min<double>(light.cone->outer, std::numbers::pi / 2);
    }
    return punctual;
}

class GlbBuilder {
public:
    explicit GlbBuilder(const BakedScene& scene) : manyFigures_(scene.figures.size() > 1) {
        model.asset.generator = "Populace " + std::string(productVersion());
        model.defaultScene = 0;
        model.scenes.emplace_back().name = UniqueNames().claim(scene.name, "scene");
    }

    void addScenery(const BakedMesh& part) {
        if (!part.mesh.triangles.empty()) {
            const int node = addNode(part.name, "mesh");
            nodeAt(node).mesh = meshOf(part, part.name, std::nullopt);
            model.scenes.front().nodes.push_back(node);
        }
    }

    void addLight(const BakedLight& baked) {
        const std::string extension = "KHR_lights_punctual";
        const Light& light = baked.light;
        const int index = addNode(baked.name, "light");
        tinygltf::Node& node = nodeAt(index);
        node.translation = {light.position.x, light.position.y, light.position.z};
        if (light.cone) {
            const Quat turn = glm::normalize(Quat(Vec3(0, 0, -1), light.cone->axis));
            node.rotation = {turn.x, turn.y, turn.z, turn.w};
        }
        node.extensions[extension] = tinygltf::Value(tinygltf::Value::Object{
            {"light", tinygltf::Value(added(model.lights, punctualLightOf(light)))}});
        model.lights.back().name = node.name;
        model.scenes.front().nodes.push_back(index);
    }

    void addFigure(const BakedFigure& figure) {
        // A figure by itself keeps its joints' own names, so that its clip fits other copies of it.
        const std::string prefix = manyFigures_ ? figure.name + ':' : "";
        ChannelWriter channels(model, figure);
        tinygltf::Skin skin = addSkeleton(figure, prefix, channels);
        std::optional<int> skinIndex;
        for (const BakedPart& part : figure.parts) {
            if (part.mesh->mesh.triangles.empty()) {
                continue;
            }
            const std::string name =
                prefix + (part.attachment ? part.attachment->name + ':' : "") + part.mesh->name;
            const int node = addNode(name, "mesh");
            nodeAt(node).mesh =
                meshOf(*part.mesh, part.mesh->model ? part.mesh->name : name, part.colour);
            if (part.attachment) {
                attach(node, skin.joints.at(part.attachment->joint), *part.attachment);
                continue;
            }
            if (!skinIndex) {
                skin.inverseBindMatrices =
                    addFloats(model, inverseBinds(figure), 16, BufferTarget::Other);
                skinIndex = added(model.skins, skin);
            }
            // A skinned mesh ignores its parent's transform, so it has no parent.
            model.scenes.front().nodes.push_back(node);
            nodeAt(node).skin = *skinIndex;
            channels.addMorphWeights(part, node);
        }
    }

    tinygltf::Model model;

private:
    tinygltf::Node& nodeAt(int index) { return model.nodes[static_cast<std::size_t>(index)]; }

    int addNode(const std::string& name, std::string_view otherwise) {
        tinygltf::Node node;
        node.name = names_.claim(name, otherwise);
        return added(model.nodes, std::move(node));
    }

    /// Copies in other colours share the vertices of the first, and differ in their materials.
    int meshOf(const BakedMesh& part, const std::string& name, std::optional<Colour> colour) {
        std::map<std::optional<Colour>, int>& copies = meshes_[&part];
        if (const auto known = copies.find(colour); known != copies.end()) {
            return known->second;
        }
        const std::string unique = meshNames_.claim(name, "mesh");
        const int mesh =
            copies.empty() ? addMesh(model, materials_, part, unique)
                           : added(model.meshes,
                                   model.meshes[static_cast<std::size_t>(copies.begin()->second)]);
        tinygltf::Mesh& written = model.meshes[static_cast<std::size_t>(mesh)];
        written.name = unique;
        for (tinygltf::Primitive& primitive : written.primitives) {
            primitive.material = materials_.inColour(primitive.material, colour);
        }
        return copies[colour] = mesh;
    }

    void attach(int node, int joint, const BakedAttachment& attachment) {
        const auto& [place, turn] = attachment.place;
        nodeAt(node).translation = {place.x, place.y, place.z};
        nodeAt(node).rotation = {turn.x, turn.y, turn.z, turn.w};
        nodeAt(node).scale = {attachment.scale.x, attachment.scale.y, attachment.scale.z};
        nodeAt(joint).children.push_back(node);
    }

    /// The joints, under one node that has the figure's name.
    tinygltf::Skin addSkeleton(const BakedFigure& figure, const std::string& prefix,
                               ChannelWriter& channels) {
        tinygltf::Skin skin;
        for (const Joint& joint : figure.rig) {
            const int node = addNode(prefix + joint.name, "joint");
            const Vec3& place = joint.rest.translation;
            const Quat turn = glm::normalize(joint.rest.rotation);
            nodeAt(node).translation = {place.x, place.y, place.z};
            nodeAt(node).rotation = {turn.x, turn.y, turn.z, turn.w};
            channels.addJoint(skin.joints.size(), node);
            skin.joints.push_back(node);
        }
        const int top = addNode(figure.name, "figure");
        for (std::size_t joint = 0; joint < figure.rig.size(); ++joint) {
            const int parent = figure.rig[joint].parent;
            nodeAt(parent == noJoint ? top : skin.joints[static_cast<std::size_t>(parent)])
                .children.push_back(skin.joints[joint]);
        }
        // glTF's children inherit a scale, so a joint that stretches only its own mesh does that
        // through a node of its own.
        for (std::size_t joint = 0; joint < figure.rig.size(); ++joint) {
            if (channels.stretches(joint)) {
                const int node = addNode(nodeAt(skin.joints[joint]).name + ":scale", "scale");
                nodeAt(std::exchange(skin.joints[joint], node)).children.push_back(node);
                channels.addScale(joint, node);
            }
        }
        channels.addAppearance(top);
        model.scenes.front().nodes.push_back(top);
        skin.name = nodeAt(top).name;
        return skin;
    }

    bool manyFigures_;
    Materials materials_{model};
    UniqueNames names_;
    UniqueNames meshNames_;
    std::map<const BakedMesh*, std::map<std::optional<Colour>, int>> meshes_;
};

} // namespace

Result<std::string> encodeGlb(const BakedScene& scene) {
    GlbBuilder builder(scene);
    for (const BakedFigure& figure : scene.figures) {
        if (const Status sound = checkClip(figure); !sound) {
            return sound.diagnostics();
        }
        builder.addFigure(figure);
    }
    for (const BakedMesh& part : scene.scenery) {
        builder.addScenery(part);
    }
    for (const BakedLight& light : scene.lights) {
        builder.addLight(light);
    }
    tinygltf::Model& model = builder.model;
    if (model.nodes.empty()) {
        return error(say("there is nothing to write"));
    }
    if (!scene.figures.empty()) {
        model.animations.front().name =
            UniqueNames().claim(scene.figures.front().clip.name, "clip");
    }
    std::ostringstream stream;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, stream, false, true) || !stream) {
        return error(say("there is not enough memory to write it; export less"));
    }
    std::string bytes = std::move(stream).str();
    if (bytes.size() > UINT32_MAX) {
        return error(say("it is over the 4 GB that a GLB file can hold; export less"));
    }
    return bytes;
}

} // namespace populace::writers
