#include "glb_builder.h"

#include "core/version.h"
#include "glb_mesh.h"

#include <numbers>

namespace populace::writers {
namespace {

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

/// One joint's item of each frame.
template <class Item>
std::vector<Item> columnOf(const std::vector<Item>& items, std::size_t joint, std::size_t joints) {
    std::vector<Item> column;
    for (std::size_t i = joint; i < items.size(); i += joints) {
        column.push_back(items[i]);
    }
    return column;
}

} // namespace

GlbBuilder::GlbBuilder(const BakedScene& scene, std::size_t figures)
    : scene_(scene), manyFigures_(figures > 1) {
    model.asset.generator = "Populace " + std::string(productVersion());
    model.defaultScene = 0;
    model.scenes.emplace_back().name = UniqueNames().claim(scene.name, "scene");
}

int GlbBuilder::addNode(const std::string& name, std::string_view otherwise,
                        const BakedPlacement& placement) {
    tinygltf::Node node;
    node.name = names_.claim(name, otherwise);
    if (const auto& [place, scale] = placement; place != Transform()) {
        const Quat turn = glm::normalize(place.rotation);
        node.translation = {place.translation.x, place.translation.y, place.translation.z};
        node.rotation = {turn.x, turn.y, turn.z, turn.w};
    }
    if (placement.scale != Vec3(1)) {
        node.scale = {placement.scale.x, placement.scale.y, placement.scale.z};
    }
    return added(model.nodes, std::move(node));
}

int GlbBuilder::addTopNode(const std::string& name, std::string_view otherwise,
                           const BakedPlacement& placement) {
    return model.scenes.front().nodes.emplace_back(addNode(name, otherwise, placement));
}

/// Copies in other colours share the vertices of the first, and differ in their materials.
int GlbBuilder::meshOf(const BakedPart& part, const std::string& name) {
    MeshCopies& copies = meshes_[part.mesh.get()];
    if (copies.source.expired()) {
        copies = {part.mesh};
        models_.insert(part.mesh->model);
    }
    const std::pair colours(part.colour, part.materialColours);
    if (const auto known = copies.byColours.find(colours); known != copies.byColours.end()) {
        return known->second;
    }
    const std::string unique = meshNames_.claim(name, "mesh");
    const int mesh =
        copies.byColours.empty()
            ? addMesh(model, materials_, *part.mesh, unique)
            : added(model.meshes,
                    model.meshes[static_cast<std::size_t>(copies.byColours.begin()->second)]);
    tinygltf::Mesh& written = model.meshes[static_cast<std::size_t>(mesh)];
    written.name = unique;
    for (tinygltf::Primitive& primitive : written.primitives) {
        primitive.material = materials_.inColour(primitive.material, part);
    }
    return copies.byColours[colours] = mesh;
}

void GlbBuilder::addScenery(const BakedMesh& part) {
    if (!part.mesh.triangles.empty()) {
        const int node = addTopNode(part.name, "mesh");
        nodeAt(node).mesh = addMesh(model, materials_, part, meshNames_.claim(part.name, "mesh"));
    }
}

void GlbBuilder::addProp(const BakedProp& prop) {
    const int top = addTopNode(prop.name, "prop", prop.placements.front());
    for (const auto& part : prop.parts) {
        if (part->mesh.triangles.empty()) {
            continue;
        }
        const bool isWhole = part->name.empty();
        const int node = isWhole ? top : addNode(nodeAt(top).name + ':' + part->name, "mesh");
        nodeAt(node).mesh = meshOf({part}, isWhole ? prop.name : part->name);
        if (!isWhole) {
            nodeAt(top).children.push_back(node);
        }
    }
    std::vector<Transform> places;
    std::vector<Vec3> scales;
    for (const auto& [place, scale] : prop.placements) {
        places.push_back(place);
        scales.push_back(scale);
    }
    ChannelWriter channels(model, scene_.frameTime, prop.firstFrame,
                           places.size() > 1 ? places.size() : prop.endFrame - prop.firstFrame);
    channels.addMotion(top, places, places.front());
    channels.addPresence(top, scales, scene_.frames);
}

void GlbBuilder::addCamera(const BakedCamera& camera) {
    const int node = addTopNode(camera.name, "camera", {camera.places.front()});
    tinygltf::Camera lens;
    lens.name = nodeAt(node).name;
    lens.type = "perspective";
    lens.perspective.aspectRatio = camera.aspect;
    lens.perspective.yfov =
        2 * std::atan(BakedCamera::filmWidth / camera.aspect / 2 / camera.focalLengths.front());
    lens.perspective.znear = 0.1;
    lens.perspective.zfar = 10'000;
    nodeAt(node).camera = added(model.cameras, std::move(lens));
    ChannelWriter(model, scene_.frameTime, 0, camera.places.size())
        .addMotion(node, camera.places, camera.places.front());
}

void GlbBuilder::addLightNode(const std::string& name, tinygltf::Light light,
                              std::span<const Transform> places) {
    const int index = addTopNode(name, "light", {places.front()});
    tinygltf::Node& node = nodeAt(index);
    light.name = node.name;
    node.extensions["KHR_lights_punctual"] = tinygltf::Value(
        tinygltf::Value::Object{{"light", tinygltf::Value(added(model.lights, std::move(light)))}});
    ChannelWriter(model, scene_.frameTime, 0, places.size())
        .addMotion(index, places, places.front());
}

/// glTF cannot switch a light off, so outside its own frames it is far below the ground.
void GlbBuilder::addLight(const BakedLight& baked) {
    constexpr float outOfRange = -10'000;
    const Light& light = baked.light;
    std::vector<Transform> places(
        std::max<std::size_t>(scene_.frames, 1),
        {light.position, light.cone ? shiningAlong(light.cone->axis) : Quat(1, 0, 0, 0)});
    for (std::size_t frame = 0; frame < places.size(); ++frame) {
        if (frame < baked.firstFrame || frame >= baked.endFrame) {
            places[frame].translation.y = outOfRange;
        }
    }
    addLightNode(baked.name, punctualLightOf(light), places);
}

/// glTF cannot animate a light's colour.
void GlbBuilder::addSun(const BakedSun& sun) {
    tinygltf::Light light = punctualLightOf({.colour = sun.colours.front(), .range = 0});
    light.type = "directional";
    std::vector<Transform> places;
    places.reserve(sun.toward.size());
    for (const Vec3& toward : sun.toward) {
        places.push_back({Vec3(0), shiningAlong(-toward)});
    }
    addLightNode("sun", std::move(light), places);
}

/// The joints, under one node that has the figure's name.
tinygltf::Skin GlbBuilder::addSkeleton(const BakedFigure& figure, const std::string& prefix,
                                       ChannelWriter& channels) {
    const Clip& clip = figure.clip;
    tinygltf::Skin skin;
    for (const Joint& joint : figure.rig) {
        const int node = addNode(prefix + joint.name, "joint", {joint.rest});
        // One full channel gives the animation its length, even if nothing moves.
        channels.addMotion(node, columnOf(clip.poses, skin.joints.size(), clip.joints), joint.rest,
                           skin.joints.empty());
        skin.joints.push_back(node);
    }
    const int top = addTopNode(figure.name, "figure");
    for (std::size_t joint = 0; joint < figure.rig.size(); ++joint) {
        const int parent = figure.rig[joint].parent;
        nodeAt(parent == noJoint ? top : skin.joints[static_cast<std::size_t>(parent)])
            .children.push_back(skin.joints[joint]);
    }
    // glTF's children inherit a scale, so a joint that stretches only its own mesh does that
    // through a node of its own.
    for (std::size_t joint = 0; joint < figure.rig.size(); ++joint) {
        if (isStretched(clip, joint)) {
            const int node = addNode(nodeAt(skin.joints[joint]).name + ":scale", "scale");
            nodeAt(std::exchange(skin.joints[joint], node)).children.push_back(node);
            channels.addScales(node, columnOf(clip.scales, joint, clip.joints), Vec3(1));
        }
    }
    channels.addPresence(top, std::array{Vec3(1)}, scene_.frames);
    skin.name = nodeAt(top).name;
    return skin;
}

void GlbBuilder::addFigure(const BakedFigure& figure) {
    // A figure by itself keeps its joints' own names, so that its clip fits other copies of it.
    const std::string prefix = manyFigures_ ? figure.name + ':' : "";
    ChannelWriter channels(model, figure.clip.frameTime, figure.firstFrame, figure.clip.frames());
    tinygltf::Skin skin = addSkeleton(figure, prefix, channels);
    if (std::string& name = model.animations.front().name; name.empty()) {
        name = UniqueNames().claim(figure.clip.name, "clip");
    }
    std::optional<int> skinIndex;
    for (const BakedPart& part : figure.parts) {
        if (part.mesh->mesh.triangles.empty()) {
            continue;
        }
        const std::optional<BakedAttachment>& attachment = part.attachment;
        const std::string name =
            prefix + (attachment ? attachment->name + ':' : "") + part.mesh->name;
        // A skinned mesh ignores its parent's transform, so it has no parent.
        const int node = attachment ? addNode(name, "mesh", {attachment->place, attachment->scale})
                                    : addTopNode(name, "mesh");
        nodeAt(node).mesh = meshOf(part, part.mesh->model ? part.mesh->name : name);
        if (attachment) {
            nodeAt(skin.joints.at(attachment->joint)).children.push_back(node);
            continue;
        }
        if (!skinIndex) {
            std::vector<float> numbers;
            for (const glm::mat4& matrix : inverseBindMatrices(figure)) {
                for (int column = 0; column < 4; ++column) {
                    flatten(numbers, matrix[column]);
                }
            }
            skin.inverseBindMatrices = addFloats(model, numbers, 16, BufferTarget::Other);
            skinIndex = added(model.skins, skin);
        }
        nodeAt(node).skin = *skinIndex;
        channels.addMorphWeights(node, part.morphWeights);
    }
}

} // namespace populace::writers
