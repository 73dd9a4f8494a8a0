#include "formats/vrml/language/loader.h"

#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/import_limits.h"
#include "formats/vrml/language/parser.h"
#include "formats/vrml/language/standard_nodes.h"

#include <algorithm>

namespace populace::vrml {
namespace {

void checkHeader(std::string_view text) {
    const std::string header =
        lowerCase(text.substr(std::min(text.find_first_not_of(" \t\n"), text.size()), 16));
    if (header.starts_with("#vrml v1")) {
        throwImportError(say("this is VRML 1.0, which is another language; convert it to VRML97"),
                         {1, 1});
    }
    if (!header.starts_with("#vrml")) {
        throwImportError(say("this is not VRML97, whose first line is '#VRML V2.0 utf8'"), {1, 1});
    }
}

} // namespace

Loader::Loader(const std::filesystem::path& file, const ReadOptions& options, Report& report)
    : report_(report), files_(file, options, report) {
    Scene none;
    const std::string interfaces = standardInterfaces();
    for (const auto& [name, declared] : Parser(*this, interfaces, 0, false).read(none).prototypes) {
        Prototype prototype = *declared;
        prototype.scene.nodes.front().origin = Origin::Standard;
        standard_[name] = std::make_shared<const Prototype>(std::move(prototype));
    }
}

Scene Loader::load() {
    Scene scene;
    open_ = {0};
    const Contents contents = read(0, scene);
    scene.roots = contents.roots;
    // A chat client would create the instance itself, so many avatars' files hold only the PROTO.
    if (const auto avatar = contents.prototypes.find("Avatar");
        scene.roots.empty() && avatar != contents.prototypes.end()) {
        scene.roots = {instantiate(*avatar->second, scene)};
    }
    loadInlines(scene, 0);
    return scene;
}

std::vector<NodeId> Loader::add(std::string_view text, std::size_t source, Scene& scene) {
    // A text with an error must leave nothing behind, so it is parsed into a separate scene first.
    Prototype made;
    const std::vector<NodeId> roots = Parser(*this, text, source, false).read(made.scene).roots;
    loadInlines(made.scene, 0);
    const NodeId first = instantiate(made, scene);
    std::vector<NodeId> added(roots.size());
    std::ranges::transform(roots, added.begin(), [&](NodeId root) { return first + root; });
    return added;
}

Contents Loader::read(std::size_t file, Scene& scene) {
    const Result<std::string> text = files_.text(file);
    if (!text) {
        throw ImportError{text.diagnostics().front()};
    }
    checkHeader(*text);
    return Parser(*this, *text, file, file == 0).read(scene);
}

/// If it succeeds, the file stays in `open_`, and the caller must pop it.
std::optional<Contents> Loader::readNamed(std::size_t file, Scene& scene) {
    const std::string name = inQuotes(files_[file].filename().string());
    if (std::ranges::count(open_, file) > 0) {
        report_.warn(say("the file {} includes itself, and is read only once", name));
        return std::nullopt;
    }
    if (open_.size() == maxFileDepth) {
        report_.warn(say("the file {} is left out, as files may name files only {} deep", name,
                         maxFileDepth));
        return std::nullopt;
    }
    const std::size_t depth = open_.size();
    const std::size_t before = scene.nodes.size();
    try {
        open_.push_back(file);
        return read(file, scene);
    } catch (const ImportError& importError) {
        open_.resize(depth);
        scene.nodes.resize(before);
        const int line = importError.cause.mark.line;
        report_.warn(line > 0
                         ? say("the file {} is left out: at its line {}, {}", name, line,
                               importError.cause.message)
                         : say("the file {} is left out: {}", name, importError.cause.message));
        return std::nullopt;
    }
}

/// Runs after the text is parsed, since an Inline in a PROTO may get its address by IS.
void Loader::loadInlines(Scene& scene, std::size_t first) {
    for (std::size_t id = first, end = scene.nodes.size(); id < end; ++id) {
        if (!scene.nodes[id].is("Inline")) {
            continue;
        }
        const Value& addresses = scene.nodes[id]["url"];
        std::optional<std::size_t> file;
        for (const std::string& address : addresses.texts) {
            file = file ? file : files_.find(address, addresses.source);
        }
        const std::size_t before = scene.nodes.size();
        if (const auto contents = file ? readNamed(*file, scene) : std::nullopt) {
            scene.nodes[id].body = contents->roots;
            loadInlines(scene, before);
            open_.pop_back();
        } else if (!file && !addresses.texts.empty()) {
            report_.warn(say("the Inline {} is left out; put it beside this file",
                             inQuotes(fileNameOf(addresses.text()))),
                         scene.nodes[id].mark);
        }
    }
}

std::shared_ptr<const Prototype> Loader::external(const Value& addresses) {
    for (const std::string& address : addresses.texts) {
        const auto file = files_.find(address, addresses.source);
        if (!file) {
            continue;
        }
        if (!externals_.contains(*file)) {
            Scene unused;
            auto contents = readNamed(*file, unused);
            if (!contents) {
                continue;
            }
            open_.pop_back();
            externals_[*file] = *std::move(contents);
        }
        const Contents& contents = externals_[*file];
        const std::size_t hash = address.find('#');
        const auto found = contents.prototypes.find(
            hash == std::string::npos ? contents.firstPrototype : address.substr(hash + 1));
        if (found != contents.prototypes.end()) {
            return found->second;
        }
    }
    return nullptr;
}

NodeId Loader::instantiate(const Prototype& prototype, Scene& scene) {
    countBytes(prototype.bytes);
    return scene.instantiate(prototype.scene);
}

void Loader::countBytes(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ > maxSceneBytes) {
        throwImportError(say("its nodes take over the limit of {} MB once each PROTO is expanded; "
                             "use fewer instances",
                             maxSceneBytes / megabyte));
    }
}

} // namespace populace::vrml
