#include "formats/models/gltf/vrm.h"

#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

/// Exporters write -1 for no node, and a file is of use without these parts, so they are lenient.
std::optional<std::size_t> nodeOf(const Json& index, const NodeMap& nodeMap) {
    return index.is_number_unsigned() ? nodeMap[index] : std::nullopt;
}

/// VRM 0 counts the thumb's bones as it does a finger's.
std::string asInVrm1(std::string bone) {
    for (const auto& [from, to] :
         {std::pair<std::string_view, const char*>("ThumbProximal", "ThumbMetacarpal"),
          {"ThumbIntermediate", "ThumbProximal"}}) {
        if (bone.ends_with(from)) {
            return bone.replace(bone.size() - from.size(), from.size(), to);
        }
    }
    return bone;
}

/// VRM 0 gives vectors as objects, in Unity's left-handed axes.
Vec3 unityVector(const Json& vector) {
    return {numberOf(vector, "x", 0), numberOf(vector, "y", 0), -numberOf(vector, "z", 0)};
}

Vec3 gravityOf(const Json& settings, const Vec3& direction) {
    return numberOf(settings, "gravityPower", 0) * unitOr(direction, Vec3(0));
}

/// The colliders of the groups that a spring lists.
std::vector<std::uint32_t> collidersOf(const Json& spring,
                                       std::span<const std::vector<std::uint32_t>> groups) {
    std::set<std::uint32_t> colliders;
    for (const Json& group : listOf(spring, "colliderGroups")) {
        if (group.is_number_unsigned() && group.get<std::size_t>() < groups.size()) {
            const std::vector<std::uint32_t>& listed = groups[group.get<std::size_t>()];
            colliders.insert(listed.begin(), listed.end());
        }
    }
    return {colliders.begin(), colliders.end()};
}

void readExpressions0(const Json& vrm, const NodeMap& nodeMap, SourceScene& scene) {
    for (const Json& group : listOf(memberOf(vrm, "blendShapeMaster"), "blendShapeGroups")) {
        const std::string preset = textOf(group, "presetName");
        SourceExpression expression{preset.empty() || preset == "unknown" ? textOf(group, "name")
                                                                          : preset};
        for (const Json& bind : listOf(group, "binds")) {
            for (std::size_t node = 0; node < nodeMap.size(); ++node) {
                const Json& mesh = memberOf(nodeMap.sourceOf(node), "mesh");
                if (mesh.is_number() && mesh == memberOf(bind, "mesh") &&
                    memberOf(bind, "index").is_number_unsigned()) {
                    expression.bindings.push_back(
                        {node,
                         {static_cast<std::uint32_t>(sizeOf(bind, "index")),
                          numberOf(bind, "weight", 100) / 100}});
                }
            }
        }
        scene.expressions.push_back(std::move(expression));
    }
}

/// A spring of VRM 0 names its roots, and all that hangs from those swings.
void readSprings0(const Json& springs, const NodeMap& nodeMap, SourceScene& scene) {
    std::vector<std::vector<std::uint32_t>> groups;
    for (const Json& group : listOf(springs, "colliderGroups")) {
        groups.emplace_back();
        for (const Json& sphere : listOf(group, "colliders")) {
            const Vec3 centre = unityVector(memberOf(sphere, "offset"));
            groups.back().push_back(static_cast<std::uint32_t>(scene.springColliders.size()));
            scene.springColliders.push_back({nodeOf(memberOf(group, "node"), nodeMap).value_or(0),
                                             {0, centre, centre, numberOf(sphere, "radius", 0)}});
        }
    }
    std::vector<const Json*> groupOf(nodeMap.size());
    for (const Json& group : listOf(springs, "boneGroups")) {
        for (const Json& root : listOf(group, "bones")) {
            if (const auto node = nodeOf(root, nodeMap)) {
                groupOf[*node] = &group;
            }
        }
    }
    for (std::size_t node = 0; node < groupOf.size(); ++node) {
        groupOf[node] =
            groupOf[node] != nullptr ? groupOf[node] : groupOf[scene.nodes[node].parent];
        if (const Json* group = groupOf[node]) {
            // The specification spells "stiffiness" so.
            scene.springs.push_back(
                {node,
                 {0, numberOf(*group, "stiffiness", 1), numberOf(*group, "dragForce", 0.5F),
                  numberOf(*group, "hitRadius", 0),
                  gravityOf(*group, unityVector(memberOf(*group, "gravityDir"))),
                  collidersOf(*group, groups),
                  nodeOf(memberOf(*group, "center"), nodeMap).has_value()}});
        }
    }
}

