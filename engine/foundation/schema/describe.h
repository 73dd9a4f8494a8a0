#pragma once

#include "core/colour.h"
#include "core/text.h"
#include "schema/catalogue.h"

#include <algorithm>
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

/// Assigns the values of a valid record to a struct. Its other members are left unchanged.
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

/// Returns a record that holds every member of the struct.
template <Described T>
Record capture(const T& object) {
    return captureRecord(&object, T::schema());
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

template <class T>
constexpr Type typeOf() {
    if constexpr (Described<T>) {
        return Type::Group;
    } else if constexpr (std::is_same_v<T, Record>) {
        return Type::Extension;
    } else if constexpr (std::is_same_v<T, bool>) {
        return Type::Flag;
    } else if constexpr (std::is_enum_v<T>) {
        return Type::Choice;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::is_integral_v<T> ? Type::Integer : Type::Number;
    } else if constexpr (std::is_same_v<T, std::string>) {
        return Type::Text;
    } else if constexpr (std::is_same_v<T, Colour>) {
        return Type::Colour;
    } else {
        return T::length() == 2 ? Type::Pair : Type::Triple;
    }
}

template <class T>
void describe(Property& property) {
    if constexpr (isList<T> || isOptional<T>) {
        property.list = isList<T>;
        describe<typename T::value_type>(property);
    } else {
        property.type = typeOf<T>();
        if constexpr (Described<T>) {
            property.members = &T::schema();
        }
    }
}

template <class T>
std::optional<Value> valueOf(const T& member, const Property& property) {
    if constexpr (isList<T>) {
        List items;
        for (const auto& item : member) {
            items.push_back(*valueOf(item, property));
        }
        return items.empty() ? std::nullopt : std::optional<Value>(std::move(items));
    } else if constexpr (isOptional<T>) {
        return member ? valueOf(*member, property) : std::nullopt;
    } else if constexpr (Described<T>) {
        return capture(member);
    } else if constexpr (std::is_same_v<T, Record>) {
        return member.fields.empty() ? std::nullopt : std::optional<Value>(member);
    } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, std::string>) {
        return member;
    } else if constexpr (std::is_enum_v<T>) {
        return property.names.at(static_cast<std::size_t>(member)).key;
    } else if constexpr (std::is_same_v<T, float>) {
        return shortestDouble(member);
    } else if constexpr (std::is_arithmetic_v<T>) {
        return static_cast<double>(member);
    } else if constexpr (std::is_same_v<T, Colour>) {
        return toText(member);
    } else if constexpr (T::length() == 2) {
        return glm::dvec2(shortestDouble(member.x), shortestDouble(member.y));
    } else {
        return glm::dvec3(shortestDouble(member.x), shortestDouble(member.y),
                          shortestDouble(member.z));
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
        // The keys of one plugin do not apply to another, so a change of kind drops them.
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

template <auto Member, class Owner>
void assignMember(void* owner, const Property& property, const Value& value, Random random) {
    assign(static_cast<Owner*>(owner)->*Member, property, value, random);
}

} // namespace detail

/// The file key of a struct member, so that code need not repeat the string.
template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
const std::string& keyOf() {
    static const std::string& key =
        std::ranges::find(Owner::schema(), &detail::assignMember<Member, Owner>, &Property::assign)
            ->key;
    return key;
}

/// The property of one member. Name the `Owner` when the member comes from a base of it.
template <auto Member, class Owner = decltype(detail::ownerOf(Member))>
Property row(Row written) {
    static const Owner initial{};
    Property property{std::move(written)};
    detail::describe<std::remove_cvref_t<decltype(initial.*Member)>>(property);
    property.capture = [](const void* owner, const Property& self) {
        return detail::valueOf(static_cast<const Owner*>(owner)->*Member, self);
    };
    property.defaultValue = property.capture(&initial, property);
    property.assign = &detail::assignMember<Member, Owner>;
    return property;
}

} // namespace populace
