#include "formats/models/gltf/accessors.h"

#include "core/language.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

#include <cstring>

namespace populace::models {
namespace {

struct ComponentType {
    std::size_t bytes = 0;
    float (*read)(const char*) = nullptr;
    float largest = 1; ///< The value that stands for 1, if it is normalized.
};

template <class Number>
ComponentType componentType() {
    const auto read = [](const char* bytes) {
        Number number = 0;
        std::memcpy(&number, bytes, sizeof number);
        return static_cast<float>(number);
    };
    return {sizeof(Number), read,
            std::is_integral_v<Number> ? static_cast<float>(std::numeric_limits<Number>::max())
                                       : 1};
}

ComponentType componentTypeOf(const Json& object) {
    switch (sizeOf(object, "componentType")) {
    case 5120:
        return componentType<std::int8_t>();
    case 5121:
        return componentType<std::uint8_t>();
    case 5122:
        return componentType<std::int16_t>();
    case 5123:
        return componentType<std::uint16_t>();
    case 5125:
        return componentType<std::uint32_t>();
    case 5126:
        return componentType<float>();
    default:
        throwInvalid(say("a {} is out of range", inQuotes("componentType")));
    }
}

std::size_t widthOf(const Json& accessor) {
    static const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const auto found = widths.find(textOf(accessor, "type"));
    if (found == widths.end()) {
        throwInvalid(say("a {} is out of range", inQuotes("type")));
    }
    return found->second;
}

/// Reads from where an object's `bufferView` and `byteOffset` say, or gives zeros if it has no
/// view.
std::vector<float> readElements(GltfFile& file, const Json& place, const ComponentType& type,
                                std::size_t count, std::size_t width) {
    file.reserve(count * width * sizeof(float));
    const Json& view = memberOf(place, "bufferView");
    if (view.is_null() || count == 0) {
        return std::vector<float>(count * width);
    }
    const std::string_view bytes = file.view(view);
    const std::size_t offset = sizeOf(place, "byteOffset");
    const std::size_t size = width * type.bytes;
    const std::size_t stride = std::max(sizeOf(file.item("bufferViews", view), "byteStride"), size);
    if (offset + (count - 1) * stride + size > bytes.size()) {
        throwInvalid(say("an accessor runs past the end of its buffer view"));
    }
    std::vector<float> numbers(count * width);
    for (std::size_t element = 0; element < count; ++element) {
        for (std::size_t i = 0; i < width; ++i) {
            numbers[element * width + i] =
                type.read(&bytes[offset + element * stride + i * type.bytes]);
        }
    }
    return numbers;
}

void applySparse(Accessor& values, GltfFile& file, const Json& sparse, const ComponentType& type) {
    const std::size_t count = sizeOf(sparse, "count");
    const Json& indices = memberOf(sparse, "indices");
    const std::vector<float> places =
        readElements(file, indices, componentTypeOf(indices), count, 1);
    const std::vector<float> changes =
        readElements(file, memberOf(sparse, "values"), type, count, values.width);
    for (std::size_t i = 0; i < count; ++i) {
        if (!(places[i] >= 0 && places[i] < static_cast<double>(values.count()))) {
            throwInvalid(say("a {} is out of range", inQuotes("sparse")));
        }
        std::copy_n(&changes[i * values.width], values.width,
                    &values.numbers[static_cast<std::size_t>(places[i]) * values.width]);
    }
}

} // namespace

const Accessor& Accessors::operator[](const Json& index) {
    const auto [known, isNew] = decoded_.try_emplace(file_.indexOf("accessors", index));
    Accessor& values = known->second;
    if (!isNew) {
        return values;
    }
    const Json& accessor = file_.item("accessors", index);
    const ComponentType type = componentTypeOf(accessor);
    values.width = widthOf(accessor);
    values.numbers = readElements(file_, accessor, type, sizeOf(accessor, "count"), values.width);
    if (has(accessor, "sparse")) {
        applySparse(values, file_, memberOf(accessor, "sparse"), type);
    }
    if (flagOf(accessor, "normalized") && type.largest > 1) {
        for (float& number : values.numbers) {
            number = std::max(number / type.largest, -1.F);
        }
    }
    return values;
}

} // namespace populace::models
