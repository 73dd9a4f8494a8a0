#include "storage/asset_import.h"

#include "core/encoding.h"
#include "core/language.h"
#include "core/text.h"
#include "schema/describe.h"
#include "storage/body_fixes.h"
#include "storage/project_files.h"
#include "world/clips.h"
#include "world/operations.h"

#include <fmt/core.h>

namespace populace {
namespace {

/// Warns of a trim or a foot contact that lies beyond the end of the entry's clip.
Diagnostics checkClipSettings(const Project& project, const ClipEntry& entry) {
    const Result<Asset> asset = readAsset(project.file, entry.file);
    if (!asset || asset->clips.empty()) {
        return {};
    }
    const double seconds = loopDuration(*asset, {.reading = entry.reading});
    const double oneFrame = asset->clips.front().frameTime;
    Diagnostics warnings;
    if (entry.cut.from >= seconds || entry.cut.to.value_or(0) > seconds + oneFrame) {
        warnings.push_back(warning(
            say("the cut of {} no longer fits, since the clip now lasts {:.2f} s; set it again",
                inQuotes(entry.id), seconds)));
    }
    if (entry.contacts.edited) {
        warnings.push_back(
            warning(say("the foot contacts of {} were edited for its earlier version; check them",
                        inQuotes(entry.id))));
    }
    return warnings;
}

} // namespace

std::string sourceFolderOf(const std::filesystem::path& source,
                           const std::filesystem::path& worldFile) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    const fs::path folder =
        fs::weakly_canonical(fs::absolute(source, unknown).parent_path(), unknown);
    const fs::path home =
        fs::weakly_canonical(fs::absolute(worldFile, unknown), unknown).parent_path();
    // A folder in or beside the project usually moves with it.
    const fs::path relative = folder.lexically_relative(home);
    const auto climbs = std::ranges::count(relative, fs::path(".."));
    const bool near = climbs == 0 || (climbs == 1 && home.parent_path() != home.root_path());
    return near && printable(relative.string()) == relative.string()
               ? relative.string()
               : fmt::format("@{:016x}", Random()[folder.string()].bits());
}

Result<AssetImport> replaceAsset(const Project& project, Handle handle, const AssetEntry& entry) {
    Record record = *project.world.find(handle);
    const std::string earlierFile = record.text(keyOf<&AssetEntry::file>());
    record.set(keyOf<&AssetEntry::file>(), entry.file);
    record.set(keyOf<&AssetEntry::source>(), entry.source);
    record.set(keyOf<&AssetEntry::sourceFolder>(), entry.sourceFolder);
    const Diagnostics warnings = handle.kind == Kind::Clip && earlierFile != entry.file
                                     ? checkClipSettings(project, resolve<ClipEntry>(record))
                                     : Diagnostics();
    auto transaction = reapplyFixes(
        {say("Reimport {}", entry.source), {makeEdit(handle, std::move(record))}}, project.file);
    if (!transaction) {
        return transaction.diagnostics();
    }
    return {AssetImport{*std::move(transaction), true}, warnings};
}

Result<AssetImport> importAsset(const Project& project, Kind kind, const AssetEntry& entry,
                                Replace replace) {
    std::vector<AssetEntry> namesakes;
    for (const auto& [handle, record] : project.world.all(kind)) {
        if (record->text(keyOf<&AssetEntry::source>()) == entry.source) {
            namesakes.push_back(resolve<AssetEntry>(*record));
        }
    }
    auto same = std::ranges::find(namesakes, entry.sourceFolder, &AssetEntry::sourceFolder);
    if (same == namesakes.end()) {
        // A stored asset is named after its content. An entry with no folder may be this very file.
        same = std::ranges::find_if(namesakes, [&](const AssetEntry& other) {
            return other.sourceFolder.empty() && other.file == entry.file;
        });
    }
    if (same == namesakes.end() && replace == Replace::SameName) {
        if (namesakes.size() > 1) {
            return error(say("several entries came from a file called {}, so none is replaced; "
                             "relink the right one in the editor",
                             inQuotes(entry.source)));
        }
        same = namesakes.begin();
    }
    if (same != namesakes.end()) {
        return replaceAsset(project, project.world.handleOf(same->id).value(), entry);
    }
    Diagnostics warnings;
    if (const auto unsure = std::ranges::find(namesakes, "", &AssetEntry::sourceFolder);
        unsure != namesakes.end()) {
        warnings.push_back(warning(say("{} came from a different file called {}, and is kept; to "
                                       "replace it, relink it or import with --replace",
                                       inQuotes(unsure->id), inQuotes(entry.source))));
    }
    return {AssetImport{addAsset(project.world, kind, entry)}, warnings};
}

} // namespace populace