void readVrm0(const Json& vrm, const NodeMap& nodeMap, SourceScene& scene) {
    for (const Json& bone : listOf(memberOf(vrm, "humanoid"), "humanBones")) {
        if (const auto node = nodeOf(memberOf(bone, "node"), nodeMap)) {
            scene.nodes[*node].humanBone = asInVrm1(textOf(bone, "bone"));
        }
    }
    readExpressions0(vrm, nodeMap, scene);
    readSprings0(memberOf(vrm, "secondaryAnimation"), nodeMap, scene);
    for (const Json& material : listOf(vrm, "materialProperties")) {
        if (textOf(material, "shader") == "VRM/MToon") {
            scene.leftOut.insert("VRM/MToon");
        }
    }
}

void readVrm1(const Json& vrm, const NodeMap& nodeMap, SourceScene& scene) {
    for (const auto& bone : memberOf(memberOf(vrm, "humanoid"), "humanBones").items()) {
        if (const auto node = nodeOf(memberOf(bone.value(), "node"), nodeMap)) {
            scene.nodes[*node].humanBone = bone.key();
        }
    }
    for (const char* kind : {"preset", "custom"}) {
        for (const auto& entry : memberOf(memberOf(vrm, "expressions"), kind).items()) {
            SourceExpression& expression =
                scene.expressions.emplace_back(SourceExpression{entry.key()});
            for (const Json& bind : listOf(entry.value(), "morphTargetBinds")) {
                if (const auto node = nodeOf(memberOf(bind, "node"), nodeMap)) {
                    expression.bindings.push_back(
                        {*node,
                         {static_cast<std::uint32_t>(sizeOf(bind, "index")),
                          numberOf(bind, "weight", 1)}});
                }
            }
        }
    }
}

void readSprings1(const Json& springs, const NodeMap& nodeMap, SourceScene& scene) {
    const std::size_t first = scene.springColliders.size();
    for (const Json& collider : listOf(springs, "colliders")) {
        const Json& shapes = memberOf(collider, "shape");
        const Json& shape = memberOf(shapes, has(shapes, "capsule") ? "capsule" : "sphere");
        const Vec3 from = vectorOf(shape, "offset", Vec3(0));
        scene.springColliders.push_back(
            {nodeOf(memberOf(collider, "node"), nodeMap).value_or(0),
             {0, from, vectorOf(shape, "tail", from), numberOf(shape, "radius", 0)}});
    }
    std::vector<std::vector<std::uint32_t>> groups;
    for (const Json& group : listOf(springs, "colliderGroups")) {
        groups.emplace_back();
        for (const Json& index : listOf(group, "colliders")) {
            groups.back().push_back(static_cast<std::uint32_t>(
                first + indexInto(index, scene.springColliders.size() - first, "colliders")));
        }
    }
    for (const Json& spring : listOf(springs, "springs")) {
        for (const Json& joint : listOf(spring, "joints")) {
            if (const auto node = nodeOf(memberOf(joint, "node"), nodeMap)) {
                scene.springs.push_back(
                    {*node,
                     {0, numberOf(joint, "stiffness", 1), numberOf(joint, "dragForce", 0.5F),
                      numberOf(joint, "hitRadius", 0),
                      gravityOf(joint, vectorOf(joint, "gravityDir", Vec3(0, -1, 0))),
                      collidersOf(spring, groups),
                      nodeOf(memberOf(spring, "center"), nodeMap).has_value()}});
            }
        }
    }
}

} // namespace

void readVrm(const GltfFile& file, const NodeMap& nodeMap, SourceScene& scene) {
    readVrm0(extensionOf(file.root(), "VRM"), nodeMap, scene);
    readVrm1(extensionOf(file.root(), "VRMC_vrm"), nodeMap, scene);
    readVrm1(extensionOf(file.root(), "VRMC_vrm_animation"), nodeMap, scene);
    readSprings1(extensionOf(file.root(), "VRMC_springBone"), nodeMap, scene);
}

} // namespace populace::models
