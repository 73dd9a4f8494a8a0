#pragma once

#include "formats/models/gltf/file.h"

namespace populace::models {

/// An accessor's elements as floats, whatever type they were stored in.
struct Accessor {
    std::size_t width = 1; ///< The numbers in each element.
    std::vector<float> numbers;

    std::size_t count() const { return numbers.size() / width; }
    /// The first numbers of an element. Those that it lacks stay as in `vector`.
    template <class Vector>
    Vector at(std::size_t index, Vector vector) const {
        for (int axis = 0; axis < std::min(Vector::length(), static_cast<int>(width)); ++axis) {
            vector[axis] = numbers[index * width + static_cast<std::size_t>(axis)];
        }
        return vector;
    }
};

/// Decodes each of a file's accessors on first use.
class Accessors {
public:
    explicit Accessors(GltfFile& file) : file_(file) {}

    GltfFile& file() const { return file_; }
    const Accessor& operator[](const Json& index);

private:
    GltfFile& file_;
    std::map<std::size_t, Accessor> decoded_;
};

} // namespace populace::models
