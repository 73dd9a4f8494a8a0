#include "storage/body_fixes.h"

#include "core/language.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "world/body_entry.h"
#include "world/operations.h"

namespace populace {
namespace {

/// The record with the file of a fixed copy in place of its own.
Result<Record> fixedCopyOf(Record record, std::span<const BodyFix> fixes,
                           const std::filesystem::path& worldFile) {
    const auto entry = resolve<AssetEntry>(record);
    auto body = readAsset(worldFile, entry.file);
    if (!body) {
        return inFile(body.diagnostics(), entry.file);
    }
    for (const BodyFix fix : fixes) {
        *body = applyBodyFix(std::move(*body), fix);
    }
    const auto file = storeAsset(worldFile, std::filesystem::path(entry.id).filename(), *body);
    if (!file) {
        return file.diagnostics();
    }
    record.set(keyOf<&AssetEntry::file>(), *file);
    return record;
}

} // namespace

Result<Transaction> fixBody(const Project& project, Handle handle, BodyFix fix) {
    auto record = fixedCopyOf(*project.world.find(handle), {&fix, 1}, project.file);
    if (!record) {
        return record.diagnostics();
    }
    auto entry = resolve<BodyEntry>(*record);
    entry.fixes.push_back(fix);
    const std::string& key = keyOf<&BodyEntry::fixes>();
    record->set(key, *capture(entry).find(key));
    return Transaction{fix == BodyFix::ZUp ? say("Convert {} from Z-up", entry.id)
                                           : say("Fix the origin and facing of {}", entry.id),
                       {makeEdit(handle, *std::move(record))}};
}

Result<Record> withFixes(Record entry, const std::vector<BodyFix>& fixes,
                         const std::filesystem::path& worldFile) {
    const std::string& key = keyOf<&BodyEntry::fixes>();
    entry.erase(key);
    if (fixes.empty()) {
        return entry;
    }
    BodyEntry listed;
    listed.fixes = fixes;
    entry.set(key, *capture(listed).find(key));
    return fixedCopyOf(std::move(entry), fixes, worldFile);
}

Result<Transaction> reapplyFixes(Transaction transaction, const std::filesystem::path& worldFile) {
    for (Edit& edit : transaction.edits) {
        if (const auto fixes = resolve<BodyEntry>(*edit.record).fixes; !fixes.empty()) {
            auto record = fixedCopyOf(*edit.record, fixes, worldFile);
            if (!record) {
                return record.diagnostics();
            }
            edit = makeEdit(edit.handle, *std::move(record));
        }
    }
    return transaction;
}

} // namespace populace
