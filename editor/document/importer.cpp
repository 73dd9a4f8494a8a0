#include "document/importer.h"

#include "asset/asset_file.h"
#include "core/file.h"
#include "core/language.h"
#include "schema/describe.h"
#include "storage/body_fixes.h"
#include "storage/project_files.h"
#include "world/operations.h"

#include <QFileInfo>
#include <QJsonObject>

namespace populace {

Importer::Importer(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&process_, &ImportProcess::finished, this, &Importer::handleFileImported);
}

void Importer::start(const QStringList& files) {
    files_ = files;
    relinked_.reset();
    done_ = 0;
    imported_.clear();
    messages_.clear();
    startNext();
}

void Importer::relink(Handle entry, const QString& file) {
    const bool stored = file.endsWith(".asset");
    files_ = stored ? QStringList() : QStringList{file};
    relinked_ = entry;
    done_ = 0;
    imported_.clear();
    messages_.clear();
    if (stored) {
        relinkStoredAsset(file.toStdString());
    }
    startNext();
}

void Importer::relinkStoredAsset(const std::filesystem::path& file) {
    auto entry = resolve<AssetEntry>(*document_.world().find(*relinked_));
    const auto bytes = readFile(file);
    const auto asset = bytes ? decodeAsset(*bytes) : bytes.diagnostics();
    const auto name = asset ? storeAsset(document_.project().file, file.stem(), *asset)
                            : inFile(asset.diagnostics(), file);
    if (name) {
        entry.file = *name;
        // Its import fixes are already applied.
        commitEntry(entryTransaction(relinked_->kind, entry), 0);
    }
    messages_ = QString::fromStdString(toText(name.diagnostics()));
}

Transaction Importer::entryTransaction(Kind kind, const AssetEntry& entry) const {
    if (!relinked_) {
        return addAsset(document_.world(), kind, entry);
    }
    Record record = *document_.world().find(*relinked_);
    record.set(keyOf<&AssetEntry::file>(), entry.file);
    record.set(keyOf<&AssetEntry::source>(), entry.source);
    return {say("Relink {}", record.text(idKey)), {makeEdit(*relinked_, record)}};
}

void Importer::commitEntry(const Result<Transaction>& transaction, History::MergeId gesture) {
    messages_ += QString::fromStdString(toText(transaction.diagnostics()));
    if (transaction && document_.commit(*transaction, gesture)) {
        imported_ << QString::fromStdString(transaction->edits.front().record->text(idKey));
        document_.reloadAssets();
    }
}

void Importer::cancel() {
    files_.clear();
    process_.cancel();
}

void Importer::startNext() {
    if (done_ >= files_.size()) {
        Q_EMIT finished(imported_, messages_.trimmed());
        return;
    }
    process_.start(files_[done_], QString::fromStdString(document_.project().file));
    Q_EMIT progressChanged(done_, QFileInfo(files_[done_]).fileName());
}

void Importer::handleFileImported(const QJsonArray& entries, const QString& messages) {
    messages_ += messages;
    const History::MergeId wholeFile = document_.beginGesture();
    for (const auto& entry : entries) {
        const auto text = [&](const char* key) {
            return entry.toObject().value(key).toString().toStdString();
        };
        const Kind kind = findCollection(text("collection")).value();
        if (!relinked_ || (kind == relinked_->kind && imported_.isEmpty())) {
            commitEntry(
                reapplyFixes(entryTransaction(kind, {text("id"), text("file"), text("source")}),
                             document_.project().file),
                wholeFile);
        }
    }
    if (relinked_ && imported_.isEmpty() && !entries.isEmpty()) {
        messages_ += tr("%1: error: the file contains no %2\n")
                         .arg(files_.value(done_),
                              QString::fromStdString(translated(infoOf(relinked_->kind).noun)));
    }
    ++done_;
    startNext();
}

} // namespace populace
