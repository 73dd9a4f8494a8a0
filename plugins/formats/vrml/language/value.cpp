#include "formats/vrml/language/value.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace populace::vrml {
namespace {

struct BaseTypeInfo {
    std::string_view name;
    std::size_t width = 1;
};

constexpr std::array<BaseTypeInfo, 11> baseTypes{{{"Bool"},
                                                  {"Int32"},
                                                  {"Float"},
                                                  {"Time"},
                                                  {"Vec2f", 2},
                                                  {"Vec3f", 3},
                                                  {"Color", 3},
                                                  {"Rotation", 4},
                                                  {"Image"},
                                                  {"String"},
                                                  {"Node"}}};

} // namespace

std::size_t FieldType::width() const {
    return baseTypes.at(static_cast<std::size_t>(baseType)).width;
}

std::string FieldType::name() const {
    return std::string(many ? "MF" : "SF")
        .append(baseTypes.at(static_cast<std::size_t>(baseType)).name);
}

std::optional<FieldType> fieldTypeNamed(std::string_view name) {
    if (!name.starts_with("SF") && !name.starts_with("MF")) {
        return std::nullopt;
    }
    const auto row = std::ranges::find(baseTypes, name.substr(2), &BaseTypeInfo::name);
    if (row == baseTypes.end()) {
        return std::nullopt;
    }
    return FieldType{static_cast<BaseType>(row - baseTypes.begin()), name.front() == 'M'};
}

SharedValue makeShared(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

SharedValue makeScalar(BaseType baseType, double number) {
    return makeShared({{baseType}, {number}});
}

SharedValue initialValue(FieldType type) {
    Value value{type};
    if (!type.many && type.baseType == BaseType::Rotation) {
        value.numbers = {0, 0, 1, 0};
    } else if (!type.many && type.baseType < BaseType::Image) {
        value.numbers.resize(type.width());
    }
    return makeShared(std::move(value));
}

double sanitised(double number, BaseType baseType) {
    const bool whole = baseType == BaseType::Int32 || baseType == BaseType::Image;
    const double largest = whole ? 0xffffffff : 1e15;
    const double within = std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
    return whole ? std::trunc(within) : within;
}

} // namespace populace::vrml
