#pragma once

#include "core/bytes.h"
#include "core/maths.h"

#include <tuple>
#include <variant>
#include <vector>

// Serializes and deserializes whole values. A struct opts in with a `members()` that ties its
// members, or with a free `membersOf(T&)`. An enum opts in with an enumerator `Last`, which bounds
// what is read.

namespace populace {
namespace detail {

template <class T, template <class...> class Template>
constexpr bool isInstanceOf = false;
template <template <class...> class Template, class... Parts>
constexpr bool isInstanceOf<Template<Parts...>, Template> = true;

template <class Variant, std::size_t... Index>
void emplaceAlternative(Variant& variant, std::size_t index,
                        std::index_sequence<Index...> /*all*/) {
    ((index == Index ? void(variant.template emplace<Index>()) : void()), ...);
}

} // namespace detail

inline bool require(ByteWriter& /*writer*/, bool /*holds*/) {
    return true;
}

inline bool require(ByteReader& reader, bool holds) {
    return reader.ok = reader.ok && holds;
}

/// Writes or reads `value`, depending on the stream. A writer does not modify it.
template <class Stream, class T>
void serializeValue(Stream& stream, T& value) {
    const auto each = [&](auto&... parts) { (serializeValue(stream, parts), ...); };
    if constexpr (std::is_same_v<T, bool>) {
        stream.flag(value);
    } else if constexpr (std::is_arithmetic_v<T>) {
        stream.number(value);
    } else if constexpr (std::is_enum_v<T>) {
        stream.number(value);
        require(stream, value <= T::Last);
    } else if constexpr (std::is_same_v<T, std::string>) {
        stream.text(value);
    } else if constexpr (std::is_same_v<T, Vec2>) {
        each(value.x, value.y);
    } else if constexpr (std::is_same_v<T, Vec3>) {
        each(value.x, value.y, value.z);
    } else if constexpr (detail::isInstanceOf<T, std::vector>) {
        stream.count(value, 1);
        std::ranges::for_each(value, each);
    } else if constexpr (detail::isInstanceOf<T, std::optional>) {
        bool given = value.has_value();
        stream.flag(given);
        if (given) {
            each(value ? *value : value.emplace());
        }
    } else if constexpr (detail::isInstanceOf<T, std::variant>) {
        constexpr std::size_t kinds = std::variant_size_v<T>;
        auto index = static_cast<std::uint8_t>(value.index());
        stream.number(index);
        if (require(stream, index < kinds) && index != value.index()) {
            detail::emplaceAlternative(value, index, std::make_index_sequence<kinds>());
        }
        std::visit(each, value);
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply(each, value);
    } else if constexpr (requires { value.members(); }) {
        std::apply(each, value.members());
    } else if constexpr (!std::is_empty_v<T>) {
        std::apply(each, membersOf(value));
    }
}

template <class T>
std::string serialize(T value) {
    ByteWriter writer;
    serializeValue(writer, value);
    return std::move(writer.bytes);
}

/// Returns nothing unless the bytes are exactly one valid value.
template <class T>
std::optional<T> deserialize(std::string_view bytes) {
    ByteReader reader{bytes};
    T value{};
    serializeValue(reader, value);
    return reader.ok && reader.bytes.empty() ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace populace
