#include "document/importer.h"

#include "asset/stored.h"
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
    connect(&process_, &ImportProcess::finished, this, &Importer::collect);
}

void Importer::start(const QStringList& files) {
    files_ = files;
    relinked_.reset();
    done_ = 0;
    imported_.clear();
    remarks_.clear();
    startNext();
}

void Importer::relink(Handle entry, const QString& file) {
    const bool stored = file.endsWith(".asset");
    files_ = stored ? QStringList() : QStringList{file};
    relinked_ = entry;
    done_ = 0;
    imported_.clear();
    remarks_.clear();
    if (stored) {
        adoptStored(file.toStdString());
    }
    startNext();
}

void Importer::adoptStored(const std::filesystem::path& file) {
    auto entry = resolve<AssetEntry>(*document_.world().find(*relinked_));
    const auto bytes = readFile(file);
    const auto asset = bytes ? decodeAsset(*bytes) : bytes.diagnostics();
    const auto name = asset ? storeAsset(document_.project().file, file.stem(), *asset)
                            : inFile(asset.diagnostics(), file);
    if (name) {
        entry.file = *name;
        take(listingOf(relinked_->kind, entry), 0); // It has had its fixes.
    }
    remarks_ = QString::fromStdString(toText(name.diagnostics()));
}

Transaction Importer::listingOf(Kind kind, const AssetEntry& entry) const {
    if (!relinked_) {
        return addAsset(document_.world(), kind, entry);
    }
    Record record = *document_.world().find(*relinked_);
    record.set(keyOf<&AssetEntry::file>(), entry.file);
    record.set(keyOf<&AssetEntry::source>(), entry.source);
    return {say("Relink {}", record.text(idKey)), {edited(*relinked_, record)}};
}

void Importer::take(const Result<Transaction>& listing, History::Gesture gesture) {
    remarks_ += QString::fromStdString(toText(listing.diagnostics()));
    if (listing && document_.commit(*listing, gesture)) {
        imported_ << QString::fromStdString(listing->edits.front().record->text(idKey));
        document_.reloadAssets();
    }
}

void Importer::cancel() {
    files_.clear();
    process_.cancel();
}

void Importer::startNext() {
    if (done_ >= files_.size()) {
        Q_EMIT finished(imported_, remarks_.trimmed());
        return;
    }
    process_.start(files_[done_], QString::fromStdString(document_.project().file));
    Q_EMIT progressed(done_, QFileInfo(files_[done_]).fileName());
}

void Importer::collect(const QJsonArray& entries, const QString& remarks) {
    remarks_ += remarks;
    const History::Gesture wholeFile = document_.beginGesture();
    for (const auto& entry : entries) {
        const auto text = [&](const char* key) {
            return entry.toObject().value(key).toString().toStdString();
        };
        const Kind kind = collectionNamed(text("collection")).value();
        if (!relinked_ || (kind == relinked_->kind && imported_.isEmpty())) {
            take(withItsFixes(listingOf(kind, {text("id"), text("file"), text("source")}),
                              document_.project().file),
                 wholeFile);
        }
    }
    if (relinked_ && imported_.isEmpty() && !entries.isEmpty()) {
        remarks_ += tr("%1: error: it holds no %2\n")
                        .arg(files_.value(done_),
                             QString::fromStdString(translated(infoOf(relinked_->kind).noun)));
    }
    ++done_;
    startNext();
}

} // namespace populace
