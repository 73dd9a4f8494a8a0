#include "apps/cli/asset_parts.h"
#include "apps/cli/commands.h"
#include "apps/cli/console.h"
#include "apps/cli/dxf_reader.h"
#include "apps/cli/plan_import.h"
#include "core/encoding.h"
#include "core/file_lock.h"
#include "core/outputs.h"
#include "core/text.h"
#include "levels/ground_fit.h"
#include "levels/level_check.h"
#include "levels/level_guess.h"
#include "schema/describe.h"
#include "storage/asset_import.h"
#include "storage/body_fixes.h"
#include "storage/project_files.h"
#include "world/operations.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace populace::cli {
namespace {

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
    std::filesystem::path file;
    std::optional<PlanDrawing> plan; ///< It becomes walls, and has no entry.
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

Result<std::vector<Imported>> readPlan(const std::filesystem::path& file) {
    auto plan = readDxf(file);
    const Diagnostics diagnostics = inFile(plan.diagnostics(), file);
    if (!plan) {
        return diagnostics;
    }
    plan->name = idFor(file.stem().string());
    return {{{Kind::Wall, {}, file, *std::move(plan)}}, diagnostics};
}

Result<std::vector<Imported>> importFile(const std::filesystem::path& file,
                                         const ReadOptions& reading,
                                         const std::filesystem::path& worldFile,
                                         const Plugins& plugins) {
    if (equalsIgnoringCase(file.extension().string(), ".dxf")) {
        return readPlan(file);
    }
    auto asset = readAndCheck(file, reading, plugins);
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
        entry.sourceFolder = sourceFolderOf(file, worldFile);
        imported.push_back({piece.kind, std::move(entry), file});
    }
    return {std::move(imported), std::move(diagnostics)};
}

/// Gives a model the fixes that the options ask for, in place of those of its earlier version.
/// Warns of what is then still wrong with it as a level. A new level also sets the world's look.
Status fixLevel(Transaction& importing, const Imported& imported, const ImportOptions& options,
                const Project& project) {
    const std::filesystem::path& worldFile = project.file;
    Edit& adding = importing.edits.front();
    if (!options.units.empty() || !options.up.empty() || options.centre) {
        const LevelReading reading{unitOption(options).value_or(0), options.up == "z",
                                   options.centre};
        Record entry = *adding.record;
        entry.set(keyOf<&AssetEntry::file>(), imported.entry.file);
        auto fixed = withFixes(std::move(entry), reading.fixes(), worldFile);
        if (!fixed) {
            return fixed.diagnostics();
        }
        adding = makeEdit(adding.handle, *std::move(fixed));
    }
    // The editor, which only stores, makes these fixes itself.
    if (options.storeOnly) {
        return Done{};
    }
    const bool unitsGiven = !options.units.empty();
    const auto model = readAsset(worldFile, adding.record->text(keyOf<&AssetEntry::file>()));
    if (model && project.world.find(adding.handle) == nullptr && guessLevel(model->mesh).isLevel) {
        importing.edits.push_back(makeEdit({}, withLookForLevel(project.world.settings())));
    }
    return {Done{},
            inFile(model ? checkImportedLevel(model->mesh, unitsGiven) : model.diagnostics(),
                   imported.file)};
}

/// Adds an imported asset's entry to the world, and describes it. Null if the world refuses it.
Json addToWorld(const Imported& imported, Project& project, const Plugins& plugins,
                const ImportOptions& options, Replace replace) {
    if (imported.plan) {
        const auto walls = importPlan(*imported.plan, options, project.world, plugins.catalogue());
        report(inFile(walls.diagnostics(), imported.file));
        return walls ? *walls : Json();
    }
    auto adding = importAsset(project, imported.kind, imported.entry, replace);
    if (!reportAndCheck(adding) ||
        (imported.kind == Kind::Model &&
         !reportAndCheck(fixLevel(adding->transaction, imported, options, project))) ||
        !reportAndCheck(apply(project.world, adding->transaction, plugins.catalogue()))) {
        return {};
    }
    const auto entry = resolve<AssetEntry>(*adding->transaction.edits.front().record);
    return {{"collection", infoOf(imported.kind).key},
            {"id", entry.id},
            {"file", entry.file},
            {"source", entry.source},
            {"source_folder", entry.sourceFolder},
            {"replaced", adding->replaces}};
}

/// Stores each file's assets. `status` becomes `BadInput` if one fails.
std::vector<Imported> storeAll(const ImportOptions& options, const Plugins& plugins,
                               ExitStatus& status) {
    std::vector<Imported> all;
    ProgressBar progress;
    for (std::size_t i = 0; i < options.files.size(); ++i) {
        progress.show("importing " + inQuotes(options.files[i]),
                      static_cast<double>(i) / static_cast<double>(options.files.size()));
        const auto imported =
            importFile(options.files[i], options.reading, worldFileAt(options.world), plugins);
        progress.clear();
        if (reportAndCheck(imported)) {
            all.insert(all.end(), imported->begin(), imported->end());
        } else {
            status = BadInput;
        }
    }
    return all;
}

void printImported(const Json& done) {
    for (const Json& one : done) {
        if (one.contains("lines")) {
            for (const auto& [layer, numbers] : one["lines"].items()) {
                fmt::print("the layer {} has {} lines\n", inQuotes(layer), numbers.size() / 4);
            }
            continue;
        }
        if (one.contains("walls")) {
            fmt::print("{} is now {} walls, from {}\n", one["id"].get<std::string>(),
                       one["walls"].get<std::size_t>(),
                       allOf(one["layers"].get<std::vector<std::string>>()));
            continue;
        }
        fmt::print("{} is now {} in '{}'{}\n", printable(one["source"].get<std::string>()),
                   inQuotes(one["id"].get<std::string>()), one["collection"].get<std::string>(),
                   one["replaced"].get<bool>() ? ", replacing its earlier version" : "");
    }
}

} // namespace

ExitStatus importFiles(const ImportOptions& options) {
    const Plugins plugins = shippedPlugins({});
    const std::filesystem::path file = worldFileAt(options.world);
    const auto load = [&] {
        return options.storeOnly ? Result<Project>(Project{file})
                                 : loadProject(file, plugins.catalogue());
    };
    auto project = load();
    if (!reportAndCheck(project) ||
        !(options.storeOnly ||
          reportAndCheck(checkOutputs({{file, ".yaml", Output::Mode::Update}})))) {
        return BadInput;
    }
    ExitStatus status = Succeeded;
    const std::vector<Imported> stored = storeAll(options, plugins, status);

    // Others may have changed the world meanwhile, so it is read again under the lock.
    const auto lock = options.storeOnly ? FileLock() : FileLock::acquire(file);
    project = lock ? load() : lock.diagnostics();
    if (!project) {
        report(project.diagnostics());
        return BadInput;
    }
    Json done = Json::array();
    for (const Imported& imported : stored) {
        // The files of one call never replace each other by name alone.
        const bool byName = options.replace && std::ranges::none_of(done, [&](const Json& one) {
                                return one.value("source", "") == imported.entry.source;
                            });
        if (Json added = addToWorld(imported, *project, plugins, options,
                                    byName ? Replace::SameName : Replace::SameSource);
            !added.is_null()) {
            done.push_back(std::move(added));
        } else {
            status = BadInput;
        }
    }
    if (!done.empty() && !options.storeOnly &&
        !reportAndCheck(saveProject(*project, file, plugins.catalogue()))) {
        return BadInput;
    }
    options.json ? print({{"imported", done}}) : printImported(done);
    return status;
}

} // namespace populace::cli
