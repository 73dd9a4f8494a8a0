#include "formats/models/gltf/reader.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/models/assimp/reader.h"
#include "formats/models/gltf/primitives.h"
#include "formats/models/gltf/vrm.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

void checkExtensions(const Json& root, SourceScene& scene) {
    static const std::set<std::string> known{"EXT_mesh_gpu_instancing",
                                             "EXT_meshopt_compression",
                                             "EXT_texture_webp",
                                             "KHR_draco_mesh_compression",
                                             "KHR_materials_emissive_strength",
                                             "KHR_materials_pbrSpecularGlossiness",
                                             "KHR_materials_unlit",
                                             "KHR_mesh_quantization",
                                             "KHR_texture_transform",
                                             "VRM",
                                             "VRMC_springBone",
                                             "VRMC_vrm",
                                             "VRMC_vrm_animation"};
    const auto unknownIn = [&](const char* list) {
        std::vector<std::string> names;
        for (const Json& name : listOf(root, list)) {
            if (name.is_string() && !known.contains(name.get<std::string>())) {
                names.push_back(printable(name.get<std::string>()));
            }
        }
        return names;
    };
    if (const std::vector<std::string> lacking = unknownIn("extensionsRequired");
        !lacking.empty()) {
        throw GltfError{
            say("the file requires {}, which Populace cannot read; export it without that",
                fmt::format("{}", fmt::join(lacking, ", ")))};
    }
    std::ranges::copy(unknownIn("extensionsUsed"),
                      std::inserter(scene.leftOut, scene.leftOut.end()));
}

std::vector<BoneBinding> readBones(const Json& skin, const NodeMap& nodeMap, Accessors& accessors) {
    const Accessor* matrices = has(skin, "inverseBindMatrices")
                                   ? &accessors[memberOf(skin, "inverseBindMatrices")]
                                   : nullptr;
    std::vector<BoneBinding> bones;
    for (const Json& joint : listOf(skin, "joints")) {
        const std::optional<std::size_t> node = nodeMap[joint];
        const std::size_t first = 16 * bones.size();
        if (!node) {
            throwInvalid(say("a skin has a joint that is not in its scene"));
        }
        if (matrices != nullptr && first + 16 > matrices->numbers.size()) {
            throwInvalid(say("a skin has fewer bind matrices than joints"));
        }
        bones.push_back({*node, matrices != nullptr ? glm::make_mat4(&matrices->numbers[first])
                                                    : glm::mat4(1)});
    }
    return bones;
}

void readMeshes(const NodeMap& nodeMap, Accessors& accessors, GltfMaterials& materials,
                SourceScene& scene) {
    const GltfFile& file = accessors.file();
    // A mesh is read once for each skin that it is used with.
    std::map<std::pair<const Json*, const Json*>, std::vector<std::size_t>> known;
    for (std::size_t node = 0; node < nodeMap.size(); ++node) {
        const Json& source = nodeMap.sourceOf(node);
        if (!has(source, "mesh")) {
            continue;
        }
        const Json& mesh = file.item("meshes", memberOf(source, "mesh"));
        const Json* skin =
            has(source, "skin") ? &file.item("skins", memberOf(source, "skin")) : nullptr;
        const auto [meshes, isNew] = known.try_emplace({&mesh, skin});
        if (isNew) {
            const std::vector<BoneBinding> bones =
                skin != nullptr ? readBones(*skin, nodeMap, accessors) : std::vector<BoneBinding>();
            for (const Json& primitive : listOf(mesh, "primitives")) {
                meshes->second.push_back(scene.meshes.size());
                scene.meshes.push_back(
                    readPrimitive(mesh, primitive, bones, accessors, materials, scene));
            }
        }
        scene.nodes[node].meshes = meshes->second;
        scene.nodes[node].morphWeights =
            numbersOf(has(source, "weights") ? source : mesh, "weights");
        addInstances(source, node, accessors, scene.nodes);
    }
}

