#include "anim/pose.h"
#include "apps/cli/asset_parts.h"
#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "asset/conventions.h"
#include "core/encoding.h"
#include "schema/describe.h"
#include "storage/body_fixes.h"
#include "storage/project_files.h"
#include "world/operations.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

ExitStatus printJoints(const Asset& asset, const InspectOptions& options) {
    const std::size_t frames = asset.clips.empty() ? 0 : asset.clips.front().frames();
    if (const std::size_t last = std::ranges::max(options.frames); last >= frames) {
        report(inFile({error(fmt::format("there is no frame {}: the file has {}, counted from 0",
                                         last, frames))},
                      options.file));
        return BadInput;
    }
    fmt::print("frame,joint,x,y,z\n");
    for (const std::size_t frame : options.frames) {
        const Pose pose = toModelSpace(asset.rig, asset.clips.front().pose(frame));
        for (std::size_t joint = 0; joint < pose.size(); ++joint) {
            if (const Vec3& at = pose[joint].translation; !asset.rig[joint].tip) {
                fmt::print("{},{},{:.5f},{:.5f},{:.5f}\n", frame, csvCell(asset.rig[joint].name),
                           at.x, at.y, at.z);
            }
        }
    }
    return Succeeded;
}

/// Only a figure is checked against an avatar's conventions. A static model may have its origin
/// anywhere.
Result<Asset> readAndCheck(const std::filesystem::path& file, const Plugins& plugins) {
    Result<Asset> asset = plugins.read(file);
    if (!asset || (asset->skin.empty() && asset->gestureTable.gestures.empty())) {
        return asset;
    }
    Diagnostics diagnostics = asset.diagnostics();
    append(diagnostics, inFile(checkConventions(*asset), file));
    return {*std::move(asset), std::move(diagnostics)};
}

Json listedGestures(const GestureTable& table) {
    Json names = Json::array();
    for (const NamedGesture& gesture : table.gestures) {
        if (gesture.listed) {
            names.push_back(gesture.name);
        }
    }
    return names;
}

Json nameOrNull(const std::string& name) {
    return name.empty() ? Json() : Json(name);
}

void printGestures(const GestureTable& table) {
    constexpr std::array endings{"plays once", "loops", "holds its last pose"};
    for (const NamedGesture& gesture : table.gestures) {
        fmt::print("gesture {}: {}{}{}\n", inQuotes(gesture.name),
                   gesture.clip == noClip ? "the stock motion " + inQuotes(gesture.stock)
                                          : endings.at(static_cast<std::size_t>(gesture.ending)),
                   gesture.name == table.inMotion ? "; for moving" : "",
                   gesture.name == table.notInMotion ? "; for standing" : "");
    }
}

/// A figure with gestures keeps its rig and all its clips, whether or not it is human. So nothing
/// is lost if a humanoid cannot play them, and there is nothing to warn of.
Result<std::vector<AssetPart>> splitKeepingGestures(Asset asset) {
    if (asset.gestureTable.gestures.empty()) {
        return splitAsset(std::move(asset));
    }
    auto usual = splitAsset(asset);
    std::vector<AssetPart> pieces = usual ? *std::move(usual) : std::vector<AssetPart>();
    if (pieces.empty() || pieces.front().kind == Kind::Clip) {
        pieces.insert(pieces.begin(), {Kind::Model});
    }
    pieces.front().asset = std::move(asset);
    return pieces;
}

struct Imported {
    Kind kind = Kind::Clip;
    AssetEntry entry;
};

/// Turns a name into an id: short, and with no character that is special in a path or a shell.
std::string idFor(const std::string& name) {
    constexpr std::size_t longest = 60;
    std::string id;
    for (const unsigned char letter : name.substr(0, longest)) {
        id += std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80
                  ? static_cast<char>(letter)
                  : '-';
    }
    while (!isUtf8(id)) {
        id.pop_back();
    }
    return id.empty() ? "asset" : id;
}

/// A re-import finds an entry by its source, so each part of a file gets a distinct source.
AssetEntry entryFor(const AssetPart& piece, const std::filesystem::path& file) {
    const std::string id = idFor(file.stem().string());
    const std::string source = isUtf8(file.filename().string()) ? file.filename().string() : id;
    if (piece.name.empty()) {
        return {id, {}, source};
    }
    return {idFor(id + '-' + piece.name), {}, source + ": " + piece.name};
}

