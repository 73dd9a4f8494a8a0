#include "sdk/plugins.h"

#include "core/file.h"
#include "core/language.h"
#include "sdk/animat.h"
#include "sdk/fields.h"
#include "sdk/scene_writing.h"
#include "vocabulary/senses.h"

#include <fmt/core.h>

#include <dlfcn.h>

#include <cassert>
#include <cstdlib>
#include <set>
#include <sstream>

namespace populace {
namespace {

std::optional<std::string> openLibrary(const std::filesystem::path& file, Registrar& registrar) {
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        return dlerror();
    }
    const auto interface = reinterpret_cast<int (*)()>(dlsym(library, "populacePluginInterface"));
    const auto registerPlugin =
        reinterpret_cast<void (*)(Registrar&)>(dlsym(library, "populaceRegister"));
    if (interface == nullptr || registerPlugin == nullptr) {
        return say("it is not a Populace plugin");
    }
    if (interface() != pluginInterface) {
        return say("it was built for plugin interface {}, and this program has {}", interface(),
                   pluginInterface);
    }
    if (void* setTranslator = dlsym(library, "populaceUseTranslator")) {
        reinterpret_cast<void (*)(Translator)>(setTranslator)(currentTranslator());
    }
    registerPlugin(registrar);
    return std::nullopt;
}

/// A library's name says what it offers, so that a server need not open an importer to find out.
bool isOfFamily(const std::string& name, std::string_view family) {
    return family == "behaviour" ? !name.starts_with("formats") : name.starts_with(family);
}

/// Finds the format for a file's suffix. `refusal` is the error message, given the suffix and the
/// known ones.
template <class FileKind>
Result<FileKind> findBySuffix(const std::vector<FileKind>& kinds, const std::filesystem::path& file,
                              fmt::format_string<std::string, std::string> refusal) {
    const std::string suffix = lowerCase(file.extension().string());
    std::vector<std::string> known;
    for (const FileKind& kind : kinds) {
        if (std::ranges::count(kind.suffixes, suffix) > 0) {
            return kind;
        }
        known.insert(known.end(), kind.suffixes.begin(), kind.suffixes.end());
    }
    return inFile({error(say(refusal, inQuotes(suffix), anyOf(known)))}, file);
}

template <class T>
Result<T> withFileName(const std::filesystem::path& file, Result<T> result) {
    Diagnostics diagnostics = inFile(result.diagnostics(), file);
    return result ? Result<T>(*std::move(result), std::move(diagnostics)) : diagnostics;
}

} // namespace

Plugins::Plugins(const MotionMeter* meter) : meter_(meter) {
    catalogue_.add(formulaRenamer());
}

Diagnostics Plugins::loadShipped(std::string_view family) {
    Diagnostics warnings =
        loadMatching(programFolder().parent_path() / "lib/populace/plugins", family);
    const char* extras = std::getenv("POPULACE_PLUGINS");
    std::istringstream folders(extras != nullptr ? extras : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (!folder.empty()) {
            append(warnings, loadMatching(folder, family));
        }
    }
    return warnings;
}

Diagnostics Plugins::loadMatching(const std::filesystem::path& folder, std::string_view prefix) {
    std::error_code fault;
    std::set<std::filesystem::path> libraries;
    for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
        if (entry.path().extension() == ".so" && isOfFamily(entry.path().stem(), prefix)) {
            libraries.insert(entry.path());
        }
    }
    if (fault) {
        return inFile({warning(say("no plugins were loaded: {}", fault.message()))}, folder);
    }
    Diagnostics warnings;
    for (const auto& library : libraries) {
        if (const auto reason = openLibrary(library, *this)) {
            append(warnings,
                   inFile({warning(say("this plugin was not loaded: {}", *reason))}, library));
        }
    }
    return warnings;
}

void Plugins::add(Format format) {
    formats_.push_back(std::move(format));
}

void Plugins::add(MotionFormat format) {
    motionFormats_.push_back(std::move(format));
}

void Plugins::add(Writer writer) {
    writers_.push_back(std::move(writer));
}

void Plugins::add(Role role) {
    catalogue_.add({"roles", role.name, role.help, *role.schema});
    roles_.push_back(std::move(role));
}

void Plugins::add(std::shared_ptr<const FieldNotation> notation) {
    if (notation->renamed != nullptr) {
        catalogue_.add(IdRenamer{.syntax = Syntax::Fields,
                                 .refersTo = {"walls", "props", "agents"},
                                 .anyCase = true,
                                 .renamed = notation->renamed});
    }
    notation_ = std::move(notation);
}

void Plugins::add(MindKind kind) {
    catalogue_.add({"minds", kind.name, kind.help, *kind.schema});
    minds_.push_back(std::move(kind));
}

void Plugins::add(ActivityPlugin plugin) {
    catalogue_.add({"activities", plugin.name, plugin.help, *plugin.schema});
    activities_.push_back(std::move(plugin));
}

void Plugins::add(const AnimatPlugin& plugin) {
    catalogue_.add({plugin.family(), plugin.name, plugin.help, *plugin.schema});
    animatParts_.push_back(std::make_shared<const AnimatPlugin>(plugin));
}

const AnimatPlugin* Plugins::findAnimatPart(std::string_view family, std::string_view kind) const {
    const auto found = std::ranges::find_if(animatParts_, [&](const auto& part) {
        return part->family() == family && equalsIgnoringCase(part->name.key, kind);
    });
    return found == animatParts_.end() ? nullptr : found->get();
}

const ActivityPlugin* Plugins::findActivity(std::string_view kind) const {
    const auto found = std::ranges::find_if(
        activities_, [&](const ActivityPlugin& one) { return one.name.key == kind; });
    return found == activities_.end() ? nullptr : &*found;
}

const MindKind* Plugins::findMind(std::string_view kind) const {
    const auto found =
        std::ranges::find_if(minds_, [&](const MindKind& one) { return one.name.key == kind; });
    return found == minds_.end() ? nullptr : &*found;
}

const MotionMeter& Plugins::motionMeter() const {
    assert(meter_ != nullptr);
    return *meter_;
}

const Role* Plugins::findRole(std::string_view kind) const {
    const auto found =
        std::ranges::find_if(roles_, [&](const Role& role) { return role.name.key == kind; });
    return found == roles_.end() ? nullptr : &*found;
}

Result<Asset> Plugins::read(const std::filesystem::path& file, const ReadOptions& options) const {
    const Result<Format> format =
        findBySuffix(formats_, file, marked("no plugin reads files that end in {}; use one of {}"));
    if (!format) {
        return format.diagnostics();
    }
    return withFileName(file, format->readWithOptions != nullptr
                                  ? format->readWithOptions(file, options)
                                  : format->read(file));
}

Result<Asset> Plugins::read(const std::filesystem::path& motion,
                            const std::filesystem::path& skeleton) const {
    const Result<MotionFormat> format = findBySuffix(
        motionFormats_, motion,
        marked("no plugin takes a separate skeleton for files that end in {}; use one of {}"));
    return format ? withFileName(motion, format->read(motion, skeleton)) : format.diagnostics();
}

Result<Writer> Plugins::writerFor(const std::filesystem::path& file) const {
    return findBySuffix(writers_, file,
                        marked("no plugin writes files that end in {}; use one of {}"));
}

Status Plugins::write(const BakedScene& scene, const std::filesystem::path& file,
                      const FigureStream& more) const {
    const Result<Writer> writer = writerFor(file);
    return writer ? withFileName(file, writeScene(*writer, scene, more, file))
                  : writer.diagnostics();
}

} // namespace populace
