#include "formats/models/gltf/primitives.h"

#include "asset/srgb.h"
#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/models/flatten.h"
#include "formats/models/gltf/compression.h"
#include "formats/models/source_mesh.h"

#include <nlohmann/json.hpp>
#include <unordered_map>

namespace populace::models {
namespace {

enum PrimitiveMode : std::uint8_t { Triangles = 4, TriangleStrip, TriangleFan };

std::string describeUnread(const std::string& attribute) {
    return attribute.starts_with("COLOR_")      ? say("extra vertex colours ({})", attribute)
           : attribute.starts_with("TEXCOORD_") ? say("extra UV sets ({})", attribute)
                                                : attribute;
}

/// A primitive's vertex attributes, whether or not they are compressed.
class Attributes {
public:
    Attributes(const Json& primitive, Accessors& accessors)
        : primitive_(primitive), accessors_(accessors) {
        if (!extensionOf(primitive, "KHR_draco_mesh_compression").is_null()) {
            draco_ = decodeDraco(accessors.file(), primitive);
        }
        const Accessor* positions = find("POSITION");
        count_ = positions != nullptr ? positions->count() : 0;
    }

    std::size_t count() const { return count_; }

    /// Null if it has none of that name.
    const Accessor* find(const std::string& name) {
        asked_.insert(name);
        if (draco_ && draco_->attributes.contains(name)) {
            return &draco_->attributes.at(name);
        }
        return findIn(memberOf(primitive_, "attributes"), name.c_str());
    }

    /// The same in the primitive's attributes, or in one of its morph targets.
    const Accessor* findIn(const Json& attributes, const char* name) const {
        const Accessor* found =
            has(attributes, name) ? &accessors_[memberOf(attributes, name)] : nullptr;
        if (found != nullptr && found->count() < count_) {
            throwInvalid(say("a mesh has fewer values of {} than it has vertices", name));
        }
        return found;
    }

    /// Null if the vertices are in order.
    const std::vector<float>* indices() const {
        if (draco_) {
            return &draco_->indices;
        }
        return has(primitive_, "indices") ? &accessors_[memberOf(primitive_, "indices")].numbers
                                          : nullptr;
    }

