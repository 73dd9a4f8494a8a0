#pragma once

#include "formats/vrml/language/lexer.h"
#include "formats/vrml/language/loader.h"

namespace populace::vrml {

/// Parses one text into a scene, expanding each PROTO as it goes. A syntax error throws an
/// `ImportError`.
class Parser {
public:
    /// `marked` gives warnings their line numbers. It is set only for the file that is being
    /// imported.
    Parser(Loader& loader, std::string_view text, std::size_t source, bool marked);

    Contents read(Scene& into);

private:
    /// The file, or the body of a PROTO.
    struct Scope {
        Scene* scene = nullptr;
        std::string_view prototype; ///< Its name, in a PROTO.
        std::map<std::string_view, NodeId> names;
        Contents contents;
    };

    // In parser.cpp.
    void readStatement(std::vector<NodeId>& nodes);
    std::optional<NodeId> readNode(const Token& first);
    NodeId create(const Token& type);
    void readField(NodeId node);
    void readUndeclared(NodeId node, const Token& name);
    void readFieldValue(Port port);
    SharedValue readValue(FieldType type);
    void skipValue();

    // In declarations.cpp.
    bool readDeclaration();
    void readPrototype(bool external);
    std::shared_ptr<const Prototype> resolveExternal(const Token& name, Prototype declared);
    std::optional<Port> readInterfaceField(NodeId node);
    void readIs(Port port);
    void readRoute();
    std::optional<Port> readRouteEnd();

    Scene& scene() { return *scopes_.back().scene; }
    SourceLocation markOf(const Token& token) const {
        return marked_ ? token.mark : SourceLocation{};
    }
    void warn(std::string message, const Token& at);
    void descend(const Token& at);

    Loader& loader_;
    Lexer lexer_;
    std::size_t source_;
    bool marked_;
    std::deque<Scope> scopes_;
    int depth_ = 0;
};

} // namespace populace::vrml
