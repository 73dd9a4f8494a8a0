#include "formats/vrml/language/value.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace populace::vrml {
namespace {

struct SortRow {
    std::string_view name;
    std::size_t width = 1;
};

constexpr std::array<SortRow, 11> sorts{{{"Bool"},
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
    return sorts.at(static_cast<std::size_t>(sort)).width;
}

std::string FieldType::name() const {
    return std::string(many ? "MF" : "SF").append(sorts.at(static_cast<std::size_t>(sort)).name);
}

std::optional<FieldType> fieldTypeNamed(std::string_view name) {
    if (!name.starts_with("SF") && !name.starts_with("MF")) {
        return std::nullopt;
    }
    const auto row = std::ranges::find(sorts, name.substr(2), &SortRow::name);
    if (row == sorts.end()) {
        return std::nullopt;
    }
    return FieldType{static_cast<Sort>(row - sorts.begin()), name.front() == 'M'};
}

Shared share(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

Shared single(Sort sort, double number) {
    return share({{sort}, {number}});
}

Shared initialValue(FieldType type) {
    Value value{type};
    if (!type.many && type.sort == Sort::Rotation) {
        value.numbers = {0, 0, 1, 0};
    } else if (!type.many && type.sort < Sort::Image) {
        value.numbers.resize(type.width());
    }
    return share(std::move(value));
}

double tamed(double number, Sort sort) {
    const bool whole = sort == Sort::Int32 || sort == Sort::Image;
    const double largest = whole ? 0xffffffff : 1e15;
    const double within = std::isnan(number) ? 0 : std::clamp(number, -largest, largest);
    return whole ? std::trunc(within) : within;
}

} // namespace populace::vrml
