#include "glb_buffer.h"

#include <tiny_gltf.h>

#include <algorithm>
#include <bit>

namespace populace::writers {
namespace {

static_assert(std::endian::native == std::endian::little, "glTF's numbers are little-endian");

/// Each view must start on a whole word.
std::size_t wholeWords(std::size_t bytes) {
    return (bytes + 3) / 4 * 4;
}

template <class Number>
int addAccessor(tinygltf::Model& model, std::span<const Number> numbers, int componentType,
                std::size_t width, BufferTarget use) {
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(model, std::as_bytes(numbers), use);
    accessor.componentType = componentType;
    accessor.count = numbers.size() / width;
    accessor.type = width == 1   ? TINYGLTF_TYPE_SCALAR
                    : width == 2 ? TINYGLTF_TYPE_VEC2
                    : width == 3 ? TINYGLTF_TYPE_VEC3
                    : width == 4 ? TINYGLTF_TYPE_VEC4
                                 : TINYGLTF_TYPE_MAT4;
    return added(model.accessors, std::move(accessor));
}

} // namespace

std::size_t bufferLength(const tinygltf::Model& model) {
    return model.bufferViews.empty() ? 0
                                     : wholeWords(model.bufferViews.back().byteOffset +
                                                  model.bufferViews.back().byteLength);
}

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, BufferTarget use) {
    model.buffers.resize(1);
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = bufferLength(model);
    view.byteLength = bytes.size();
    view.target = use == BufferTarget::Vertices  ? TINYGLTF_TARGET_ARRAY_BUFFER
                  : use == BufferTarget::Indices ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER
                                                 : 0;
    const std::size_t start = data.size();
    data.resize(wholeWords(start + bytes.size()));
    std::ranges::copy(bytes, std::as_writable_bytes(std::span(data)).subspan(start).data());
    return added(model.bufferViews, std::move(view));
}

int addFloats(tinygltf::Model& model, std::span<const float> numbers, std::size_t width,
              BufferTarget use) {
    const int index = addAccessor(model, numbers, TINYGLTF_COMPONENT_TYPE_FLOAT, width, use);
    // Times and positions must state their bounds.
    if (width == 1 || (width == 3 && use == BufferTarget::Vertices)) {
        std::vector<double>& least = model.accessors.back().minValues;
        std::vector<double>& most = model.accessors.back().maxValues;
        least.assign(numbers.data(), numbers.data() + width);
        most = least;
        for (std::size_t i = width; i < numbers.size(); ++i) {
            least[i % width] = std::min<double>(least[i % width], numbers[i]);
            most[i % width] = std::max<double>(most[i % width], numbers[i]);
        }
    }
    return index;
}

int addJoints(tinygltf::Model& model, std::span<const std::uint16_t> joints) {
    return addAccessor(model, joints, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 4,
                       BufferTarget::Vertices);
}

int addIndices(tinygltf::Model& model, std::span<const std::uint32_t> indices) {
    // The largest index of each size is reserved for primitive restart.
    if (std::ranges::max(indices) >= UINT16_MAX) {
        return addAccessor(model, indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 1,
                           BufferTarget::Indices);
    }
    const std::vector<std::uint16_t> narrow(indices.begin(), indices.end());
    return addAccessor(model, std::span(narrow), TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, 1,
                       BufferTarget::Indices);
}

} // namespace populace::writers
