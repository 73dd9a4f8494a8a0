#include "formats/vrml/language/parser.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/bounds.h"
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

Parser::Parser(Library& library, std::string_view text, std::size_t source, bool marked)
    : library_(library), tokens_(text), source_(source), marked_(marked) {}

Contents Parser::read(Scene& into) {
    scopes_.push_back({&into});
    std::vector<NodeId> roots;
    while (tokens_.peek().kind != Token::Kind::End) {
        readStatement(roots);
    }
    scopes_.back().contents.roots = std::move(roots);
    return std::move(scopes_.back().contents);
}

void Parser::readStatement(std::vector<NodeId>& nodes) {
    if (readDeclaration()) {
        return;
    }
    const Token first = tokens_.word(marked("a node"));
    if (depth_ == 0 && isVendorsKeyword(first.text) && !tokens_.peek().is("{")) {
        while (tokens_.peek().kind != Token::Kind::End &&
               tokens_.peek().mark.line == first.mark.line) {
            tokens_.take();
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
        const Token name = tokens_.word(marked("a node's name"));
        if (const auto known = names.find(name.text); known != names.end()) {
            return known->second;
        }
        warn(say("no DEF before here names {}, so its USE is left out", inQuotes(name.text)), name);
        return std::nullopt;
    }
    const std::string_view name = first.is("DEF") ? tokens_.word(marked("a node's name")).text : "";
    const Token type = name.empty() ? first : tokens_.word(marked("a node"));
    if (type.isNumber() || !tokens_.peek().is("{")) {
        refuse(say("expected a node and its '{{', but found {}", inQuotes(type.text)), type.mark);
    }
    descend(type);
    const NodeId node = create(type);
    scene().nodes[node].name = name;
    scene().nodes[node].mark = markOf(type);
    if (!name.empty()) {
        names[name] = node;
    }
    for (const Token opening = tokens_.take(); !tokens_.closes(opening);) {
        readField(node);
    }
    --depth_;
    return node;
}

NodeId Parser::create(const Token& type) {
    for (const Scope& scope : scopes_ | std::views::reverse) {
        const Prototypes& declared = scope.contents.prototypes;
        if (const auto found = declared.find(type.text); found != declared.end()) {
            return library_.instantiate(*found->second, scene());
        }
    }
    if (const auto found = library_.standard().find(type.text);
        found != library_.standard().end()) {
        return library_.instantiate(*found->second, scene());
    }
    if (std::ranges::count(scopes_, type.text, &Scope::prototype) > 0) {
        refuse(say("the PROTO {} holds itself, and so has no end; take this instance out",
                   inQuotes(type.text)),
               type.mark);
    }
    if (std::string loss = lossWith(type.text); !loss.empty()) {
        library_.report().lacks(std::move(loss));
    }
    library_.charge(sizeof(Node));
    scene().nodes.push_back({std::string(type.text), Origin::Open});
    return static_cast<NodeId>(scene().nodes.size() - 1);
}

void Parser::readField(NodeId node) {
    if (readDeclaration()) {
        return;
    }
    if (const auto declared = readInterfaceField(node)) {
        if (scene()[*declared].access <= Access::Exposed || tokens_.peek().is("IS")) {
            readSetting(*declared);
        }
        return;
    }
    if (tokens_.peek().isNumber()) {
        tokens_.unexpected(marked("a field's name or '}'"));
    }
    const Token name = tokens_.word(marked("a field's name or '}'"));
    if (const auto port = scene().port(node, name.text)) {
        readSetting(*port);
    } else {
        readUndeclared(node, name);
    }
}

void Parser::readUndeclared(NodeId node, const Token& name) {
    Node& holder = scene().nodes[node];
    if (holder.origin != Origin::Open) {
        warn(say("{} has no field {}", inQuotes(holder.type), inQuotes(name.text)), name);
    }
    // Whatever else a node is for, its children were meant to be seen.
    if (name.is("children")) {
        holder.origin = holder.origin == Origin::Instance ? Origin::Open : holder.origin;
        holder.fields.push_back({.name = "children",
                                 .access = Access::Exposed,
                                 .value = initialValue({Sort::Node, true})});
        readSetting(*scene().port(node, name.text));
    } else if (tokens_.skip("IS")) {
        tokens_.word(marked("a field's name"));
    } else if (tokens_.peek().is("[")) {
        for (const Token opening = tokens_.take(); !tokens_.closes(opening);) {
            skipValue();
        }
    } else {
        skipValue();
    }
}

/// With no type to go by, the tokens tell. Any nodes are read, as a USE may want them.
void Parser::skipValue() {
    const Token next = tokens_.peek();
    if (next.isNumber()) {
        while (tokens_.peek().isNumber()) {
            tokens_.take();
        }
    } else if (next.kind == Token::Kind::String || next.is("TRUE") || next.is("FALSE")) {
        tokens_.take();
    } else {
        std::vector<NodeId> unused;
        readStatement(unused);
    }
}

void Parser::readSetting(Port port) {
    if (tokens_.skip("IS")) {
        readLink(port);
    } else {
        scene().assign(port, readValue(scene()[port].value->type));
    }
}

Shared Parser::readValue(FieldType type) {
    Value value = type.sort == Sort::Node ? Value{type} : tokens_.value(type);
    if (type.sort == Sort::Node && tokens_.peek().is("[")) {
        for (const Token opening = tokens_.take(); !tokens_.closes(opening);) {
            readStatement(value.nodes);
        }
    } else if (type.sort == Sort::Node) {
        readStatement(value.nodes);
    }
    value.source = source_;
    return share(std::move(value));
}

void Parser::warn(std::string message, const Token& at) {
    library_.report().warn(std::move(message), markOf(at));
}

void Parser::descend(const Token& at) {
    if (++depth_ > deepestNode) {
        refuse(say("nodes are nested over {} deep, which is the limit", deepestNode), at.mark);
    }
}

} // namespace populace::vrml
