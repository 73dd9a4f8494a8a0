#include "storage/record_reader.h"

#include "core/language.h"
#include "core/text.h"
#include "schema/validate.h"
#include "storage/attach_comments.h"
#include "storage/plain_values.h"

#include <fmt/core.h>

#include <algorithm>

namespace populace {
namespace {

constexpr std::size_t maxDiagnostics = 100;
constexpr std::string_view commaAdvice = marked("write a decimal with a point, not a comma");

bool suggestsDecimalComma(const Property& property, const Node& node) {
    if (property.type == Type::Pair || property.type == Type::Triple) {
        return node.children.size() > (property.type == Type::Pair ? 2U : 3U);
    }
    std::string withPoint = node.text;
    std::ranges::replace(withPoint, ',', '.');
    return withPoint != node.text && parseNumber(withPoint).has_value();
}

} // namespace

Record RecordReader::read(const Schema& schema, const Node& node) {
    Record record;
    record.fields.reserve(node.children.size());
    bool complete = true;
    for (const Node& child : node.children) {
        const Property* property = findProperty(schema, child.key);
        if (property == nullptr) {
            const bool digits = parseNumber(child.key).has_value();
            report(error(
                digits ? say("{} stands alone; {}", inQuotes(child.key), translated(commaAdvice))
                       : unknownKeyMessage(schema, child.key),
                child.keyMark));
            complete = false;
        } else if (auto value = readValue(*property, child)) {
            SharedComments attached = commentsFor(child, *value);
            record.fields.push_back({child.key, std::move(*value), std::move(attached)});
        } else {
            complete = false;
        }
    }
    if (const ValidationError fault = checkRequiredKeys(schema, record); fault && complete) {
        report(error(*fault, node.mark));
    }
    attachItemComments(node, &schema, record);
    return record;
}

void RecordReader::report(Diagnostic diagnostic) {
    const auto alike = std::ranges::count(diagnostics_, diagnostic.severity, &Diagnostic::severity);
    const auto count = static_cast<std::size_t>(alike);
    if (count == maxDiagnostics) {
        diagnostic.message = say(
            "there are more of these from here on; only the first {} are listed", maxDiagnostics);
    }
    if (count <= maxDiagnostics) {
        diagnostics_.push_back(std::move(diagnostic));
    }
}

Diagnostics RecordReader::diagnostics() const {
    Diagnostics sorted = diagnostics_;
    std::ranges::stable_sort(sorted, {}, [](const Diagnostic& one) { return one.mark.line; });
    return sorted;
}

std::optional<Value> RecordReader::readValue(const Property& property, const Node& node) {
    if (!property.list) {
        return readItem(property, node);
    }
    if (node.form == Node::Form::Scalar || node.form == Node::Form::Map) {
        report(error(say("'{}' must be a list; start each item with '- '", property.key),
                     node.keyMark));
        return std::nullopt;
    }
    List items;
    items.reserve(node.children.size());
    for (const Node& child : node.children) {
        if (auto item = readItem(property, child)) {
            items.push_back(std::move(*item));
        }
    }
    return items;
}

std::optional<Value> RecordReader::readItem(const Property& property, const Node& node) {
    const bool nothing = node.form == Node::Form::Null;
    if (property.type == Type::Group && (node.form == Node::Form::Map || nothing)) {
        return read(*property.members, node);
    }
    if (property.type == Type::Extension && node.form == Node::Form::Map) {
        return readExtension(property, node);
    }
    const SourceLocation mark = nothing && !node.key.empty() ? node.keyMark : node.mark;
    Value value = plainValue(property, node);
    if (ValidationError fault = validateItem(property, value)) {
        if (suggestsDecimalComma(property, node)) {
            *fault += "; " + translated(commaAdvice);
        }
        report(error(*fault, mark));
        return std::nullopt;
    }
    if (const auto* id = value.as<std::string>(); !property.refersTo.empty() && !id->empty()) {
        references_.try_emplace({&property, *id}, mark);
    }
    return value;
}

std::optional<Value> RecordReader::readExtension(const Property& property, const Node& node) {
    std::vector<std::string> kinds;
    for (const Extension* extension : catalogue_.extensionsFor(property)) {
        kinds.push_back(extension->name.key);
    }
    const std::string known = kinds.empty() ? "" : say("; the kinds are {}", allOf(kinds));
    const Node* kind = node.find(kindKey);
    if (kind == nullptr || kind->text.empty()) {
        report(error(say("'{}' needs a '{}'", property.key, kindKey) + known, node.mark));
        return std::nullopt;
    }
    if (const Extension* extension = catalogue_.find(property, kind->text)) {
        return read(extension->schema, node);
    }
    report(warning(say("no plugin offers the {} {}, so it is kept but does nothing{}", property.key,
                       inQuotes(kind->text), known),
                   kind->mark));
    Record record;
    for (const Node& child : node.children) {
        const Value value = &child == kind ? Value(child.text) : Verbatim{flowText(child)};
        record.fields.push_back({child.key, value, commentsFor(child, value)});
    }
    attachItemComments(node, nullptr, record);
    return record;
}

} // namespace populace
