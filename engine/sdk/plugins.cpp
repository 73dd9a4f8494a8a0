#include "sdk/plugins.h"

#include "core/file.h"

#include <fmt/core.h>

#include <dlfcn.h>

#include <set>

namespace populace {
namespace {

std::optional<std::string> openLibrary(const std::filesystem::path& file, Registrar& registrar) {
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (library == nullptr) {
        return dlerror();
    }
    const auto interface = reinterpret_cast<int (*)()>(dlsym(library, "populacePluginInterface"));
    const auto enrol = reinterpret_cast<void (*)(Registrar&)>(dlsym(library, "populaceRegister"));
    if (interface == nullptr || enrol == nullptr) {
        return "it is not a Populace plugin";
    }
    if (interface() != pluginInterface) {
        return fmt::format("it was built for plugin interface {}, and this program has {}",
                           interface(), pluginInterface);
    }
    enrol(registrar);
    return std::nullopt;
}

} // namespace

Diagnostics Plugins::load(const std::filesystem::path& folder) {
    return loadMatching(folder, {});
}

Diagnostics Plugins::loadShipped(std::string_view family) {
    return loadMatching(programFolder().parent_path() / "lib/populace/plugins", family);
}

Diagnostics Plugins::loadMatching(const std::filesystem::path& folder, std::string_view prefix) {
    std::error_code fault;
    std::set<std::filesystem::path> libraries;
    for (const auto& entry : std::filesystem::directory_iterator(folder, fault)) {
        if (entry.path().extension() == ".so" && entry.path().stem().string().starts_with(prefix)) {
            libraries.insert(entry.path());
        }
    }
    if (fault) {
        return inFile({warning("no plugins were loaded: " + fault.message())}, folder);
    }
    Diagnostics warnings;
    for (const auto& library : libraries) {
        if (const auto reason = openLibrary(library, *this)) {
            append(warnings, inFile({warning("this plugin was not loaded: " + *reason)}, library));
        }
    }
    return warnings;
}

void Plugins::add(Format format) {
    formats_.push_back(std::move(format));
}

void Plugins::add(Role role) {
    catalogue_.add({"roles", role.name, role.help, *role.schema});
    roles_.push_back(std::move(role));
}

const Role* Plugins::findRole(std::string_view kind) const {
    const auto found =
        std::ranges::find_if(roles_, [&](const Role& role) { return role.name.key == kind; });
    return found == roles_.end() ? nullptr : &*found;
}

Result<Asset> Plugins::read(const std::filesystem::path& file) const {
    const std::string suffix = lowerCase(file.extension().string());
    std::vector<std::string> known;
    for (const Format& format : formats_) {
        if (std::ranges::count(format.suffixes, suffix) > 0) {
            Result<Asset> asset = format.read(file);
            Diagnostics diagnostics = inFile(asset.diagnostics(), file);
            return asset ? Result<Asset>(*std::move(asset), std::move(diagnostics)) : diagnostics;
        }
        known.insert(known.end(), format.suffixes.begin(), format.suffixes.end());
    }
    return inFile({error(fmt::format("no plugin reads files that end in {}; use one of {}",
                                     inQuotes(suffix), listed(known, "or")))},
                  file);
}

} // namespace populace
