#include "formats/vrml/language/parser.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"
#include "formats/vrml/language/standard_nodes.h"

#include <algorithm>
#include <ranges>

namespace populace::vrml {
namespace {

/// Such as the EXPORT of `EXPORT Avatar`.
bool isVendorsKeyword(std::string_view word) {
    return word != "DEF" && word != "USE" && word != "NULL" &&
           std::ranges::all_of(word, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

} // namespace

Parser::Parser(Loader& loader, std::string_view text, std::size_t source, bool marked)
    : loader_(loader), lexer_(text), source_(source), marked_(marked) {}

Contents Parser::read(Scene& into) {
    scopes_.push_back({&into});
    std::vector<NodeId> roots;
    while (lexer_.peek().kind != Token::Kind::End) {
        readStatement(roots);
    }
    scopes_.back().contents.roots = std::move(roots);
    return std::move(scopes_.back().contents);
}

void Parser::readStatement(std::vector<NodeId>& nodes) {
    if (readDeclaration()) {
        return;
    }
    const Token first = lexer_.word(marked("a node"));
    if (depth_ == 0 && isVendorsKeyword(first.text) && !lexer_.peek().is("{")) {
        while (lexer_.peek().kind != Token::Kind::End &&
               lexer_.peek().mark.line == first.mark.line) {
            lexer_.take();
        }
    } else if (const auto node = readNode(first)) {
        nodes.push_back(*node);
    }
}

std::optional<NodeId> Parser::readNode(const Token& first) {
    auto& names = scopes_.back().names;
    if (first.is("NULL")) {
        return std::nullopt;
    }
    if (first.is("USE")) {
        const Token name = lexer_.word(marked("a node's name"));
        if (const auto known = names.find(name.text); known != names.end()) {
            return known->second;
        }
        warn(say("no DEF before here names {}, so its USE is left out", inQuotes(name.text)), name);
        return std::nullopt;
    }
    const std::string_view name = first.is("DEF") ? lexer_.word(marked("a node's name")).text : "";
    const Token type = name.empty() ? first : lexer_.word(marked("a node"));
    if (type.isNumber() || !lexer_.peek().is("{")) {
        throwImportError(say("expected a node and its '{{', but found {}", inQuotes(type.text)),
                         type.mark);
    }
    descend(type);
    const NodeId node = create(type);
    scene().nodes[node].name = name;
    scene().nodes[node].mark = markOf(type);
    if (!name.empty()) {
        names[name] = node;
    }
    for (const Token opening = lexer_.take(); !lexer_.closes(opening);) {
        readField(node);
    }
    --depth_;
    return node;
}

NodeId Parser::create(const Token& type) {
    for (const Scope& scope : scopes_ | std::views::reverse) {
        const Prototypes& declared = scope.contents.prototypes;
        if (const auto found = declared.find(type.text); found != declared.end()) {
            return loader_.instantiate(*found->second, scene());
        }
    }
    if (const auto found = loader_.standard().find(type.text); found != loader_.standard().end()) {
        return loader_.instantiate(*found->second, scene());
    }
    if (std::ranges::count(scopes_, type.text, &Scope::prototype) > 0) {
        throwImportError(
            say("the PROTO {} contains itself, and so has no end; remove this instance",
                inQuotes(type.text)),
            type.mark);
    }
    if (std::string loss = unsupportedFeatureOf(type.text); !loss.empty()) {
        loader_.report().noteUnsupported(std::move(loss));
    }
    loader_.countBytes(sizeof(Node));
    scene().nodes.push_back({std::string(type.text), Origin::Unknown});
    return static_cast<NodeId>(scene().nodes.size() - 1);
}

void Parser::readField(NodeId node) {
    if (readDeclaration()) {
        return;
    }
    if (const auto declared = readInterfaceField(node)) {
        if (scene()[*declared].access <= Access::Exposed || lexer_.peek().is("IS")) {
            readFieldValue(*declared);
        }
        return;
    }
    if (lexer_.peek().isNumber()) {
        lexer_.unexpected(marked("a field's name or '}'"));
    }
    const Token name = lexer_.word(marked("a field's name or '}'"));
    if (const auto port = scene().port(node, name.text)) {
        readFieldValue(*port);
    } else {
        readUndeclared(node, name);
    }
}

void Parser::readUndeclared(NodeId node, const Token& name) {
    Node& holder = scene().nodes[node];
    if (holder.origin != Origin::Unknown) {
        warn(say("{} has no field {}", inQuotes(holder.type), inQuotes(name.text)), name);
    }
    // Whatever else a node is for, its children were meant to be seen.
    if (name.is("children")) {
        holder.origin = holder.origin == Origin::Instance ? Origin::Unknown : holder.origin;
        holder.fields.push_back({.name = "children",
                                 .access = Access::Exposed,
                                 .value = initialValue({BaseType::Node, true})});
        readFieldValue(*scene().port(node, name.text));
    } else if (lexer_.skip("IS")) {
        lexer_.word(marked("a field's name"));
    } else if (lexer_.peek().is("[")) {
        for (const Token opening = lexer_.take(); !lexer_.closes(opening);) {
            skipValue();
        }
    } else {
        skipValue();
    }
}

/// With no type to go by, the value's extent is guessed from its tokens. Any nodes are parsed,
/// since a USE may refer to them.
void Parser::skipValue() {
    const Token next = lexer_.peek();
    if (next.isNumber()) {
        while (lexer_.peek().isNumber()) {
            lexer_.take();
        }
    } else if (next.kind == Token::Kind::String || next.is("TRUE") || next.is("FALSE")) {
        lexer_.take();
    } else {
        std::vector<NodeId> unused;
        readStatement(unused);
    }
}

void Parser::readFieldValue(Port port) {
    if (lexer_.skip("IS")) {
        readIs(port);
    } else {
        scene().assign(port, readValue(scene()[port].value->type));
    }
}

SharedValue Parser::readValue(FieldType type) {
    Value value = type.baseType == BaseType::Node ? Value{type} : lexer_.value(type);
    if (type.baseType == BaseType::Node && lexer_.peek().is("[")) {
        for (const Token opening = lexer_.take(); !lexer_.closes(opening);) {
            readStatement(value.nodes);
        }
    } else if (type.baseType == BaseType::Node) {
        readStatement(value.nodes);
    }
    value.source = source_;
    return makeShared(std::move(value));
}

void Parser::warn(std::string message, const Token& at) {
    loader_.report().warn(std::move(message), markOf(at));
}

void Parser::descend(const Token& at) {
    if (++depth_ > maxNodeDepth) {
        throwImportError(say("nodes are nested over {} deep, which is the limit", maxNodeDepth),
                         at.mark);
    }
}

} // namespace populace::vrml
