#include "formats/models/assimp/reader.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/models/assimp/loader.h"
#include "formats/models/assimp/materials.h"
#include "formats/models/assimp/meshes.h"
#include "formats/models/flatten.h"

#include <assimp/scene.h>

namespace populace::models {
namespace {

constexpr double usualTicksPerSecond = 25;

Nodes listNodes(const aiScene& scene) {
    Nodes nodes;
    std::vector<std::pair<const aiNode*, std::size_t>> found{{scene.mRootNode, 0}};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const auto [source, parent] = found[next];
        const glm::mat4 toParent = matrixOf(source->mTransformation[0]);
        nodes.push_back({source->mName.C_Str(),
                         {source->mMeshes, source->mMeshes + source->mNumMeshes},
                         parent,
                         toParent,
                         next == 0 ? toParent : nodes[parent].toWorld * toParent});
        std::erase_if(nodes.back().meshes,
                      [&](std::size_t mesh) { return mesh >= scene.mNumMeshes; });
        for (const aiNode* child : std::span(source->mChildren, source->mNumChildren)) {
            found.emplace_back(child, next);
        }
    }
    return nodes;
}

NodeNames nameNodes(const Nodes& nodes) {
    NodeNames named;
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::size_t& known = named.try_emplace(nodes[node].name, node).first->second;
        known = nodes[known].meshes.empty() ? known : node;
    }
    return named;
}

void markCamerasAndLights(const aiScene& source, const NodeNames& names, SourceScene& scene) {
    const auto mark = [&](const aiString& name, const std::string& kind) {
        scene.leftOut.insert(kind);
        if (const auto node = names.find(name.C_Str()); node != names.end()) {
            scene.nodes[node->second].isCameraOrLight = true;
        }
    };
    for (const aiCamera* camera : std::span(source.mCameras, source.mNumCameras)) {
        mark(camera->mName, say("cameras"));
    }
    for (const aiLight* light : std::span(source.mLights, source.mNumLights)) {
        mark(light->mName, say("lights"));
    }
}

/// Passes over keys that are out of order. `numbersOf` gives a key's value.
template <class Key>
Channel channelOf(const Key* keys, unsigned count, double ticksPerSecond, const auto& numbersOf) {
    Channel channel;
    for (const Key& key : std::span(keys, count)) {
        const double seconds = key.mTime / ticksPerSecond;
        if (std::isfinite(seconds) && (channel.times.empty() || seconds > channel.times.back())) {
            channel.times.push_back(seconds);
            std::ranges::copy(numbersOf(key), std::back_inserter(channel.values));
        }
    }
    return channel;
}

void addMorphTracks(SourceAnimation& converted, const aiAnimation& animation, double rate,
                    const SourceScene& scene) {
    for (const aiMeshMorphAnim* keys :
         std::span(animation.mMorphMeshChannels, animation.mNumMorphMeshChannels)) {
        const std::string_view name = keys->mName.C_Str(); // FBX's are named `node*0`.
        const auto node = std::ranges::find_if(scene.nodes, [&](const Node& it) {
            return !it.meshes.empty() && it.name == name.substr(0, name.rfind('*'));
        });
        if (node == scene.nodes.end()) {
            continue;
        }
        // A key lists only some targets, and the others keep their weights.
        std::vector<float> weights(scene.meshes[node->meshes.front()].morphs.size());
        const auto weightsAt = [&](const aiMeshMorphKey& key) {
            for (unsigned i = 0; i < key.mNumValuesAndWeights; ++i) {
                if (key.mValues[i] < weights.size()) {
                    weights[key.mValues[i]] = static_cast<float>(key.mWeights[i]);
                }
            }
            return weights;
        };
        converted.tracks[static_cast<std::size_t>(node - scene.nodes.begin())].weights =
            channelOf(keys->mKeys, keys->mNumKeys, rate, weightsAt);
    }
}

SourceAnimation convertAnimation(const aiAnimation& animation, const NodeNames& names,
                                 const SourceScene& scene) {
    const double rate =
        animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : usualTicksPerSecond;
    const auto vector = [](const aiVectorKey& key) {
        return std::array{key.mValue.x, key.mValue.y, key.mValue.z};
    };
    const auto rotation = [](const aiQuatKey& key) {
        return std::array{key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
    };
    SourceAnimation converted{animation.mName.C_Str()};
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
        if (const auto node = keys != nullptr ? names.find(keys->mNodeName.C_Str()) : names.end();
            node != names.end()) {
            converted.tracks[node->second] = {
                channelOf(keys->mPositionKeys, keys->mNumPositionKeys, rate, vector),
                channelOf(keys->mRotationKeys, keys->mNumRotationKeys, rate, rotation),
                channelOf(keys->mScalingKeys, keys->mNumScalingKeys, rate, vector)};
        }
    }
    addMorphTracks(converted, animation, rate, scene);
    return converted;
}

Status addMeshes(const aiScene& source, const NodeNames& names, Textures& textures,
                 SourceScene& scene) {
    std::map<unsigned, std::int16_t> materials;
    for (const aiMesh* mesh : std::span(source.mMeshes, source.mNumMeshes)) {
        const aiMaterial* material = mesh->mMaterialIndex < source.mNumMaterials
                                         ? source.mMaterials[mesh->mMaterialIndex]
                                         : nullptr;
        // Assimp makes up a grey material for a mesh that has none, which would dim its own
        // colours.
        if (material == nullptr || (material->GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) &&
                                    mesh->HasVertexColors(0))) {
            scene.meshes.push_back(convertMesh(*mesh, noMaterial, names, scene));
            continue;
        }
        const auto [known, isNew] = materials.try_emplace(
            mesh->mMaterialIndex, static_cast<std::int16_t>(materials.size()));
        if (materials.size() > maxMaterials) {
            return tooManyMaterials();
        }
        if (isNew) {
            scene.materials.push_back(convertMaterial(source, *material, textures, scene.leftOut));
        }
        scene.meshes.push_back(convertMesh(*mesh, known->second, names, scene));
    }
    return Done{};
}

} // namespace

Result<SourceScene> readWithAssimp(const std::filesystem::path& file,
                                   const SearchPath& searchPath) {
    const Result<Scene> loaded = loadScene(file, searchPath);
    if (!loaded) {
        return loaded.diagnostics();
    }
    const aiScene& source = **loaded;
    Diagnostics warnings = loaded.diagnostics();
    SourceScene scene{listNodes(source)};
    const NodeNames names = nameNodes(scene.nodes);
    markCamerasAndLights(source, names, scene);
    Textures textures(searchPath, warnings);
    if (const Status added = addMeshes(source, names, textures, scene); !added) {
        return added.diagnostics();
    }
    scene.images = std::move(textures).take();
    for (const aiAnimation* animation : std::span(source.mAnimations, source.mNumAnimations)) {
        scene.animations.push_back(convertAnimation(*animation, names, scene));
    }
    // Assimp joins Collada's animations into one, named after whichever node came first.
    if (scene.animations.size() == 1 && names.contains(scene.animations.front().name)) {
        scene.animations.front().name.clear();
    }
    return {std::move(scene), std::move(warnings)};
}

} // namespace populace::models
