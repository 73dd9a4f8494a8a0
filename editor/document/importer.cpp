#include "document/importer.h"

#include "asset/asset_file.h"
#include "core/file.h"
#include "core/language.h"
#include "schema/describe.h"
#include "storage/project_files.h"
#include "world/operations.h"

#include <QFileInfo>
#include <QJsonObject>

namespace populace {

Importer::Importer(Document& document, QObject* parent) : QObject(parent), document_(document) {
    connect(&process_, &ImportProcess::finished, this, &Importer::handleFileImported);
}

void Importer::start(const QStringList& files, const QStringList& searchPath) {
    files_ = files;
    searchPath_ = searchPath;
    relinked_.reset();
    done_ = importedFiles_ = 0;
    imported_.clear();
    replaced_.clear();
    messages_.clear();
    startNext();
}

void Importer::relink(Handle entry, const QString& file) {
    const bool stored = file.endsWith(".asset");
    files_ = stored ? QStringList() : QStringList{file};
    searchPath_.clear();
    relinked_ = entry;
    done_ = importedFiles_ = 0;
    imported_.clear();
    replaced_.clear();
    messages_.clear();
    if (stored) {
        relinkStoredAsset(file.toStdString());
    }
    startNext();
}

void Importer::relinkStoredAsset(const std::filesystem::path& file) {
    const auto bytes = readFile(file);
    const auto asset = bytes ? decodeAsset(*bytes) : bytes.diagnostics();
    const auto name = asset ? storeAsset(document_.project().file, file.stem(), *asset)
                            : inFile(asset.diagnostics(), file);
    if (name) {
        // Its import fixes are already applied, and its source stays the same.
        Record record = *document_.world().find(*relinked_);
        record.set(keyOf<&AssetEntry::file>(), *name);
        commitEntry(
            AssetImport{{say("Relink {}", record.text(idKey)), {makeEdit(*relinked_, record)}}}, 0);
    }
    messages_ = QString::fromStdString(toText(name.diagnostics()));
}

void Importer::commitEntry(const Result<AssetImport>& imported, History::MergeId gesture) {
    messages_ += QString::fromStdString(toText(imported.diagnostics()));
    if (imported && document_.commit(imported->transaction, gesture)) {
        imported_ << QString::fromStdString(
            imported->transaction.edits.front().record->text(idKey));
        if (imported->replaces) {
            replaced_ << imported_.back();
        }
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
    process_.start(files_[done_], QString::fromStdString(document_.project().file), searchPath_);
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
        if (kind == Kind::Wall && !relinked_) {
            Q_EMIT planRead(entry.toObject());
        } else if (!relinked_ || (kind == relinked_->kind && imported_.isEmpty())) {
            const AssetEntry stored{text("id"), text("file"), text("source"),
                                    text("source_folder")};
            commitEntry(relinked_ ? replaceAsset(document_.project(), *relinked_, stored)
                                  : importAsset(document_.project(), kind, stored),
                        wholeFile);
        }
    }
    if (relinked_ && imported_.isEmpty() && !entries.isEmpty()) {
        messages_ += tr("%1: error: the file contains no %2\n")
                         .arg(files_.value(done_),
                              QString::fromStdString(translated(infoOf(relinked_->kind).noun)));
    }
    importedFiles_ += entries.isEmpty() || (relinked_ && imported_.isEmpty()) ? 0 : 1;
    ++done_;
    startNext();
}

} // namespace populace
