#include "storage/project_files.h"

#include "asset/asset_file.h"
#include "core/file.h"
#include "core/language.h"
#include "schema/describe.h"
#include "storage/world_text.h"

#include <fmt/core.h>

namespace populace {
namespace {

namespace fs = std::filesystem;

/// Assets are beside the world's own file, however that is linked to.
fs::path assetFolderOf(const fs::path& worldFile) {
    std::error_code unknown;
    const fs::path target =
        fs::is_symlink(worldFile, unknown) ? fs::canonical(worldFile, unknown) : fs::path();
    return (target.empty() ? worldFile : target).parent_path();
}

/// Version 0.1 stored what was imported through a link beside that link.
fs::path findAsset(const fs::path& worldFile, const fs::path& file) {
    std::error_code unknown;
    fs::path besideWorld = assetFolderOf(worldFile) / file;
    return fs::exists(besideWorld, unknown) ? besideWorld : worldFile.parent_path() / file;
}

bool hasContentFor(const Asset& asset, Kind kind) {
    return kind == Kind::Clip        ? !asset.clips.empty()
           : kind == Kind::Sound     ? !asset.sound.samples.empty()
           : kind == Kind::Character ? !asset.skin.empty()
                                     : !asset.mesh.triangles.empty();
}

Diagnostic warningAbout(const AssetEntry& entry, std::string message) {
    return {.severity = Severity::Warning, .message = std::move(message), .entity = entry.id};
}

Diagnostics missingTextures(const AssetEntry& entry, const Asset& asset) {
    Diagnostics warnings;
    for (const Image& image : asset.images) {
        if (!image.missing.empty()) {
            warnings.push_back(warningAbout(
                entry, say("a checker pattern replaces the texture {} of {}; put it beside {}, and "
                           "import that again",
                           inQuotes(image.missing), inQuotes(entry.id), inQuotes(entry.source))));
        }
    }
    return warnings;
}

std::vector<std::pair<Kind, AssetEntry>> assetEntries(const World& world) {
    std::vector<std::pair<Kind, AssetEntry>> entries;
    for (const Kind kind : assetKinds) {
        for (const auto& [handle, record] : world.all(kind)) {
            entries.emplace_back(kind, resolve<AssetEntry>(*record));
        }
    }
    return entries;
}

} // namespace

bool staysInside(const fs::path& file) {
    return file.is_relative() &&
           std::ranges::none_of(file, [](const fs::path& part) { return part == ".."; });
}

fs::path worldFileAt(const fs::path& path) {
    std::error_code notThere;
    return fs::is_directory(path, notThere) ? path / "world.yaml" : path;
}

std::uint64_t digestOfFile(std::string_view bytes) {
    return Random()[bytes].bits();
}

Result<Project> loadProject(const fs::path& path, const Catalogue& catalogue) {
    const fs::path file = worldFileAt(path);
    auto bytes = readFile(file);
    if (!bytes) {
        return bytes.diagnostics();
    }
    const std::uint64_t digest = digestOfFile(*bytes);
    auto project = parseWorld(*std::move(bytes), catalogue);
    Diagnostics diagnostics = inFile(project.diagnostics(), file);
    if (!project) {
        return diagnostics;
    }
    project->file = file;
    project->fileDigest = digest;
    Assets loaded;
    append(diagnostics, loadAssets(*project, loaded));
    return {*std::move(project), std::move(diagnostics)};
}

Diagnostics loadAssets(Project& project, Assets& loaded) {
    Diagnostics warnings;
    project.assets.clear();
    for (const auto& [kind, entry] : assetEntries(project.world)) {
        std::string fault;
        if (!loaded.contains(entry.file)) {
            if (auto asset = readAsset(project.file, entry.file)) {
                loaded[entry.file] = std::make_shared<const Asset>(*std::move(asset));
            } else {
                fault = asset.diagnostics().front().message;
            }
        }
        if (fault.empty()) {
            const auto& asset = loaded[entry.file];
            if (hasContentFor(*asset, kind)) {
                append(warnings, missingTextures(entry, *asset));
                project.assets[entry.id] = asset;
                continue;
            }
            fault = say("it contains no {}", translated(infoOf(kind).noun));
        }
        warnings.push_back(warningAbout(
            entry, say("a stock {} replaces {}, because of {}: {}", translated(infoOf(kind).noun),
                       inQuotes(entry.id), inQuotes(entry.file), fault)));
    }
    return withLocations(std::move(warnings), project);
}

Status saveProject(const Project& project, const fs::path& file, const Catalogue& catalogue) {
    const fs::path folder = assetFolderOf(file);
    for (const auto& [kind, entry] : assetEntries(project.world)) {
        const fs::path from = findAsset(project.file, entry.file);
        const fs::path to = folder / entry.file;
        if (from == to || !staysInside(entry.file)) {
            continue;
        }
        // A take's assets have no files yet, so they are encoded. A missing asset was already
        // reported, and stays missing.
        const auto held = project.assets.find(entry.id);
        const auto stored = readFile(from);
        if (const auto bytes =
                stored || held == project.assets.end() ? stored : encodeAsset(*held->second)) {
            if (Status copied = writeFileWithFolders(to, *bytes); !copied) {
                return copied;
            }
        }
    }
    return writeFile(file, worldText(project.world, catalogue));
}

Result<Asset> readAsset(const fs::path& worldFile, const fs::path& file) {
    if (!staysInside(file)) {
        return error(say("an asset must be inside the world's folder; import it again"));
    }
    const auto bytes = readFile(findAsset(worldFile, file));
    return bytes ? decodeAsset(*bytes) : bytes.diagnostics();
}

Result<std::string> storeAsset(const fs::path& worldFile, const std::string& stem,
                               const Asset& asset) {
    const std::string bytes = encodeAsset(asset);
    const std::string name =
        fmt::format("assets/{}-{:08x}.asset", stem, Random()[bytes].bits() >> 32U);
    const Status written = writeFileWithFolders(assetFolderOf(worldFile) / name, bytes);
    return written ? Result<std::string>(name) : written.diagnostics();
}

} // namespace populace
