#include "formats/vrml/language/scene.h"

#include <algorithm>

namespace populace::vrml {

std::optional<std::uint32_t> Node::find(std::string_view field) const {
    constexpr std::string_view before = "set_";
    constexpr std::string_view after = "_changed";
    auto found = std::ranges::find(fields, field, &Field::name);
    if (found == fields.end() && field.starts_with(before)) {
        found = std::ranges::find(fields, field.substr(before.size()), &Field::name);
    }
    if (found == fields.end() && field.ends_with(after)) {
        found =
            std::ranges::find(fields, field.substr(0, field.size() - after.size()), &Field::name);
    }
    if (found == fields.end()) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(found - fields.begin());
}

const Value& Node::operator[](std::string_view field) const {
    static const Value empty;
    const auto found = std::ranges::find(fields, field, &Field::name);
    return found == fields.end() ? empty : *found->value;
}

std::optional<Port> Scene::port(NodeId node, std::string_view field) const {
    const auto index = nodes[node].find(field);
    return index ? std::optional(Port{node, *index}) : std::nullopt;
}

NodeId Scene::resolveInstance(NodeId node) const {
    while (nodes[node].origin == Origin::Instance && !nodes[node].body.empty()) {
        node = nodes[node].body.front();
    }
    return node;
}

NodeId Scene::instantiate(const Scene& prototype) {
    const auto first = static_cast<NodeId>(nodes.size());
    const auto renumber = [&](std::vector<NodeId>& ids) {
        std::ranges::for_each(ids, [&](NodeId& id) { id += first; });
    };
    const auto redirect = [&](Port& port) { port.node += first; };
    for (const Node& original : prototype.nodes) {
        Node& node = nodes.emplace_back(original);
        renumber(node.body);
        for (Field& field : node.fields) {
            std::ranges::for_each(field.routes, redirect);
            std::ranges::for_each(field.inner, redirect);
            if (!field.value->nodes.empty()) {
                Value value = *field.value;
                renumber(value.nodes);
                field.value = makeShared(std::move(value));
            }
        }
    }
    return first;
}

void Scene::assign(Port port, const SharedValue& value) {
    std::vector<Port> waiting{port};
    while (!waiting.empty()) {
        Field& field = (*this)[waiting.back()];
        waiting.pop_back();
        if (field.value != value) {
            field.value = value;
            waiting.insert(waiting.end(), field.inner.begin(), field.inner.end());
        }
    }
}

void Scene::connect(Port from, Port to) {
    if (std::vector<Port>& routes = (*this)[from].routes; std::ranges::count(routes, to) == 0) {
        routes.push_back(to);
    }
}

std::size_t Scene::bytes() const {
    std::size_t sum = 0;
    for (const Node& node : nodes) {
        sum +=
            sizeof node + node.type.size() + node.name.size() + node.body.size() * sizeof(NodeId);
        for (const Field& field : node.fields) {
            sum += sizeof field + field.name.size() + field.value->nodes.size() * sizeof(NodeId) +
                   (field.routes.size() + field.inner.size()) * sizeof(Port);
        }
    }
    return sum;
}

} // namespace populace::vrml
