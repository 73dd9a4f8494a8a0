#pragma once

#include "core/diagnostic.h"
#include "formats/vrml/language/value.h"

#include <deque>

namespace populace::vrml {

/// One field of one node.
struct Port {
    NodeId node = 0;
    std::uint32_t field = 0;

    auto operator<=>(const Port&) const = default;
};

enum class Access : std::uint8_t { Private, Exposed, In, Out };

struct Field {
    std::string name;
    Access access = Access::Private;
    bool busy = false; ///< An event is passing through; this breaks event loops.
    SharedValue value; ///< Never null, and always of the type that was declared.
    std::vector<Port> routes;
    std::vector<Port> inner; ///< The fields in a PROTO's body that take their value from it by IS.
};

enum class Origin : std::uint8_t {
    Standard,
    Instance, ///< Of a PROTO.
    Unknown,  ///< An unknown or unused type. It takes any field, and groups `children`.
};

struct Node {
    std::string type;
    Origin origin = Origin::Standard;
    std::string name;    ///< From DEF.
    SourceLocation mark; ///< Only if it is in the file that is being imported.
    std::vector<Field> fields;
    std::vector<NodeId> body;   ///< An instance's nodes, or those that an Inline loaded.
    std::uint64_t revision = 0; ///< Changes whenever an event reaches it.

    bool is(std::string_view standardType) const {
        return origin == Origin::Standard && type == standardType;
    }
    /// Also accepts `set_x` and `x_changed` for `x`.
    std::optional<std::uint32_t> find(std::string_view field) const;
    /// An empty value, if it has no field of exactly that name.
    const Value& operator[](std::string_view field) const;
};

/// Nodes refer to each other by index, so a copy of a scene is independent of it. A PROTO is a
/// scene too: its first node is the interface, and the rest are the body.
struct Scene {
    std::deque<Node> nodes; ///< Adding one moves no other.
    std::vector<NodeId> roots;

    Field& operator[](Port port) { return nodes[port.node].fields[port.field]; }
    const Field& operator[](Port port) const { return nodes[port.node].fields[port.field]; }
    std::optional<Port> port(NodeId node, std::string_view field) const;
    /// The node that an instance stands for, or else the node itself.
    NodeId resolveInstance(NodeId node) const;

    /// Adds a copy of a PROTO, and gives its first node.
    NodeId instantiate(const Scene& prototype);
    /// Sets a field, and those that take their value from it, with no event.
    void assign(Port port, const SharedValue& value);
    void connect(Port from, Port to);
    /// The memory that a copy would take, without the values that it would share.
    std::size_t bytes() const;
};

} // namespace populace::vrml
