#pragma once

#include "document/document.h"
#include "importing/import_process.h"
#include "storage/asset_import.h"

#include <QJsonObject>

namespace populace {

/// Imports files into a saved document one after another, each as one undo step.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Document& document, QObject* parent = nullptr);

    /// Models may also take files from the folders of `searchPath`.
    void start(const QStringList& files, const QStringList& searchPath = {});
    /// Points an asset's entry at another file, keeping its id. The file may be a stored asset that
    /// was moved, or anything that can be imported.
    void relink(Handle entry, const QString& file);
    void cancel();
    /// The ids of the entries that the last import replaced.
    const QStringList& replaced() const { return replaced_; }
    /// How many of the last import's files gave anything.
    int importedFiles() const { return importedFiles_; }

Q_SIGNALS:
    void progressChanged(int done, const QString& file);
    /// A file was a floor plan. Nothing is added, since the author has yet to choose its layers.
    void planRead(const QJsonObject& plan);
    /// `messages` holds every warning and error, one to a line.
    void finished(const QStringList& imported, const QString& messages);

private:
    void startNext();
    void handleFileImported(const QJsonArray& entries, const QString& messages);
    void commitEntry(const Result<AssetImport>& imported, History::MergeId gesture);
    void relinkStoredAsset(const std::filesystem::path& file);

    Document& document_;
    ImportProcess process_;
    QStringList files_;
    QStringList searchPath_;
    std::optional<Handle> relinked_;
    int done_ = 0;
    int importedFiles_ = 0;
    QStringList imported_;
    QStringList replaced_;
    QString messages_;
};

} // namespace populace