/// `width` is the count of numbers in a value, or 0 for as many as there are. Keys that are out of
/// order are passed over, and of two at one time the later wins.
Channel readChannel(const Json& sampler, std::size_t width, Accessors& accessors) {
    const std::vector<float>& times = accessors[memberOf(sampler, "input")].numbers;
    const std::vector<float>& values = accessors[memberOf(sampler, "output")].numbers;
    accessors.file().reserve(times.size() * sizeof(double) + values.size() * sizeof(float));
    const std::string mode = textOf(sampler, "interpolation");
    Channel channel{.interpolation = mode == "STEP"          ? Interpolation::Step
                                     : mode == "CUBICSPLINE" ? Interpolation::Cubic
                                                             : Interpolation::Linear};
    const std::size_t valuesInKey = channel.interpolation == Interpolation::Cubic ? 3 : 1;
    const std::size_t stride =
        width > 0 ? valuesInKey * width : values.size() / std::max<std::size_t>(times.size(), 1);
    if (stride * times.size() > values.size()) {
        throwInvalid(say("an animation has fewer values than keys"));
    }
    for (std::size_t key = 0; key < times.size(); ++key) {
        if (!channel.times.empty() && times[key] == channel.times.back()) {
            channel.times.pop_back();
            channel.values.resize(channel.values.size() - stride);
        }
        if (std::isfinite(times[key]) &&
            (channel.times.empty() || times[key] > channel.times.back())) {
            channel.times.push_back(times[key]);
            std::ranges::copy(std::span(values).subspan(key * stride, stride),
                              std::back_inserter(channel.values));
        }
    }
    return channel;
}

SourceAnimation readAnimation(const Json& source, const NodeMap& nodeMap, Accessors& accessors) {
    static const std::map<std::string, std::pair<Channel Track::*, std::size_t>> paths{
        {"translation", {&Track::translation, 3}},
        {"rotation", {&Track::rotation, 4}},
        {"scale", {&Track::scale, 3}},
        {"weights", {&Track::weights, 0}}};
    SourceAnimation animation{textOf(source, "name")};
    const std::span<const Json> samplers = listOf(source, "samplers");
    for (const Json& channel : listOf(source, "channels")) {
        const Json& target = memberOf(channel, "target");
        const auto path = paths.find(textOf(target, "path"));
        // Any other target belongs to an extension, which is named as left out.
        const auto node = has(target, "node") ? nodeMap[memberOf(target, "node")] : std::nullopt;
        if (node && path != paths.end()) {
            const Json& sampler =
                samplers[indexInto(memberOf(channel, "sampler"), samplers.size(), "samplers")];
            animation.tracks[*node].*path->second.first =
                readChannel(sampler, path->second.second, accessors);
        }
    }
    return animation;
}

SourceScene readScene(GltfFile& file, Textures textures) {
    SourceScene scene;
    checkExtensions(file.root(), scene);
    if (!listOf(file.root(), "cameras").empty()) {
        scene.leftOut.insert(say("cameras"));
    }
    if (listOf(file.root(), "scenes").size() > 1) {
        scene.leftOut.insert(say("scenes other than the default one"));
    }
    Accessors accessors(file);
    GltfMaterials materials(file, textures, scene);
    const NodeMap nodeMap(file, scene);
    readMeshes(nodeMap, accessors, materials, scene);
    for (const Json& animation : listOf(file.root(), "animations")) {
        scene.animations.push_back(readAnimation(animation, nodeMap, accessors));
    }
    readVrm(file, nodeMap, scene);
    scene.images = std::move(textures).take();
    return scene;
}

} // namespace

Result<SourceScene> readGltf(const std::filesystem::path& path, const SearchPath& searchPath) {
    try {
        GltfFile file(path, searchPath);
        Diagnostics warnings;
        SourceScene scene = readScene(file, Textures(searchPath, warnings));
        return {std::move(scene), std::move(warnings)};
    } catch (const IsGltf1&) {
        return readWithAssimp(path, searchPath);
    } catch (const GltfError& fault) {
        return error(fault.message);
    }
}

} // namespace populace::models
