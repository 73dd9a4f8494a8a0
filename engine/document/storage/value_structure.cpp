#include "storage/value_structure.h"

#include "core/text.h"
#include "storage/anchors.h"
#include "storage/plain_values.h"
#include "storage/yaml_tree.h"

#include <algorithm>

namespace populace {
namespace {

Value verbatimTree(const Node& node) {
    if (node.form == Node::Form::Sequence) {
        List items;
        for (const Node& child : node.children) {
            items.push_back(verbatimTree(child));
        }
        return items;
    }
    if (node.form == Node::Form::Map) {
        Record group;
        for (const Node& child : node.children) {
            group.fields.push_back({child.key, verbatimTree(child)});
        }
        return group;
    }
    return Verbatim{flowText(node)};
}

bool isContainer(const Value& value) {
    return value.as<Record>() != nullptr || value.as<List>() != nullptr;
}

bool structuresReadAlike(const Value& one, const Value& other) {
    if (one.as<Record>() != nullptr && other.as<Record>() != nullptr) {
        const auto& fields = one.as<Record>()->fields;
        return fields.size() == other.as<Record>()->fields.size() &&
               std::ranges::all_of(fields, [&](const Field& field) {
                   const Value* counterpart = other.as<Record>()->find(field.key);
                   return counterpart != nullptr && readsAlike(field.value, *counterpart);
               });
    }
    if (one.as<List>() != nullptr && other.as<List>() != nullptr) {
        return std::ranges::equal(*one.as<List>(), *other.as<List>(), readsAlike);
    }
    if (isContainer(one) || isContainer(other)) {
        return false;
    }
    const std::string text = plainText(one);
    const std::string otherText = plainText(other);
    const auto number = parseNumber(text);
    return text == otherText || (number && number == parseNumber(otherText));
}

} // namespace

Value structureOf(const Value& value) {
    if (const auto* pair = value.as<glm::dvec2>()) {
        return List{pair->x, pair->y};
    }
    if (const auto* triple = value.as<glm::dvec3>()) {
        return List{triple->x, triple->y, triple->z};
    }
    if (const auto* range = value.as<Range>()) {
        return Record{{{"min", range->min}, {"max", range->max}}};
    }
    if (const auto* raw = value.as<Verbatim>();
        raw != nullptr && (raw->yaml.starts_with('[') || raw->yaml.starts_with('{'))) {
        Anchors none;
        if (const auto node = parseYaml(raw->yaml, none)) {
            return verbatimTree(*node);
        }
    }
    return value;
}

bool readsAlike(const Value& one, const Value& other) {
    return one == other || structuresReadAlike(structureOf(one), structureOf(other));
}

} // namespace populace