    /// Adds the names of those that nobody asked for.
    void listUnread(std::set<std::string>& names) const {
        for (const auto& entry : memberOf(primitive_, "attributes").items()) {
            if (!asked_.contains(entry.key())) {
                names.insert(describeUnread(printable(entry.key())));
            }
        }
    }

private:
    const Json& primitive_;
    Accessors& accessors_;
    std::optional<DracoMesh> draco_;
    std::size_t count_ = 0;
    std::set<std::string> asked_;
};

std::vector<Triangle> trianglesOf(const Attributes& attributes, std::size_t mode,
                                  std::set<std::string>& leftOut) {
    const std::vector<float>* indices = attributes.indices();
    const std::size_t corners = indices != nullptr ? indices->size() : attributes.count();
    const std::size_t count =
        mode == Triangles ? corners / 3 : std::max<std::size_t>(corners, 2) - 2;
    if (count > maxTriangles) {
        throw GltfError{tooManyTriangles(count).message};
    }
    constexpr std::uint32_t noVertex = UINT32_MAX;
    const auto at = [&](std::size_t corner) {
        const double index = indices != nullptr ? (*indices)[corner] : static_cast<double>(corner);
        return index >= 0 && index < static_cast<double>(attributes.count())
                   ? static_cast<std::uint32_t>(index)
                   : noVertex;
    };
    std::vector<Triangle> triangles(count);
    for (std::size_t i = 0; i < count; ++i) {
        triangles[i] = mode == Triangles ? Triangle{at(3 * i), at(3 * i + 1), at(3 * i + 2)}
                       : mode == TriangleStrip
                           ? Triangle{at(i), at(i + 1 + i % 2), at(i + 2 - i % 2)}
                           : Triangle{at(i + 1), at(i + 2), at(0)};
    }
    if (std::erase_if(triangles,
                      [](const Triangle& it) { return std::ranges::max(it) == noVertex; }) > 0) {
        leftOut.insert(say("faces that name a vertex which their mesh does not have"));
    }
    return triangles;
}

/// Primitives may share one long list of vertices. Renumbers the triangles to use only their own,
/// and returns those vertices' indices in the list.
std::vector<std::uint32_t> compact(std::vector<Triangle>& triangles) {
    std::vector<std::uint32_t> used;
    std::unordered_map<std::uint32_t, std::uint32_t> newIndices(triangles.size());
    for (Triangle& corners : triangles) {
        for (std::uint32_t& corner : corners) {
            const auto [entry, isNew] =
                newIndices.try_emplace(corner, static_cast<std::uint32_t>(used.size()));
            if (isNew) {
                used.push_back(corner);
            }
            corner = entry->second;
        }
    }
    return used;
}

void readVertices(Mesh& mesh, std::span<const std::uint32_t> used, Attributes& attributes,
                  const GltfMaterials::Use& use) {
    mesh.vertices.assign(used.size(), {.colour = rgb(0xffffff), .material = use.material});
    const auto read = [&](const std::string& name, auto store) {
        const Accessor* values = attributes.find(name);
        for (std::size_t i = 0; values != nullptr && i < used.size(); ++i) {
            store(mesh.vertices[i], values->at(used[i], glm::vec4(0, 0, 0, 1)));
        }
        return values != nullptr;
    };
    read("POSITION", [](Vertex& vertex, const glm::vec4& value) { vertex.position = value; });
    if (read("NORMAL", [](Vertex& vertex, const glm::vec4& value) {
            vertex.normal = directionOrZero(value);
        })) {
        fillMissingNormals(mesh);
    }
    read("TANGENT", [](Vertex& vertex, const glm::vec4& value) {
        vertex.tangent = {unitOr(directionOrZero(value), Vec3(1, 0, 0)), value.w < 0 ? -1 : 1};
    });
    read("COLOR_0", [&](Vertex& vertex, const glm::vec4& value) {
        // In this order, NaN becomes 0.
        const glm::vec4 colour = glm::min(glm::max(glm::vec4(0), value), 1.F);
        vertex.colour = fromLinear(colour);
        vertex.opacity =
            use.usesAlpha ? static_cast<std::uint8_t>(std::lround(opaque * colour.a)) : opaque;
    });
    for (std::size_t set = 0; set < maxUvSets; ++set) {
        const UvSource source = use.uvSources.at(set).value_or(UvSource{set});
        read(fmt::format("TEXCOORD_{}", source.texCoord),
             [&](Vertex& vertex, const glm::vec4& value) {
                 vertex.uvSet(set) = soundUv(source.transform * Vec3(value.x, value.y, 1));
             });
    }
}

std::vector<Influences> readSkin(std::span<const std::uint32_t> used, Attributes& attributes,
                                 std::size_t bones, std::set<std::string>& leftOut) {
    std::vector<std::pair<const Accessor*, const Accessor*>> sets;
    while (const Accessor* joints = attributes.find(fmt::format("JOINTS_{}", sets.size()))) {
        const Accessor* weights = attributes.find(fmt::format("WEIGHTS_{}", sets.size()));
        if (weights == nullptr) {
            break;
        }
        sets.emplace_back(joints, weights);
    }
    std::vector<Influences> skin(sets.empty() || bones == 0 ? 0 : used.size());
    std::vector<JointWeight> pulls;
    for (std::size_t vertex = 0; vertex < skin.size(); ++vertex) {
        pulls.clear();
        for (const auto& [jointSet, weightSet] : sets) {
            const glm::vec4 joints = jointSet->at(used[vertex], glm::vec4(0));
            const glm::vec4 weights = weightSet->at(used[vertex], glm::vec4(0));
            for (int i = 0; i < 4; ++i) {
                if (joints[i] >= 0 && joints[i] < static_cast<float>(bones)) {
                    pulls.push_back({static_cast<std::uint16_t>(joints[i]), weights[i]});
                } else if (weights[i] > 0) {
                    throwInvalid(say("a vertex names a joint that its skin does not have"));
                }
            }
        }
        skin[vertex] = keptInfluences(pulls, leftOut);
    }
    return skin;
}

MorphTarget readMorph(const Json& target, std::span<const std::uint32_t> used,
                      const Attributes& attributes) {
    const std::array lists{attributes.findIn(target, "POSITION"),
                           attributes.findIn(target, "NORMAL"),
                           attributes.findIn(target, "TANGENT")};
    MorphTarget morph;
    for (std::uint32_t vertex = 0; vertex < used.size(); ++vertex) {
        const auto at = [&](std::size_t list) {
            return lists.at(list) != nullptr ? lists.at(list)->at(used[vertex], Vec3(0)) : Vec3(0);
        };
        if (const MorphOffset offset{vertex, at(0), at(1), at(2)}; offset != MorphOffset{vertex}) {
            morph.offsets.push_back(offset);
        }
    }
    return morph;
}

/// By custom the names are in the mesh's extras, or in the primitive's.
std::string morphName(const Json& mesh, const Json& primitive, std::size_t target) {
    for (const Json* holder : {&mesh, &primitive}) {
        const Json& names = memberOf(memberOf(*holder, "extras"), "targetNames");
        if (names.is_array() && target < names.size() && names[target].is_string()) {
            return names[target].get<std::string>();
        }
    }
    return {};
}

} // namespace

SourceMesh readPrimitive(const Json& mesh, const Json& primitive,
                         std::span<const BoneBinding> bones, Accessors& accessors,
                         GltfMaterials& materials, SourceScene& scene) {
    const std::size_t mode = sizeOf(primitive, "mode", Triangles);
    if (mode < Triangles || mode > TriangleFan) {
        scene.hasPointsOrLines = true;
        return {};
    }
    Attributes attributes(primitive, accessors);
    if (attributes.count() == 0) {
        return {};
    }
    SourceMesh source;
    source.mesh.triangles = trianglesOf(attributes, mode, scene.leftOut);
    const std::vector<std::uint32_t> used = compact(source.mesh.triangles);
    GltfFile& file = accessors.file();
    file.reserve(used.size() * sizeof(Vertex) + source.mesh.triangles.size() * sizeof(Triangle));
    readVertices(source.mesh, used, attributes, materials[memberOf(primitive, "material")]);
    source.skin = readSkin(used, attributes, bones.size(), scene.leftOut);
    if (!source.skin.empty()) {
        file.reserve(bones.size_bytes());
        source.bones.assign(bones.begin(), bones.end());
    }
    for (const Json& target : listOf(primitive, "targets")) {
        MorphTarget morph = readMorph(target, used, attributes);
        morph.name = morphName(mesh, primitive, source.morphs.size());
        file.reserve(morph.offsets.size() * sizeof(MorphOffset) + used.size());
        source.morphs.push_back(std::move(morph));
        if (has(target, "TEXCOORD_0") || has(target, "COLOR_0")) {
            scene.leftOut.insert(say("the UVs and colours of morph targets"));
        }
    }
    // Without normals, glTF has flat faces. Only plain scenery has those by default.
    const bool mayMove = has(file.root(), "skins") || has(file.root(), "animations");
    if (attributes.find("NORMAL") == nullptr &&
        (mayMove || attributes.find("COLOR_0") != nullptr)) {
        for (Vertex& vertex : source.mesh.vertices) {
            vertex.crease = 0;
        }
    }
    attributes.listUnread(scene.leftOut);
    return source;
}

} // namespace populace::models
