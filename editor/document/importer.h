#pragma once

#include "document/document.h"

#include <QProcess>
#include <QTimer>

namespace populace {

/// Brings files into a saved document by running `populace import` on each, with limits on time
/// and memory, so that no file can take unsaved work down with it.
class Importer : public QObject {
    Q_OBJECT

public:
    explicit Importer(Document& document, QObject* parent = nullptr);
    ~Importer() override;

    void start(const QStringList& files);
    /// Gives an asset's entry what is in a file, under its old id. The file may be a stored asset
    /// that was moved, or anything that can be imported.
    void relink(Handle entry, const QString& file);
    void cancel();

Q_SIGNALS:
    void progressed(int done, const QString& file);
    /// `remarks` holds every warning and error, a line each.
    void finished(const QStringList& imported, const QString& remarks);

private:
    void startNext();
    void collect();
    void take(Kind kind, const AssetEntry& entry, History::Gesture gesture);
    void adoptStored(const std::filesystem::path& file);

    Document& document_;
    QProcess process_;
    QTimer deadline_;
    QStringList files_;
    std::optional<Handle> relinked_;
    int done_ = 0;
    QStringList imported_;
    QString remarks_;
};

} // namespace populace
