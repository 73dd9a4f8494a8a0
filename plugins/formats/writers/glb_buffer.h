#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace tinygltf {
class Model;
}

// A model's one buffer. Each function adds to it, and returns the index of what it made.

namespace populace::writers {

/// The target of a buffer view. GPUs keep vertices and indices apart.
enum class BufferTarget : std::uint8_t { Vertices, Indices, Other };

/// Counting what has been taken out of its `data`, which may be done at any time.
std::size_t bufferLength(const tinygltf::Model& model);

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, BufferTarget use);

/// An accessor of items that are each `width` floats: 1 to 4, or 16 for a matrix.
int addFloats(tinygltf::Model& model, std::span<const float> numbers, std::size_t width,
              BufferTarget use);
/// An accessor of four joints for each vertex.
int addJoints(tinygltf::Model& model, std::span<const std::uint16_t> joints);
int addIndices(tinygltf::Model& model, std::span<const std::uint32_t> indices);

/// Adds a vector's numbers to a list.
template <class Vector>
void flatten(std::vector<float>& numbers, const Vector& vector) {
    for (int axis = 0; axis < Vector::length(); ++axis) {
        numbers.push_back(vector[axis]);
    }
}

template <class Item>
int added(std::vector<Item>& list, Item item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

} // namespace populace::writers
