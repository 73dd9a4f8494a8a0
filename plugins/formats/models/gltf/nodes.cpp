#include "formats/models/gltf/nodes.h"

#include "core/language.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

const glm::vec4 noRotation(0, 0, 0, 1);

glm::mat4 composed(const Vec3& translation, const glm::vec4& rotation, const Vec3& scale) {
    const Quat turn = glm::normalize(Quat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::mat4(1), translation) * glm::mat4_cast(turn), scale);
}

glm::mat4 transformOf(const Json& node) {
    const std::vector<float> matrix = numbersOf(node, "matrix");
    return matrix.size() == 16
               ? glm::make_mat4(matrix.data())
               : composed(vectorOf(node, "translation", Vec3(0)),
                          vectorOf(node, "rotation", noRotation), vectorOf(node, "scale", Vec3(1)));
}

/// The top nodes of the default scene, or of the whole file if it has no scenes.
std::vector<std::size_t> rootsOf(const GltfFile& file) {
    const Json& root = file.root();
    std::vector<std::size_t> roots;
    if (!listOf(root, "scenes").empty()) {
        const Json& scene = has(root, "scene") ? file.item("scenes", memberOf(root, "scene"))
                                               : listOf(root, "scenes")[0];
        for (const Json& node : listOf(scene, "nodes")) {
            roots.push_back(file.indexOf("nodes", node));
        }
        return roots;
    }
    std::vector<bool> isChild(listOf(root, "nodes").size());
    for (const Json& node : listOf(root, "nodes")) {
        for (const Json& child : listOf(node, "children")) {
            isChild[file.indexOf("nodes", child)] = true;
        }
    }
    for (std::size_t node = 0; node < isChild.size(); ++node) {
        if (!isChild[node]) {
            roots.push_back(node);
        }
    }
    return roots;
}

} // namespace

NodeMap::NodeMap(const GltfFile& file, SourceScene& scene) {
    static const Json none;
    const std::span<const Json> all = listOf(file.root(), "nodes");
    indices_.resize(all.size());
    Nodes& nodes = scene.nodes;
    const auto add = [&](std::size_t index, std::size_t parent) {
        if (indices_[index]) {
            throwInvalid(say("a node has two parents, or is its own ancestor"));
        }
        indices_[index] = nodes.size();
        const Json& source = *sources_.emplace_back(&all[index]);
        const std::string name = textOf(source, "name");
        const glm::mat4 toParent = transformOf(source);
        nodes.push_back({.name = name.empty() ? fmt::format("nodes[{}]", index) : name,
                         .parent = parent,
                         .toParent = toParent,
                         .toWorld = nodes.empty() ? toParent : nodes[parent].toWorld * toParent,
                         .isCameraOrLight = has(source, "camera") ||
                                            !extensionOf(source, "KHR_lights_punctual").is_null()});
    };
    const std::vector<std::size_t> roots = rootsOf(file);
    if (roots.size() != 1) {
        nodes.push_back({.name = "ROOT"});
        sources_.push_back(&none);
    }
    for (const std::size_t root : roots) {
        add(root, 0);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const Json& child : listOf(*sources_[node], "children")) {
            add(file.indexOf("nodes", child), node);
        }
    }
}

std::optional<std::size_t> NodeMap::operator[](const Json& index) const {
    return indices_[indexInto(index, indices_.size(), "nodes")];
}

void addInstances(const Json& source, std::size_t node, Accessors& accessors, Nodes& nodes) {
    const Json& attributes = memberOf(extensionOf(source, "EXT_mesh_gpu_instancing"), "attributes");
    if (attributes.empty()) {
        return;
    }
    const std::size_t count = accessors[attributes.front()].count();
    accessors.file().reserve(
        count * (sizeof(Node) + nodes[node].name.size() + 8 * nodes[node].meshes.size()));
    Node instance = nodes[node];
    instance.parent = node;
    nodes[node].meshes.clear();
    for (std::size_t i = 0; i < count; ++i) {
        const auto at = [&](const char* name, auto otherwise) {
            const Accessor* values =
                has(attributes, name) ? &accessors[memberOf(attributes, name)] : nullptr;
            return values != nullptr && i < values->count() ? values->at(i, otherwise) : otherwise;
        };
        instance.toParent =
            composed(at("TRANSLATION", Vec3(0)), at("ROTATION", noRotation), at("SCALE", Vec3(1)));
        instance.toWorld = nodes[node].toWorld * instance.toParent;
        nodes.push_back(instance);
    }
}

} // namespace populace::models
