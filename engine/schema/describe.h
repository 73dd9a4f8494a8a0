#pragma once

#include "core/colour.h"
#include "core/text.h"
#include "schema/catalogue.h"

#include <type_traits>

// Ties table rows to struct members:
//
//     const Schema& Hearing::schema() {
//         static const Schema rows = {
//             row<&Hearing::radius>({.key = "radius", .label = "Radius", .unit = "m", ...}),
//         };
//         return rows;
//     }

namespace populace {

template <class T>
concept Described = requires { T::schema(); };

/// Lays a valid record over a struct, whose other members stay as they are.
template <Described T>
void overlay(T& object, const Record& record, Random random) {
    assignRecord(&object, T::schema(), record, random);
}

template <Described T>
T resolve(const Record& record, Random random = {}) {
    T object{};
    overlay(object, record, random);
    return object;
}

namespace detail {

template <class T>
constexpr bool isList = false;
template <class T>
constexpr bool isList<std::vector<T>> = true;

template <class T>
constexpr bool isOptional = false;
template <class T>
constexpr bool isOptional<std::optional<T>> = true;

template <class Owner, class T>
Owner ownerOf(T Owner::*);

/// Fills in the type of a property, and its default if `initial` is not null.
template <class T>
void describe(Property& property, const T* initial) {
    const auto is = [&](Type type, auto toValue) {
        property.type = type;
        if (initial != nullptr) {
            property.fallback = Value(toValue(*initial));
        }
    };
    if constexpr (isList<T> || isOptional<T>) {
        property.list = isList<T>;
        describe<typename T::value_type>(property, nullptr);
    } else if constexpr (Described<T>) {
        property.type = Type::Group;
        property.members = &T::schema();
    } else if constexpr (std::is_same_v<T, Record>) {
        property.type = Type::Extension;
    } else if constexpr (std::is_same_v<T, bool>) {
        is(Type::Flag, [](bool flag) { return flag; });
    } else if constexpr (std::is_enum_v<T>) {
        is(Type::Choice,
           [&](T one) { return property.names.at(static_cast<std::size_t>(one)).key; });
    } else if constexpr (std::is_integral_v<T>) {
        is(Type::Integer, [](T number) { return static_cast<double>(number); });
    } else if constexpr (std::is_floating_point_v<T>) {
        is(Type::Number, [](T number) { return asWritten(number); });
    } else if constexpr (std::is_same_v<T, std::string>) {
        is(Type::Text, [](const T& text) { return text; });
    } else if constexpr (std::is_same_v<T, Colour>) {
        is(Type::Colour, [](Colour colour) { return toText(colour); });
    } else if constexpr (std::is_same_v<T, glm::vec2>) {
        is(Type::Pair, [](T at) { return glm::dvec2(asWritten(at.x), asWritten(at.y)); });
    } else {
        static_assert(std::is_same_v<T, glm::vec3>, "no property has this type");
        is(Type::Triple,
           [](T at) { return glm::dvec3(asWritten(at.x), asWritten(at.y), asWritten(at.z)); });
    }
}

template <class T>
void assign(T& member, const Property& property, const Value& value, Random random) {
    if constexpr (isList<T>) {
        if (!property.accumulates) {
            member.clear();
        }
        for (const Value& item : std::get<List>(value)) {
            const Random own = random[member.size()];
            assign(member.emplace_back(), property, item, own);
        }
    } else if constexpr (isOptional<T>) {
        assign(member.emplace(), property, value, random);
    } else if constexpr (Described<T>) {
        overlay(member, std::get<Record>(value), random);
    } else if constexpr (std::is_same_v<T, Record>) {
        // One plugin's keys mean nothing to another.
        const auto& record = std::get<Record>(value);
        if (member.text(kindKey) != record.text(kindKey)) {
            member = {};
        }
        for (const Field& field : record.fields) {
            member.set(field.key, field.value);
        }
    } else if constexpr (std::is_enum_v<T>) {
        member = static_cast<T>(findName(property, std::get<std::string>(value)) -
                                property.names.data());
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        member = std::get<T>(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        member = static_cast<T>(numberOf(property, value, random));
    } else if constexpr (std::is_same_v<T, Colour>) {
        member = parseColour(std::get<std::string>(value)).value_or(Colour{});
    } else {
        member = T(std::get<glm::vec<T::length(), double>>(value));
    }
}

} // namespace detail

/// The property of one member. Name the `Owner` when the member comes from a base of it.
template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
Property row(Row written) {
    static const Owner initial{};
    Property property{std::move(written)};
    detail::describe(property, &(initial.*Member));
    property.assign = [](void* owner, const Property& self, const Value& value, Random random) {
        detail::assign(static_cast<Owner*>(owner)->*Member, self, value, random);
    };
    return property;
}

} // namespace populace
