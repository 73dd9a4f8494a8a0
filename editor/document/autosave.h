#pragma once

#include "document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace populace {

/// An autosaved copy of unsaved work, left by an editor that crashed or was killed.
struct RecoveryFile {
    QString copy;
    QString file; ///< The world's own file; empty if it was never saved.
    QDateTime written;
};

/// Autosave and crash recovery: keeps a copy of the unsaved world in the user's data folder. It
/// also watches the world's file for outside changes.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    /// Deletes the copy, since an editor that exits normally has already asked about saving.
    ~Autosave() override;

    /// The copies left by editors that are no longer running, newest first.
    static std::vector<RecoveryFile> recoveryFiles();
    static void discard(const RecoveryFile& recovery);
    /// Opens the copy as unsaved changes to its original file.
    Status recover(const RecoveryFile& recovery);

    /// Whether the world's file has changed since it was read or saved, or since this last said so.
    bool takeOutsideChange();

Q_SIGNALS:
    /// Another program has changed the world's file.
    void changedOnDisk();
    void failed(const QString& reason);

private:
    void writeCopy();
    void watchFile();

    Document& document_;
    QString copy_;
    QLockFile lock_; ///< Held while this editor runs, so that no other offers to recover its copy.
    QTimer saveTimer_;
    QThreadPool writer_;
    QFileSystemWatcher watcher_;
    QTimer compareTimer_;
    std::uint64_t knownDigest_ = 0; ///< Of the version of the file that the user knows about.
};

} // namespace populace
