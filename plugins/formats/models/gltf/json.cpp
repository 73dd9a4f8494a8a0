#include "formats/models/gltf/json.h"

#include "core/language.h"
#include "core/text.h"

#include <nlohmann/json.hpp>

namespace populace::models {
namespace {

/// A member, or null if it is absent.
const Json& typedMember(const Json& object, const char* key,
                        bool (Json::*isOfType)() const noexcept) {
    const Json& member = memberOf(object, key);
    if (!member.is_null() && !(member.*isOfType)()) {
        throwInvalid(say("a {} has a value of the wrong type", inQuotes(key)));
    }
    return member;
}

/// Larger numbers mean nothing in a model, and could not be stored.
float boundedNumber(const Json& number, const char* key) {
    constexpr double largest = 1e11;
    if (!number.is_number()) {
        throwInvalid(say("a {} has a value of the wrong type", inQuotes(key)));
    }
    return static_cast<float>(std::clamp(number.get<double>(), -largest, largest));
}

bool isWholeBelow(const Json& number, double limit) {
    const double value = number.is_number() ? number.get<double>() : -1;
    return value >= 0 && value < limit && value == std::floor(value);
}

} // namespace

void throwInvalid(const std::string& cause) {
    throw GltfError{say("the model cannot be read ({}); export it again", cause)};
}

const Json& memberOf(const Json& object, const char* key) {
    static const Json none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

const Json& extensionOf(const Json& object, const char* name) {
    return memberOf(memberOf(object, "extensions"), name);
}

bool has(const Json& object, const char* key) {
    return !memberOf(object, key).is_null();
}

std::span<const Json> listOf(const Json& object, const char* key) {
    const Json& list = typedMember(object, key, &Json::is_array);
    return list.is_null() ? std::span<const Json>() : list.get_ref<const Json::array_t&>();
}

std::string textOf(const Json& object, const char* key) {
    const Json& text = typedMember(object, key, &Json::is_string);
    return text.is_null() ? "" : text.get<std::string>();
}

bool flagOf(const Json& object, const char* key) {
    return typedMember(object, key, &Json::is_boolean) == true;
}

float numberOf(const Json& object, const char* key, float otherwise) {
    return has(object, key) ? boundedNumber(memberOf(object, key), key) : otherwise;
}

std::vector<float> numbersOf(const Json& object, const char* key) {
    std::vector<float> numbers;
    for (const Json& number : listOf(object, key)) {
        numbers.push_back(boundedNumber(number, key));
    }
    return numbers;
}

std::size_t sizeOf(const Json& object, const char* key, std::size_t otherwise) {
    if (!has(object, key)) {
        return otherwise;
    }
    if (!isWholeBelow(memberOf(object, key), INT32_MAX)) {
        throwInvalid(say("a {} is out of range", inQuotes(key)));
    }
    return memberOf(object, key).get<std::size_t>();
}

std::size_t indexInto(const Json& index, std::size_t count, const char* list) {
    if (!isWholeBelow(index, static_cast<double>(count))) {
        throwInvalid(say("it names an item that its {} do not have", inQuotes(list)));
    }
    return index.get<std::size_t>();
}

} // namespace populace::models