Result<std::vector<Imported>> importFile(const std::filesystem::path& file,
                                         const std::filesystem::path& worldFile,
                                         const Plugins& plugins) {
    auto asset = readAndCheck(file, plugins);
    if (!asset) {
        return asset.diagnostics();
    }
    Diagnostics diagnostics = asset.diagnostics();
    const auto pieces = splitKeepingGestures(*std::move(asset));
    append(diagnostics, inFile(pieces.diagnostics(), file));
    if (!pieces) {
        return diagnostics;
    }
    std::vector<Imported> imported;
    for (const AssetPart& piece : *pieces) {
        AssetEntry entry = entryFor(piece, file);
        const auto stored = storeAsset(worldFile, entry.id, piece.asset);
        if (!stored) {
            return stored.diagnostics();
        }
        entry.file = *stored;
        imported.push_back({piece.kind, std::move(entry)});
    }
    return {std::move(imported), std::move(diagnostics)};
}

/// Adds an imported asset's entry to the world, and updates `imported` with the id and file that it
/// got there.
bool addToWorld(Imported& imported, Project& project, const Plugins& plugins) {
    const auto adding =
        reapplyFixes(addAsset(project.world, imported.kind, imported.entry), project.file);
    if (!reportAndCheck(adding)) {
        return false;
    }
    imported.entry = resolve<AssetEntry>(*adding->edits.front().record);
    return reportAndCheck(apply(project.world, *adding, plugins.catalogue()));
}

/// Appends to `done` those that the world accepts, and returns whether it accepted them all.
bool addAllToWorld(std::span<Imported> all, Project& project, const Plugins& plugins, Json& done) {
    const std::size_t before = done.size();
    for (Imported& imported : all) {
        if (addToWorld(imported, project, plugins)) {
            const auto& [id, file, source, licence] = imported.entry;
            done.push_back({{"collection", infoOf(imported.kind).key},
                            {"id", id},
                            {"file", file},
                            {"source", source}});
        }
    }
    return done.size() == before + all.size();
}

} // namespace

ExitStatus inspect(const InspectOptions& options) {
    const auto asset = readAndCheck(options.file, shippedPlugins("formats"));
    if (!reportAndCheck(asset)) {
        return BadInput;
    }
    if (!options.frames.empty()) {
        return printJoints(*asset, options);
    }
    const auto joints = std::ranges::count(asset->rig, false, &Joint::tip);
    if (options.json) {
        Json clips = Json::array();
        for (const Clip& clip : asset->clips) {
            clips.push_back(
                {{"name", clip.name}, {"seconds", clip.seconds()}, {"frames", clip.frames()}});
        }
        print({{"joints", joints},
               {"triangles", asset->mesh.triangles.size()},
               {"clips", clips},
               {"textures", asset->images.size()},
               {"sound_seconds", asset->sound.seconds()},
               {"gestures", listedGestures(asset->gestureTable)},
               {"in_motion", nameOrNull(asset->gestureTable.inMotion)},
               {"not_in_motion", nameOrNull(asset->gestureTable.notInMotion)},
               {"warnings", messagesOf(asset.diagnostics())}});
        return Succeeded;
    }
    if (!asset->sound.samples.empty()) {
        fmt::print("a sound of {:.2f} s, at {} samples a second\n", asset->sound.seconds(),
                   asset->sound.rate);
        return Succeeded;
    }
    fmt::print("{} joints, {} triangles\n", joints, asset->mesh.triangles.size());
    for (const Clip& clip : asset->clips) {
        fmt::print("clip {}: {:.2f} s, {} frames at {:.4g} a second\n", inQuotes(clip.name),
                   clip.seconds(), clip.frames(), 1 / clip.frameTime);
    }
    printGestures(asset->gestureTable);
    return Succeeded;
}

ExitStatus importFiles(const ImportOptions& options) {
    const Plugins plugins = shippedPlugins({});
    auto project = options.storeOnly ? Result<Project>(Project{worldFileAt(options.world)})
                                     : loadProject(options.world, plugins.catalogue());
    if (!reportAndCheck(project)) {
        return BadInput;
    }
    Json done = Json::array();
    ExitStatus status = Succeeded;
    ProgressBar progress;
    for (std::size_t i = 0; i < options.files.size(); ++i) {
        progress.show("importing " + inQuotes(options.files[i]),
                      static_cast<double>(i) / static_cast<double>(options.files.size()));
        auto imported = importFile(options.files[i], project->file, plugins);
        progress.clear();
        if (!reportAndCheck(imported) || !addAllToWorld(*imported, *project, plugins, done)) {
            status = BadInput;
        }
    }
    if (!done.empty() && !options.storeOnly &&
        !reportAndCheck(saveProject(*project, project->file, plugins.catalogue()))) {
        return BadInput;
    }
    if (options.json) {
        print({{"imported", done}});
    } else {
        for (const Json& one : done) {
            fmt::print("{} is now {} in '{}'\n", printable(one["source"].get<std::string>()),
                       inQuotes(one["id"].get<std::string>()),
                       one["collection"].get<std::string>());
        }
    }
    return status;
}

} // namespace populace::cli
