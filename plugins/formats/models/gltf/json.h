#pragma once

#include "core/maths.h"

#include <nlohmann/json_fwd.hpp>

#include <span>
#include <string>
#include <vector>

namespace populace::models {

// Reading a glTF file's JSON. A member that is absent takes its default, and one of the wrong type
// is an error.

using Json = nlohmann::json;

/// Thrown at whatever makes a file unreadable, and caught by `readGltf`.
struct GltfError {
    std::string message;
};

/// Throws the error for a file that breaks the specification in this way.
[[noreturn]] void throwInvalid(const std::string& cause);

/// Null if there is no such member.
const Json& memberOf(const Json& object, const char* key);
const Json& extensionOf(const Json& object, const char* name);
bool has(const Json& object, const char* key);
/// The items of a member that is a list.
std::span<const Json> listOf(const Json& object, const char* key);

std::string textOf(const Json& object, const char* key);
bool flagOf(const Json& object, const char* key);
float numberOf(const Json& object, const char* key, float otherwise);
std::vector<float> numbersOf(const Json& object, const char* key);
/// A count, an offset or an index.
std::size_t sizeOf(const Json& object, const char* key, std::size_t otherwise = 0);
/// An index into `count` items. `list` names them, for the error.
std::size_t indexInto(const Json& index, std::size_t count, const char* list);

template <class Vector>
Vector vectorOf(const Json& object, const char* key, Vector vector) {
    const std::vector<float> numbers = numbersOf(object, key);
    for (int axis = 0; axis < std::min(Vector::length(), static_cast<int>(numbers.size()));
         ++axis) {
        vector[axis] = numbers[static_cast<std::size_t>(axis)];
    }
    return vector;
}

} // namespace populace::models
