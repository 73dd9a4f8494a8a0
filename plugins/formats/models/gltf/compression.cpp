#include "formats/models/gltf/compression.h"

#include "core/language.h"

#include <draco/compression/decode.h>
#include <meshoptimizer.h>
#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

[[noreturn]] void throwDamaged(const char* codec) {
    throwInvalid(say("its {} data is damaged", codec));
}

void applyFilter(std::string& bytes, const std::string& filter, std::size_t count,
                 std::size_t stride) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else if (!filter.empty() && filter != "NONE") {
        throwDamaged("meshopt");
    }
}

Accessor valuesOf(const draco::PointAttribute& attribute, std::uint32_t points) {
    Accessor values{attribute.num_components()};
    values.numbers.resize(points * values.width);
    for (std::uint32_t point = 0; point < points; ++point) {
        const draco::AttributeValueIndex index = attribute.mapped_index(draco::PointIndex(point));
        if (index >= static_cast<std::uint32_t>(attribute.size()) ||
            !attribute.ConvertValue(index, &values.numbers[point * values.width])) {
            throwDamaged("Draco");
        }
    }
    return values;
}

} // namespace

std::string decodeMeshopt(std::string_view packed, const Json& extension) {
    constexpr std::size_t maxStride = 256;
    const std::size_t count = sizeOf(extension, "count");
    const std::size_t stride = sizeOf(extension, "byteStride");
    const std::string mode = textOf(extension, "mode");
    const bool fitsIndices = stride == 2 || stride == 4;
    const auto decode =
        mode == "ATTRIBUTES" && stride > 0 && stride % 4 == 0 && stride <= maxStride
            ? meshopt_decodeVertexBuffer
        : mode == "TRIANGLES" && fitsIndices && count % 3 == 0
            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexBuffer)
        : mode == "INDICES" && fitsIndices
            ? static_cast<decltype(&meshopt_decodeVertexBuffer)>(meshopt_decodeIndexSequence)
            : nullptr;
    std::string bytes(count * stride, 0);
    if (decode == nullptr ||
        decode(bytes.data(), count, stride, reinterpret_cast<const unsigned char*>(packed.data()),
               packed.size()) != 0) {
        throwDamaged("meshopt");
    }
    applyFilter(bytes, textOf(extension, "filter"), count, stride);
    return bytes;
}

DracoMesh decodeDraco(GltfFile& file, const Json& primitive) {
    const Json& extension = extensionOf(primitive, "KHR_draco_mesh_compression");
    const std::string_view packed = file.view(memberOf(extension, "bufferView"));
    draco::DecoderBuffer buffer;
    buffer.Init(packed.data(), packed.size());
    auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) {
        throwDamaged("Draco");
    }
    draco::Mesh& mesh = *decoded.value();
    DracoMesh result;
    for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
        for (const draco::PointIndex& corner : mesh.face(face)) {
            result.indices.push_back(static_cast<float>(corner.value()));
        }
    }
    const Json& ids = memberOf(extension, "attributes");
    for (const auto& entry : ids.items()) {
        const char* name = entry.key().c_str();
        const int id = mesh.GetAttributeIdByUniqueId(static_cast<std::uint32_t>(sizeOf(ids, name)));
        if (id < 0) {
            throwDamaged("Draco");
        }
        // The accessor says whether integers are normalized.
        if (const Json& accessor = memberOf(memberOf(primitive, "attributes"), name);
            !accessor.is_null()) {
            draco::PointAttribute& attribute = *mesh.attribute(id);
            attribute.set_normalized(flagOf(file.item("accessors", accessor), "normalized"));
            file.reserve(sizeof(float) * mesh.num_points() * attribute.num_components());
            result.attributes[name] = valuesOf(attribute, mesh.num_points());
        }
    }
    return result;
}

} // namespace populace::models
