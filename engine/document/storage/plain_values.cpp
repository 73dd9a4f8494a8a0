#include "storage/plain_values.h"

#include "core/overloaded.h"
#include "core/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace populace {
namespace {

std::optional<bool> parseFlag(std::string_view text) {
    for (const auto& [word, flag] : {std::pair{"true", true},
                                     {"false", false},
                                     {"yes", true},
                                     {"no", false},
                                     {"on", true},
                                     {"off", false}}) {
        if (equalsIgnoringCase(text, word)) {
            return flag;
        }
    }
    return std::nullopt;
}

Value scalarValue(const Property& property, const std::string& text) {
    if (const Name* name = findName(property, text)) {
        return name->key;
    }
    if (property.type == Type::Flag && parseFlag(text)) {
        return *parseFlag(text);
    }
    if (property.type == Type::Number || property.type == Type::Integer) {
        if (const auto number = parseNumber(text)) {
            return *number;
        }
    }
    return text;
}

std::optional<double> numberAt(const Node* node) {
    return node == nullptr ? std::nullopt : parseNumber(node->text);
}

template <class Point>
Value pointValue(const Node& node) {
    Point point{};
    for (int axis = 0; axis < Point::length(); ++axis) {
        const auto number = numberAt(&node.children[static_cast<std::size_t>(axis)]);
        if (!number) {
            return Verbatim{};
        }
        point[axis] = *number;
    }
    return point;
}

std::string inDoubleQuotes(std::string_view text) {
    std::string escaped = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            escaped += {'\\', letter};
        } else if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') {
            escaped += fmt::format("\\x{:02x}", static_cast<int>(letter));
        } else {
            escaped += letter;
        }
    }
    return escaped + '"';
}

bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
}

} // namespace

Value plainValue(const Property& property, const Node& node) {
    if (node.form == Node::Form::Scalar) {
        return scalarValue(property, node.text);
    }
    const std::size_t count = node.children.size();
    if (node.form == Node::Form::Sequence && (count == 2 || count == 3)) {
        return count == 2 ? pointValue<glm::dvec2>(node) : pointValue<glm::dvec3>(node);
    }
    const auto min = numberAt(node.find("min"));
    const auto max = numberAt(node.find("max"));
    return min && max && count == 2 ? Value(Range{*min, *max}) : Verbatim{};
}

std::string scalarText(std::string_view text) {
    const auto harmless = [](char letter) {
        return isLetter(letter) ||
               std::string_view("0123456789 -./'()").find(letter) != std::string_view::npos;
    };
    const bool plain = !text.empty() && isLetter(text.front()) && text.back() != ' ' &&
                       std::ranges::all_of(text, harmless) && !parseFlag(text) &&
                       !equalsIgnoringCase(text, "null");
    return plain ? std::string(text) : inDoubleQuotes(text);
}

std::string flowText(const Node& node) {
    if (node.form == Node::Form::Null) {
        return "null";
    }
    if (node.form == Node::Form::Scalar) {
        const bool typed = !node.quoted && (parseNumber(node.text) || parseFlag(node.text));
        return typed ? node.text : scalarText(node.text);
    }
    const bool map = node.form == Node::Form::Map;
    std::string text;
    for (const Node& child : node.children) {
        text += fmt::format("{}{}{}", text.empty() ? "" : ", ",
                            map ? scalarText(child.key) + ": " : "", flowText(child));
    }
    return map ? "{" + text + "}" : "[" + text + "]";
}

std::string withMarker(std::string_view marker, std::string text) {
    if (marker.empty()) {
        return text;
    }
    return marker.starts_with('*') ? std::string(marker) : fmt::format("{} {}", marker, text);
}

std::string plainText(const Value& value) {
    const auto& number = formatNumber;
    return std::visit(Overloaded{[](bool flag) -> std::string { return flag ? "true" : "false"; },
                                 [&](double single) { return number(single); },
                                 [&](const Range& range) {
                                     return fmt::format("{{min: {}, max: {}}}", number(range.min),
                                                        number(range.max));
                                 },
                                 [](const std::string& text) { return scalarText(text); },
                                 [&](const glm::dvec2& at) {
                                     return fmt::format("[{}, {}]", number(at.x), number(at.y));
                                 },
                                 [&](const glm::dvec3& at) {
                                     return fmt::format("[{}, {}, {}]", number(at.x), number(at.y),
                                                        number(at.z));
                                 },
                                 [](const Verbatim& kept) { return kept.yaml; },
                                 [](const auto&) { return std::string(); }},
                      value);
}

} // namespace populace
