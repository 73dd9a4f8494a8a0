#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace populace::vrml {

/// An index into a scene's nodes.
using NodeId = std::uint32_t;

enum class BaseType : std::uint8_t {
    Bool,
    Int32,
    Float,
    Time,
    Vec2f,
    Vec3f,
    Color,
    Rotation,
    Image,
    String,
    Node
};

struct FieldType {
    BaseType baseType = BaseType::Bool;
    bool many = false; ///< MF rather than SF.

    /// The numbers in one item, if it is made of a fixed count of them.
    std::size_t width() const;
    std::string name() const;
    bool operator==(const FieldType&) const = default;
};

std::optional<FieldType> fieldTypeNamed(std::string_view name);

/// What a field holds or an event carries. Only the list that suits its type is used.
struct Value {
    FieldType type;
    std::vector<double> numbers;
    std::vector<std::string> texts;
    std::vector<NodeId> nodes;
    /// The file that it was written in; its addresses are relative to that.
    std::size_t source = 0;

    /// These give 0 or nothing where the list is too short.
    double number(std::size_t index = 0) const {
        return index < numbers.size() ? numbers[index] : 0;
    }
    std::string text() const { return texts.empty() ? std::string() : texts.front(); }
    bool isTrue() const { return number() != 0; }
    std::size_t items() const { return numbers.size() / type.width(); }
};

/// A value never changes, so fields, events and copies of a scene share it.
using SharedValue = std::shared_ptr<const Value>;

SharedValue makeShared(Value value);
SharedValue makeScalar(BaseType baseType, double number);
SharedValue initialValue(FieldType type);

/// Keeps a number finite, and within what its type and a float can hold.
double sanitised(double number, BaseType baseType);

} // namespace populace::vrml
