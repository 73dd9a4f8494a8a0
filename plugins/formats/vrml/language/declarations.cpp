// The parser's statements that make no node: PROTO, EXTERNPROTO, IS and ROUTE.

#include "formats/vrml/language/parser.h"

#include "core/language.h"
#include "core/text.h"

namespace populace::vrml {
namespace {

constexpr std::size_t maxFields = 2000;

std::optional<Access> accessNamed(const Token& word) {
    return word.is("field")          ? std::optional(Access::Private)
           : word.is("exposedField") ? std::optional(Access::Exposed)
           : word.is("eventIn")      ? std::optional(Access::In)
           : word.is("eventOut")     ? std::optional(Access::Out)
                                     : std::nullopt;
}

} // namespace

/// Declarations are accepted anywhere, since tools put them inside nodes and lists too.
bool Parser::readDeclaration() {
    if (lexer_.skip("ROUTE")) {
        readRoute();
    } else if (lexer_.peek().is("PROTO") || lexer_.peek().is("EXTERNPROTO")) {
        readPrototype(lexer_.take().is("EXTERNPROTO"));
    } else {
        return false;
    }
    return true;
}

void Parser::readPrototype(bool external) {
    const Token name = lexer_.word(marked("the PROTO's name"));
    descend(name);
    Prototype prototype;
    Node& interface =
        prototype.scene.nodes.emplace_back(Node{std::string(name.text), Origin::Instance});
    scopes_.push_back({&prototype.scene, name.text});
    Token opening = lexer_.peek();
    for (lexer_.expect("["); !lexer_.closes(opening);) {
        const auto port = readInterfaceField(0);
        if (!port) {
            lexer_.unexpected(marked("field, exposedField, eventIn, eventOut or ']'"));
        }
        if (!external && scene()[*port].access <= Access::Exposed) {
            scene().assign(*port, readValue(scene()[*port].value->type));
        }
    }
    if (!external) {
        opening = lexer_.peek();
        for (lexer_.expect("{"); !lexer_.closes(opening);) {
            readStatement(interface.body);
        }
    }
    scopes_.pop_back();
    --depth_;
    prototype.bytes = prototype.scene.bytes();

    Contents& contents = scopes_.back().contents;
    contents.prototypes[std::string(name.text)] =
        external ? resolveExternal(name, std::move(prototype))
                 : std::make_shared<const Prototype>(std::move(prototype));
    if (!external && contents.firstPrototype.empty()) {
        contents.firstPrototype = name.text;
    }
}

std::shared_ptr<const Prototype> Parser::resolveExternal(const Token& name, Prototype declared) {
    if (auto found = loader_.external(*readValue({BaseType::String, true}))) {
        return found;
    }
    if (const auto known = loader_.standard().find(name.text); known != loader_.standard().end()) {
        return known->second;
    }
    warn(say("the EXTERNPROTO {} was not found, so its nodes do nothing; put its file "
             "beside this one",
             inQuotes(name.text)),
         name);
    declared.scene.nodes.front().origin = Origin::Unknown;
    return std::make_shared<const Prototype>(std::move(declared));
}

/// Adds a field, as a PROTO or a Script declares it, if one comes next. Its value is left unread.
std::optional<Port> Parser::readInterfaceField(NodeId node) {
    const auto access = accessNamed(lexer_.peek());
    if (!access) {
        return std::nullopt;
    }
    lexer_.take();
    const auto type = fieldTypeNamed(lexer_.peek().text);
    if (!type) {
        lexer_.unexpected(marked("a field's type, such as SFBool"));
    }
    lexer_.take();
    const Token name = lexer_.word(marked("a field's name"));
    std::vector<Field>& fields = scene().nodes[node].fields;
    if (fields.size() >= maxFields) {
        throwImportError(say("a node may have at most {} fields", maxFields), name.mark);
    }
    loader_.countBytes(sizeof(Field) + sizeof(Value));
    fields.push_back(
        {.name = std::string(name.text), .access = *access, .value = initialValue(*type)});
    return Port{node, static_cast<std::uint32_t>(fields.size() - 1)};
}

/// IS passes a value in, and then works as a ROUTE in each direction that events may take.
void Parser::readIs(Port port) {
    const Token name = lexer_.word(marked("a field's name"));
    const auto outer = scopes_.back().prototype.empty() ? std::nullopt : scene().port(0, name.text);
    if (!outer || scene()[*outer].value->type != scene()[port].value->type) {
        warn(say("IS is ignored, as no PROTO round it has an {} named {}",
                 scene()[port].value->type.name(), inQuotes(name.text)),
             name);
        return;
    }
    const Access access = scene()[*outer].access;
    if (access <= Access::Exposed) {
        scene()[*outer].inner.push_back(port);
        scene().assign(port, scene()[*outer].value);
    }
    if (access == Access::In || access == Access::Exposed) {
        scene().connect(*outer, port);
    }
    if (access == Access::Out || access == Access::Exposed) {
        scene().connect(port, *outer);
    }
}

void Parser::readRoute() {
    const Token start = lexer_.peek();
    const auto from = readRouteEnd();
    lexer_.expect("TO");
    const auto to = readRouteEnd();
    if (!from || !to) {
        return;
    }
    const FieldType sent = scene()[*from].value->type;
    if (const FieldType taken = scene()[*to].value->type; sent != taken) {
        warn(say("the ROUTE from {} is left out, as it leads an {} to an {}", inQuotes(start.text),
                 sent.name(), taken.name()),
             start);
        return;
    }
    scene().connect(*from, *to);
}

std::optional<Port> Parser::readRouteEnd() {
    constexpr std::string_view wanted = marked("a node and its field, as in Clock.startTime");
    const Token start = lexer_.word(wanted);
    std::string path(start.text);
    // There may be blanks on either side of the dot.
    while (path.ends_with('.') || (path == start.text && lexer_.peek().text.starts_with('.'))) {
        path += lexer_.word(wanted).text;
    }
    const std::size_t dot = path.rfind('.');
    if (dot == std::string::npos) {
        throwImportError(say("expected {}, but found {}", translated(wanted), inQuotes(path)),
                         start.mark);
    }
    const auto& names = scopes_.back().names;
    const auto node = names.find(std::string_view(path).substr(0, dot));
    const auto port =
        node == names.end() ? std::nullopt : scene().port(node->second, path.substr(dot + 1));
    if (!port && (node == names.end() || scene().nodes[node->second].origin != Origin::Unknown)) {
        warn(say("a ROUTE is left out, as there is no {}", inQuotes(path)), start);
    }
    return port;
}

} // namespace populace::vrml
