#include "usd_meshes.h"

#include "asset/bounding_box.h"
#include "asset/skin.h"
#include "asset/srgb.h"
#include "primitives.h"
#include "usd_text.h"

namespace populace::writers {
namespace {

std::string vertexPrimvar(std::string_view declaration, const std::string& values,
                          std::string_view more = {}) {
    return fmt::format("{} = {} (\ninterpolation = \"vertex\"\n{})\n", declaration, values, more);
}

std::string geometryOf(const BakedMesh& part, const Primitive& primitive,
                       const Material& material) {
    const Mesh& mesh = part.mesh;
    const auto each = [&](const auto& valueOf, int decimals) {
        return usdArray(
            primitive.vertices, [&](std::uint32_t i) { return valueOf(mesh.vertices[i]); },
            decimals);
    };
    BoundingBox bounds;
    for (const std::uint32_t vertex : primitive.vertices) {
        bounds.add(mesh.vertices[vertex].position);
    }
    // A model in small units needs more decimals.
    const int decimals = glm::length(bounds.size()) < 0.5F ? 7 : 5;
    std::string text = fmt::format(
        "uniform token subdivisionScheme = \"none\"\nuniform bool doubleSided = {:d}\n"
        "int[] faceVertexCounts = {}\nint[] faceVertexIndices = {}\npoint3f[] points = {}\n",
        material.twoSided, usdList(std::vector(primitive.corners.size() / 3, 3)),
        usdList(primitive.corners), each(std::mem_fn(&Vertex::position), decimals));
    if (part.skin.empty()) { // A viewer would cull a skinned mesh by where it is modelled.
        text += fmt::format("float3[] extent = [{},{}]\n", usdValue(bounds.low, decimals),
                            usdValue(bounds.high, decimals));
    }
    if (mesh.vertices[primitive.vertices.front()].hasNormal()) {
        text += vertexPrimvar("normal3f[] normals", each(std::mem_fn(&Vertex::normal), 3));
    }
    for (std::size_t set = 0; set < maxUvSets; ++set) {
        const auto isRead = [&](const TextureMap& map) {
            return map.image != noImage && map.uvSet == set;
        };
        const auto isSet = [&](std::uint32_t i) { return mesh.vertices[i].uvSet(set) != Vec2(0); };
        if (std::ranges::any_of(material.maps, isRead) ||
            std::ranges::any_of(primitive.vertices, isSet)) {
            const auto fromBottom = [&](const Vertex& it) {
                return Vec2(it.uvSet(set).x, 1 - it.uvSet(set).y);
            };
            text += vertexPrimvar("texCoord2f[] primvars:" + usdUvName(set), each(fromBottom, 5));
        }
    }
    return text;
}

/// Fills the piece's palette too.
std::string vertexColoursOf(const Mesh& mesh, const Primitive& primitive, const Material& material,
                            UsdMeshes::Piece& piece) {
    std::map<Colour, std::size_t> known;
    std::vector<std::size_t> indices;
    for (const std::uint32_t vertex : primitive.vertices) {
        const Colour colour = mesh.vertices[vertex].colour;
        const auto [entry, isNew] = known.try_emplace(colour, known.size());
        if (isNew) {
            piece.palette.push_back(toLinear(colour) * Vec3(material.baseColour));
        }
        indices.push_back(entry->second);
    }
    const std::string colours = usdArray(piece.palette, std::identity(), 4);
    std::string text = known.size() == 1
                           ? fmt::format("color3f[] primvars:displayColor = {}\n", colours)
                           : vertexPrimvar("color3f[] primvars:displayColor", colours) +
                                 "int[] primvars:displayColor:indices = " + usdList(indices) + '\n';
    if (material.alphaMode != AlphaMode::Opaque) {
        const auto opacityOf = [&](std::uint32_t i) {
            return material.baseColour.a * static_cast<float>(mesh.vertices[i].opacity) / opaque;
        };
        text += vertexPrimvar("float[] primvars:displayOpacity",
                              usdArray(primitive.vertices, opacityOf, 3));
    }
    return text;
}

std::string skinOf(std::span<const Influences> skin, const Primitive& primitive) {
    const std::size_t width = influencesInUse(skin);
    std::vector<std::uint16_t> joints;
    std::vector<float> weights;
    for (const std::uint32_t vertex : primitive.vertices) {
        for (std::size_t i = 0; i < width; ++i) {
            joints.push_back(skin[vertex].joints.at(i));
            weights.push_back(skin[vertex].weights.at(i));
        }
    }
    const std::string size = fmt::format("elementSize = {}\n", width);
    return vertexPrimvar("int[] primvars:skel:jointIndices", usdList(joints), size) +
           vertexPrimvar("float[] primvars:skel:jointWeights", usdArray(weights, std::identity()),
                         size);
}

std::string blendShapePrims(const std::string& path, std::span<const MorphTarget> morphs,
                            std::span<const std::string> tokens, const Primitive& primitive) {
    UniqueNames names;
    std::vector<std::string> ownTokens;
    std::vector<std::string> targets;
    std::string prims;
    for (std::size_t index = 0; index < morphs.size(); ++index) {
        std::vector<std::uint32_t> points;
        std::vector<const MorphOffset*> offsets;
        for (const MorphOffset& offset : morphs[index].offsets) {
            if (const auto own = primitive.known.find(offset.vertex);
                own != primitive.known.end() && glm::length(offset.position) > 2e-6F) {
                points.push_back(own->second);
                offsets.push_back(&offset);
            }
        }
        if (!points.empty()) {
            const std::string name = usdName(names, morphs[index].name, "shape");
            ownTokens.push_back(tokens[index]);
            targets.push_back(fmt::format("<{}/{}>", path, name));
            prims += fmt::format("def BlendShape \"{}\" {{\nuniform vector3f[] offsets = {}\n"
                                 "uniform int[] pointIndices = {}\n}}\n",
                                 name, usdArray(offsets, std::mem_fn(&MorphOffset::position)),
                                 usdList(points));
        }
    }
    return prims.empty()
               ? prims
               : fmt::format(
                     "uniform token[] skel:blendShapes = {}\nrel skel:blendShapeTargets = {}\n{}",
                     usdList(ownTokens), usdList(targets), prims);
}

} // namespace

UsdMeshes::Written UsdMeshes::write(const BakedMesh& mesh) {
    const std::string name = usdName(names_, mesh.name, "mesh");
    Written written;
    UniqueNames shapes;
    for (const MorphTarget& morph : mesh.morphs) {
        written.blendShapes.push_back(usdString(name + ':' + usdName(shapes, morph.name, "shape")));
    }
    UniqueNames children;
    std::string text = fmt::format("def Xform \"{}\" {{\n", name);
    for (const Primitive& primitive : primitivesOf(mesh.mesh)) {
        const Material material = materialOf(mesh, primitive.material, primitive.translucent);
        Piece& piece = written.pieces.emplace_back(Piece{
            usdName(children, material.name, "mesh"), "", primitive.material, material.baseColour});
        piece.materialName = usdName(children, piece.name + "_material", "");
        const std::string materialPath = fmt::format("/{}/{}", name, piece.materialName);
        text +=
            fmt::format("def Mesh \"{}\" (\nprepend apiSchemas = [\"MaterialBindingAPI\"{}]\n) {{\n"
                        "rel material:binding = <{}>\n",
                        piece.name, mesh.skin.empty() ? "" : ",\"SkelBindingAPI\"", materialPath);
        text += geometryOf(mesh, primitive, material);
        if (material.maps.at(Material::BaseColour).image == noImage) {
            text += vertexColoursOf(mesh.mesh, primitive, material, piece);
        }
        if (!mesh.skin.empty()) {
            text += skinOf(mesh.skin, primitive);
            text += blendShapePrims(fmt::format("/{}/{}", name, piece.name), mesh.morphs,
                                    written.blendShapes, primitive);
        }
        text += "}\n" + materials_.primOf(materialPath, material, mesh.model);
    }
    written.reference = fmt::format("@./{}@</{}>", layers_.add(text + "}\n"), name);
    return written;
}

const UsdMeshes::Written& UsdMeshes::of(const std::shared_ptr<const BakedMesh>& mesh) {
    auto& [source, written] = known_[mesh.get()];
    if (source.expired()) {
        source = mesh;
        written = write(*mesh);
    }
    return written;
}

std::string pieceOverrides(const UsdMeshes::Written& mesh, const BakedPart& part,
                           const std::string& binding) {
    std::string text;
    for (const UsdMeshes::Piece& piece : mesh.pieces) {
        std::string attributes = binding;
        if (const std::optional<Colour> colour = part.colourOf(piece.material)) {
            const Vec3 light = toLinear(*colour);
            const auto tinted = [&](const Vec3& own) { return own * light; };
            if (piece.palette.empty()) {
                text += fmt::format("over \"{}\" {{\n{}}}\n", piece.materialName,
                                    baseColourOverride(piece.baseColour * glm::vec4(light, 1)));
            } else {
                attributes += fmt::format("color3f[] primvars:displayColor = {}\n",
                                          usdArray(piece.palette, tinted, 4));
            }
        }
        if (!attributes.empty()) {
            text += fmt::format(
                "over \"{}\" {}{{\n{}}}\n", piece.name,
                binding.empty() ? "" : "(\nprepend apiSchemas = [\"SkelBindingAPI\"]\n) ",
                attributes);
        }
    }
    return text;
}

} // namespace populace::writers
